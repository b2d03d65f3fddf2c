//! What a game may change in every tick: poses, velocities, forces and characters.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use sinew::{CharacterDef, Thing};

use super::context::with;
use super::{Faults, Phase};
use crate::components::*;
use crate::motion::Motion;
use crate::query::Hit;
use crate::vector::{ToBevy, ToSinew};
use crate::world::PhysicsWorld;

type Controls = (
    Option<&'static LinearVelocity>,
    Option<&'static AngularVelocity>,
    Option<&'static Forces>,
    Has<CharacterController>,
);
type Walker =
    (&'static CharacterController, Option<&'static Mass>, Option<&'static GravityScale>, &'static mut LinearVelocity);

pub(crate) struct Steering {
    controls: QueryState<(Entity, &'static Motion, Option<&'static Transform>, Controls)>,
    characters: QueryState<(Entity, &'static Motion, Walker, Option<&'static mut CharacterContacts>)>,
    /// The entities whose velocity was written or that were pushed, each after its order.
    steered: Vec<(u64, Entity)>,
    /// The forces and torques of this tick.
    forces: Vec<(Entity, Thing, Vec<Push>)>,
}

/// The velocity and the spin that the components ask for, if the game has written them.
#[inline]
fn written(
    motion: &Motion,
    linear: Option<&LinearVelocity>,
    angular: Option<&AngularVelocity>,
) -> (Option<Vec2>, Option<f32>) {
    let linear = linear.map(|it| it.0).filter(|&it| it != motion.velocity.xy());
    (linear, angular.map(|it| it.0).filter(|&it| it != motion.velocity.z))
}

impl Steering {
    pub fn new(world: &mut World) -> Self {
        Self { controls: world.query(), characters: world.query(), steered: Vec::new(), forces: Vec::new() }
    }

    /// Notes what was steered, and adds the entities whose `Transform` was written to `changed`.
    pub fn scan(&mut self, world: &World, changed: &mut Vec<Entity>) {
        self.steered.clear();
        self.controls.iter(world).for_each(|(entity, motion, transform, (linear, angular, forces, is_character))| {
            if transform.is_some_and(|it| motion.written.is_displaced(it) || motion.written.is_rescaled(it)) {
                changed.push(entity);
            }
            let is_pushed = forces.is_some_and(|forces| !forces.pushes.is_empty());
            if is_pushed || written(motion, linear.filter(|_| !is_character), angular) != (None, None) {
                self.steered.push((motion.order, entity));
            }
        });
    }

    /// Gives the engine the velocities that were written. With `pushes` it also gives it the impulses, and takes the forces.
    pub fn steer(&mut self, world: &mut World, physics: &mut PhysicsWorld, outbox: &mut CommandQueue, pushes: bool) {
        self.forces.clear();
        self.steered.sort_unstable();
        for &(_, entity) in &self.steered {
            let Ok((_, motion, _, (linear, angular, _, is_character))) = self.controls.get(world, entity) else {
                continue;
            };
            let (thing, (velocity, spin)) = (motion.thing, written(motion, linear.filter(|_| !is_character), angular));
            let mut faults = Faults::default();
            if let Some(thing) = thing.filter(|&thing| physics.engine.contains(thing)) {
                velocity.map(|it| faults.check("LinearVelocity", set_velocity(&mut physics.engine, thing, it)));
                spin.map(|it| faults.check("AngularVelocity", set_spin(&mut physics.engine, thing, it)));
            }
            if let Some(mut motion) = world.get_mut::<Motion>(entity) {
                motion.velocity = velocity.unwrap_or(motion.velocity.xy()).extend(spin.unwrap_or(motion.velocity.z));
            }

            let taken = world.get_mut::<Forces>(entity).filter(|forces| pushes && !forces.pushes.is_empty());
            let taken = taken.map(|mut forces| std::mem::take(&mut forces.pushes));
            if let Some((thing, mut taken)) = thing.zip(taken) {
                for impulse in taken.extract_if(.., |push| matches!(push, Push::Impulse(..) | Push::AngularImpulse(_)))
                {
                    faults.check("Forces", apply(&mut physics.engine, thing, impulse));
                }
                self.forces.push((entity, thing, taken));
            }
            report(physics, faults, Phase::Velocity, entity, outbox);
        }
    }

    /// Applies this tick's forces for one step.
    pub fn push(&self, physics: &mut PhysicsWorld, outbox: &mut CommandQueue) {
        for (entity, thing, forces) in &self.forces {
            let mut faults = Faults::default();
            forces.iter().for_each(|&force| _ = faults.check("Forces", apply(&mut physics.engine, *thing, force)));
            report(physics, faults, Phase::Force, *entity, outbox);
        }
    }

