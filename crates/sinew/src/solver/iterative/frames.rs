//! Joints that hold one frame against another, a register of them at a time: welds, sliders, wheels, distance joints,
//! gears, servos, drags, locked axes and soft pivots.
//!
//! All are made of three measures. With `d` from the anchor on A to that on B, and a unit vector `u`:
//!
//! ```text
//! travel = u·d,    offset = u⊥·d,    twist = θ_B − ratio·θ_A
//! ```
//!
//! `u` is fixed in the world, turns with A, or lies along `d`. A joint locks some of the measures, and its spring, motor
//! and limits act on the travel or the twist. A row that a joint lacks is there all the same, but never pushes, so all
//! kinds share a register. The rows and their order are those of the [general solver](super::joints).

use std::mem::swap;

use super::batch::{Batches, Pass, SimdBatch, for_each_simd_batch};
use super::body_pair::{BodyPair, InverseMasses};
use super::joints::{JointResult, REDUNDANT, prefetch_joint};
use super::layout::{Axis, JointLayout};
use crate::buffer::fit;
use crate::dynamics::{JointData, MAX_ROWS, Spring, Store, slot, speed_within_limits};
use crate::math::{Real, Rotation, Vec2, vec2};
use crate::simd::{Arithmetic, Column, Lanes, One, Vectors};
use crate::solver::bodies::{BodyQuads, SolverBodies};
use crate::solver::strain::Sag;
use crate::solver::tuning::{Softness, Tuning};

/// The place of a limit that is not there.
const UNLIMITED: f32 = 1e12;

/// One scalar of the two bodies, with `J = [−direction, −levers[0], direction, levers[1]]`.
#[derive(Clone, Copy)]
struct Measure<F> {
    direction: Vectors<F>,
    levers: [F; 2],
    value: F,
}

/// What a row's effective mass is made of: the sum of the inverse masses, and each inverse inertia.
type Inertia<F> = [F; 3];

impl<F: Arithmetic> Measure<F> {
    #[inline(always)]
    fn speed<L: Lanes<F = F>>(&self, pair: &BodyPair<L>) -> F {
        let [spin_a, spin_b] = pair.spins();
        self.direction.dot(Vectors::new(pair.relative())) + (spin_b * self.levers[1] - spin_a * self.levers[0])
    }

    #[inline(always)]
    fn apply<L: Lanes<F = F>>(&self, pair: &mut BodyPair<L>, impulse: F) {
        pair.apply_linear((self.direction * impulse).parts());
        pair.apply_angular([self.levers[0] * impulse, self.levers[1] * impulse]);
    }

    /// The entry of `K` between two measures.
    #[inline(always)]
    fn coupling(&self, other: &Self, [linear, a, b]: Inertia<F>) -> F {
        linear * self.direction.dot(other.direction)
            + a * self.levers[0] * other.levers[0]
            + b * self.levers[1] * other.levers[1]
    }

    /// `yes` where `flag` is 1, and `no` where it is 0.
    #[inline(always)]
    fn choose(lanes: impl Lanes<F = F>, flag: F, yes: &Self, no: &Self) -> Self {
        let zero = lanes.splat(0.0);
        Self {
            direction: Vectors::if_less(lanes, zero, flag, yes.direction, no.direction),
            levers: [
                lanes.if_less(zero, flag, yes.levers[0], no.levers[0]),
                lanes.if_less(zero, flag, yes.levers[1], no.levers[1]),
            ],
            value: lanes.if_less(zero, flag, yes.value, no.value),
        }
    }
}

/// How stiff a row is. Here and below, a flag is 1 or 0.
#[derive(Clone, Copy, Default)]
struct Law {
    mass_scale: Column,
    bias_rate: Column,
    /// Whether it stands for a rigid row, which is relaxed too, and whose bodies' masses are split.
    is_rigid: Column,
}

/// A [`Law`] as one pass applies it.
struct Response<F> {
    scale: F,
    bias_rate: F,
    /// Whether the row acts at all.
    acts: F,
    inertia: Inertia<F>,
}

