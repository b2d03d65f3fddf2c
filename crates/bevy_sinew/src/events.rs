//! Events. Each is written as a message, and triggered for the observers of its entity.

use std::collections::BTreeMap;

use bevy::ecs::entity::MapEntities;
use bevy::ecs::world::CommandQueue;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use sinew::{ColliderId, Event as Raw, Thing};

use crate::components::{CollisionEventsEnabled, JointDisabled, Sleeping};
use crate::ledger::{Ledger, Side};
use crate::vector::ToBevy;
use crate::world::PhysicsWorld;

/// Declares events between two things.
macro_rules! pair_events {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$doc])*
        ///
        /// One of the two must have [`CollisionEventsEnabled`]. It is written once as a message, and triggered for each
        /// that has, with that one first. An entity in it may have been despawned.
        #[derive(EntityEvent, Message, Clone, Copy, Debug, PartialEq, Reflect)]
        #[non_exhaustive]
        pub struct $name {
            /// Whose observers see it: `collider1` if that has [`CollisionEventsEnabled`], or else `body1`.
            pub entity: Entity,
            /// The collider, rope, soft body or crawler on one side.
            pub collider1: Entity,
            /// That on the other.
            pub collider2: Entity,
            /// The body of `collider1`, or else that itself.
            pub body1: Entity,
            /// The body of `collider2`, or else that itself.
            pub body2: Entity,
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl $name {
            fn new(entity: Entity, [first, second]: [Side; 2], $($field: $type),*) -> Self {
                let (collider1, collider2, body1, body2) = (first.collider, second.collider, first.body, second.body);
                Self { entity, collider1, collider2, body1, body2, $($field),* }
            }
        }
    )*};
}

pair_events! {
    /// Two things began to touch, or one entered a sensor.
    CollisionStart {}
    /// Two things parted, or one was removed. Falling asleep ends no touch.
    CollisionEnd {}
    /// Two things struck each other faster than 1 m/s.
    Impact {
        /// Where they met.
        point: Vec2,
        /// The unit normal, from the first to the second.
        normal: Vec2,
        /// How fast they were closing.
        speed: f32,
        /// The impulse along the normal in that step.
        impulse: f32,
    }
}

/// A joint broke and got [`JointDisabled`], a rope snapped, or a soft body burst or tore.
#[derive(EntityEvent, Message, Clone, Copy, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct Broken {
    /// What broke.
    pub entity: Entity,
    /// Where.
    pub point: Vec2,
}

/// A stroke of [`sinew::World::cut`] parted a rope or a soft body. The pieces stay one entity.
#[derive(EntityEvent, Message, Clone, Copy, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct Severed {
    /// What was cut.
    pub entity: Entity,
    /// Where.
    pub point: Vec2,
}

/// A loose crawler took hold of something.
#[derive(EntityEvent, Message, Clone, Copy, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct CrawlerAttached {
    /// The crawler.
    pub entity: Entity,
    /// What it holds, unless that has no entity.
    pub ground: Option<Entity>,
}

/// A crawler jumped, let go, was torn off or lost its ground.
#[derive(EntityEvent, Message, Clone, Copy, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct CrawlerDetached {
    /// The crawler.
    pub entity: Entity,
}

/// Something about an entity makes no sense. It is logged too, and given once for as long as it lasts.
///
/// The value is not used: a setting stays as it was, and what can't be made without it waits until it is mended.
#[derive(EntityEvent, Message, Clone, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct PhysicsError {
    /// Whose fault it is.
    pub entity: Entity,
    /// The component, the value, and what would have been right.
    pub message: String,
}

pub(crate) fn install(app: &mut App) {
    app.add_message::<CollisionStart>().add_message::<CollisionEnd>().add_message::<Impact>();
    app.add_message::<Broken>().add_message::<Severed>().add_message::<PhysicsError>();
    app.add_message::<CrawlerAttached>().add_message::<CrawlerDetached>();
}

