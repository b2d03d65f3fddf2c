//! A line or an arc of the centre's path, and where it crosses lines and circles.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::surface::{Spot, SurfaceKey, forward};
use crate::geometry::Feature;
use crate::math::{DVec2, Real, Rotation, dvec2};

/// A line or an arc. Distances along it are positive in the direction of positive walking, which is clockwise on an
/// arc. A `way` is 1 for that direction and −1 for the other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub key: SurfaceKey,
    pub feature: Feature<u8>,
    /// Where a line begins, or the middle of an arc's circle.
    pub origin: DVec2,
    /// The surface's normal where it begins.
    pub normal: DVec2,
    /// 0 for a line.
    pub radius: f64,
    pub length: f64,
}

impl Stretch {
    pub fn line(from: &Spot, length: f64) -> Self {
        Self {
            key: from.key,
            feature: from.feature.map(|index| index as u8),
            origin: from.centre,
            normal: from.normal,
            radius: 0.0,
            length,
        }
    }

    pub fn arc(from: &Spot, middle: DVec2, radius: f64) -> Self {
        Self { origin: middle, radius, ..Self::line(from, 0.0) }
    }

    pub fn is_arc(&self) -> bool {
        self.radius > 0.0
    }

    fn normal_at(&self, distance: f64) -> DVec2 {
        let turn = Rotation::from_wound(distance / self.radius);
        let normal = self.normal * f64::from(turn.cos) + forward(self.normal) * f64::from(turn.sin);
        // One round of Newton's method restores the length that the rotation has only to `f32`.
        normal * (1.5 - 0.5 * normal.length_squared())
    }

    #[inline]
    pub fn at(&self, distance: f64) -> Spot {
        let normal = if self.is_arc() && distance != 0.0 { self.normal_at(distance) } else { self.normal };
        let offset = if self.is_arc() { normal * self.radius } else { forward(normal) * distance };
        Spot { key: self.key, feature: self.feature.map(usize::from), centre: self.origin + offset, normal }
    }

    /// The integral of the centre's position over the first `distance`.
    #[inline]
    pub fn moment(&self, distance: f64) -> DVec2 {
        let bulge = if self.is_arc() {
            (self.normal_at(distance) - self.normal).perp() * (self.radius * self.radius)
        } else {
            forward(self.normal) * (0.5 * distance * distance)
        };
        self.origin * distance + bulge
    }

    /// For a stretch that was traced backward from its origin: the same piece of track, running forward.
    pub fn behind(&self) -> Self {
        let start = self.at(-self.length);
        Self { origin: if self.is_arc() { self.origin } else { start.centre }, normal: start.normal, ..*self }
    }

    /// From −π to π: how far an arc turns, going `way`, until it has this normal.
    fn turn_to(&self, normal: DVec2, way: f64) -> f64 {
        libm::atan2(way * normal.cross(self.normal), normal.dot(self.normal))
    }

    /// How far an arc runs until it has a normal that lies at most half a turn ahead.
    pub fn distance_to_face(&self, normal: DVec2, way: f64) -> f64 {
        let turn = self.turn_to(normal, way);
        self.radius * if turn < -FRAC_PI_2 { turn + TAU } else { turn.at_least(0.0) }
    }

    /// The normal at which an arc enters the cone round `direction` whose half angle has this cosine.
    fn entering_normal(way: f64, direction: DVec2, cosine: f64) -> Option<DVec2> {
        (cosine.abs() < 1.0).then(|| direction * cosine + direction.perp() * (way * (1.0 - cosine * cosine).sqrt()))
    }

    fn distance_round_to(&self, normal: DVec2, way: f64) -> Option<f64> {
        // No arc is longer than half a turn.
        (way * normal.cross(self.normal) >= 0.0).then(|| self.radius * self.turn_to(normal, way).abs())
    }

    /// How far an arc runs until its normal comes within the angle of this cosine of a unit direction.
    pub fn turns_toward(&self, way: f64, direction: DVec2, cosine: f64) -> Option<f64> {
        self.distance_round_to(Self::entering_normal(way, direction, cosine)?, way)
    }

    /// How far it runs, going `way`, until it enters a circle that it starts outside of.
    pub fn enters_circle(&self, way: f64, middle: DVec2, radius: f64) -> Option<f64> {
        let offset = middle - self.origin;
        if self.is_arc() {
            let apart = offset.length();
            let cosine =
                (apart * apart + (self.radius - radius) * (self.radius + radius)) / (2.0 * apart * self.radius);
            return self.turns_toward(way, offset / apart, cosine);
        }
        let local = dvec2(way * forward(self.normal).dot(offset), self.normal.dot(offset));
        let half_chord_squared = (radius - local.y) * (radius + local.y);
        (local.x > 0.0 && half_chord_squared > 0.0).then(|| (local.x - half_chord_squared.sqrt()).at_least(0.0))
    }

    /// How far it runs until it crosses, against `normal`, the line through `point`, if that is where it `counts`.
    pub fn enters_half_plane(
        &self,
        way: f64,
        point: DVec2,
        normal: DVec2,
        counts: impl Fn(DVec2) -> bool,
    ) -> Option<f64> {
        let height = normal.dot(self.origin - point);
        if self.is_arc() {
            let entering = Self::entering_normal(way, -normal, height / self.radius)?;
            return counts(self.origin + entering * self.radius).then(|| self.distance_round_to(entering, way))?;
        }
        let heading = forward(self.normal) * way;
        let closing = -normal.dot(heading);
        let distance = height / closing;
        (closing > 0.0 && height >= 0.0 && counts(self.origin + heading * distance)).then_some(distance)
    }
}
