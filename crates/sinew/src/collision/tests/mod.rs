//! Manifolds, seams and impacts, against distances that are found another way.

mod impacts;
mod manifolds;
mod seams;

use super::{Manifold, Seams, collide};
use crate::geometry::tests::{Random, SLOP, assert_near, distance_to_point, piece, true_distance};
use crate::geometry::{Convex, Shape, gap};
use crate::math::{Pose, Real, Vec2, vec2};

fn least_separation(manifold: &Manifold) -> f32 {
    manifold.points().iter().map(|point| point.separation).fold(f32::MAX, Real::at_most)
}
