//! Writes a step's results back to the store, and does what must follow from them.
//!
//! Each task writes to a range of contacts, joints or bodies of its own, and only takes [`Notes`] of what reaches further.
//! Those are acted on by one thread, in an order that does not depend on how the work was cut.

use super::continuous::ContinuousCollision;
use super::direct::ParticleContactSaver;
use super::group::Group;
use super::moves::{BodySaver, Moves};
use super::notes::{JointSaver, Notes, Rules, Struck};
use super::partition::Partition;
use super::plan::Plan;
use super::restitution::{Impact, Restitution, Start};
use crate::dynamics::{
    BodyData, BodyIndex, ContactData, Contacts, Event, JointData, JointKindData, PendingHit, Refits, Store,
};
use crate::math::Vec2;
use crate::prefetch::{AHEAD, prefetch};
use crate::workers::{Workers, task_buffers};

/// The fewest joints in a task.
const JOINTS_PER_TASK: usize = 256;

#[derive(Default)]
pub(super) struct WriteBack {
    pub restitution: Restitution,
    continuous: ContinuousCollision,
    /// All that has been noted in this step, and not acted on yet.
    pub notes: Notes,
    task_notes: Vec<Notes>,
    refits: Vec<Refits>,
}

/// A part of the work that follows the saving of rigid contacts. A range starts at its index.
enum Task<'a> {
    Joints(usize, &'a mut [JointData]),
    ParticleContacts(&'a mut Contacts),
    Bodies(usize, &'a mut [BodyData], &'a mut [Start]),
}

/// The partitions of the groups that are pending, with their substeps against the standard number.
fn partitions(groups: &[Group]) -> impl Iterator<Item = (&Partition, f32)> {
    pending(groups).flat_map(|group| group.all_partitions().map(|it| (it, group.refinement())))
}

fn pending(groups: &[Group]) -> impl Iterator<Item = &Group> {
    groups.iter().filter(|group| group.is_pending)
}

impl WriteBack {
    /// Saves the groups that are pending. Rigid contacts come first, while the bodies still have the velocities with which
    /// they met.
    pub fn save_groups(&mut self, store: &mut Store, groups: &[Group], workers: &Workers) {
        task_buffers(&mut self.task_notes, 2 * workers.task_count() + 1);
        self.save_rigid_contacts(store, groups, workers);
        self.note_impacts(store);
        self.save_the_rest(store, groups, workers);
        for (contact, is_new) in self.task_notes.iter_mut().flat_map(|notes| notes.pressed.drain(..)) {
            note_press(store, contact, is_new);
        }
        partitions(groups).for_each(|(partition, _)| partition.direct.save_beads(store, &mut self.notes.overloaded));
    }

    fn save_rigid_contacts(&mut self, store: &mut Store, groups: &[Group], workers: &Workers) {
        let Store { contacts: Contacts { items, awake_count, materials, .. }, bodies, settings, .. } = store;
        let size = awake_count.div_ceil(workers.task_count()).max(1);
        let tasks = items[..*awake_count].chunks_mut(size).zip(&mut self.task_notes).enumerate();
        workers.for_each(tasks, |(task, (contacts, notes))| {
            let (first, mut saved) = (task * size, std::mem::take(&mut notes.saved));
            for (partition, refinement) in partitions(groups) {
                partition.contacts.save(first, contacts, &mut saved);
                partition.direct.save_rigid_contacts(first, contacts, refinement, &mut saved);
                for (place, &entry) in saved.iter().enumerate() {
                    let ahead = |places: usize| contacts.get(saved.get(place + places)?.contact as usize - first);
                    prefetch(ahead(2 * AHEAD).map(|contact| &contact.id));
                    for body in ahead(AHEAD).into_iter().flat_map(|contact| &contact.bodies) {
                        prefetch(bodies.peek(Some(body)).map(|body| &body.spin));
                    }
                    let contact = (&mut contacts[entry.contact as usize - first], &materials[..]);
                    notes.review_contact(entry, contact, refinement, bodies, settings);
                }
            }
            notes.saved = saved;
        });
        self.task_notes.iter_mut().for_each(|notes| self.notes.struck.append(&mut notes.struck));
    }

    fn save_the_rest(&mut self, store: &mut Store, groups: &[Group], workers: &Workers) {
        let (rules, has_strands, starts) = (&Rules::of(store), store.has_strands(), &mut self.restitution.starts.0);
        let (joints, bodies) = (&mut store.joints.items, &mut store.bodies.items);
        starts.resize(bodies.len(), Start::default());
        let size = joints.len().div_ceil(workers.task_count()).max(JOINTS_PER_TASK);
        let joints = joints.chunks_mut(size).enumerate().map(move |(task, joints)| Task::Joints(task * size, joints));
        let size = bodies.len().div_ceil(workers.task_count());
        let bodies = bodies.chunks_mut(size).zip(starts.chunks_mut(size)).enumerate();
        let bodies = bodies.map(|(task, (bodies, starts))| Task::Bodies(task * size, bodies, starts));
        let particle_contacts = has_strands.then_some(Task::ParticleContacts(&mut store.contacts));
        let tasks = particle_contacts.into_iter().chain(joints).chain(bodies);
        workers.for_each(tasks.zip(&mut self.task_notes), |(task, notes)| match task {
            Task::Joints(first, joints) => {
                for (partition, refinement) in partitions(groups) {
                    partition.save_joints(&mut JointSaver { first, joints, notes, rules, refinement });
                }
            }
            Task::ParticleContacts(contacts) => {
                for group in pending(groups) {
                    let mut saver = ParticleContactSaver { contacts, notes, rules, refinement: group.refinement() };
                    group.partitions.iter().for_each(|partition| partition.direct.save_particle_contacts(&mut saver));
                    group.boundary.iter().for_each(|boundary| boundary.border.save(&mut saver));
                }
            }
            Task::Bodies(first, bodies, starts) => {
                let mut saver = BodySaver { first, bodies, notes, rules, simd: workers.simd, moves: Moves::default() };
                for group in pending(groups) {
                    for partition in &group.partitions {
                        partition.direct.save_bodies(&mut saver, starts, group.refinement());
                        partition.bodies.save(&mut saver, starts);
                    }
                }
                saver.flush();
            }
        });
    }

    /// To be called when all groups have been saved.
    pub fn end_solve(&mut self, store: &mut Store, kinematic: &[BodyIndex], workers: &Workers) {
        self.task_notes.iter_mut().for_each(|notes| self.notes.append(notes));
        let (rules, bodies, notes) = (&Rules::of(store), &mut store.bodies.items[..], &mut self.notes);
        let mut saver = BodySaver { first: 0, bodies, notes, rules, simd: workers.simd, moves: Moves::default() };
        for &index in kinematic {
            let body = &saver.bodies[index.0 as usize];
            let velocity = [body.velocity.x, body.velocity.y, body.spin, 0.0];
            saver.push(index, velocity, velocity.map(|speed| speed * rules.step));
        }
        saver.flush();
        for &index in kinematic {
            if store.bodies[index].is_moving_kinematic() {
                store.wake(index);
                store.wake_jointed(index);
            }
        }
        // A motor that is getting its way must not fall asleep, however slow it is.
        for (joint, speed) in self.notes.driving.drain(..) {
            if !is_at_limit(&store.joints[joint], speed, store) {
                store.joints[joint].bodies().into_iter().for_each(|body| store.bodies[body].rest_time = 0.0);
            }
        }
        self.notes.diverged.sort_unstable();
        self.notes.diverged.drain(..).for_each(|body| halt_diverged(store, body));
        store.may_be_brisk |= std::mem::take(&mut self.notes.may_be_brisk);
        store.refit_all(&self.notes.moved, &mut self.refits, workers);
        self.notes.moved.clear();
    }

    /// Bounces, and takes back what would have passed through something.
    pub fn finish_step(&mut self, store: &mut Store, plan: &Plan, workers: &Workers) {
        self.notes.strand_contacts.sort_unstable_by_key(|solved| solved.contact);
        self.notes.strand_contacts.drain(..).for_each(|solved| solved.apply(store, &mut self.restitution));
        self.restitution.apply(store, plan, &mut self.notes.overloaded);
        self.continuous.sweep(store, &mut self.notes.fast, &mut self.refits, workers);
    }

    /// Reports the hits and the touches of the contacts that were struck, and lists those that are to rebound.
    fn note_impacts(&mut self, store: &mut Store) {
        for Struck { contact: index, is_new, approaches, refinement } in self.notes.struck.drain(..) {
            let contact = &store.contacts.items[index];
            let is_bouncy = store.contacts.material(contact).restitution > 0.0;
            for point in (0..2).filter(|&point| is_new[point] || is_bouncy) {
                if approaches[point] > store.settings.hit_threshold {
                    let ((at, speed), pair) = (contact.strike(point, store), store.owners(contact.bodies));
                    store.events.record_hit(PendingHit {
                        pair,
                        contact: contact.id,
                        point: at,
                        normal: contact.normal,
                        speed,
                    });
                }
            }
            if is_bouncy && approaches.iter().any(|&approach| approach > store.settings.bounce_threshold) {
                self.restitution.impacts.push(Impact { contact: index, h: store.settings.substep() / refinement });
            }
            if !contact.touching && is_new.contains(&true) {
                store.record_touch(contact.pieces, contact.kind, true);
                store.contacts.items[index].touching = true;
            }
        }
    }
}

/// Reports the hits and the touch of a strand's contact that carries a load.
fn note_press(store: &mut Store, index: usize, is_load_new: bool) {
    let &ContactData { id, bodies, pieces, kind, touching, .. } = &store.contacts.items[index];
    let pair = store.owners(bodies);
    for point in store.contacts.particle_contacts(id) {
        if is_load_new && point.total_impulse > 0.0 && point.approach > store.settings.hit_threshold {
            let (normal, speed) = (point.contact_normal(), point.approach);
            store.events.record_hit(PendingHit { pair, contact: id, point: point.position, normal, speed });
        }
    }
    if !touching {
        store.contacts.items[index].touching = true;
        store.record_touch(pieces, kind, true);
    }
}

/// Whether a motor that runs at this speed has reached its joint's limit.
fn is_at_limit(joint: &JointData, speed: f32, store: &Store) -> bool {
    joint.options.limit.filter(|_| !matches!(joint.kind, JointKindData::Wheel { .. })).is_some_and(|[low, high]| {
        let coordinate = store.coordinate_of(joint);
        let gap = if speed > 0.0 { high - coordinate } else { coordinate - low };
        gap <= speed.abs() * store.settings.time_to_sleep()
    })
}

/// Stops a body whose motion has overflowed. One that stays wild is reported once.
#[cold]
fn halt_diverged(store: &mut Store, index: BodyIndex) {
    let body = &mut store.bodies[index];
    if body.travel != Vec2::ZERO || body.velocity != Vec2::ZERO || body.spin != 0.0 {
        store.events.pending.push(Event::Wild { thing: body.owner });
    }
    body.halt();
    body.warm_dv = [0.0; 3];
}
