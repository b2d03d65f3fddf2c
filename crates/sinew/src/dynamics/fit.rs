//! Fits the boxes of moving pieces to them, a register of pieces at a time.

use super::{BodyData, BodyIndex, Motions, PieceIndex, Store};
use crate::geometry::{Convex, MAX_VERTICES};
use crate::math::{Aabb, Real, vec2};
use crate::prefetch::AHEAD;
use crate::simd::{Arithmetic, BLOCK, Column, Kernel, LaneSet, Lanes, One, Picks, Quad, Simd, Vectors};
use crate::simd::{each, first_lanes, gather, scatter};
use crate::workers::{Workers, task_buffers};

/// The widest margin, in metres. More would save updates but bring more pairs.
const MAX_AABB_MARGIN: f32 = 0.05;
/// The margin as a fraction of the piece's size.
const AABB_MARGIN_FRACTION: f32 = 0.1;
/// A new box also reaches this many steps ahead of a moving piece, but by no more than its margin.
const LOOKAHEAD_STEPS: f32 = 2.0;
/// A piece that moves by this many margins in a step gets none.
const OUTRUN_MARGINS: f32 = 1.5;
/// A box that is this many metres larger than it need be was stretched for a motion that has ended.
const OVERSIZE: f32 = 4.0 * MAX_AABB_MARGIN;

/// The fewest and the most bodies in one task of [`Store::refit_all`].
const REFITS_PER_TASK: [usize; 2] = [48, 256];

#[derive(Clone, Copy)]
struct Boxes<F> {
    min: Vectors<F>,
    max: Vectors<F>,
}

impl<F: Arithmetic> Boxes<F> {
    #[inline(always)]
    fn new([left, bottom, right, top]: [F; 4]) -> Self {
        Self { min: Vectors::new([left, bottom]), max: Vectors::new([right, top]) }
    }

    #[inline(always)]
    fn holding(self, lanes: impl Lanes<F = F>, Self { min, max }: Self) -> Self {
        let [left, bottom] = [lanes.at_most(self.min.x, min.x), lanes.at_most(self.min.y, min.y)];
        Self::new([left, bottom, lanes.at_least(self.max.x, max.x), lanes.at_least(self.max.y, max.y)])
    }

    #[inline(always)]
    fn shifted(self, shift: Vectors<F>) -> Self {
        Self { min: self.min + shift, max: self.max + shift }
    }

    #[inline(always)]
    fn grown(self, margin: F) -> Self {
        Self { min: self.min - Vectors::new([margin; 2]), max: self.max + Vectors::new([margin; 2]) }
    }

    /// How far another can move before it sticks out.
    #[inline(always)]
    fn room_for(self, lanes: impl Lanes<F = F>, other: Self) -> F {
        let (below, above) = (other.min - self.min, self.max - other.max);
        lanes.at_most(lanes.at_most(below.x, below.y), lanes.at_most(above.x, above.y))
    }
}

/// What becomes of the boxes of some pieces.
pub(super) struct Fitting<F> {
    /// Those that need a new box, which is `renewed`.
    pub is_due: LaneSet,
    renewed: Boxes<F>,
    /// How far each can then move in its box.
    pub margin: F,
}

impl<F: Arithmetic> Fitting<F> {
    #[inline(always)]
    fn new(lanes: impl Lanes<F = F>, needed: Boxes<F>, held: Boxes<F>, velocity: Vectors<F>, store: &Store) -> Self {
        let (zero, metre, size) = (lanes.splat(0.0), store.settings.metre, needed.max - needed.min);
        let margin = lanes.splat(AABB_MARGIN_FRACTION) * lanes.at_least(size.x, size.y);
        let margin = lanes.at_most(margin, lanes.splat(MAX_AABB_MARGIN * metre));
        let ahead = velocity * lanes.splat(LOOKAHEAD_STEPS * store.settings.step());
        // A margin that would hardly outlast a step only brings more pairs. But nothing else finds those of a strand that is
        // sped up within the step.
        let (length, least) = (ahead.length(lanes), if store.has_strands() { margin } else { zero });
        let margin = lanes.if_less(margin * lanes.splat(OUTRUN_MARGINS * LOOKAHEAD_STEPS), length, least, margin);
        let (fat, ahead) =
            (needed.grown(margin), ahead * lanes.if_less(margin, length, margin / length, lanes.splat(1.0)));
        let renewed = fat.holding(lanes, fat.shifted(ahead));

        let (room, spare) = (held.room_for(lanes, needed), held.max - held.min - size);
        let slack = lanes.at_most(room, lanes.splat(OVERSIZE * metre) - lanes.at_least(spare.x, spare.y));
        let margin = lanes.if_less(slack, zero, renewed.room_for(lanes, needed), room);
        Self { is_due: lanes.less(slack, zero), renewed, margin }
    }
}

impl Fitting<f32> {
    /// For one piece of a body, which needs one box and holds another.
    pub fn of(needed: Aabb, held: Aabb, body: &BodyData, store: &Store) -> Self {
        Self::new(One, Boxes::new(needed.quad()), Boxes::new(held.quad()), body.motions().velocity, store)
    }

    pub fn bounds(&self) -> Aabb {
        let Boxes { min, max } = self.renewed;
        Aabb { min: vec2(min.x, min.y), max: vec2(max.x, max.y) }
    }
}

/// What a task works out.
#[derive(Default)]
pub(crate) struct Refits {
    /// Each piece of its rigid bodies, with the place of the body in their list.
    pieces: Vec<(PieceIndex, u32)>,
    boxes: Vec<(PieceIndex, Aabb)>,
    /// Each body's `aabb_margin`.
    margins: Vec<f32>,
}

