//! A polygon with holes.

use super::measure::precise_area;
use crate::error::{Result, check};
use crate::geometry::Shape;
use crate::math::Vec2;

/// One connected piece of solid: an outline, and the holes in it.
///
/// The tools take rings of either winding, and return outlines anticlockwise and holes clockwise, so that the solid
/// is on the left of every edge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    /// The outer edge.
    pub outline: Vec<Vec2>,
    /// The edges of the holes.
    pub holes: Vec<Vec<Vec2>>,
}

impl Region {
    /// A region without holes.
    pub fn new(outline: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self { outline: outline.into_iter().map(Into::into).collect(), holes: Vec::new() }
    }

    /// The area inside the outline, less that of the holes.
    pub fn area(&self) -> f32 {
        let holes: f64 = self.holes.iter().map(|hole| precise_area(hole).abs()).sum();
        (precise_area(&self.outline).abs() - holes) as f32
    }

    pub(super) fn vertex_count(&self) -> usize {
        self.rings().map(<[Vec2]>::len).sum()
    }

    /// The outline, then each hole.
    pub fn rings(&self) -> impl Iterator<Item = &[Vec2]> + Clone {
        std::iter::once(&self.outline).chain(&self.holes).map(Vec::as_slice)
    }
}

impl From<&Region> for Shape {
    fn from(region: &Region) -> Self {
        Self::polygon_with_holes(&region.outline, &region.holes)
    }
}

pub(super) fn check_points<'a>(field: &'static str, points: impl IntoIterator<Item = &'a Vec2>) -> Result<()> {
    points.into_iter().try_for_each(|point| check::point(field, point).map(drop))
}

/// Checks the rings of regions, and turns each so that the solid is on its left.
pub(super) fn oriented_rings(field: &'static str, regions: &[Region]) -> Result<Vec<Vec<Vec2>>> {
    let oriented = |(index, ring): (usize, &[Vec2])| {
        check_points(field, ring)?;
        let is_right = (precise_area(ring) >= 0.0) == (index == 0);
        Ok(if is_right { ring.to_vec() } else { ring.iter().rev().copied().collect() })
    };
    regions.iter().flat_map(|region| region.rings().enumerate()).map(oriented).collect()
}
