//! The Sinew physics engine as plain functions and values: the one description of what every binding offers.
//!
//! `sinew-describe` reads `classes/`, `records/` and `scenes/`, and each language's generator turns what it finds into
//! glue that calls this crate. `bindings/README.md` explains the macros.

extern crate self as surface;

/// A class, with the methods of the engine's that it forwards to. The module's public functions are its methods too.
macro_rules! class {
    ($(#[$doc:meta])* $name:ident $receiver:tt $views:tt) => {
        expansion!($name);
    };
}

/// Plain structs.
macro_rules! records {
    ($($(#[$doc:meta])* $name:ident { $($fields:tt)* })*) => {
        $(expansion!($name);)*
    };
}

/// Enums with the variants of the engine's.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident = $original:path;)*) => {
        $(expansion!($name);)*
    };
}

/// Functions that read properties.
macro_rules! getters {
    ($($function:item)*) => { $($function)* };
}

/// Makes the module's public functions methods of a class that is declared elsewhere.
macro_rules! extend {
    ($class:ident) => {};
}

/// What `build.rs` has written for an item.
macro_rules! expansion {
    ($name:ident) => {
        include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
    };
}

mod classes;
mod error;
mod objects;
mod records;
#[cfg(feature = "scenes")]
mod scenes;
mod values;
mod wireframe;

pub use classes::*;
pub use error::{Error, ErrorKind, Result, guard};
pub use objects::{Snapshot, World};
pub use records::*;
#[cfg(feature = "scenes")]
pub use scenes::*;
pub use sinew::{BodyId, ColliderId, CompoundId, CrawlerId, JointId, Prefab, RopeId, SoftId, Thing, Tie, Vec2};
pub use values::{Array, Choice, HANDLE_CLASSES, Handle, WORLD_BITS};
