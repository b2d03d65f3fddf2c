//! Ropes and winches.

use bevy::prelude::*;

use super::{Forces, LinearVelocity, Tie};
use crate::query::Hit;

/// Makes an entity a rope. It is laid once all that it is tied to is there, and an end whose thing goes falls loose.
///
/// Changing `points`, an anchor, `length`, `sag`, `tension`, `links`, `hooked` or its `Transform` lays it anew; to change
/// its length smoothly, give it a [`Winch`]. The rest changes in place, and a new tie holds the end where that lies.
/// The simulation does not move its `Transform`: read its points from [`PhysicsWorld::rope`](crate::PhysicsWorld::rope).
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[require(Transform, LinearVelocity, Forces)]
#[non_exhaustive]
pub struct Rope {
    /// The path that it is laid along, in the space of its `Transform`.
    pub points: Vec<Vec2>,
    /// What its start is tied to.
    #[entities]
    pub start: Option<Tie>,
    /// What its end is tied to.
    #[entities]
    pub end: Option<Tie>,
    /// Where it starts, in the space of what that is tied to, in place of the first of its points.
    pub start_anchor: Option<Vec2>,
    /// Where it ends, likewise.
    pub end_anchor: Option<Vec2>,
    /// Its length between two points, if that is not their distance. A slack one starts in its resting curve.
    pub length: Option<f32>,
    /// Gives it the length at which it rests this far below the middle of the line between two points.
    pub sag: Option<f32>,
    /// Gives it the length at which it rests between two points with this tension.
    pub tension: Option<f32>,
    /// How many links it has. By default one for every 20 cm, but from 8 to 500.
    pub links: Option<u32>,
    /// Whether its end is hooked on the nearest surface of what it is tied to, and it goes on colliding with that.
    pub hooked: bool,
    /// Half its thickness. By default 2.5 cm.
    pub radius: Option<f32>,
    /// Lets it stretch: the tension for each unit of length that it gains, and for each unit of that speed.
    pub elastic: Option<[f32; 2]>,
    /// Its flexural rigidity, with which it springs back to the shape of its path.
    pub bending: f32,
    /// The tension that snaps it, with a [`Broken`](crate::Broken) event. By default infinite.
    pub strength: f32,
    /// Whether it collides with other ropes. Two collide if either asks to.
    pub collide_ropes: bool,
    /// Whether it collides with itself.
    pub collide_self: bool,
    /// Whether it collides with what it is tied to.
    pub collide_tied: bool,
}

impl Rope {
    /// A loose rope along a path.
    pub fn along(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self {
            points: Vec::from_iter(points),
            start: None,
            end: None,
            start_anchor: None,
            end_anchor: None,
            length: None,
            sag: None,
            tension: None,
            links: None,
            hooked: false,
            radius: None,
            elastic: None,
            bending: 0.0,
            strength: f32::INFINITY,
            collide_ropes: false,
            collide_self: false,
            collide_tied: false,
        }
    }

    /// A loose rope from one point to another.
    pub fn between(start: Vec2, end: Vec2) -> Self {
        Self::along([start, end])
    }

    /// A rope that is tied to the origins of two things, wherever they are when it is laid. An end that is tied to the
    /// world lies at the origin of the rope's own entity.
    pub fn joining(start: impl Into<Tie>, end: impl Into<Tie>) -> Self {
        let ties = [start.into(), end.into()];
        let [start_anchor, end_anchor] = ties.map(|tie| (tie != Tie::World).then_some(Vec2::ZERO));
        Self { start_anchor, end_anchor, ..Self::between(Vec2::ZERO, Vec2::ZERO).with_start(ties[0]).with_end(ties[1]) }
    }

    /// A rope from the origin of a thing to where a query has hit something, which wraps round corners of that.
    pub fn grapple(thrower: Entity, hit: Hit) -> Self {
        let thrown = Self::between(hit.point, hit.point).with_start(thrower).with_start_anchor(Vec2::ZERO);
        Self { hooked: true, ..thrown.with_end(hit.body) }
    }

    /// The same with its start tied to something.
    #[must_use]
    pub fn with_start(self, tie: impl Into<Tie>) -> Self {
        Self { start: Some(tie.into()), ..self }
    }

    /// The same with its end tied to something.
    #[must_use]
    pub fn with_end(self, tie: impl Into<Tie>) -> Self {
        Self { end: Some(tie.into()), ..self }
    }

    /// The same, but [`elastic`](Self::elastic).
    #[must_use]
    pub fn with_elastic(self, stiffness: f32, damping: f32) -> Self {
        Self { elastic: Some([stiffness, damping]), ..self }
    }

    builders! {
        with_start_anchor: start_anchor: Vec2,
        with_end_anchor: end_anchor: Vec2,
        with_length: length: f32,
        with_sag: sag: f32,
        with_tension: tension: f32,
        with_links: links: u32,
        with_radius: radius: f32,
        with_bending: bending: f32,
        with_strength: strength: f32,
        with_collide_ropes: collide_ropes: bool,
        with_collide_self: collide_self: bool,
        with_collide_tied: collide_tied: bool,
    }
}

impl Default for Rope {
    fn default() -> Self {
        Self::between(Vec2::ZERO, Vec2::X)
    }
}

/// Winds the [`Rope`] of its entity in or pays it out. Removing it stops the rope at the length that it has.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct Winch {
    /// The length that the rope is to have.
    pub length: f32,
    /// How fast it winds, in or out.
    pub speed: f32,
    /// The tension at which it stalls. By default infinite.
    pub max_force: f32,
    /// Whether it is at the rope's end, and not at its start.
    pub at_end: bool,
}

impl Winch {
    /// A winch at the rope's start, which winds at `speed` until the rope has this `length`.
    pub const fn new(length: f32, speed: f32) -> Self {
        Self { length, speed, max_force: f32::INFINITY, at_end: false }
    }

    builders!(with_max_force: max_force: f32, with_at_end: at_end: bool);
}

impl Default for Winch {
    fn default() -> Self {
        Self::new(1.0, 0.0)
    }
}
