//! Art that a scene names: for a level, a body's shapes or a soft body's outline.

use std::path::Path;
use std::rc::Rc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::builder::Builder;
use super::{Given, Result};
use crate::document::Node;
use crate::files::Files;
use crate::level::{Level, LevelError, LevelOptions};

const DEFAULT_PIXELS_PER_METRE: f32 = 50.0;

/// Art, from either a file or SVG path data.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ArtTable {
    /// An SVG, a PNG or a Tiled map, found relative to the scene.
    pub file: Option<String>,
    /// SVG path data, such as "M0 0 h100 v50 z".
    pub path: Option<String>,
    /// Its scale. Default 50.
    pub pixels_per_metre: Option<f32>,
    /// The names of the layers to read. Default: all.
    pub layers: Option<Vec<String>>,
    /// How many pixels an outline may stray from the art, to save vertices.
    pub tolerance: Option<f32>,
}

impl ArtTable {
    /// Reads the art, and counts it toward the scene's size.
    pub fn load(&self, node: &Node, builder: &mut Builder) -> Result<Rc<Level>> {
        let level = match builder.art.get(&node.span.start) {
            Some(level) => level.clone(),
            None => Rc::new(self.read(node, builder.files, builder.world.units_per_metre())?),
        };
        builder.art.insert(node.span.start, level.clone());
        let rings = level.regions().iter().flat_map(|region| region.holes.iter().chain([&region.outline]));
        let vertices = rings.chain(level.walls().iter().map(|wall| &wall.points)).map(Vec::len).sum::<usize>();
        builder.size.add_parts(vertices as u64, node)?;
        if !level.warnings().is_empty() {
            builder.doubt(node.at("file").mistake(level.warnings().join("; ")));
        }
        Ok(level)
    }

    fn read(&self, node: &Node, files: &mut Files, units_per_metre: f32) -> Result<Level> {
        let options = LevelOptions::new()
            .pixels_per_metre(self.pixels_per_metre.unwrap_or(DEFAULT_PIXELS_PER_METRE) / units_per_metre)
            .given(self.layers.as_ref(), LevelOptions::layers)
            .given(self.tolerance, LevelOptions::tolerance);
        let key = node.one_key_of(&["file", "path"])?;
        let place = |error: &LevelError| node.at(error.field().unwrap_or(key));
        let Some(name) = &self.file else {
            let level = Level::from_path_data(self.path.as_deref().unwrap_or_default(), &options);
            return level.map_err(|error| place(&error).mistake(error.to_string()));
        };
        // A scene that was written on Windows should open anywhere.
        let path = name.replace('\\', "/");
        let (path, name) = (Path::new(&path), name.escape_debug());
        let bytes = files.read(path).map_err(|error| {
            node.at("file").mistake(format!("{name} can't be read: {error}")).or_help(files.suggest(path))
        })?;
        let level = Level::from_bytes_with(&bytes, &options, |other| files.read(&path.with_file_name("").join(other)));
        let prefix = if files.is_bare_level() { String::new() } else { format!("{name}: ") };
        level.map_err(|error| place(&error).mistake(format!("{prefix}{error}")))
    }
}
