//! Writes the direct solver's results back to the store, one range of a table at a time.

use super::DirectSolver;
use super::nodes::Nodes;
use super::particle_contacts::ParticleContactConstraint;
use super::particles::Particles;
use super::system::System;
use crate::dynamics::{ContactData, Contacts, JointIndex, Store, Strand};
use crate::index::Idx;
use crate::math::{DVec2, Real, Vec2, dvec2};
use crate::simd::One;
use crate::solver::iterative::{SavedContact, places_of};
use crate::solver::moves::BodySaver;
use crate::solver::notes::{JointSaver, Notes, Rules};
use crate::solver::restitution::Start;
use crate::solver::strand_materials::Solved;
use crate::solver::tuning::flush_to_zero;

impl DirectSolver {
    /// Saves those that are in a range of the store's, which starts at the dense index `first`, and adds them to `saved`.
    pub fn save_rigid_contacts(
        &self,
        first: usize,
        contacts: &mut [ContactData],
        refinement: f32,
        saved: &mut Vec<SavedContact>,
    ) {
        for System { constraints, .. } in self.solved_systems() {
            let places = places_of(&constraints.contacts, first..first + contacts.len(), |it| it.contact);
            for constraint in &constraints.contacts[places] {
                let contact = &mut contacts[constraint.contact as usize - first];
                let result = constraint.result(&constraints.rows[constraint.row..]).kept(refinement);
                saved.push(SavedContact { contact: constraint.contact, is_new: result.save(contact, contact.class) });
            }
        }
    }

    pub fn save_joints(&self, saver: &mut JointSaver) {
        for System { constraints, .. } in self.solved_systems() {
            let joints = &constraints.joints.all;
            for constraint in &joints[places_of(joints, saver.range(), |it| it.joint.0)] {
                saver.save(constraint.joint, &constraint.result(&constraints.rows));
            }
        }
    }

    pub fn save_particle_contacts(&self, saver: &mut ParticleContactSaver) {
        if !self.is_empty() {
            self.solved_systems().iter().for_each(|system| saver.save(&system.constraints.particle_contacts));
            saver.save(&self.crowd.particle_contacts);
        }
    }

    /// Saves the strands in the saver's range, and the warm starts of the rigid bodies there.
    pub(in crate::solver) fn save_bodies(&self, saver: &mut BodySaver, starts: &mut [Start], refinement: f32) {
        if self.is_empty() {
            return;
        }
        let (range, rate, refinement) =
            (saver.first..saver.first + starts.len(), saver.rules.settings.rate, f64::from(refinement));
        for (index, system) in self.solved_systems().iter().enumerate() {
            let (batch, lane) = self.batches.of(index);
            for (index, particles) in
                system.strands.iter().enumerate().filter(|(_, it)| range.contains(&it.body.usize()))
            {
                let save_links = |strand: &mut Strand| {
                    let is_driven = batch.save(lane, index, strand, rate);
                    system.flows.save_rope(index, strand);
                    is_driven
                        || strand.reel.is_some() && system.flows.is_winding(particles.body, &system.constraints.rows)
                };
                let place = particles.body.usize() - range.start;
                starts[place] = Start::of(&saver.bodies[place]);
                save_strand(particles, &self.nodes, save_links, refinement, saver);
            }
        }
        for rigid in self.nodes.rigid_bodies.iter().filter(|rigid| rigid.moves && range.contains(&rigid.body.usize())) {
            let [linear, angular] = rigid.nodes().map(|node| self.nodes.warm_dv[node as usize] * refinement);
            saver.bodies[rigid.body.usize() - range.start].warm_dv =
                [flush_to_zero(linear.x as f32), flush_to_zero(linear.y as f32), flush_to_zero(angular.x as f32)];
        }
    }

    /// To be called when its strands and joints have been saved.
    pub fn save_beads(&self, store: &mut Store, broken: &mut Vec<JointIndex>) {
        self.solved_systems().iter().for_each(|system| system.flows.save_beads(store, broken));
    }
}

