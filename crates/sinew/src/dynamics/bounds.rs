//! Keeps each piece's *proxy*, its box in the broad phase, round the piece. A moving piece's box is fattened by a
//! margin, so most steps change none. It is stretched along the piece's path only when something is in the way.

use super::fit::Fitting;
use super::{Activity, BodyIndex, BodyKind, PieceIndex, PieceShape, Store};
use crate::collision::{Mobility, Seams};
use crate::geometry::Convex;
use crate::math::{Aabb, Real};
use crate::simd::One;

impl Store {
    /// The box that a piece needs now.
    #[inline(always)]
    pub(super) fn needed_bounds(&self, piece: PieceIndex) -> Aabb {
        let piece = &self.pieces[piece];
        let body = &self.bodies[piece.body];
        let bounds = match &piece.shape {
            PieceShape::Convex(convex) => convex.bounds(body.pose()).swept(body.velocity * self.lookahead()),
            PieceShape::Span(links) => self.strand(piece.body).swept_bounds(links.clone(), self.settings.step()),
        };
        bounds.grown(0.5 * self.settings.margin())
    }

    /// The seconds by which a box must reach ahead. Strands are not swept, so once there is one, every body's contacts
    /// must be found a step ahead.
    #[inline(always)]
    pub fn lookahead(&self) -> f32 {
        if self.counts.strands > 0 { self.settings.step() } else { 0.0 }
    }

    /// The box with which a piece enters the broad phase.
    pub fn first_bounds(&self, piece: PieceIndex) -> Aabb {
        let (needed, body) = (self.needed_bounds(piece), &self.bodies[self.pieces[piece].body]);
        if body.kind == BodyKind::Static { needed } else { Fitting::of(needed, Aabb::EMPTY, body, self).bounds() }
    }

    /// Enters a piece in the broad phase. Its contacts are found in the next step.
    pub(super) fn create_proxy(&mut self, piece: PieceIndex) {
        let body = self.pieces[piece].body;
        let data = &self.bodies[body];
        if data.activity != Activity::Disabled {
            let mobility = self.mobility(body);
            self.broad_phase.insert(piece, self.first_bounds(piece), mobility);
            (self.bodies[body].aabb_margin, self.may_be_brisk) = (0.0, true);
            self.counts.moving_sensors += usize::from(self.is_moving_sensor(piece));
            self.note_seam_change(piece);
        }
    }

    /// Takes a piece, whose contacts must be gone, out of the broad phase.
    pub(super) fn destroy_proxy(&mut self, piece: PieceIndex) {
        if self.bodies[self.pieces[piece].body].activity != Activity::Disabled {
            self.counts.seams_known -= usize::from(self.pieces[piece].seams.take().is_some());
            self.note_seam_change(piece);
            self.counts.moving_sensors -= usize::from(self.is_moving_sensor(piece));
            self.broad_phase.remove(piece);
        }
    }

    pub fn mobility(&self, body: BodyIndex) -> Mobility {
        if self.bodies[body].kind == BodyKind::Static { Mobility::Fixed } else { Mobility::Moving }
    }

