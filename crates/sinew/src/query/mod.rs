//! Questions about space: what a ray or a moving shape strikes, what is at a place, and how far apart things are.
//!
//! The broad phase offers pieces, and each piece offers convex [`Solid`]s, one for each link if it is part of a rope
//! or a skin. Ties go to the lowest piece, so that no answer depends on the shape of the trees.

mod character;
mod distance;
mod places;
mod solid;
mod sweeps;

pub use character::{CharacterDef, Movement};
pub use distance::Separation;
use solid::{Found, Solid};

use crate::dynamics::{ColliderId, Filter, Piece, Store, Thing};
use crate::error::{Result, check};
use crate::math::{Pose, Vec2, vec2};

/// Asks where things are, from [`World::query`](crate::World::query).
///
/// It sees bodies, ropes, soft bodies and crawlers as they are now, asleep or awake, but no sensors and no disabled
/// bodies. Narrow it down first, then ask as often as you like.
///
/// ```
/// use sinew::{BodyDef, Shape, World};
///
/// let mut world = World::new();
/// let guard = world.add_body(BodyDef::dynamic().at([2.0, 0.0]).with(Shape::circle(0.5)))?;
/// let wall = world.add_body(BodyDef::fixed().at([5.0, 0.0]).with(Shape::rectangle(2.0, 4.0)))?;
///
/// let hit = world.query().ignore(guard).ray([0.0, 0.0], [10.0, 0.0])?.unwrap();
/// assert_eq!(hit.thing, wall);
/// assert_eq!(hit.distance, 4.0);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Query<'a> {
    store: &'a Store,
    layers: Option<u32>,
    filter: Option<Filter>,
    sensors: bool,
    /// The first is kept apart, so that the usual case doesn't allocate.
    ignored: Option<(Thing, Vec<Thing>)>,
    only: Option<&'a dyn Fn(Part) -> bool>,
}

/// What a query found: one collider of a body, or a whole rope, soft body or crawler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Part {
    /// The whole thing.
    pub thing: Thing,
    /// Which of its colliders, if it is a body.
    pub collider: Option<ColliderId>,
}

/// A point that a query found on the surface of a thing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The whole thing.
    pub thing: Thing,
    /// Which of its colliders, if it is a body.
    pub collider: Option<ColliderId>,
    /// Where on its surface, in the world.
    pub point: Vec2,
    /// The unit vector out of that surface.
    pub normal: Vec2,
    /// How far the ray or the shape went to get there. From [`Query::nearest`], it is negative inside.
    pub distance: f32,
}

impl<'a> Query<'a> {
    #[inline]
    pub(crate) fn new(store: &'a Store) -> Self {
        Self { store, layers: None, filter: None, sensors: false, ignored: None, only: None }
    }

    /// Sees only what is on one of these layers.
    pub fn layers(self, layers: u32) -> Self {
        Self { layers: Some(layers), ..self }
    }

    /// Sees only what a collider with this filter would collide with.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter: Some(filter), ..self }
    }

    /// Whether it sees sensors too.
    pub fn sensors(self, sensors: bool) -> Self {
        Self { sensors, ..self }
    }

    /// Doesn't see this thing, or anything in this compound. Call it again for each further one.
    pub fn ignore(mut self, thing: impl Into<Thing>) -> Self {
        let (thing, store) = (thing.into(), self.store);
        if let Thing::Compound(id) = thing {
            let things = store.find_compound(id).map(|compound| store.things_in(compound)).unwrap_or_default();
            return things.into_iter().fold(self, Self::ignore);
        }
        match &mut self.ignored {
            Some((_, further)) => further.push(thing),
            None => self.ignored = Some((thing, Vec::new())),
        }
        self
    }

    /// Sees only what passes this test, which replaces any earlier one. It may be asked in any order, and twice.
    pub fn only(self, test: &'a dyn Fn(Part) -> bool) -> Self {
        Self { only: Some(test), ..self }
    }

    #[inline(always)]
    fn sees(&self, piece: &Piece) -> bool {
        let collider = &self.store.colliders[piece.collider];
        let is_ignored = |(first, further): &(Thing, Vec<Thing>)| {
            let thing = self.store.bodies[piece.body].owner;
            thing == *first || further.contains(&thing)
        };
        (self.sensors || !collider.sensor)
            && self.layers.is_none_or(|layers| layers & collider.filter.layers != 0)
            && self.filter.is_none_or(|filter| filter.allows(collider.filter))
            && !self.ignored.as_ref().is_some_and(is_ignored)
            && self.only.is_none_or(|test| test(self.part(piece)))
    }

    #[inline]
    fn part(&self, piece: &Piece) -> Part {
        let thing = self.store.bodies[piece.body].owner;
        let collider = matches!(thing, Thing::Body(_)).then(|| ColliderId(self.store.colliders.key(piece.collider)));
        Part { thing, collider }
    }

    /// `unit` turns the measure of `found` into a distance.
    #[inline]
    fn hit(&self, found: Found, unit: f32) -> Hit {
        let Part { thing, collider } = self.part(&self.store.pieces[found.piece]);
        Hit { thing, collider, point: found.point, normal: found.normal, distance: found.measure * unit }
    }

    /// A length far too small to see, but more than the rounding at this point.
    fn hair(&self, point: Vec2) -> f32 {
        /// As a fraction of the slop.
        const HAIR: f32 = 0.01;
        HAIR * self.store.settings.slop() + crate::geometry::ROUNDING * (point.x.abs() + point.y.abs())
    }
}

/// What a call puts into a new list.
fn collected<T>(fill: impl FnOnce(&mut Vec<T>) -> Result<()>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    fill(&mut list).map(|()| list)
}

fn check_pose(pose: Pose) -> Result<()> {
    /// How far the squared length of a rotation may be from 1.
    const TOLERANCE: f32 = 1e-3;
    check::point("pose", pose.position)?;
    let is_unit = (vec2(pose.rotation.cos, pose.rotation.sin).length_squared() - 1.0).abs() <= TOLERANCE;
    check::that(is_unit, "pose", pose.rotation, "turned by a finite angle")
}
