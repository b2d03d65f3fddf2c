//! Writes the exact path's results back to the store.

use super::Exact;
use super::chain::Chain;
use super::nodes::Nodes;
use super::set::Set;
use super::touches::TouchRow;
use crate::dynamics::{Hit, SUBSTEPS, Store};
use crate::math::{DVec2, Real, Vec2, dvec2};
use crate::solver::finish::{Finish, tame};
use crate::solver::tuning::tidy;

impl Exact {
    pub fn save(&self, store: &mut Store, finish: &mut Finish) {
        if self.is_empty() {
            return;
        }
        for system in &self.systems[..self.system_count] {
            save_set(&system.set, store, finish);
            system.chains().iter().for_each(|chain| save_chain(chain, &self.nodes, store, finish));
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

fn save_chain(chain: &Chain, nodes: &Nodes, store: &mut Store, finish: &mut Finish) {
    let (settings, body) = (&store.settings, &mut store.bodies[chain.body]);
    let Some(strand) = &mut body.strand else { return };
    strand.particles.iter_mut().for_each(|particle| particle.force = Vec2::ZERO);
    let is_sane = |node: usize| {
        let DVec2 { x, y } = nodes.position[node];
        x.abs() + y.abs() + 0.0 * (nodes.velocity[node] + nodes.kick[node]).length_squared()
            <= 2.0 * f64::from(settings.horizon())
    };
    if !(chain.first..chain.first + chain.count).all(is_sane) {
        strand.particles.iter_mut().for_each(|particle| (particle.pull, particle.kick) = (0.0, DVec2::ZERO));
        return tame(store, chain.body);
    }
    let flush = |vector: DVec2| if vector.length_squared() > 1e-60 { vector } else { dvec2(0.0, 0.0) };
    let mut pace: f32 = 0.0;
    for (particle, node) in strand.particles.iter_mut().zip(chain.first..) {
        particle.travel = (nodes.position[node] - particle.position).single();
        (particle.position, particle.velocity, particle.kick) =
            (nodes.position[node], flush(nodes.velocity[node]), flush(nodes.kick[node]));
        pace = pace.at_least(particle.travel.length_squared());
    }
    let mut is_driven = chain.gas.is_some_and(|gas| gas.is_filling);
    for (particle, link) in strand.particles.iter_mut().zip(&chain.links) {
        (particle.length, particle.pull) = (link.rest, tidy(link.pull as f32).into());
        particle.tension = tidy(link.total as f32) * settings.rate;
        is_driven |= link.growth != 0.0;
    }
    if let (Some(gas), Some(row)) = (&mut strand.gas, &chain.gas) {
        gas.pressure = f64::from(tidy(row.total as f32)) / (SUBSTEPS as f64 * f64::from(settings.substep()));
    }
    strand.stride = pace.sqrt();
    let before = body.centre;
    body.summarise_strand();
    body.travel = body.centre - before;
    finish.note_pace(body, if is_driven { f32::MAX } else { pace.sqrt() * settings.rate }, settings);
    store.refit(chain.body);
}
