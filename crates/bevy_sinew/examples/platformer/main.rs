//! A platformer with a rope to swing on, a car on soft tyres and a spider.
//!
//! | Key | Does |
//! | --- | --- |
//! | A, D | run, or swing |
//! | Space | jump, catch the rope, let go of it |
//! | ←, → | drive |
//! | P, Shift | pause, slow motion |
//! | G | show the gizmos |
//! | R | start again |
//!
//! Edit `assets/platformer.svg` while it runs: the level is reloaded when the file is saved.

mod art;
mod car;
mod hero;

use art::{Art, Paint};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

/// Pixels to the metre.
const METRE: f32 = 50.0;
const LEVEL: &str = "platformer.svg";

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, PhysicsPlugins::default().with_length_unit(METRE), PhysicsDebugPlugin))
        .add_plugins((art::plugin, car::plugin, hero::plugin))
        .add_systems(Startup, setup)
        .add_systems(Update, (control_time, restart, draw_legs))
        .run();
}

/// What is spawned anew with the level.
#[derive(Component)]
struct Prop;

fn setup(mut commands: Commands, assets: Res<AssetServer>, mut gizmos: ResMut<GizmoConfigStore>) {
    gizmos.config_mut::<PhysicsGizmos>().0.enabled = false;
    // The level hangs from the origin by its top left corner.
    commands.spawn((Camera2d, Transform::from_xyz(640.0, -360.0, 0.0)));
    let level = Level::new(assets.load(LEVEL)).with_objects(["Things"]);
    commands.spawn((level, Friction::new(1.0))).observe(populate);
}

fn populate(loaded: On<LevelLoaded>, mut commands: Commands, props: Query<Entity, With<Prop>>, mut art: Art) {
    props.iter().for_each(|prop| commands.entity(prop).despawn());
    commands.spawn((Prop, art.regions(loaded.level.regions()), Paint::Rock));

    for object in loaded.level.objects() {
        let place = Transform::from_translation(object.position.to_bevy().extend(1.0));
        match &*object.name {
            "hero" => _ = commands.spawn((Prop, Transform::from_xyz(0.0, 0.0, 4.0) * place, hero::bundle(&mut art))),
            "car" => car::spawn(&mut commands, &mut art, place),
            "spider" => {
                let spider = Crawler::new(14.0).with_walk(1.5 * METRE);
                commands.spawn((Prop, place, spider, art.shape(Ellipse::new(16.0, 11.0)), Paint::Spider));
            }
            "vine" => {
                let vine = Rope::between(Vec2::ZERO, vec2(-170.0, -260.0)).with_start(Tie::World).with_radius(3.0);
                let look = PhysicsMesh::default().with_texture_size(vec2(24.0, 7.0));
                commands.spawn((Prop, place, vine, Mass(5.0), hero::Vine, look, Paint::Rope));
            }
            "jelly" => {
                let jelly = SoftBody::rectangle(80.0, 80.0).with_solid(Solid::new(4000.0)).with_segment(20.0);
                commands.spawn((Prop, place, jelly, Mass(30.0), PhysicsMesh::default(), Paint::Jelly));
            }
            _ => {}
        }
    }
}

fn control_time(
    keys: Res<ButtonInput<KeyCode>>,
    mut time: ResMut<Time<Physics>>,
    mut gizmos: ResMut<GizmoConfigStore>,
) {
    match keys.just_pressed(KeyCode::KeyP) {
        true if time.is_paused() => time.unpause(),
        true => time.pause(),
        false => {}
    }
    time.set_relative_speed(if keys.pressed(KeyCode::ShiftLeft) { 0.2 } else { 1.0 });
    gizmos.config_mut::<PhysicsGizmos>().0.enabled ^= keys.just_pressed(KeyCode::KeyG);
}

fn restart(keys: Res<ButtonInput<KeyCode>>, assets: Res<AssetServer>) {
    if keys.just_pressed(KeyCode::KeyR) {
        assets.reload(LEVEL);
    }
}

fn draw_legs(spiders: Query<(Entity, &Transform), With<Crawler>>, physics: Res<PhysicsWorld>, mut gizmos: Gizmos) {
    for (spider, transform) in &spiders {
        let hip = transform.translation.xy();
        for foot in physics.crawler(spider).into_iter().flat_map(|spider| spider.footholds()) {
            let knee = hip.midpoint(foot.point.to_bevy()) + 16.0 * transform.up().xy();
            gizmos.linestrip_2d([hip, knee, foot.point.to_bevy()], Paint::Spider.color());
        }
    }
}

/// −1, 0 or 1, as two keys say.
fn axis(keys: &ButtonInput<KeyCode>, negative: KeyCode, positive: KeyCode) -> f32 {
    f32::from(keys.pressed(positive)) - f32::from(keys.pressed(negative))
}
