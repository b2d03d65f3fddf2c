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
/// The fraction of its lag that a stride makes up. All at once, it would shake a light rope.
pub(super) const MAKE_UP: f32 = 0.25;
/// A chord shorter than this fraction of the radius has no direction to speak of.
const SHORTEST_CHORD: f64 = 1e-6;

/// The state of a crawler that holds on to something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attachment {
    pub ground: Thing,
    pub spot: Spot,
    /// On a rope, the `along` of the two ends of its link. Unlike the link's index, that outlasts cuts and winding.
    pub link: [f64; 2],
    /// Its velocity against its ground, from its own walking.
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
    /// The arc length at which it ends.
    pub to: f64,
    /// The direction of its chord, toward higher arc lengths, and the signed length of that.
    pub forward: Vec2,
    pub length: f32,
    /// How far forward of the grip's anchor the stride ends.
    pub goal: f32,
    /// On a rope, its [side](crate::dynamics::Strand::side_of) and the [mark](crate::dynamics::Strand::mark) that it
    /// means to reach.
    pub mark: Option<(f64, f64)>,
    pub glides: bool,
}

/// What it has made of its command in this step.
#[derive(Clone, Copy)]
pub(super) struct Intent {
    end: Spot,
    /// The speed that it is told to walk with, and the one that it has over the ground.
    target: f32,
    speed: f32,
    /// Whether the track goes as far as it wants to.
    gets_there: bool,
}

pub(super) type Choice = Result<Intent, Release>;

impl Attachment {
    pub(super) fn new(terrain: &Terrain, spot: Spot, drift: Vec2) -> Self {
        Self {
            ground: terrain.store.bodies[spot.key.body].owner,
            spot,
            link: terrain.rope_link(spot.key).unwrap_or_default(),
            drift,
            velocity: terrain.store.bodies[terrain.disc.body].velocity,
            lag: 0.0,
            slip: None,
            is_track_kept: false,
            stride: Stride::default(),
        }
    }

    fn step_onto(&mut self, terrain: &Terrain, spot: Spot) {
        (self.ground, self.spot) = (terrain.store.bodies[spot.key.body].owner, spot);
        self.link = terrain.rope_link(spot.key).unwrap_or_default();
    }

    /// Whether a spot is near its own along the rope, and not on another part that has only swung near. True off ropes.
    fn is_next_to(&self, terrain: &Terrain, spot: &Spot) -> bool {
        terrain.rope_link(spot.key).is_none_or(|[start, end]| {
            let leeway = f64::from(self.stride.length.abs()) + WINDOW * terrain.radius();
            self.link[0] - leeway <= end && start <= self.link[1] + leeway
        })
    }

    /// The spot under its feet: on the ground that it had, or on whatever it now touches instead.
    pub(super) fn footing(&self, terrain: &Terrain) -> Option<Spot> {
        let margin = f64::from(terrain.store.settings.margin());
        let rank = |spot: &Spot, gap: f64| {
            let is_own = terrain.store.bodies[spot.key.body].owner == self.ground;
            let alike = spot.normal.dot(self.spot.normal);
            let is_held = is_own
                && alike > 0.0
                && self.is_next_to(terrain, spot)
                && (gap <= margin || !terrain.is_static(spot.key));
            let is_touched = || gap <= margin && !terrain.is_open(spot) && !terrain.is_pushed_aside(spot);
            // In a gap of its own width it must not change sides, and what bumps into it must not take it over.
            ((is_held || is_touched()) && terrain.can_grip(spot))
                .then(|| gap - 0.25 * margin * alike + if is_held { 0.0 } else { 2.0 * (terrain.radius() + margin) })
        };
        terrain.best_spot(margin + TETHER * terrain.radius(), rank).map(|(spot, _)| spot)
    }
}

