//! The solver: moves the awake bodies through one step, so that their constraints hold. docs/solver.md teaches the
//! method.
//!
//! The [`Graph`] finds the islands and chooses a [`method`] for each, and a [`Layout`] sorts them into groups that
//! share nothing. Each group runs all its substeps on copies of its bodies, on any thread. Then its [`strain`] is
//! reviewed, and its results are written back, or rejected.

mod bodies;
mod continuous;
mod direct;
mod group;
mod iterative;
mod method;
mod moves;
mod notes;
mod partition;
mod plan;
mod restitution;
mod rewind;
mod strain;
mod strand_materials;
mod tuning;
mod write_back;

use std::sync::{Mutex, PoisonError};

use group::Group;
use partition::Partition;
use plan::{Graph, Layout};
use write_back::WriteBack;

use crate::dynamics::{GraphChange, JointIndex, Store};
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
    /// These hold the buffers that small groups borrow: one for each that can be at work at a time.
    spares: Mutex<Vec<Partition>>,
}

impl Solver {
    /// To be called when the store has been replaced.
    pub fn invalidate_plan(&mut self) {
        self.has_plan = false;
    }

    pub fn plan(&mut self, store: &mut Store, workers: &Workers) {
        let (change, has_plan) = (store.graph.take_change(), std::mem::replace(&mut self.has_plan, true));
        if change == GraphChange::Anything || !has_plan {
            self.graph.enter_joints(store);
        }
        if change != GraphChange::Nothing || !has_plan || self.graph.has_new_methods {
            self.graph.rebuild(store, change != GraphChange::Nothing, workers);
            self.layout.rebuild(&self.graph, store, workers);
        }
    }

    /// Roughly the work of the last step's solve, in contacts.
    pub fn cost(&self) -> usize {
        self.layout.cost()
    }

    /// Solves every island, and again by a stronger method each that turns out to be overloaded.
    pub fn solve(&mut self, store: &mut Store, workers: &Workers) -> Counts {
        let Self { graph, write_back, spares, .. } = self;
        write_back.notes.has_sleep_candidate = false;
        let mut counts =
            Counts { constraints: graph.constraints.len(), islands: graph.islands.len(), ..Counts::default() };
        let (mut layout, alone) = (&mut self.layout, &Workers::alone(workers.simd));
        loop {
            let mut is_done = true;
            let workers = if layout.cost() >= PARALLEL_COST { workers } else { alone };
            // No group reads what another writes, but for where a field is. So on one thread each can be saved while it is
            // still in the cache, and the next work in the same memory.
            let all_at_once = workers.are_several() || store.has_fields() && store.has_moving_sensors();
            for groups in layout.groups().chunks_mut(if all_at_once { usize::MAX } else { 1 }) {
                let lend_results = |groups: &mut [Group]| {
                    if let ([group], false) = (groups, all_at_once) {
                        with_spare(spares, group, |group, spare| group.partitions_mut()[0].swap_results(spare));
                    }
                };
                lend_results(groups);
                solve_groups(groups, graph, spares, store, workers);
                groups.iter_mut().for_each(|group| is_done &= graph.review(group, store, &mut counts));
                write_back.save_groups(store, groups, workers);
                lend_results(groups);
            }
            if is_done {
                break;
            }
            layout = &mut self.repeat_layout;
            layout.rebuild(graph, store, workers);
        }
        write_back.end_solve(store, &graph.kinematic, workers);
        counts
    }

    /// Bounces, and takes back what would have passed through something.
    pub fn finish_step(&mut self, store: &mut Store, workers: &Workers) {
        self.write_back.finish_step(store, &self.graph, workers);
    }

    /// The joints that carried more than their strength in this step.
    pub fn take_overloaded(&mut self) -> impl Iterator<Item = JointIndex> {
        self.write_back.notes.overloaded.sort_unstable();
        self.write_back.notes.overloaded.drain(..)
    }

    /// Puts to sleep the islands all of whose bodies have rested long enough.
    pub fn sleep_islands(&mut self, store: &mut Store) {
        if !self.write_back.notes.has_sleep_candidate {
            return;
        }
        for island in self.graph.island_bodies().chain(self.graph.kinematic.chunks(1)) {
            store.sleep_if_rested(island);
        }
    }
}

/// Takes some groups through the step, and measures their strain. The large ones come first.
fn solve_groups(groups: &mut [Group], graph: &Graph, spares: &Mutex<Vec<Partition>>, store: &Store, workers: &Workers) {
    let large = groups.partition_point(Group::is_large);
    Group::solve_large(&mut groups[..large], store, workers);
    workers.for_each(groups.iter_mut(), |group| {
        if group.is_large() {
            return graph.measure(group, store);
        }
        with_spare(spares, group, |group, spare| {
            group.partitions_mut()[0].swap_scratch(spare);
            group.solve_small(store, workers.simd);
            graph.measure(group, store);
            group.partitions_mut()[0].swap_scratch(spare);
        });
        if workers.are_several() {
            group.partitions_mut()[0].bodies.sort();
        }
    });
}

/// Does some work on a group that is not large, with the spare buffers that were used last.
fn with_spare(spares: &Mutex<Vec<Partition>>, group: &mut Group, work: impl FnOnce(&mut Group, &mut Partition)) {
    if !group.is_large() {
        let lock = || spares.lock().unwrap_or_else(PoisonError::into_inner);
        let mut spare = lock().pop().unwrap_or_default();
        work(group, &mut spare);
        lock().push(spare);
    }
}
