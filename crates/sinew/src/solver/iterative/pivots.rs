//! Pivots, a register of them at a time. They are most of the joints in chains, bridges and ragdolls.
//!
//! With the arms `r` from the centres `x` of bodies A and B to the pivot:
//!
//! ```text
//! C = (x_B + r_B) − (x_A + r_A) = 0
//! Ċ = v_B + ω_B·r_B⊥ − v_A − ω_A·r_A⊥
//! K = (1/m_A + 1/m_B)·1 + r_A⊥·r_A⊥ᵀ/I_A + r_B⊥·r_B⊥ᵀ/I_B
//! ```
//!
//! Both rows are solved together, and the arms are turned anew in each substep.

use std::mem::swap;

use super::batch::{Batch, Batches, Pass, SimdBatch, for_each_simd_batch};
use super::body_pair::{BodyPair, InverseMasses};
use super::drive::Drive;
use super::joints::JointResult;
use crate::buffer::fit;
use crate::dynamics::{BodyData, JointIndex, MAX_ROWS, Store};
use crate::math::{Real, vec2};
use crate::prefetch::prefetch_lines;
use crate::simd::{BLOCK, Column, Lanes, Vectors, gather};
use crate::solver::bodies::{BodyQuads, SolverBodies};
use crate::solver::strain::Sag;
use crate::solver::tuning::{Softness, Tuning};

#[derive(Clone, Copy, Default)]
struct Block {
    masses: InverseMasses,
    /// From each centre to the pivot, at the start of the step.
    base_arms: [[Column; 2]; 2],
    /// From the first centre to the second, at the start of the step.
    delta_centre: [Column; 2],
    arms: [[Column; 2]; 2],
    error: [Column; 2],
    /// The symmetric effective mass: xx, xy, yy.
    mass: [Column; 3],
    /// See [`mass_fraction`].
    mass_fraction: Column,
    impulse: [Column; 2],
    /// The angular impulse that a warm start still owes each side, because the arms have turned.
    warm_start_fix: [Column; 2],
    total: [Column; 2],
}

#[derive(Default)]
pub(crate) struct PivotSolver {
    /// Their items are joints.
    pub batches: Batches,
    blocks: Vec<Block>,
    /// One for each block if these pivots have limits, motors or springs, and otherwise none.
    drives: Vec<Drive>,
}

impl PivotSolver {
    pub fn swap_buffers(&mut self, other: &mut Self) {
        swap(&mut self.blocks, &mut other.blocks);
        swap(&mut self.drives, &mut other.drives);
    }

    pub fn resize_buffers(&mut self, driven: bool) {
        fit(&mut self.blocks, self.batches.all.len());
        fit(&mut self.drives, if driven { self.batches.all.len() } else { 0 });
    }

