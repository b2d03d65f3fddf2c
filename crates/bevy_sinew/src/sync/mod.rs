//! Carries the components into the engine.
//!
//! Change detection only says where to look. Each entity's components are then compared by value with what the engine
//! was last given, and only the differences become calls. The calls are made phase by phase, and within a phase in the
//! order of arrival. So they depend on what the game did, and not on how the ECS stores it.

mod body;
mod collider;
mod context;
mod crawler;
mod joint;
mod rope;
mod soft;
mod steer;

use std::collections::BTreeSet;

use bevy::ecs::entity::EntityHashSet;
use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

pub(crate) use body::MadeBody;
pub(crate) use collider::MadeCollider;
use context::Context;
pub(crate) use context::Faults;
pub(crate) use crawler::MadeCrawler;
pub(crate) use joint::MadeJoint;
pub(crate) use rope::MadeRope;
pub(crate) use soft::MadeSoft;
pub(crate) use steer::Steering;

use crate::components::{Collider, Crawler, Joint, RigidBody, Rope, Sleeping, SoftBody};
use crate::events::set_sleeping;
use crate::ledger::Record;
use crate::motion::{Motion, Written};
use crate::placement::{Frame, Placement, Pose, ancestors};
use crate::watch::Pending;
use crate::world::PhysicsWorld;

/// What is done, in an order in which each mostly needs only what came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    /// Removes what an entity no longer is.
    Retire,
    Body,
    Collider,
    Soft,
    Rope,
    Crawler,
    Joint,
    Velocity,
    Force,
    Character,
}

/// The phases that make a thing that an entity asks for. More than one is a mistake.
fn roles(entity: EntityRef, world: &World) -> impl Iterator<Item = Phase> {
    let others = [
        (entity.contains::<SoftBody>(), Phase::Soft),
        (entity.contains::<Rope>(), Phase::Rope),
        (entity.contains::<Crawler>(), Phase::Crawler),
    ];
    let is_lone_collider = entity.contains::<Collider>() && holder(entity, world).is_none();
    let body = (entity.contains::<RigidBody>() || is_lone_collider, Phase::Body);
    let is_enabled = !entity.contains::<Disabled>();
    [body].into_iter().chain(others).filter(move |role| role.0 && is_enabled).map(|role| role.1)
}

/// The entity itself or its nearest ancestor that is a body, a soft body or a crawler, or a rope if it is that itself.
fn holder<'w>(entity: EntityRef<'w>, world: &'w World) -> Option<EntityRef<'w>> {
    let holds =
        |one: &EntityRef| one.contains::<RigidBody>() || one.contains::<SoftBody>() || one.contains::<Crawler>();
    if entity.contains::<Rope>() {
        Some(entity)
    } else {
        [entity].into_iter().chain(ancestors(entity, world)).find(holds)
    }
}

/// Whether the game has moved an entity: by its `Transform`, by that of an ancestor, or by giving it another parent.
fn is_displaced(entity: EntityRef, world: &World) -> bool {
    let Some(motion) = entity.get::<Motion>() else { return false };
    let frame = Frame::of(entity, world);
    entity.get().is_some_and(|transform| motion.written.is_displaced(transform))
        || frame != motion.frame()
        || frame.carrier.map(|carrier| world.entity(carrier)).is_some_and(|carrier| {
            let written = carrier.get::<Motion>().zip(carrier.get::<Transform>());
            is_displaced(carrier, world) || written.is_some_and(|(motion, now)| motion.written.is_rescaled(now))
        })
}

