//! Geometry against closed forms, a search over all axes in double precision, and Parry.

mod distance;
mod mass;
mod rays;
mod shapes;

use std::f32::consts::TAU;

use parry2d::math::{Pose as ParryPose, Vector};
use parry2d::shape::SharedShape;

use super::{Convex, Shape};
use crate::math::{DVec2, Pose, Real, Rotation, Vec2, vec2};

pub(crate) const SLOP: f32 = 0.005;

pub(crate) struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.below(1 << 24) as f32 / (1 << 24) as f32)
    }

    pub fn point(&mut self, reach: f32) -> Vec2 {
        vec2(self.between(-reach, reach), self.between(-reach, reach))
    }

    pub fn pose(&mut self, reach: f32) -> Pose {
        Pose::new(self.point(reach), self.between(0.0, TAU))
    }

    /// A circle, capsule, segment or polygon, about a metre across and off its origin.
    pub fn convex(&mut self) -> Convex {
        let count = [1, 2, 2, 3, 4, 4, 5, 8][self.below(8)];
        let radius = if count == 1 || self.below(2) == 0 { self.between(0.05, 0.5) } else { 0.0 };
        let (pose, stretch) = (self.pose(0.3), self.between(0.2, 1.0));
        let mut vertex = |k| {
            let spoke = Rotation::new((k as f32 + self.between(0.0, 0.8)) * TAU / count as f32) * Vec2::X;
            pose.to_world([spoke.x, spoke.y * stretch])
        };
        Convex::new(&(0..count).map(&mut vertex).collect::<Vec<_>>(), radius)
    }

    /// Two pieces and the pose of the second. A third of the time all lie on a grid, so that sides are parallel or in
    /// line, and corners coincide.
    pub fn pair(&mut self) -> (Convex, Convex, Pose) {
        if self.below(3) > 0 {
            return (self.convex(), self.convex(), self.pose(2.0));
        }
        let position = vec2(self.below(9) as f32 - 4.0, self.below(9) as f32 - 4.0) * 0.5;
        (self.square_convex(), self.square_convex(), Pose::new(position, self.below(4) as f32 * TAU / 4.0))
    }

    fn square_convex(&mut self) -> Convex {
        let shape = match self.below(4) {
            0 => Shape::circle(0.5),
            1 => Shape::segment([-0.5, 0.0], [1.0, 0.0]),
            2 => Shape::polygon([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]),
            _ => Shape::rectangle(2.0, 1.0),
        };
        piece(shape.rounded(self.below(2) as f32 * 0.25))
    }

    /// A polygon whose vertices go once round the origin, at any distance from 1 to 3.
    pub fn star(&mut self) -> Vec<Vec2> {
        let count = 6 + self.below(20);
        let mut vertex = |k| {
            Rotation::new((k as f32 + self.between(0.0, 0.6)) * TAU / count as f32) * vec2(self.between(1.0, 3.0), 0.0)
        };
        (0..count).map(&mut vertex).collect()
    }
}

/// The only piece of a convex shape.
pub(crate) fn piece(shape: Shape) -> Convex {
    let pieces = shape.pieces(SLOP).unwrap();
    assert_eq!(pieces.len(), 1);
    pieces[0]
}

/// The signed distance, as the best separation along any axis. The best one is normal to a side or joins two vertices.
pub(crate) fn true_distance(a: &Convex, b: &Convex, b_in_a: Pose) -> f32 {
    let of_a: Vec<DVec2> = a.vertices().iter().map(|vertex| vertex.double()).collect();
    let of_b: Vec<DVec2> = b.vertices().iter().map(|vertex| b_in_a.to_world(vertex).double()).collect();
    let joins =
        |from: &[DVec2], to: &[DVec2]| Vec::from_iter(from.iter().flat_map(|&p| to.iter().map(move |&q| q - p)));
    let normals = [joins(&of_a, &of_a), joins(&of_b, &of_b)].concat().into_iter().map(DVec2::perp);
    let lowest =
        |points: &[DVec2], axis: DVec2| points.iter().map(|point| point.dot(axis)).fold(f64::MAX, Real::at_most);
    let axes = normals.chain(joins(&of_a, &of_b)).chain([DVec2::X]).filter_map(DVec2::normalized);
    let best = axes.map(|axis| lowest(&of_b, axis) + lowest(&of_a, -axis)).fold(f64::MIN, Real::at_least);
    best as f32 - a.radius - b.radius
}

pub(crate) fn distance_to_point(convex: &Convex, point: Vec2) -> f32 {
    true_distance(convex, &Convex::new(&[point], 0.0), Pose::IDENTITY)
}

fn parry_vector(point: Vec2) -> Vector {
    Vector::new(point.x, point.y)
}

fn parry_pose(pose: Pose) -> ParryPose {
    ParryPose::new(parry_vector(pose.position), pose.angle())
}

fn parry_shape(convex: &Convex) -> SharedShape {
    let points: Vec<Vector> = convex.vertices().iter().copied().map(parry_vector).collect();
    match points[..] {
        [centre] => SharedShape::capsule(centre, centre, convex.radius),
        [start, end] if convex.radius == 0.0 => SharedShape::segment(start, end),
        [start, end] => SharedShape::capsule(start, end, convex.radius),
        _ if convex.radius == 0.0 => SharedShape::convex_polyline(points).unwrap(),
        _ => SharedShape::round_convex_polyline(points, convex.radius).unwrap(),
    }
}

/// Asserts that two numbers differ by no more than a tolerance.
macro_rules! assert_near {
    ($found:expr, $expected:expr, $tolerance:expr $(, $($context:tt)+)?) => {{
        let (found, expected): (f32, f32) = ($found, $expected);
        assert!(
            (found - expected).abs() <= $tolerance,
            "{} is {found}, not {expected}; {}", stringify!($found), String::new() $(+ &format!($($context)+))?
        );
    }};
}
pub(crate) use assert_near;
