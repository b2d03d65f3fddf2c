//! A system: all that direct constraints join, solved at once.
//!
//! The new velocities minimise a convex function, as in MuJoCo's Newton solver (Todorov, 2014): `½ Σ m·|v − v_free|²`,
//! plus for each [row](super::row) a term whose slope is minus its impulse. Given which rows are at a bound, the
//! minimum solves
//!
//! ```text
//! (M + Σ_free penalty·JᵀJ)·Δv = Σ Jᵀ·λ(v_free),    v = v_free + Δv.
//! ```
//!
//! That matrix is positive definite whatever the constraints are, so redundant and impossible ones need no care. The
//! rows' states are found by pivoting, or where that stalls by an [interior-point method](super::interior).
//!
//! A *correction* is the part of a row's target that only undoes an error of position. Left in the velocities it would
//! add energy. So where it matters, the motion that it causes is found with the same factors, moves the nodes, and is
//! taken out again.

use std::ops::Range;

use super::budget::Budget;
use super::constraints::Constraints;
use super::flow::Flows;
use super::interior::InteriorPoint;
use super::nodes::Nodes;
use super::particles::Particles;
use super::symbolic::{StrandLayout, Topology};
use super::{Penalties, StepContext};
use crate::dynamics::BodyIndex;
use crate::math::{DVec2, Real};
use crate::solver::bodies::SolverBodies;

/// Metres a second squared by which a row's guessed state may be wrong: a twentieth of gravity.
const TOLERANCE: f64 = 0.48;
/// A correction stays in the velocities if it does less work than gives the system this speed, in metres a second.
const HARMLESS_SPEED: f64 = 0.05;
/// The most metres a second at which a correction moves any point. Errors that contradict each other, as in a rope that
/// is wedged in a pile, would otherwise be undone at any speed.
const MAX_CORRECTION: f64 = 10.0;
/// Metres a second squared. A force counts as the mass that weighs as much at this acceleration.
const STANDARD_GRAVITY: f64 = 10.0;
/// A rigid row's penalty is this many times the system's mass for each of its nodes, since rows in series share the
/// load.
const RIGID_PENALTY: f64 = 30.0;
/// A contact's penalty is this many times the system's mass.
const CONTACT_PENALTY: f64 = 100.0;
/// Small systems count as having this many nodes.
const LEAST_NODES: usize = 30;
/// No penalty is more than this many times the lightest node, or `f64` would lose that node's own mass.
const MAX_PENALTY_RATIO: f64 = 1e12;

/// Pivoting gives way after this many solves that leave no fewer rows wrong than an earlier one did.
const MAX_STALLS: usize = 3;

pub(super) fn tolerance(ctx: &StepContext) -> f64 {
    TOLERANCE * ctx.metre * ctx.h
}

/// How the rows' states are being found in this substep.
#[derive(Clone, Copy)]
enum Search {
    /// Each wrong row changes its state, all at once. That mostly ends in a few solves, but it can cycle.
    Pivoting {
        fewest_wrong: usize,
        stalls: usize,
    },
    InteriorPoint,
}

impl Default for Search {
    fn default() -> Self {
        Self::Pivoting { fewest_wrong: usize::MAX, stalls: 0 }
    }
}

/// Its links and its matrix are in a [`SystemBatch`](super::batch::SystemBatch).
#[derive(Default)]
pub(super) struct System {
    first_node: usize,
    pub topology: Topology,
    /// One for each of the topology's strands.
    pub strands: Vec<Particles>,
    pub constraints: Constraints,
    pub flows: Flows,
    pub penalties: Penalties,
    /// Its range of the nodes' rigid bodies.
    pub rigid_bodies: Range<usize>,
    pub budget: Budget,
    search: Search,
    interior_point: InteriorPoint,
    /// Whether the nodes hold a correction that must be taken out of their velocities once they have moved.
    has_correction: bool,
    /// In this step.
    pub unconverged_solves: usize,
}

