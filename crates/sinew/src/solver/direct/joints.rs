//! Joints in a system, from the rows that they give.
//!
//! A rigid row with the error `C` aims at the speed `−β·C/h − curving`. The first term is its correction. The second is
//! what `C` would gain in a substep at the present velocities beyond `J·v`, because the anchors move on curves. Like a
//! strand's links, a loaded arm or rod gets a [damper](super::damper), which pulls toward the mean spin of them all and
//! so keeps their angular momentum.

use super::anchor::{AnchorPose, SolverAnchor};
use super::damper::{MAX_BOOST, MAX_OVERSHOOT, Misfit, damper};
use super::nodes::Nodes;
use super::row::Row;
use super::{Penalties, StepContext};
use crate::dynamics::{Ends, JointData, JointIndex, JointKindData, MAX_ROWS, Row as RowDef, RowKind, Rows, slot};
use crate::math::{DVec2, Real};
use crate::solver::bodies::SolverBodies;
use crate::solver::iterative::{Edge, JointResult};
use crate::solver::strain::Sag;
use crate::solver::tuning::Softness;

/// `β`: the fraction of its error that a joint undoes in a substep.
pub(super) const BAUMGARTE: f64 = 0.5;
/// An arm needs a damper only for the geometric stiffness `h²·T·l` beyond this fraction of its own inertia.
const STABLE_FRACTION: f64 = 0.5;
/// Dampers on the arm of each side, and across a rod.
pub(super) const DAMPERS: usize = 3;

pub(super) struct JointConstraint {
    pub joint: JointIndex,
    slots: [u32; 2],
    /// Its rigid rows, and those of them that hold an angle, with a bit for each.
    rigid_rows: u8,
    angular_rows: u8,
    /// The first of its rows: the dampers, and then one for each slot.
    row: usize,
    row_count: usize,
    /// The slots whose impulses are kept. Those of a bead go on with the rows of its [flow](super::flow_rows).
    pub kept_count: usize,
    anchors: [SolverAnchor; 2],
    /// Each row's gradient by the anchor on `b`: the direction of its force, and its torque.
    gradients: [(DVec2, f64); MAX_ROWS],
    /// The lengths of the two arms and of the rod. A damper's row measures a spin.
    arm_lengths: [f64; DAMPERS],
    spins: [f64; DAMPERS],
    inertias: [f64; DAMPERS],
    /// Of a plain pivot: the speed at which it should close, and each arm with the square of its expected spin.
    closing: DVec2,
    arms: [(DVec2, f64); 2],
    total_linear: DVec2,
    total_angular: f64,
}

#[derive(Default)]
pub(super) struct JointConstraints {
    pub all: Vec<JointConstraint>,
    /// The angular momentum of the dampers at the start of the substep. Stiffening them must not add to it.
    momentum: f64,
    now: Rows,
    next: Rows,
}

impl JointConstraint {
    /// How many slots for impulses a joint uses.
    pub fn row_count(joint: &JointData) -> usize {
        if is_point_joint(joint) { 2 } else { MAX_ROWS }
    }

    pub fn new(edge: Edge, anchors: [SolverAnchor; 2], row: usize, row_count: usize) -> Self {
        let (gradients, arm_lengths) = ([(DVec2::ZERO, 0.0); MAX_ROWS], [0.0; DAMPERS]);
        let (closing, arms) = (DVec2::ZERO, [(DVec2::ZERO, 0.0); 2]);
        Self {
            closing,
            arms,
            joint: edge.joint(),
            slots: edge.slots,
            rigid_rows: 0b11,
            angular_rows: 0,
            row,
            row_count,
            kept_count: row_count,
            anchors,
            gradients,
            arm_lengths,
            spins: arm_lengths,
            inertias: arm_lengths,
            total_linear: DVec2::ZERO,
            total_angular: 0.0,
        }
    }

