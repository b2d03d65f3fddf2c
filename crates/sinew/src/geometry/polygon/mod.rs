//! Tools for polygons.

mod decompose;
mod grid;
mod inflate;
mod measure;
mod mesh;
mod predicate;
mod region;
mod simple;

pub(crate) use decompose::convex_pieces;
pub(crate) use inflate::mitred;
pub use measure::{area, contains, is_convex};
pub use region::Region;
pub use simple::is_simple;
