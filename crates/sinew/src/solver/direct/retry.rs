//! Whether a solution stands, and what to change before the next solve if it does not.
//!
//! A solve rests on guesses: which lines are at a bound, and how taut each link will be.

use super::lanes::SimdReal;

/// The most solves in a substep. The mean is close to one.
pub(super) const MAX_SOLVES: usize = 30;
/// After this many for contacts, friction and limits alone, or twice as many in all, the solve *settles*: lines may
/// still leave their bounds but not go back to them, so that it ends with none that should act and does not.
const MAX_ACTIVE_SET_SOLVES: usize = 8;
/// A solution is *wild* if it turns a loaded link by this many radians more than expected. A rope that snaps taut does
/// that: the linear system would rather fling the last kink far past straight than stop the load.
pub(super) const MAX_OVERSHOOT: f64 = 0.1;
/// Then the dampers are raised by this factor, until they are this many times what the tension calls for.
const BOOST: f64 = 4.0;
pub(super) const MAX_BOOST: f64 = 16.0;
/// A solve may add no more energy than this speed has, in metres a second, before corrections are put off. Errors that
/// contradict each other, as in a rope that is wedged in a pile, would otherwise be undone at any price.
pub(super) const MAX_GAIN: f64 = 0.5;
/// The share of the corrections that is then kept, and how often that is tried.
pub(super) const BIAS_SCALE: f64 = 0.2;
const MAX_BIAS_SCALINGS: usize = 4;

/// A damper for the next solve, given the last one and what the load of that solve calls for.
#[inline(always)]
pub(super) fn damper<N: SimdReal>(last: N, needed: N, overshoots: N::Mask) -> N {
    let boosted = (last.at_least(needed) * BOOST).at_most(needed * (2.0 * MAX_BOOST));
    last.at_least(N::select(overshoots, boosted, needed))
}

/// What was amiss in a solution: of one system, or with a bit for each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Violations<T = bool> {
    /// A line or a link was taken to be at a bound and is not, or a line the other way round.
    pub active_set_changed: T,
    /// A link is under more thrust than it bears.
    pub buckles: T,
    /// A damper was too weak for its tension, or a link turned less than was allowed for.
    pub underdamped: T,
    pub overshoots: T,
}

impl Violations<u8> {
    pub fn lane(self, lane: usize) -> Violations {
        let [active_set_changed, buckles, underdamped, overshoots] =
            [self.active_set_changed, self.buckles, self.underdamped, self.overshoots].map(|bits| bits >> lane);
        Violations {
            active_set_changed: active_set_changed & 1 == 1,
            buckles: buckles & 1 == 1,
            underdamped: underdamped & 1 == 1,
            overshoots: overshoots & 1 == 1,
        }
    }
}

impl<T: std::ops::BitOrAssign> std::ops::BitOrAssign for Violations<T> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.active_set_changed |= other.active_set_changed;
        self.buckles |= other.buckles;
        self.underdamped |= other.underdamped;
        self.overshoots |= other.overshoots;
    }
}

#[derive(Clone, Copy)]
pub(super) enum Retry {
    /// Keep only a share of the corrections.
    ScaleBias,
    /// Take up the links that are no longer under thrust, and let go of those that are, if they `may_buckle`.
    ActiveSet { may_buckle: bool },
    /// Bring the dampers up to the loads, or beyond them if the solution was `overshoots`.
    Stiffen { overshoots: bool },
}

/// The solves of one system in one substep.
#[derive(Clone, Copy, Default)]
pub(super) struct Attempts {
    solves: usize,
    active_set_solves: usize,
    bias_scalings: usize,
}

impl Attempts {
    pub fn is_settling(&self) -> bool {
        self.active_set_solves >= MAX_ACTIVE_SET_SOLVES || self.solves >= 2 * MAX_ACTIVE_SET_SOLVES
    }

    /// Counts a solve, and returns what to do before the next, unless its solution stands.
    pub fn retry(&mut self, violations: Violations, gains_too_much: bool) -> Option<Retry> {
        let (settling, unsteady) = (self.is_settling(), violations.underdamped || violations.overshoots);
        self.solves += 1;
        self.active_set_solves += usize::from(!unsteady);
        let may_buckle =
            violations.buckles && !unsteady && !settling && self.active_set_solves < MAX_ACTIVE_SET_SOLVES / 2;
        let stands = !(unsteady || may_buckle || violations.active_set_changed);
        if (stands || self.solves > MAX_ACTIVE_SET_SOLVES / 2)
            && self.bias_scalings < MAX_BIAS_SCALINGS
            && gains_too_much
        {
            self.bias_scalings += 1;
            Some(Retry::ScaleBias)
        } else if unsteady {
            Some(Retry::Stiffen { overshoots: violations.overshoots })
        } else {
            (!stands).then_some(Retry::ActiveSet { may_buckle })
        }
    }
}

/// The remedies of a bundle, with a bit for each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct RetryMasks {
    pub scale_bias: u8,
    pub buckle: u8,
    pub may_buckle: u8,
    pub stiffen: u8,
    pub overshoots: u8,
}

impl RetryMasks {
    pub fn note(&mut self, lane: usize, retry: Retry) {
        let bit = |is_set: bool| u8::from(is_set) << lane;
        self.scale_bias |= bit(matches!(retry, Retry::ScaleBias));
        self.buckle |= bit(!matches!(retry, Retry::ScaleBias));
        self.may_buckle |= bit(matches!(retry, Retry::ActiveSet { may_buckle: true }));
        self.stiffen |= bit(matches!(retry, Retry::Stiffen { .. }));
        self.overshoots |= bit(matches!(retry, Retry::Stiffen { overshoots: true }));
    }

    /// The lanes that are to be solved again.
    pub fn pending(&self) -> u8 {
        self.scale_bias | self.buckle
    }
}
