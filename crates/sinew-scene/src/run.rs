//! A scene under way.

use std::convert::Infallible;
use std::fmt;

use sinew::{Thing, World};

use crate::Scene;
use crate::cast::Cast;
use crate::format::first_step_from;

/// A world that was made from a [`Scene`], with the scene's names and its timeline.
///
/// A clone goes on exactly as the original does, so keeping clones is a way to rewind.
#[derive(Clone)]
pub struct Run {
    scene: Scene,
    pub(crate) world: World,
    /// What was added in the playground, which the timeline does not cut.
    pub(crate) spared: Vec<Thing>,
}

impl Run {
    pub(crate) fn new(scene: Scene) -> Self {
        Self { world: scene.0.built.world.clone(), scene, spared: Vec::new() }
    }

    /// The scene that it started from.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The world as it is now.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world, to change. Step it through the run, or the timeline's actions for those steps are missed.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Does what the timeline holds for now, then makes one step.
    pub fn step(&mut self) {
        self.scene.0.built.timeline.act(&self.spared, &mut self.world);
        self.world.step();
    }

    /// Lets real time pass, as [`World::advance`] does, and follows the timeline. Gives the steps that were made.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        let timeline = &self.scene.0.built.timeline;
        let Ok(steps) = self.world.advance_with(seconds, |world| {
            timeline.act(&self.spared, world);
            Ok::<(), Infallible>(())
        });
        steps
    }

    /// How many steps have been made.
    pub fn steps(&self) -> u64 {
        self.world.steps()
    }

    /// The simulated time in seconds.
    pub fn time(&self) -> f64 {
        self.steps() as f64 / f64::from(self.world.rate())
    }

    /// How many more steps it takes for the simulated time to reach `seconds`.
    pub fn steps_until(&self, seconds: f64) -> u64 {
        first_step_from(seconds, self.world.rate()).saturating_sub(self.steps())
    }

    /// The thing that the scene gives this name. It may have been removed since. A level is a static body.
    pub fn thing(&self, name: &str) -> Option<Thing> {
        self.cast().thing(name)
    }

    /// The name that the scene gives a thing other than a compound.
    pub fn name(&self, thing: impl Into<Thing>) -> Option<&str> {
        self.cast().member(thing.into())?.name.as_deref()
    }

    /// Every thing that the scene names, in the order of the names. Some may have been removed since.
    pub fn names(&self) -> impl Iterator<Item = (&str, Thing)> {
        self.cast().names()
    }

    pub(crate) fn cast(&self) -> &Cast {
        &self.scene.0.built.cast
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("scene", &self.scene).field("steps", &self.steps()).finish_non_exhaustive()
    }
}
