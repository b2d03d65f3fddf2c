//! The narrow phase: brings every awake contact up to date, and acts on those that changed.

use super::edit::Candidate;
use super::search::SearchBuffers;
use super::{ContactData, ContactKind, Contacts};
use crate::collision::{BroadPhase, ClosingSearch, PAIR_TASKS};
use crate::dynamics::{Arena, BodyData, BodyKind, ColliderData, ContactIndex, Piece, PieceIndex, PieceShape, Store};
use crate::geometry::gap;
use crate::prefetch::{AHEAD, prefetch};
use crate::workers::Workers;

/// Contacts in one task. Fewer would cost more to hand out than to update.
const CHUNK: usize = 1024;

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
}

/// A contact whose update has effects beyond itself. Those are applied afterwards, on one thread and in order.
#[derive(Clone, Copy)]
struct ContactChange {
    id: ContactIndex,
    was_near: bool,
    was_touching: bool,
    /// Whether its boxes no longer overlap.
    parted: bool,
}

/// Buffers that are kept from step to step.
#[derive(Default)]
pub(crate) struct NarrowPhase {
    closing_search: ClosingSearch,
    closing: Vec<PieceIndex>,
    any_brisk: bool,
    pairs: [Vec<[PieceIndex; 2]>; PAIR_TASKS],
    candidates: [Vec<Candidate>; PAIR_TASKS],
    /// Each candidate's pieces as a sort key, its task, and its index in that task's list.
    order: Vec<(u64, u32, u32)>,
    /// One list for each chunk of contacts.
    changes: Vec<Vec<ContactChange>>,
    parted: Vec<ContactIndex>,
    search_buffers: SearchBuffers,
}

impl NarrowPhase {
    /// Makes contacts for the boxes that have come to overlap, or are about to.
    pub fn find_pairs(&mut self, store: &mut Store, workers: &Workers) {
        store.broad_phase.refresh();
        store.update_seams();
        self.any_brisk = store.stretch_proxies(&mut self.closing_search, &mut self.closing);
        self.add_new_pairs(store, workers);
    }

    /// Like `find_pairs`, for a call between steps: it predicts nothing, and leaves that to the next step.
    pub fn find_present_pairs(&mut self, store: &mut Store, workers: &Workers) {
        store.broad_phase.refresh();
        store.update_seams();
        self.any_brisk = false;
        self.add_new_pairs(store, workers);
    }

    fn add_new_pairs(&mut self, store: &mut Store, workers: &Workers) {
        let tasks = self.pairs.iter_mut().zip(&mut self.candidates).enumerate().rev();
        workers.for_each(tasks, |(task, (pairs, candidates))| {
            pairs.clear();
            store.broad_phase.new_pairs(task, |pair| pairs.push(pair));
            store.filter_pairs(pairs, candidates);
        });
        store.broad_phase.settle();
        for (candidates, task) in self.candidates.iter().zip(0..) {
            let keys = candidates.iter().map(|&Candidate { pieces: [a, b], .. }| u64::from(a.0) << 32 | u64::from(b.0));
            self.order.extend(keys.zip(0..).map(|(key, place)| (key, task, place)));
        }
        // The shape of the trees is no part of a world's state, so it must not decide any order.
        self.order.sort_unstable_by_key(|&(key, ..)| key);
        for (_, task, place) in self.order.drain(..) {
            store.insert_contact(&self.candidates[task as usize][place as usize]);
        }
    }

    pub fn update(&mut self, store: &mut Store, workers: &Workers) {
        let mut done = 0;
        // Bodies that wake on the way bring more awake contacts.
        while done < store.contacts.awake_count {
            let end = store.contacts.awake_count;
            self.update_range(store, workers, done..end);
            for change in self.changes.iter_mut().flat_map(|changes| changes.drain(..)) {
                if change.parted {
                    self.parted.push(change.id);
                    continue;
                }
                if store.contacts.get(change.id).kind == ContactKind::Strand {
                    store.find_particle_contacts(change.id, &mut self.search_buffers);
                }
                store.apply_change(change);
            }
            done = end;
        }
        // Removed from the back, so that fewer of the contacts that are moved into the gaps are themselves to be
        // removed.
        self.parted.drain(..).rev().for_each(|id| store.remove_contact(id));
    }

    fn update_range(&mut self, store: &mut Store, workers: &Workers, range: std::ops::Range<usize>) {
        let (context, contacts) = store.narrow_context(self.any_brisk);
        let chunks = contacts.items[range].chunks_mut(CHUNK);
        if self.changes.len() < chunks.len() {
            self.changes.resize_with(chunks.len(), Vec::new);
        }
        workers.for_each(chunks.zip(&mut self.changes), |(contacts, changes)| {
            let mut last_search = 0;
            for index in 0..contacts.len() {
                if let Some(next) = contacts.get(index + AHEAD) {
                    // Pieces are needed only to find points anew, which in a pile at rest is rare.
                    next.prefetch(&context, index < last_search + 2 * AHEAD);
                }
                let recycle_margin = contacts[index].recycle_margin;
                if let Some(change) = contacts[index].update(&context) {
                    changes.push(change);
                }
                last_search = if contacts[index].recycle_margin > recycle_margin || recycle_margin <= 0.0 {
                    index
                } else {
                    last_search
                };
            }
        });
    }
}

impl ContactData {
    #[inline(always)]
    fn prefetch(&self, context: &NarrowContext, with_pieces: bool) {
        for side in 0..2 {
            prefetch(context.bodies.peek(Some(&self.bodies[side])).map(|body| &body.inv_mass));
            if with_pieces {
                prefetch(context.pieces.peek(Some(&self.pieces[side])));
            }
        }
    }

    #[inline(always)]
    fn update(&mut self, context: &NarrowContext) -> Option<ContactChange> {
        let (was_near, was_touching) = (self.near, self.touching);
        if !context.broad_phase.bounds(self.pieces[0]).overlaps(context.broad_phase.bounds(self.pieces[1])) {
            return Some(ContactChange { id: self.id, was_near, was_touching, parted: true });
        }
        let (a, b) = (&context.bodies[self.bodies[0]], &context.bodies[self.bodies[1]]);
        match self.kind {
            ContactKind::Rigid if self.underfoot && b.skips_static_contacts && a.kind == BodyKind::Static => {}
            ContactKind::Rigid => self.update_rigid(context, a, b),
            ContactKind::Sensor => self.touching = self.overlaps(context),
            // Particle contacts are stored apart, so they are found when the change is applied.
            ContactKind::Strand => {}
        }
        let wakes = self.near && (a.wakes(b) || b.wakes(a));
        let changed = self.near != was_near || self.touching != was_touching;
        (changed || wakes || self.kind == ContactKind::Strand).then_some(ContactChange {
            id: self.id,
            was_near,
            was_touching,
            parted: false,
        })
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
    fn narrow_context(&mut self, any_brisk: bool) -> (NarrowContext<'_>, &mut Contacts) {
        let Self { bodies, colliders, pieces, broad_phase, contacts, settings, .. } = self;
        let (slop, margin, step) = (settings.slop(), settings.margin(), settings.step());
        (NarrowContext { bodies, colliders, pieces, broad_phase, slop, margin, step, any_brisk }, contacts)
    }

    /// Brings one contact up to date between steps, with no effect beyond itself.
    pub(super) fn update_contact(&mut self, id: ContactIndex, buffers: &mut SearchBuffers) {
        let (context, contacts) = self.narrow_context(false);
        contacts.get_mut(id).update(&context);
        if self.contacts.get(id).kind == ContactKind::Strand {
            self.find_particle_contacts(id, buffers);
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
