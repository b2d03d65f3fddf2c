//! Rays, casts and overlaps.

use bevy::ecs::entity::MapEntities;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::components::{Collider, builders};
use crate::vector::{ToBevy, ToSinew};
use crate::world::PhysicsWorld;

/// The metres that a ray or a cast goes at most, so that `f32::MAX` can stand for no limit.
const FARTHEST: f32 = 1e5;

/// A point that was found on the surface of something.
#[derive(Clone, Copy, Debug, MapEntities, PartialEq, Reflect)]
#[non_exhaustive]
#[doc(alias("RayHitData", "ShapeHitData", "PointProjection"))]
pub struct Hit {
    /// The collider, rope, soft body or crawler.
    #[entities]
    pub entity: Entity,
    /// The body of that collider, or else `entity`.
    #[entities]
    pub body: Entity,
    /// Where it is, in the world.
    pub point: Vec2,
    /// The unit vector out of the surface.
    pub normal: Vec2,
    /// How far the ray or the shape went to get there. From [`SpatialQuery::project_point`] it is negative inside.
    pub distance: f32,
}

impl Hit {
    pub(crate) fn new(physics: &PhysicsWorld, hit: sinew::Hit) -> Option<Self> {
        let side = physics.ledger.side(&physics.engine, hit.thing, hit.collider)?;
        let (point, normal) = (hit.point.to_bevy(), hit.normal.to_bevy());
        Some(Self { entity: side.collider, body: side.body, point, normal, distance: hit.distance })
    }
}

/// What a [`SpatialQuery`] sees. By default that is everything but sensors.
#[derive(Clone, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct SpatialQueryFilter {
    /// It sees only the members of these collision layers.
    pub mask: u32,
    /// It does not see these, nor the colliders of the bodies among them.
    pub excluded_entities: Vec<Entity>,
    /// Whether it sees sensors, fluids and fields.
    pub sensors: bool,
}

impl Default for SpatialQueryFilter {
    fn default() -> Self {
        Self::from_mask(u32::MAX)
    }
}

impl SpatialQueryFilter {
    /// Sees only the members of these layers.
    pub const fn from_mask(mask: u32) -> Self {
        Self { mask, excluded_entities: Vec::new(), sensors: false }
    }

    /// Sees all but these.
    pub fn from_excluded_entities(entities: impl IntoIterator<Item = Entity>) -> Self {
        Self::default().with_excluded_entities(entities)
    }

    /// The same, blind to these too.
    #[must_use]
    pub fn with_excluded_entities(mut self, entities: impl IntoIterator<Item = Entity>) -> Self {
        self.excluded_entities.extend(entities);
        self
    }

    builders!(with_mask: mask: u32, with_sensors: sensors: bool);
}

/// Asks where things are, as the last tick left them. It sees ropes, soft bodies and crawlers too.
///
/// An argument that makes no sense is logged as an error, and finds nothing. Angles are in radians.
#[derive(Debug, SystemParam)]
pub struct SpatialQuery<'w> {
    physics: Res<'w, PhysicsWorld>,
}

impl SpatialQuery<'_> {
    /// The first surface that a ray enters. One that starts inside something leaves it without a hit.
    pub fn cast_ray(
        &self,
        origin: Vec2,
        direction: Dir2,
        max_distance: f32,
        filter: &SpatialQueryFilter,
    ) -> Option<Hit> {
        let end = origin + self.travel(direction, max_distance);
        self.hit(self.ask(filter, |query| query.ray(origin.to_sinew(), end.to_sinew()))?)
    }

    /// Every surface that a ray enters, nearest first.
    pub fn ray_hits(&self, origin: Vec2, direction: Dir2, max_distance: f32, filter: &SpatialQueryFilter) -> Vec<Hit> {
        let end = origin + self.travel(direction, max_distance);
        let hits = self.ask(filter, |query| query.ray_all(origin.to_sinew(), end.to_sinew()));
        hits.into_iter().filter_map(|hit| self.hit(hit)).collect()
    }

    /// The first thing that a shape touches as it moves without turning. It slides along what it already touches.
    pub fn cast_shape(
        &self,
        shape: &Collider,
        origin: Vec2,
        angle: f32,
        direction: Dir2,
        max_distance: f32,
        filter: &SpatialQueryFilter,
    ) -> Option<Hit> {
        let (pose, travel) =
            (sinew::Pose::new(origin.to_sinew(), angle), self.travel(direction, max_distance).to_sinew());
        let hits = shape.shapes().filter_map(|shape| self.ask(filter, |query| query.cast(&shape, pose, travel)));
        self.hit(hits.min_by(|a, b| a.distance.total_cmp(&b.distance))?)
    }

    /// The nearest point of any surface.
    pub fn project_point(&self, point: Vec2, filter: &SpatialQueryFilter) -> Option<Hit> {
        self.hit(self.ask(filter, |query| query.nearest(point.to_sinew(), f32::INFINITY))?)
    }

    /// Everything that a point lies in.
    pub fn point_intersections(&self, point: Vec2, filter: &SpatialQueryFilter) -> Vec<Entity> {
        self.entities(self.ask(filter, |query| query.point(point.to_sinew())))
    }

    /// Everything that may reach into a box. It is the quick way to find what a camera sees.
    pub fn aabb_intersections(&self, bounds: Rect, filter: &SpatialQueryFilter) -> Vec<Entity> {
        let bounds = sinew::Aabb { min: bounds.min.to_sinew(), max: bounds.max.to_sinew() };
        self.entities(self.ask(filter, |query| query.in_box(bounds)))
    }

    /// Everything that shares a point with a shape.
    pub fn shape_intersections(
        &self,
        shape: &Collider,
        origin: Vec2,
        angle: f32,
        filter: &SpatialQueryFilter,
    ) -> Vec<Entity> {
        let pose = sinew::Pose::new(origin.to_sinew(), angle);
        self.entities(shape.shapes().flat_map(|shape| self.ask(filter, |query| query.overlap(&shape, pose))))
    }

    /// A distance that is not a number stays so, for the engine to refuse.
    fn travel(&self, direction: Dir2, distance: f32) -> Vec2 {
        direction * distance.clamp(0.0, FARTHEST * self.physics.engine.units_per_metre())
    }

    fn ask<T: Default>(
        &self,
        filter: &SpatialQueryFilter,
        question: impl FnOnce(sinew::Query) -> sinew::Result<T>,
    ) -> T {
        let PhysicsWorld { engine, ledger, .. } = &*self.physics;
        let is_seen = |part: sinew::Part| {
            ledger.side(engine, part.thing, part.collider).is_some_and(|side| {
                !filter.excluded_entities.iter().any(|&entity| entity == side.collider || entity == side.body)
            })
        };
        let answer = question(engine.query().layers(filter.mask).sensors(filter.sensors).only(&is_seen));
        answer.inspect_err(|error| log::error!("SpatialQuery: {error}")).unwrap_or_default()
    }

    fn hit(&self, hit: sinew::Hit) -> Option<Hit> {
        Hit::new(&self.physics, hit)
    }

    /// Each entity once, in the order of arrival.
    fn entities(&self, parts: impl IntoIterator<Item = sinew::Part>) -> Vec<Entity> {
        let PhysicsWorld { engine, ledger, .. } = &*self.physics;
        let sides = parts.into_iter().filter_map(|part| ledger.side(engine, part.thing, part.collider));
        let mut entities = Vec::from_iter(sides.map(|side| side.collider));
        entities.sort_by_cached_key(|entity| ledger.records.get(entity).map(|record| record.order));
        entities.dedup();
        entities
    }
}
