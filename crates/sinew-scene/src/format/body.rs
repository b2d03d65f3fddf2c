//! `[[body]]`.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{BodyDef, BodyKind, ColliderDef, World};

use super::builder::Builder;
use super::material::with_material;
use super::scope::{Item, Scope};
use super::shape::ShapeTable;
use super::size::Table;
use super::{Given, Point, Result};
use crate::document::Node;
use crate::mistake::Mistake;

with_material! {
    /// A rigid body. Its material is the default for its shapes.
    pub(super) struct BodyTable {
        /// What the rest of the scene and the trace call it.
        #[serde(rename = "name")]
        _name: Option<String>,
        /// Its colour in pictures: "#rrggbb", or a name such as "amber".
        #[serde(rename = "colour")]
        _colour: Option<String>,
        /// Whether it gives an `ongoing` event in each step for all that it touches. Default false.
        #[serde(rename = "watched")]
        _watched: Option<bool>,
        /// How it moves. Default "dynamic".
        kind: Option<Kind>,
        /// Where its origin lies. Default [0, 0].
        position: Option<Point>,
        /// How far it is turned, anticlockwise. Default 0.
        angle: Option<f32>,
        /// The velocity of its centre of mass. Default [0, 0].
        velocity: Option<Point>,
        /// Radians a second. Default 0.
        spin: Option<f32>,
        /// Its shapes, in its own frame.
        #[serde(default)]
        shapes: Vec<ShapeTable>,
        /// Its total mass. Left out: density × area.
        mass: Option<f32>,
        /// Its centre of mass, in its own frame. Left out: that of its shapes.
        centre: Option<Point>,
        /// Its moment of inertia about its centre of mass. Left out: that of its shapes.
        inertia: Option<f32>,
        /// How fast its velocity dies away, per second. Default 0.
        linear_damping: Option<f32>,
        /// How fast its spin dies away, per second. Default 0.
        angular_damping: Option<f32>,
        /// The share of gravity that it feels. Default 1.
        gravity_scale: Option<f32>,
        /// A force on its centre of mass in every step. Default [0, 0].
        constant_force: Option<Point>,
        /// A torque on it in every step. Default 0.
        constant_torque: Option<f32>,
        /// Whether its centre of mass keeps its x in the world. Default false.
        x_locked: Option<bool>,
        /// Whether its centre of mass keeps its y in the world. Default false.
        y_locked: Option<bool>,
        /// Whether nothing can turn it. Default false.
        rotation_locked: Option<bool>,
        /// Whether it sinks no further into a dynamic body that it hits than into a static one. Default false.
        bullet: Option<bool>,
        /// Whether it may fall asleep. Default true.
        can_sleep: Option<bool>,
        /// Whether it starts asleep, with all that touches it or is jointed to it. Default false.
        #[serde(rename = "asleep")]
        _asleep: Option<bool>,
        /// Whether it takes part in the world. Default true.
        enabled: Option<bool>,
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "BodyKind")]
pub(super) enum Kind {
    /// Moved by gravity, contacts and joints.
    Dynamic,
    /// It never moves.
    Static,
    /// It keeps its velocity, whatever is in the way.
    Kinematic,
}

impl From<Kind> for BodyKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Dynamic => Self::Dynamic,
            Kind::Static => Self::Static,
            Kind::Kinematic => Self::Kinematic,
        }
    }
}

impl Table for BodyTable {
    fn parts(&self) -> u64 {
        self.shapes.iter().map(ShapeTable::parts).sum()
    }
}

