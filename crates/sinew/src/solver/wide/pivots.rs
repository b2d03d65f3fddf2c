//! Pivots, a register of them at a time. They are most of the joints in chains, bridges and ragdolls.

use std::mem::swap;

use super::batch::{Batch, Bite, Edge, Palette, Pass, Rank, for_each_bite};
use super::drive::Drive;
use super::joints::JointResult;
use super::lanes::{BLOCK, Column, Lanes};
use super::motion::{Masses, Motion};
use crate::buffer::fit;
use crate::dynamics::{MAX_ROWS, Store};
use crate::math::{Vec2, vec2};
use crate::solver::slots::Slots;
use crate::solver::tuning::{Softness, Tuning};

#[derive(Clone, Copy, Default)]
struct Block {
    masses: Masses,
    /// From each centre to the pivot, at the start of the step.
    first_arms: [[Column; 2]; 2],
    /// From the first centre to the second, at the start of the step.
    between: [Column; 2],
    arms: [[Column; 2]; 2],
    error: [Column; 2],
    /// The symmetric effective mass: xx, xy, yy.
    mass: [Column; 3],
    impulse: [Column; 2],
    /// The angular impulse that a warm start still owes each side, because the arms have turned.
    owed: [Column; 2],
    total: [Column; 2],
}

#[derive(Default)]
pub(crate) struct WidePivots {
    /// Their items are joints.
    pub edges: Vec<Edge>,
    batches: Vec<Batch>,
    pub ranks: [Rank; 2],
    blocks: Vec<Block>,
    /// Each edge's lane, counted through all blocks.
    seats: Vec<u32>,
    /// One for each block if these pivots have limits, motors or springs, and otherwise none.
    drives: Vec<Drive>,
}

impl WidePivots {
    pub fn arrange(&mut self, palette: &mut Palette, scrap: u32) {
        self.ranks = palette.arrange(&self.edges, scrap, &mut self.batches, &mut self.seats);
    }

    pub fn trade_buffers(&mut self, other: &mut Self) {
        swap(&mut self.blocks, &mut other.blocks);
        swap(&mut self.drives, &mut other.drives);
    }

    /// Copies the joints in.
    pub fn load(&mut self, driven: bool, store: &Store, tuning: &Tuning) {
        fit(&mut self.blocks, self.batches.len());
        fit(&mut self.drives, if driven { self.batches.len() } else { 0 });
        for (edge, &seat) in self.edges.iter().zip(&self.seats) {
            let (index, lane) = (seat as usize / BLOCK, seat as usize % BLOCK);
            self.blocks[index].fill(lane, store, edge.item);
            if let Some(drive) = self.drives.get_mut(index) {
                drive.fill(lane, store, edge.item, tuning);
            }
        }
    }

    /// Applies the impulses with which they ended the last step.
    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, pass: Pass<L>, slots: &mut Slots) {
        for_each_bite!(pass, self.batches, |bite, index| {
            self.blocks[index].prepare(bite, self.drives.get_mut(index), slots)
        });
    }

    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, pass: Pass<L>, slots: &mut Slots, tuning: &Tuning) {
        for_each_bite!(pass, self.batches, |bite, index| {
            self.blocks[index].solve(bite, self.drives.get_mut(index), slots, tuning)
        });
    }

    #[inline(always)]
    pub fn relax<L: Lanes>(&mut self, pass: Pass<L>, slots: &mut Slots, tuning: &Tuning) {
        for_each_bite!(pass, self.batches, |bite, index| {
            self.blocks[index].relax(bite, self.drives.get_mut(index), slots, tuning)
        });
    }

    /// Visits each joint, with what the step did there.
    #[inline(always)]
    pub fn results(&self, mut visit: impl FnMut(u32, &JointResult)) {
        for (edge, &seat) in self.edges.iter().zip(&self.seats) {
            let (index, lane) = (seat as usize / BLOCK, seat as usize % BLOCK);
            let (Block { impulse, total, .. }, mut impulses) = (&self.blocks[index], [0.0; MAX_ROWS]);
            (impulses[0], impulses[1]) = (impulse[0].0[lane], impulse[1].0[lane]);
            let twist = self.drives.get(index).map_or(0.0, |drive| drive.result(lane, &mut impulses));
            visit(edge.item, &JointResult { impulses, push: vec2(total[0].0[lane], total[1].0[lane]), twist });
        }
    }
}