/// An event that is sent both ways.
pub(crate) trait Announced: Message + for<'a> Event<Trigger<'a>: Default> + Clone {}

impl<E: Message + for<'a> Event<Trigger<'a>: Default> + Clone> Announced for E {}

pub(crate) fn announce(event: impl Announced) -> impl FnOnce(&mut World) + Send {
    move |world: &mut World| {
        world.write_message(event.clone());
        world.trigger(event);
    }
}

pub(crate) fn report(entity: Entity, message: String) -> impl FnOnce(&mut World) + Send {
    move |world: &mut World| {
        match world.get::<Name>(entity) {
            Some(name) => log::error!("{name} ({entity}): {message}"),
            None => log::error!("{entity}: {message}"),
        }
        announce(PhysicsError { entity, message })(world);
    }
}

pub(crate) fn set_sleeping(entity: Entity, is_asleep: bool) -> impl FnOnce(&mut World) + Send {
    move |world: &mut World| {
        let Ok(mut entity) = world.get_entity_mut(entity) else { return };
        if is_asleep {
            entity.insert(Sleeping)
        } else {
            entity.remove::<Sleeping>()
        };
    }
}

/// Two sides, and for each the entity that has asked for events, if any has.
#[derive(Clone, Copy, Debug, MapEntities)]
struct Pair {
    #[entities]
    sides: [Side; 2],
    #[entities]
    listeners: [Option<Entity>; 2],
}

impl Pair {
    /// `None` if nobody listens.
    fn of(world: &World, engine: &sinew::World, ledger: &Ledger, (things, colliders): Touch) -> Option<Self> {
        let side = |side: usize| ledger.side(engine, things[side], colliders[side]);
        let sides = [side(0)?, side(1)?];
        let listens = |&entity: &Entity| world.get::<CollisionEventsEnabled>(entity).is_some();
        let listeners = sides.map(|side| [side.collider, side.body].into_iter().find(listens));
        (listeners != [None; 2]).then_some(Self { sides, listeners })
    }

    fn key(self) -> [Entity; 2] {
        let [a, b] = self.sides.map(|side| side.collider);
        [a.min(b), a.max(b)]
    }

    /// `event` is given the listener, the sides with that one's first, and −1 if that swapped them.
    fn send<E: Announced>(self, outbox: &mut CommandQueue, event: impl Fn(Entity, [Side; 2], f32) -> E) {
        let [a, b] = self.sides;
        let events =
            [self.listeners[0].map(|it| event(it, [a, b], 1.0)), self.listeners[1].map(|it| event(it, [b, a], -1.0))];
        outbox.push(move |world: &mut World| {
            events.iter().flatten().take(1).for_each(|event| _ = world.write_message(event.clone()));
            events.into_iter().flatten().for_each(|event| world.trigger(event));
        });
    }
}

type Touch = ([Thing; 2], [Option<ColliderId>; 2]);

/// The touches that have begun for a listener and not yet ended.
#[derive(Clone, Debug, Default)]
pub(crate) struct Touches {
    /// The entities are kept from the start, since one may be gone by the end.
    pairs: BTreeMap<Touch, Pair>,
    /// How many of those lie between two entities. A compound collider has one for each of its shapes.
    counts: HashMap<[Entity; 2], u32>,
}

impl MapEntities for Touches {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        self.counts.clear();
        for pair in self.pairs.values_mut() {
            pair.map_entities(mapper);
            *self.counts.entry(pair.key()).or_default() += 1;
        }
    }
}

impl Touches {
    fn begin(&mut self, touch: Touch, pair: Pair, outbox: &mut CommandQueue) {
        if self.pairs.insert(touch, pair).is_none() {
            let count = self.counts.entry(pair.key()).or_default();
            *count += 1;
            if *count == 1 {
                pair.send(outbox, |entity, sides, _| CollisionStart::new(entity, sides));
            }
        }
    }

