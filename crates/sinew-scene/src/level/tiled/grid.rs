//! Where a map's cells lie in the picture, for each orientation.

use kurbo::{Affine, Point, Rect, Size};

use super::model::Map;
use crate::level::error::{LevelError, Result};
use crate::level::limit;
use crate::level::mask::{Corner, Mask};
use crate::level::sketch::{Sketch, point};

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// The size of the box round a cell.
    pub cell: Size,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Orthogonal,
    /// Rows and columns run diagonally down from a top corner, which lies at this x.
    Isometric(f64),
    Staggered(Stagger),
    Hexagonal(Stagger),
}

/// Rows of hexagons with a corner at the top, of which every other one is shifted by half a cell. The diamonds of a
/// staggered map are such hexagons with upright sides of no length.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stagger {
    /// Whether x and y change places, so that it is columns that are shifted.
    transposed: bool,
    shifts_even: bool,
    half_width: f64,
    /// The height of a cell's top corner above its upright sides.
    tip: f64,
    /// From one row to the next.
    pitch: f64,
}

impl Grid {
    pub fn new(map: &Map) -> Result<Self> {
        let cell = Size::new(map.tilewidth, map.tileheight);
        if !(cell.width > 0.0 && cell.height > 0.0) {
            return Err(LevelError::new(format_args!("its tiles are {cell} pixels, but must have a size")));
        }
        let staggered = |side, kind: fn(Stagger) -> Kind| {
            Stagger::new(map, side).map(|stagger| Self { cell: stagger.cell(), kind: kind(stagger) })
        };
        match map.orientation.as_deref().unwrap_or("orthogonal") {
            "orthogonal" => Ok(Self { cell, kind: Kind::Orthogonal }),
            "isometric" => Ok(Self::isometric(cell, map.height.0)),
            "staggered" => staggered(0.0, Kind::Staggered),
            "hexagonal" => staggered(map.hexsidelength.0, Kind::Hexagonal),
            other => Err(LevelError::new(format_args!(
                "the map is {other:.40}, but must be orthogonal, isometric, staggered or hexagonal"
            ))),
        }
    }

    pub fn isometric(cell: Size, rows: f64) -> Self {
        Self { cell, kind: Kind::Isometric(0.5 * rows * cell.width) }
    }

    /// From the coordinates of objects to the picture. In an isometric map they run along the cells' sides, each of
    /// which counts as a cell's height.
    pub fn projection(&self) -> Affine {
        match self.kind {
            Kind::Isometric(_) => self.lattice() * Affine::scale(self.cell.height.recip()),
            _ => Affine::IDENTITY,
        }
    }

    /// From columns and rows to the picture, but for the shift of staggered ones.
    fn lattice(&self) -> Affine {
        let Size { width, height } = self.cell;
        match self.kind {
            Kind::Orthogonal => Affine::scale_non_uniform(width, height),
            Kind::Isometric(top) => Affine::new([0.5 * width, 0.5 * height, -0.5 * width, 0.5 * height, top, 0.0]),
            Kind::Staggered(stagger) | Kind::Hexagonal(stagger) => {
                let (across, down) = stagger.ordered(2.0 * stagger.half_width, stagger.pitch);
                Affine::scale_non_uniform(across, down)
            }
        }
    }

    /// The top-left corner of the box round the cell in this column and row.
    pub fn corner(&self, at: Point) -> Point {
        let shift = match self.kind {
            Kind::Orthogonal => (0.0, 0.0),
            Kind::Isometric(_) => (-0.5 * self.cell.width, 0.0),
            Kind::Staggered(stagger) | Kind::Hexagonal(stagger) => {
                let row = stagger.ordered(at.x, at.y).1 as i64;
                stagger.ordered(stagger.shift(row) as f64 * stagger.half_width, 0.0)
            }
        };
        self.lattice() * at + shift
    }

