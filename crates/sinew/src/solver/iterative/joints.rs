//! Joints that have no vector kernel, one at a time, from the rows that they give: crawlers' grips and users' own.
//!
//! Each row has a Jacobian `J` on the two bodies and `K = J·M⁻¹·Jᵀ`. The *locks*, a joint's unbounded equalities, are
//! solved together as a block, and the other rows one by one.
//!
//! Where many joints share a light body, each undoes the work of the others, and with warm starts that error grows
//! until a wheel of welded spokes tears itself apart. So in `K` a body with `n` joints has `2/n` of its mass (mass
//! splitting, after Tonge, Benevolenski and Voroshilov, 2012).

use super::batch::Edge;
use crate::dynamics::{Ends, MAX_ROWS, Row as RowDef, RowKind, Rows, Store};
use crate::math::{DVec2, Real, Rotation, Vec2, vec2};
use crate::prefetch::{AHEAD, prefetch};
use crate::simd::Quad;
use crate::solver::bodies::SolverBodies;
use crate::solver::strain::Sag;
use crate::solver::tuning::{Softness, Tuning, flush_to_zero};

/// The most rows that are solved together.
const MAX_BLOCK_ROWS: usize = 3;
/// A lock that is left with less than this fraction of its inverse mass repeats the ones before it.
pub(super) const REDUNDANT: f32 = 1e-6;

/// What a step did at one joint.
#[derive(Clone, Copy, Default)]
pub(crate) struct JointResult {
    /// Of each row in the last substep.
    pub impulses: [f32; MAX_ROWS],
    /// The impulse on `b` over the step, and the angular impulse about its anchor.
    pub linear_impulse: Vec2,
    pub angular_impulse: f32,
}

impl JointResult {
    /// As the store keeps it: for a standard substep, as rates, and with nothing that has overflowed or is dying away.
    #[inline(always)]
    pub fn kept(&self, refinement: f32, rate: f32) -> ([f32; MAX_ROWS], Vec2, f32) {
        // A whole quad, so that it compiles to vector code.
        let (mut impulses, mut loads) =
            (self.impulses, [self.linear_impulse.x, self.linear_impulse.y, self.angular_impulse, 0.0]);
        impulses.iter_mut().for_each(|impulse| *impulse = flush_to_zero(*impulse * refinement));
        loads.iter_mut().for_each(|load| *load = flush_to_zero(*load * rate));
        (impulses, vec2(loads[0], loads[1]), loads[2])
    }
}

/// Prefetches a joint some way down this list.
#[inline(always)]
pub(super) fn prefetch_joint(store: &Store, edges: &[Edge]) {
    prefetch(edges.get(AHEAD).and_then(|edge| store.joints.items.get(edge.item as usize)));
}

/// Three numbers for each side: x, y and the angular part about the centre of mass.
type Vec6 = [f32; 6];

fn dot(a: &Vec6, b: &Vec6) -> f32 {
    (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) + (a[3] * b[3] + a[4] * b[4] + a[5] * b[5])
}

fn add_scaled(sum: &mut Vec6, term: &Vec6, scale: f32) {
    *sum = std::array::from_fn(|k| sum[k] + term[k] * scale);
}

#[derive(Clone, Copy, Default)]
struct Row {
    def: RowDef,
    jacobian: Vec6,
    /// The change of velocity for each unit of impulse.
    response: Vec6,
    /// The same if each body's mass were split among its joints. It gives the effective mass of a rigid row.
    split_response: Vec6,
}

impl Row {
    fn error(&self) -> f32 {
        if self.def.kind == RowKind::Equal { self.def.value.abs() } else { -self.def.value }
    }

    /// The error at which it would rest under its present impulse.
    fn sag(&self, result: &JointResult, tuning: &Tuning) -> f32 {
        let impulse = result.impulses[usize::from(self.def.slot)].abs();
        impulse * dot(&self.jacobian, &self.split_response) * tuning.row_joint.compliance()
    }
}

#[derive(Default)]
struct JointConstraint {
    centres: [DVec2; 2],
    base_arms: [Vec2; 2],
    base_angles: [f64; 2],
    /// Rows that are solved alone, then the locks.
    rows: [Row; MAX_ROWS],
    single_count: usize,
    count: usize,
    /// The change of velocity that it has made in this substep.
    applied: Vec6,
    /// By slot: see [`Tuning::overlooked`].
    overlooked: [f32; MAX_ROWS],
    result: JointResult,
}

#[derive(Default)]
pub(crate) struct JointSolver {
    /// Their items are joints.
    pub edges: Vec<Edge>,
    joints: Vec<JointConstraint>,
    defs: Rows,
}

