//! Joints, and the small values that ropes and soft bodies use too.

use bevy::ecs::entity::MapEntities;
use bevy::prelude::*;

/// What one end of a joint or a rope is fastened to. An `Entity` converts into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub enum Tie {
    /// A fixed point.
    #[default]
    World,
    /// A body, a rope, a soft body or a crawler. On a rope or a soft body the nearest place is taken.
    Entity(Entity),
}

impl From<Entity> for Tie {
    fn from(entity: Entity) -> Self {
        Self::Entity(entity)
    }
}

impl MapEntities for Tie {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        if let Self::Entity(entity) = self {
            entity.map_entities(mapper);
        }
    }
}

/// A stiffness that does not depend on the masses that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct Spring {
    /// How often it swings in a second.
    pub hertz: f32,
    /// The damping ratio: 0 lets it swing on, and 1 just stops it.
    pub damping: f32,
}

impl Spring {
    /// A spring with this frequency and damping ratio.
    pub const fn new(hertz: f32, damping: f32) -> Self {
        Self { hertz, damping }
    }

    pub(crate) fn to_sinew(self) -> sinew::Spring {
        sinew::Spring::new(self.hertz, self.damping)
    }
}

/// Drives a joint at a speed. At speed 0 it is friction.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[non_exhaustive]
#[doc(alias("AngularMotor", "LinearMotor"))]
pub struct Motor {
    /// Of the second body against the first, in radians or units of length a second.
    pub speed: f32,
    /// The most torque or force that it uses.
    pub max: f32,
}

impl Motor {
    /// A motor with this speed, and at most this torque or force.
    pub const fn new(speed: f32, max: f32) -> Self {
        Self { speed, max }
    }
}

/// Which function of [`Joint`] made one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub enum JointKind {
    /// A hinge or a knot.
    #[default]
    Revolute,
    /// A rod, a cord or a spring.
    Distance,
    /// Slides along an axis.
    Prismatic,
    /// Makes two things one.
    Fixed,
    /// Turns, and slides along an axis.
    Wheel,
    /// Links two turns.
    Gear,
    /// Steers to a pose.
    Servo,
    /// A cord over two pulleys.
    Pulley,
    /// Pulls a point to a target.
    Drag,
    /// Slides along a rope.
    Bead,
}

/// Joins two things, or a thing and the world. It may be on any entity, and holds while both its ends are there.
///
/// Each end is held at its local anchor, or else at [`anchor`](Self::anchor), or else at its entity's origin. For want
/// of those, the world, a rope or a soft body is held where the other end is. A setting that its kind does not have
/// gives a [`PhysicsError`](crate::PhysicsError), and one that goes back to `None` keeps its last value unless it says
/// what `None` means.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
#[doc(alias("RevoluteJoint", "DistanceJoint", "PrismaticJoint", "FixedJoint", "ImpulseJoint"))]
pub struct Joint {
    /// What kind it is.
    pub kind: JointKind,
    /// Its first end.
    #[entities]
    pub body1: Tie,
    /// Its second end.
    #[entities]
    pub body2: Tie,
    /// Where it holds both ends, in the world, as they stand when it takes hold.
    pub anchor: Option<Vec2>,
    /// Where it holds its first end, in the space of that entity's `Transform`.
    pub local_anchor1: Option<Vec2>,
    /// Where it holds its second end, likewise.
    pub local_anchor2: Option<Vec2>,
    /// The direction in which a prismatic joint or a wheel slides, along the first end's axes.
    pub axis: Option<Vec2>,
    /// The second end's angle less the first's, from which its angle counts. By default it is as when it takes hold.
    pub reference_angle: Option<f32>,
    /// The length of a rod or a cord, or that at which its spring rests. By default it is as when it takes hold.
    pub length: Option<f32>,
    /// The least and the most of its angle, length or travel. `None` is no limit.
    pub limits: Option<[f32; 2]>,
    /// Drives its angle, length or travel. `None` is no motor.
    pub motor: Option<Motor>,
    /// Pulls its angle, length or travel to rest. `None` is no spring.
    pub spring: Option<Spring>,
    /// The angle or the travel at which its spring rests.
    pub spring_target: f32,
    /// Makes what it would hold rigidly give like a spring. `None` is rigid.
    #[doc(alias = "compliance")]
    pub softness: Option<Spring>,
    /// The softness with which a fixed, prismatic or servo joint holds the position. `None` follows `softness`.
    pub linear_softness: Option<Spring>,
    /// The softness with which such a joint holds the angle. `None` follows `softness`.
    pub angular_softness: Option<Spring>,
    /// The force that breaks it, with a [`Broken`](crate::Broken) event. By default infinite.
    pub strength: f32,
    /// The torque that breaks it. By default infinite.
    pub torque_strength: f32,
    /// The ratio of a gear or a pulley.
    pub ratio: Option<f32>,
    /// The two points of the world that a pulley's cord runs over.
    pub pulleys: Option<[Vec2; 2]>,
    /// The point of the world that a drag pulls to, or a servo's offset from where its second end started.
    pub target: Option<Vec2>,
    /// The angle that a servo steers to.
    pub target_angle: Option<f32>,
    /// The most force of a servo or a drag.
    pub max_force: Option<f32>,
    /// The most torque of a servo.
    pub max_torque: Option<f32>,
    /// A bead's coefficient of friction.
    pub friction: Option<f32>,
    /// Whether it is solved directly, so that it does not give even a few millimetres. That costs several times as much.
    pub exact: bool,
    /// Whether its ends still collide with each other. By default only a pulley's do.
    #[doc(alias = "JointCollisionDisabled")]
    pub collide: bool,
}

