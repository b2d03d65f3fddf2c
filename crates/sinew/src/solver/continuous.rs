//! Continuous collision. A body that moved far in a step is taken back to where it first met something; it keeps its
//! velocity, and the next step's contact stops it.

use crate::collision::{Mobility, Sweep, impact};
use crate::dynamics::{BodyData, BodyIndex, BodyKind, ContactKind, PieceIndex, Settings, Store, faces_solid_side};
use crate::geometry::{CastHit, Convex, gap};
use crate::math::{Aabb, Real, Rotation, Vec2};
use crate::prefetch::{AHEAD, prefetch};

/// A body is swept if it moves more than this share of its thinness in a step,
const MIN_EXTENT_FRACTION: f32 = 0.5;
/// or more than this many metres, since a deeper overlap would show.
const MAX_UNSWEPT: f32 = 0.1;

/// The first thing in a body's way.
#[derive(Clone, Copy)]
struct TimeOfImpact {
    fraction: f32,
    body: BodyIndex,
}

#[derive(Default)]
pub(super) struct ContinuousCollision {
    /// Plain bodies, and bullets.
    fast: [Vec<BodyIndex>; 2],
    candidates: Vec<PieceIndex>,
    /// The sensors in the way of the body at hand.
    crossed: Vec<TimeOfImpact>,
}

fn is_fast(body: &BodyData, distance: f32, settings: &Settings) -> bool {
    let limit = (MIN_EXTENT_FRACTION * body.min_extent).between(settings.slop() * 0.5, MAX_UNSWEPT * settings.metre);
    distance > limit && body.max_extent > 0.0
}

fn sweep_of(body: &BodyData) -> Sweep {
    let still = !body.is_awake();
    let (travel, turn) = if still { (Vec2::ZERO, 0.0) } else { (body.travel, body.turn) };
    Sweep::new(if still { body.pose() } else { body.pose_at(0.0) }, body.local_centre, travel, turn)
}

impl ContinuousCollision {
    /// Takes on a body if it has moved too far. Its boxes must then be left where they are.
    #[inline(always)]
    pub fn enqueue_if_fast(&mut self, index: BodyIndex, body: &BodyData, distance: f32, settings: &Settings) -> bool {
        let fast = is_fast(body, distance, settings);
        if fast {
            self.fast[usize::from(body.bullet)].push(index);
        }
        fast
    }

    pub fn sweep(&mut self, store: &mut Store) {
        // Bullets come last, to meet the others where those really went.
        for bullets in [false, true] {
            for index in 0..self.fast[usize::from(bullets)].len() {
                let fast = &self.fast[usize::from(bullets)];
                prefetch(store.bodies.peek(fast.get(index + AHEAD)));
                self.sweep_body(store, fast[index]);
            }
        }
        for fast in &mut self.fast {
            for index in 0..fast.len() {
                store.prefetch_for_refit(&fast[index..]);
                store.refit(fast[index]);
            }
            fast.clear();
        }
    }

    fn sweep_body(&mut self, store: &mut Store, index: BodyIndex) {
        let first = self.first_impact(store, index);
        for sensor in self.crossed.drain(..).filter(|sensor| first.is_none_or(|first| sensor.fraction < first.fraction))
        {
            store.events.record_pass(store.owners([index, sensor.body]));
        }
        let Some(TimeOfImpact { fraction, body: other }) = first else { return };
        rewind(store, index, fraction);
        let target = &store.bodies[other];
        if target.is_dynamic() && is_fast(target, target.travel.length(), &store.settings) {
            rewind(store, other, fraction);
        } else if target.is_awake() {
            // What was hit goes on to the end of the step, and takes the bullet along.
            let carried = target.travel * (1.0 - fraction);
            store.bodies[index].centre += carried;
            store.bodies[index].travel += carried;
        }
    }

