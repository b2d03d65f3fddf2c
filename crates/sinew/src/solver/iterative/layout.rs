//! Each kind of joint that the [frame kernel](super::frames) takes, in terms of that kernel's three measures.

use crate::dynamics::{FOLLOW, JointData, JointKindData, JointOptions, Spring};
use crate::math::Vec2;

/// The unit vector along which a joint's travel is measured.
pub(super) enum Axis {
    /// The world's x axis.
    Fixed,
    /// As it was in the world when the joint was made. It turns with `a`.
    Carried(Vec2),
    /// From one anchor to the other.
    Radial,
}

#[derive(Clone, Copy)]
pub(super) struct LockDef {
    pub target: f32,
    pub softness: Option<Spring>,
    pub max_force: f32,
}

pub(super) struct JointLayout {
    pub axis: Axis,
    pub ratio: f32,
    /// Of the travel, the offset and the twist. Those that are present have the first slots, in this order.
    pub locks: [Option<LockDef>; 3],
    /// Whether the spring and the limits act on the travel rather than the twist, and whether the motor does.
    pub slides: bool,
    pub motor_slides: bool,
    /// Where the spring rests.
    pub rest: f32,
}

impl JointLayout {
    #[inline(always)]
    pub fn of(joint: &JointData) -> Self {
        let JointOptions { softness, linear_softness, angular_softness, limit, motor, spring, .. } = joint.options;
        let lock =
            |own: Option<Spring>| Some(LockDef { target: 0.0, softness: own.or(softness), max_force: f32::INFINITY });
        let (linear, angular) = (lock(linear_softness), lock(angular_softness));
        let follow = |lock: Option<LockDef>, target, max_force| {
            lock.map(|lock| LockDef { target, softness: lock.softness.or(Some(FOLLOW)), max_force })
        };
        let rest = joint.options.spring_target;
        let pivot = Self {
            axis: Axis::Fixed,
            ratio: 1.0,
            locks: [linear, linear, None],
            slides: false,
            motor_slides: false,
            rest,
        };
        let sliding = |axis, locks| Self { axis, locks, slides: true, motor_slides: true, ratio: 1.0, rest };
        match joint.kind {
            JointKindData::Distance { length } => {
                let is_limited = limit.is_some_and(|ends| ends.iter().any(|end| end.is_finite()));
                let rod = linear.filter(|_| !is_limited && motor.is_none() && spring.is_none());
                Self {
                    rest: length,
                    ..sliding(Axis::Radial, [rod.map(|rod| LockDef { target: length, ..rod }), None, None])
                }
            }
            JointKindData::Slider { axis } => sliding(Axis::Carried(axis), [None, linear, angular]),
            JointKindData::Wheel { axis } => {
                Self { motor_slides: false, ..sliding(Axis::Carried(axis), [None, linear, None]) }
            }
            JointKindData::Weld => Self { locks: [linear, linear, angular], ..pivot },
            JointKindData::Gear { ratio } => Self { ratio, locks: [None, None, angular], ..pivot },
            JointKindData::Servo { offset, turn, max_force, max_torque } => {
                let locks = [
                    follow(linear, offset.x, max_force),
                    follow(linear, offset.y, max_force),
                    follow(angular, turn, max_torque),
                ];
                Self { axis: Axis::Carried(Vec2::X), locks, ..pivot }
            }
            JointKindData::Drag { max_force } => {
                Self { locks: [follow(linear, 0.0, max_force), follow(linear, 0.0, max_force), None], ..pivot }
            }
            JointKindData::AxisLock { axes: [x, y] } => {
                Self { locks: [linear.filter(|_| x), linear.filter(|_| y), None], ..pivot }
            }
            _ => pivot,
        }
    }
}