impl Law {
    fn fill(&mut self, lane: usize, spring: Option<Spring>, rigid: Softness, tuning: &Tuning) {
        let soft = spring.map_or(rigid, |spring| Softness::new(spring, tuning.h));
        (self.mass_scale.0[lane], self.bias_rate.0[lane]) = (soft.mass_scale, soft.bias_rate);
        self.is_rigid.0[lane] = spring.is_none().into();
    }

    #[inline(always)]
    fn response<L: Lanes>(
        &self,
        simd: SimdBatch<L>,
        [whole, split]: [Inertia<L::F>; 2],
        use_bias: bool,
    ) -> Response<L::F> {
        let (zero, one, is_rigid, mut inertia) =
            (simd.lanes.splat(0.0), simd.lanes.splat(1.0), simd.get(&self.is_rigid), whole);
        for (part, split) in inertia.iter_mut().zip(split) {
            *part = simd.lanes.if_less(zero, is_rigid, split, *part);
        }
        match use_bias {
            true => {
                Response { scale: simd.get(&self.mass_scale), bias_rate: simd.get(&self.bias_rate), acts: one, inertia }
            }
            false => Response { scale: one, bias_rate: zero, acts: is_rigid, inertia },
        }
    }

    fn softness(&self, lane: usize) -> Softness {
        let mass_scale = self.mass_scale.0[lane];
        Softness { mass_scale, bias_rate: self.bias_rate.0[lane], impulse_scale: 1.0 - mass_scale }
    }
}

#[derive(Clone, Copy, Default)]
struct Lock {
    target: Column,
    impulse: Column,
    /// Whether it is solved together with the others that are. They share the `law` of the [`Block`].
    is_coupled: Column,
    /// If it is solved alone: its most impulse, and its law.
    bound: Column,
    law: Law,
}

/// The spring, the motor and the limits.
#[derive(Clone, Copy, Default)]
struct Drive {
    /// Whether the spring and the limits act on the travel rather than the twist, and whether the motor does.
    is_linear: [Column; 2],
    spring_mass_scale: Column,
    spring_bias_rate: Column,
    spring_target: Column,
    motor_speed: Column,
    motor_bound: Column,
    limits: [Column; 2],
    limit_law: Law,
    /// By slot, from that of the spring on.
    impulses: [Column; 4],
}

#[derive(Clone, Copy, Default)]
struct Block {
    masses: InverseMasses,
    /// Into how many parts each body's mass is split.
    splits: [Column; 2],
    /// At the start of the step: from each centre to its anchor, from the first centre to the second, `u` and the twist.
    base_arms: [[Column; 2]; 2],
    delta_centre: [Column; 2],
    base_axis: [Column; 2],
    base_twist: Column,
    /// Whether `u` turns with A, and whether it lies along `d`.
    is_carried: Column,
    is_radial: Column,
    ratio: Column,
    /// As the bodies now stand: `u`, the levers of the travel and of the offset, and the three values.
    axis: [Column; 2],
    levers: [[Column; 2]; 2],
    values: [Column; 3],
    law: Law,
    locks: [Lock; 3],
    drive: Drive,
    /// Whether any lane has a lock that is solved alone, and whether any has a drive.
    has_lone_locks: bool,
    has_drives: bool,
    /// The impulse that a warm start still owes, because the measures have turned: x, y, and each side's angular part.
    warm_start_fix: [Column; 4],
    /// Over the step: x, y and the twist's.
    total: [Column; 3],
}

#[derive(Default)]
pub(crate) struct FrameSolver {
    /// Their items are joints.
    pub batches: Batches,
    blocks: Vec<Block>,
}

impl FrameSolver {
    pub fn swap_buffers(&mut self, other: &mut Self) {
        swap(&mut self.blocks, &mut other.blocks);
    }

    /// Copies the joints in.
    pub fn load(&mut self, store: &Store, bodies: &SolverBodies, tuning: &Tuning) {
        fit(&mut self.blocks, self.batches.all.len());
        self.blocks[..self.batches.all.len()].fill(Block::default());
        for (place, (edge, index, lane)) in self.batches.places().enumerate() {
            prefetch_joint(store, &self.batches.edges[place..]);
            let counts = [bodies.joint_counts[edge.slots[0] as usize], bodies.joint_counts[edge.slots[1] as usize]];
            self.blocks[index].fill(lane, &store.joints[edge.joint()], counts, store, tuning);
        }
    }