    fn joint_rows<'a>(&self, rows: &'a [Row]) -> &'a [Row] {
        &rows[self.row + DAMPERS..][..self.row_count]
    }

    /// The impulse on `b` in this substep, and the angular impulse about its anchor.
    fn load(&self, rows: &[Row]) -> (DVec2, f64) {
        let terms = self.joint_rows(rows).iter().zip(self.gradients);
        terms.fold((DVec2::ZERO, 0.0), |sum, (row, (linear, angular))| {
            (sum.0 + linear * row.impulse, sum.1 + angular * row.impulse)
        })
    }

    pub fn accumulate(&mut self, rows: &[Row]) {
        let (linear, angular) = self.load(rows);
        (self.total_linear, self.total_angular) = (self.total_linear + linear, self.total_angular + angular);
    }

    pub fn result(&self, rows: &[Row]) -> JointResult {
        let mut impulses = [0.0; MAX_ROWS];
        let rows = &rows[self.row + DAMPERS..][..self.kept_count];
        impulses.iter_mut().zip(rows).for_each(|(impulse, row)| *impulse = row.impulse as f32);
        JointResult { impulses, linear_impulse: self.total_linear.single(), angular_impulse: self.total_angular as f32 }
    }

    /// Notes the sag that it would have if it were iterated.
    pub fn measure_sag(&self, rows: &[Row], nodes: &Nodes, bodies: &mut SolverBodies, ctx: &StepContext) {
        if ctx.store.joints[self.joint].options.exact {
            return;
        }
        for (slot, row) in self.joint_rows(rows).iter().enumerate().filter(|(slot, _)| self.rigid_rows >> slot & 1 == 1)
        {
            let sag = (row.impulse.abs() * row.inv_mass(nodes)) as f32 * ctx.tuning.joint.compliance();
            bodies.note_sag(self.slots, Sag::of_joint(sag, self.angular_rows >> slot & 1 == 1));
        }
    }

    fn evaluate(
        &self,
        joint: &JointData,
        nodes: &Nodes,
        ahead: f64,
        defs: &mut Rows,
        ctx: &StepContext,
    ) -> [AnchorPose; 2] {
        let pose = |side: usize| self.anchors[side].pose(&joint.anchors[side], nodes, ahead, true, ctx);
        let (a, b) = (pose(0), pose(1));
        joint.rows(&Ends::new([a.point, b.point], [a.turn, b.turn]), ctx.tuning.inv_h, defs);
        [a, b]
    }

    fn prepare_dampers(&mut self, joint: &JointData, [a, b]: [AnchorPose; 2], rows: &mut [Row], nodes: &Nodes) {
        let rod = if matches!(joint.kind, JointKindData::Distance { .. }) { b.point - a.point } else { DVec2::ZERO };
        if a.arm == DVec2::ZERO && b.arm == DVec2::ZERO && rod == DVec2::ZERO && self.arm_lengths == [0.0; DAMPERS] {
            return;
        }
        self.arm_lengths = [a.arm.length(), b.arm.length(), rod.length()];
        let across = if self.arm_lengths[2] > 1e-9 { rod.perp() / rod.length_squared() } else { DVec2::ZERO };
        let on = |side: usize, linear, angular| self.anchors[side].jacobian([&a, &b][side], linear, angular);
        rows[0].set_jacobian(on(0, DVec2::ZERO, 1.0), [DVec2::ZERO; 2]);
        rows[1].set_jacobian([DVec2::ZERO; 2], on(1, DVec2::ZERO, 1.0));
        rows[2].set_jacobian(on(0, -across, 0.0), on(1, across, 0.0));
        for (damper, row) in rows[..DAMPERS].iter_mut().enumerate() {
            row.disable();
            self.spins[damper] = row.speed(&nodes.velocity);
            self.inertias[damper] = 1.0 / row.inv_mass(nodes);
            if self.inertias[damper] == f64::INFINITY {
                (self.arm_lengths[damper], self.inertias[damper]) = (0.0, 0.0);
            }
        }
    }

    fn has_arms(&self) -> bool {
        self.arm_lengths != [0.0; DAMPERS]
    }

    /// A plain pivot is most ties and most links of chains, so it does without the general rows.
    fn prepare_point(
        &mut self,
        joint: &JointData,
        rows: &mut [Row],
        nodes: &Nodes,
        penalties: &Penalties,
        ctx: &StepContext,
    ) {
        let pose = |side: usize| self.anchors[side].pose(&joint.anchors[side], nodes, 0.0, false, ctx);
        let (a, b) = (pose(0), pose(1));
        self.prepare_dampers(joint, [a, b], &mut rows[self.row..], nodes);
        let spin = |side: usize| self.anchors[side].spin([&a, &b][side], nodes);
        self.arms = [(a.arm, spin(0) * spin(0)), (b.arm, spin(1) * spin(1))];
        self.closing = ((a.point - b.point) * (BAUMGARTE / ctx.h)).capped(ctx.store.settings.max_push().into());
        for (slot, axis) in [DVec2::X, DVec2::Y].into_iter().enumerate() {
            let row = &mut rows[self.row + DAMPERS + slot];
            row.set_jacobian(self.anchors[0].jacobian(&a, -axis, 0.0), self.anchors[1].jacobian(&b, axis, 0.0));
            (row.penalty, self.gradients[slot]) = (penalties.rigid, (axis, 0.0));
        }
        self.set_point_targets(rows, ctx);
    }

    fn set_point_targets(&self, rows: &mut [Row], ctx: &StepContext) {
        let [(arm_a, spin_squared_a), (arm_b, spin_squared_b)] = self.arms;
        let curving = (arm_b * spin_squared_b - arm_a * spin_squared_a) * (0.5 * ctx.h);
        for (row, axis) in rows[self.row + DAMPERS..].iter_mut().zip([DVec2::X, DVec2::Y]) {
            row.set_target(curving.dot(axis), row.penalty, [f64::NEG_INFINITY, f64::INFINITY]);
            row.add_correction(self.closing.dot(axis));
        }
    }
}

