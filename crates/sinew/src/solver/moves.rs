//! Saves where a step has taken rigid bodies, a block of them at a time, and notes what must follow: sleep, a sweep, or
//! a new box.

use super::fast::Courses;
use super::notes::{Notes, Rules};
use super::tuning::flush_to_zeros;
use crate::dynamics::{BodyData, BodyIndex, Motions};
use crate::index::Idx;
use crate::math::{Rotation, vec2};
use crate::simd::{BLOCK, Kernel, LaneSet, Lanes, Quad, Simd, Vectors, each, first_lanes, gather, scatter};

/// Bodies that wait to be saved, with all that is read of them.
#[derive(Default)]
pub(super) struct Moves {
    count: usize,
    bodies: [u32; BLOCK],
    /// What the solver found.
    velocity: [Quad; BLOCK],
    delta: [Quad; BLOCK],
    /// The [`Motions`] at the start of the step.
    before: [[Quad; BLOCK]; 2],
    /// The least extent, the `aabb_margin`, and the `rest_time` that it will have if it is slow.
    sizes: [Quad; BLOCK],
    angles: [f64; BLOCK],
}

/// A range of the store's bodies, which starts at the index `first`.
pub(super) struct BodySaver<'a> {
    pub first: usize,
    pub bodies: &'a mut [BodyData],
    pub notes: &'a mut Notes,
    pub rules: &'a Rules,
    pub simd: Simd,
    pub moves: Moves,
}

impl BodySaver<'_> {
    /// The body changes no later than in [`flush`](Self::flush).
    #[inline(always)]
    pub fn push(&mut self, index: BodyIndex, velocity: Quad, delta: Quad) {
        let (body, moves) = (&self.bodies[index.usize() - self.first], &mut self.moves);
        let (lane, may_sleep) = (moves.count % BLOCK, body.can_sleep & self.rules.settings.sleep);
        (moves.bodies[lane], moves.velocity[lane], moves.delta[lane]) = (index.raw(), velocity, delta);
        [moves.before[0][lane], moves.before[1][lane]] = body.motion_quads();
        let rest_time = if may_sleep { body.rest_time + self.rules.step } else { 0.0 };
        moves.sizes[lane] = [body.min_extent, body.aabb_margin, rest_time, 0.0];
        moves.angles[lane] = body.angle + f64::from(delta[2]);
        moves.count += 1;
        if moves.count == BLOCK {
            self.flush();
        }
    }

    #[inline(never)]
    pub fn flush(&mut self) {
        if self.moves.count == 0 {
            return;
        }
        let (moves, notes, mut outcomes) = (&mut self.moves, &mut *self.notes, Outcomes::default());
        self.simd.run(Moving { moves, rules: self.rules, outcomes: &mut outcomes });
        let (used, index) =
            (first_lanes(std::mem::take(&mut moves.count)), |lane: usize| BodyIndex(moves.bodies[lane]));
        let (sane, mut singled_out) = (used & outcomes.sane, 0);
        for lane in each(used & !sane) {
            let body = &mut self.bodies[index(lane).usize() - self.first];
            (body.force, body.torque) = (vec2(0.0, 0.0), 0.0);
            notes.diverged.push(index(lane));
        }
        for lane in each(sane) {
            let body = &mut self.bodies[index(lane).usize() - self.first];
            let [x, y, velocity_x, velocity_y] = outcomes.motion[lane];
            let [spin, rest_time, aabb_margin, _] = outcomes.rest[lane];
            (body.centre, body.velocity, body.spin) = (vec2(x, y), vec2(velocity_x, velocity_y), spin);
            (body.travel, body.turn) = (vec2(moves.delta[lane][0], moves.delta[lane][1]), moves.delta[lane][2]);
            (body.force, body.torque, body.rest_time, body.aabb_margin) = (vec2(0.0, 0.0), 0.0, rest_time, aabb_margin);
            body.angle = moves.angles[lane];
            body.rotation =
                if Rotation::is_near(body.angle) { outcomes.rotations[lane] } else { Rotation::from_wound(body.angle) };
            singled_out |= LaneSet::from(body.bullet | body.is_crawler) << lane;
        }
        notes.has_sleep_candidate |= outcomes.rested & sane != 0;
        notes.may_be_brisk |= outcomes.may_be_brisk & sane != 0;
        let fast = outcomes.courses.fast & sane;
        notes.moved.extend(each(outcomes.out_of_margin & sane & !fast).map(index));
        notes.fast.add(fast, singled_out, &outcomes.courses, self.rules, |lane| {
            let [_, x, y, _] = moves.before[1][lane];
            (index(lane), &self.bodies[index(lane).usize() - self.first], vec2(x, y) * self.rules.step)
        });
    }
}

