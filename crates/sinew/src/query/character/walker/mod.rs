//! The path of a character through one step.
//!
//! It keeps a small gap, the *skin*, to all that is round it, so rounding never lets it catch on anything. It first
//! backs out of whatever has come too near. Then it moves sideways and upright in turn, as each has its own rules for
//! slopes. That is done as if the ground stood still; last, the ground's own move is added.

mod clearance;

use super::{Gait, Movement};
use crate::dynamics::{BodyIndex, ContactKind, Store, Thing, Touch};
use crate::geometry::Convex;
use crate::math::{Pose, Real, Vec2};
use crate::query::{Found, Query};

/// The skin, in slops. It is less than the margin within which manifolds have points.
const SKIN: f32 = 2.0;
/// The skins by which dynamic ground may sink further than its velocity foretold, and still be followed.
const GIVE: f32 = 8.0;
/// The least `normal·up` of a corner that can hold the character. Below it, the corner is too far round its side.
const LEAST_SUPPORT: f32 = 0.05;
/// The tolerance in the cosine of a slope, so that rounding does not decide about one of just `max_slope`.
const SLOPE_TOLERANCE: f32 = 1e-4;
/// The most surfaces that one move slides along. Any travel that is left then is lost.
const SLIDES: usize = 8;
/// The fraction of the skin that counts as no distance.
const NEGLIGIBLE: f32 = 0.05;
/// The skins that it may have to go to get onto the edge of a step, if its own stride falls short.
const FOOTHOLDS: [f32; 2] = [2.0 * NEGLIGIBLE, 2.0];

pub(super) struct Walker<'a> {
    query: Query<'a>,
    gait: Gait,
    body: BodyIndex,
    skin: f32,
    /// From where the body is.
    pub travel: Vec2,
    velocity: Vec2,
    /// The level part of the move that is asked for.
    stride: Vec2,
    pub ground: Option<Found>,
    pub wall: Option<Found>,
    ceiling: Option<Found>,
}

impl<'a> Walker<'a> {
    pub fn new(store: &'a Store, body: BodyIndex, gait: Gait) -> Self {
        let (query, skin) = (Query::new(store).ignore(store.bodies[body].owner), SKIN * store.settings.slop());
        Self {
            query,
            gait,
            body,
            skin,
            travel: Vec2::ZERO,
            velocity: Vec2::ZERO,
            stride: Vec2::ZERO,
            ground: None,
            wall: None,
            ceiling: None,
        }
    }

    /// `correction` adds to the move, but not to the velocity that it goes on with.
    pub fn walk(&mut self, velocity: Vec2, correction: Vec2) {
        let (store, up) = (self.query.store, self.gait.up);
        let (sideways, rise) = self.split((velocity + correction) * store.settings.step());
        self.stride = sideways;
        self.back_out();
        let start =
            self.footing(GIVE * self.skin).filter(|ground| ground.measure < self.skin || self.gives_way(ground));
        // A character that walks along a leaning `up` rises by rounding, which is no jump.
        let rising = rise > NEGLIGIBLE * self.skin;

        if rising {
            self.move_upright(rise);
        }
        self.ground = start.filter(|_| !rising);
        self.move_sideways(sideways);
        let shove = self.give_way();
        if self.ground.is_some() {
            let slope = self.gait.max_slope;
            self.stand(self.gait.step_height + self.skin + (sideways.length() + shove) * slope.sin / slope.cos);
        }
        if self.ground.is_none() && !rising {
            self.move_upright(rise);
        }

        let (across, upward) = self.split(velocity);
        let stopped = self.ground.is_some() || self.ceiling.is_some();
        self.velocity = if self.wall.is_some() { Vec2::ZERO } else { across } + up * if stopped { 0.0 } else { upward };
        if let Some(carrier) = self.ground.or(start) {
            self.ride(&carrier);
        }
    }

    pub fn movement(&self) -> Movement {
        let distance = self.travel.length();
        let hit = |found: Option<Found>| found.map(|found| self.query.hit(Found { measure: distance, ..found }, 1.0));
        Movement { velocity: self.velocity, ground: hit(self.ground), wall: hit(self.wall), ceiling: hit(self.ceiling) }
    }

    /// Its ground, wall and ceiling, each with the solid piece of its own that is nearest.
    pub fn touches(&self) -> [Option<Touch>; 3] {
        let (store, pose) = (self.query.store, self.pose());
        [self.ground, self.wall, self.ceiling].map(|found| {
            let found = found?;
            let solid =
                store.pieces_of(self.body).filter(|&piece| !store.colliders[store.pieces[piece].collider].sensor);
            let distances = solid.filter_map(|piece| {
                Some((piece, store.pieces[piece].convex()?.nearest(pose.to_local(found.point)).distance))
            });
            store.touch_of([distances.min_by(|p, q| p.1.total_cmp(&q.1))?.0, found.piece], ContactKind::Rigid)
        })
    }

