//! The plugin.

use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::ecs::system::{ReadOnlySystemParam, SystemParamItem};
use bevy::prelude::*;
use sinew::WorldDef;

use crate::hooks::{self, CollisionHooks, Stepper};
use crate::step::{self, Runner};
use crate::time::{Gravity, Physics};
use crate::vector::ToBevy;
use crate::watch::Watcher;
use crate::world::PhysicsWorld;

/// All of physics. By default it takes one step in each `FixedPostUpdate`, in metres, and interpolates `Transform`s.
///
/// A step is as long as the timestep that `Time<Fixed>` has when the app starts.
#[derive(Clone, Debug)]
pub struct PhysicsPlugins {
    schedule: InternedScheduleLabel,
    length_unit: f32,
    interpolation: bool,
    stepper: fn(&mut World) -> Stepper,
}

/// Where the plugin's systems run, to order yours against.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PhysicsSystems {
    /// In the plugin's schedule: gives the changes to the engine, steps, writes back, and sends the events.
    StepSimulation,
    /// In `RunFixedMainLoop`, after the frame's ticks: puts the `Transform`s between the last two steps.
    Interpolation,
}

impl Default for PhysicsPlugins {
    fn default() -> Self {
        Self::new(FixedPostUpdate)
    }
}

impl PhysicsPlugins {
    /// Ticks in this schedule. One that is not among Bevy's fixed ones, such as that of a rollback library, takes one
    /// step each time that it runs, and is not interpolated.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), length_unit: 1.0, interpolation: true, stepper: hooks::plain }
    }

    /// How many of the game's units, such as pixels, make a metre: from 0.001 to 10,000. It scales the default gravity,
    /// the tolerances and the densities. All that you give and read is in your units.
    #[must_use]
    #[doc(alias("pixels_per_meter", "pixels_per_metre"))]
    pub fn with_length_unit(self, length_unit: f32) -> Self {
        Self { length_unit, ..self }
    }

    /// Whether `Transform`s lie between the last two steps outside the fixed schedule. By default they do.
    #[must_use]
    pub fn with_interpolation(self, interpolation: bool) -> Self {
        Self { interpolation, ..self }
    }

    /// Shows each contact to these [`CollisionHooks`].
    #[must_use]
    pub fn with_collision_hooks<H: ReadOnlySystemParam + 'static>(self) -> Self
    where
        for<'w, 's> SystemParamItem<'w, 's, H>: CollisionHooks,
    {
        Self { stepper: hooks::hooked::<H>, ..self }
    }

    fn is_fixed(&self) -> bool {
        [
            FixedFirst.intern(),
            FixedPreUpdate.intern(),
            FixedUpdate.intern(),
            FixedPostUpdate.intern(),
            FixedLast.intern(),
        ]
        .contains(&self.schedule)
    }
}

impl Plugin for PhysicsPlugins {
    fn build(&self, app: &mut App) {
        let engine = engine(app.world(), self.length_unit);
        app.world_mut().get_resource_or_insert_with(|| Gravity(engine.gravity().to_bevy()));
        app.insert_resource(PhysicsWorld::new(engine)).init_resource::<Time<Physics>>();
        app.register_type::<Gravity>().register_type::<Time<Physics>>();
        Watcher::install(app);
        crate::events::install(app);
        let stepper = (self.stepper)(app.world_mut());
        let runner = Runner::new(app.world_mut(), stepper, self.is_fixed());
        app.insert_resource(runner);

        app.add_systems(PreStartup, adopt_timestep);
        app.add_systems(self.schedule, step::tick.in_set(PhysicsSystems::StepSimulation));
        if self.is_fixed() {
            let before_ticks = RunFixedMainLoopSystems::BeforeFixedMainLoop;
            app.add_systems(RunFixedMainLoop, step::sync_while_stopped.in_set(before_ticks));
        }
        if self.is_fixed() && self.interpolation {
            // A schedule of its own, so that no system of a game's `FixedFirst` can come before it.
            app.add_systems(Settle, step::settle);
            app.world_mut().resource_mut::<bevy::app::FixedMainScheduleOrder>().insert_before(FixedFirst, Settle);
            let interpolate = step::interpolate.in_set(PhysicsSystems::Interpolation);
            app.add_systems(RunFixedMainLoop, interpolate.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
        }

        #[cfg(feature = "mesh")]
        crate::mesh::install(app);
        #[cfg(feature = "level")]
        crate::level::install(app);
    }

    #[cfg(feature = "level")]
    fn finish(&self, app: &mut App) {
        crate::level::install(app);
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Settle;

fn engine(world: &World, length_unit: f32) -> sinew::World {
    // Outside the engine's range, a tick is several steps or a part of one.
    let def = WorldDef::new().rate(step::tick_rate(world).unwrap_or(64.0).clamp(10.0, 10_000.0));
    let scaled = sinew::World::from_def(def.clone().units_per_metre(length_unit));
    let scaled = scaled.inspect_err(|error| log::error!("PhysicsPlugins: {error}, so the length unit is 1"));
    scaled.or_else(|_| sinew::World::from_def(def)).unwrap_or_default()
}

/// The engine's rate is set when it is made, and a game may set its timestep after adding the plugin.
fn adopt_timestep(world: &mut World) {
    let old = world.resource::<PhysicsWorld>();
    let new = engine(world, old.engine.units_per_metre());
    if new.rate() != old.engine.rate() && old.ledger.records.is_empty() {
        world.insert_resource(PhysicsWorld::new(new));
    }
}
