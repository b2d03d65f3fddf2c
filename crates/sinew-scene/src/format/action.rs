//! `[[at]]`: what can be done to a world, or to one thing in it.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{Aabb, BodyId, CompoundId, CrawlerId, Explosion, JointId, Query, RopeId, SoftId, Thing, Tie, Winch, World};

use super::Point;
use super::body::Kind;
use super::joint::MotorTable;
use super::shape::{FieldTable, ShapeTable};
use super::soft::OutlineTable;

/// The keys that need no target.
pub(super) const WORLD_KEYS: &[&str] = &["cut", "explode", "gravity", "remove"];

/// Something that is done before the first step that starts at or after its time.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ActionTable {
    /// When, in seconds.
    pub time: f64,
    /// A blade stroke between two points. It parts ropes and soft bodies where it crosses them.
    cut: Option<[Point; 2]>,
    /// The names of ropes, soft bodies or compounds that the `cut` leaves whole.
    #[serde(rename = "spare")]
    _spare: Option<Vec<String>>,
    /// A blast that pushes things away.
    explode: Option<ExplosionTable>,
    /// The world's new gravity.
    gravity: Option<Point>,
    /// The name of a thing or a compound to remove.
    #[serde(rename = "remove")]
    _remove: Option<String>,
    /// The name of the thing that the other keys act on.
    #[serde(rename = "target")]
    _target: Option<String>,
    /// The new velocity of a body, a soft body or a compound.
    velocity: Option<Point>,
    /// The new spin of a body or a soft body.
    spin: Option<f32>,
    /// An impulse on anything but a joint, in newton seconds.
    impulse: Option<Point>,
    /// Where a thing, or a compound's first body, is put; where a drag pulls to; a servo's offset from the start.
    position: Option<Point>,
    /// The angle that a thing, or a compound's first body, is turned to, or that a servo steers to.
    angle: Option<f32>,
    /// Whether all that is tied or jointed to the target moves along to `position` and `angle`. Default false.
    with_tied: Option<bool>,
    /// A body's new kind.
    kind: Option<Kind>,
    /// Whether a body or a compound takes part in the world.
    enabled: Option<bool>,
    /// The share of gravity that a body, a rope or a soft body feels.
    gravity_scale: Option<f32>,
    /// The force on a body in every step from now on.
    constant_force: Option<Point>,
    /// The torque on a body in every step from now on.
    constant_torque: Option<f32>,
    /// Whether a body's centre of mass keeps its x.
    x_locked: Option<bool>,
    /// Whether a body's centre of mass keeps its y.
    y_locked: Option<bool>,
    /// Puts a body, a rope or a soft body to sleep, with all that touches it, or wakes it.
    asleep: Option<bool>,
    /// A shape, placed in the world, to take out of a body or a level.
    pub carve: Option<ShapeTable>,
    /// Whether the parts that `carve` cuts loose become dynamic bodies. Default: true for a dynamic body.
    pub loosen: Option<bool>,
    /// A shape, placed in the world, to add to a body or a level where that is not solid yet.
    pub fill: Option<ShapeTable>,
    /// The new field of each of a body's shapes that has one.
    field: Option<FieldTable>,
    /// The angle or travel at which a joint's spring now rests.
    spring_target: Option<f32>,
    /// A joint's new motor.
    motor: Option<MotorTable>,
    /// A joint's new limits.
    limit: Option<[f32; 2]>,
    /// The length that a rope is wound to, or the new length of a distance joint or a pulley's cord.
    length: Option<f32>,
    /// How fast a winch winds a rope to `length`. Default 1.
    speed: Option<f32>,
    /// The tension at which that winch stalls. Left out: only a load that is stuck stalls it.
    max_force: Option<f32>,
    /// Whether that winch is at the rope's end, and not at its start. Default false.
    at_end: Option<bool>,
    /// Whether a soft body has gas in it.
    gas: Option<bool>,
    /// The area that a soft body's gas aims at, as a multiple of that at rest.
    inflate: Option<f32>,
    /// The tension of a soft body's skin, in newtons for each unit of strain.
    skin_stiffness: Option<f32>,
    /// How hard a soft body sticks, in newtons for each metre of contact.
    adhesion: Option<f32>,
    /// The size that a soft body grows or shrinks to, as a multiple of the first. It keeps its mass.
    scale: Option<f32>,
    /// The name of a soft body that this one takes in, if they touch. Its own name joins its slices.
    #[serde(rename = "merge")]
    _merge: Option<String>,
    /// If true, each piece of a soft body becomes a round drop.
    pub round_off: Option<bool>,
    /// The new shape at rest of a soft body that is in one piece.
    pub outline: Option<OutlineTable>,
    /// A crawler's new speed. Positive is clockwise round the solid.
    walk: Option<f32>,
    /// The velocity at which a crawler walks the way that this points, as if steered with a stick.
    steer: Option<Point>,
    /// The velocity at which a crawler leaps, added to that of its ground.
    jump: Option<Point>,
    /// If true, a crawler that is attached fastens a thread and hangs on it.
    silk: Option<bool>,
    /// A point toward which a crawler shoots a thread. It sticks to the first thing in its way, or else to the world there.
    shoot: Option<Point>,
    /// How fast a crawler pays out its thread. At a negative speed it climbs back.
    reel: Option<f32>,
    /// If true, a crawler drops off.
    let_go: Option<bool>,
}

