//! Tools for polygons.
//!
//! A *ring* is a slice of points whose last joins its first. A [`Region`] is a ring with holes in it. Either may wind
//! both ways, but a region's rings must not cross: [`fill`] makes regions of rings that do.
//!
//! | To | Use |
//! | --- | --- |
//! | measure | [`area`], [`centroid`], [`winding`] |
//! | test | [`is_simple`], [`is_convex`], [`contains`] |
//! | make | [`hull()`], [`fill`], [`marching_squares`] |
//! | alter | [`inflate()`], [`inflate_ring`], [`simplify()`], [`simplify_line`] |
//! | combine | [`union`], [`intersection`], [`difference`], [`symmetric_difference`] |
//! | split | [`cut()`], [`triangulate`], [`decompose()`] |
//!
//! The tests are exact. A tool that returns regions rounds every point to the precision that `f32` has at the largest
//! coordinate, and in return each ring is simple and no two regions overlap. Tools that return a `Result` refuse
//! numbers that are not finite, edges that cross each other more than about a million times, and edges so long and
//! crowded that the boxes of 100 million pairs overlap.
//!
//! ```
//! use sinew::Shape;
//! use sinew::polygon::{self, Region};
//!
//! let ground = Region::new([[-5.0, -2.0], [5.0, -2.0], [5.0, 0.0], [-5.0, 0.0]]);
//! let crater = Region::new([[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0]]);
//! let shapes: Vec<Shape> = polygon::difference(&[ground], &[crater])?.iter().map(Shape::from).collect();
//! assert_eq!(shapes.len(), 1);
//! # Ok::<(), sinew::Error>(())
//! ```

mod boolean;
mod chunk;
mod cut;
mod decompose;
mod erase;
mod grid;
mod hull;
mod inflate;
mod lattice;
mod march;
mod measure;
mod mesh;
mod predicate;
mod region;
mod simple;
mod simplify;
mod tangle;
#[cfg(test)]
mod tests;
mod tidy;

pub use boolean::{FillRule, difference, fill, intersection, symmetric_difference, union};
pub(crate) use chunk::{CHUNK_VERTICES, chunks};
pub use cut::cut;
pub(crate) use decompose::{convex_pieces, triangulate_all_points};
pub use decompose::{decompose, triangulate};
pub(crate) use erase::erase;
pub use hull::hull;
pub(crate) use inflate::mitred;
pub use inflate::{Corners, inflate, inflate_ring};
pub(crate) use lattice::{fits_as_hole, tile};
pub use march::marching_squares;
pub use measure::{Winding, area, centroid, contains, is_convex, winding};
pub use region::Region;
pub use simple::is_simple;
pub use simplify::{simplify, simplify_line};
pub(crate) use tidy::{is_sliver, tidy};
