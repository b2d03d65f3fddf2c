//! Beads: joints that slide along a rope.
//!
//! A bead is a pivot on a particle of its own, through which the rope runs. `rope/beads.rs` keeps that particle in the
//! rope, and `solver/direct/flow.rs` moves the rope through it.

use super::{JointData, JointKindData};
use crate::dynamics::{BodyIndex, JointIndex, Settings, Store, Strand};
use crate::math::Vec2;

/// A place at which a joint holds a rope.
#[derive(Clone, Copy)]
pub(crate) struct Fixing {
    pub along: f64,
    /// The joint, if it slides. Any other is a *knot*.
    pub bead: Option<JointIndex>,
}

impl Settings {
    /// The length of rope that a bead keeps between itself and a knot, an end or another bead.
    pub fn bead_gap(&self) -> f64 {
        2.0 * f64::from(self.slop())
    }
}

impl JointData {
    pub fn is_bead(&self) -> bool {
        matches!(self.kind, JointKindData::Bead { .. })
    }
}

impl Store {
    #[inline]
    pub fn has_beads(&self) -> bool {
        self.counts.beads > 0
    }

    /// Replaces `fixings` with those of a rope, from its start to its end.
    pub fn list_fixings(&self, body: BodyIndex, fixings: &mut Vec<Fixing>) {
        fixings.clear();
        for (index, side, anchor) in self.anchors_on(body) {
            let joint = &self.joints[index];
            if !joint.is_hidden() && !self.is_joint_idle(joint) {
                fixings.push(Fixing { along: anchor.along, bead: (side == 0 && joint.is_bead()).then_some(index) });
            }
        }
        fixings.sort_unstable_by(|a, b| a.along.total_cmp(&b.along).then(a.bead.cmp(&b.bead)));
    }

    /// Where a bead that is put at a point takes hold: there, unless it would be off a loose end at once.
    pub(super) fn clear_of_loose_ends(&self, body: BodyIndex, point: Vec2) -> Vec2 {
        let (rope, gap) = (self.strand(body), self.settings.bead_gap());
        let along = rope.nearest_along(point.double()).0;
        let is_tied = |end: f64| self.anchors_on(body).any(|(.., anchor)| (anchor.along - end).abs() < gap);
        let ends = [(0, gap), (rope.link_count(), -gap)].map(|(end, inward)| (rope.particles[end].along, inward));
        let near = ends.into_iter().find(|&(end, _)| (along - end).abs() < gap && !is_tied(end));
        let position = |along: f64| {
            let (link, fraction) = rope.locate(along);
            rope.ends(link)[0].lerp(rope.ends(link)[1], fraction)
        };
        near.map_or(point, |(end, inward)| point + (position(end + inward) - position(along)).single())
    }

    /// Gives back to a bead's particle the mass that its neighbours have carried for it.
    pub(in crate::dynamics) fn unthread(&mut self, bead: JointIndex) {
        self.counts.beads -= 1;
        let body = self.joints[bead].anchors[0].body;
        if let Some(rope) = &mut self.bodies[body].strand {
            let density = rope.mass() / rope.rest_length();
            let mut before = 0.0;
            for particle in &mut rope.particles {
                particle.mass = 0.5 * density * (std::mem::replace(&mut before, particle.length) + particle.length);
            }
        }
        self.bodies[body].summarise_strand();
    }
}

impl Strand {
    /// The particle of a rope that is nearest to an arc length.
    pub fn particle_near(&self, along: f64) -> usize {
        let (link, fraction) = self.locate(along);
        link + usize::from(fraction > 0.5)
    }

    /// The particle that lies exactly at an arc length, unless it is an end.
    pub fn inner_particle_at(&self, along: f64) -> Option<usize> {
        let index = self.particle_near(along);
        (self.particles[index].along == along && index > 0 && index < self.link_count()).then_some(index)
    }
}