    /// Applies the impulses with which they ended the last step.
    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, pass: Pass<L>, bodies: &mut SolverBodies) {
        let bodies = &mut bodies.quads();
        for_each_simd_batch!(pass, self.batches.all, |simd, index| self.blocks[index].prepare(simd, bodies));
    }

    /// Without `use_bias` it relaxes them.
    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, pass: Pass<L>, use_bias: bool, bodies: &mut SolverBodies, tuning: &Tuning) {
        let bodies = &mut bodies.quads();
        for_each_simd_batch!(pass, self.batches.all, |simd, index| self.blocks[index]
            .solve(simd, use_bias, bodies, tuning));
    }

    /// See [`Tuning::overlooked`].
    pub fn overlook_errors(&mut self, tuning: &Tuning) {
        for (batch, block) in self.batches.all.iter().zip(&mut self.blocks) {
            for first in 0..batch.count {
                block.visit_rigid_rows(SimdBatch::new(One, batch, first), |row| {
                    *row.target += tuning.overlooked(row.error, row.sag, row.softness) * row.sign;
                });
            }
        }
    }

    pub fn measure_sag(&mut self, bodies: &mut SolverBodies) {
        for (batch, block) in self.batches.all.iter().zip(&mut self.blocks) {
            for first in 0..batch.count {
                let mut worst = Sag::default();
                block.visit_rigid_rows(SimdBatch::new(One, batch, first), |row| {
                    worst.merge(Sag::of_joint(row.sag.at_most(row.error), row.is_angular));
                });
                bodies.note_sag(batch.slots(first), worst);
            }
        }
    }

    /// What the step did at the joint at a place in its list.
    #[inline(always)]
    pub fn result(&self, place: usize) -> JointResult {
        let (index, lane) = self.batches.lane_of(place);
        let (Block { locks, drive, total: [x, y, twist], .. }, mut impulses) = (&self.blocks[index], [0.0; MAX_ROWS]);
        let present = locks.iter().filter(|lock| lock.is_present(lane));
        impulses.iter_mut().zip(present).for_each(|(impulse, lock)| *impulse = lock.impulse.0[lane]);
        impulses[slot::SPRING..].iter_mut().zip(&drive.impulses).for_each(|(impulse, all)| *impulse = all.0[lane]);
        JointResult { impulses, linear_impulse: vec2(x.0[lane], y.0[lane]), angular_impulse: twist.0[lane] }
    }
}

impl Lock {
    /// A lone lock without force has a law all the same.
    #[inline(always)]
    fn is_present(&self, lane: usize) -> bool {
        self.is_coupled.0[lane] + self.law.mass_scale.0[lane] + self.law.bias_rate.0[lane] > 0.0
    }
}

/// A lock or a limit that is meant to hold exactly.
struct RigidRow<'a> {
    target: &'a mut f32,
    /// How far it is off, in the direction of `sign`, and how far it would rest off under its present impulse.
    error: f32,
    sign: f32,
    sag: f32,
    softness: Softness,
    is_angular: bool,
}

