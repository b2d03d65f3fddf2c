//! A picture's paths, as files.

mod gif;
mod palette;
mod raster;
mod svg;

pub use gif::Gif;
