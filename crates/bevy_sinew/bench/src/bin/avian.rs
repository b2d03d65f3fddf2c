//! Avian with its vector code, and without interpolation or sleep.

use avian2d::prelude::*;
use bevy::prelude::*;
use bevy_sinew_bench::{FRICTION, Piece, SUBSTEPS, run};

fn main() {
    let configure = |app: &mut App| {
        // Islands serve only sleep.
        let plugins = PhysicsPlugins::default().build().disable::<IslandPlugin>().disable::<IslandSleepingPlugin>();
        app.add_plugins(plugins).insert_resource(SubstepCount(SUBSTEPS));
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
    run(configure, bundle, |_| 0.0);
}