    /// Copies the joints in, and applies the impulses with which they ended the last step.
    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, pass: Pass<L>, store: &Store, bodies: &mut SolverBodies, tuning: &Tuning) {
        let lines = if self.drives.is_empty() { 2 } else { 3 };
        for_each_simd_batch!(pass, self.batches.all, |simd, index| {
            let next = self.batches.all.get(index + 2).unwrap_or(simd.batch);
            let (block, mut drive) = (&mut self.blocks[index], self.drives.get_mut(index));
            block.load(simd, (next, lines), store, bodies, tuning);
            drive.iter_mut().for_each(|drive| drive.load(simd.batch, simd.first..simd.first + L::WIDTH, store, tuning));
            block.prepare(simd, drive, &mut bodies.quads())
        });
    }

    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, pass: Pass<L>, bodies: &mut SolverBodies, tuning: &Tuning) {
        let bodies = &mut bodies.quads();
        for_each_simd_batch!(pass, self.batches.all, |simd, index| {
            self.blocks[index].solve(simd, self.drives.get_mut(index), bodies, tuning)
        });
    }

    #[inline(always)]
    pub fn relax<L: Lanes>(&mut self, pass: Pass<L>, bodies: &mut SolverBodies, tuning: &Tuning) {
        let bodies = &mut bodies.quads();
        for_each_simd_batch!(pass, self.batches.all, |simd, index| {
            self.blocks[index].relax(simd, self.drives.get_mut(index), bodies, tuning)
        });
    }

    /// See [`Tuning::overlooked`].
    pub fn overlook_errors(&mut self, tuning: &Tuning) {
        for (index, (batch, block)) in self.batches.all.iter().zip(&mut self.blocks).enumerate() {
            for lane in 0..batch.count {
                let (gap, sag) =
                    (block.gap_squared(lane).sqrt(), block.sag_squared(lane, tuning.joint.compliance()).sqrt());
                let fraction = tuning.overlooked(gap, sag, tuning.joint) / gap.at_least(f32::MIN_POSITIVE);
                for (error, delta_centre) in block.error.iter_mut().zip(&mut block.delta_centre) {
                    delta_centre.0[lane] -= error.0[lane] * fraction;
                    error.0[lane] -= error.0[lane] * fraction;
                }
                self.drives.get_mut(index).into_iter().for_each(|drive| drive.overlook_errors(lane, tuning));
            }
        }
    }

    pub fn measure_sag(&self, bodies: &mut SolverBodies, tuning: &Tuning) {
        let compliance = tuning.joint.compliance();
        for (index, (batch, block)) in self.batches.all.iter().zip(&self.blocks).enumerate() {
            let (mut gaps, mut angles) = ([0.0f32; BLOCK], [0.0f32; BLOCK]);
            for (lane, gap) in gaps.iter_mut().enumerate() {
                *gap = block.sag_squared(lane, compliance).at_most(block.gap_squared(lane)).sqrt();
            }
            if let Some(drive) = self.drives.get(index) {
                angles.iter_mut().enumerate().for_each(|(lane, angle)| *angle = drive.worst_sag(lane, compliance));
            }
            for lane in 0..batch.count.min(BLOCK) {
                let sag = Sag { gap: gaps[lane], angle: angles[lane], ..Sag::default() };
                bodies.note_sag(batch.slots(lane), sag);
            }
        }
    }

    /// What the step did at the joint at a place in its list.
    #[inline(always)]
    pub fn result(&self, place: usize) -> JointResult {
        let (index, lane) = self.batches.lane_of(place);
        let (Block { impulse, total, .. }, mut impulses) = (&self.blocks[index], [0.0; MAX_ROWS]);
        (impulses[0], impulses[1]) = (impulse[0].0[lane], impulse[1].0[lane]);
        let angular_impulse = self.drives.get(index).map_or(0.0, |drive| drive.result(lane, &mut impulses));
        JointResult { impulses, linear_impulse: vec2(total[0].0[lane], total[1].0[lane]), angular_impulse }
    }
}

/// A pivot leaves a hub free to turn, so this many need no splitting.
const UNSPLIT: u16 = 4;

/// The fraction of its effective mass that a pivot uses: less than all on a hub, as for [other joints](super::joints).
fn mass_fraction(slots: [u32; 2], bodies: &SolverBodies) -> f32 {
    let counts = [bodies.joint_counts[slots[0] as usize], bodies.joint_counts[slots[1] as usize]];
    if counts[0].max(counts[1]) <= UNSPLIT {
        return 1.0;
    }
    let [a, b] = slots.map(|slot| bodies.inv_mass[slot as usize][0]);
    let [split_a, split_b] = counts.map(|count| if count > UNSPLIT { 0.5 * f32::from(count) } else { 1.0 });
    (a + b) / (a * split_a + b * split_b)
}

#[inline(always)]
fn cross<L: Lanes>(a: [L::F; 2], b: [L::F; 2]) -> L::F {
    a[0] * b[1] - a[1] * b[0]
}

impl Block {
    #[inline(always)]
    fn gap_squared(&self, lane: usize) -> f32 {
        vec2(self.error[0].0[lane], self.error[1].0[lane]).length_squared()
    }

    /// The square of the gap at which it would rest under its present impulse, `compliance·K·impulse`.
    #[inline(always)]
    fn sag_squared(&self, lane: usize, compliance: f32) -> f32 {
        let [xx, xy, yy] = [self.mass[0].0[lane], self.mass[1].0[lane], self.mass[2].0[lane]];
        let (unit, [x, y]) = (1.0 / (xx + yy), [self.impulse[0].0[lane], self.impulse[1].0[lane]]);
        let [xx, xy, yy] = [xx * unit, xy * unit, yy * unit];
        (vec2(yy * x - xy * y, xx * y - xy * x) * (compliance * unit / (xx * yy - xy * xy))).length_squared()
    }

