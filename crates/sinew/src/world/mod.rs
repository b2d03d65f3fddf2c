//! The world: the one door to the engine.

mod bodies;
mod bulk;
mod bytes;
mod carve;
mod compound;
mod crawlers;
mod cut;
mod fields;
mod grapple;
mod hook;
mod joints;
mod origin;
mod profile;
mod query;
mod ropes;
mod runtime;
mod settings;
mod silk;
mod snapshot;
mod softs;
mod step;
mod things;

use std::fmt;

pub use bulk::Polylines;
pub use compound::{Compound, CompoundMut, Prefab};
pub use hook::{ContactMut, Hooked};
pub use profile::Profile;
use runtime::Runtime;
pub use snapshot::Snapshot;

use crate::dynamics::{Event, Settings, Thing, WorldDef};
use crate::error::Result;
use crate::state::WorldState;

/// Holds bodies, joints, ropes, soft bodies and crawlers, and moves them in fixed steps.
///
/// The same calls give the same bits, on any machine and with any number of threads.
///
/// ```
/// use sinew::{BodyDef, Shape, World};
///
/// let mut world = World::new();
/// world.add_body(BodyDef::fixed().with(Shape::rectangle(20.0, 1.0)))?;
/// let ball = world.add_body(BodyDef::dynamic().at([0.0, 4.0]).with(Shape::circle(0.5)))?;
/// for _ in 0..120 {
///     world.step();
/// }
/// assert!((world.body(ball)?.position().y - 1.0).abs() < 0.01);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone)]
#[doc(alias = "Space")]
pub struct World {
    state: WorldState,
    runtime: Runtime,
}

impl Default for World {
    fn default() -> Self {
        Self::with_settings(Settings::default())
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World").field("steps", &self.state.steps).finish_non_exhaustive()
    }
}

impl World {
    /// An empty world in metres, with Earth's gravity toward −y and 60 steps a second.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty world with these settings.
    pub fn from_def(def: WorldDef) -> Result<Self> {
        def.settings().map(Self::with_settings)
    }

    fn with_settings(settings: Settings) -> Self {
        Self { state: WorldState::new(settings), runtime: Runtime::default() }
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// What happened in the last call of [`step`](Self::step) or [`advance`](Self::advance), and through your calls
    /// before that.
    pub fn events(&self) -> &[Event] {
        &self.state.store.events.published
    }

    /// Checks that its inner tables agree with each other, which takes about as long as a few steps. No call should
    /// ever make this fail; if one does, that is a fault of the engine, and the error says which rule was broken.
    pub fn validate(&self) -> Result<()> {
        self.state.validate()
    }

    /// Whether a thing is still in the world.
    pub fn contains(&self, thing: impl Into<Thing>) -> bool {
        match thing.into() {
            Thing::Body(id) => self.state.store.find_body(id).is_ok(),
            Thing::Joint(id) => self.state.store.find_joint(id).is_ok(),
            Thing::Crawler(id) => self.find_crawler(id).is_ok(),
            Thing::Rope(id) => self.state.ropes.find(id).is_ok(),
            Thing::Soft(id) => self.state.softs.find(id).is_ok(),
            Thing::Compound(id) => self.state.store.find_compound(id).is_ok(),
        }
    }

    /// Removes a thing, with the joints that hold it. What it touched is woken, and gets end events.
    #[doc(alias = "destroy")]
    pub fn remove(&mut self, thing: impl Into<Thing>) -> Result<()> {
        match thing.into() {
            Thing::Body(id) => self.state.store.remove_body(self.state.store.find_body(id)?),
            Thing::Joint(id) => self.state.store.remove_joint(self.state.store.find_joint(id)?),
            Thing::Crawler(id) => self.remove_crawler(id)?,
            Thing::Rope(id) => self.state.ropes.remove(&mut self.state.store, id)?,
            Thing::Soft(id) => self.state.softs.remove(&mut self.state.store, id)?,
            Thing::Compound(id) => self.remove_compound(id)?,
        }
        Ok(())
    }
}
