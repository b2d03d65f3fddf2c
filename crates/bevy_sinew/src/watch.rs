//! Finds the entities whose physics components have changed, and copies those components for snapshots.

use bevy::ecs::change_detection::Tick;
use bevy::ecs::component::ComponentId;
use bevy::ecs::entity::{EntityHashMap, EntityHashSet};
use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;
use bevy::reflect::GetTypeRegistration;

use crate::components::*;
use crate::motion::Motion;

/// What has happened since the last synchronisation, and can't be told from change ticks.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Pending {
    /// The entities that got a component that makes something, in the order in which they did.
    pub arrivals: Vec<Entity>,
    /// Those that lost a component, or were disabled.
    pub changed: Vec<Entity>,
}

/// The components of one type on some entities.
pub(crate) trait Column: Send + Sync {
    fn duplicate(&self) -> Box<dyn Column>;
    fn map(&mut self, mapper: &mut dyn EntityMapper);
    /// Gives `entities` these components, and takes the type from those that had none.
    fn restore(&self, world: &mut World, entities: &EntityHashSet);
}

struct Saved<C> {
    values: EntityHashMap<C>,
    is_same: fn(&C, &C) -> bool,
}

impl<C: Component + Clone> Column for Saved<C> {
    fn duplicate(&self) -> Box<dyn Column> {
        Box::new(Self { values: self.values.clone(), is_same: self.is_same })
    }

    fn map(&mut self, mut mapper: &mut dyn EntityMapper) {
        self.values.values_mut().for_each(|value| C::map_entities(value, &mut mapper));
        self.values = self.values.drain().map(|(entity, value)| (mapper.get_mapped(entity), value)).collect();
    }

    fn restore(&self, world: &mut World, entities: &EntityHashSet) {
        let mut query = world.query_filtered::<(Entity, &C), Allow<Disabled>>();
        let is_surplus = |entity: &Entity| entities.contains(entity) && !self.values.contains_key(entity);
        for entity in Vec::from_iter(query.iter(world).map(|(entity, _)| entity).filter(is_surplus)) {
            _ = world.get_entity_mut(entity).map(|mut entity| _ = entity.remove::<C>());
        }
        for (&entity, value) in &self.values {
            let Ok(mut entity) = world.get_entity_mut(entity) else { continue };
            if !entity.get::<C>().is_some_and(|now| (self.is_same)(now, value)) {
                entity.insert(value.clone());
            }
        }
    }
}

type Scan = Box<dyn FnMut(&World, &mut Vec<Entity>) + Send + Sync>;
type Save = Box<dyn Fn(&mut World, &EntityHashSet) -> Box<dyn Column> + Send + Sync>;

/// The types of component that bear on physics.
#[derive(Resource, Default)]
pub(crate) struct Watcher {
    scans: Vec<Scan>,
    saves: Vec<Save>,
    /// Those that the plugin defines.
    pub own: Vec<ComponentId>,
    /// Changes up to this tick have reached the engine.
    synced: Tick,
}

impl Watcher {
    pub fn install(app: &mut App) {
        let mut watcher = Self::default();
        macro_rules! each {
            ($method:ident: $($component:ty),*) => {$(watcher.$method::<$component>(app);)*};
        }
        each!(setting: RigidBody, Collider, Joint, Rope, SoftBody, Crawler);
        let makers = watcher.own.clone();
        each!(setting: Mass, AngularInertia, CenterOfMass, LinearDamping, AngularDamping, GravityScale, LockedAxes);
        each!(setting: ConstantForce, ConstantTorque, Bullet, RigidBodyDisabled, SleepingDisabled, JointDisabled, Winch);
        each!(setting: Friction, Restitution, RollingResistance, ColliderDensity, CollisionLayers, Fluid, Field);
        each!(setting: CollisionEventsEnabled, Sensor, ColliderDisabled, OneWay, SurfaceSpeed);
        let mut settings = watcher.own.clone();
        // These are read in every tick, or only written.
        each!(state: LinearVelocity, AngularVelocity, Forces, CharacterController, CharacterContacts, Sleeping);

        let world = app.world_mut();
        watcher.scan::<Changed<ChildOf>>(world);
        // What has a `Motion` is checked against that.
        watcher.scan::<(Changed<Transform>, Without<Motion>, Or<(With<Children>, With<Collider>)>)>(world);
        watcher.save::<ChildOf>(PartialEq::eq);
        watcher.save::<Transform>(PartialEq::eq);
        watcher.save::<Motion>(PartialEq::eq);
        watcher.save::<Disabled>(|_, _| true);
        settings.extend([world.register_component::<ChildOf>(), world.register_component::<Disabled>()]);

        // Observers, since `RemovedComponents` forgets after two frames, and a pause may last longer.
        let arrive = Observer::new(|add: On<Add>, mut pending: ResMut<Pending>| pending.arrivals.push(add.entity));
        let lose = Observer::new(|lost: On<Remove>, mut pending: ResMut<Pending>| pending.changed.push(lost.entity));
        world.init_resource::<Pending>();
        world.spawn(makers.into_iter().fold(arrive, Observer::with_component));
        world.spawn(settings.into_iter().fold(lose, Observer::with_component));
        world.add_observer(|add: On<Add, Disabled>, mut pending: ResMut<Pending>| pending.changed.push(add.entity));
        world.insert_resource(watcher);
    }

    fn setting<C: Component + Clone + PartialEq + GetTypeRegistration>(&mut self, app: &mut App) {
        self.state::<C>(app);
        self.scan::<Changed<C>>(app.world_mut());
    }

    fn state<C: Component + Clone + PartialEq + GetTypeRegistration>(&mut self, app: &mut App) {
        self.own.push(app.register_type::<C>().world_mut().register_component::<C>());
        self.save::<C>(PartialEq::eq);
    }

    fn scan<F: QueryFilter + 'static>(&mut self, world: &mut World) {
        let mut query = world.query_filtered::<Entity, F>();
        self.scans.push(Box::new(move |world, found| query.iter(world).for_each(|entity| found.push(entity))));
    }

    fn save<C: Component + Clone>(&mut self, is_same: fn(&C, &C) -> bool) {
        self.saves.push(Box::new(move |world, entities| {
            let mut query = world.query_filtered::<(Entity, &C), Allow<Disabled>>();
            let wanted = query.iter(world).filter(|(entity, _)| entities.contains(entity));
            Box::new(Saved { values: wanted.map(|(entity, value)| (entity, value.clone())).collect(), is_same })
        }));
    }

    /// Adds the entities with a component that has changed since [`catch_up`](Self::catch_up), in no order.
    pub fn find_changes(&mut self, world: &mut World, found: &mut Vec<Entity>) {
        world.last_change_tick_scope(self.synced, |world| self.scans.iter_mut().for_each(|scan| scan(world, found)));
    }

    /// Counts all changes so far as seen.
    pub fn catch_up(&mut self, world: &mut World) {
        self.synced = world.increment_change_tick();
    }

    pub fn columns(&self, world: &mut World, entities: &EntityHashSet) -> Vec<Box<dyn Column>> {
        self.saves.iter().map(|save| save(world, entities)).collect()
    }
}
