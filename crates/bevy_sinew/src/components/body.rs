//! Rigid bodies, and the settings that they share with ropes, soft bodies and crawlers.

use bevy::prelude::*;

use super::Forces;

/// Makes an entity a rigid body. Its shapes are the [`Collider`](super::Collider)s on it and on its descendants.
///
/// Its `Transform` follows the simulation, and writing that teleports it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
#[require(Transform, LinearVelocity, AngularVelocity, Forces)]
#[non_exhaustive]
pub enum RigidBody {
    /// Gravity, forces, contacts and joints move it.
    #[default]
    Dynamic,
    /// It stays where it is put.
    Static,
    /// It keeps the velocity that it is given, whatever is in its way.
    Kinematic,
}

simple_components! {
    /// The velocity of the centre of mass of a body, a character, a rope, a soft body or a crawler, to read and to write.
    LinearVelocity(Vec2 = Vec2::ZERO);
    /// The anticlockwise spin of a body or a soft body in radians a second, to read and to write.
    AngularVelocity(f32 = 0.0);
    /// The total mass of a body, a rope, a soft body or a crawler, in kilograms.
    Mass(f32 = 1.0);
    /// A body's moment of inertia about its centre of mass, in place of that of its colliders.
    AngularInertia(f32 = 1.0);
    /// A body's centre of mass, from its origin along its own axes, in place of that of its colliders.
    CenterOfMass(Vec2 = Vec2::ZERO);
    /// How fast the velocity of a body, a rope or a soft body dies away, per second.
    LinearDamping(f32 = 0.0);
    /// How fast a body's spin dies away, per second.
    AngularDamping(f32 = 0.0);
    /// The fraction of gravity that a body, a character, a rope or a soft body feels.
    GravityScale(f32 = 1.0);
    /// A force on a body's centre of mass in every step. Like gravity, it lets the body fall asleep.
    ConstantForce(Vec2 = Vec2::ZERO);
    /// A torque on a body in every step.
    ConstantTorque(f32 = 0.0);
    /// Stops a body right at the surface of the dynamic bodies that it hits. No body tunnels without this, but one may
    /// sink into another for a moment.
    #[doc(alias = "SweptCcd")]
    Bullet;
    /// Takes a body out of the world: it neither moves nor collides, and its joints are idle.
    RigidBodyDisabled;
    /// Keeps a body, a rope or a soft body awake.
    SleepingDisabled;
    /// Marks what is asleep. The plugin inserts and removes it; doing so yourself has no effect.
    #[component(storage = "SparseSet")]
    Sleeping;
}

/// The ways in which a dynamic body can't move.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct LockedAxes {
    /// Whether its centre of mass keeps its x.
    pub translation_x: bool,
    /// Whether its centre of mass keeps its y.
    pub translation_y: bool,
    /// Whether contacts, joints and torques leave its spin alone.
    pub rotation: bool,
}

impl LockedAxes {
    /// It moves, but does not turn.
    pub const ROTATION_LOCKED: Self = Self::new().lock_rotation();
    /// It turns, but does not move.
    pub const TRANSLATION_LOCKED: Self = Self::new().lock_translation_x().lock_translation_y();
    /// It does neither.
    pub const ALL_LOCKED: Self = Self::TRANSLATION_LOCKED.lock_rotation();

    /// Nothing is locked.
    pub const fn new() -> Self {
        Self { translation_x: false, translation_y: false, rotation: false }
    }

    /// The same with x locked.
    #[must_use]
    pub const fn lock_translation_x(self) -> Self {
        Self { translation_x: true, ..self }
    }

    /// The same with y locked.
    #[must_use]
    pub const fn lock_translation_y(self) -> Self {
        Self { translation_y: true, ..self }
    }

    /// The same with the rotation locked.
    #[must_use]
    pub const fn lock_rotation(self) -> Self {
        Self { rotation: true, ..self }
    }
}
