//! Cutting and snapping.

use super::{RopeData, Ropes, extent};
use crate::dynamics::{Anchor, Event, Particle, Store, Strand, Thing};
use crate::math::{DVec2, Real};

/// The shortest piece, in metres.
const CRUMB: f64 = 0.002;
/// What a cut leaves of a link joins the next one if it is less than this share of that.
const STUB: f64 = 0.25;

impl Ropes {
    /// Parts a piece of a rope wherever a stroke crosses it, and returns whether it did.
    pub fn slice(&mut self, store: &mut Store, rope: u32, body: u32, stroke: [DVec2; 2]) -> bool {
        let strand = store.strand(body);
        let crossings = strand.crossings(stroke).filter(|(.., reach)| (0.0..=1.0).contains(reach));
        let place = |(link, share, _): (usize, f64, f64)| {
            let particle: &Particle = &strand.particles[link];
            particle.along + share * particle.length
        };
        let places: Vec<f64> = crossings.map(place).collect();
        self.arena[rope].part(store, body, &places)
    }

    /// Snaps each piece that carried more than its strength in this step.
    pub fn snap_overloaded(&mut self, store: &mut Store) {
        if self.fragile == 0 {
            return;
        }
        // New pieces join the end of the list, and are not looked at.
        for place in 0..store.awake.len() {
            let body = store.awake[place];
            let thing @ Thing::Rope(id) = store.bodies[body].owner else { continue };
            let rope = &mut self.arena[id.0.index];
            // One that is being crushed must not be ground to dust.
            let [start, end] = extent(store.strand(body));
            if rope.pieces.len() > 1 && end - start < rope.make.link {
                continue;
            }
            let weakest = overloaded_link(store.strand(body), rope.strength).map(|link| link.along + 0.5 * link.length);
            if weakest.is_some_and(|along| rope.part(store, body, &[along])) {
                store.journal.pending.push(Event::Break { thing });
            }
        }
    }
}

fn overloaded_link(strand: &Strand, strength: f32) -> Option<&Particle> {
    let links = &strand.particles[..if strength.is_finite() { strand.link_count() } else { 0 }];
    links.iter().filter(|link| link.tension > strength).max_by(|a, b| a.tension.total_cmp(&b.tension))
}

impl RopeData {
    pub(super) fn cut(&mut self, store: &mut Store, body: u32, along: f64) -> bool {
        let parted = self.part(store, body, &[along]);
        if parted {
            store.journal.pending.push(Event::Cut { thing: store.bodies[body].owner });
        }
        parted
    }

    /// Parts a piece at some places, in rising order, and returns whether it did at any.
    fn part(&mut self, store: &mut Store, body: u32, places: &[f64]) -> bool {
        let places = without_crumbs(store, body, places);
        if places.is_empty() {
            return false;
        }
        let tails: Vec<Strand> = store.reshape_strand(body, |strand| {
            let mut tails: Vec<Strand> = places.iter().rev().map(|&along| split_off(strand, along)).collect();
            for piece in tails.iter_mut().chain([strand]) {
                self.make.fit_all(piece);
                piece.particles.iter_mut().for_each(Particle::unload);
            }
            tails
        });
        let (owner, traits) = (store.bodies[body].owner, store.traits_of(body));
        let tails: Vec<u32> = tails.into_iter().rev().map(|tail| store.add_strand(owner, tail, traits)).collect();
        for (joint, side, anchor) in store.anchors_on(body).collect::<Vec<_>>() {
            if let Some(tail) = places.partition_point(|&place| place < anchor.along).checked_sub(1) {
                store.move_anchor(joint, side, Anchor { body: tails[tail], ..anchor });
            }
        }
        let after = self.pieces.iter().position(|&piece| piece == body).map_or(0, |index| index + 1);
        self.pieces.splice(after..after, tails);
        true
    }
}

/// The places at which a piece can be parted. One that is too near a tied end moves away from it, so that the rope
/// still comes loose.
fn without_crumbs(store: &Store, body: u32, places: &[f64]) -> Vec<f64> {
    let ([start, end], crumb) = (extent(store.strand(body)), CRUMB * f64::from(store.settings.metre));
    let is_tied = |along: f64| store.anchors_on(body).any(|(.., anchor)| (anchor.along - along).abs() < crumb);
    let (first, last) = (start + crumb, end - crumb);
    let possible =
        |&&place: &&f64| first <= last && (place >= first || is_tied(start)) && (place <= last || is_tied(end));
    let mut places: Vec<f64> = places.iter().filter(possible).map(|place| place.between(first, last)).collect();
    places.dedup_by(|place, kept| *place - *kept < crumb);
    places
}

/// Ends a strand at `along`, and returns the rest of it.
fn split_off(head: &mut Strand, along: f64) -> Strand {
    let (link, share) = head.locate(along);
    let tip = Particle { along, ..head.particles[link].toward(&head.particles[link + 1], share) };
    let mut rest: Vec<Particle> = [tip].into_iter().chain(head.particles.drain(link + 1..)).collect();
    head.particles[link].length *= share;
    head.particles.push(Particle { length: 0.0, ..tip });

    if rest.len() > 2 && rest[0].length < STUB * rest[1].length {
        rest[0].length += rest.remove(1).length;
    }
    if link > 0 && head.particles[link].length < STUB * head.particles[link - 1].length {
        head.particles[link - 1].length += head.particles.remove(link).length;
    }
    Strand { particles: rest, ..*head }
}
