//! Tests of pictures, through the public API.

mod camera;
mod creatures;
mod files;
mod first_game;
mod textures;
mod world;
