//! What the synchronisation of every kind of thing shares.

use std::f32::consts::TAU;
use std::fmt::Display;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use super::Phase;
use crate::components::*;
use crate::events::report;
use crate::ledger::Record;
use crate::motion::Motion;
use crate::placement::Placement;
use crate::vector::{ToBevy, ToSinew};

/// One entity in one phase.
pub(super) struct Context<'a> {
    pub engine: &'a mut sinew::World,
    pub world: &'a World,
    pub entity: EntityRef<'a>,
    pub order: u64,
    /// Where its `Transform` puts it in the world.
    pub placement: Placement,
    /// Whether the game has moved it.
    pub is_displaced: bool,
    pub faults: Faults,
    /// The entities that it has asked for.
    pub needs: Vec<Entity>,
}

/// What a [`Tie`] stands for in the engine.
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub tie: sinew::Tie,
    pub pose: sinew::Pose,
    pub scale: Vec2,
}

impl End {
    pub fn to_world(self, local: Vec2) -> Vec2 {
        self.pose.to_world((self.scale * local).to_sinew()).to_bevy()
    }
}

impl Context<'_> {
    /// One of the entity's components, or else its default.
    pub fn get<C: Component + Copy + Default>(&self) -> C {
        self.entity.get().copied().unwrap_or_default()
    }

    /// What a tie stands for, unless that is not there. The entity is looked at again whenever that changes.
    pub fn end(&mut self, tie: Tie) -> Option<End> {
        let Tie::Entity(entity) = tie else {
            return Some(End { tie: sinew::Tie::World, pose: sinew::Pose::IDENTITY, scale: Vec2::ONE });
        };
        self.needs.push(entity);
        let found = self.world.get_entity(entity).ok()?;
        let Some(motion) = found.get::<Motion>() else {
            if found.contains::<Collider>() && !found.contains::<RigidBody>() && found.contains::<ChildOf>() {
                self.faults
                    .note(format_args!("it is tied to {entity}, which is a collider of a body and not the body"));
            }
            return None;
        };
        let laid = || sinew::Pose::new(motion.current.position.to_sinew(), motion.current.angle());
        let pose = motion.read(self.engine)?.0.unwrap_or_else(laid);
        Some(End { tie: motion.thing?.into(), pose, scale: motion.scale })
    }

    /// The angle of its placement, with the whole turns that bring it nearest to `current`. Joints count those.
    pub fn angle_near(&self, current: f32) -> f32 {
        let angle = self.placement.pose.angle();
        angle + TAU * ((current - angle) / TAU).round()
    }
}

/// What the engine has refused of one entity in one phase.
#[derive(Debug, Default)]
pub(crate) struct Faults(Vec<String>);

impl Faults {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note(&mut self, fault: impl Display) {
        let fault = fault.to_string();
        if !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    /// Notes a refusal under the name of the component that caused it.
    pub fn check<T>(&mut self, component: &str, outcome: sinew::Result<T>) -> Option<T> {
        outcome.map_err(|error| self.note(format_args!("{component}: {error}"))).ok()
    }

    /// Gives the engine a value if it differs from the one that was given last. One that is refused is not counted.
    pub fn set<T: Clone + PartialEq, O: Outcome>(&mut self, name: &str, old: &mut T, new: T, set: impl FnOnce(T) -> O) {
        if *old != new && self.check(name, set(new.clone()).into_result()).is_some() {
            *old = new;
        }
    }

    /// Reports those that the entity did not have the last time.
    pub fn report(self, record: &mut Record, phase: Phase, entity: Entity, outbox: &mut CommandQueue) {
        let faults = Vec::from_iter(self.0.into_iter().map(|fault| (phase, fault)));
        for (_, fault) in faults.iter().filter(|fault| !record.faults.contains(fault)) {
            outbox.push(report(entity, fault.clone()));
        }
        record.faults.retain(|fault| fault.0 != phase);
        record.faults.extend(faults);
    }
}

/// What a setter of the engine returns.
pub(crate) trait Outcome {
    fn into_result(self) -> sinew::Result<()>;
}

impl Outcome for () {
    fn into_result(self) -> sinew::Result<()> {
        Ok(())
    }
}

impl Outcome for sinew::Result<()> {
    fn into_result(self) -> Self {
        self
    }
}

/// Calls a builder method of one of the engine's definitions, if there is a value for it.
pub(super) fn with<D, T>(def: D, value: Option<T>, method: impl FnOnce(D, T) -> D) -> D {
    match value {
        Some(value) => method(def, value),
        None => def,
    }
}

/// The components that colliders, ropes and soft bodies all take.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Surface {
    pub friction: Friction,
    pub restitution: Restitution,
    pub rolling_resistance: RollingResistance,
    pub layers: CollisionLayers,
}

impl Surface {
    /// Each component from the first of two entities that has it.
    pub fn of(entities: [EntityRef; 2]) -> Self {
        let (friction, restitution) = (inherited(entities), inherited(entities));
        Self { friction, restitution, rolling_resistance: inherited(entities), layers: inherited(entities) }
    }
}

pub(super) fn inherited<C: Component + Copy + Default>(entities: [EntityRef; 2]) -> C {
    entities.iter().find_map(|entity| entity.get().copied()).unwrap_or_default()
}

pub(super) fn filter(layers: CollisionLayers) -> sinew::Filter {
    sinew::Filter::new(layers.memberships, layers.filters).group(layers.group)
}

/// Gives a [`Surface`] to a view of a collider, a rope or a soft body, whose setters have the same names.
macro_rules! set_surface {
    ($faults:expr, $view:expr, $old:expr, $new:expr) => {{
        let (old, new) = (&mut $old, $new);
        let (at_rest, sliding) = (new.friction.static_coefficient, new.friction.dynamic_coefficient);
        $faults.set("Friction", &mut old.friction.static_coefficient, at_rest, |it| $view.set_friction(it));
        $faults.set("Friction", &mut old.friction.dynamic_coefficient, sliding, |it| $view.set_sliding_friction(it));
        $faults.set("Restitution", &mut old.restitution, new.restitution, |it| $view.set_restitution(it.coefficient));
        let rolling = new.rolling_resistance;
        $faults.set("RollingResistance", &mut old.rolling_resistance, rolling, |it| $view.set_rolling_resistance(*it));
        $faults.set("CollisionLayers", &mut old.layers, new.layers, |it| $view.set_filter(super::context::filter(it)));
    }};
}
pub(super) use set_surface;

/// The components that bodies, ropes and soft bodies all take.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Flight {
    pub damping: LinearDamping,
    pub gravity_scale: GravityScale,
    pub stays_awake: bool,
}

/// Gives an entity's [`Flight`] to a view of a body, a rope or a soft body.
macro_rules! set_flight {
    ($faults:expr, $view:expr, $old:expr, $entity:expr) => {{
        let (old, entity) = (&mut $old, $entity);
        let (damping, scale) = (entity.get().copied().unwrap_or_default(), entity.get().copied().unwrap_or_default());
        $faults.set("LinearDamping", &mut old.damping, damping, |it| $view.set_linear_damping(*it));
        $faults.set("GravityScale", &mut old.gravity_scale, scale, |it| $view.set_gravity_scale(*it));
        let stays_awake = entity.contains::<$crate::SleepingDisabled>();
        $faults.set("SleepingDisabled", &mut old.stays_awake, stays_awake, |it| $view.set_can_sleep(!it));
    }};
}
pub(super) use set_flight;
