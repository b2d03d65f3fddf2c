//! Exact answers about points and segments, so that no two decisions contradict each other.

use std::borrow::Cow;
use std::cmp::Ordering;

use crate::math::Vec2;

/// Bounds the rounding error of a cross product of differences, relative to the size of its two terms.
const CROSS_ERROR: f64 = 2.0 * f64::EPSILON;

/// How the path `a`, `b`, `c` turns: greater for left, less for right, equal for straight or not finite.
///
/// The method is Shewchuk's (Adaptive Precision Floating-Point Arithmetic, 1997): trust the rounded result where it
/// exceeds its error bound, and otherwise sum without rounding.
pub(super) fn turn(a: Vec2, b: Vec2, c: Vec2) -> Ordering {
    let (a, b, c) = (a.double(), b.double(), c.double());
    let (left, right) = ((b.x - a.x) * (c.y - a.y), (b.y - a.y) * (c.x - a.x));
    if (left - right).abs() >= CROSS_ERROR * (left.abs() + right.abs()) {
        return sign(left - right);
    }
    // The product of two `f32` is exact in `f64`.
    sign_of_sum([a.x * b.y, -a.y * b.x, b.x * c.y, -b.y * c.x, c.x * a.y, -c.y * a.x])
}

fn sign(value: f64) -> Ordering {
    value.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
}

/// Rewrites the terms as parts that share no bits and grow in size, so that the last one decides.
fn sign_of_sum(mut terms: [f64; 6]) -> Ordering {
    for new in 1..terms.len() {
        for old in 0..new {
            let (a, b) = (terms[new], terms[old]);
            let sum = a + b;
            let kept = sum - a;
            (terms[new], terms[old]) = (sum, (a - (sum - kept)) + (b - kept));
        }
    }
    terms.into_iter().rfind(|&part| part != 0.0).map_or(Ordering::Equal, sign)
}

/// Orders points by x, then by y. The two zeros are equal.
pub(super) fn left_to_right(a: Vec2, b: Vec2) -> Ordering {
    (a.x + 0.0).total_cmp(&(b.x + 0.0)).then((a.y + 0.0).total_cmp(&(b.y + 0.0)))
}

/// Whether `point` is on the segment from `a` to `b`, its ends included.
pub(super) fn on_segment(point: Vec2, [a, b]: [Vec2; 2]) -> bool {
    (point == a || point == b || left_to_right(a, point) == left_to_right(point, b)) && turn(a, b, point).is_eq()
}

/// Whether each segment has the other's ends strictly on its two sides.
pub(super) fn cross([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let opposite = |one: Ordering, other: Ordering| one.is_ne() && one == other.reverse();
    opposite(turn(a, b, c), turn(a, b, d)) && opposite(turn(c, d, a), turn(c, d, b))
}

/// The edges of a ring, from the one that leaves its first point.
pub(super) fn edges(ring: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    ring.iter().zip(ring.iter().skip(1).chain(ring.first())).map(|(&a, &b)| [a, b])
}

/// Each point of a ring between its two neighbours.
pub(super) fn corners(ring: &[Vec2]) -> impl Iterator<Item = [Vec2; 3]> {
    let count = ring.len();
    (0..count).map(move |i| [ring[(i + count - 1) % count], ring[i], ring[(i + 1) % count]])
}

/// A ring without the points that repeat the one before.
pub(super) fn distinct(ring: &[Vec2]) -> Cow<'_, [Vec2]> {
    if edges(ring).all(|[a, b]| a != b) {
        return ring.into();
    }
    edges(ring).filter(|[a, b]| a != b).map(|[a, _]| a).collect()
}

pub(super) fn all_finite(points: &[Vec2]) -> bool {
    points.iter().all(|point| point.is_finite())
}
