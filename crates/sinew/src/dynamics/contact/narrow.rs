//! The narrow phase: brings every awake contact up to date, and acts on those that changed.

use std::ops::Range;

use super::search::SearchBuffers;
use super::{ContactData, ContactKind, Contacts, ParticleContact};
use crate::collision::{BroadPhase, collide_block};
use crate::dynamics::{Arena, BodyData, BodyKind, ColliderData, ContactIndex, Piece, PieceIndex, PieceShape, Store};
use crate::geometry::gap;
use crate::prefetch::{AHEAD, prefetch};
use crate::simd::{BLOCK, Simd};
use crate::workers::{Workers, task_buffers};

/// Contacts in one task. It goes over them three times, so they should stay in the cache.
const CHUNK: usize = 256;
/// Searches for particle contacts in one task. Each costs as much as some dozens of rigid contacts.
const SEARCHES: usize = 16;

/// What an update of a contact may read.
pub(super) struct NarrowContext<'a> {
    pub bodies: &'a Arena<BodyData>,
    pub colliders: &'a Arena<ColliderData>,
    pub pieces: &'a Arena<Piece>,
    pub broad_phase: &'a BroadPhase<PieceIndex>,
    pub slop: f32,
    pub margin: f32,
    /// Seconds in a step.
    pub step: f32,
    /// Whether any body moves fast enough for its contacts to need predicting.
    pub any_brisk: bool,
    simd: Simd,
}

/// A contact whose update has effects beyond itself. Those are applied afterwards, on one thread and in order.
#[derive(Clone, Copy)]
struct ContactChange {
    id: ContactIndex,
    was_near: bool,
    was_touching: bool,
}

/// What a task has found in its chunk of contacts.
#[derive(Default)]
struct Findings {
    changes: Vec<ContactChange>,
    /// The contacts of strands whose particle contacts must be looked for.
    searches: Vec<ContactChange>,
    /// Those whose boxes no longer overlap.
    parted: Vec<ContactIndex>,
}

/// What a task has found for some contacts of strands.
#[derive(Default)]
struct Searched {
    buffers: SearchBuffers,
    particle_contacts: Vec<ParticleContact>,
    /// Each contact's range of those.
    ranges: Vec<Range<usize>>,
}

/// Buffers that are kept from step to step.
#[derive(Default)]
pub(crate) struct NarrowPhase {
    /// Whether any body moves fast enough for its contacts to need predicting.
    pub any_brisk: bool,
    findings: Vec<Findings>,
    searches: Vec<ContactChange>,
    searched: Vec<Searched>,
    parted: Vec<ContactIndex>,
}

impl NarrowPhase {
    pub fn update(&mut self, store: &mut Store, simd: Simd, workers: &Workers) {
        let mut done = 0;
        // Bodies that wake on the way bring more awake contacts.
        while done < store.contacts.awake_count {
            let (context, contacts) = store.narrow_context(self.any_brisk, simd);
            let chunks = contacts.items[std::mem::replace(&mut done, contacts.awake_count)..done].chunks_mut(CHUNK);
            let findings = task_buffers(&mut self.findings, chunks.len());
            workers.for_each(chunks.zip(&mut *findings), |(contacts, findings)| findings.update(contacts, &context));
            for findings in findings {
                findings.changes.drain(..).for_each(|change| store.apply_change(change));
                self.searches.append(&mut findings.searches);
                self.parted.append(&mut findings.parted);
            }
            self.search(store, workers);
        }
        // Removed from the back, so that fewer of the contacts that are moved into the gaps are themselves to be
        // removed.
        self.parted.drain(..).rev().for_each(|id| store.remove_contact(id));
    }

    fn search(&mut self, store: &mut Store, workers: &Workers) {
        let per_task = self.searches.len().div_ceil(2 * workers.task_count()).max(SEARCHES);
        let chunks = self.searches.chunks(per_task);
        let searched = task_buffers(&mut self.searched, chunks.len());
        workers.for_each(chunks.clone().zip(&mut *searched), |(searches, task)| {
            task.particle_contacts.clear();
            for search in searches {
                let start = task.particle_contacts.len();
                task.particle_contacts.extend(store.find_particle_contacts(search.id, &mut task.buffers));
                task.ranges.push(start..task.particle_contacts.len());
            }
        });
        for (searches, task) in chunks.zip(searched) {
            for (&change, range) in searches.iter().zip(task.ranges.drain(..)) {
                store.adopt_particle_contacts(change.id, &task.particle_contacts[range]);
                store.apply_change(change);
            }
        }
        self.searches.clear();
    }
}

/// Some of a chunk's contacts. They are chosen without a branch, since no choice can be foreseen.
struct Picks {
    indices: [u8; CHUNK],
    count: usize,
}

impl Picks {
    const NONE: Self = Self { indices: [0; CHUNK], count: 0 };

    #[inline(always)]
    fn add_if(&mut self, index: usize, is_chosen: bool) {
        self.indices[self.count % CHUNK] = index as u8;
        self.count += usize::from(is_chosen);
    }

    fn chosen(&self) -> &[u8] {
        &self.indices[..self.count]
    }
}

