//! An app whose frames are as long as a test says.

use std::time::Duration;

use bevy::ecs::component::Mutable;
pub use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
pub use bevy_sinew::prelude::*;

/// Bevy's default timestep, in seconds.
pub const STEP: f32 = 1.0 / 64.0;
pub const G: f32 = 9.81;

#[derive(Deref, DerefMut)]
pub struct Game(pub App);

#[derive(Resource)]
struct Log<M: Message>(Vec<M>);

impl Game {
    /// One step in each frame, and true poses after it.
    pub fn new() -> Self {
        Self::with(PhysicsPlugins::default().with_interpolation(false), |_| {})
    }

    pub fn weightless() -> Self {
        let mut game = Self::new();
        game.insert_resource(Gravity::ZERO);
        game
    }

    pub fn with(physics: PhysicsPlugins, configure: impl FnOnce(&mut App)) -> Self {
        let mut game = Self(App::new());
        game.add_plugins((MinimalPlugins, TransformPlugin, physics));
        configure(&mut game);
        game.record::<PhysicsError>().frames_of(STEP).finish();
        // No time passes in the first frame.
        game.update();
        game
    }

    pub fn frames_of(&mut self, seconds: f32) -> &mut Self {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        self
    }

    pub fn record<M: Message + Clone>(&mut self) -> &mut Self {
        self.insert_resource(Log::<M>(Vec::new()));
        self.add_systems(Last, |mut new: MessageReader<M>, mut log: ResMut<Log<M>>| log.0.extend(new.read().cloned()));
        self
    }

    /// The recorded messages since the last call.
    pub fn take<M: Message>(&mut self) -> Vec<M> {
        std::mem::take(&mut self.world_mut().resource_mut::<Log<M>>().0)
    }

    /// Runs frames in which nothing may go wrong.
    #[track_caller]
    pub fn run(&mut self, frames: u32) {
        assert_eq!(self.errors(frames), []);
    }

    pub fn errors(&mut self, frames: u32) -> Vec<PhysicsError> {
        (0..frames).for_each(|_| self.update());
        self.physics().engine().validate().unwrap();
        self.take()
    }

    /// Runs frames that must give just one error, of this entity and with these words.
    #[track_caller]
    pub fn expect_error(&mut self, entity: Entity, words: &[&str]) {
        let errors = self.errors(3);
        let is_expected =
            |error: &PhysicsError| error.entity == entity && words.iter().all(|it| error.message.contains(it));
        assert!(matches!(&errors[..], [error] if is_expected(error)), "{errors:?} should name {entity} and {words:?}");
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    /// A dynamic disc of 1 kg and a radius of 0.5.
    pub fn ball(&mut self, x: f32, y: f32) -> Entity {
        self.spawn((RigidBody::Dynamic, Collider::circle(0.5), Mass(1.0), at(x, y)))
    }

    /// A static box whose top is at y = 0.
    pub fn floor(&mut self) -> Entity {
        self.spawn((Collider::rectangle(40.0, 1.0), at(0.0, -0.5)))
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.world_mut().entity_mut(entity)
    }

    pub fn get<C: Component>(&self, entity: Entity) -> &C {
        self.world().get(entity).unwrap()
    }

    pub fn edit<C: Component<Mutability = Mutable>>(&mut self, entity: Entity) -> Mut<'_, C> {
        self.world_mut().get_mut(entity).unwrap()
    }

    /// Where Bevy draws it.
    pub fn position(&self, entity: Entity) -> Vec2 {
        self.get::<GlobalTransform>(entity).translation().xy()
    }

    pub fn velocity(&self, entity: Entity) -> Vec2 {
        self.get::<LinearVelocity>(entity).0
    }

    pub fn physics(&self) -> &PhysicsWorld {
        self.world().resource()
    }

    pub fn physics_mut(&mut self) -> Mut<'_, PhysicsWorld> {
        self.world_mut().resource_mut()
    }

    pub fn body(&self, entity: Entity) -> sinew::Body<'_> {
        self.physics().body(entity).unwrap()
    }

    pub fn clock(&mut self) -> Mut<'_, Time<Physics>> {
        self.world_mut().resource_mut()
    }
}

pub fn at(x: f32, y: f32) -> Transform {
    Transform::from_xyz(x, y, 0.0)
}

#[track_caller]
pub fn near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn near2(actual: Vec2, expected: [f32; 2], tolerance: f32) {
    assert!(actual.distance(expected.into()) <= tolerance, "{actual} is not within {tolerance} of {expected:?}");
}
