//! A tick, from the components to the engine and back, and the interpolation between ticks.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use crate::events;
use crate::hooks::Stepper;
use crate::motion::Writer;
use crate::sync::{self, Steering};
use crate::time::{self, Gravity, Physics};
use crate::vector::ToSinew;
use crate::watch::{Pending, Watcher};
use crate::world::PhysicsWorld;

#[derive(Resource)]
pub(crate) struct Runner {
    writer: Writer,
    steering: Steering,
    stepper: Stepper,
    /// Whether a tick lasts as long as `Time<Fixed>` says. Otherwise it is one step long.
    is_fixed: bool,
    /// The part of a step at which things were last shown.
    fraction: f32,
    /// Whether the `Transform`s may hold poses from between two steps.
    is_interpolated: bool,
}

impl Runner {
    pub fn new(world: &mut World, stepper: Stepper, is_fixed: bool) -> Self {
        let (writer, steering) = (Writer::new(world), Steering::new(world));
        Self { writer, steering, stepper, is_fixed, fraction: 1.0, is_interpolated: false }
    }

    /// Exactly 1, unless the timestep has changed since the engine was made.
    fn steps_per_tick(&self, world: &World, physics: &PhysicsWorld) -> f32 {
        tick_rate(world).filter(|_| self.is_fixed).map_or(1.0, |ticks| physics.engine.rate() / ticks)
    }

    fn settle(&mut self, world: &mut World) {
        if std::mem::take(&mut self.is_interpolated) {
            self.writer.show(world, 1.0);
        }
    }

    /// Gives the engine all that has changed. Forces and impulses wait unless this `is_tick`.
    fn sync(&mut self, world: &mut World, physics: &mut PhysicsWorld, outbox: &mut CommandQueue, is_tick: bool) {
        self.settle(world);
        if let Some(&Gravity(gravity)) = world.get_resource()
            && let bits = Some(gravity.to_array().map(f32::to_bits))
            && std::mem::replace(&mut physics.ledger.gravity, bits) != bits
            && let Err(error) = physics.engine.set_gravity(gravity.to_sinew())
        {
            log::error!("Gravity: {error}");
        }

        let mut pending = std::mem::take(&mut *world.resource_mut::<Pending>());
        world.resource_scope(|world, mut watcher: Mut<Watcher>| {
            watcher.find_changes(world, &mut pending.changed);
            watcher.catch_up(world);
        });
        self.steering.scan(world, &mut pending.changed);
        if sync::run(world, physics, outbox, pending) {
            self.steering.scan(world, &mut Vec::new());
        }
        self.steering.steer(world, physics, outbox, is_tick);
    }

    /// Writes back what has changed without a step, so that a teleport is not drawn as a flight.
    fn write_edits(&mut self, world: &mut World, physics: &mut PhysicsWorld) {
        self.writer.write_back(world, &physics.engine, false, std::mem::take(&mut physics.is_edited));
    }
}

/// Ticks a second.
pub(crate) fn tick_rate(world: &World) -> Option<f32> {
    world.get_resource::<Time<Fixed>>().map(|time| time.timestep().as_secs_f64().recip() as f32)
}

/// Lends out the plugin's resources. Events are sent once those are back, so that observers can use them.
fn scope(world: &mut World, work: impl FnOnce(&mut World, &mut Runner, &mut PhysicsWorld, &mut CommandQueue)) {
    let mut outbox = CommandQueue::default();
    world.flush();
    world.resource_scope(|world, mut runner: Mut<Runner>| {
        world.resource_scope(|world, mut physics: Mut<PhysicsWorld>| {
            work(world, &mut runner, &mut physics, &mut outbox)
        });
    });
    outbox.apply(world);
}

pub(crate) fn tick(world: &mut World) {
    scope(world, |world, runner, physics, outbox| {
        runner.sync(world, physics, outbox, true);
        let steps_per_tick = runner.steps_per_tick(world, physics);
        let mut clock = world.resource_mut::<Time<Physics>>();
        let steps = clock.context_mut().tick(steps_per_tick);
        time::advance(&mut clock, steps, physics.engine.rate());

        if physics.is_edited || steps == 0 {
            runner.write_edits(world, physics);
        }
        for _ in 0..steps {
            runner.steering.push(physics, outbox);
            runner.steering.walk(world, physics, outbox);
            (runner.stepper)(world, physics);
            runner.writer.write_back(world, &physics.engine, true, false);
            events::collect(world, physics, outbox);
        }
    });
}

/// Keeps the engine up to date in frames in which no time passes, and so no tick comes: the first, and a pause.
pub(crate) fn sync_while_stopped(world: &mut World) {
    if world.get_resource::<Time<Virtual>>().is_some_and(|time| time.delta().is_zero()) {
        scope(world, |world, runner, physics, outbox| {
            runner.sync(world, physics, outbox, false);
            runner.write_edits(world, physics);
        });
    }
}

/// Gives the `Transform`s their true poses, for a tick's systems to see.
pub(crate) fn settle(world: &mut World) {
    world.resource_scope(|world, mut runner: Mut<Runner>| runner.settle(world));
}

pub(crate) fn interpolate(world: &mut World) {
    scope(world, |world, runner, physics, _| {
        let ticks = world.get_resource::<Time<Fixed>>().map_or(1.0, Time::overstep_fraction);
        let steps = ticks * runner.steps_per_tick(world, physics);
        runner.fraction = world.resource::<Time<Physics>>().context().fraction(steps).unwrap_or(runner.fraction);
        runner.writer.show(world, runner.fraction);
        runner.is_interpolated = true;
        physics.interpolate(runner.fraction);
    });
}

pub(crate) fn mark_interpolated(world: &mut World) {
    world.resource_mut::<Runner>().is_interpolated = true;
}
