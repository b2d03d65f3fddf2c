//! Decides which touches are left to a crowd.
//!
//! Solved as one system, a pile holds any load, but costs far more than its size. Iterated, its cost is linear, but a
//! touch is a spring on a particle's own mass, which a heavy load presses right through.

use super::Env;
use super::crowd::compliance;
use crate::dynamics::{BodyData, ContactData, Strand};

/// From this many soft bodies in an island on they are a crowd, and from that many even under a heavy load.
const SKINS: [usize; 2] = [7, 48];
/// The same for the contacts between stretches of rope.
const ROPE_CONTACTS: [usize; 2] = [24, 120];
/// What has this many times the mass of a strand is a heavy load for it.
const HEAVY: f32 = 4.0;
/// The metres by which a load may press into a skin, and the share of a rope's radius.
const SKIN_DEPTH: f64 = 0.03;
const ROPE_DEPTH: f64 = 0.5;

/// Whether a strand is in a crowd.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crowding {
    Never,
    UnlessOverloaded,
    Always,
}

/// What an island holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Census {
    skins: usize,
    rope_contacts: usize,
}

impl Census {
    pub fn count_strand(&mut self, strand: &Strand) {
        self.skins += usize::from(strand.closed);
    }

    pub fn count_contact(&mut self, bodies: [&BodyData; 2]) {
        let is_rope = |body: &BodyData| body.strand.as_ref().is_some_and(|strand| !strand.closed);
        self.rope_contacts += usize::from(bodies.into_iter().all(is_rope));
    }

    pub fn crowding(&self, closed: bool) -> Crowding {
        let (count, [least, most]) = if closed { (self.skins, SKINS) } else { (self.rope_contacts, ROPE_CONTACTS) };
        if count < least {
            Crowding::Never
        } else if count < most {
            Crowding::UnlessOverloaded
        } else {
            Crowding::Always
        }
    }
}

/// Whether a crowd iterates such a contact of two moving things.
pub(super) fn suits_crowd(contact: &ContactData, env: &Env) -> bool {
    let [a, b] = contact.bodies.map(|body| &env.store.bodies[body]);
    match [a, b].map(|body| body.strand.as_ref().map(|strand| strand.closed)) {
        [None, Some(true)] | [Some(false), Some(false)] => true,
        [Some(true), Some(true)] => contact.bodies[0] != contact.bodies[1],
        _ => false,
    }
}

/// Whether the load on a contact would press a crowd's spring in too far. Unless the `heaviest` thing about is a
/// heavy load, that is only an impact, and passes.
pub(super) fn is_overloaded(contact: &ContactData, heaviest: f32, env: &Env) -> bool {
    let is_light =
        |body: u32| env.store.bodies[body].strand.is_some() && HEAVY * env.store.bodies[body].mass < heaviest;
    let inv_masses = contact.bodies.map(|body| {
        let body = &env.store.bodies[body];
        body.strand.as_ref().map_or(1, |strand| strand.particles.len()) as f64 / f64::from(body.mass)
    });
    let strand = env.store.strand(contact.bodies[1]);
    let depth = if strand.closed { SKIN_DEPTH * env.metre } else { ROPE_DEPTH * strand.radius };
    let most = depth / (compliance(env) * (inv_masses[0] + inv_masses[1]));
    contact.bodies.into_iter().any(is_light)
        && env.store.contacts.touches(contact.id).iter().any(|touch| f64::from(touch.impulse) > most)
}
