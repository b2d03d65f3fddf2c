//! Moves the origin of all that a store holds.

use super::{BodyIndex, GROUND, JointKindData, PieceIndex, Store};
use crate::error::{Result, check};
use crate::math::{Aabb, Vec2};

impl Store {
    pub fn check_origin(&self, origin: Vec2) -> Result<Vec2> {
        check::point("origin", origin)?;
        let centres = self.bodies.indices().filter(|&body| body != GROUND).map(|body| self.bodies[body].centre);
        let joints = self.joints.indices().map(|joint| &self.joints[joint]).filter(|joint| !joint.is_hidden());
        let fixed_points = joints.flat_map(|joint| {
            let pulleys = if let JointKindData::Pulley { pulleys, .. } = &joint.kind { &pulleys[..] } else { &[] };
            let anchors = joint.anchors.iter().filter(|anchor| anchor.body == GROUND).map(|anchor| &anchor.local);
            anchors.chain(pulleys).copied()
        });
        let is_near = centres.chain(fixed_points).all(|point| point.distance(origin) <= self.settings.horizon());
        check::that(is_near, "origin", origin, "within 10,000 km of everything in the world").map(|()| origin)
    }

    /// Pairs must have just been found, so that what has been put where a sleeper lies has woken it.
    pub fn shift_origin(&mut self, origin: Vec2) {
        let bodies: Vec<BodyIndex> = self.bodies.indices().filter(|&body| body != GROUND).collect();
        for &body in &bodies {
            let data = &mut self.bodies[body];
            data.centre -= origin;
            data.strand
                .iter_mut()
                .flat_map(|strand| &mut strand.particles)
                .for_each(|it| it.position -= origin.double());
            data.summarise_strand();
        }
        for joint in self.joints.indices().collect::<Vec<_>>() {
            let joint = &mut self.joints[joint];
            joint.anchors.iter_mut().filter(|anchor| anchor.body == GROUND).for_each(|anchor| anchor.local -= origin);
            if let JointKindData::Pulley { pulleys, .. } = &mut joint.kind {
                *pulleys = pulleys.map(|pulley| pulley - origin);
            }
        }
        self.contacts.particle_contacts.iter_mut().flatten().for_each(|contact| contact.position -= origin);
        self.events.shift_origin(origin);
        self.shift_boxes(&bodies, origin);
        self.ground_revision += 1;
    }

    /// Rounding can make boxes overlap that did not, and changes how static pieces abut. So all pairs and seams are
    /// found anew.
    fn shift_boxes(&mut self, bodies: &[BodyIndex], origin: Vec2) {
        let pieces: Vec<PieceIndex> = self.pieces_with_proxies().collect();
        let old = std::mem::take(&mut self.broad_phase);
        for &piece in &pieces {
            let Aabb { min, max } = old.bounds(piece);
            let mobility = self.mobility(self.pieces[piece].body);
            self.broad_phase.insert(piece, Aabb { min: min - origin, max: max - origin }, mobility);
        }
        bodies.iter().for_each(|&body| self.refit(body));
        self.broad_phase.refresh();
        for piece in pieces {
            if self.pieces[piece].seams.is_some() {
                self.pieces[piece].seams = Some(self.find_seams(piece));
            }
        }
        self.match_contacts_to_boxes();
    }
}