impl JointSolver {
    pub fn prepare(&mut self, store: &Store, bodies: &SolverBodies, tuning: &Tuning) {
        self.joints.resize_with(self.edges.len(), JointConstraint::default);
        for (joint, edge) in self.joints.iter_mut().zip(&self.edges) {
            let data = &store.joints[edge.joint()];
            for (side, anchor) in data.anchors.iter().enumerate() {
                let body = &store.bodies[anchor.body];
                joint.centres[side] = body.centre.double();
                joint.base_arms[side] = body.rotation * (anchor.local - body.local_centre);
                joint.base_angles[side] = body.angle - anchor.start_angle;
            }
            (joint.applied, joint.result) = (
                [0.0; 6],
                JointResult {
                    impulses: data.impulses.map(|impulse| impulse * tuning.warm_scale),
                    ..JointResult::default()
                },
            );
            joint.overlooked = [0.0; MAX_ROWS];
            joint.linearise(edge, store, bodies, tuning, &mut self.defs);
            if tuning.is_refined() {
                joint.overlook_errors(tuning);
            }
        }
    }

    pub fn solve(&mut self, bodies: &mut SolverBodies, tuning: &Tuning) {
        for (joint, edge) in self.joints.iter_mut().zip(&self.edges) {
            let warm_start_fix = joint.warm_start_fix();
            joint.with_velocities(edge, bodies, |_, velocity| add_scaled(velocity, &warm_start_fix, 1.0));
        }
        for (joint, edge) in self.joints.iter_mut().zip(&self.edges) {
            joint.with_velocities(edge, bodies, |joint, velocity| joint.solve_rows(velocity, tuning, true));
        }
    }

    pub fn relax(&mut self, store: &Store, bodies: &mut SolverBodies, tuning: &Tuning) {
        for (joint, edge) in self.joints.iter_mut().zip(&self.edges) {
            joint.linearise(edge, store, bodies, tuning, &mut self.defs);
            joint.with_velocities(edge, bodies, |joint, velocity| joint.solve_rows(velocity, tuning, false));
            for Row { def, .. } in &joint.rows[..joint.count] {
                let impulse = joint.result.impulses[usize::from(def.slot)];
                joint.result.linear_impulse += def.gradient.linear[1] * impulse;
                joint.result.angular_impulse += def.gradient.angular[1] * impulse;
            }
        }
    }

    pub fn measure_sag(&self, bodies: &mut SolverBodies, tuning: &Tuning) {
        for (joint, edge) in self.joints.iter().zip(&self.edges) {
            for row in joint.rows[..joint.count].iter().filter(|row| row.def.is_rigid()) {
                let sag = row.sag(&joint.result, tuning).at_most(row.error());
                bodies.note_sag(edge.slots, Sag::of_joint(sag, row.def.is_angular()));
            }
        }
    }

    /// What the step did at the joint at a place in its list.
    pub fn result(&self, place: usize) -> JointResult {
        self.joints[place].result
    }
}

impl JointConstraint {
    /// Asks the joint for its rows where the bodies are now.
    fn linearise(&mut self, edge: &Edge, store: &Store, bodies: &SolverBodies, tuning: &Tuning, defs: &mut Rows) {
        let moved = edge.slots.map(|slot| bodies.delta[slot as usize]);
        let arms = [0, 1].map(|side| Rotation::new(moved[side][2]) * self.base_arms[side]);
        let points =
            [0, 1].map(|side| self.centres[side] + vec2(moved[side][0], moved[side][1]).double() + arms[side].double());
        let turns = [0, 1].map(|side| self.base_angles[side] + f64::from(moved[side][2]));
        store.joints[edge.joint()].rows(&Ends::new(points, turns), tuning.inv_h, defs);

        let [a, b]: [Quad; 2] = edge.slots.map(|slot| bodies.inv_mass[slot as usize]);
        let inv_masses = [a[0], a[0], a[1], b[0], b[0], b[1]];
        let splits = edge.slots.map(|slot| (0.5 * f32::from(bodies.joint_counts[slot as usize])).at_least(1.0));
        let is_equality = |def: &RowDef| {
            def.kind == RowKind::Equal && def.max_force == f32::INFINITY && usize::from(def.slot) < MAX_BLOCK_ROWS
        };
        let softness = defs.as_slice().iter().find(|def| is_equality(def)).map(|def| def.softness);
        let is_in_block = |def: &&RowDef| is_equality(def) && Some(def.softness) == softness;
        self.count = defs.as_slice().len();
        self.single_count = self.count - defs.as_slice().iter().filter(is_in_block).count();
        let ordered =
            defs.as_slice().iter().filter(|def| !is_in_block(def)).chain(defs.as_slice().iter().filter(is_in_block));
        for (row, &def) in self.rows.iter_mut().zip(ordered) {
            let ([on_a, on_b], [turn_a, turn_b]) = (def.gradient.linear, def.gradient.angular);
            let jacobian = [on_a.x, on_a.y, turn_a + arms[0].cross(on_a), on_b.x, on_b.y, turn_b + arms[1].cross(on_b)];
            let def = RowDef { value: def.value - self.overlooked[usize::from(def.slot)], ..def };
            let response: Vec6 = std::array::from_fn(|k| jacobian[k] * inv_masses[k]);
            let split_response =
                if def.is_rigid() { std::array::from_fn(|k| response[k] * splits[k / 3]) } else { response };
            *row = Row { def, jacobian, response, split_response };
        }
    }