impl Findings {
    fn update(&mut self, contacts: &mut [ContactData], context: &NarrowContext) {
        let (mut stale, mut undecided) = (Picks::NONE, Picks::NONE);
        for index in 0..contacts.len() {
            if let Some(next) = contacts.get(index + AHEAD) {
                prefetch(context.bodies.peek(Some(&next.bodies[0])).map(|body| &body.inv_mass));
                prefetch(context.bodies.peek(Some(&next.bodies[1])).map(|body| &body.inv_mass));
            }
            let contact = &mut contacts[index];
            if !context.broad_phase.bounds(contact.pieces[0]).overlaps(context.broad_phase.bounds(contact.pieces[1])) {
                self.parted.push(contact.id);
                continue;
            }
            let (a, b) = (&context.bodies[contact.bodies[0]], &context.bodies[contact.bodies[1]]);
            if contact.kind != ContactKind::Rigid
                || contact.underfoot && b.skips_static_contacts && a.kind == BodyKind::Static
            {
                self.update_other(contact, context, a, b);
                continue;
            }
            contact.recycle(a, b);
            let is_stale = contact.recycle_margin < 0.0;
            stale.add_if(index, is_stale);
            undecided
                .add_if(index, context.any_brisk || is_stale | contact.is_undecided(context.slop) | may_wake(a, b));
        }
        find_points(contacts, stale.chosen(), context);
        for &index in undecided.chosen() {
            let contact = &mut contacts[usize::from(index)];
            let (before, a, b) =
                (contact.as_it_was(), &context.bodies[contact.bodies[0]], &context.bodies[contact.bodies[1]]);
            contact.conclude(context, a, b);
            self.note(contact, before, a, b);
        }
    }

    /// Updates a contact that has no points to find: a sensor's, a strand's or a crawler's sole.
    #[inline(never)]
    fn update_other(&mut self, contact: &mut ContactData, context: &NarrowContext, a: &BodyData, b: &BodyData) {
        let before = contact.as_it_was();
        if contact.kind == ContactKind::Sensor {
            contact.touching = contact.overlaps(context);
        } else if contact.kind == ContactKind::Strand && !contact.keeps_particle_contacts(context, a, b) {
            return self.searches.push(before);
        }
        self.note(contact, before, a, b);
    }

    #[inline(always)]
    fn note(&mut self, contact: &ContactData, before: ContactChange, a: &BodyData, b: &BodyData) {
        if (contact.near != before.was_near) | (contact.touching != before.was_touching) | contact.near & may_wake(a, b)
        {
            self.changes.push(before);
        }
    }
}

#[inline(always)]
fn may_wake(a: &BodyData, b: &BodyData) -> bool {
    a.wakes(b) || b.wakes(a)
}

/// Finds the points of the `chosen` contacts anew, a block at a time.
fn find_points(contacts: &mut [ContactData], chosen: &[u8], context: &NarrowContext) {
    let mut blocks = chosen.chunks(BLOCK).peekable();
    while let Some(block) = blocks.next() {
        let mut pairs = [contacts[usize::from(block[0])].pair(context); BLOCK];
        for (pair, &index) in pairs.iter_mut().zip(block).skip(1) {
            *pair = contacts[usize::from(index)].pair(context);
        }
        for &index in blocks.peek().copied().unwrap_or_default() {
            let [a, b] = &contacts[usize::from(index)].pieces;
            prefetch(context.pieces.peek(Some(a)));
            prefetch(context.pieces.peek(Some(b)));
        }
        collide_block(&pairs[..block.len()], context.simd, context.slop, |lane, manifold| {
            contacts[usize::from(block[lane])].renew(&pairs[lane], manifold, context);
        });
    }
}

impl ContactData {
    #[inline(always)]
    fn as_it_was(&self) -> ContactChange {
        ContactChange { id: self.id, was_near: self.near, was_touching: self.touching }
    }

    #[inline(never)]
    fn overlaps(&self, context: &NarrowContext) -> bool {
        let [a, b] = self.pieces.map(|piece| &context.pieces[piece]);
        let (body_a, body_b) = (&context.bodies[a.body], &context.bodies[b.body]);
        match (&a.shape, &b.shape, &body_b.strand) {
            (PieceShape::Convex(a), PieceShape::Convex(b), _) => {
                gap(a, b, body_a.pose().relative(body_b.pose())).distance <= 0.0
            }
            (PieceShape::Convex(sensor), PieceShape::Span(links), Some(strand)) => {
                strand.overlaps(links.clone(), sensor, body_a.pose())
            }
            _ => false,
        }
    }
}

impl Store {
    fn narrow_context(&mut self, any_brisk: bool, simd: Simd) -> (NarrowContext<'_>, &mut Contacts) {
        let Self { bodies, colliders, pieces, broad_phase, contacts, settings, .. } = self;
        let (slop, margin, step) = (settings.slop(), settings.margin(), settings.step());
        (NarrowContext { bodies, colliders, pieces, broad_phase, slop, margin, step, any_brisk, simd }, contacts)
    }

    /// Brings one contact up to date between steps, with no effect beyond itself.
    pub(super) fn update_contact(&mut self, id: ContactIndex, buffers: &mut SearchBuffers) {
        let ((context, contacts), mut findings) = (self.narrow_context(false, Simd::Scalar), Findings::default());
        findings.update(std::slice::from_mut(contacts.get_mut(id)), &context);
        if !findings.searches.is_empty() {
            let found = self.find_particle_contacts(id, buffers);
            self.adopt_particle_contacts(id, found);
        }
    }

    /// Passes a contact's change on to the graph and the events, and wakes what it disturbs.
    fn apply_change(&mut self, change: ContactChange) {
        let &ContactData { bodies, pieces, kind, near, touching, .. } = self.contacts.get(change.id);
        self.note_near(change.id, change.was_near);
        if touching != change.was_touching {
            self.record_touch(pieces, kind, touching);
            // A field has come over something, or has left it.
            if let Some(side) = (0..2).find(|&side| kind == ContactKind::Sensor && self.is_field(pieces[side])) {
                self.wake(bodies[1 - side]);
            }
        }
        for [one, other] in [bodies, [bodies[1], bodies[0]]] {
            if near && self.bodies[one].wakes(&self.bodies[other]) {
                self.wake(other);
            }
        }
    }
}
