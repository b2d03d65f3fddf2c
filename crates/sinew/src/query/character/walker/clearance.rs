//! Backing a character out of what has come too near.

use super::{NEGLIGIBLE, Walker};
use crate::collision::{Seams, collide};
use crate::dynamics::faces_solid_side;
use crate::geometry::Convex;
use crate::math::{Pose, Real, Vec2};
use crate::query::{Found, Solid};

/// The rounds of backing out, and of weighing surfaces against each other in each.
const ROUNDS: usize = 4;

impl Walker<'_> {
    /// Restores the skin, by projecting the move onto each near surface's half-plane in turn. Where there is no room
    /// for the skin, it at least gets clear.
    pub(super) fn back_out(&mut self) {
        for _ in 0..ROUNDS {
            let (surfaces, mut push) = (self.surfaces_too_near(), Vec2::ZERO);
            if surfaces.is_empty() {
                return;
            }
            for wanted in [self.skin, NEGLIGIBLE * self.skin] {
                for surface in surfaces.iter().cycle().take(ROUNDS * surfaces.len()) {
                    push += surface.normal * (wanted - surface.measure - surface.normal.dot(push)).at_least(0.0);
                }
            }
            self.travel += push;
        }
    }

    /// The surfaces within the skin, each with its separation as the measure. Dynamic bodies are left out, since the
    /// solver moves those out of the character instead.
    fn surfaces_too_near(&self) -> Vec<Found> {
        let (store, pose, mut surfaces) = (self.query.store, self.pose(), Vec::new());
        for (probe, query) in self.probes() {
            let region = probe.bounds(pose).grown(self.skin);
            store.broad_phase.query(region, None, |index| {
                let piece = &store.pieces[index];
                if !store.bodies[piece.body].is_dynamic() && query.sees(piece) {
                    store.for_solids(index, region, |solid| surfaces.extend(self.surface(solid, probe, pose)));
                }
            });
        }
        surfaces.sort_by_key(|surface| surface.piece);
        surfaces
    }

    fn surface(&self, solid: Solid, probe: &Convex, pose: Pose) -> Option<Found> {
        let store = self.query.store;
        let seams = [&*store.present_seams(solid.piece), &Seams::NONE];
        let manifold = collide(solid.convex, probe, solid.pose.relative(pose), seams, store.settings.slop());
        let deepest = manifold.points().iter().min_by(|p, q| p.separation.total_cmp(&q.separation))?;
        let found = solid.found(deepest.separation, deepest.position, manifold.normal);
        // A one-way platform holds only what was clear of it before it last moved.
        let was_clear = || found.measure + store.surface_travel(&found).dot(found.normal).at_least(0.0) > 0.0;
        let is_solid =
            solid.solid_side(store).is_none_or(|side| faces_solid_side(side, manifold.normal) && was_clear());
        (found.measure < (1.0 - NEGLIGIBLE) * self.skin && is_solid && self.is_obstacle(&found)).then_some(found)
    }
}
