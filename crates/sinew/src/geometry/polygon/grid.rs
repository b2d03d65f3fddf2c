//! The integer grid on which `i_overlay` and `i_triangle` work.

use i_overlay::i_float::int::point::IntPoint;

use crate::math::{Real, Vec2, vec2};

pub(super) type Point = IntPoint<i64>;

/// The largest coordinate takes this many bits. One that is a hundred million times smaller still keeps all of its
/// own, and `f64` holds every grid line exactly.
const BITS: i32 = 52;

/// A scale by a power of two, which takes points to the grid and back unchanged.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    lines_per_unit: f64,
}

impl Grid {
    /// The grid for these finite points.
    pub fn covering<'a>(points: impl IntoIterator<Item = &'a Vec2>) -> Self {
        let reach = points.into_iter().fold(0.0, |reach: f32, p| reach.at_least(p.x.abs()).at_least(p.y.abs()));
        Self { lines_per_unit: libm::scalbn(1.0, BITS - libm::frexp(reach.into()).1) }
    }

    pub fn snap(self, point: Vec2) -> Point {
        let scaled = point.double() * self.lines_per_unit;
        Point::new(scaled.x as i64, scaled.y as i64)
    }

    pub fn restore(self, point: Point) -> Vec2 {
        vec2((point.x as f64 / self.lines_per_unit) as f32, (point.y as f64 / self.lines_per_unit) as f32)
    }

    /// A ring on the grid, turned so that it runs anticlockwise or not.
    pub fn snap_ring(self, ring: &[Vec2], anticlockwise: bool) -> Vec<Point> {
        let mut points: Vec<Point> = ring.iter().map(|&point| self.snap(point)).collect();
        if (super::measure::precise_area(ring) >= 0.0) != anticlockwise {
            points.reverse();
        }
        points
    }
}