    fn end(&mut self, touch: Touch, outbox: &mut CommandQueue) {
        let Some(pair) = self.pairs.remove(&touch) else { return };
        match self.counts.get_mut(&pair.key()) {
            Some(count) if *count > 1 => *count -= 1,
            _ => {
                self.counts.remove(&pair.key());
                pair.send(outbox, |entity, sides, _| CollisionEnd::new(entity, sides));
            }
        }
    }
}

/// Turns the engine's events of the last step into commands that send them on.
pub(crate) fn collect(world: &World, physics: &mut PhysicsWorld, outbox: &mut CommandQueue) {
    let PhysicsWorld { engine, ledger, .. } = physics;
    // Only a collider has events of its own. A rope, a soft body or a crawler is followed as a whole.
    let is_followed_whole = |ledger: &Ledger, thing: Thing| {
        !matches!(thing, Thing::Body(_))
            && ledger.entity(engine, thing).is_some_and(|it| world.get::<CollisionEventsEnabled>(it).is_some())
    };
    for &event in engine.events() {
        let entity = |thing: Thing| ledger.entity(engine, thing);
        match event {
            Raw::ColliderBegin { a, b, colliders, .. } => {
                let pair = Pair::of(world, engine, ledger, ([a, b], colliders));
                pair.into_iter().for_each(|pair| ledger.touches.begin(([a, b], colliders), pair, outbox));
            }
            Raw::Begin { a, b, colliders, .. } if is_followed_whole(ledger, a) || is_followed_whole(ledger, b) => {
                let pair = Pair::of(world, engine, ledger, ([a, b], colliders));
                pair.into_iter().for_each(|pair| ledger.touches.begin(([a, b], [None; 2]), pair, outbox));
            }
            Raw::Hit { a, b, colliders, point, normal, speed, impulse, .. } => {
                let (point, normal) = (point.to_bevy(), normal.to_bevy());
                let impact =
                    |entity, sides, sign: f32| Impact::new(entity, sides, point, sign * normal, speed, impulse);
                Pair::of(world, engine, ledger, ([a, b], colliders)).into_iter().for_each(|it| it.send(outbox, impact));
            }
            Raw::Break { thing: joint @ Thing::Joint(_), point, .. } => {
                let Some(entity) = ledger.entity_of_broken(joint) else { continue };
                ledger.record_mut(entity).into_iter().for_each(|record| record.joint = None);
                outbox.push(move |world: &mut World| {
                    _ = world.get_entity_mut(entity).map(|mut entity| _ = entity.insert(JointDisabled));
                });
                outbox.push(announce(Broken { entity, point: point.to_bevy() }));
            }
            Raw::Break { thing, point, .. } if let Some(entity) = entity(thing) => {
                outbox.push(announce(Broken { entity, point: point.to_bevy() }));
            }
            Raw::Cut { thing, point, .. } if let Some(entity) = entity(thing) => {
                outbox.push(announce(Severed { entity, point: point.to_bevy() }));
            }
            Raw::Sleep { thing, .. } | Raw::Wake { thing, .. } if let Some(entity) = entity(thing) => {
                outbox.push(set_sleeping(entity, matches!(event, Raw::Sleep { .. })));
            }
            Raw::Attach { crawler, ground, .. } if let Some(crawler) = entity(crawler.into()) => {
                outbox.push(announce(CrawlerAttached { entity: crawler, ground: entity(ground) }));
            }
            Raw::Detach { crawler, .. } if let Some(entity) = entity(crawler.into()) => {
                outbox.push(announce(CrawlerDetached { entity }));
            }
            Raw::Wild { thing, .. } if let Some(entity) = entity(thing) => {
                outbox.push(report(entity, "its motion overflowed or it left the world, so it was stopped".into()));
            }
            _ => {}
        }
    }
    // Ends come last, so that sliding from one shape of a compound to the next is no event.
    for &event in engine.events() {
        match event {
            Raw::ColliderEnd { a, b, colliders, .. } => ledger.touches.end(([a, b], colliders), outbox),
            Raw::End { a, b, .. } => ledger.touches.end(([a, b], [None; 2]), outbox),
            _ => {}
        }
    }
}