    /// Gives the sketch what a map of so many columns and rows covers, without the jagged rim of a staggered one.
    pub fn add_page(&self, columns: f64, rows: f64, sketch: &mut Sketch) {
        let page = match self.kind {
            Kind::Orthogonal | Kind::Isometric(_) => Rect::new(0.0, 0.0, columns, rows),
            Kind::Staggered(stagger) | Kind::Hexagonal(stagger) => {
                Rect::from_points(stagger.ordered(0.5, stagger.tip / stagger.pitch), (columns, rows))
            }
        };
        sketch.add_page(page, self.lattice());
    }

    /// Draws the cells that `filled` marks, in rows of `width` from the column and row `first`. They are traced
    /// together, so that the edges between them cost nothing.
    pub fn fill(&self, filled: &[bool], width: usize, first: Point, offset: Affine, sketch: &mut Sketch) -> Result<()> {
        let rows = filled.chunks(width).enumerate();
        let cells = rows.flat_map(|(y, row)| (0..width).filter(|&x| row[x]).map(move |x| (x, y)));
        let (size, offset) =
            ((width, filled.len() / width), offset * self.lattice() * Affine::translate(first.to_vec2()));
        if let Kind::Staggered(stagger) | Kind::Hexagonal(stagger) = self.kind {
            let first_row = stagger.ordered(first.x, first.y).1 as i64;
            return stagger.fill(cells, size, first_row, offset * Point::ZERO, sketch);
        }
        let mut mask = Mask::new(size.0, size.1);
        cells.for_each(|(x, y)| mask.set(x, y, true));
        sketch.add_mask(mask, offset)
    }
}

impl Stagger {
    fn new(map: &Map, side: f64) -> Result<Self> {
        let transposed = map.staggeraxis.0 == "x";
        let (width, height) =
            if transposed { (map.tileheight, map.tilewidth) } else { (map.tilewidth, map.tileheight) };
        if !(0.0..=height).contains(&side) {
            return Err(LevelError::new(format_args!("`hexsidelength` is {side}, but must be from 0 to {height}")));
        }
        // Tiled keeps every corner on a whole pixel.
        let (half_width, tip) = ((0.5 * width).floor(), (0.5 * (height - side)).floor());
        Ok(Self { transposed, shifts_even: map.staggerindex.0 == "even", half_width, tip, pitch: tip + side })
    }

    /// Turns x and y into what lies along a row and across the rows, or back.
    fn ordered<T>(&self, a: T, b: T) -> (T, T) {
        if self.transposed { (b, a) } else { (a, b) }
    }

    fn cell(&self) -> Size {
        self.ordered(2.0 * self.half_width, self.pitch + self.tip).into()
    }

    /// By how many half cells a row is shifted: 0 or 1.
    fn shift(&self, row: i64) -> usize {
        usize::from((row % 2 == 0) == self.shifts_even)
    }

    /// Hexagons touch as the bricks of a wall do. So they are traced as bricks of two squares, and then the level
    /// joints are bent into zigzags.
    fn fill(
        &self,
        cells: impl Iterator<Item = (usize, usize)>,
        size: (usize, usize),
        first_row: i64,
        origin: Point,
        sketch: &mut Sketch,
    ) -> Result<()> {
        let shift = |row: usize| self.shift(first_row.wrapping_add(row as i64));
        let (columns, rows) = self.ordered(size.0, size.1);
        let mut bricks = Mask::new(2 * columns + 1, rows);
        for (column, row) in cells.map(|(x, y)| self.ordered(x, y)) {
            (0..2).for_each(|half| bricks.set(2 * column + shift(row) + half, row, true));
        }
        let bent = |[x, y]: Corner| {
            let drop = if x as usize % 2 == shift(y as usize) { self.tip } else { 0.0 };
            point(origin + self.ordered(f64::from(x) * self.half_width, f64::from(y) * self.pitch + drop))
        };
        for corners in bricks.rings()? {
            let mut ring = Vec::new();
            for (&[x, y], &[next_x, next_y]) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (across, down) = (next_x - x, next_y - y);
                limit::VERTICES.check(ring.len() + (across + down).unsigned_abs() as usize)?;
                for step in 0..(across + down).abs() {
                    ring.push(bent([x + step * across.signum(), y + step * down.signum()])?);
                }
            }
            if self.transposed {
                ring.reverse();
            }
            sketch.add_ring(ring)?;
        }
        Ok(())
    }
}
