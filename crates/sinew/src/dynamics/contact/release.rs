//! Forgets the warm starts of a pile from which a heavy load has vanished.
//!
//! They hold the force of that load, which would act on the pile alone in the next step and throw it into the air.

use crate::dynamics::{BodyIndex, Store};

/// A load is heavy if it would accelerate what bears it by this many metres a second squared.
const HEAVY: f32 = 500.0;

impl Store {
    /// To be called before a body's contacts are removed.
    pub(super) fn release_load(&mut self, body: BodyIndex) {
        let limit = HEAVY * self.settings.metre * self.settings.substep();
        let is_heavy = self.graph.contact_ends(body).any(|end| {
            let contact = self.contacts.get(end.contact());
            let bearer = &self.bodies[contact.bodies[end.other_side()]];
            bearer.strain > 0.0 && (contact.points[0].impulse + contact.points[1].impulse) * bearer.inv_mass > limit
        });
        if !is_heavy {
            return;
        }
        let mut loaded = vec![body];
        while let Some(body) = loaded.pop() {
            for end in self.graph.contact_ends(body) {
                let contact = self.contacts.get_mut(end.contact());
                let other = contact.bodies[end.other_side()];
                if contact.points.iter().any(|point| point.impulse > 0.0) {
                    contact.points.iter_mut().for_each(|point| point.impulse = 0.0);
                    (contact.friction_impulse, contact.rolling_impulse) = (0.0, 0.0);
                    loaded.extend(self.bodies[other].is_dynamic().then_some(other));
                }
            }
        }
    }
}
