//! Changing a rigid body.

use std::f64::consts::TAU;

use super::force::Wrench;
use super::{BodyData, BodyKind, MassOverride, Quietly};
use crate::dynamics::{BodyIndex, ColliderDef, ColliderId, PieceShape, Store};
use crate::error::{Result, check};
use crate::math::{Rotation, Vec2};

/// A rigid body that is open to change, from [`World::body_mut`](crate::World::body_mut).
///
/// Changes that bear on its motion wake it. Forces and impulses leave a body that is not dynamic as it is.
///
/// ```
/// use sinew::{BodyDef, Shape, World};
///
/// let mut world = World::new();
/// let puck = world.add_body(BodyDef::dynamic().with(Shape::circle(0.5)).mass(2.0))?;
/// world.body_mut(puck)?.apply_impulse([6.0, 0.0])?;
/// assert_eq!(world.body(puck)?.velocity().x, 3.0);
/// # Ok::<(), sinew::Error>(())
/// ```
pub struct BodyMut<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) index: BodyIndex,
}

impl BodyMut<'_> {
    fn data(&self) -> &BodyData {
        &self.store.bodies[self.index]
    }

    fn woken(&mut self) -> &mut BodyData {
        self.store.wake(self.index);
        &mut self.store.bodies[self.index]
    }

    fn set_motion(&mut self, velocity: Vec2, spin: f32) {
        if self.data().kind != BodyKind::Static {
            self.store.set_motion(self.index, velocity, spin);
        }
    }

    /// Sets the velocity of its centre of mass, up to 400 m/s.
    #[doc(alias("set_linear_velocity", "set_linvel"))]
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        self.set_motion(check::point("velocity", velocity)?, self.data().spin);
        Ok(())
    }

    /// Sets its spin in radians a second, up to half a turn a step.
    #[doc(alias("set_angular_velocity", "set_angvel"))]
    pub fn set_spin(&mut self, spin: f32) -> Result<()> {
        self.set_motion(self.data().velocity, check::finite("spin", spin)?);
        Ok(())
    }

    /// Puts its origin at `position`, turned by `angle`, without passing through the places between.
    #[doc(alias("set_transform", "set_position"))]
    pub fn teleport(&mut self, position: impl Into<Vec2>, angle: f32) -> Result<()> {
        let position = self.store.settings.check_position("position", position)?;
        let angle = check::finite("angle", angle)?;
        let place = |body: &mut BodyData| {
            (body.angle, body.rotation) = (angle.into(), Rotation::new(angle));
            body.centre = position + body.rotation * body.local_centre;
            (body.travel, body.turn) = (Vec2::ZERO, 0.0);
        };
        self.store.teleport_body(self.index, place);
        Ok(())
    }

    /// Gives it the velocity and spin that bring it to this pose in one step, turning the shorter way. Call it before
    /// every step to lead a kinematic body along a path; what stands on it is carried.
    #[doc(alias("set_target_transform", "set_next_kinematic_position"))]
    pub fn move_to(&mut self, position: impl Into<Vec2>, angle: f32) -> Result<()> {
        let position = self.store.settings.check_position("position", position)?;
        let angle = check::finite("angle", angle)?;
        let (body, rate) = (self.data(), self.store.settings.rate);
        let travel = position + Rotation::new(angle) * body.local_centre - body.centre;
        let turn = libm::remainder(f64::from(angle) - body.angle, TAU) as f32;
        self.set_motion(travel * rate, turn * rate);
        Ok(())
    }

    fn push(&mut self, wrench: Wrench) {
        if self.data().is_dynamic() {
            self.wake();
            self.quietly().push(wrench);
        }
    }

    /// Pushes its centre of mass throughout the next step.
    ///
    /// Calls add up until a step uses them, so don't call this once a frame with [`advance`](crate::World::advance): at
    /// 144 frames and 60 steps a second that gives 2.4 times the force, and at 30 frames half of it. Use
    /// [`set_constant_force`](Self::set_constant_force), or call it in [`advance_with`](crate::World::advance_with).
    pub fn apply_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        Wrench::central(force).map(|wrench| self.push(wrench))
    }

    /// Pushes it at a point of the world throughout the next step.
    pub fn apply_force_at(&mut self, force: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        Wrench::at(force, point, self.data()).map(|wrench| self.push(wrench))
    }

    /// Twists it throughout the next step.
    pub fn apply_torque(&mut self, torque: f32) -> Result<()> {
        Wrench::twist(torque).map(|wrench| self.push(wrench))
    }

    /// Sets the force on its centre of mass in every step. It is woken only if that changes it.
    pub fn set_constant_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        let (old, force) = (self.data().constant_force, force.into());
        self.quietly().set_constant_force(force).inspect(|()| self.wake_if(force != old))
    }

    /// Sets the torque on it in every step. It is woken only if that changes it.
    pub fn set_constant_torque(&mut self, torque: f32) -> Result<()> {
        let old = self.data().constant_torque;
        self.quietly().set_constant_torque(torque).inspect(|()| self.wake_if(torque != old))
    }

    fn wake_if(&mut self, changed: bool) {
        if changed {
            self.wake();
        }
    }

    /// Gives forces that neither wake it nor keep it awake.
    ///
    /// ```
    /// use sinew::{BodyDef, World};
    ///
    /// let mut world = World::new();
    /// let leaf = world.add_body(BodyDef::dynamic())?;
    /// world.put_to_sleep(&[leaf])?;
    /// world.body_mut(leaf)?.quietly().apply_force([3.0, 0.0])?;
    /// assert!(world.body(leaf)?.is_asleep());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn quietly(&mut self) -> Quietly<'_> {
        Quietly { store: self.store, index: self.index }
    }

    fn strike(&mut self, impulse: Vec2, twist: f32) {
        let body = self.data();
        if body.is_dynamic() {
            self.set_motion(body.velocity + impulse * body.inv_mass, body.spin + twist * body.inv_inertia);
        }
    }

    /// Changes its momentum at once.
    #[doc(alias = "apply_linear_impulse")]
    pub fn apply_impulse(&mut self, impulse: impl Into<Vec2>) -> Result<()> {
        self.strike(check::point("impulse", impulse)?, 0.0);
        Ok(())
    }

    /// Strikes it at a point of the world.
    pub fn apply_impulse_at(&mut self, impulse: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        let (impulse, point) = (check::point("impulse", impulse)?, check::point("point", point)?);
        self.strike(impulse, (point - self.data().centre).cross(impulse));
        Ok(())
    }

    /// Changes its angular momentum at once.
    #[doc(alias = "apply_torque_impulse")]
    pub fn apply_angular_impulse(&mut self, impulse: f32) -> Result<()> {
        self.strike(Vec2::ZERO, check::finite("impulse", impulse)?);
        Ok(())
    }

    /// Sets how fast its velocity dies away, per second.
    pub fn set_linear_damping(&mut self, damping: f32) -> Result<()> {
        self.woken().linear_damping = check::not_negative("linear_damping", damping)?;
        Ok(())
    }

    /// Sets how fast its spin dies away, per second.
    pub fn set_angular_damping(&mut self, damping: f32) -> Result<()> {
        self.woken().angular_damping = check::not_negative("angular_damping", damping)?;
        Ok(())
    }

    /// Sets the fraction of gravity that it feels.
    pub fn set_gravity_scale(&mut self, scale: f32) -> Result<()> {
        self.woken().gravity_scale = check::finite("gravity_scale", scale)?;
        Ok(())
    }

    fn override_mass(&mut self, given: MassOverride) -> Result<()> {
        self.woken().mass_override = given.checked(&self.store.settings)?;
        self.store.update_mass(self.index);
        Ok(())
    }

    /// Sets its total mass. With `None` its shapes decide.
    pub fn set_mass(&mut self, mass: Option<f32>) -> Result<()> {
        self.override_mass(MassOverride { mass, ..self.data().mass_override })
    }

    /// Sets its centre of mass, in its own frame. With `None` its shapes decide.
    #[doc(alias("set_local_center", "set_center_of_mass"))]
    pub fn set_local_centre(&mut self, centre: Option<Vec2>) -> Result<()> {
        self.override_mass(MassOverride { centre, ..self.data().mass_override })
    }

    /// Sets its moment of inertia. With `None` its shapes decide.
    pub fn set_inertia(&mut self, inertia: Option<f32>) -> Result<()> {
        self.override_mass(MassOverride { inertia, ..self.data().mass_override })
    }

    /// Locks or frees its rotation. Locking stops its spin.
    #[doc(alias = "set_fixed_rotation")]
    pub fn set_rotation_locked(&mut self, locked: bool) {
        let body = self.woken();
        body.rotation_locked = locked;
        if locked {
            body.spin = 0.0;
        }
        self.store.update_mass(self.index);
    }

    /// Locks or frees the x of its centre of mass. Locking stops its motion along that.
    #[doc(alias = "set_motion_locks")]
    pub fn set_x_locked(&mut self, locked: bool) {
        self.store.set_locked_axes(self.index, [locked, self.store.locked_axes(self.index)[1]]);
    }

    /// Locks or frees the y of its centre of mass. Locking stops its motion along that.
    pub fn set_y_locked(&mut self, locked: bool) {
        self.store.set_locked_axes(self.index, [self.store.locked_axes(self.index)[0], locked]);
    }

    /// Sets whether it is a [bullet](crate::BodyDef::bullet).
    pub fn set_bullet(&mut self, bullet: bool) {
        self.store.bodies[self.index].bullet = bullet;
    }

    /// Sets whether it may fall asleep.
    pub fn set_can_sleep(&mut self, can_sleep: bool) {
        self.woken().can_sleep = can_sleep;
    }

    /// Wakes it, and all that fell asleep with it.
    #[doc(alias("wake_up", "set_awake"))]
    pub fn wake(&mut self) {
        self.store.wake(self.index);
    }

    /// Changes what moves it. Its shapes and joints stay.
    #[doc(alias = "set_body_type")]
    pub fn set_kind(&mut self, kind: BodyKind) {
        if kind != self.data().kind {
            self.store.reinsert_body(self.index, |body| {
                (body.kind, body.force, body.torque) = (kind, Vec2::ZERO, 0.0);
                if kind == BodyKind::Static {
                    body.halt();
                }
            });
            self.store.update_mass(self.index);
        }
    }

    /// Takes it out of the world or puts it back. It keeps its handle, state, shapes and joints.
    pub fn set_enabled(&mut self, enabled: bool) {
        self.store.set_enabled(self.index, enabled);
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.store.bodies[self.index].user_data = user_data;
    }

    /// Adds a [`Shape`](crate::Shape) or a [`ColliderDef`], and updates its mass.
    pub fn add_collider(&mut self, collider: impl Into<ColliderDef>) -> Result<ColliderId> {
        let (collider, pieces) = collider.into().parts(&self.store.settings)?;
        self.store.check_capacity(0, pieces.len())?;
        self.store.wake(self.index);
        let collider = self.store.insert_collider(self.index, collider, pieces.into_iter().map(PieceShape::Convex));
        self.store.update_mass_unless_static(self.index);
        Ok(ColliderId(self.store.colliders.key(collider)))
    }
}
