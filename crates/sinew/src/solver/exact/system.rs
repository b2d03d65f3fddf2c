//! A system: all that exact constraints join, solved at once.
//!
//! The new velocities minimise `½ Σ m·|v − v_free|²` plus a quadratic for each line that is between its bounds, as in
//! MuJoCo's Newton solver (Todorov, 2014). The matrix is the masses plus `Σ weight·JᵀJ`. It is positive definite whatever
//! the constraints are, so redundant and impossible ones need no care.

use std::ops::Range;

use super::nodes::Nodes;
use super::particles::Particles;
use super::pattern::{Run, Shape};
use super::set::Set;
use super::verdict::{CALM, MAX_GAIN, Remedy, Verdict};
use super::{Env, Weights};
use crate::math::{DVec2, Real};

/// Metres a second by which a guess may be wrong.
const TOLERANCE: f64 = 0.002;
/// A rigid row weighs this many times the system's mass for each of its nodes, since rows in a line share the load.
const RIGIDITY: f64 = 30.0;
/// A contact weighs this many times the system's mass.
const CONTACT_RIGIDITY: f64 = 100.0;
/// Small systems count as having this many nodes.
const LEAST_NODES: usize = 30;
/// No row weighs more than this many times the lightest node, or `f64` would lose that node's own mass.
const MAX_CONTRAST: f64 = 1e12;

/// Its links and its matrix are in a [`Bundle`](super::bundle::Bundle).
#[derive(Default)]
pub(super) struct System {
    first_node: usize,
    pub shape: Shape,
    /// One for each of the shape's.
    pub strands: Vec<Particles>,
    pub set: Set,
    pub weights: Weights,
}

impl System {
    pub fn reset(&mut self, first_node: u32) {
        self.first_node = first_node as usize;
        self.shape.strands.clear();
        self.shape.pairs.clear();
        self.strands.clear();
        self.set.clear();
        self.weights = Weights::default();
    }

    #[inline(always)]
    pub fn nodes(&self) -> Range<usize> {
        self.first_node..self.first_node + self.shape.node_count
    }

    /// Adds a strand's nodes.
    pub fn add_strand(&mut self, body: u32, has_hinges: bool, nodes: &mut Nodes, env: &Env) {
        let (strand, first) = (env.store.strand(body), nodes.count() as usize - self.first_node);
        let (count, has_gas) = (strand.particles.len(), strand.gas.is_some());
        self.shape.strands.push(Run { first, count, closed: strand.closed, has_gas, has_hinges });
        self.strands.push(Particles::load(body, nodes, env));
        if has_gas {
            nodes.push(DVec2::ZERO, DVec2::ZERO, DVec2::ZERO, 0.0);
        }
    }

    /// Takes in the nodes up to the last, which a body of this mass has brought.
    pub fn grow(&mut self, nodes: &Nodes, mass: f32) {
        self.shape.node_count = nodes.count() as usize - self.first_node;
        self.weights.mass += f64::from(mass);
    }

    /// To be called once all nodes are in.
    pub fn weigh(&mut self, nodes: &Nodes) {
        let lightest = 1.0 / nodes.inv_mass[self.nodes()].iter().fold(0.0, |most, &inverse| most.at_least(inverse));
        let rigid = self.weights.mass * RIGIDITY * self.shape.node_count.max(LEAST_NODES) as f64;
        self.weights.rigid = rigid.at_most(MAX_CONTRAST * lightest.at_least(self.weights.mass * 1e-12));
        self.weights.contact = self.weights.rigid.at_most(self.weights.mass * CONTACT_RIGIDITY);
    }

    /// Sets up the lines for a substep, while the velocities are still those of the last.
    pub fn aim(&mut self, nodes: &Nodes, env: &Env) {
        if !self.set.lines.is_empty() {
            self.set.aim(nodes, &self.weights, env);
            self.set.lines.iter_mut().filter(|line| !line.is_idle()).for_each(|line| line.guess(&nodes.velocity));
        }
    }

    /// The most kinetic energy that a solve may add.
    pub fn max_gain(&self, env: &Env) -> f64 {
        0.5 * self.weights.mass * (MAX_GAIN * env.metre) * (MAX_GAIN * env.metre)
    }

    /// Takes the lines' impulses from a solution, and judges the guesses that led to it.
    pub fn review(&mut self, nodes: &Nodes, settling: bool, env: &Env) -> Verdict {
        let mut wrong = false;
        for line in self.set.lines.iter_mut().filter(|line| !line.is_idle()) {
            wrong |= line.review(nodes, settling, TOLERANCE * env.metre);
        }
        Verdict { wrong, ..self.set.joints.review(&self.set.lines, nodes, env) }
    }

    pub fn apply(&mut self, remedy: Remedy, nodes: &Nodes, env: &Env) {
        let Set { lines, joints, .. } = &mut self.set;
        match remedy {
            Remedy::Calm => lines.iter_mut().filter(|line| line.is_correction).for_each(|line| line.offset *= CALM),
            Remedy::Stiffen { wild } => joints.stiffen(lines, nodes, wild, env),
            // The lines have changed their own guesses.
            Remedy::Guess { .. } => {}
        }
    }
}
