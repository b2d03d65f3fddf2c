//! The definition of a collider.

use std::sync::Arc;

use super::{ColliderData, Filter, Material};
use crate::dynamics::{Field, FieldData, Fluid, Settings};
use crate::error::{Result, check};
use crate::geometry::{Convex, Shape};
use crate::math::Vec2;

/// A [`Shape`] with a material and a filter, for [`BodyDef::with`](crate::BodyDef::with).
///
/// Where two meet, friction is the geometric mean of theirs, and restitution and rolling resistance the larger.
///
/// ```
/// use sinew::{BodyDef, ColliderDef, Shape, World};
///
/// let mut world = World::new();
/// let belt = ColliderDef::new(Shape::rectangle(20.0, 1.0)).surface_speed(2.0);
/// world.add_body(BodyDef::fixed().with(belt))?;
/// let parcel = world.add_body(BodyDef::dynamic().at([0.0, 1.0]).with(Shape::rectangle(1.0, 1.0)))?;
/// (0..60).for_each(|_| world.step());
/// assert!((world.body(parcel)?.velocity().x - 2.0).abs() < 0.01);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[doc(alias("FixtureDef", "ShapeDef", "ColliderBuilder"))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default = "ColliderDef::blank", deny_unknown_fields)
)]
pub struct ColliderDef {
    pub(crate) shape: Shape,
    pub(crate) material: Material,
    pub(crate) density: Option<f32>,
    pub(crate) filter: Filter,
    pub(crate) sensor: bool,
    pub(crate) fluid: Option<Fluid>,
    pub(crate) one_way: Option<Vec2>,
    pub(crate) own_events: bool,
    pub(crate) user_data: u64,
    pub(crate) field: Option<Field>,
}

impl From<Shape> for ColliderDef {
    fn from(shape: Shape) -> Self {
        Self::new(shape)
    }
}

impl ColliderDef {
    /// Solid, with a friction of 0.6, no bounce and a density of 1 kg/m².
    pub fn new(shape: Shape) -> Self {
        let (material, filter) = (Material::default(), Filter::default());
        Self {
            shape,
            material,
            density: None,
            filter,
            sensor: false,
            fluid: None,
            one_way: None,
            own_events: false,
            user_data: 0,
            field: None,
        }
    }

    /// Mass for each square unit of area.
    pub fn density(self, density: f32) -> Self {
        Self { density: Some(density), ..self }
    }

    /// The coefficient of friction.
    pub fn friction(mut self, friction: f32) -> Self {
        self.material.friction = friction;
        self
    }

    /// The coefficient of friction once it slides, if that differs.
    #[doc(alias("dynamic_friction", "kinetic_friction"))]
    pub fn sliding_friction(mut self, friction: f32) -> Self {
        self.material.sliding_friction = Some(friction);
        self
    }

    /// The fraction of its speed that an impact gives back: 0 for none, 1 for all, at most 10.
    #[doc(alias("bounciness", "elasticity"))]
    pub fn restitution(mut self, restitution: f32) -> Self {
        self.material.restitution = restitution;
        self
    }

    /// The torque against rolling, as a fraction of the load times the radius of what rolls. A tyre has about 0.01.
    #[doc(alias = "rolling_friction")]
    pub fn rolling_resistance(mut self, resistance: f32) -> Self {
        self.material.rolling_resistance = resistance;
        self
    }

    /// Makes a conveyor belt: the surface runs clockwise round the shape, so to +x on its +y side, at this speed.
    #[doc(alias("tangent_speed", "conveyor"))]
    pub fn surface_speed(mut self, speed: f32) -> Self {
        self.material.surface_speed = speed;
        self
    }

    /// What it collides with.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// A sensor stops nothing and has no mass, but gives begin and end events.
    #[doc(alias = "trigger")]
    pub fn sensor(self, sensor: bool) -> Self {
        Self { sensor, ..self }
    }

    /// Fills it with a fluid, which makes it a sensor that lifts and slows what is in it.
    #[doc(alias("buoyancy", "water"))]
    pub fn fluid(self, fluid: Fluid) -> Self {
        Self { fluid: Some(fluid), ..self }
    }

    /// Gives it a gravity or a wind of its own, which makes it a sensor. Its shape must have an area.
    #[doc(alias("gravity", "wind"))]
    pub fn field(self, field: Field) -> Self {
        Self { field: Some(field), ..self }
    }

    /// Makes it solid only to what comes from this side, given in the body's frame.
    #[doc(alias = "platform")]
    pub fn one_way(self, side: impl Into<Vec2>) -> Self {
        Self { one_way: Some(side.into()), ..self }
    }

    /// Whether it gives a [`ColliderBegin`](crate::Event::ColliderBegin) and a [`ColliderEnd`](crate::Event::ColliderEnd)
    /// for each of its touches, besides the events of its whole body. That suits a sensor under a hero's feet.
    pub fn own_events(self, own_events: bool) -> Self {
        Self { own_events, ..self }
    }

    /// A number of your own.
    pub fn user_data(self, user_data: u64) -> Self {
        Self { user_data, ..self }
    }

    pub(crate) fn parts(&self, settings: &Settings) -> Result<(ColliderData, Vec<Convex>)> {
        let data = ColliderData {
            sensor: self.sensor || self.fluid.is_some() || self.field.is_some(),
            fluid: self.fluid.map(Fluid::checked).transpose()?,
            one_sided: self.shape.is_one_sided(),
            one_way: self.one_way.map(|side| check::direction("one_way", side)).transpose()?,
            density: check::not_negative("density", self.density.unwrap_or(1.0 / (settings.metre * settings.metre)))?,
            shape: Some(self.shape.clone()),
            own_events: self.own_events,
            user_data: self.user_data,
            ..ColliderData::new(self.material.checked()?, self.filter)
        };
        let pieces = checked_pieces(&self.shape, settings)?;
        let field = self.field.map(|field| FieldData::new(field, pieces.iter())).transpose()?;
        Ok((ColliderData { field: field.map(Arc::new), ..data }, pieces))
    }
}

pub(in crate::dynamics) fn checked_pieces(shape: &Shape, settings: &Settings) -> Result<Vec<Convex>> {
    let pieces = shape.pieces(settings.slop())?;
    let max_extent =
        pieces.iter().map(|piece| piece.max_extent(Vec2::ZERO)).find(|&max_extent| max_extent > settings.horizon());
    check::that(max_extent.is_none(), "shape", max_extent.unwrap_or(0.0), "within 10,000 km of its body")?;
    Ok(pieces)
}