/// The force that a joint's spring, and its motor if that has a greatest force, used in the last step.
pub(super) fn bounded_force(joint: &JointData, ctx: &StepContext) -> f32 {
    let is_bounded = joint.options.motor.is_some_and(|motor| motor.max.is_finite());
    // An `if` compiles to a jump on the unset `max` of a motor that is `None`. That is harmless, but valgrind reports it.
    let impulse = joint.options.spring.map_or(0.0, |_| joint.impulses[slot::SPRING].abs())
        + f32::from(is_bounded) * joint.impulses[slot::MOTOR].abs();
    let is_torque = matches!(joint.kind, JointKindData::Pivot | JointKindData::Wheel { .. });
    impulse / ctx.store.settings.substep() / if is_torque { ctx.store.settings.metre } else { 1.0 }
}

fn is_point_joint(joint: &JointData) -> bool {
    let options = &joint.options;
    joint.is_bead()
        || matches!(joint.kind, JointKindData::Pivot)
            && options.limit.is_none()
            && options.motor.is_none()
            && options.spring.is_none()
            && options.softness.is_none()
}

impl JointConstraints {
    pub fn prepare(&mut self, rows: &mut [Row], nodes: &Nodes, penalties: &Penalties, ctx: &StepContext) {
        for constraint in &mut self.all {
            let joint = &ctx.store.joints[constraint.joint];
            if constraint.row_count < MAX_ROWS {
                constraint.prepare_point(joint, rows, nodes, penalties, ctx);
                continue;
            }
            let poses = constraint.evaluate(joint, nodes, 0.0, &mut self.now, ctx);
            constraint.evaluate(joint, nodes, ctx.h, &mut self.next, ctx);
            constraint.prepare_dampers(joint, poses, &mut rows[constraint.row..], nodes);
            let rows = &mut rows[constraint.row + DAMPERS..][..constraint.row_count];
            let mut unused = u32::MAX;
            (constraint.rigid_rows, constraint.angular_rows) = (0, 0);
            for def in self.now.as_slice() {
                let slot = usize::from(def.slot);
                let on = |side: usize| {
                    constraint.anchors[side].jacobian(
                        &poses[side],
                        def.gradient.linear[side].double(),
                        def.gradient.angular[side].into(),
                    )
                };
                rows[slot].set_jacobian(on(0), on(1));
                constraint.gradients[slot] = (def.gradient.linear[1].double(), def.gradient.angular[1].into());
                let next = self.next.as_slice().iter().find(|next| next.slot == def.slot);
                set_target(&mut rows[slot], def, next, joint, nodes, penalties, ctx);
                unused &= !(1 << slot);
                constraint.rigid_rows |= u8::from(def.is_rigid()) << slot;
                constraint.angular_rows |= u8::from(def.is_angular()) << slot;
            }
            rows.iter_mut().enumerate().filter(|(slot, _)| unused >> slot & 1 == 1).for_each(|(_, row)| row.disable());
        }
        self.momentum = self.set_dampers(rows, None, false, ctx);
    }

