//! A bundle: systems of one shape, one to a lane, that are solved in lockstep.
//!
//! Links, gas and the matrix take all lanes at once. Lines differ from system to system, and go lane by lane. When a
//! system has to be solved again the others go along, but keep what they had: none can tell who shares its bundle.

use super::Env;
use super::chain::Chain;
use super::matrix::{Block, Matrix};
use super::nodes::Nodes;
use super::number::{MAX_WIDTH, Number, Vector, vector};
use super::pattern::Pattern;
use super::system::System;
use super::verdict::{Attempts, MAX_SOLVES, Remedies, Verdict};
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
pub(super) trait Lockstep: Send + Sync {
    /// Takes on some of the systems for a step.
    fn load(&mut self, members: &[u32], pattern: &Pattern, systems: &[System], nodes: &Nodes, env: &Env);
    /// Sets up the links for a substep, while the velocities are still those of the last.
    fn aim(&mut self, systems: &[System], nodes: &Nodes);
    /// Unless it `will_spread`, the factors may be left out of date.
    fn solve(&mut self, pattern: &Pattern, systems: &mut [System], nodes: &mut Nodes, will_spread: bool, env: &Env);
    /// Spreads over each system what has changed its nodes' velocities since they were `before`, with the last factors.
    fn spread(&mut self, pattern: &Pattern, systems: &[System], nodes: &mut Nodes, before: &[DVec2]);
    /// Writes back the links and the gas of one of a lane's strands. Returns whether a winch or the gas is at work.
    fn save(&self, lane: usize, index: usize, strand: &mut Strand, rate: f32) -> bool;
}

pub(super) struct Bundle<N: Number> {
    zero: N,
    /// The system of each lane that is in use. The other lanes hold numbers that mean nothing.
    members: Vec<u32>,
    /// Only the first `chain_count` are in use. The rest keep their buffers.
    chains: Vec<Chain<N>>,
    chain_count: usize,
    blocks: Vec<Block<N>>,
    masses: Vec<N>,
    velocities: Vec<Vector<N>>,
    /// The positions while it aims; then the right-hand side, and then the solution.
    values: Vec<Vector<N>>,
}

impl<N: Number> Bundle<N> {
    pub fn new(zero: N) -> Self {
        let (members, chains, blocks, masses, velocities, values) = Default::default();
        Self { zero, members, chains, chain_count: 0, blocks, masses, velocities, values }
    }

    /// Solves for the changes of the free velocities, and hands the `open` lanes' new velocities to their nodes.
    fn solve_once(&mut self, open: u8, pattern: &Pattern, systems: &[System], nodes: &mut Nodes, will_spread: bool) {
        for (lane, system) in lanes(&self.members, open, systems) {
            let motion = nodes.velocity[system.nodes()].iter_mut().zip(&nodes.kick[system.nodes()]);
            for ((velocity, &kick), free) in motion.zip(&mut self.velocities) {
                *velocity -= kick;
                free.set_lane(lane, *velocity);
            }
        }
        let mut matrix = Matrix { pattern, blocks: &mut self.blocks };
        vectorize!(self.zero, {
            matrix.reset(&self.masses, self.zero);
            for value in &mut self.values {
                *value = vector(self.zero, self.zero);
            }
            for chain in &self.chains[..self.chain_count] {
                chain.assemble(&mut matrix, &mut self.values, &self.velocities);
            }
        });
        for (lane, system) in lanes(&self.members, if will_spread { u8::MAX } else { open }, systems) {
            for line in system.set.lines.iter().filter(|line| !line.is_idle()) {
                line.assemble(lane, &mut matrix, &mut self.values, system.nodes().start as u32, &nodes.velocity);
            }
        }
        vectorize!(self.zero, matrix.factor_and_solve(&mut self.values));
        for (lane, system) in lanes(&self.members, open, systems) {
            let motion = nodes.velocity[system.nodes()].iter_mut().zip(&mut nodes.kick[system.nodes()]);
            for ((velocity, kick), change) in motion.zip(&self.values) {
                *kick = change.lane(lane);
                *velocity += *kick;
            }
        }
    }

    /// Takes the `open` lanes' impulses from the solution. Returns what was amiss, and the energy that it added.
    fn review(&mut self, open: u8) -> (Verdict<u8>, N) {
        vectorize!(self.zero, {
            let (mut verdict, mut gain) = (Verdict::default(), self.zero);
            for chain in &mut self.chains[..self.chain_count] {
                chain.take_gas(self.zero.mask(open), &mut self.values);
            }
            for ((velocity, &kick), &mass) in self.velocities.iter_mut().zip(&self.values).zip(&self.masses) {
                gain = gain + mass * kick.dot(*velocity + kick * self.zero.all(0.5));
                *velocity += kick;
            }
            for chain in &mut self.chains[..self.chain_count] {
                verdict |= chain.review(self.zero.mask(open), &self.velocities, &self.masses);
            }
            (verdict, gain)
        })
    }
}

