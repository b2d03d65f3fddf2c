//! From a shape to the polygons that it covers.

use std::f64::consts::{PI, TAU};

use super::polygon::{self, Region};
use super::{Convex, Shape};
use crate::error::Result;
use crate::math::{DVec2, Real, Vec2, dvec2};

/// The fewest sides of a circle, which then stray by 0.5% of its radius, and the most.
const SIDES: [f64; 2] = [32.0, 4096.0];

impl Shape {
    /// Whether it has no inside: it has no thickness, or it is one-sided.
    pub(crate) fn is_line(&self) -> bool {
        let is_polygon = self.is_solid() && self.contours().next().is_some_and(|outline| outline.len() > 2);
        self.is_one_sided() || !is_polygon && self.radius() == 0.0
    }

    /// What a valid shape that is no line covers. Its arcs become chords that stray by no more than `slop`.
    pub(crate) fn regions<'a>(&self, pieces: impl Iterator<Item = &'a Convex>, slop: f32) -> Result<Vec<Region>> {
        if self.radius() == 0.0 {
            let mut rings = self.contours().map(<[Vec2]>::to_vec);
            return Ok(vec![Region { outline: rings.next().unwrap_or_default(), holes: rings.collect() }]);
        }
        let regions = Vec::from_iter(pieces.map(|piece| piece.region(slop)));
        if regions.len() == 1 { Ok(regions) } else { polygon::union(&regions, &[]) }
    }
}

impl Convex {
    /// Its straight sides stay where they are, and a circle keeps its area.
    pub fn region(&self, slop: f32) -> Region {
        if self.radius == 0.0 {
            return Region::new(self.vertices());
        }
        // A chord that spans `θ` strays by `r θ²/8`.
        let radius = f64::from(self.radius);
        let sides = 4.0 * (0.25 * PI * (0.5 * radius / f64::from(slop)).sqrt()).ceil();
        let step = TAU / sides.between(SIDES[0], SIDES[1]);
        let mut outline = Vec::new();
        let mut arc = |vertex: usize, spoke: DVec2, step: f64, points: u32| {
            outline.extend((0..points).map(|index| {
                let (sin, cos) = libm::sincos(step * f64::from(index));
                (self.vertex(vertex).double() + spoke * cos + spoke.perp() * sin).single()
            }));
        };
        if self.count() == 1 {
            arc(0, dvec2(radius * (step / libm::sin(step)).sqrt(), 0.0), step, (TAU / step).round() as u32);
        }
        for vertex in (0..self.count()).filter(|_| self.count() > 1) {
            let [before, after] = [self.before(vertex), vertex].map(|face| self.normal(face).double());
            let angle = libm::atan2(before.cross(after).abs(), before.dot(after));
            let chords = (angle / step).ceil().at_least(1.0);
            arc(vertex, before * radius, angle / chords, chords as u32 + 1);
        }
        Region { outline, holes: Vec::new() }
    }
}
