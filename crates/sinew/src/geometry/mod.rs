//! Shapes, their mass, and the distances between them.

mod convex;
mod drawing;
mod faces;
mod gap;
mod mass;
mod overlap;
mod path;
mod pieces;
pub mod polygon;
mod ray;
mod regions;
mod shape;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use convex::{Convex, Feature, MAX_VERTICES, ROUNDING, direction_and_length};
pub use drawing::{Curve, Mesh, Vertex};
use faces::Axis;
pub(crate) use faces::FacePair;
pub(crate) use gap::{Gap, cast, gap};
pub(crate) use mass::Mass;
pub(crate) use overlap::overlap;
pub(crate) use path::{path_length, spaced};
pub(crate) use ray::CastHit;
pub use shape::Shape;
