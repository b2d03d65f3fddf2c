//! One tile: its shapes, and how they are flipped, scaled and aligned.

use kurbo::{Affine, Size, Vec2};

use super::model::{Object, Tile, Tileset};

const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
/// The bits of a global tile id that are not flags.
pub(super) const ID: u32 = (1 << 28) - 1;

/// A tile of a tileset, as a map's global id calls for it.
pub(super) struct Chosen<'a> {
    tileset: &'a Tileset,
    /// Its collision shapes.
    pub objects: &'a [Object],
    /// The size of its picture, in which those lie.
    pub size: Size,
    gid: u32,
}

impl<'a> Chosen<'a> {
    /// `first` is the global id of the tileset's first tile, and `cell` the size of the map's cells.
    pub fn new(tileset: &'a Tileset, first: u32, gid: u32, cell: Size) -> Self {
        let found = tileset.tiles.binary_search_by_key(&(gid & ID).wrapping_sub(first), |tile| tile.id);
        let tile: Option<&Tile> = found.ok().map(|index| &tileset.tiles[index]);
        let width = tile.and_then(|tile| tile.width.or(tile.imagewidth)).or(tileset.tilewidth);
        let height = tile.and_then(|tile| tile.height.or(tile.imageheight)).or(tileset.tileheight);
        let size = Size::new(width.unwrap_or(cell.width), height.unwrap_or(cell.height));
        Self { tileset, objects: tile.map_or(&[], |tile| &tile.objectgroup.objects), size, gid }
    }

    /// From its picture to a cell of a layer. A picture of another size stands on the cell's bottom-left corner.
    pub fn in_cell(&self, cell: Size) -> Affine {
        let size = if self.tileset.tilerendersize == "grid" { cell } else { self.size };
        let height = if self.gid & FLIPPED_DIAGONALLY == 0 { size.height } else { size.width };
        self.drawn_at(size).then_translate(Vec2::new(0.0, cell.height - height))
    }

    /// From its picture to the frame of an object.
    pub fn in_object(&self, object: &Object) -> Affine {
        let given = |length: Option<f64>, own: f64| length.filter(|&length| length != 0.0).unwrap_or(own);
        let size = Size::new(given(object.width, self.size.width), given(object.height, self.size.height));
        let (across, down) = match self.tileset.objectalignment.as_str() {
            "topleft" => (0.0, 0.0),
            "top" => (0.5, 0.0),
            "topright" => (1.0, 0.0),
            "left" => (0.0, 0.5),
            "center" => (0.5, 0.5),
            "right" => (1.0, 0.5),
            "bottom" => (0.5, 1.0),
            "bottomright" => (1.0, 1.0),
            _ => (0.0, 1.0),
        };
        self.drawn_at(size).then_translate(Vec2::new(-across * size.width, -down * size.height))
    }

    /// From its picture to a box of this size at the origin, which a diagonal flip turns on its side.
    fn drawn_at(&self, mut size: Size) -> Affine {
        let mut scale = Vec2::new(size.width / self.size.width, size.height / self.size.height);
        if self.tileset.fillmode == "preserve-aspect-fit" {
            scale = Vec2::new(scale.x.min(scale.y), scale.x.min(scale.y));
        }
        let mut transform = Affine::translate(-0.5 * self.size.to_vec2()).then_scale_non_uniform(scale.x, scale.y);
        if self.gid & FLIPPED_DIAGONALLY != 0 {
            transform = Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]) * transform;
            size = Size::new(size.height, size.width);
        }
        let sign = |flag: u32| if self.gid & flag == 0 { 1.0 } else { -1.0 };
        let offset = Vec2::new(self.tileset.tileoffset.x * scale.x, self.tileset.tileoffset.y * scale.y);
        let flipped = transform.then_scale_non_uniform(sign(FLIPPED_ACROSS), sign(FLIPPED_DOWN));
        flipped.then_translate(0.5 * size.to_vec2() + offset)
    }
}
