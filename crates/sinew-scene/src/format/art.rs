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
    /// An SVG, a PNG, a Tiled map or an LDtk project, found relative to the scene.
    pub file: Option<String>,
    /// SVG path data, such as "M0 0 h100 v50 z".
    pub path: Option<String>,
    /// Its scale. Default 50.
    pub pixels_per_metre: Option<f32>,
    /// The names of the layers to read. Default: all.
    pub layers: Option<Vec<String>>,
    /// The names of layers to leave out.
    pub without: Option<Vec<String>>,
    /// The names of the levels or worlds to read from an LDtk project. Default: all.
    pub levels: Option<Vec<String>>,
    /// How many pixels an outline may stray from the art, to save vertices.
    pub tolerance: Option<f32>,
    /// The layers that only mark places. Only a level has this key.
    #[serde(skip)]
    pub objects: Option<Vec<String>>,
}

impl ArtTable {
    /// Reads the art, counts it toward the scene's size, and passes its warnings on.
    pub fn load(&self, node: &Node, builder: &mut Builder) -> Result<Rc<Level>> {
        node.one_key_of(&["file", "path"])?;
        let level = self.load_quietly(node, builder)?;
        level.warnings().iter().for_each(|warning| builder.doubt(node.at("file").mistake(warning)));
        Ok(level)
    }

    /// Leaves the warnings to the caller.
    pub fn load_quietly(&self, node: &Node, builder: &mut Builder) -> Result<Rc<Level>> {
        let level = match builder.art.get(&node.span.start) {
            Some(level) => level.clone(),
            None => Rc::new(self.read(node, builder.files, builder.world.units_per_metre())?),
        };
        builder.art.insert(node.span.start, level.clone());
        let rings = level.regions().iter().flat_map(|region| region.holes.iter().chain([&region.outline]));
        let vertices = rings.chain(level.walls().iter().map(|wall| &wall.points)).map(Vec::len).sum::<usize>();
        builder.size.add_parts(vertices as u64, node)?;
        Ok(level)
    }

    fn read(&self, node: &Node, files: &mut Files, units_per_metre: f32) -> Result<Level> {
        let options = LevelOptions::new()
            .pixels_per_metre(self.pixels_per_metre.unwrap_or(DEFAULT_PIXELS_PER_METRE) / units_per_metre)
            .given(self.layers.as_ref(), LevelOptions::layers)
            .given(self.without.as_ref(), LevelOptions::without)
            .given(self.objects.as_ref(), LevelOptions::objects)
            .given(self.levels.as_ref(), LevelOptions::levels)
            .given(self.tolerance, LevelOptions::tolerance);
        let key = if self.file.is_some() { "file" } else { "path" };
        let place = |error: &LevelError| {
            // A level's layers that have tables are named in its `without`, to leave them out of the rest.
            let mut tables = node.list("layer").iter().map(|table| table.at("name"));
            tables.find(|name| name.text() == error.missing.as_deref()).unwrap_or(node.at(error.field().unwrap_or(key)))
        };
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
        let level =
            Level::from_bytes_with(&bytes, &options, |other| files.read_indirect(&path.with_file_name("").join(other)));
        let prefix = if files.is_bare_level() { String::new() } else { format!("{name}: ") };
        level.map_err(|error| place(&error).mistake(format!("{prefix}{error}")))
    }
}