/// Brings the engine up to date with the pending entities and their descendants. Returns whether that made a thing,
/// or set one free, which has yet to be given its velocity.
pub(crate) fn run(world: &mut World, physics: &mut PhysicsWorld, outbox: &mut CommandQueue, pending: Pending) -> bool {
    let Pending { arrivals, mut changed } = pending;
    arrivals.iter().for_each(|&entity| physics.ledger.open(entity));
    changed.extend(arrivals);

    let mut sync = Sync { physics, outbox, queue: default(), displaced: default(), has_made: false };
    let (mut seen, mut strays) = (EntityHashSet::new(), Vec::new());
    while let Some(entity) = changed.pop() {
        if !seen.insert(entity) {
            continue;
        }
        let found = world.get_entity(entity).ok();
        changed.extend(found.and_then(|found| found.get::<Children>()).into_iter().flatten());
        if found.is_some_and(|found| is_displaced(found, world)) {
            sync.displaced.insert(entity);
        }
        if found.is_some_and(takes_part) && !sync.physics.ledger.records.contains_key(&entity) {
            strays.push(entity);
        }
        sync.enqueue(Phase::Retire, entity);
    }
    // These were spawned before the plugin was added.
    strays.sort_by_key(|entity| entity.index_u32());
    for entity in strays {
        sync.physics.ledger.open(entity);
        sync.enqueue(Phase::Retire, entity);
    }

    while let Some((phase, _, entity)) = sync.queue.pop_first() {
        match phase {
            Phase::Retire => sync.retire(world, entity),
            _ => sync.make(world, phase, entity),
        }
    }
    for entity in seen.into_iter().filter(|&entity| !world.get_entity(entity).is_ok_and(takes_part)) {
        sync.physics.ledger.close(entity);
    }
    sync.has_made
}

fn takes_part(entity: EntityRef) -> bool {
    entity.contains::<RigidBody>()
        || entity.contains::<Collider>()
        || entity.contains::<Joint>()
        || entity.contains::<Rope>()
        || entity.contains::<SoftBody>()
        || entity.contains::<Crawler>()
}

struct Sync<'a> {
    physics: &'a mut PhysicsWorld,
    outbox: &'a mut CommandQueue,
    queue: BTreeSet<(Phase, u64, Entity)>,
    displaced: EntityHashSet,
    has_made: bool,
}

impl Sync<'_> {
    fn enqueue(&mut self, phase: Phase, entity: Entity) {
        self.queue.extend(self.physics.ledger.records.get(&entity).map(|record| (phase, record.order, entity)));
    }

    /// Removes the thing that an entity no longer is, and queues its other phases.
    fn retire(&mut self, world: &mut World, entity: Entity) {
        let found = world.get_entity(entity).ok();
        let wanted = Vec::from_iter(found.into_iter().flat_map(|found| roles(found, world)));
        let role = wanted.first().copied();
        let mut faults = Faults::default();
        if wanted.len() > 1 {
            faults.note("it is more than one of RigidBody, SoftBody, Rope and Crawler, of which only the first counts");
        }

        let PhysicsWorld { engine, ledger, .. } = &mut *self.physics;
        let Some(record) = ledger.record_mut(entity) else { return };
        let (before, order) = (record.thing(), record.order);
        record.body.take_if(|_| role != Some(Phase::Body));
        record.soft.take_if(|_| role != Some(Phase::Soft));
        record.rope.take_if(|_| role != Some(Phase::Rope));
        record.crawler.take_if(|_| role != Some(Phase::Crawler));
        let is_thing = |phase| matches!(phase, Phase::Body | Phase::Soft | Phase::Rope | Phase::Crawler);
        record.faults.retain(|&(phase, _)| !is_thing(phase) || Some(phase) == role);
        let removed = before.filter(|_| record.thing().is_none());
        faults.report(record, Phase::Retire, entity, self.outbox);
        self.queue.extend(
            [role, Some(Phase::Collider), Some(Phase::Joint)].into_iter().flatten().map(|phase| (phase, order, entity)),
        );

        if let Some(thing) = removed {
            _ = engine.remove(thing);
            self.announce(entity);
            self.outbox.push(set_sleeping(entity, false));
        }
        if let Ok(mut found) = world.get_entity_mut(entity)
            && (role.is_none() || removed.is_some())
        {
            found.remove::<Motion>();
        }
    }

    /// Tells what depends on an entity that it has another thing, or none.
    fn announce(&mut self, entity: Entity) {
        for dependent in Vec::from_iter(self.physics.ledger.dependents(entity)) {
            self.enqueue(Phase::Retire, dependent);
        }
    }

    fn make(&mut self, world: &mut World, phase: Phase, entity: Entity) {
        let PhysicsWorld { engine, ledger, is_edited, .. } = &mut *self.physics;
        let Some(record) = ledger.record_mut(entity) else { return };
        let found = world.get_entity(entity).ok().filter(|found| !found.contains::<Disabled>());
        let Some(found) = found else {
            record.collider.take().into_iter().for_each(|made| made.remove(engine, record.order));
            record.joint.take().into_iter().for_each(|made| _ = engine.remove(made.id));
            return;
        };

        let is_thing = !matches!(phase, Phase::Collider | Phase::Joint);
        let frame = if is_thing { Frame::of(found, world) } else { Frame::WORLD };
        let mut cx = Context {
            engine,
            world,
            entity: found,
            order: record.order,
            placement: frame.locate(found, world),
            is_displaced: is_thing && self.displaced.remove(&entity),
            faults: default(),
            needs: Vec::new(),
        };
        match phase {
            Phase::Body => body::sync(&mut cx, &mut record.body),
            Phase::Collider => collider::sync(&mut cx, &mut record.collider),
            Phase::Soft => soft::sync(&mut cx, &mut record.soft),
            Phase::Rope => rope::sync(&mut cx, &mut record.rope),
            Phase::Crawler => crawler::sync(&mut cx, &mut record.crawler),
            _ => joint::sync(&mut cx, &mut record.joint),
        }
        let motion = is_thing.then(|| motion_of(&cx, record, frame));
        let Context { faults, needs, .. } = cx;
        faults.report(record, phase, entity, self.outbox);
        ledger.set_needs(entity, phase, &needs);

        let Some(motion) = motion else { return };
        let old = found.get::<Motion>();
        *is_edited |= old.is_some_and(|old| old.is_static != motion.is_static);
        self.has_made |= old.is_none_or(|old| (old.thing, old.is_static) != (motion.thing, motion.is_static));
        if found.contains::<Sleeping>() && old.is_none_or(|old| old.thing != motion.thing) {
            self.outbox.push(set_sleeping(entity, false));
        }
        if old.is_none_or(|old| (old.thing, old.scale) != (motion.thing, motion.scale)) {
            self.announce(entity);
        }
        world.entity_mut(entity).insert(motion);
    }
}

