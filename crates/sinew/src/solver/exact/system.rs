//! A system: all that exact constraints join, solved at once.
//!
//! The new velocities minimise `½ Σ m·|v − v_free|²` plus a quadratic for each line that is between its bounds, as in
//! MuJoCo's Newton solver (Todorov, 2014). The matrix is the masses plus `Σ weight·JᵀJ`. It is positive definite whatever
//! the constraints are, so redundant and impossible ones need no care.

use std::ops::Range;

use super::chain::Chain;
use super::matrix::{Matrix, ZERO};
use super::nodes::Nodes;
use super::order::Ordering;
use super::ring::Ring;
use super::set::Set;
use super::{Env, Weights};
use crate::math::{DVec2, Real, dvec2};

/// The most solves in a substep. The mean is close to one.
const MAX_SOLVES: usize = 30;
/// After this many for contacts, friction and limits alone, or twice as many in all, the solve *settles*: lines may
/// still leave their bounds but not go back to them, so that it ends with none that should act and does not.
const MAX_GUESSES: usize = 8;
/// A solution is *wild* if it turns a loaded link by this many radians more than expected. A rope that snaps taut does
/// that: the linear system would rather fling the last kink far past straight than stop the load.
pub(super) const WILD_TURN: f64 = 0.1;
/// Then the dampers are raised by this factor, until they are this many times what the tension calls for.
const BOOST: f64 = 4.0;
pub(super) const MAX_BOOST: f64 = 16.0;
/// A solve may add no more energy than this speed has, in metres a second, before corrections are put off. Errors that
/// contradict each other, as in a rope that is wedged in a pile, would otherwise be undone at any price.
const MAX_GAIN: f64 = 0.5;
/// The share of the corrections that is then kept, and how often that is tried.
const CALM: f64 = 0.2;
const MAX_CALMINGS: usize = 4;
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

/// A damper for the next solve, given the last one and what the load of that solve calls for.
#[inline(always)]
pub(super) fn damper(last: f64, needed: f64, wild: bool) -> f64 {
    last.at_least(if wild { (BOOST * last.at_least(needed)).at_most(2.0 * MAX_BOOST * needed) } else { needed })
}

/// What was amiss in a solution.
#[derive(Clone, Copy, Default)]
pub(super) struct Verdict {
    /// A line or a link was taken to be at a bound and is not, or a line the other way round.
    pub wrong: bool,
    /// A link is under more thrust than it bears.
    pub gives: bool,
    /// A damper was too weak for its tension, or a link turned less than was allowed for.
    pub too_soft: bool,
    pub wild: bool,
}

impl std::ops::BitOrAssign for Verdict {
    fn bitor_assign(&mut self, other: Self) {
        (self.wrong, self.gives) = (self.wrong | other.wrong, self.gives | other.gives);
        (self.too_soft, self.wild) = (self.too_soft | other.too_soft, self.wild | other.wild);
    }
}

