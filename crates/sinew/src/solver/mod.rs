//! The solver: moves the awake bodies through one step, so that their constraints hold. docs/solver.md teaches the
//! method.
//!
//! The [`Plan`] has the islands, each with its [`method`], in groups that share nothing. Each group runs all its
//! substeps on copies of its bodies, on any thread. Then its [`strain`] is reviewed, and its results are written back, or
//! rejected.

mod bodies;
mod boundary;
mod continuous;
mod direct;
mod fast;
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
pub(crate) use method::{IslandSize, Method};
use partition::Partition;
use plan::Planner;
pub(crate) use plan::{Island, Plan, Roster};
use write_back::WriteBack;

use crate::dynamics::{BodyIndex, JointIndex, Store};
use crate::workers::Workers;

/// The cost of a round of groups below which more threads cost more than they save.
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
    planner: Planner,
    /// Roughly the work of the last step, in contacts.
    cost: usize,
    island: Vec<BodyIndex>,
    write_back: WriteBack,
    /// These hold the buffers that small groups borrow: one for each that can be at work at a time.
    spares: Mutex<Vec<Partition>>,
}

impl Solver {
    /// To be called when the store and the plan have been replaced.
    pub fn forget_layout(&mut self) {
        self.planner.layout.is_complete = false;
    }

    pub fn mend(&mut self, plan: &mut Plan, store: &mut Store, workers: &Workers) {
        self.planner.start_step(plan, store, workers);
    }

    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Solves every island, and again by a stronger method each that turns out to be overloaded.
    pub fn solve(&mut self, plan: &mut Plan, store: &mut Store, workers: &Workers) -> Counts {
        let mut counts = Counts::default();
        self.write_back.notes.has_sleep_candidate = false;
        self.cost = self.solve_pending(plan, store, workers, &mut counts);
        while !self.planner.outdated.is_empty() {
            self.planner.prepare_repeat(plan, store, workers);
            self.solve_pending(plan, store, workers, &mut counts);
        }
        self.write_back.end_solve(store, &plan.kinematic, workers);
        counts
    }

    /// Saves the groups whose results stand, and lists the others as outdated. Returns the cost of all.
    fn solve_pending(&mut self, plan: &mut Plan, store: &mut Store, workers: &Workers, counts: &mut Counts) -> usize {
        let Self { planner: Planner { layout, outdated, .. }, write_back, spares, .. } = self;
        let (cost, alone) = (layout.start_round(plan), &Workers::alone(workers.simd));
        let workers = if cost >= PARALLEL_COST { workers } else { alone };
        // No group reads what another writes, but for where a field is. So on one thread each can be saved while it is
        // still in the cache, and the next work in the same memory.
        let all_at_once = workers.are_several() || store.has_fields() && store.has_moving_sensors();
        let size = if all_at_once { usize::MAX } else { 1 };
        for (first, (groups, rosters)) in layout.groups.chunks_mut(size).zip(plan.rosters.chunks_mut(size)).enumerate()
        {
            if !groups.iter().any(|group| group.is_pending) {
                continue;
            }
            let lend_results = |groups: &mut [Group]| {
                if let ([group], false) = (groups, all_at_once) {
                    with_spare(spares, group, |group, spare| group.partitions[0].swap_results(spare));
                }
            };
            lend_results(groups);
            solve_groups(groups, rosters, spares, store, workers);
            for ((group, roster), index) in groups.iter_mut().zip(rosters).zip(first..) {
                if group.is_pending && !roster.review(group, store, counts) {
                    group.is_pending = false;
                    outdated.insert(index);
                }
            }
            write_back.save_groups(store, groups, workers);
            lend_results(groups);
            groups.iter_mut().for_each(|group| group.is_pending = false);
        }
        cost
    }

    /// Bounces, and takes back what would have passed through something.
    pub fn finish_step(&mut self, plan: &Plan, store: &mut Store, workers: &Workers) {
        self.write_back.finish_step(store, plan, workers);
    }

    /// The joints that carried more than their strength in this step.
    pub fn take_overloaded(&mut self) -> impl Iterator<Item = JointIndex> {
        self.write_back.notes.overloaded.sort_unstable();
        self.write_back.notes.overloaded.drain(..)
    }

    /// Puts to sleep the islands all of whose bodies have rested long enough.
    pub fn sleep_islands(&mut self, plan: &Plan, store: &mut Store) {
        if self.write_back.notes.has_sleep_candidate {
            plan.for_each_island(&mut self.island, |island| store.sleep_if_rested(island));
        }
    }
}

/// Takes the pending ones of some groups through the step, and measures their strain.
fn solve_groups(
    groups: &mut [Group],
    rosters: &[Roster],
    spares: &Mutex<Vec<Partition>>,
    store: &Store,
    workers: &Workers,
) {
    if groups.iter().any(Group::is_divided) {
        Group::solve_divided(groups, store, workers);
        let divided = groups.iter_mut().zip(rosters).filter(|(group, _)| group.is_pending && group.is_divided());
        let partitions = divided.flat_map(|(group, roster)| group.partitions.iter_mut().map(move |it| (it, roster)));
        workers.for_each(partitions, |(partition, roster)| roster.measure_partition(partition, store));
    }
    let whole = groups.iter_mut().zip(rosters).filter(|(group, _)| group.is_pending && !group.is_divided());
    workers.for_each(whole, |(group, roster)| {
        with_spare(spares, group, |group, spare| {
            group.partitions[0].swap_scratch(spare);
            group.solve_whole(store, workers.simd);
            roster.measure(group, store);
            group.partitions[0].swap_scratch(spare);
        });
        if workers.are_several() {
            group.partitions[0].bodies.sort();
        }
    });
}

/// Does some work on a group that is not divided, with the spare buffers that were used last.
fn with_spare(spares: &Mutex<Vec<Partition>>, group: &mut Group, work: impl FnOnce(&mut Group, &mut Partition)) {
    if !group.is_divided() {
        let lock = || spares.lock().unwrap_or_else(PoisonError::into_inner);
        let mut spare = lock().pop().unwrap_or_default();
        work(group, &mut spare);
        lock().push(spare);
    }
}
