//! A polygon with holes.

use super::measure::precise_area;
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
    /// The area inside the outline, less that of the holes.
    pub fn area(&self) -> f32 {
        let holes: f64 = self.holes.iter().map(|hole| precise_area(hole).abs()).sum();
        (precise_area(&self.outline).abs() - holes) as f32
    }

    /// The outline, then each hole.
    pub fn rings(&self) -> impl Iterator<Item = &[Vec2]> {
        std::iter::once(&self.outline).chain(&self.holes).map(Vec::as_slice)
    }
}
