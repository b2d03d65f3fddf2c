//! The joint by which a crawler holds on whenever the solver has a say in where it goes.
//!
//! With `t` along the chord of the stride, `n = t⊥`, and `d` from the ground's anchor to the crawler's centre, its rows
//! are a motor `t·ḋ = speed`, bounded by the traction, and `n·d = height`, whose pull is bounded by the crawler's
//! `grip`.
//!
//! The *swerve* is the change of velocity from one stride's chord to the next. It is the crawler's own doing, so it
//! does not count against either bound.

use super::CrawlerData;
use super::flight::Release;
use super::surface::Spot;
use super::terrain::Terrain;
use super::walk::{Attachment, MAKE_UP};
use crate::dynamics::{
    Anchor, BodyData, BodyKind, Grip, JointData, JointIndex, JointKindData, JointOptions, MAX_ROWS, Store, slot,
};
use crate::math::{Real, Vec2};

/// The acceleration, in m/s², with which it can drive itself beyond carrying its weight. Without a limit, walking into
/// a closing gap would raise meganewtons.
const TRACTION: f32 = 50.0;
/// The acceleration, in m/s², through which it keeps its place on a rope, which it holds with its legs round it.
const ROPE_HOLD: f32 = 250.0;
/// The coefficient of friction of its feet under a load.
const FRICTION: f32 = 1.0;
/// A row has given way when it is within this fraction of its bound.
const YIELD_FRACTION: f32 = 0.999;
/// The speed, in m/s, at which it must be leaving the ground to be torn off, so that a tremor in the load is not
/// enough.
const TEARING: f32 = 0.02;
/// The force allowed for a swerve, as a multiple of the least that would do. The solver eases into a bound, so with no
/// margin corners would be rounded off.
pub(super) const SWERVE_MARGIN: f32 = 4.0;

impl CrawlerData {
    pub(super) fn grip_joint(&self, store: &Store) -> Option<JointIndex> {
        store.joints_of(self.disc.body).map(|(joint, _)| joint).find(|&joint| store.joints[joint].is_grip())
    }

    pub(super) fn drop_grip(&self, store: &mut Store) {
        if let Some(joint) = self.grip_joint(store) {
            store.remove_joint(joint);
        }
    }

    /// Sets the joint up for a stride that ends at `end`. The anchor is on the ground at `end`, so stepping from one
    /// body to another is no special case.
    pub(super) fn prepare_grip(&self, store: &mut Store, attachment: &mut Attachment, end: &Spot, target: f32) {
        let (terrain, settings) = (Terrain::new(store, &self.disc), store.settings);
        let (forward, speed) = (attachment.stride.forward, attachment.stride.length * settings.rate);
        // While it slips, only its traction changes its speed.
        let own_speed = attachment.slip.unwrap_or(speed);
        let mut swerve = forward * own_speed - attachment.drift;
        if end.key.body != attachment.spot.key.body {
            swerve += terrain.velocity_at(end) - terrain.velocity_at(&attachment.spot);
        }
        let strand = store.bodies[end.key.body].strand.as_deref();
        let anchor = strand
            .map_or_else(|| Anchor::new(store, end.key.body, end.centre.single()), |strand| strand.anchor_under(end));
        let offset = (end.centre - anchor.frame(&store.bodies[anchor.body]).0).single();
        attachment.stride.goal = forward.dot(offset);
        attachment.stride.mark = strand.filter(|_| end.key.body == attachment.spot.key.body).and_then(|rope| {
            let side = rope.side_of(&attachment.spot);
            Some((
                side,
                rope.mark(&attachment.spot, side, self.disc.radius)? + (attachment.stride.to - self.arc_length),
            ))
        });
        let (ground, mass) = (&store.bodies[anchor.body], store.bodies[self.disc.body].mass);
        let (gives, turns) = (ground.is_dynamic(), ground.strand.is_none());
        let is_on_rope = ground.strand.as_ref().is_some_and(|strand| !strand.closed);
        // Dynamic ground has to feel the swerve, so there the bounds are widened by it. On other ground it is simply
        // added to the velocity.
        let allowance = if gives { swerve * (SWERVE_MARGIN * mass / settings.substep()) } else { Vec2::ZERO };
        if !gives {
            store.bodies[self.disc.body].velocity += swerve;
        }
        let traction = self.traction(store, forward.perp(), target, is_on_rope);
        let grip = Grip {
            forward,
            height: forward.perp().dot(offset),
            speed,
            max_drive: traction + allowance.dot(forward).abs(),
            max_pull: self.grip + (-allowance.dot(forward.perp())).at_least(0.0),
            turns,
            stops: None,
        };
        let joint = self.grip_joint(store).unwrap_or_else(|| self.insert_grip(store, anchor, grip));
        if store.joints[joint].anchors[0].body != anchor.body {
            store.wake(anchor.body);
            store.joints[joint].impulses = [0.0; MAX_ROWS];
        }
        store.move_anchor(joint, 0, anchor);
        store.joints[joint].kind = JointKindData::Grip(grip);
        // In the iterative solver a light crawler could neither hold on to lighter ground, nor bear a heavy load or a
        // wedge.
        let exact = gives || self.is_obstructed(store);
        store.set_joint_options(joint, JointOptions { exact, ..store.joints[joint].options });
    }

