//! The distance between two whole things.

use super::Query;
use crate::dynamics::{BodyIndex, PieceIndex, Thing};
use crate::error::{Error, Result, check};
use crate::geometry::{Convex, gap};
use crate::math::{Aabb, Pose, Real, Vec2};

/// How two things lie to each other, from [`Query::distance`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Separation {
    /// Between their surfaces. If they overlap it is negative: the depth of the two convex parts that overlap most.
    pub distance: f32,
    /// The closest point of the first, and that of the second.
    pub points: [Vec2; 2],
    /// The unit direction in which to move the second away from the first.
    pub normal: Vec2,
}

/// A copy of a [`Solid`](super::Solid), which itself lives only as long as its visit.
struct Kept {
    piece: PieceIndex,
    convex: Convex,
    pose: Pose,
    bounds: Aabb,
}

impl Query<'_> {
    /// The distance between two things, with their closest points. `None` if it sees no shape of one of them.
    ///
    /// ```
    /// # use sinew::{BodyDef, Shape, Vec2, World};
    /// # let mut world = World::new();
    /// let ship = world.add_body(BodyDef::dynamic().with(Shape::rectangle(2.0, 2.0)))?;
    /// let mine = world.add_body(BodyDef::fixed().at([5.0, 0.0]).with(Shape::circle(1.0)))?;
    /// let apart = world.query().distance(ship, mine)?.unwrap();
    /// assert_eq!((apart.distance, apart.points), (3.0, [Vec2::new(1.0, 0.0), Vec2::new(4.0, 0.0)]));
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If either is gone or is a joint, or both are the same.
    pub fn distance(&self, a: impl Into<Thing>, b: impl Into<Thing>) -> Result<Option<Separation>> {
        let (a, b) = (a.into(), b.into());
        let (of_a, of_b) = (self.solids_of("a", a)?, self.solids_of("b", b)?);
        check::that(a != b, "b", b, "something other than `a`")?;
        let mut best: Option<(Separation, [PieceIndex; 2])> = None;
        for (p, q) in of_a.iter().flat_map(|p| of_b.iter().map(move |q| (p, q))) {
            let to_beat = best.map_or(f32::MAX, |(best, _)| best.distance);
            if p.bounds.grown(to_beat.at_least(0.0)).overlaps(q.bounds) {
                let found = p.separation(q);
                best = Some((found, [p.piece, q.piece])).filter(|_| found.distance < to_beat).or(best);
            }
        }
        Ok(best.map(|(found, [a, b])| {
            let enclosed = self.store.surrounds(a, found.points[1]) || self.store.surrounds(b, found.points[0]);
            let inverted = Separation { distance: -found.distance, normal: -found.normal, ..found };
            if enclosed && found.distance > 0.0 { inverted } else { found }
        }))
    }

    fn solids_of(&self, field: &'static str, thing: Thing) -> Result<Vec<Kept>> {
        let store = self.store;
        let owned = |what| {
            let bodies: Vec<BodyIndex> =
                store.bodies.indices().filter(|&body| store.bodies[body].owner == thing).collect();
            if bodies.is_empty() { Err(Error::Gone { what }) } else { Ok(bodies) }
        };
        let bodies = match thing {
            Thing::Body(id) => vec![store.find_body(id)?],
            Thing::Joint(_) => return Err(Error::invalid(field, "a joint", "something that has a shape")),
            Thing::Compound(id) => {
                let things = store.things_in(store.find_compound(id)?).into_iter();
                return Ok(things.filter_map(|thing| self.solids_of(field, thing).ok()).flatten().collect());
            }
            Thing::Rope(_) => owned("rope")?,
            Thing::Soft(_) => owned("soft body")?,
            Thing::Crawler(_) => owned("crawler")?,
        };
        let (everywhere, mut solids) = (Aabb::around([Vec2::ZERO]).grown(f32::MAX), Vec::new());
        let pieces = bodies.into_iter().flat_map(|body| store.pieces_of(body));
        for piece in pieces.filter(|&piece| self.sees(&store.pieces[piece])) {
            store.for_solids(piece, everywhere, |solid| {
                let (convex, pose) = (*solid.convex, solid.pose);
                solids.push(Kept { piece, convex, pose, bounds: convex.bounds(pose) });
            });
        }
        Ok(solids)
    }
}

impl Kept {
    fn separation(&self, other: &Self) -> Separation {
        let gap = gap(&self.convex, &other.convex, self.pose.relative(other.pose));
        let points = [self.pose.to_world(gap.on_a), self.pose.to_world(gap.on_b)];
        Separation { distance: gap.distance, points, normal: self.pose.rotation * gap.normal }
    }
}
