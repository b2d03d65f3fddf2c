//! A group: the unit of work that shares nothing with any other. It is some small islands in one partition, or one
//! large island in several.
//!
//! The constraints between the partitions of a large island form one more partition, the *boundary*, which works on
//! copies of their bodies. The others then run side by side, and meet after each substep. Contacts between strands have
//! a [`Border`] instead, for which they meet twice more.

use super::direct::Border;
use super::method::Method;
use super::partition::{Context, Partition, SUBSTEP, Stage};
use super::strain::Reading;
use super::tuning::Tuning;
use crate::dynamics::{SUBSTEPS, Store};
use crate::simd::Simd;
use crate::workers::Workers;

#[derive(Default)]
pub(crate) struct Group {
    /// The same for all its islands.
    pub substeps: usize,
    /// Its islands, in the order of their slots.
    pub islands: Vec<u32>,
    /// What its last solve showed of each island, and whether the results stand.
    pub readings: Vec<Reading>,
    pub stands: bool,
    /// Where its constraints are dealt to while the plan is made.
    pub first_pile: u32,
    partitions: Vec<Partition>,
    pub boundary: Partition,
    pub border: Border,
    /// The partition and the slot of each body of the boundary.
    pub locations: Vec<[u32; 2]>,
}

impl Group {
    pub fn reset(&mut self, partition_count: usize, method: Method) {
        if partition_count == 1 && self.partitions.len() > 1 {
            // The buffers of a large island would be wasted on small ones.
            *self = Self::default();
        }
        self.partitions.resize_with(partition_count, Partition::default);
        self.partitions_mut().iter_mut().for_each(Partition::clear);
        self.boundary.clear();
        self.border.contacts.clear();
        self.locations.clear();
        self.islands.clear();
        self.substeps = method.substeps();
    }

    pub fn partitions(&self) -> &[Partition] {
        &self.partitions
    }

    pub fn partitions_mut(&mut self) -> &mut [Partition] {
        &mut self.partitions
    }

    pub fn is_large(&self) -> bool {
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
        self.partitions().iter().chain(self.is_large().then_some(&self.boundary))
    }

    /// Takes the copies of the bodies of a group that is not large through the step.
    pub fn solve_small(&mut self, store: &Store, simd: Simd) {
        let (context, partition) = (&self.context(store, simd), &mut self.partitions[0]);
        partition.load(context);
        partition.run(Stage::Prepare, context);
        (0..self.substeps).for_each(|substep| partition.run_stages(substep, &SUBSTEP, context));
        partition.finish(context);
    }

    /// The same for large groups. They go in step, so that threads share the partitions of all of them.
    pub fn solve_large(groups: &mut [Self], store: &Store, workers: &Workers) {
        let simd = workers.simd;
        let partitions = groups.iter_mut().flat_map(|group| group.with_context(store, simd));
        workers.for_each(partitions, |(partition, context, _)| {
            partition.load(&context);
            partition.run(Stage::Prepare, &context);
            if workers.are_several() {
                partition.bodies.sort();
            }
        });
        workers.for_each(groups.iter_mut(), |group| group.prepare_boundary(&group.context(store, simd)));

        // A substep is cut into rounds only where a border has to meet the partitions.
        let has_borders = groups.iter().any(|group| !group.border.contacts.is_empty());
        let rounds: &[&[Stage]] =
            if has_borders { &[&SUBSTEP[..1], &SUBSTEP[1..4], &SUBSTEP[4..]] } else { &[&SUBSTEP] };
        for substep in 0..groups.iter().map(|group| group.substeps).max().unwrap_or(0) {
            for stages in rounds {
                let last = stages[stages.len() - 1];
                let active = groups.iter_mut().filter(|group| substep < group.substeps);
                workers.for_each(
                    active.flat_map(|group| group.with_context(store, simd)),
                    |(partition, context, count)| {
                        partition.run_stages(substep, stages, &context);
                        if matches!(last, Stage::Spread) && substep + 1 == count {
                            partition.finish(&context);
                        }
                    },
                );
                workers.for_each(groups.iter_mut().filter(|group| substep < group.substeps), |group| {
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
