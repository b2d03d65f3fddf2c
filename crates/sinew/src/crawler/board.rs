//! How a rider gets on a rope from the air or the ground, and off it onto the ground.
//!
//! Ropes don't collide with it, so it looks for them itself, along the path of its centre in the last step. It takes
//! hold where that path came nearest to a rope, which is mostly where the two crossed.

use super::control::{Command, SQUARE_ON};
use super::flight::Flight;
use super::hold::{Hold, keep_least};
use super::route::SIGHT;
use super::surface::{Spot, Surface, forward};
use super::terrain::Terrain;
use super::{CrawlerData, State};
use crate::dynamics::{BodyIndex, Event, Store, Thing};
use crate::math::{DVec2, Real, Rotation, Vec2};

/// How much nearer to the stick than the ground a rope must lead to be taken, as a difference of cosines.
const PREFERENCE: f64 = 0.01;
/// The sine of 3°. A stick that is this near to the normal of the ground that it comes to stops it there.
const HEAD_ON: f64 = 0.05;
/// The cosine of 135°. Without a stick, it takes no rope that turns back more sharply.
const DOUBLING_BACK: f64 = -0.707;
/// The places, within a radius along a rope, at which it looks for room to get on.
const TRIES: u32 = 8;

/// The rope that it has last left, which it must not take again at once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Departure {
    pub rope: Thing,
    /// The direction in which it left; zero if it only dropped off.
    pub direction: Vec2,
}

/// The moment of the last step at which the centre came nearest to a link.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Approach {
    hold: Hold,
    /// From the rope to the centre, at that moment.
    offset: [f64; 2],
    /// As a fraction of the step.
    time: f64,
    /// Whether it came from off the rope's centre line onto it.
    pub crosses: bool,
}

impl Terrain<'_> {
    /// The distance between the centre and a link over the last step, at its least. Both count as moving straight.
    fn approach(&self, body: BodyIndex, link: usize) -> (f64, Approach) {
        let (particles, travel) = (&self.store.strand(body).particles, self.store.bodies[self.disc.body].travel);
        // The link's ends, seen from the centre.
        let now = [link, link + 1].map(|end| particles[end].position - self.centre());
        let moves = [link, link + 1].map(|end| (particles[end].travel - travel).double());
        let ends = |time: f64| [0, 1].map(|end| now[end] - moves[end] * (1.0 - time));
        let nearest = |time: f64| {
            let [start, end] = ends(time);
            let fraction = DVec2::ZERO.fraction_along(start, end);
            (start.lerp(end, fraction), fraction)
        };
        let [side_before, side_now] = [0.0, 1.0].map(ends).map(|[start, end]| start.cross(end));
        let crossing = (side_before / (side_before - side_now)).between(0.0, 1.0);
        let [by_start, by_end] = [0, 1].map(|end| DVec2::ZERO.fraction_along(ends(0.0)[end], now[end]));
        let distance = |time: f64| nearest(time).0.length();
        let nearer = |best: f64, time: f64| if distance(time) < distance(best) { time } else { best };
        let time = [crossing, by_start, by_end, 1.0].into_iter().fold(0.0, nearer);
        let ((point, fraction), slop) = (nearest(time), f64::from(self.store.settings.slop()));
        let hold = Hold { body, along: particles[link].along + fraction * particles[link].length, way: 1.0 };
        let crosses = point.length() <= slop && distance(0.0) > slop;
        (point.length(), Approach { hold, offset: [-point.x, -point.y], time, crosses })
    }

    /// Of the approaches within its rim that `choose` takes, and perhaps changes, the nearest, and of crossings the
    /// first. `None` while the centre is still on its way to that rope. The flag tells whether it touched any rope.
    fn nearest_approach(&self, choose: impl Fn(Approach) -> Option<Approach>) -> (Option<Approach>, bool) {
        let (travel, slop) = (self.store.bodies[self.disc.body].travel.double(), f64::from(self.store.settings.slop()));
        let (mut best, mut touches) = (None, false);
        self.visit_ropes(self.centre() - travel * 0.5, 0.5 * travel.length() + self.radius(), |body, links| {
            for (distance, approach) in links.map(|link| self.approach(body, link)) {
                if distance <= self.radius() + self.store.strand(body).radius + slop {
                    touches = true;
                    if let Some(chosen) = choose(approach) {
                        keep_least(&mut best, (distance.at_least(slop), approach.time), chosen);
                    }
                }
            }
        });
        (best.filter(|&((distance, time), _)| distance <= slop || time < 1.0).map(|(_, approach)| approach), touches)
    }

    /// Whether the rim would be more than `gap` from a surface, with the centre at a point. What it would pass through or
    /// push aside is no hindrance.
    fn clears(&self, surface: &Surface, point: DVec2, gap: f64) -> bool {
        let (spot, actual) = surface.nearest(point);
        actual > gap || self.is_open(&spot) || self.is_pushed_aside(&spot)
    }

    fn has_room(&self, hold: Hold, gap: f64) -> bool {
        let (point, mut has_room) = (hold.point(self.store), true);
        self.visit(point, gap.at_least(0.0), |surface| has_room = has_room && self.clears(surface, point, gap));
        has_room
    }

    /// The first place from `hold` on at which the disc fits, if the rope leads clear of the ground from there.
    fn way_on(&self, hold: Hold) -> Option<Hold> {
        let (store, slop) = (self.store, f64::from(self.store.settings.slop()));
        let mut places =
            (0..=TRIES).map(|index| hold.ahead(store, self.radius() * f64::from(index) / f64::from(TRIES)));
        let first = places.find(|&place| self.has_room(place, -2.0 * slop))?;
        self.has_room(first.ahead(store, self.radius()), slop).then_some(first)
    }
}

