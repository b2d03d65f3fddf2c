//! Dampers that stand in for geometric stiffness.
//!
//! A link or an arm of length `l` under the tension `T` resists turning with the stiffness `T·l`, which a linearised row
//! does not know of. Left out, it shakes a loaded rope apart (Tournier and others, 2015). An implicit step would add
//! `h²·T·l` to the inertia of that turn, and a damper does the same (Andrews, Teichmann and Kry, 2017).
//!
//! The tension is not known before the solve, so dampers start from the last one. Within a substep they only grow, like
//! the damping of a Levenberg–Marquardt iteration, until the solution stays where its linearisation is good.

use super::lanes::SimdReal;

/// A solution *overshoots* if it turns a loaded link by this many radians more than expected. A rope that snaps taut
/// does that: the linear system would rather fling the last kink far past straight than stop the load.
pub(super) const MAX_OVERSHOOT: f64 = 0.1;
/// Then the dampers are raised by this factor, until they are this many times what the tension calls for.
const BOOST: f64 = 4.0;
pub(super) const MAX_BOOST: f64 = 16.0;

/// A damper for the next solve, given the last one and what the load of that solve calls for.
#[inline(always)]
pub(super) fn damper<N: SimdReal>(last: N, needed: N, overshoots: N::Mask) -> N {
    let boosted = (last.at_least(needed) * BOOST).at_most(needed * (2.0 * MAX_BOOST));
    last.at_least(N::select(overshoots, boosted, needed))
}

/// What a solution shows to be wrong with the linearisation of links and arms, with a bit for each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Misfit {
    /// A damper was too weak for its tension, or a link turned less than was allowed for.
    pub underdamped: u8,
    pub overshoots: u8,
    /// A link is under more thrust than it bears, or has buckled and need not have.
    pub buckling: u8,
    /// A solid yields, is crushed or is loaded far more than was predicted.
    pub mispredicted: u8,
}

impl Misfit {
    /// The lanes whose dampers must grow.
    pub fn unstable(self) -> u8 {
        self.underdamped | self.overshoots
    }

    pub fn any(self) -> u8 {
        self.unstable() | self.buckling | self.mispredicted
    }
}

impl std::ops::BitOrAssign for Misfit {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.underdamped |= other.underdamped;
        self.overshoots |= other.overshoots;
        self.buckling |= other.buckling;
        self.mispredicted |= other.mispredicted;
    }
}
