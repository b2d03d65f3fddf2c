//! The definition of a rigid body.

use super::{BodyData, BodyKind, MassOverride};
use crate::dynamics::{ColliderDef, Settings, Thing};
use crate::error::{Result, check};
use crate::math::{Real, Vec2};

/// Describes a rigid body for [`World::add_body`](crate::World::add_body).
///
/// ```
/// use sinew::{BodyDef, ColliderDef, Shape, World};
///
/// let mut world = World::new();
/// world.add_body(BodyDef::fixed().with(Shape::segment([-10.0, 0.0], [10.0, 0.0])))?;
/// let rubber = ColliderDef::new(Shape::circle(0.5)).restitution(0.8);
/// let ball = world.add_body(BodyDef::dynamic().at([0.0, 3.0]).with(rubber).mass(2.0))?;
/// assert_eq!(world.body(ball)?.mass(), 2.0);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[doc(alias("RigidBodyBuilder", "b2BodyDef"))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default = "BodyDef::dynamic", deny_unknown_fields)
)]
pub struct BodyDef {
    pub(crate) kind: BodyKind,
    pub(crate) position: Vec2,
    pub(crate) angle: f32,
    pub(crate) velocity: Vec2,
    pub(crate) spin: f32,
    pub(crate) colliders: Vec<ColliderDef>,
    pub(crate) mass_override: MassOverride,
    pub(crate) linear_damping: f32,
    pub(crate) angular_damping: f32,
    pub(crate) gravity_scale: f32,
    pub(crate) constant_force: Vec2,
    pub(crate) constant_torque: f32,
    pub(crate) rotation_locked: bool,
    pub(crate) x_locked: bool,
    pub(crate) y_locked: bool,
    pub(crate) bullet: bool,
    pub(crate) can_sleep: bool,
    pub(crate) enabled: bool,
    pub(crate) user_data: u64,
}

impl BodyDef {
    /// A body of this kind at the origin, at rest and without shapes.
    pub fn new(kind: BodyKind) -> Self {
        Self {
            kind,
            position: Vec2::ZERO,
            angle: 0.0,
            velocity: Vec2::ZERO,
            spin: 0.0,
            colliders: Vec::new(),
            mass_override: MassOverride::default(),
            linear_damping: 0.0,
            angular_damping: 0.0,
            gravity_scale: 1.0,
            constant_force: Vec2::ZERO,
            constant_torque: 0.0,
            rotation_locked: false,
            x_locked: false,
            y_locked: false,
            bullet: false,
            can_sleep: true,
            enabled: true,
            user_data: 0,
        }
    }

    /// A [`BodyKind::Dynamic`] body.
    pub fn dynamic() -> Self {
        Self::new(BodyKind::Dynamic)
    }

    /// A [`BodyKind::Kinematic`] body.
    pub fn kinematic() -> Self {
        Self::new(BodyKind::Kinematic)
    }

    /// A [`BodyKind::Static`] body; `static` is a keyword.
    #[doc(alias = "static")]
    pub fn fixed() -> Self {
        Self::new(BodyKind::Static)
    }

