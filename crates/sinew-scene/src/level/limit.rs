//! How much art is read. Each limit is far above real use, and is checked before the work that it bounds.

use super::error::{LevelError, Result};

/// The most of something that a level may have.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub most: u64,
    unit: &'static str,
}

/// The size of one file, also once it is unpacked or its entities are expanded.
pub(super) const BYTES: Limit = Limit { most: 64 << 20, unit: "bytes" };
/// The depth of XML. Parsers recurse, and a thread's stack may be as small as a megabyte.
pub(super) const NESTING: Limit = Limit { most: 100, unit: "levels of nesting" };
/// Elements and runs of text in one file. A layer of 1,000 by 1,000 tiles, saved as XML, has two million.
pub(super) const XML_NODES: Limit = Limit { most: 5_000_000, unit: "XML nodes" };
/// The elements of an SVG, where each `use` counts as all that it copies.
pub(super) const ELEMENTS: Limit = Limit { most: 250_000, unit: "elements, counting the copies made by `use`," };
/// The attributes of an SVG, counted in the same way.
pub(super) const PATH_BYTES: Limit =
    Limit { most: 32 << 20, unit: "bytes of paths, counting the copies made by `use`," };
/// Every rule of a style sheet is tried on every element.
pub(super) const STYLE_TRIALS: Limit = Limit { most: 200_000_000, unit: "pairs of a style rule and an element" };
/// The declarations that apply to the elements of an SVG, counted for each element and with their variables put in.
pub(super) const STYLE_BYTES: Limit = Limit { most: 256 << 20, unit: "bytes of styles, counted for each element," };
/// Every edge of a thin wall is tried against every edge of its mask.
pub(super) const WALL_TRIALS: Limit = Limit { most: 100_000_000, unit: "pairs of edges of a wall and its mask" };
/// The levels of an LDtk project, and the size of those that are in files of their own.
pub(super) const LEVELS: Limit = Limit { most: 10_000, unit: "levels" };
pub(super) const LEVEL_BYTES: Limit = Limit { most: 256 << 20, unit: "bytes in level files" };
/// The memory of the objects that are listed. Further ones are solid still, and left off the list with a warning.
pub(super) const OBJECT_BYTES: usize = 128 << 20;
/// More warnings would only bury the first ones.
pub(super) const WARNINGS: usize = 20;
/// The pixels of a PNG: 8,192 by 8,192.
pub(super) const PIXELS: Limit = Limit { most: 1 << 26, unit: "pixels" };
/// The cells of all the layers that are read from a map: two of 4,096 by 4,096.
pub(super) const TILES: Limit = Limit { most: 1 << 25, unit: "tiles" };
/// The vertices of all pieces before they are merged.
pub(super) const VERTICES: Limit = Limit { most: 4_000_000, unit: "vertices" };
/// The vertices that a shape may have. A larger region is cut in two, and a longer wall refused.
pub(super) const SHAPE_VERTICES: Limit = Limit { most: 1_000_000, unit: "vertices in one wall" };
/// Pixels from the origin. Beyond this `f32` can't tell one pixel from the next.
pub(super) const REACH: f64 = 16_777_216.0;
/// The largest number in an SVG, before it is transformed.
pub(super) const SVG_NUMBER: f64 = 1e12;

impl Limit {
    pub fn check(self, count: impl TryInto<u64>) -> Result<()> {
        if count.try_into().is_ok_and(|count| count <= self.most) { Ok(()) } else { Err(self.passed()) }
    }

    pub fn passed(self) -> LevelError {
        let digits = self.most.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        LevelError::new(format_args!("it has more than the {} {} that a level may have", groups.join(","), self.unit))
    }
}