impl Block {
    fn fill(&mut self, lane: usize, joint: &JointData, joint_counts: [u16; 2], store: &Store, tuning: &Tuning) {
        let put = |[x, y]: &mut [Column; 2], value: Vec2| (x.0[lane], y.0[lane]) = (value.x, value.y);
        let (layout, [on_a, on_b]) = (JointLayout::of(joint), &joint.anchors);
        let (a, b) = (&store.bodies[on_a.body], &store.bodies[on_b.body]);
        put(&mut self.base_arms[0], a.rotation * (on_a.local - a.local_centre));
        put(&mut self.base_arms[1], b.rotation * (on_b.local - b.local_centre));
        put(&mut self.delta_centre, b.centre - a.centre);
        let (turn_a, turn_b) = (a.angle - on_a.start_angle, b.angle - on_b.start_angle);
        (self.base_twist.0[lane], self.ratio.0[lane]) =
            ((turn_b - f64::from(layout.ratio) * turn_a) as f32, layout.ratio);
        match layout.axis {
            Axis::Fixed => put(&mut self.base_axis, Vec2::X),
            Axis::Carried(axis) => {
                put(&mut self.base_axis, Rotation::from_wound(turn_a) * axis);
                self.is_carried.0[lane] = 1.0;
            }
            Axis::Radial => self.is_radial.0[lane] = 1.0,
        }

        // A joint that leaves its bodies free to turn is as stiff as a pivot, and like one needs no splitting on a small hub.
        // A locked axis stands in for a slider, and gives as that does.
        let is_supple = layout.locks[2].is_some() || joint.is_axis_lock();
        let (rigid, unsplit) = if is_supple { (tuning.row_joint, 2) } else { (tuning.joint, 4) };
        for (split, count) in self.splits.iter_mut().zip(joint_counts) {
            split.0[lane] = if count > unsplit { 0.5 * f32::from(count) } else { 1.0 };
        }
        let (mut shared, mut impulses) = (None, joint.impulses.into_iter());
        for (lock, def) in self.locks.iter_mut().zip(layout.locks).filter_map(|(lock, def)| Some((lock, def?))) {
            (lock.target.0[lane], lock.impulse.0[lane]) =
                (def.target, impulses.next().unwrap_or(0.0) * tuning.warm_scale);
            if def.max_force == f32::INFINITY && *shared.get_or_insert(def.softness) == def.softness {
                lock.is_coupled.0[lane] = 1.0;
            } else {
                (lock.bound.0[lane], self.has_lone_locks) = (def.max_force * tuning.h, true);
                lock.law.fill(lane, def.softness, rigid, tuning);
            }
        }
        self.law.fill(lane, shared.flatten(), rigid, tuning);

        let (drive, options) = (&mut self.drive, &joint.options);
        (drive.is_linear[0].0[lane], drive.is_linear[1].0[lane]) = (layout.slides.into(), layout.motor_slides.into());
        if let Some(spring) = options.spring.map(|spring| Softness::new(spring, tuning.h)) {
            (drive.spring_mass_scale.0[lane], drive.spring_bias_rate.0[lane]) = (spring.mass_scale, spring.bias_rate);
            drive.spring_target.0[lane] = layout.rest;
        }
        if let Some(motor) = options.motor {
            (drive.motor_speed.0[lane], drive.motor_bound.0[lane]) = (motor.speed, motor.max * tuning.h);
        }
        for (column, limit) in drive.limits.iter_mut().zip(options.limit.unwrap_or([-UNLIMITED, UNLIMITED])) {
            column.0[lane] = limit.between(-UNLIMITED, UNLIMITED);
        }
        drive.limit_law.fill(lane, options.softness.filter(|_| options.limit.is_some()), rigid, tuning);
        if options.spring.is_some() || options.motor.is_some() || options.limit.is_some() {
            self.has_drives = true;
            for (column, impulse) in drive.impulses.iter_mut().zip(&joint.impulses[slot::SPRING..]) {
                column.0[lane] = impulse * tuning.warm_scale;
            }
        }
    }

    /// The travel, the offset and the twist.
    #[inline(always)]
    fn measures<L: Lanes>(&self, simd: SimdBatch<L>) -> [Measure<L::F>; 3] {
        let (axis, nowhere) = (Vectors::new(simd.get_pair(&self.axis)), Vectors::new([simd.lanes.splat(0.0); 2]));
        [
            Measure { direction: axis, levers: simd.get_pair(&self.levers[0]), value: simd.get(&self.values[0]) },
            Measure {
                direction: axis.perp(),
                levers: simd.get_pair(&self.levers[1]),
                value: simd.get(&self.values[1]),
            },
            Measure {
                direction: nowhere,
                levers: [simd.get(&self.ratio), simd.lanes.splat(1.0)],
                value: simd.get(&self.values[2]),
            },
        ]
    }

    /// With whole masses, and with split ones.
    #[inline(always)]
    fn inertias<L: Lanes>(&self, simd: SimdBatch<L>) -> [Inertia<L::F>; 2] {
        let ([[mass_a, mass_b], [turn_a, turn_b]], [a, b]) = (self.masses.get(simd), simd.get_pair(&self.splits));
        [[mass_a + mass_b, turn_a, turn_b], [mass_a * a + mass_b * b, turn_a * a, turn_b * b]]
    }

