//! The rebound of a heap that is struck in many places at once, as one that is poured or stirred is.
//!
//! Clusters would cover all of it, at ten times the cost of the step, for blows that nobody can tell apart. So each
//! struck point rebounds alone and in turn. It aims at Newton's speed `e·u`, with no more than Poisson's impulse `e·λ`.
//! So it gives back at most `e²·λ·u/2`, where the dead impact took `λ·u/2`.

use super::{Impact, Starts};
use crate::dynamics::{ContactKind, Store};
use crate::math::Real;
use crate::solver::plan::Plan;
use crate::solver::strain::HEAP_LOOPS;

/// Up to this many impacts on a heap get a cluster each.
const FEW: u32 = 8;

#[derive(Default)]
pub(super) struct Heaps {
    /// By group: the number of islands in those before it.
    first_islands: Vec<usize>,
    /// By island.
    impact_counts: Vec<u32>,
}

impl Heaps {
    /// Rebounds the impacts in churning heaps, and takes them off the list.
    pub fn rebound(&mut self, impacts: &mut Vec<Impact>, store: &mut Store, plan: &Plan, starts: &Starts) {
        self.first_islands.clear();
        self.impact_counts.clear();
        for roster in &plan.rosters {
            self.first_islands.push(self.impact_counts.len());
            self.impact_counts.resize(self.impact_counts.len() + roster.islands.len(), 0);
        }
        let heap_of = |impact: &Impact, store: &Store| {
            let contact = &store.contacts.items[impact.contact];
            let place = plan.place(contact.bodies[1])?;
            let is_heap = contact.kind == ContactKind::Rigid && plan.island(place).size.loops() > HEAP_LOOPS;
            is_heap.then(|| self.first_islands[place.group as usize] + usize::from(place.island))
        };
        impacts.iter().filter_map(|impact| heap_of(impact, store)).for_each(|heap| self.impact_counts[heap] += 1);
        impacts.retain(|impact| {
            let is_churning = heap_of(impact, store).is_some_and(|heap| self.impact_counts[heap] > FEW);
            if is_churning {
                (0..2).for_each(|point| rebound_alone(store, impact.contact, point, starts));
            }
            !is_churning
        });
    }
}

fn rebound_alone(store: &mut Store, dense_index: usize, point: usize, starts: &Starts) {
    let contact = &store.contacts.items[dense_index];
    let (ids, normal, [lever_a, lever_b]) = (contact.bodies, contact.normal, contact.points[point].arm_cross_normal);
    let (a, b, restitution) =
        (&store.bodies[ids[0]], &store.bodies[ids[1]], store.contacts.material(contact).restitution);
    let (start_a, start_b) = (starts.of(ids[0], a), starts.of(ids[1], b));
    let approach = normal.dot(start_a.velocity - start_b.velocity) + start_a.spin * lever_a - start_b.spin * lever_b;
    let inv_mass = a.inv_mass + b.inv_mass + a.inv_inertia * lever_a * lever_a + b.inv_inertia * lever_b * lever_b;
    let newton = (restitution * approach + contact.approach(point, [a, b])) / inv_mass;
    let impulse = newton.at_most(restitution * contact.total_impulses[point]);
    if approach > store.settings.bounce_threshold && impulse > 0.0 {
        store.contacts.items[dense_index].total_impulses[point] += impulse;
        for (index, impulse, lever) in [(ids[0], -impulse, lever_a), (ids[1], impulse, lever_b)] {
            let body = &store.bodies[index];
            if body.is_dynamic() {
                let velocity = body.velocity + normal * (impulse * body.inv_mass);
                store.set_motion(index, velocity, body.spin + lever * impulse * body.inv_inertia);
            }
        }
    }
}
