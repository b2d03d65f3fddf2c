//! Gives a rigid contact new points when they can no longer be [recycled](super::recycle), and judges them.

use super::narrow::NarrowContext;
use super::{ContactData, FAR, RigidPoint};
use crate::collision::{Manifold, Pair};
use crate::dynamics::BodyData;
use crate::math::{Pose, Real, Vec2};

/// The slops that pieces may move against each other before their points are found anew.
const RECYCLE_SLOPS: f32 = 2.0;
/// The most that they may move as a fraction of their `min_extent`, which is less for small pieces.
const RECYCLE_FRACTION: f32 = 0.1;

impl ContactData {
    /// Updates `near` and `touching`.
    #[inline(always)]
    pub(super) fn conclude(&mut self, context: &NarrowContext, a: &BodyData, b: &BodyData) {
        if self.is_one_way() {
            self.passing = self.count > 0 && !self.is_caught(context, a, b);
        }
        self.near = (self.count > 0) & !self.passing;
        self.touching = self.near & (self.touching | (self.separation() < context.slop));
    }

    #[inline(always)]
    pub(super) fn separation(&self) -> f32 {
        self.points[0].separation.at_most(self.points[1].separation)
    }

    /// The frame of the shapes of `b` in that of the shapes of `a`.
    #[inline(always)]
    pub(super) fn b_in_a(&self, a: &BodyData, b: &BodyData) -> Pose {
        let Pose { position, rotation } = self.relative;
        Pose { position: position + a.local_centre - rotation * b.local_centre, rotation }
    }

    #[inline(always)]
    pub(super) fn pair<'a>(&self, context: &NarrowContext<'a>, bodies: [&BodyData; 2]) -> Pair<'a> {
        let (first, second) = (&context.pieces[self.pieces[0]], &context.pieces[self.pieces[1]]);
        let (a, b) = first.convex().zip(second.convex()).expect("a rigid contact is between convex pieces");
        let pose = self.b_in_a(bodies[0], bodies[1]);
        Pair { shapes: [a, b], seams: [first.seams(), second.seams()], pose }
    }

    /// Takes on the points that have been found for its pair, and renews `recycle_margin`.
    #[inline(always)]
    pub(super) fn renew(
        &mut self,
        pair: &Pair,
        manifold: &Manifold,
        context: &NarrowContext,
        a: &BodyData,
        b: &BodyData,
    ) {
        let min_extent = if a.is_dynamic() { a.min_extent.at_most(b.min_extent) } else { b.min_extent };
        // The point of contact of a round piece moves as it rolls.
        let is_round = pair.shapes[0].radius + pair.shapes[1].radius > 0.0;
        let margin = only_if(!is_round, (RECYCLE_SLOPS * context.slop).at_most(RECYCLE_FRACTION * min_extent));
        self.recycle_margin = only_if(manifold.count > 0, margin) + manifold.clearance;
        self.adopt(manifold, a, self.relative.position);
    }

    /// Takes on a manifold's points. A point with the id of an old one keeps its impulses, as a warm start.
    /// `centre_b` is measured from the centre of `a`.
    ///
    /// How many points there are and which are old is anyone's guess, so there is hardly a branch.
    #[inline(always)]
    pub(super) fn adopt(&mut self, manifold: &Manifold, a: &BodyData, centre_b: Vec2) {
        let (normal, count) = (manifold.normal, manifold.count);
        let (impulses, totals) = ([self.points[0].impulse, self.points[1].impulse], self.total_impulses);
        let mut heights = [0.0; 2];
        for (index, found) in manifold.points.iter().enumerate() {
            let (arm, is_used) = (found.position - a.local_centre, index < usize::from(count));
            // A single point is the same point as before, even if its id changed.
            let was_first = (self.count > 0) & (self.point_ids[0] == found.id) | (count == 1) & (self.count == 1);
            let was_second = (self.count > 1) & (self.point_ids[1] == found.id) & !was_first;
            let inherited =
                |[first, second]: [f32; 2]| only_if(is_used & was_first, first) + only_if(is_used & was_second, second);
            self.points[index] = RigidPoint {
                arm_cross_normal: [arm.cross(normal), (arm - centre_b).cross(normal)],
                separation: found.separation + only_if(!is_used, FAR),
                impulse: inherited(impulses),
            };
            self.total_impulses[index] = inherited(totals);
            heights[index] = arm.dot(normal);
        }
        self.friction_impulse = only_if(count > 0, self.friction_impulse);
        self.rolling_impulse = only_if(count > 0, self.rolling_impulse);
        let height = 0.5 * (heights[0] + heights[usize::from(count == 2)]);
        (self.point_ids, self.count) = ([manifold.points[0].id, manifold.points[1].id], count);
        (self.local_normal, self.normal) = (normal, a.rotation * normal);
        self.arm_dot_normal = [height, height - centre_b.dot(normal)];
    }
}

/// The value or zero, without a branch.
#[inline(always)]
fn only_if(condition: bool, value: f32) -> f32 {
    f32::from_bits(value.to_bits() & u32::from(condition).wrapping_neg())
}