    /// The force that bears its weight and gives it an acceleration, in m/s², besides.
    fn force_for(&self, store: &Store, acceleration: f32) -> f32 {
        let gravity = store.gravity_on(self.disc.body).length();
        store.bodies[self.disc.body].mass * (acceleration * store.settings.metre + gravity)
    }

    /// The most force with which it walks or reels.
    pub fn max_force(&self, store: &Store) -> f32 {
        self.traction.unwrap_or_else(|| self.force_for(store, TRACTION))
    }

    /// The most force along the ground.
    pub(super) fn traction(&self, store: &Store, normal: Vec2, target: f32, is_on_rope: bool) -> f32 {
        let speed = self.control.speed;
        // A load gives its feet friction, or it would be squeezed out like a pip. That only brakes, and only on static
        // ground: otherwise the crawler could be wedged ever tighter.
        let is_braking = speed * target <= 0.0 || speed.abs() > target.abs();
        let own = self.max_force(store);
        let own = if is_on_rope && is_braking { own.at_least(self.force_for(store, ROPE_HOLD)) } else { own };
        let is_static = |joint: JointIndex| store.bodies[store.joints[joint].anchors[0].body].kind == BodyKind::Static;
        let is_loaded = self.is_near(store, BodyData::is_dynamic);
        let load = self
            .grip_joint(store)
            .filter(|&joint| is_braking && is_loaded && is_static(joint))
            .map_or(0.0, |joint| store.joints[joint].force.dot(normal));
        own.at_least(FRICTION * load)
    }

    pub(super) fn insert_grip(&self, store: &mut Store, anchor: Anchor, grip: Grip) -> JointIndex {
        let own = Anchor { body: self.disc.body, local: Vec2::ZERO, along: 0.0, start_angle: 0.0 };
        let options = JointOptions { collide: true, ..JointOptions::default() };
        store.insert_joint(JointData::new(JointKindData::Grip(grip), [anchor, own], options))
    }

    /// How far past the end of its stride the solver has left it. `None` if it has come off instead.
    pub(super) fn read_grip(&mut self, store: &mut Store, attachment: &mut Attachment) -> Option<f32> {
        let joint = self.grip_joint(store).map(|joint| &store.joints[joint]);
        let Some(joint @ &JointData { kind: JointKindData::Grip(grip), .. }) = joint else {
            self.release(store, Release::Lost);
            return None;
        };
        let has_yielded =
            |slot: usize, bound: f32| joint.impulses[slot].abs() >= YIELD_FRACTION * bound * store.settings.substep();
        let ends = store.ends_of(&joint.anchors);
        let forward = grip.direction(&ends);
        let body = &store.bodies[self.disc.body];
        let end = Spot { centre: body.centre.double(), ..self.track.at(attachment.stride.to) };
        let terrain = Terrain::new(store, &self.disc);
        let motion = body.velocity - terrain.velocity_at(&end);
        if has_yielded(slot::HIGH, grip.max_pull) && motion.dot(forward.perp()) > TEARING * store.settings.metre {
            self.release(store, Release::Deliberate);
            return None;
        }
        let mut overshoot = forward.dot(ends.offset()) - attachment.stride.goal;
        // Most of the force is the swerve, which acts as the stride begins.
        let leverage = joint.force.cross(ends.offset() - forward * attachment.stride.length) * store.settings.step();
        if let Some(strand) = &store.bodies[end.key.body].strand {
            let by_mark = |(side, goal)| Some((strand.mark(&end, side, self.disc.radius)? - goal) as f32);
            overshoot = attachment
                .stride
                .mark
                .and_then(by_mark)
                .unwrap_or(overshoot + strand.roll_under(&end, self.disc.radius));
        }
        attachment.slip = has_yielded(slot::MOTOR, grip.max_drive).then(|| motion.dot(forward));
        if let Some(speed) = attachment.slip {
            (attachment.drift, attachment.lag, self.control.speed) =
                (forward * speed, 0.0, speed - terrain.belt_speed(end.key));
        } else {
            // On rigid ground, more lag than this is a push and not the solver's drift, and is not made up.
            let most = if grip.turns { store.settings.slop() } else { self.disc.radius };
            (attachment.drift, attachment.lag) =
                (forward * grip.speed, (attachment.lag * (1.0 - MAKE_UP) - overshoot).between(-most, most));
        }
        let inertia = f64::from(store.bodies[self.disc.body].mass) * f64::from(self.disc.radius * self.disc.radius);
        if let Some(skin) = store.bodies[end.key.body].strand.as_deref_mut().filter(|strand| strand.closed) {
            skin.twist(leverage.into(), inertia);
        }
        Some(overshoot)
    }
}
