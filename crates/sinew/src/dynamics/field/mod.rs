//! Fields: sensors that have a gravity or a wind of their own.
//!
//! A field keeps nothing about what is in it. Whatever needs the gravity or the air at a point asks `sample.rs`. The
//! sensor's contacts only say whom to wake, and whom the wind may reach.

mod pass;
mod sample;
mod wind;

pub(crate) use pass::FieldPass;

use crate::error::{Error, Result, check};
use crate::geometry::{Convex, Mass};
use crate::math::Vec2;

/// The gravity and the wind within a shape, for [`ColliderDef::field`](crate::ColliderDef::field).
///
/// It acts on all that the shape's filter allows, but not on its own body, and it moves and turns with that body. Where
/// fields overlap, those of the highest [`priority`](Self::priority) count: their pulls add up, and their uniform
/// gravities and their winds are averaged.
///
/// ```
/// use sinew::{BodyDef, ColliderDef, Field, Shape, World};
///
/// let mut world = World::new();
/// let sky = ColliderDef::new(Shape::circle(20.0)).field(Field::new().pull(10.0));
/// world.add_body(BodyDef::fixed().with(Shape::circle(5.0)).with(sky))?;
/// let rock = world.add_body(BodyDef::dynamic().at([8.0, 0.0]).with(Shape::rectangle(1.0, 1.0)))?;
/// (0..120).for_each(|_| world.step());
/// assert!(world.body(rock)?.position().distance([5.5, 0.0].into()) < 0.01);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
#[doc(alias("Area2D", "effector", "attractor"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Field {
    /// A uniform gravity in place of the world's, in its body's frame.
    pub gravity: Option<Vec2>,
    /// An acceleration toward the centre of the shape's area, in place of the world's gravity. A negative one repels.
    pub pull: Option<f32>,
    /// The distance from the centre beyond which the pull fades with the square of the distance. By default it doesn't.
    pub falloff: Option<f32>,
    /// The velocity of its air, in its body's frame. Still air slows things down.
    pub wind: Option<Vec2>,
    /// Scales the air's force along the wind. By default it is 1, which is air of 1.2 kg/m².
    pub drag: f32,
    /// Scales the air's force across the wind. By default it is 1.
    pub lift: f32,
    /// Its gravity hides that of lower priorities, and so does its wind. By default it is 0.
    pub priority: i32,
}

impl Default for Field {
    fn default() -> Self {
        Self::new()
    }
}

impl Field {
    /// A field that has yet to be given a gravity, a pull or a wind.
    pub const fn new() -> Self {
        Self { gravity: None, pull: None, falloff: None, wind: None, drag: 1.0, lift: 1.0, priority: 0 }
    }

    /// The same with this uniform gravity, which may be zero.
    pub fn gravity(self, gravity: impl Into<Vec2>) -> Self {
        Self { gravity: Some(gravity.into()), ..self }
    }

    /// The same with this acceleration toward its centre.
    pub const fn pull(self, pull: f32) -> Self {
        Self { pull: Some(pull), ..self }
    }

    /// The same with a pull that fades beyond this radius, as a planet's does above its ground.
    pub const fn falloff(self, radius: f32) -> Self {
        Self { falloff: Some(radius), ..self }
    }

    /// The same with air that moves at this velocity.
    pub fn wind(self, wind: impl Into<Vec2>) -> Self {
        Self { wind: Some(wind.into()), ..self }
    }

    /// The same with the air's force along the wind scaled by this factor.
    pub const fn drag(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// The same with the air's force across the wind scaled by this factor.
    pub const fn lift(self, lift: f32) -> Self {
        Self { lift, ..self }
    }

    /// The same with this priority.
    pub const fn priority(self, priority: i32) -> Self {
        Self { priority, ..self }
    }

    fn has_gravity(&self) -> bool {
        self.gravity.is_some() || self.pull.is_some()
    }

    pub(crate) fn checked(self) -> Result<Self> {
        if !self.has_gravity() && self.wind.is_none() {
            return Err(Error::invalid("field", "empty", "given a `gravity`, a `pull` or a `wind`"));
        }
        self.gravity.map(|gravity| check::point("gravity", gravity)).transpose()?;
        self.pull.map(|pull| check::finite("pull", pull)).transpose()?;
        self.wind.map(|wind| check::point("wind", wind)).transpose()?;
        if let Some(radius) = self.falloff {
            check::that(self.pull.is_some(), "falloff", radius, "left out of a field without a `pull`")?;
            check::positive("falloff", radius)?;
        }
        for (name, factor) in [("drag", self.drag), ("lift", self.lift)] {
            check::that(self.wind.is_some() || factor == 1.0, name, factor, "left out of a field without a `wind`")?;
            check::not_negative(name, factor)?;
        }
        Ok(self)
    }
}

/// A field on a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FieldData {
    pub field: Field,
    /// That of the shape's area, in the body's frame.
    pub centre: Vec2,
}

impl FieldData {
    pub fn new<'a>(field: Field, pieces: impl Iterator<Item = &'a Convex>) -> Result<Self> {
        let area = pieces.fold(Mass::default(), |sum, piece| sum + piece.mass(1.0));
        if area.mass == 0.0 {
            return Err(Error::invalid("field", "on a line", "on a shape that has an area"));
        }
        Ok(Self { field: field.checked()?, centre: area.centre })
    }
}
