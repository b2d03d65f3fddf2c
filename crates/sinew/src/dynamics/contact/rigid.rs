//! Keeps the points of a rigid contact up to date.
//!
//! While two bodies barely move against each other, as in any pile at rest, their points are *recycled* instead of
//! being found anew, which costs far less. The points stay fixed in `a`. If the centre of `b` moves by `Δx` and turns
//! by `Δθ` in the frame of `a`, then to first order
//!
//! ```text
//! s       += n·Δx + sin Δθ (r_b × n)
//! r_b·n   −= n·Δx
//! r_b × n −= Δx × n
//! ```
//!
//! Each update takes a bound on how far any point of `b` has moved out of `recycle_margin`. When that is used up,
//! they are found anew.

use super::narrow::NarrowContext;
use super::{ContactData, RigidPoint};
use crate::collision::{Manifold, Pair};
use crate::dynamics::BodyData;
use crate::math::{Pose, Real, Vec2};

/// The slops that pieces may move against each other before their points are found anew.
const RECYCLE_SLOPS: f32 = 2.0;
/// The most that they may move as a fraction of their `min_extent`, which is less for small pieces.
const RECYCLE_FRACTION: f32 = 0.05;
/// The cosine of 60°. A one-way surface holds what presses on it within that angle of its solid side.
const LEAST_FACING: f32 = 0.5;
/// The slops by which something may be inside a one-way surface and still be caught by it.
const CATCH_DEPTH: f32 = 2.0;

impl ContactData {
    /// Carries its points along with the bodies.
    #[inline(always)]
    pub(super) fn recycle(&mut self, a: &BodyData, b: &BodyData) {
        let relative = a.central_pose().relative(b.central_pose());
        let shift = relative.position - self.relative.position;
        let turn = self.relative.rotation.inverse() * relative.rotation;
        self.relative = relative;
        self.recycle_margin -= shift.x.abs() + shift.y.abs() + (turn.sin.abs() + (1.0 - turn.cos).abs()) * b.max_extent;
        if self.count > 0 {
            let (along, across) = (shift.dot(self.local_normal), shift.cross(self.local_normal));
            self.arm_dot_normal[1] -= along;
            for point in &mut self.points {
                point.separation += along + turn.sin * point.arm_cross_normal[1];
                point.arm_cross_normal[1] -= across;
            }
            self.normal = a.rotation * self.local_normal;
        }
    }

    /// Whether [`conclude`](Self::conclude) may change anything, in a world in which nothing is brisk.
    #[inline(always)]
    pub(super) fn is_undecided(&self, slop: f32) -> bool {
        self.one_way
            | (self.near != (self.count > 0))
            | (self.touching != self.near & (self.touching | (self.separation() < slop)))
    }

    /// Fits its points to the coming step, and updates `near` and `touching`.
    #[inline(always)]
    pub(super) fn conclude(&mut self, context: &NarrowContext, a: &BodyData, b: &BodyData) {
        if context.any_brisk {
            self.predict(context, a, b);
        }
        if self.one_way {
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
    pub(super) fn pair<'a>(&self, context: &NarrowContext<'a>) -> Pair<'a> {
        let (first, second) = (&context.pieces[self.pieces[0]], &context.pieces[self.pieces[1]]);
        let (a, b) = first.convex().zip(second.convex()).expect("a rigid contact is between convex pieces");
        let pose = self.b_in_a(&context.bodies[self.bodies[0]], &context.bodies[self.bodies[1]]);
        Pair { shapes: [a, b], seams: [first.seams(), second.seams()], pose }
    }

    /// Takes on the points that have been found for its pair, and renews `recycle_margin`.
    #[inline(always)]
    pub(super) fn renew(&mut self, pair: &Pair, manifold: &Manifold, context: &NarrowContext) {
        let (a, b) = (&context.bodies[self.bodies[0]], &context.bodies[self.bodies[1]]);
        let min_extent = if a.is_dynamic() { a.min_extent.at_most(b.min_extent) } else { b.min_extent };
        // The point of contact of a round piece moves as it rolls.
        let is_round = pair.shapes[0].radius + pair.shapes[1].radius > 0.0;
        let margin =
            [(RECYCLE_SLOPS * context.slop).at_most(RECYCLE_FRACTION * min_extent), 0.0][usize::from(is_round)];
        self.recycle_margin = [margin, manifold.clearance][usize::from(manifold.count == 0)];
        if manifold.count | self.count != 0 {
            self.adopt(manifold, a, self.relative.position);
        }
    }

    /// Takes on a manifold's points. A point with the id of an old one keeps its impulses, as a warm start.
    /// `centre_b` is measured from the centre of `a`.
    ///
    /// How many points there are and which are old is anyone's guess, so tables stand in for branches.
    #[inline(always)]
    pub(super) fn adopt(&mut self, manifold: &Manifold, a: &BodyData, centre_b: Vec2) {
        let (normal, count) = (manifold.normal, manifold.count);
        let old = [
            [0.0; 2],
            [self.points[0].impulse, self.total_impulses[0]],
            [self.points[1].impulse, self.total_impulses[1]],
        ];
        let mut heights = [0.0; 2];
        for (index, found) in manifold.points.iter().enumerate() {
            let (arm, is_used) = (found.position - a.local_centre, index < usize::from(count));
            // A single point is the same point as before, even if its id changed.
            let was_first = (self.count > 0) & (self.point_ids[0] == found.id) | (count == 1) & (self.count == 1);
            let was_second = (self.count > 1) & (self.point_ids[1] == found.id) & !was_first;
            let [impulse, total] = old[usize::from(is_used & was_first) + 2 * usize::from(is_used & was_second)];
            let arm_cross_normal = [arm.cross(normal), (arm - centre_b).cross(normal)];
            let point = RigidPoint { arm_cross_normal, separation: found.separation, impulse };
            (self.points[index], self.total_impulses[index]) =
                ([RigidPoint::UNUSED, point][usize::from(is_used)], total);
            heights[index] = arm.dot(normal);
        }
        if count == 0 {
            (self.friction_impulse, self.rolling_impulse, self.friction) = (0.0, 0.0, self.material.friction);
        }
        let height = 0.5 * (heights[0] + heights[usize::from(count == 2)]);
        (self.point_ids, self.count) = ([manifold.points[0].id, manifold.points[1].id], count);
        (self.local_normal, self.normal) = (normal, a.rotation * normal);
        self.arm_dot_normal = [height, height - centre_b.dot(normal)];
    }

    /// Whether the one-way surfaces of this contact are met from their solid side.
    #[inline(never)]
    fn is_caught(&self, context: &NarrowContext, a: &BodyData, b: &BodyData) -> bool {
        let faces = |side: usize, body: &BodyData, outward| {
            let piece = &context.pieces[self.pieces[side]];
            let solid = piece.convex().and_then(|convex| context.colliders[piece.collider].solid_side(convex));
            solid.is_none_or(|solid| faces_solid_side(body.rotation * solid, outward))
        };
        let sunk_in_last_step = self.normal.dot(a.travel - b.travel).at_least(0.0);
        let was_clear = self.separation() + sunk_in_last_step > -CATCH_DEPTH * context.slop;
        faces(0, a, self.normal) && faces(1, b, -self.normal) && (self.near || was_clear)
    }
}

/// Whether a surface that is solid only from `solid` stops what lies in the direction `outward` of it.
pub(crate) fn faces_solid_side(solid: Vec2, outward: Vec2) -> bool {
    solid.dot(outward) > LEAST_FACING
}
