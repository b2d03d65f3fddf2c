//! Pulleys, a register of them at a time.
//!
//! With the *run* `d` from each pulley to its anchor, that run's direction `u`, and the arm `r` from each centre:
//!
//! ```text
//! C = length − ‖d_A‖ − ratio·‖d_B‖ ≥ 0
//! J = −[u_A, r_A × u_A, ratio·u_B, ratio·r_B × u_B]
//! ```
//!
//! A rigid one splits its bodies' masses as the [general solver](super::joints) does.

use super::batch::{Batches, Pass, SimdBatch, for_each_simd_batch};
use super::body_pair::{BodyPair, InverseMasses};
use super::joints::JointResult;
use crate::buffer::fit;
use crate::dynamics::{JointKindData, Store};
use crate::math::{Real, Vec2, vec2};
use crate::simd::{Column, Lanes, Vectors};
use crate::solver::bodies::{BodyQuads, SolverBodies};
use crate::solver::strain::Sag;
use crate::solver::tuning::{Softness, Tuning};

#[derive(Clone, Copy, Default)]
struct Side {
    /// At the start of the step: from the pulley to the centre, and the arm.
    base_offset: [Column; 2],
    base_arm: [Column; 2],
    /// 1 or the ratio, and into how many parts the body's mass is split.
    factor: Column,
    split: Column,
    /// Its part of `J`, and what a warm start still owes it because that has turned.
    jacobian: [Column; 3],
    warm_start_fix: [Column; 3],
}

#[derive(Clone, Copy, Default)]
struct Block {
    masses: InverseMasses,
    sides: [Side; 2],
    length: Column,
    mass_scale: Column,
    bias_rate: Column,
    /// 1 if it is rigid, and so relaxed too; otherwise 0.
    is_rigid: Column,
    slack: Column,
    inv_mass: Column,
    impulse: Column,
    /// On `b`, over the step.
    total: [Column; 2],
}

#[derive(Default)]
pub(crate) struct PulleySolver {
    /// Their items are joints.
    pub batches: Batches,
    blocks: Vec<Block>,
}

impl PulleySolver {
    /// Copies the joints in.
    pub fn load(&mut self, store: &Store, bodies: &SolverBodies, tuning: &Tuning) {
        fit(&mut self.blocks, self.batches.all.len());
        self.blocks[..self.batches.all.len()].fill(Block::default());
        for (edge, index, lane) in self.batches.places() {
            let (joint, block) = (&store.joints[edge.joint()], &mut self.blocks[index]);
            let JointKindData::Pulley { pulleys, ratio, length } = joint.kind else { continue };
            let spring = joint.options.linear_softness.or(joint.options.softness);
            for (index, (side, anchor)) in block.sides.iter_mut().zip(&joint.anchors).enumerate() {
                let put = |[x, y]: &mut [Column; 2], value: Vec2| (x.0[lane], y.0[lane]) = (value.x, value.y);
                let (body, count) = (&store.bodies[anchor.body], bodies.joint_counts[edge.slots[index] as usize]);
                put(&mut side.base_offset, body.centre - pulleys[index]);
                put(&mut side.base_arm, body.rotation * (anchor.local - body.local_centre));
                side.factor.0[lane] = [1.0, ratio][index];
                side.split.0[lane] = if spring.is_none() { (0.5 * f32::from(count)).at_least(1.0) } else { 1.0 };
            }
            let soft = spring.map_or(tuning.row_joint, |spring| Softness::new(spring, tuning.h));
            (block.mass_scale.0[lane], block.bias_rate.0[lane]) = (soft.mass_scale, soft.bias_rate);
            (block.length.0[lane], block.is_rigid.0[lane]) = (length, spring.is_none().into());
            block.impulse.0[lane] = joint.impulses[0] * tuning.warm_scale;
        }
    }

    /// Applies the impulses with which they ended the last step.
    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, pass: Pass<L>, bodies: &mut SolverBodies) {
        let bodies = &mut bodies.quads();
        for_each_simd_batch!(pass, self.batches.all, |simd, index| {
            let block = &mut self.blocks[index];
            block.masses.prepare(simd, bodies);
            let mut pair = block.masses.pair(simd, bodies);
            block.linearise(simd, &pair, bodies);
            block.apply(simd, &mut pair, |side| &side.warm_start_fix, simd.lanes.splat(1.0));
            // With `J` as it now is, nothing more is owed.
            block.linearise(simd, &pair, bodies);
            pair.save(simd, bodies);
        });
    }

    /// Without `use_bias` it relaxes them.
    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, pass: Pass<L>, use_bias: bool, bodies: &mut SolverBodies, tuning: &Tuning) {
        let bodies = &mut bodies.quads();
        for_each_simd_batch!(pass, self.batches.all, |simd, index| {
            self.blocks[index].solve(simd, use_bias, bodies, tuning)
        });
    }

    /// See [`Tuning::overlooked`].
    pub fn overlook_errors(&mut self, tuning: &Tuning) {
        for (_, index, lane) in self.batches.places() {
            let block = &mut self.blocks[index];
            let (error, sag) = block.error(lane, tuning);
            let overlooked = tuning.overlooked(error, sag, tuning.row_joint);
            block.length.0[lane] += overlooked;
            block.slack.0[lane] += overlooked;
        }
    }

    pub fn measure_sag(&self, bodies: &mut SolverBodies, tuning: &Tuning) {
        for (edge, index, lane) in self.batches.places() {
            let (error, sag) = self.blocks[index].error(lane, tuning);
            bodies.note_sag(edge.slots, Sag::of_joint(sag.at_most(error), false));
        }
    }

    /// What the step did at the joint at a place in its list.
    #[inline(always)]
    pub fn result(&self, place: usize) -> JointResult {
        let (index, lane) = self.batches.lane_of(place);
        let Block { impulse, total: [x, y], .. } = &self.blocks[index];
        let mut result = JointResult { linear_impulse: vec2(x.0[lane], y.0[lane]), ..JointResult::default() };
        result.impulses[0] = impulse.0[lane];
        result
    }
}

