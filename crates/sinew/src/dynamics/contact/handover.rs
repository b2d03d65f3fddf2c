//! Passes the contacts of colliders on to the shapes that replace them.
//!
//! One piece of ground may bear a whole village. When a corner is carved off it, the rest must not notice. So the new
//! contacts are made at once, with the state and the load of the old ones, and only what is near the change is woken.

use super::edit::Candidate;
use super::search::SearchBuffers;
use super::{ContactData, ContactKind};
use crate::collision::Mobility;
use crate::dynamics::{Activity, BodyIndex, ColliderIndex, ContactIndex, PieceIndex, Store};
use crate::sort;

/// The cosine within which a new contact pushes the way that an old one did, and takes on its load.
const SAME_WAY: f32 = 0.99;

pub(crate) struct Handover {
    body: BodyIndex,
    /// The old contacts that were near or touching, each after the other body's piece, in the order of those.
    old: Vec<(PieceIndex, ContactData)>,
}

impl Store {
    /// Removes the contacts of some colliders of a body, which are sorted. `is_near` says which pieces of other bodies the
    /// change disturbs. A dynamic body is in an island, which wakes as a whole anyway.
    pub fn release_contacts(
        &mut self,
        body: BodyIndex,
        colliders: &[ColliderIndex],
        is_near: impl Fn(&Self, PieceIndex) -> bool,
    ) -> Handover {
        let mut old = Vec::new();
        if self.bodies[body].is_dynamic() {
            self.wake(body);
            self.remove_contacts(body, |piece| colliders.binary_search(&piece.collider).is_ok());
            return Handover { body, old };
        }
        let ends = self.graph.contact_ends(body).filter(|end| {
            let piece = self.contacts.get(end.contact()).pieces[end.side()];
            colliders.binary_search(&self.pieces[piece].collider).is_ok()
        });
        for end in Vec::from_iter(ends) {
            let contact = *self.contacts.get(end.contact());
            let (other, piece) = (contact.bodies[end.other_side()], contact.pieces[end.other_side()]);
            if contact.near && is_near(self, piece) {
                self.release_load(other);
                self.wake(other);
            }
            if contact.touching {
                self.record_touch(contact.pieces, contact.kind, false);
            }
            old.extend((contact.near || contact.touching).then(|| (piece, *self.contacts.get(contact.id))));
            self.unlink_contact(contact.id);
        }
        sort::by_key(&mut old, |&(piece, _)| piece);
        Handover { body, old }
    }

    /// Makes the contacts of the new colliders that are still on the body.
    pub fn hand_over_contacts(
        &mut self,
        Handover { body, old }: Handover,
        colliders: &[ColliderIndex],
        is_near: impl Fn(&Self, PieceIndex) -> bool,
    ) {
        let (mut buffers, pairs) = (SearchBuffers::default(), self.pairs_to_hand_over(body, colliders));
        for pairs in pairs.chunk_by(|a, b| a[0] == b[0]) {
            let piece = pairs[0][0];
            let old = &old[old.partition_point(|it| it.0 < piece)..old.partition_point(|it| it.0 <= piece)];
            let candidates = Vec::from_iter(pairs.iter().filter_map(|&pair| self.candidate(pair)));
            let new = Vec::from_iter(candidates.into_iter().map(|it| self.take_over(it, old, &mut buffers)));
            self.take_over_loads(old, &new);
            if new.iter().any(|&id| self.contacts.get(id).near) && is_near(self, piece) {
                self.wake(self.pieces[piece].body);
            }
        }
        // Whatever has lost its hold on the body must fall, however far from the change it is.
        for (piece, _) in old.into_iter().filter(|(_, contact)| contact.near) {
            let other = self.pieces[piece].body;
            let holds = |contact: &ContactData| contact.near && contact.bodies.contains(&body);
            if !self.graph.contact_ends(other).any(|end| holds(self.contacts.get(end.contact()))) {
                self.wake(other);
            }
        }
    }

    /// Each piece of another body with each new piece whose box it overlaps, in order.
    fn pairs_to_hand_over(&self, body: BodyIndex, colliders: &[ColliderIndex]) -> Vec<[PieceIndex; 2]> {
        let (data, mut pairs) = (&self.bodies[body], Vec::new());
        let hands_over = !data.is_dynamic() && data.activity != Activity::Disabled;
        let trees = (self.mobility(body) == Mobility::Fixed).then_some(Mobility::Moving);
        for &collider in colliders.iter().filter(|&&collider| hands_over && self.colliders[collider].body == body) {
            for piece in self.collider_pieces.of(collider) {
                self.broad_phase.query(self.broad_phase.bounds(piece), trees, |other| pairs.push([other, piece]));
            }
        }
        pairs.sort_unstable();
        pairs
    }

    /// Makes a contact and brings it up to date. A touch lasts beyond the distance at which it begins, so it starts out as
    /// the old ones were.
    fn take_over(
        &mut self,
        mut new: Candidate,
        old: &[(PieceIndex, ContactData)],
        buffers: &mut SearchBuffers,
    ) -> ContactIndex {
        new.disturbs = false;
        let id = self.insert_contact(&new);
        let contact = self.contacts.get_mut(id);
        contact.near = contact.kind != ContactKind::Sensor && old.iter().any(|(_, old)| old.near);
        contact.touching = old.iter().any(|(_, old)| old.touching);
        self.update_contact(id, buffers);
        self.note_near(id, false);
        let &ContactData { bodies, pieces, kind, touching, .. } = self.contacts.get(id);
        if touching {
            self.record_touch(pieces, kind, true);
        }
        self.contacts.set_awake(id, bodies.iter().any(|&body| self.bodies[body].is_awake()));
        id
    }

    /// Shares the force of each old contact among the new ones that push the same way, as a warm start.
    fn take_over_loads(&mut self, old: &[(PieceIndex, ContactData)], new: &[ContactIndex]) {
        let mut forces = vec![0.0; new.len()];
        for (_, old) in old {
            let bears = |&(_, &id): &(usize, &ContactIndex)| {
                let new = self.contacts.get(id);
                new.touching && (new.kind == ContactKind::Strand || new.normal.dot(old.normal) > SAME_WAY)
            };
            let bearers = new.iter().enumerate().filter(bears);
            let share = old.force(&self.settings) / bearers.clone().count() as f32;
            bearers.for_each(|(index, _)| forces[index] += share);
        }
        for (&id, force) in new.iter().zip(forces) {
            self.contacts.get_mut(id).set_force(force, &self.settings);
        }
    }
}
