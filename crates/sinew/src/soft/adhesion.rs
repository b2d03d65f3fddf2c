//! Adhesion: a sticky skin's contacts pull as well as push.
//!
//! A particle contact *bonds* when it touches. Its force may then fall to `−pull` in place of 0, and its friction is that
//! of the load `force + pull`. Under a greater force the gap opens against `pull`, and the bond breaks at the *reach*: a
//! cohesive zone (Dugdale, 1960). Peeling therefore takes the work `adhesion × reach` for each unit of length, however
//! finely the skin is divided.
//!
//! A particle pulls with `adhesion × width`, for the width of the skin that it stands for. The bonds that act on it share that.

use super::Softs;
use crate::dynamics::{BodyIndex, ContactEnd, ParticleContact, Store, Strand};
use crate::math::Real;

/// The reach, as a fraction of the perimeter. On a circle it is a fifth of the radius.
const REACH: f64 = 1.0 / 32.0;

/// Buffers that are kept from step to step.
#[derive(Default)]
pub(crate) struct Adhesion {
    /// The sticky skins that are awake, each with its adhesion.
    skins: Vec<(BodyIndex, f32)>,
    /// The contacts of one skin that may bond.
    ends: Vec<ContactEnd>,
    /// For each of its particles, the sum of the shares that it has in bonds.
    claims: Vec<f64>,
}

impl Adhesion {
    /// Sets the `pull` of each particle contact for this step. Of two sticky skins the stronger counts.
    pub fn bond(&mut self, softs: &Softs, store: &mut Store) {
        if !softs.needs_upkeep {
            return;
        }
        self.skins.clear();
        for soft in softs.arena.items.iter().filter(|soft| soft.material.adhesion > 0.0) {
            let awake = soft.bodies().filter(|&body| store.bodies[body].is_awake());
            self.skins.extend(awake.map(|body| (body, soft.material.adhesion)));
        }
        self.skins.iter().for_each(|&(body, _)| release(store, body));
        for index in 0..self.skins.len() {
            self.bond_skin(self.skins[index], store);
        }
    }

    fn bond_skin(&mut self, (body, adhesion): (BodyIndex, f32), store: &mut Store) {
        self.ends.clear();
        self.ends.extend(store.graph.contact_ends(body).filter(|&end| may_bond(store, body, end)));
        let Some(skin) = store.bodies[body].strand.as_deref() else { return };
        let slop = store.settings.slop();
        let reach = ((REACH * skin.rest_length()) as f32).at_least(2.0 * slop);
        let is_bonded = |point: &ParticleContact| {
            point.separation < if point.impulse < 0.0 || point.total_impulse > 0.0 { reach } else { slop }
        };

        self.claims.clear();
        self.claims.resize(skin.particles.len(), 0.0);
        for &end in &self.ends {
            // One without an impulse may only repeat a neighbour, as at a seam of the ground.
            let points = store.contacts.particle_contacts(end.contact()).iter();
            for point in points.filter(|point| is_bonded(point) && point.impulse != 0.0) {
                shares(skin, point, end).into_iter().for_each(|(particle, share)| self.claims[particle] += share);
            }
        }
        for &end in &self.ends {
            let points = store.contacts.particle_contacts.get_mut(end.contact().0 as usize).into_iter().flatten();
            for point in points.filter(|point| is_bonded(point)) {
                let [first, second] = shares(skin, point, end).map(|(particle, share)| {
                    let chord = skin.ends(particle)[1] - skin.ends(skin.before(particle))[0];
                    0.5 * chord.cross(point.normal.double()).abs() * share / self.claims[particle].at_least(1.0)
                });
                point.pull = point.pull.at_least(adhesion * (first + second) as f32);
            }
        }
    }
}

/// Takes the `pull` from all the contacts of a skin.
pub(super) fn release(store: &mut Store, body: BodyIndex) {
    for end in store.graph.contact_ends(body) {
        let points = store.contacts.particle_contacts.get_mut(end.contact().0 as usize).into_iter().flatten();
        points.for_each(|point| point.pull = 0.0);
    }
}

/// A skin sticks neither to itself, nor to a crawler that is walking on it.
fn may_bond(store: &Store, body: BodyIndex, end: ContactEnd) -> bool {
    let contact = store.contacts.get(end.contact());
    let other = contact.bodies[end.other_side()];
    let is_walker = || store.joints_of(body).any(|(joint, holder)| holder == other && store.joints[joint].is_grip());
    contact.is_constraint() && other != body && !is_walker()
}

/// The particles of the skin at this end of a contact that a point acts on, with their shares of its force.
fn shares(skin: &Strand, point: &ParticleContact, end: ContactEnd) -> [(usize, f64); 2] {
    if usize::from(point.side) == end.side() {
        return [(point.point as usize, 1.0), (point.point as usize, 0.0)];
    }
    let (link, [start, finish]) = (point.link as usize, skin.ends(point.link as usize));
    let fraction = point.position.double().fraction_along(start, finish);
    [(link, 1.0 - fraction), (skin.after(link), fraction)]
}