    /// Works out the measures for bodies that have `moved` so far in this step.
    #[inline(always)]
    fn linearise<L: Lanes>(&mut self, simd: SimdBatch<L>, [moved_a, moved_b]: [[L::F; 4]; 2]) {
        let (lanes, zero, one) = (simd.lanes, simd.lanes.splat(0.0), simd.lanes.splat(1.0));
        let (turn_a, turn_b) = (Vectors::rotation(lanes, moved_a[2]), Vectors::rotation(lanes, moved_b[2]));
        let arm_a = Vectors::new(simd.get_pair(&self.base_arms[0])).turned(turn_a);
        let arm_b = Vectors::new(simd.get_pair(&self.base_arms[1])).turned(turn_b);
        let displacement = Vectors { x: moved_b[0] - moved_a[0], y: moved_b[1] - moved_a[1] };
        let apart = Vectors::new(simd.get_pair(&self.delta_centre)) + (arm_b - arm_a) + displacement;

        let (base, is_carried) = (Vectors::new(simd.get_pair(&self.base_axis)), simd.get(&self.is_carried));
        let inv_length = lanes.inverse(lanes.sqrt(apart.dot(apart)));
        let radial = Vectors::if_less(lanes, zero, inv_length, apart * inv_length, Vectors { x: one, y: zero });
        let axis = Vectors::if_less(lanes, zero, is_carried, base.turned(turn_a), base);
        let axis = Vectors::if_less(lanes, zero, simd.get(&self.is_radial), radial, axis);
        // An axis that turns with A gives it the lever of the anchor on B.
        let reach_a = arm_a + apart * is_carried;
        simd.set_pair(&mut self.axis, axis.parts());
        simd.set_pair(&mut self.levers[0], [reach_a.cross(axis), arm_b.cross(axis)]);
        simd.set_pair(&mut self.levers[1], [reach_a.dot(axis), arm_b.dot(axis)]);
        simd.set(&mut self.values[0], axis.dot(apart));
        simd.set(&mut self.values[1], axis.cross(apart));
        let twist = simd.get(&self.base_twist) + (moved_b[2] - simd.get(&self.ratio) * moved_a[2]);
        simd.set(&mut self.values[2], twist);
    }

    /// What all rows give together: x, y, each side's angular part, and the twist's own.
    #[inline(always)]
    fn impulse<L: Lanes>(&self, simd: SimdBatch<L>) -> [L::F; 5] {
        let ([travel, offset, twist], [spring, motor, low, high]) = (self.measures(simd), &self.drive.impulses);
        let (free, motor) = (simd.get(spring) + (simd.get(low) - simd.get(high)), simd.get(motor));
        let [slides, motor_slides] = simd.get_pair(&self.drive.is_linear);
        let (linear_free, linear_motor) = (free * slides, motor * motor_slides);
        let along = simd.get(&self.locks[0].impulse) + (linear_free + linear_motor);
        let across = simd.get(&self.locks[1].impulse);
        let about = simd.get(&self.locks[2].impulse) + ((free - linear_free) + (motor - linear_motor));
        let Vectors { x, y } = travel.direction * along + offset.direction * across;
        let on_a = travel.levers[0] * along + offset.levers[0] * across + twist.levers[0] * about;
        [x, y, on_a, travel.levers[1] * along + offset.levers[1] * across + about, about]
    }

    #[inline(always)]
    fn prepare<L: Lanes>(&mut self, simd: SimdBatch<L>, bodies: &mut BodyQuads) {
        self.masses.prepare(simd, bodies);
        self.linearise(simd, [[simd.lanes.splat(0.0); 4]; 2]);
        let (mut pair, [x, y, on_a, on_b, _]) = (self.masses.pair(simd, bodies), self.impulse(simd));
        pair.apply_linear([x, y]);
        pair.apply_angular([on_a, on_b]);
        pair.save(simd, bodies);
    }

