//! One step of a crawler that rides a rope, with its centre on the rope's centre line.
//!
//! Its place on the rope is the anchor of its grip, so cuts and winches treat that as they do any joint. Each stride
//! moves the anchor on, and has the grip take the crawler there along the chord, as the rope moves. With `t` along that
//! chord and `d` from the anchor to the centre:
//!
//! ```text
//! t⊥·d = 0,    t·ḋ = speed  within the traction,    t·d between where the stride begins and ends
//! ```
//!
//! The last is a ratchet. A rider can be stalled, but no jerk slides it along its rope.

use super::CrawlerData;
use super::State;
use super::flight::Release;
use super::grip::SWERVE_MARGIN;
use super::hold::Hold;
use super::terrain::Terrain;
use crate::dynamics::{Grip, JointIndex, JointKindData, JointOptions, Store, Thing};
use crate::math::{DVec2, Real, Vec2};

/// The radii from a rope's surface at which its legs lose their hold.
const REACH: f64 = 1.25;
/// The slops by which the ratchet is wider than the stride, so that it does not work against the motor.
const PLAY: f32 = 0.02;
/// A chord shorter than this fraction of the radius has no direction to speak of.
const SHORTEST_CHORD: f64 = 1e-5;

/// The state of a crawler on a rope's centre line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ride {
    pub rope: Thing,
    /// The [way](Hold::way) of positive walking.
    pub way: f64,
    /// The velocity against the rope that it last asked for.
    pub drift: Vec2,
    /// Only there within a step.
    pub stride: Option<RopeStride>,
}

/// What it takes to go through a stride again, as far as the solver let it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RopeStride {
    from: Hold,
    distance: f64,
    stick: Option<DVec2>,
    /// 1 for positive walking, or else −1.
    sign: f64,
    /// The `t·d` at which it ends.
    goal: f32,
}

impl CrawlerData {
    /// Its grip, and its place with the way of positive walking. `None` if the rope has been removed.
    pub(super) fn hold(&self, store: &Store, ride: &Ride) -> Option<(JointIndex, Hold)> {
        let joint = self.grip_joint(store)?;
        Some((joint, Hold::of(store.joints[joint].anchors[0], ride.way, store)))
    }

    /// Its place, if it rides a rope.
    pub fn riding(&self, store: &Store) -> Option<Hold> {
        let State::Riding(ride) = &self.state else { return None };
        self.hold(store, ride).map(|(_, hold)| hold)
    }

    /// The unit normal of its rope, on the upper side. Without gravity it is on the side of its back.
    pub(super) fn rope_normal(&self, store: &Store, hold: Hold) -> Vec2 {
        let terrain = Terrain::new(store, &self.disc);
        let back = hold.heading(store, terrain.radius(), terrain.radius()).perp();
        if terrain.up().is_some_and(|up| up.dot(back) < 0.0) { -back.single() } else { back.single() }
    }

    /// Takes hold of a rope. The way of `hold` becomes that of positive walking.
    pub(super) fn start_riding(&mut self, store: &mut Store, hold: Hold) {
        self.drop_grip(store);
        let joint = self.insert_grip(store, hold.anchor(), self.resting_grip(store, hold));
        store.set_joint_options(joint, JointOptions { exact: true, ..store.joints[joint].options });
        store.mark_underfoot(self.disc.body, |_, _, _, _| false);
        self.set_loose(store, false);
        store.bodies[self.disc.body].gravity_scale = 1.0;
        let (rope, drift) = (store.bodies[hold.body].owner, hold.heading(store, 0.0, self.disc.radius.into()).single());
        self.state = State::Riding(Ride { rope, way: hold.way, drift: drift * self.control.speed, stride: None });
        self.departure = None;
    }

    fn resting_grip(&self, store: &Store, hold: Hold) -> Grip {
        let forward = hold.heading(store, self.disc.radius.into(), self.disc.radius.into()).single();
        let stops = Some([0.0; 2]);
        Grip { forward, height: 0.0, speed: 0.0, max_drive: 0.0, max_pull: self.grip, turns: false, stops }
    }

    /// The speed that it is asked for at a place, whose way is that of positive walking.
    pub(super) fn target_on_rope(&mut self, store: &Store, hold: Hold) -> f32 {
        let terrain = Terrain::new(store, &self.disc);
        self.control.target_by(|stick| terrain.way_for(hold, stick.double()).map(|way| way as f32))
    }