pub(crate) struct ParticleContactSaver<'a> {
    pub contacts: &'a mut Contacts,
    pub notes: &'a mut Notes,
    pub rules: &'a Rules,
    /// The substeps of the group at hand, against the standard number.
    pub refinement: f32,
}

impl ParticleContactSaver<'_> {
    pub(super) fn save(&mut self, particle_contacts: &[ParticleContactConstraint]) {
        for constraints in particle_contacts.chunk_by(|a, b| a.contact == b.contact) {
            let index = constraints[0].contact as usize;
            let contact = &mut self.contacts.items[index];
            let was_loaded = std::mem::take(&mut contact.total_impulses[0]) > 0.0;
            if self.contacts.materials[contact.id.usize()].acts_after_solve() {
                let h = self.rules.settings.substep() / self.refinement;
                self.notes.strand_contacts.push(Solved { contact: index, was_loaded, h });
            }
            for constraint in constraints {
                let point = &mut self.contacts.particle_contacts[contact.id.usize()][constraint.index as usize];
                let impulses = (constraint.impulses * f64::from(self.refinement)).single();
                (point.impulse, point.friction_impulse) = (flush_to_zero(impulses.x), flush_to_zero(impulses.y));
                (point.total_impulse, point.normal) = (
                    flush_to_zero(constraint.total as f32),
                    Some(constraint.normal.single()).filter(|n| n.is_finite()).unwrap_or(point.normal),
                );
                contact.total_impulses[0] += point.total_impulse;
            }
            if contact.total_impulses[0] > 0.0 && !(was_loaded && contact.touching) {
                self.notes.pressed.push((index, !was_loaded));
            }
        }
    }
}

/// `save_links` returns whether something drives the strand.
fn save_strand(
    particles: &Particles,
    nodes: &Nodes,
    save_links: impl FnOnce(&mut Strand) -> bool,
    refinement: f64,
    BodySaver { first, bodies, notes, rules, .. }: &mut BodySaver,
) {
    let (settings, body) = (&rules.settings, &mut bodies[particles.body.usize() - *first]);
    let Some(strand) = &mut body.strand else { return };
    if particles.has_forces {
        strand.particles.iter_mut().for_each(|particle| particle.force = Vec2::ZERO);
    }
    let is_sane = |node: usize| {
        let DVec2 { x, y } = nodes.position[node];
        x.abs() + y.abs() + 0.0 * (nodes.velocity[node] + nodes.warm_dv[node]).length_squared()
            <= 2.0 * f64::from(settings.horizon())
    };
    if !particles.nodes.clone().all(is_sane) {
        strand
            .particles
            .iter_mut()
            .for_each(|particle| (particle.tension_impulse, particle.warm_dv) = (0.0, DVec2::ZERO));
        return notes.diverged.push(particles.body);
    }
    let flush = |vector: DVec2| if vector.length_squared() > 1e-60 { vector } else { dvec2(0.0, 0.0) };
    let (mut sleep_speed, max_speed) = (0.0f32, f64::from(settings.max_speed()));
    for (particle, node) in strand.particles.iter_mut().zip(particles.nodes.clone()) {
        particle.travel = (nodes.position[node] - particle.position).single();
        (particle.position, particle.velocity, particle.warm_dv) = (
            nodes.position[node],
            flush(nodes.velocity[node].capped(max_speed)),
            flush(nodes.warm_dv[node] * refinement),
        );
        sleep_speed = sleep_speed.at_least(particle.travel.length_squared());
    }
    if strand.closed && strand.filling.is_none() {
        strand.uncurl();
    }
    let is_driven = save_links(strand);
    strand.max_travel = sleep_speed.sqrt();
    let before = body.centre;
    body.summarise_strand();
    body.travel = body.centre - before;
    notes.update_sleep_timer(body, if is_driven { f32::MAX } else { sleep_speed.sqrt() * settings.rate }, settings);
    notes.may_be_brisk |= body.motions().may_be_brisk(One, settings) != 0;
    notes.moved.push(particles.body);
}
