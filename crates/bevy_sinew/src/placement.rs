//! `Transform`s in the plane.
//!
//! All that reaches the engine from here comes of arithmetic, square roots and `libm`, and never of a
//! `GlobalTransform`, so it has the same bits on every machine and at every frame rate.

use bevy::ecs::entity::MapEntities;
use bevy::math::Affine2;
use bevy::prelude::*;

use crate::components::{Crawler, RigidBody, SoftBody};
use crate::vector::ToBevy;

/// A position and a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub position: Vec2,
    /// The cosine and the sine of half the angle: the `w` and the `z` of a quaternion.
    pub turn: Vec2,
}

impl Pose {
    /// Uses `tan(θ/2) = sin θ / (1 + cos θ) = (1 − cos θ) / sin θ`, whichever is well conditioned.
    #[inline]
    pub fn from_sinew(pose: sinew::Pose) -> Self {
        let sinew::Vec2 { x: cos, y: sin } = pose.rotation * sinew::Vec2::X;
        let turn = if cos >= 0.0 { vec2(1.0 + cos, sin) } else { vec2(sin, 1.0 - cos) };
        Self { position: pose.position.to_bevy(), turn: turn * turn.length_recip() }
    }

    /// From −π to π.
    pub fn angle(self) -> f32 {
        2.0 * libm::atan2f(self.turn.y * self.turn.x.signum(), self.turn.x.abs())
    }

    /// Part of the way to another pose, turning the shorter way.
    #[inline]
    pub fn toward(self, other: Self, fraction: f32) -> Self {
        let position = self.position + (other.position - self.position) * fraction;
        if self.turn == other.turn {
            return Self { position, ..self };
        }
        let turn = self.turn * (1.0 - fraction) + other.turn * fraction.copysign(self.turn.dot(other.turn));
        Self { position, turn: turn * turn.length_recip() }
    }

    fn x_axis(self) -> Vec2 {
        self.turn.rotate(self.turn)
    }
}

/// A pose with a scale, which is applied first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub pose: Pose,
    pub scale: Vec2,
}

impl Placement {
    pub const IDENTITY: Self = Self { pose: Pose { position: Vec2::ZERO, turn: Vec2::X }, scale: Vec2::ONE };

    /// Keeps of the rotation only its twist about z.
    pub fn of(transform: Option<&Transform>) -> Self {
        let Some(transform) = transform else { return Self::IDENTITY };
        let twist = vec2(transform.rotation.w, transform.rotation.z);
        let turn = if twist.length_squared() < 1e-12 { Vec2::X } else { twist / twist.length() };
        Self { pose: Pose { position: transform.translation.xy(), turn }, scale: transform.scale.xy() }
    }

    pub fn to_world(self, point: Vec2) -> Vec2 {
        self.pose.position + self.pose.x_axis().rotate(self.scale * point)
    }

    /// Where a child of this lies. Scales multiply axis by axis, since a body can't be sheared by its own turning.
    pub fn place(self, child: Self) -> Self {
        if self == Self::IDENTITY {
            return child;
        }
        let turn = self.pose.turn.rotate(self.mirrored(child.pose.turn));
        Self { pose: Pose { position: self.to_world(child.pose.position), turn }, scale: self.scale * child.scale }
    }

    /// The pose that a child of this must have to lie at `pose`.
    pub fn to_local(self, pose: Pose) -> Pose {
        let back = Pose { turn: self.pose.turn * vec2(1.0, -1.0), ..self.pose };
        let position = back.x_axis().rotate(pose.position - self.pose.position) / self.scale;
        Pose { position, turn: self.mirrored(back.turn.rotate(pose.turn)) }
    }

    fn mirrored(self, turn: Vec2) -> Vec2 {
        turn * vec2(1.0, (self.scale.x * self.scale.y).signum())
    }

    pub fn affine(self) -> Affine2 {
        let x = self.pose.x_axis();
        Affine2::from_cols(x * self.scale.x, x.perp() * self.scale.y, self.pose.position)
    }
}

/// The space of an entity's `Transform`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    /// The nearest ancestor that the simulation moves.
    pub carrier: Option<Entity>,
    /// Where the entity's parent lies against the carrier, or else in the world.
    pub offset: Placement,
}

impl Frame {
    pub const WORLD: Self = Self { carrier: None, offset: Placement::IDENTITY };

    pub fn of(entity: EntityRef, world: &World) -> Self {
        let mut offset = Placement::IDENTITY;
        for ancestor in ancestors(entity, world) {
            let is_mobile_body = ancestor.get::<RigidBody>().is_some_and(|&body| body != RigidBody::Static);
            if is_mobile_body || ancestor.contains::<SoftBody>() || ancestor.contains::<Crawler>() {
                return Self { carrier: Some(ancestor.id()), offset };
            }
            offset = Placement::of(ancestor.get()).place(offset);
        }
        Self { carrier: None, offset }
    }

    /// Where an entity in this frame lies in the world, as the `Transform`s say.
    pub fn locate(self, entity: EntityRef, world: &World) -> Placement {
        let carrier = self.carrier.map(|carrier| world.entity(carrier));
        let base = carrier.map_or(Placement::IDENTITY, |carrier| Self::of(carrier, world).locate(carrier, world));
        base.place(self.offset).place(Placement::of(entity.get()))
    }
}

impl MapEntities for Box<Frame> {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        self.carrier.map_entities(mapper);
    }
}

/// An entity's parent, then that one's, and so on.
pub(crate) fn ancestors<'w>(entity: EntityRef<'w>, world: &'w World) -> impl Iterator<Item = EntityRef<'w>> {
    let parent = |child: &EntityRef| world.get_entity(child.get::<ChildOf>()?.parent()).ok();
    std::iter::successors(parent(&entity), parent)
}
