//! The narrow phase: brings every awake contact up to date, and acts on those that changed.

use super::edit::Candidate;
use super::search::Spare;
use super::{ContactData, ContactKind};
use crate::collision::BroadPhase;
use crate::dynamics::{Arena, BodyData, BodyKind, ColliderData, Form, Piece, Store};
use crate::geometry::gap;
use crate::prefetch::{AHEAD, prefetch};
use crate::workers::Workers;

/// Contacts in one task. Fewer would cost more to hand out than to update.
const CHUNK: usize = 1024;

/// What an update of a contact may read.
pub(super) struct Scene<'a> {
    pub bodies: &'a Arena<BodyData>,
    pub colliders: &'a Arena<ColliderData>,
    pub pieces: &'a Arena<Piece>,
    pub broad_phase: &'a BroadPhase,
    pub slop: f32,
}

/// A contact whose update concerns more than itself.
#[derive(Clone, Copy)]
struct Notice {
    id: u32,
    was_near: bool,
    was_touching: bool,
    /// Whether its boxes no longer overlap.
    parted: bool,
}

/// Buffers that are kept from step to step.
#[derive(Default)]
pub(crate) struct NarrowPhase {
    pairs: [Vec<[u32; 2]>; BroadPhase::SHARES],
    candidates: [Vec<Candidate>; BroadPhase::SHARES],
    /// Each candidate's pieces as one number, its share, and its place in that.
    order: Vec<(u64, u32, u32)>,
    /// One list for each chunk of contacts.
    notices: Vec<Vec<Notice>>,
    parted: Vec<u32>,
    spare: Spare,
}

impl NarrowPhase {
    /// Makes contacts for the boxes that have come to overlap.
    pub fn find_pairs(&mut self, store: &mut Store, workers: &Workers) {
        store.broad_phase.refresh();
        store.update_seams();
        let shares = self.pairs.iter_mut().zip(&mut self.candidates).enumerate().rev();
        workers.for_each(shares, |(share, (pairs, candidates))| {
            pairs.clear();
            store.broad_phase.new_pairs(share, |pair| pairs.push(pair));
            store.size_up(pairs, candidates);
        });
        store.broad_phase.settle();
        for (candidates, share) in self.candidates.iter().zip(0..) {
            let keys = candidates.iter().map(|&Candidate { pieces: [a, b], .. }| u64::from(a) << 32 | u64::from(b));
            self.order.extend(keys.zip(0..).map(|(key, place)| (key, share, place)));
        }
        // The shape of the trees is no part of a world's state, so it must not decide any order.
        self.order.sort_unstable_by_key(|&(key, ..)| key);
        for (_, share, place) in self.order.drain(..) {
            store.insert_contact(&self.candidates[share as usize][place as usize]);
        }
    }

    pub fn update(&mut self, store: &mut Store, workers: &Workers) {
        let mut done = 0;
        // What is woken on the way brings more contacts.
        while done < store.contacts.awake {
            let end = store.contacts.awake;
            self.update_range(store, workers, done..end);
            for notice in self.notices.iter_mut().flat_map(|notices| notices.drain(..)) {
                if notice.parted {
                    self.parted.push(notice.id);
                    continue;
                }
                if store.contacts.get(notice.id).kind == ContactKind::Strand {
                    store.find_touches(notice.id, &mut self.spare);
                }
                store.heed(notice);
            }
            done = end;
        }
        // From the back, so that fewer of those that fill the gaps are themselves to go.
        self.parted.drain(..).rev().for_each(|id| store.remove_contact(id));
    }

    fn update_range(&mut self, store: &mut Store, workers: &Workers, range: std::ops::Range<usize>) {
        let Store { bodies, colliders, pieces, broad_phase, contacts, settings, .. } = store;
        let scene = Scene { bodies, colliders, pieces, broad_phase, slop: settings.slop() };
        let chunks = contacts.items[range].chunks_mut(CHUNK);
        if self.notices.len() < chunks.len() {
            self.notices.resize_with(chunks.len(), Vec::new);
        }
        workers.for_each(chunks.zip(&mut self.notices), |(contacts, notices)| {
            let mut last_search = 0;
            for index in 0..contacts.len() {
                if let Some(next) = contacts.get(index + AHEAD) {
                    // Pieces are needed only to find points anew, which in a pile at rest is rare.
                    next.prefetch(&scene, index < last_search + 2 * AHEAD);
                }
                let slack = contacts[index].slack;
                if let Some(notice) = contacts[index].update(&scene) {
                    notices.push(notice);
                }
                last_search = if contacts[index].slack > slack || slack <= 0.0 { index } else { last_search };
            }
        });
    }
}

impl ContactData {
    #[inline(always)]
    fn prefetch(&self, scene: &Scene, with_pieces: bool) {
        for side in 0..2 {
            prefetch(scene.bodies.peek(Some(&self.bodies[side])).map(|body| &body.inv_mass));
            if with_pieces {
                prefetch(scene.pieces.peek(Some(&self.pieces[side])));
            }
        }
    }

    #[inline(always)]
    fn update(&mut self, scene: &Scene) -> Option<Notice> {
        let (was_near, was_touching) = (self.near, self.touching);
        if !scene.broad_phase.bounds(self.pieces[0]).overlaps(scene.broad_phase.bounds(self.pieces[1])) {
            return Some(Notice { id: self.id, was_near, was_touching, parted: true });
        }
        let (a, b) = (&scene.bodies[self.bodies[0]], &scene.bodies[self.bodies[1]]);
        match self.kind {
            ContactKind::Rigid if self.underfoot && b.on_sole && a.kind == BodyKind::Static => {}
            ContactKind::Rigid => self.update_rigid(scene, a, b),
            ContactKind::Sensor => self.touching = self.overlaps(scene),
            // Touches are kept elsewhere, so they are found when the notice is heeded.
            ContactKind::Strand => {}
        }
        let stirs = self.near && (a.stirs(b) || b.stirs(a));
        let changed = self.near != was_near || self.touching != was_touching;
        (changed || stirs || self.kind == ContactKind::Strand).then_some(Notice {
            id: self.id,
            was_near,
            was_touching,
            parted: false,
        })
    }

    #[inline(never)]
    fn overlaps(&self, scene: &Scene) -> bool {
        let [a, b] = self.pieces.map(|piece| &scene.pieces[piece]);
        let (body_a, body_b) = (&scene.bodies[a.body], &scene.bodies[b.body]);
        match (&a.form, &b.form, &body_b.strand) {
            (Form::Convex(a), Form::Convex(b), _) => gap(a, b, body_a.pose().relative(body_b.pose())).distance <= 0.0,
            (Form::Convex(sensor), Form::Span(links), Some(strand)) => {
                strand.overlaps(links.clone(), sensor, body_a.pose())
            }
            _ => false,
        }
    }
}

impl Store {
    fn heed(&mut self, notice: Notice) {
        let &ContactData { bodies, near, touching, .. } = self.contacts.get(notice.id);
        self.graph_changed |= near != notice.was_near;
        if touching != notice.was_touching {
            self.journal.touch(self.owners(bodies), touching);
        }
        for [one, other] in [bodies, [bodies[1], bodies[0]]] {
            if near && self.bodies[one].stirs(&self.bodies[other]) {
                self.wake(other);
            }
        }
    }
}
