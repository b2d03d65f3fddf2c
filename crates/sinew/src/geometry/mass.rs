//! Mass, centre of mass and inertia.

use std::f64::consts::PI;
use std::ops::Add;

use super::Convex;
use crate::math::{DVec2, Real, Vec2};

/// How much matter there is, and how it is spread.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mass {
    pub mass: f32,
    pub centre: Vec2,
    /// About `centre`.
    pub inertia: f32,
}

impl Add for Mass {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.mass == 0.0 {
            return Self { inertia: self.inertia + other.inertia, ..other };
        }
        let mass = self.mass + other.mass;
        let fraction = other.mass / mass;
        let apart = self.mass * fraction * (other.centre - self.centre).length_squared();
        Self { mass, centre: self.centre.lerp(other.centre, fraction), inertia: self.inertia + other.inertia + apart }
    }
}

/// The integrals of 1, `p` and `|p|²` over a region, with `p` measured from a point nearby to keep its digits.
pub(super) struct Moments {
    origin: DVec2,
    area: f64,
    first: DVec2,
    second: f64,
}

impl Moments {
    /// Of an anticlockwise polygon with at least one vertex.
    pub fn of_polygon(vertices: &[Vec2]) -> Self {
        let origin = vertices[0].double();
        let mut sum = Self { origin, area: 0.0, first: DVec2::ZERO, second: 0.0 };
        for pair in vertices[1..].windows(2) {
            let (p, q) = (pair[0].double() - origin, pair[1].double() - origin);
            let area = 0.5 * p.cross(q);
            sum.area += area;
            sum.first += (p + q) * (area / 3.0);
            sum.second += area / 6.0 * (p.dot(p) + p.dot(q) + q.dot(q));
        }
        sum
    }

    /// Adds a region whose moments were taken about the point `about`.
    fn include(&mut self, about: DVec2, area: f64, first: DVec2, second: f64) {
        let offset = about - self.origin;
        self.area += area;
        self.first += first + offset * area;
        self.second += second + 2.0 * offset.dot(first) + area * offset.length_squared();
    }

    /// `None` if the region has no area.
    pub fn mass(&self, density: f32) -> Option<Mass> {
        (self.area > 0.0).then(|| {
            let (centre, density) = (self.first / self.area, f64::from(density));
            let inertia = density * (self.second - self.area * centre.length_squared()).at_least(0.0);
            Mass {
                mass: (density * self.area) as f32,
                centre: (self.origin + centre).single(),
                inertia: inertia as f32,
            }
        })
    }
}

impl Convex {
    /// Exact: the sum of the core, a rectangle on each face and a sector at each vertex.
    pub fn mass(&self, density: f32) -> Mass {
        let mut moments = Moments::of_polygon(self.vertices());
        if self.radius > 0.0 {
            (0..self.count()).for_each(|index| self.include_rim(index, &mut moments));
        }
        moments.mass(density).unwrap_or_else(|| Mass { centre: self.centroid(), ..Mass::default() })
    }

    fn include_rim(&self, index: usize, moments: &mut Moments) {
        let r = f64::from(self.radius);
        let (start, end) = (self.vertex(index).double(), self.vertex(index + 1).double());
        let (previous, normal) = (self.normal(self.before(index)).double(), self.normal(index).double());

        let length = start.distance(end);
        let middle = start.lerp(end, 0.5) + normal * (0.5 * r);
        moments.include(middle, length * r, DVec2::ZERO, length * r * (length * length + r * r) / 12.0);

        let angle = match self.count() {
            1 => 2.0 * PI,
            2 => PI,
            _ => libm::atan2(previous.cross(normal).abs(), previous.dot(normal)),
        };
        let area = 0.5 * angle * r * r;
        moments.include(start, area, (previous - normal).perp() * (r * r * r / 3.0), 0.5 * area * r * r);
    }
}
