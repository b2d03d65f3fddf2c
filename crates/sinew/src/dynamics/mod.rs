//! Bodies, colliders, joints and contacts: the data of a world, and the edits that keep it consistent.
//!
//! A body is either rigid or a [`Strand`], a run of point masses. Ropes and soft bodies are made of strands, so
//! sleep, filters, joints, contacts and events are written once, for bodies.

mod arena;
mod body;
mod bounds;
mod carve;
mod collider;
mod compound;
mod contact;
mod edge;
mod event;
mod event_buffer;
mod explosion;
mod field;
mod fit;
mod fluid;
mod graph;
mod handle;
mod incidence;
mod index;
mod joint;
mod knot;
mod origin;
mod settings;
mod sleep;
mod solid;
mod store;
mod strand;
mod strands;
mod tiling;
mod union_find;

pub(crate) use arena::{Arena, Indexed, Key, is_in_use};
pub(crate) use body::{Activity, BodyData, MassOverride, Motions};
pub use body::{Body, BodyDef, BodyKind, BodyMut, Quietly};
pub use carve::{CarveDef, Carving};
use collider::checked_pieces;
pub use collider::{Collider, ColliderDef, ColliderMut, Filter};
pub(crate) use collider::{ColliderData, Material, Piece, PieceShape};
pub use compound::CompoundDef;
pub(crate) use compound::{BodyCopy, CompoundData, Frame, MAX_NESTING, Move};
pub use contact::view::{Contact, ContactPoint};
pub(crate) use contact::{
    ClosePair, CombinedMaterial, ContactData, ContactKind, Contacts, MaterialClass, NarrowPhase, PairSearch,
    ParticleContact, RigidPoint, faces_solid_side,
};
pub(crate) use edge::{EdgeKind, GraphChanges, GraphEdge};
pub use event::Event;
pub(crate) use event_buffer::{EventBuffer, Lookup, PendingHit, Seen, Touch, TouchCounter};
pub use explosion::Explosion;
pub use field::Field;
pub(crate) use field::{FieldData, FieldPass};
pub(crate) use fit::Refits;
pub(crate) use fluid::Buoyancy;
pub use fluid::Fluid;
pub(crate) use graph::Graph;
pub use handle::{BodyId, ColliderId, CompoundId, CrawlerId, JointId, RopeId, SoftId, Thing, Tie};
pub(crate) use incidence::Incidence;
pub(crate) use index::{
    BodyIndex, ColliderIndex, CompoundIndex, ContactEnd, ContactIndex, CrawlerIndex, JointEnd, JointIndex, NONE,
    PieceIndex, RopeIndex, SoftIndex,
};
pub(crate) use joint::{
    Anchor, FOLLOW, Fixing, Grip, JointData, JointKindData, JointOptions, MAX_ROWS, RowKind, slot, speed_within_limits,
};
pub use joint::{Constraint, Ends, Gradient, Joint, JointDef, JointKind, JointMut, Motor, Row, Rows, Spring};
pub use settings::WorldDef;
pub(crate) use settings::{SUBSTEPS, Settings};
pub use solid::Solid;
pub(crate) use solid::{Dent, Filling, NO_DENT};
pub(crate) use store::{GROUND, Store};
pub(crate) use strand::{Bend, Elasticity, Gas, Particle, Reel, Strand};
pub(crate) use strands::StrandProperties;
pub(crate) use tiling::{Tiling, next_side, twin_sides};
pub(crate) use union_find::UnionFind;