impl CrawlerData {
    /// The rope that it would take hold of in the air, if any, and whether it touches one.
    pub(super) fn rope_to_catch(&self, store: &Store, flight: &Flight) -> (Option<Approach>, bool) {
        if !self.disc.rides_ropes || !store.has_strands() {
            return (None, false);
        }
        let outward = self.departure.map(|departure| (departure.rope, departure.direction.dot(flight.velocity)));
        Terrain::new(store, &self.disc).nearest_approach(|approach| {
            let wants = match (self.lifeline().filter(|silk| !silk.is_borrowed || self.reel != 0.0), outward) {
                // On its thread it swings and reels past all ropes, as far as the thread's end.
                (Some(silk), _) => silk.is_wound_in,
                // A rope that it has leapt from springs after it.
                (_, Some((rope, speed))) if speed > 0.0 && store.bodies[approach.hold.body].owner == rope => false,
                _ => !flight.is_leaving || approach.crosses && outward.is_none_or(|(_, speed)| speed < 0.0),
            };
            wants.then_some(approach)
        })
    }

    /// Takes hold of a rope from the air. It keeps the side that it has turned upward.
    pub(super) fn catch(&mut self, store: &mut Store, approach: Approach) {
        let radius = f64::from(self.disc.radius);
        let heading = approach.hold.heading(store, radius, radius).single();
        let sign: f32 = if heading.dot(Rotation::new(self.angle) * Vec2::X) < 0.0 { -1.0 } else { 1.0 };
        let hold = approach.hold.turned(sign.into());
        self.go_back_to(store, approach);
        self.control.unlatch();
        let target = self.target_on_rope(store, hold);
        let speed = sign * heading.dot(store.bodies[self.disc.body].velocity - hold.motion(store).0);
        self.control.speed = speed.between(target.at_most(0.0), target.at_least(0.0));
        self.start_riding(store, hold);
        self.drop_lifeline();
        store.events.pending.push(Event::Attach { crawler: self.id, ground: store.bodies[hold.body].owner });
    }

    /// Puts it as it lay to the rope at an approach.
    fn go_back_to(&self, store: &mut Store, approach: Approach) {
        self.shift_to(store, approach.hold.point(store) + DVec2::new(approach.offset[0], approach.offset[1]));
    }