impl Block {
    /// How far a rigid cord is stretched, and how far it would rest stretched under its present impulse.
    fn error(&self, lane: usize, tuning: &Tuning) -> (f32, f32) {
        let sag = self.impulse.0[lane] * self.inv_mass.0[lane] * tuning.row_joint.compliance();
        (-self.slack.0[lane] * self.is_rigid.0[lane], sag)
    }

    /// Works out `C`, `J` and `K` where the bodies are now.
    #[inline(always)]
    fn linearise<L: Lanes>(&mut self, simd: SimdBatch<L>, pair: &BodyPair<L>, bodies: &BodyQuads) {
        let (lanes, mut slack, mut inv_mass) = (simd.lanes, simd.get(&self.length), simd.lanes.splat(0.0));
        for (index, side) in self.sides.iter_mut().enumerate() {
            let ([x, y, turn, _], factor) = (simd.gather(bodies.delta, index), simd.get(&side.factor));
            let arm = Vectors::new(simd.get_pair(&side.base_arm)).turned(Vectors::rotation(lanes, turn));
            let run = Vectors::new(simd.get_pair(&side.base_offset)) + (arm + Vectors { x, y });
            let pull = run * (-factor * lanes.inverse(run.length(lanes)));
            let jacobian = [pull.x, pull.y, arm.cross(pull)];
            for ((kept, fix), new) in side.jacobian.iter_mut().zip(&mut side.warm_start_fix).zip(jacobian) {
                simd.set(fix, (new - simd.get(kept)) * simd.get(&self.impulse));
                simd.set(kept, new);
            }
            let own = pair.inv_mass[index] * pull.dot(pull) + pair.inv_inertia[index] * jacobian[2] * jacobian[2];
            (slack, inv_mass) = (slack - factor * run.length(lanes), inv_mass + own * simd.get(&side.split));
        }
        simd.set(&mut self.slack, slack);
        simd.set(&mut self.inv_mass, inv_mass);
    }

    /// Gives each side a multiple of its own impulse.
    #[inline(always)]
    fn apply<L: Lanes>(&self, simd: SimdBatch<L>, pair: &mut BodyPair<L>, of: fn(&Side) -> &[Column; 3], factor: L::F) {
        for (index, side) in self.sides.iter().enumerate() {
            let [x, y, angular] = of(side);
            pair.apply_to(index, [simd.get(x) * factor, simd.get(y) * factor, simd.get(angular) * factor]);
        }
    }

    #[inline(always)]
    fn solve<L: Lanes>(&mut self, simd: SimdBatch<L>, use_bias: bool, bodies: &mut BodyQuads, tuning: &Tuning) {
        let (lanes, mut pair) = (simd.lanes, self.masses.pair(simd, bodies));
        let (zero, one, old) = (lanes.splat(0.0), lanes.splat(1.0), simd.get(&self.impulse));
        let (mut scale, mut bias_rate, mut acts, mut speed) = (one, zero, simd.get(&self.is_rigid), zero);
        if use_bias {
            self.apply(simd, &mut pair, |side| &side.warm_start_fix, one);
            (scale, bias_rate, acts) = (simd.get(&self.mass_scale), simd.get(&self.bias_rate), one);
        } else {
            self.linearise(simd, &pair, bodies);
        }
        for (index, Side { jacobian: [x, y, angular], .. }) in self.sides.iter().enumerate() {
            speed = speed + pair.speed_of(index, [simd.get(x), simd.get(y), simd.get(angular)]);
        }
        let slack = simd.get(&self.slack);
        let (scale, bias_rate) =
            (lanes.if_less(zero, slack, one, scale), lanes.if_less(zero, slack, lanes.splat(tuning.inv_h), bias_rate));
        let impulse = old * scale - lanes.inverse(simd.get(&self.inv_mass)) * (speed * scale + slack * bias_rate);
        let impulse = lanes.if_less(zero, acts, lanes.at_least(impulse, zero), old);
        simd.set(&mut self.impulse, impulse);
        self.apply(simd, &mut pair, |side| &side.jacobian, impulse - old);
        pair.save(simd, bodies);
        if !use_bias {
            for (total, part) in self.total.iter_mut().zip(&self.sides[1].jacobian) {
                simd.set(total, simd.get(total) + simd.get(part) * impulse);
            }
        }
    }
}
