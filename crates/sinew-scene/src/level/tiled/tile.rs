//! One tile: its shapes, and how they are flipped, scaled and aligned.

use kurbo::{Affine, Rect, Size, Vec2};

use super::grid::{Grid, Kind};
use super::model::{Object, Tile, Tileset};
use super::stamp::rotation;
use crate::level::sketch::Sketch;

const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
/// In a hexagonal map the diagonal flip stands for a turn.
const TURNED_60: u32 = FLIPPED_DIAGONALLY;
const TURNED_120: u32 = 1 << 28;
/// The bits of a global tile id that are not flags.
pub(super) const ID: u32 = (1 << 28) - 1;

/// A tile of a tileset, as a map's global id calls for it.
pub(super) struct Chosen<'a> {
    tileset: &'a Tileset,
    /// What the tileset says of this tile alone.
    pub tile: Option<&'a Tile>,
    /// The size of its picture.
    pub size: Size,
    gid: u32,
    grid: Grid,
}

impl<'a> Chosen<'a> {
    /// `first` is the global id of the tileset's first tile.
    pub fn new(tileset: &'a Tileset, first: u32, gid: u32, grid: Grid) -> Self {
        let found = tileset.tiles.binary_search_by_key(&(gid & ID).wrapping_sub(first), |tile| tile.id);
        let tile: Option<&Tile> = found.ok().map(|index| &tileset.tiles[index]);
        let width = tile.and_then(|tile| tile.width.or(tile.imagewidth)).or(tileset.tilewidth);
        let height = tile.and_then(|tile| tile.height.or(tile.imageheight)).or(tileset.tileheight);
        let size = Size::new(width.unwrap_or(grid.cell.width), height.unwrap_or(grid.cell.height));
        Self { tileset, tile, size, gid, grid }
    }

    /// Its collision shapes.
    pub fn objects(&self) -> &'a [Object] {
        self.tile.map_or(&[], |tile| &tile.objectgroup.objects)
    }

    /// Warns if it has a picture of its own whose size only that picture's file could tell.
    pub fn doubt_size(&self, sketch: &mut Sketch) {
        let is_sized = |tile: &Tile| tile.width.or(tile.imagewidth).and(tile.height.or(tile.imageheight)).is_some();
        if self.tile.is_some_and(|tile| tile.image.is_some() && !is_sized(tile)) {
            sketch
                .warn("a tileset lacks the size of a tile's picture, so its largest is taken; save it again in Tiled");
        }
    }

    /// From the coordinates of its collision shapes to its picture. In an isometric tileset they are those of a map of
    /// one cell, on which the picture stands.
    pub fn projection(&self) -> Affine {
        let grid = &self.tileset.grid;
        let cell = Size::new(grid.width.0, grid.height.0);
        if grid.orientation.0 != "isometric" || cell.is_zero_area() {
            return Affine::IDENTITY;
        }
        Grid::isometric(cell, 1.0).projection().then_translate(Vec2::new(0.0, self.size.height - cell.height))
    }

    /// From its picture to the box round a cell. A picture of another size stands on the box's bottom-left corner.
    pub fn in_cell(&self) -> Affine {
        let cell = self.grid.cell;
        let size = if self.tileset.tilerendersize == "grid" { cell } else { self.size };
        let height = if self.is_on_its_side() { size.width } else { size.height };
        self.drawn_at(size).then_translate(Vec2::new(0.0, cell.height - height))
    }

    /// The box that it takes up in the frame of an object.
    pub fn bounds_in_object(&self, object: &Object) -> Rect {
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
            "bottomleft" => (0.0, 1.0),
            _ if matches!(self.grid.kind, Kind::Isometric(_)) => (0.5, 1.0),
            _ => (0.0, 1.0),
        };
        let (left, top) = (-across * size.width, -down * size.height);
        Rect::new(left, top, left + size.width, top + size.height)
    }

    /// From its picture to such a box.
    pub fn in_bounds(&self, bounds: Rect) -> Affine {
        self.drawn_at(bounds.size()).then_translate(bounds.origin().to_vec2())
    }

    fn is_hexagonal(&self) -> bool {
        matches!(self.grid.kind, Kind::Hexagonal(_))
    }

    fn is_on_its_side(&self) -> bool {
        self.gid & FLIPPED_DIAGONALLY != 0 && !self.is_hexagonal()
    }

    /// From its picture to a box of this size at the origin, which a diagonal flip turns on its side.
    fn drawn_at(&self, mut size: Size) -> Affine {
        let mut scale = Vec2::new(size.width / self.size.width, size.height / self.size.height);
        if self.tileset.fillmode == "preserve-aspect-fit" {
            scale = Vec2::new(scale.x.min(scale.y), scale.x.min(scale.y));
        }
        let mut transform = Affine::translate(-0.5 * self.size.to_vec2()).then_scale_non_uniform(scale.x, scale.y);
        if self.is_on_its_side() {
            transform = Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]) * transform;
            size = Size::new(size.height, size.width);
        }
        let sign = |flag: u32| if self.gid & flag == 0 { 1.0 } else { -1.0 };
        let offset = Vec2::new(self.tileset.tileoffset.x * scale.x, self.tileset.tileoffset.y * scale.y);
        transform = transform.then_scale_non_uniform(sign(FLIPPED_ACROSS), sign(FLIPPED_DOWN));
        if self.is_hexagonal() {
            let turn = |flag: u32, degrees: f64| if self.gid & flag == 0 { 0.0 } else { degrees };
            transform = rotation(turn(TURNED_60, 60.0) + turn(TURNED_120, 120.0)) * transform;
        }
        transform.then_translate(0.5 * size.to_vec2() + offset)
    }
}
