//! A character controller: it leads a kinematic body over slopes, steps and moving platforms.
//!
//! The controller keeps nothing between calls. It finds its ground anew each time, so teleports, snapshots and
//! changes of shape need no care.

mod influence;
mod ropes;
mod walker;

use std::f32::consts::FRAC_PI_2;

use super::Hit;
use crate::dynamics::{BodyIndex, BodyKind, Settings, Store};
use crate::error::{Error, Result, check};
use crate::math::{Rotation, Vec2};
use walker::Walker;

/// The default for `max_slope`: a little more than 45°, so that diagonal tiles can be walked on.
const MAX_SLOPE: f32 = 50f32.to_radians();
/// The default for `step_height`, in metres: a tall stair.
const STEP_HEIGHT: f32 = 0.3;
/// The radians by which `max_slope` must fall short of a wall, up which any stride would be endless.
const LEAST_LEAN: f32 = 0.05;

/// What a character can climb and push, for [`World::move_and_slide`](crate::World::move_and_slide).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct CharacterDef {
    up: Option<Vec2>,
    max_slope: Option<f32>,
    step_height: Option<f32>,
    push_force: f32,
    mass: f32,
    drop_through: bool,
    slide_on_ceilings: bool,
    pushed_by: Option<f32>,
}

/// What came of a call of [`World::move_and_slide`](crate::World::move_and_slide).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Movement {
    /// The velocity to go on with: the one given, less what floors, walls and ceilings stopped. It is relative to the
    /// ground, and takes on the ground's velocity in the step that leaves it.
    pub velocity: Vec2,
    /// What it stands on afterwards. Here and below, `distance` is how far it moved to get there.
    pub ground: Option<Hit>,
    /// The wall, steep slope or thing that stopped it sideways.
    pub wall: Option<Hit>,
    /// What it struck on the way up.
    pub ceiling: Option<Hit>,
}

impl CharacterDef {
    /// Climbs slopes of 50° and steps of 0.3 m, weighs nothing and pushes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which way is up. By default it is against the gravity where it is, or +y if there is none.
    pub fn up(self, up: impl Into<Vec2>) -> Self {
        Self { up: Some(up.into()), ..self }
    }

    /// The steepest slope that it stands on and walks up, in radians: at most 1.52, or 87°.
    pub fn max_slope(self, max_slope: f32) -> Self {
        Self { max_slope: Some(max_slope), ..self }
    }

    /// The highest step that it walks up, and down without leaving the ground.
    pub fn step_height(self, step_height: f32) -> Self {
        Self { step_height: Some(step_height), ..self }
    }

    /// The most force with which it pushes the bodies, soft bodies and ropes that it walks into. With none, it still
    /// brushes aside a rope that hangs loose.
    pub fn push_force(self, push_force: f32) -> Self {
        Self { push_force, ..self }
    }

    /// The mass with which it weighs on what it stands on, to tip a seesaw or bend a rope bridge. An elastic rope
    /// that is tied to it pulls on this mass.
    pub fn mass(self, mass: f32) -> Self {
        Self { mass, ..self }
    }

    /// Whether it falls through one-way and one-sided colliders.
    pub fn drop_through(self, drop_through: bool) -> Self {
        Self { drop_through, ..self }
    }

    /// Whether it slides on along a sloping ceiling. By default one that is no steeper than `max_slope` ends a jump.
    pub fn slide_on_ceilings(self, slide_on_ceilings: bool) -> Self {
        Self { slide_on_ceilings, ..self }
    }

    /// Has dynamic bodies of at least this mass push it out of their way. By default it stops them all, as a wall would.
    pub fn pushed_by(self, mass: f32) -> Self {
        Self { pushed_by: Some(mass), ..self }
    }

    fn gait(&self, settings: &Settings, gravity: Vec2) -> Result<Gait> {
        let up = match self.up {
            Some(up) => {
                check::point("up", up)?.normalized().ok_or_else(|| Error::invalid("up", "zero", "a direction"))?
            }
            None => (-gravity).normalized().unwrap_or(Vec2::Y),
        };
        let max_slope = check::within("max_slope", self.max_slope.unwrap_or(MAX_SLOPE), 0.0, FRAC_PI_2 - LEAST_LEAN)?;
        let step_height = check::not_negative("step_height", self.step_height.unwrap_or(STEP_HEIGHT * settings.metre))?;
        check::not_negative("push_force", self.push_force)?;
        check::not_negative("mass", self.mass)?;
        let pushed_by = self.pushed_by.map(|mass| check::not_negative("pushed_by", mass)).transpose()?;
        let Self { push_force, drop_through, slide_on_ceilings, .. } = *self;
        Ok(Gait {
            up,
            max_slope: Rotation::new(max_slope),
            step_height,
            push_force,
            drop_through,
            slide_on_ceilings,
            pushed_by,
        })
    }
}

/// The part of a definition that shapes the path, checked and in the world's units.
#[derive(Clone, Copy)]
struct Gait {
    up: Vec2,
    max_slope: Rotation,
    step_height: f32,
    push_force: f32,
    drop_through: bool,
    slide_on_ceilings: bool,
    pushed_by: Option<f32>,
}

impl Store {
    pub(crate) fn move_and_slide(&mut self, body: BodyIndex, velocity: Vec2, def: &CharacterDef) -> Result<Movement> {
        let gravity = self.gravity_on(body);
        let (gait, kind) = (def.gait(&self.settings, gravity)?, self.bodies[body].kind);
        check::that(kind == BodyKind::Kinematic, "body", kind, "a kinematic body")?;
        let velocity = velocity.double().capped(self.settings.max_speed().into()).single();
        let (velocity, correction) = self.tethered(body, velocity, def.mass);

        let mut walker = Walker::new(self, body, gait);
        walker.walk(velocity, correction);
        let (ground, wall, mut movement) = (walker.ground, walker.wall, walker.movement());
        let (travel, touches) = (walker.travel, walker.touches());
        self.set_motion(body, travel * self.settings.rate, 0.0);
        self.events.character_touches.extend(touches.into_iter().flatten());

        let sideways = velocity - gait.up * velocity.dot(gait.up);
        if wall.is_some_and(|wall| self.shove(&wall, sideways, def.push_force)) {
            movement.velocity += sideways;
        }
        if let Some(ground) = ground {
            self.weigh_on(&ground, gravity * def.mass);
        }
        Ok(movement)
    }
}
