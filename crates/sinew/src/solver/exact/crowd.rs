//! The touches that a crowd of soft bodies or a heap of ropes iterates.
//!
//! Each strand is then a system of its own, and their touches are soft contacts on the particles' own masses, as on the
//! wide path.

use super::Env;
use super::nodes::{NOWHERE, Nodes};
use super::touches::{Grasp, TouchRow};
use crate::dynamics::Spring;
use crate::math::{DVec2, Real, dvec2};
use crate::solver::tuning::Softness;

/// How often these contacts would swing in a step. Any stiffer, and a tall pile would never settle.
const CYCLES: f32 = 0.75;
const DAMPING: f32 = 10.0;
/// Metres a second at which they undo an overlap, at most.
const MAX_PUSH: f64 = 3.0;
/// Touches are taken in turn from this many stretches of their list. Neighbours in it share particles, so that each
/// would have to wait for the last.
const STREAMS: usize = 8;
/// Metres a second that a warm start may give a touch's mass. A direct solve may have left a far greater load.
const MAX_WARM_START: f64 = 100.0;
/// The share of its link's length by which a touch may move, or that link turn, before it is measured anew within a step.
const SLACK: f64 = 0.02;

/// How deep a touch sinks under an impulse in each substep, for each unit of speed that this would give its mass.
pub(super) fn compliance(env: &Env) -> f64 {
    let omega = std::f64::consts::TAU * f64::from(CYCLES * env.store.settings.rate);
    1.0 / (omega * omega * env.h)
}

/// A touch as it was last measured.
struct Press {
    touch: usize,
    grasp: Grasp,
    /// The change of each node's velocity for a unit of impulse.
    responses: [f64; 3],
    /// For the normal, and for friction. They are zero if it is not to act.
    masses: DVec2,
    /// How much further it may move.
    slack: f64,
}

#[derive(Default)]
pub(super) struct Crowd {
    pub touches: Vec<TouchRow>,
    /// One for each touch, from the first substep on.
    presses: Vec<Press>,
}

impl Press {
    #[inline(always)]
    fn new(index: usize, touch: &mut TouchRow, nodes: &Nodes, env: &Env) -> Self {
        let Some(grasp) = touch.measure(nodes, env) else {
            touch.impulses = DVec2::ZERO;
            let grasp = Grasp { nodes: [NOWHERE; 3], shares: [0.0; 3], spinner: NOWHERE, arm: DVec2::ZERO };
            return Self { touch: index, grasp, responses: [0.0; 3], masses: DVec2::ZERO, slack: 0.0 };
        };
        let response = |k: usize| nodes.inv_mass[grasp.nodes[k] as usize] * grasp.shares[k];
        let responses = [response(0), response(1), response(2)];
        let linear = responses[0] * grasp.shares[0] + responses[1] * grasp.shares[1] + responses[2] * grasp.shares[2];
        let angular = nodes.inv_mass[grasp.spinner as usize];
        let (lever, height) = (grasp.arm.cross(touch.normal), grasp.arm.dot(touch.normal));
        let masses = dvec2(1.0 / (linear + angular * lever * lever), 1.0 / (linear + angular * height * height));
        touch.impulses = touch.impulses.capped(masses.x * MAX_WARM_START * env.metre);
        let link = nodes.position[grasp.nodes[1] as usize] - nodes.position[grasp.nodes[0] as usize];
        // A rigid piece may be far smaller than a link.
        let slack = if grasp.spinner == NOWHERE { SLACK * link.x.abs().at_least(link.y.abs()) } else { 0.0 };
        Self { touch: index, grasp, responses, masses, slack }
    }

    /// The velocity of the point against the surface.
    #[inline(always)]
    fn velocity(&self, velocities: &[DVec2]) -> DVec2 {
        let Grasp { nodes, shares, spinner, arm } = &self.grasp;
        let term = |k: usize| velocities[nodes[k] as usize] * shares[k];
        let linear = term(0) + term(1) + term(2);
        if *spinner == NOWHERE { linear } else { linear + arm.perp() * velocities[*spinner as usize].x }
    }

