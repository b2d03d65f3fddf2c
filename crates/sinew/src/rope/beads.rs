//! Readies the ropes that have beads for a step. Each bead needs a particle of its own, and so does a knot at which one
//! may stop.

use super::mesh::{Mesher, insert};
use super::{RopeMaterial, Ropes, extent};
use crate::dynamics::{BodyIndex, Fixing, JointIndex, Store, Strand, Thing};
use crate::math::Real;

/// The fraction of its mass that a bead's particle keeps. It moves with the bead and the rope does not, so its neighbours
/// carry the rest.
const KEPT_MASS: f64 = 0.002;
/// A bead is moved if it is nearer than this fraction of the usual gap to an end or to another joint. That is less than
/// the solver ever leaves, so only one that was put there is.
const TOO_NEAR: f64 = 0.25;

impl Ropes {
    pub fn seat_beads(&mut self, store: &mut Store) {
        if !store.has_beads() {
            return;
        }
        // What this wakes joins the end of the list.
        let mut awake_index = 0;
        while let Some(&body) = store.graph.awake().get(awake_index) {
            if let Thing::Rope(id) = store.bodies[body].owner {
                seat(store, body, &self.arena[id.index()].material, &mut self.fixings);
            }
            awake_index += 1;
        }
    }
}

fn seat(store: &mut Store, body: BodyIndex, material: &RopeMaterial, fixings: &mut Vec<Fixing>) {
    store.list_fixings(body, fixings);
    if fixings.iter().all(|fixing| fixing.bead.is_none()) {
        return;
    }
    let (ends, gap) = (extent(store.strand(body)), store.settings.bead_gap());
    while let Some((index, bead)) = crowded_bead(fixings, ends, TOO_NEAR * gap) {
        let old = fixings.remove(index).along;
        match free_place(fixings, old, ends, gap) {
            Some(along) => store.joints[bead].anchors[0].along = along,
            None => store.break_joint(bead),
        }
        store.list_fixings(body, fixings);
    }

    let mesher = Mesher::new(fixings, material, &store.settings);
    let is_by_bead = |&index: &usize| {
        fixings[index.saturating_sub(1)..(index + 2).min(fixings.len())].iter().any(|it| it.bead.is_some())
    };
    let seated = || (0..fixings.len()).filter(is_by_bead).map(|index| &fixings[index]);
    let fronts = || seated().flat_map(|fixing| mesher.fronts(fixing));
    let strand = store.strand(body);
    if seated().any(|fixing| mesher.lacks_particle(strand, fixing))
        || fronts().any(|front| mesher.is_due(strand, front))
    {
        store.reshape_strand(body, |strand| {
            for fixing in seated() {
                if mesher.lacks_particle(strand, fixing) {
                    insert(strand, fixing.along);
                }
            }
            fronts().for_each(|front| mesher.mend(strand, front));
        });
    }
    material.refit(store, body, |strand| lighten(strand, fixings));
}

/// The last bead that is within `least` of an end or of another fixing, with its index.
fn crowded_bead(fixings: &[Fixing], [start, end]: [f64; 2], least: f64) -> Option<(usize, JointIndex)> {
    fixings.iter().enumerate().rev().find_map(|(index, fixing)| {
        let [low, high] = [(index.wrapping_sub(1), start), (index + 1, end)]
            .map(|(other, otherwise)| fixings.get(other).map_or(otherwise, |other| other.along));
        let is_clear = fixing.along - low.at_least(start) >= least && high.at_most(end) - fixing.along >= least;
        Some((index, fixing.bead.filter(|_| !is_clear)?))
    })
}

/// The place nearest to `along` that is a `gap` clear of the ends and of the fixings.
fn free_place(fixings: &[Fixing], along: f64, [start, end]: [f64; 2], gap: f64) -> Option<f64> {
    let places = || fixings.iter().map(|fixing| fixing.along.between(start, end));
    let spans = [start].into_iter().chain(places()).zip(places().chain([end]));
    let nearest =
        spans.filter(|(low, high)| high - low >= 2.0 * gap).map(|(low, high)| along.between(low + gap, high - gap));
    nearest.min_by(|a, b| (a - along).abs().total_cmp(&(b - along).abs()))
}

/// Hands the mass of each bead's particle to the particles on either side, by the lengths of its links.
pub(super) fn lighten(strand: &mut Strand, fixings: &[Fixing]) {
    let (mut last_bead, mut before) = (0, 0);
    for fixing in fixings.iter().filter(|fixing| fixing.bead.is_some()) {
        let Some(index) = strand.inner_particle_at(fixing.along) else { continue };
        if std::mem::replace(&mut last_bead, index) + 1 != index {
            before = index - 1;
        }
        let particles = &mut strand.particles;
        let spare = (1.0 - KEPT_MASS) * particles[index].mass;
        let ahead = spare * particles[index].length / (particles[index - 1].length + particles[index].length);
        particles[before].mass += spare - ahead;
        particles[index].mass -= spare;
        particles[index + 1].mass += ahead;
    }
}