impl CrawlerData {
    /// Chooses where its stride ends, or that it lets go. `has_company` says whether anything but crawlers moves in the
    /// world.
    pub(super) fn choose_stride(&mut self, store: &Store, mut attachment: Attachment, has_company: bool) -> Choice {
        // A rider that has just come off a rope is still turning to its ground.
        let angle = self.departure.and_then(|_| self.wanted_angle(store)).unwrap_or(self.angle);
        let target = self.control.target(angle);
        self.control.accelerate(target, &store.settings);
        let is_tied = store.joints_of(self.disc.body).any(|(joint, _)| !store.joints[joint].is_grip());
        if !self.survey(store, &mut attachment, !is_tied && self.has_still_ground(store, has_company)) {
            return Err(Release::Lost);
        }
        let terrain = Terrain { has_movers: !attachment.is_track_kept, ..Terrain::new(store, &self.disc) };
        let speed = self.control.speed + terrain.belt_speed(attachment.spot.key);
        let wanted = self.arc_length + f64::from(speed * store.settings.step() + MAKE_UP * attachment.lag);
        self.track.cover(&terrain, [wanted; 2]);
        let mut to = self.track.confine(wanted);
        if to != wanted {
            if matches!(self.track.ends[usize::from(wanted > to)], End::Ledge) {
                return Err(Release::Deliberate);
            }
            (self.control.speed, self.control.ramp) = (0.0, 0.0);
        }

        if speed == 0.0 && self.track.at(to).key.body != attachment.spot.key.body {
            // Making up a lag is no reason to step onto something else.
            (to, attachment.lag) = (self.arc_length, 0.0);
        }
        let end = self.track.at(to);
        let chord = (end.centre - attachment.spot.centre) * if to < self.arc_length { -1.0 } else { 1.0 };
        let direction = chord.normalized().filter(|_| chord.length() > SHORTEST_CHORD * terrain.radius());
        let direction = direction.unwrap_or(forward(end.normal));
        let body = &store.bodies[self.disc.body];
        let is_alone = !is_tied
            && body.velocity == attachment.velocity
            && body.force == Vec2::ZERO
            && !self.is_near(store, |other| other.kind != BodyKind::Static);
        attachment.stride = Stride {
            to,
            forward: direction.single(),
            length: direction.dot(end.centre - attachment.spot.centre) as f32,
            goal: 0.0,
            mark: None,
            glides: is_alone && self.track.between(self.arc_length, to).all(|stretch| terrain.is_static(stretch.key)),
        };
        if attachment.stride.glides
            && body.mass * store.gravity_on(self.disc.body).dot(attachment.spot.normal.single()) > self.grip
        {
            return Err(Release::Deliberate);
        }
        self.state = State::Attached(attachment);
        Ok(Intent { end, target, speed, gets_there: to == wanted })
    }

    /// Sets up a glide or the grip, for the stride that it has chosen.
    pub(super) fn begin_stride(&mut self, store: &mut Store, mut attachment: Attachment, intent: Intent) {
        let (Intent { end, target, speed, gets_there }, terrain) = (intent, Terrain::new(store, &self.disc));
        let skips_static_sweep = terrain.is_static(attachment.spot.key) || terrain.is_static(end.key);
        store.set_on_sole(self.disc.piece, attachment.stride.glides && speed != 0.0 && gets_there);
        self.mark_underfoot(store, &attachment, &end);
        if attachment.stride.glides {
            self.drop_grip(store);
            attachment.drift = attachment.stride.forward * (attachment.stride.length * store.settings.rate);
            store.bodies[self.disc.body].velocity = attachment.drift;
        } else {
            self.prepare_grip(store, &mut attachment, &end, target);
        }
        let body = &mut store.bodies[self.disc.body];
        (body.gravity_scale, body.skips_static_sweep) =
            (if attachment.stride.glides { 0.0 } else { 1.0 }, skips_static_sweep);
        if target != 0.0 || speed != 0.0 {
            // Even a creep keeps it awake.
            body.rest_time = 0.0;
        }
        self.state = State::Attached(attachment);
    }

    /// Whether the ground under its window is the same from step to step.
    pub(super) fn has_still_ground(&self, store: &Store, has_company: bool) -> bool {
        let terrain = Terrain::new(store, &self.disc);
        let reach = (WINDOW + 1.0) * terrain.radius() + f64::from(self.control.speed.abs() * store.settings.step());
        // In a field, which slopes it can hold depends on where it is.
        let slopes_vary = self.disc.slope_cosine.is_some() && store.has_fields();
        !(slopes_vary || has_company && terrain.finds_movers(reach))
    }

