//! Writes the exact path's results back to the store.

use super::Exact;
use super::nodes::Nodes;
use super::particles::Particles;
use super::set::Set;
use super::touches::TouchRow;
use crate::dynamics::{Hit, Store, Strand};
use crate::math::{DVec2, Real, Vec2, dvec2};
use crate::solver::finish::{Finish, tame};
use crate::solver::tuning::tidy;

impl Exact {
    pub fn save(&self, store: &mut Store, finish: &mut Finish) {
        if self.is_empty() {
            return;
        }
        let rate = store.settings.rate;
        for (index, system) in self.systems[..self.system_count].iter().enumerate() {
            save_set(&system.set, store, finish);
            let (bundle, lane) = self.bundles.of(index);
            for (index, particles) in system.strands.iter().enumerate() {
                save_strand(particles, &self.nodes, |strand| bundle.save(lane, index, strand, rate), store, finish);
            }
        }
        save_touches(&self.crowd.touches, store);
        for frame in self.nodes.frames.iter().filter(|frame| frame.moves) {
            let (linear, angular) = (self.nodes.kick[frame.node as usize], self.nodes.kick[frame.node as usize + 1]);
            store.bodies[frame.body].kick = [tidy(linear.x as f32), tidy(linear.y as f32), tidy(angular.x as f32)];
        }
    }
}

fn save_set(set: &Set, store: &mut Store, finish: &mut Finish) {
    set.joints.all.iter().for_each(|row| finish.save_joint(store, row.joint, &row.result(&set.lines)));
    set.contacts
        .iter()
        .for_each(|row| finish.save_contact(store, row.contact as usize, row.result(&set.lines[row.line..])));
    save_touches(&set.touches, store);
}

fn save_touches(touches: &[TouchRow], store: &mut Store) {
    for rows in touches.chunk_by(|a, b| a.contact == b.contact) {
        let contact = &mut store.contacts.items[rows[0].contact as usize];
        let bodies = contact.bodies;
        let pair = || bodies.map(|body| store.bodies[body].owner);
        let was_loaded = std::mem::take(&mut contact.totals[0]) > 0.0;
        for row in rows {
            let touch = &mut store.contacts.touches[contact.id as usize][row.index as usize];
            (touch.impulse, touch.friction_impulse) = (tidy(row.impulses.x as f32), tidy(row.impulses.y as f32));
            (touch.total, touch.normal) =
                (tidy(row.total as f32), Some(row.normal.single()).filter(|n| n.is_finite()).unwrap_or(touch.normal));
            contact.totals[0] += touch.total;
            if !was_loaded && touch.total > 0.0 && touch.approach > store.settings.impact_speed() {
                let normal = if touch.side == 1 { touch.normal } else { -touch.normal };
                store.journal.hit(Hit { pair: pair(), point: touch.position, normal, speed: touch.approach });
            }
        }
        if contact.totals[0] > 0.0 && !std::mem::replace(&mut contact.touching, true) {
            store.journal.touch(pair(), true);
        }
    }
}

/// `save_links` returns whether something drives the strand.
fn save_strand(
    particles: &Particles,
    nodes: &Nodes,
    save_links: impl FnOnce(&mut Strand) -> bool,
    store: &mut Store,
    finish: &mut Finish,
) {
    let (settings, body) = (&store.settings, &mut store.bodies[particles.body]);
    let Some(strand) = &mut body.strand else { return };
    if particles.is_pushed {
        strand.particles.iter_mut().for_each(|particle| particle.force = Vec2::ZERO);
    }
    let is_sane = |node: usize| {
        let DVec2 { x, y } = nodes.position[node];
        x.abs() + y.abs() + 0.0 * (nodes.velocity[node] + nodes.kick[node]).length_squared()
            <= 2.0 * f64::from(settings.horizon())
    };
    if !particles.nodes.clone().all(is_sane) {
        strand.particles.iter_mut().for_each(|particle| (particle.pull, particle.kick) = (0.0, DVec2::ZERO));
        return tame(store, particles.body);
    }
    let flush = |vector: DVec2| if vector.length_squared() > 1e-60 { vector } else { dvec2(0.0, 0.0) };
    let mut pace: f32 = 0.0;
    for (particle, node) in strand.particles.iter_mut().zip(particles.nodes.clone()) {
        particle.travel = (nodes.position[node] - particle.position).single();
        (particle.position, particle.velocity, particle.kick) =
            (nodes.position[node], flush(nodes.velocity[node]), flush(nodes.kick[node]));
        pace = pace.at_least(particle.travel.length_squared());
    }
    let is_driven = save_links(strand);
    strand.stride = pace.sqrt();
    let before = body.centre;
    body.summarise_strand();
    body.travel = body.centre - before;
    finish.note_pace(body, if is_driven { f32::MAX } else { pace.sqrt() * settings.rate }, settings);
    store.refit(particles.body);
}