    #[inline(always)]
    fn load<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        (next, lines): (&Batch, usize),
        store: &Store,
        bodies: &SolverBodies,
        tuning: &Tuning,
    ) {
        let (lanes, own) = (simd.lanes, simd.first..simd.first + L::WIDTH);
        let mut centres = [Vectors::new([lanes.splat(0.0); 2]); 2];
        for (side, centre) in centres.iter_mut().enumerate() {
            let (mut poses, mut arms) = ([[0.0; 4]; BLOCK], [[0.0; 4]; BLOCK]);
            for (lane, &item) in simd.batch.items[own.clone()].iter().enumerate() {
                let ahead = next.items[own.start + lane] as usize;
                prefetch_lines(&store.joints.items, ahead, [0..1, 1..lines][side].clone());
                let anchor = &store.joints[JointIndex(item)].anchors[side];
                let BodyData { local_centre, .. } = store.bodies[anchor.body];
                poses[lane] = store.bodies[anchor.body].central_pose().quad();
                arms[lane] = [anchor.local.x, anchor.local.y, local_centre.x, local_centre.y];
            }
            let ([x, y, cos, sin], local) = (gather!(lanes, |lane| poses[lane]), gather!(lanes, |lane| arms[lane]));
            let arm = Vectors::new([local[0] - local[2], local[1] - local[3]]).turned(Vectors::new([cos, sin]));
            simd.set_pair(&mut self.base_arms[side], arm.parts());
            *centre = Vectors { x, y };
        }
        simd.set_pair(&mut self.delta_centre, (centres[1] - centres[0]).parts());
        let [x, y, ..] =
            simd.gather_items(&store.joints.items, |joint| *joint.impulses.first_chunk().unwrap_or(&[0.0; 4]));
        simd.set_pair(&mut self.impulse, (Vectors { x, y } * lanes.splat(tuning.warm_scale)).parts());
        simd.set(&mut self.mass_fraction, lanes.splat(1.0));
        if bodies.most_joints > UNSPLIT {
            own.for_each(|lane| self.mass_fraction.0[lane] = mass_fraction(simd.batch.slots(lane), bodies));
        }
    }

    #[inline(always)]
    fn prepare<L: Lanes>(&mut self, simd: SimdBatch<L>, drive: Option<&mut Drive>, bodies: &mut BodyQuads) {
        let zero = simd.lanes.splat(0.0);
        self.masses.prepare(simd, bodies);
        let simd = simd.streaming(self);
        let mut pair = self.masses.pair(simd, bodies);
        let arms = [simd.get_pair(&self.base_arms[0]), simd.get_pair(&self.base_arms[1])];
        self.linearise(simd, &pair, arms, [zero; 2]);
        simd.set_pair(&mut self.warm_start_fix, [zero; 2]);
        simd.set_pair(&mut self.total, [zero; 2]);
        Self::apply(&mut pair, arms, simd.get_pair(&self.impulse));
        if let Some(drive) = drive {
            drive.prepare(simd, &mut pair);
        }
        pair.save(simd, bodies);
    }

    /// Works out the error and the effective mass for these arms, with the centres moved apart by `displacement`.
    #[inline(always)]
    fn linearise<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        pair: &BodyPair<L>,
        [a, b]: [[L::F; 2]; 2],
        displacement: [L::F; 2],
    ) {
        simd.set_pair(&mut self.arms[0], a);
        simd.set_pair(&mut self.arms[1], b);
        let [x, y] = simd.get_pair(&self.delta_centre);
        simd.set_pair(&mut self.error, [x + (b[0] - a[0]) + displacement[0], y + (b[1] - a[1]) + displacement[1]]);

        // Scaled by the mass, so that the determinant neither overflows nor vanishes.
        let mass = simd.lanes.inverse(pair.inv_mass[0] + pair.inv_mass[1]);
        let (one, turn_a, turn_b) = (simd.lanes.splat(1.0), pair.inv_inertia[0] * mass, pair.inv_inertia[1] * mass);
        let (xx, yy) =
            (one + turn_a * a[1] * a[1] + turn_b * b[1] * b[1], one + turn_a * a[0] * a[0] + turn_b * b[0] * b[0]);
        let xy = turn_a * a[0] * a[1] + turn_b * b[0] * b[1];
        let scale = mass * simd.get(&self.mass_fraction) / simd.lanes.at_least(xx * yy - xy * xy, one);
        simd.set(&mut self.mass[0], yy * scale);
        simd.set(&mut self.mass[1], xy * scale);
        simd.set(&mut self.mass[2], xx * scale);
    }

    #[inline(always)]
    fn apply<L: Lanes>(pair: &mut BodyPair<L>, [a, b]: [[L::F; 2]; 2], impulse: [L::F; 2]) {
        pair.apply_linear(impulse);
        pair.apply_angular([cross::<L>(a, impulse), cross::<L>(b, impulse)]);
    }

    #[inline(always)]
    fn solve_point<L: Lanes>(&mut self, simd: SimdBatch<L>, pair: &mut BodyPair<L>, soft: Option<Softness>) {
        let (lanes, arms @ [a, b]) = (simd.lanes, [simd.get_pair(&self.arms[0]), simd.get_pair(&self.arms[1])]);
        let ([x, y], [spin_a, spin_b]) = (pair.relative(), pair.spins());
        let mut c_dot = [x + (spin_a * a[1] - spin_b * b[1]), y + (spin_b * b[0] - spin_a * a[0])];
        let old = simd.get_pair(&self.impulse);
        let mut kept = old;
        if let Some(soft) = soft {
            for axis in 0..2 {
                let bias = simd.get(&self.error[axis]) * lanes.splat(soft.bias_rate);
                c_dot[axis] = c_dot[axis] * lanes.splat(soft.mass_scale) + bias;
                kept[axis] = old[axis] * lanes.splat(soft.mass_scale);
            }
        }
        let [xx, xy, yy] = [simd.get(&self.mass[0]), simd.get(&self.mass[1]), simd.get(&self.mass[2])];
        let impulse = [kept[0] - (xx * c_dot[0] + xy * c_dot[1]), kept[1] - (xy * c_dot[0] + yy * c_dot[1])];
        simd.set_pair(&mut self.impulse, impulse);
        Self::apply(pair, arms, [impulse[0] - old[0], impulse[1] - old[1]]);
    }

    #[inline(always)]
    fn solve<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        drive: Option<&mut Drive>,
        bodies: &mut BodyQuads,
        tuning: &Tuning,
    ) {
        let simd = simd.streaming(self);
        let mut pair = self.masses.pair(simd, bodies);
        pair.apply_angular(simd.get_pair(&self.warm_start_fix));
        if let Some(drive) = drive {
            drive.solve(simd, &mut pair, tuning);
        }
        self.solve_point(simd, &mut pair, Some(tuning.joint));
        pair.save(simd, bodies);
    }

    #[inline(always)]
    fn relax<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        drive: Option<&mut Drive>,
        bodies: &mut BodyQuads,
        tuning: &Tuning,
    ) {
        let moved = [simd.gather(bodies.delta, 0), simd.gather(bodies.delta, 1)];
        let mut arms = [simd.get_pair(&self.base_arms[0]), simd.get_pair(&self.base_arms[1])];
        for side in 0..2 {
            arms[side] = Vectors::new(arms[side]).turned(Vectors::rotation(simd.lanes, moved[side][2])).parts();
            let [x, y] = simd.get_pair(&self.arms[side]);
            let warm_start_fix = cross::<L>([arms[side][0] - x, arms[side][1] - y], simd.get_pair(&self.impulse));
            simd.set(&mut self.warm_start_fix[side], warm_start_fix);
        }
        let mut pair = self.masses.pair(simd, bodies);
        self.linearise(simd, &pair, arms, [moved[1][0] - moved[0][0], moved[1][1] - moved[0][1]]);
        if let Some(drive) = drive {
            drive.relax(simd, &mut pair, moved[1][2] - moved[0][2], tuning);
        }
        self.solve_point(simd, &mut pair, None);
        let (total, impulse) = (simd.get_pair(&self.total), simd.get_pair(&self.impulse));
        simd.set_pair(&mut self.total, [total[0] + impulse[0], total[1] + impulse[1]]);
        pair.save(simd, bodies);
    }
}
