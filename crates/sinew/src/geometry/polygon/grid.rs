//! The integer grid on which `i_overlay` and `i_triangle` work.

use i_overlay::i_float::int::point::IntPoint;

use crate::math::{Real, Vec2, vec2};

pub(super) type Point = IntPoint<i64>;

/// The largest coordinate takes this many bits. One that is a hundred million times smaller still keeps all of its
/// own, and `f64` holds every grid line exactly.
const FINE_BITS: i32 = 52;
/// With this many, `f32` holds every grid line exactly.
const COARSE_BITS: i32 = 24;

/// A scale by a power of two, which adds no rounding of its own.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    lines_per_unit: f64,
}

impl Grid {
    /// A grid that holds these finite points as they are.
    pub fn fine<'a>(points: impl IntoIterator<Item = &'a Vec2>) -> Self {
        Self::covering(points, FINE_BITS)
    }

    /// A grid that covers these finite points, and on which any new point can be returned as it is.
    pub fn coarse<'a>(points: impl IntoIterator<Item = &'a Vec2>) -> Self {
        Self::covering(points, COARSE_BITS)
    }

    fn covering<'a>(points: impl IntoIterator<Item = &'a Vec2>, bits: i32) -> Self {
        let reach = points.into_iter().fold(0.0, |reach: f32, p| reach.at_least(p.x.abs()).at_least(p.y.abs()));
        Self { lines_per_unit: libm::scalbn(1.0, bits - libm::frexp(reach.into()).1) }
    }

    pub fn snap(self, point: Vec2) -> Point {
        let scaled = point.double() * self.lines_per_unit;
        Point::new(scaled.x as i64, scaled.y as i64)
    }

    pub fn restore(self, point: Point) -> Vec2 {
        vec2((point.x as f64 / self.lines_per_unit) as f32, (point.y as f64 / self.lines_per_unit) as f32)
    }

    pub fn snap_coarse(self, point: Vec2) -> IntPoint<i32> {
        let scaled = point.double() * self.lines_per_unit;
        IntPoint::new(scaled.x.round() as i32, scaled.y.round() as i32)
    }

    pub fn restore_coarse(self, point: IntPoint<i32>) -> Vec2 {
        self.restore(Point::new(point.x.into(), point.y.into()))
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
