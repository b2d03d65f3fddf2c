//! Maps from the Tiled editor, in XML and JSON.

mod data;
mod grid;
mod library;
mod model;
mod object;
mod property;
mod stamp;
mod tile;
mod tmx;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use kurbo::{Affine, Point};

use super::error::{LevelError, Result};
use super::file::ReadFile;
use super::options::Role;
use super::sketch::Sketch;
use super::{LevelOptions, limit};
use grid::Grid;
use library::Library;
use model::{Data, Layer, Map, Tileset};
use object::Objects;
use stamp::Stamp;

pub(super) fn read_xml(root: roxmltree::Node, options: &LevelOptions, read: ReadFile) -> Result<Sketch> {
    draw(tmx::map(root)?, options, read)
}

pub(super) fn read_json(text: &str, options: &LevelOptions, read: ReadFile) -> Result<Sketch> {
    let faulty = |error| LevelError::new(format_args!("it is not a Tiled map: {error}"));
    draw(serde_json::from_str(text).map_err(faulty)?, options, read)
}

fn draw(map: Map, options: &LevelOptions, read: ReadFile) -> Result<Sketch> {
    options.check_no_levels()?;
    let grid = Grid::new(&map)?;
    let mut layers = Vec::new();
    gather(&map.layers, Affine::IDENTITY, options.default_role(), options, &mut layers);
    options.check_layers(&layers.iter().map(|placed| placed.layer.name.as_str()).collect::<Vec<_>>())?;
    layers.retain(|placed| placed.role != Role::Skipped);
    let solid = layers.iter().filter(|placed| placed.role == Role::Solid);
    let cells = solid.flat_map(|placed| blocks(placed.layer)).map(|block| block.width * block.height);
    limit::TILES.check(cells.fold(0, u64::saturating_add))?;

    let mut tilesets: Vec<Rc<Tileset>> = map.tilesets.into_iter().map(library::sorted).collect();
    tilesets.sort_by_key(|tileset| tileset.firstgid);
    let objects = Objects { library: Library::new(read), tilesets, grid, tolerance: options.tolerance };
    let mut painter = Painter { objects, stamps: HashMap::new(), sketch: Sketch::default() };
    grid.add_page(map.width.0, map.height.0, &mut painter.sketch);
    for placed in layers {
        painter.layer(&placed).map_err(|error| error.within(format_args!("layer {:?}", placed.layer.name)))?;
    }
    Ok(painter.sketch)
}

/// A layer, with what it inherits from its groups.
struct Placed<'a> {
    layer: &'a Layer,
    offset: Affine,
    role: Role,
}

fn gather<'a>(layers: &'a [Layer], offset: Affine, role: Role, options: &LevelOptions, all: &mut Vec<Placed<'a>>) {
    for layer in layers {
        let offset = offset * Affine::translate((layer.offsetx, layer.offsety));
        let role = options.role_of(&layer.name).unwrap_or(role);
        all.push(Placed { layer, offset, role });
        gather(&layer.layers, offset, role, options, all);
    }
}

/// A rectangle of tiles: a whole layer, or a chunk of an infinite one.
struct Block<'a> {
    /// The column and the row of its first tile.
    first: Point,
    width: u64,
    height: u64,
    data: &'a Data,
}

fn blocks(layer: &Layer) -> impl Iterator<Item = Block<'_>> {
    let block = |(x, y): (f64, f64), width: u32, height: u32, data| {
        let first = Point::new(layer.x.0 + x, layer.y.0 + y);
        Block { first, width: width.into(), height: height.into(), data }
    };
    let chunks =
        layer.chunks.iter().map(move |chunk| block((chunk.x, chunk.y), chunk.width, chunk.height, &chunk.data));
    layer.data.iter().map(move |data| block((0.0, 0.0), layer.width, layer.height, data)).chain(chunks)
}

struct Painter<'a> {
    objects: Objects<'a>,
    /// For each global id, the tile's shapes in its cell, or `None` if it just fills the cell.
    stamps: HashMap<u32, Option<Stamp>>,
    sketch: Sketch,
}

impl Painter<'_> {
    fn layer(&mut self, &Placed { layer, offset, role }: &Placed) -> Result<()> {
        for block in blocks(layer).filter(|_| role == Role::Solid) {
            let ids = data::tile_ids(block.data, layer, (block.width * block.height) as usize)?;
            if !ids.is_empty() {
                self.block(&block, &ids, offset)?;
            }
        }
        layer.objects.iter().try_for_each(|object| {
            let drawn = self.objects.add(object, (&layer.name, offset), role, &mut self.sketch);
            drawn.map_err(|error| error.within(format_args!("object {}", object.id)))
        })
    }

    fn block(&mut self, block: &Block, ids: &[u32], offset: Affine) -> Result<()> {
        let (grid, width) = (self.objects.grid, block.width as usize);
        let mut filled = vec![false; ids.len()];
        for (index, &gid) in ids.iter().enumerate().filter(|&(_, gid)| gid & tile::ID != 0) {
            let stamp = match self.stamps.entry(gid) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => slot.insert(self.objects.in_cell(gid, &mut self.sketch)?),
            };
            let Some(stamp) = stamp else {
                filled[index] = true;
                continue;
            };
            let corner = offset * grid.corner(block.first + ((index % width) as f64, (index / width) as f64));
            stamp.put(Affine::translate(corner.to_vec2()), &mut self.sketch)?;
        }
        grid.fill(&filled, width, block.first, offset, &mut self.sketch)
    }
}
