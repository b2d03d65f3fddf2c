//! A 2D physics engine for games.

mod buffer;
mod collision;
mod crawler;
mod dynamics;
mod error;
mod geometry;
mod math;
mod query;
mod reuse;
mod rope;
mod saved;
mod soft;
mod solver;
mod validate;
mod workers;
mod world;

pub use crawler::{Crawler, CrawlerDef, CrawlerMut, Foothold};
pub use dynamics::{Body, BodyDef, BodyId, BodyKind, BodyMut};
pub use dynamics::{Collider, ColliderDef, ColliderId, ColliderMut, Filter};
pub use dynamics::{Compound, CompoundDef, CompoundId, CompoundMut, Prefab};
pub use dynamics::{
    Constraint, Ends, Gradient, Joint, JointDef, JointId, JointKind, JointMut, Motor, Row, Rows, Spring,
};
pub use dynamics::{Contact, ContactPoint, Explosion, Fluid};
pub use dynamics::{CrawlerId, Event, RopeId, SoftId, Thing, Tie, WorldDef};
pub use error::{Error, Result};
pub use geometry::{Curve, Mesh, Shape, Vertex, polygon};
pub use math::{Aabb, Pose, Rotation, Vec2};
pub use query::{CharacterDef, Hit, Movement, Part, Query, Separation};
pub use rope::{Rope, RopeDef, RopeMut, RopePiece};
pub use soft::{Outline, Soft, SoftDef, SoftMut, SoftPiece};
pub use solver::Simd;
pub use world::{ContactMut, Hooked, Profile, Snapshot, World};