    #[inline(always)]
    fn solve<L: Lanes>(&mut self, simd: SimdBatch<L>, use_bias: bool, bodies: &mut BodyQuads, tuning: &Tuning) {
        let mut pair = self.masses.pair(simd, bodies);
        if use_bias {
            let [x, y, on_a, on_b] = &self.warm_start_fix;
            pair.apply_linear([simd.get(x), simd.get(y)]);
            pair.apply_angular([simd.get(on_a), simd.get(on_b)]);
        } else {
            let before = self.impulse(simd);
            self.linearise(simd, [simd.gather(bodies.delta, 0), simd.gather(bodies.delta, 1)]);
            let after = self.impulse(simd);
            for (part, fix) in self.warm_start_fix.iter_mut().enumerate() {
                simd.set(fix, after[part] - before[part]);
            }
        }
        let (measures, inertias) = (self.measures(simd), self.inertias(simd));
        if self.has_drives {
            self.drive.solve(simd, &measures, inertias, use_bias, &mut pair, tuning);
        }
        if self.has_lone_locks {
            for (lock, measure) in self.locks.iter_mut().zip(&measures) {
                let (response, bound) = (lock.law.response(simd, inertias, use_bias), simd.get(&lock.bound));
                let bias = (measure.value - simd.get(&lock.target)) * response.bias_rate;
                solve_row(simd, measure, &response, bias, [-bound, bound], &mut lock.impulse, &mut pair);
            }
        }
        self.solve_coupled(simd, &measures, self.law.response(simd, inertias, use_bias), &mut pair);
        pair.save(simd, bodies);
        if !use_bias {
            let [x, y, .., twist] = self.impulse(simd);
            for (total, impulse) in self.total.iter_mut().zip([x, y, twist]) {
                simd.set(total, simd.get(total) + impulse);
            }
        }
    }

    /// Solves the coupled locks together, by Gaussian elimination. The others have no pivot, and so get no impulse.
    #[inline(always)]
    fn solve_coupled<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        measures: &[Measure<L::F>; 3],
        law: Response<L::F>,
        pair: &mut BodyPair<L>,
    ) {
        let (lanes, zero) = (simd.lanes, simd.lanes.splat(0.0));
        let (mut matrix, mut changes, mut acts, mut floors) = ([[zero; 3]; 3], [zero; 3], [zero; 3], [zero; 3]);
        for (i, (lock, measure)) in self.locks.iter().zip(measures).enumerate() {
            acts[i] = simd.get(&lock.is_coupled) * law.acts;
            changes[i] = -(measure.speed(pair) * law.scale + (measure.value - simd.get(&lock.target)) * law.bias_rate);
            for j in i..3 {
                matrix[i][j] = measure.coupling(&measures[j], law.inertia);
            }
            floors[i] = matrix[i][i] * lanes.splat(REDUNDANT);
        }
        let mut inverses = [zero; 3];
        for i in 0..3 {
            inverses[i] = lanes.if_less(floors[i], matrix[i][i], lanes.inverse(matrix[i][i]), zero) * acts[i];
            for j in i + 1..3 {
                let factor = matrix[i][j] * inverses[i];
                #[expect(clippy::needless_range_loop, reason = "two rows of one matrix")]
                for k in j..3 {
                    matrix[j][k] = matrix[j][k] - factor * matrix[i][k];
                }
                changes[j] = changes[j] - factor * changes[i];
            }
        }
        for i in (0..3).rev() {
            for j in i + 1..3 {
                changes[i] = changes[i] - matrix[i][j] * changes[j];
            }
            changes[i] = changes[i] * inverses[i];
        }
        for (i, (lock, measure)) in self.locks.iter_mut().zip(measures).enumerate() {
            let old = simd.get(&lock.impulse);
            let change = changes[i] - old * (lanes.splat(1.0) - law.scale) * acts[i];
            simd.set(&mut lock.impulse, old + change);
            measure.apply(pair, change);
        }
    }

    fn visit_rigid_rows(&mut self, simd: SimdBatch<One>, mut visit: impl FnMut(RigidRow)) {
        let (lane, measures, [_, inertia]) = (simd.first, self.measures(simd), self.inertias(simd));
        let mut row = |measure: usize, law: &Law, target: &mut Column, impulse: &Column, sign: Option<f32>| {
            let (softness, off) = (law.softness(lane), measures[measure].value - target.0[lane]);
            let sign = sign.unwrap_or(off.signum());
            if law.is_rigid.0[lane] > 0.0 && off * sign > 0.0 {
                let sag = impulse.0[lane].abs()
                    * measures[measure].coupling(&measures[measure], inertia)
                    * softness.compliance();
                visit(RigidRow {
                    target: &mut target.0[lane],
                    error: off * sign,
                    sign,
                    sag,
                    softness,
                    is_angular: measure == 2,
                });
            }
        };
        for (measure, lock) in self.locks.iter_mut().enumerate() {
            let law = if lock.is_coupled.0[lane] > 0.0 { &self.law } else { &lock.law };
            row(measure, law, &mut lock.target, &lock.impulse, None);
        }
        let Drive { is_linear, limits, limit_law, impulses, .. } = &mut self.drive;
        for ((limit, impulse), sign) in limits.iter_mut().zip(&impulses[2..]).zip([-1.0, 1.0]) {
            row(if is_linear[0].0[lane] > 0.0 { 0 } else { 2 }, limit_law, limit, impulse, Some(sign));
        }
    }
}

