//! The spring, motor and limits of vectorised pivots. One that a joint lacks is there all the same, but never pushes.
//!
//! All act on the angle `θ = θ_B − θ_A`, with `J = [0, −1, 0, 1]` and `K = 1/I_A + 1/I_B`. The spring is a soft `θ =
//! 0`, the limits are `θ − low ≥ 0` and `high − θ ≥ 0`, and the motor is `θ̇ = speed` with a bounded impulse. Its speed
//! is cut to what stays within the limits.

use std::ops::Range;

use super::batch::{Batch, SimdBatch};
use super::body_pair::BodyPair;
use crate::dynamics::{JointIndex, MAX_ROWS, Store, slot, speed_within_limits};
use crate::math::Real;
use crate::simd::{BLOCK, Column, Lanes};
use crate::solver::tuning::{Softness, Tuning};

/// The angle of a limit that is not there.
const UNLIMITED: f32 = 1e12;

#[derive(Clone, Copy, Default)]
pub(super) struct Drive {
    mass: Column,
    base_angle: Column,
    angle: Column,
    spring_mass_scale: Column,
    spring_bias_rate: Column,
    spring_target: Column,
    spring_impulse: Column,
    motor_speed: Column,
    motor_bound: Column,
    motor_impulse: Column,
    limits: [Column; 2],
    limit_impulses: [Column; 2],
    total: Column,
}

impl Drive {
    pub fn load(&mut self, batch: &Batch, lanes: Range<usize>, store: &Store, tuning: &Tuning) {
        lanes.for_each(|lane| self.fill(lane % BLOCK, store, JointIndex(batch.items[lane % BLOCK]), tuning));
    }

    #[inline(always)]
    fn fill(&mut self, lane: usize, store: &Store, joint: JointIndex, tuning: &Tuning) {
        let joint = &store.joints[joint];
        let turn = |side: usize| store.bodies[joint.anchors[side].body].angle - joint.anchors[side].start_angle;
        let spring = joint.options.spring.map(|spring| Softness::new(spring, tuning.h)).unwrap_or_default();
        let (speed, max) = joint.options.motor.map_or((0.0, 0.0), |motor| (motor.speed, motor.max));
        self.base_angle.0[lane] = (turn(1) - turn(0)) as f32;
        (self.spring_mass_scale.0[lane], self.spring_bias_rate.0[lane]) = (spring.mass_scale, spring.bias_rate);
        self.spring_target.0[lane] = joint.options.spring_target;
        (self.motor_speed.0[lane], self.motor_bound.0[lane]) = (speed, max * tuning.h);
        (self.spring_impulse.0[lane], self.motor_impulse.0[lane]) =
            (joint.impulses[slot::SPRING] * tuning.warm_scale, joint.impulses[slot::MOTOR] * tuning.warm_scale);
        for (end, limit) in joint.options.limit.unwrap_or([-UNLIMITED, UNLIMITED]).into_iter().enumerate() {
            self.limits[end].0[lane] = limit.between(-UNLIMITED, UNLIMITED);
            self.limit_impulses[end].0[lane] = joint.impulses[slot::LOW + end] * tuning.warm_scale;
        }
    }

    /// Copies one joint's impulses out, and returns its angular impulse over the step.
    #[inline(always)]
    pub fn result(&self, lane: usize, impulses: &mut [f32; MAX_ROWS]) -> f32 {
        (impulses[slot::SPRING], impulses[slot::MOTOR]) = (self.spring_impulse.0[lane], self.motor_impulse.0[lane]);
        (impulses[slot::LOW], impulses[slot::HIGH]) = (self.limit_impulses[0].0[lane], self.limit_impulses[1].0[lane]);
        self.total.0[lane]
    }

    /// How far the angle is past the lower or the upper limit, and how far it would rest past it under its present load.
    #[inline(always)]
    fn limit_error(&self, lane: usize, end: usize, compliance: f32) -> (f32, f32) {
        let sag = self.limit_impulses[end].0[lane] * compliance / self.mass.0[lane].at_least(f32::MIN_POSITIVE);
        ((self.angle.0[lane] - self.limits[end].0[lane]) * [-1.0, 1.0][end], sag)
    }