#[inline(always)]
fn cross<L: Lanes>(a: [L::F; 2], b: [L::F; 2]) -> L::F {
    a[0] * b[1] - a[1] * b[0]
}

/// A vector turned by up to half a turn, which is the most that a step allows. Taylor series of the half angle.
#[inline(always)]
fn turned<L: Lanes>(lanes: L, [x, y]: [L::F; 2], angle: L::F) -> [L::F; 2] {
    const SIN: [f32; 5] = [1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0];
    const COS: [f32; 5] = [1.0 / 40_320.0, -1.0 / 720.0, 1.0 / 24.0, -0.5, 1.0];
    let half = angle * lanes.splat(0.5);
    let (square, mut sin, mut cos) = (half * half, lanes.splat(SIN[0]), lanes.splat(COS[0]));
    for term in 1..SIN.len() {
        (sin, cos) = (sin * square + lanes.splat(SIN[term]), cos * square + lanes.splat(COS[term]));
    }
    let sin = sin * half;
    let (cos, sin) = (lanes.splat(1.0) - (sin + sin) * sin, (sin + sin) * cos);
    [cos * x - sin * y, sin * x + cos * y]
}

impl Block {
    #[inline(always)]
    fn fill(&mut self, lane: usize, store: &Store, joint: u32) {
        let joint = &store.joints[joint];
        let [a, b] = [&store.bodies[joint.anchors[0].body], &store.bodies[joint.anchors[1].body]];
        let put = |[x, y]: &mut [Column; 2], value: Vec2| (x.0[lane], y.0[lane]) = (value.x, value.y);
        put(&mut self.first_arms[0], a.rotation * (joint.anchors[0].local - a.local_centre));
        put(&mut self.first_arms[1], b.rotation * (joint.anchors[1].local - b.local_centre));
        put(&mut self.between, b.centre - a.centre);
        put(&mut self.impulse, vec2(joint.impulses[0], joint.impulses[1]));
    }

    #[inline(always)]
    fn prepare<L: Lanes>(&mut self, bite: Bite<L>, drive: Option<&mut Drive>, slots: &mut Slots) {
        let zero = bite.lanes.splat(0.0);
        self.masses.prepare(bite, slots);
        let mut motion = self.masses.motion(bite, slots);
        let arms = [bite.get_pair(&self.first_arms[0]), bite.get_pair(&self.first_arms[1])];
        self.aim(bite, &motion, arms, [zero; 2]);
        bite.set_pair(&mut self.owed, [zero; 2]);
        bite.set_pair(&mut self.total, [zero; 2]);
        Self::apply(&mut motion, arms, bite.get_pair(&self.impulse));
        if let Some(drive) = drive {
            drive.prepare(bite, &mut motion);
        }
        motion.save(bite, slots);
    }

    /// Works out the error and the effective mass for these arms, once the centres have `parted` this far.
    #[inline(always)]
    fn aim<L: Lanes>(&mut self, bite: Bite<L>, motion: &Motion<L>, [a, b]: [[L::F; 2]; 2], parted: [L::F; 2]) {
        bite.set_pair(&mut self.arms[0], a);
        bite.set_pair(&mut self.arms[1], b);
        let [x, y] = bite.get_pair(&self.between);
        bite.set_pair(&mut self.error, [x + (b[0] - a[0]) + parted[0], y + (b[1] - a[1]) + parted[1]]);

        // Scaled by the mass, so that the determinant neither overflows nor vanishes.
        let mass = bite.lanes.inverse(motion.inv_mass[0] + motion.inv_mass[1]);
        let (one, turn_a, turn_b) = (bite.lanes.splat(1.0), motion.inv_inertia[0] * mass, motion.inv_inertia[1] * mass);
        let (xx, yy) =
            (one + turn_a * a[1] * a[1] + turn_b * b[1] * b[1], one + turn_a * a[0] * a[0] + turn_b * b[0] * b[0]);
        let xy = turn_a * a[0] * a[1] + turn_b * b[0] * b[1];
        let scale = mass / bite.lanes.at_least(xx * yy - xy * xy, one);
        bite.set(&mut self.mass[0], yy * scale);
        bite.set(&mut self.mass[1], xy * scale);
        bite.set(&mut self.mass[2], xx * scale);
    }

