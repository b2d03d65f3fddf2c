//! One step of an attached crawler.

use super::flight::Release;
use super::surface::{Spot, forward};
use super::terrain::Terrain;
use super::track::{End, WINDOW};
use super::{CrawlerData, State};
use crate::dynamics::{BodyKind, Store, Thing};
use crate::math::{Real, Vec2};

/// The radii by which its ground may have got away from it in a step without being lost.
const TETHER: f64 = 0.25;
/// The share of its lag that a stride makes up. All at once, it would shake a light rope.
pub(super) const MAKE_UP: f32 = 0.25;
/// A chord shorter than this share of the radius has no direction to speak of.
const SHORTEST_CHORD: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hold {
    pub ground: Thing,
    pub spot: Spot,
    /// On a rope, the `along` of the two ends of its link. Unlike the link's index, that outlasts cuts and winding.
    pub link: [f64; 2],
    /// The velocity that it has by its own walking, against its ground.
    pub drift: Vec2,
    /// The velocity with which it ended the last step. Any other means that it has been pushed since.
    pub velocity: Vec2,
    /// How far the solver left it short of where it meant to be. The next strides make that up, so that it never creeps.
    pub lag: f32,
    /// If its feet gave way in the last step, the speed that it was left with.
    pub slip: Option<f32>,
    /// Whether only static ground is about, so that the track stays true from step to step.
    pub is_track_kept: bool,
    pub stride: Stride,
}

/// The way that a crawler means to go in one step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stride {
    /// The place at which it ends.
    pub to: f64,
    /// The direction of its chord, toward higher places, and the signed length of that.
    pub forward: Vec2,
    pub length: f32,
    /// How far forward of the grip's anchor it ends.
    pub goal: f32,
    /// On a rope, the side that it is on and the mark that it means to reach.
    pub mark: Option<(f64, f64)>,
    pub glides: bool,
}

impl Hold {
    pub(super) fn new(terrain: &Terrain, spot: Spot, drift: Vec2) -> Self {
        Self {
            ground: terrain.store.bodies[spot.site.body].owner,
            spot,
            link: terrain.rope_link(spot.site).unwrap_or_default(),
            drift,
            velocity: terrain.store.bodies[terrain.build.body].velocity,
            lag: 0.0,
            slip: None,
            is_track_kept: false,
            stride: Stride::default(),
        }
    }

    fn step_onto(&mut self, terrain: &Terrain, spot: Spot) {
        (self.ground, self.spot) = (terrain.store.bodies[spot.site.body].owner, spot);
        self.link = terrain.rope_link(spot.site).unwrap_or_default();
    }

    /// Whether a spot is not on some other part of its rope, which has only swung near.
    fn is_next_to(&self, terrain: &Terrain, spot: &Spot) -> bool {
        terrain.rope_link(spot.site).is_none_or(|[start, end]| {
            let leeway = f64::from(self.stride.length.abs()) + WINDOW * terrain.radius();
            self.link[0] - leeway <= end && start <= self.link[1] + leeway
        })
    }

    /// The spot under its feet: on the ground that it had, or on whatever it now touches instead.
    pub(super) fn footing(&self, terrain: &Terrain) -> Option<Spot> {
        let margin = f64::from(terrain.store.settings.margin());
        let rank = |spot: &Spot, gap: f64| {
            let is_own = terrain.store.bodies[spot.site.body].owner == self.ground;
            let alike = spot.normal.dot(self.spot.normal);
            let is_held = is_own
                && alike > 0.0
                && self.is_next_to(terrain, spot)
                && (gap <= margin || !terrain.is_static(spot.site));
            let is_touched = || gap <= margin && !terrain.is_open(spot) && !terrain.is_pushed_aside(spot);
            // In a gap of its own width it must not change sides, and what bumps into it must not take it over.
            ((is_held || is_touched()) && terrain.can_grip(spot))
                .then(|| gap - 0.25 * margin * alike + if is_held { 0.0 } else { 2.0 * (terrain.radius() + margin) })
        };
        terrain.best_spot(margin + TETHER * terrain.radius(), rank).map(|(spot, _)| spot)
    }
}

