//! The world as one crawler sees it: which surfaces are near, and which of them it can hold.

use super::Disc;
use super::surface::{Spot, Surface, SurfaceKey};
use super::track::WINDOW;
use crate::collision::Mobility;
use crate::dynamics::{BodyKind, ContactKind, PieceIndex, PieceShape, Store, faces_solid_side};
use crate::geometry::Feature;
use crate::math::{Aabb, DVec2, Real, Vec2};

/// A loose body of less than this fraction of a crawler's mass is pushed aside, not climbed: it would only roll over.
const DEBRIS_FRACTION: f32 = 0.25;
/// Rounding in the cosine of a slope, so that ground of just the steepest slope can be held.
pub(super) const SLOPE_ROUNDING: f64 = 1e-5;

#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub store: &'a Store,
    pub disc: &'a Disc,
    /// Whether anything but static ground need be looked at.
    pub has_movers: bool,
}

impl<'a> Terrain<'a> {
    pub fn new(store: &'a Store, disc: &'a Disc) -> Self {
        Self { store, disc, has_movers: true }
    }

    pub fn radius(&self) -> f64 {
        self.disc.radius.into()
    }

    pub fn centre(&self) -> DVec2 {
        self.store.bodies[self.disc.body].centre.double()
    }

    /// The unit vector against gravity, if there is any.
    pub fn up(&self) -> Option<DVec2> {
        (-self.store.gravity_on(self.disc.body).double()).normalized()
    }

    /// The gap across which it takes hold: a hundredth more than the slop, which is often a little over once rounded.
    pub fn landing_gap(&self) -> f64 {
        1.01 * f64::from(self.store.settings.slop())
    }

    pub fn is_static(&self, key: SurfaceKey) -> bool {
        self.store.bodies[key.body].kind == BodyKind::Static
    }

    /// Whether a piece is something to walk on or to stop at. Other crawlers are neither; they only collide.
    fn is_ground(&self, piece: PieceIndex) -> bool {
        !self.store.bodies[self.store.pieces[piece].body].is_crawler
            && self.store.kind_of_contact([piece, self.disc.piece]).is_some_and(|kind| kind != ContactKind::Sensor)
    }

    /// Whether ground that is not static may lie within `reach` of the rim.
    pub fn finds_movers(&self, reach: f64) -> bool {
        let (bounds, mut found) = (self.bounds(self.centre(), reach), false);
        self.store.broad_phase.query(bounds, Some(Mobility::Moving), |piece| found = found || self.is_ground(piece));
        found
    }

    fn bounds(&self, centre: DVec2, reach: f64) -> Aabb {
        Aabb::around([centre.single()]).grown((reach + self.radius()) as f32 + self.store.settings.slop())
    }

    /// Visits, in no particular order, at least those surfaces that come within `reach` of a centre.
    pub fn visit(&self, centre: DVec2, reach: f64, mut visit: impl FnMut(&Surface)) {
        let bounds = self.bounds(centre, reach);
        let range = 0.5 * bounds.size().x;
        self.store.broad_phase.query(bounds, (!self.has_movers).then_some(Mobility::Fixed), |index| {
            let piece = &self.store.pieces[index];
            let key = |link| SurfaceKey { body: piece.body, piece: index, link };
            match &piece.shape {
                _ if self.store.bodies[piece.body].is_crawler => {}
                PieceShape::Convex(convex) => {
                    let local = self.store.bodies[piece.body].pose().to_local(centre.single());
                    if convex.nearest(local).distance <= range && self.is_ground(index) {
                        visit(&self.surface(key(0)));
                    }
                }
                PieceShape::Span(links) if self.is_ground(index) => {
                    let strand = self.store.strand(piece.body);
                    let bounds = bounds.grown(strand.radius as f32);
                    let is_near =
                        |&link: &u32| Aabb::around(strand.ends(link as usize).map(DVec2::single)).overlaps(bounds);
                    links.clone().filter(is_near).for_each(|link| visit(&self.surface(key(link))));
                }
                PieceShape::Span(_) => {}
            }
        });
    }

    pub fn surface(&self, key: SurfaceKey) -> Surface {
        match self.store.pieces[key.piece].convex() {
            Some(convex) => {
                let pose = self.store.bodies[key.body].pose();
                let core =
                    convex.vertices().iter().map(|&vertex| pose.position.double() + (pose.rotation * vertex).double());
                Surface::new(key, core, self.radius() + f64::from(convex.radius))
            }
            None => {
                let strand = self.store.strand(key.body);
                Surface::new(key, strand.ends(key.link as usize).into_iter(), self.radius() + strand.radius)
            }
        }
    }

