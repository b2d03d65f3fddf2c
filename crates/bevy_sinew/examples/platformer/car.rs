//! A car on gas-filled tyres.

use bevy::prelude::*;
use bevy_sinew::prelude::*;

use crate::art::{Art, Paint};
use crate::{METRE, Prop, axis};

/// Radians a second, and newton metres in pixels.
const TOP_SPIN: f32 = 7.0;
const TORQUE: f32 = 450.0 * METRE * METRE;

#[derive(Component)]
struct Axle;

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, |keys: Res<ButtonInput<KeyCode>>, mut axles: Query<&mut Joint, With<Axle>>| {
        let spin = -TOP_SPIN * axis(&keys, KeyCode::ArrowLeft, KeyCode::ArrowRight);
        axles.iter_mut().for_each(|mut axle| axle.motor = Some(Motor::new(spin, TORQUE)));
    });
}

pub fn spawn(commands: &mut Commands, art: &mut Art, place: Transform) {
    // The chassis and the tyres overlap, so they share a negative group.
    let part = || (Prop, CollisionLayers::default().with_group(-1));
    let body =
        (RigidBody::Dynamic, Collider::rectangle(150.0, 26.0), Mass(200.0), art.shape(Rectangle::new(150.0, 26.0)));
    let cabin =
        (Collider::rectangle(70.0, 26.0), Transform::from_xyz(-12.0, 26.0, 0.0), art.shape(Rectangle::new(70.0, 26.0)));
    let chassis = commands.spawn((part(), place, body, Paint::Car, children![(cabin, Paint::Car)])).id();

    for offset in [vec2(-52.0, -20.0), vec2(52.0, -20.0)] {
        let place = |z| Transform::from_translation(place.translation + offset.extend(z));
        let body = (RigidBody::Dynamic, Collider::circle(12.0), Mass(10.0), art.shape(RegularPolygon::new(12.0, 6)));
        let hub = commands.spawn((part(), place(2.0), body, Paint::Hero)).id();
        commands.spawn((Prop, Axle, Joint::revolute(chassis, hub).with_local_anchor1(offset).with_exact(true)));
        let tyre = SoftBody::circle(30.0).with_inflate(1.1).with_hub(hub, 20_000.0, 400.0);
        commands.spawn((part(), place(1.0), tyre, Mass(5.0), Friction::new(1.0), PhysicsMesh::default(), Paint::Tyre));
    }
}