    /// The pieces that are in the broad phase.
    pub fn pieces_with_proxies(&self) -> impl Iterator<Item = PieceIndex> + '_ {
        self.pieces.indices().filter(|&piece| self.bodies[self.pieces[piece].body].activity != Activity::Disabled)
    }

    pub fn is_moving_sensor(&self, piece: PieceIndex) -> bool {
        let piece = &self.pieces[piece];
        self.colliders[piece.collider].sensor && self.bodies[piece.body].kind != BodyKind::Static
    }

    /// Brings a body's boxes up to date after it has moved or changed speed.
    pub fn refit(&mut self, body: BodyIndex) {
        if matches!(self.bodies[body].activity, Activity::Disabled) {
            return;
        }
        self.note_speed(body);
        let mut aabb_margin = f32::MAX;
        self.for_pieces_of(body, |store, piece| {
            let (needed, data) = (store.needed_bounds(piece), &store.bodies[body]);
            let fitting = Fitting::of(needed, store.broad_phase.bounds(piece), data, store);
            if fitting.is_due != 0 {
                store.broad_phase.update(piece, if data.kind == BodyKind::Static { needed } else { fitting.bounds() });
            }
            aabb_margin = aabb_margin.at_most(fitting.margin);
        });
        self.bodies[body].aabb_margin = aabb_margin;
    }

    #[inline(always)]
    pub fn note_speed(&mut self, body: BodyIndex) {
        self.may_be_brisk |= self.bodies[body].motions().may_be_brisk(One, &self.settings) != 0;
    }

    /// Like `refit`, for a rigid body no point of which has moved further than `distance`. It costs next to nothing
    /// while the body's `aabb_margin` lasts.
    #[inline]
    pub fn refit_after(&mut self, body: BodyIndex, distance: f32) {
        self.note_speed(body);
        let (lookahead, data) = (self.lookahead(), &mut self.bodies[body]);
        data.aabb_margin -= distance;
        if data.motions().outrun(One, data.aabb_margin, lookahead) != 0 {
            self.refit(body);
        }
    }

    /// Whether a piece can have neighbours that hide parts of it.
    pub fn has_seams(&self, piece: PieceIndex) -> bool {
        let body = self.pieces[piece].body;
        let is_convex = self.pieces[piece].convex().is_some();
        is_convex && (self.bodies[body].kind == BodyKind::Static || self.has_several_pieces(body))
    }

    fn has_several_pieces(&self, body: BodyIndex) -> bool {
        self.bodies[body].only_piece == PieceIndex::NONE && self.pieces_of(body).nth(1).is_some()
    }

    fn note_seam_change(&mut self, piece: PieceIndex) {
        self.ground_revision += u64::from(self.bodies[self.pieces[piece].body].kind == BodyKind::Static);
        if self.counts.seams_known > 0 && self.has_seams(piece) {
            self.seam_changes.push(self.broad_phase.bounds(piece));
        }
    }

    /// Works out a piece's seams when they are first needed. For most of a large level they never are.
    pub fn ensure_seams(&mut self, piece: PieceIndex) {
        if self.pieces[piece].seams.is_none() && self.has_seams(piece) {
            self.pieces[piece].seams = Some(self.find_seams(piece));
            self.counts.seams_known += 1;
        }
    }

    /// Works out anew the known seams near which pieces have come or gone.
    pub fn update_seams(&mut self) {
        let mut stale = Vec::new();
        for bounds in self.seam_changes.drain(..) {
            self.broad_phase
                .query(bounds, None, |piece| stale.extend(self.pieces[piece].seams.as_ref().map(|_| piece)));
        }
        stale.sort_unstable();
        stale.dedup();
        for piece in stale {
            self.pieces[piece].seams = Some(self.find_seams(piece));
        }
    }

    pub fn find_seams(&self, index: PieceIndex) -> Seams {
        let piece = &self.pieces[index];
        let PieceShape::Convex(convex) = &piece.shape else { return Seams::default() };
        let (body, collider) = (&self.bodies[piece.body], &self.colliders[piece.collider]);
        let fixed = body.kind == BodyKind::Static;
        let mut neighbours: Vec<Convex> = Vec::new();
        self.broad_phase.query(self.broad_phase.bounds(index), fixed.then_some(Mobility::Fixed), |other_index| {
            let other = &self.pieces[other_index];
            let PieceShape::Convex(shape) = &other.shape else { return };
            let is_neighbour = other_index != index && (fixed || other.body == piece.body);
            if is_neighbour && self.colliders[other.collider].stops_all_that(collider) {
                let same_frame = other.body == piece.body;
                let placed = || shape.transformed(body.pose().relative(self.bodies[other.body].pose()));
                neighbours.push(if same_frame { *shape } else { placed() });
            }
        });
        Seams::between(convex, &neighbours, self.settings.slop())
    }
}
