//! The physics clock, and gravity.

use std::time::Duration;

use bevy::prelude::*;

/// The fastest that physics may run against the fixed schedule.
const MOST_SPEED: f32 = 100.0;

/// The acceleration of free fall in units a second squared. By default it is 9.81 m/s² toward −y.
#[derive(Resource, Clone, Copy, Debug, Deref, DerefMut, PartialEq, Reflect)]
#[reflect(Resource)]
pub struct Gravity(pub Vec2);

impl Gravity {
    /// No gravity.
    pub const ZERO: Self = Self(Vec2::ZERO);
}

/// The context of `Time<Physics>`, the clock of simulated time. [`PhysicsTime`] pauses and slows it.
///
/// A step is always equally long, so slow motion takes fewer of them and changes no result.
#[derive(Clone, Copy, Debug, Reflect)]
pub struct Physics {
    paused: bool,
    relative_speed: f32,
    /// The part of a step that has passed and is not yet simulated.
    overstep: f32,
    requested_steps: u32,
}

impl Default for Physics {
    fn default() -> Self {
        Self { paused: false, relative_speed: 1.0, overstep: 0.0, requested_steps: 0 }
    }
}

impl Physics {
    /// Lets a tick pass, which is `steps_per_tick` steps long at full speed. Returns the steps that are due.
    pub(crate) fn tick(&mut self, steps_per_tick: f32) -> u32 {
        if !self.paused {
            self.overstep += self.relative_speed.clamp(0.0, MOST_SPEED) * steps_per_tick;
        }
        let steps = self.overstep as u32;
        self.overstep -= steps as f32;
        steps + std::mem::take(&mut self.requested_steps)
    }

    /// The part of a step that has passed once so many more would have at full speed. `None` while it is paused.
    pub(crate) fn fraction(&self, steps: f32) -> Option<f32> {
        (!self.paused).then(|| (self.overstep + self.relative_speed * steps).clamp(0.0, 1.0))
    }
}

/// Counts a tick's steps on the clock.
pub(crate) fn advance(time: &mut Time<Physics>, steps: u32, rate: f32) {
    time.advance_by(Duration::from_secs_f64(f64::from(steps) / f64::from(rate)));
}

/// Pause and slow motion for physics alone, on `Time<Physics>`. `Time<Virtual>` does the same for the whole game.
pub trait PhysicsTime {
    /// Stops the steps. Spawns, changes and teleports still reach the engine.
    fn pause(&mut self);
    /// Lets them go on.
    fn unpause(&mut self);
    /// Whether they are stopped.
    fn is_paused(&self) -> bool;
    /// Has the next tick take one more step, also while it is paused.
    fn step_once(&mut self);
    /// The simulated seconds for each second of the fixed schedule.
    fn relative_speed(&self) -> f32;
    /// Sets that, from 0 to 100. Any other number is logged as an error, and changes nothing.
    fn set_relative_speed(&mut self, speed: f32);
}

impl PhysicsTime for Time<Physics> {
    fn pause(&mut self) {
        self.context_mut().paused = true;
    }

    fn unpause(&mut self) {
        self.context_mut().paused = false;
    }

    fn is_paused(&self) -> bool {
        self.context().paused
    }

    fn step_once(&mut self) {
        self.context_mut().requested_steps += 1;
    }

    fn relative_speed(&self) -> f32 {
        self.context().relative_speed
    }

    fn set_relative_speed(&mut self, speed: f32) {
        if (0.0..=MOST_SPEED).contains(&speed) {
            self.context_mut().relative_speed = speed;
        } else {
            log::error!("the relative speed of physics is {speed}, but must be from 0 to {MOST_SPEED}");
        }
    }
}
