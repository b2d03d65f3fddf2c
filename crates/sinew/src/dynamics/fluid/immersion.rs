//! The force and the torque on what is in a fluid.
//!
//! For a submerged area `A` whose centroid lies at `r` from the centre of mass, in a fluid of density `ρ` and velocity
//! `u`:
//!
//! ```text
//! buoyancy  F = −ρ A g
//! drag      F = k (u − v − ω r⊥)    with k = drag·ρ A
//! ```
//!
//! Both act at the centroid. The area's spin about its centroid is damped too, by `drag·ρ` times its second moment.

use std::ops::AddAssign;

use super::Fluid;
use crate::geometry::Mass;
use crate::math::{Real, Vec2};

/// The square of the radians that something may bob in a step before it needs damping to stay stable.
const STABLE_BOB: f32 = 0.25;

/// Sums over the submerged parts of one floater. Moments are about its centre of mass.
#[derive(Clone, Copy, Default)]
pub(super) struct Immersion {
    displaced: f32,
    displaced_moment: Vec2,
    /// The displaced mass that each further unit of depth could add, at most.
    waterline: f32,
    /// Force for each unit of speed.
    drag: f32,
    drag_moment: Vec2,
    /// Torque for each unit of spin.
    spin_drag: f32,
    /// The force and the torque of the current on a floater at rest.
    current: Vec2,
    current_torque: f32,
}

/// Something that floats as a whole: a rigid body, a soft body, or one particle of a rope.
pub(super) struct Floater {
    pub mass: f32,
    pub inv_inertia: f32,
    pub velocity: Vec2,
    pub spin: f32,
    pub gravity: Vec2,
    /// What contacts and joints did to it in the last step, as a force; `None` if it has none.
    pub load: Option<Vec2>,
}

impl Immersion {
    /// `under` is an area with its centroid taken from the floater's centre, and `width` its extent across gravity.
    pub fn new(fluid: &Fluid, flow: Vec2, under: Mass, width: f32) -> Self {
        let (displaced, arm) = (fluid.density * under.mass, under.centre);
        let drag = fluid.drag * displaced;
        Self {
            displaced,
            displaced_moment: arm * displaced,
            waterline: fluid.density * width,
            drag,
            drag_moment: arm * drag,
            spin_drag: fluid.drag * fluid.density * under.inertia + drag * arm.length_squared(),
            current: flow * drag,
            current_torque: arm.cross(flow) * drag,
        }
    }

    /// The force and the torque for the next step.
    ///
    /// On something far lighter than the fluid, the true force would overshoot within one step. It then gets only a
    /// share of the *net* force, which slows its response and leaves where it comes to rest as it is.
    pub fn push(&self, floater: &Floater, step: f32) -> (Vec2, f32) {
        let Floater { mass, inv_inertia, velocity, spin, gravity, load } = *floater;
        let calming = (self.waterline * gravity.length() * step - STABLE_BOB * mass / step).at_least(0.0);
        let up = gravity.normalized().unwrap_or(Vec2::ZERO);
        let spin_drag = self.spin_drag + if inv_inertia > 0.0 { calming / (mass * inv_inertia) } else { 0.0 };

        let drag = self.current - velocity * self.drag - self.drag_moment.perp() * spin;
        let force = drag - gravity * self.displaced - up * (calming * up.dot(velocity));
        let torque = self.current_torque - self.drag_moment.cross(velocity) - spin_drag * spin;
        let torque = torque - self.displaced_moment.cross(gravity);

        let fraction = 1.0 / (step * ((self.drag + calming) / mass + spin_drag * inv_inertia)).at_least(1.0);
        let others = gravity * mass + load.unwrap_or(Vec2::ZERO);
        let (force, torque) = (force * fraction - others * (1.0 - fraction), torque * fraction);
        if force.is_finite() && torque.is_finite() { (force, torque) } else { (Vec2::ZERO, 0.0) }
    }

    /// By what fraction the displaced mass differs from the floater's.
    pub fn imbalance(&self, floater: &Floater) -> f32 {
        (self.displaced / floater.mass - 1.0).abs()
    }
}

impl AddAssign for Immersion {
    fn add_assign(&mut self, other: Self) {
        self.displaced += other.displaced;
        self.displaced_moment += other.displaced_moment;
        self.waterline += other.waterline;
        self.drag += other.drag;
        self.drag_moment += other.drag_moment;
        self.spin_drag += other.spin_drag;
        self.current += other.current;
        self.current_torque += other.current_torque;
    }
}
