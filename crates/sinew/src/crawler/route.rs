//! A rider's way through a web: along its strand, and at each knot onto one of the *branches* that leave from there.
//!
//! Branches are found by where joints hold ropes, not by what those joints join. So it makes no difference whether the
//! strands of a hub are tied to one of them, each to the next, or all to one nail.

use super::control::SQUARE_ON;
use super::hold::{Hold, keep_least};
use super::terrain::Terrain;
use crate::math::{DVec2, Real};

/// The most knots in one stride.
const MAX_KNOTS: usize = 16;
/// The radii of a branch from which its direction is taken.
pub(super) const SIGHT: f64 = 2.0;
/// The radii that a rider is put past a knot, so that it does not meet that again.
const PAST: f64 = 1e-6;
/// The cosine of 60°. A rope with a loose tail hangs while it leads up more steeply than this.
const HANGING: f64 = 0.5;

impl Terrain<'_> {
    /// Places that are this near each other are one knot.
    fn knot_size(&self) -> f64 {
        self.store.settings.margin().into()
    }

    fn is_same_place(&self, a: Hold, b: Hold) -> bool {
        a.body == b.body && a.distance_to(b).abs() <= 2.0 * self.knot_size()
    }

    /// Visits, in no particular order and perhaps twice, the branches of a knot but for the two of its own strand.
    fn visit_side_branches(&self, knot: Hold, mut visit: impl FnMut(Hold)) {
        let (store, point, size) = (self.store, knot.point(self.store), self.knot_size());
        self.visit_ropes(point, size, |body, _| {
            let others = Hold { body, ..knot }.knots(store).filter(|&other| !self.is_same_place(knot, other));
            for other in others.filter(|other| other.point(store).distance(point) <= size) {
                [other, other.turned(-1.0)].into_iter().filter(|branch| branch.room(store) > size).for_each(&mut visit);
            }
        });
    }

    /// The cosine of the angle between a branch and a unit direction.
    pub fn alignment(&self, branch: Hold, direction: DVec2) -> f64 {
        branch.heading(self.store, 0.0, SIGHT * self.radius()).dot(direction)
    }

    /// The branch on which it leaves a knot: the nearest to its stick, or without a stick the straightest. It never
    /// turns back, and stops at a fork that has no branch the stick's way.
    fn branch_from(&self, knot: Hold, stick: Option<DVec2>) -> Option<Hold> {
        let visit_branches = |visit: &mut dyn FnMut(Hold)| {
            self.visit_side_branches(knot, &mut *visit);
            if knot.room(self.store) > self.knot_size() {
                visit(knot);
            }
        };
        let wanted = stick.unwrap_or_else(|| knot.heading(self.store, SIGHT * self.radius(), 0.0));
        let mut best = None;
        visit_branches(&mut |branch| keep_least(&mut best, -self.alignment(branch, wanted), branch));
        let ((rank, best), mut is_fork) = (best?, false);
        if stick.is_some() && -rank <= f64::from(SQUARE_ON) {
            visit_branches(&mut |other| is_fork |= other.way != best.way || !self.is_same_place(other, best));
        }
        (!is_fork).then_some(best)
    }

    /// Where it gets to by going a distance from a place, and how much of that distance is left if it had to stop.
    pub fn follow(&self, mut hold: Hold, mut distance: f64, stick: Option<DVec2>) -> (Hold, f64) {
        let (store, size) = (self.store, self.knot_size());
        for _ in 0..MAX_KNOTS {
            let coming = hold.knots(store).filter(|&knot| (0.0..=distance).contains(&hold.distance_to(knot)));
            let Some(knot) = coming.min_by(|&a, &b| hold.distance_to(a).total_cmp(&hold.distance_to(b))) else {
                return (hold.ahead(store, distance), (distance - hold.room(store)).at_least(0.0));
            };
            (distance, hold) = (distance - hold.distance_to(knot), knot);
            let Some(branch) = self.branch_from(knot, stick) else { break };
            // The branch may have further joints in this knot, which offer no new choice.
            let is_within = |other: &Hold| other.point(store).distance(knot.point(store)) <= size;
            let within = branch.knots(store).filter(|&other| self.is_same_place(branch, other)).filter(is_within);
            let last = within.map(|other| branch.distance_to(other)).fold(0.0, Real::at_least);
            hold = branch.ahead(store, last + PAST * self.radius());
        }
        (hold, distance)
    }

    /// If the rope hangs with a loose tail: the same place, leading up, and the unit vector against gravity.
    pub fn hanging(&self, hold: Hold) -> Option<(Hold, DVec2)> {
        let (store, up) = (self.store, self.up()?);
        let is_held = |side: Hold| side.knots(store).any(|knot| side.distance_to(knot) >= 0.0);
        let upward = [hold, hold.turned(-1.0)].into_iter().find(|&side| !is_held(side.turned(-1.0)))?;
        (is_held(upward) && self.alignment(upward, up) > HANGING).then_some((upward, up))
    }

    /// The way that a stick sends it from a place: 1 ahead, −1 back, or neither. That may be toward a knot within its
    /// radius, for a player can't be asked to stop just on it.
    pub fn way_for(&self, hold: Hold, stick: DVec2) -> Option<f64> {
        let (store, radius) = (self.store, self.radius());
        // On a rope that hangs, up and down climb and the sides swing, however far it has swung.
        let along = match self.hanging(hold) {
            Some((upward, up)) => up.dot(stick) * upward.way * hold.way,
            None => hold.heading(store, radius, radius).dot(stick),
        };
        let mut best = Some((-along.abs(), along.signum()));
        for knot in hold.knots(store).filter(|&knot| hold.distance_to(knot).abs() <= radius) {
            let way = hold.distance_to(knot).signum();
            self.visit_side_branches(knot, |branch| keep_least(&mut best, -self.alignment(branch, stick), way));
        }
        best.filter(|&(rank, _)| -rank > f64::from(SQUARE_ON)).map(|(_, way)| way)
    }
}
