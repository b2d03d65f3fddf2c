//! Moves a crawler that is inside a wall out to the nearest place where it fits.

use std::f64::consts::TAU;

use super::stretch::Stretch;
use super::surface::{Spot, Surface};
use super::terrain::Terrain;
use crate::dynamics::BodyIndex;
use crate::math::{Aabb, DVec2, Real, dvec2};

/// The directions that are tried at first, evenly spread.
const RAYS: u32 = 32;
/// How often the angle between tries is then halved, round the best so far.
const REFINEMENTS: u32 = 12;
/// The most pieces that one ray goes through.
const MAX_PIECES: usize = 4096;
/// In radii: overlaps that are only rounding.
const ROUNDING: f64 = 1e-6;

impl Terrain<'_> {
    /// Where its centre belongs, if it is more than `depth` inside something solid.
    pub fn way_out(&self, depth: f64) -> Option<DVec2> {
        if let Some(outside) = self.way_out_of_skin() {
            return Some(outside);
        }
        let (deepest, _) = self.best_spot(0.0, |spot, gap| (gap < -depth && self.is_solid(spot)).then_some(gap))?;
        let heading = |angle: f64| dvec2(libm::cos(angle), libm::sin(angle));
        let try_angle = |best: (f64, f64), angle: f64| {
            self.clear_distance(heading(angle), best.1).map_or(best, |distance| (angle, distance))
        };
        let first = libm::atan2(deepest.normal.y, deepest.normal.x);
        let mut spread = TAU / f64::from(RAYS);
        let mut best = (0..RAYS).map(|ray| first + spread * f64::from(ray)).fold((first, f64::INFINITY), try_angle);
        for _ in 0..REFINEMENTS {
            spread *= 0.5;
            best = [best.0 - spread, best.0 + spread].into_iter().fold(best, try_angle);
        }
        best.1.is_finite().then(|| self.centre() + heading(best.0) * best.1)
    }

    fn is_solid(&self, spot: &Spot) -> bool {
        !self.is_one_way(spot.key) && self.store.bodies[spot.key.body].strand.is_none()
    }

    /// How far the centre must move in a direction to be free, if that is less than `limit`.
    fn clear_distance(&self, direction: DVec2, limit: f64) -> Option<f64> {
        let mut distance = 0.0;
        for _ in 0..MAX_PIECES {
            let (point, mut further) = (self.centre() + direction * distance, 0.0);
            self.visit(point, 0.0, |surface| {
                let (spot, gap) = surface.nearest(point);
                if gap < -ROUNDING * self.radius() && self.is_solid(&spot) {
                    further = self.exit(surface, &spot, point, direction).at_least(-gap).at_least(further);
                }
            });
            distance += further;
            if distance >= limit || further == 0.0 {
                return (distance < limit).then_some(distance);
            }
        }
        None
    }

    /// How far a ray from a point inside a surface runs in it: a ray that comes back from afar enters there.
    fn exit(&self, surface: &Surface, spot: &Spot, point: DVec2, direction: DVec2) -> f64 {
        let size = self.store.broad_phase.bounds(spot.key.piece).size().double().length() + 4.0 * self.radius();
        let back = Stretch::line(&Spot { centre: point + direction * size, normal: -direction.perp(), ..*spot }, size);
        surface.entry(&back, 1.0, surface.radius).map_or(0.0, |entry| size - entry)
    }

    fn way_out_of_skin(&self) -> Option<DVec2> {
        let (centre, mut around) = (self.centre(), None::<BodyIndex>);
        self.store.broad_phase.query(Aabb::around([centre.single()]), None, |piece| {
            let body = self.store.pieces[piece].body;
            let encloses = self.store.bodies[body].strand.as_ref().is_some_and(|strand| strand.encloses(centre));
            if encloses && self.store.kind_of_contact([piece, self.disc.piece]).is_some() {
                around = Some(around.map_or(body, |other| other.min(body)));
            }
        });
        let skin = self.store.strand(around?);
        let (link, fraction) = skin.locate(skin.nearest_along(centre).0);
        let [start, end] = skin.ends(link);
        Some(start.lerp(end, fraction) + (start - end).perp().normalized()? * self.radius())
    }
}
