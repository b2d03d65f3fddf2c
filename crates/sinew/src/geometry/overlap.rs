//! The region that two convex pieces share, by clipping one outline with the other (Sutherland and Hodgman).

use std::f32::consts::TAU;

use super::mass::Moments;
use super::{Convex, MAX_VERTICES, Mass};
use crate::math::{Pose, Rotation, Vec2};

/// A circle stands in as a polygon of this many sides and equal area, which strays by 0.3% of the radius.
const SIDES: usize = 32;
/// Each side of either outline gives the intersection at most one vertex.
const CAPACITY: usize = 2 * (SIDES + MAX_VERTICES);

/// The area, centroid and second moment of the intersection, in the frame of `a`.
pub(crate) fn overlap(a: &Convex, b: &Convex, b_in_a: Pose) -> Mass {
    let b = b.transformed(b_in_a);
    if b.vertices().iter().all(|&vertex| a.nearest(vertex).distance <= -b.radius) {
        return b.mass(1.0);
    }
    let (window, mut shared) = (Ring::sector(a, &b).unwrap_or_else(|| Ring::around(a)), Ring::around(&b));
    if window.count < 3 {
        return Mass::default();
    }
    for (start, end) in window.sides() {
        shared = shared.left_of(start, end);
        if shared.count < 3 {
            return Mass::default();
        }
    }
    Moments::of_polygon(&shared.points[..shared.count]).mass(1.0).unwrap_or_default()
}

/// A convex outline that needs no allocation.
struct Ring {
    points: [Vec2; CAPACITY],
    count: usize,
}

impl Ring {
    const EMPTY: Self = Self { points: [Vec2::ZERO; CAPACITY], count: 0 };

    fn around(piece: &Convex) -> Self {
        let mut ring = Self::EMPTY;
        if piece.radius == 0.0 {
            piece.vertices().iter().for_each(|&vertex| ring.push(vertex));
            return ring;
        }
        let step = TAU / SIDES as f32;
        let spoke = Vec2::X * (piece.radius * (step / Rotation::new(step).sin).sqrt());
        let nearest_spoke = |face| (Rotation::toward(piece.normal(face)).angle() / step).round() as i32;
        for (index, &vertex) in piece.vertices().iter().enumerate() {
            let first = nearest_spoke(piece.before(index));
            let steps = match (nearest_spoke(index) - first).rem_euclid(SIDES as i32) {
                _ if piece.count() == 1 => SIDES as i32 - 1,
                // Rounding can put the normals of a nearly straight corner in the wrong order.
                steps if steps == SIDES as i32 - 1 => 0,
                steps => steps,
            };
            (first..=first + steps).for_each(|k| ring.push(vertex + Rotation::new(k as f32 * step) * spoke));
        }
        ring
    }

    /// If `circle` is one and `near` is small beside it: the sector in which that lies. All its sides then go where they are
    /// needed, so the sea of a planet has no facets.
    fn sector(circle: &Convex, near: &Convex) -> Option<Self> {
        let (centre, middle) = (circle.vertex(0), near.centroid());
        let sine = near.max_extent(middle) / middle.distance(centre);
        let spoke = (middle - centre).normalized().filter(|_| circle.count() == 1 && sine < 0.5)? * circle.radius;
        // Up to a sine of a half, the angle is under 1.05 times that.
        let step = 2.2 * sine / SIDES as f32;
        let mut ring = Self::EMPTY;
        ring.push(centre);
        (0..=SIDES).for_each(|k| ring.push(centre + Rotation::new((k as f32 - 0.5 * SIDES as f32) * step) * spoke));
        Some(ring)
    }

    /// Only rounding can offer more points than there is room for, and those add no area.
    fn push(&mut self, point: Vec2) {
        if let Some(slot) = self.points.get_mut(self.count) {
            *slot = point;
            self.count += 1;
        }
    }

    fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        (0..self.count).map(|i| (self.points[i], self.points[if i + 1 < self.count { i + 1 } else { 0 }]))
    }

    fn left_of(&self, start: Vec2, end: Vec2) -> Self {
        let mut kept = Self::EMPTY;
        for (p, q) in self.sides() {
            let [left_p, left_q] = [p, q].map(|point| (end - start).cross(point - start));
            if left_p >= 0.0 {
                kept.push(p);
            }
            if (left_p >= 0.0) != (left_q >= 0.0) {
                kept.push(p.lerp(q, left_p / (left_p - left_q)));
            }
        }
        kept
    }
}
