//! A 2D physics engine for games.

mod collision;
mod error;
mod geometry;
mod math;

pub use error::{Error, Result};
pub use geometry::{Shape, polygon};
pub use math::{Aabb, Pose, Rotation, Vec2};
