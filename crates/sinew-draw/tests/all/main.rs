//! Tests of pictures, through the public API.

mod camera;
mod files;
mod world;
