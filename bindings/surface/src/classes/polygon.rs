//! The polygon toolkit.

use crate::error::FirstError;
use crate::{Aabb, Halves, Region, Result, Vec2};

class! {
    /// Geometry on rings of points, and on regions with holes.
    Polygon() {
        polygon => {
            call area, centroid, contains, is_convex, is_simple, hull, simplify, simplify_line, triangulate, decompose,
                fill, union, intersection, difference, symmetric_difference, inflate, inflate_ring;
        }
    }
}

/// Parts regions along the whole line through two points.
pub fn cut(regions: Vec<Region>, from: Vec2, to: Vec2) -> Result<Halves> {
    let regions = regions.into_iter().map(Region::build).collect::<Result<Vec<_>>>()?;
    let (left, right) = sinew::polygon::cut(&regions, from, to)?;
    Ok(Halves { left: left.into_iter().map(Into::into).collect(), right: right.into_iter().map(Into::into).collect() })
}

/// The regions within a box where a field is negative, from samples that are `cell` apart.
pub fn marching_squares(bounds: Aabb, cell: f32, field: &mut dyn FnMut(Vec2) -> Result<f32>) -> Result<Vec<Region>> {
    let mut failure = FirstError::default();
    let sample = |point| failure.attempt(|| field(point)).unwrap_or(1.0);
    let regions = sinew::polygon::marching_squares(bounds.build()?, cell, sample);
    Ok(failure.or(regions)??.into_iter().map(Into::into).collect())
}
