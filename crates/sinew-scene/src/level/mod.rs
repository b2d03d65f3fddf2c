//! Colliders from art: SVG drawings, PNG pictures, Tiled maps and LDtk projects.
//!
//! | File | Solid | Thin wall |
//! | --- | --- | --- |
//! | SVG | what it fills | a path that is not filled |
//! | PNG | pixels with an alpha of a half or more | |
//! | Tiled map | tiles or their collision shapes, and objects | polylines |
//! | LDtk project | IntGrid cells that are not 0 | |
//!
//! The file's top-left corner lies at the origin, and the picture stays upright. Pieces that touch or overlap are
//! merged, so that a level has no inner seams. Each [`Object`] that the file marks is listed too.

mod curve;
mod error;
mod file;
mod halve;
mod ldtk;
mod limit;
mod mask;
mod object;
mod options;
mod png;
mod sketch;
mod svg;
#[cfg(test)]
mod tests;
mod tiled;
mod xml;

use std::io;
use std::path::Path;
use std::sync::Arc;

use sinew::polygon::Region;
use sinew::{Aabb, Outline, Shape, Vec2};

pub use error::LevelError;
pub(crate) use file::beside;
use file::{Content, JsonKind};
pub use object::{Object, Property};
pub use options::LevelOptions;

/// The solid regions and thin walls of a piece of art, in metres.
///
/// ```
/// use sinew_scene::level::{Level, LevelOptions};
///
/// let art = r#"<svg xmlns="http://www.w3.org/2000/svg">
///     <rect width="100" height="50"/> <rect x="100" width="100" height="50"/>
/// </svg>"#;
/// let level = Level::from_bytes(art.as_bytes(), &LevelOptions::new())?;
/// assert_eq!((level.regions().len(), level.area()), (1, 4.0));
/// # Ok::<(), sinew_scene::level::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    regions: Vec<Region>,
    walls: Vec<Wall>,
    pub(crate) objects: Arc<[Object]>,
    warnings: Vec<String>,
}

/// A line without thickness, solid from both sides.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wall {
    /// Its points, in the order in which they were drawn.
    pub points: Vec<Vec2>,
    /// Whether the last point joins the first.
    pub closed: bool,
}

impl Level {
    pub(crate) const NOTHING_SOLID: &str = "nothing in it is solid";

    /// Reads a file, whose kind is told from its content. The files that it names are found relative to it.
    pub fn open(path: impl AsRef<Path>, options: &LevelOptions) -> Result<Self, LevelError> {
        let path = path.as_ref();
        let folder = path.parent().unwrap_or(Path::new(""));
        let bytes = file::read(path).map_err(LevelError::new);
        let level =
            bytes.and_then(|bytes| Self::from_bytes_with(&bytes, options, |name| file::read(&folder.join(name))));
        level.map_err(|error| error.within(path.display()))
    }

    /// Reads a file that is in memory and needs no other.
    pub fn from_bytes(bytes: &[u8], options: &LevelOptions) -> Result<Self, LevelError> {
        Self::from_bytes_with(bytes, options, |_| Err(io::Error::other("only the map itself was given")))
    }

    /// Reads a file that is in memory. `read` is asked once for each tileset, template or level that a map keeps in
    /// another file, by its path from the map's folder, such as `"../tiles/cave.tsx"`.
    pub fn from_bytes_with(
        bytes: &[u8],
        options: &LevelOptions,
        mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, LevelError> {
        options.check()?;
        let sketch = match file::content(bytes)? {
            Content::Png => return png::read(bytes, options),
            Content::Json(text) => match file::json_kind(&text) {
                Ok(Some(JsonKind::TiledMap)) => tiled::read_json(&text, options, &mut read)?,
                Ok(Some(JsonKind::LdtkProject)) => ldtk::read_project(&text, options, &mut read)?,
                Ok(Some(JsonKind::LdtkLevel)) => ldtk::read_level(&text, options, &mut read)?,
                Ok(None) => return Err(LevelError::new("it is not a Tiled map or an LDtk project")),
                Err(error) => return Err(LevelError::new(format_args!("it is not well-formed JSON: {error}"))),
            },
            Content::Xml(text) => {
                let document = xml::parse(&text)?;
                match document.root_element().tag_name().name() {
                    "svg" => svg::read(&document, options)?,
                    "map" => tiled::read_xml(document.root_element(), options, &mut read)?,
                    other => {
                        return Err(LevelError::new(format_args!("it is a <{other:.40}>, not an SVG or a Tiled map")));
                    }
                }
            }
        };
        sketch.into_level(options)
    }

    /// Reads SVG path data, such as `"M0 0 h100 a50 50 0 0 1 -100 0 z"`, as a filled path.
    pub fn from_path_data(data: &str, options: &LevelOptions) -> Result<Self, LevelError> {
        options.check()?;
        svg::read_path_data(data, options)?.into_level(options)
    }

    /// Whether a file's content is meant as art, and so is no scene. It may still be faulty.
    pub(crate) fn is_art(bytes: &[u8]) -> bool {
        file::is_art(bytes)
    }

    /// The solid parts. No two overlap or share an edge, and each ring is simple.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The lines that were drawn without a fill.
    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    /// The objects of the layers that were read, solid or not, in the order of the file.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// What the file holds that was left out or is surely unmeant, such as text, a sentence for each.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The solid area, in square metres.
    pub fn area(&self) -> f32 {
        sketch::area(&self.regions) as f32
    }

    /// The box round all regions and walls, unless there are none.
    pub fn bounds(&self) -> Option<Aabb> {
        let outlines = self.regions.iter().flat_map(|region| &region.outline);
        let mut points = outlines.chain(self.walls.iter().flat_map(|wall| &wall.points)).peekable();
        points.peek().is_some().then(|| Aabb::around(points))
    }

    /// A polygon for each region and then a polyline for each wall, to put on a body of any kind. A region of over a
    /// million vertices comes in several parts.
    ///
    /// ```
    /// # use sinew::{BodyDef, World};
    /// # use sinew_scene::level::{Level, LevelOptions};
    /// let level = Level::from_path_data("M0 0 l250 100 l250 -100 v150 h-500 z", &LevelOptions::new())?;
    /// let mut world = World::new();
    /// world.add_body(level.shapes().fold(BodyDef::fixed().at([-5.0, 2.0]), BodyDef::with))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        let solids = self.regions.iter().flat_map(halve::shapes);
        solids.chain(self.walls.iter().map(|Wall { points, closed }| match closed {
            true => Shape::closed_polyline(points),
            false => Shape::polyline(points),
        }))
    }

    /// The outline of the largest region, without its holes: the skin for a soft body. `None` if nothing is solid.
    pub fn outline(&self) -> Option<Outline> {
        Some(Outline::curve(&self.largest_region()?.outline))
    }

    pub(crate) fn largest_region(&self) -> Option<&Region> {
        self.regions.iter().max_by(|a, b| a.area().total_cmp(&b.area()))
    }
}
