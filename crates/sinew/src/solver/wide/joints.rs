//! Joints of any kind, one at a time, from the rows that they give.

use super::batch::Edge;
use super::lanes::Quad;
use crate::dynamics::{Ends, Law, MAX_ROWS, Row, Rows, Store};
use crate::math::{DVec2, Real, Rotation, Vec2, vec2};
use crate::solver::slots::Slots;
use crate::solver::tuning::{Softness, Tuning};

/// The most rows that are solved together.
const MAX_LOCKS: usize = 3;
/// A lock that is left with less than this share of its inverse mass repeats the ones before it.
const REDUNDANT: f32 = 1e-6;

/// What a step did at one joint.
#[derive(Clone, Copy, Default)]
pub(crate) struct JointResult {
    /// Of each row in the last substep.
    pub impulses: [f32; MAX_ROWS],
    /// The impulse on `b` over the step, and the angular impulse about its anchor.
    pub push: Vec2,
    pub twist: f32,
}

/// Three numbers for each side: x, y and the angular part about the centre of mass.
type Six = [f32; 6];

fn dot(a: &Six, b: &Six) -> f32 {
    (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) + (a[3] * b[3] + a[4] * b[4] + a[5] * b[5])
}

fn add_scaled(sum: &mut Six, term: &Six, scale: f32) {
    *sum = std::array::from_fn(|k| sum[k] + term[k] * scale);
}

#[derive(Clone, Copy, Default)]
struct Line {
    row: Row,
    jacobian: Six,
    /// The change of velocity for each unit of impulse.
    response: Six,
}

#[derive(Default)]
struct RowJoint {
    centres: [DVec2; 2],
    first_arms: [Vec2; 2],
    first_turns: [f64; 2],
    /// Rows that are solved alone, then the locks.
    lines: [Line; MAX_ROWS],
    alone: usize,
    count: usize,
    /// The change of velocity that it has made in this substep.
    applied: Six,
    result: JointResult,
}

#[derive(Default)]
pub(crate) struct RowJoints {
    /// Their items are joints.
    pub edges: Vec<Edge>,
    joints: Vec<RowJoint>,
    rows: Rows,
}

impl RowJoints {
    pub fn prepare(&mut self, store: &Store, slots: &Slots) {
        self.joints.resize_with(self.edges.len(), RowJoint::default);
        for (joint, edge) in self.joints.iter_mut().zip(&self.edges) {
            let data = &store.joints[edge.item];
            for (side, anchor) in data.anchors.iter().enumerate() {
                let body = &store.bodies[anchor.body];
                joint.centres[side] = body.centre.double();
                joint.first_arms[side] = body.rotation * (anchor.local - body.local_centre);
                joint.first_turns[side] = body.angle - anchor.start_angle;
            }
            (joint.applied, joint.result) =
                ([0.0; 6], JointResult { impulses: data.impulses, ..JointResult::default() });
            joint.aim(edge, store, slots, &mut self.rows);
        }
    }

    pub fn solve(&mut self, slots: &mut Slots, tuning: &Tuning) {
        for (joint, edge) in self.joints.iter_mut().zip(&self.edges) {
            let owed = joint.owed();
            joint.act(edge, slots, |_, velocity| add_scaled(velocity, &owed, 1.0));
        }
        for (joint, edge) in self.joints.iter_mut().zip(&self.edges) {
            joint.act(edge, slots, |joint, velocity| joint.meet(velocity, tuning, true));
        }
    }

    pub fn relax(&mut self, store: &Store, slots: &mut Slots, tuning: &Tuning) {
        for (joint, edge) in self.joints.iter_mut().zip(&self.edges) {
            joint.aim(edge, store, slots, &mut self.rows);
            joint.act(edge, slots, |joint, velocity| joint.meet(velocity, tuning, false));
            for Line { row, .. } in &joint.lines[..joint.count] {
                let impulse = joint.result.impulses[usize::from(row.slot)];
                joint.result.push += row.gradient.linear[1] * impulse;
                joint.result.twist += row.gradient.angular[1] * impulse;
            }
        }
    }

    pub fn results(&self, mut visit: impl FnMut(u32, &JointResult)) {
        self.edges.iter().zip(&self.joints).for_each(|(edge, joint)| visit(edge.item, &joint.result));
    }
}

impl RowJoint {
    /// Asks the joint for its rows where the bodies are now.
    fn aim(&mut self, edge: &Edge, store: &Store, slots: &Slots, rows: &mut Rows) {
        let moved = edge.slots.map(|slot| slots.delta[slot as usize]);
        let arms = [0, 1].map(|side| Rotation::new(moved[side][2]) * self.first_arms[side]);
        let points =
            [0, 1].map(|side| self.centres[side] + vec2(moved[side][0], moved[side][1]).double() + arms[side].double());
        let turns = [0, 1].map(|side| self.first_turns[side] + f64::from(moved[side][2]));
        store.joints[edge.item].rows(&Ends::new(points, turns), rows);

        let [a, b]: [Quad; 2] = edge.slots.map(|slot| slots.mass[slot as usize]);
        let inv_masses = [a[0], a[0], a[1], b[0], b[0], b[1]];
        let holds =
            |row: &Row| row.law == Law::Equal && row.max_force == f32::INFINITY && usize::from(row.slot) < MAX_LOCKS;
        let softness = rows.as_slice().iter().find(|row| holds(row)).map(|row| row.softness);
        let is_lock = |row: &&Row| holds(row) && Some(row.softness) == softness;
        self.count = rows.as_slice().len();
        self.alone = self.count - rows.as_slice().iter().filter(is_lock).count();
        let ordered = rows.as_slice().iter().filter(|row| !is_lock(row)).chain(rows.as_slice().iter().filter(is_lock));
        for (line, &row) in self.lines.iter_mut().zip(ordered) {
            let ([on_a, on_b], [turn_a, turn_b]) = (row.gradient.linear, row.gradient.angular);
            let jacobian = [on_a.x, on_a.y, turn_a + arms[0].cross(on_a), on_b.x, on_b.y, turn_b + arms[1].cross(on_b)];
            *line = Line { row, jacobian, response: std::array::from_fn(|k| jacobian[k] * inv_masses[k]) };
        }
    }

