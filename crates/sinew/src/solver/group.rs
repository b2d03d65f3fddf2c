//! A group: the unit of work that shares nothing with any other. It is some small islands in one partition, or one
//! large island, which may be *divided* into several.
//!
//! The constraints between the partitions of a divided island form one more partition, the *boundary*, which works on
//! copies of their bodies. The others then run side by side, and meet after each substep. Contacts between strands have
//! a [`Border`] instead, for which they meet twice more.

use super::direct::Border;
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
    partitions: Vec<Partition>,
    pub boundary: Partition,
    pub border: Border,
    /// The partition and the slot of each body of the boundary.
    pub locations: Vec<[u32; 2]>,
    /// The other way round: by partition and slot, the slot in the boundary or `NONE`.
    pub copies: Vec<Vec<u32>>,
}

impl Group {
    pub fn clear(&mut self) {
        self.partitions.iter_mut().chain([&mut self.boundary]).for_each(Partition::clear);
        self.border.contacts.clear();
        self.is_pending = false;
    }

    /// Gives it this many partitions. If it had another number, it must be clear.
    pub fn fit(&mut self, partition_count: usize) {
        if partition_count != self.partitions.len() {
            self.partitions.resize_with(partition_count, Partition::default);
            self.clear();
        }
    }

    /// Visits all its lists of constraints, each with whether those are joints.
    pub fn for_each_list(&mut self, mut visit: impl FnMut(&[Edge], bool)) {
        for partition in self.partitions.iter_mut().chain([&mut self.boundary]) {
            partition.lists().0.into_iter().for_each(|(edges, are_joints)| visit(edges, are_joints));
        }
        visit(&self.border.contacts, false);
    }

    pub fn partitions(&self) -> &[Partition] {
        &self.partitions
    }

    pub fn partitions_mut(&mut self) -> &mut [Partition] {
        &mut self.partitions
    }

    pub fn is_divided(&self) -> bool {
        self.partitions.len() > 1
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
        self.partitions().iter().chain(self.is_divided().then_some(&self.boundary))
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
        workers.for_each(at_work(groups, 0), |group| group.prepare_boundary(&group.context(store, simd)));

        let has_borders = at_work(groups, 0).any(|group| !group.border.contacts.is_empty());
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
                    let context = &group.context(store, simd);
                    match last {
                        Stage::IntegrateVelocities => group.border.solve(&mut group.partitions, context),
                        Stage::Relax => group.border.relax(&mut group.partitions, context),
                        _ => group.end_substep(substep, context),
                    }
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

    fn prepare_boundary(&mut self, context: &Context) {
        self.border.load(&self.partitions, &self.locations, context);
        self.boundary.load(context);
        for &[partition, slot] in &self.locations {
            self.partitions[partition as usize].bodies.drop_forces(slot as usize);
        }
        self.run_boundary(&[Stage::Prepare, Stage::Solve], context);
    }

    fn end_substep(&mut self, substep: usize, context: &Context) {
        if substep + 1 < self.substeps {
            return self.run_boundary(&[Stage::Relax, Stage::IntegrateVelocities, Stage::Solve], context);
        }
        self.run_boundary(&[Stage::Relax], context);
        self.boundary.finish(context);
        self.border.measure_sag(&mut self.boundary.bodies, context);
        for (sag, &[partition, slot]) in self.boundary.bodies.sags.iter().zip(&self.locations) {
            self.partitions[partition as usize].bodies.sags[slot as usize].merge(*sag);
        }
    }

    /// The boundary applies the forces on its bodies, and their own partitions move them.
    fn run_boundary(&mut self, stages: &[Stage], context: &Context) {
        for (copy, &[partition, slot]) in self.locations.iter().enumerate() {
            let location = &self.partitions[partition as usize].bodies;
            self.boundary.bodies.velocity[copy] = location.velocity[slot as usize];
            self.boundary.bodies.delta[copy] = location.delta[slot as usize];
        }
        stages.iter().for_each(|&stage| self.boundary.run(stage, context));
        for (&velocity, &[partition, slot]) in self.boundary.bodies.velocity.iter().zip(&self.locations) {
            self.partitions[partition as usize].bodies.set_velocity(slot as usize, velocity);
        }
    }
}

/// The divided groups that are pending, and have this substep.
fn at_work(groups: &mut [Group], substep: usize) -> impl Iterator<Item = &mut Group> {
    groups.iter_mut().filter(move |group| group.is_pending && group.is_divided() && substep < group.substeps)
}
