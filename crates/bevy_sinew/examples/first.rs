//! A load swings on a rope into a stack of crates, beside a jelly.

use bevy::prelude::*;
use bevy_sinew::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, PhysicsPlugins::default().with_length_unit(100.0), PhysicsDebugPlugin))
        .add_systems(Startup, setup)
        .run();
}

fn setup(mut commands: Commands) {
    let at = |x, y| Transform::from_xyz(x, y, 0.0);
    commands.spawn(Camera2d);
    let room = [vec2(-600.0, -250.0), vec2(600.0, -250.0), vec2(600.0, 300.0), vec2(-600.0, 300.0)];
    commands.spawn((RigidBody::Static, Collider::closed_polyline(room)));

    for row in 0..7 {
        let sprite = Sprite::from_color(Color::srgb(0.6, 0.4, 0.2), Vec2::splat(50.0));
        commands.spawn((
            RigidBody::Dynamic,
            Collider::rectangle(50.0, 50.0),
            at(50.0, 50.0 * row as f32 - 225.0),
            sprite,
        ));
    }
    commands.spawn((SoftBody::circle(70.0), Mass(3.0), at(400.0, 0.0)));

    let load = commands.spawn((RigidBody::Dynamic, Collider::circle(40.0), Mass(2.0), at(-500.0, 200.0))).id();
    commands.spawn((Rope::joining(Tie::World, load), at(-50.0, 280.0)));
}
