//! Sinew at its defaults, which interpolate `Transform`s, but without sleep.

use bevy::prelude::*;
use bevy_sinew::prelude::*;
use bevy_sinew_bench::{FRICTION, Piece, run};
use cpu_time::ProcessTime;

fn main() {
    let configure = |app: &mut App| {
        app.add_plugins(PhysicsPlugins::default()).add_systems(Startup, |mut physics: ResMut<PhysicsWorld>| {
            physics.engine_mut().set_clock(|| ProcessTime::now().as_duration());
        });
    };
    let bundle = |Piece { size, is_disc, is_dynamic, .. }| {
        let collider = if is_disc { Collider::circle(0.5 * size.x) } else { Collider::rectangle(size.x, size.y) };
        (
            if is_dynamic { RigidBody::Dynamic } else { RigidBody::Static },
            collider,
            Friction::new(FRICTION),
            SleepingDisabled,
        )
    };
    run(configure, bundle, |world| world.resource::<PhysicsWorld>().engine().profile().total().as_secs_f64());
}
