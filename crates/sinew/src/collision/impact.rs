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
        let turn = self.turn * fraction;
        let turned = if turn == 0.0 { rotation } else { Rotation::new(turn) * rotation };
        let swing = rotation * self.local_centre - turned * self.local_centre;
        Pose { position: position + self.travel * fraction + swing, rotation: turned }
    }
}

/// The first touch of the fast piece `b` on `a`, in the world's frame, with the normal from `a` to `b`.
///
/// There is none unless `b` would go on to sink in, so sliding and rolling are never stopped. Nor is there one if the
/// centroid of `b` starts inside `a`, where it is too late.
pub(crate) fn impact(a: &Convex, sweep_a: &Sweep, b: &Convex, sweep_b: &Sweep, slop: f32) -> Option<CastHit> {
    let approach = Approach::new(a, sweep_a, b, sweep_b);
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
        let point = Convex::new(&[b.centroid()], 0.0);
        let centroid = Approach::new(a, sweep_a, &point, sweep_b);
        let from = centroid.at(0.0);
        if from.gap.distance <= 0.0 {
            return None;
        }
        let allowance = (ALLOWANCE * slop).at_most(DEEPEST * from.gap.distance);
        let target = (from.gap.distance - allowance).at_most(inner - depth.at_most(DEEPEST * inner));
        centroid.advance(from, target, TOLERANCE * allowance)?;
        start
    };
    Some(approach.hit(&touch))
}

/// The fraction at which two pieces that are apart first touch, if they would then go on to sink in by `depth`.
pub(crate) fn first_touch([a, b]: [&Convex; 2], [sweep_a, sweep_b]: &[Sweep; 2], depth: f32, slop: f32) -> Option<f32> {
    let approach = Approach::new(a, sweep_a, b, sweep_b);
    let touch = approach.advance(approach.at(0.0), 0.0, TOLERANCE * slop)?;
    Approach { end: touch.fraction + 1.0, ..approach }.advance(
        touch,
        -depth,
        (0.5 * depth).at_least(TOLERANCE * slop),
    )?;
    Some(touch.fraction)
}

/// How far two pieces have got past their impact by the end of their sweeps, and the direction in which `b` gets back out.
///
/// It is measured across the surface that was hit, which turns with the longer piece.
pub(crate) fn overrun([a, b]: [&Convex; 2], [sweep_a, sweep_b]: [&Sweep; 2], hit: &CastHit) -> (f32, Vec2) {
    let frame = if length(b) > length(a) { sweep_b } else { sweep_a };
    let normal = frame.pose(1.0).rotation * (frame.pose(hit.fraction).rotation.inverse() * hit.normal);
    let reach = |piece: &Convex, pose: Pose, direction: Vec2| {
        let heights = piece.vertices().iter().map(|&vertex| direction.dot(pose.rotation * vertex));
        heights.fold(f32::MIN, Real::at_least) + piece.radius
    };
    let (end_a, end_b) = (sweep_a.pose(1.0), sweep_b.pose(1.0));
    (reach(a, end_a, normal) + reach(b, end_b, -normal) - normal.dot(end_b.position - end_a.position), normal)
}

/// Between half the diameter of its core and the whole.
fn length(piece: &Convex) -> f32 {
    piece.core_extent(piece.vertex(0))
}

/// Two sweeps, seen from the piece `a`.
#[derive(Clone, Copy)]
struct Approach<'a> {
    a: &'a Convex,
    sweep_a: &'a Sweep,
    b: &'a Convex,
    sweep_b: &'a Sweep,
    /// Whether `a` is the piece that the caller named second.
    is_swapped: bool,
    /// The fraction at which to stop looking.
    end: f32,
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

impl<'a> Approach<'a> {
    /// A long piece that turns is made the frame. Its far end would cross any other axis at once, and shorten the strides.
    fn new(a: &'a Convex, sweep_a: &'a Sweep, b: &'a Convex, sweep_b: &'a Sweep) -> Self {
        if sweep_b.turn != sweep_a.turn && length(b) > 2.0 * length(a) {
            Self { a: b, sweep_a: sweep_b, b: a, sweep_b: sweep_a, is_swapped: true, end: 1.0 }
        } else {
            Self { a, sweep_a, b, sweep_b, is_swapped: false, end: 1.0 }
        }
    }

    fn hit(&self, &Moment { fraction, gap, .. }: &Moment) -> CastHit {
        let (point, normal) = if self.is_swapped { (gap.on_b, -gap.normal) } else { (gap.on_a, gap.normal) };
        let pose = self.sweep_a.pose(fraction);
        CastHit { fraction, point: pose.to_world(point), normal: pose.rotation * normal }
    }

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
            if fraction >= self.end {
                return None;
            }
            now = self.at(fraction);
        }
        Some(now)
    }

    /// A fraction `t` of the sweeps in which the separation along the gap's normal can't shrink by more than `room`.
    ///
    /// The normal turns with `a`. In that frame a vertex of `b` closes in by at most `v t + ½ a t²`, where `v` is its
    /// closing speed now and `a` bounds its centripetal and Coriolis accelerations. Setting that to its own room gives
    /// `t = 2 room / (v + √(v² + 2 a room))`. Under a spinning piece this takes far longer strides than the speed of
    /// its fastest point would.
    fn safe_fraction(&self, now: &Moment, room: f32) -> f32 {
        let (turn_a, turn) = (self.sweep_a.turn, self.sweep_b.turn - self.sweep_a.turn);
        let (mut closing, mut bend) = (-now.gap.normal.dot(now.travel), 0.0);
        if turn_a != 0.0 {
            let (apart, speed) =
                (now.b_in_a.to_world(self.sweep_b.local_centre) - self.sweep_a.local_centre, now.travel.length());
            closing += turn_a * apart.cross(now.gap.normal);
            bend = 2.0 * turn_a.abs() * speed + turn_a * turn_a * (apart.length() + speed);
        }
        let normal = now.b_in_a.rotation.inverse() * now.gap.normal;
        let arms = || self.b.vertices().iter().map(|&vertex| vertex - self.sweep_b.local_centre);
        let lowest = arms().map(|arm| normal.dot(arm)).fold(f32::MAX, Real::at_most);
        arms().fold(f32::MAX, |least, arm| {
            let room = room + (normal.dot(arm) - lowest);
            let speed = closing - turn * arm.cross(normal);
            let acceleration = bend + turn * turn * arm.length();
            let divisor = speed + (speed * speed + 2.0 * acceleration * room).sqrt();
            if divisor > 0.0 { least.at_most(2.0 * room / divisor) } else { least }
        })
    }
}