impl<N: Number> Lockstep for Bundle<N> {
    fn load(&mut self, members: &[u32], pattern: &Pattern, systems: &[System], nodes: &Nodes, env: &Env) {
        members.clone_into(&mut self.members);
        let (shape, zero) = (&systems[members[0] as usize].shape, self.zero);
        self.blocks.resize(pattern.rows.len(), [vector(zero, zero); 2]);
        self.masses.resize(shape.node_count, zero);
        self.velocities.resize(shape.node_count, vector(zero, zero));
        self.values.resize(shape.node_count, vector(zero, zero));
        self.chain_count = shape.strands.len();
        self.chains.resize_with(self.chains.len().max(self.chain_count), || Chain::new(zero));
        let mut first_pair = shape.pairs.len();
        for (chain, &run) in self.chains.iter_mut().zip(&shape.strands) {
            vectorize!(zero, chain.reset(run, first_pair, env.h));
            first_pair += run.pair_count();
        }
        for (lane, system) in lanes(members, u8::MAX, systems) {
            for (masses, &mass) in self.masses.iter_mut().zip(&nodes.mass[system.nodes()]) {
                *masses.lane_mut(lane) = mass;
            }
            for (chain, strand) in self.chains.iter_mut().zip(&system.strands) {
                chain.load(lane, strand.body, &system.weights, env);
            }
        }
    }

    fn aim(&mut self, systems: &[System], nodes: &Nodes) {
        if self.chain_count == 0 {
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
            for chain in &mut self.chains[..self.chain_count] {
                chain.aim(&self.values, &self.velocities);
            }
        });
    }

    fn solve(&mut self, pattern: &Pattern, systems: &mut [System], nodes: &mut Nodes, will_spread: bool, env: &Env) {
        let (mut attempts, mut open) = ([Attempts::default(); MAX_WIDTH], u8::MAX);
        for _ in 0..MAX_SOLVES {
            self.solve_once(open, pattern, systems, nodes, will_spread);
            let ((verdicts, gains), mut remedies) = (self.review(open), Remedies::default());
            for (lane, &member) in self.members.iter().enumerate().filter(|(lane, _)| open >> lane & 1 == 1) {
                let (system, mut verdict) = (&mut systems[member as usize], verdicts.lane(lane));
                verdict |= system.review(nodes, attempts[lane].is_settling(), env);
                if let Some(remedy) = attempts[lane].remedy(verdict, gains.lane(lane) > system.max_gain(env)) {
                    system.apply(remedy, nodes, env);
                    remedies.note(lane, remedy);
                }
            }
            open = remedies.open();
            if open == 0 {
                break;
            }
            vectorize!(self.zero, {
                for chain in &mut self.chains[..self.chain_count] {
                    chain.apply(remedies, &self.velocities);
                }
            });
        }
        vectorize!(self.zero, {
            for chain in &mut self.chains[..self.chain_count] {
                chain.tally();
            }
        });
    }

    fn spread(&mut self, pattern: &Pattern, systems: &[System], nodes: &mut Nodes, before: &[DVec2]) {
        for (lane, system) in lanes(&self.members, u8::MAX, systems) {
            let motion = nodes.velocity[system.nodes()].iter().zip(&before[system.nodes()]);
            for ((impulses, &mass), (&now, &before)) in
                self.values.iter_mut().zip(&nodes.mass[system.nodes()]).zip(motion)
            {
                impulses.set_lane(lane, (now - before) * mass);
            }
        }
        vectorize!(self.zero, Matrix { pattern, blocks: &mut self.blocks }.solve(&mut self.values));
        for (lane, system) in lanes(&self.members, u8::MAX, systems) {
            let motion = nodes.velocity[system.nodes()].iter_mut().zip(&before[system.nodes()]);
            for ((changes, kick), (now, &before)) in self.values.iter().zip(&mut nodes.kick[system.nodes()]).zip(motion)
            {
                let new = before + changes.lane(lane);
                *kick += new - std::mem::replace(now, new);
            }
        }
    }

    fn save(&self, lane: usize, index: usize, strand: &mut Strand, rate: f32) -> bool {
        self.chains[index].save(lane, strand, rate)
    }
}

/// The lanes in use that have their bit set, each with its system.
#[inline(always)]
fn lanes<'a>(members: &'a [u32], chosen: u8, systems: &'a [System]) -> impl Iterator<Item = (usize, &'a System)> {
    let members = members.iter().enumerate().filter(move |(lane, _)| chosen >> lane & 1 == 1);
    members.map(|(lane, &member)| (lane, &systems[member as usize]))
}
