//! Scenes, levels and pictures: the part that needs parsers, and that a small build leaves out.

pub mod level;
pub mod scene;
mod tables;
pub mod world_scenes;

pub use sinew_scene::{Scene, level::Level};
pub use tables::*;

fn unreadable(error: impl std::fmt::Display) -> crate::Error {
    crate::Error::new(crate::ErrorKind::Unreadable, error)
}
