//! Tilesets and templates. Those in other files are read once, when they are first needed.

use std::collections::HashMap;
use std::io;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::model::{Template, Tileset};
use super::tmx;
use crate::level::error::{LevelError, Result};
use crate::level::file::{self, Content};
use crate::level::xml;

/// Gives a file's bytes for its path from the map's folder.
pub(in crate::level) type ReadFile<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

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

/// A tileset whose tiles can be found by halving.
pub(super) fn sorted(mut tileset: Tileset) -> Rc<Tileset> {
    tileset.tiles.sort_by_key(|tile| tile.id);
    Rc::new(tileset)
}

/// The path from the map's folder of a file that `owner`, itself such a path, calls `name`.
pub(super) fn beside(owner: &str, name: &str) -> String {
    let name = name.replace('\\', "/");
    if name.starts_with('/') || name.contains(':') {
        return name;
    }
    let mut parts: Vec<&str> = owner.split('/').collect();
    parts.pop();
    for part in name.split('/').filter(|&part| part != ".") {
        if part == ".." && parts.last().is_some_and(|&last| !matches!(last, ".." | "")) {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}
