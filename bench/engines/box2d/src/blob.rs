//! A soft body as games build one on Box2D: a ring of four-sided bodies, each joined to the next by a stiff pivot at
//! the skin and a soft one inside, pushed outward as the ring loses area.

use bench_kit::{Blob, Body, Point, STEP};
use boxdd_sys::ffi::*;

use crate::world::{World, from_b2, pose_of, shape_def, to_b2};

const WALL_HERTZ: f32 = 10.0;
// The usual push, in proportion to the lost area, turns unstable before it is strong enough for a tall pile. To give
// Box2D its best chance the pressure also has a damping and an accumulating term. Each gain is a share of the
// pressure that would undo its error in one step.
const PROPORTIONAL_GAIN: f32 = 1.0;
const DAMPING_GAIN: f32 = 0.8;
const ACCUMULATING_GAIN: f32 = 0.006;

pub struct Ring {
    /// Each segment, and where its outer edge starts in its own frame.
    segments: Vec<(b2BodyId, Point)>,
    rest_area: f32,
    /// The pressure that changes the area by one unit in one step.
    unit_pressure: f32,
    accumulated: f32,
    /// Kept between steps to save allocating.
    skin: Vec<Point>,
}

impl Ring {
    pub fn new(world: &World, blob: &Blob) -> Self {
        let (outer, inner) = (blob.ring(0.0), blob.ring(Blob::THICKNESS));
        let next = |index: usize| (index + 1) % outer.len();
        let segments = Vec::from_iter((0..outer.len()).map(|index| {
            let centre = (outer[index] + inner[next(index)]) * 0.5;
            let corners =
                [outer[index], outer[next(index)], inner[next(index)], inner[index]].map(|p| to_b2(p - centre));
            let body = world.add_bare_body(blob.position + centre, |_| {});
            let polygon = unsafe { b2MakePolygon(&b2ComputeHull(corners.as_ptr(), 4), 0.0) };
            unsafe { b2CreatePolygonShape(body, &shape_def(Blob::DENSITY, Body::FRICTION, false), &polygon) };
            (body, outer[index] - centre)
        }));
        for index in 0..outer.len() {
            let pair = [segments[index].0, segments[next(index)].0];
            world.add_pivot(pair, blob.position + outer[next(index)], |_| {});
            world.add_pivot(pair, blob.position + inner[next(index)], |joint| {
                (joint.base.constraintHertz, joint.base.constraintDampingRatio) = (WALL_HERTZ, 1.0);
            });
        }
        let perimeter: f32 = (0..outer.len()).map(|index| (outer[next(index)] - outer[index]).length()).sum();
        let unit_pressure = blob.mass() / (perimeter * STEP).powi(2);
        Self { segments, rest_area: blob.area(0.0), unit_pressure, accumulated: 0.0, skin: outer }
    }

    pub fn outline(&self) -> impl Iterator<Item = Point> {
        self.segments.iter().map(|&(body, corner)| pose_of(body).to_world(corner))
    }

    pub fn inflate(&mut self) {
        let mut skin = std::mem::take(&mut self.skin);
        skin.clear();
        skin.extend(self.outline());
        skin.push(skin[0]);
        let outward = |edge: &[Point]| (edge[0] - edge[1]).perp();
        let (mut lost, mut growth) = (self.rest_area, 0.0);
        for (edge, &(body, _)) in skin.windows(2).zip(&self.segments) {
            lost -= (edge[0] - skin[0]).cross(edge[1] - skin[0]) / 2.0;
            growth += outward(edge).dot(from_b2(unsafe { b2Body_GetLinearVelocity(body) })) * STEP;
        }
        self.accumulated += ACCUMULATING_GAIN * lost;
        let pressure = self.unit_pressure * (PROPORTIONAL_GAIN * lost - DAMPING_GAIN * growth + self.accumulated);
        for (edge, &(body, _)) in skin.windows(2).zip(&self.segments) {
            unsafe { b2Body_ApplyForceToCenter(body, to_b2(outward(edge) * pressure), false) };
        }
        self.skin = skin;
    }
}