/// An entity's [`Motion`], once its thing is up to date.
fn motion_of(cx: &Context, record: &Record, frame: Frame) -> Motion {
    let (transform, thing) = (cx.get::<Transform>(), record.thing());
    let old = cx.entity.get::<Motion>().filter(|old| old.thing == thing);
    let kept = old.filter(|_| !cx.is_displaced);
    let (pose, local) = (cx.placement.pose, Placement::of(Some(&transform)).pose);
    let mut motion = Motion {
        thing,
        order: record.order,
        previous: kept.map_or(pose, |old| old.previous),
        current: kept.map_or(pose, |old| old.current),
        is_moving: kept.is_some_and(|old| old.is_moving),
        is_static: record.body.as_ref().is_some_and(MadeBody::is_static),
        velocity: Vec3::ZERO,
        written: kept.map_or(Written::new(&transform, local), |old| old.written.rescaled(&transform)),
        scale: cx.placement.scale,
        centre: record.soft.as_ref().map_or(Vec2::ZERO, |made| made.centre),
        frame: (frame != Frame::WORLD).then(|| Box::new(frame)),
    };
    // With the engine's velocity here, one that the components have and the engine lacks is applied.
    let velocity = old.filter(|old| old.is_static == motion.is_static).map(|old| old.velocity);
    let Some((actual, actual_velocity)) = motion.read(cx.engine) else { return motion };
    motion.velocity = velocity.unwrap_or(actual_velocity);

    if let Some(actual) = actual.map(Pose::from_sinew).filter(|_| kept.is_none()) {
        // A body lies where it was put, but for rounding, unless that was refused. Other things may settle elsewhere.
        let is_in_place = record.body.is_some() && cx.faults.is_empty();
        (motion.previous, motion.current, motion.is_moving) = (actual, actual, !is_in_place);
        if is_in_place && frame == Frame::WORLD {
            motion.written = Written::new(&transform, actual);
        }
    }
    motion
}
