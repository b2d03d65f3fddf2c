//! The solver: moves the awake bodies through one step, so that their constraints hold.
//!
//! A [`Plan`] sorts them into groups that share nothing. Each group runs all its substeps on copies of its bodies, on
//! any thread, and then the results are written back in the plan's order.

mod bodies;
mod continuous;
mod direct;
mod group;
mod iterative;
mod partition;
mod plan;
mod restitution;
mod rewind;
mod tuning;
mod union_find;
mod write_back;

pub use iterative::Simd;
use partition::{Context, Partition};
use plan::Plan;
use tuning::Tuning;
use write_back::{TIME_TO_SLEEP, WriteBack};

use crate::dynamics::{JointIndex, Store};
use crate::workers::Workers;

/// The weight of a plan below which more threads cost more than they save.
const PARALLEL_COST: usize = 1500;

/// Buffers that are kept from step to step. None of it is a world's state: a new solver gives the same bits.
#[derive(Default)]
pub(crate) struct Solver {
    plan: Plan,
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
            self.plan.rebuild(store);
        }
    }

    pub fn solve(&mut self, store: &mut Store, simd: Simd, workers: &Workers) {
        let tuning = Tuning::new(&store.settings);
        self.write_back.has_sleep_candidate = false;
        if workers.are_several() && self.plan.cost() >= PARALLEL_COST {
            let (context, groups) = (Context { store, tuning, simd }, self.plan.groups());
            workers.gather(true, || workers.for_each(groups.iter_mut(), |group| group.solve(&context, workers)));
            groups.iter().for_each(|group| self.write_back.save_group(store, group));
        } else {
            // No group reads what another writes, so each can be saved while it is still in the cache, and the next
            // can work in the same memory.
            for group in self.plan.groups() {
                group.swap_buffers(&mut self.spare);
                group.solve(&Context { store, tuning, simd }, workers);
                self.write_back.save_group(store, group);
                group.swap_buffers(&mut self.spare);
            }
        }
        self.plan.kinematic().iter().for_each(|&body| self.write_back.move_kinematic(store, body));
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
        for island in self.plan.islands().chain(self.plan.kinematic().chunks(1)) {
            if island.iter().all(|&body| store.bodies[body].rest_time >= TIME_TO_SLEEP && store.bodies[body].is_awake())
            {
                store.put_to_sleep(island);
            }
        }
    }

    pub fn island_count(&self) -> usize {
        self.plan.islands().len()
    }

    pub fn constraint_count(&self) -> usize {
        self.plan.constraint_count()
    }
}