/// Meets one row, with an impulse between two bounds.
#[inline(always)]
fn solve_row<L: Lanes>(
    simd: SimdBatch<L>,
    measure: &Measure<L::F>,
    law: &Response<L::F>,
    bias: L::F,
    [low, high]: [L::F; 2],
    impulse: &mut Column,
    pair: &mut BodyPair<L>,
) {
    let (lanes, old) = (simd.lanes, simd.get(impulse));
    let mass = lanes.inverse(measure.coupling(measure, law.inertia));
    let new = lanes.between(old * law.scale - mass * (measure.speed(pair) * law.scale + bias), low, high);
    let new = lanes.if_less(lanes.splat(0.0), law.acts, new, old);
    simd.set(impulse, new);
    measure.apply(pair, new - old);
}

impl Drive {
    #[inline(always)]
    fn solve<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        [travel, _, twist]: &[Measure<L::F>; 3],
        inertias: [Inertia<L::F>; 2],
        use_bias: bool,
        pair: &mut BodyPair<L>,
        tuning: &Tuning,
    ) {
        let (lanes, [slides, motor_slides]) = (simd.lanes, simd.get_pair(&self.is_linear));
        let (zero, one, far, most) =
            (lanes.splat(0.0), lanes.splat(1.0), lanes.splat(UNLIMITED), lanes.splat(f32::MAX));
        let (free, [spring, motor, limits @ ..]) = (Measure::choose(lanes, slides, travel, twist), &mut self.impulses);
        let plain = Response { scale: one, bias_rate: zero, acts: one, inertia: inertias[0] };
        if use_bias {
            let bias = (free.value - simd.get(&self.spring_target)) * simd.get(&self.spring_bias_rate);
            solve_row(
                simd,
                &free,
                &Response { scale: simd.get(&self.spring_mass_scale), ..plain },
                bias,
                [-most, most],
                spring,
                pair,
            );
        }

        let gaps = [free.value - simd.get(&self.limits[0]), simd.get(&self.limits[1]) - free.value];
        // The limits of a wheel don't bear on its motor.
        let room =
            [lanes.if_less(motor_slides, slides, far, gaps[0]), lanes.if_less(motor_slides, slides, far, gaps[1])];
        let speed = speed_within_limits(
            simd.get(&self.motor_speed),
            room,
            tuning.inv_h,
            #[inline(always)]
            |value| lanes.splat(value),
            #[inline(always)]
            |value, floor| lanes.at_least(value, floor),
        );
        let (axle, bound) = (Measure::choose(lanes, motor_slides, travel, twist), simd.get(&self.motor_bound));
        solve_row(simd, &axle, &plain, -speed, [-bound, bound], motor, pair);

        let law = self.limit_law.response(simd, inertias, use_bias);
        let reversed = Measure { direction: -free.direction, levers: [-free.levers[0], -free.levers[1]], ..free };
        for ((impulse, gap), measure) in limits.iter_mut().zip(gaps).zip([&free, &reversed]) {
            let bias = gap * lanes.if_less(zero, gap, lanes.splat(tuning.inv_h), law.bias_rate);
            solve_row(
                simd,
                measure,
                &Response { scale: lanes.if_less(zero, gap, one, law.scale), ..law },
                bias,
                [zero, most],
                impulse,
                pair,
            );
        }
    }
}
