//! Places on ropes, as a crawler that rides them sees them.

use std::ops::Range;

use super::terrain::Terrain;
use crate::collision::Mobility;
use crate::dynamics::{Anchor, BodyIndex, PieceShape, Store};
use crate::math::{Aabb, DVec2, Real, Vec2};

/// A place on a piece of rope, and a way to go from there.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Hold {
    pub body: BodyIndex,
    /// As in [`Particle::along`](crate::dynamics::Particle::along).
    pub along: f64,
    /// 1 toward the rope's end, and −1 toward its start.
    pub way: f64,
}

impl Hold {
    /// The place of an anchor. A winch may have wound that in, which leaves the end of the rope.
    pub fn of(anchor: Anchor, way: f64, store: &Store) -> Self {
        Self { body: anchor.body, along: anchor.along, way }.ahead(store, 0.0)
    }

    pub fn anchor(self) -> Anchor {
        Anchor { body: self.body, local: Vec2::ZERO, along: self.along, start_angle: 0.0 }
    }

    /// The same place, with its way multiplied by ±1.
    pub fn turned(self, sign: f64) -> Self {
        Self { way: self.way * sign, ..self }
    }

    /// The place that is this much further on, or else the end of the piece.
    pub fn ahead(self, store: &Store, distance: f64) -> Self {
        let particles = &store.strand(self.body).particles;
        let [start, end] = [0, particles.len() - 1].map(|particle| particles[particle].along);
        Self { along: (self.along + self.way * distance).between(start, end), ..self }
    }

    /// How far ahead another place on the same piece lies.
    pub fn distance_to(self, other: Self) -> f64 {
        self.way * (other.along - self.along)
    }

    /// The length of rope that is left ahead.
    pub fn room(self, store: &Store) -> f64 {
        self.distance_to(self.ahead(store, f64::INFINITY))
    }

    pub fn point(self, store: &Store) -> DVec2 {
        let strand = store.strand(self.body);
        let (link, fraction) = strand.locate(self.along);
        let [start, end] = strand.ends(link);
        start.lerp(end, fraction)
    }

    /// The velocity of the rope here, and how the last step moved it.
    pub fn motion(self, store: &Store) -> (Vec2, Vec2) {
        let strand = store.strand(self.body);
        let (link, fraction) = strand.locate(self.along);
        let here = strand.particles[link].toward(&strand.particles[link + 1], fraction);
        (here.velocity.single(), here.travel)
    }

    /// The unit direction from so far behind to so far ahead. A chord overlooks the kink that a rider's weight makes.
    pub fn heading(self, store: &Store, behind: f64, ahead: f64) -> DVec2 {
        let chord = self.ahead(store, ahead).point(store) - self.ahead(store, -behind).point(store);
        chord.normalized().unwrap_or(DVec2::X * self.way)
    }

    /// The *knots* of its piece: all the places at which a joint holds that.
    pub fn knots(self, store: &Store) -> impl Iterator<Item = Self> + '_ {
        let anchors = store.anchors_on(self.body).filter(|&(joint, ..)| !store.joints[joint].is_hidden());
        anchors.map(move |(.., anchor)| Self::of(anchor, self.way, store))
    }
}

impl Terrain<'_> {
    /// Whether a body is a rope that the crawler can ride. It can't ride one that it is tied to.
    pub fn can_ride(&self, body: BodyIndex) -> bool {
        let store = self.store;
        let is_allowed = || {
            let (filter, own) = (store.properties_of(body).filter, store.pieces[self.disc.piece].collider);
            filter.allows(store.colliders[own].filter) && filter.layers & self.disc.slippery == 0
        };
        store.bodies[body].strand.as_ref().is_some_and(|strand| !strand.closed)
            && is_allowed()
            && store.joints_of(self.disc.body).all(|(joint, other)| other != body || store.joints[joint].is_grip())
    }

    /// Visits, in no particular order, at least the links that it can ride within `reach` of a point.
    pub fn visit_ropes(&self, point: DVec2, reach: f64, mut visit: impl FnMut(BodyIndex, Range<usize>)) {
        let bounds = Aabb::around([point.single()]).grown(reach as f32 + self.store.settings.slop());
        self.store.broad_phase.query(bounds, Some(Mobility::Moving), |piece| {
            let piece = &self.store.pieces[piece];
            if let PieceShape::Span(links) = &piece.shape
                && self.can_ride(piece.body)
            {
                visit(piece.body, links.start as usize..links.end as usize);
            }
        });
    }

    /// The nearest place to a point on any rope that it can ride, if one is within `reach`.
    pub fn nearest_hold(&self, point: DVec2, reach: f64) -> Option<Hold> {
        let mut nearest = None;
        self.visit_ropes(point, reach, |body, links| {
            let strand = self.store.strand(body);
            for link in links {
                let ([start, end], particle) = (strand.ends(link), &strand.particles[link]);
                let fraction = point.fraction_along(start, end);
                let hold = Hold { body, along: particle.along + fraction * particle.length, way: 1.0 };
                keep_least(&mut nearest, point.distance(start.lerp(end, fraction)), hold);
            }
        });
        nearest.filter(|&(distance, _)| distance <= reach).map(|(_, hold)| hold)
    }
}

/// Keeps the item of the lowest rank. A tie goes to the lesser item, so the order of a search never matters.
pub(super) fn keep_least<R: PartialOrd, T: PartialOrd>(least: &mut Option<(R, T)>, rank: R, item: T) {
    let new = (rank, item);
    if least.as_ref().is_none_or(|least| new < *least) {
        *least = Some(new);
    }
}