    /// The part of a vector that is level, and the length of the part that is upward.
    fn split(&self, vector: Vec2) -> (Vec2, f32) {
        let rise = vector.dot(self.gait.up);
        (vector - self.gait.up * rise, rise)
    }

    fn is_walkable(&self, normal: Vec2) -> bool {
        normal.dot(self.gait.up) >= self.gait.max_slope.cos - SLOPE_TOLERANCE
    }

    fn gives_way(&self, ground: &Found) -> bool {
        let store = self.query.store;
        store.bodies[store.pieces[ground.piece].body].is_dynamic()
    }

    fn pose(&self) -> Pose {
        let pose = self.query.store.bodies[self.body].pose();
        Pose { position: pose.position + self.travel, ..pose }
    }

    /// The solid pieces of the body, each with a query for what it collides with.
    fn probes(&self) -> impl Iterator<Item = (&'a Convex, Query<'a>)> {
        let store = self.query.store;
        store.pieces_of(self.body).filter_map(move |piece| {
            let (piece, collider) = (&store.pieces[piece], &store.colliders[store.pieces[piece].collider]);
            Some((piece.convex().filter(|_| !collider.sensor)?, self.query.clone().filter(collider.filter)))
        })
    }

    /// Whether a surface stops the character. A rope can be stood on, but is otherwise brushed aside as far as it gives.
    fn is_obstacle(&self, found: &Found) -> bool {
        let store = self.query.store;
        let piece = &store.pieces[found.piece];
        !(self.gait.drop_through && store.colliders[piece.collider].is_one_way())
            && (self.is_walkable(found.normal)
                || !matches!(store.bodies[piece.body].owner, Thing::Rope(_))
                || found.normal.dot(self.stride) < 0.0
                    && store.rope_resists(self.body, self.pose(), found, self.stride, self.gait.push_force))
    }

    /// What comes within the skin in less than `length` along a unit `direction`.
    /// Its measure is the length that is free, and is negative if it is within the skin already.
    fn look(&self, direction: Vec2, length: f32) -> Option<Found> {
        let (reach, mut first) = (length + self.skin / LEAST_SUPPORT, None);
        for (probe, query) in self.probes() {
            query.sweep(probe, self.pose(), direction * reach, &mut first, |found| self.is_obstacle(found));
        }
        let first = first?;
        let free = first.measure * reach - self.skin / (-first.normal.dot(direction)).at_least(LEAST_SUPPORT);
        (free < length).then_some(Found { measure: free, ..first })
    }

    /// Like [`look`](Self::look) straight down, but the skin bears weight too. So it can stand on the very edge of a step,
    /// which it reaches with the shortest of strides, and leaves only once it is clear of the riser.
    fn look_down(&self, depth: f32) -> Option<Found> {
        let (up, pose, rest) = (self.gait.up, self.pose(), NEGLIGIBLE * self.skin);
        let (start, reach, mut first) =
            (Pose { position: pose.position + up * self.skin, ..pose }, depth + 2.0 * self.skin, None);
        for (probe, query) in self.probes() {
            let clad = Convex::new(probe.vertices(), probe.radius + self.skin - rest);
            query.sweep(&clad, start, up * -reach, &mut first, |found| self.is_obstacle(found));
        }
        let bare = self.look(-up, depth);
        let Some(first) = first.filter(|first| first.measure > 0.0) else { return bare };
        let clad = Found { measure: first.measure * reach - self.skin - rest, ..first };
        // On a plane the two agree, and the bare shape has the exact normal.
        let is_same =
            bare.is_some_and(|bare| self.is_walkable(bare.normal) && bare.measure < clad.measure + 2.0 * rest);
        if is_same || !self.holds(&clad) { bare } else { Some(clad).filter(|clad| clad.measure < depth) }
    }

    /// Moves until something is in the way, and returns that and the travel that is left.
    fn advance(&mut self, travel: Vec2) -> Option<(Found, Vec2)> {
        let direction = travel.normalized()?;
        let found = self.look(direction, travel.length());
        let made = found.map_or(travel, |found| direction * found.measure.at_least(0.0));
        self.travel += made;
        found.map(|found| (found, travel - made))
    }

    /// Keeps its level speed on slopes, climbs steps, and stops at all else.
    fn move_sideways(&mut self, mut travel: Vec2) {
        let up = self.gait.up;
        for _ in 0..SLIDES {
            let Some((found, rest)) = self.advance(travel) else { return };
            let (level, _) = self.split(rest);
            travel = if self.is_walkable(found.normal) {
                level - up * (found.normal.dot(level) / found.normal.dot(up))
            } else if self.gait.slide_on_ceilings && self.ground.is_none() && self.is_walkable(-found.normal) {
                rest - found.normal * rest.dot(found.normal)
            } else if let Some(rest) = self.step_up(level) {
                rest
            } else {
                self.wall = Some(found);
                return;
            };
        }
    }