/// An explosion.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ExplosionTable {
    /// Its centre.
    at: Point,
    /// How far it reaches.
    radius: f32,
    /// Newton seconds for each metre of width that faces it, fading evenly to none at `radius`.
    impulse: f32,
}

/// What a thing is called in messages, and the keys that act on it.
pub(super) fn keys_for(thing: Thing) -> (&'static str, &'static [&'static str]) {
    match thing {
        Thing::Body(_) => (
            "a body",
            &[
                "velocity",
                "spin",
                "impulse",
                "position",
                "angle",
                "with_tied",
                "kind",
                "enabled",
                "gravity_scale",
                "constant_force",
                "constant_torque",
                "x_locked",
                "y_locked",
                "carve",
                "loosen",
                "fill",
                "field",
                "asleep",
            ],
        ),
        Thing::Joint(_) => ("a joint", &["motor", "limit", "length", "spring_target", "position", "angle"]),
        Thing::Rope(_) => ("a rope", &["length", "speed", "max_force", "at_end", "impulse", "gravity_scale", "asleep"]),
        Thing::Soft(_) => (
            "a soft body",
            &[
                "gas",
                "inflate",
                "velocity",
                "spin",
                "impulse",
                "position",
                "angle",
                "with_tied",
                "gravity_scale",
                "asleep",
                "skin_stiffness",
                "adhesion",
                "scale",
                "merge",
                "round_off",
                "outline",
            ],
        ),
        Thing::Crawler(_) => (
            "a crawler",
            &["walk", "steer", "jump", "let_go", "silk", "shoot", "reel", "impulse", "position", "with_tied"],
        ),
        Thing::Compound(_) => ("a compound", &["position", "angle", "with_tied", "velocity", "enabled"]),
        _ => ("this", &[]),
    }
}

/// Makes a call if its key is given.
fn on<T>(value: Option<T>, call: impl FnOnce(T) -> sinew::Result<()>) -> sinew::Result<()> {
    value.map_or(Ok(()), call)
}

/// What is spared leaves the world for the length of the stroke.
fn cut([from, to]: [Point; 2], spared: &[Thing], world: &mut World) -> sinew::Result<()> {
    let is_near = |thing| world.bounds(thing).is_ok_and(|bounds| bounds.overlaps(Aabb::around([from, to])));
    let aside = spared.iter().copied().filter(|&thing| is_near(thing) && world.is_enabled(thing) == Ok(true));
    let aside = Vec::from_iter(aside);
    aside.iter().try_for_each(|&thing| world.set_enabled(thing, false))?;
    let outcome = world.cut(from, to).map(drop);
    aside.iter().try_for_each(|&thing| world.set_enabled(thing, true)).and(outcome)
}

fn shoot(id: CrawlerId, at: Point, world: &mut World) -> sinew::Result<()> {
    let crawler = world.crawler(id)?;
    let own = [crawler.silk().map(Thing::from), crawler.ground().filter(|_| crawler.is_riding()), Some(id.into())];
    let query = own.into_iter().flatten().fold(world.query().filter(crawler.filter()), Query::ignore);
    let (to, at) =
        query.ray(crawler.position(), at)?.map_or((Tie::World, at.into()), |hit| (hit.thing.into(), hit.point));
    world.shoot_silk(id, to, at).map(drop)
}

impl ActionTable {
    pub fn act_on_world(&self, spared: &[Thing], world: &mut World) -> sinew::Result<()> {
        on(self.gravity, |gravity| world.set_gravity(gravity))?;
        on(self.cut, |stroke| cut(stroke, spared, world))?;
        on(self.explode, |ExplosionTable { at, radius, impulse }| world.explode(Explosion::new(at, radius, impulse)))
    }

    pub fn act_on(&self, target: Thing, world: &mut World) -> sinew::Result<()> {
        if self.with_tied == Some(true) {
            self.move_with_tied(target, world)?;
        }
        match target {
            Thing::Body(body) => self.act_on_body(body, world),
            Thing::Joint(joint) => self.act_on_joint(joint, world),
            Thing::Rope(rope) => self.act_on_rope(rope, world),
            Thing::Soft(soft) => self.act_on_soft(soft, world),
            Thing::Crawler(crawler) => self.act_on_crawler(crawler, world),
            Thing::Compound(compound) => self.act_on_compound(compound, world),
            _ => Ok(()),
        }
    }

    /// It leaves the target's own teleport no way to go.
    fn move_with_tied(&self, target: Thing, world: &mut World) -> sinew::Result<()> {
        let (position, angle) = match target {
            Thing::Body(id) => world.body(id).map(|body| (body.position(), body.angle()))?,
            Thing::Soft(id) => world.soft(id).map(|soft| (soft.centre(), soft.angle()))?,
            Thing::Crawler(id) => (world.crawler(id)?.position(), 0.0),
            Thing::Compound(id) => world.compound(id).map(|compound| (compound.position(), compound.angle()))?,
            _ => return Ok(()),
        };
        world.teleport_with_tied(target, self.position.map_or(position, Into::into), self.angle.unwrap_or(angle))
    }

    /// It has no value to rehearse, and takes time for all that is awake.
    pub fn sleep_or_wake(&self, target: Thing, world: &mut World) -> sinew::Result<()> {
        match (self.asleep, target) {
            (Some(true), _) => world.put_to_sleep(&[target]),
            (Some(false), Thing::Body(id)) => world.body_mut(id).map(|mut body| body.wake()),
            (Some(false), Thing::Rope(id)) => world.rope_mut(id).map(|mut rope| rope.wake()),
            (Some(false), Thing::Soft(id)) => world.soft_mut(id).map(|mut soft| soft.wake()),
            _ => Ok(()),
        }
    }

    fn act_on_body(&self, id: BodyId, world: &mut World) -> sinew::Result<()> {
        on(self.field, |field| {
            let fields = world.body(id)?.colliders().filter(|collider| collider.field().is_some());
            let ids = Vec::from_iter(fields.map(|collider| collider.id()));
            ids.into_iter().try_for_each(|id| world.collider_mut(id)?.set_field(Some(field.into())))
        })?;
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
        self.x_locked.into_iter().for_each(|locked| body.set_x_locked(locked));
        self.y_locked.into_iter().for_each(|locked| body.set_y_locked(locked));
        on(self.constant_force, |force| body.set_constant_force(force))?;
        on(self.constant_torque, |torque| body.set_constant_torque(torque))?;
        on(self.gravity_scale, |scale| body.set_gravity_scale(scale))?;
        on(self.velocity, |velocity| body.set_velocity(velocity))?;
        on(self.spin, |spin| body.set_spin(spin))?;
        on(self.impulse, |impulse| body.apply_impulse(impulse))
    }

    fn act_on_compound(&self, id: CompoundId, world: &mut World) -> sinew::Result<()> {
        let (position, angle) = world.compound(id).map(|compound| (compound.position(), compound.angle()))?;
        let mut compound = world.compound_mut(id)?;
        if let Some(enabled) = self.enabled {
            compound.set_enabled(enabled);
        }
        if self.position.is_some() || self.angle.is_some() {
            compound.teleport(self.position.map_or(position, Into::into), self.angle.unwrap_or(angle))?;
        }
        on(self.velocity, |velocity| compound.set_velocity(velocity))
    }

    fn act_on_rope(&self, id: RopeId, world: &mut World) -> sinew::Result<()> {
        let speed = self.speed.unwrap_or(world.units_per_metre());
        let mut rope = world.rope_mut(id)?;
        on(self.length, |length| {
            let winch = Winch::new(length, speed).max_force(self.max_force.unwrap_or(f32::INFINITY));
            rope.set_winch(Some(winch.at_end(self.at_end == Some(true))))
        })?;
        on(self.gravity_scale, |scale| rope.set_gravity_scale(scale))?;
        on(self.impulse, |impulse| rope.apply_impulse(impulse))
    }

    fn act_on_soft(&self, id: SoftId, world: &mut World) -> sinew::Result<()> {
        let (centre, angle) = world.soft(id).map(|soft| (soft.centre(), soft.angle()))?;
        let mut soft = world.soft_mut(id)?;
        if let Some(gas) = self.gas {
            soft.set_gas(gas);
        }
        if self.position.is_some() || self.angle.is_some() {
            soft.teleport(self.position.map_or(centre, Into::into), self.angle.unwrap_or(angle))?;
        }
        on(self.inflate, |inflate| soft.set_inflate(inflate))?;
        on(self.skin_stiffness, |stiffness| soft.set_skin_stiffness(Some(stiffness)))?;
        on(self.adhesion, |adhesion| soft.set_adhesion(adhesion))?;
        on(self.scale, |scale| soft.set_scale(scale))?;
        on(self.gravity_scale, |scale| soft.set_gravity_scale(scale))?;
        on(self.velocity, |velocity| soft.set_velocity(velocity))?;
        on(self.spin, |spin| soft.set_spin(spin))?;
        on(self.impulse, |impulse| soft.apply_impulse(impulse))
    }

    fn act_on_crawler(&self, id: CrawlerId, world: &mut World) -> sinew::Result<()> {
        if self.silk == Some(true) && world.crawler(id)?.is_attached() {
            world.spin_silk(id)?;
        }
        on(self.shoot, |at| shoot(id, at, world))?;
        let mut crawler = world.crawler_mut(id)?;
        on(self.position, |position| crawler.teleport(position))?;
        on(self.walk, |walk| crawler.set_walk(walk))?;
        on(self.steer, |velocity| crawler.steer(velocity))?;
        if self.let_go == Some(true) {
            crawler.let_go();
        }
        on(self.reel, |speed| crawler.set_reel(speed))?;
        on(self.jump, |velocity| crawler.jump(velocity))?;
        on(self.impulse, |impulse| crawler.apply_impulse(impulse))
    }

    fn act_on_joint(&self, id: JointId, world: &mut World) -> sinew::Result<()> {
        let mut joint = world.joint_mut(id)?;
        on(self.motor, |motor| joint.set_motor(Some(motor.into())))?;
        on(self.limit, |limit| joint.set_limit(Some(limit)))?;
        on(self.length, |length| joint.set_length(length))?;
        on(self.spring_target, |target| joint.set_spring_target(target))?;
        on(self.position, |position| joint.set_target(position))?;
        on(self.angle, |angle| joint.set_target_angle(angle))
    }
}
