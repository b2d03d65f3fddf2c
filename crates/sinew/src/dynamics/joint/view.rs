//! Reading and changing a joint.

use super::{JointData, JointKindData, JointOptions, Motor, Spring, slot};
use crate::dynamics::{GROUND, JointId, JointIndex, Store, Tie};
use crate::error::{Error, Result, check};
use crate::math::Vec2;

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
            JointKindData::Custom(_) | JointKindData::Grip(_) => JointKind::Custom,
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

    /// How it gives, if it has been made soft.
    pub fn softness(self) -> Option<Spring> {
        self.data().options.softness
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

    /// The target of a drag or a servo, as in [`JointMut::set_target`].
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

    /// The two fixed points that a pulley's cord runs over.
    pub fn pulleys(self) -> Option<[Vec2; 2]> {
        match self.data().kind {
            JointKindData::Pulley { pulleys, .. } => Some(pulleys),
            _ => None,
        }
    }

    /// The length of a distance joint or a pulley's cord, the travel of a slider or a wheel, and otherwise the angle
    /// of `b` against `a`.
    #[doc(alias("angle", "translation"))]
    pub fn coordinate(self) -> f32 {
        self.data().kind.coordinate(&self.store.ends_of(&self.data().anchors))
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

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.data().user_data
    }
}

/// A joint that is open to change, from [`World::joint_mut`](crate::World::joint_mut). The settings are those of
/// [`JointDef`](crate::JointDef), and changing one wakes what it joins.
pub struct JointMut<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) index: JointIndex,
}

impl JointMut<'_> {
    fn woken(&mut self) -> &mut JointData {
        for body in self.store.joints[self.index].bodies() {
            self.store.wake(body);
        }
        &mut self.store.joints[self.index]
    }

    fn change(&mut self, change: impl FnOnce(&mut JointOptions)) -> Result<()> {
        let joint = &self.store.joints[self.index];
        let mut options = joint.options;
        change(&mut options);
        let options = options.checked(&joint.kind)?;
        let rows_changed = options.optional_rows() != joint.options.optional_rows();
        self.store.set_joint_options(self.index, options);
        let joint = self.woken();
        if rows_changed {
            joint.impulses[slot::SPRING..].fill(0.0);
        }
        Ok(())
    }

    /// Sets or removes its limit: `[low, high]`.
    pub fn set_limit(&mut self, limit: Option<[f32; 2]>) -> Result<()> {
        self.change(|options| options.limit = limit)
    }

    /// Sets or removes its motor.
    pub fn set_motor(&mut self, motor: Option<Motor>) -> Result<()> {
        self.change(|options| options.motor = motor)
    }

    /// Sets or removes its spring.
    pub fn set_spring(&mut self, spring: Option<Spring>) -> Result<()> {
        self.change(|options| options.spring = spring)
    }

    /// Makes it soft, or rigid again.
    pub fn set_softness(&mut self, softness: Option<Spring>) -> Result<()> {
        self.change(|options| options.softness = softness)
    }

    /// Sets the force that breaks it.
    pub fn set_strength(&mut self, force: f32) -> Result<()> {
        self.change(|options| options.strength = force)
    }

    /// Sets the torque that breaks it.
    pub fn set_torque_strength(&mut self, torque: f32) -> Result<()> {
        self.change(|options| options.torque_strength = torque)
    }

    /// Sets the length of a rod or a pulley's cord, or that at which a distance joint's spring rests.
    pub fn set_length(&mut self, length: f32) -> Result<()> {
        let mut kind = self.store.joints[self.index].kind.clone();
        match &mut kind {
            JointKindData::Distance { length: old } | JointKindData::Pulley { length: old, .. } => {
                *old = check::not_negative("length", length)?;
            }
            _ => return Err(Error::invalid("length", length, "given to a distance or pulley joint")),
        }
        self.woken().kind = kind;
        Ok(())
    }

    /// Sets the point of the world that a drag pulls to. For a servo it is an offset from where `b` started, which
    /// turns with `a`.
    pub fn set_target(&mut self, target: impl Into<Vec2>) -> Result<()> {
        let target = self.store.settings.check_position("target", target)?;
        match self.store.joints[self.index].kind {
            JointKindData::Drag { .. } => self.woken().anchors[0].local = target,
            JointKindData::Servo { turn, max_force, max_torque, .. } => {
                self.woken().kind = JointKindData::Servo { offset: target, turn, max_force, max_torque };
            }
            _ => return Err(Error::invalid("target", format_args!("{target:?}"), "given to a drag or servo joint")),
        }
        Ok(())
    }

    /// Sets the angle of `b` against `a` that a servo steers to.
    pub fn set_target_angle(&mut self, angle: f32) -> Result<()> {
        let turn = check::finite("angle", angle)?;
        let JointKindData::Servo { offset, max_force, max_torque, .. } = self.store.joints[self.index].kind else {
            return Err(Error::invalid("angle", angle, "given to a servo joint"));
        };
        self.woken().kind = JointKindData::Servo { offset, turn, max_force, max_torque };
        Ok(())
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.store.joints[self.index].user_data = user_data;
    }
}
