//! The narrow phase: brings every awake contact up to date, and acts on those that changed.

use std::ops::Range;

use super::recycle::{Recycled, Recycling};
use super::screen::{Screened, Screening};
use super::search::SearchBuffers;
use super::{ContactData, ContactKind, Contacts, ParticleContact};
use crate::collision::{BroadPhase, collide_block};
use crate::dynamics::{
    Arena, BodyData, BodyKind, ColliderData, ContactIndex, GROUND, Piece, PieceIndex, PieceShape, Store,
};
use crate::geometry::gap;
use crate::prefetch::{AHEAD, prefetch};
use crate::simd::{BLOCK, LaneSet, Picks, Simd, each, first_lanes};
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

/// Some of the contacts of a chunk, by their indices there.
struct Shortlist {
    indices: [u16; CHUNK],
    count: usize,
}

impl Shortlist {
    const EMPTY: Self = Self { indices: [0; CHUNK], count: 0 };

    #[inline(always)]
    fn extend(&mut self, first: usize, set: LaneSet) {
        for lane in each(set) {
            self.indices[self.count % CHUNK] = (first + lane) as u16;
            self.count += 1;
        }
    }

    fn blocks(&self) -> std::slice::Chunks<'_, u16> {
        self.indices[..self.count].chunks(BLOCK)
    }
}

/// A contact of a chunk, with its bodies.
#[derive(Clone, Copy)]
pub(super) struct Picked<'a> {
    pub index: usize,
    pub bodies: [&'a BodyData; 2],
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
    pub fn update(&mut self, store: &mut Store, workers: &Workers) {
        let mut done = 0;
        // Bodies that wake on the way bring more awake contacts.
        while done < store.contacts.awake_count {
            let (context, contacts) = store.narrow_context(self.any_brisk, workers.simd);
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

impl Findings {
    /// What becomes of a contact is anyone's guess. So they are sorted into lists, and each list gets one treatment.
    fn update(&mut self, contacts: &mut [ContactData], context: &NarrowContext) {
        let (mut stale, mut unsettled) = (Shortlist::EMPTY, Shortlist::EMPTY);
        for first in (0..contacts.len()).step_by(BLOCK) {
            let count = BLOCK.min(contacts.len() - first);
            let (block, later) = contacts[first..].split_at_mut(count);
            let [stale_lanes, unsettled_lanes] = self.recycle(block, later, context);
            stale.extend(first, stale_lanes);
            unsettled.extend(first, unsettled_lanes);
        }
        let mut ahead = stale.blocks().skip(1);
        for indices in stale.blocks() {
            let picks = context.pick(contacts, indices);
            find_points(contacts, &picks, ahead.next().unwrap_or(&[]), context);
            self.settle(contacts, &picks, context);
        }
        for indices in unsettled.blocks() {
            self.settle(contacts, &context.pick(contacts, indices), context);
        }
    }

    /// Returns the lanes whose points must be found anew, and the others that may change.
    #[inline(always)]
    fn recycle(&mut self, block: &mut [ContactData], later: &[ContactData], context: &NarrowContext) -> [LaneSet; 2] {
        let mut bodies = [[&context.bodies[GROUND]; 2]; BLOCK];
        let [mut pointless, mut watched, mut touching]: [LaneSet; 3] = [0; 3];
        for (contact, bodies) in block.iter().zip(&mut bodies).rev() {
            let [a, b] = [&context.bodies[contact.bodies[0]], &context.bodies[contact.bodies[1]]];
            let is_sole = contact.underfoot && b.skips_static_contacts && a.kind == BodyKind::Static;
            pointless = pointless << 1 | LaneSet::from((contact.kind != ContactKind::Rigid) | is_sole);
            // If only one of the two is dynamic, it is the second.
            let may_wake = a.is_asleep() | b.is_asleep() | (a.kind == BodyKind::Kinematic);
            watched = watched << 1 | LaneSet::from(contact.is_one_way() | may_wake);
            touching = touching << 1 | LaneSet::from(contact.touching);
            *bodies = [a, b];
        }
        let simd = if block.len() == BLOCK { context.simd } else { Simd::Scalar };
        let Recycled { parted, stale, close, with_two_points, moving } =
            simd.run(Recycling { contacts: block, later, bodies: &bodies, context });
        self.parted.extend(each(parted).map(|lane| block[lane].id));
        for lane in each(pointless & !parted) {
            self.update_other(&mut block[lane], context, bodies[lane][0], bodies[lane][1]);
        }
        let rigid = first_lanes(block.len()) & !(pointless | parted);
        let moving = if context.any_brisk { moving & !(touching & with_two_points) } else { 0 };
        [rigid & stale, rigid & !stale & (watched | moving | close & !touching)]
    }

    /// Fits the points of some contacts to the coming step, and notes what has changed.
    #[inline(never)]
    fn settle(&mut self, contacts: &mut [ContactData], picks: &Picks<Picked>, context: &NarrowContext) {
        if context.any_brisk {
            let mut screened = Screened::default();
            context.simd.run(Screening { contacts, picks, context, results: &mut screened });
            let Screened { may_hit, may_miss, may_tip, reaches } = screened;
            for lane in each((may_hit | may_miss | may_tip) & first_lanes(picks.count)) {
                let (Picked { index, bodies }, reach) = (picks.lanes[lane], reaches.0[lane]);
                let (contact, has) = (&mut contacts[index], |set: LaneSet| set >> lane & 1 != 0);
                if has(may_hit) {
                    contact.foresee_points(context, bodies, reach);
                } else if has(may_miss) && !contact.touching {
                    contact.confirm_points(context, bodies, reach);
                } else if has(may_tip) {
                    contact.add_far_point(context, bodies, reach);
                }
            }
        }
        for &Picked { index, bodies: [a, b] } in picks.used() {
            let contact = &mut contacts[index];
            let (before, was_passing) = (contact.as_it_was(), contact.passing);
            contact.conclude(context, a, b);
            if contact.passing && !was_passing {
                self.passes.push(before);
            } else {
                self.note(contact, before, a, b);
            }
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
        if (contact.near != before.was_near)
            | (contact.touching != before.was_touching)
            | contact.near & (a.wakes(b) | b.wakes(a))
        {
            self.changes.push(before);
        }
    }
}

/// The pieces of the contacts that come `next` are prefetched meanwhile.
#[inline(never)]
fn find_points(contacts: &mut [ContactData], picks: &Picks<Picked>, next: &[u16], context: &NarrowContext) {
    let pairs = Picks::new(picks.used(), |picked| contacts[picked.index].pair(context, picked.bodies));
    collide_block(&pairs.lanes, pairs.count, context.simd, context.slop, |lane, manifold| {
        if let Some(&index) = next.get(lane) {
            let pieces = contacts[usize::from(index)].pieces;
            pieces.into_iter().for_each(|piece| context.pieces.prefetch(piece, Piece::NARROW_LINES));
        }
        let Picked { index, bodies: [a, b] } = picks.lanes[lane];
        contacts[index].renew(&pairs.lanes[lane], manifold, context, a, b);
    });
}

impl<'a> NarrowContext<'a> {
    #[inline(always)]
    fn pick(&self, contacts: &[ContactData], indices: &[u16]) -> Picks<Picked<'a>> {
        Picks::new(indices, |&index| {
            let [a, b] = contacts[usize::from(index)].bodies;
            Picked { index: index.into(), bodies: [&self.bodies[a], &self.bodies[b]] }
        })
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
