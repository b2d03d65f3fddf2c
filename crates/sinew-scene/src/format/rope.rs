//! `[[rope]]`.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{RopeDef, RopeId, Thing, Vec2};

use super::builder::Builder;
use super::material::{FilterTable, filter};
use super::scope::Item;
use super::size::Table;
use super::{Given, Point, Result};

/// A rope, chain or cable. By default it does not stretch, whatever the load.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RopeTable {
    /// What the rest of the scene and the trace call it.
    #[serde(rename = "name")]
    _name: Option<String>,
    /// Its colour in pictures: "#rrggbb", or a name such as "amber".
    #[serde(rename = "colour")]
    _colour: Option<String>,
    /// Whether it gives an `ongoing` event in each step for all that it touches. Default false.
    #[serde(rename = "watched")]
    _watched: Option<bool>,
    /// The points that it is laid along, from its start to its end.
    path: Vec<Point>,
    /// With a path of two points and more than their distance, it starts hanging in its resting curve.
    length: Option<f32>,
    /// In place of `length`: how far it rests below the middle of the straight line between its ends.
    sag: Option<f32>,
    /// In place of `length`: the tension with which it rests, at its higher end. With `stiffness` it starts stretched.
    tension: Option<f32>,
    /// How many straight links it has. Default: one for every 20 cm, but from 8 to 500.
    links: Option<u32>,
    /// Half its thickness. Default 0.025.
    radius: Option<f32>,
    /// Its total mass. Default 0.1 for each metre.
    mass: Option<f32>,
    /// What its start is tied to: "world", or a name. Left out: nothing.
    start: Option<String>,
    /// What its end is tied to: "world", or a name. Left out: nothing.
    end: Option<String>,
    /// Newtons for each metre that the whole rope stretches. Left out: it does not stretch.
    stiffness: Option<f32>,
    /// Newtons for each metre a second at which the whole rope stretches. It needs `stiffness`. Default 0.
    damping: Option<f32>,
    /// The flexural rigidity, in N·m², with which it springs back to the shape of its path. Default 0.
    bending: Option<f32>,
    /// The tension that snaps it. Left out: none does.
    strength: Option<f32>,
    /// The velocity with which all of it starts. Default [0, 0].
    velocity: Option<Point>,
    /// The coefficient of friction. Default 0.6.
    friction: Option<f32>,
    /// The coefficient of friction once it slides. Default: the same as `friction`.
    sliding_friction: Option<f32>,
    /// The fraction of its speed that an impact gives back. Default 0.
    restitution: Option<f32>,
    /// The torque against a wheel that rolls on it, as a fraction of load × radius. Default 0.
    rolling_resistance: Option<f32>,
    /// Air drag: how fast its velocity dies away, per second.
    linear_damping: Option<f32>,
    /// The share of gravity that it feels. Default 1.
    gravity_scale: Option<f32>,
    /// What it collides with.
    filter: Option<FilterTable>,
    /// Whether it collides with other ropes. Default false.
    collide_ropes: Option<bool>,
    /// Whether it collides with itself. Default false.
    collide_self: Option<bool>,
    /// Whether it collides with what it is tied to. Default false.
    collide_tied: Option<bool>,
    /// Whether it may fall asleep. Default true.
    can_sleep: Option<bool>,
    /// Whether it starts asleep, with all that touches it or is jointed to it. Default false.
    #[serde(rename = "asleep")]
    _asleep: Option<bool>,
}

impl Table for RopeTable {
    fn parts(&self) -> u64 {
        /// The engine's own bound. Past it, its complaint is the more exact.
        const MOST_LINKS: u32 = 100_000;
        let length = || self.path.windows(2).map(|ends| Vec2::from(ends[0]).distance(ends[1].into())).sum();
        let by_default = || (5.0 * self.length.unwrap_or_else(length)).clamp(8.0, 500.0) as u32;
        u64::from(self.links.unwrap_or_else(by_default).min(MOST_LINKS)).max(self.path.len() as u64)
    }
}

impl Item<'_, RopeTable> {
    /// Adds it loose, since what it is tied to may not be there yet.
    pub fn add_to(&self, builder: &mut Builder) -> Result<RopeId> {
        let Self { table, node, scope, .. } = self;
        if table.damping.is_some() && table.stiffness.is_none() {
            let mistake = node.at("damping").mistake("`damping` is that of a stretch, and needs `stiffness`");
            return Err(mistake.help("for air drag, use `linear_damping`"));
        }
        let def = RopeDef::along(self.path(builder))
            .given(table.length, RopeDef::length)
            .given(table.sag, RopeDef::sag)
            .given(table.tension, RopeDef::tension)
            .given(table.links, RopeDef::links)
            .given(table.radius, RopeDef::radius)
            .given(table.mass, RopeDef::mass)
            .given(table.stiffness, |def, stiffness| def.elastic(stiffness, table.damping.unwrap_or(0.0)))
            .given(table.bending, RopeDef::bending)
            .given(table.strength, RopeDef::strength)
            .given(table.velocity.map(|velocity| scope.vector(velocity)), RopeDef::velocity)
            .given(table.friction, RopeDef::friction)
            .given(table.sliding_friction, RopeDef::sliding_friction)
            .given(table.restitution, RopeDef::restitution)
            .given(table.rolling_resistance, RopeDef::rolling_resistance)
            .given(table.linear_damping, RopeDef::linear_damping)
            .given(table.gravity_scale, RopeDef::gravity_scale)
            .given(filter(&table.filter, node)?, RopeDef::filter)
            .given(table.collide_ropes, RopeDef::collide_ropes)
            .given(table.collide_self, RopeDef::collide_self)
            .given(table.collide_tied, RopeDef::collide_tied)
            .given(table.can_sleep, RopeDef::can_sleep);
        let rope = builder.world.add_rope(def).map_err(|error| node.blame(error))?;
        builder.enter("rope", self, rope.into(), None).map(|()| rope)
    }

    /// With a `sag` or a `tension`, an end that is tied to an earlier rope starts on that, wherever it has sagged to.
    fn path(&self, builder: &Builder) -> Vec<Vec2> {
        let mut path: Vec<Vec2> = self.table.path.iter().map(|&point| self.scope.point(point)).collect();
        if self.table.sag.or(self.table.tension).is_some() {
            for (end, name) in path.iter_mut().zip([&self.table.start, &self.table.end]) {
                let holder =
                    name.iter().flat_map(|name| self.scope.readings(name)).find_map(|it| builder.cast.thing(&it));
                if let Some(Thing::Rope(id)) = holder.filter(|_| end.is_finite())
                    && let Ok(rope) = builder.world.rope(id)
                {
                    *end = rope.position_at(rope.nearest(*end));
                }
            }
        }
        path
    }

    pub fn tie(&self, rope: RopeId, builder: &mut Builder) -> Result<()> {
        for (key, distance) in [("start", 0.0), ("end", f32::INFINITY)] {
            let Some(node) = self.node.get(key) else { continue };
            let tie = builder.tie(node, &self.scope)?;
            builder.world.tie(rope, distance, tie).map_err(|error| node.blame(error))?;
        }
        Ok(())
    }

    /// Every full name that its `start` and `end` may stand for.
    pub fn holders(&self) -> impl Iterator<Item = String> {
        [&self.table.start, &self.table.end].into_iter().flatten().flat_map(|name| self.scope.readings(name))
    }
}
