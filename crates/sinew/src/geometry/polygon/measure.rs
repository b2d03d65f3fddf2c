//! What one pass over a ring tells.

use super::predicate::{all_finite, corners, distinct, edges, left_to_right, on_segment, turn};
use crate::math::{DVec2, Vec2};

/// The area of a ring: positive if it runs anticlockwise, negative if clockwise, and 0 if a point is not finite.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let triangle = [[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]].map(Vec2::from);
/// assert_eq!(polygon::area(&triangle), 6.0);
/// ```
pub fn area(ring: &[Vec2]) -> f32 {
    precise_area(ring) as f32
}

pub(super) fn precise_area(ring: &[Vec2]) -> f64 {
    // Measuring from a point of the ring keeps the digits that a far origin would take.
    let Some(origin) = ring.first().map(|point| point.double()) else { return 0.0 };
    let twice: f64 = edges(ring).map(|[a, b]| (a.double() - origin).cross(b.double() - origin)).sum();
    if twice.is_finite() { 0.5 * twice } else { 0.0 }
}

/// Which way a ring runs, when y points up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winding {
    /// With the inside on its left.
    Anticlockwise,
    /// With the inside on its right.
    Clockwise,
}

/// Which way a ring runs, unless it has no [`area`].
///
/// ```
/// # use sinew::{Vec2, polygon::{self, Winding}};
/// let triangle = [[0.0, 0.0], [0.0, 3.0], [4.0, 0.0]].map(Vec2::from);
/// assert_eq!(polygon::winding(&triangle), Some(Winding::Clockwise));
/// assert_eq!(polygon::winding(&triangle[..2]), None);
/// ```
pub fn winding(ring: &[Vec2]) -> Option<Winding> {
    let area = precise_area(ring);
    (area != 0.0).then_some(if area > 0.0 { Winding::Anticlockwise } else { Winding::Clockwise })
}

/// The centre of a ring's area, unless it has none.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let triangle = [[0.0, 0.0], [6.0, 0.0], [0.0, 3.0]].map(Vec2::from);
/// assert_eq!(polygon::centroid(&triangle), Some(Vec2::new(2.0, 1.0)));
/// ```
pub fn centroid(ring: &[Vec2]) -> Option<Vec2> {
    let origin = ring.first()?.double();
    let moment = edges(ring).fold(DVec2::ZERO, |sum, edge| {
        let [a, b] = edge.map(|point| point.double() - origin);
        sum + (a + b) * a.cross(b)
    });
    Some((origin + moment / (6.0 * precise_area(ring))).single()).filter(|centre| centre.is_finite())
}

/// Whether a ring of either winding is [simple](super::is_simple) and has no dent. Points may lie along its edges.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let dart = [[0.0, 0.0], [2.0, 1.0], [4.0, 0.0], [2.0, 3.0]].map(Vec2::from);
/// assert!(!polygon::is_convex(&dart));
/// assert!(polygon::is_convex(&dart[1..]));
/// ```
pub fn is_convex(ring: &[Vec2]) -> bool {
    let ring = distinct(ring);
    let (mut left, mut right, mut reversals) = (false, false, 0);
    for [a, b, c] in corners(&ring) {
        let (turn, reverses) = (turn(a, b, c), left_to_right(a, b) != left_to_right(b, c));
        if turn.is_eq() && reverses {
            return false;
        }
        left |= turn.is_gt();
        right |= turn.is_lt();
        reversals += usize::from(reverses);
    }
    // A star also turns one way only, but goes to and fro more than once.
    left != right && reversals == 2 && all_finite(&ring)
}

/// Whether a point is inside a ring of either winding, or on it. Where the ring overlaps itself, what it winds round
/// is inside.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let triangle = [[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]].map(Vec2::from);
/// assert!(polygon::contains(&triangle, [1.0, 1.0]));
/// assert!(!polygon::contains(&triangle, [3.0, 3.0]));
/// ```
pub fn contains(ring: &[Vec2], point: impl Into<Vec2>) -> bool {
    winding_number(ring, point.into()) != Some(0)
}

/// How often a ring goes anticlockwise round a point, or `None` for a point on it.
pub(super) fn winding_number(ring: &[Vec2], point: Vec2) -> Option<isize> {
    if !(point.is_finite() && all_finite(ring)) {
        return Some(0);
    }
    let mut number = 0;
    for [a, b] in edges(ring) {
        if (a.y < point.y && b.y < point.y) || (a.y > point.y && b.y > point.y) {
            continue;
        }
        if on_segment(point, [a, b]) {
            return None;
        }
        match (a.y > point.y, b.y > point.y) {
            (false, true) => number += isize::from(turn(a, b, point).is_gt()),
            (true, false) => number -= isize::from(turn(a, b, point).is_lt()),
            _ => {}
        }
    }
    Some(number)
}
