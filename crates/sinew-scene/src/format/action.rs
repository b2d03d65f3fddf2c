//! `[[at]]`: what can be done to a world, or to one thing in it.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{BodyId, JointId, Thing, World};

use super::Point;
use super::body::Kind;
use super::joint::MotorTable;

/// The keys that need no target.
pub(super) const WORLD_KEYS: &[&str] = &["gravity", "remove"];

/// Something that is done before the first step that starts at or after its time.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ActionTable {
    /// When, in seconds.
    pub time: f64,
    /// The world's new gravity.
    gravity: Option<Point>,
    /// The name of a thing or a compound to remove.
    #[serde(rename = "remove")]
    _remove: Option<String>,
    /// The name of the thing that the other keys act on.
    #[serde(rename = "target")]
    _target: Option<String>,
    /// The new velocity of a body.
    velocity: Option<Point>,
    /// The new spin of a body.
    spin: Option<f32>,
    /// An impulse on a body, in newton seconds.
    impulse: Option<Point>,
    /// Where a body is put, or where a drag pulls to. For a servo, an offset from where its `b` started.
    position: Option<Point>,
    /// The angle that a body is turned to, or that a servo steers to.
    angle: Option<f32>,
    /// A body's new kind.
    kind: Option<Kind>,
    /// Whether a body takes part in the world.
    enabled: Option<bool>,
    /// The share of gravity that a body feels.
    gravity_scale: Option<f32>,
    /// A joint's new motor.
    motor: Option<MotorTable>,
    /// A joint's new limits.
    limit: Option<[f32; 2]>,
    /// The new length of a distance joint or a pulley's cord.
    length: Option<f32>,
}

/// What a thing is called in messages, and the keys that act on it.
pub(super) fn keys_for(thing: Thing) -> (&'static str, &'static [&'static str]) {
    match thing {
        Thing::Body(_) => {
            ("a body", &["velocity", "spin", "impulse", "position", "angle", "kind", "enabled", "gravity_scale"])
        }
        Thing::Joint(_) => ("a joint", &["motor", "limit", "length", "position", "angle"]),
        _ => ("this", &[]),
    }
}

/// Makes a call if its key is given.
fn on<T>(value: Option<T>, call: impl FnOnce(T) -> sinew::Result<()>) -> sinew::Result<()> {
    value.map_or(Ok(()), call)
}

impl ActionTable {
    pub fn act_on_world(&self, world: &mut World) -> sinew::Result<()> {
        on(self.gravity, |gravity| world.set_gravity(gravity))
    }

    pub fn act_on(&self, target: Thing, world: &mut World) -> sinew::Result<()> {
        match target {
            Thing::Body(body) => self.act_on_body(body, world),
            Thing::Joint(joint) => self.act_on_joint(joint, world),
            _ => Ok(()),
        }
    }

    fn act_on_body(&self, id: BodyId, world: &mut World) -> sinew::Result<()> {
        let (position, angle) = world.body(id).map(|body| (body.position(), body.angle()))?;
        let mut body = world.body_mut(id)?;
        if let Some(kind) = self.kind {
            body.set_kind(kind.into());
        }
        if let Some(enabled) = self.enabled {
            body.set_enabled(enabled);
        }
        if self.position.is_some() || self.angle.is_some() {
            body.teleport(self.position.map_or(position, Into::into), self.angle.unwrap_or(angle))?;
        }
        on(self.gravity_scale, |scale| body.set_gravity_scale(scale))?;
        on(self.velocity, |velocity| body.set_velocity(velocity))?;
        on(self.spin, |spin| body.set_spin(spin))?;
        on(self.impulse, |impulse| body.apply_impulse(impulse))
    }

    fn act_on_joint(&self, id: JointId, world: &mut World) -> sinew::Result<()> {
        let mut joint = world.joint_mut(id)?;
        on(self.motor, |motor| joint.set_motor(Some(motor.into())))?;
        on(self.limit, |limit| joint.set_limit(Some(limit)))?;
        on(self.length, |length| joint.set_length(length))?;
        on(self.position, |position| joint.set_target(position))?;
        on(self.angle, |angle| joint.set_target_angle(angle))
    }
}
