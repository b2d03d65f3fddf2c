//! Restitution, applied once a step has stopped an impact.
//!
//! The solver treats every impact as dead. What was struck then rebounds, together with its *cluster*: the contacts that
//! carried load and the rigid joints, as far as they reach from the impact.
//!
//! 1. Each struck point gets a speed to part at, by Newton's law ([`gather`]).
//! 2. Where bouncy things touch, the impact is replayed as a wave, which corrects those speeds ([`Problem::propagate`]).
//! 3. All rows are solved for those speeds at once, with the friction that the further impulses allow.
//! 4. Newton's law can gain energy with friction or with mixed materials, so the result is cut back to the energy that
//!    the impact took ([`Problem::limit_energy`]).
//!
//! A churning [`heap`] rebounds point by point instead. A rope rebounds particle by particle. A soft body rebounds as a whole, once it has sprung back as far as it does by
//! itself; see [`strand_materials`](super::strand_materials).

mod gather;
mod heap;
mod problem;

use gather::{Cluster, Source};
use heap::Heaps;
use problem::Problem;

use super::plan::Plan;
use crate::dynamics::{BodyData, BodyIndex, ContactKind, JointIndex, NONE, Store};
use crate::index::Idx;
use crate::math::{Real, Vec2};

/// A contact that is to rebound in this step.
#[derive(Clone, Copy)]
pub(super) struct Impact {
    /// The contact's dense index.
    pub contact: usize,
    /// Seconds in a substep of its island.
    pub h: f32,
}

/// How a body moved at the start of the step.
#[derive(Clone, Copy, Default)]
pub(super) struct Start {
    pub velocity: Vec2,
    pub spin: f32,
}

impl Start {
    /// To be called before the step's result is written to the body.
    #[inline(always)]
    pub fn of(body: &BodyData) -> Self {
        Self { velocity: body.velocity, spin: body.spin }
    }
}

/// By body. Only those of the bodies that this step has solved are up to date.
#[derive(Default)]
pub(super) struct Starts(pub Vec<Start>);

impl Starts {
    pub fn of(&self, index: BodyIndex, body: &BodyData) -> Start {
        let noted = self.0.get(index.usize()).filter(|_| body.is_dynamic() && body.is_awake());
        noted.copied().unwrap_or(Start::of(body))
    }
}

#[derive(Default)]
pub(super) struct Restitution {
    pub impacts: Vec<Impact>,
    pub starts: Starts,
    cluster: Cluster,
    heaps: Heaps,
}

impl Restitution {
    /// Adds the joints that a rebound overloads to `overloaded`.
    pub fn apply(&mut self, store: &mut Store, plan: &Plan, overloaded: &mut Vec<JointIndex>) {
        if self.impacts.is_empty() {
            return;
        }
        self.impacts.sort_unstable_by_key(|impact| impact.contact);
        self.heaps.rebound(&mut self.impacts, store, plan, &self.starts);
        self.cluster.begin_step();
        for &impact in &self.impacts {
            if self.cluster.gather(store, impact, &self.impacts, &self.starts) {
                self.cluster.problem.rebound();
                self.cluster.save(store, overloaded);
            }
        }
        for Impact { contact, .. } in self.impacts.drain(..) {
            let contact = &mut store.contacts.items[contact];
            if contact.kind == ContactKind::Strand {
                contact.set_arrival_speed(0.0);
            }
        }
    }
}

impl Cluster {
    fn save(&self, store: &mut Store, overloaded: &mut Vec<JointIndex>) {
        let Problem { nodes, rows, .. } = &self.problem;
        for (row, source) in rows.iter().zip(&self.sources) {
            let impulse = row.impulse as f32;
            match *source {
                Source::Point { contact, point } => {
                    let contact = &mut store.contacts.items[contact];
                    contact.total_impulses[point] = (contact.total_impulses[point] + impulse).at_least(0.0);
                    // The blow is over. As a warm start, it would stir up what it has left at rest.
                    contact.points[point].impulse = (contact.points[point].impulse - row.blow as f32).at_least(0.0);
                }
                Source::Joint { joint: index, force, torque } => {
                    let (joint, load) = (&mut store.joints[index], impulse * store.settings.rate);
                    (joint.force, joint.torque) = (joint.force + force * load, joint.torque + torque * load);
                }
                Source::Other => {}
            }
        }
        for source in &self.sources {
            if let Source::Joint { joint, .. } = *source
                && store.joints[joint].is_overloaded()
                && !overloaded.contains(&joint)
            {
                overloaded.push(joint);
            }
        }
        for (node, &(index, particle)) in nodes.iter().zip(&self.members).filter(|(node, _)| node.inv_mass > 0.0) {
            let body = &mut store.bodies[index];
            match &mut body.strand {
                None => store.set_motion(index, node.now.linear.single(), node.now.angular as f32),
                Some(strand) => {
                    let range = if particle == NONE {
                        0..strand.particles.len()
                    } else {
                        particle as usize..particle as usize + 1
                    };
                    let change = node.now.linear - node.stopped.linear;
                    strand.particles[range].iter_mut().for_each(|particle| particle.velocity += change);
                }
            }
        }
        for &body in &self.bodies {
            if store.bodies[body].strand.is_some() {
                store.bodies[body].summarise_strand();
                store.refit(body);
            }
        }
    }
}
