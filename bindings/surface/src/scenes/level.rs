//! Levels.

use super::unreadable;
use crate::error::FirstError;
use crate::{Aabb, Array, Level, LevelObject, LevelOptions, Region, Result, Wall};

class! {
    /// What is solid in an SVG, a PNG, a Tiled map or an LDtk project, and the places that it marks.
    Level(level: &Level) {}
}

/// Reads a file, and those that it names. WebAssembly has no files.
pub fn open(path: String, options: LevelOptions) -> Result<Level> {
    Level::open(path, &options.build()).map_err(unreadable)
}

/// Reads a file's content. `read` gives that of each other file that it names, such as a tileset.
pub fn from_bytes(
    bytes: Array<u8>,
    options: LevelOptions,
    read: Option<&mut dyn FnMut(String) -> Result<Array<u8>>>,
) -> Result<Level> {
    let Some(read) = read else { return Level::from_bytes(&bytes, &options.build()).map_err(unreadable) };
    let mut failure = FirstError::default();
    let read = |name: &str| failure.attempt(|| read(name.into())).ok_or(std::io::ErrorKind::Other.into());
    let level = Level::from_bytes_with(&bytes, &options.build(), read);
    failure.or(level)?.map_err(unreadable)
}

/// Reads the data of one SVG path, such as `M0 0 h50 v50 z`.
pub fn from_path_data(data: String, options: LevelOptions) -> Result<Level> {
    Level::from_path_data(&data, &options.build()).map_err(unreadable)
}

getters! {
    /// What is solid.
    pub fn regions(level: &Level) -> Result<Vec<Region>> {
        Ok(level.regions().iter().cloned().map(Region::from).collect())
    }

    /// Its thin lines.
    pub fn walls(level: &Level) -> Result<Vec<Wall>> {
        Ok(level.walls().iter().map(|wall| Wall { points: wall.points.clone(), closed: wall.closed }).collect())
    }

    /// The places that it marks.
    pub fn objects(level: &Level) -> Result<Vec<LevelObject>> {
        Ok(level.objects().iter().cloned().map(LevelObject::from).collect())
    }

    /// What the file holds that was not read, or is hardly meant.
    pub fn warnings(level: &Level) -> Result<Vec<String>> {
        Ok(level.warnings().to_vec())
    }

    /// The area of what is solid.
    pub fn area(level: &Level) -> Result<f32> {
        Ok(level.area())
    }

    /// The box round it, unless it is empty.
    pub fn bounds(level: &Level) -> Result<Option<Aabb>> {
        Ok(level.bounds().map(Aabb::from))
    }
}