#[derive(Default)]
pub(super) struct System {
    pub nodes: Range<usize>,
    pub chains: Vec<Chain>,
    /// Only the first `chain_count` of `chains` are in use. The rest keep their buffers.
    pub chain_count: usize,
    pub set: Set,
    pub matrix: Matrix,
    pub weights: Weights,
    ring: Ring,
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
        self.weights.contact = self.weights.rigid.at_most(self.weights.mass * CONTACT_RIGIDITY);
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
        self.ring.is_in_use = self.chain_count == 1 && self.set.lines.is_empty() && Ring::suits(&self.chains[0], nodes);
        if self.ring.is_in_use {
            self.ring.solve(&mut self.chains[0], nodes);
            return self.chains[0].tally();
        }
        self.solve_in_full(nodes, env);
    }

    fn solve_in_full(&mut self, nodes: &mut Nodes, env: &Env) {
        let (mut guesses, mut calmings) = (0, 0);
        for solve in 0..MAX_SOLVES {
            self.solve_once(nodes);
            let settling = guesses >= MAX_GUESSES || solve >= 2 * MAX_GUESSES;
            let verdict = self.review(nodes, settling, env);
            let unsteady = verdict.too_soft || verdict.wild;
            guesses += usize::from(!unsteady);
            let may_give = verdict.gives && !unsteady && !settling && guesses < MAX_GUESSES / 2;
            let is_done = !(unsteady || may_give || verdict.wrong);
            if (is_done || solve >= MAX_GUESSES / 2) && calmings < MAX_CALMINGS && self.gains_too_much(nodes, env) {
                calmings += 1;
                self.calm();
                continue;
            } else if is_done {
                break;
            }
            let chains = &mut self.chains[..self.chain_count];
            chains.iter_mut().for_each(|chain| chain.buckle(nodes, may_give));
            if unsteady {
                chains.iter_mut().for_each(|chain| chain.stiffen(nodes, &self.weights, verdict.wild));
                self.set.joints.stiffen(&mut self.set.lines, nodes, verdict.wild, env);
            }
        }
        self.chains[..self.chain_count].iter_mut().for_each(Chain::tally);
    }

    fn gains_too_much(&self, nodes: &Nodes, env: &Env) -> bool {
        let range = self.nodes.clone();
        let motion = nodes.kick[range.clone()].iter().zip(&nodes.velocity[range.clone()]);
        let masses = nodes.mass[range.clone()].iter().zip(&nodes.inv_mass[range]);
        let moving = motion.zip(masses).filter(|(_, (_, inv_mass))| **inv_mass > 0.0);
        let gain: f64 = moving.map(|((&kick, &velocity), (mass, _))| mass * kick.dot(velocity - kick * 0.5)).sum();
        gain > 0.5 * self.weights.mass * (MAX_GAIN * env.metre) * (MAX_GAIN * env.metre)
    }

    fn calm(&mut self) {
        self.chains[..self.chain_count].iter_mut().for_each(|chain| chain.calm(CALM, &self.weights));
        self.set.lines.iter_mut().filter(|line| line.is_correction).for_each(|line| line.offset *= CALM);
    }

    fn review(&mut self, nodes: &Nodes, settling: bool, env: &Env) -> Verdict {
        let mut verdict = Verdict::default();
        for line in self.set.lines.iter_mut().filter(|line| !line.is_idle()) {
            verdict.wrong |= line.review(nodes, settling, TOLERANCE * env.metre);
        }
        self.chains[..self.chain_count].iter_mut().for_each(|chain| verdict |= chain.review(nodes, &self.weights));
        verdict |= self.set.joints.review(&self.set.lines, nodes, env);
        verdict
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
        self.matrix.factor_and_solve(&mut self.vector);
        nodes.kick[self.nodes.clone()].copy_from_slice(&self.vector);
        nodes.velocity[self.nodes.clone()].iter_mut().zip(&self.vector).for_each(|(velocity, &kick)| *velocity += kick);
    }

    /// Spreads over the system what has changed its nodes' velocities since they were `before`, with the last factors.
    pub fn spread(&mut self, nodes: &mut Nodes, before: &[DVec2]) {
        if self.ring.is_in_use {
            return self.ring.spread(&self.chains[0], nodes, before);
        }
        let range = self.nodes.clone();
        let (velocities, before) = (&mut nodes.velocity[range.clone()], &before[range.clone()]);
        for ((impulse, mass), (&now, &before)) in
            self.vector.iter_mut().zip(&nodes.mass[range.clone()]).zip(velocities.iter().zip(before))
        {
            *impulse = (now - before) * *mass;
        }
        self.matrix.solve(&mut self.vector);
        for ((&change, kick), (now, &before)) in
            self.vector.iter().zip(&mut nodes.kick[range]).zip(velocities.iter_mut().zip(before))
        {
            *kick += before + change - std::mem::replace(now, before + change);
        }
    }
}
