//! Pictures of a Sinew world, as paths, SVG, PNG and GIF.
//!
//! A [`Camera`] says which part of the world is seen, and a [`Picture`] is what it sees: a list of filled and stroked
//! paths in pixels. Write that as SVG or PNG, add it to a [`Gif`], or hand its paths to a renderer of your own.
//!
//! Paths and shapes are those of [`kurbo`]. Name them through this crate's re-export, whose version is the right one.

mod camera;
mod colour;
mod error;
mod look;
mod output;
mod overlay;
mod picture;
mod style;
mod texture;

pub use camera::Camera;
pub use colour::Colour;
pub use error::{Error, Result};
pub use kurbo;
pub use look::extent;
pub use output::Gif;
pub use overlay::Overlay;
pub use picture::{Paint, Path, Picture};
pub use style::Style;
pub use texture::{Texture, TexturedMesh};
