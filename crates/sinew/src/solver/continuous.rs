//! The sweep after the solve, for the impacts that no contact predicted, because a body was sped up or turned aside within
//! the step. Such a body is taken back to where it first met something; it keeps its velocity, and the next step's
//! contact stops it. The sweep also finds the sensors that a body has crossed.

use std::ops::Range;

use super::fast::{FastBodies, Mover, is_whirling};
use super::rewind::Rewinder;
use crate::collision::{Mobility, PASSING_DEPTH, Sweep, impact, overrun};
use crate::dynamics::{BodyData, BodyIndex, BodyKind, ContactKind, PieceIndex, Refits, Store, faces_solid_side};
use crate::geometry::{Convex, gap};
use crate::math::{Aabb, Real, Vec2};
use crate::prefetch::{AHEAD, prefetch};
use crate::workers::{Workers, task_buffers};

/// The fewest bodies that one task sweeps.
const MOVERS_PER_TASK: usize = 32;

/// The first thing in a body's way.
#[derive(Clone, Copy)]
struct TimeOfImpact {
    fraction: f32,
    body: BodyIndex,
    /// If that thing goes on regardless: the shift that puts the body back on its surface at the end of the step.
    push: Option<Vec2>,
}

#[derive(Default)]
struct Sweeper {
    candidates: Vec<PieceIndex>,
    /// The sensors in the way of the body at hand: when it meets each, and the two pieces.
    crossed: Vec<(f32, [PieceIndex; 2])>,
    /// The moving bodies that might have stopped those that it has swept.
    neighbours: Vec<BodyIndex>,
    /// For each mover of its task: its range of `neighbours`, or none if something is in its way.
    previews: Vec<Option<Range<usize>>>,
}

#[derive(Default)]
pub(super) struct ContinuousCollision {
    sweeper: Sweeper,
    tasks: Vec<Sweeper>,
    rewinder: Rewinder,
}

/// How far its outline has turned in the last step.
fn outline_turn(body: &BodyData) -> f32 {
    if body.is_disc() { 0.0 } else { body.turn }
}

/// Whether `target` goes on regardless of `body`, as a flipper does of a ball. To take both back would stall it.
fn drives(store: &Store, target: BodyIndex, body: BodyIndex) -> bool {
    let is_jointed = |body| store.graph.body_joints().first(body).is_some();
    let is_stronger = || is_jointed(target) || store.bodies[target].mass > store.bodies[body].mass;
    !store.bodies[target].is_dynamic()
        || is_whirling(&store.bodies[target], &store.settings) && !is_jointed(body) && is_stronger()
}

fn sweep_of(body: &BodyData) -> Sweep {
    let still = !body.is_awake();
    let (travel, turn) = if still { (Vec2::ZERO, 0.0) } else { (body.travel, outline_turn(body)) };
    Sweep::new(if still { body.pose() } else { body.pose_at(0.0) }, body.local_centre, travel, turn)
}

impl ContinuousCollision {
    pub fn sweep(&mut self, store: &mut Store, fast: &mut FastBodies, refits: &mut Vec<Refits>, workers: &Workers) {
        let FastBodies { all, movers: [plain, meeting], whirling } = fast;
        plain.sort_unstable_by_key(|mover| mover.body);
        meeting.sort_unstable_by_key(|mover| mover.body);
        whirling.sort_unstable();
        for whirler in whirling.drain(..) {
            for end in store.graph.contact_ends(whirler) {
                let contact = store.contacts.get(end.contact());
                let (body, is_solid) =
                    (contact.bodies[end.other_side()], contact.kind == ContactKind::Rigid && contact.is_constraint());
                if is_solid && store.bodies[body].is_dynamic() {
                    meeting.push(Mover { body, expected: Some(store.bodies[body].travel) });
                    all.push(body);
                }
            }
        }
        // Those that meet moving bodies come last, to meet them where they really went.
        plain.append(meeting);
        self.sweep_in_order(store, plain, workers);
        plain.clear();
        self.rewinder.finish(store, all);
        store.refit_all(all, refits, workers);
        all.clear();
    }