    /// Judges the dampers by the loads of a solution, for the lane with this `bit`.
    pub fn check_dampers(&self, rows: &[Row], nodes: &Nodes, bit: u8, ctx: &StepContext) -> Misfit {
        let (mut underdamped, mut any_overshoots) = (false, false);
        for constraint in self.all.iter().filter(|constraint| constraint.has_arms()) {
            let load = ctx.h * constraint.load(rows).0.length();
            for ((row, arm_length), expected) in rows[constraint.row..]
                .iter()
                .zip(constraint.arm_lengths)
                .zip(constraint.spins)
                .filter(|((_, arm_length), _)| *arm_length > 0.0)
            {
                let (needed, spin, inv_mass) = (load * arm_length, row.speed(&nodes.velocity), row.inv_mass(nodes));
                let overshoots = (spin * spin - expected * expected) * ctx.h * ctx.h > MAX_OVERSHOOT * MAX_OVERSHOOT;
                underdamped |= (needed - 2.0 * row.penalty) * inv_mass > 1.5 * STABLE_FRACTION;
                any_overshoots |= overshoots && needed * inv_mass > 0.1 && row.penalty < MAX_BOOST * needed;
            }
        }
        Misfit {
            underdamped: bit * u8::from(underdamped),
            overshoots: bit * u8::from(any_overshoots),
            ..Misfit::default()
        }
    }

    /// Brings the dampers up to the loads of a solution, or beyond them if that `overshoots`.
    pub fn stiffen(&mut self, rows: &mut [Row], nodes: &Nodes, overshoots: bool, ctx: &StepContext) {
        for constraint in
            self.all.iter_mut().filter(|constraint| constraint.has_arms() && constraint.row_count < MAX_ROWS)
        {
            for ((_, spin_squared), row) in
                constraint.arms.iter_mut().zip(&rows[constraint.row..]).filter(|(_, row)| !row.is_disabled())
            {
                let spin = row.speed(&nodes.velocity);
                *spin_squared = spin_squared.at_most(spin * spin);
            }
            constraint.set_point_targets(rows, ctx);
        }
        self.set_dampers(rows, Some(self.momentum), overshoots, ctx);
    }