    /// Climbs onto a step, if there is one, and returns the travel that is left.
    fn step_up(&mut self, travel: Vec2) -> Option<Vec2> {
        let (direction, length) = (travel.normalized()?, travel.length());
        let longer = FOOTHOLDS.map(|skins| skins * self.skin).into_iter().filter(|&stride| stride != length);
        let stride = std::iter::once(length).chain(longer).find(|&stride| self.try_step(direction * stride))?;
        Some(direction * (length - stride).at_least(0.0))
    }

    /// Goes up, along and down again, if that ends on higher ground that is within a step.
    fn try_step(&mut self, stride: Vec2) -> bool {
        let (Some(ground), up, from) = (self.ground, self.gait.up, self.travel) else { return false };
        let highest = ground.point.dot(up).at_least(self.foot()) + self.gait.step_height + NEGLIGIBLE * self.skin;
        self.advance(up * self.gait.step_height);
        let lift = (self.travel - from).dot(up);
        let clear = self.advance(stride).is_none();
        let tread = self.footing(lift - NEGLIGIBLE * self.skin).filter(|tread| clear && tread.point.dot(up) <= highest);
        match tread {
            Some(tread) => self.settle_on(tread),
            None => self.travel = from,
        }
        tread.is_some()
    }

    /// Stops at ground and ceilings, and slides along what is steeper.
    fn move_upright(&mut self, rise: f32) {
        let up = self.gait.up;
        let mut travel = up * rise;
        for _ in 0..SLIDES {
            let Some((found, rest)) = self.advance(travel) else { return };
            travel = rest - found.normal * rest.dot(found.normal);
            let wedged = travel.dot(up) * rise <= 0.0;
            if rise < 0.0 && (wedged || self.holds(&found)) {
                self.ground = Some(found);
                return;
            }
            if rise > 0.0 && (wedged || !self.gait.slide_on_ceilings && self.is_walkable(-found.normal)) {
                self.ceiling = Some(found);
                return;
            }
        }
        // Sliding to and fro without getting anywhere: it is at the end of a crevice.
        let end = self.look(up * rise.signum(), self.skin);
        *(if rise < 0.0 { &mut self.ground } else { &mut self.ceiling }) = end;
    }

    /// The height of the ground, if the character stood on it.
    fn foot(&self) -> f32 {
        let (pose, up) = (self.pose(), self.gait.up);
        let heights = self.probes().flat_map(|(probe, _)| {
            probe.vertices().iter().map(move |&vertex| pose.to_world(vertex).dot(up) - probe.radius)
        });
        heights.fold(f32::MAX, Real::at_most) - self.skin
    }

    /// Ground that lies no more than `depth` below.
    fn footing(&self, depth: f32) -> Option<Found> {
        self.look_down(depth).filter(|found| self.holds(found))
    }

    /// Whether it can stand there. On the edge of a step, a round foot goes by the tread rather than its own curve.
    fn holds(&self, found: &Found) -> bool {
        let up = self.gait.up;
        let is_tread = |inward: Vec2| {
            let above = found.point + inward * (0.25 * self.skin) + up * self.skin;
            let mut treads = self.probes().filter_map(|(_, query)| query.first_entry(above, up * (-2.0 * self.skin)));
            treads.any(|tread| self.is_walkable(tread.normal))
        };
        self.is_walkable(found.normal)
            || found.normal.dot(up) > LEAST_SUPPORT
                && found.point.dot(up) <= self.foot() + self.gait.step_height + self.skin
                && self.split(-found.normal).0.normalized().is_some_and(is_tread)
    }

    /// Follows the ground down by as much as `depth`, or loses it.
    fn stand(&mut self, depth: f32) {
        let (from, below) = (self.travel, self.look_down(depth));
        let ground = below.filter(|found| self.holds(found)).or_else(|| {
            // The edge that it has just left may still graze it on the way down.
            self.advance(below?.normal * self.skin);
            self.footing(depth)
        });
        match ground {
            Some(ground) => self.settle_on(ground),
            None => (self.travel, self.ground) = (from, None),
        }
    }

    fn settle_on(&mut self, ground: Found) {
        // Leaving the least differences alone lets a character that stands still come to a true rest.
        if ground.measure > NEGLIGIBLE * self.skin {
            self.travel -= self.gait.up * ground.measure;
        } else if ground.measure < -NEGLIGIBLE * self.skin {
            self.advance(self.gait.up * -ground.measure);
        }
        self.ground = Some(ground);
    }

    fn ride(&mut self, carrier: &Found) {
        let store = self.query.store;
        let mut travel = store.surface_travel(carrier);
        if self.ground.is_none() {
            self.velocity += travel * store.settings.rate;
        }
        let body = &store.bodies[store.pieces[carrier.piece].body];
        // A belt that stays where it is may well have a wall of the same body at its end.
        if body.velocity != Vec2::ZERO || body.spin != 0.0 {
            self.query = self.query.clone().ignore(body.owner);
        }
        for _ in 0..SLIDES {
            let Some((found, rest)) = self.advance(travel) else { return };
            travel = rest - found.normal * rest.dot(found.normal);
        }
    }
}
