//! The spring, motor and limits of wide pivots. One that a joint lacks is there all the same, but never pushes.

use super::batch::Bite;
use super::lanes::{Column, Lanes};
use super::motion::Motion;
use crate::dynamics::{MAX_ROWS, Store, slot};
use crate::math::Real;
use crate::solver::tuning::{Softness, Tuning};

/// The angle of a limit that is not there.
const UNLIMITED: f32 = 1e12;

#[derive(Clone, Copy, Default)]
pub(super) struct Drive {
    mass: Column,
    first_angle: Column,
    angle: Column,
    spring_mass_scale: Column,
    spring_push_rate: Column,
    spring_impulse: Column,
    motor_speed: Column,
    motor_bound: Column,
    motor_impulse: Column,
    limits: [Column; 2],
    limit_impulses: [Column; 2],
    total: Column,
}

impl Drive {
    #[inline(always)]
    pub fn fill(&mut self, lane: usize, store: &Store, joint: u32, tuning: &Tuning) {
        let joint = &store.joints[joint];
        let turn = |side: usize| store.bodies[joint.anchors[side].body].angle - joint.anchors[side].start_angle;
        let spring = joint.options.spring.map(|spring| Softness::new(spring, tuning.h)).unwrap_or_default();
        let (speed, max) = joint.options.motor.map_or((0.0, 0.0), |motor| (motor.speed, motor.max));
        self.first_angle.0[lane] = (turn(1) - turn(0)) as f32;
        (self.spring_mass_scale.0[lane], self.spring_push_rate.0[lane]) = (spring.mass_scale, spring.push_rate);
        (self.motor_speed.0[lane], self.motor_bound.0[lane]) = (speed, max * tuning.h);
        (self.spring_impulse.0[lane], self.motor_impulse.0[lane]) =
            (joint.impulses[slot::SPRING], joint.impulses[slot::MOTOR]);
        for (end, limit) in joint.options.limit.unwrap_or([-UNLIMITED, UNLIMITED]).into_iter().enumerate() {
            self.limits[end].0[lane] = limit.between(-UNLIMITED, UNLIMITED);
            self.limit_impulses[end].0[lane] = joint.impulses[slot::LOW + end];
        }
    }

    /// Copies one joint's impulses out, and returns its angular impulse over the step.
    #[inline(always)]
    pub fn result(&self, lane: usize, impulses: &mut [f32; MAX_ROWS]) -> f32 {
        (impulses[slot::SPRING], impulses[slot::MOTOR]) = (self.spring_impulse.0[lane], self.motor_impulse.0[lane]);
        (impulses[slot::LOW], impulses[slot::HIGH]) = (self.limit_impulses[0].0[lane], self.limit_impulses[1].0[lane]);
        self.total.0[lane]
    }

    #[inline(always)]
    fn impulse<L: Lanes>(&self, bite: Bite<L>) -> L::F {
        let [low, high] = bite.get_pair(&self.limit_impulses);
        bite.get(&self.spring_impulse) + bite.get(&self.motor_impulse) + (low - high)
    }

    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, bite: Bite<L>, motion: &mut Motion<L>) {
        bite.set(&mut self.mass, bite.lanes.inverse(motion.inv_inertia[0] + motion.inv_inertia[1]));
        bite.set(&mut self.angle, bite.get(&self.first_angle));
        bite.set(&mut self.total, bite.lanes.splat(0.0));
        motion.twist([self.impulse(bite); 2]);
    }

    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, bite: Bite<L>, motion: &mut Motion<L>, tuning: &Tuning) {
        let (scale, old) = (bite.get(&self.spring_mass_scale), bite.get(&self.spring_impulse));
        let push = bite.get(&self.spring_push_rate) * bite.get(&self.angle);
        let impulse = old * scale - bite.get(&self.mass) * (scale * spin(motion) + push);
        bite.set(&mut self.spring_impulse, impulse);
        motion.twist([impulse - old; 2]);
        self.turn_and_limit(bite, motion, tuning.joint, tuning);
    }

    #[inline(always)]
    pub fn relax<L: Lanes>(&mut self, bite: Bite<L>, motion: &mut Motion<L>, turned: L::F, tuning: &Tuning) {
        bite.set(&mut self.angle, bite.get(&self.first_angle) + turned);
        self.turn_and_limit(bite, motion, Softness::RIGID, tuning);
        let total = bite.get(&self.total) + self.impulse(bite);
        bite.set(&mut self.total, total);
    }

    #[inline(always)]
    fn turn_and_limit<L: Lanes>(&mut self, bite: Bite<L>, motion: &mut Motion<L>, soft: Softness, tuning: &Tuning) {
        let (lanes, mass, old) = (bite.lanes, bite.get(&self.mass), bite.get(&self.motor_impulse));
        let impulse =
            lanes.within(old - mass * (spin(motion) - bite.get(&self.motor_speed)), bite.get(&self.motor_bound));
        bite.set(&mut self.motor_impulse, impulse);
        motion.twist([impulse - old; 2]);

        for (end, sign) in [(0, lanes.splat(1.0)), (1, lanes.splat(-1.0))] {
            let (gap, opening) = (sign * (bite.get(&self.angle) - bite.get(&self.limits[end])), sign * spin(motion));
            let (old, zero, scale) =
                (bite.get(&self.limit_impulses[end]), lanes.splat(0.0), lanes.splat(soft.mass_scale));
            let short = old - mass * (opening + gap * lanes.splat(tuning.inv_h));
            let past = old * scale - mass * (opening * scale + gap * lanes.splat(soft.push_rate));
            let impulse = lanes.at_least(lanes.if_less(zero, gap, short, past), zero);
            bite.set(&mut self.limit_impulses[end], impulse);
            motion.twist([sign * (impulse - old); 2]);
        }
    }
}

#[inline(always)]
fn spin<L: Lanes>(motion: &Motion<L>) -> L::F {
    let [a, b] = motion.spins();
    b - a
}
