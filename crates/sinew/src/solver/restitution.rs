//! Restitution, applied once a step has stopped an impact.
//!
//! The speed to give back is worked out from energy: what the bodies had at the start of the step, and what gravity
//! added while the gap changed. So a ball neither gains nor loses height, wherever in the step it lands.

use crate::dynamics::{ContactData, Store};
use crate::math::Real;

/// Passes over the bouncing points. A box that lands flat has two, which must end up sharing the impulse.
const PASSES: usize = 8;

/// A point of contact that was struck in this step.
pub(super) struct Impact {
    /// The place of the contact.
    pub contact: usize,
    pub point: usize,
    /// At the start of the step.
    pub approach: f32,
    pub impulse: f32,
    /// Seconds in a substep of its island.
    pub h: f32,
}

pub(super) fn apply_restitution(store: &mut Store, impacts: &mut Vec<Impact>) {
    for _ in 0..PASSES {
        impacts.iter_mut().for_each(|impact| impact.apply(store));
    }
    for Impact { contact, point, impulse, .. } in impacts.drain(..) {
        let contact = &mut store.contacts.items[contact];
        contact.total_impulses[point] += impulse;
        for body in contact.bodies {
            if store.bodies[body].is_dynamic() {
                store.set_motion(body, store.bodies[body].velocity, store.bodies[body].spin);
            }
        }
    }
}

impl Impact {
    fn target_speed(&self, store: &Store, contact: &ContactData) -> f32 {
        let [a, b] = contact.bodies.map(|body| &store.bodies[body]);
        let [fall_a, fall_b] = [a, b].map(|body| if body.is_dynamic() { body.gravity_scale } else { 0.0 });
        let closing_acceleration = contact.normal.dot(store.settings.gravity) * (fall_a - fall_b);
        let [r_cross_n_a, r_cross_n_b] = contact.points[self.point].arm_cross_normal;
        let closed = contact.normal.dot(a.travel - b.travel) + a.turn * r_cross_n_a - b.turn * r_cross_n_b;
        // A velocity is that of the substep before, so half a substep behind the position.
        let lag = 0.5 * closing_acceleration * self.h;
        let speed = self.approach + lag;
        contact.material.restitution * (speed * speed + 2.0 * closing_acceleration * closed).at_least(0.0).sqrt() + lag
    }

    fn apply(&mut self, store: &mut Store) {
        let contact = &store.contacts.items[self.contact];
        let (r_cross_n, normal, bodies) = (contact.points[self.point].arm_cross_normal, contact.normal, contact.bodies);
        let [a, b] = bodies.map(|body| &store.bodies[body]);
        let inv_mass = a.inv_mass
            + b.inv_mass
            + a.inv_inertia * r_cross_n[0] * r_cross_n[0]
            + b.inv_inertia * r_cross_n[1] * r_cross_n[1];
        let speed_error = self.target_speed(store, contact) + contact.approach(self.point, [a, b]);
        let total = (self.impulse + speed_error / inv_mass).between(0.0, f32::MAX);
        let change = total - std::mem::replace(&mut self.impulse, total);
        for (side, change) in [(0, -change), (1, change)] {
            let body = &mut store.bodies[bodies[side]];
            body.velocity += normal * (change * body.inv_mass);
            body.spin += r_cross_n[side] * change * body.inv_inertia;
        }
    }
}
