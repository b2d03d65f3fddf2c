//! The benchmark's scenes, and the loop that times one engine on them.
//!
//! A scene is written once, against the [`Engine`] trait. Each engine is a small program of its own that implements
//! the trait and calls [`serve`], so each is compiled with its own flags and has its heap to itself.

mod engine;
mod heap;
mod measure;
mod order;
mod outcome;
mod point;
mod run;
mod scenes;
mod settings;

pub use engine::{
    Blob, Body, Crawler, Engine, Hit, Joint, JointKind, Kind, Level, LevelFormat, Ray, Rope, Shape, Solid, Tie,
};
pub use order::Order;
pub use outcome::Outcome;
pub use point::{Point, Pose, point};
pub use run::{serve, thread_clock};
pub use scenes::{Contender, SCENES, Scene};
pub use settings::Settings;

/// The length of a step in seconds.
pub const STEP: f32 = 1.0 / 60.0;
