//! Keeps links near their usual length where rope runs through a particle: at a winch, or at a bead.
//!
//! The particle ahead is taken out when it comes near, and one is put in behind when there is room. That one lies a
//! whole link from the last, so a bead leaves a rope with the links that it had.

use super::RopeMaterial;
use crate::dynamics::{Fixing, Particle, Settings, Strand};
use crate::math::Real;

/// A link is joined to the next if it is shorter than the first of these multiples of a usual one, and divided if it is
/// longer than the second. What a division leaves is then not joined again.
const SHORTEST: f64 = 0.3;
const LONGEST: f64 = 1.6;

/// One side of a particle whose links are looked after.
#[derive(Clone, Copy)]
pub(super) struct Front {
    pub along: f64,
    pub toward_end: bool,
    /// The link there is joined to the next if it is shorter than this.
    pub shortest: f64,
    pub may_divide: bool,
}

enum Edit {
    Join,
    Divide,
}

pub(super) struct Mesher<'a> {
    fixings: &'a [Fixing],
    link: f64,
    /// The particle that is nearest to a knot is the knot's, if it is this near.
    tolerance: f64,
}

impl<'a> Mesher<'a> {
    pub fn new(fixings: &'a [Fixing], material: &RopeMaterial, settings: &Settings) -> Self {
        Self { fixings, link: material.link, tolerance: 0.1 * settings.bead_gap().at_most(material.link) }
    }

    /// Both sides of a fixing's particle. Only a bead's links grow.
    pub fn fronts(&self, fixing: &Fixing) -> [Front; 2] {
        let (shortest, may_divide) = (SHORTEST * self.link, fixing.bead.is_some());
        [false, true].map(|toward_end| Front { along: fixing.along, toward_end, shortest, may_divide })
    }

    fn belongs_to(&self, fixing: &Fixing, along: f64) -> bool {
        (fixing.along - along).abs() <= if fixing.bead.is_some() { 0.0 } else { self.tolerance }
    }

    pub fn lacks_particle(&self, strand: &Strand, fixing: &Fixing) -> bool {
        let is_inside = strand.particles[0].along < fixing.along && fixing.along < super::extent(strand)[1];
        is_inside && !self.belongs_to(fixing, strand.particles[strand.particle_near(fixing.along)].along)
    }

    /// Whether a particle is an end, or that of a fixing.
    fn must_stay(&self, strand: &Strand, index: usize) -> bool {
        let along = strand.particles[index].along;
        let near = self.fixings[self.fixings.partition_point(|fixing| fixing.along < along - self.tolerance)..].iter();
        let mut near = near.take_while(|fixing| fixing.along <= along + self.tolerance);
        let is_own = |fixing: &Fixing| self.belongs_to(fixing, along) && strand.particle_near(fixing.along) == index;
        index == 0 || index == strand.link_count() || near.any(is_own)
    }

    /// What a front needs next, with its own particle and the neighbour.
    fn next_edit(&self, strand: &Strand, front: Front) -> Option<(Edit, usize, usize)> {
        let own = strand.particle_near(front.along);
        let other = if front.toward_end { own + 1 } else { own.checked_sub(1)? };
        let length = (strand.particles.get(other)?.along - strand.particles[own].along).abs();
        let length_beyond = || strand.particles[if front.toward_end { other } else { other - 1 }].length;
        if !self.must_stay(strand, other) && (length < front.shortest || length_beyond() < SHORTEST * self.link) {
            return Some((Edit::Join, own, other));
        }
        (front.may_divide && length > LONGEST * self.link).then_some((Edit::Divide, own, other))
    }

    pub fn is_due(&self, strand: &Strand, front: Front) -> bool {
        self.next_edit(strand, front).is_some()
    }

    /// Joins and divides the links at a front. The masses are left to be fitted.
    pub fn mend(&self, strand: &mut Strand, front: Front) {
        while let Some((edit, own, other)) = self.next_edit(strand, front) {
            match edit {
                Edit::Join => join(strand, own, other),
                Edit::Divide => self.divide(strand, own, other),
            }
        }
    }

    fn divide(&self, strand: &mut Strand, own: usize, other: usize) {
        let [near, far] = [strand.particles[own], strand.particles[other]];
        let share = self.link / ((far.along - near.along).abs() - (LONGEST - 1.0) * self.link);
        strand.particles[own].bend.angle *= 1.0 - share;
        let new = insert(strand, far.along + self.link.copysign(near.along - far.along));
        // Along the rope it moves as the rest does, and not as the particle that the rope runs through.
        if let Some(direction) = (far.position - near.position).normalized() {
            new.velocity += direction * (far.velocity - new.velocity).dot(direction);
        }
        (new.warm_dv, new.bend.angle) = (far.warm_dv, share * near.bend.angle);
    }
}

/// Puts a particle into a link, and returns it. It has no mass yet.
pub(super) fn insert(strand: &mut Strand, along: f64) -> &mut Particle {
    let (link, fraction) = strand.locate(along);
    let [start, end] = [strand.particles[link], strand.particles[link + 1]];
    strand.particles[link].length = along - start.along;
    strand.particles.insert(link + 1, Particle { along, length: end.along - along, ..start.toward(&end, fraction) });
    &mut strand.particles[link + 1]
}

/// Takes out `other`. Its neighbour `own` keeps its force, and its turn at rest for the next that is put in.
fn join(strand: &mut Strand, own: usize, other: usize) {
    let gone = strand.particles[other];
    strand.particles[own].force += gone.force;
    strand.particles[own].bend.angle += gone.bend.angle;
    strand.particles[other - 1].length += gone.length;
    strand.particles.remove(other);
}
