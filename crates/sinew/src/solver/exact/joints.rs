//! Joints in a system, from the rows that they give.
//!
//! Like a strand's links, a loaded arm or rod gets a damper for its geometric stiffness, and its rows allow for the
//! curve on which its ends will move.

use super::line::Line;
use super::nodes::Nodes;
use super::seat::{Place, Seat};
use super::verdict::{MAX_BOOST, Verdict, WILD_TURN, damper};
use super::{Env, Weights};
use crate::dynamics::{Ends, JointData, Law, MAX_ROWS, Mechanism, Row, Rows};
use crate::math::{DVec2, Real, Vec2};
use crate::solver::tuning::Softness;
use crate::solver::wide::JointResult;

/// The share of its error that a joint undoes in a substep.
const FEEDBACK: f64 = 0.5;
/// The share of the joints' mean spin that their dampers let be.
const SPIN_KEPT: f64 = 0.9;
/// Dampers on the arm of each side, and across a rod.
pub(super) const DAMPERS: usize = 3;

pub(super) struct JointRow {
    pub joint: u32,
    /// Its lines: the dampers, and then one for each slot.
    line: usize,
    slots: usize,
    seats: [Seat; 2],
    /// Each row's gradient by the anchor on `b`: the direction of its force, and its torque.
    gradients: [(DVec2, f64); MAX_ROWS],
    /// The lengths of the two arms and of the rod. A damper's line measures a spin.
    levers: [f64; DAMPERS],
    spins: [f64; DAMPERS],
    /// Of a plain knot: the speed at which it should close, and each arm with the square of its expected spin.
    closing: DVec2,
    arms: [(DVec2, f64); 2],
    push: DVec2,
    twist: f64,
}

#[derive(Default)]
pub(super) struct Joints {
    pub all: Vec<JointRow>,
    /// That of the dampers at the start of the substep. Stiffening them must not add to it.
    momentum: f64,
    now: Rows,
    next: Rows,
}

impl JointRow {
    /// How many slots for impulses a joint uses.
    pub fn slots(joint: &JointData) -> usize {
        if is_plain_knot(joint) { 2 } else { MAX_ROWS }
    }

    pub fn new(joint: u32, seats: [Seat; 2], line: usize, slots: usize) -> Self {
        let (gradients, levers) = ([(DVec2::ZERO, 0.0); MAX_ROWS], [0.0; DAMPERS]);
        let (closing, arms) = (DVec2::ZERO, [(DVec2::ZERO, 0.0); 2]);
        Self {
            closing,
            arms,
            joint,
            line,
            slots,
            seats,
            gradients,
            levers,
            spins: levers,
            push: DVec2::ZERO,
            twist: 0.0,
        }
    }

