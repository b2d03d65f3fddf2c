//! Making and removing contacts.

use super::{CombinedMaterial, ContactData, ContactKind, ParticleContact};
use crate::dynamics::{Activity, BodyIndex, BodyKind, ContactIndex, Piece, PieceIndex, Store};
use crate::index::Idx;
use crate::math::{Aabb, Real, Vec2};
use crate::prefetch::{AHEAD, prefetch};
use crate::workers::Workers;

/// Two pieces that are to get a contact, in the order that they will have in it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub pieces: [PieceIndex; 2],
    pub bodies: [BodyIndex; 2],
    material: CombinedMaterial,
    pub kind: ContactKind,
    one_way: [bool; 2],
    lacks_seams: bool,
    /// Whether neither body is awake: something was put where a sleeper lies.
    pub disturbs: bool,
}

impl Candidate {
    #[inline(always)]
    fn contact(&self) -> ContactData {
        ContactData::new(self.kind, self.bodies, self.pieces, self.one_way)
    }
}

impl Store {
    /// Adds those of some new pairs that are to get a contact. It changes nothing, so threads can share this work.
    pub(super) fn filter_pairs(&self, pairs: &[[PieceIndex; 2]], candidates: &mut Vec<Candidate>) {
        for (index, &pair) in pairs.iter().enumerate() {
            for side in 0..2 {
                let piece = |ahead: usize| self.pieces.peek(pairs.get(index + ahead).map(|pair| &pair[side]));
                prefetch(piece(AHEAD));
                if let Some(piece) = piece(AHEAD / 2) {
                    prefetch(self.bodies.peek(Some(&piece.body)));
                    prefetch(self.colliders.peek(Some(&piece.collider)));
                }
            }
            candidates.extend(self.candidate(pair).filter(|_| !self.is_known(pair)));
        }
    }

    /// Whether a pair that the broad phase reports as new has a contact already. Only a piece without an earlier box can
    /// have: one that was handed its contacts, or that is buried.
    #[inline]
    fn is_known(&self, pair: [PieceIndex; 2]) -> bool {
        pair.iter().any(|&piece| self.broad_phase.history(piece)[1] == Aabb::EMPTY) && self.has_contact(pair)
    }

    pub(super) fn has_contact(&self, [a, b]: [PieceIndex; 2]) -> bool {
        let [of_a, of_b] = [a, b].map(|piece| self.graph.contact_ends(self.pieces[piece].body));
        // It would be in the lists of both bodies, so the shorter one ends the search.
        let mut pairs = of_a.zip(of_b).flat_map(|(x, y)| [x, y]).map(|end| self.contacts.get(end.contact()).pieces);
        pairs.any(|pieces| pieces == [a, b] || pieces == [b, a])
    }

    /// The contact that two pieces get when their boxes come to overlap, if any.
    #[inline]
    pub(super) fn candidate(&self, pieces: [PieceIndex; 2]) -> Option<Candidate> {
        let kind = self.kind_of_contact(pieces)?;
        let [a, b] = pieces.map(|piece| &self.bodies[self.pieces[piece].body]);
        if (a.skips_static_contacts || b.skips_static_contacts)
            && kind == ContactKind::Rigid
            && [a.kind, b.kind].contains(&BodyKind::Static)
        {
            return None;
        }
        // The first is the frame of reference, so it should be the one that moves and turns least.
        let rank = |piece: PieceIndex| {
            let body = &self.bodies[self.pieces[piece].body];
            (self.pieces[piece].convex().is_some(), !body.is_dynamic(), body.max_extent)
        };
        let pieces = if rank(pieces[1]) > rank(pieces[0]) { [pieces[1], pieces[0]] } else { pieces };
        Some(self.describe(kind, pieces))
    }

    #[inline]
    fn describe(&self, kind: ContactKind, pieces: [PieceIndex; 2]) -> Candidate {
        let (a, b) = (&self.pieces[pieces[0]], &self.pieces[pieces[1]]);
        let lacks_seams = |piece: PieceIndex| self.pieces[piece].seams.is_none() && self.has_seams(piece);
        Candidate {
            pieces,
            bodies: [a.body, b.body],
            material: self.combined_material(pieces),
            kind,
            one_way: [self.colliders[a.collider].is_one_way(), self.colliders[b.collider].is_one_way()],
            lacks_seams: kind != ContactKind::Sensor && (lacks_seams(pieces[0]) || lacks_seams(pieces[1])),
            disturbs: !self.bodies[a.body].is_awake() && !self.bodies[b.body].is_awake(),
        }
    }