    /// Traces the track anew, unless it is known to be still true. Returns whether the crawler still has ground.
    fn survey(&mut self, store: &Store, attachment: &mut Attachment, is_still: bool) -> bool {
        if is_still && attachment.is_track_kept {
            return true;
        }
        let found = self.retrace(store, attachment);
        attachment.is_track_kept = is_still;
        found
    }

    /// Begins the track anew from under its feet. Returns whether there is ground there.
    fn retrace(&mut self, store: &Store, attachment: &mut Attachment) -> bool {
        let terrain = Terrain::new(store, &self.disc);
        let Some(mut spot) = attachment.footing(&terrain) else { return false };
        if attachment.spot.centre.single() == terrain.centre().single() {
            // The centre is rounded to `f32`, which would swallow the strides of a slow creep.
            spot = terrain.surface(spot.key).nearest(attachment.spot.centre).0;
        }
        attachment.step_onto(&terrain, spot);
        self.track.begin(&spot, self.arc_length);
        true
    }

    /// Traces the track of a saved crawler that has lost it, and gives it a stride of no length.
    pub fn rebuild_track(&mut self, store: &Store) {
        let State::Attached(mut attachment) = self.state else { return };
        let has_ground = self.retrace(store, &mut attachment);
        let (forward, glides) = (forward(attachment.spot.normal).single(), self.grip_joint(store).is_none());
        attachment.stride = Stride { to: self.arc_length, forward, glides, ..Stride::default() };
        self.state = State::Attached(attachment);
        if has_ground {
            self.trace_window(store);
        }
    }

    /// Moves it along the track by as much as the solver let it go.
    pub(super) fn end_stride(&mut self, store: &mut Store, mut attachment: Attachment) {
        let overshoot = if attachment.stride.glides { Some(0.0) } else { self.read_grip(store, &mut attachment) };
        let Some(overshoot) = overshoot else { return };
        let arc_length = self.slide(store, attachment.stride.to, overshoot);
        self.stride = arc_length - std::mem::replace(&mut self.arc_length, arc_length);
        let terrain = Terrain::new(store, &self.disc);
        let carried = terrain.belt_speed(attachment.spot.key) * store.settings.step();
        if self.control.speed != 0.0 || attachment.stride.glides {
            self.distance += (self.stride - f64::from(carried)).abs();
        }
        attachment.step_onto(&terrain, self.track.move_to(arc_length));
        if terrain.is_static(attachment.spot.key) {
            // However hard it is pressed, it never sinks into static ground.
            self.shift_to(store, attachment.spot.centre);
        }
        if store.bodies[self.disc.body].skips_static_contacts {
            store.place_sole(self.disc.piece, attachment.spot.key.piece, attachment.spot.normal.single());
        }
        if !attachment.is_track_kept && !self.retrace(store, &mut attachment) {
            return self.release(store, Release::Lost);
        }
        attachment.velocity = store.bodies[self.disc.body].velocity;
        if attachment.stride.glides {
            (attachment.lag, attachment.slip) = (0.0, None);
        }
        self.state = State::Attached(attachment);
    }

    /// The arc length at which it is, having been pushed past the end of its stride.
    fn slide(&mut self, store: &Store, to: f64, overshoot: f32) -> f64 {
        let (arc_length, terrain) = (to + f64::from(overshoot), Terrain::new(store, &self.disc));
        if overshoot == 0.0 || !terrain.is_static(self.track.at(to).key) {
            return arc_length;
        }
        self.track.cover(&Terrain { has_movers: false, ..terrain }, [arc_length; 2]);
        self.track.confine(arc_length)
    }

    /// Traces as much of the track as its angle and its feet need, if it is attached.
    pub(super) fn trace_window(&mut self, store: &Store) {
        let State::Attached(attachment) = &self.state else { return };
        let terrain = Terrain { has_movers: !attachment.is_track_kept, ..Terrain::new(store, &self.disc) };
        let (window, before) = (WINDOW * terrain.radius(), self.arc_length - self.stride);
        let arc_lengths = [self.arc_length.at_most(before) - window, self.arc_length.at_least(before) + window];
        self.track.cover(&terrain, arc_lengths);
        self.track.trim(arc_lengths);
    }
}
