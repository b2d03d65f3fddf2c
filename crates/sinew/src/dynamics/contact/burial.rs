//! Bounds the contacts of bodies that lie inside each other in great numbers, as when a spawner puts thousands in one spot.
//!
//! Their pairs would grow with the square of their number. So once a world has far more pairs than pieces, a body whose
//! middle is inside several others counts as *buried*. It gets contacts with only a few other buried bodies, which are
//! chosen anew as it gets clear of them. Its contacts with everything else are complete.

use super::ContactKind;
use super::edit::Candidate;
use crate::collision::Mobility;
use crate::dynamics::{BodyIndex, PieceIndex, Store};
use crate::index::Idx;
use crate::math::{Aabb, Rotation, Vec2};

/// A world may have this many pairs for each moving piece, where a tight heap has five,
const PAIRS_PER_PIECE: usize = 24;
/// and this many besides.
const SPARE_PAIRS: usize = 50_000;
/// The same for the pairs of skins, for each strand. Two that lie inside each other take as much as hundreds of rigid pairs.
const SKIN_PAIRS_PER_STRAND: usize = 8;
const SPARE_SKIN_PAIRS: usize = 300;
/// A body is buried under this many pieces.
const BURIED_UNDER: usize = 4;
/// The most other buried bodies that it is pushed away from at a time.
const PARTNERS: usize = 8;

pub(super) struct Burial {
    /// By piece: whether its body is buried.
    is_buried: Vec<bool>,
    bodies: Vec<BodyIndex>,
}

impl Burial {
    /// How many more pairs a world may get before it is searched for buried bodies.
    pub fn room_for_pairs(store: &Store) -> usize {
        (PAIRS_PER_PIECE * store.broad_phase.count(Mobility::Moving) + SPARE_PAIRS)
            .saturating_sub(store.contacts.items.len())
    }

    /// Whether a world may get those of some candidates that are between skins, before it is searched.
    pub fn has_room_for_skins<'a>(store: &Store, candidates: impl Iterator<Item = &'a Candidate>) -> bool {
        let added = || candidates.filter(|it| store.is_between_skins(it.kind, it.bodies)).count();
        let room = (SKIN_PAIRS_PER_STRAND * store.counts.strands + SPARE_SKIN_PAIRS)
            .saturating_sub(store.counts.skin_contacts);
        !store.has_strands() || added() <= room
    }

    pub fn survey(store: &Store) -> Self {
        let is_buried = |piece: PieceIndex| {
            let mut covers = 0;
            store
                .near_middle(piece, |other| covers += usize::from(covers < BURIED_UNDER && store.covers(other, piece)));
            covers == BURIED_UNDER
        };
        let dynamic = store.graph.awake().iter().copied().filter(|&body| store.bodies[body].is_dynamic());
        let bodies = Vec::from_iter(dynamic.filter(|&body| store.pieces_of(body).any(is_buried)));
        let mut is_buried = vec![false; store.pieces.items.len()];
        bodies.iter().flat_map(|&body| store.pieces_of(body)).for_each(|piece| is_buried[piece.usize()] = true);
        Self { is_buried, bodies }
    }

    pub fn body_count(&self) -> usize {
        self.bodies.len()
    }

    #[inline(always)]
    pub fn has_both(&self, [a, b]: [PieceIndex; 2]) -> bool {
        self.is_buried[a.usize()] && self.is_buried[b.usize()]
    }

    /// Leaves the pairs that were left out to the next search.
    pub fn defer_pairs(&self, store: &mut Store) {
        self.bodies.iter().for_each(|&body| store.for_pieces_of(body, |store, piece| store.broad_phase.forget(piece)));
    }

    /// Replaces the partners that buried bodies have got clear of.
    pub fn dig_out(self, store: &mut Store) {
        let (mut clear, mut partners) = (Vec::new(), vec![0; store.bodies.items.len()]);
        for contact in store.contacts.items.iter().filter(|it| it.bodies[0] != it.bodies[1] && self.has_both(it.pieces))
        {
            let [a, b] = contact.pieces;
            let has_room = contact.bodies.iter().all(|body| partners[body.usize()] < PARTNERS);
            if has_room && (store.covers(a, b) || store.covers(b, a)) {
                contact.bodies.iter().for_each(|body| partners[body.usize()] += 1);
            } else {
                clear.push(contact.id);
            }
        }
        clear.into_iter().rev().for_each(|id| store.remove_contact(id));
        let mut offers = Vec::new();
        for piece in Vec::from_iter(self.bodies.iter().flat_map(|&body| store.pieces_of(body))) {
            let body = store.pieces[piece].body;
            if partners[body.usize()] < PARTNERS {
                let is_free = |other: PieceIndex| {
                    self.is_buried[other.usize()] && partners[store.pieces[other].body.usize()] < PARTNERS
                };
                store.near_middle(piece, |other| offers.extend(is_free(other).then(|| (lot(piece, other), other))));
                offers.sort_unstable();
            }
            for (lot, other) in offers.drain(..) {
                let bodies = [body, store.pieces[other].body];
                if bodies.iter().all(|body| partners[body.usize()] < PARTNERS)
                    && store.covers(other, piece)
                    && let Some(candidate) = store.candidate([piece, other]).filter(|it| !store.has_contact(it.pieces))
                {
                    store.break_symmetry(bodies, lot);
                    store.insert_contact(&candidate);
                    bodies.iter().for_each(|body| partners[body.usize()] += 1);
                }
            }
        }
    }
}

