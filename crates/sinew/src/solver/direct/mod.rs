//! The direct solver: strands, exact joints, and all the constraints of an island whose method is direct. It solves
//! them together in each substep, so they hold at any ratio of masses.
//!
//! Constraints become [`row`]s on [`nodes`]. All that they join is one [`system`], whose [`matrix`] is factored in
//! `f64`, and systems of one topology are solved side by side in a [`batch`]. Contacts between strands may be left to
//! the [`crowd`].
//!
//! It shares rigid bodies with the iterative solver. That goes first in each substep, with this solver's last impulses
//! as a warm start.

mod anchor;
mod backing;
mod batch;
mod batches;
mod bends;
mod border;
mod budget;
mod build;
mod constraints;
mod contacts;
mod crowd;
mod damper;
mod flow;
mod flow_rows;
mod gas;
mod interior;
mod joints;
mod lanes;
mod link;
mod matrix;
mod nodes;
mod ordering;
mod particle_contacts;
mod particles;
mod rope_corner;
mod row;
mod solid;
mod strand;
mod symbolic;
mod system;
mod triangle;
mod write_back;

use std::mem::swap;

use backing::Backing;
use batches::SystemBatches;
pub(super) use border::Border;
use build::Member;
use crowd::Crowd;
pub(super) use crowd::may_be_iterated;
use nodes::Nodes;
use row::Row;
use symbolic::SymbolicFactorisation;
use system::System;
pub(super) use write_back::ParticleContactSaver;

use super::bodies::SolverBodies;
use super::iterative::Edge;
use super::partition::{Context, Stage};
use super::tuning::Tuning;
use crate::dynamics::Store;
use crate::dynamics::UnionFind;
use crate::math::{DVec2, Real};

/// The fraction of an overlap that a substep undoes.
const CONTACT_BAUMGARTE: f64 = 0.2;
/// Metres a second at which it is undone, at most.
const MAX_PUSH: f64 = 1.0;

/// What stands for one side of a constraint.
#[derive(Clone, Copy)]
enum BodyRef {
    RigidBody(u32),
    /// By the node of its first particle.
    Strand(u32),
}

/// What stays the same through a step.
struct StepContext<'a> {
    store: &'a Store,
    tuning: &'a Tuning,
    /// Seconds in a substep.
    h: f64,
    metre: f64,
    margin: f64,
}

impl<'a> StepContext<'a> {
    fn new(Context { store, tuning, .. }: &'a Context) -> Self {
        let settings = &store.settings;
        Self { store, tuning, h: tuning.h.into(), metre: settings.metre.into(), margin: settings.margin().into() }
    }

    fn warm_scale(&self) -> f64 {
        self.tuning.warm_scale.into()
    }
}

/// The penalty stiffnesses of a system's rows, as masses, and what they are scaled by.
#[derive(Clone, Copy, Default)]
struct Penalties {
    mass: f64,
    /// The mass that would weigh as much as the forces, motors and springs in it push.
    load: f64,
    /// The penalty of a row that does not give.
    rigid: f64,
    /// The penalty of a contact. It is lower, so that where contacts and links contradict each other the contacts give.
    contact: f64,
}

impl Penalties {
    /// Makes a row keep a gap from closing. Deep overlaps may contradict each other, so they push only gently.
    fn set_non_penetration(&self, row: &mut Row, separation: f64, ctx: &StepContext) {
        let penalty = if separation > -ctx.margin { self.contact } else { self.mass + self.load };
        row.set_target(-separation.at_least(0.0) / ctx.h, penalty, [0.0, f64::INFINITY]);
        row.add_correction((-separation * CONTACT_BAUMGARTE / ctx.h).between(0.0, MAX_PUSH * ctx.metre));
    }
}

#[derive(Default)]
pub(crate) struct DirectSolver {
    /// The slot of each strand, and whether its island's contacts are iterated.
    pub strands: Vec<(u32, bool)>,
    pub joints: Vec<Edge>,
    /// The contacts of strands, and the rigid ones that are solved here.
    pub contacts: Vec<Edge>,
    /// Whether a [`Border`] acts on its strands.
    pub has_border: bool,
    /// One for each batch, kept for as long as its topology stays the same.
    symbolics: Vec<SymbolicFactorisation>,

    // The rest is filled anew in each step.
    nodes: Nodes,
    /// Only the first `system_count` are in use. The rest keep their buffers.
    systems: Vec<System>,
    system_count: usize,
    batches: SystemBatches,
    crowd: Crowd,
    backing: Backing,

    members: Vec<Member>,
    sets: UnionFind,
    queue: Vec<[u32; 2]>,
    earlier_velocity: Vec<DVec2>,
}

impl DirectSolver {
    /// Its lists of constraints are left to its partition.
    pub fn clear(&mut self) {
        self.strands.clear();
        self.has_border = false;
    }

    pub fn is_empty(&self) -> bool {
        self.strands.is_empty() && self.joints.is_empty() && self.contacts.is_empty()
    }

