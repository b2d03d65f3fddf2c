//! The solver: moves the awake bodies through one step, so that their constraints hold. docs/solver.md teaches the
//! method.
//!
//! The [`Graph`] finds the islands and chooses a [`method`] for each, and a [`Layout`] sorts them into groups that
//! share nothing. Each group runs all its substeps on copies of its bodies, on any thread. Then its [`strain`] is
//! reviewed, and its results are written back in the layout's order, or rejected.

mod bodies;
mod continuous;
mod direct;
mod group;
mod iterative;
mod method;
mod partition;
mod plan;
mod restitution;
mod rewind;
mod strain;
mod strand_materials;
mod tuning;
mod write_back;

pub use iterative::Simd;
use partition::Partition;
use plan::{Graph, Layout};
use write_back::WriteBack;

use crate::dynamics::{JointIndex, Store};
use crate::workers::Workers;

/// The cost of a layout below which more threads cost more than they save.
const PARALLEL_COST: usize = 1500;

/// What the solver did in a step. [`Profile`](crate::Profile) explains each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    pub constraints: usize,
    pub islands: usize,
    pub direct_islands: usize,
    pub refined_islands: usize,
    pub most_substeps: usize,
    pub repeated_islands: usize,
    pub unconverged_solves: usize,
}

/// Buffers that are kept from step to step. None of it is a world's state: a new solver gives the same bits.
#[derive(Default)]
pub(crate) struct Solver {
    graph: Graph,
    layout: Layout,
    /// The layout of the islands whose step was rejected.
    repeat_layout: Layout,
    has_plan: bool,
    write_back: WriteBack,
    /// Holds the buffers that groups borrow on one thread.
    spare: Partition,
}

impl Solver {
    /// To be called when the store has been replaced.
    pub fn invalidate_plan(&mut self) {
        self.has_plan = false;
    }

    pub fn plan(&mut self, store: &mut Store) {
        if store.take_graph_change() | !std::mem::replace(&mut self.has_plan, true) {
            self.graph.rebuild(store);
            self.layout.rebuild(&self.graph, store);
        }
    }

    /// Solves every island, and again by a stronger method each that turns out to be overloaded.
    pub fn solve(&mut self, store: &mut Store, simd: Simd, workers: &Workers) -> Counts {
        let Self { graph, write_back, spare, .. } = self;
        write_back.has_sleep_candidate = false;
        let mut counts =
            Counts { constraints: graph.constraints.len(), islands: graph.islands.len(), ..Counts::default() };
        let mut layout = &mut self.layout;
        loop {
            let mut is_done = true;
            let is_parallel = workers.are_several() && layout.cost() >= PARALLEL_COST;
            if is_parallel {
                let (groups, store) = (layout.groups().iter_mut(), &*store);
                workers.gather(true, || workers.for_each(groups, |group| group.solve(store, simd, workers)));
            }
            for group in layout.groups() {
                // No group reads what another writes. So on one thread each is saved while it is still in the cache,
                // and the next works in the same memory.
                if !is_parallel {
                    group.swap_buffers(spare);
                    group.solve(store, simd, workers);
                }
                if graph.review(group, store, &mut counts) {
                    write_back.save_group(store, group);
                } else {
                    is_done = false;
                }
                if !is_parallel {
                    group.swap_buffers(spare);
                }
            }
            if is_done {
                break;
            }
            layout = &mut self.repeat_layout;
            layout.rebuild(graph, store);
        }
        self.has_plan = !graph.has_new_methods;
        graph.kinematic.iter().for_each(|&body| write_back.move_kinematic(store, body));
        counts
    }

    /// Bounces, and takes back what would have passed through something.
    pub fn finish_step(&mut self, store: &mut Store) {
        self.write_back.finish_step(store);
    }

    /// The joints that carried more than their strength in this step.
    pub fn take_overloaded(&mut self) -> impl Iterator<Item = JointIndex> {
        self.write_back.overloaded.drain(..)
    }

    /// Puts to sleep the islands all of whose bodies have rested long enough.
    pub fn sleep_islands(&mut self, store: &mut Store) {
        if !self.write_back.has_sleep_candidate {
            return;
        }
        for island in self.graph.island_bodies().chain(self.graph.kinematic.chunks(1)) {
            store.sleep_if_rested(island);
        }
    }
}
