//! Crawlers.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Forces, LinearVelocity};

/// Makes an entity a disc that walks on walls, ceilings, ropes and soft bodies.
///
/// Its `Transform` follows it, with +y away from its ground, and writing the translation teleports it. The scale is
/// left to the picture. Changing `radius`, `grace`, `slippery`, `max_slope`, `legs` or its mass makes it anew. To jump
/// or let go, call [`PhysicsWorld::crawler_mut`](crate::PhysicsWorld::crawler_mut).
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[require(Transform, LinearVelocity, Forces)]
#[non_exhaustive]
pub struct Crawler {
    /// The radius of its disc.
    pub radius: f32,
    /// The speed at which it walks while it has no `stick`. Positive is clockwise round what it stands on.
    pub walk: f32,
    /// The velocity that a player asks for. While that is held it keeps going round every corner.
    pub stick: Option<Vec2>,
    /// How fast it pays out silk, or a rope that is tied to it. At a negative speed it climbs.
    pub reel: f32,
    /// How fast it changes its speed. By default it reaches any within 0.2 s.
    pub acceleration: Option<f32>,
    /// The pull away from the surface that tears it off. By default infinite.
    pub grip: f32,
    /// The most force with which it walks and reels. By default its weight plus its mass × 50 m/s².
    pub traction: Option<f32>,
    /// Whether it travels on a rope's centre line, as a spider in its web, and not on the rope's side.
    pub rides_ropes: bool,
    /// The seconds for which it reaches for a surface when its ground is lost. By default 0.1.
    pub grace: f32,
    /// The collision layers that it can't hold.
    pub slippery: u32,
    /// The steepest slope that it can hold, in radians. By default π, which is no limit.
    pub max_slope: f32,
    /// How many [footholds](sinew::Crawler::footholds) it has, for drawing. By default 8.
    pub legs: u32,
}

impl Crawler {
    /// A crawler of this radius, which stands still.
    pub const fn new(radius: f32) -> Self {
        Self {
            radius,
            walk: 0.0,
            stick: None,
            reel: 0.0,
            acceleration: None,
            grip: f32::INFINITY,
            traction: None,
            rides_ropes: false,
            grace: 0.1,
            slippery: 0,
            max_slope: PI,
            legs: 8,
        }
    }

    builders! {
        with_walk: walk: f32,
        with_acceleration: acceleration: f32,
        with_grip: grip: f32,
        with_traction: traction: f32,
        with_rides_ropes: rides_ropes: bool,
        with_grace: grace: f32,
        with_slippery: slippery: u32,
        with_max_slope: max_slope: f32,
        with_legs: legs: u32,
    }
}

impl Default for Crawler {
    fn default() -> Self {
        Self::new(0.5)
    }
}
