//! Ties: pivots between a point of a rope and anything else.

use super::RopeData;
use crate::dynamics::{Anchor, BodyIndex, JointDef, JointId, Store, Tie};
use crate::error::{Error, Result};
use crate::math::{DVec2, Real, Vec2};

/// A rope that is tied to itself is held at least this many links from the tie; nearer would be no loop.
const LOOP_LINKS: f64 = 2.0;

impl RopeData {
    /// The anchor that lies this far from the start.
    pub fn anchor(&self, store: &Store, distance: f32) -> Anchor {
        let (body, along) = self.locate(store, distance);
        anchor_at(store, body, along)
    }

    /// Ties an anchor on the rope to `body`. A rigid body is held where the rope lies, a strand at its nearest point.
    pub fn tie(&self, store: &mut Store, own: Anchor, body: BodyIndex) -> Result<JointId> {
        let point = own.frame(&store.bodies[own.body]).0;
        let other = match body == own.body {
            true => self.loop_anchor(store, own, point)?,
            false => Anchor::new(store, body, point.single()),
        };
        let joint = JointDef::pivot(Tie::World, Tie::World, Vec2::ZERO).collide(self.hits_tied).exact(true);
        let joint = store.insert_joint(joint.between(store, [other, own])?);
        Ok(JointId(store.joints.key(joint)))
    }

    fn loop_anchor(&self, store: &Store, own: Anchor, point: DVec2) -> Result<Anchor> {
        let strand = store.strand(own.body);
        let places = (0..strand.link_count()).map(|link| {
            let ([start, end], particle) = (strand.ends(link), &strand.particles[link]);
            let fraction = point.fraction_along(start, end);
            (point.distance(start.lerp(end, fraction)), particle.along + fraction * particle.length)
        });
        let far_enough = places.filter(|(_, along)| (along - own.along).abs() > LOOP_LINKS * self.material.link);
        let nearest = far_enough.min_by(|a, b| a.0.total_cmp(&b.0));
        let looped = nearest.filter(|&(gap, _)| gap <= self.material.link.at_least(4.0 * strand.radius));
        let refusal = || Error::invalid("tie", "the rope itself", "something else, unless it passes the place again");
        Ok(anchor_at(store, own.body, looped.ok_or_else(refusal)?.1))
    }
}

fn anchor_at(store: &Store, body: BodyIndex, along: f64) -> Anchor {
    let anchor = Anchor { body, local: Vec2::ZERO, along, start_angle: 0.0 };
    Anchor { start_angle: anchor.frame(&store.bodies[body]).1, ..anchor }
}