    /// Of the nearest spots of the surfaces within `reach`, the one with the lowest `rank`, and its gap. A spot without
    /// a rank is left out.
    pub fn best_spot(&self, reach: f64, rank: impl Fn(&Spot, f64) -> Option<f64>) -> Option<(Spot, f64)> {
        let (centre, mut best) = (self.centre(), None::<(f64, Spot, f64)>);
        self.visit(centre, reach, |surface| {
            let (spot, gap) = surface.nearest(centre);
            let Some(rank) = (gap <= reach).then(|| rank(&spot, gap)).flatten() else { return };
            if best.is_none_or(|(least, other, _)| (rank, spot.key) < (least, other.key)) {
                best = Some((rank, spot, gap));
            }
        });
        best.map(|(_, spot, gap)| (spot, gap))
    }

    /// If slopes are limited: the unit vector `up`, and the least `up·normal` that can be held.
    pub fn slope_limit(&self) -> Option<(DVec2, f64)> {
        let cosine = self.disc.slope_cosine?;
        Some((self.up()?, f64::from(cosine) - SLOPE_ROUNDING))
    }

    /// Whether a spot is on the inner side of a skin's link.
    fn is_inside_skin(&self, spot: &Spot) -> bool {
        let Some(skin) = self.store.bodies[spot.key.body].strand.as_deref().filter(|strand| strand.closed) else {
            return false;
        };
        let (link, outward) = (spot.key.link as usize, |[start, end]: [DVec2; 2]| (start - end).perp().normalized());
        let facing = |link: usize| outward(skin.ends(link)).map_or(0.0, |outward| outward.dot(spot.normal));
        match spot.feature {
            Feature::Face(_) => facing(link) < 0.0,
            Feature::Vertex(0) => facing(link) + facing(skin.before(link)) < 0.0,
            Feature::Vertex(_) => facing(link) + facing(skin.after(link)) < 0.0,
        }
    }

    /// Whether its layers and its slope let the crawler hold a spot. It never holds a skin from within.
    pub fn can_grip(&self, spot: &Spot) -> bool {
        let layers = self.store.colliders[self.store.pieces[spot.key.piece].collider].filter.layers;
        layers & self.disc.slippery == 0
            && !self.is_inside_skin(spot)
            && self.slope_limit().is_none_or(|(up, least)| up.dot(spot.normal) >= least)
    }

    /// Whether a crawler that meets this spot on its way should push it, rather than step onto it or stop.
    pub fn is_pushed_aside(&self, spot: &Spot) -> bool {
        let body = &self.store.bodies[spot.key.body];
        let is_debris = || {
            body.strand.is_none()
                && body.mass < DEBRIS_FRACTION * self.store.bodies[self.disc.body].mass
                && self.store.joints_of(spot.key.body).all(|(joint, _)| self.store.joints[joint].is_grip())
        };
        body.is_dynamic() && (!self.can_grip(spot) || is_debris())
    }

    pub fn is_one_way(&self, key: SurfaceKey) -> bool {
        self.store.colliders[self.store.pieces[key.piece].collider].is_one_way()
    }

    /// Whether a spot is on the side of a one-way surface from which things pass through.
    pub fn is_open(&self, spot: &Spot) -> bool {
        let piece = &self.store.pieces[spot.key.piece];
        let solid = piece.convex().and_then(|convex| self.store.colliders[piece.collider].solid_side(convex));
        solid.is_some_and(|solid| {
            !faces_solid_side(self.store.bodies[piece.body].rotation * solid, spot.normal.single())
        })
    }

    /// The `along` of the two ends of a link, if it is one of a rope.
    pub fn rope_link(&self, key: SurfaceKey) -> Option<[f64; 2]> {
        let rope = self.store.bodies[key.body].strand.as_ref().filter(|strand| !strand.closed)?;
        let start = &rope.particles[key.link as usize];
        Some([start.along, start.along + start.length])
    }

    /// Whether two sites are on parts of one rope that have only swung near each other.
    pub fn are_far_along(&self, a: SurfaceKey, b: SurfaceKey) -> bool {
        let links = (a.body == b.body).then(|| self.rope_link(a).zip(self.rope_link(b))).flatten();
        links.is_some_and(|(a, b)| (a[0] - b[1]).at_least(b[0] - a[1]) > WINDOW * self.radius())
    }

    /// How fast a conveyor belt runs, in the direction of positive walking.
    pub fn belt_speed(&self, key: SurfaceKey) -> f32 {
        self.store.colliders[self.store.pieces[key.piece].collider].material.surface_speed
    }

    /// How fast a crawler would move that stood still at a spot.
    pub fn velocity_at(&self, spot: &Spot) -> Vec2 {
        let body = &self.store.bodies[spot.key.body];
        body.strand
            .as_ref()
            .map_or_else(|| body.velocity_at(spot.centre.single()), |strand| strand.velocity_under(spot))
    }
}