impl Store {
    /// Like `refit`, for awake bodies whose speeds have been noted. Threads work out the boxes. A body may be
    /// listed twice, since a box that has just been fitted stays as it is.
    pub fn refit_all(&mut self, bodies: &[BodyIndex], tasks: &mut Vec<Refits>, workers: &Workers) {
        let size = bodies.len().div_ceil(workers.task_count()).clamp(REFITS_PER_TASK[0], REFITS_PER_TASK[1]);
        // One thread enters each task's boxes while they are still in the cache.
        for bodies in bodies.chunks(if workers.are_several() { usize::MAX } else { size }) {
            let tasks = task_buffers(tasks, bodies.len().div_ceil(size));
            let chunks = bodies.chunks(size);
            workers.for_each(chunks.clone().zip(&mut *tasks), |(bodies, task)| task.find(bodies, self, workers.simd));
            for (bodies, Refits { boxes, margins, .. }) in chunks.zip(tasks) {
                self.broad_phase.stage(boxes);
                bodies.iter().zip(&*margins).for_each(|(&body, &margin)| self.bodies[body].aabb_margin = margin);
            }
        }
        self.broad_phase.refresh();
    }
}

impl Refits {
    fn find(&mut self, bodies: &[BodyIndex], store: &Store, simd: Simd) {
        let Self { pieces, boxes, margins } = self;
        pieces.clear();
        boxes.clear();
        margins.clear();
        margins.resize(bodies.len(), f32::MAX);
        for (place, &body) in bodies.iter().enumerate() {
            bodies.get(place + 2 * AHEAD).inspect(|&&ahead| store.bodies.prefetch(ahead, BodyData::SOLVER_LINES));
            if store.bodies[body].as_strand().is_some() {
                for span in store.pieces_of(body) {
                    let fitting = Fitting::of(
                        store.needed_bounds(span),
                        store.broad_phase.bounds(span),
                        &store.bodies[body],
                        store,
                    );
                    boxes.extend((fitting.is_due != 0).then(|| (span, fitting.bounds())));
                    margins[place] = fitting.margin.at_most(margins[place]);
                }
                continue;
            }
            let mut add = |piece: PieceIndex| {
                store.pieces.prefetch(piece, 1);
                pieces.push((piece, place as u32));
            };
            match store.bodies[body].only_piece {
                PieceIndex::NONE => store.pieces_of(body).for_each(add),
                piece => add(piece),
            }
        }
        let mut fitted = Fitted::default();
        for pieces in pieces.chunks(BLOCK) {
            let picks = Picks::new(pieces, |&(piece, _)| Picked {
                convex: store.pieces[piece].convex().expect("the pieces of a rigid body are convex"),
                body: &store.bodies[store.pieces[piece].body],
                held: store.broad_phase.bounds(piece).quad(),
            });
            let due = simd.run(Refitting { picks: &picks, store, fitted: &mut fitted });
            boxes.extend(each(due & first_lanes(pieces.len())).map(|lane| {
                let [left, bottom, right, top] = fitted.boxes[lane];
                (pieces[lane].0, Aabb { min: vec2(left, bottom), max: vec2(right, top) })
            }));
            for (&(_, place), &margin) in pieces.iter().zip(&fitted.margins.0) {
                margins[place as usize] = margin.at_most(margins[place as usize]);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Picked<'a> {
    convex: &'a Convex,
    body: &'a BodyData,
    held: Quad,
}

#[derive(Default)]
struct Fitted {
    boxes: [Quad; BLOCK],
    margins: Column,
}

/// Returns the lanes that need a new box.
struct Refitting<'a> {
    picks: &'a Picks<Picked<'a>>,
    store: &'a Store,
    fitted: &'a mut Fitted,
}

impl Kernel for Refitting<'_> {
    type Output = LaneSet;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> LaneSet {
        let (Self { picks, store, fitted }, mut due) = (self, 0);
        for (first, picks) in picks.registers(L::WIDTH) {
            let body = Motions::gather(lanes, |lane| picks[lane].body);
            let [x, y, radius, _] = gather!(lanes, |lane| {
                let Picked { body, convex, .. } = picks[lane];
                [body.local_centre.x, body.local_centre.y, convex.radius, 0.0]
            });
            let (origin, mut most) = (body.centre - Vectors { x, y }.turned(body.rotation), 0);
            for picked in picks {
                most = picked.convex.count().max(most);
            }
            let (far, near) = (lanes.splat(f32::MAX), lanes.splat(f32::MIN));
            let mut core = Boxes::new([far, far, near, near]);
            for pair in 0..most.min(MAX_VERTICES).div_ceil(2) {
                let [x, y, next_x, next_y] = gather!(lanes, |lane| picks[lane].convex.two_vertices(pair));
                for vertex in [[x, y], [next_x, next_y]] {
                    let vertex = Vectors::new(vertex).turned(body.rotation);
                    core = core.holding(lanes, Boxes { min: vertex, max: vertex });
                }
            }
            let now = core.shifted(origin).grown(radius);
            let needed = now.holding(lanes, now.shifted(body.velocity * lanes.splat(store.lookahead())));
            let needed = needed.grown(lanes.splat(0.5 * store.settings.margin()));
            let held = Boxes::new(gather!(lanes, |lane| picks[lane].held));
            let Fitting { is_due, renewed: Boxes { min, max }, margin } =
                Fitting::new(lanes, needed, held, body.velocity, store);
            scatter!(lanes, [min.x, min.y, max.x, max.y], |lane, quad| fitted.boxes[first + lane] = quad);
            lanes.store(margin, &mut fitted.margins.0[first..first + L::WIDTH]);
            due |= is_due << first;
        }
        due
    }
}