    /// The kind of contact that two pieces would have; `None` if filters, joints or their kinds let them pass each
    /// other.
    pub fn kind_of_contact(&self, pieces: [PieceIndex; 2]) -> Option<ContactKind> {
        let (a, b) = (&self.pieces[pieces[0]], &self.pieces[pieces[1]]);
        let (body_a, body_b) = (&self.bodies[a.body], &self.bodies[b.body]);
        let (collider_a, collider_b) = (&self.colliders[a.collider], &self.colliders[b.collider]);
        if !collider_a.filter.allows(collider_b.filter) {
            return None;
        }
        if collider_a.sensor || collider_b.sensor {
            return (a.body != b.body && collider_a.sensor != collider_b.sensor).then_some(ContactKind::Sensor);
        }
        // A body's strand is far from its other fields, and most have none.
        let strand = |piece: &Piece| piece.convex().is_none().then(|| self.strand(piece.body));
        let (kind, can_meet) = match (strand(a), strand(b)) {
            (None, None) => (ContactKind::Rigid, a.body != b.body && (body_a.is_dynamic() || body_b.is_dynamic())),
            (Some(strand), _) if a.body == b.body => return strand.hits_itself.then_some(ContactKind::Strand),
            (Some(a), Some(b)) => (ContactKind::Strand, a.closed || b.closed || a.hits_ropes || b.hits_ropes),
            (Some(strand), None) | (None, Some(strand)) => {
                (ContactKind::Strand, strand.closed || !(collider_a.passes_ropes || collider_b.passes_ropes))
            }
        };
        (can_meet && !self.are_joined([a.body, b.body])).then_some(kind)
    }

    #[inline]
    pub(super) fn insert_contact(&mut self, candidate: &Candidate) -> ContactIndex {
        let id = self.link_contact(candidate.contact(), candidate.material);
        self.welcome(candidate);
        id
    }

