//! The plugin in a headless app.

mod bodies;
mod colliders;
mod creatures;
#[cfg(all(feature = "debug-plugin", feature = "mesh"))]
mod drawing;
mod events;
mod game;
mod joints;
#[cfg(feature = "level")]
mod levels;
mod queries;
mod rollback;
mod time;