    /// Threads sweep all movers as the solver left them, and find that few have anything in their way. Only those are swept
    /// in earnest, and the ones that have been moved meanwhile or whose neighbours have.
    fn sweep_in_order(&mut self, store: &mut Store, movers: &[Mover], workers: &Workers) {
        let size = movers.len().div_ceil(workers.task_count()).max(MOVERS_PER_TASK);
        if size >= movers.len() {
            for (index, &mover) in movers.iter().enumerate() {
                prefetch(store.bodies.peek(movers.get(index + AHEAD).map(|mover| &mover.body)));
                self.sweep_body(store, mover, false);
            }
            return;
        }
        let mut tasks = std::mem::take(&mut self.tasks);
        let shares = movers.chunks(size).zip(task_buffers(&mut tasks, movers.len().div_ceil(size)));
        workers.for_each(shares, |(movers, sweeper)| sweeper.preview(store, movers));
        for (movers, Sweeper { neighbours, previews, .. }) in movers.chunks(size).zip(&mut tasks) {
            for (&mover, preview) in movers.iter().zip(previews.drain(..)) {
                let has_moved = |body: BodyIndex| self.rewinder.has_moved(body);
                match preview.filter(|_| !has_moved(mover.body)) {
                    Some(own) if !neighbours[own.clone()].iter().copied().any(has_moved) => {}
                    clear => self.sweep_body(store, mover, clear.is_some()),
                }
            }
        }
        self.tasks = tasks;
    }

    /// If it `was_clear` in its preview, only what has been moved since can be in its way.
    fn sweep_body(&mut self, store: &mut Store, mover: Mover, was_clear: bool) {
        self.sweeper.neighbours.clear();
        let first = self.sweeper.first_impact(store, mover, was_clear.then_some(&self.rewinder));
        for (_, pieces) in
            self.sweeper.crossed.drain(..).filter(|&(fraction, _)| first.is_none_or(|first| fraction < first.fraction))
        {
            store.record_pass(pieces);
        }
        match first {
            Some(TimeOfImpact { push: Some(push), .. }) => {
                let body = &mut store.bodies[mover.body];
                (body.centre, body.travel) = (body.centre + push, body.travel + push);
                self.rewinder.note_move(store, mover.body);
                self.sweep_body(store, Mover { expected: None, ..mover }, false);
            }
            Some(TimeOfImpact { fraction, body: other, .. }) => {
                self.rewinder.rewind(store, mover.body, fraction);
                if store.bodies[other].is_awake() {
                    self.rewinder.rewind(store, other, fraction);
                }
            }
            None => {}
        }
    }
}

impl Sweeper {
    fn preview(&mut self, store: &Store, movers: &[Mover]) {
        self.neighbours.clear();
        for (index, &mover) in movers.iter().enumerate() {
            prefetch(store.bodies.peek(movers.get(index + AHEAD).map(|mover| &mover.body)));
            let start = self.neighbours.len();
            let is_blocked = self.first_impact(store, mover, None).is_some() | (self.crossed.drain(..).len() > 0);
            self.previews.push((!is_blocked).then_some(start..self.neighbours.len()));
        }
    }

    /// `among` leaves out all that it has not moved.
    fn first_impact(&mut self, store: &Store, mover: Mover, among: Option<&Rewinder>) -> Option<TimeOfImpact> {
        let body = &store.bodies[mover.body];
        let only = (mover.expected.is_none() && !store.has_moving_sensors()).then_some(Mobility::Fixed);
        // What flew along behind it may have caught up, and still has its box where it started.
        let behind = mover.expected.map_or(Vec2::ZERO, |expected| body.travel - expected);
        // Most fast bodies are nowhere near anything static, which one search shows without a look at their pieces.
        let mut is_clear = mover.expected.is_none();
        if is_clear {
            let path = Aabb::around([body.centre, body.centre - body.travel]).grown(body.max_extent);
            store.broad_phase.query(path, only, |_| is_clear = false);
        }
        if is_clear {
            return None;
        }
        let sweep = sweep_of(body);
        let mut first: Option<TimeOfImpact> = None;
        for piece in store.pieces_of(mover.body) {
            let Some(convex) = store.pieces[piece].convex() else { continue };
            // An arc bulges past its chord by an eighth of its radius times its angle squared.
            let bulge = body.max_extent * (0.125 * outline_turn(body) * outline_turn(body)).at_most(2.0);
            let path = convex.bounds(sweep.pose(0.0)).swept(behind).union(convex.bounds(body.pose())).grown(bulge);
            store.broad_phase.query(path, only, |other| self.candidates.push(other));
            self.candidates.sort_unstable();
            for other in self.candidates.drain(..) {
                let target = store.pieces[other].body;
                if among.is_some_and(|among| !among.has_moved(target)) {
                    continue;
                }
                self.neighbours.extend(store.bodies[target].is_awake().then_some(target));
                let can_stop = can_stop(&store.bodies[target], body, mover.expected.is_some());
                let Some((kind, hit)) = piece_impact(store, [other, piece], convex, &sweep, can_stop) else {
                    continue;
                };
                if kind == ContactKind::Sensor {
                    self.crossed.push((hit.fraction, [piece, other]));
                } else if first.is_none_or(|first| hit.fraction < first.fraction) {
                    first = Some(hit);
                }
            }
        }
        first
    }
}

