//! Backing a character out of what has come too near, or is about to.

use super::{NEGLIGIBLE, Walker};
use crate::collision::{Seams, collide};
use crate::dynamics::faces_solid_side;
use crate::geometry::{Convex, gap};
use crate::math::{Pose, Real, Vec2};
use crate::query::{Found, Solid};
use crate::sort;

/// The rounds of backing out, and of weighing surfaces against each other in each.
const ROUNDS: usize = 4;
/// Metres a second up to which it sees a heavy body coming.
const FASTEST_PUSHER: f32 = 60.0;
/// The least level part of a normal along which a body pushes it over the ground. One that comes from above rests on it.
const LEAST_LEVEL: f32 = 0.3;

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

    /// Moves out of the way of the heavy bodies that would reach it in this step, as far as there is room. If it waited
    /// for the touch, the solver would stop them dead. Returns how far it went.
    pub(super) fn give_way(&mut self) -> f32 {
        let Some(least_mass) = self.gait.pushed_by else { return 0.0 };
        let (store, from, wall, query) = (self.query.store, self.travel, self.wall, self.query.clone());
        for surface in self.heavy_surfaces(least_mass) {
            let advance = store.surface_travel(&surface).dot(surface.normal);
            let depth = advance + self.skin - surface.measure.at_least(0.0) - surface.normal.dot(self.travel - from);
            let level = self.split(surface.normal).0;
            if advance <= 0.0 || depth <= 0.0 {
                continue;
            }
            self.query = query.clone().ignore(store.bodies[store.pieces[surface.piece].body].owner);
            if self.ground.is_none() {
                self.advance(surface.normal * depth);
            } else if level.length() >= LEAST_LEVEL {
                self.move_sideways(level * (depth / level.length_squared()));
            }
        }
        (self.query, self.wall) = (query, wall.or(self.wall));
        self.travel.distance(from)
    }

    /// The nearby surfaces of rigid bodies of at least this mass, each with its separation as the measure. What it can
    /// stand on carries it instead.
    fn heavy_surfaces(&self, least_mass: f32) -> Vec<Found> {
        let (store, pose, mut surfaces) = (self.query.store, self.pose(), Vec::new());
        for (probe, query) in self.probes() {
            let region = probe.bounds(pose).grown(FASTEST_PUSHER * store.settings.metre * store.settings.step());
            store.broad_phase.query(region, None, |index| {
                let (piece, body) = (&store.pieces[index], &store.bodies[store.pieces[index].body]);
                if body.is_dynamic() && body.strand.is_none() && body.mass >= least_mass && query.sees(piece) {
                    store.for_solids(index, region, |solid| {
                        let gap = gap(solid.convex, probe, solid.pose.relative(pose));
                        let found = solid.found(gap.distance, gap.on_a, gap.normal);
                        let is_solid = solid.solid_side(store).is_none_or(|side| faces_solid_side(side, gap.normal));
                        surfaces.extend((is_solid && !self.is_walkable(found.normal)).then_some(found));
                    });
                }
            });
        }
        sort::by_key(&mut surfaces, |surface| surface.piece);
        surfaces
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
        sort::by_key(&mut surfaces, |surface| surface.piece);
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