impl System {
    pub fn reset(&mut self, nodes: &Nodes) {
        self.first_node = nodes.count() as usize;
        self.rigid_bodies = nodes.rigid_bodies.len()..nodes.rigid_bodies.len();
        (self.budget, self.unconverged_solves) = (Budget::default(), 0);
        self.topology.strands.clear();
        self.topology.tilings.clear();
        self.topology.pairs.clear();
        self.strands.clear();
        self.constraints.clear();
        self.flows.clear();
        self.penalties = Penalties::default();
    }

    #[inline(always)]
    pub fn nodes(&self) -> Range<usize> {
        self.first_node..self.first_node + self.topology.node_count
    }

    /// Adds a strand's nodes.
    pub fn add_strand(&mut self, body: BodyIndex, has_explicit_bends: bool, nodes: &mut Nodes, ctx: &StepContext) {
        let (strand, first) = (ctx.store.strand(body), nodes.count() as usize - self.first_node);
        let (count, has_gas, triangles) = (strand.particles.len(), strand.gas.is_some(), strand.triangles().len());
        self.topology.strands.push(StrandLayout {
            first,
            count,
            closed: strand.closed,
            has_gas,
            triangles,
            has_explicit_bends,
        });
        self.topology.tilings.extend(strand.filling.iter().map(|filling| filling.tiling.clone()));
        self.strands.push(Particles::load(body, nodes, ctx));
        if strand.reel.is_some() || !strand.closed && ctx.store.has_beads() {
            self.flows.add_rope(body, self.strands.len() - 1, nodes, ctx);
        }
        if has_gas {
            nodes.push(DVec2::ZERO, DVec2::ZERO, DVec2::ZERO, 0.0);
        }
    }

    /// Takes in the nodes up to the last, which a body of this mass has brought.
    pub fn add_nodes(&mut self, nodes: &Nodes, mass: f32) {
        self.topology.node_count = nodes.count() as usize - self.first_node;
        self.rigid_bodies.end = nodes.rigid_bodies.len();
        self.penalties.mass += f64::from(mass);
    }

    /// Makes its rows stiff enough for a force that acts in it. Only forces that have a limit of their own may count:
    /// against what can't yield, the penalties would grow without end.
    pub fn add_load(&mut self, force: f32, ctx: &StepContext) {
        self.penalties.load += f64::from(force) / (STANDARD_GRAVITY * ctx.metre);
    }

    /// To be called once all nodes are in.
    pub fn choose_penalties(&mut self, nodes: &Nodes) {
        let lightest = 1.0 / nodes.inv_mass[self.nodes()].iter().fold(0.0, |most, &inverse| most.at_least(inverse));
        let scale = self.penalties.mass + self.penalties.load;
        let rigid = scale * RIGID_PENALTY * self.topology.node_count.max(LEAST_NODES) as f64;
        self.penalties.rigid = rigid.at_most(MAX_PENALTY_RATIO * lightest.at_least(self.penalties.mass * 1e-12));
        self.penalties.contact = self.penalties.rigid.at_most(scale * CONTACT_PENALTY);
    }

    /// Sets up the rows for a substep, while the velocities are still those of the last.
    pub fn prepare(&mut self, nodes: &Nodes, ctx: &StepContext) {
        self.search = Search::default();
        self.budget.start_substep();
        if !self.constraints.rows.is_empty() {
            self.constraints.prepare(nodes, &self.penalties, ctx);
            self.constraints
                .rows
                .iter_mut()
                .filter(|row| !row.is_disabled())
                .for_each(|row| row.guess_state(&nodes.velocity, tolerance(ctx)));
            self.flows.prepare(&mut self.constraints.rows, nodes, &self.penalties, ctx);
        }
    }

    /// Takes the rows' impulses from a solution. Returns how many of their states were guessed wrong, and the work
    /// that their corrections did.
    pub fn take_impulses(&mut self, nodes: &Nodes, ctx: &StepContext) -> (usize, f64) {
        let (mut wrong, mut work) = (0, 0.0);
        for row in self.constraints.rows.iter_mut().filter(|row| !row.is_disabled()) {
            wrong += usize::from(row.update(nodes, tolerance(ctx)));
            work += row.correction_work();
        }
        (wrong, work)
    }

