//! Snapshots, for rollback.

use std::fmt;

use bevy::ecs::change_detection::Tick;
use bevy::ecs::entity::{EntityHashMap, EntityHashSet, MapEntities};
use bevy::prelude::*;

use crate::ledger::Ledger;
use crate::motion::Motion;
use crate::placement::ancestors;
use crate::time::Gravity;
use crate::watch::{Column, Pending, Watcher};
use crate::world::PhysicsWorld;

/// All of physics at one moment: the engine, [`Gravity`], and the physics components, `Transform`s and parents of the
/// entities that take part and of their ancestors. It holds none of a game's own components.
///
/// Taking one changes nothing, so it may be done anywhere. After a restore the same ticks give the same bits.
///
/// ```
/// # use bevy::{ecs::entity::MapEntities, prelude::*};
/// # use bevy_sinew::prelude::*;
/// # let mut app = App::new();
/// # let world = app.add_plugins(PhysicsPlugins::default()).world_mut();
/// let ball = world.spawn((RigidBody::Dynamic, Collider::circle(0.5))).id();
/// let mut snapshot = PhysicsSnapshot::take(world);
/// world.despawn(ball);
///
/// let mut respawned = snapshot.restore(world);
/// assert!(world.entity(respawned[&ball]).contains::<Collider>());
/// snapshot.map_entities(&mut respawned);
/// ```
#[doc(alias = "rollback")]
pub struct PhysicsSnapshot {
    engine: sinew::Snapshot,
    ledger: Ledger,
    is_edited: bool,
    overstep: f64,
    gravity: Option<Gravity>,
    pending: Pending,
    entities: EntityHashSet,
    columns: Vec<Box<dyn Column>>,
    tick: Tick,
}

impl PhysicsSnapshot {
    /// A snapshot of a world's physics, with the changes that wait for the next tick.
    ///
    /// # Panics
    /// If the world's app has no [`PhysicsPlugins`](crate::PhysicsPlugins).
    pub fn take(world: &mut World) -> Self {
        world.flush();
        let mut entities = participants(world);
        let family = entities.iter().flat_map(|&entity| ancestors(world.entity(entity), world));
        entities.extend(Vec::from_iter(family.map(|ancestor| ancestor.id())));

        let mut pending = world.resource::<Pending>().clone();
        let columns = world.resource_scope(|world, mut watcher: Mut<Watcher>| {
            watcher.find_changes(world, &mut pending.changed);
            watcher.columns(world, &entities)
        });
        let (tick, gravity) = (world.increment_change_tick(), world.get_resource().copied());
        let PhysicsWorld { ref engine, ref ledger, is_edited, overstep } = *world.resource();
        let (engine, ledger) = (engine.snapshot(), ledger.clone());
        Self { engine, ledger, is_edited, overstep, gravity, pending, entities, columns, tick }
    }

    /// How many steps had been taken.
    pub fn steps(&self) -> u64 {
        self.engine.steps()
    }

    /// Takes a world's physics back to this moment.
    ///
    /// Physics entities that were spawned since are despawned, and older ones that got their physics since lose it.
    /// Those that were despawned come back as new entities with only what the snapshot holds. The result maps each of
    /// their old ids to the new one: give them their pictures again, and [map](MapEntities) the snapshots that you keep.
    /// If your rollback library respawns entities itself, map the snapshot with its ids first.
    ///
    /// # Panics
    /// If the world's app has no [`PhysicsPlugins`](crate::PhysicsPlugins).
    pub fn restore(&self, world: &mut World) -> EntityHashMap<Entity> {
        world.flush();
        let gone = Vec::from_iter(self.entities.iter().copied().filter(|&entity| world.get_entity(entity).is_err()));
        let mut respawned = EntityHashMap::from_iter(gone.into_iter().map(|old| (old, world.spawn_empty().id())));
        if respawned.is_empty() {
            self.apply(world);
        } else {
            let mut mapped = self.clone();
            mapped.map_entities(&mut respawned);
            mapped.apply(world);
        }
        respawned
    }

    fn apply(&self, world: &mut World) {
        let newcomers = Vec::from_iter(participants(world).into_iter().filter(|one| !self.entities.contains(one)));
        // Parents are restored first, so that no newcomer takes an old entity with it as its child.
        self.columns.iter().for_each(|column| column.restore(world, &self.entities));
        let (own, now) = (world.resource::<Watcher>().own.clone(), world.change_tick());
        for entity in newcomers {
            let Ok(mut entity) = world.get_entity_mut(entity) else { continue };
            if entity.spawn_tick().is_newer_than(self.tick, now) {
                entity.despawn();
            } else {
                entity.remove::<Motion>().remove_by_ids(&own);
            }
        }
        if let Some(gravity) = self.gravity {
            world.insert_resource(gravity);
        }

        let mut physics = world.resource_mut::<PhysicsWorld>();
        physics.engine.restore(&self.engine);
        physics.ledger.clone_from(&self.ledger);
        (physics.is_edited, physics.overstep) = (self.is_edited, self.overstep);
        world.insert_resource(self.pending.clone());
        world.resource_scope(|world, mut watcher: Mut<Watcher>| watcher.catch_up(world));
        crate::step::mark_interpolated(world);
    }
}

/// The entities that are in the engine, or will be after the next tick.
fn participants(world: &World) -> EntityHashSet {
    let recorded = world.resource::<PhysicsWorld>().ledger.records.keys();
    let all = recorded.chain(&world.resource::<Pending>().arrivals).copied();
    all.filter(|&entity| world.get_entity(entity).is_ok()).collect()
}

impl MapEntities for PhysicsSnapshot {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        self.ledger.map_entities(mapper);
        self.pending.arrivals.map_entities(mapper);
        self.pending.changed.map_entities(mapper);
        self.entities = self.entities.iter().map(|&entity| mapper.get_mapped(entity)).collect();
        self.columns.iter_mut().for_each(|column| column.map(mapper));
    }
}

impl Clone for PhysicsSnapshot {
    fn clone(&self) -> Self {
        Self {
            engine: self.engine.clone(),
            ledger: self.ledger.clone(),
            pending: self.pending.clone(),
            entities: self.entities.clone(),
            columns: self.columns.iter().map(|column| column.duplicate()).collect(),
            ..*self
        }
    }
}

impl fmt::Debug for PhysicsSnapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PhysicsSnapshot").field("steps", &self.steps()).finish_non_exhaustive()
    }
}
