//! Sliding friction, rolling resistance and restitution for the contacts of ropes and soft bodies.
//!
//! A particle has no spin, and too little mass to speak for its body. So these act after the solve, on a whole contact.

use super::notes::SLIP_SPEED;
use super::restitution::{Impact, Restitution};
use crate::dynamics::{BodyIndex, ContactData, NONE, ParticleContact, Store};
use crate::math::{Real, Vec2};

/// A squash has ended when the two close at less than this fraction of the speed at which they met.
const STOPPED: f32 = 0.1;

/// A contact of a strand that was solved in this step, and has one of these materials.
#[derive(Clone, Copy)]
pub(crate) struct Solved {
    /// The contact's dense index.
    pub contact: usize,
    /// Whether it carried load in the step before.
    pub was_loaded: bool,
    /// Seconds in a substep of its island.
    pub h: f32,
}

/// The points of a contact, taken as one.
pub(super) struct Patch {
    pub point: Vec2,
    /// From the first body to the second.
    pub normal: Vec2,
}

impl Solved {
    pub fn apply(self, store: &mut Store, restitution: &mut Restitution) {
        let contact = &store.contacts.items[self.contact];
        let material = *store.contacts.material(contact);
        if material.sliding_friction != material.friction {
            let slides = store.slip(contact).abs() > SLIP_SPEED * store.settings.metre;
            store.contacts.items[self.contact].friction =
                if slides { material.sliding_friction } else { material.friction };
        }
        if material.rolling > 0.0 {
            self.resist_rolling(store);
        }
        if material.restitution > 0.0 && self.rebounds(store, restitution) {
            restitution.impacts.push(Impact { contact: self.contact, h: self.h });
        }
    }

    /// Evens out the two spins, with a torque of at most `rolling` times the load.
    fn resist_rolling(self, store: &mut Store) {
        let contact = &store.contacts.items[self.contact];
        let (bodies, bound) = (contact.bodies, store.contacts.material(contact).rolling * contact.total_impulses[0]);
        let [(inv_a, spin_a), (inv_b, spin_b)] = bodies.map(|body| store.bodies[body].rotary());
        if spin_a == spin_b || bound == 0.0 || inv_a + inv_b == 0.0 {
            return;
        }
        let impulse = ((spin_a - spin_b) / (inv_a + inv_b)).between(-bound, bound);
        for (index, change) in [(bodies[0], -impulse * inv_a), (bodies[1], impulse * inv_b)] {
            let body = &mut store.bodies[index];
            let Some(skin) = &mut body.strand else {
                body.spin += change;
                continue;
            };
            for particle in &mut skin.particles {
                particle.velocity += (particle.position - body.centre.double()).perp() * f64::from(change);
            }
        }
    }

    /// Whether it is time to rebound: for a rope at once, and for a soft body when its own spring has done all that it
    /// will. Any sooner, and a soft body would not squash.
    fn rebounds(self, store: &mut Store, restitution: &Restitution) -> bool {
        let (contact, threshold) = (&store.contacts.items[self.contact], store.settings.bounce_threshold);
        let points = store.contacts.particle_contacts(contact.id);
        let is_struck = points.iter().any(|point| point.total_impulse > 0.0 && point.approach > threshold);
        if store.is_on_rope(contact) {
            return is_struck;
        }
        let Some(Patch { point, normal }) = store.patch(contact) else { return false };
        let [[start_a, now_a], [start_b, now_b]] = contact.bodies.map(|index| {
            let body = &store.bodies[index];
            let start = restitution.starts.of(index, body);
            [start.velocity + (point - body.centre).perp() * start.spin, body.velocity_at(point)]
        });
        let (approach, parting) = (normal.dot(start_a - start_b), normal.dot(now_b - now_a));
        let arrival = if self.was_loaded { contact.arrival_speed() } else { 0.0 };
        let arrival = if arrival == 0.0 && is_struck && approach > threshold { approach } else { arrival };
        let is_spent = parting <= -approach || points.iter().all(|point| point.impulse == 0.0);
        store.contacts.items[self.contact].set_arrival_speed(arrival);
        arrival > 0.0 && parting > -STOPPED * arrival && is_spent
    }
}

impl Store {
    pub(super) fn is_on_rope(&self, contact: &ContactData) -> bool {
        contact.bodies.iter().any(|&body| self.bodies[body].strand.as_ref().is_some_and(|strand| !strand.closed))
    }

    /// What a point's impulse is shared between: each body, its particle or `NONE` if it is rigid, and the signed share.
    pub(super) fn shares(
        &self,
        contact: &ContactData,
        point: &ParticleContact,
    ) -> impl Iterator<Item = (BodyIndex, u32, f32)> + use<> {
        let [own, other] = [point.side, 1 - point.side].map(|side| contact.bodies[usize::from(side)]);
        let particle = self.bodies[own].strand.as_ref().map(|strand| &strand.particles[point.point as usize]);
        let first = Some((own, if particle.is_some() { point.point } else { NONE }, 1.0));
        let Some(strand) = &self.bodies[other].strand else {
            return [first, Some((other, NONE, -1.0)), None].into_iter().flatten();
        };
        let ([start, end], after) = (strand.ends(point.link as usize), strand.after(point.link as usize) as u32);
        let position =
            particle.map_or((point.position + self.bodies[own].travel).double(), |particle| particle.position);
        let fraction = position.fraction_along(start, end) as f32;
        [first, Some((other, point.link, fraction - 1.0)), Some((other, after, -fraction))].into_iter().flatten()
    }

    /// The mean speed of slip at a contact's points, weighted by their loads.
    fn slip(&self, contact: &ContactData) -> f32 {
        let slip = |point: &ParticleContact| {
            let velocity = |(index, particle, share): (BodyIndex, u32, f32)| match &self.bodies[index].strand {
                Some(strand) => strand.particles[particle as usize].velocity.single() * share,
                None => self.bodies[index].velocity_at(point.position + self.bodies[index].travel) * share,
            };
            let velocity: Vec2 = self.shares(contact, point).map(velocity).sum();
            (point.normal.cross(velocity) + self.contacts.material(contact).surface_speed) * point.total_impulse
        };
        let (points, load) = (self.contacts.particle_contacts(contact.id), contact.total_impulses[0]);
        if load > 0.0 { points.iter().map(slip).sum::<f32>() / load } else { 0.0 }
    }

    /// The mean of a contact's points, weighted by their loads; without load, the nearest one.
    pub(super) fn patch(&self, contact: &ContactData) -> Option<Patch> {
        let points = self.contacts.particle_contacts(contact.id);
        let load: f32 = points.iter().map(|point| point.total_impulse).sum();
        if load == 0.0 {
            let nearest = points.iter().min_by(|p, q| p.separation.total_cmp(&q.separation))?;
            return Some(Patch { point: nearest.position, normal: nearest.contact_normal() });
        }
        let mean = |of: fn(&ParticleContact) -> Vec2| {
            points.iter().map(|point| of(point) * (point.total_impulse / load)).sum::<Vec2>()
        };
        Some(Patch { point: mean(|point| point.position), normal: mean(ParticleContact::contact_normal).normalized()? })
    }
}