    /// Returns the dampers' angular momentum: their penalties times their spins, unless it is `given`.
    fn set_dampers(&self, rows: &mut [Row], given: Option<f64>, overshoots: bool, ctx: &StepContext) -> f64 {
        let (mut momentum, mut inertia) = (0.0, f64::MIN_POSITIVE);
        let with_arms = || self.all.iter().filter(|constraint| constraint.has_arms());
        for constraint in with_arms() {
            let load = ctx.h * constraint.load(rows).0.length();
            for (index, row) in rows[constraint.row..][..DAMPERS].iter_mut().enumerate() {
                let (stiffness, spin) = (load * constraint.arm_lengths[index], constraint.spins[index]);
                let borne = if overshoots { 0.0 } else { STABLE_FRACTION * constraint.inertias[index] };
                row.penalty = damper(row.penalty, stiffness - borne, overshoots);
                (momentum, inertia) = (momentum + row.penalty * spin, inertia + row.penalty);
            }
        }
        let momentum = given.unwrap_or(momentum);
        for constraint in with_arms() {
            for row in rows[constraint.row..][..DAMPERS].iter_mut().filter(|row| row.penalty > 0.0) {
                row.set_target(momentum / inertia, row.penalty, [f64::NEG_INFINITY, f64::INFINITY]);
                row.set_state_for(0.0);
            }
        }
        momentum
    }
}

/// Gives a system's row the law of a joint's row `def`. `next` is `def` a substep on, if nothing changed the
/// velocities.
fn set_target(
    row: &mut Row,
    def: &RowDef,
    next: Option<&RowDef>,
    joint: &JointData,
    nodes: &Nodes,
    penalties: &Penalties,
    ctx: &StepContext,
) {
    let (value, bound) = (f64::from(def.value), f64::from(def.max_force) * ctx.h);
    let bounds = [if def.kind == RowKind::AtLeast { 0.0 } else { -bound }, bound];
    let is_angular = def.is_angular();
    let unit = if is_angular { 1.0 } else { ctx.metre };
    let penalty = penalties.rigid * (ctx.metre / unit) * (ctx.metre / unit);
    if def.kind == RowKind::Speed {
        return row.set_bounded_target(value, penalty, bound, row.speed(&nodes.velocity));
    }
    if let Some(spring) = def.softness.filter(|_| def.kind == RowKind::Equal || value <= 0.0) {
        let soft = Softness::new(spring, ctx.h as f32);
        let scale = spring_mass(row, def, joint, nodes, ctx) / f64::from(soft.impulse_scale);
        let held = (penalty / (scale * f64::from(soft.mass_scale))).at_most(1.0);
        row.set_target(0.0, held * scale * f64::from(soft.mass_scale), bounds);
        row.bias = -held * scale * f64::from(soft.bias_rate) * value;
        return;
    }
    let straight = row.speed(&nodes.velocity);
    let curving = next.map_or(0.0, |next| (f64::from(next.value) - value) / ctx.h - straight);
    // An angle on a link jumps by a turn, and a row that is not smooth may jump by anything.
    let curving = if curving.abs() < 0.25 * unit / ctx.h { curving } else { 0.0 };
    let max_push = f64::from(ctx.store.settings.max_push()) / ctx.metre * unit * if is_angular { 4.0 } else { 1.0 };
    if def.kind == RowKind::AtLeast && value > 0.0 {
        row.set_target(-value / ctx.h - curving, penalty, bounds);
    } else {
        row.set_target(-curving, penalty, bounds);
        row.add_correction((-BAUMGARTE * value / ctx.h).between(-max_push, max_push));
    }
}

/// The mass by which a spring's hertz are meant. Of a rope or a soft body that is the whole, not one particle.
fn spring_mass(row: &Row, def: &RowDef, joint: &JointData, nodes: &Nodes, ctx: &StepContext) -> f64 {
    let side = |side: usize| {
        let (body, linear) = (&ctx.store.bodies[joint.anchors[side].body], def.gradient.linear[side].length_squared());
        if body.strand.is_some() && linear > 0.0 {
            return f64::from(linear / body.mass);
        }
        (2 * side..2 * side + 2)
            .map(|k| row.jacobian[k].length_squared() * nodes.inv_mass[row.dofs.nodes[k] as usize])
            .sum()
    };
    let inv_mass = side(0) + side(1);
    if inv_mass > 0.0 { 1.0 / inv_mass } else { 0.0 }
}
