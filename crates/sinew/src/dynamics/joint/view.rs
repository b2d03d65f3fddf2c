//! Reading a joint.

use super::{JointData, JointKindData, Motor, Spring, slot};
use crate::dynamics::{GROUND, JointId, JointIndex, Store, Tie};
use crate::math::{Rotation, Vec2};

/// Which function of [`JointDef`](crate::JointDef) a joint was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JointKind {
    /// A hinge or a knot.
    #[doc(alias("Revolute", "Hinge"))]
    Pivot,
    /// A rod, a cord or a spring.
    Distance,
    /// Slides along an axis.
    #[doc(alias = "Prismatic")]
    Slider,
    /// Turns, and slides along an axis.
    Wheel,
    /// Makes two things one.
    #[doc(alias = "Fixed")]
    Weld,
    /// Links two turns.
    Gear,
    /// Steers to a pose.
    Servo,
    /// A cord over two pulleys.
    Pulley,
    /// Pulls a point to a target.
    #[doc(alias = "Mouse")]
    Drag,
    /// A [`Constraint`](crate::Constraint) of your own.
    Custom,
    /// Slides along a rope.
    Bead,
}

/// A view of a joint, from [`World::joint`](crate::World::joint).
#[derive(Clone, Copy)]
pub struct Joint<'a> {
    pub(crate) store: &'a Store,
    pub(crate) index: JointIndex,
}