    /// Applies an impulse along the normal, and one across it.
    #[inline(always)]
    fn apply(&self, normal: DVec2, impulses: DVec2, velocities: &mut [DVec2], inv_masses: &[f64]) {
        let Grasp { nodes, spinner, arm, .. } = self.grasp;
        let impulse = normal * impulses.x + normal.perp() * impulses.y;
        (0..3).for_each(|k| velocities[nodes[k] as usize] += impulse * self.responses[k]);
        if spinner != NOWHERE {
            velocities[spinner as usize].x += arm.cross(impulse) * inv_masses[spinner as usize];
        }
    }
}

impl Crowd {
    pub fn clear(&mut self) {
        self.touches.clear();
        self.presses.clear();
    }

    /// Measures the touches that need it, and applies the impulses of the last substep.
    pub fn warm_start(&mut self, nodes: &mut Nodes, env: &Env) {
        if self.presses.is_empty() {
            let (count, length) = (self.touches.len(), self.touches.len().div_ceil(STREAMS));
            let order = (0..length * STREAMS).map(|turn| turn % STREAMS * length + turn / STREAMS);
            let order = order.filter(|&index| index < count);
            self.presses.extend(order.map(|index| Press::new(index, &mut self.touches[index], nodes, env)));
        } else {
            for press in self.presses.iter_mut().filter(|press| press.slack <= 0.0) {
                *press = Press::new(press.touch, &mut self.touches[press.touch], nodes, env);
            }
        }
        let velocities = &mut nodes.velocity[..];
        for press in &self.presses {
            let touch = &self.touches[press.touch];
            press.apply(touch.normal, touch.impulses, velocities, &nodes.inv_mass);
        }
        nodes.clear_nowhere();
    }

    pub fn solve(&mut self, nodes: &mut Nodes, env: &Env) {
        let soft = Softness::new(Spring::new(CYCLES * env.store.settings.rate, DAMPING), env.h as f32);
        self.meet(nodes, soft, env);
    }

    /// Notes how the substep's velocities move the touches.
    pub fn advance(&mut self, nodes: &Nodes, env: &Env) {
        let (touches, velocities) = (&mut self.touches[..], &nodes.velocity[..]);
        for press in &mut self.presses {
            let (touch, travel) = (&mut touches[press.touch], press.velocity(velocities) * env.h);
            touch.separation += touch.normal.dot(travel);
            let [start, end, _] = press.grasp.nodes;
            let turn = (velocities[end as usize] - velocities[start as usize]) * env.h;
            press.slack -= (travel.x.abs() + travel.y.abs()) + (turn.x.abs() + turn.y.abs());
        }
    }

    pub fn relax(&mut self, nodes: &mut Nodes, env: &Env) {
        self.meet(nodes, Softness::RIGID, env);
        self.touches.iter_mut().for_each(|touch| touch.total += touch.impulses.x);
    }

    fn meet(&mut self, nodes: &mut Nodes, soft: Softness, env: &Env) {
        let (scale, push_rate, inv_h) = (f64::from(soft.mass_scale), f64::from(soft.push_rate), 1.0 / env.h);
        let (touches, velocities, max_push) = (&mut self.touches[..], &mut nodes.velocity[..], MAX_PUSH * env.metre);
        for press in &self.presses {
            let (touch, velocity) = (&mut touches[press.touch], press.velocity(velocities));
            // Whether there is a gap is anyone's guess, so it is no branch.
            let (gap, overlap) = (touch.separation.at_least(0.0), touch.separation.at_most(0.0));
            let scale = [scale, 1.0][usize::from(gap > 0.0)];
            let excess = touch.normal.dot(velocity) * scale + (gap * inv_h + (overlap * push_rate).at_least(-max_push));
            let load = (touch.impulses.x * scale - press.masses.x * excess).at_least(0.0);
            let (slip, bound) = (touch.normal.cross(velocity) + touch.surface_speed, touch.friction * load);
            let impulses = dvec2(load, (touch.impulses.y - press.masses.y * slip).between(-bound, bound));
            let change = impulses - std::mem::replace(&mut touch.impulses, impulses);
            press.apply(touch.normal, change, velocities, &nodes.inv_mass);
        }
        nodes.clear_nowhere();
    }
}
