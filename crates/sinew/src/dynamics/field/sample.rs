//! The gravity and the air at a point.

use super::wind::Air;
use super::{Field, FieldData};
use crate::collision::Mobility;
use crate::dynamics::{BodyData, BodyIndex, ColliderIndex, Filter, Store};
use crate::math::{Aabb, Real, Vec2};

/// The slops by which a point may miss a piece of a field. Rounding leaves cracks between the pieces of a polygon.
const CRACK: f32 = 0.05;
/// A pull fades to nothing within `CORE·pull·step²` of its centre, which makes a spring that steps can follow. At full
/// strength, what lies at the centre would be shaken to and fro for ever.
const CORE: f32 = 4.0;

impl Store {
    #[inline(always)]
    pub fn has_fields(&self) -> bool {
        self.counts.fields > 0
    }

    /// The gravity at a point as `body` would feel it, before its `gravity_scale`. Without a body all fields count.
    #[inline]
    pub fn gravity_at(&self, point: Vec2, body: Option<BodyIndex>) -> Vec2 {
        let own = if self.has_fields() { self.field_gravity(point, body) } else { None };
        own.unwrap_or(self.settings.gravity)
    }

    /// The gravity at a body's centre, before its `gravity_scale`.
    #[inline]
    pub fn gravity_on(&self, body: BodyIndex) -> Vec2 {
        self.gravity_at(self.bodies[body].centre, Some(body))
    }

    /// The gravity to hold for a step of substeps `h` on a point of `body`, before its `gravity_scale`.
    ///
    /// Semi-implicit substeps under a constant acceleration add up to a drift of `(step − h)/2`, one kick, and a drift for
    /// the rest of the step. Sampled where that kick falls, the step is symplectic, so an orbit keeps its energy.
    #[inline]
    pub fn gravity_for_step(&self, body: BodyIndex, point: Vec2, velocity: Vec2, h: f32) -> Vec2 {
        self.gravity_at(point + velocity * (0.5 * (self.settings.step() - h)), Some(body))
    }

    /// How fast gravity brings two bodies together along a normal from the first to the second.
    pub fn closing_acceleration(&self, bodies: [BodyIndex; 2], normal: Vec2) -> f32 {
        let [a, b] = bodies.map(|index| match &self.bodies[index] {
            body if body.is_dynamic() => normal.dot(self.gravity_on(index)) * body.gravity_scale,
            _ => 0.0,
        });
        a - b
    }

    /// `None` where the world's gravity holds.
    #[inline(never)]
    pub(super) fn field_gravity(&self, point: Vec2, body: Option<BodyIndex>) -> Option<Vec2> {
        let add = |sum: &mut (Vec2, f32, Vec2), data: &FieldData, carrier: &BodyData| {
            let (uniform, count, pulls) = sum;
            if let Some(gravity) = data.field.gravity {
                (*uniform, *count) = (*uniform + carrier.rotation * gravity, *count + 1.0);
            }
            *pulls += data.pull(carrier.pose().to_world(data.centre) - point, self.settings.step());
        };
        let (uniform, count, pulls) = self.sum_fields(point, body, Field::has_gravity, add)?;
        Some(uniform / count.at_least(1.0) + pulls)
    }

    /// The velocity of the air at a point; `None` where there is none.
    pub fn wind_at(&self, point: Vec2) -> Option<Vec2> {
        self.air_at(point, None).map(|air| air.velocity)
    }

    pub(super) fn air_at(&self, point: Vec2, body: Option<BodyIndex>) -> Option<Air> {
        let add = |(air, count): &mut (Air, f32), FieldData { field, .. }: &FieldData, carrier: &BodyData| {
            air.velocity += carrier.velocity_at(point) + carrier.rotation * field.wind.unwrap_or_default();
            (air.drag, air.lift, *count) = (air.drag + field.drag, air.lift + field.lift, *count + 1.0);
        };
        let (sum, count) = self.sum_fields(point, body, |field| field.wind.is_some(), add)?;
        Some(Air { velocity: sum.velocity / count, drag: sum.drag / count, lift: sum.lift / count })
    }

    /// Adds up the `wanted` fields of the highest priority at a point. They are taken in the order of their colliders,
    /// since the broad phase's order is no part of a world's state.
    fn sum_fields<T: Default>(
        &self,
        point: Vec2,
        body: Option<BodyIndex>,
        wanted: impl Fn(&Field) -> bool,
        add: impl Fn(&mut T, &FieldData, &BodyData),
    ) -> Option<T> {
        let crack = CRACK * self.settings.slop();
        let trees = (!self.has_moving_sensors()).then_some(Mobility::Fixed);
        let (mut sum, mut done) = (None::<(i32, T)>, None);
        loop {
            let (mut next, mut found) = (None::<(ColliderIndex, &FieldData)>, 0);
            self.broad_phase.query(Aabb::around([point]), trees, |piece| {
                let piece = &self.pieces[piece];
                let Some(data) = self.colliders[piece.collider].field.as_deref() else { return };
                let local = self.bodies[piece.body].pose().to_local(point);
                if Some(piece.collider) > done
                    && wanted(&data.field)
                    && piece.convex().is_some_and(|convex| convex.nearest(local).distance <= crack)
                    && body.is_none_or(|body| self.feels(body, piece.collider))
                {
                    found += 1;
                    next = next.filter(|&(least, _)| least < piece.collider).or(Some((piece.collider, data)));
                }
            });
            if let Some((collider, data)) = next {
                let priority = data.field.priority;
                sum.take_if(|(highest, _)| *highest < priority);
                let (highest, sum) = sum.get_or_insert_with(|| (priority, T::default()));
                if *highest == priority {
                    add(sum, data, &self.bodies[self.colliders[collider].body]);
                }
                done = Some(collider);
            }
            if found <= 1 {
                return sum.map(|(_, sum)| sum);
            }
        }
    }

    /// Whether a field is on another body, and its filter allows one of this body's solid shapes. A body that has none
    /// counts as having the default filter.
    fn feels(&self, body: BodyIndex, field: ColliderIndex) -> bool {
        let field = &self.colliders[field];
        let colliders = self.body_colliders.of(body).map(|collider| &self.colliders[collider]);
        let mut filters = colliders.filter(|collider| !collider.sensor).map(|collider| collider.filter);
        let first = filters.next().unwrap_or_default();
        field.body != body && std::iter::once(first).chain(filters).any(|own: Filter| field.filter.allows(own))
    }
}

impl FieldData {
    /// The acceleration of a point from which the centre lies at `offset`.
    fn pull(&self, offset: Vec2, step: f32) -> Vec2 {
        let (Some(pull), Some(direction)) = (self.field.pull, offset.normalized()) else { return Vec2::ZERO };
        let distance = offset.length();
        let fade = self.field.falloff.map_or(1.0, |radius| (radius / distance).at_most(1.0));
        let most = distance / (CORE * step * step);
        direction * (pull * fade * fade).between(-most, most)
    }
}
