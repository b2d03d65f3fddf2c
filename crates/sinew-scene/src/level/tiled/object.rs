//! Objects and tiles, with their templates and tilesets looked up.

use std::rc::Rc;

use kurbo::{Affine, Size};

use super::library::{Library, beside};
use super::model::{Object, Tileset};
use super::stamp::{Stamp, placement};
use super::tile::{Chosen, ID};
use crate::level::error::{LevelError, Result};
use crate::level::sketch::Sketch;

pub(super) struct Objects<'a> {
    pub library: Library<'a>,
    /// The map's tilesets, in the order of their first ids.
    pub tilesets: Vec<Rc<Tileset>>,
    pub cell: Size,
    pub tolerance: Option<f32>,
}

/// A tileset as a map or a template refers to it.
struct Source {
    tileset: Rc<Tileset>,
    first: u32,
    /// Its file, which is empty for the map.
    path: String,
}

impl Objects<'_> {
    /// Draws an object of a layer.
    pub fn draw(&mut self, object: &Object, layer: Affine, sketch: &mut Sketch) -> Result<()> {
        let (whole, inherited) = self.completed(object, "")?;
        let transform = layer * placement(&whole);
        let Some(gid) = whole.gid.filter(|gid| gid & ID != 0) else {
            return Stamp::of_shape(&whole, self.tolerance)?.put(transform, sketch);
        };
        let source = match inherited {
            Some(source) => source,
            None => self.source(gid)?,
        };
        let tile = Chosen::new(&source.tileset, source.first, gid, self.cell);
        self.draw_tile(&tile, &source.path, transform * tile.in_object(&whole), sketch)
    }

    /// The shapes of a tile in a cell at the origin, unless it just fills the cell. They are charged to `sketch`.
    pub fn in_cell(&mut self, gid: u32, sketch: &mut Sketch) -> Result<Option<Stamp>> {
        let source = self.source(gid)?;
        let tile = Chosen::new(&source.tileset, source.first, gid, self.cell);
        let (rings, walls) = (sketch.rings.len(), sketch.walls.len());
        self.draw_tile(&tile, &source.path, tile.in_cell(self.cell), sketch)?;
        let stamp = Stamp { rings: sketch.rings.split_off(rings), walls: sketch.walls.split_off(walls) };
        Ok(Some(stamp).filter(|stamp| !stamp.is_rectangle(self.cell)))
    }

    fn draw_tile(&mut self, tile: &Chosen, path: &str, transform: Affine, sketch: &mut Sketch) -> Result<()> {
        let mut is_bare = true;
        for object in tile.objects {
            let (object, _) = self.completed(object, path)?;
            let stamp = Stamp::of_shape(&object, self.tolerance)?;
            // A point marks a place on a tile, such as a muzzle, and is no collision shape.
            is_bare &= stamp.rings.is_empty() && stamp.walls.is_empty();
            sketch.spend(1)?;
            stamp.put(transform * placement(&object), sketch)?;
        }
        if is_bare { Stamp::rectangle(tile.size)?.put(transform, sketch) } else { Ok(()) }
    }

    /// An object of the file `owner` with what its template adds, and the template's tileset if the tile is from there.
    fn completed(&mut self, object: &Object, owner: &str) -> Result<(Object, Option<Source>)> {
        let Some(name) = &object.template else { return Ok((object.clone(), None)) };
        let path = beside(owner, name);
        let template = self.library.template(&path)?;
        let has_form = object.polygon.is_some() || object.polyline.is_some() || object.ellipse || object.capsule;
        let base = &template.object;
        let whole = Object {
            x: object.x,
            y: object.y,
            width: object.width.or(base.width),
            height: object.height.or(base.height),
            rotation: object.rotation.or(base.rotation),
            gid: object.gid.or(base.gid),
            ..if has_form || object.point { object.clone() } else { base.clone() }
        };
        let source = match &template.tileset {
            Some(Tileset { source: Some(name), firstgid, .. }) if object.gid.is_none() => {
                Some(self.external(beside(&path, name), *firstgid)?)
            }
            _ => None,
        };
        Ok((whole, source))
    }

    fn source(&mut self, gid: u32) -> Result<Source> {
        let before = self.tilesets.partition_point(|tileset| tileset.firstgid <= gid & ID);
        let Some(tileset) = self.tilesets[..before].last().cloned() else {
            return Err(LevelError::new(format_args!("tile {} is in none of the map's tilesets", gid & ID)));
        };
        match &tileset.source {
            Some(name) => self.external(beside("", name), tileset.firstgid),
            None => Ok(Source { first: tileset.firstgid, tileset, path: String::new() }),
        }
    }

    fn external(&mut self, path: String, first: u32) -> Result<Source> {
        Ok(Source { tileset: self.library.tileset(&path)?, first, path })
    }
}
