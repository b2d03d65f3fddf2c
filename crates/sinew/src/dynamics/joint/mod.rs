//! Joints. Each kind is a few scalar constraints, its [`Row`]s, between two anchor frames. The iterative and the direct
//! solver both take those; `kinds.rs` has the equations.

mod bead;
mod check;
mod def;
mod kinds;
mod row;
mod view;
mod view_mut;

use std::sync::Arc;

pub(crate) use bead::Fixing;
pub use def::JointDef;
pub(crate) use kinds::{FOLLOW, slot, speed_within_limits};
pub use row::{Constraint, Ends, Gradient, Row, Rows};
pub(crate) use row::{MAX_ROWS, RowKind};
pub use view::{Joint, JointKind};
pub use view_mut::JointMut;

use super::{Activity, BodyData, BodyIndex, Event, Indexed, JointId, JointIndex, Store, Thing};
use crate::error::{Error, Result};
use crate::math::{DVec2, Rotation, Vec2};

/// A spring's stiffness, given so that it does not depend on the masses that it joins.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub struct Spring {
    /// How often it swings in a second.
    pub hertz: f32,
    /// The damping ratio: 0 lets it swing on, and 1 just stops it.
    pub damping: f32,
}

impl Spring {
    /// A spring that swings `hertz` times a second. A `damping` ratio of 0 lets it swing on, and 1 just stops it.
    pub const fn new(hertz: f32, damping: f32) -> Self {
        Self { hertz, damping }
    }
}

/// Drives a joint at a speed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub struct Motor {
    /// Of `b` against `a`, in radians or units of length a second.
    pub speed: f32,
    /// The most force or torque that it uses.
    #[cfg_attr(feature = "serde", serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound"))]
    pub max: f32,
}

impl Motor {
    /// Drives `b` against `a` at `speed`, with a force or torque of at most `max`. At speed 0 it is friction.
    pub const fn new(speed: f32, max: f32) -> Self {
        Self { speed, max }
    }
}

/// A kind of joint, with the parameters that only it has. Those that `serde` skips must stay last, since it numbers
/// the rest.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(crate) enum JointKindData {
    Pivot,
    Distance {
        length: f32,
    },
    /// `axis` is a unit vector in the world as it was when the joint was made.
    Slider {
        axis: Vec2,
    },
    Wheel {
        axis: Vec2,
    },
    Weld,
    Gear {
        ratio: f32,
    },
    /// The target is an offset and a turn from how the bodies stood when the joint was made.
    Servo {
        offset: Vec2,
        turn: f32,
        #[cfg_attr(
            feature = "serde",
            serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound")
        )]
        max_force: f32,
        #[cfg_attr(
            feature = "serde",
            serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound")
        )]
        max_torque: f32,
    },
    Pulley {
        pulleys: [Vec2; 2],
        ratio: f32,
        length: f32,
    },
    Drag {
        #[cfg_attr(
            feature = "serde",
            serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound")
        )]
        max_force: f32,
    },
    /// Its `a` is a rope. Its travel counts from the arc length `origin`.
    Bead {
        #[cfg_attr(feature = "serde", serde(default))]
        friction: f32,
        #[cfg_attr(feature = "serde", serde(skip))]
        origin: f64,
    },
    #[cfg_attr(feature = "serde", serde(skip))]
    Custom(Arc<dyn Constraint>),
    /// How a crawler, which is `b`, holds its ground. Users never see it.
    #[cfg_attr(feature = "serde", serde(skip))]
    Grip(Grip),
    /// Holds the centre of mass of `b` along x, y or both. Users never see it.
    #[cfg_attr(feature = "serde", serde(skip))]
    AxisLock {
        axes: [bool; 2],
    },
}

/// A slider with a motor, which holds a crawler on a line over its ground and drives it along that line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grip {
    /// The line's direction, in the world as it was when the anchor was set.
    pub forward: Vec2,
    /// The line's signed distance from the ground's anchor, along `forward.perp()`.
    pub height: f32,
    pub speed: f32,
    /// The most force along the line.
    pub max_drive: f32,
    /// The most force with which it holds on, toward the ground.
    pub max_pull: f32,
    /// Whether the line turns with the ground, which then feels the crawler's leverage.
    pub turns: bool,
    /// On a rope that it rides: the least and the greatest travel along the line. `max_pull` then bounds the force in
    /// every direction.
    pub stops: Option<[f32; 2]>,
}