    fn first_impact(&mut self, store: &Store, index: BodyIndex) -> Option<TimeOfImpact> {
        let body = &store.bodies[index];
        let only = (!body.bullet && !store.has_moving_sensors()).then_some(Mobility::Fixed);
        // Most fast bodies are nowhere near anything, which one search shows without a look at their pieces.
        let mut is_clear = true;
        store.broad_phase.query(
            Aabb::around([body.centre, body.centre - body.travel]).grown(body.max_extent),
            only,
            |_| is_clear = false,
        );
        if is_clear {
            return None;
        }
        let sweep = sweep_of(body);
        let mut first: Option<TimeOfImpact> = None;
        for piece in store.pieces_of(index) {
            let Some(convex) = store.pieces[piece].convex() else { continue };
            // An arc bulges past its chord by an eighth of its radius times its angle squared.
            let bulge = body.max_extent * (0.125 * body.turn * body.turn).at_most(2.0);
            let path = convex.bounds(sweep.pose(0.0)).union(convex.bounds(body.pose())).grown(bulge);
            store.broad_phase.query(path, only, |other| self.candidates.push(other));
            self.candidates.sort_unstable();
            for other in self.candidates.drain(..) {
                let Some((kind, strike)) = piece_impact(store, other, piece, convex, &sweep) else { continue };
                let hit = TimeOfImpact { fraction: strike.fraction, body: store.pieces[other].body };
                if kind == ContactKind::Sensor {
                    self.crossed.push(hit);
                } else if first.is_none_or(|first| hit.fraction < first.fraction) {
                    first = Some(hit);
                }
            }
        }
        first
    }
}

/// When a fast piece meets another, if that is to stop it or to give an event.
fn piece_impact(
    store: &Store,
    other: PieceIndex,
    piece: PieceIndex,
    convex: &Convex,
    sweep: &Sweep,
) -> Option<(ContactKind, CastHit)> {
    let (target, own) = (&store.pieces[other], &store.pieces[piece]);
    let (shape, kind) = (target.convex()?, store.kind_of_contact([other, piece])?);
    let (target_body, own_body) = (&store.bodies[target.body], &store.bodies[own.body]);
    let is_fixed = target_body.kind == BodyKind::Static;
    if kind == ContactKind::Rigid
        && !(own_body.is_dynamic() && (is_fixed && !own_body.skips_static_sweep || own_body.bullet))
    {
        return None;
    }
    let target_sweep = sweep_of(target_body);
    let strike = impact(shape, &target_sweep, convex, sweep, store.settings.slop())?;
    let mut sides = [(target, target_body, shape, strike.normal), (own, own_body, convex, -strike.normal)].into_iter();
    let mut one_way = false;
    let is_open = sides.any(|(piece, body, shape, outward)| {
        let solid = store.colliders[piece.collider].solid_side(shape);
        one_way |= solid.is_some();
        solid.is_some_and(|solid| !faces_solid_side(body.rotation * solid, outward))
    });
    let was_inside =
        || gap(shape, convex, target_sweep.pose(0.0).relative(sweep.pose(0.0))).distance < -store.settings.margin();
    let passes = kind == ContactKind::Rigid
        && (is_open || one_way && was_inside() || store.is_dropped(own.body, [other, piece]));
    (!passes).then_some((kind, strike))
}

/// Takes a body back to a share of its last step.
fn rewind(store: &mut Store, index: BodyIndex, fraction: f32) {
    let in_flight = store.graph.body_joints().first(index).is_none()
        && store.graph.contact_ends(index).all(|end| store.contacts.get(end.contact()).total_impulses == [0.0; 2]);
    let (fall, body) = (store.settings.gravity * store.settings.step(), &mut store.bodies[index]);
    body.centre -= body.travel * (1.0 - fraction);
    body.angle -= f64::from(body.turn * (1.0 - fraction));
    (body.rotation, body.travel, body.turn) =
        (Rotation::from_wound(body.angle), body.travel * fraction, body.turn * fraction);
    if in_flight {
        // It has not fallen all the way, so it must not have the speed of having done so.
        body.velocity -= fall * (body.gravity_scale * (1.0 - fraction));
    }
}
