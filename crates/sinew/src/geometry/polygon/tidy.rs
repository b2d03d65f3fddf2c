//! Rids a chunk of the detail that cuts leave behind: short edges, needles, hairline cracks and walls too thin to see.
//!
//! It is snap rounding with a tolerance. Vertices that are near each other become one, and an edge is led through each
//! vertex that is near it. The two sides of whatever is thin then coincide, and cancel when the rings are filled. Edges
//! that are parallel to an axis stay on their lines, since they may be the borders of other chunks.

use super::boolean::fill_positive;
use super::chunk::CHUNK_VERTICES;
use super::predicate::{corners, edges};
use super::{Region, area};
use crate::error::Result;
use crate::math::{Aabb, Real, Vec2, vec2};
use crate::sort;

/// Each vertex is tried against each edge, so a region that could not be divided is left as it is beyond this size.
const MOST_VERTICES: usize = 16 * CHUNK_VERTICES;

/// `region` must have the solid on the left of its edges.
pub(crate) fn tidy(region: Region, tolerance: f32) -> Result<Vec<Region>> {
    if region.vertex_count() > MOST_VERTICES {
        return Ok(vec![region]);
    }
    let mut rings = Vec::from_iter(region.rings().map(|ring| thin_out(ring, tolerance * tolerance)));
    merge_vertices(&mut rings, tolerance);
    flatten_onto_borders(&mut rings, tolerance);
    let mut regions = fill_positive(&lead_through_vertices(&rings, tolerance))?;
    for region in &mut regions {
        region.holes.retain(|hole| !is_sliver(&Region::new(hole), tolerance));
    }
    regions.retain(|region| !is_sliver(region, tolerance));
    Ok(regions)
}

/// Whether its mean width, which is twice its area over its perimeter, is under half the tolerance.
pub(crate) fn is_sliver(region: &Region, tolerance: f32) -> bool {
    let perimeter: f32 = region.rings().flat_map(edges).map(|[a, b]| a.distance(b)).sum();
    4.0 * region.area() <= tolerance * perimeter
}

/// The length of an edge if it is parallel to an axis, and otherwise 0.
fn border_length(a: Vec2, b: Vec2) -> f32 {
    if a.x == b.x || a.y == b.y { a.distance(b) } else { 0.0 }
}

/// The longer of the borders that end at a vertex.
fn firmness([before, vertex, after]: [Vec2; 3]) -> f32 {
    border_length(before, vertex).at_least(border_length(vertex, after))
}

/// Drops the vertices whose triangles have less than this area (Visvalingam and Whyatt, 1993). A bound on their height would
/// not do: a drill that follows a curve lengthens one chord a little at a time, and that would stray without limit.
fn thin_out(ring: &[Vec2], least_area: f32) -> Vec<Vec2> {
    let mut kept: Vec<Vec2> = Vec::with_capacity(ring.len());
    for (index, [before, vertex, after]) in corners(ring).enumerate() {
        let before = kept.last().copied().unwrap_or(before);
        let after = if index + 1 == ring.len() { kept.first().copied().unwrap_or(after) } else { after };
        if firmness([before, vertex, after]) > 0.0 || area(&[before, vertex, after]).abs() >= least_area {
            kept.push(vertex);
        }
    }
    kept
}

/// The firmest vertex of each cluster draws the others to it, so none moves further than the tolerance.
fn merge_vertices(rings: &mut [Vec<Vec2>], tolerance: f32) {
    let ranks = Vec::from_iter(rings.iter().flat_map(|ring| corners(ring)).map(firmness));
    let mut points = Vec::from_iter(ranks.into_iter().zip(rings.iter_mut().flatten()));
    sort::by(&mut points, |a, b| b.0.total_cmp(&a.0));
    let mut kept: Vec<Vec2> = Vec::with_capacity(points.len());
    for (_, point) in points {
        match kept.iter().find(|&&other| (other - *point).length_squared() < tolerance * tolerance) {
            Some(&other) => *point = other,
            None => kept.push(*point),
        }
    }
}

/// Moves the vertices that are near a border onto it, the longest border first.
fn flatten_onto_borders(rings: &mut [Vec<Vec2>], tolerance: f32) {
    let mut borders =
        Vec::from_iter(rings.iter().flat_map(|ring| edges(ring)).filter(|&[a, b]| border_length(a, b) > 0.0));
    sort::by(&mut borders, |p, q| q[0].distance(q[1]).total_cmp(&p[0].distance(p[1])));
    for point in rings.iter_mut().flatten() {
        let foot = |ends: &[Vec2; 2]| {
            let Aabb { min, max } = Aabb::around(ends);
            vec2(point.x.between(min.x, max.x), point.y.between(min.y, max.y))
        };
        *point = borders.iter().map(foot).find(|foot| foot.distance(*point) < tolerance).unwrap_or(*point);
    }
}

fn lead_through_vertices(rings: &[Vec<Vec2>], tolerance: f32) -> Vec<Vec<Vec2>> {
    let lead = |ring: &Vec<Vec2>| {
        let (mut led, mut near) = (Vec::with_capacity(ring.len()), Vec::new());
        for [a, b] in edges(ring).filter(|[a, b]| a != b) {
            let (reach, [start, end]) = (Aabb::around([a, b]).grown(tolerance), [a, b].map(Vec2::double));
            for &point in rings.iter().flatten().filter(|&&point| reach.contains(Aabb { min: point, max: point })) {
                let fraction = point.double().fraction_along(start, end);
                let is_near = point.double().distance(start.lerp(end, fraction)) < tolerance.into();
                if is_near && fraction > 0.0 && fraction < 1.0 && point != b && border_length(a, b) == 0.0 {
                    near.push((fraction, point));
                }
            }
            sort::by(&mut near, |p, q| p.0.total_cmp(&q.0));
            led.push(a);
            led.extend(near.drain(..).map(|(_, point)| point));
        }
        led
    };
    rings.iter().map(lead).collect()
}