impl Grip {
    /// The line's direction now.
    pub fn direction(&self, ends: &Ends) -> Vec2 {
        if self.turns { ends.carried(self.forward) } else { self.forward }
    }
}

/// Where a joint holds a body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Anchor {
    pub body: BodyIndex,
    /// In a rigid body's frame, or in that of a strand's link, which has its origin at `along` and x along the link.
    pub local: Vec2,
    /// On a strand, the arc length at which it holds, as in [`Particle::along`](super::Particle::along).
    pub along: f64,
    /// The angle of that frame when the joint was made.
    pub start_angle: f64,
}

impl Anchor {
    /// An anchor at a point of the world; on a rope or a skin, at its nearest point.
    pub fn new(store: &Store, body: BodyIndex, point: Vec2) -> Self {
        let data = &store.bodies[body];
        let (local, along) = match &data.strand {
            Some(strand) => strand.hold(point.double()),
            None => (data.pose().to_local(point), 0.0),
        };
        let anchor = Self { body, local, along, start_angle: 0.0 };
        Self { start_angle: anchor.frame(data).1, ..anchor }
    }

    /// The anchor's point in the world, and the angle of its frame.
    pub fn frame(&self, body: &BodyData) -> (DVec2, f64) {
        let Some(strand) = &body.strand else {
            return (body.centre.double() + (body.rotation * (self.local - body.local_centre)).double(), body.angle);
        };
        let (link, fraction) = strand.locate(self.along);
        let [start, end] = strand.ends(link);
        let rotation = Rotation::toward((end - start).single().normalized().unwrap_or(Vec2::X));
        (start.lerp(end, fraction) + (rotation * self.local).double(), rotation.angle().into())
    }

    /// How far a frame at `angle` has turned since the joint was made. A link does not count whole turns.
    pub fn turned(&self, angle: f64, on_strand: bool) -> f64 {
        let turn = angle - self.start_angle;
        if on_strand { libm::remainder(turn, std::f64::consts::TAU) } else { turn }
    }
}

/// The settings that are common to all kinds of joint. Those that saving a step reads come first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[repr(C)]
pub(crate) struct JointOptions {
    #[cfg_attr(feature = "serde", serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound"))]
    pub strength: f32,
    #[cfg_attr(feature = "serde", serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound"))]
    pub torque_strength: f32,
    pub motor: Option<Motor>,
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::limit"))]
    pub limit: Option<[f32; 2]>,
    pub spring: Option<Spring>,
    pub softness: Option<Spring>,
    /// These two take the place of `softness` in the locks of position and in that of angle.
    pub linear_softness: Option<Spring>,
    pub angular_softness: Option<Spring>,
    /// The coordinate at which the spring rests, but in a distance joint, whose kind has its length.
    pub spring_target: f32,
    pub exact: bool,
    pub collide: bool,
}

impl JointOptions {
    /// Which of the settings that add or soften rows are present.
    pub fn optional_rows(&self) -> [bool; 4] {
        [self.spring.is_some(), self.motor.is_some(), self.limit.is_some(), self.softness.is_some()]
    }
}

impl Default for JointOptions {
    fn default() -> Self {
        Self {
            limit: None,
            motor: None,
            spring: None,
            softness: None,
            linear_softness: None,
            angular_softness: None,
            spring_target: 0.0,
            strength: f32::INFINITY,
            torque_strength: f32::INFINITY,
            exact: false,
            collide: false,
        }
    }
}

/// A pivot without a drive is loaded from its first two cache lines, and any joint is saved to its second.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct JointData {
    pub anchors: [Anchor; 2],
    /// Each row's impulse in the last substep, by [`slot`]: the warm start.
    pub impulses: [f32; MAX_ROWS],
    /// The force and the torque on `b`, averaged over the last step.
    pub force: Vec2,
    pub torque: f32,
    pub options: JointOptions,
    pub kind: JointKindData,
    pub user_data: u64,
}

impl Indexed for JointData {
    type Index = JointIndex;
}

impl JointData {
    /// A joint that has carried no load yet.
    pub fn new(kind: JointKindData, anchors: [Anchor; 2], options: JointOptions) -> Self {
        Self { anchors, impulses: [0.0; MAX_ROWS], force: Vec2::ZERO, torque: 0.0, options, kind, user_data: 0 }
    }

    pub fn bodies(&self) -> [BodyIndex; 2] {
        [self.anchors[0].body, self.anchors[1].body]
    }

    pub fn is_grip(&self) -> bool {
        matches!(self.kind, JointKindData::Grip(_))
    }

    pub fn is_axis_lock(&self) -> bool {
        matches!(self.kind, JointKindData::AxisLock { .. })
    }

