//! The convex hull, by Andrew's monotone chain (1979).

use super::predicate::{left_to_right, turn};
use super::region::check_points;
use crate::error::Result;
use crate::math::Vec2;
use crate::sort;

/// The corners of the smallest convex ring round some points, anticlockwise from the leftmost. Points that lie on one
/// line give its two ends.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let points = [[1.0, 1.0], [0.0, 0.0], [0.0, 3.0], [2.0, 0.0], [4.0, 0.0]].map(Vec2::from);
/// assert_eq!(polygon::hull(&points)?, [points[1], points[4], points[2]]);
/// # Ok::<(), sinew::Error>(())
/// ```
#[doc(alias = "convex_hull")]
pub fn hull(points: &[Vec2]) -> Result<Vec<Vec2>> {
    check_points("points", points)?;
    let mut points = points.to_vec();
    sort::by(&mut points, |&a, &b| left_to_right(a, b));
    points.dedup();
    if points.len() < 3 {
        return Ok(points);
    }
    Ok([half(points.iter()), half(points.iter().rev())].concat())
}

/// The way from the first point to the last that only turns left, without the last.
fn half<'a>(points: impl Iterator<Item = &'a Vec2>) -> Vec<Vec2> {
    let mut chain = Vec::new();
    for &point in points {
        while matches!(chain[..], [.., a, b] if turn(a, b, point).is_le()) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