impl Item<'_, BodyTable> {
    pub fn add_to(&self, builder: &mut Builder) -> Result<()> {
        let Self { table, node, scope, .. } = self;
        let material = table.material(node)?;
        let mut colliders = Vec::new();
        for (shape, node) in table.shapes.iter().zip(node.list("shapes")) {
            colliders.extend(shape.colliders(node, material, builder)?.map(|collider| (collider, node)));
        }
        let def = colliders.iter().map(|(collider, _)| collider.clone()).fold(table.def(scope), BodyDef::with);
        let body = builder.world.add_body(def).map_err(|error| blame(error, node, &colliders, &builder.world))?;
        let is_filtered = node.find("filter").is_some() || table.shapes.is_empty();
        if let Some(body) =
            builder.world.body(body).ok().filter(|body| body.kind() == BodyKind::Dynamic && !is_filtered)
        {
            builder.size.add_at(body.bounds().centre(), node)?;
        }
        self.raise_doubts(builder);
        builder.enter("body", self, body.into(), None)
    }

    fn raise_doubts(&self, builder: &mut Builder) {
        let Self { table, node, .. } = self;
        builder.doubt_degrees(table.angle, node.at("angle"));
        for (shape, node) in table.shapes.iter().zip(node.list("shapes")) {
            builder.doubt_degrees(shape.angle, node.at("angle"));
        }
        if table.shapes.is_empty() && table.mass.is_none() && table.kind.is_none_or(|kind| kind == Kind::Dynamic) {
            builder.doubt(node.mistake("it has no `shapes`, so it touches nothing"));
        }
        let pushes =
            [("constant_force", table.constant_force.is_some()), ("constant_torque", table.constant_torque.is_some())];
        for (key, _) in
            pushes.into_iter().filter(|&(_, given)| given && table.kind.is_some_and(|kind| kind != Kind::Dynamic))
        {
            builder.doubt(node.at(key).mistake(format!("only a dynamic body feels its `{key}`")));
        }
        let moving = [
            ("velocity", table.velocity.is_some_and(|v| v != [0.0; 2])),
            ("spin", table.spin.is_some_and(|spin| spin != 0.0)),
        ];
        for (key, _) in moving.into_iter().filter(|&(_, moving)| moving && table.kind == Some(Kind::Static)) {
            let doubt = node.at(key).mistake(format!("a static body ignores its `{key}`"));
            builder.doubt(doubt.help("to move it at a steady rate, set kind = \"kinematic\""));
        }
    }
}

impl BodyTable {
    fn def(&self, scope: &Scope) -> BodyDef {
        BodyDef::new(self.kind.unwrap_or(Kind::Dynamic).into())
            .at(scope.point(self.position.unwrap_or_default()))
            .angle(scope.angle(self.angle.unwrap_or_default()))
            .velocity(scope.vector(self.velocity.unwrap_or_default()))
            .given(self.spin, BodyDef::spin)
            .given(self.mass, BodyDef::mass)
            .given(self.centre, BodyDef::local_centre)
            .given(self.inertia, BodyDef::inertia)
            .given(self.linear_damping, BodyDef::linear_damping)
            .given(self.angular_damping, BodyDef::angular_damping)
            .given(self.gravity_scale, BodyDef::gravity_scale)
            .given(self.constant_force.map(|force| scope.vector(force)), BodyDef::constant_force)
            .given(self.constant_torque, BodyDef::constant_torque)
            .given(self.x_locked, BodyDef::x_locked)
            .given(self.y_locked, BodyDef::y_locked)
            .given(self.rotation_locked, BodyDef::rotation_locked)
            .given(self.bullet, BodyDef::bullet)
            .given(self.can_sleep, BodyDef::can_sleep)
            .given(self.enabled, BodyDef::enabled)
    }
}

/// The engine does not say which shape it refused, so each is tried alone in an empty world.
pub(super) fn blame(error: sinew::Error, node: &Node, colliders: &[(ColliderDef, &Node)], world: &World) -> Mistake {
    let mut empty = super::empty_like(world);
    let mut refused = |collider: &ColliderDef| empty.add_body(BodyDef::fixed().with(collider.clone())).err();
    match colliders.iter().find(|(collider, _)| refused(collider).as_ref() == Some(&error)) {
        // A material that the shape does not give is the body's.
        Some((_, shape)) if shape.key_for(&error).is_some() || node.key_for(&error).is_none() => shape.blame(error),
        _ => node.blame(error),
    }
}
