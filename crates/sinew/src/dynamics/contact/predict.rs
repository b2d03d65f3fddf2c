//! Fits a rigid contact to the motion of the coming step.
//!
//! The solver sees a contact as a plane, found where the pieces stand at the start of the step. That misleads it in two
//! ways. Pieces that are further apart than the margin have no plane, and pass into each other. And a piece that goes by
//! a corner crosses the corner's plane without ever touching it.
//!
//! So the pieces are swept along their velocities. If they don't meet, the contact has no points. If they meet at time
//! `t`, it gets the manifold of that moment, with each separation raised by what its row will close until then:
//!
//! ```text
//! s = s(t) − t·J·v
//! ```
//!
//! The solver then stops them where they meet, in the same solve as their joints and other contacts. Few contacts
//! need any of this, and [`screen`](super::screen) picks them out.

use super::ContactData;
use super::narrow::NarrowContext;
use crate::collision::{Manifold, Pair, Sweep, collide_within, first_touch};
use crate::dynamics::{BodyData, SUBSTEPS};
use crate::geometry::Convex;
use crate::math::{Pose, Real, Vec2};

/// The steps that the solver looks ahead. Its last pass already slows what would meet in the next substep.
pub(super) const SOLVER_HORIZON: f32 = 1.0 + 1.0 / SUBSTEPS as f32;
/// The slops by which a piece may clip a distant one unhindered, as it does the next plank when it slides along a row.
const GRAZE: f32 = 2.0;

/// Two pieces over some time, in the frame that the first has now.
struct Course<'a> {
    shapes: [&'a Convex; 2],
    sweeps: [Sweep; 2],
    seconds: f32,
}

impl ContactData {
    /// Keeps its points only if the step will reach them.
    pub(super) fn confirm_points(&mut self, context: &NarrowContext, bodies: [&BodyData; 2], reach: f32) {
        self.sweep(context, bodies, SOLVER_HORIZON, 0.0, reach);
    }

    /// Gives it the points of an impact within the step, if there is one.
    pub(super) fn foresee_points(&mut self, context: &NarrowContext, bodies: [&BodyData; 2], reach: f32) {
        self.sweep(context, bodies, 1.0, (GRAZE * context.slop).at_most(0.5 * bodies[1].min_extent), reach);
    }

    /// Replaces the points with those of the first touch, or with none if there is none that goes `depth` deep.
    #[inline(never)]
    fn sweep(&mut self, context: &NarrowContext, [a, b]: [&BodyData; 2], steps: f32, depth: f32, reach: f32) {
        let Some(course) = self.course(context, [a, b], steps * context.step) else { return };
        let Some(fraction) = first_touch(course.shapes, &course.sweeps, depth, context.slop) else {
            if self.count > 0 {
                self.adopt(&Manifold::default(), a, Vec2::ZERO);
                self.invalidate();
            }
            return;
        };
        let pose_a = course.sweeps[0].pose(fraction);
        let b_in_a = pose_a.relative(course.sweeps[1].pose(fraction));
        let manifold = self.manifold_at(b_in_a, &course, context, reach);
        self.adopt(&manifold, a, b_in_a.to_world(b.local_centre) - a.local_centre);
        self.local_normal = pose_a.rotation * self.local_normal;
        self.normal = a.rotation * self.local_normal;
        for point in 0..usize::from(self.count) {
            self.points[point].separation += self.approach(point, [a, b]).at_least(0.0) * course.seconds * fraction;
        }
        self.invalidate();
    }

    /// Adds the other end of a face that touches with one, since a blow or a spin may bring that down within the step.
    #[inline(never)]
    pub(super) fn add_far_point(&mut self, context: &NarrowContext, bodies: [&BodyData; 2], reach: f32) {
        let Some(course) = self.course(context, bodies, 0.0) else { return };
        if course.shapes.iter().all(|shape| shape.count() > 1) {
            let manifold = self.manifold_at(course.sweeps[1].pose(0.0), &course, context, reach);
            if manifold.count == 2 {
                self.adopt(&manifold, bodies[0], self.relative.position);
                self.invalidate();
            }
        }
    }

    /// `None` for a pair that is left as it is.
    fn course<'a>(&self, context: &NarrowContext<'a>, [a, b]: [&BodyData; 2], seconds: f32) -> Option<Course<'a>> {
        let is_exempt = self.underfoot || a.shuns_prediction(b) || b.shuns_prediction(a);
        // A slow pair must not depend on whether anything else in the world is brisk.
        if is_exempt || ![a, b].iter().any(|body| body.motion(context.step).is_brisk(context.slop)) {
            return None;
        }
        let shapes = [context.pieces[self.pieces[0]].convex()?, context.pieces[self.pieces[1]].convex()?];
        let sweep = |body: &BodyData, start| {
            let travel = a.rotation.inverse() * body.velocity * seconds;
            Sweep::new(start, body.local_centre, travel, body.outline_spin() * seconds)
        };
        Some(Course { shapes, sweeps: [sweep(a, Pose::IDENTITY), sweep(b, self.b_in_a(a, b))], seconds })
    }

    /// The manifold with both ends of the touching faces, as far as the step can bring them together.
    fn manifold_at(&self, b_in_a: Pose, course: &Course, context: &NarrowContext, reach: f32) -> Manifold {
        let seams = self.pieces.map(|piece| context.pieces[piece].seams());
        collide_within(Pair { shapes: course.shapes, seams, pose: b_in_a }, context.slop, context.margin + 2.0 * reach)
    }
}
