//! What is left of a line outside some regions.

use super::predicate::edges;
use super::{Region, contains};
use crate::math::{Aabb, Vec2};
use crate::sort;

/// The runs of an open line that lie outside `regions`, in its direction. Parts shorter than `tolerance` are neither
/// erased nor left. `None` if nothing is erased.
pub(crate) fn erase(line: &[Vec2], regions: &[Region], tolerance: f32) -> Option<Vec<Vec<Vec2>>> {
    let bounds = Aabb::around(regions.iter().flat_map(|region| &region.outline));
    let is_inside = |point: Vec2| {
        let holds = |it: &Region| contains(&it.outline, point) && !it.holes.iter().any(|hole| contains(hole, point));
        regions.iter().any(holds)
    };
    let (mut runs, mut erased) = (vec![Vec::<Vec2>::new()], 0.0);
    for ends in line.windows(2) {
        let is_near = Aabb::around(ends).overlaps(bounds);
        let stops = if is_near { stops([ends[0], ends[1]], regions, tolerance) } else { ends.to_vec() };
        for part in stops.windows(2) {
            if is_near && is_inside(part[0].lerp(part[1], 0.5)) {
                erased += part[0].distance(part[1]);
                runs.push(Vec::new());
            } else if let Some(run) = runs.last_mut() {
                run.extend(&part[usize::from(!run.is_empty())..]);
            }
        }
    }
    runs.retain(|run| run.iter().any(|point| point.distance(run[0]) >= tolerance));
    (erased >= tolerance).then_some(runs)
}

/// The ends of a segment, and between them the points at which it crosses the regions' edges.
fn stops(ends: [Vec2; 2], regions: &[Region], tolerance: f32) -> Vec<Vec2> {
    let [start, end] = ends.map(Vec2::double);
    let crossing = |edge: [Vec2; 2]| {
        let [a, b] = edge.map(Vec2::double);
        let [left_a, left_b] = [a, b].map(|point| (end - start).cross(point - start));
        ((left_a > 0.0) != (left_b > 0.0) || (left_a < 0.0) != (left_b < 0.0))
            .then(|| a.lerp(b, left_a / (left_a - left_b)).fraction_along(start, end))
    };
    let mut fractions = Vec::from_iter(regions.iter().flat_map(Region::rings).flat_map(edges).filter_map(crossing));
    sort::by(&mut fractions, f64::total_cmp);
    let mut stops = vec![ends[0]];
    for point in fractions.into_iter().map(|fraction| start.lerp(end, fraction).single()) {
        if point.distance(stops[stops.len() - 1]) >= tolerance && point.distance(ends[1]) >= tolerance {
            stops.push(point);
        }
    }
    stops.push(ends[1]);
    stops
}
