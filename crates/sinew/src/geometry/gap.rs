//! The signed distance between two convex pieces, and casts of one at another.

use super::{Axis, CastHit, Convex, FacePair, ROUNDING};
use crate::math::{Pose, Real, Vec2, vec2};

/// A cast stops within this fraction of the slop of the surface.
const CAST_TOLERANCE: f32 = 0.01;
/// Newton's method needs two or three rounds, and at a graze still halves what is left in each.
const CAST_ROUNDS: usize = 32;

/// How two pieces lie to each other, in the frame of the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    /// If negative, the length of the shortest move that would part them.
    pub distance: f32,
    /// From the first to the second.
    pub normal: Vec2,
    pub on_a: Vec2,
    pub on_b: Vec2,
}

impl Gap {
    fn new(on_a: Vec2, normal: Vec2, distance: f32) -> Self {
        Self { distance, normal, on_a, on_b: on_a + normal * distance }
    }

    /// The same gap as seen by the second piece, in whose frame `pose` places the first.
    fn reversed(self, pose: Pose) -> Self {
        Self::new(pose.to_world(self.on_b), pose.rotation * -self.normal, self.distance)
    }
}

/// The exact signed distance, whether the pieces are apart or overlap.
pub(crate) fn gap(a: &Convex, b: &Convex, b_in_a: Pose) -> Gap {
    if b.count() == 1 {
        return gap_to_circle(a, b, b_in_a);
    }
    let a_in_b = b_in_a.inverse();
    if a.count() == 1 {
        return gap_to_circle(b, a, a_in_b).reversed(b_in_a);
    }
    let (of_a, of_b) = (Axis::best(a, b, b_in_a), Axis::best(b, a, a_in_b));
    if of_b.separation > of_a.separation {
        gap_from_face(b, of_b, a, a_in_b).reversed(b_in_a)
    } else {
        gap_from_face(a, of_a, b, b_in_a)
    }
}

fn gap_to_circle(own: &Convex, circle: &Convex, pose: Pose) -> Gap {
    let nearest = own.nearest(pose.to_world(circle.vertex(0)));
    Gap::new(nearest.point, nearest.normal, nearest.distance - circle.radius)
}

fn gap_from_face(own: &Convex, axis: Axis, other: &Convex, pose: Pose) -> Gap {
    let pair = FacePair::new(own, axis.face, other, pose);
    let (on_core, normal, distance) = match pair.clipped(0.0) {
        Some([p, q]) if axis.separation <= 0.0 => {
            (pair.place(vec2(if q.y < p.y { q.x } else { p.x }, 0.0)), pair.normal, axis.separation)
        }
        _ => {
            let closest = pair.closest();
            (closest.on_reference, closest.normal, closest.distance)
        }
    };
    Gap::new(on_core + normal * own.radius, normal, distance - own.radius - other.radius)
}

/// Where `b` first touches `a` as it moves by `travel`, all in the frame of `a`.
///
/// Pieces that already touch strike at once if the move takes `b` further in, and otherwise not at all.
/// The distance is a convex function of the fraction, so Newton's method never steps past its first zero.
pub(crate) fn cast(a: &Convex, b: &Convex, b_in_a: Pose, travel: Vec2, slop: f32) -> Option<CastHit> {
    let length = travel.length();
    let tolerance = (CAST_TOLERANCE * slop).at_least(ROUNDING * b_in_a.position.length());
    let mut now = gap(a, b, b_in_a);
    let mut fraction = 0.0;
    for _ in 0..CAST_ROUNDS {
        let closing = -now.normal.dot(travel);
        if closing <= ROUNDING * length {
            return None;
        }
        if now.distance <= tolerance {
            break;
        }
        if now.distance > closing * (1.0 - fraction) {
            return None;
        }
        // Stopping just short keeps shapes without thickness on their own sides.
        fraction += (now.distance - 0.5 * tolerance) / closing;
        now = gap(a, b, Pose { position: b_in_a.position + travel * fraction, ..b_in_a });
    }
    Some(CastHit { fraction, point: now.on_a, normal: now.normal })
}
