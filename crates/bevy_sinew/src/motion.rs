//! Writes poses and velocities to the entities, and remembers what it wrote, so that a game's own writes stand out.
//!
//! Within a tick a `Transform` holds the true pose. Between ticks it holds one from between the last two steps.

use bevy::prelude::*;
use sinew::Thing;

use crate::components::{AngularVelocity, CharacterController, LinearVelocity};
use crate::placement::{Frame, Placement, Pose};
use crate::vector::{ToBevy, ToSinew};

/// On each entity that is a body, a rope, a soft body or a crawler, or would be but for a bad value.
#[derive(Component, Clone, Debug, PartialEq)]
#[component(clone_behavior = Ignore)]
pub(crate) struct Motion {
    pub thing: Option<Thing>,
    /// Its place in the order of arrival.
    pub order: u64,
    /// Its poses in the world after the last two steps.
    pub previous: Pose,
    pub current: Pose,
    /// Whether its `Transform` changes with the fraction of a step.
    pub is_moving: bool,
    pub is_static: bool,
    /// The velocity and the spin on which the components and the engine last agreed.
    pub velocity: Vec3,
    pub written: Written,
    /// Its scale in the world.
    pub scale: Vec2,
    /// A soft body's centre of mass against its origin.
    pub centre: Vec2,
    /// `None` for [`Frame::WORLD`].
    #[entities]
    pub frame: Option<Box<Frame>>,
}

/// A `Transform` as the plugin last left it. Floats are kept as bits, so that a NaN is no change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Written {
    position: [u32; 2],
    rotation: [u32; 4],
    scale: [u32; 2],
    /// The local pose that it stands for.
    pose: Pose,
}

impl Written {
    pub fn new(transform: &Transform, pose: Pose) -> Self {
        let (position, rotation) = (position_bits(transform), rotation_bits(transform));
        Self { position, rotation, scale: scale_bits(transform), pose }
    }

    /// The same, but for the scale.
    pub fn rescaled(self, transform: &Transform) -> Self {
        Self { scale: scale_bits(transform), ..self }
    }

    #[inline]
    pub fn is_displaced(&self, transform: &Transform) -> bool {
        self.position != position_bits(transform) || self.rotation != rotation_bits(transform)
    }

    #[inline]
    pub fn is_rescaled(&self, transform: &Transform) -> bool {
        self.scale != scale_bits(transform)
    }

    /// Gives a `Transform` a local pose, but leaves the position or the rotation if the game has written that.
    #[inline]
    fn write(&mut self, transform: &mut Mut<Transform>, pose: Pose) {
        if pose.position != self.pose.position && self.position == position_bits(transform) {
            transform.translation = pose.position.extend(transform.translation.z);
            (self.position, self.pose.position) = (pose.position.to_array().map(f32::to_bits), pose.position);
        }
        if pose.turn != self.pose.turn && self.rotation == rotation_bits(transform) {
            transform.rotation = Quat::from_xyzw(0.0, 0.0, pose.turn.y, pose.turn.x);
            (self.rotation, self.pose.turn) = (rotation_bits(transform), pose.turn);
        }
    }
}

#[inline]
fn position_bits(transform: &Transform) -> [u32; 2] {
    [transform.translation.x.to_bits(), transform.translation.y.to_bits()]
}

#[inline]
fn rotation_bits(transform: &Transform) -> [u32; 4] {
    transform.rotation.to_array().map(f32::to_bits)
}

#[inline]
fn scale_bits(transform: &Transform) -> [u32; 2] {
    [transform.scale.x.to_bits(), transform.scale.y.to_bits()]
}

impl Motion {
    pub fn frame(&self) -> Frame {
        self.frame.as_deref().copied().unwrap_or(Frame::WORLD)
    }

    /// The pose of its entity as the engine has it, and its velocity with its spin. A rope has no pose.
    #[inline]
    pub fn read(&self, engine: &sinew::World) -> Option<(Option<sinew::Pose>, Vec3)> {
        let (pose, velocity, spin) = match self.thing? {
            Thing::Body(id) => engine.body(id).map(|body| (Some(body.pose()), body.velocity(), body.spin())),
            Thing::Crawler(id) => engine.crawler(id).map(|crawler| (Some(crawler.pose()), crawler.velocity(), 0.0)),
            Thing::Rope(id) => engine.rope(id).map(|rope| (None, rope.velocity(), 0.0)),
            Thing::Soft(id) => engine.soft(id).map(|soft| {
                let rotation = sinew::Rotation::new(soft.angle());
                let position = soft.centre() - rotation * self.centre.to_sinew();
                (Some(sinew::Pose { position, rotation }), soft.velocity(), soft.spin())
            }),
            _ => return None,
        }
        .ok()?;
        Some((pose, velocity.to_bevy().extend(spin)))
    }

