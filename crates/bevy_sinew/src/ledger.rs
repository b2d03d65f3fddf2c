//! What the engine has been told about each entity.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::ecs::entity::{EntityHashMap, MapEntities};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use sinew::{ColliderId, Thing};

use crate::events::Touches;
use crate::sync::{MadeBody, MadeCollider, MadeCrawler, MadeJoint, MadeRope, MadeSoft, Phase};

/// The plugin's half of the simulated state. A snapshot shares the records with it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    pub records: EntityHashMap<Arc<Record>>,
    /// The entity of each `order`. That number is the user data in the engine, which so never holds an entity.
    entities: HashMap<u64, Entity>,
    arrivals: u64,
    /// Each entity that something is tied to or waits for, with that something.
    ties: BTreeSet<(Entity, Entity)>,
    pub touches: Touches,
    /// The bits of the last `Gravity` that was seen.
    pub gravity: Option<[u32; 2]>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// Counts up from 1 as entities get their first physics component. The engine is always called in this order, which
    /// neither entity ids nor archetypes have any part in.
    pub order: u64,
    pub body: Option<MadeBody>,
    pub collider: Option<MadeCollider>,
    pub rope: Option<Box<MadeRope>>,
    pub soft: Option<Box<MadeSoft>>,
    pub crawler: Option<Box<MadeCrawler>>,
    pub joint: Option<Box<MadeJoint>>,
    /// The entities that it is tied to or waits for.
    needs: Vec<(Phase, Entity)>,
    /// What is wrong with it and has been reported.
    pub faults: Vec<(Phase, String)>,
}

impl Record {
    /// The body, rope, soft body or crawler that it is.
    pub fn thing(&self) -> Option<Thing> {
        let body = self.body.as_ref().map(|made| made.id.into());
        body.or(self.rope.as_ref().map(|made| made.id.into()))
            .or(self.soft.as_ref().map(|made| made.id.into()))
            .or(self.crawler.as_ref().map(|made| made.id.into()))
    }

    pub fn joint(&self) -> Option<Thing> {
        self.joint.as_ref().map(|made| made.id.into())
    }
}

/// One side of a contact: the entity of the shape, and that of the whole thing.
#[derive(Clone, Copy, Debug, MapEntities, PartialEq, Eq, Hash)]
pub(crate) struct Side {
    #[entities]
    pub collider: Entity,
    #[entities]
    pub body: Entity,
}

impl Ledger {
    /// Opens a record for an entity, unless it has one.
    pub fn open(&mut self, entity: Entity) {
        self.records.entry(entity).or_insert_with(|| {
            self.arrivals += 1;
            self.entities.insert(self.arrivals, entity);
            Arc::new(Record { order: self.arrivals, ..default() })
        });
    }

    pub fn close(&mut self, entity: Entity) {
        let Some(record) = self.records.remove(&entity) else { return };
        self.entities.remove(&record.order);
        record.needs.iter().for_each(|&(_, needed)| _ = self.ties.remove(&(needed, entity)));
    }

    pub fn record_mut(&mut self, entity: Entity) -> Option<&mut Record> {
        self.records.get_mut(&entity).map(Arc::make_mut)
    }

    /// Replaces what an entity needs in one phase.
    pub fn set_needs(&mut self, entity: Entity, phase: Phase, needs: &[Entity]) {
        let Some(record) = self.records.get_mut(&entity).map(Arc::make_mut) else { return };
        record.needs.iter().for_each(|&(_, needed)| _ = self.ties.remove(&(needed, entity)));
        record.needs.retain(|&(other, _)| other != phase);
        record.needs.extend(needs.iter().map(|&needed| (phase, needed)));
        self.ties.extend(record.needs.iter().map(|&(_, needed)| (needed, entity)));
    }

    /// The entities that are tied to one, or wait for it.
    pub fn dependents(&self, entity: Entity) -> impl Iterator<Item = Entity> + '_ {
        // No entity sorts before the placeholder.
        let from = self.ties.range((entity, Entity::PLACEHOLDER)..);
        from.take_while(move |tie| tie.0 == entity).map(|tie| tie.1)
    }

    pub fn entity(&self, engine: &sinew::World, thing: Thing) -> Option<Entity> {
        let entity = *self.entities.get(&engine.user_data(thing).ok()?)?;
        // What the engine splits off a thing has the same user data.
        let record = self.records.get(&entity)?;
        [record.thing(), record.joint()].contains(&Some(thing)).then_some(entity)
    }

    /// The entity of a joint that the engine no longer has.
    pub fn entity_of_broken(&self, joint: Thing) -> Option<Entity> {
        self.ties.iter().map(|tie| tie.1).find(|entity| self.records[entity].joint() == Some(joint))
    }

    pub fn side(&self, engine: &sinew::World, thing: Thing, collider: Option<ColliderId>) -> Option<Side> {
        let body = self.entity(engine, thing)?;
        let collider = collider.and_then(|id| self.entities.get(&engine.collider(id).ok()?.user_data()));
        Some(Side { collider: collider.copied().unwrap_or(body), body })
    }
}

impl MapEntities for Ledger {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        self.records = self.records.drain().map(|(entity, record)| (mapper.get_mapped(entity), record)).collect();
        for record in self.records.values_mut().filter(|record| !record.needs.is_empty()) {
            Arc::make_mut(record).needs.iter_mut().for_each(|(_, needed)| needed.map_entities(mapper));
        }
        self.entities.values_mut().for_each(|entity| entity.map_entities(mapper));
        self.ties = self.ties.iter().map(|&(a, b)| (mapper.get_mapped(a), mapper.get_mapped(b))).collect();
        self.touches.map_entities(mapper);
    }
}
