//! Objects and tiles, with their templates and tilesets looked up.

use std::rc::Rc;

use kurbo::{Affine, Point, Rect, Size};

use super::grid::{Grid, Kind};
use super::library::Library;
use super::model::{Object, Template, Tileset};
use super::stamp::{Stamp, placement};
use super::tile::{Chosen, ID};
use crate::level;
use crate::level::error::{LevelError, Result};
use crate::level::file::beside;
use crate::level::object::narrowed;
use crate::level::options::Role;
use crate::level::sketch::Sketch;

pub(super) struct Objects<'a> {
    pub library: Library<'a>,
    /// The map's tilesets, in the order of their first ids.
    pub tilesets: Vec<Rc<Tileset>>,
    pub grid: Grid,
    pub tolerance: Option<f32>,
}

/// A tileset as a map or a template refers to it.
struct Source {
    tileset: Rc<Tileset>,
    first: u32,
    /// Its file, which is empty for the map.
    path: String,
}

/// An object with what its template adds.
struct Completed {
    /// Its form and place, without names or properties.
    shape: Object,
    template: Option<Rc<Template>>,
    /// The template's tileset, if the tile is from there.
    source: Option<Source>,
}

impl Objects<'_> {
    /// Lists an object of the layer with this name and offset, and draws it if the layer is solid.
    pub fn add(&mut self, object: &Object, layer: (&str, Affine), role: Role, sketch: &mut Sketch) -> Result<()> {
        let Completed { shape, template, source } = self.completed(object, "")?;
        let (name, offset) = layer;
        let (frame, upright) = placement(&shape, self.grid.projection());
        let (frame, template) = (offset * frame, template.as_ref().map(|template| &template.object));
        let Some(gid) = shape.gid.filter(|gid| gid & ID != 0) else {
            sketch.list(|| labelled(outlined(&shape, frame, upright), name, [Some(object), template], None));
            return match role {
                Role::Solid => Stamp::of_shape(&shape, self.tolerance)?.put(frame * upright, sketch),
                _ => Ok(()),
            };
        };
        let source = source.map_or_else(|| self.source(gid), Ok)?;
        let tile = Chosen::new(&source.tileset, source.first, gid, self.grid);
        let bounds = tile.bounds_in_object(&shape);
        sketch.list(|| labelled(level::Object::framed(bounds, frame), name, [Some(object), template], Some(&tile)));
        if role != Role::Solid {
            return Ok(());
        }
        let transform = frame * tile.in_bounds(bounds);
        tile.doubt_size(sketch);
        if !self.draw_shapes(&tile, &source.path, transform, sketch)? {
            Stamp::rectangle(tile.size)?.put(transform, sketch)?;
        }
        Ok(())
    }

    /// The shapes of a tile in a cell at the origin, unless it just fills the cell. They are charged to `sketch`.
    pub fn in_cell(&mut self, gid: u32, sketch: &mut Sketch) -> Result<Option<Stamp>> {
        let source = self.source(gid)?;
        let tile = Chosen::new(&source.tileset, source.first, gid, self.grid);
        let (rings, walls) = (sketch.rings.len(), sketch.walls.len());
        let is_orthogonal = self.grid.kind == Kind::Orthogonal;
        if !self.draw_shapes(&tile, &source.path, tile.in_cell(), sketch)? {
            if !is_orthogonal {
                return Ok(None);
            }
            Stamp::rectangle(tile.size)?.put(tile.in_cell(), sketch)?;
        }
        tile.doubt_size(sketch);
        let stamp = Stamp { rings: sketch.rings.split_off(rings), walls: sketch.walls.split_off(walls) };
        Ok(Some(stamp).filter(|stamp| !(is_orthogonal && stamp.is_rectangle(self.grid.cell))))
    }

    /// Draws a tile's collision shapes, and tells whether it has any.
    fn draw_shapes(&mut self, tile: &Chosen, path: &str, transform: Affine, sketch: &mut Sketch) -> Result<bool> {
        let mut has_shapes = false;
        for object in tile.objects() {
            let shape = self.completed(object, path)?.shape;
            let stamp = Stamp::of_shape(&shape, self.tolerance)?;
            // A point marks a place on a tile, such as a muzzle, and is no collision shape.
            has_shapes |= !(stamp.rings.is_empty() && stamp.walls.is_empty());
            sketch.spend(1)?;
            let (frame, upright) = placement(&shape, tile.projection());
            stamp.put(transform * frame * upright, sketch)?;
        }
        Ok(has_shapes)
    }

    /// `owner` is the file that the object is in.
    fn completed(&mut self, object: &Object, owner: &str) -> Result<Completed> {
        let Some(name) = &object.template else {
            return Ok(Completed { shape: object.shape(), template: None, source: None });
        };
        let path = beside(owner, name);
        let template = self.library.template(&path)?;
        let has_form = object.polygon.is_some() || object.polyline.is_some() || object.ellipse || object.capsule;
        let base = &template.object;
        // Tiled takes a size without an area for one that is not given.
        let has_size = object.size().width > 0.0 && object.size().height > 0.0;
        let Object { width, height, .. } = *if has_size { object } else { base };
        let shape = Object {
            x: object.x,
            y: object.y,
            width,
            height,
            rotation: object.rotation.or(base.rotation),
            gid: object.gid.or(base.gid),
            ..if has_form || object.point { object.shape() } else { base.shape() }
        };
        let source = match &template.tileset {
            Some(Tileset { source: Some(name), firstgid, .. }) if object.gid.is_none() => {
                Some(self.external(beside(&path, name), *firstgid)?)
            }
            _ => None,
        };
        Ok(Completed { shape, template: Some(template), source })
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

/// The box and the points of an object that is not a tile. `frame` and `upright` are its [`placement`].
fn outlined(shape: &Object, frame: Affine, upright: Affine) -> level::Object {
    let points = shape.polygon.iter().chain(&shape.polyline).flatten().map(|at| upright * Point::new(at.x, at.y));
    let bounds = points.clone().map(|at| Rect::from_points(at, at)).reduce(|a, b| a.union(b));
    let size = if shape.point { Size::ZERO } else { shape.size() };
    let bounds = bounds.unwrap_or(upright.transform_rect_bbox(size.to_rect()));
    level::Object { points: points.map(|at| narrowed(frame * at)).collect(), ..level::Object::framed(bounds, frame) }
}

/// Adds names and properties: those of the object, else of its template, else of its tile.
fn labelled(placed: level::Object, layer: &str, objects: [Option<&Object>; 2], tile: Option<&Chosen>) -> level::Object {
    let (objects, tile) = (objects.into_iter().flatten(), tile.and_then(|chosen| chosen.tile));
    let classes = objects.clone().flat_map(|object| [&object.class.0, &object.kind.0]);
    let properties = objects.clone().map(|object| &object.properties).chain(tile.map(|tile| &tile.properties));
    level::Object {
        name: first_given(objects.clone().map(|object| &object.name.0)),
        class: first_given(classes.chain(tile.into_iter().flat_map(|tile| [&tile.class.0, &tile.kind.0]))),
        id: objects.clone().take(1).filter(|object| object.id != 0).map(|object| object.id.to_string()).collect(),
        layer: layer.into(),
        properties: properties.rev().flat_map(|properties| properties.0.clone()).collect(),
        ..placed
    }
}

fn first_given<'a>(mut texts: impl Iterator<Item = &'a String>) -> String {
    texts.find(|text| !text.is_empty()).cloned().unwrap_or_default()
}