    /// What the warm start lacks, since it repeated the impulses along the directions that they had before.
    fn owed(&self) -> Six {
        let mut owed = self.applied.map(|change| -change);
        for line in &self.lines[..self.count] {
            add_scaled(&mut owed, &line.response, self.result.impulses[usize::from(line.row.slot)]);
        }
        owed
    }

    fn act(&mut self, edge: &Edge, slots: &mut Slots, work: impl FnOnce(&mut Self, &mut Six)) {
        let [a, b] = edge.slots.map(|slot| slots.velocity[slot as usize]);
        let before = [a[0], a[1], a[2], b[0], b[1], b[2]];
        let mut velocity = before;
        work(self, &mut velocity);
        self.applied = std::array::from_fn(|k| self.applied[k] + (velocity[k] - before[k]));
        for (slot, velocity) in edge.slots.into_iter().zip(velocity.chunks(3)) {
            slots.velocity[slots.members.min(slot as usize)] = [velocity[0], velocity[1], velocity[2], 0.0];
        }
    }

    /// Meets each row once. Without `pushing` errors are left as they are, and so are springs.
    fn meet(&mut self, velocity: &mut Six, tuning: &Tuning, pushing: bool) {
        let softness = |row: &Row| match row.softness {
            Some(spring) => pushing.then(|| Softness::new(spring, tuning.h)),
            None => Some(if pushing { tuning.joint } else { Softness::RIGID }),
        };
        for line in &self.lines[..self.alone] {
            let Some(soft) = softness(&line.row) else { continue };
            let (scale, push) = match line.row.law {
                Law::Speed => (1.0, -line.row.value),
                Law::AtLeast if line.row.value > 0.0 => (1.0, line.row.value * tuning.inv_h),
                Law::AtLeast | Law::Equal => (soft.mass_scale, line.row.value * soft.push_rate),
            };
            let inv_mass = dot(&line.jacobian, &line.response);
            let mass = if inv_mass > f32::MIN_POSITIVE { 1.0 / inv_mass } else { 0.0 };
            let bound = line.row.max_force * tuning.h;
            let floor = if line.row.law == Law::AtLeast { 0.0 } else { -bound };
            let impulse = &mut self.result.impulses[usize::from(line.row.slot)];
            let new = (*impulse * scale - mass * (dot(&line.jacobian, velocity) * scale + push)).between(floor, bound);
            add_scaled(velocity, &line.response, new - std::mem::replace(impulse, new));
        }
        if let Some(soft) = self.lines[self.alone..self.count].first().and_then(|line| softness(&line.row)) {
            self.meet_locks(velocity, soft);
        }
    }

    /// Solves the locks together, by Gaussian elimination.
    fn meet_locks(&mut self, velocity: &mut Six, soft: Softness) {
        let locks = &self.lines[self.alone..self.count];
        let (mut matrix, mut change) = ([[0.0; MAX_LOCKS]; MAX_LOCKS], [0.0; MAX_LOCKS]);
        for (i, lock) in locks.iter().enumerate() {
            change[i] = -(dot(&lock.jacobian, velocity) * soft.mass_scale + lock.row.value * soft.push_rate);
            locks.iter().enumerate().for_each(|(j, other)| matrix[i][j] = dot(&lock.jacobian, &other.response));
        }
        let floors: [f32; MAX_LOCKS] = std::array::from_fn(|i| (REDUNDANT * matrix[i][i]).at_least(f32::MIN_POSITIVE));
        let mut inverses = [0.0; MAX_LOCKS];
        for i in 0..locks.len() {
            inverses[i] = if matrix[i][i] > floors[i] { 1.0 / matrix[i][i] } else { 0.0 };
            for j in i + 1..locks.len() {
                let share = matrix[j][i] * inverses[i];
                matrix[j] = std::array::from_fn(|k| matrix[j][k] - share * matrix[i][k]);
                change[j] -= share * change[i];
            }
        }
        for i in (0..locks.len()).rev() {
            change[i] = (i + 1..locks.len()).fold(change[i], |rest, j| rest - matrix[i][j] * change[j]) * inverses[i];
        }
        for (lock, change) in locks.iter().zip(change) {
            let impulse = &mut self.result.impulses[usize::from(lock.row.slot)];
            let change = change - *impulse * soft.impulse_scale;
            *impulse += change;
            add_scaled(velocity, &lock.response, change);
        }
    }
}
