//! A bundle: systems of one shape, one to a lane, that are solved in lockstep.
//!
//! Links, gas and the matrix take all lanes at once. Lines differ from system to system, and go lane by lane. When a
//! system has to be solved again the others go along, but keep what they had: none can tell who shares its bundle.

use super::StepContext;
use super::lanes::{MAX_WIDTH, SimdReal, Vector, vector};
use super::matrix::{Block, Matrix};
use super::nodes::Nodes;
use super::retry::{Attempts, MAX_SOLVES, RetryMasks, Violations};
use super::strand::StrandSolver;
use super::symbolic::SymbolicFactorisation;
use super::system::System;
use crate::dynamics::Strand;
use crate::math::DVec2;

/// Does some work with the instructions that a number stands for.
macro_rules! vectorize {
    ($number:expr, $work:expr) => {
        $number.vectorize(
            #[inline(always)]
            || $work,
        )
    };
}

/// A bundle of any width.
pub(super) trait AnyBatch: Send + Sync {
    /// Takes on some of the systems for a step.
    fn load(
        &mut self,
        members: &[u32],
        symbolic: &SymbolicFactorisation,
        systems: &[System],
        nodes: &Nodes,
        ctx: &StepContext,
    );
    /// Sets up the links for a substep, while the velocities are still those of the last.
    fn prepare(&mut self, systems: &[System], nodes: &Nodes);
    /// Unless it `will_propagate`, the factors may be left out of date.
    fn solve(
        &mut self,
        symbolic: &SymbolicFactorisation,
        systems: &mut [System],
        nodes: &mut Nodes,
        will_propagate: bool,
        ctx: &StepContext,
    );
    /// Spreads over each system what has changed its nodes' velocities since they were `before`, with the last factors.
    fn propagate(&mut self, symbolic: &SymbolicFactorisation, systems: &[System], nodes: &mut Nodes, before: &[DVec2]);
    /// Writes back the links and the gas of one of a lane's strands. Returns whether a winch or the gas is at work.
    fn save(&self, lane: usize, index: usize, strand: &mut Strand, rate: f32) -> bool;
}

pub(super) struct SystemBatch<N: SimdReal> {
    zero: N,
    /// The system of each lane that is in use. The other lanes hold numbers that mean nothing.
    members: Vec<u32>,
    /// Only the first `strand_count` are in use. The rest keep their buffers.
    strands: Vec<StrandSolver<N>>,
    strand_count: usize,
    blocks: Vec<Block<N>>,
    masses: Vec<N>,
    velocities: Vec<Vector<N>>,
    /// The positions while it aims; then the right-hand side, and then the solution.
    values: Vec<Vector<N>>,
}

impl<N: SimdReal> SystemBatch<N> {
    pub fn new(zero: N) -> Self {
        let (members, strands, blocks, masses, velocities, values) = Default::default();
        Self { zero, members, strands, strand_count: 0, blocks, masses, velocities, values }
    }

    /// Solves for the changes of the free velocities, and hands the `pending` lanes' new velocities to their nodes.
    fn solve_once(
        &mut self,
        pending: u8,
        symbolic: &SymbolicFactorisation,
        systems: &[System],
        nodes: &mut Nodes,
        will_propagate: bool,
    ) {
        for (lane, system) in lanes(&self.members, pending, systems) {
            let state = nodes.velocity[system.nodes()].iter_mut().zip(&nodes.warm_dv[system.nodes()]);
            for ((velocity, &warm_dv), free) in state.zip(&mut self.velocities) {
                *velocity -= warm_dv;
                free.set_lane(lane, *velocity);
            }
        }
        let mut matrix = Matrix { symbolic, blocks: &mut self.blocks };
        vectorize!(self.zero, {
            matrix.reset(&self.masses, self.zero);
            for value in &mut self.values {
                *value = vector(self.zero, self.zero);
            }
            for strand in &self.strands[..self.strand_count] {
                strand.assemble(&mut matrix, &mut self.values, &self.velocities);
            }
        });
        for (lane, system) in lanes(&self.members, if will_propagate { u8::MAX } else { pending }, systems) {
            for row in system.constraints.rows.iter().filter(|row| !row.is_disabled()) {
                row.assemble(lane, &mut matrix, &mut self.values, system.nodes().start as u32, &nodes.velocity);
            }
        }
        vectorize!(self.zero, matrix.factor_and_solve(&mut self.values));
        for (lane, system) in lanes(&self.members, pending, systems) {
            let state = nodes.velocity[system.nodes()].iter_mut().zip(&mut nodes.warm_dv[system.nodes()]);
            for ((velocity, warm_dv), change) in state.zip(&self.values) {
                *warm_dv = change.lane(lane);
                *velocity += *warm_dv;
            }
        }
    }

    /// Takes the `pending` lanes' impulses from the solution. Returns what was amiss, and the energy that it added.
    fn update_active_set(&mut self, pending: u8) -> (Violations<u8>, N) {
        vectorize!(self.zero, {
            let (mut violations, mut gain) = (Violations::default(), self.zero);
            for strand in &mut self.strands[..self.strand_count] {
                strand.take_gas(self.zero.mask(pending), &mut self.values);
            }
            for ((velocity, &warm_dv), &mass) in self.velocities.iter_mut().zip(&self.values).zip(&self.masses) {
                gain = gain + mass * warm_dv.dot(*velocity + warm_dv * self.zero.splat(0.5));
                *velocity += warm_dv;
            }
            for strand in &mut self.strands[..self.strand_count] {
                violations |= strand.update_active_set(self.zero.mask(pending), &self.velocities, &self.masses);
            }
            (violations, gain)
        })
    }
}