#[derive(Default)]
struct Outcomes {
    /// The centre and the velocity; the spin, the `rest_time` and the `aabb_margin`.
    motion: [Quad; BLOCK],
    rest: [Quad; BLOCK],
    rotations: [Rotation; BLOCK],
    /// Those whose motion has not overflowed.
    sane: LaneSet,
    rested: LaneSet,
    may_be_brisk: LaneSet,
    out_of_margin: LaneSet,
    courses: Courses,
}

struct Moving<'a> {
    moves: &'a Moves,
    rules: &'a Rules,
    outcomes: &'a mut Outcomes,
}

impl Kernel for Moving<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let Self { moves, rules: rules @ Rules { settings, .. }, outcomes } = self;
        let (zero, max_speed) = (lanes.splat(0.0), lanes.splat(settings.max_speed()));
        for first in (0..BLOCK).step_by(L::WIDTH).take(moves.count.div_ceil(L::WIDTH)) {
            let own = first..first + L::WIDTH;
            for (rotation, &angle) in outcomes.rotations[own.clone()].iter_mut().zip(&moves.angles[own]) {
                *rotation = Rotation::from_near(angle);
            }
            let before = Motions::new(
                gather!(lanes, |lane| moves.before[0][first + lane]),
                gather!(lanes, |lane| moves.before[1][first + lane]),
            );
            let [min_extent, aabb_margin, rest_time, _] = gather!(lanes, |lane| moves.sizes[first + lane]);
            let [x, y, turn, _] = gather!(lanes, |lane| moves.delta[first + lane]);
            let (travel, [x, y, spin, _]) = (Vectors { x, y }, gather!(lanes, |lane| moves.velocity[first + lane]));
            let (centre, speed) = (before.centre + travel, Vectors { x, y }.length(lanes));
            let horizon = lanes.splat(settings.horizon().next_up());
            let is_within = lanes.less(lanes.abs(centre.x), horizon) & lanes.less(lanes.abs(centre.y), horizon);
            outcomes.sane |= (lanes.less(lanes.abs(speed + spin), lanes.splat(f32::MAX)) & is_within) << first;

            let cut = lanes.if_less(max_speed, speed, max_speed / speed, lanes.splat(1.0));
            let velocity = Vectors { x: flush_to_zeros(lanes, x * cut), y: flush_to_zeros(lanes, y * cut) };
            let kept_spin = lanes.within(flush_to_zeros(lanes, spin), lanes.splat(settings.max_spin()));
            let distance = travel.length(lanes) + lanes.abs(turn) * before.max_extent;
            // Being pushed out of an overlap is moving too, though it leaves no velocity.
            let pushed = distance * lanes.splat(0.5 * settings.rate);
            let sleep_speed = lanes.at_least(speed + lanes.abs(spin) * before.max_extent, pushed);
            let rest_time = lanes.if_less(sleep_speed, lanes.splat(settings.sleep_speed), rest_time, zero);
            let aabb_margin = aabb_margin - distance;
            scatter!(lanes, [centre.x, centre.y, velocity.x, velocity.y], |lane, quad| {
                outcomes.motion[first + lane] = quad;
            });
            scatter!(lanes, [kept_spin, rest_time, aabb_margin, zero], |lane, quad| outcomes.rest[first + lane] = quad);

            let after = Motions { centre, velocity, spin: kept_spin, ..before };
            outcomes.rested |= lanes.less(lanes.splat(settings.time_to_sleep().next_down()), rest_time) << first;
            outcomes.may_be_brisk |= after.may_be_brisk(lanes, settings) << first;
            outcomes.out_of_margin |= after.outrun(lanes, aabb_margin, rules.lookahead) << first;
            outcomes.courses.judge(lanes, first, (&before, min_extent), (travel, turn), rules);
        }
    }
}
