//! Cutting and snapping.

use super::{RopeData, Ropes, extent};
use crate::dynamics::{Anchor, BodyIndex, Event, Particle, RopeIndex, Store, Strand, Thing};
use crate::math::{DVec2, Real};

/// The shortest piece, in metres.
const CRUMB: f64 = 0.002;
/// What a cut leaves of a link joins the next one if it is less than this fraction of that.
const STUB: f64 = 0.25;

impl Ropes {
    /// Parts a piece of a rope wherever a stroke crosses it. Returns the fraction of the stroke at which it first did.
    pub fn slice(&mut self, store: &mut Store, rope: RopeIndex, body: BodyIndex, stroke: [DVec2; 2]) -> Option<f64> {
        let strand = store.strand(body);
        let crossings = strand.crossings(stroke).filter(|(.., reach)| (0.0..=1.0).contains(reach));
        let along = |(link, fraction, _): (usize, f64, f64)| {
            let particle: &Particle = &strand.particles[link];
            particle.along + fraction * particle.length
        };
        let alongs: Vec<f64> = crossings.map(along).collect();
        let points = self.arena[rope].part(store, body, &alongs);
        points.into_iter().map(|point| point.fraction_along(stroke[0], stroke[1])).reduce(Real::at_most)
    }

    /// Snaps each piece that carried more than its strength in this step.
    pub fn snap_overloaded(&mut self, store: &mut Store) {
        if self.fragile == 0 {
            return;
        }
        // New pieces join the end of the list, and are not looked at.
        for awake_index in 0..store.graph.awake().len() {
            let body = store.graph.awake()[awake_index];
            let thing @ Thing::Rope(id) = store.bodies[body].owner else { continue };
            let rope = &mut self.arena[id.index()];
            // A piece shorter than a link snaps no further, or a rope that is being crushed would be ground to dust.
            let [start, end] = extent(store.strand(body));
            if rope.pieces.len() > 1 && end - start < rope.material.link {
                continue;
            }
            let weakest = overloaded_link(store.strand(body), rope.strength).map(|link| link.along + 0.5 * link.length);
            if let Some(point) = weakest.and_then(|along| rope.part(store, body, &[along]).pop()) {
                store.events.pending.push(Event::Break { thing, point: point.single() });
            }
        }
    }
}

fn overloaded_link(strand: &Strand, strength: f32) -> Option<&Particle> {
    let links = &strand.particles[..if strength.is_finite() { strand.link_count() } else { 0 }];
    links.iter().filter(|link| link.tension > strength).max_by(|a, b| a.tension.total_cmp(&b.tension))
}

impl RopeData {
    pub(super) fn cut(&mut self, store: &mut Store, body: BodyIndex, along: f64) -> bool {
        let (thing, point) = (store.bodies[body].owner, self.part(store, body, &[along]).pop());
        store.events.pending.extend(point.map(|point| Event::Cut { thing, point: point.single() }));
        point.is_some()
    }

    /// Parts a piece at some arc lengths, in rising order, and returns the points at which it did.
    fn part(&mut self, store: &mut Store, body: BodyIndex, alongs: &[f64]) -> Vec<DVec2> {
        let alongs = without_crumbs(store, body, alongs);
        if alongs.is_empty() {
            return Vec::new();
        }
        let tails: Vec<Strand> = store.reshape_strand(body, |strand| {
            let mut tails: Vec<Strand> = alongs.iter().rev().map(|&along| split_off(strand, along)).collect();
            for piece in tails.iter_mut().chain([strand]) {
                self.material.fit_all(piece);
                piece.particles.iter_mut().for_each(Particle::unload);
            }
            tails
        });
        let (owner, properties) = (store.bodies[body].owner, store.properties_of(body));
        let tails: Vec<BodyIndex> =
            tails.into_iter().rev().map(|tail| store.add_strand(owner, tail, properties)).collect();
        tails.iter().for_each(|&tail| store.set_enabled(tail, store.is_enabled(body)));
        for (joint, side, anchor) in store.anchors_on(body).collect::<Vec<_>>() {
            if let Some(tail) = alongs.partition_point(|&along| along < anchor.along).checked_sub(1) {
                store.move_anchor(joint, side, Anchor { body: tails[tail], ..anchor });
            }
        }
        let after = self.pieces.iter().position(|&piece| piece == body).map_or(0, |index| index + 1);
        self.pieces.splice(after..after, tails.iter().copied());
        tails.into_iter().map(|tail| store.strand(tail).particles[0].position).collect()
    }
}

/// The arc lengths at which a piece can be parted without leaving a crumb. A cut that is too near a tied end moves away
/// from it, so that the rope still comes loose.
fn without_crumbs(store: &Store, body: BodyIndex, alongs: &[f64]) -> Vec<f64> {
    let ([start, end], crumb) = (extent(store.strand(body)), CRUMB * f64::from(store.settings.metre));
    let is_tied = |along: f64| store.anchors_on(body).any(|(.., anchor)| (anchor.along - along).abs() < crumb);
    let (first, last) = (start + crumb, end - crumb);
    let possible =
        |&&along: &&f64| first <= last && (along >= first || is_tied(start)) && (along <= last || is_tied(end));
    let mut alongs: Vec<f64> = alongs.iter().filter(possible).map(|along| along.between(first, last)).collect();
    alongs.dedup_by(|along, kept| *along - *kept < crumb);
    alongs
}

/// Ends a strand at `along`, and returns the rest of it.
fn split_off(head: &mut Strand, along: f64) -> Strand {
    let (link, fraction) = head.locate(along);
    let tip = Particle { along, ..head.particles[link].toward(&head.particles[link + 1], fraction) };
    let mut rest: Vec<Particle> = [tip].into_iter().chain(head.particles.drain(link + 1..)).collect();
    head.particles[link].length *= fraction;
    head.particles.push(Particle { length: 0.0, ..tip });

    if rest.len() > 2 && rest[0].length < STUB * rest[1].length {
        rest[0].length += rest.remove(1).length;
    }
    if link > 0 && head.particles[link].length < STUB * head.particles[link - 1].length {
        head.particles[link - 1].length += head.particles.remove(link).length;
    }
    Strand { particles: rest, filling: None, ..*head }
}
