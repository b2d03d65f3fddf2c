//! The resource that holds the engine.

use bevy::prelude::*;
use sinew::Thing;

use crate::ledger::Ledger;

/// The engine's world, and which entity is which thing in it.
///
/// Components describe things. Come here for what they don't say, such as a rope's tension or a joint's force, and for
/// actions, such as a crawler's jump or a cut. An entity is in here from the first tick after it was spawned. A setting
/// that you change here holds until its component changes.
#[derive(Resource, Debug)]
pub struct PhysicsWorld {
    pub(crate) engine: sinew::World,
    pub(crate) ledger: Ledger,
    /// Whether the engine may have been changed other than by a step since poses and velocities were written back.
    pub(crate) is_edited: bool,
    /// The part of a step that the engine's own clock has left over.
    pub(crate) overstep: f64,
}

/// Writes the two methods that give the engine's views of one kind of thing.
macro_rules! views {
    ($($what:literal: $variant:ident, $read:ident -> $view:ident, $change:ident -> $view_mut:ident;)*) => {$(
        #[doc = concat!("An entity's ", $what, ", to read.")]
        pub fn $read(&self, entity: Entity) -> Option<sinew::$view<'_>> {
            self.things(entity).find_map(|thing| match thing {
                Thing::$variant(id) => self.engine.$read(id).ok(),
                _ => None,
            })
        }

        #[doc = concat!("An entity's ", $what, ", to change.")]
        pub fn $change(&mut self, entity: Entity) -> Option<sinew::$view_mut<'_>> {
            let id = self.$read(entity)?.id();
            self.engine_mut().$change(id).ok()
        }
    )*};
}

impl PhysicsWorld {
    pub(crate) fn new(engine: sinew::World) -> Self {
        Self { engine, ledger: default(), is_edited: false, overstep: 0.0 }
    }

    /// The engine, to read. Its events are not kept: the plugin sends them on.
    pub fn engine(&self) -> &sinew::World {
        &self.engine
    }

    /// The engine, to cut, carve, explode or set. Leave stepping, restoring and the user data of entities' things to the
    /// plugin. What you add here is simulated, but has no entity, and so is in no event or spatial query.
    pub fn engine_mut(&mut self) -> &mut sinew::World {
        self.is_edited = true;
        &mut self.engine
    }

    /// A hash of the simulated state. It is the same on every machine for the same spawns and changes in the same order
    /// and the same ticks, whatever the entities' ids and other components are.
    #[doc(alias = "checksum")]
    pub fn hash(&self) -> u64 {
        self.engine.hash()
    }

    /// The body, rope, soft body or crawler that an entity is, or else its joint.
    pub fn thing(&self, entity: Entity) -> Option<Thing> {
        self.things(entity).find(|&thing| self.engine.contains(thing))
    }

    /// The entity that a thing was made for.
    pub fn entity(&self, thing: impl Into<Thing>) -> Option<Entity> {
        self.ledger.entity(&self.engine, thing.into())
    }

    /// The colliders, ropes, soft bodies and crawlers that an entity touches, sensors included. For a body that is what
    /// any of its colliders touches.
    #[doc(alias("CollidingEntities", "Collisions"))]
    pub fn touching(&self, entity: Entity) -> Vec<Entity> {
        let record = self.ledger.records.get(&entity);
        let thing = record.and_then(|record| record.thing().or(record.collider.as_ref().map(|made| made.body.into())));
        let mut others = Vec::new();
        for contact in thing.and_then(|thing| self.engine.contacts(thing).ok()).into_iter().flatten() {
            let side = |side: usize| self.ledger.side(&self.engine, contact.things()[side], contact.colliders()[side]);
            let (Some(own), Some(other)) = (side(0), side(1)) else { continue };
            if [own.body, own.collider].contains(&entity) && !others.contains(&other.collider) {
                others.push(other.collider);
            }
        }
        others
    }

    views! {
        "rigid body": Body, body -> Body, body_mut -> BodyMut;
        "joint": Joint, joint -> Joint, joint_mut -> JointMut;
        "rope": Rope, rope -> Rope, rope_mut -> RopeMut;
        "soft body": Soft, soft -> Soft, soft_mut -> SoftMut;
        "crawler": Crawler, crawler -> Crawler, crawler_mut -> CrawlerMut;
    }

    fn things(&self, entity: Entity) -> impl Iterator<Item = Thing> + '_ {
        self.ledger.records.get(&entity).into_iter().flat_map(|record| [record.thing(), record.joint()]).flatten()
    }

    /// Has the engine's `interpolated_` outlines, meshes and footholds lie at a fraction of the last step.
    ///
    /// The engine takes that fraction from the time that `advance` leaves over, which is no part of its hash. So this
    /// gives it the time to the wanted fraction, and declines any step that falls due.
    pub(crate) fn interpolate(&mut self, fraction: f32) {
        // Near a whole number, rounding would decide whether the fraction wraps.
        let fraction = f64::from(fraction.clamp(0.001, 0.999));
        let rate = f64::from(self.engine.rate());
        let seconds = ((fraction - self.overstep).rem_euclid(1.0) / rate) as f32;
        self.overstep = (self.overstep + f64::from(seconds) * rate).fract();
        _ = self.engine.advance_with(seconds, |_| Err(()));
    }
}
