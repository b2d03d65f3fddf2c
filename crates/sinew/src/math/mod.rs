//! Vectors, rotations, poses and boxes, from operations that give the same bits on every processor.

mod aabb;
mod pose;
mod real;
mod vector;

pub use aabb::Aabb;
pub use pose::{Pose, Rotation};
pub(crate) use real::Real;
pub use vector::Vec2;
pub(crate) use vector::{DVec2, dvec2, vec2};
