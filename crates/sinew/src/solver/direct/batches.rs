//! Sorts systems into batches. That changes no result, so it may depend on the processor.

use std::ops::Range;

#[allow(unused_imports, reason = "some targets have no vector instructions")]
use fearless_simd::prelude::*;

use super::StepContext;
use super::batch::{AnyBatch, SystemBatch};
use super::nodes::Nodes;
use super::ordering::MinimumDegree;
use super::symbolic::SymbolicFactorisation;
use super::system::System;
use crate::simd::Simd;
use crate::simd::with_instructions;

/// Fewer systems than this are quicker one by one.
const LEAST_MEMBERS: usize = 3;

#[derive(Default)]
pub(super) struct SystemBatches {
    /// The batches of one lane, and those of a whole register.
    pools: [Pool; 2],
    /// What the second pool was made for.
    simd: Option<Simd>,
    /// The systems, sorted by topology.
    sorted: Vec<u32>,
    /// Each batch's range of `sorted`.
    ranges: Vec<Range<usize>>,
    /// By system.
    locations: Vec<Location>,
    ordering: MinimumDegree,
}

#[derive(Default)]
struct Pool {
    /// Only the first `count` are in use. The rest keep their buffers.
    batches: Vec<Box<dyn AnyBatch>>,
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Location {
    pool: usize,
    batch: usize,
    lane: usize,
}

impl SystemBatches {
    pub fn form(
        &mut self,
        systems: &[System],
        symbolics: &mut Vec<SymbolicFactorisation>,
        nodes: &Nodes,
        simd: Simd,
        ctx: &StepContext,
    ) {
        if self.simd.replace(simd) != Some(simd) {
            self.pools[1].batches.clear();
        }
        self.pools.iter_mut().for_each(|pool| pool.count = 0);
        self.divide(systems, width(simd));
        self.locations.resize(systems.len(), Location::default());
        symbolics.resize_with(symbolics.len().max(self.ranges.len()), SymbolicFactorisation::default);
        for (range, symbolic) in self.ranges.iter().zip(symbolics) {
            let (members, is_wide) = (&self.sorted[range.clone()], range.len() > 1);
            let Pool { batches, count } = &mut self.pools[usize::from(is_wide)];
            if *count == batches.len() {
                batches.push(new_batch(if is_wide { simd } else { Simd::Scalar }));
            }
            symbolic.analyse(&systems[members[0] as usize].topology, &mut self.ordering);
            batches[*count].load(members, symbolic, systems, nodes, ctx);
            for (lane, &member) in members.iter().enumerate() {
                self.locations[member as usize] = Location { pool: is_wide.into(), batch: *count, lane };
            }
            *count += 1;
        }
    }

    fn divide(&mut self, systems: &[System], width: usize) {
        let topology = |system: u32| &systems[system as usize].topology;
        self.sorted.clear();
        self.sorted.extend(0..systems.len() as u32);
        self.sorted.sort_unstable_by_key(|&system| (topology(system), system));
        self.ranges.clear();
        let mut start = 0;
        for members in
            self.sorted.chunk_by(|&a, &b| topology(a).is_same(topology(b))).flat_map(|alike| alike.chunks(width))
        {
            let size = if members.len() < LEAST_MEMBERS { 1 } else { members.len() };
            self.ranges.extend((start..start + members.len()).step_by(size).map(|first| first..first + size));
            start += members.len();
        }
        // In the systems' order, most batches get the topology that they had in the last step, and keep their symbolic
        // factorisations.
        self.ranges.sort_unstable_by_key(|range| self.sorted[range.start]);
    }

    pub fn for_each(
        &mut self,
        symbolics: &[SymbolicFactorisation],
        mut visit: impl FnMut(&mut dyn AnyBatch, &SymbolicFactorisation),
    ) {
        for (range, symbolic) in self.ranges.iter().zip(symbolics) {
            let Location { pool, batch, .. } = self.locations[self.sorted[range.start] as usize];
            visit(&mut *self.pools[pool].batches[batch], symbolic);
        }
    }

    /// The batch of a system, and its lane there.
    pub fn of(&self, system: usize) -> (&dyn AnyBatch, usize) {
        let Location { pool, batch, lane } = self.locations[system];
        (&*self.pools[pool].batches[batch], lane)
    }
}

/// Two registers of 128 bits count as one, since the processor overlaps their work.
fn width(simd: Simd) -> usize {
    with_instructions!(simd, |_| 8, |_| 4, |_| 4);
    1
}

fn new_batch(simd: Simd) -> Box<dyn AnyBatch> {
    with_instructions!(
        simd,
        |token| Box::new(SystemBatch::new(fearless_simd::f64x8::splat(token, 0.0))),
        |token| Box::new(SystemBatch::new(fearless_simd::f64x4::splat(token, 0.0))),
        |token| Box::new(SystemBatch::new(fearless_simd::f64x4::splat(token, 0.0)))
    );
    Box::new(SystemBatch::new(0.0))
}
