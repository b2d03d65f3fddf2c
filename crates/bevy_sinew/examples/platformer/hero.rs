//! A character that runs, jumps and swings.

use bevy::prelude::*;
use bevy_sinew::prelude::*;

use crate::art::{Art, Paint};
use crate::{METRE, axis};

const RUN: f32 = 5.0 * METRE;
const JUMP: f32 = 6.0 * METRE;
/// The acceleration that the keys give in the air and on the rope.
const STEER: f32 = 4.0 * METRE;
const REACH: f32 = 1.2 * METRE;
/// The hero and the vines are in this collision group, and so pass through each other.
const GROUP: i32 = -2;

/// A rope that the hero can catch.
#[derive(Component)]
#[require(CollisionLayers = CollisionLayers::default().with_group(GROUP))]
pub struct Vine;

#[derive(Component, Default)]
struct Hero {
    /// A key press is kept until a tick sees it, since a frame may have none.
    wants_jump: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, |keys: Res<ButtonInput<KeyCode>>, mut hero: Single<&mut Hero>| {
        hero.wants_jump |= keys.just_pressed(KeyCode::Space);
    });
    app.add_systems(FixedUpdate, control);
}

pub fn bundle(art: &mut Art) -> impl Bundle {
    let controller = CharacterController::default().with_push_force(300.0 * METRE);
    let body = (controller, Collider::capsule(12.0, 24.0), CollisionLayers::default().with_group(GROUP));
    (Hero::default(), body, art.shape(Capsule2d::new(12.0, 24.0)), Paint::Hero)
}

fn control(
    mut commands: Commands,
    (keys, time, physics): (Res<ButtonInput<KeyCode>>, Res<Time>, Res<PhysicsWorld>),
    hero: Single<(Entity, &mut Hero, &Transform, &mut LinearVelocity, &CharacterContacts)>,
    vines: Query<Entity, With<Vine>>,
) {
    let (entity, mut hero, transform, mut velocity, contacts) = hero.into_inner();
    let stick = axis(&keys, KeyCode::KeyA, KeyCode::KeyD);
    match contacts.ground {
        Some(_) => velocity.x = stick * RUN,
        None => velocity.x += stick * STEER * time.delta_secs(),
    }
    if !std::mem::take(&mut hero.wants_jump) {
        return;
    }

    let hand = transform.translation.xy().to_sinew();
    let is_near = |rope: sinew::Rope| rope.position_at(rope.nearest(hand)).distance(hand) < REACH;
    if physics.joint(entity).is_some() {
        commands.entity(entity).remove::<Joint>();
        velocity.y += 0.5 * JUMP;
    } else if let Some(vine) = vines.iter().find(|&vine| physics.rope(vine).is_some_and(is_near)) {
        commands.entity(entity).insert(Joint::revolute(entity, vine));
    } else if contacts.ground.is_some() {
        velocity.y = JUMP;
    }
}
