//! bevy_rapier in the fixed schedule, without interpolation or sleep, and without velocities to write back.

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;
use bevy_sinew_bench::{FRICTION, Piece, RATE, run};

fn main() {
    let configure = |app: &mut App| {
        // Each of these steps is divided into Rapier's own four substeps.
        app.insert_resource(TimestepMode::Fixed { dt: RATE.recip() as f32, substeps: 1 });
        app.add_plugins(RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule());
    };
    let bundle = |Piece { size, is_disc, is_dynamic, .. }| {
        let collider =
            if is_disc { Collider::ball(0.5 * size.x) } else { Collider::cuboid(0.5 * size.x, 0.5 * size.y) };
        (
            if is_dynamic { RigidBody::Dynamic } else { RigidBody::Fixed },
            collider,
            Friction::new(FRICTION),
            Sleeping::disabled(),
        )
    };
    run(configure, bundle, |_| 0.0);
}
