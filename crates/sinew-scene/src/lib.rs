//! Scene files, timelines, levels and traces for the Sinew physics engine.

pub mod level;
