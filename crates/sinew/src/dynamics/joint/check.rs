//! Which settings each kind of joint takes, and their ranges. A new joint and a changed one pass the same checks.

use super::{JointKindData, JointOptions, Motor, Spring};
use crate::dynamics::{BodyIndex, Store};
use crate::error::{Error, Result, check};
use crate::math::{Rotation, Vec2};

pub(super) fn check_local_anchors(
    points: [Vec2; 2],
    kind: &JointKindData,
    bodies: [BodyIndex; 2],
    store: &Store,
) -> Result<()> {
    points.iter().try_for_each(|point| store.settings.check_position("local_anchors", point).map(drop))?;
    let is_gear = matches!(kind, JointKindData::Gear { .. });
    check::that(!is_gear, "local_anchors", points, "left out of a gear, which holds no point")?;
    let expected = "left out of a joint on a rope or a soft body, which has no frame";
    check::that(!store.is_on_strand(bodies), "local_anchors", points, expected)
}

pub(super) fn check_reference_angle(angle: f32, kind: &JointKindData) -> Result<f64> {
    let expected = "given to a pivot, slider, weld, servo or custom joint";
    check::that(kind.has_reference_angle(), "reference_angle", angle, expected)?;
    check::finite("reference_angle", angle).map(f64::from)
}

impl JointKindData {
    /// Whether the angle of `b` against `a` matters to it.
    pub(super) fn has_reference_angle(&self) -> bool {
        matches!(self, Self::Pivot | Self::Slider { .. } | Self::Weld | Self::Servo { .. } | Self::Custom(_))
    }

    pub(super) fn has_spring_target(&self) -> bool {
        matches!(self, Self::Pivot | Self::Slider { .. } | Self::Wheel { .. })
    }

    pub(super) fn axis(&self) -> Option<Vec2> {
        if let Self::Slider { axis } | Self::Wheel { axis } = *self { Some(axis) } else { None }
    }

    /// `rotation` takes the direction from the frame that it is given in to the world as it was when the joint was made.
    pub(super) fn set_axis(&mut self, field: &'static str, direction: Vec2, rotation: Rotation) -> Result<()> {
        let (Self::Slider { axis } | Self::Wheel { axis }) = self else {
            return Err(Error::invalid(field, format_args!("{direction:?}"), "given to a slider or wheel joint"));
        };
        *axis = rotation * check::direction(field, direction)?;
        Ok(())
    }

    pub(super) fn set_length(&mut self, new: f32) -> Result<()> {
        let (Self::Distance { length } | Self::Pulley { length, .. }) = self else {
            return Err(Error::invalid("length", new, "given to a distance or pulley joint"));
        };
        *length = check::not_negative("length", new)?;
        Ok(())
    }

    pub(super) fn set_friction(&mut self, new: f32) -> Result<()> {
        let Self::Bead { friction, .. } = self else { return Err(Error::invalid("friction", new, "given to a bead")) };
        *friction = new;
        Ok(())
    }

    pub fn checked(&self, store: &Store) -> Result<Self> {
        let mut kind = self.clone();
        match &mut kind {
            Self::Slider { axis } | Self::Wheel { axis } => *axis = check::direction("axis", *axis)?,
            Self::Gear { ratio } => drop(check::within("ratio", *ratio, -1e4, 1e4)?),
            Self::Servo { offset, turn, max_force, max_torque } => {
                check::point("target", *offset)?;
                check::finite("angle", *turn)?;
                check::bound("max_force", *max_force)?;
                check::bound("max_torque", *max_torque)?;
            }
            Self::Pulley { pulleys, ratio, .. } => {
                check::within("ratio", *ratio, 1e-4, 1e4)?;
                pulleys.iter().try_for_each(|pulley| store.settings.check_position("path", pulley).map(drop))?;
            }
            Self::Drag { max_force } => drop(check::bound("max_force", *max_force)?),
            Self::Bead { friction, .. } => drop(check::not_negative("friction", *friction)?),
            Self::Pivot
            | Self::Distance { .. }
            | Self::Weld
            | Self::Custom(_)
            | Self::Grip(_)
            | Self::AxisLock { .. } => {}
        }
        Ok(kind)
    }
}

impl JointOptions {
    pub fn checked(self, kind: &JointKindData) -> Result<Self> {
        use JointKindData::{Bead, Distance, Pivot, Servo, Slider, Weld, Wheel};
        let is_bead = matches!(kind, Bead { .. });
        let has_axis = is_bead || matches!(kind, Pivot | Distance { .. } | Slider { .. } | Wheel { .. });
        let refusals = [
            ("limit", self.limit.is_some() && !has_axis),
            ("motor", self.motor.is_some() && !has_axis),
            ("spring", self.spring.is_some() && (is_bead || !has_axis)),
            ("softness", self.softness.is_some() && is_bead),
        ];
        if let Some((field, _)) = refusals.into_iter().find(|&(_, is_refused)| is_refused) {
            let expected = match field {
                _ if is_bead => "left out of a bead",
                "spring" => "left out, but on a pivot, distance, slider or wheel joint",
                _ => "left out, but on a pivot, distance, slider, wheel or bead joint",
            };
            return Err(Error::invalid(field, "given", expected));
        }
        if let Some(limit @ [low, high]) = self.limit {
            let ordered = low <= high && low <= check::LARGEST && high >= -check::LARGEST;
            check::that(ordered, "limit", limit, "two numbers, the lower first")?;
            check::that(high >= 0.0 || !matches!(kind, Distance { .. }), "limit", limit, "a range of lengths")?;
        }
        if let Some(Motor { speed, max }) = self.motor {
            check::finite("speed", speed)?;
            check::bound("max", max)?;
        }
        self.spring.map(Spring::checked).transpose()?;
        self.softness.map(Spring::checked).transpose()?;
        let target = check::finite("spring_target", self.spring_target)?;
        let expected = "given to a pivot, slider or wheel joint; a distance joint's spring rests at its `length`";
        check::that(target == 0.0 || kind.has_spring_target(), "spring_target", target, expected)?;
        for (field, softness) in
            [("linear_softness", self.linear_softness), ("angular_softness", self.angular_softness)]
        {
            if softness.map(Spring::checked).transpose()?.is_some()
                && !matches!(kind, Weld | Slider { .. } | Servo { .. })
            {
                return Err(Error::invalid(field, "given", "left out, but on a weld, slider or servo joint"));
            }
        }
        check::bound("strength", self.strength)?;
        check::bound("torque_strength", self.torque_strength)?;
        Ok(self)
    }
}

impl Spring {
    pub(crate) fn checked(self) -> Result<Self> {
        check::within("hertz", self.hertz, 1e-6, 1e6)?;
        check::within("damping", self.damping, 0.0, 1e6)?;
        Ok(self)
    }
}
