//! The *boundary* of a divided island: the constraints between its partitions.
//!
//! They form one more partition, which works on copies of their bodies. The others then run side by side, and meet after
//! each substep. Contacts between strands have a [`Border`] instead, for which they meet twice more.

use super::direct::Border;
use super::partition::{Context, Partition, Stage};

#[derive(Default)]
pub(crate) struct Boundary {
    pub partition: Partition,
    pub border: Border,
    /// By its own slots: the partition and the slot of each body.
    pub locations: Vec<[u32; 2]>,
    /// The other way round: by partition and slot, its own slot or `NONE`.
    pub copies: Vec<Vec<u32>>,
}

impl Boundary {
    pub fn clear(&mut self) {
        self.partition.clear();
        self.border.contacts.clear();
    }

    pub fn has_border(&self) -> bool {
        !self.border.contacts.is_empty()
    }

    /// To be called once the partitions have been prepared. It also solves for the first substep.
    pub(super) fn prepare(&mut self, partitions: &mut [Partition], context: &Context) {
        self.border.load(partitions, &self.locations, context);
        self.partition.load(context);
        for &[partition, slot] in &self.locations {
            partitions[partition as usize].bodies.drop_forces(slot as usize);
        }
        self.run(&[Stage::Prepare, Stage::Solve], partitions, context);
    }

    pub(super) fn start_next_substep(&mut self, partitions: &mut [Partition], context: &Context) {
        self.run(&[Stage::Relax, Stage::IntegrateVelocities, Stage::Solve], partitions, context);
    }

    /// Ends the last substep, and notes on the partitions' bodies how far its constraints gave way.
    pub(super) fn finish(&mut self, partitions: &mut [Partition], context: &Context) {
        self.run(&[Stage::Relax], partitions, context);
        self.partition.finish(context);
        self.border.measure_sag(&mut self.partition.bodies, context);
        for (sag, &[partition, slot]) in self.partition.bodies.sags.iter().zip(&self.locations) {
            partitions[partition as usize].bodies.sags[slot as usize].merge(*sag);
        }
    }

    /// It applies the forces on its bodies, and their own partitions move them.
    fn run(&mut self, stages: &[Stage], partitions: &mut [Partition], context: &Context) {
        for (copy, &[partition, slot]) in self.locations.iter().enumerate() {
            let home = &partitions[partition as usize].bodies;
            self.partition.bodies.velocity[copy] = home.velocity[slot as usize];
            self.partition.bodies.delta[copy] = home.delta[slot as usize];
        }
        stages.iter().for_each(|&stage| self.partition.run(stage, context));
        for (&velocity, &[partition, slot]) in self.partition.bodies.velocity.iter().zip(&self.locations) {
            partitions[partition as usize].bodies.set_velocity(slot as usize, velocity);
        }
    }
}
