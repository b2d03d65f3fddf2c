//! When a fast piece first touches another, by conservative advancement (Brian Mirtich, 1996).
//!
//! The separation along any one axis is never more than the signed distance. So take the axis of the present gap, move
//! on to the earliest moment at which that separation could reach the target, and measure again.

use crate::geometry::{CastHit, Convex, Gap, gap};
use crate::math::{Pose, Real, Rotation, Vec2};

/// The slops by which a piece may sink further in one sweep. The contact solver mends that much unnoticed.
const ALLOWANCE: f32 = 2.0;
/// The fraction of its inner radius to which a piece may sink. Its centroid is outside until that fraction is 1.
const DEEPEST: f32 = 0.5;
/// A piece that starts this fraction of its inner radius deep has too little depth left to sink, so its centroid is
/// swept instead.
const SUNK: f32 = 0.4;
/// A search ends within this fraction of the allowance of its target.
const TOLERANCE: f32 = 0.1;
/// A search that takes more rounds than this ends as if it had arrived, which is the safe mistake.
const ROUNDS: usize = 64;

/// A steady move and turn about a centre of mass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    start: Pose,
    local_centre: Vec2,
    travel: Vec2,
    turn: f32,
}

impl Sweep {
    /// The centre moves by `travel`, while the body turns about it by `turn` radians.
    #[inline]
    pub fn new(start: Pose, local_centre: Vec2, travel: Vec2, turn: f32) -> Self {
        Self { start, local_centre, travel, turn }
    }

    /// The pose after a fraction of the move, from 0 to 1.
    #[inline]
    pub fn pose(&self, fraction: f32) -> Pose {
        let Pose { position, rotation } = self.start;
        let turned = if self.turn == 0.0 { rotation } else { Rotation::new(self.turn * fraction) * rotation };
        let swing = rotation * self.local_centre - turned * self.local_centre;
        Pose { position: position + self.travel * fraction + swing, rotation: turned }
    }
}

/// The first touch of the fast piece `b` on `a`, in the world's frame, with the normal from `a` to `b`.
///
/// There is none unless `b` would go on to sink in, so sliding and rolling are never stopped. Nor is there one if the
/// centroid of `b` starts inside `a`, where it is too late.
pub(crate) fn impact(a: &Convex, sweep_a: &Sweep, b: &Convex, sweep_b: &Sweep, slop: f32) -> Option<CastHit> {
    let approach = Approach { a, sweep_a, b, sweep_b };
    let start = approach.at(0.0);
    // A segment has no inner radius, but can still be kept from sinking far.
    let inner = Some(b.inner_radius()).filter(|&inner| inner > 0.0).unwrap_or(slop);
    let depth = (-start.gap.distance).at_least(0.0);
    let touch = if depth < SUNK * inner {
        let allowance = (ALLOWANCE * slop).at_most(DEEPEST * inner - depth);
        approach.advance(start, -depth - allowance, TOLERANCE * allowance)?;
        // What already touches, as a falling post does with its foot, must get somewhere, or it would hang in mid-air.
        let target = if start.gap.distance <= TOLERANCE * allowance { -depth - 0.5 * allowance } else { 0.0 };
        approach.advance(start, target, TOLERANCE * allowance)?
    } else {
        let centroid = Approach { b: &Convex::new(&[b.centroid()], 0.0), ..approach };
        let from = centroid.at(0.0);
        if from.gap.distance <= 0.0 {
            return None;
        }
        let allowance = (ALLOWANCE * slop).at_most(DEEPEST * from.gap.distance);
        let target = (from.gap.distance - allowance).at_most(inner - depth.at_most(DEEPEST * inner));
        centroid.advance(from, target, TOLERANCE * allowance)?;
        start
    };
    let pose = sweep_a.pose(touch.fraction);
    Some(CastHit {
        fraction: touch.fraction,
        point: pose.to_world(touch.gap.on_a),
        normal: pose.rotation * touch.gap.normal,
    })
}

#[derive(Clone, Copy)]
struct Approach<'a> {
    a: &'a Convex,
    sweep_a: &'a Sweep,
    b: &'a Convex,
    sweep_b: &'a Sweep,
}

/// How the pieces stand at one fraction of the sweeps, in the frame of `a`.
#[derive(Clone, Copy)]
struct Moment {
    fraction: f32,
    b_in_a: Pose,
    /// The whole travel of the centre of `b`, less that of `a`.
    travel: Vec2,
    gap: Gap,
}

impl Approach<'_> {
    fn at(&self, fraction: f32) -> Moment {
        let pose = self.sweep_a.pose(fraction);
        let b_in_a = pose.relative(self.sweep_b.pose(fraction));
        let travel = pose.rotation.inverse() * (self.sweep_b.travel - self.sweep_a.travel);
        Moment { fraction, b_in_a, travel, gap: gap(self.a, self.b, b_in_a) }
    }

    /// The first moment at which the distance is within `tolerance` of falling to `target`.
    fn advance(&self, mut now: Moment, target: f32, tolerance: f32) -> Option<Moment> {
        for _ in 0..ROUNDS {
            if now.gap.distance <= target + tolerance {
                break;
            }
            let fraction = now.fraction + self.safe_fraction(&now, now.gap.distance - target);
            if fraction >= 1.0 {
                return None;
            }
            now = self.at(fraction);
        }
        Some(now)
    }

    /// A fraction `t` of the sweeps in which the separation along the gap's normal can't shrink by more than `room`.
    ///
    /// A vertex of `b` with arm `r` closes in by at most `v t + ½ a t²`, where `v` is its closing speed now and `a =
    /// turn²‖r‖` its centripetal acceleration. Setting that to its own room gives `t = 2 room / (v + √(v² + 2 a
    /// room))`. Under a spinning piece this takes far longer strides than the speed of its fastest point would.
    fn safe_fraction(&self, now: &Moment, room: f32) -> f32 {
        let (turn_a, turn_b) = (self.sweep_a.turn.abs(), self.sweep_b.turn);
        let swing_a = if turn_a == 0.0 { 0.0 } else { turn_a * self.a.core_extent(self.sweep_a.local_centre) };
        let closing = swing_a - now.gap.normal.dot(now.travel);
        let normal = now.b_in_a.rotation.inverse() * now.gap.normal;
        let arms = || self.b.vertices().iter().map(|&vertex| vertex - self.sweep_b.local_centre);
        let lowest = arms().map(|arm| normal.dot(arm)).fold(f32::MAX, Real::at_most);
        arms().fold(f32::MAX, |least, arm| {
            let room = room + (normal.dot(arm) - lowest);
            let speed = closing - turn_b * arm.cross(normal);
            let acceleration = turn_b * turn_b * arm.length();
            let divisor = speed + (speed * speed + 2.0 * acceleration * room).sqrt();
            if divisor > 0.0 { least.at_most(2.0 * room / divisor) } else { least }
        })
    }
}