/// Whether the sweep may take `body` back for `target`, as far as the bodies alone tell.
fn can_stop(target: &BodyData, body: &BodyData, meets_moving: bool) -> bool {
    if target.kind == BodyKind::Static {
        return body.is_dynamic() && !body.skips_static_sweep;
    }
    let swing = |body: &BodyData| outline_turn(body).abs() * body.max_extent;
    let closing = || (body.travel - target.travel).length() + swing(body) + swing(target);
    meets_moving && (body.bullet || closing() > PASSING_DEPTH * (body.min_extent + target.min_extent))
}

/// When a fast piece, the second, meets another, if that is to stop it or to give an event.
fn piece_impact(
    store: &Store,
    pieces: [PieceIndex; 2],
    convex: &Convex,
    sweep: &Sweep,
    can_stop: bool,
) -> Option<(ContactKind, TimeOfImpact)> {
    let [target, own] = pieces.map(|piece| &store.pieces[piece]);
    if !can_stop && !store.colliders[target.collider].sensor && !store.colliders[own.collider].sensor {
        return None;
    }
    let (shape, kind) = (target.convex()?, store.kind_of_contact(pieces)?);
    let (target_body, own_body) = (&store.bodies[target.body], &store.bodies[own.body]);
    let target_sweep = sweep_of(target_body);
    let strike = impact(shape, &target_sweep, convex, sweep, store.settings.slop())?;
    let mut hit = TimeOfImpact { fraction: strike.fraction, body: target.body, push: None };
    if kind == ContactKind::Sensor {
        return Some((kind, hit));
    }
    if target_body.kind != BodyKind::Static {
        let (depth, normal) = overrun([shape, convex], [&target_sweep, sweep], &strike);
        let is_shallow = || depth <= PASSING_DEPTH * (shape.inner_radius() + convex.inner_radius());
        if own_body.is_sticky() && !target_body.is_dynamic() {
            let carried = target_sweep.pose(1.0).to_world(target_sweep.pose(strike.fraction).to_local(strike.point));
            hit.push = Some(carried - strike.point - own_body.travel * (1.0 - strike.fraction));
        } else if drives(store, target.body, own.body) {
            hit.push = Some(normal * depth.at_least(0.0));
        } else if !own_body.bullet && is_shallow() && !drives(store, own.body, target.body) {
            return None;
        }
    }
    let mut sides = [(target, target_body, shape, strike.normal), (own, own_body, convex, -strike.normal)].into_iter();
    let mut one_way = false;
    let is_open = sides.any(|(piece, body, shape, outward)| {
        let solid = store.colliders[piece.collider].solid_side(shape);
        one_way |= solid.is_some();
        solid.is_some_and(|solid| !faces_solid_side(body.rotation * solid, outward))
    });
    let was_inside =
        || gap(shape, convex, target_sweep.pose(0.0).relative(sweep.pose(0.0))).distance < -store.settings.margin();
    // A one-sided line holds what has been pressed into it.
    let is_held = || store.colliders[target.collider].one_sided && !store.is_passing(own.body);
    (!(is_open || one_way && was_inside() && !is_held() || store.is_dropped(own.body, pieces))).then_some((kind, hit))
}
