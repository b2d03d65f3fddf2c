//! A batch: systems of one topology, one to a lane, that are solved in lockstep.
//!
//! Links, gas and the matrix take all lanes at once. Rows differ from system to system, and go lane by lane. When a
//! system has to be solved again the others go along, but keep what they had: none can tell who shares its batch.

use super::StepContext;
use super::constraints::Constraints;
use super::damper::Misfit;
use super::lanes::{MAX_WIDTH, SimdReal, Vector, vector};
use super::matrix::{Block, Matrix};
use super::nodes::Nodes;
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

/// A batch of any width.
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
    /// The positions while it prepares; then the right-hand side, and then the solution.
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
            system.flows.set_growth(lane, &mut self.strands, &nodes.velocity);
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
            let first = system.nodes().start as u32;
            system.flows.assemble(lane, &self.strands, &mut matrix, &mut self.values, first, &self.velocities);
        }
        vectorize!(self.zero, matrix.factor_and_solve(&mut self.values));
        for (lane, system) in lanes(&self.members, pending, systems) {
            let state = nodes.velocity[system.nodes()].iter_mut().zip(&mut nodes.warm_dv[system.nodes()]);
            for ((velocity, warm_dv), change) in state.zip(&self.values) {
                *warm_dv = change.lane(lane);
                *velocity += *warm_dv;
            }
            system.flows.set_growth(lane, &mut self.strands, &nodes.velocity);
        }
    }

    /// Takes the `pending` lanes' link impulses from the solution. Returns what it shows to be wrong with the links,
    /// and the work that their corrections did.
    fn take_impulses(&mut self, pending: u8) -> (Misfit, N) {
        vectorize!(self.zero, {
            let (mut misfit, mut work) = (Misfit::default(), self.zero);
            for strand in &mut self.strands[..self.strand_count] {
                strand.take_gas(self.zero.mask(pending), &mut self.values);
            }
            for (velocity, &change) in self.velocities.iter_mut().zip(&self.values) {
                *velocity += change;
            }
            for strand in &mut self.strands[..self.strand_count] {
                misfit |= strand.take_impulses(self.zero.mask(pending), &self.velocities, &self.masses, &mut work);
            }
            (misfit, work)
        })
    }

    /// Finds the part of some lanes' solutions that their corrections caused, with the factors of the last solve.
    fn find_corrections(
        &mut self,
        chosen: u8,
        symbolic: &SymbolicFactorisation,
        systems: &[System],
        nodes: &mut Nodes,
    ) {
        vectorize!(self.zero, {
            for value in &mut self.values {
                *value = vector(self.zero, self.zero);
            }
            for strand in &self.strands[..self.strand_count] {
                strand.assemble_correction(&mut self.values);
            }
        });
        for (lane, system) in lanes(&self.members, chosen, systems) {
            for row in &system.constraints.rows {
                row.assemble_correction(lane, &mut self.values, system.nodes().start as u32);
            }
            system.flows.assemble_correction(lane, &self.strands, &mut self.values, system.nodes().start as u32);
        }
        vectorize!(self.zero, {
            Matrix { symbolic, blocks: &mut self.blocks }.solve(&mut self.values);
            for strand in &mut self.strands[..self.strand_count] {
                strand.take_gas(self.zero.mask(0), &mut self.values);
            }
        });
        nodes.correction.resize(nodes.velocity.len(), DVec2::ZERO);
        for (lane, system) in lanes(&self.members, chosen, systems) {
            nodes.correction[system.nodes()].iter_mut().zip(&self.values).for_each(|(own, all)| *own = all.lane(lane));
            system.flows.set_correction_growth(lane, &mut self.strands, &nodes.correction);
        }
        vectorize!(self.zero, {
            for strand in &mut self.strands[..self.strand_count] {
                strand.discount_correction(self.zero.mask(chosen), &self.values);
            }
        });
    }

    /// Judges the `pending` lanes' solutions, and returns the lanes that must be solved again.
    fn review(
        &mut self,
        pending: u8,
        symbolic: &SymbolicFactorisation,
        systems: &mut [System],
        nodes: &mut Nodes,
        ctx: &StepContext,
    ) -> u8 {
        let (mut misfit, link_work) = self.take_impulses(pending);
        let (mut again, mut harmful, mut relinearised) = (0, 0, 0);
        for (lane, &member) in self.members.iter().enumerate().filter(|(lane, _)| pending >> lane & 1 == 1) {
            let (system, bit) = (&mut systems[member as usize], 1 << lane);
            system.budget.spend();
            let (wrong, work) = system.take_impulses(nodes, ctx);
            if wrong > 0 && system.budget.is_spent() {
                system.unconverged_solves += 1;
            } else if wrong > 0 {
                system.continue_search(wrong, nodes, ctx);
                again |= bit;
            }
            let may_relinearise = system.budget.may_relinearise();
            let Constraints { joints, rows, .. } = &mut system.constraints;
            misfit |= joints.check_dampers(rows, nodes, bit, ctx);
            if may_relinearise && misfit.any() & bit != 0 {
                if misfit.unstable() & bit != 0 {
                    joints.stiffen(rows, nodes, misfit.overshoots & bit != 0, ctx);
                }
                system.note_new_matrix();
                (again, relinearised) = (again | bit, relinearised | bit);
            }
            if again & bit == 0 && system.is_correction_harmful(work + link_work.lane(lane), ctx) {
                harmful |= bit;
            }
        }
        if relinearised != 0 {
            vectorize!(self.zero, {
                for strand in &mut self.strands[..self.strand_count] {
                    strand.relinearise(misfit, relinearised, &self.velocities);
                }
            });
        }
        if harmful != 0 {
            self.find_corrections(harmful, symbolic, systems, nodes);
        }
        for (lane, &member) in self.members.iter().enumerate().filter(|(lane, _)| pending >> lane & 1 == 1) {
            let (system, bit) = (&mut systems[member as usize], 1 << lane);
            if harmful & bit != 0 {
                system.constraints.rows.iter_mut().for_each(|row| row.discount_correction(nodes));
            }
            if again & bit == 0 && system.budget.may_relinearise() && system.update_friction(nodes, ctx) {
                again |= bit;
            } else if harmful & bit != 0 {
                system.split_correction(nodes, ctx);
            }
        }
        again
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
            system.flows.set_lengths(lane, &mut self.strands);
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
        let mut pending = u8::MAX >> (MAX_WIDTH - self.members.len());
        while pending != 0 {
            self.solve_once(pending, symbolic, systems, nodes, will_propagate);
            pending = self.review(pending, symbolic, systems, nodes, ctx);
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