impl<'a> Joint<'a> {
    fn data(self) -> &'a JointData {
        &self.store.joints[self.index]
    }

    /// Its handle.
    pub fn id(self) -> JointId {
        JointId(self.store.joints.key(self.index))
    }

    /// What kind of joint it is.
    pub fn kind(self) -> JointKind {
        match self.data().kind {
            JointKindData::Pivot => JointKind::Pivot,
            JointKindData::Distance { .. } => JointKind::Distance,
            JointKindData::Slider { .. } => JointKind::Slider,
            JointKindData::Wheel { .. } => JointKind::Wheel,
            JointKindData::Weld => JointKind::Weld,
            JointKindData::Gear { .. } => JointKind::Gear,
            JointKindData::Servo { .. } => JointKind::Servo,
            JointKindData::Pulley { .. } => JointKind::Pulley,
            JointKindData::Drag { .. } => JointKind::Drag,
            JointKindData::Bead { .. } => JointKind::Bead,
            JointKindData::Custom(_) | JointKindData::Grip(_) | JointKindData::AxisLock { .. } => JointKind::Custom,
        }
    }

    /// Its limit, if it has one: `[low, high]`.
    pub fn limit(self) -> Option<[f32; 2]> {
        self.data().options.limit
    }

    /// Its motor, if it has one.
    pub fn motor(self) -> Option<Motor> {
        self.data().options.motor
    }

    /// Its spring, if it has one.
    pub fn spring(self) -> Option<Spring> {
        self.data().options.spring
    }

    /// The angle of a pivot, or the travel of a slider or a wheel, at which its spring rests.
    pub fn spring_target(self) -> Option<f32> {
        self.data().kind.has_spring_target().then_some(self.data().options.spring_target)
    }

    /// How it gives, if it has been made soft.
    pub fn softness(self) -> Option<Spring> {
        self.data().options.softness
    }

    /// How its hold on the position gives, if that has been set apart from its [`softness`](Self::softness).
    pub fn linear_softness(self) -> Option<Spring> {
        self.data().options.linear_softness
    }

    /// How its hold on the angle gives, if that has been set apart from its [`softness`](Self::softness).
    pub fn angular_softness(self) -> Option<Spring> {
        self.data().options.angular_softness
    }

    /// The force that breaks it; infinite if none does.
    pub fn strength(self) -> f32 {
        self.data().options.strength
    }

    /// The torque that breaks it; infinite if none does.
    pub fn torque_strength(self) -> f32 {
        self.data().options.torque_strength
    }

    /// The length that a distance joint or a pulley aims at. The one that it has now is its
    /// [`coordinate`](Self::coordinate).
    pub fn length(self) -> Option<f32> {
        match self.data().kind {
            JointKindData::Distance { length } | JointKindData::Pulley { length, .. } => Some(length),
            _ => None,
        }
    }

    /// The target of a drag or a servo, as in [`JointMut::set_target`](crate::JointMut::set_target).
    pub fn target(self) -> Option<Vec2> {
        match self.data().kind {
            JointKindData::Drag { .. } => Some(self.data().anchors[0].local),
            JointKindData::Servo { offset, .. } => Some(offset),
            _ => None,
        }
    }

    /// The angle of `b` against `a` that a servo steers to.
    pub fn target_angle(self) -> Option<f32> {
        match self.data().kind {
            JointKindData::Servo { turn, .. } => Some(turn),
            _ => None,
        }
    }

    /// What it joins: `a`, then `b`.
    pub fn ties(self) -> [Tie; 2] {
        self.data().bodies().map(|body| if body == GROUND { Tie::World } else { self.store.bodies[body].owner.into() })
    }

    /// Where it holds `a` and `b`, in the world.
    pub fn anchors(self) -> [Vec2; 2] {
        let ends = self.store.ends_of(&self.data().anchors);
        [ends.a(), ends.b()]
    }

    /// Where it holds `a` and `b`, each in its own frame; `None` if one is a rope or a soft body, which has no frame.
    pub fn local_anchors(self) -> Option<[Vec2; 2]> {
        let anchors = self.data().anchors;
        (!self.store.is_on_strand(self.data().bodies())).then(|| anchors.map(|anchor| anchor.local))
    }

    /// The angle of `b` less that of `a` from which the angle of a pivot, a slider, a weld, a servo or a custom joint
    /// counts.
    pub fn reference_angle(self) -> Option<f32> {
        let [a, b] = self.data().anchors;
        self.data().kind.has_reference_angle().then_some((b.start_angle - a.start_angle) as f32)
    }

    /// The unit direction in the world along which a slider or a wheel now travels.
    pub fn axis(self) -> Option<Vec2> {
        self.data().kind.axis().map(|axis| self.store.ends_of(&self.data().anchors).carried(axis))
    }

    /// Its [`axis`](Self::axis) in the frame of `a`.
    pub fn local_axis(self) -> Option<Vec2> {
        self.data().kind.axis().map(|axis| Rotation::from_wound(-self.data().anchors[0].start_angle) * axis)
    }

    /// The ratio of a gear or a pulley.
    pub fn ratio(self) -> Option<f32> {
        match self.data().kind {
            JointKindData::Gear { ratio } | JointKindData::Pulley { ratio, .. } => Some(ratio),
            _ => None,
        }
    }

    /// The greatest force of a servo or a drag.
    pub fn max_force(self) -> Option<f32> {
        match self.data().kind {
            JointKindData::Servo { max_force, .. } | JointKindData::Drag { max_force } => Some(max_force),
            _ => None,
        }
    }

    /// The greatest torque of a servo.
    pub fn max_torque(self) -> Option<f32> {
        match self.data().kind {
            JointKindData::Servo { max_torque, .. } => Some(max_torque),
            _ => None,
        }
    }

    /// The coefficient of friction of a bead.
    pub fn friction(self) -> Option<f32> {
        match self.data().kind {
            JointKindData::Bead { friction, .. } => Some(friction),
            _ => None,
        }
    }

    /// Whether it is always solved directly.
    pub fn is_exact(self) -> bool {
        self.data().options.exact
    }

    /// Whether the two things still collide with each other.
    #[doc(alias = "collide_connected")]
    pub fn collides(self) -> bool {
        self.data().options.collide
    }

    /// The two fixed points that a pulley's cord runs over.
    pub fn pulleys(self) -> Option<[Vec2; 2]> {
        match self.data().kind {
            JointKindData::Pulley { pulleys, .. } => Some(pulleys),
            _ => None,
        }
    }

    /// The length of a distance joint or a pulley's cord, the travel of a slider, a wheel or a bead, and otherwise the angle
    /// of `b` against `a`.
    #[doc(alias("angle", "translation"))]
    pub fn coordinate(self) -> f32 {
        self.store.coordinate_of(self.data())
    }

    /// The force that it put on `b` during the last step.
    #[doc(alias = "reaction_force")]
    pub fn force(self) -> Vec2 {
        self.data().force
    }

    /// The torque that it put on `b`, about its anchor, during the last step.
    #[doc(alias = "reaction_torque")]
    pub fn torque(self) -> f32 {
        self.data().torque
    }

    /// The force or the torque that its motor put on `b` at the end of the last step; 0 if it has none.
    #[doc(alias = "motor_torque")]
    pub fn motor_force(self) -> f32 {
        self.motor().map_or(0.0, |_| self.data().impulses[slot::MOTOR] / self.store.settings.substep())
    }

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.data().user_data
    }
}
