//! Soft bodies: skins round a gas, and solids.

use bevy::ecs::entity::MapEntities;
use bevy::prelude::*;

use super::{AngularVelocity, Collider, Forces, LinearVelocity, Spring, Tie};

/// The skin of a [`SoftBody`] at rest, or of a hole in one.
#[derive(Clone, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub enum SoftOutline {
    /// A circle of this radius about the origin.
    Circle(f32),
    /// A rectangle of this full size about the origin.
    Rectangle(Vec2),
    /// A polygon that doesn't cross itself. Every point becomes a vertex of the skin.
    Polygon(Vec<Vec2>),
    /// Points that trace a curve. Its sharp corners are kept, and between them the skin's vertices are spaced evenly.
    Curve(Vec<Vec2>),
}

/// Makes an entity a soft body: a skin round a gas, unless it is a [`solid`](Self::solid).
///
/// Its `Transform` follows it as it would a rigid body, and writing that teleports it. With a new `outline` or scale it
/// grows into the new shape. Changing `holes`, `thickness`, `segment`, `hub`, its density or whether it is solid makes
/// it anew, in its shape at rest. The rest changes in place.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[require(Transform, LinearVelocity, AngularVelocity, Forces)]
#[non_exhaustive]
pub struct SoftBody {
    /// Its shape at rest, which the size of its `Transform`'s scale stretches.
    pub outline: SoftOutline,
    /// The holes of a solid, each with its offset.
    pub holes: Vec<(Vec2, SoftOutline)>,
    /// The thickness of its wall. By default 15% of a circle's radius, or the like.
    pub thickness: Option<f32>,
    /// The longest segment of its skin. By default a 24th of the perimeter.
    pub segment: Option<f32>,
    /// The material that fills it, in place of a wall and gas.
    pub solid: Option<Solid>,
    /// The body that it is mounted on as a tyre. It is made once that is there.
    #[entities]
    pub hub: Option<Hub>,
    /// The regions of it that are held. Each takes hold once what it is tied to is there.
    #[entities]
    pub pins: Vec<Pin>,
    /// The wall's stiffness in bending. By default 10 Hz, damped by 1.
    pub wall: Spring,
    /// Lets its skin stretch, with this tension for each unit of strain.
    pub skin_stiffness: Option<f32>,
    /// The force with which each unit of length of a contact sticks.
    pub adhesion: f32,
    /// Whether it has gas. After a burst, switch this off for a tick and on again to refill it.
    pub gas: bool,
    /// The stiffness of the gas. By default 15, which carries about 100 times the body's weight.
    pub gas_hertz: f32,
    /// The area that the gas aims at, as a multiple of that of the outline.
    pub inflate: f32,
    /// The pressure at which it bursts, with a [`Broken`](crate::Broken) event. By default infinite.
    pub burst_pressure: f32,
    /// Pulls it back to the shape of its outline, so that a star stays a star.
    pub memory: Option<Spring>,
}

impl SoftBody {
    /// A soft body of this outline, full of gas.
    pub fn new(outline: SoftOutline) -> Self {
        Self {
            outline,
            holes: Vec::new(),
            thickness: None,
            segment: None,
            solid: None,
            hub: None,
            pins: Vec::new(),
            wall: Spring::new(10.0, 1.0),
            skin_stiffness: None,
            adhesion: 0.0,
            gas: true,
            gas_hertz: 15.0,
            inflate: 1.0,
            burst_pressure: f32::INFINITY,
            memory: None,
        }
    }

    /// A round one.
    pub fn circle(radius: f32) -> Self {
        Self::new(SoftOutline::Circle(radius))
    }

    /// A rectangular one, from its full width and height.
    pub fn rectangle(width: f32, height: f32) -> Self {
        Self::new(SoftOutline::Rectangle(vec2(width, height)))
    }

    /// One whose skin has these vertices.
    pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::new(SoftOutline::Polygon(Vec::from_iter(points)))
    }

    /// The same solid with one more hole, which touches neither the outline nor another hole.
    #[must_use]
    pub fn with_hole(mut self, offset: Vec2, outline: SoftOutline) -> Self {
        self.holes.push((offset, outline));
        self
    }

    /// The same as a tyre on a body whose origin lies inside it.
    #[must_use]
    pub fn with_hub(self, body: Entity, stiffness: f32, damping: f32) -> Self {
        Self { hub: Some(Hub { body, stiffness, damping }), ..self }
    }

    /// The same with one more region held, which is given in the space of the outline.
    #[must_use]
    pub fn with_pin(mut self, region: Collider, to: impl Into<Tie>) -> Self {
        self.pins.push(Pin { region, to: to.into() });
        self
    }

    builders! {
        with_thickness: thickness: f32,
        with_segment: segment: f32,
        with_solid: solid: Solid,
        with_wall: wall: Spring,
        with_skin_stiffness: skin_stiffness: f32,
        with_adhesion: adhesion: f32,
        with_gas: gas: bool,
        with_gas_hertz: gas_hertz: f32,
        with_inflate: inflate: f32,
        with_burst_pressure: burst_pressure: f32,
        with_memory: memory: Spring,
    }
}

impl Default for SoftBody {
    fn default() -> Self {
        Self::circle(0.5)
    }
}

/// The elastic material of a solid [`SoftBody`].
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct Solid {
    /// Young's modulus, as a force for each unit of length.
    pub young: f32,
    /// Poisson's ratio, from −0.9 to 0.5. By default 0.3.
    pub poisson: f32,
    /// About the damping ratio of its slowest wobble. By default 0.25.
    pub damping: f32,
    /// The strain beyond which it keeps its new shape, as clay does. By default infinite.
    pub yield_strain: f32,
    /// The stretch at which it tears, with a [`Broken`](crate::Broken) event. By default infinite.
    pub tear_strain: f32,
}

impl Solid {
    /// A rubber that neither yields nor tears.
    pub const fn new(young: f32) -> Self {
        let sinew::Solid { poisson, damping, yield_strain, tear_strain, .. } = sinew::Solid::new(young);
        Self { young, poisson, damping, yield_strain, tear_strain }
    }

    builders! {
        with_poisson: poisson: f32,
        with_damping: damping: f32,
        with_yield_strain: yield_strain: f32,
        with_tear_strain: tear_strain: f32,
    }
}

/// The body that a tyre is mounted on by spokes, from [`SoftBody::with_hub`].
#[derive(Clone, Copy, Debug, MapEntities, PartialEq, Reflect)]
#[non_exhaustive]
pub struct Hub {
    /// The rigid body.
    #[entities]
    pub body: Entity,
    /// The force for each unit of length by which it shifts in the tyre.
    pub stiffness: f32,
    /// The force for each unit of the speed at which it does.
    pub damping: f32,
}

/// A region of a soft body that is held where it is, from [`SoftBody::with_pin`].
#[derive(Clone, Debug, MapEntities, PartialEq, Reflect)]
#[non_exhaustive]
pub struct Pin {
    /// The vertices in this are held.
    pub region: Collider,
    /// What holds them.
    #[entities]
    pub to: Tie,
}
