//! Forces and impulses that wait for the next tick.

use bevy::prelude::*;

/// Pushes a body, a rope, a soft body or a crawler. Each of those has one: query it as `&mut Forces`.
///
/// A force lasts for one tick of the fixed schedule, so apply it in `FixedUpdate`. An impulse may be applied anywhere.
/// Directions and points are in the world. A rope and a crawler take no torque, and a crawler is pushed at its centre.
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
pub struct Forces {
    #[reflect(ignore)]
    pub(crate) pushes: Vec<Push>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Push {
    Force(Vec2, Option<Vec2>),
    Torque(f32),
    Impulse(Vec2, Option<Vec2>),
    AngularImpulse(f32),
}

impl Forces {
    /// Pushes its centre of mass throughout the next tick.
    pub fn apply_force(&mut self, force: Vec2) {
        self.pushes.push(Push::Force(force, None));
    }

    /// Pushes it at a point throughout the next tick.
    pub fn apply_force_at_point(&mut self, force: Vec2, point: Vec2) {
        self.pushes.push(Push::Force(force, Some(point)));
    }

    /// Twists it throughout the next tick.
    pub fn apply_torque(&mut self, torque: f32) {
        self.pushes.push(Push::Torque(torque));
    }

    /// Changes its momentum, once.
    pub fn apply_linear_impulse(&mut self, impulse: Vec2) {
        self.pushes.push(Push::Impulse(impulse, None));
    }

    /// Strikes it at a point, once.
    pub fn apply_linear_impulse_at_point(&mut self, impulse: Vec2, point: Vec2) {
        self.pushes.push(Push::Impulse(impulse, Some(point)));
    }

    /// Changes its angular momentum, once.
    pub fn apply_angular_impulse(&mut self, impulse: f32) {
        self.pushes.push(Push::AngularImpulse(impulse));
    }
}