    fn overlook_errors(&mut self, tuning: &Tuning) {
        for row in self.rows[..self.count].iter_mut().filter(|row| row.def.is_rigid()) {
            let overlooked = tuning.overlooked(row.error(), row.sag(&self.result, tuning), tuning.row_joint);
            self.overlooked[usize::from(row.def.slot)] = overlooked.copysign(row.def.value);
            row.def.value -= overlooked.copysign(row.def.value);
        }
    }

    /// What the warm start lacks, since it repeated the impulses along the directions that they had before.
    fn warm_start_fix(&self) -> Vec6 {
        let mut warm_start_fix = self.applied.map(|change| -change);
        for row in &self.rows[..self.count] {
            add_scaled(&mut warm_start_fix, &row.response, self.result.impulses[usize::from(row.def.slot)]);
        }
        warm_start_fix
    }

    fn with_velocities(&mut self, edge: &Edge, bodies: &mut SolverBodies, work: impl FnOnce(&mut Self, &mut Vec6)) {
        let [a, b] = edge.slots.map(|slot| bodies.velocity[slot as usize]);
        let before = [a[0], a[1], a[2], b[0], b[1], b[2]];
        let mut velocity = before;
        work(self, &mut velocity);
        self.applied = std::array::from_fn(|k| self.applied[k] + (velocity[k] - before[k]));
        for (slot, velocity) in edge.slots.into_iter().zip(velocity.chunks(3)) {
            bodies.velocity[bodies.dynamic_count.min(slot as usize)] = [velocity[0], velocity[1], velocity[2], 0.0];
        }
    }

    /// Meets each row once. Without `use_bias` errors are left as they are, and so are springs.
    fn solve_rows(&mut self, velocity: &mut Vec6, tuning: &Tuning, use_bias: bool) {
        let softness = |def: &RowDef| match def.softness {
            Some(spring) => use_bias.then(|| Softness::new(spring, tuning.h)),
            None => Some(if use_bias { tuning.row_joint } else { Softness::RIGID }),
        };
        for row in &self.rows[..self.single_count] {
            let Some(soft) = softness(&row.def) else { continue };
            let (scale, bias) = match row.def.kind {
                RowKind::Speed => (1.0, -row.def.value),
                RowKind::AtLeast if row.def.value > 0.0 => (1.0, row.def.value * tuning.inv_h),
                RowKind::AtLeast | RowKind::Equal => (soft.mass_scale, row.def.value * soft.bias_rate),
            };
            let inv_mass = dot(&row.jacobian, &row.split_response);
            let mass = if inv_mass > f32::MIN_POSITIVE { 1.0 / inv_mass } else { 0.0 };
            let bound = row.def.max_force * tuning.h;
            let floor = if row.def.kind == RowKind::AtLeast { 0.0 } else { -bound };
            let impulse = &mut self.result.impulses[usize::from(row.def.slot)];
            let new = (*impulse * scale - mass * (dot(&row.jacobian, velocity) * scale + bias)).between(floor, bound);
            add_scaled(velocity, &row.response, new - std::mem::replace(impulse, new));
        }
        if let Some(soft) = self.rows[self.single_count..self.count].first().and_then(|row| softness(&row.def)) {
            self.solve_block(velocity, soft);
        }
    }

    /// Solves the locks together, by Gaussian elimination.
    fn solve_block(&mut self, velocity: &mut Vec6, soft: Softness) {
        let block = &self.rows[self.single_count..self.count];
        let (mut matrix, mut change) = ([[0.0; MAX_BLOCK_ROWS]; MAX_BLOCK_ROWS], [0.0; MAX_BLOCK_ROWS]);
        for (i, row) in block.iter().enumerate() {
            change[i] = -(dot(&row.jacobian, velocity) * soft.mass_scale + row.def.value * soft.bias_rate);
            block.iter().enumerate().for_each(|(j, other)| matrix[i][j] = dot(&row.jacobian, &other.split_response));
        }
        let floors: [f32; MAX_BLOCK_ROWS] =
            std::array::from_fn(|i| (REDUNDANT * matrix[i][i]).at_least(f32::MIN_POSITIVE));
        let mut inverses = [0.0; MAX_BLOCK_ROWS];
        for i in 0..block.len() {
            inverses[i] = if matrix[i][i] > floors[i] { 1.0 / matrix[i][i] } else { 0.0 };
            for j in i + 1..block.len() {
                let factor = matrix[j][i] * inverses[i];
                matrix[j] = std::array::from_fn(|k| matrix[j][k] - factor * matrix[i][k]);
                change[j] -= factor * change[i];
            }
        }
        for i in (0..block.len()).rev() {
            change[i] = (i + 1..block.len()).fold(change[i], |rest, j| rest - matrix[i][j] * change[j]) * inverses[i];
        }
        for (row, change) in block.iter().zip(change) {
            let impulse = &mut self.result.impulses[usize::from(row.def.slot)];
            let change = change - *impulse * soft.impulse_scale;
            *impulse += change;
            add_scaled(velocity, &row.response, change);
        }
    }
}
