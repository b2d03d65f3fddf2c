//! A system: all that exact constraints join, solved at once.
//!
//! The new velocities minimise `½ Σ m·|v − v_free|²` plus a quadratic for each line that is between its bounds, as in
//! MuJoCo's Newton solver (Todorov, 2014). The matrix is the masses plus `Σ weight·JᵀJ`. It is positive definite whatever
//! the constraints are, so redundant and impossible ones need no care.

use std::ops::Range;

use super::matrix::{Matrix, ZERO};
use super::nodes::Nodes;
use super::order::Ordering;
use super::set::Set;
use super::strand::Chain;
use super::{Env, Weights};
use crate::math::{DVec2, Real, dvec2};

/// The most solves in a substep. The mean is close to one.
const MAX_SOLVES: usize = 10;
/// How many of those may be for links and joints whose loads have jumped.
const MAX_STIFFENINGS: usize = 5;
/// Metres a second by which a guess may be wrong.
const TOLERANCE: f64 = 0.002;
/// A rigid row weighs this many times the system's mass for each of its nodes, since rows in a line share the load.
const RIGIDITY: f64 = 30.0;
/// Small systems count as having this many nodes.
const LEAST_NODES: usize = 30;
/// No row weighs more than this many times the lightest node, or `f64` would lose that node's own mass.
const MAX_CONTRAST: f64 = 1e12;

#[derive(Default)]
pub(super) struct System {
    pub nodes: Range<usize>,
    pub chains: Vec<Chain>,
    /// Only the first `chain_count` of `chains` are in use. The rest keep their buffers.
    pub chain_count: usize,
    pub set: Set,
    pub matrix: Matrix,
    pub weights: Weights,
    /// The right-hand side, and then the solution.
    vector: Vec<DVec2>,
}

impl System {
    pub fn reset(&mut self, first_node: u32) {
        self.nodes = first_node as usize..first_node as usize;
        self.chain_count = 0;
        self.set.clear();
        self.matrix.pairs.clear();
        self.weights = Weights::default();
    }

    pub fn chains(&self) -> &[Chain] {
        &self.chains[..self.chain_count]
    }

    /// To be called once all nodes and constraints are in.
    pub fn analyse(&mut self, nodes: &Nodes, ordering: &mut Ordering) {
        let lightest =
            1.0 / nodes.inv_mass[self.nodes.clone()].iter().fold(0.0, |most, &inverse| most.at_least(inverse));
        let rigid = self.weights.mass * RIGIDITY * self.nodes.len().max(LEAST_NODES) as f64;
        self.weights.rigid = rigid.at_most(MAX_CONTRAST * lightest.at_least(self.weights.mass * 1e-12));
        self.matrix.analyse(self.nodes.len(), ordering);
        self.vector.resize(self.nodes.len(), DVec2::ZERO);
    }

    /// Sets up the rows for a substep, while the velocities are still those of the last.
    pub fn aim(&mut self, nodes: &Nodes, env: &Env) {
        self.chains[..self.chain_count].iter_mut().for_each(|chain| chain.aim(nodes, &self.weights, env));
        self.set.aim(nodes, &self.weights, env);
        self.set.lines.iter_mut().filter(|line| !line.is_idle()).for_each(|line| line.guess(&nodes.velocity));
    }

    pub fn solve(&mut self, nodes: &mut Nodes, env: &Env) {
        let (tolerance, mut stiffenings) = (TOLERANCE * env.metre, 0);
        for _ in 0..MAX_SOLVES {
            self.solve_once(nodes);
            let mut wrong = false;
            for line in self.set.lines.iter_mut().filter(|line| !line.is_idle()) {
                wrong |= line.review(nodes, tolerance);
            }
            let mut stiffened = false;
            for chain in &mut self.chains[..self.chain_count] {
                wrong |= chain.review(nodes, &self.vector[..], self.nodes.start);
                stiffened |= stiffenings < MAX_STIFFENINGS && chain.stiffen(nodes, &self.weights, env);
            }
            stiffened |= stiffenings < MAX_STIFFENINGS && self.set.joints.stiffen(&mut self.set.lines, nodes, env);
            stiffenings += usize::from(stiffened);
            if !wrong && !stiffened {
                break;
            }
        }
        self.chains[..self.chain_count].iter_mut().for_each(Chain::tally);
    }

    fn solve_once(&mut self, nodes: &mut Nodes) {
        let (range, first) = (self.nodes.clone(), self.nodes.start as u32);
        for (velocity, &kick) in nodes.velocity[range.clone()].iter_mut().zip(&nodes.kick[range.clone()]) {
            *velocity -= kick;
        }
        let (own, coupling) = self.matrix.blocks.split_at_mut(range.len());
        own.iter_mut().zip(&nodes.mass[range]).for_each(|(block, &mass)| *block = [dvec2(mass, 0.0), dvec2(0.0, mass)]);
        coupling.fill(ZERO);
        self.vector.fill(DVec2::ZERO);
        for chain in &self.chains[..self.chain_count] {
            chain.assemble(&mut self.matrix, &mut self.vector, self.nodes.start, &nodes.velocity);
        }
        for line in self.set.lines.iter().filter(|line| !line.is_idle()) {
            line.assemble(&mut self.matrix, &mut self.vector, first, &nodes.velocity);
        }
        self.matrix.factor();
        self.matrix.solve(&mut self.vector);
        for (node, &kick) in self.nodes.clone().zip(&self.vector) {
            nodes.kick[node] = kick;
            nodes.velocity[node] += kick;
        }
    }

    /// Spreads over the system what has changed its nodes' velocities since they were `before`, with the last factors.
    pub fn spread(&mut self, nodes: &mut Nodes, before: &[DVec2]) {
        for (impulse, node) in self.vector.iter_mut().zip(self.nodes.clone()) {
            *impulse = (nodes.velocity[node] - before[node]) * nodes.mass[node];
        }
        self.matrix.solve(&mut self.vector);
        for (&change, node) in self.vector.iter().zip(self.nodes.clone()) {
            let velocity = before[node] + change;
            nodes.kick[node] += velocity - std::mem::replace(&mut nodes.velocity[node], velocity);
        }
    }
}
