//! A system: all that exact constraints join, solved at once.
//!
//! The new velocities minimise `½ Σ m·|v − v_free|²` plus a quadratic for each line that is between its bounds, as in
//! MuJoCo's Newton solver (Todorov, 2014). The matrix is the masses plus `Σ penalty·JᵀJ`. It is positive definite whatever
//! the constraints are, so redundant and impossible ones need no care.

use std::ops::Range;

use super::constraints::Constraints;
use super::nodes::Nodes;
use super::particles::Particles;
use super::retry::{BIAS_SCALE, MAX_GAIN, Retry, Violations};
use super::symbolic::{StrandLayout, Topology};
use super::{Penalties, StepContext};
use crate::dynamics::BodyIndex;
use crate::math::{DVec2, Real};

/// Metres a second by which a guess may be wrong.
const TOLERANCE: f64 = 0.002;
/// A rigid row weighs this many times the system's mass for each of its nodes, since rows in a line share the load.
const RIGID_PENALTY: f64 = 30.0;
/// A contact weighs this many times the system's mass.
const CONTACT_PENALTY: f64 = 100.0;
/// Small systems count as having this many nodes.
const LEAST_NODES: usize = 30;
/// No row weighs more than this many times the lightest node, or `f64` would lose that node's own mass.
const MAX_PENALTY_RATIO: f64 = 1e12;

/// Its links and its matrix are in a [`SystemBatch`](super::batch::SystemBatch).
#[derive(Default)]
pub(super) struct System {
    first_node: usize,
    pub topology: Topology,
    /// One for each of the shape's.
    pub strands: Vec<Particles>,
    pub constraints: Constraints,
    pub penalties: Penalties,
}

impl System {
    pub fn reset(&mut self, first_node: u32) {
        self.first_node = first_node as usize;
        self.topology.strands.clear();
        self.topology.pairs.clear();
        self.strands.clear();
        self.constraints.clear();
        self.penalties = Penalties::default();
    }

    #[inline(always)]
    pub fn nodes(&self) -> Range<usize> {
        self.first_node..self.first_node + self.topology.node_count
    }

    /// Adds a strand's nodes.
    pub fn add_strand(&mut self, body: BodyIndex, has_explicit_bends: bool, nodes: &mut Nodes, ctx: &StepContext) {
        let (strand, first) = (ctx.store.strand(body), nodes.count() as usize - self.first_node);
        let (count, has_gas) = (strand.particles.len(), strand.gas.is_some());
        self.topology.strands.push(StrandLayout { first, count, closed: strand.closed, has_gas, has_explicit_bends });
        self.strands.push(Particles::load(body, nodes, ctx));
        if has_gas {
            nodes.push(DVec2::ZERO, DVec2::ZERO, DVec2::ZERO, 0.0);
        }
    }

    /// Takes in the nodes up to the last, which a body of this mass has brought.
    pub fn add_nodes(&mut self, nodes: &Nodes, mass: f32) {
        self.topology.node_count = nodes.count() as usize - self.first_node;
        self.penalties.mass += f64::from(mass);
    }

    /// To be called once all nodes are in.
    pub fn choose_penalties(&mut self, nodes: &Nodes) {
        let lightest = 1.0 / nodes.inv_mass[self.nodes()].iter().fold(0.0, |most, &inverse| most.at_least(inverse));
        let rigid = self.penalties.mass * RIGID_PENALTY * self.topology.node_count.max(LEAST_NODES) as f64;
        self.penalties.rigid = rigid.at_most(MAX_PENALTY_RATIO * lightest.at_least(self.penalties.mass * 1e-12));
        self.penalties.contact = self.penalties.rigid.at_most(self.penalties.mass * CONTACT_PENALTY);
    }

    /// Sets up the lines for a substep, while the velocities are still those of the last.
    pub fn prepare(&mut self, nodes: &Nodes, ctx: &StepContext) {
        if !self.constraints.rows.is_empty() {
            self.constraints.prepare(nodes, &self.penalties, ctx);
            self.constraints
                .rows
                .iter_mut()
                .filter(|row| !row.is_disabled())
                .for_each(|row| row.guess_state(&nodes.velocity));
        }
    }

    /// The most kinetic energy that a solve may add.
    pub fn max_gain(&self, ctx: &StepContext) -> f64 {
        0.5 * self.penalties.mass * (MAX_GAIN * ctx.metre) * (MAX_GAIN * ctx.metre)
    }

    /// Takes the lines' impulses from a solution, and judges the guesses that led to it.
    pub fn update_active_set(&mut self, nodes: &Nodes, settling: bool, ctx: &StepContext) -> Violations {
        let mut active_set_changed = false;
        for row in self.constraints.rows.iter_mut().filter(|row| !row.is_disabled()) {
            active_set_changed |= row.update_active_set(nodes, settling, TOLERANCE * ctx.metre);
        }
        Violations { active_set_changed, ..self.constraints.joints.check_dampers(&self.constraints.rows, nodes, ctx) }
    }

    pub fn apply(&mut self, retry: Retry, nodes: &Nodes, ctx: &StepContext) {
        let Constraints { rows, joints, .. } = &mut self.constraints;
        match retry {
            Retry::ScaleBias => rows.iter_mut().filter(|row| row.is_correction).for_each(|row| row.bias *= BIAS_SCALE),
            Retry::Stiffen { overshoots } => joints.stiffen(rows, nodes, overshoots, ctx),
            // The lines have changed their own guesses.
            Retry::ActiveSet { .. } => {}
        }
    }
}
