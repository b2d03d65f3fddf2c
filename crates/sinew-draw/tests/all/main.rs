//! Tests of pictures, through the public API.

mod camera;
mod creatures;
mod files;
mod world;
