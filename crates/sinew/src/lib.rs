//! A 2D physics engine for games, with heavy ropes, soft bodies and wall-walking crawlers built in.
//!
//! Make a [`World`], add things to it, and call [`World::advance`] once a frame:
//!
//! ```
//! use sinew::{BodyDef, RopeDef, Shape, Tie, World};
//!
//! let mut world = World::new();
//! let load = world.add_body(BodyDef::dynamic().at([3.0, 0.0]).with(Shape::circle(0.5)).mass(1000.0))?;
//! world.add_rope(RopeDef::between([0.0, 0.0], [3.0, 0.0]).mass(1.0).start(Tie::World).end(load))?;
//! for _frame in 0..60 {
//!     world.advance(1.0 / 60.0);
//! }
//! assert!(world.body(load)?.position().length() < 3.003);
//! # Ok::<(), sinew::Error>(())
//! ```
//!
//! Every kind of thing follows one pattern. A definition goes in, a `Copy` handle comes out, and the handle gives a
//! view to read or to change:
//!
//! | Definition | Added by | Handle | Read | Change |
//! | --- | --- | --- | --- | --- |
//! | [`BodyDef`] | [`World::add_body`] | [`BodyId`] | [`Body`] | [`BodyMut`] |
//! | [`ColliderDef`] | [`BodyDef::with`] | [`ColliderId`] | [`Collider`] | [`ColliderMut`] |
//! | [`JointDef`] | [`World::add_joint`] | [`JointId`] | [`Joint`] | [`JointMut`] |
//! | [`RopeDef`] | [`World::add_rope`] | [`RopeId`] | [`Rope`] | [`RopeMut`] |
//! | [`SoftDef`] | [`World::add_soft`] | [`SoftId`] | [`Soft`] | [`SoftMut`] |
//! | [`CrawlerDef`] | [`World::add_crawler`] | [`CrawlerId`] | [`Crawler`] | [`CrawlerMut`] |
//! | [`CompoundDef`] | [`World::add_compound`] | [`CompoundId`] | [`Compound`] | [`CompoundMut`] |
//!
//! [`World::events`] tells what happened, [`World::query`] what is where, and [`World::snapshot`] keeps a moment to go
//! back to. A call with bad input or a stale handle returns an [`Error`] and changes nothing.
//!
//! Units are metres, kilograms, seconds and radians, with y up, unless a [`WorldDef`] says otherwise.
//!
//! # Features
//!
//! - `parallel`: steps on several threads, with `World::set_threads` or `World::set_pool`.
//! - `mint`: [`Vec2`] converts to and from the vectors of other crates.
//! - `serde`: handles and definitions implement `Serialize` and `Deserialize`, so a game can keep them in its own files.
//!   In a format that names its fields, what one release writes every later one reads. A definition is checked when it is added, as any other.

mod bit_set;
mod buffer;
mod collision;
mod crawler;
mod debug;
mod dynamics;
mod error;
mod geometry;
mod index;
mod math;
mod prefetch;
mod query;
mod reuse;
mod rope;
mod saved;
#[cfg(feature = "serde")]
mod serialize;
mod simd;
mod soft;
mod solver;
mod sort;
mod state;
mod validate;
mod workers;
mod world;

pub use crawler::{Crawler, CrawlerDef, CrawlerMut, Foothold};
pub use dynamics::{Body, BodyDef, BodyId, BodyKind, BodyMut, Quietly};
pub use dynamics::{CarveDef, Carving};
pub use dynamics::{Collider, ColliderDef, ColliderId, ColliderMut, Filter};
pub use dynamics::{CompoundDef, CompoundId};
pub use dynamics::{
    Constraint, Ends, Gradient, Joint, JointDef, JointId, JointKind, JointMut, Motor, Row, Rows, Spring,
};
pub use dynamics::{Contact, ContactPoint, Explosion, Field, Fluid, Solid};
pub use dynamics::{CrawlerId, Event, RopeId, SoftId, Thing, Tie, WorldDef};
pub use error::{Error, Result};
pub use geometry::{Curve, Mesh, Shape, Vertex, polygon};
pub use math::{Aabb, Pose, Rotation, Vec2};
pub use query::{CharacterDef, Hit, Movement, Part, Query, Separation};
pub use rope::{Rope, RopeDef, RopeMut, RopePiece, RopePieceMut, Winch};
pub use simd::Simd;
pub use soft::{Outline, Soft, SoftDef, SoftMut, SoftPiece, SoftPieceMut};
pub use workers::TaskSystem;
pub use world::{Compound, CompoundMut, Prefab};
pub use world::{ContactMut, Hooked, Polylines, Profile, Snapshot, World};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/recipes.md")]
struct Recipes;
