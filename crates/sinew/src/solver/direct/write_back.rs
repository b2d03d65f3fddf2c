//! Writes the direct solver's results back to the store.

use super::DirectSolver;
use super::constraints::Constraints;
use super::nodes::Nodes;
use super::particle_contacts::ParticleContactConstraint;
use super::particles::Particles;
use crate::dynamics::{PendingHit, Store, Strand};
use crate::math::{DVec2, Real, Vec2, dvec2};
use crate::solver::restitution::Start;
use crate::solver::strand_materials::Solved;
use crate::solver::tuning::flush_to_zero;
use crate::solver::write_back::WriteBack;

impl DirectSolver {
    pub fn save(&self, store: &mut Store, write_back: &mut WriteBack) {
        if self.is_empty() {
            return;
        }
        let (rate, refinement) = (store.settings.rate, f64::from(write_back.refinement));
        for (index, system) in self.systems[..self.system_count].iter().enumerate() {
            save_constraints(&system.constraints, store, write_back);
            let (batch, lane) = self.batches.of(index);
            for (index, particles) in system.strands.iter().enumerate() {
                let save_links = |strand: &mut Strand| {
                    let is_driven = batch.save(lane, index, strand, rate);
                    system.flows.save_rope(index, strand);
                    is_driven
                        || strand.reel.is_some() && system.flows.is_winding(particles.body, &system.constraints.rows)
                };
                save_strand(particles, &self.nodes, save_links, store, write_back);
            }
            system.flows.save_beads(store, &mut write_back.notes.overloaded);
        }
        save_particle_contacts(&self.crowd.particle_contacts, store, write_back);
        for rigid in self.nodes.rigid_bodies.iter().filter(|rigid| rigid.moves) {
            let (linear, angular) = (
                self.nodes.warm_dv[rigid.node as usize] * refinement,
                self.nodes.warm_dv[rigid.node as usize + 1] * refinement,
            );
            store.bodies[rigid.body].warm_dv =
                [flush_to_zero(linear.x as f32), flush_to_zero(linear.y as f32), flush_to_zero(angular.x as f32)];
        }
    }
}

fn save_constraints(constraints: &Constraints, store: &mut Store, write_back: &mut WriteBack) {
    constraints
        .joints
        .all
        .iter()
        .for_each(|constraint| write_back.save_joint(store, constraint.joint, &constraint.result(&constraints.rows)));
    constraints.contacts.iter().for_each(|constraint| {
        write_back.save_contact(
            store,
            constraint.contact as usize,
            constraint.result(&constraints.rows[constraint.row..]),
        )
    });
    save_particle_contacts(&constraints.particle_contacts, store, write_back);
}

pub(super) fn save_particle_contacts(
    particle_contacts: &[ParticleContactConstraint],
    store: &mut Store,
    write_back: &mut WriteBack,
) {
    let refinement = f64::from(write_back.refinement);
    for constraints in particle_contacts.chunk_by(|a, b| a.contact == b.contact) {
        let contact = &mut store.contacts.items[constraints[0].contact as usize];
        let bodies = contact.bodies;
        let pair = || bodies.map(|body| store.bodies[body].owner);
        let was_loaded = std::mem::take(&mut contact.total_impulses[0]) > 0.0;
        if store.contacts.materials[contact.id.0 as usize].acts_after_solve() {
            let h = store.settings.substep() / write_back.refinement;
            write_back.strand_contacts.push(Solved { contact: constraints[0].contact as usize, was_loaded, h });
        }
        for constraint in constraints {
            let point = &mut store.contacts.particle_contacts[contact.id.0 as usize][constraint.index as usize];
            let impulses = (constraint.impulses * refinement).single();
            (point.impulse, point.friction_impulse) = (flush_to_zero(impulses.x), flush_to_zero(impulses.y));
            (point.total_impulse, point.normal) = (
                flush_to_zero(constraint.total as f32),
                Some(constraint.normal.single()).filter(|n| n.is_finite()).unwrap_or(point.normal),
            );
            contact.total_impulses[0] += point.total_impulse;
            if !was_loaded && point.total_impulse > 0.0 && point.approach > store.settings.hit_threshold {
                let normal = point.contact_normal();
                store.events.record_hit(PendingHit {
                    pair: pair(),
                    contact: contact.id,
                    point: point.position,
                    normal,
                    speed: point.approach,
                });
            }
        }
        if contact.total_impulses[0] > 0.0 && !std::mem::replace(&mut contact.touching, true) {
            let (pieces, kind) = (contact.pieces, contact.kind);
            store.record_touch(pieces, kind, true);
        }
    }
}

/// `save_links` returns whether something drives the strand.
fn save_strand(
    particles: &Particles,
    nodes: &Nodes,
    save_links: impl FnOnce(&mut Strand) -> bool,
    store: &mut Store,
    write_back: &mut WriteBack,
) {
    let (settings, body) = (&store.settings, &mut store.bodies[particles.body]);
    write_back.restitution.starts.0[particles.body.0 as usize] = Start::of(body);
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
        return write_back.notes.diverged.push(particles.body);
    }
    let flush = |vector: DVec2| if vector.length_squared() > 1e-60 { vector } else { dvec2(0.0, 0.0) };
    let (mut sleep_speed, max_speed) = (0.0f32, f64::from(settings.max_speed()));
    for (particle, node) in strand.particles.iter_mut().zip(particles.nodes.clone()) {
        particle.travel = (nodes.position[node] - particle.position).single();
        (particle.position, particle.velocity, particle.warm_dv) = (
            nodes.position[node],
            flush(nodes.velocity[node].capped(max_speed)),
            flush(nodes.warm_dv[node] * f64::from(write_back.refinement)),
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
    write_back.notes.update_sleep_timer(
        body,
        if is_driven { f32::MAX } else { sleep_speed.sqrt() * settings.rate },
        settings,
    );
    store.refit(particles.body);
}
