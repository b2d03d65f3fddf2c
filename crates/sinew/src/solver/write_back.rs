//! Writes a step's results back to the store, and does what must follow from them.
//!
//! Each task writes to a range of contacts or of bodies of its own, and only takes [`Notes`] of what reaches further.
//! Those are acted on by one thread, in an order that does not depend on how the work was cut.

use super::continuous::ContinuousCollision;
use super::group::Group;
use super::iterative::{ContactResult, JointResult, SavedContact};
use super::moves::{BodySaver, Moves};
use super::notes::{Notes, Rules, Struck};
use super::plan::Plan;
use super::restitution::{Impact, Restitution, Start};
use super::strand_materials::Solved;
use crate::dynamics::{
    BodyData, BodyIndex, Contacts, Event, JointData, JointIndex, JointKindData, PendingHit, Refits, Store,
};
use crate::math::Vec2;
use crate::prefetch::{AHEAD, prefetch, prefetch_lines};
use crate::workers::{Workers, task_buffers};

#[derive(Default)]
pub(super) struct WriteBack {
    pub restitution: Restitution,
    pub strand_contacts: Vec<Solved>,
    continuous: ContinuousCollision,
    /// All that has been noted in this step, and not acted on yet.
    pub notes: Notes,
    task_notes: Vec<Notes>,
    refits: Vec<Refits>,
    /// The substeps of the group whose direct solver is being saved, against the standard number.
    pub refinement: f32,
}

/// A part of the work of saving joints and bodies.
enum Task<'a> {
    Joints(&'a mut [JointData]),
    /// From this index on.
    Bodies(usize, &'a mut [BodyData], &'a mut [Start]),
}

impl WriteBack {
    /// Saves the groups that are pending. Contacts come first, while the bodies still have the velocities with which they met.
    pub fn save_groups(&mut self, store: &mut Store, groups: &[Group], workers: &Workers) {
        let groups = || groups.iter().filter(|group| group.is_pending);
        let partitions = || groups().flat_map(|group| group.all_partitions().map(|it| (it, group.refinement())));
        let (rules, tasks) = (Rules::of(store), workers.task_count());
        let task_notes = task_buffers(&mut self.task_notes, tasks + 1);

        let (Contacts { items, awake_count, materials, .. }, bodies) = (&mut store.contacts, &store.bodies);
        let awake = &mut items[..*awake_count];
        let size = awake.len().div_ceil(tasks).max(1);
        workers.for_each(awake.chunks_mut(size).zip(&mut *task_notes).enumerate(), |(task, (contacts, notes))| {
            let (first, mut saved) = (task * size, std::mem::take(&mut notes.saved));
            for (partition, refinement) in partitions() {
                partition.contacts.save(first, contacts, &mut saved);
                for (place, &entry) in saved.iter().enumerate() {
                    let ahead = |places: usize| contacts.get(saved.get(place + places)?.contact as usize - first);
                    prefetch(ahead(2 * AHEAD).map(|contact| &contact.id));
                    for body in ahead(AHEAD).into_iter().flat_map(|contact| &contact.bodies) {
                        prefetch(bodies.peek(Some(body)).map(|body| &body.spin));
                    }
                    let contact = (&mut contacts[entry.contact as usize - first], &materials[..]);
                    notes.review_contact(entry, contact, refinement, bodies, &rules.settings);
                }
            }
            notes.saved = saved;
        });
        task_notes.iter_mut().for_each(|notes| self.notes.struck.append(&mut notes.struck));
        self.restitution.starts.0.resize(store.bodies.items.len(), Start::default());
        for (partition, refinement) in partitions() {
            self.refinement = refinement;
            partition.direct.save(store, self);
        }
        for group in groups().filter(|group| group.is_divided()) {
            self.refinement = group.refinement();
            group.border.save(store, self);
        }
        self.note_impacts(store);

        let size = store.bodies.items.len().div_ceil(tasks);
        let ranges = store.bodies.items.chunks_mut(size).zip(self.restitution.starts.0.chunks_mut(size)).enumerate();
        let ranges = ranges.map(|(task, (bodies, starts))| Task::Bodies(task * size, bodies, starts));
        let tasks = std::iter::once(Task::Joints(&mut store.joints.items)).chain(ranges);
        workers.for_each(tasks.zip(&mut self.task_notes), |(task, notes)| match task {
            Task::Joints(joints) => partitions().for_each(|(partition, refinement)| {
                partition.joint_results(|index, ahead, result| {
                    prefetch_lines(joints, ahead.0 as usize, 1..2);
                    notes.save_joint((index, &mut joints[index.0 as usize]), result, refinement, &rules);
                });
            }),
            Task::Bodies(first, bodies, starts) => {
                let (rules, simd, moves) = (&rules, workers.simd, Moves::default());
                let mut saver = BodySaver { first, bodies, notes, rules, simd, moves };
                groups().flat_map(Group::partitions).for_each(|partition| partition.bodies.save(&mut saver, starts));
                saver.flush();
            }
        });
    }

    /// Saves a contact of the direct solver.
    pub fn save_contact(&mut self, store: &mut Store, index: usize, result: ContactResult) {
        let contact = &mut store.contacts.items[index];
        let is_new = result.kept(self.refinement).save(contact, contact.class);
        let (saved, contact) =
            (SavedContact { contact: index as u32, is_new }, (contact, &store.contacts.materials[..]));
        self.notes.review_contact(saved, contact, self.refinement, &store.bodies, &store.settings);
    }

    /// Saves a joint of the direct solver.
    pub fn save_joint(&mut self, store: &mut Store, index: JointIndex, result: &JointResult) {
        let rules = Rules::of(store);
        self.notes.save_joint((index, &mut store.joints[index]), result, self.refinement, &rules);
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
        self.strand_contacts.sort_unstable_by_key(|solved| solved.contact);
        self.strand_contacts.drain(..).for_each(|solved| solved.apply(store, &mut self.restitution));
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
