//! Whether a solution stands, and what to change before the next solve if it does not.
//!
//! A solve rests on guesses: which lines are at a bound, and how taut each link will be.

use super::number::Number;

/// The most solves in a substep. The mean is close to one.
pub(super) const MAX_SOLVES: usize = 30;
/// After this many for contacts, friction and limits alone, or twice as many in all, the solve *settles*: lines may
/// still leave their bounds but not go back to them, so that it ends with none that should act and does not.
const MAX_GUESSES: usize = 8;
/// A solution is *wild* if it turns a loaded link by this many radians more than expected. A rope that snaps taut does
/// that: the linear system would rather fling the last kink far past straight than stop the load.
pub(super) const WILD_TURN: f64 = 0.1;
/// Then the dampers are raised by this factor, until they are this many times what the tension calls for.
const BOOST: f64 = 4.0;
pub(super) const MAX_BOOST: f64 = 16.0;
/// A solve may add no more energy than this speed has, in metres a second, before corrections are put off. Errors that
/// contradict each other, as in a rope that is wedged in a pile, would otherwise be undone at any price.
pub(super) const MAX_GAIN: f64 = 0.5;
/// The share of the corrections that is then kept, and how often that is tried.
pub(super) const CALM: f64 = 0.2;
const MAX_CALMINGS: usize = 4;

/// A damper for the next solve, given the last one and what the load of that solve calls for.
#[inline(always)]
pub(super) fn damper<N: Number>(last: N, needed: N, wild: N::Mask) -> N {
    let boosted = (last.at_least(needed) * BOOST).at_most(needed * (2.0 * MAX_BOOST));
    last.at_least(N::choose(wild, boosted, needed))
}

/// What was amiss in a solution: of one system, or with a bit for each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Verdict<T = bool> {
    /// A line or a link was taken to be at a bound and is not, or a line the other way round.
    pub wrong: T,
    /// A link is under more thrust than it bears.
    pub gives: T,
    /// A damper was too weak for its tension, or a link turned less than was allowed for.
    pub too_soft: T,
    pub wild: T,
}

impl Verdict<u8> {
    pub fn lane(self, lane: usize) -> Verdict {
        let [wrong, gives, too_soft, wild] =
            [self.wrong, self.gives, self.too_soft, self.wild].map(|bits| bits >> lane);
        Verdict { wrong: wrong & 1 == 1, gives: gives & 1 == 1, too_soft: too_soft & 1 == 1, wild: wild & 1 == 1 }
    }
}

impl<T: std::ops::BitOrAssign> std::ops::BitOrAssign for Verdict<T> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.wrong |= other.wrong;
        self.gives |= other.gives;
        self.too_soft |= other.too_soft;
        self.wild |= other.wild;
    }
}

#[derive(Clone, Copy)]
pub(super) enum Remedy {
    /// Keep only a share of the corrections.
    Calm,
    /// Take up the links that are no longer under thrust, and let go of those that are, if they `may_give`.
    Guess { may_give: bool },
    /// Bring the dampers up to the loads, or beyond them if the solution was `wild`.
    Stiffen { wild: bool },
}

/// The solves of one system in one substep.
#[derive(Clone, Copy, Default)]
pub(super) struct Attempts {
    solves: usize,
    guesses: usize,
    calmings: usize,
}

impl Attempts {
    pub fn is_settling(&self) -> bool {
        self.guesses >= MAX_GUESSES || self.solves >= 2 * MAX_GUESSES
    }

    /// Counts a solve, and returns what to do before the next, unless its solution stands.
    pub fn remedy(&mut self, verdict: Verdict, gains_too_much: bool) -> Option<Remedy> {
        let (settling, unsteady) = (self.is_settling(), verdict.too_soft || verdict.wild);
        self.solves += 1;
        self.guesses += usize::from(!unsteady);
        let may_give = verdict.gives && !unsteady && !settling && self.guesses < MAX_GUESSES / 2;
        let stands = !(unsteady || may_give || verdict.wrong);
        if (stands || self.solves > MAX_GUESSES / 2) && self.calmings < MAX_CALMINGS && gains_too_much {
            self.calmings += 1;
            Some(Remedy::Calm)
        } else if unsteady {
            Some(Remedy::Stiffen { wild: verdict.wild })
        } else {
            (!stands).then_some(Remedy::Guess { may_give })
        }
    }
}

/// The remedies of a bundle, with a bit for each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Remedies {
    pub calm: u8,
    pub buckle: u8,
    pub may_give: u8,
    pub stiffen: u8,
    pub wild: u8,
}

impl Remedies {
    pub fn note(&mut self, lane: usize, remedy: Remedy) {
        let bit = |is_set: bool| u8::from(is_set) << lane;
        self.calm |= bit(matches!(remedy, Remedy::Calm));
        self.buckle |= bit(!matches!(remedy, Remedy::Calm));
        self.may_give |= bit(matches!(remedy, Remedy::Guess { may_give: true }));
        self.stiffen |= bit(matches!(remedy, Remedy::Stiffen { .. }));
        self.wild |= bit(matches!(remedy, Remedy::Stiffen { wild: true }));
    }

    /// The lanes that are to be solved again.
    pub fn open(&self) -> u8 {
        self.calm | self.buckle
    }
}
