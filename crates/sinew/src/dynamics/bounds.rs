//! Keeps each piece's *proxy*, its box in the broad phase, round the piece. A moving piece's box is fattened by a
//! margin, so most steps change none. It is stretched along the piece's path only when something is in the way.

use super::{Activity, BodyData, BodyIndex, BodyKind, ContactKind, PieceIndex, PieceShape, Store};
use crate::collision::{ClosingSearch, Mobility, Seams};
use crate::geometry::Convex;
use crate::math::{Aabb, Real, Vec2};
use crate::prefetch::{AHEAD, prefetch};

/// The widest margin, in metres. More would save updates but bring more pairs.
const MAX_AABB_MARGIN: f32 = 0.05;
/// The margin as a fraction of the piece's size.
const AABB_MARGIN_FRACTION: f32 = 0.1;
/// A new box also reaches this many steps ahead of a moving piece, but by no more than its margin.
const LOOKAHEAD_STEPS: f32 = 2.0;
/// A box that is this many metres larger than it need be was stretched for a motion that has ended.
const OVERSIZE: f32 = 4.0 * MAX_AABB_MARGIN;

impl Store {
    /// The box that a piece needs now.
    #[inline(always)]
    fn needed_bounds(&self, piece: PieceIndex) -> Aabb {
        let piece = &self.pieces[piece];
        let body = &self.bodies[piece.body];
        let bounds = match &piece.shape {
            PieceShape::Convex(convex) => convex.bounds(body.pose()).swept(self.anticipated_travel(body)),
            PieceShape::Span(links) => self.strand(piece.body).swept_bounds(links.clone(), self.settings.step()),
        };
        bounds.grown(0.5 * self.settings.margin())
    }

    /// How far a box must reach ahead. Strands are not swept, so once there is one, every body's contacts must be found
    /// a step ahead.
    fn anticipated_travel(&self, body: &BodyData) -> Vec2 {
        if self.counts.strands > 0 { body.velocity * self.settings.step() } else { Vec2::ZERO }
    }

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
        self.note_speed(body);
        let mut aabb_margin = f32::MAX;
        self.for_pieces_of(body, |store, piece| {
            let needed = store.needed_bounds(piece);
            let mut held = store.broad_phase.bounds(piece);
            let spare = held.size() - needed.size();
            if !held.contains(needed) || spare.x.at_least(spare.y) > OVERSIZE * store.settings.metre {
                held = store.fat_bounds(needed, &store.bodies[body]);
                store.broad_phase.update(piece, held);
            }
            let (below, above) = (needed.min - held.min, held.max - needed.max);
            aabb_margin = aabb_margin.at_most(below.x.at_most(below.y)).at_most(above.x.at_most(above.y));
        });
        self.bodies[body].aabb_margin = aabb_margin;
    }

    /// Keeps `may_be_brisk` true if this body is. The bound is a little low, so that rounding can't matter.
    #[inline(always)]
    fn note_speed(&mut self, body: BodyIndex) {
        let BodyData { velocity, spin, max_extent, .. } = self.bodies[body];
        let speed = velocity.x.abs().at_least(velocity.y.abs()) + spin.abs() * max_extent;
        self.may_be_brisk |= speed > 0.49 * self.settings.margin() * self.settings.rate;
    }

    /// Stretches the boxes of the pieces that may run into each other in this step, so that they get a contact in time.
    /// Returns whether any body [`is_brisk`](crate::collision::Motion::is_brisk).
    pub fn stretch_proxies(&mut self, search: &mut ClosingSearch, closing: &mut Vec<PieceIndex>) -> bool {
        let (step, slop) = (self.settings.step(), self.settings.slop());
        if !self.may_be_brisk {
            debug_assert!(self.graph.awake().iter().all(|&body| !self.bodies[body].motion(step).is_brisk(slop)));
            return false;
        }
        let awake = self.graph.awake();
        for (place, &index) in awake.iter().enumerate() {
            let ahead = self.bodies.peek(awake.get(place + AHEAD));
            prefetch(ahead.map(|body| &body.velocity));
            prefetch(ahead.map(|body| &body.only_piece));
            let (body, motion) = (&self.bodies[index], self.bodies[index].motion(step));
            if motion.is_brisk(slop) {
                match body.only_piece {
                    PieceIndex::NONE => {
                        self.pieces_of(index).for_each(|piece| search.add(&self.broad_phase, piece, motion))
                    }
                    piece => search.add(&self.broad_phase, piece, motion),
                }
            }
        }
        self.may_be_brisk = !search.is_idle();
        let body_of = |piece: PieceIndex| &self.bodies[self.pieces[piece].body];
        search.run(
            &self.broad_phase,
            slop,
            |piece| body_of(piece).motion(step),
            |pair| {
                let [a, b] = pair.map(body_of);
                if self.kind_of_contact(pair) == Some(ContactKind::Rigid)
                    && !a.shuns_prediction(b)
                    && !b.shuns_prediction(a)
                {
                    closing.extend(pair.into_iter().filter(|&piece| body_of(piece).is_awake()));
                }
            },
        );
        closing.sort_unstable();
        closing.dedup();
        for piece in closing.drain(..) {
            let body = &mut self.bodies[self.pieces[piece].body];
            let Some(now) = self.pieces[piece].convex().map(|convex| convex.bounds(body.pose())) else { continue };
            let travel = body.motion(step).travel;
            let path = Aabb { min: now.min + travel.min, max: now.max + travel.max };
            self.broad_phase.update(piece, self.broad_phase.bounds(piece).union(path));
            body.aabb_margin = 0.0;
        }
        self.may_be_brisk
    }

    /// Prefetches what `refit` will read for the bodies some way down this list.
    #[inline(always)]
    pub fn prefetch_for_refit(&self, bodies: &[BodyIndex]) {
        prefetch(self.bodies.peek(bodies.get(AHEAD + AHEAD / 2)));
        let piece = |ahead: usize| {
            let needs_refit = |body: &&BodyData| body.aabb_margin < 2.0 * (body.travel.x.abs() + body.travel.y.abs());
            self.bodies.peek(bodies.get(ahead)).filter(needs_refit).map(|body| body.only_piece)
        };
        if let Some(piece) = piece(AHEAD) {
            prefetch(self.pieces.peek(Some(&piece)));
            self.broad_phase.prefetch_key(piece);
        }
        if let Some(piece) = piece(AHEAD / 2) {
            self.broad_phase.prefetch_leaf(piece);
        }
    }

    /// Like `refit`, for a rigid body no point of which has moved further than `distance`. It costs next to nothing
    /// while the body's `aabb_margin` lasts.
    #[inline]
    pub fn refit_after(&mut self, body: BodyIndex, distance: f32) {
        self.note_speed(body);
        let travel = self.anticipated_travel(&self.bodies[body]);
        let aabb_margin = &mut self.bodies[body].aabb_margin;
        *aabb_margin -= distance;
        if *aabb_margin < travel.x.abs() + travel.y.abs() {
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
