//! A group: the unit of work that shares nothing with any other. It is some small islands in one partition, or one
//! large island in several.
//!
//! The constraints between the partitions of a large island form one more partition, the *boundary*, which works on
//! copies of their bodies. The others then run side by side, and meet only once in a substep.

use super::Simd;
use super::method::Method;
use super::partition::{Context, Partition, Stage};
use super::tuning::Tuning;
use crate::dynamics::Store;
use crate::workers::Workers;

#[derive(Default)]
pub(crate) struct Group {
    /// The same for all its islands.
    pub substeps: usize,
    /// Its islands, in the order of their slots.
    pub islands: Vec<u32>,
    partitions: Vec<Partition>,
    pub boundary: Partition,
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

    /// Swaps the buffers of a group of one partition with those of `spare`.
    pub fn swap_buffers(&mut self, spare: &mut Partition) {
        if let [partition] = self.partitions_mut() {
            partition.swap_buffers(spare);
        }
    }

    /// The partitions with constraints: the boundary too, if there is one.
    pub fn all_partitions(&self) -> impl Iterator<Item = &Partition> {
        self.partitions().iter().chain((self.partitions.len() > 1).then_some(&self.boundary))
    }

    /// Takes its copies of the bodies through the step, and measures how far their constraints gave way.
    pub fn solve(&mut self, store: &Store, simd: Simd, workers: &Workers) {
        let substeps = self.substeps;
        let context = &Context { store, tuning: Tuning::new(&store.settings, substeps), simd };
        if let [partition] = self.partitions_mut() {
            partition.load(context);
            partition.run(Stage::Prepare, context);
            partition.run_substeps(0..substeps, context);
            return partition.measure_sag(context);
        }
        workers.for_each(self.partitions_mut().iter_mut(), |partition| {
            partition.load(context);
            partition.run(Stage::Prepare, context);
        });
        self.boundary.load(context);
        self.run_boundary(&[Stage::Prepare, Stage::Solve], context);
        for substep in 0..substeps {
            workers.for_each(self.partitions_mut().iter_mut(), |partition| {
                partition.run_substeps(substep..substep + 1, context);
                if substep + 1 == substeps {
                    partition.measure_sag(context);
                }
            });
            let stages = [Stage::Relax, Stage::IntegrateVelocities, Stage::Solve];
            self.run_boundary(&stages[..if substep + 1 < substeps { stages.len() } else { 1 }], context);
        }
        self.boundary.measure_sag(context);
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