    /// Like [`insert_contact`](Self::insert_contact) for each in turn. `ids` is a buffer.
    pub(super) fn insert_contacts<'a>(
        &mut self,
        candidates: impl ExactSizeIterator<Item = &'a Candidate> + Clone + Sync,
        ids: &mut Vec<ContactIndex>,
        workers: &Workers,
    ) {
        self.link_contacts(candidates.clone().map(|it| (it.contact(), it.material)), ids, workers);
        candidates.for_each(|candidate| self.welcome(candidate));
    }

    /// Does what a new contact asks of its pieces and bodies.
    #[inline(always)]
    fn welcome(&mut self, candidate: &Candidate) {
        if candidate.lacks_seams {
            candidate.pieces.into_iter().for_each(|piece| self.ensure_seams(piece));
        }
        if candidate.disturbs {
            candidate.bodies.into_iter().for_each(|body| self.wake(body));
        }
    }

    /// The broad phase pairs no box with itself, but the links in one span may fold onto each other.
    pub fn add_self_contacts(&mut self, body: BodyIndex) {
        Vec::from_iter(self.self_candidates(body)).iter().for_each(|candidate| _ = self.insert_contact(candidate));
    }

    pub(super) fn self_candidates(&self, body: BodyIndex) -> impl Iterator<Item = Candidate> {
        let data = &self.bodies[body];
        let strand = data.strand.as_deref().filter(|_| data.activity != Activity::Disabled);
        let spans = strand.into_iter().flat_map(move |strand| {
            self.pieces_of(body).filter(move |&piece| strand.closed || self.kind_of_contact([piece; 2]).is_some())
        });
        spans.map(|piece| self.describe(ContactKind::Strand, [piece; 2]))
    }

    pub fn combined_material(&self, pieces: [PieceIndex; 2]) -> CombinedMaterial {
        let (a, b) = (&self.pieces[pieces[0]], &self.pieces[pieces[1]]);
        let (material_a, material_b) = (&self.colliders[a.collider].material, &self.colliders[b.collider].material);
        let rolls = material_a.rolling_resistance + material_b.rolling_resistance > 0.0;
        CombinedMaterial::new(material_a, material_b, if rolls { self.rolling_radius([a, b]) } else { 0.0 })
    }

    /// That of the larger round piece that can move. Without one it is the smaller skin's, taken as a circle.
    fn rolling_radius(&self, pieces: [&Piece; 2]) -> f32 {
        let [a, b] = pieces.map(|piece| {
            piece.convex().filter(|_| self.bodies[piece.body].is_dynamic()).map_or(0.0, |convex| convex.radius)
        });
        let skins =
            pieces.iter().filter_map(|piece| self.bodies[piece.body].strand.as_ref().filter(|strand| strand.closed));
        let lengths = skins.map(|skin| skin.rest_length());
        let shortest = lengths.reduce(Real::at_most).filter(|_| a + b == 0.0);
        shortest.map_or(a.at_least(b), |length| (length / std::f64::consts::TAU) as f32)
    }

    /// Whether the user's hook has dropped the contact of two pieces, one of which is on `body`.
    pub fn is_dropped(&self, body: BodyIndex, [a, b]: [PieceIndex; 2]) -> bool {
        let mut contacts = self.graph.contact_ends(body).map(|end| self.contacts.get(end.contact()));
        contacts.any(|contact| contact.dropped && (contact.pieces == [a, b] || contact.pieces == [b, a]))
    }

    /// Sets which of a crawler's rigid contacts are `underfoot`. The test gets the other piece, the normal out of it,
    /// and the separation.
    pub fn mark_underfoot(&mut self, body: BodyIndex, is_underfoot: impl Fn(&Self, PieceIndex, Vec2, f32) -> bool) {
        let mut next = self.graph.body_contacts().first(body);
        while let Some(end) = next {
            let (contact, other) = (self.contacts.get(end.contact()), end.other_side());
            let normal = if other == 0 { contact.normal } else { -contact.normal };
            let underfoot = contact.kind == ContactKind::Rigid
                && is_underfoot(self, contact.pieces[other], normal, contact.separation());
            self.set_underfoot(end.contact(), underfoot);
            next = self.graph.body_contacts().after(body, end);
        }
    }

    /// Has a crawler's particle contacts touch later, for this step, by what `slack` gives for each and its strand.
    pub fn slacken_particle_contacts(&mut self, body: BodyIndex, slack: impl Fn(BodyIndex, &ParticleContact) -> f32) {
        for end in self.graph.contact_ends(body) {
            let strand = self.contacts.get(end.contact()).bodies[end.other_side()];
            for particle_contact in self.contacts.particle_contacts.get_mut(end.contact().usize()).into_iter().flatten()
            {
                let slack = slack(strand, particle_contact);
                particle_contact.contact_distance -= slack;
                particle_contact.separation += slack;
            }
        }
    }

    pub(super) fn remove_contact(&mut self, id: ContactIndex) {
        let &ContactData { bodies, pieces, kind, near, touching, .. } = self.contacts.get(id);
        if touching {
            self.record_touch(pieces, kind, false);
        }
        if near || touching && pieces.iter().any(|&piece| self.fluid_of(piece).is_some() || self.is_field(piece)) {
            bodies.into_iter().for_each(|body| self.wake(body));
        }
        self.unlink_contact(id);
    }

    /// Removes the contacts of those of a body's pieces that are `chosen`, and wakes what they held.
    pub fn remove_contacts(&mut self, body: BodyIndex, chosen: impl Fn(&Piece) -> bool) {
        self.release_load(body);
        self.remove_contact_ends(body, |store, contact, side| chosen(&store.pieces[contact.pieces[side]]));
    }

    /// Removes the solid contacts of two bodies. It takes time for each contact of `few`.
    pub fn remove_contacts_between(&mut self, few: BodyIndex, many: BodyIndex) {
        self.remove_contact_ends(few, |_, contact, side| {
            contact.bodies[1 - side] == many && contact.kind != ContactKind::Sensor
        });
    }

    fn remove_contact_ends(&mut self, body: BodyIndex, chosen: impl Fn(&Self, &ContactData, usize) -> bool) {
        let mut next = self.graph.body_contacts().first(body);
        while let Some(end) = next {
            next = self.graph.body_contacts().after(body, end);
            if chosen(self, self.contacts.get(end.contact()), end.side()) {
                // Both ends of a body's contact with itself are in this list, one after the other.
                if let Some(twin) = next.filter(|twin| twin.contact() == end.contact()) {
                    next = self.graph.body_contacts().after(body, twin);
                }
                self.remove_contact(end.contact());
            }
        }
    }
}
