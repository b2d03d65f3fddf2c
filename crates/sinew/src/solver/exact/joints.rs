//! Joints in a system, from the rows that they give.
//!
//! Like a strand's links, a loaded arm or rod gets a damper for its geometric stiffness, and its rows allow for the
//! curve on which its ends will move.

use super::line::Line;
use super::nodes::{Nodes, on_link, on_rigid};
use super::{Env, Holder, Weights};
use crate::dynamics::{Anchor, Ends, JointData, Law, MAX_ROWS, Mechanism, Row, Rows};
use crate::math::{DVec2, Real, Rotation, Vec2, dvec2};
use crate::solver::tuning::Softness;
use crate::solver::wide::JointResult;

/// The share of its error that a joint undoes in a substep.
const FEEDBACK: f64 = 0.5;
/// The share of the joints' mean spin that their dampers let be.
const SPIN_KEPT: f64 = 0.9;
/// Dampers on the arm of each side, and across a rod.
pub(super) const DAMPERS: usize = 3;

/// What a joint's anchor is on.
#[derive(Clone, Copy)]
pub(super) enum Seat {
    Frame(u32),
    Link { nodes: [u32; 2], share: f64 },
}

/// A seat at some moment.
#[derive(Clone, Copy)]
struct Place {
    point: DVec2,
    turn: f64,
    /// To the anchor from the centre, or from the link.
    arm: DVec2,
    /// On a link: the change of its angle for each move of its end.
    turning: DVec2,
}

impl Seat {
    pub fn new(holder: Holder, anchor: &Anchor, env: &Env) -> Self {
        match holder {
            Holder::Frame(frame) => Self::Frame(frame),
            Holder::Strand(first) => {
                let strand = env.store.strand(anchor.body);
                let (link, share) = strand.locate(anchor.along);
                Self::Link { nodes: [link, strand.after(link)].map(|particle| first + particle as u32), share }
            }
        }
    }

    pub fn nodes(self, nodes: &Nodes) -> [u32; 2] {
        match self {
            Self::Frame(frame) => nodes.frames[frame as usize].nodes(),
            Self::Link { nodes, .. } => nodes,
        }
    }

    /// Where it will be after `ahead` seconds at the present velocities. A plain knot needs no angle.
    fn place(self, anchor: &Anchor, nodes: &Nodes, ahead: f64, needs_angle: bool, env: &Env) -> Place {
        let [first, second] = self.nodes(nodes).map(|node| nodes.velocity[node as usize] * ahead);
        match self {
            Self::Frame(frame) => {
                let (frame, body) = (&nodes.frames[frame as usize], &env.store.bodies[anchor.body]);
                let arm = frame.rotation * (anchor.local - body.local_centre);
                let arm = if second.x == 0.0 { arm } else { Rotation::from_wound(second.x) * arm }.double();
                let turn = body.angle - anchor.start_angle + f64::from(frame.turn) + second.x;
                Place { point: frame.centre + first + arm, turn, arm, turning: DVec2::ZERO }
            }
            Self::Link { nodes: [start, end], share } => {
                let (start, end) = (nodes.position[start as usize] + first, nodes.position[end as usize] + second);
                let (edge, local) = (end - start, anchor.local.double());
                let along = edge.normalized().unwrap_or(DVec2::X);
                let arm = along * local.x + along.perp() * local.y;
                let turn = if needs_angle { anchor.turned(libm::atan2(along.y, along.x), true) } else { 0.0 };
                Place {
                    point: start.lerp(end, share) + arm,
                    turn,
                    arm,
                    turning: edge.perp() / edge.length_squared().at_least(1e-30),
                }
            }
        }
    }

    /// The Jacobian on its nodes of a push at the anchor and a twist about it.
    fn jacobian(self, place: &Place, push: DVec2, twist: f64) -> [DVec2; 2] {
        let [linear, angular] = on_rigid(place.arm, push);
        match self {
            Self::Frame(_) => [linear, dvec2(angular.x + twist, 0.0)],
            Self::Link { share, .. } => {
                let ([start, end], couple) = (on_link(share, push), place.turning * (angular.x + twist));
                [start - couple, end + couple]
            }
        }
    }
}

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
    push: DVec2,
    twist: f64,
}

#[derive(Default)]
pub(super) struct Joints {
    pub all: Vec<JointRow>,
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
        Self { joint, line, slots, seats, gradients, levers, spins: levers, push: DVec2::ZERO, twist: 0.0 }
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
        let [a, b] =
            [0, 1].map(|side| self.seats[side].place(&joint.anchors[side], nodes, ahead, !is_plain_knot(joint), env));
        joint.rows(&Ends::new([a.point, b.point], [a.turn, b.turn]), rows);
        [a, b]
    }

    fn aim_dampers(&mut self, joint: &JointData, [a, b]: [Place; 2], lines: &mut [Line], nodes: &Nodes) {
        let rod = if matches!(joint.kind, Mechanism::Distance { .. }) { b.point - a.point } else { DVec2::ZERO };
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
}

fn is_plain_knot(joint: &JointData) -> bool {
    let options = &joint.options;
    matches!(joint.kind, Mechanism::Pivot)
        && options.limit.is_none()
        && options.motor.is_none()
        && options.spring.is_none()
}

impl Joints {
    pub fn aim(&mut self, lines: &mut [Line], nodes: &Nodes, weights: &Weights, env: &Env) {
        for own in &mut self.all {
            let joint = &env.store.joints[own.joint];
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
        self.set_dampers(lines, env);
    }

    /// Brings the dampers up to the loads of a solution if any was far too soft, and returns whether one was.
    pub fn stiffen(&self, lines: &mut [Line], nodes: &Nodes, env: &Env) -> bool {
        let too_soft = self.all.iter().filter(|own| own.levers != [0.0; DAMPERS]).any(|own| {
            let load = env.h * own.load(lines).0.length();
            own.levers
                .iter()
                .zip(&lines[own.line..])
                .any(|(lever, line)| (load * lever - 2.0 * line.weight) * line.inv_mass(nodes) > 0.5)
        });
        if too_soft {
            self.set_dampers(lines, env);
        }
        too_soft
    }

    fn set_dampers(&self, lines: &mut [Line], env: &Env) {
        let (mut momentum, mut inertia) = (0.0, f64::MIN_POSITIVE);
        let levered = || self.all.iter().filter(|own| own.levers != [0.0; DAMPERS]);
        for own in levered() {
            let load = env.h * own.load(lines).0.length();
            for ((line, lever), spin) in lines[own.line..].iter_mut().zip(own.levers).zip(own.spins) {
                line.weight = line.weight.at_least(load * lever);
                (momentum, inertia) = (momentum + line.weight * spin, inertia + line.weight);
            }
        }
        for own in levered() {
            for line in lines[own.line..][..DAMPERS].iter_mut().filter(|line| line.weight > 0.0) {
                line.demand(SPIN_KEPT * momentum / inertia, line.weight, [f64::NEG_INFINITY, f64::INFINITY]);
            }
        }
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