    /// See [`Tuning::overlooked`].
    pub fn overlook_errors(&mut self, lane: usize, tuning: &Tuning) {
        for end in 0..2 {
            let (error, sag) = self.limit_error(lane, end, tuning.joint.compliance());
            self.limits[end].0[lane] += tuning.overlooked(error, sag, tuning.joint) * [-1.0, 1.0][end];
        }
    }

    #[inline(always)]
    pub fn worst_sag(&self, lane: usize, compliance: f32) -> f32 {
        let (low, high) = (self.limit_error(lane, 0, compliance), self.limit_error(lane, 1, compliance));
        low.0.at_most(low.1).at_least(high.0.at_most(high.1))
    }

    #[inline(always)]
    fn impulse<L: Lanes>(&self, simd: SimdBatch<L>) -> L::F {
        let [low, high] = simd.get_pair(&self.limit_impulses);
        simd.get(&self.spring_impulse) + simd.get(&self.motor_impulse) + (low - high)
    }

    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, simd: SimdBatch<L>, pair: &mut BodyPair<L>) {
        simd.set(&mut self.mass, simd.lanes.inverse(pair.inv_inertia[0] + pair.inv_inertia[1]));
        simd.set(&mut self.angle, simd.get(&self.base_angle));
        simd.set(&mut self.total, simd.lanes.splat(0.0));
        pair.apply_angular([self.impulse(simd); 2]);
    }

    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, simd: SimdBatch<L>, pair: &mut BodyPair<L>, tuning: &Tuning) {
        let (scale, old) = (simd.get(&self.spring_mass_scale), simd.get(&self.spring_impulse));
        let bias = simd.get(&self.spring_bias_rate) * (simd.get(&self.angle) - simd.get(&self.spring_target));
        let impulse = old * scale - simd.get(&self.mass) * (scale * spin(pair) + bias);
        simd.set(&mut self.spring_impulse, impulse);
        pair.apply_angular([impulse - old; 2]);
        self.solve_motor_and_limits(simd, pair, tuning.joint, tuning);
    }

    #[inline(always)]
    pub fn relax<L: Lanes>(&mut self, simd: SimdBatch<L>, pair: &mut BodyPair<L>, delta_angle: L::F, tuning: &Tuning) {
        simd.set(&mut self.angle, simd.get(&self.base_angle) + delta_angle);
        self.solve_motor_and_limits(simd, pair, Softness::RIGID, tuning);
        let total = simd.get(&self.total) + self.impulse(simd);
        simd.set(&mut self.total, total);
    }

    #[inline(always)]
    fn solve_motor_and_limits<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        pair: &mut BodyPair<L>,
        soft: Softness,
        tuning: &Tuning,
    ) {
        let (lanes, mass, old) = (simd.lanes, simd.get(&self.mass), simd.get(&self.motor_impulse));
        let (angle, [low, high]) = (simd.get(&self.angle), simd.get_pair(&self.limits));
        let gaps = [angle - low, high - angle];
        let speed = speed_within_limits(
            simd.get(&self.motor_speed),
            gaps,
            tuning.inv_h,
            #[inline(always)]
            |value| lanes.splat(value),
            #[inline(always)]
            |value, floor| lanes.at_least(value, floor),
        );
        let impulse = lanes.within(old - mass * (spin(pair) - speed), simd.get(&self.motor_bound));
        simd.set(&mut self.motor_impulse, impulse);
        pair.apply_angular([impulse - old; 2]);

        for (end, sign) in [(0, lanes.splat(1.0)), (1, lanes.splat(-1.0))] {
            let (gap, opening) = (gaps[end], sign * spin(pair));
            let (old, zero, scale) =
                (simd.get(&self.limit_impulses[end]), lanes.splat(0.0), lanes.splat(soft.mass_scale));
            let short = old - mass * (opening + gap * lanes.splat(tuning.inv_h));
            let past = old * scale - mass * (opening * scale + gap * lanes.splat(soft.bias_rate));
            let impulse = lanes.at_least(lanes.if_less(zero, gap, short, past), zero);
            simd.set(&mut self.limit_impulses[end], impulse);
            pair.apply_angular([sign * (impulse - old); 2]);
        }
    }
}

#[inline(always)]
fn spin<L: Lanes>(pair: &BodyPair<L>) -> L::F {
    let [a, b] = pair.spins();
    b - a
}
