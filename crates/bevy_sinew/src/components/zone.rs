//! Colliders that are filled with a fluid, a gravity or a wind.

use bevy::prelude::*;

/// Fills the [`Collider`](super::Collider) of its entity, which then stops nothing, but lifts and slows what is in it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct Fluid {
    /// Kilograms for each square metre. What has a lower [`ColliderDensity`](super::ColliderDensity) floats.
    pub density: f32,
    /// How fast the speed dies away, per second, of a body that is as dense as the fluid and wholly under.
    pub drag: f32,
    /// The velocity of its current, along its body's axes.
    pub flow: Vec2,
}

impl Fluid {
    /// A fluid without a current.
    pub const fn new(density: f32, drag: f32) -> Self {
        Self { density, drag, flow: Vec2::ZERO }
    }

    builders!(with_flow: flow: Vec2);
}

impl Default for Fluid {
    fn default() -> Self {
        Self::new(2.0, 1.0)
    }
}

/// Gives the [`Collider`](super::Collider) of its entity a gravity or a wind of its own. It then stops nothing.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct Field {
    /// A uniform gravity in place of the world's, along its body's axes.
    pub gravity: Option<Vec2>,
    /// An acceleration toward its centre, in place of the world's gravity. A negative one repels.
    pub pull: Option<f32>,
    /// The distance from the centre beyond which the pull fades with the square of the distance.
    pub falloff: Option<f32>,
    /// The velocity of its air, along its body's axes.
    pub wind: Option<Vec2>,
    /// Scales the air's force along the wind. By default 1.
    pub drag: f32,
    /// Scales the air's force across the wind. By default 1.
    pub lift: f32,
    /// Where fields overlap, those of the highest priority count.
    pub priority: i32,
}

impl Field {
    builders! {
        with_gravity: gravity: Vec2,
        with_pull: pull: f32,
        with_falloff: falloff: f32,
        with_wind: wind: Vec2,
        with_drag: drag: f32,
        with_lift: lift: f32,
        with_priority: priority: i32,
    }
}

impl Default for Field {
    fn default() -> Self {
        let sinew::Field { drag, lift, priority, .. } = default();
        Self { gravity: None, pull: None, falloff: None, wind: None, drag, lift, priority }
    }
}
