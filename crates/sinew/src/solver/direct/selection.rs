//! Decides which touches are left to a crowd.
//!
//! Solved as one system, a pile holds any load, but costs far more than its size. Iterated, its cost is linear, but a
//! touch is a spring on a particle's own mass, which a heavy load presses right through.

use super::StepContext;
use super::crowd::compliance;
use crate::dynamics::{BodyData, BodyIndex, ContactData, ParticleContact, Strand};

/// From this many soft bodies in an island on they are a crowd, and from that many even under a heavy load.
const SKINS: [usize; 2] = [7, 48];
/// The same for the contacts between stretches of rope.
const ROPE_CONTACTS: [usize; 2] = [24, 120];
/// What has this many times the mass of a strand is a heavy load for it.
const HEAVY: f32 = 4.0;
/// The metres by which a load may press into a skin, and the share of a rope's radius.
const SKIN_DEPTH: f64 = 0.03;
const ROPE_DEPTH: f64 = 0.5;
/// A touch that has sunk less than this share of what a spring would is being solved directly. That goes on until its
/// load is down to the same share of the limit, or a pile would switch back and forth and never rest.
const HELD: f64 = 0.25;

/// Whether a strand is in a crowd.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crowding {
    Never,
    /// With the first slot of its island, and the one after the last.
    UnlessOverloaded([u32; 2]),
    Always,
}

/// What an island holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct IslandCounts {
    skins: usize,
    rope_contacts: usize,
}

impl IslandCounts {
    pub fn count_strand(&mut self, strand: &Strand) {
        self.skins += usize::from(strand.closed);
    }

    pub fn count_contact(&mut self, bodies: [&BodyData; 2]) {
        let is_rope = |body: &BodyData| body.strand.as_ref().is_some_and(|strand| !strand.closed);
        self.rope_contacts += usize::from(bodies.into_iter().all(is_rope));
    }

    pub fn crowding(&self, closed: bool, bodies: [u32; 2]) -> Crowding {
        let (count, [least, most]) = if closed { (self.skins, SKINS) } else { (self.rope_contacts, ROPE_CONTACTS) };
        if count < least {
            Crowding::Never
        } else if count < most {
            Crowding::UnlessOverloaded(bodies)
        } else {
            Crowding::Always
        }
    }
}

/// Whether a crowd iterates such a contact of two moving things.
pub(super) fn suits_crowd(contact: &ContactData, ctx: &StepContext) -> bool {
    let [a, b] = contact.bodies.map(|body| &ctx.store.bodies[body]);
    match [a, b].map(|body| body.strand.as_ref().map(|strand| strand.closed)) {
        [None, Some(true)] | [Some(false), Some(false)] => true,
        [Some(true), Some(true)] => contact.bodies[0] != contact.bodies[1],
        _ => false,
    }
}

/// Whether the load on a contact would press a crowd's spring in too far. Unless one of its island's `bodies` is a heavy
/// load, that is only an impact, and passes.
pub(super) fn is_overloaded(contact: &ContactData, bodies: &[BodyIndex], ctx: &StepContext) -> bool {
    let sides = contact.bodies.map(|body| &ctx.store.bodies[body]);
    let inv_mass =
        |body: &BodyData| body.strand.as_ref().map_or(1, |strand| strand.particles.len()) as f64 / f64::from(body.mass);
    let strand = ctx.store.strand(contact.bodies[1]);
    let depth = if strand.closed { SKIN_DEPTH * ctx.metre } else { ROPE_DEPTH * strand.radius };
    let sinking = compliance(ctx) * (inv_mass(sides[0]) + inv_mass(sides[1]));
    let gives_way = |contact: &ParticleContact| {
        let sunk = f64::from(contact.impulse) * sinking;
        let is_held = f64::from(-contact.separation) < HELD * sunk;
        sunk > if is_held { HELD * depth } else { depth }
    };
    let has_heavy_load = |side: &&BodyData| {
        side.strand.is_some() && bodies.iter().any(|&body| ctx.store.bodies[body].mass > HEAVY * side.mass)
    };
    ctx.store.contacts.particle_contacts(contact.id).iter().any(gives_way) && sides.iter().any(has_heavy_load)
}
