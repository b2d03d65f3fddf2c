//! The *border* of a divided island: the contacts of its [crowd](super::crowd) between strands of different partitions.
//!
//! It works on copies of their nodes, and meets the partitions twice in a substep: before they solve, and before they
//! spread what relaxing did. So it is one crowd still, whose contacts are only taken in another order.

use super::backing::Backing;
use super::crowd::Crowd;
use super::nodes::Nodes;
use super::particle_contacts::ParticleContactConstraint;
use super::write_back::ParticleContactSaver;
use super::{BodyRef, StepContext};
use crate::dynamics::NONE;
use crate::solver::bodies::SolverBodies;
use crate::solver::iterative::Edge;
use crate::solver::partition::{Context, Partition};

/// The nodes on the surface of one strand.
struct Run {
    partition: usize,
    /// The first of them there, and here.
    source: usize,
    copy: usize,
    count: usize,
}

#[derive(Default)]
pub(crate) struct Border {
    /// Their slots are those of the group's boundary.
    pub contacts: Vec<Edge>,
    nodes: Nodes,
    runs: Vec<Run>,
    /// By slot: the first copy of a strand's nodes, or `NONE`.
    firsts: Vec<u32>,
    crowd: Crowd,
    backing: Backing,
}

impl Border {
    /// To be called once the partitions have been prepared. `locations` has the partition and the slot of each slot.
    pub(in crate::solver) fn load(&mut self, partitions: &[Partition], locations: &[[u32; 2]], context: &Context) {
        let (ctx, store) = (&StepContext::new(context), context.store);
        self.nodes.reset();
        self.runs.clear();
        self.crowd.clear();
        self.backing.clear();
        self.firsts.clear();
        self.firsts.resize(locations.len(), NONE);
        for &edge in &self.contacts {
            let contact = &store.contacts.items[edge.item as usize];
            for (slot, body) in edge.slots.into_iter().zip(contact.bodies) {
                let [partition, home] = locations[slot as usize].map(|index| index as usize);
                let home = partitions[partition].direct.members[home].body_ref;
                if let (NONE, BodyRef::Strand(source)) = (self.firsts[slot as usize], home) {
                    let (strand, copy) = (store.strand(body), self.nodes.count() as usize);
                    self.firsts[slot as usize] = copy as u32;
                    self.runs.push(Run { partition, source: source as usize, copy, count: strand.boundary().len() });
                    self.backing.add(strand, copy, store.bodies[body].mass.into(), ctx);
                    self.nodes.push_particles(strand.boundary(), ctx.warm_scale());
                }
            }
            let strands = edge.slots.map(|slot| BodyRef::Strand(self.firsts[slot as usize]));
            let points = store.contacts.particle_contacts(contact.id).iter().zip(0..);
            let added =
                points.map(|(point, index)| ParticleContactConstraint::new(edge, index, true, point, strands, ctx));
            self.crowd.particle_contacts.extend(added);
        }
        // For the masses alone: the velocities come from the partitions, which show theirs whenever the border meets them.
        self.backing.show(&mut self.nodes);
    }

    pub(in crate::solver) fn solve(&mut self, partitions: &mut [Partition], context: &Context) {
        let ctx = &StepContext::new(context);
        self.on_velocities(partitions, |crowd, nodes| {
            crowd.warm_start(nodes, ctx);
            crowd.solve(nodes, ctx);
        });
    }

    pub(in crate::solver) fn relax(&mut self, partitions: &mut [Partition], context: &Context) {
        let ctx = &StepContext::new(context);
        // The partitions have relaxed since they moved the nodes, so the velocities that did that follow from the moves.
        for &Run { partition, source, copy, count } in &self.runs {
            let copies = self.nodes.position[copy..][..count].iter_mut().zip(&mut self.nodes.velocity[copy..]);
            for ((position, velocity), &now) in copies.zip(&partitions[partition].direct.nodes.position[source..]) {
                *velocity = (now - std::mem::replace(position, now)) * (1.0 / ctx.h);
            }
        }
        self.crowd.integrate_positions(&self.nodes, ctx);
        self.on_velocities(partitions, |crowd, nodes| crowd.relax(nodes, ctx));
    }

    fn on_velocities(&mut self, partitions: &mut [Partition], pass: impl FnOnce(&mut Crowd, &mut Nodes)) {
        for &Run { partition, source, copy, count } in &self.runs {
            let own = &partitions[partition].direct.nodes.velocity[source..][..count];
            self.nodes.velocity[copy..][..count].copy_from_slice(own);
        }
        pass(&mut self.crowd, &mut self.nodes);
        for &Run { partition, source, copy, count } in &self.runs {
            let own = &mut partitions[partition].direct.nodes.velocity[source..][..count];
            own.copy_from_slice(&self.nodes.velocity[copy..][..count]);
        }
    }

    pub(in crate::solver) fn measure_sag(&self, boundary: &mut SolverBodies, context: &Context) {
        self.crowd.measure_sag(boundary, &StepContext::new(context));
    }

    pub(in crate::solver) fn save(&self, saver: &mut ParticleContactSaver) {
        saver.save(&self.crowd.particle_contacts);
    }
}
