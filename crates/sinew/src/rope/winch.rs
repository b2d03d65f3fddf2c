//! The winch. A rope's first link grows or shrinks smoothly; it is divided when it gets long, and joined to the next
//! when it gets short.

use super::{RopeData, RopeMaterial, Ropes, extent};
use crate::dynamics::{Anchor, BodyIndex, Particle, RopeIndex, Store, Strand};
use crate::math::Real;

/// The first link is kept between these multiples of a usual one. They are more than 1 apart, so that a link that has
/// just been divided is not joined again.
const SHORTEST: f64 = 0.5;
const LONGEST: f64 = 1.6;
/// A winch that has less than this fraction of a link to go has arrived.
const ARRIVED: f64 = 1e-9;
/// A rope that does not stretch, and yet is this many slops too long, has a load that is stuck. The winch then slips, and
/// holds it at twice that. It has no other limit to its force, and would drag the load through anything.
const TAUT: f64 = 1.0;

/// A winch at work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Winch {
    /// The `along` that the rope's start is to reach.
    pub goal: f64,
    pub speed: f64,
}

impl Ropes {
    pub(super) fn set_winch(&mut self, rope: RopeIndex, winch: Option<Winch>) {
        match (std::mem::replace(&mut self.arena[rope].winch, winch), winch) {
            (None, Some(_)) => self.winding.push(rope),
            (Some(_), None) => self.winding.retain(|&other| other != rope),
            _ => {}
        }
    }

    /// Tells the solver how fast each winch turns in this step.
    pub fn start_winding(&mut self, store: &mut Store) {
        self.winding.retain(|&index| {
            let rope = &mut self.arena[index];
            rope.winch = rope.winch.filter(|&winch| rope.start_winding(store, winch));
            rope.winch.is_some()
        });
    }

    /// Takes account of what the solver has wound.
    pub fn finish_winding(&mut self, store: &mut Store) {
        for &index in &self.winding {
            let RopeData { pieces, material, .. } = &self.arena[index];
            let start = extent(store.strand(pieces[0]))[0];
            let strand = store.strand_mut(pieces[0]);
            strand.particles[0].growth = 0.0;
            refit_start(strand, material);
            carry_ties(store, pieces[0], start);
        }
    }
}

impl RopeData {
    /// Returns whether there is anything left to wind.
    fn start_winding(&self, store: &mut Store, winch: Winch) -> bool {
        let (body, material, step) = (self.pieces[0], &self.material, f64::from(store.settings.step()));
        let [start, end] = extent(store.strand(body));
        let knots = store.anchors_on(body).filter(|&(joint, ..)| !store.joints[joint].is_grip());
        let knots = knots.map(|(.., anchor)| anchor.along).filter(|&along| along > start);
        let stop = (knots.fold(end, Real::at_most) - SHORTEST * material.link).at_least(start);
        let gain = (start - winch.goal.at_most(stop)).between(-winch.speed * step, winch.speed * step);
        if gain.abs() < ARRIVED * material.link {
            return false;
        }
        let taut = TAUT * f64::from(store.settings.slop());
        let gain = match overstretch(store.strand(body)) {
            stretch if gain < 0.0 && stretch > taut => (stretch - 2.0 * taut).between(gain, -gain),
            _ => gain,
        };

        let is_short = |strand: &Strand| {
            gain < 0.0 && strand.link_count() > 1 && strand.particles[0].length + gain < SHORTEST * material.link
        };
        let is_long = |strand: &Strand| gain > 0.0 && strand.particles[0].length > LONGEST * material.link;
        if is_short(store.strand(body)) || is_long(store.strand(body)) {
            store.reshape_strand(body, |strand| {
                while is_short(strand) {
                    join_first_links(strand, material);
                }
                while is_long(strand) {
                    divide_first_link(strand, material);
                }
            });
        }
        store.strand_mut(body).particles[0].growth = gain / step;
        true
    }
}

/// How much longer a strand is than at rest, unless it is elastic.
fn overstretch(strand: &Strand) -> f64 {
    let excess = |pair: &[Particle]| pair[0].position.distance(pair[1].position) - pair[0].length;
    if strand.elasticity.is_some() { 0.0 } else { strand.particles.windows(2).map(excess).sum() }
}

fn join_first_links(strand: &mut Strand, material: &RopeMaterial) {
    let second = strand.particles.remove(1);
    strand.particles[0].length += second.length;
    refit_masses(strand, material);
}

fn divide_first_link(strand: &mut Strand, material: &RopeMaterial) {
    let [first, second] = [strand.particles[0], strand.particles[1]];
    let mut new = first.toward(&second, 1.0 - material.link / first.length);
    // The rope runs out of the winch at the speed of the rest of it; only the first link grows.
    if let Some(direction) = (second.position - first.position).normalized() {
        new.velocity += direction * (second.velocity - new.velocity).dot(direction);
    }
    new.warm_dv = second.warm_dv;
    strand.particles[0].length -= new.length;
    strand.particles.insert(1, new);
    refit_masses(strand, material);
}

fn refit_masses(strand: &mut Strand, material: &RopeMaterial) {
    (0..strand.particles.len().min(3)).for_each(|index| material.fit(strand, index));
}

fn refit_start(strand: &mut Strand, material: &RopeMaterial) {
    strand.particles[0].along = strand.particles[1].along - strand.particles[0].length;
    refit_masses(strand, material);
}

/// Moves the anchors that held the rope's start, at `old_start`, to its new start.
fn carry_ties(store: &mut Store, body: BodyIndex, old_start: f64) {
    let along = extent(store.strand(body))[0];
    let mut next = store.graph.body_joints().first(body);
    while let Some(end) = next {
        let anchor: &mut Anchor = &mut store.joints[end.joint()].anchors[end.side()];
        if anchor.along <= old_start {
            anchor.along = along;
        }
        next = store.graph.body_joints().after(body, end);
    }
}