    /// Chooses where the stride ends, and sets up the grip.
    pub(super) fn begin_ride(&mut self, store: &mut Store, mut ride: Ride) {
        store.set_on_sole(self.disc.piece, false);
        let held = self.hold(store, &ride).filter(|(_, hold)| Terrain::new(store, &self.disc).can_ride(hold.body));
        let Some((joint, hold)) = held else { return self.release(store, Release::Lost) };
        let (centre, radius) = (store.bodies[self.disc.body].centre.double(), f64::from(self.disc.radius));
        let reach = REACH * radius + store.strand(hold.body).radius + f64::from(store.settings.margin());
        if centre.distance(hold.point(store)) > reach {
            return self.release(store, Release::Deliberate);
        }
        if let Some((upward, _)) = Terrain::new(store, &self.disc).hanging(hold) {
            self.pump(store, upward.heading(store, 0.0, radius).single());
        }

        let target = self.target_on_rope(store, hold);
        self.control.accelerate(target, &store.settings);
        let (speed, mut to) = (self.control.speed, hold);
        let mut grip = self.resting_grip(store, hold);
        if speed != 0.0 {
            let (sign, stick) = (f64::from(speed.signum()), self.control.leading_stick().map(Vec2::double));
            let (from, wanted) = (hold.turned(sign), f64::from(speed.abs() * store.settings.step()));
            let (end, left) = Terrain::new(store, &self.disc).follow(from, wanted, stick);
            if left > 0.0 {
                (self.control.speed, self.control.ramp) = (0.0, 0.0);
            }
            to = end.turned(sign);
            let goal = self.drive(store, &mut grip, [from, end], ride.drift, target);
            ride.stride = Some(RopeStride { from, distance: wanted - left, stick, sign, goal });
        }
        ride.drift = grip.forward * grip.speed;
        store.joints[joint].kind = JointKindData::Grip(grip);
        self.move_hold(store, joint, ride, to);
        if target != 0.0 || speed != 0.0 {
            store.bodies[self.disc.body].rest_time = 0.0;
        }
    }

    /// Turns a grip at rest into one that drives it from one place to another. Returns the `t·d` at which that ends.
    fn drive(&self, store: &Store, grip: &mut Grip, [from, to]: [Hold; 2], drift: Vec2, target: f32) -> f32 {
        let (body, settings) = (&store.bodies[self.disc.body], &store.settings);
        let chord = to.point(store) - from.point(store);
        let Some(forward) =
            chord.normalized().filter(|_| chord.length() > SHORTEST_CHORD * f64::from(self.disc.radius))
        else {
            return 0.0;
        };
        let start = forward.dot(body.centre.double() - to.point(store)) as f32;
        // What it has fallen behind is made up, but no faster than any other error of position.
        let (length, most) = (chord.length() as f32, settings.max_push() * settings.step());
        let goal = start + (-start).between(length - most, length + most);
        (grip.forward, grip.speed) = (forward.single(), (goal - start) * settings.rate);
        let swerve = (grip.speed - drift.dot(grip.forward)).abs() * (SWERVE_MARGIN * body.mass / settings.substep());
        grip.max_drive = (self.traction(store, grip.forward.perp(), target, false) + swerve).at_most(self.grip);
        let play = PLAY * settings.slop();
        grip.stops = Some([start.at_most(goal) - play, start.at_least(goal) + play]);
        goal
    }

    fn move_hold(&mut self, store: &mut Store, joint: JointIndex, ride: Ride, to: Hold) {
        if store.joints[joint].anchors[0].body != to.body {
            store.wake(to.body);
        }
        store.move_anchor(joint, 0, to.anchor());
        self.state = State::Riding(Ride { rope: store.bodies[to.body].owner, way: to.way, ..ride });
    }

    /// Takes its hold back by as much as it was stalled, and steps onto ground that it has come to.
    pub(super) fn end_ride(&mut self, store: &mut Store, mut ride: Ride) {
        let stride = ride.stride.take();
        self.state = State::Riding(ride);
        let Some((joint, mut hold)) = self.hold(store, &ride) else { return };
        if let (Some(stride), JointKindData::Grip(grip)) = (stride, &store.joints[joint].kind) {
            let travel = grip.forward.dot(store.ends_of(&store.joints[joint].anchors).offset());
            let mut distance = stride.distance;
            if stride.goal - travel > store.settings.slop() {
                distance = (distance - f64::from(stride.goal - travel)).at_least(0.0);
                hold =
                    Terrain::new(store, &self.disc).follow(stride.from, distance, stride.stick).0.turned(stride.sign);
                self.move_hold(store, joint, ride, hold);
            }
            self.stride = stride.sign * distance;
            (self.arc_length, self.distance) = (self.arc_length + self.stride, self.distance + distance);
        }
        self.try_to_alight(store, hold);
    }
}
