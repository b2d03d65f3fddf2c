//! Regions that are too much for one shape.

use sinew::polygon::{self, Region};
use sinew::{Aabb, Shape, Vec2};

use super::limit;
use super::sketch::without_slivers;

/// The shapes of a region: one, unless it has more vertices than a shape may.
pub(super) fn shapes(region: &Region) -> Vec<Shape> {
    shapes_within(region, limit::SHAPE_VERTICES.most as usize)
}

pub(super) fn shapes_within(region: &Region, most: usize) -> Vec<Shape> {
    match (vertices(region) > most).then(|| halves(region)).flatten() {
        Some(parts) => parts.iter().flat_map(|part| shapes_within(part, most)).collect(),
        None => vec![region.into()],
    }
}

/// Cuts across the longer side. `None` if that gains nothing, which leaves it to the world to refuse the shape.
fn halves(region: &Region) -> Option<Vec<Region>> {
    let size = Aabb::around(&region.outline).size();
    let (along, across) = if size.x > size.y { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
    let mut places: Vec<f32> = region.rings().flatten().map(|point| point.dot(along)).collect();
    let median = along * *places.select_nth_unstable_by(vertices(region) / 2, f32::total_cmp).1;
    let (mut parts, others) = polygon::cut(std::slice::from_ref(region), median, median + across).ok()?;
    parts.extend(others);
    parts.iter().all(|part| vertices(part) < vertices(region)).then(|| without_slivers(parts))
}

fn vertices(region: &Region) -> usize {
    region.rings().map(<[Vec2]>::len).sum()
}
