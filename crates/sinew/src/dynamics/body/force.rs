//! Forces that last, and forces that wake nothing.

use super::BodyData;
use crate::dynamics::{BodyIndex, Store};
use crate::error::{Result, check};
use crate::math::Vec2;

/// A checked force on a body's centre of mass, with a torque.
pub(super) struct Wrench {
    force: Vec2,
    torque: f32,
}

impl Wrench {
    pub fn central(force: impl Into<Vec2>) -> Result<Self> {
        Ok(Self { force: check::point("force", force)?, torque: 0.0 })
    }

    pub fn at(force: impl Into<Vec2>, point: impl Into<Vec2>, body: &BodyData) -> Result<Self> {
        let (force, point) = (check::point("force", force)?, check::point("point", point)?);
        Ok(Self { force, torque: (point - body.centre).cross(force) })
    }

    pub fn twist(torque: f32) -> Result<Self> {
        Ok(Self { force: Vec2::ZERO, torque: check::finite("torque", torque)? })
    }
}

/// Pushes a rigid body without waking it or keeping it awake, from [`BodyMut::quietly`](crate::BodyMut::quietly).
///
/// While the body sleeps it feels none of this, so a force that changes in every step lets a heap of crates sleep.
#[must_use = "only its methods do anything"]
pub struct Quietly<'a> {
    pub(super) store: &'a mut Store,
    pub(super) index: BodyIndex,
}

impl Quietly<'_> {
    pub(super) fn push(&mut self, Wrench { force, torque }: Wrench) {
        let body = &mut self.store.bodies[self.index];
        if body.is_dynamic() && body.is_awake() {
            body.force += force;
            body.torque += torque;
        }
    }

    /// Pushes its centre of mass throughout the next step, if it is awake.
    pub fn apply_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        Wrench::central(force).map(|wrench| self.push(wrench))
    }

    /// Pushes it at a point of the world throughout the next step, if it is awake.
    pub fn apply_force_at(&mut self, force: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        Wrench::at(force, point, &self.store.bodies[self.index]).map(|wrench| self.push(wrench))
    }

    /// Twists it throughout the next step, if it is awake.
    pub fn apply_torque(&mut self, torque: f32) -> Result<()> {
        Wrench::twist(torque).map(|wrench| self.push(wrench))
    }

    /// Sets the force on its centre of mass in every step in which it is awake.
    pub fn set_constant_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        let force = check::point("constant_force", force)?;
        self.change(|body| body.constant_force = force);
        Ok(())
    }

    /// Sets the torque on it in every step in which it is awake.
    pub fn set_constant_torque(&mut self, torque: f32) -> Result<()> {
        let torque = check::finite("constant_torque", torque)?;
        self.change(|body| body.constant_torque = torque);
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(&mut BodyData)) {
        let (body, count) = (&mut self.store.bodies[self.index], &mut self.store.counts.pushed_bodies);
        *count -= usize::from(body.is_pushed());
        change(body);
        *count += usize::from(body.is_pushed());
    }
}

impl BodyData {
    /// Whether it has a constant force or torque.
    pub fn is_pushed(&self) -> bool {
        self.constant_force != Vec2::ZERO || self.constant_torque != 0.0
    }
}

impl Store {
    /// Adds the constant forces to those of this step.
    pub fn apply_constant_forces(&mut self) {
        if self.counts.pushed_bodies > 0 {
            for &body in self.graph.awake() {
                let body = &mut self.bodies[body];
                if body.is_pushed() && body.is_dynamic() {
                    body.force += body.constant_force;
                    body.torque += body.constant_torque;
                }
            }
        }
    }
}