    /// Leads each character through the next step.
    pub fn walk(&mut self, world: &mut World, physics: &mut PhysicsWorld, outbox: &mut CommandQueue) {
        let mut characters = Vec::from_iter(self.characters.iter_mut(world));
        characters.sort_unstable_by_key(|character| character.1.order);
        for (entity, motion, (controller, mass, gravity_scale, mut velocity), contacts) in characters {
            let (engine, mut faults) = (&mut physics.engine, Faults::default());
            let Some(Thing::Body(id)) = motion.thing else { continue };
            let Some(body) = engine.body(id).ok().filter(|body| body.is_enabled()) else { continue };
            let (gravity, kind) = (engine.gravity_at(body.position()).unwrap_or(engine.gravity()), body.kind());
            let fall = gravity * (gravity_scale.map_or(1.0, |scale| scale.0) / engine.rate());
            let outcome = engine.move_and_slide(id, velocity.0.to_sinew() + fall, &character(controller, mass));
            let movement = faults.check("CharacterController", outcome).unwrap_or_else(|| {
                // Left alone, it would go on at its last velocity, through walls.
                if kind == sinew::BodyKind::Kinematic {
                    _ = set_velocity(engine, id.into(), Vec2::ZERO);
                }
                default()
            });
            velocity.set_if_neq(LinearVelocity(movement.velocity.to_bevy()));
            if let Some(mut contacts) = contacts {
                let [ground, wall, ceiling] =
                    [movement.ground, movement.wall, movement.ceiling].map(|hit| Hit::new(physics, hit?));
                contacts.set_if_neq(CharacterContacts { ground, wall, ceiling });
            }
            report(physics, faults, Phase::Character, entity, outbox);
        }
    }
}

fn report(physics: &mut PhysicsWorld, faults: Faults, phase: Phase, entity: Entity, outbox: &mut CommandQueue) {
    // A record that a snapshot shares is copied to be changed, so a sound one is left alone.
    let is_sound = faults.is_empty() && physics.ledger.records.get(&entity).is_none_or(|it| it.faults.is_empty());
    if !is_sound && let Some(record) = physics.ledger.record_mut(entity) {
        faults.report(record, phase, entity, outbox);
    }
}

fn character(it: &CharacterController, mass: Option<&Mass>) -> CharacterDef {
    let mut def = CharacterDef::new().push_force(it.push_force).mass(mass.map_or(0.0, |mass| mass.0));
    def = with(def, it.up.map(Vec2::to_sinew), CharacterDef::up);
    def = with(def, it.max_slope, CharacterDef::max_slope);
    def = with(def, it.step_height, CharacterDef::step_height);
    def = with(def, it.pushed_by, CharacterDef::pushed_by);
    def.drop_through(it.drop_through).slide_on_ceilings(it.slide_on_ceilings)
}

fn set_velocity(engine: &mut sinew::World, thing: Thing, velocity: Vec2) -> sinew::Result<()> {
    let velocity = velocity.to_sinew();
    match thing {
        Thing::Body(id) => engine.body_mut(id)?.set_velocity(velocity),
        Thing::Rope(id) => engine.rope_mut(id)?.set_velocity(velocity),
        Thing::Soft(id) => engine.soft_mut(id)?.set_velocity(velocity),
        Thing::Crawler(id) => {
            let impulse = engine.crawler(id).map(|crawler| (velocity - crawler.velocity()) * crawler.mass())?;
            engine.crawler_mut(id)?.apply_impulse(impulse)
        }
        _ => Ok(()),
    }
}

fn set_spin(engine: &mut sinew::World, thing: Thing, spin: f32) -> sinew::Result<()> {
    match thing {
        Thing::Body(id) => engine.body_mut(id)?.set_spin(spin),
        Thing::Soft(id) => engine.soft_mut(id)?.set_spin(spin),
        _ => Ok(()),
    }
}

fn apply(engine: &mut sinew::World, thing: Thing, push: Push) -> sinew::Result<()> {
    /// Calls a method that a body, a soft body and a rope all have.
    macro_rules! call {
        ($method:ident($($vector:ident),*)) => {
            match thing {
                Thing::Body(id) => engine.body_mut(id)?.$method($($vector.to_sinew()),*),
                Thing::Soft(id) => engine.soft_mut(id)?.$method($($vector.to_sinew()),*),
                Thing::Rope(id) => engine.rope_mut(id)?.$method($($vector.to_sinew()),*),
                _ => Ok(()),
            }
        };
    }
    match (push, thing) {
        (Push::Force(force, _), Thing::Crawler(id)) => engine.crawler_mut(id)?.apply_force(force.to_sinew()),
        (Push::Impulse(impulse, _), Thing::Crawler(id)) => engine.crawler_mut(id)?.apply_impulse(impulse.to_sinew()),
        (Push::Force(force, None), _) => call!(apply_force(force)),
        (Push::Force(force, Some(point)), _) => call!(apply_force_at(force, point)),
        (Push::Impulse(impulse, None), _) => call!(apply_impulse(impulse)),
        (Push::Impulse(impulse, Some(point)), _) => call!(apply_impulse_at(impulse, point)),
        (Push::Torque(torque), Thing::Body(id)) => engine.body_mut(id)?.apply_torque(torque),
        (Push::Torque(torque), Thing::Soft(id)) => engine.soft_mut(id)?.apply_torque(torque),
        (Push::AngularImpulse(impulse), Thing::Body(id)) => engine.body_mut(id)?.apply_angular_impulse(impulse),
        (Push::AngularImpulse(impulse), Thing::Soft(id)) => engine.soft_mut(id)?.apply_angular_impulse(impulse),
        (Push::Torque(_) | Push::AngularImpulse(_), _) => Ok(()),
    }
}