    #[inline]
    fn pose_at(&self, fraction: f32) -> Pose {
        if fraction < 1.0 { self.previous.toward(self.current, fraction) } else { self.current }
    }

    #[inline]
    fn is_carried(&self) -> bool {
        self.frame.as_ref().is_some_and(|frame| frame.carrier.is_some())
    }

    /// Writes its `Transform`, whose space is that of `parent`.
    #[inline]
    fn show(&mut self, transform: &mut Mut<Transform>, parent: Option<Placement>, fraction: f32) {
        let pose = self.pose_at(fraction);
        match parent.map(|parent| parent.to_local(pose)) {
            None => self.written.write(transform, pose),
            // No local position stands for a place outside a parent whose scale is zero.
            Some(local) if !local.position.is_finite() => {}
            Some(local) => self.written.write(transform, local),
        }
    }
}

type Velocities = (Option<&'static mut LinearVelocity>, Option<&'static mut AngularVelocity>, Has<CharacterController>);

/// The passes over all that has a [`Motion`].
pub(crate) struct Writer {
    poses: QueryState<(Entity, &'static mut Motion, &'static mut Transform)>,
    states: QueryState<(Entity, &'static mut Motion, &'static mut Transform, Velocities)>,
    /// What has a carrier. Its `Transform` depends on that one's pose too, so it is written last.
    carried: Vec<Entity>,
}

impl Writer {
    pub fn new(world: &mut World) -> Self {
        Self { poses: world.query(), states: world.query(), carried: Vec::new() }
    }

    /// Takes the poses and velocities from the engine. Without a step, a pose that differs was teleported there.
    pub fn write_back(&mut self, world: &mut World, engine: &sinew::World, stepped: bool, statics_too: bool) {
        let carried = &mut self.carried;
        self.states.iter_mut(world).for_each(|(entity, mut motion, mut transform, (linear, angular, is_character))| {
            let motion = motion.bypass_change_detection();
            if motion.is_carried() {
                carried.push(entity);
            }
            if motion.is_static && !motion.is_moving && !statics_too {
                return;
            }
            let Some((pose, velocity)) = motion.read(engine) else { return };

            // A character's velocity is the one against its ground, which the engine does not keep.
            if let Some(mut linear) = linear.filter(|_| !is_character) {
                linear.set_if_neq(LinearVelocity(velocity.xy()));
            }
            if let Some(mut angular) = angular {
                angular.set_if_neq(AngularVelocity(velocity.z));
            }
            motion.velocity = velocity;

            let pose = pose.map_or(motion.current, Pose::from_sinew);
            let has_moved = pose != motion.current;
            let is_stale = has_moved || motion.is_moving;
            if stepped || has_moved {
                motion.previous = if stepped { motion.current } else { pose };
                (motion.current, motion.is_moving) = (pose, has_moved);
            }
            if is_stale && !motion.is_carried() {
                motion.show(&mut transform, motion.frame.as_ref().map(|frame| frame.offset), 1.0);
            }
        });
        self.show_carried(world, 1.0);
    }

    /// Gives the `Transform`s their poses at a fraction of the last step.
    pub fn show(&mut self, world: &mut World, fraction: f32) {
        let carried = &mut self.carried;
        self.poses.iter_mut(world).for_each(|(entity, mut motion, mut transform)| {
            let motion = motion.bypass_change_detection();
            if motion.is_carried() {
                carried.push(entity);
            } else if motion.is_moving {
                motion.show(&mut transform, motion.frame.as_ref().map(|frame| frame.offset), fraction);
            }
        });
        self.show_carried(world, fraction);
    }

    fn show_carried(&mut self, world: &mut World, fraction: f32) {
        let mut poses = self.poses.query_mut(world);
        for entity in self.carried.drain(..) {
            let Ok(frame) = poses.get(entity).map(|(_, motion, _)| motion.frame()) else { continue };
            let Some((_, carrier, _)) = frame.carrier.and_then(|carrier| poses.get(carrier).ok()) else { continue };
            let parent = Placement { pose: carrier.pose_at(fraction), scale: carrier.scale }.place(frame.offset);
            if let Ok((_, mut motion, mut transform)) = poses.get_mut(entity) {
                motion.bypass_change_detection().show(&mut transform, Some(parent), fraction);
            }
        }
    }
}