    fn row_lines<'a>(&self, lines: &'a [Line]) -> &'a [Line] {
        &lines[self.line + DAMPERS..][..self.slots]
    }

    /// The impulse on `b` in this substep, and the angular impulse about its anchor.
    fn load(&self, lines: &[Line]) -> (DVec2, f64) {
        let terms = self.row_lines(lines).iter().zip(self.gradients);
        terms.fold((DVec2::ZERO, 0.0), |sum, (line, (push, twist))| {
            (sum.0 + push * line.impulse, sum.1 + twist * line.impulse)
        })
    }

    pub fn tally(&mut self, lines: &[Line]) {
        let (push, twist) = self.load(lines);
        (self.push, self.twist) = (self.push + push, self.twist + twist);
    }

    pub fn result(&self, lines: &[Line]) -> JointResult {
        let mut impulses = [0.0; MAX_ROWS];
        impulses.iter_mut().zip(self.row_lines(lines)).for_each(|(impulse, line)| *impulse = line.impulse as f32);
        JointResult { impulses, push: self.push.single(), twist: self.twist as f32 }
    }

    fn ask(&self, joint: &JointData, nodes: &Nodes, ahead: f64, rows: &mut Rows, env: &Env) -> [Place; 2] {
        let place = |side: usize| self.seats[side].place(&joint.anchors[side], nodes, ahead, true, env);
        let (a, b) = (place(0), place(1));
        joint.rows(&Ends::new([a.point, b.point], [a.turn, b.turn]), rows);
        [a, b]
    }

    fn aim_dampers(&mut self, joint: &JointData, [a, b]: [Place; 2], lines: &mut [Line], nodes: &Nodes) {
        let rod = if matches!(joint.kind, Mechanism::Distance { .. }) { b.point - a.point } else { DVec2::ZERO };
        if a.arm == DVec2::ZERO && b.arm == DVec2::ZERO && rod == DVec2::ZERO && self.levers == [0.0; DAMPERS] {
            return;
        }
        self.levers = [a.arm.length(), b.arm.length(), rod.length()];
        let across = if self.levers[2] > 1e-9 { rod.perp() / rod.length_squared() } else { DVec2::ZERO };
        let on = |side: usize, push, twist| self.seats[side].jacobian([&a, &b][side], push, twist);
        lines[0].point(on(0, DVec2::ZERO, 1.0), [DVec2::ZERO; 2]);
        lines[1].point([DVec2::ZERO; 2], on(1, DVec2::ZERO, 1.0));
        lines[2].point(on(0, -across, 0.0), on(1, across, 0.0));
        for (damper, line) in lines[..DAMPERS].iter_mut().enumerate() {
            line.idle();
            self.spins[damper] = line.speed(&nodes.velocity);
            if line.inv_mass(nodes) == 0.0 {
                self.levers[damper] = 0.0;
            }
        }
    }

    fn is_levered(&self) -> bool {
        self.levers != [0.0; DAMPERS]
    }

    /// A plain knot is most ties and most links of chains, so it does without the general rows.
    fn aim_knot(&mut self, joint: &JointData, lines: &mut [Line], nodes: &Nodes, weights: &Weights, env: &Env) {
        let place = |side: usize| self.seats[side].place(&joint.anchors[side], nodes, 0.0, false, env);
        let (a, b) = (place(0), place(1));
        self.aim_dampers(joint, [a, b], &mut lines[self.line..], nodes);
        let spin = |side: usize| self.seats[side].spin([&a, &b][side], nodes);
        self.arms = [(a.arm, spin(0) * spin(0)), (b.arm, spin(1) * spin(1))];
        self.closing = ((a.point - b.point) * (FEEDBACK / env.h)).capped(env.store.settings.max_push().into());
        for (slot, axis) in [DVec2::X, DVec2::Y].into_iter().enumerate() {
            let line = &mut lines[self.line + DAMPERS + slot];
            line.point(self.seats[0].jacobian(&a, -axis, 0.0), self.seats[1].jacobian(&b, axis, 0.0));
            (line.weight, self.gradients[slot]) = (weights.rigid, (axis, 0.0));
        }
        self.close_knot(lines, env);
    }

    fn close_knot(&self, lines: &mut [Line], env: &Env) {
        let [(arm_a, turning_a), (arm_b, turning_b)] = self.arms;
        let speed = self.closing + (arm_b * turning_b - arm_a * turning_a) * (0.5 * env.h);
        for (line, speed) in lines[self.line + DAMPERS..].iter_mut().zip([speed.x, speed.y]) {
            line.demand(speed, line.weight, [f64::NEG_INFINITY, f64::INFINITY]);
            line.is_correction = true;
        }
    }
}

fn is_plain_knot(joint: &JointData) -> bool {
    let options = &joint.options;
    matches!(joint.kind, Mechanism::Pivot)
        && options.limit.is_none()
        && options.motor.is_none()
        && options.spring.is_none()
        && options.softness.is_none()
}

impl Joints {
    pub fn aim(&mut self, lines: &mut [Line], nodes: &Nodes, weights: &Weights, env: &Env) {
        for own in &mut self.all {
            let joint = &env.store.joints[own.joint];
            if own.slots < MAX_ROWS {
                own.aim_knot(joint, lines, nodes, weights, env);
                continue;
            }
            let places = own.ask(joint, nodes, 0.0, &mut self.now, env);
            own.ask(joint, nodes, env.h, &mut self.next, env);
            own.aim_dampers(joint, places, &mut lines[own.line..], nodes);
            let lines = &mut lines[own.line + DAMPERS..][..own.slots];
            let mut unused = u32::MAX;
            for row in self.now.as_slice() {
                let slot = usize::from(row.slot);
                let on = |side: usize| {
                    own.seats[side].jacobian(
                        &places[side],
                        row.gradient.linear[side].double(),
                        row.gradient.angular[side].into(),
                    )
                };
                lines[slot].point(on(0), on(1));
                own.gradients[slot] = (row.gradient.linear[1].double(), row.gradient.angular[1].into());
                let next = self.next.as_slice().iter().find(|next| next.slot == row.slot);
                demand(&mut lines[slot], row, next, joint, nodes, weights, env);
                unused &= !(1 << slot);
            }
            lines.iter_mut().enumerate().filter(|(slot, _)| unused >> slot & 1 == 1).for_each(|(_, line)| line.idle());
        }
        self.momentum = self.set_dampers(lines, None, false, env);
    }

    /// Judges the dampers by the loads of a solution.
    pub fn review(&self, lines: &[Line], nodes: &Nodes, env: &Env) -> Verdict {
        let mut verdict = Verdict::default();
        for own in self.all.iter().filter(|own| own.is_levered()) {
            let load = env.h * own.load(lines).0.length();
            for ((line, lever), expected) in
                lines[own.line..].iter().zip(own.levers).zip(own.spins).filter(|((_, lever), _)| *lever > 0.0)
            {
                let (needed, spin, inv_mass) = (load * lever, line.speed(&nodes.velocity), line.inv_mass(nodes));
                let is_wild = (spin * spin - expected * expected) * env.h * env.h > WILD_TURN * WILD_TURN;
                verdict.too_soft |= (needed - 2.0 * line.weight) * inv_mass > 0.5;
                verdict.wild |= is_wild && needed * inv_mass > 0.1 && line.weight < MAX_BOOST * needed;
            }
        }
        verdict
    }

