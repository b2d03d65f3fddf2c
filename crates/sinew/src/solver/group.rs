//! A group: the unit of work that shares nothing with any other. It is some small islands in one partition, or one
//! large island, which may be *divided* into several with a [`Boundary`].

use super::boundary::Boundary;
use super::iterative::Edge;
use super::partition::{Context, Partition, SUBSTEP, Stage};
use super::strain::Reading;
use super::tuning::Tuning;
use crate::dynamics::{SUBSTEPS, Store};
use crate::simd::Simd;
use crate::workers::Workers;

/// A substep, cut where a border has to meet the partitions.
const BORDER_ROUNDS: &[&[Stage]] =
    &[&[Stage::IntegrateVelocities], &[Stage::Solve, Stage::IntegratePositions, Stage::Relax], &[Stage::Spread]];
const ONE_ROUND: &[&[Stage]] = &[&SUBSTEP];

#[derive(Default)]
pub(crate) struct Group {
    /// The same for all its islands.
    pub substeps: usize,
    /// What its last solve showed of each island.
    pub readings: Vec<Reading>,
    /// Whether it has yet to be solved and saved in this step.
    pub is_pending: bool,
    pub partitions: Vec<Partition>,
    /// Present if it is divided.
    pub boundary: Option<Box<Boundary>>,
}

impl Group {
    pub fn clear(&mut self) {
        self.partitions.iter_mut().for_each(Partition::clear);
        self.boundary.iter_mut().for_each(|boundary| boundary.clear());
        self.is_pending = false;
    }

    /// Gives it this many partitions. If it had another number, it must be clear.
    pub fn fit(&mut self, partition_count: usize) {
        if partition_count != self.partitions.len() {
            self.partitions.resize_with(partition_count, Partition::default);
            self.boundary = (partition_count > 1).then(|| self.boundary.take().unwrap_or_default());
            self.clear();
        }
    }

    /// Visits all its lists of constraints, each with whether those are joints.
    pub fn for_each_list(&mut self, mut visit: impl FnMut(&[Edge], bool)) {
        self.boundary.iter().for_each(|boundary| visit(&boundary.border.contacts, false));
        for partition in self.partitions.iter_mut().chain(self.boundary.iter_mut().map(|it| &mut it.partition)) {
            partition.lists().0.into_iter().for_each(|(edges, are_joints)| visit(edges, are_joints));
        }
    }

    pub fn is_divided(&self) -> bool {
        self.boundary.is_some()
    }

    /// Its substeps against the standard number.
    pub fn refinement(&self) -> f32 {
        self.substeps as f32 / SUBSTEPS as f32
    }

    fn context<'a>(&self, store: &'a Store, simd: Simd) -> Context<'a> {
        Context { store, tuning: Tuning::new(&store.settings, self.substeps), simd }
    }

    /// The partitions with constraints: the boundary too, if there is one.
    pub fn all_partitions(&self) -> impl Iterator<Item = &Partition> {
        self.partitions.iter().chain(self.boundary.iter().map(|boundary| &boundary.partition))
    }

    /// Takes the copies of the bodies of a group that is not divided through the step.
    pub fn solve_whole(&mut self, store: &Store, simd: Simd) {
        let (context, partition) = (&self.context(store, simd), &mut self.partitions[0]);
        partition.load(context);
        partition.run(Stage::Prepare, context);
        (0..self.substeps).for_each(|substep| partition.run_stages(substep, &SUBSTEP, context));
        partition.finish(context);
    }

    /// The same for those of some groups that are divided and pending. They go in step, so that threads share the partitions
    /// of all of them.
    pub fn solve_divided(groups: &mut [Self], store: &Store, workers: &Workers) {
        let simd = workers.simd;
        let partitions = at_work(groups, 0).flat_map(|group| group.with_context(store, simd));
        workers.for_each(partitions, |(partition, context, _)| {
            partition.load(&context);
            partition.run(Stage::Prepare, &context);
            if workers.are_several() {
                partition.bodies.sort();
            }
        });
        workers.for_each(at_work(groups, 0), |group| group.at_boundary(store, simd, Boundary::prepare));

        let has_borders = at_work(groups, 0).any(|group| group.boundary.as_ref().is_some_and(|it| it.has_border()));
        for substep in 0..at_work(groups, 0).map(|group| group.substeps).max().unwrap_or(0) {
            for stages in if has_borders { BORDER_ROUNDS } else { ONE_ROUND } {
                let last = stages[stages.len() - 1];
                let partitions = at_work(groups, substep).flat_map(|group| group.with_context(store, simd));
                workers.for_each(partitions, |(partition, context, count)| {
                    partition.run_stages(substep, stages, &context);
                    if matches!(last, Stage::Spread) && substep + 1 == count {
                        partition.finish(&context);
                    }
                });
                workers.for_each(at_work(groups, substep), |group| {
                    let is_last_substep = substep + 1 == group.substeps;
                    group.at_boundary(store, simd, |boundary, partitions, context| match last {
                        Stage::IntegrateVelocities => boundary.border.solve(partitions, context),
                        Stage::Relax => boundary.border.relax(partitions, context),
                        _ if is_last_substep => boundary.finish(partitions, context),
                        _ => boundary.start_next_substep(partitions, context),
                    });
                });
            }
        }
    }

    /// Its partitions, each with the context and the number of substeps.
    fn with_context<'a>(
        &'a mut self,
        store: &'a Store,
        simd: Simd,
    ) -> impl Iterator<Item = (&'a mut Partition, Context<'a>, usize)> {
        let (context, substeps) = (self.context(store, simd), self.substeps);
        self.partitions.iter_mut().map(move |partition| (partition, context, substeps))
    }

    fn at_boundary(&mut self, store: &Store, simd: Simd, work: impl FnOnce(&mut Boundary, &mut [Partition], &Context)) {
        let context = &self.context(store, simd);
        if let Some(boundary) = &mut self.boundary {
            work(boundary, &mut self.partitions, context);
        }
    }
}

/// The divided groups that are pending, and have this substep.
fn at_work(groups: &mut [Group], substep: usize) -> impl Iterator<Item = &mut Group> {
    groups.iter_mut().filter(move |group| group.is_pending && group.is_divided() && substep < group.substeps)
}
