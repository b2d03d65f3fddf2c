//! Fewer points for the same outline, by the method of Douglas and Peucker (1973).

use super::predicate::{distinct, left_to_right};
use super::region::check_points;
use crate::error::{Result, check};
use crate::math::Vec2;

/// Below this depth a span is halved, not split at its farthest point, or a spiral would take n² steps.
const DEEPEST_SPLIT: u32 = 32;

/// Drops points from a ring, each of which stays within `tolerance` of the result. The rest keep their order.
///
/// A ring narrower than the tolerance may be left with two points, and sides that were nearer than that may come to
/// cross, which [`fill`](super::fill) mends.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let rough = [[0.0, 0.0], [2.0, 0.01], [4.0, 0.0], [0.0, 3.0]].map(Vec2::from);
/// assert_eq!(polygon::simplify(&rough, 0.05)?, [rough[0], rough[2], rough[3]]);
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn simplify(ring: &[Vec2], tolerance: f32) -> Result<Vec<Vec2>> {
    check_points("ring", ring)?;
    check::not_negative("tolerance", tolerance)?;
    let mut points = distinct(ring).into_owned();
    let leftmost = (0..points.len()).min_by(|&a, &b| left_to_right(points[a], points[b]));
    let Some(leftmost) = leftmost else { return Ok(ring.first().into_iter().copied().collect()) };
    // The ends of the line are always kept, so it starts at a true corner: the farthest point from another.
    let reach = |index: usize| (points[index].double() - points[leftmost].double()).length_squared();
    let start = (0..points.len()).max_by(|&a, &b| reach(a).total_cmp(&reach(b))).unwrap_or(leftmost);
    let line = [&points[start..], &points[..=start]].concat();
    let mut kept = kept(&line, tolerance);
    kept.pop();
    kept.rotate_right(start);
    let mut kept = kept.into_iter();
    points.retain(|_| kept.next() == Some(true));
    Ok(points)
}

/// Like [`simplify`], for an open line. Both ends are kept.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let stroke = [[0.0, 0.0], [1.0, 0.01], [2.0, 0.0], [3.0, 1.0]].map(Vec2::from);
/// assert_eq!(polygon::simplify_line(&stroke, 0.05)?, [stroke[0], stroke[2], stroke[3]]);
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn simplify_line(line: &[Vec2], tolerance: f32) -> Result<Vec<Vec2>> {
    check_points("line", line)?;
    check::not_negative("tolerance", tolerance)?;
    Ok(line.iter().zip(kept(line, tolerance)).filter_map(|(&point, kept)| kept.then_some(point)).collect())
}

fn kept(line: &[Vec2], tolerance: f32) -> Vec<bool> {
    let mut kept = vec![false; line.len()];
    mark(line, &mut kept, tolerance.into(), 0);
    kept
}

fn mark(line: &[Vec2], kept: &mut [bool], tolerance: f64, depth: u32) {
    let Some(last) = line.len().checked_sub(1) else { return };
    (kept[0], kept[last]) = (true, true);
    let (start, end) = (line[0].double(), line[last].double());
    let (mut farthest, mut largest) = (None, tolerance * tolerance);
    for (index, point) in line.iter().enumerate().take(last).skip(1) {
        let point = point.double();
        let stray = (point - start.lerp(end, point.fraction_along(start, end))).length_squared();
        if stray > largest {
            (farthest, largest) = (Some(index), stray);
        }
    }
    let Some(farthest) = farthest else { return };
    let split = if depth < DEEPEST_SPLIT { farthest } else { last / 2 };
    mark(&line[..=split], &mut kept[..=split], tolerance, depth + 1);
    mark(&line[split..], &mut kept[split..], tolerance, depth + 1);
}
