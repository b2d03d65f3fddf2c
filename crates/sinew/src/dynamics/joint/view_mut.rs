//! Changing a joint.

use super::check::{check_local_anchors, check_reference_angle};
use super::{Anchor, JointData, JointKindData, JointOptions, Motor, Spring, slot};
use crate::dynamics::{JointIndex, Store};
use crate::error::{Error, Result, check};
use crate::math::{Real, Rotation, Vec2};

/// A joint that is open to change, from [`World::joint_mut`](crate::World::joint_mut). The settings are those of
/// [`JointDef`](crate::JointDef), and changing one wakes what it joins. Only its kind and its ties are fixed.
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

    fn change_kind(&mut self, change: impl FnOnce(&mut JointKindData) -> Result<()>) -> Result<()> {
        let mut kind = self.store.joints[self.index].kind.clone();
        change(&mut kind)?;
        let kind = kind.checked(self.store)?;
        self.woken().kind = kind;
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

    /// Sets the angle of a pivot, or the travel of a slider or a wheel, at which its spring rests.
    pub fn set_spring_target(&mut self, target: f32) -> Result<()> {
        self.change(|options| options.spring_target = target)
    }

    /// Makes it soft, or rigid again.
    pub fn set_softness(&mut self, softness: Option<Spring>) -> Result<()> {
        self.change(|options| options.softness = softness)
    }

    /// Sets how the hold of a weld, a slider or a servo on the position gives. With `None` its softness decides.
    pub fn set_linear_softness(&mut self, softness: Option<Spring>) -> Result<()> {
        self.change(|options| options.linear_softness = softness)
    }

    /// Sets how the hold of a weld, a slider or a servo on the angle gives. With `None` its softness decides.
    pub fn set_angular_softness(&mut self, softness: Option<Spring>) -> Result<()> {
        self.change(|options| options.angular_softness = softness)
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
        self.change_kind(|kind| kind.set_length(length))
    }

    /// Sets the coefficient of friction of a bead.
    pub fn set_friction(&mut self, friction: f32) -> Result<()> {
        self.change_kind(|kind| kind.set_friction(friction))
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

    /// Moves the points at which it holds `a` and `b`, given in the world. On a rope or a soft body it takes the nearest
    /// place of the piece that it holds. Its length and its reference angle stay.
    pub fn set_anchors(&mut self, anchors: [Vec2; 2]) -> Result<()> {
        let (store, mut moved) = (&*self.store, self.store.joints[self.index].anchors);
        for (anchor, point) in moved.iter_mut().zip(anchors) {
            let new = Anchor::new(store, anchor.body, store.settings.check_position("anchors", point)?);
            // Another link of a strand lies at another angle, which must not count as a turn.
            let start_angle = anchor.start_angle + (new.start_angle - anchor.frame(&store.bodies[anchor.body]).1);
            *anchor = Anchor { start_angle, ..new };
        }
        let are_apart = moved[0].body != moved[1].body || moved[0].along != moved[1].along;
        check::that(are_apart, "anchors", anchors, "two different places, since both are on one thing")?;
        self.woken().anchors = moved;
        Ok(())
    }

    /// Moves the points at which it holds `a` and `b`, each given in its own frame. Its length stays.
    pub fn set_local_anchors(&mut self, anchors: [Vec2; 2]) -> Result<()> {
        let joint = &self.store.joints[self.index];
        check_local_anchors(anchors, &joint.kind, joint.bodies(), self.store)?;
        self.woken().anchors.iter_mut().zip(anchors).for_each(|(anchor, local)| anchor.local = local);
        Ok(())
    }

    /// Sets the angle of `b` less that of `a` from which its angle counts.
    pub fn set_reference_angle(&mut self, angle: f32) -> Result<()> {
        let angle = check_reference_angle(angle, &self.store.joints[self.index].kind)?;
        let [a, b] = &mut self.woken().anchors;
        b.start_angle = a.start_angle + angle;
        Ok(())
    }

    /// Sets the direction in the world along which a slider or a wheel travels, as `a` stands now.
    pub fn set_axis(&mut self, axis: impl Into<Vec2>) -> Result<()> {
        let turn = self.store.ends_of(&self.store.joints[self.index].anchors).turns[0];
        self.change_kind(|kind| kind.set_axis("axis", axis.into(), Rotation::from_wound(-turn)))
    }

    /// Sets that direction in the frame of `a`.
    pub fn set_local_axis(&mut self, axis: impl Into<Vec2>) -> Result<()> {
        let start = Rotation::from_wound(self.store.joints[self.index].anchors[0].start_angle);
        self.change_kind(|kind| kind.set_axis("local_axis", axis.into(), start))
    }

    /// Sets the ratio of a gear or a pulley. It counts from how things stand, so nothing jumps.
    pub fn set_ratio(&mut self, ratio: f32) -> Result<()> {
        let joint = &self.store.joints[self.index];
        let JointKindData::Gear { ratio: old } = joint.kind else {
            let refusal = || Error::invalid("ratio", ratio, "given to a gear or pulley joint");
            return self.change_cord(refusal, |_, old| *old = ratio);
        };
        let turn_a = self.store.ends_of(&joint.anchors).turns[0];
        let kind = JointKindData::Gear { ratio }.checked(self.store)?;
        let joint = self.woken();
        joint.anchors[1].start_angle += (f64::from(old) - f64::from(ratio)) * turn_a;
        joint.kind = kind;
        Ok(())
    }

    /// Moves the two fixed points that a pulley's cord runs over. The cord stays as slack as it is.
    pub fn set_pulleys(&mut self, pulleys: [Vec2; 2]) -> Result<()> {
        pulleys.iter().try_for_each(|pulley| self.store.settings.check_position("pulleys", pulley).map(drop))?;
        let refusal = || Error::invalid("pulleys", format_args!("{pulleys:?}"), "given to a pulley joint");
        self.change_cord(refusal, |old, _| *old = pulleys)
    }

    /// Changes a pulley's points or ratio, and its length by as much as that changes the cord in use.
    fn change_cord(
        &mut self,
        refusal: impl FnOnce() -> Error,
        change: impl FnOnce(&mut [Vec2; 2], &mut f32),
    ) -> Result<()> {
        let joint = &self.store.joints[self.index];
        let JointKindData::Pulley { mut pulleys, mut ratio, length } = joint.kind else { return Err(refusal()) };
        change(&mut pulleys, &mut ratio);
        let (ends, changed) = (self.store.ends_of(&joint.anchors), JointKindData::Pulley { pulleys, ratio, length });
        let growth = changed.checked(self.store)?.coordinate(&ends) - joint.kind.coordinate(&ends);
        self.woken().kind = JointKindData::Pulley { pulleys, ratio, length: (length + growth).at_least(0.0) };
        Ok(())
    }

    /// Sets the greatest force of a servo or a drag.
    pub fn set_max_force(&mut self, force: f32) -> Result<()> {
        self.change_kind(|kind| {
            let (JointKindData::Servo { max_force, .. } | JointKindData::Drag { max_force }) = kind else {
                return Err(Error::invalid("max_force", force, "given to a servo or drag joint"));
            };
            *max_force = force;
            Ok(())
        })
    }

    /// Sets the greatest torque of a servo.
    pub fn set_max_torque(&mut self, torque: f32) -> Result<()> {
        self.change_kind(|kind| {
            let JointKindData::Servo { max_torque, .. } = kind else {
                return Err(Error::invalid("max_torque", torque, "given to a servo joint"));
            };
            *max_torque = torque;
            Ok(())
        })
    }

    /// Sets whether it is always solved directly. One on a rope or a soft body stays so.
    pub fn set_exact(&mut self, exact: bool) {
        let exact = exact || self.store.is_on_strand(self.store.joints[self.index].bodies());
        self.change(|options| options.exact = exact).expect("its other options are valid");
    }

    /// Sets whether the two things collide with each other.
    #[doc(alias = "set_collide_connected")]
    pub fn set_collide(&mut self, collide: bool) {
        self.store.set_joint_collides(self.index, collide);
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.store.joints[self.index].user_data = user_data;
    }
}