    /// Where its origin lies.
    #[doc(alias("position", "translation"))]
    pub fn at(self, position: impl Into<Vec2>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// How far it is turned, in radians from +x toward +y.
    #[doc(alias = "rotation")]
    pub fn angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// The velocity of its centre of mass.
    #[doc(alias("linear_velocity", "linvel"))]
    pub fn velocity(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// Radians a second.
    #[doc(alias("angular_velocity", "angvel"))]
    pub fn spin(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    /// Adds a [`Shape`](crate::Shape) or a [`ColliderDef`].
    #[doc(alias("collider", "fixture"))]
    pub fn with(mut self, collider: impl Into<ColliderDef>) -> Self {
        self.colliders.push(collider.into());
        self
    }

    /// Its total mass, spread as the shapes' densities say. Without this it is density × area, or 1 if that is 0.
    pub fn mass(mut self, mass: f32) -> Self {
        self.mass_override.mass = Some(mass);
        self
    }

    /// Its centre of mass in its own frame, in place of that of its shapes.
    #[doc(alias("local_center", "center_of_mass"))]
    pub fn local_centre(mut self, centre: impl Into<Vec2>) -> Self {
        self.mass_override.centre = Some(centre.into());
        self
    }

    /// Its moment of inertia about its centre of mass, in place of that of its shapes.
    #[doc(alias = "moment_of_inertia")]
    pub fn inertia(mut self, inertia: f32) -> Self {
        self.mass_override.inertia = Some(inertia);
        self
    }

    /// How fast its velocity dies away, per second.
    pub fn linear_damping(self, linear_damping: f32) -> Self {
        Self { linear_damping, ..self }
    }

    /// How fast its spin dies away, per second.
    pub fn angular_damping(self, angular_damping: f32) -> Self {
        Self { angular_damping, ..self }
    }

    /// The fraction of gravity that it feels, the world's or a field's.
    pub fn gravity_scale(self, gravity_scale: f32) -> Self {
        Self { gravity_scale, ..self }
    }

    /// A force on its centre of mass in every step, given in the world. Like gravity, it lets the body fall asleep against
    /// whatever holds it.
    ///
    /// ```
    /// use sinew::{BodyDef, World};
    ///
    /// let mut world = World::new();
    /// let rocket = world.add_body(BodyDef::dynamic().mass(2.0).constant_force([6.0, 0.0]))?;
    /// (0..144).for_each(|_| _ = world.advance(1.0 / 144.0));
    /// assert!((world.body(rocket)?.velocity().x - 3.0).abs() < 1e-3);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias = "thrust")]
    pub fn constant_force(self, force: impl Into<Vec2>) -> Self {
        Self { constant_force: force.into(), ..self }
    }

    /// A torque on it in every step.
    pub fn constant_torque(self, constant_torque: f32) -> Self {
        Self { constant_torque, ..self }
    }

    /// Whether its centre of mass keeps its x while it is dynamic. Only a teleport changes that.
    #[doc(alias("motion_locks", "lock_translation", "locked_axes"))]
    pub fn x_locked(self, x_locked: bool) -> Self {
        Self { x_locked, ..self }
    }

    /// Whether its centre of mass keeps its y while it is dynamic.
    pub fn y_locked(self, y_locked: bool) -> Self {
        Self { y_locked, ..self }
    }

    /// Whether contacts, joints and torques leave its spin alone.
    #[doc(alias("fixed_rotation", "lock_rotations"))]
    pub fn rotation_locked(self, rotation_locked: bool) -> Self {
        Self { rotation_locked, ..self }
    }

    /// Whether it stops right at the surface of the dynamic bodies that it hits. No body passes through another, but one
    /// that is no bullet may sink into one of like mass for a moment, which saves time in a cloud of debris.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let plate = world.add_body(BodyDef::dynamic().at([5.0, 0.0]).with(Shape::rectangle(0.05, 2.0)))?;
    /// world.add_body(BodyDef::dynamic().velocity([400.0, 0.0]).bullet(true).with(Shape::circle(0.05)))?;
    /// (0..2).for_each(|_| world.step());
    /// assert!(world.body(plate)?.velocity().x > 20.0);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("ccd", "continuous"))]
    pub fn bullet(self, bullet: bool) -> Self {
        Self { bullet, ..self }
    }

    /// Whether it may fall asleep.
    pub fn can_sleep(self, can_sleep: bool) -> Self {
        Self { can_sleep, ..self }
    }

    /// Whether it takes part in the world. A disabled body neither moves nor collides, and its joints are idle.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// A number of your own.
    pub fn user_data(self, user_data: u64) -> Self {
        Self { user_data, ..self }
    }

    pub(crate) fn data(&self, owner: Thing, settings: &Settings) -> Result<BodyData> {
        let position = settings.check_position("position", self.position)?;
        let moves = self.kind != BodyKind::Static;
        let velocity = check::point("velocity", self.velocity)?.capped(settings.max_speed());
        let spin = check::finite("spin", self.spin)?.between(-settings.max_spin(), settings.max_spin());
        Ok(BodyData {
            velocity: if moves { velocity } else { Vec2::ZERO },
            spin: if moves { spin } else { 0.0 },
            mass_override: self.mass_override.checked(settings)?,
            linear_damping: check::not_negative("linear_damping", self.linear_damping)?,
            angular_damping: check::not_negative("angular_damping", self.angular_damping)?,
            gravity_scale: check::finite("gravity_scale", self.gravity_scale)?,
            constant_force: check::point("constant_force", self.constant_force)?,
            constant_torque: check::finite("constant_torque", self.constant_torque)?,
            rotation_locked: self.rotation_locked,
            bullet: self.bullet,
            can_sleep: self.can_sleep,
            user_data: self.user_data,
            ..BodyData::new(owner, self.kind, position, check::finite("angle", self.angle)?)
        })
    }
}

impl MassOverride {
    pub fn checked(self, settings: &Settings) -> Result<Self> {
        self.mass.map(|mass| check::positive("mass", mass)).transpose()?;
        self.inertia.map(|inertia| check::positive("inertia", inertia)).transpose()?;
        self.centre.map(|centre| settings.check_position("centre", centre)).transpose()?;
        Ok(self)
    }
}
