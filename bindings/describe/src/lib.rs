//! Reads the surface of the bindings, for the generator of each language.
//!
//! The surface is the source of `sinew-surface`. Where that only names a method or a field of the engine, the types and
//! the documentation come from the engine's source. Nothing is compiled, so a build script can call this cheaply.

mod convert;
mod engine;
mod expand;
mod model;
mod source;
mod syntax;

pub use engine::Engine;
pub use model::*;
