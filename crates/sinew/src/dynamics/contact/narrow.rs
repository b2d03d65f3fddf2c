//! The narrow phase: brings every awake contact up to date, and acts on those that changed.

use std::ops::Range;

use super::recycle::{Recycled, Recycling};
use super::search::SearchBuffers;
use super::{ContactData, ContactKind, Contacts, ParticleContact};
use crate::collision::{BroadPhase, collide_block};
use crate::dynamics::{
    Arena, BodyData, BodyKind, ColliderData, ContactIndex, GROUND, Piece, PieceIndex, PieceShape, Store,
};
use crate::geometry::gap;
use crate::prefetch::{AHEAD, prefetch, prefetch_past};
use crate::simd::{BLOCK, Simd};
use crate::workers::{Workers, task_buffers};

/// Contacts in one task. Fewer would cost more to hand out than to update.
const CHUNK: usize = 512;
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
    any_brisk: bool,
    simd: Simd,
}

/// A contact whose update has effects beyond itself. Those are applied afterwards, on one thread and in order.
#[derive(Clone, Copy)]
pub(super) struct ContactChange {
    pub id: ContactIndex,
    pub was_near: bool,
    was_touching: bool,
}

/// What a task has found in its chunk of contacts.
#[derive(Default)]
struct Findings {
    changes: Vec<ContactChange>,
    /// The contacts of strands whose particle contacts must be looked for.
    searches: Vec<ContactChange>,
    /// Those that have begun to pass through a one-way surface.
    passes: Vec<ContactChange>,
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
    passes: Vec<ContactChange>,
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
                for (index, &change) in findings.changes.iter().enumerate() {
                    prefetch(findings.changes.get(index + AHEAD).map(|next| &store.contacts.get(next.id).pieces));
                    store.apply_change(change);
                }
                findings.changes.clear();
                self.passes.append(&mut findings.passes);
                self.searches.append(&mut findings.searches);
                self.parted.append(&mut findings.parted);
            }
            store.review_passes(&self.passes);
            self.passes.drain(..).for_each(|change| store.apply_change(change));
            self.search(store, workers);
        }
        // Removed from the back, so that fewer of the contacts that are moved into the gaps are themselves to be
        // removed.
        while let Some(id) = self.parted.pop() {
            self.parted.iter().nth_back(AHEAD).into_iter().for_each(|&next| store.prefetch_contact(next));
            store.remove_contact(id);
        }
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

/// Contacts whose points must be found anew. They wait until they fill a block.
struct Stale<'a> {
    /// Of each: its index in the chunk, its bodies, and its reach.
    contacts: [(usize, [&'a BodyData; 2], f32); BLOCK],
    count: usize,
}

impl Findings {
    fn update(&mut self, contacts: &mut [ContactData], context: &NarrowContext) {
        let (mut bodies, mut recycled) = ([[&context.bodies[GROUND]; 2]; BLOCK], Recycled::default());
        let mut stale = Stale { contacts: [(0, bodies[0], 0.0); BLOCK], count: 0 };
        for first in (0..contacts.len()).step_by(BLOCK) {
            let count = BLOCK.min(contacts.len() - first);
            let block = &mut contacts[first..first + count];
            for (contact, bodies) in block.iter().zip(&mut bodies) {
                *bodies = [&context.bodies[contact.bodies[0]], &context.bodies[contact.bodies[1]]];
            }
            let (simd, step) =
                (if count == BLOCK { context.simd } else { Simd::Scalar }, f32::from(context.any_brisk) * context.step);
            simd.run(Recycling { contacts: block, bodies: &bodies, results: &mut recycled, step });
            for (lane, &[a, b]) in bodies[..count].iter().enumerate() {
                let (index, reach) = (first + lane, recycled.reaches.0[lane]);
                prefetch_ahead(contacts, index, context);
                let contact = &mut contacts[index];
                if !context
                    .broad_phase
                    .bounds(contact.pieces[0])
                    .overlaps(context.broad_phase.bounds(contact.pieces[1]))
                {
                    self.parted.push(contact.id);
                } else if contact.kind != ContactKind::Rigid
                    || contact.underfoot && b.skips_static_contacts && a.kind == BodyKind::Static
                {
                    self.update_other(contact, context, a, b);
                } else if recycled.margins.0[lane] >= 0.0 {
                    contact.recycle_margin = recycled.margins.0[lane];
                    self.conclude(contact, context, [a, b], reach);
                } else {
                    contact.pieces.iter().for_each(|piece| prefetch(context.pieces.peek(Some(piece))));
                    stale.contacts[stale.count % BLOCK] = (index, [a, b], reach);
                    stale.count += 1;
                    if stale.count == BLOCK {
                        self.find_points(contacts, &mut stale, context);
                    }
                }
            }
        }
        if stale.count > 0 {
            self.find_points(contacts, &mut stale, context);
        }
    }

    #[inline(never)]
    fn find_points(&mut self, contacts: &mut [ContactData], stale: &mut Stale, context: &NarrowContext) {
        let stale = &stale.contacts[..std::mem::take(&mut stale.count)];
        let mut pairs = [contacts[stale[0].0].pair(context, stale[0].1); BLOCK];
        for (pair, &(index, bodies, _)) in pairs[1..].iter_mut().zip(&stale[1..]) {
            *pair = contacts[index].pair(context, bodies);
        }
        collide_block(&pairs, stale.len(), context.simd, context.slop, |lane, manifold| {
            let (index, [a, b], reach) = stale[lane];
            contacts[index].renew(&pairs[lane], manifold, context, a, b);
            self.conclude(&mut contacts[index], context, [a, b], reach);
        });
    }

    #[inline(always)]
    fn conclude(&mut self, contact: &mut ContactData, context: &NarrowContext, [a, b]: [&BodyData; 2], reach: f32) {
        let (before, was_passing) = (contact.as_it_was(), contact.passing);
        contact.conclude(context, a, b, reach);
        if contact.passing && !was_passing {
            return self.passes.push(before);
        }
        self.note(contact, before, a, b);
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
        if (contact.near != before.was_near)
            | (contact.touching != before.was_touching)
            | contact.near & (a.wakes(b) || b.wakes(a))
        {
            self.changes.push(before);
        }
    }
}

/// Prefetches a contact that is far ahead, and the bodies of one that is nearer.
#[inline(always)]
fn prefetch_ahead(contacts: &[ContactData], index: usize, context: &NarrowContext) {
    prefetch_past(&contacts[index], 3 * BLOCK);
    if let Some(next) = contacts.get(index + BLOCK + AHEAD) {
        next.bodies.iter().for_each(|body| prefetch(context.bodies.peek(Some(body)).map(|body| &body.inv_mass)));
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
