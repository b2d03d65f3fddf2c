//! Rays and shape casts.

use std::cell::Cell;

use super::{Found, Hit, Query, Solid, check_pose, collected};
use crate::collision::{Seams, collide};
use crate::dynamics::{Piece, faces_solid_side};
use crate::error::{Result, check};
use crate::geometry::{CastHit, Convex, ROUNDING, Shape, cast, gap};
use crate::math::{Aabb, Pose, Real, Vec2};
use crate::prefetch::prefetch;

/// The slops by which a shape may lie in a surface and still count as resting on it.
const RESTING_DEPTH: f32 = 2.5;
/// The sine of the angle up to which a move counts as along a surface.
const PARALLEL: f32 = 1e-4;

impl Query<'_> {
    /// The first surface that the straight line from `from` to `to` enters. This doesn't allocate.
    ///
    /// A ray that starts inside something leaves it without a hit; [`point`](Self::point) finds such things. One-way
    /// and one-sided colliders stop it only from their solid side.
    ///
    /// # Errors
    /// If a point is not finite.
    #[inline]
    #[doc(alias("raycast", "cast_ray"))]
    pub fn ray(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Result<Option<Hit>> {
        let (from, to) = (check::point("from", from)?, check::point("to", to)?);
        Ok(self.first_entry(from, to - from).map(|found| self.hit(found, from.distance(to))))
    }

    /// Every surface that the [ray](Self::ray) enters, nearest first. A concave shape may be entered more than once.
    ///
    /// ```
    /// # use sinew::{BodyDef, Shape, World};
    /// # let mut world = World::new();
    /// for x in [6.0, 3.0] {
    ///     world.add_body(BodyDef::fixed().at([x, 0.0]).with(Shape::circle(1.0)))?;
    /// }
    /// let hits = world.query().ray_all([0.0, 0.0], [8.0, 0.0])?;
    /// assert_eq!([hits[0].distance, hits[1].distance], [2.0, 5.0]);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a point is not finite.
    pub fn ray_all(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Result<Vec<Hit>> {
        collected(|hits| self.ray_all_into(from, to, hits))
    }

    /// Like [`ray_all`](Self::ray_all), into a list whose contents it replaces. It allocates only when it finds more
    /// than it has before.
    pub fn ray_all_into(&self, from: impl Into<Vec2>, to: impl Into<Vec2>, hits: &mut Vec<Hit>) -> Result<()> {
        thread_local! {
            /// Entries are sorted by their pieces too, which a hit does not name.
            static ENTRIES: Cell<Vec<Found>> = const { Cell::new(Vec::new()) };
        }
        let (from, to) = (check::point("from", from)?, check::point("to", to)?);
        let (travel, mut entries) = (to - from, ENTRIES.take());
        self.store.broad_phase.cast(from, travel, Vec2::ZERO, None, |piece| {
            self.store.for_solids(piece, Aabb::around([from, to]), |solid| {
                entries.extend(self.entry(solid, from, travel, &None));
            });
            1.0
        });
        entries
            .sort_unstable_by(|p, q| p.measure.total_cmp(&q.measure).then((p.piece, p.link).cmp(&(q.piece, q.link))));
        hits.clear();
        for hit in entries.drain(..).map(|found| self.hit(found, travel.length())) {
            // A ray through a join enters both pieces.
            let mut here = hits.iter().rev().take_while(|last| hit.distance - last.distance <= self.hair(hit.point));
            if !here.any(|last| (last.thing, last.collider) == (hit.thing, hit.collider)) {
                hits.push(hit);
            }
        }
        ENTRIES.set(entries);
        Ok(())
    }

    /// The first thing that `shape` touches as it moves from `pose` by `travel`, without turning.
    ///
    /// What it already touches stops it at once if the move goes further in, and otherwise not at all. So a shape
    /// that rests on a floor can be cast along it, over any seams.
    ///
    /// ```
    /// # use sinew::{BodyDef, Pose, Shape, World};
    /// # let mut world = World::new();
    /// world.add_body(BodyDef::fixed().with(Shape::segment([-5.0, 0.0], [5.0, 0.0])))?;
    /// let landing = world.query().cast(&Shape::circle(0.5), Pose::new([0.0, 3.0], 0.0), [0.0, -10.0])?.unwrap();
    /// assert!((landing.distance - 2.5).abs() < 1e-3);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the shape makes no sense, or a number is not finite.
    #[doc(alias("shape_cast", "cast_shape", "sweep"))]
    pub fn cast(&self, shape: &Shape, pose: Pose, travel: impl Into<Vec2>) -> Result<Option<Hit>> {
        check_pose(pose)?;
        let travel = check::point("travel", travel)?;
        let mut best = None;
        for probe in shape.iter_pieces(self.store.settings.slop())? {
            self.sweep(&probe, pose, travel, &mut best, |_| true);
        }
        Ok(best.map(|found| self.hit(found, travel.length())))
    }

    pub(super) fn first_entry(&self, from: Vec2, travel: Vec2) -> Option<Found> {
        let (mut best, region) = (None, Aabb::around([from, from + travel]));
        self.store.broad_phase.cast(from, travel, Vec2::ZERO, None, |piece| {
            self.store.pieces.prefetch(piece, Piece::NARROW_LINES);
            self.store.for_solids(piece, region, |solid| {
                if let Some(found) = self.entry(solid, from, travel, &best) {
                    best = Some(found);
                }
            });
            best.map_or(1.0, |found| found.measure)
        });
        best
    }

    /// Where a ray enters a solid, if that counts and beats `best`.
    #[inline(always)]
    fn entry(&self, solid: Solid, from: Vec2, travel: Vec2, best: &Option<Found>) -> Option<Found> {
        let (store, piece) = (self.store, &self.store.pieces[solid.piece]);
        // A ray spends its time waiting for memory. These arrive while the geometry is worked out.
        prefetch(Some(&store.bodies[piece.body].owner));
        prefetch(Some(&store.colliders[piece.collider].sensor));
        let is_whole = piece.convex().is_some() && !store.has_siblings(solid.piece);
        let local_travel = solid.pose.rotation.inverse() * travel;
        let rounding = ROUNDING * (from.x.abs() + from.y.abs() + travel.x.abs() + travel.y.abs());
        let CastHit { fraction, point, mut normal } =
            solid.convex.ray_within(solid.pose.to_local(from), local_travel, rounding)?;
        if !self.sees(piece) {
            return None;
        }
        let near = self.hair(from) + rounding;
        if let Some(vertex) =
            solid.convex.vertices().iter().position(|&vertex| (vertex - point).length_squared() <= near * near)
        {
            normal = self.open_normal(solid, vertex, normal, local_travel, near)?;
        }
        let found = solid.found(fraction, point, normal);
        let counts = found.beats(best)
            && solid.solid_side(store).is_none_or(|side| side.dot(normal) > 0.0 && side.dot(local_travel) < 0.0)
            && (is_whole || !solid.faces_inward(store, normal) && !self.was_inside(solid, &found, travel));
        counts.then_some(found)
    }

    /// The normal for a ray that enters a solid at a vertex. At a seam between tiles, the face that it came in by may be
    /// one that a neighbour covers. The other face there then takes the hit, if the ray comes from in front of it.
    #[cold]
    fn open_normal(&self, solid: Solid, vertex: usize, normal: Vec2, travel: Vec2, near: f32) -> Option<Vec2> {
        let (store, convex) = (self.store, solid.convex);
        if convex.count() < 3 || convex.radius > 0.0 {
            return Some(normal);
        }
        let [before, after] = [convex.normal(convex.before(vertex)), convex.normal(vertex)];
        let (along, other) = if normal == after { (after.perp(), before) } else { (-before.perp(), after) };
        let outside = solid.pose.to_world(convex.vertex(vertex) + (normal + along) * (2.0 * near));
        let mut is_covered = false;
        store.broad_phase.query(Aabb::around([outside]), None, |piece| {
            is_covered |= piece != solid.piece && self.sees(&store.pieces[piece]) && store.reaches(piece, outside, 0.0);
        });
        if is_covered { opposes(other, travel).then_some(other) } else { Some(normal) }
    }

    /// Whether a ray came to a solid from within another of the same collider or rope.
    #[inline(never)]
    fn was_inside(&self, solid: Solid, found: &Found, travel: Vec2) -> bool {
        let (store, piece) = (self.store, &self.store.pieces[solid.piece]);
        if solid.convex.count() < 3 && solid.convex.radius == 0.0 {
            return false;
        }
        let before = found.point - travel * (self.hair(found.point) / travel.length());
        let (region, mut inside) = (Aabb::around([before]), false);
        store.broad_phase.query(region, None, |other| {
            if store.pieces[other].collider == piece.collider {
                store.for_solids(other, region, |other| {
                    let is_same = (other.piece, other.link) == (solid.piece, solid.link);
                    inside |= !is_same && other.convex.nearest(other.pose.to_local(before)).distance < 0.0;
                });
            }
        });
        inside
    }

    /// Improves on `best` with what one convex piece strikes, of that which `counts`.
    pub(super) fn sweep(
        &self,
        probe: &Convex,
        pose: Pose,
        travel: Vec2,
        best: &mut Option<Found>,
        counts: impl Fn(&Found) -> bool,
    ) {
        let bounds = probe.bounds(pose).grown(self.store.settings.slop());
        self.store.broad_phase.cast(bounds.centre(), travel, bounds.size() * 0.5, None, |piece| {
            if self.sees(&self.store.pieces[piece]) {
                self.store.for_solids(piece, bounds.swept(travel), |solid| {
                    let found = self.strike(solid, probe, pose, travel);
                    *best = found.filter(|found| found.beats(best) && counts(found)).or(*best);
                });
            }
            best.map_or(1.0, |found| found.measure)
        });
    }

    fn strike(&self, solid: Solid, probe: &Convex, pose: Pose, travel: Vec2) -> Option<Found> {
        let (store, slop) = (self.store, self.store.settings.slop());
        let (start, travel) = (solid.pose.relative(pose), solid.pose.rotation.inverse() * travel);
        let CastHit { mut fraction, point, mut normal } = cast(solid.convex, probe, start, travel, slop)?;
        let there = Pose { position: start.position + travel * fraction, ..start };
        let seams = store.present_seams(solid.piece);
        if !seams.is_none() {
            let manifold = collide(solid.convex, probe, there, [&seams, &Seams::NONE], slop);
            let is_seam = manifold.count == 0 || !opposes(manifold.normal, travel);
            if is_seam && skims(solid.convex, probe, there, travel, RESTING_DEPTH * slop) {
                return None;
            }
            if is_seam {
                // The neighbour that hides this piece is to win the tie, but the query may not see that neighbour.
                fraction += self.hair(pose.position) / travel.length();
            } else {
                normal = manifold.normal;
            }
        }
        let is_passing =
            |side| !faces_solid_side(side, normal) || gap(solid.convex, probe, start).distance < -RESTING_DEPTH * slop;
        let passes = solid.solid_side(store).is_some_and(is_passing) || solid.faces_inward(store, normal);
        (!passes).then(|| solid.found(fraction.at_most(1.0), point, normal))
    }
}

fn opposes(normal: Vec2, travel: Vec2) -> bool {
    normal.dot(travel) < -PARALLEL * travel.length()
}

/// Whether the probe stays in front of one face all the way, or no more than `depth` behind it.
fn skims(convex: &Convex, probe: &Convex, pose: Pose, travel: Vec2, depth: f32) -> bool {
    let least = convex.radius + probe.radius - depth;
    let clears = |face| probe.vertices().iter().all(|&vertex| convex.height(face, pose.to_world(vertex)) >= least);
    (0..convex.count()).any(|face| !opposes(convex.normal(face), travel) && clears(face))
}