    /// Gets on a rope that it has walked to: one that is nearer to its stick than the ground is, or without a stick any.
    pub(super) fn try_to_board(&mut self, store: &mut Store) {
        let (terrain, facing) = (Terrain::new(store, &self.disc), f64::from(self.control.facing));
        let here = self.track.at(self.arc_length);
        let onward = self.track.at(self.arc_length + facing * SIGHT * terrain.radius()).centre - here.centre;
        let onward = onward.normalized().unwrap_or(forward(here.normal) * facing);
        let (wanted, least, shunned) = match (self.control.command, self.control.stick()) {
            (_, Some(stick)) => {
                (stick.double(), (onward.dot(stick.double()).abs() + PREFERENCE).at_least(SQUARE_ON.into()), None)
            }
            (Command::Walk(walk), _) if walk != 0.0 => {
                (onward, DOUBLING_BACK, self.departure.filter(|left| left.direction.dot(onward.single()) > 0.0))
            }
            _ => return,
        };
        let (approach, touches) = terrain.nearest_approach(|approach| {
            let mut best = None;
            for way in [approach.hold, approach.hold.turned(-1.0)] {
                if let Some(hold) = (terrain.alignment(way, wanted) > least).then(|| terrain.way_on(way)).flatten() {
                    keep_least(&mut best, -terrain.alignment(way, wanted), hold);
                }
            }
            let (_, hold) =
                best.filter(|_| shunned.is_none_or(|left| store.bodies[approach.hold.body].owner != left.rope))?;
            let offset = approach.hold.point(store) - hold.point(store);
            Some(Approach { hold, offset: [approach.offset[0] + offset.x, approach.offset[1] + offset.y], ..approach })
        });
        self.departure = self.departure.filter(|_| touches);
        // Where the rope first has room for it may still lie ahead, or out of its reach.
        let is_there = |approach: &Approach| {
            let offset = terrain.centre() - approach.hold.point(store);
            approach.crosses
                || offset.length() <= terrain.radius() && self.stride * forward(here.normal).dot(offset) >= 0.0
        };
        if let Some(approach) = approach.filter(is_there) {
            if approach.crosses {
                self.go_back_to(store, approach);
            }
            self.control.latch();
            self.control.speed = self.control.facing * (self.control.facing * self.control.speed).at_least(0.0);
            self.start_riding(store, approach.hold.turned(facing));
        }
    }

    /// Steps from its rope onto ground that it touches, unless it is on its way clear of that. What merely bumps into it
    /// does not take it over.
    pub(super) fn try_to_alight(&mut self, store: &mut Store, hold: Hold) {
        let (terrain, settings, speed) = (Terrain::new(store, &self.disc), store.settings, self.control.speed);
        let (slop, ahead) = (f64::from(settings.slop()), hold.ahead(store, terrain.radius().copysign(speed.into())));
        let rank = |spot: &Spot, gap: f64| {
            let is_solid =
                !terrain.is_one_way(spot.key) || !terrain.is_open(spot) && gap > -f64::from(settings.margin());
            let is_in_the_way = match speed == 0.0 {
                true => !store.bodies[spot.key.body].is_dynamic(),
                false => !terrain.clears(&terrain.surface(spot.key), ahead.point(store), slop),
            };
            (is_solid && is_in_the_way && terrain.can_grip(spot)).then_some(gap)
        };
        let Some((spot, _)) = terrain.best_spot(terrain.landing_gap(), rank) else { return };
        let State::Riding(ride) = self.state else { return };
        self.drop_grip(store);
        self.stand_on(store, &spot);
        self.trace_window(store);
        // A stick that points at a wall still takes it over an edge that is near.
        let lie = self.track.smooth_forward(self.arc_length, self.disc.radius.into()).normalized().unwrap_or_default();
        self.control.unlatch();
        let target = self.control.target_by(|stick| {
            let along = lie.dot(stick.double());
            (along.abs() > HEAD_ON).then(|| along.signum() as f32)
        });
        self.control.speed = target.between(-speed.abs(), speed.abs());
        let direction = forward(spot.normal).single() * self.control.facing;
        self.departure = Some(Departure { rope: ride.rope, direction });
    }
}