impl CrawlerData {
    pub(super) fn begin_stride(&mut self, store: &mut Store, mut hold: Hold, has_company: bool) {
        let target = self.control.target(self.angle);
        self.control.accelerate(target, &store.settings);
        let is_tied = store.joints_of(self.build.body).any(|(joint, _)| !store.joints[joint].is_grip());
        if !self.survey(store, &mut hold, has_company, is_tied) {
            return self.release(store, Release::Lost);
        }
        let terrain = Terrain { has_movers: !hold.is_track_kept, ..Terrain::new(store, &self.build) };
        let speed = self.control.speed + terrain.belt_speed(hold.spot.site);
        let wanted = self.place + f64::from(speed * store.settings.step() + MAKE_UP * hold.lag);
        self.track.cover(&terrain, [wanted; 2]);
        let mut to = self.track.confine(wanted);
        if to != wanted {
            if matches!(self.track.ends[usize::from(wanted > to)], End::Ledge) {
                return self.release(store, Release::Meant);
            }
            (self.control.speed, self.control.ramp) = (0.0, 0.0);
        }

        if speed == 0.0 && self.track.at(to).site.body != hold.spot.site.body {
            // Making up a lag is no reason to step onto something else.
            (to, hold.lag) = (self.place, 0.0);
        }
        let end = self.track.at(to);
        let chord = (end.centre - hold.spot.centre) * if to < self.place { -1.0 } else { 1.0 };
        let direction = chord.normalized().filter(|_| chord.length() > SHORTEST_CHORD * terrain.radius());
        let direction = direction.unwrap_or(forward(end.normal));
        let body = &store.bodies[self.build.body];
        let is_alone = !is_tied
            && body.velocity == hold.velocity
            && body.force == Vec2::ZERO
            && !self.touches(store, |other| other.kind != BodyKind::Static);
        hold.stride = Stride {
            to,
            forward: direction.single(),
            length: direction.dot(end.centre - hold.spot.centre) as f32,
            goal: 0.0,
            mark: None,
            glides: is_alone && self.track.between(self.place, to).all(|stretch| terrain.is_static(stretch.site)),
        };
        if hold.stride.glides && body.mass * store.settings.gravity.dot(hold.spot.normal.single()) > self.grip {
            return self.release(store, Release::Meant);
        }
        let on_rails = terrain.is_static(hold.spot.site) || terrain.is_static(end.site);
        store.set_on_sole(self.build.piece, hold.stride.glides && speed != 0.0 && to == wanted);
        self.excuse_contacts(store, &hold, &end);
        if hold.stride.glides {
            self.drop_grip(store);
            hold.drift = hold.stride.forward * (hold.stride.length * store.settings.rate);
            store.bodies[self.build.body].velocity = hold.drift;
        } else {
            self.aim_grip(store, &mut hold, &end, target);
        }
        let body = &mut store.bodies[self.build.body];
        (body.gravity_scale, body.on_rails) = (if hold.stride.glides { 0.0 } else { 1.0 }, on_rails);
        if target != 0.0 || speed != 0.0 {
            // Even a creep keeps it awake.
            body.rest_time = 0.0;
        }
        self.state = State::Attached(hold);
    }

    /// Makes sure that the track is true and that it is on it. Returns whether it still has ground.
    fn survey(&mut self, store: &Store, hold: &mut Hold, has_company: bool, is_tied: bool) -> bool {
        let terrain = Terrain::new(store, &self.build);
        let reach = (WINDOW + 1.0) * terrain.radius() + f64::from(self.control.speed.abs() * store.settings.step());
        let is_still = !(is_tied || has_company && terrain.finds_movers(reach));
        if is_still && hold.is_track_kept {
            return true;
        }
        let found = self.retrace(store, hold);
        hold.is_track_kept = is_still;
        found
    }

    /// Begins the track anew from under its feet. Returns whether there is ground there.
    fn retrace(&mut self, store: &Store, hold: &mut Hold) -> bool {
        let terrain = Terrain::new(store, &self.build);
        let Some(mut spot) = hold.footing(&terrain) else { return false };
        if hold.spot.centre.single() == terrain.centre().single() {
            // The centre is rounded to `f32`, which would swallow the strides of a slow creep.
            spot = terrain.surface(spot.site).nearest(hold.spot.centre).0;
        }
        hold.step_onto(&terrain, spot);
        self.track.begin(&spot, self.place);
        true
    }

    pub(super) fn end_stride(&mut self, store: &mut Store, mut hold: Hold) {
        let overshoot = if hold.stride.glides { Some(0.0) } else { self.read_grip(store, &mut hold) };
        let Some(overshoot) = overshoot else { return };
        let place = self.slide(store, hold.stride.to, overshoot);
        self.stride = place - std::mem::replace(&mut self.place, place);
        let terrain = Terrain::new(store, &self.build);
        let carried = terrain.belt_speed(hold.spot.site) * store.settings.step();
        if self.control.speed != 0.0 || hold.stride.glides {
            self.distance += (self.stride - f64::from(carried)).abs();
        }
        hold.step_onto(&terrain, self.track.move_to(place));
        if terrain.is_static(hold.spot.site) {
            // However hard it is pressed, it never sinks into static ground.
            self.shift_to(store, hold.spot.centre);
        }
        if store.bodies[self.build.body].on_sole {
            store.place_sole(self.build.piece, hold.spot.site.piece, hold.spot.normal.single());
        }
        if !hold.is_track_kept && !self.retrace(store, &mut hold) {
            return self.release(store, Release::Lost);
        }
        self.look_around(store, &hold);
        hold.velocity = store.bodies[self.build.body].velocity;
        if hold.stride.glides {
            (hold.lag, hold.slip) = (0.0, None);
        }
        self.state = State::Attached(hold);
    }

    /// The place at which it is, having been pushed past the end of its stride.
    fn slide(&mut self, store: &Store, to: f64, overshoot: f32) -> f64 {
        let (place, terrain) = (to + f64::from(overshoot), Terrain::new(store, &self.build));
        if overshoot == 0.0 || !terrain.is_static(self.track.at(to).site) {
            return place;
        }
        self.track.cover(&Terrain { has_movers: false, ..terrain }, [place; 2]);
        self.track.confine(place)
    }

    /// Traces as much of the track as its angle and its feet need.
    pub(super) fn look_around(&mut self, store: &Store, hold: &Hold) {
        let terrain = Terrain { has_movers: !hold.is_track_kept, ..Terrain::new(store, &self.build) };
        let (window, before) = (WINDOW * terrain.radius(), self.place - self.stride);
        let places = [self.place.at_most(before) - window, self.place.at_least(before) + window];
        self.track.cover(&terrain, places);
        self.track.trim(places);
    }
}
