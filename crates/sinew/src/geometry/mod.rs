//! Shapes, their mass, and the distances between them.

pub mod polygon;
