//! What is at a point, within a box or a shape, or nearest to a point.

use super::{Found, Hit, Part, Query, Solid, check_pose, collected};
use crate::dynamics::PieceIndex;
use crate::error::{Result, check};
use crate::geometry::{Shape, gap};
use crate::math::{Aabb, Pose, Real, Vec2, vec2};

/// The factor by which the search for the nearest surface widens while it finds nothing.
const WIDENING: f32 = 4.0;

impl Query<'_> {
    /// Everything that a point lies in or on, in the order of their handles.
    ///
    /// ```
    /// # use sinew::{BodyDef, Shape, World};
    /// # let mut world = World::new();
    /// let button = world.add_body(BodyDef::fixed().with(Shape::rectangle(2.0, 1.0)))?;
    /// assert_eq!(world.query().point([0.9, 0.4])?[0].thing, button);
    /// assert!(world.query().point([1.1, 0.4])?.is_empty());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the point is not finite.
    #[doc(alias("test_point", "point_query"))]
    pub fn point(&self, point: impl Into<Vec2>) -> Result<Vec<Part>> {
        collected(|parts| self.point_into(point, parts))
    }

    /// Like [`point`](Self::point), into a list whose contents it replaces. Once that has grown, this doesn't allocate.
    pub fn point_into(&self, point: impl Into<Vec2>, parts: &mut Vec<Part>) -> Result<()> {
        let point = check::point("point", point)?;
        let reach = self.hair(point);
        parts.clear();
        self.gather(Aabb::around([point]).grown(reach), parts, |piece| self.store.reaches(piece, point, reach));
        put_in_order(parts);
        Ok(())
    }

    /// Everything that may reach into a box, in the order of their handles: what has a convex piece or a link whose own
    /// box overlaps it, and soft bodies that enclose it. It is the quick way to find what a camera sees.
    ///
    /// ```
    /// # use sinew::{Aabb, BodyDef, Shape, World};
    /// # let mut world = World::new();
    /// for x in [1.0, 4.2, 9.0] {
    ///     world.add_body(BodyDef::dynamic().at([x, 0.0]).with(Shape::circle(0.5)))?;
    /// }
    /// assert_eq!(world.query().in_box(Aabb::around([[0.0, -3.0], [4.0, 3.0]]))?.len(), 2);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `min` lies beyond `max` or is not a number. The box may be infinite, or [`Aabb::EMPTY`].
    #[doc(alias("aabb", "overlap_aabb", "query_aabb"))]
    pub fn in_box(&self, bounds: Aabb) -> Result<Vec<Part>> {
        collected(|parts| self.in_box_into(bounds, parts))
    }

    /// Like [`in_box`](Self::in_box), into a list whose contents it replaces. Once that has grown, this doesn't allocate.
    pub fn in_box_into(&self, bounds: Aabb, parts: &mut Vec<Part>) -> Result<()> {
        let is_ordered = bounds.min.x <= bounds.max.x && bounds.min.y <= bounds.max.y;
        check::that(is_ordered || bounds == Aabb::EMPTY, "bounds", bounds, "a box, with `min` below `max`")?;
        // An infinite box would overlap the empty ones that pad the broad phase's nodes.
        let finite = |x: f32| x.between(-0.5 * f32::MAX, 0.5 * f32::MAX);
        let [min, max] = [bounds.min, bounds.max].map(|corner| vec2(finite(corner.x), finite(corner.y)));
        let region = Aabb { min, max };
        parts.clear();
        self.gather(region, parts, |piece| {
            let mut overlaps = self.store.surrounds(piece, min);
            self.store.for_solids(piece, region, |solid| overlaps |= solid.convex.bounds(solid.pose).overlaps(region));
            overlaps
        });
        put_in_order(parts);
        Ok(())
    }

    /// Everything that shares a point with `shape` at `pose`, in the order of their handles.
    ///
    /// ```
    /// # use sinew::{BodyDef, Pose, Shape, World};
    /// # let mut world = World::new();
    /// for x in [1.0, 3.0, 9.0] {
    ///     world.add_body(BodyDef::dynamic().at([x, 0.0]).with(Shape::circle(0.5)))?;
    /// }
    /// assert_eq!(world.query().overlap(&Shape::circle(3.0), Pose::IDENTITY)?.len(), 2);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the shape makes no sense, or the pose is not finite.
    #[doc(alias = "intersect")]
    pub fn overlap(&self, shape: &Shape, pose: Pose) -> Result<Vec<Part>> {
        collected(|parts| self.overlap_into(shape, pose, parts))
    }

    /// Like [`overlap`](Self::overlap), into a list whose contents it replaces. Once that has grown, this doesn't
    /// allocate for a circle, a capsule or a convex polygon of up to eight corners.
    pub fn overlap_into(&self, shape: &Shape, pose: Pose, parts: &mut Vec<Part>) -> Result<()> {
        check_pose(pose)?;
        let probes = shape.iter_pieces(self.store.settings.slop())?;
        parts.clear();
        for probe in probes {
            let region = probe.bounds(pose);
            self.gather(region, parts, |piece| {
                let mut overlaps = self.store.surrounds(piece, pose.to_world(probe.vertex(0)));
                self.store.for_solids(piece, region, |solid| {
                    overlaps = overlaps || gap(solid.convex, &probe, solid.pose.relative(pose)).distance <= 0.0;
                });
                overlaps
            });
        }
        put_in_order(parts);
        Ok(())
    }

    /// The nearest point of any surface within `reach`, which may be infinite.
    ///
    /// From inside things, it is the shortest way out of the one that the point lies deepest in, and the distance is
    /// negative.
    ///
    /// ```
    /// # use sinew::{BodyDef, Shape, Vec2, World};
    /// # let mut world = World::new();
    /// world.add_body(BodyDef::fixed().with(Shape::rectangle(10.0, 2.0)))?;
    /// let hold = world.query().nearest([2.0, 4.0], 5.0)?.unwrap();
    /// assert_eq!((hold.point, hold.normal, hold.distance), (Vec2::new(2.0, 1.0), Vec2::Y, 3.0));
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the point is not finite, or `reach` is negative.
    #[doc(alias("closest_point", "project_point"))]
    pub fn nearest(&self, point: impl Into<Vec2>, reach: f32) -> Result<Option<Hit>> {
        let point = check::point("point", point)?;
        let reach = check::bound("reach", reach)?.at_most(WIDENING * check::LARGEST);
        let mut radius = self.store.settings.metre.at_most(reach);
        loop {
            let best = self.nearest_within(point, radius);
            if best.is_some() || radius >= reach {
                return Ok(best.map(|found| self.hit(found, 1.0)));
            }
            radius = (radius * WIDENING).at_most(reach);
        }
    }

    fn gather(&self, region: Aabb, parts: &mut Vec<Part>, test: impl Fn(PieceIndex) -> bool) {
        self.store.broad_phase.query(region, None, |index| {
            let piece = &self.store.pieces[index];
            if self.sees(piece) && test(index) {
                parts.push(self.part(piece));
            }
        });
    }

    fn nearest_within(&self, point: Vec2, radius: f32) -> Option<Found> {
        let (region, mut best) = (Aabb::around([point]).grown(radius), None);
        self.store.broad_phase.query(region, None, |piece| {
            if self.sees(&self.store.pieces[piece]) {
                let found = self.nearest_of(piece, point, region);
                best = found.filter(|found| found.measure <= radius && found.beats(&best)).or(best);
            }
        });
        best
    }

    fn nearest_of(&self, piece: PieceIndex, point: Vec2, region: Aabb) -> Option<Found> {
        let (inside, mut best) = (self.store.surrounds(piece, point), None);
        self.store.for_solids(piece, if inside { self.store.broad_phase.bounds(piece) } else { region }, |solid| {
            let found = self.nearest_on(solid, solid.pose.to_local(point));
            best = Some(found).filter(|found| found.beats(&best)).or(best);
        });
        best.map(|found| if inside { Found { measure: -found.measure, normal: -found.normal, ..found } } else { found })
    }

    /// `point` is in the solid's frame.
    fn nearest_on(&self, solid: Solid, point: Vec2) -> Found {
        let (nearest, radius) = (solid.convex.nearest(point), solid.convex.radius);
        let in_core = solid.convex.count() > 2 && nearest.distance <= self.hair(point) - radius;
        let shape = &self.store.colliders[self.store.pieces[solid.piece].collider].shape;
        // The nearest face of one piece of a polygon may lie against another piece.
        if let Some(shape) = shape.as_ref().filter(|_| in_core && self.store.has_siblings(solid.piece)) {
            let way_out = nearest_on_contours(shape, point) - point;
            let depth = way_out.length();
            if depth > self.hair(point) {
                let normal = way_out / depth;
                return solid.found(-depth - radius, point + way_out + normal * radius, normal);
            }
        }
        solid.found(nearest.distance, nearest.point, nearest.normal)
    }
}

fn nearest_on_contours(polygon: &Shape, point: Vec2) -> Vec2 {
    let sides = polygon.contours().flat_map(|contour| contour.iter().zip(contour.iter().cycle().skip(1)));
    let feet = sides.map(|(&start, &end)| start.lerp(end, point.fraction_along(start, end)));
    feet.min_by(|p, q| p.distance(point).total_cmp(&q.distance(point))).unwrap_or(point)
}

fn put_in_order(parts: &mut Vec<Part>) {
    parts.sort_unstable();
    parts.dedup();
}