    /// Brings the dampers up to the loads of a solution, or beyond them if that was `wild`.
    pub fn stiffen(&mut self, lines: &mut [Line], nodes: &Nodes, wild: bool, env: &Env) {
        for own in self.all.iter_mut().filter(|own| own.is_levered() && own.slots < MAX_ROWS) {
            for ((_, turning), line) in own.arms.iter_mut().zip(&lines[own.line..]).filter(|(_, line)| !line.is_idle())
            {
                let spin = line.speed(&nodes.velocity);
                *turning = turning.at_most(spin * spin);
            }
            own.close_knot(lines, env);
        }
        self.set_dampers(lines, Some(self.momentum), wild, env);
    }

    /// Returns the dampers' momentum: their weights times their spins, unless it is `given`.
    fn set_dampers(&self, lines: &mut [Line], given: Option<f64>, wild: bool, env: &Env) -> f64 {
        let (mut momentum, mut inertia) = (0.0, f64::MIN_POSITIVE);
        let levered = || self.all.iter().filter(|own| own.is_levered());
        for own in levered() {
            let load = env.h * own.load(lines).0.length();
            for ((line, lever), spin) in lines[own.line..].iter_mut().zip(own.levers).zip(own.spins) {
                line.weight = damper(line.weight, load * lever, wild);
                (momentum, inertia) = (momentum + line.weight * spin, inertia + line.weight);
            }
        }
        let momentum = given.unwrap_or(momentum);
        for own in levered() {
            for line in lines[own.line..][..DAMPERS].iter_mut().filter(|line| line.weight > 0.0) {
                line.demand(SPIN_KEPT * momentum / inertia, line.weight, [f64::NEG_INFINITY, f64::INFINITY]);
                line.is_correction = true;
            }
        }
        momentum
    }
}

/// Gives a line the law of its row. `next` is that row a substep on, if nothing changed the velocities.
fn demand(
    line: &mut Line,
    row: &Row,
    next: Option<&Row>,
    joint: &JointData,
    nodes: &Nodes,
    weights: &Weights,
    env: &Env,
) {
    let (value, bound) = (f64::from(row.value), f64::from(row.max_force) * env.h);
    let bounds = [if row.law == Law::AtLeast { 0.0 } else { -bound }, bound];
    let is_angular = row.gradient.linear == [Vec2::ZERO; 2];
    let unit = if is_angular { 1.0 } else { env.metre };
    let weight = weights.rigid * (env.metre / unit) * (env.metre / unit);
    if row.law == Law::Speed {
        return line.resist(value, weight, bound, &nodes.velocity);
    }
    if let Some(spring) = row.softness.filter(|_| row.law == Law::Equal || value <= 0.0) {
        let soft = Softness::new(spring, env.h as f32);
        let scale = spring_mass(line, row, joint, nodes, env) / f64::from(soft.impulse_scale);
        let held = (weight / (scale * f64::from(soft.mass_scale))).at_most(1.0);
        line.demand(0.0, held * scale * f64::from(soft.mass_scale), bounds);
        line.offset = -held * scale * f64::from(soft.push_rate) * value;
        return;
    }
    let straight = line.speed(&nodes.velocity);
    let curving = next.map_or(0.0, |next| (f64::from(next.value) - value) / env.h - straight);
    // An angle on a link jumps by a turn, and a row that is not smooth may jump by anything.
    let curving = if curving.abs() < 0.25 * unit / env.h { curving } else { 0.0 };
    let max_push = f64::from(env.store.settings.max_push()) / env.metre * unit * if is_angular { 4.0 } else { 1.0 };
    let closing = if row.law == Law::AtLeast && value > 0.0 {
        value / env.h
    } else {
        (FEEDBACK * value / env.h).between(-max_push, max_push)
    };
    line.demand(-closing - curving, weight, bounds);
    line.is_correction = row.law == Law::Equal || value < 0.0;
}

/// The mass by which a spring's hertz are meant. Of a rope or a soft body that is the whole, not one particle.
fn spring_mass(line: &Line, row: &Row, joint: &JointData, nodes: &Nodes, env: &Env) -> f64 {
    let side = |side: usize| {
        let (body, push) = (&env.store.bodies[joint.anchors[side].body], row.gradient.linear[side].length_squared());
        if body.strand.is_some() && push > 0.0 {
            return f64::from(push / body.mass);
        }
        (2 * side..2 * side + 2)
            .map(|k| line.jacobian[k].length_squared() * nodes.inv_mass[line.stencil.nodes[k] as usize])
            .sum()
    };
    let inv_mass = side(0) + side(1);
    if inv_mass > 0.0 { 1.0 / inv_mass } else { 0.0 }
}