impl<N: SimdReal> AnyBatch for SystemBatch<N> {
    fn load(
        &mut self,
        members: &[u32],
        symbolic: &SymbolicFactorisation,
        systems: &[System],
        nodes: &Nodes,
        ctx: &StepContext,
    ) {
        members.clone_into(&mut self.members);
        let (topology, zero) = (&systems[members[0] as usize].topology, self.zero);
        self.blocks.resize(symbolic.rows.len(), [vector(zero, zero); 2]);
        self.masses.resize(topology.node_count, zero);
        self.velocities.resize(topology.node_count, vector(zero, zero));
        self.values.resize(topology.node_count, vector(zero, zero));
        self.strand_count = topology.strands.len();
        self.strands.resize_with(self.strands.len().max(self.strand_count), || StrandSolver::new(zero));
        let mut first_pair = topology.pairs.len();
        for (strand, &layout) in self.strands.iter_mut().zip(&topology.strands) {
            vectorize!(zero, strand.reset(layout, first_pair, ctx.h));
            first_pair += layout.pair_count();
        }
        for (lane, system) in lanes(members, u8::MAX, systems) {
            for (masses, &mass) in self.masses.iter_mut().zip(&nodes.mass[system.nodes()]) {
                *masses.lane_mut(lane) = mass;
            }
            for (strand, particles) in self.strands.iter_mut().zip(&system.strands) {
                strand.load(lane, particles.body, &system.penalties, ctx);
            }
        }
    }

    fn prepare(&mut self, systems: &[System], nodes: &Nodes) {
        if self.strand_count == 0 {
            return;
        }
        for (lane, system) in lanes(&self.members, u8::MAX, systems) {
            let own = nodes.position[system.nodes()].iter().zip(&nodes.velocity[system.nodes()]);
            for ((positions, velocities), (&position, &velocity)) in
                self.values.iter_mut().zip(&mut self.velocities).zip(own)
            {
                positions.set_lane(lane, position);
                velocities.set_lane(lane, velocity);
            }
        }
        vectorize!(self.zero, {
            for strand in &mut self.strands[..self.strand_count] {
                strand.prepare(&self.values, &self.velocities);
            }
        });
    }

    fn solve(
        &mut self,
        symbolic: &SymbolicFactorisation,
        systems: &mut [System],
        nodes: &mut Nodes,
        will_propagate: bool,
        ctx: &StepContext,
    ) {
        let (mut attempts, mut pending) = ([Attempts::default(); MAX_WIDTH], u8::MAX);
        for _ in 0..MAX_SOLVES {
            self.solve_once(pending, symbolic, systems, nodes, will_propagate);
            let ((lane_violations, gains), mut retries) = (self.update_active_set(pending), RetryMasks::default());
            for (lane, &member) in self.members.iter().enumerate().filter(|(lane, _)| pending >> lane & 1 == 1) {
                let (system, mut violations) = (&mut systems[member as usize], lane_violations.lane(lane));
                violations |= system.update_active_set(nodes, attempts[lane].is_settling(), ctx);
                if let Some(retry) = attempts[lane].retry(violations, gains.lane(lane) > system.max_gain(ctx)) {
                    system.apply(retry, nodes, ctx);
                    retries.note(lane, retry);
                }
            }
            pending = retries.pending();
            if pending == 0 {
                break;
            }
            vectorize!(self.zero, {
                for strand in &mut self.strands[..self.strand_count] {
                    strand.apply(retries, &self.velocities);
                }
            });
        }
        vectorize!(self.zero, {
            for strand in &mut self.strands[..self.strand_count] {
                strand.accumulate();
            }
        });
    }

    fn propagate(&mut self, symbolic: &SymbolicFactorisation, systems: &[System], nodes: &mut Nodes, before: &[DVec2]) {
        for (lane, system) in lanes(&self.members, u8::MAX, systems) {
            let state = nodes.velocity[system.nodes()].iter().zip(&before[system.nodes()]);
            for ((impulses, &mass), (&now, &before)) in
                self.values.iter_mut().zip(&nodes.mass[system.nodes()]).zip(state)
            {
                impulses.set_lane(lane, (now - before) * mass);
            }
        }
        vectorize!(self.zero, Matrix { symbolic, blocks: &mut self.blocks }.solve(&mut self.values));
        for (lane, system) in lanes(&self.members, u8::MAX, systems) {
            let state = nodes.velocity[system.nodes()].iter_mut().zip(&before[system.nodes()]);
            for ((changes, warm_dv), (now, &before)) in
                self.values.iter().zip(&mut nodes.warm_dv[system.nodes()]).zip(state)
            {
                let new = before + changes.lane(lane);
                *warm_dv += new - std::mem::replace(now, new);
            }
        }
    }

    fn save(&self, lane: usize, index: usize, strand: &mut Strand, rate: f32) -> bool {
        self.strands[index].save(lane, strand, rate)
    }
}

/// The lanes in use that have their bit set, each with its system.
#[inline(always)]
fn lanes<'a>(members: &'a [u32], chosen: u8, systems: &'a [System]) -> impl Iterator<Item = (usize, &'a System)> {
    let members = members.iter().enumerate().filter(move |(lane, _)| chosen >> lane & 1 == 1);
    members.map(|(lane, &member)| (lane, &systems[member as usize]))
}