    /// Whether it is the engine's own, and no handle may name it.
    pub fn is_hidden(&self) -> bool {
        self.is_grip() || self.is_axis_lock()
    }

    pub fn is_overloaded(&self) -> bool {
        let JointOptions { strength, torque_strength, .. } = self.options;
        self.force.length_squared() > strength * strength || self.torque.abs() > torque_strength
    }
}

impl Store {
    pub fn ends_of(&self, anchors: &[Anchor; 2]) -> Ends {
        let [(a, turn_a), (b, turn_b)] = anchors.map(|anchor| {
            let body = &self.bodies[anchor.body];
            let (point, angle) = anchor.frame(body);
            (point, anchor.turned(angle, body.strand.is_some()))
        });
        Ends::new([a, b], [turn_a, turn_b])
    }

    /// A joint's free coordinate: an angle or a length.
    pub fn coordinate_of(&self, joint: &JointData) -> f32 {
        match joint.kind {
            JointKindData::Bead { origin, .. } => (joint.anchors[0].along - origin) as f32,
            _ => joint.kind.coordinate(&self.ends_of(&joint.anchors)),
        }
    }

    pub fn is_rope(&self, body: BodyIndex) -> bool {
        matches!(self.bodies[body].owner, Thing::Rope(_))
    }

    pub fn is_on_strand(&self, bodies: [BodyIndex; 2]) -> bool {
        bodies.iter().any(|&body| self.bodies[body].strand.is_some())
    }

    pub fn insert_joint(&mut self, joint: JointData) -> JointIndex {
        let (bodies, collide) = (joint.bodies(), joint.options.collide);
        let index = self.link_joint(joint);
        bodies.into_iter().for_each(|body| self.wake(body));
        if !collide {
            self.stop_colliding(bodies);
        }
        index
    }

    pub fn set_joint_collides(&mut self, joint: JointIndex, collide: bool) {
        if std::mem::replace(&mut self.joints[joint].options.collide, collide) != collide {
            let bodies = self.joints[joint].bodies();
            if collide { self.resume_colliding(bodies) } else { self.stop_colliding(bodies) }
        }
    }

    fn stop_colliding(&mut self, bodies: [BodyIndex; 2]) {
        let [few, many] = self.least_connected_first(bodies);
        if few != many {
            self.remove_contacts_between(few, many);
        }
    }

    /// Has the next step find the contacts that a joint has kept two bodies from.
    fn resume_colliding(&mut self, bodies: [BodyIndex; 2]) {
        if bodies.iter().all(|&body| self.body_colliders.first(body).is_some()) {
            self.reinsert_body(self.least_connected_first(bodies)[0], |_| {});
        }
    }

    pub fn find_joint(&self, id: JointId) -> Result<JointIndex> {
        self.joints.find(id.0).filter(|&joint| !self.joints[joint].is_hidden()).ok_or(Error::Gone { what: "joint" })
    }

    /// Removes a joint, and lets its bodies collide again.
    pub fn remove_joint(&mut self, joint: JointIndex) {
        let (bodies, collide) = (self.joints[joint].bodies(), self.joints[joint].options.collide);
        self.unlink_joint(joint);
        if !collide {
            self.resume_colliding(bodies);
        }
    }

    /// Removes a joint with an [`Event::Break`].
    pub fn break_joint(&mut self, joint: JointIndex) {
        let point = self.ends_of(&self.joints[joint].anchors).b();
        self.events.pending.push(Event::Break { thing: JointId(self.joints.key(joint)).into(), point });
        self.remove_joint(joint);
    }

    /// Orders two bodies so that the first is likely to have the shorter lists of contacts and joints. The ground's can
    /// be very long.
    pub(super) fn least_connected_first(&self, [a, b]: [BodyIndex; 2]) -> [BodyIndex; 2] {
        if self.bodies[a].is_dynamic() && !self.bodies[b].is_dynamic() { [a, b] } else { [b, a] }
    }

    /// Whether a joint keeps these two bodies from colliding.
    pub fn are_joined(&self, bodies: [BodyIndex; 2]) -> bool {
        let [few, many] = self.least_connected_first(bodies);
        self.joints_of(few).any(|(joint, other)| other == many && !self.joints[joint].options.collide)
    }

    /// Whether one of a joint's bodies is disabled.
    pub fn is_joint_idle(&self, joint: &JointData) -> bool {
        joint.bodies().iter().any(|&body| self.bodies[body].activity == Activity::Disabled)
    }
}
