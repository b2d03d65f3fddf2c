//! Maps from the Tiled editor, in XML and JSON.

mod data;
mod library;
mod model;
mod object;
mod stamp;
mod tile;
mod tmx;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use kurbo::{Affine, Size};

use super::error::{LevelError, Result};
use super::mask::Mask;
use super::sketch::{Sketch, point};
use super::{LevelOptions, limit};
use library::{Library, ReadFile};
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
    if let Some(kind) = map.orientation.filter(|kind| kind != "orthogonal") {
        return Err(LevelError::new(format_args!("the map is {kind:.40}, but only an orthogonal one can be placed")));
    }
    let cell = Size::new(map.tilewidth, map.tileheight);
    if !(cell.width > 0.0 && cell.height > 0.0) {
        return Err(LevelError::new(format_args!("its tiles are {cell} pixels, but must have a size")));
    }
    let mut layers = Vec::new();
    gather(&map.layers, Affine::IDENTITY, options.layers.is_empty(), options, &mut layers);
    options.check_layers(&layers.iter().map(|placed| placed.layer.name.as_str()).collect::<Vec<_>>())?;
    layers.retain(|placed| placed.wanted);
    let cells = layers.iter().flat_map(|placed| blocks(placed.layer)).map(|block| block.width * block.height);
    limit::TILES.check(cells.fold(0, u64::saturating_add))?;

    let mut tilesets: Vec<Rc<Tileset>> = map.tilesets.into_iter().map(library::sorted).collect();
    tilesets.sort_by_key(|tileset| tileset.firstgid);
    let objects = Objects { library: Library::new(read), tilesets, cell, tolerance: options.tolerance };
    let mut painter = Painter { objects, stamps: HashMap::new(), sketch: Sketch::default() };
    for Placed { layer, offset, .. } in layers {
        painter.layer(layer, offset).map_err(|error| error.within(format_args!("layer {:?}", layer.name)))?;
    }
    Ok(painter.sketch)
}

/// A layer, with what it inherits from its groups.
struct Placed<'a> {
    layer: &'a Layer,
    offset: Affine,
    wanted: bool,
}

fn gather<'a>(layers: &'a [Layer], offset: Affine, wanted: bool, options: &LevelOptions, all: &mut Vec<Placed<'a>>) {
    for layer in layers {
        let offset = offset * Affine::translate((layer.offsetx, layer.offsety));
        let wanted = wanted || options.names_layer(&layer.name);
        all.push(Placed { layer, offset, wanted });
        gather(&layer.layers, offset, wanted, options, all);
    }
}

/// A rectangle of tiles: a whole layer, or a chunk of an infinite one.
struct Block<'a> {
    corner: (f64, f64),
    width: u64,
    height: u64,
    data: &'a Data,
}

fn blocks(layer: &Layer) -> impl Iterator<Item = Block<'_>> {
    let block =
        |corner, width: u32, height: u32, data| Block { corner, width: width.into(), height: height.into(), data };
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
    fn layer(&mut self, layer: &Layer, offset: Affine) -> Result<()> {
        for block in blocks(layer) {
            let ids = data::tile_ids(block.data, layer, (block.width * block.height) as usize)?;
            if !ids.is_empty() {
                self.block(&block, &ids, offset)?;
            }
        }
        layer.objects.iter().try_for_each(|object| {
            let drawn = self.objects.draw(object, offset, &mut self.sketch);
            drawn.map_err(|error| error.within(format_args!("object {}", object.id)))
        })
    }

    /// Whole tiles are traced together, so that the edges between them cost nothing.
    fn block(&mut self, block: &Block, ids: &[u32], offset: Affine) -> Result<()> {
        let (cell, width) = (self.objects.cell, block.width as usize);
        let grid = offset * Affine::scale_non_uniform(cell.width, cell.height) * Affine::translate(block.corner);
        let mut whole = Mask::new(width, block.height as usize);
        for (index, &gid) in ids.iter().enumerate().filter(|&(_, gid)| gid & tile::ID != 0) {
            let (x, y) = (index % width, index / width);
            let stamp = match self.stamps.entry(gid) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => slot.insert(self.objects.in_cell(gid, &mut self.sketch)?),
            };
            let corner = grid * kurbo::Point::new(x as f64, y as f64);
            match stamp {
                Some(stamp) => stamp.put(Affine::translate(corner.to_vec2()), &mut self.sketch)?,
                None => whole.set(x, y, true),
            }
        }
        whole.rings()?.into_iter().try_for_each(|ring| {
            let ring = ring.into_iter().map(|[x, y]| point(grid * kurbo::Point::new(x.into(), y.into())));
            self.sketch.add_ring(ring.collect::<Result<_>>()?)
        })
    }
}
