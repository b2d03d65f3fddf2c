//! The [Sinew](sinew) 2D physics engine as a Bevy plugin: rigid bodies, heavy ropes, soft bodies and crawlers.
//!
//! Add [`PhysicsPlugins`], and spawn components:
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_sinew::prelude::*;
//!
//! fn setup(mut commands: Commands) {
//!     let load = commands.spawn((RigidBody::Dynamic, Collider::circle(20.0), Transform::from_xyz(200.0, 0.0, 0.0))).id();
//!     commands.spawn(Rope::joining(Tie::World, load));
//! }
//!
//! App::new().add_plugins((MinimalPlugins, PhysicsPlugins::default().with_length_unit(100.0))).add_systems(Startup, setup);
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | make things | [`RigidBody`], [`Collider`], [`Joint`], [`Rope`], [`SoftBody`], [`Crawler`], [`CharacterController`], [`Fluid`], [`Field`] |
//! | move them | `Transform`, [`LinearVelocity`], [`Forces`] |
//! | hear of them | [`CollisionStart`], [`Impact`], [`Broken`], [`PhysicsError`] |
//! | find them | [`SpatialQuery`] |
//! | pause or slow them | [`PhysicsTime`] |
//! | roll them back | [`PhysicsSnapshot`], [`PhysicsWorld::hash`] |
//! | do anything else that the engine can | [`PhysicsWorld`] |
//!
//! # Features
//!
//! - `mesh`: `PhysicsMesh` keeps a textured mesh on a rope or a soft body.
//! - `debug-plugin`: `PhysicsDebugPlugin` draws everything with gizmos.
//! - `level`: `Level` makes a collider from an SVG, PNG, Tiled or LDtk asset, and again whenever that is reloaded.
//! - `parallel`: the engine can step on several threads, with `set_threads`.

#![allow(clippy::type_complexity, reason = "a query's type says what it reads")]

mod components;
#[cfg(feature = "debug-plugin")]
mod debug;
mod events;
mod hooks;
mod ledger;
#[cfg(feature = "level")]
mod level;
#[cfg(feature = "mesh")]
mod mesh;
mod motion;
mod placement;
mod plugin;
mod query;
mod snapshot;
mod step;
mod sync;
mod time;
mod vector;
mod watch;
mod world;

pub use components::*;
#[cfg(feature = "debug-plugin")]
pub use debug::{PhysicsDebugPlugin, PhysicsGizmos};
pub use events::{
    Broken, CollisionEnd, CollisionStart, CrawlerAttached, CrawlerDetached, Impact, PhysicsError, Severed,
};
pub use hooks::{CollisionHooks, ContactPair};
#[cfg(feature = "level")]
pub use level::{Level, LevelFile, LevelLoaded};
#[cfg(feature = "mesh")]
pub use mesh::PhysicsMesh;
pub use plugin::{PhysicsPlugins, PhysicsSystems};
pub use query::{Hit, SpatialQuery, SpatialQueryFilter};
pub use sinew;
#[cfg(feature = "level")]
pub use sinew_scene;
pub use snapshot::PhysicsSnapshot;
pub use time::{Gravity, Physics, PhysicsTime};
pub use vector::{ToBevy, ToSinew};
pub use world::PhysicsWorld;

/// All that the crate has, to import at once.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::*;
}

#[cfg(all(doctest, feature = "debug-plugin", feature = "level", feature = "mesh"))]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Manual;
