//! Tilesets and templates. Those in other files are read once, when they are first needed.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::model::{Template, Tile, Tileset};
use super::tmx;
use crate::level::error::{LevelError, Result};
use crate::level::file::{self, Content, ReadFile};
use crate::level::xml;

pub(super) struct Library<'a> {
    read: ReadFile<'a>,
    tilesets: HashMap<String, Rc<Tileset>>,
    templates: HashMap<String, Rc<Template>>,
}

impl<'a> Library<'a> {
    pub fn new(read: ReadFile<'a>) -> Self {
        Self { read, tilesets: HashMap::new(), templates: HashMap::new() }
    }

    pub fn tileset(&mut self, path: &str) -> Result<Rc<Tileset>> {
        if !self.tilesets.contains_key(path) {
            let tileset =
                self.load(path, tmx::tileset).map_err(|error| error.within(format_args!("tileset {path}")))?;
            self.tilesets.insert(path.to_owned(), sorted(tileset));
        }
        Ok(self.tilesets[path].clone())
    }

    pub fn template(&mut self, path: &str) -> Result<Rc<Template>> {
        if !self.templates.contains_key(path) {
            let template =
                self.load(path, tmx::template).map_err(|error| error.within(format_args!("template {path}")))?;
            self.templates.insert(path.to_owned(), Rc::new(template));
        }
        Ok(self.templates[path].clone())
    }

    fn load<T: DeserializeOwned>(&mut self, path: &str, from_xml: fn(roxmltree::Node) -> Result<T>) -> Result<T> {
        match file::content(&(self.read)(path).map_err(LevelError::new)?)? {
            Content::Xml(text) => from_xml(xml::parse(&text)?.root_element()),
            Content::Json(text) => serde_json::from_str(&text).map_err(LevelError::new),
            Content::Png => Err(LevelError::new("it is a picture")),
        }
    }
}

/// A tileset whose tiles can be found by halving, each with its properties.
pub(super) fn sorted(mut tileset: Tileset) -> Rc<Tileset> {
    let mut tiles: BTreeMap<u32, Tile> = tileset.tiles.into_iter().map(|tile| (tile.id, tile)).collect();
    if let Value::Object(properties) = tileset.tileproperties.take() {
        for (id, properties) in properties.into_iter().filter_map(|(id, value)| Some((id.parse().ok()?, value))) {
            tiles.entry(id).or_insert_with(|| Tile { id, ..Tile::default() }).properties = properties.into();
        }
    }
    tileset.tiles = tiles.into_values().collect();
    Rc::new(tileset)
}
