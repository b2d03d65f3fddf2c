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
//! [`collide`] runs again.

use super::narrow::NarrowContext;
use super::{ContactData, RigidPoint};
use crate::collision::{Manifold, collide};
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
    #[inline(always)]
    pub(super) fn update_rigid(&mut self, context: &NarrowContext, a: &BodyData, b: &BodyData) {
        let relative = a.central_pose().relative(b.central_pose());
        let shift = relative.position - self.relative.position;
        let turn = self.relative.rotation.inverse() * relative.rotation;
        self.relative = relative;
        self.recycle_margin -= shift.x.abs() + shift.y.abs() + (turn.sin.abs() + (1.0 - turn.cos).abs()) * b.max_extent;
        if self.recycle_margin < 0.0 {
            self.find_points(context, a, b);
        } else if self.count > 0 {
            let (along, across) = (shift.dot(self.local_normal), shift.cross(self.local_normal));
            self.arm_dot_normal[1] -= along;
            for point in &mut self.points {
                point.separation += along + turn.sin * point.arm_cross_normal[1];
                point.arm_cross_normal[1] -= across;
            }
        }
        if self.count > 0 {
            self.normal = a.rotation * self.local_normal;
        }
        if context.any_brisk {
            self.predict(context, a, b);
        }
        if self.one_way {
            self.passing = self.count > 0 && !self.is_caught(context, a, b);
        }
        self.near = self.count > 0 && !self.passing;
        self.touching = self.near && (self.touching || self.separation() < context.slop);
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

    /// Computes the manifold, and renews `recycle_margin`.
    #[inline]
    fn find_points(&mut self, context: &NarrowContext, a: &BodyData, b: &BodyData) {
        let (piece_a, piece_b) = (&context.pieces[self.pieces[0]], &context.pieces[self.pieces[1]]);
        let (Some(convex_a), Some(convex_b)) = (piece_a.convex(), piece_b.convex()) else { return };
        let manifold = collide(convex_a, convex_b, self.b_in_a(a, b), [piece_a.seams(), piece_b.seams()], context.slop);
        self.recycle_margin = if manifold.count == 0 {
            manifold.clearance
        } else if convex_a.radius > 0.0 || convex_b.radius > 0.0 {
            // The point of contact of a round piece moves as it rolls.
            0.0
        } else {
            let min_extent = if a.is_dynamic() { a.min_extent.at_most(b.min_extent) } else { b.min_extent };
            (RECYCLE_SLOPS * context.slop).at_most(RECYCLE_FRACTION * min_extent)
        };
        if manifold.count | self.count != 0 {
            self.adopt(&manifold, a, self.relative.position);
        }
    }

    /// Takes on a manifold's points. A point with the id of an old one keeps its impulses, as a warm start.
    /// `centre_b` is measured from the centre of `a`.
    #[inline(always)]
    pub(super) fn adopt(&mut self, manifold: &Manifold, a: &BodyData, centre_b: Vec2) {
        let normal = manifold.normal;
        let (mut points, mut total_impulses, mut ids) = ([RigidPoint::UNUSED; 2], [0.0; 2], [0; 2]);
        let mut height = 0.0;
        for (index, found) in manifold.points().iter().enumerate() {
            let arm = found.position - a.local_centre;
            let old = (0..usize::from(self.count)).find(|&old| self.point_ids[old] == found.id);
            // A single point is the same point as before, even if its id changed.
            let old = old.or((manifold.count == self.count && manifold.count == 1).then_some(0));
            let (impulse, total) = old.map_or((0.0, 0.0), |old| (self.points[old].impulse, self.total_impulses[old]));
            let arm_cross_normal = [arm.cross(normal), (arm - centre_b).cross(normal)];
            points[index] = RigidPoint { arm_cross_normal, separation: found.separation, impulse };
            (total_impulses[index], ids[index]) = (total, found.id);
            height = if index == 0 { arm.dot(normal) } else { 0.5 * (height + arm.dot(normal)) };
        }
        if manifold.count == 0 {
            (self.friction_impulse, self.rolling_impulse, self.friction) = (0.0, 0.0, self.material.friction);
        }
        (self.points, self.total_impulses, self.point_ids, self.count) = (points, total_impulses, ids, manifold.count);
        (self.local_normal, self.arm_dot_normal) = (normal, [height, height - centre_b.dot(normal)]);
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
