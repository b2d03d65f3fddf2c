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

/// How deep a touch sinks under an impulse in each substep, for each unit of speed that this would give its mass.
pub(super) fn compliance(env: &Env) -> f64 {
    let omega = std::f64::consts::TAU * f64::from(CYCLES * env.store.settings.rate);
    1.0 / (omega * omega * env.h)
}

/// A touch that may act in this substep.
struct Press {
    touch: usize,
    grasp: Grasp,
    /// For the normal, and for friction.
    masses: DVec2,
}

#[derive(Default)]
pub(super) struct Crowd {
    pub touches: Vec<TouchRow>,
    presses: Vec<Press>,
}

impl Grasp {
    /// The velocity of the point against the surface.
    #[inline(always)]
    fn velocity(&self, velocities: &[DVec2]) -> DVec2 {
        let term = |k: usize| velocities[self.nodes[k] as usize] * self.shares[k];
        let linear = term(0) + term(1) + term(2);
        if self.spinner == NOWHERE { linear } else { linear + self.arm.perp() * velocities[self.spinner as usize].x }
    }

    #[inline(always)]
    fn masses(&self, normal: DVec2, nodes: &Nodes) -> DVec2 {
        let term = |k: usize| nodes.inv_mass[self.nodes[k] as usize] * self.shares[k] * self.shares[k];
        let (linear, angular) = (term(0) + term(1) + term(2), nodes.inv_mass[self.spinner as usize]);
        let (lever, height) = (self.arm.cross(normal), self.arm.dot(normal));
        dvec2(1.0 / (linear + angular * lever * lever), 1.0 / (linear + angular * height * height))
    }

    /// Applies an impulse along the normal, and one across it.
    #[inline(always)]
    fn apply(&self, normal: DVec2, impulses: DVec2, velocities: &mut [DVec2], inv_masses: &[f64]) {
        let impulse = normal * impulses.x + normal.perp() * impulses.y;
        for k in 0..3 {
            let node = self.nodes[k] as usize;
            velocities[node] += impulse * (self.shares[k] * inv_masses[node]);
        }
        if self.spinner != NOWHERE {
            velocities[self.spinner as usize].x += self.arm.cross(impulse) * inv_masses[self.spinner as usize];
        }
    }
}

impl Crowd {
    /// Measures the touches for a substep, and applies the impulses of the last.
    pub fn warm_start(&mut self, nodes: &mut Nodes, env: &Env) {
        self.presses.clear();
        let length = self.touches.len().div_ceil(STREAMS);
        for index in (0..length * STREAMS).map(|turn| turn % STREAMS * length + turn / STREAMS) {
            let Some(touch) = self.touches.get_mut(index) else { continue };
            let Some(grasp) = touch.measure(nodes, env) else {
                touch.impulses = DVec2::ZERO;
                continue;
            };
            let masses = grasp.masses(touch.normal, nodes);
            touch.impulses = touch.impulses.capped(masses.x * MAX_WARM_START * env.metre);
            grasp.apply(touch.normal, touch.impulses, &mut nodes.velocity, &nodes.inv_mass);
            self.presses.push(Press { touch: index, grasp, masses });
        }
    }

    pub fn solve(&mut self, nodes: &mut Nodes, env: &Env) {
        let soft = Softness::new(Spring::new(CYCLES * env.store.settings.rate, DAMPING), env.h as f32);
        self.meet(nodes, soft, env);
    }

    /// Notes how the substep's velocities change the gaps.
    pub fn advance(&mut self, nodes: &Nodes, env: &Env) {
        for press in &self.presses {
            let touch = &mut self.touches[press.touch];
            touch.separation += env.h * touch.normal.dot(press.grasp.velocity(&nodes.velocity));
        }
    }

    pub fn relax(&mut self, nodes: &mut Nodes, env: &Env) {
        self.meet(nodes, Softness::RIGID, env);
        self.touches.iter_mut().for_each(|touch| touch.total += touch.impulses.x);
    }

    fn meet(&mut self, nodes: &mut Nodes, soft: Softness, env: &Env) {
        let (scale, push_rate, inv_h) = (f64::from(soft.mass_scale), f64::from(soft.push_rate), 1.0 / env.h);
        let (velocities, max_push) = (&mut nodes.velocity[..], MAX_PUSH * env.metre);
        let (inv_masses, touches) = (&nodes.inv_mass[..velocities.len()], &mut self.touches[..]);
        for Press { touch, grasp, masses } in &self.presses {
            let (touch, velocity) = (&mut touches[*touch], grasp.velocity(velocities));
            // Whether there is a gap is anyone's guess, so it is no branch.
            let (gap, overlap) = (touch.separation.at_least(0.0), touch.separation.at_most(0.0));
            let (scale, push) =
                ([scale, 1.0][usize::from(gap > 0.0)], gap * inv_h + (overlap * push_rate).at_least(-max_push));
            let load =
                (touch.impulses.x * scale - masses.x * (touch.normal.dot(velocity) * scale + push)).at_least(0.0);
            let (slip, bound) = (touch.normal.cross(velocity) + touch.surface_speed, touch.friction * load);
            let impulses = dvec2(load, (touch.impulses.y - masses.y * slip).between(-bound, bound));
            grasp.apply(
                touch.normal,
                impulses - std::mem::replace(&mut touch.impulses, impulses),
                velocities,
                inv_masses,
            );
        }
    }
}
