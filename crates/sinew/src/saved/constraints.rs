//! Saved joints and contacts, with the impulses from which the next step starts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::basics::{Point, Pose, Spring};
use super::mirror::{Bound, Mirror, Vacant, choice, record};
use crate::dynamics::{self as live, Constraint, ContactData, Ends, GROUND, JointData, Rows};
use crate::error::Result;
use crate::math::Vec2;

record! {
    Joint for JointData {
        kind: JointKindData, anchors: [Anchor; 2], options: Options, user_data: u64,
        impulses: [f32; 8], force: Point, torque: f32,
    };
    Anchor for live::Anchor { body: u32, local: Point, along: f64, start_angle: f64 };
    Options for live::JointOptions {
        limit: Option<[Bound; 2]>, motor: Option<Motor>, spring: Option<Spring>, softness: Option<Spring>,
        strength: Bound, torque_strength: Bound, exact: bool, collide: bool,
    };
    Motor for live::Motor { speed: f32, max: Bound };
    Grip for live::Grip { forward: Point, height: f32, speed: f32, max_drive: Bound, max_pull: Bound, turns: bool };

    Contact for ContactData {
        id: u32, kind: ContactKind, bodies: [u32; 2], pieces: [u32; 2],
        near: bool, touching: bool, one_way: bool, passing: bool, dropped: bool, underfoot: bool,
        material: CombinedMaterial, friction: f32,
        relative: Pose, recycle_margin: Bound, local_normal: Point, normal: Point, arm_dot_normal: [f32; 2],
        count: u8, points: [ContactPoint; 2], point_ids: [u8; 2],
        total_impulses: [f32; 2], friction_impulse: f32, rolling_impulse: f32,
    };
    ContactPoint for live::RigidPoint { arm_cross_normal: [f32; 2], separation: f32, impulse: f32 };
    CombinedMaterial for live::CombinedMaterial { friction: f32, sliding_friction: f32, restitution: f32, rolling: f32, surface_speed: f32 };
    ParticleContact for live::ParticleContact {
        side: u8, point: u32, link: u32, sides: Sides, contact_distance: f32,
        position: Point, normal: Point, separation: f32, approach: f32,
        impulse: f32, friction_impulse: f32, total_impulse: f32,
    };
}

choice! {
    JointKindData for live::JointKindData {
        Pivot,
        Distance { length: f32 },
        Slider { axis: Point },
        Wheel { axis: Point },
        Weld,
        Gear { ratio: f32 },
        Servo { offset: Point, turn: f32, max_force: Bound, max_torque: Bound },
        Pulley { pulleys: [Point; 2], ratio: f32, length: f32 },
        Drag { max_force: Bound },
        Custom(constraint: Unsaved),
        Grip(grip: Grip),
    };
    ContactKind for live::ContactKind { Rigid, Sensor, Strand };
    Sides for crate::collision::Sides { Both, Outer, Exit };
}

/// Stands for a user's constraint, which is code. The game supplies it again before the world is used.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Unsaved;

impl Constraint for Unsaved {
    fn rows(&self, _: &Ends, _: &mut Rows) {}
}

impl Mirror<Arc<dyn Constraint>> for Unsaved {
    fn of(_: &Arc<dyn Constraint>) -> Self {
        Self
    }

    fn revive(self) -> Result<Arc<dyn Constraint>> {
        Ok(Arc::new(self))
    }
}

impl Vacant for JointData {
    fn vacant() -> Self {
        let anchors = [live::Anchor { body: GROUND, local: Vec2::ZERO, along: 0.0, start_angle: 0.0 }; 2];
        Self::new(live::JointKindData::Pivot, anchors, live::JointOptions::default())
    }
}