    #[inline(always)]
    fn apply<L: Lanes>(motion: &mut Motion<L>, [a, b]: [[L::F; 2]; 2], impulse: [L::F; 2]) {
        motion.push(impulse);
        motion.twist([cross::<L>(a, impulse), cross::<L>(b, impulse)]);
    }

    #[inline(always)]
    fn hold<L: Lanes>(&mut self, bite: Bite<L>, motion: &mut Motion<L>, soft: Option<Softness>) {
        let (lanes, arms @ [a, b]) = (bite.lanes, [bite.get_pair(&self.arms[0]), bite.get_pair(&self.arms[1])]);
        let ([x, y], [spin_a, spin_b]) = (motion.relative(), motion.spins());
        let mut drift = [x + (spin_a * a[1] - spin_b * b[1]), y + (spin_b * b[0] - spin_a * a[0])];
        let old = bite.get_pair(&self.impulse);
        let mut kept = old;
        if let Some(soft) = soft {
            for axis in 0..2 {
                let push = bite.get(&self.error[axis]) * lanes.splat(soft.push_rate);
                drift[axis] = drift[axis] * lanes.splat(soft.mass_scale) + push;
                kept[axis] = old[axis] * lanes.splat(soft.mass_scale);
            }
        }
        let [xx, xy, yy] = [bite.get(&self.mass[0]), bite.get(&self.mass[1]), bite.get(&self.mass[2])];
        let impulse = [kept[0] - (xx * drift[0] + xy * drift[1]), kept[1] - (xy * drift[0] + yy * drift[1])];
        bite.set_pair(&mut self.impulse, impulse);
        Self::apply(motion, arms, [impulse[0] - old[0], impulse[1] - old[1]]);
    }

    #[inline(always)]
    fn solve<L: Lanes>(&mut self, bite: Bite<L>, drive: Option<&mut Drive>, slots: &mut Slots, tuning: &Tuning) {
        let mut motion = self.masses.motion(bite, slots);
        motion.twist(bite.get_pair(&self.owed));
        if let Some(drive) = drive {
            drive.solve(bite, &mut motion, tuning);
        }
        self.hold(bite, &mut motion, Some(tuning.joint));
        motion.save(bite, slots);
    }

    #[inline(always)]
    fn relax<L: Lanes>(&mut self, bite: Bite<L>, drive: Option<&mut Drive>, slots: &mut Slots, tuning: &Tuning) {
        let moved = [bite.read(&slots.delta, 0), bite.read(&slots.delta, 1)];
        let mut arms = [bite.get_pair(&self.first_arms[0]), bite.get_pair(&self.first_arms[1])];
        for side in 0..2 {
            arms[side] = turned(bite.lanes, arms[side], moved[side][2]);
            let [x, y] = bite.get_pair(&self.arms[side]);
            let owed = cross::<L>([arms[side][0] - x, arms[side][1] - y], bite.get_pair(&self.impulse));
            bite.set(&mut self.owed[side], owed);
        }
        let mut motion = self.masses.motion(bite, slots);
        self.aim(bite, &motion, arms, [moved[1][0] - moved[0][0], moved[1][1] - moved[0][1]]);
        if let Some(drive) = drive {
            drive.relax(bite, &mut motion, moved[1][2] - moved[0][2], tuning);
        }
        self.hold(bite, &mut motion, None);
        let (total, impulse) = (bite.get_pair(&self.total), bite.get_pair(&self.impulse));
        bite.set_pair(&mut self.total, [total[0] + impulse[0], total[1] + impulse[1]]);
        motion.save(bite, slots);
    }
}