impl Joint {
    pub(crate) fn new(kind: JointKind, body1: impl Into<Tie>, body2: impl Into<Tie>) -> Self {
        Self {
            kind,
            body1: body1.into(),
            body2: body2.into(),
            anchor: None,
            local_anchor1: None,
            local_anchor2: None,
            axis: None,
            reference_angle: None,
            length: None,
            limits: None,
            motor: None,
            spring: (kind == JointKind::Wheel).then_some(Spring::new(4.0, 0.7)),
            spring_target: 0.0,
            softness: None,
            linear_softness: None,
            angular_softness: None,
            strength: f32::INFINITY,
            torque_strength: f32::INFINITY,
            ratio: None,
            pulleys: None,
            target: None,
            target_angle: None,
            max_force: None,
            max_torque: None,
            friction: None,
            exact: false,
            collide: kind == JointKind::Pulley,
        }
    }

    /// A hinge or a knot. Limits, a motor and a spring act on its angle.
    pub fn revolute(body1: impl Into<Tie>, body2: impl Into<Tie>) -> Self {
        Self::new(JointKind::Revolute, body1, body2)
    }

    /// A rod. With limits, a motor or a spring, which act on its length, it is free but for those.
    pub fn distance(body1: impl Into<Tie>, body2: impl Into<Tie>) -> Self {
        Self::new(JointKind::Distance, body1, body2)
    }

    /// The second end slides along an axis of the first, by default x, without turning.
    pub fn prismatic(body1: impl Into<Tie>, body2: impl Into<Tie>) -> Self {
        Self::new(JointKind::Prismatic, body1, body2)
    }

    /// The two move as one.
    pub fn fixed(body1: impl Into<Tie>, body2: impl Into<Tie>) -> Self {
        Self::new(JointKind::Fixed, body1, body2)
    }

    /// The second end turns, and slides along an axis of the first, by default y. Limits and a spring, by default of
    /// 4 Hz, are its suspension, and a motor turns it.
    pub fn wheel(body1: impl Into<Tie>, body2: impl Into<Tie>) -> Self {
        Self::new(JointKind::Wheel, body1, body2)
    }

    /// The second end turns `ratio` times as far as the first. Anchors don't matter to it.
    pub fn gear(body1: impl Into<Tie>, body2: impl Into<Tie>, ratio: f32) -> Self {
        Self { ratio: Some(ratio), ..Self::new(JointKind::Gear, body1, body2) }
    }

    /// Steers the second end's centre of mass to its `target` and `target_angle` against the first, and gives way to a
    /// greater load. Anchors don't matter to it.
    pub fn servo(body1: impl Into<Tie>, body2: impl Into<Tie>, max_force: f32, max_torque: f32) -> Self {
        Self { max_force: Some(max_force), max_torque: Some(max_torque), ..Self::new(JointKind::Servo, body1, body2) }
    }

    /// A cord over two fixed pulleys. The run to the first end plus `ratio` times that to the second can't grow.
    pub fn pulley(body1: impl Into<Tie>, body2: impl Into<Tie>, pulleys: [Vec2; 2], ratio: f32) -> Self {
        Self { pulleys: Some(pulleys), ratio: Some(ratio), ..Self::new(JointKind::Pulley, body1, body2) }
    }

    /// Pulls a thing to its `target`, as a mouse does.
    pub fn drag(body: Entity, max_force: f32) -> Self {
        Self { max_force: Some(max_force), ..Self::new(JointKind::Drag, Tie::World, body) }
    }

    /// A thing slides along a rope, and turns freely. Limits and a motor act on its travel.
    pub fn bead(rope: Entity, body: impl Into<Tie>) -> Self {
        Self::new(JointKind::Bead, rope, body)
    }

    /// The same with these [`limits`](Self::limits).
    #[must_use]
    #[doc(alias = "with_angle_limits")]
    pub fn with_limits(self, min: f32, max: f32) -> Self {
        Self { limits: Some([min, max]), ..self }
    }

    builders! {
        with_anchor: anchor: Vec2,
        with_local_anchor1: local_anchor1: Vec2,
        with_local_anchor2: local_anchor2: Vec2,
        with_axis: axis: Vec2,
        with_reference_angle: reference_angle: f32,
        with_length: length: f32,
        with_motor: motor: Motor,
        with_spring: spring: Spring,
        with_spring_target: spring_target: f32,
        with_softness: softness: Spring,
        with_linear_softness: linear_softness: Spring,
        with_angular_softness: angular_softness: Spring,
        with_strength: strength: f32,
        with_torque_strength: torque_strength: f32,
        with_target: target: Vec2,
        with_target_angle: target_angle: f32,
        with_friction: friction: f32,
        with_exact: exact: bool,
        with_collide: collide: bool,
    }
}

impl Default for Joint {
    fn default() -> Self {
        Self::revolute(Tie::World, Tie::World)
    }
}

simple_components! {
    /// Takes a [`Joint`] out of the world. One that breaks gets this, and removing it joins the ends again.
    JointDisabled;
}