    /// Swaps all that a step fills anew, if it has any use for that.
    pub fn swap_buffers(&mut self, other: &mut Self) {
        if !self.is_empty() {
            swap(self, other);
            swap(&mut self.strands, &mut other.strands);
            swap(&mut self.joints, &mut other.joints);
            swap(&mut self.contacts, &mut other.contacts);
            swap(&mut self.has_border, &mut other.has_border);
            swap(&mut self.symbolics, &mut other.symbolics);
        }
    }

    /// Does its part of a stage, after the iterative solver.
    pub fn run(&mut self, stage: Stage, bodies: &mut SolverBodies, context: &Context) {
        let ctx = &StepContext::new(context);
        match stage {
            Stage::Prepare => {
                self.build(bodies, context.simd, ctx);
                self.start_substep(bodies, ctx);
            }
            Stage::IntegrateVelocities => self.start_substep(bodies, ctx),
            Stage::Solve => self.solve(bodies, ctx),
            Stage::IntegratePositions => self.integrate_positions(bodies, ctx),
            Stage::Relax if self.has_crowd() => self.relax(bodies, ctx),
            Stage::Spread if self.has_crowd() => self.spread(bodies),
            Stage::Relax | Stage::Spread => {}
        }
    }

    /// Notes the sag of what was iterated, and the sag that what was solved directly would have had.
    pub fn measure_sag(&self, bodies: &mut SolverBodies, context: &Context) {
        let ctx = &StepContext::new(context);
        self.crowd.measure_sag(bodies, ctx);
        for system in &self.systems[..self.system_count] {
            system.constraints.measure_sag(&self.nodes, bodies, ctx);
        }
    }

    pub fn unconverged_solves(&self) -> usize {
        self.solved_systems().iter().map(|system| system.unconverged_solves).sum()
    }

    fn solved_systems(&self) -> &[System] {
        if self.is_empty() { &[] } else { &self.systems[..self.system_count] }
    }

    fn has_crowd(&self) -> bool {
        self.has_border || !self.crowd.particle_contacts.is_empty()
    }

    fn start_substep(&mut self, bodies: &mut SolverBodies, ctx: &StepContext) {
        let (nodes, systems) = (&mut self.nodes, &mut self.systems[..self.system_count]);
        self.batches.for_each(&self.symbolics, |batch, _| batch.prepare(systems, nodes));
        systems.iter_mut().for_each(|system| system.prepare(nodes, ctx));
        nodes.read_velocities(bodies);
        nodes.undo_warm_start();
        self.backing.note_velocities(nodes);
        systems.iter().flat_map(|system| &system.strands).for_each(|strand| strand.integrate_velocities(nodes, ctx));
        nodes.velocity.iter_mut().zip(&nodes.warm_dv).for_each(|(velocity, &warm_dv)| *velocity += warm_dv);
        // The backing stays shown until `solve`, and again from `relax` until `spread`: the border acts in between.
        self.backing.show(nodes);
        self.crowd.warm_start(nodes, ctx);
        nodes.write_velocities(.., bodies);
    }

    fn solve(&mut self, bodies: &mut SolverBodies, ctx: &StepContext) {
        self.nodes.read_velocities(bodies);
        self.crowd.solve(&mut self.nodes, ctx);
        self.backing.hide(&mut self.nodes);
        let will_propagate = self.has_crowd();
        self.batches.for_each(&self.symbolics, |batch, symbolic| {
            batch.solve(symbolic, &mut self.systems, &mut self.nodes, will_propagate, ctx)
        });
        self.nodes.write_velocities(.., bodies);
    }

    fn integrate_positions(&mut self, bodies: &mut SolverBodies, ctx: &StepContext) {
        for system in &mut self.systems[..self.system_count] {
            system.strands.iter().for_each(|strand| strand.integrate_positions(&mut self.nodes, ctx));
            system.flows.integrate(&system.constraints.rows, &mut self.nodes, ctx);
            system.constraints.accumulate(&self.nodes, ctx);
        }
        self.crowd.integrate_positions(&self.nodes, ctx);
        self.nodes.read_poses(bodies);
        self.systems[..self.system_count].iter_mut().for_each(|system| system.drop_correction(&mut self.nodes, bodies));
    }

    fn relax(&mut self, bodies: &mut SolverBodies, ctx: &StepContext) {
        self.earlier_velocity.clone_from(&self.nodes.velocity);
        self.nodes.read_velocities(bodies);
        self.backing.note_velocities(&self.nodes);
        self.backing.show(&mut self.nodes);
        self.crowd.relax(&mut self.nodes, ctx);
    }

    fn spread(&mut self, bodies: &mut SolverBodies) {
        self.backing.hide(&mut self.nodes);
        self.batches.for_each(&self.symbolics, |batch, symbolic| {
            batch.propagate(symbolic, &self.systems, &mut self.nodes, &self.earlier_velocity)
        });
        self.nodes.write_velocities(.., bodies);
    }
}
