//! Divides a large region into chunks of few vertices, so that a change to one place need not touch the rest.
//!
//! As in a k-d tree, a region is halved again and again at its median vertex, along x or y. Borders are therefore
//! parallel to an axis, and whatever is done to a chunk later, rounding leaves them on the same line.

use super::predicate::edges;
use super::{Region, intersection};
use crate::error::Result;
use crate::math::{Aabb, Vec2, vec2};

/// The most vertices in a chunk. The time to change one grows with this, and the number of colliders falls.
pub(crate) const CHUNK_VERTICES: usize = 64;
/// A region is left whole if its larger half would keep more than this fraction of its vertices.
const LEAST_GAIN: f32 = 0.9;

pub(crate) fn chunks(mut pending: Vec<Region>) -> Result<Vec<Region>> {
    let mut chunks = Vec::new();
    while let Some(region) = pending.pop() {
        match halves(&region)? {
            Some(halves) => pending.extend(halves),
            None => chunks.push(region),
        }
    }
    Ok(chunks)
}

/// `None` if it is small enough, or if so many edges cross either median that halving gains nothing.
fn halves(region: &Region) -> Result<Option<Vec<Region>>> {
    let count = region.vertex_count();
    if count <= CHUNK_VERTICES {
        return Ok(None);
    }
    let [along_x, along_y] = [Vec2::X, Vec2::Y].map(|axis| Median::of(region, axis));
    let Median { axis, at, .. } = if along_y.larger_half < along_x.larger_half { along_y } else { along_x };
    let Aabb { min, max } = Aabb::around(&region.outline);
    let on_median = |corner: Vec2| if axis == Vec2::X { vec2(at, corner.y) } else { vec2(corner.x, at) };
    let mut halves = Vec::new();
    for [low, high] in [[min, on_median(max)], [on_median(min), max]] {
        let window = Region::new([low, vec2(high.x, low.y), high, vec2(low.x, high.y)]);
        halves.extend(intersection(std::slice::from_ref(region), &[window])?);
    }
    Ok(halves.iter().all(|half| half.vertex_count() as f32 <= LEAST_GAIN * count as f32).then_some(halves))
}

struct Median {
    axis: Vec2,
    at: f32,
    /// How many vertices the larger half would have.
    larger_half: usize,
}

impl Median {
    fn of(region: &Region, axis: Vec2) -> Self {
        let mut places = Vec::from_iter(region.rings().flatten().map(|point| point.dot(axis)));
        let middle = places.len() / 2;
        let at = *places.select_nth_unstable_by(middle, f32::total_cmp).1;
        let below = places.iter().filter(|&&place| place < at).count();
        let above = places.iter().filter(|&&place| place > at).count();
        let crosses = |[a, b]: &[Vec2; 2]| (a.dot(axis) < at) != (b.dot(axis) < at);
        let crossings = region.rings().flat_map(edges).filter(crosses).count();
        // A median at the very edge would leave one half with everything.
        let larger_half = if below.min(above) == 0 { usize::MAX } else { below.max(above) + crossings };
        Self { axis, at, larger_half }
    }
}
