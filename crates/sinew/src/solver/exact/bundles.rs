//! Sorts systems into bundles. That changes no result, so it may depend on the processor.

use std::ops::Range;

#[allow(unused_imports, reason = "some targets have no vector instructions")]
use fearless_simd::prelude::*;

use super::Env;
use super::bundle::{Bundle, Lockstep};
use super::nodes::Nodes;
use super::order::Ordering;
use super::pattern::Pattern;
use super::system::System;
use crate::solver::Simd;
use crate::solver::wide::with_instructions;

/// Fewer systems than this are quicker one by one.
const LEAST_MEMBERS: usize = 3;

#[derive(Default)]
pub(super) struct Bundles {
    /// Those of one lane, and those of a whole register.
    pools: [Pool; 2],
    /// What the second pool was made for.
    simd: Option<Simd>,
    /// The systems, by shape.
    sorted: Vec<u32>,
    /// Each bundle's stretch of `sorted`.
    stretches: Vec<Range<usize>>,
    /// By system.
    berths: Vec<Berth>,
    ordering: Ordering,
}

#[derive(Default)]
struct Pool {
    /// Only the first `count` are in use. The rest keep their buffers.
    bundles: Vec<Box<dyn Lockstep>>,
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Berth {
    pool: usize,
    bundle: usize,
    lane: usize,
}

impl Bundles {
    pub fn form(&mut self, systems: &[System], patterns: &mut Vec<Pattern>, nodes: &Nodes, simd: Simd, env: &Env) {
        if self.simd.replace(simd) != Some(simd) {
            self.pools[1].bundles.clear();
        }
        self.pools.iter_mut().for_each(|pool| pool.count = 0);
        self.divide(systems, width(simd));
        self.berths.resize(systems.len(), Berth::default());
        patterns.resize_with(patterns.len().max(self.stretches.len()), Pattern::default);
        for (stretch, pattern) in self.stretches.iter().zip(patterns) {
            let (members, is_wide) = (&self.sorted[stretch.clone()], stretch.len() > 1);
            let Pool { bundles, count } = &mut self.pools[usize::from(is_wide)];
            if *count == bundles.len() {
                bundles.push(new_bundle(if is_wide { simd } else { Simd::Scalar }));
            }
            pattern.analyse(&systems[members[0] as usize].shape, &mut self.ordering);
            bundles[*count].load(members, pattern, systems, nodes, env);
            for (lane, &member) in members.iter().enumerate() {
                self.berths[member as usize] = Berth { pool: is_wide.into(), bundle: *count, lane };
            }
            *count += 1;
        }
    }

    fn divide(&mut self, systems: &[System], width: usize) {
        let shape = |system: u32| &systems[system as usize].shape;
        self.sorted.clear();
        self.sorted.extend(0..systems.len() as u32);
        self.sorted.sort_unstable_by_key(|&system| (shape(system), system));
        self.stretches.clear();
        let mut start = 0;
        for members in self.sorted.chunk_by(|&a, &b| shape(a).is_like(shape(b))).flat_map(|alike| alike.chunks(width)) {
            let size = if members.len() < LEAST_MEMBERS { 1 } else { members.len() };
            self.stretches.extend((start..start + members.len()).step_by(size).map(|first| first..first + size));
            start += members.len();
        }
        // In the systems' order, most bundles get the shape that they had in the last step, and keep their patterns.
        self.stretches.sort_unstable_by_key(|stretch| self.sorted[stretch.start]);
    }

    pub fn for_each(&mut self, patterns: &[Pattern], mut visit: impl FnMut(&mut dyn Lockstep, &Pattern)) {
        for (stretch, pattern) in self.stretches.iter().zip(patterns) {
            let Berth { pool, bundle, .. } = self.berths[self.sorted[stretch.start] as usize];
            visit(&mut *self.pools[pool].bundles[bundle], pattern);
        }
    }

    /// The bundle of a system, and its lane there.
    pub fn of(&self, system: usize) -> (&dyn Lockstep, usize) {
        let Berth { pool, bundle, lane } = self.berths[system];
        (&*self.pools[pool].bundles[bundle], lane)
    }
}

/// Two registers of 128 bits count as one, since the processor overlaps their work.
fn width(simd: Simd) -> usize {
    with_instructions!(simd, |_| 8, |_| 4, |_| 4);
    1
}

fn new_bundle(simd: Simd) -> Box<dyn Lockstep> {
    with_instructions!(
        simd,
        |token| Box::new(Bundle::new(fearless_simd::f64x8::splat(token, 0.0))),
        |token| Box::new(Bundle::new(fearless_simd::f64x4::splat(token, 0.0))),
        |token| Box::new(Bundle::new(fearless_simd::f64x4::splat(token, 0.0)))
    );
    Box::new(Bundle::new(0.0))
}