    /// Sets the rows' laws for the next solve, after one in which `wrong` of them were wrong and have pivoted.
    pub fn continue_search(&mut self, wrong: usize, nodes: &Nodes, ctx: &StepContext) {
        if self.budget.has_one_left() {
            return self.constraints.rows.iter_mut().for_each(|row| row.make_passive(&nodes.velocity));
        }
        match &mut self.search {
            Search::Pivoting { fewest_wrong, .. } if wrong < *fewest_wrong => *fewest_wrong = wrong,
            Search::Pivoting { stalls, .. } if *stalls < MAX_STALLS => *stalls += 1,
            Search::Pivoting { .. } if self.budget.affords_interior_point() => self.start_interior_point(ctx),
            Search::Pivoting { .. } => {}
            Search::InteriorPoint => self.interior_point.step(&mut self.constraints.rows, &nodes.velocity),
        }
    }

    fn start_interior_point(&mut self, ctx: &StepContext) {
        let energy = (self.penalties.mass + self.penalties.load) * ctx.metre * ctx.metre;
        self.interior_point.start(&mut self.constraints.rows, energy, CONTACT_PENALTY);
        self.search = Search::InteriorPoint;
    }

    /// To be called when a damper or a link has changed, so that earlier solves no longer compare.
    pub fn note_new_matrix(&mut self) {
        if let Search::Pivoting { fewest_wrong, .. } = &mut self.search {
            *fewest_wrong = usize::MAX;
        }
    }

    /// Brings the bounds of friction in line with the loads of a solution. Returns whether any has changed.
    pub fn update_friction(&mut self, nodes: &Nodes, ctx: &StepContext) -> bool {
        if matches!(self.search, Search::InteriorPoint) && !self.budget.affords_interior_point() {
            return false;
        }
        let has_changed = self.constraints.update_friction(nodes, &self.penalties, ctx);
        match self.search {
            Search::Pivoting { .. } if has_changed => self.search = Search::default(),
            Search::InteriorPoint if has_changed => self.start_interior_point(ctx),
            _ => {}
        }
        has_changed
    }

    /// Whether corrections that did this much work would leave motion that shows.
    pub fn is_correction_harmful(&self, work: f64, ctx: &StepContext) -> bool {
        work > self.penalties.mass * (HARMLESS_SPEED * ctx.metre) * (HARMLESS_SPEED * ctx.metre)
    }

    /// Keeps the correction for moving the nodes alone (a split impulse), and caps its speed.
    pub fn split_correction(&mut self, nodes: &mut Nodes, ctx: &StepContext) {
        let speed = |node: usize| nodes.correction[node].length();
        let particles = self.strands.iter().flat_map(|strand| strand.nodes.clone().map(speed));
        let rigid_bodies = nodes.rigid_bodies[self.rigid_bodies.clone()].iter().map(|rigid| {
            speed(rigid.node as usize)
                + speed(rigid.node as usize + 1) * f64::from(ctx.store.bodies[rigid.body].max_extent)
        });
        let fastest = particles.chain(rigid_bodies).fold(0.0, f64::at_least);
        let kept = (MAX_CORRECTION * ctx.metre / fastest).at_most(1.0);
        for node in self.nodes() {
            let correction = nodes.correction[node];
            nodes.warm_dv[node] -= correction;
            nodes.velocity[node] -= correction * (1.0 - kept);
            nodes.correction[node] = correction * kept;
        }
        self.has_correction = true;
    }

    /// Takes the correction out of the velocities, once the nodes have moved.
    pub fn drop_correction(&mut self, nodes: &mut Nodes, bodies: &mut SolverBodies) {
        if std::mem::take(&mut self.has_correction) {
            self.nodes().for_each(|node| nodes.velocity[node] -= nodes.correction[node]);
            nodes.write_velocities(self.rigid_bodies.clone(), bodies);
        }
    }
}