/// A number that looks random, and is the same on every machine.
fn lot(a: PieceIndex, b: PieceIndex) -> u32 {
    xxhash_rust::xxh3::xxh3_64([a.0, b.0].map(u32::to_le_bytes).as_flattened()) as u32
}

impl Store {
    /// Whether a contact of this kind between these bodies is one of two closed strands.
    #[inline]
    pub fn is_between_skins(&self, kind: ContactKind, bodies: [BodyIndex; 2]) -> bool {
        kind == ContactKind::Strand
            && bodies.iter().all(|&body| self.bodies[body].as_strand().is_some_and(|it| it.closed))
    }

    fn middle(&self, piece: PieceIndex) -> Vec2 {
        let (data, body) = (&self.pieces[piece], &self.bodies[self.pieces[piece].body]);
        data.convex().map_or(self.broad_phase.bounds(piece).centre(), |convex| body.pose().to_world(convex.centroid()))
    }

    /// Visits the moving pieces whose boxes hold a piece's middle.
    fn near_middle(&self, piece: PieceIndex, visit: impl FnMut(PieceIndex)) {
        self.broad_phase.query(Aabb::around([self.middle(piece)]), Some(Mobility::Moving), visit);
    }

    /// Whether a piece has the middle of another inside it, and collides with that one. A rope's box stands in for it.
    fn covers(&self, cover: PieceIndex, piece: PieceIndex) -> bool {
        let (data, middle) = (&self.pieces[cover], self.middle(piece));
        let is_inside = match data.convex() {
            Some(convex) => convex.nearest(self.bodies[data.body].pose().to_local(middle)).distance <= 0.0,
            None if self.strand(data.body).closed => self.strand(data.body).encloses(middle.double()),
            None => self.broad_phase.bounds(cover).overlaps(Aabb::around([middle])),
        };
        is_inside
            && data.body != self.pieces[piece].body
            && self.kind_of_contact([cover, piece]).is_some_and(|kind| kind != ContactKind::Sensor)
    }

    /// Moves one of two rigid bodies at the very same spot aside by a slop. All would otherwise part along one line.
    fn break_symmetry(&mut self, [body, other]: [BodyIndex; 2], lot: u32) {
        if self.bodies[body].centre == self.bodies[other].centre && self.bodies[body].strand.is_none() {
            self.bodies[body].centre += Rotation::new((lot >> 16) as f32) * Vec2::X * self.settings.slop();
            self.bodies[body].aabb_margin = 0.0;
        }
    }
}
