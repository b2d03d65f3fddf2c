//! From what the player wants to a speed along the ground.

use crate::dynamics::Settings;
use crate::error::{Result, check};
use crate::math::{Real, Rotation, Vec2};

/// Seconds in which it reaches a new speed, unless it has an acceleration of its own. A start within one step would
/// jerk a rope with many times the crawler's weight.
const RAMP_TIME: f32 = 0.2;
/// The least acceleration, in m/s², so that a small change of speed takes less than `RAMP_TIME`.
const LEAST_RAMP: f32 = 5.0;
/// The cosine of 30°. A stick that has turned by less is still being held.
const HELD: f32 = 0.866;
/// The sine of 15°. A stick that is this near to the ground's normal points neither way along the ground.
pub(super) const SQUARE_ON: f32 = 0.259;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Walk(f32),
    Steer {
        velocity: Vec2,
        /// The direction that the stick had when it chose which way to go. That choice stands while it is held.
        latched: Option<Vec2>,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Control {
    pub command: Command,
    pub acceleration: Option<f32>,
    /// The acceleration in use on the way to a new speed.
    pub ramp: f32,
    pub speed: f32,
    /// 1 or −1: the way that it was last told to go.
    pub facing: f32,
}

pub(super) fn checked_speed(field: &'static str, speed: f32, settings: &Settings) -> Result<f32> {
    check::within(field, speed, -settings.max_speed(), settings.max_speed())
}

impl Control {
    pub fn new(walk: f32, acceleration: Option<f32>) -> Self {
        Self {
            command: Command::Walk(walk),
            acceleration,
            ramp: 0.0,
            speed: 0.0,
            facing: if walk < 0.0 { -1.0 } else { 1.0 },
        }
    }

    pub fn steer(&mut self, velocity: Vec2) {
        let latched = match (self.command, velocity.normalized()) {
            (Command::Steer { latched: Some(latched), .. }, Some(stick)) if stick.dot(latched) > HELD => Some(latched),
            _ => None,
        };
        self.command = Command::Steer { velocity, latched };
    }

    /// Has the stick choose anew which way to go.
    pub fn unlatch(&mut self) {
        if let Command::Steer { latched, .. } = &mut self.command {
            *latched = None;
        }
    }

    /// Has the stick mean the way that it is facing, for as long as it is held.
    pub fn latch(&mut self) {
        if let Command::Steer { velocity, latched } = &mut self.command {
            *latched = velocity.normalized();
        }
    }

    /// The unit direction of the stick, unless that is let go.
    pub fn stick(&self) -> Option<Vec2> {
        let Command::Steer { velocity, .. } = self.command else { return None };
        velocity.normalized()
    }

    /// The same, if it is going the way that the stick has chosen and not merely coasting.
    pub fn leading_stick(&self) -> Option<Vec2> {
        let is_latched = matches!(self.command, Command::Steer { latched: Some(_), .. });
        self.stick().filter(|_| is_latched && self.speed * self.facing > 0.0)
    }

    /// The speed that it is asked for, given the angle that the player sees.
    pub fn target(&mut self, angle: f32) -> f32 {
        self.target_by(|stick| {
            let along = stick.dot(Rotation::new(angle) * Vec2::X);
            (along.abs() > SQUARE_ON).then(|| along.signum())
        })
    }

    /// The speed that it is asked for. `choose` gives the sign of walking that a stick means, if any.
    pub fn target_by(&mut self, choose: impl FnOnce(Vec2) -> Option<f32>) -> f32 {
        match &mut self.command {
            Command::Walk(speed) => {
                self.facing = if *speed == 0.0 { self.facing } else { speed.signum() };
                *speed
            }
            Command::Steer { velocity, latched } => {
                if let (None, Some(stick)) = (*latched, velocity.normalized())
                    && let Some(facing) = choose(stick)
                {
                    (*latched, self.facing) = (Some(stick), facing);
                }
                latched.map_or(0.0, |_| self.facing * velocity.length())
            }
        }
    }

    /// Brings the speed one step nearer to `target`.
    pub fn accelerate(&mut self, target: f32, settings: &Settings) {
        let missing = target - self.speed;
        self.ramp = self.ramp.at_least(missing.abs() / RAMP_TIME).at_least(LEAST_RAMP * settings.metre);
        let most = self.acceleration.unwrap_or(self.ramp) * settings.step();
        if missing.abs() <= most {
            (self.speed, self.ramp) = (target, 0.0);
        } else {
            self.speed += most.copysign(missing);
        }
    }
}
