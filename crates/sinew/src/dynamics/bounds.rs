//! Keeps each piece's *proxy*, its box in the broad phase, round the piece. A moving piece's box is fattened by a
//! margin, so most steps change none. It is stretched along the piece's path only when something is in the way.

use super::{Activity, BodyData, BodyIndex, BodyKind, PieceIndex, PieceShape, Settings, Store};
use crate::collision::{Mobility, Seams};
use crate::geometry::Convex;
use crate::math::{Aabb, Real};
use crate::prefetch::{AHEAD, prefetch};
use crate::workers::{Workers, task_buffers};

/// The widest margin, in metres. More would save updates but bring more pairs.
const MAX_AABB_MARGIN: f32 = 0.05;
/// The margin as a fraction of the piece's size.
const AABB_MARGIN_FRACTION: f32 = 0.1;
/// A new box also reaches this many steps ahead of a moving piece, but by no more than its margin.
const LOOKAHEAD_STEPS: f32 = 2.0;
/// A box that is this many metres larger than it need be was stretched for a motion that has ended.
const OVERSIZE: f32 = 4.0 * MAX_AABB_MARGIN;

/// Bodies in one task of [`Store::refit_all`].
const REFITS_PER_TASK: usize = 256;

/// What a task has worked out: the new boxes, and each body's `aabb_margin`.
#[derive(Default)]
pub(crate) struct Refits {
    boxes: Vec<(PieceIndex, Aabb)>,
    margins: Vec<f32>,
}

impl BodyData {
    /// Takes a move out of its `aabb_margin`, and returns whether its boxes must be looked at.
    #[inline(always)]
    pub fn uses_up_margin(&mut self, distance: f32, lookahead: f32) -> bool {
        self.aabb_margin -= distance;
        self.aabb_margin < (self.velocity.x.abs() + self.velocity.y.abs()) * lookahead
    }

    /// False only if it is not brisk. The bound is a little low, so that rounding can't matter.
    #[inline(always)]
    pub fn may_be_brisk(&self, settings: &Settings) -> bool {
        let speed = self.velocity.x.abs().at_least(self.velocity.y.abs()) + self.spin.abs() * self.max_extent;
        speed > 0.49 * settings.margin() * settings.rate
    }
}

impl Store {
    /// The box that a piece needs now.
    #[inline(always)]
    fn needed_bounds(&self, piece: PieceIndex) -> Aabb {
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

    #[inline(always)]
    fn fat_bounds(&self, needed: Aabb, body: &BodyData) -> Aabb {
        if body.kind == BodyKind::Static {
            return needed;
        }
        let size = needed.size().x.at_least(needed.size().y);
        let aabb_margin = (AABB_MARGIN_FRACTION * size).at_most(MAX_AABB_MARGIN * self.settings.metre);
        needed.grown(aabb_margin).swept((body.velocity * (LOOKAHEAD_STEPS * self.settings.step())).capped(aabb_margin))
    }

    /// The box with which a piece enters the broad phase.
    pub fn first_bounds(&self, piece: PieceIndex) -> Aabb {
        self.fat_bounds(self.needed_bounds(piece), &self.bodies[self.pieces[piece].body])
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
        self.may_be_brisk |= self.bodies[body].may_be_brisk(&self.settings);
        let mut aabb_margin = f32::MAX;
        self.for_pieces_of(body, |store, piece| {
            let (renewed, margin) = store.fit(piece);
            renewed.into_iter().for_each(|bounds| store.broad_phase.update(piece, bounds));
            aabb_margin = aabb_margin.at_most(margin);
        });
        self.bodies[body].aabb_margin = aabb_margin;
    }

    /// A piece's new box, if it needs one, and how far it can then move in its box.
    #[inline(always)]
    fn fit(&self, piece: PieceIndex) -> (Option<Aabb>, f32) {
        let (needed, held) = (self.needed_bounds(piece), self.broad_phase.bounds(piece));
        let spare = held.size() - needed.size();
        let is_due = !held.contains(needed) | (spare.x.at_least(spare.y) > OVERSIZE * self.settings.metre);
        let renewed = is_due.then(|| self.fat_bounds(needed, &self.bodies[self.pieces[piece].body]));
        let held = renewed.unwrap_or(held);
        let (below, above) = (needed.min - held.min, held.max - needed.max);
        (renewed, below.x.at_most(below.y).at_most(above.x.at_most(above.y)))
    }

    /// Like `refit`, for awake bodies whose speeds have been noted. Threads work out the boxes.
    pub fn refit_all(&mut self, bodies: &[BodyIndex], tasks: &mut Vec<Refits>, workers: &Workers) {
        // One thread enters each task's boxes while they are still in the cache.
        for bodies in bodies.chunks(if workers.are_several() { usize::MAX } else { REFITS_PER_TASK }) {
            let tasks = task_buffers(tasks, bodies.len().div_ceil(REFITS_PER_TASK));
            let chunks = bodies.chunks(REFITS_PER_TASK);
            workers.for_each(chunks.clone().zip(&mut *tasks), |(bodies, refits)| self.find_refits(bodies, refits));
            for (bodies, Refits { boxes, margins }) in chunks.zip(tasks) {
                for (index, &(piece, bounds)) in boxes.iter().enumerate() {
                    boxes.get(index + AHEAD).into_iter().for_each(|&(piece, _)| self.broad_phase.prefetch_leaf(piece));
                    self.broad_phase.update(piece, bounds);
                }
                bodies.iter().zip(&*margins).for_each(|(&body, &margin)| self.bodies[body].aabb_margin = margin);
            }
        }
    }

    fn find_refits(&self, bodies: &[BodyIndex], Refits { boxes, margins }: &mut Refits) {
        boxes.clear();
        margins.clear();
        for (index, &body) in bodies.iter().enumerate() {
            let ahead = |places: usize| self.bodies.peek(bodies.get(index + places));
            prefetch(ahead(2 * AHEAD).map(|body| &body.centre));
            prefetch(ahead(2 * AHEAD).map(|body| &body.only_piece));
            let prefetch_piece = |piece: PieceIndex| {
                prefetch(self.pieces.peek(Some(&piece)));
                self.broad_phase.prefetch_key(piece);
            };
            match ahead(AHEAD).map(|body| body.only_piece) {
                Some(PieceIndex::NONE) => self.pieces_of(bodies[index + AHEAD]).take(AHEAD).for_each(prefetch_piece),
                piece => piece.into_iter().for_each(prefetch_piece),
            }
            let mut fit = |piece: PieceIndex| {
                let (renewed, margin) = self.fit(piece);
                boxes.extend(renewed.map(|bounds| (piece, bounds)));
                margin
            };
            margins.push(match self.bodies[body].only_piece {
                PieceIndex::NONE => self.pieces_of(body).map(fit).fold(f32::MAX, Real::at_most),
                piece => fit(piece),
            });
        }
    }

    /// Like `refit`, for a rigid body no point of which has moved further than `distance`. It costs next to nothing
    /// while the body's `aabb_margin` lasts.
    #[inline]
    pub fn refit_after(&mut self, body: BodyIndex, distance: f32) {
        self.may_be_brisk |= self.bodies[body].may_be_brisk(&self.settings);
        let lookahead = self.lookahead();
        if self.bodies[body].uses_up_margin(distance, lookahead) {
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
