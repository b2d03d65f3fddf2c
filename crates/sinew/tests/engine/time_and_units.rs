//! `advance`, interpolation, and games in pixels.

use sinew::{BodyDef, Explosion, Fluid, JointDef, Spring, Tie, Vec2, World, WorldDef};

use crate::kit::*;

#[test]
fn interpolated_motion_is_even_at_any_frame_rate() {
    for frame in [1.0 / 144.0, 1.0 / 60.0, 1.0 / 23.0] {
        let mut world = weightless();
        let body = world.add_body(BodyDef::dynamic().velocity([3.0, 0.0]).spin(1.0).with(disc(0.5))).unwrap();
        world.step();
        for count in 1..40u8 {
            world.advance(frame);
            let (pose, time) = (world.body(body).unwrap().interpolated_pose(), f32::from(count) * frame);
            assert_near(pose.position.x, 3.0 * time, 1e-3);
            assert_near(pose.angle(), time, 1e-3);
        }
    }
}

#[test]
fn catching_up_is_capped_and_keeps_the_events_of_every_step() {
    let mut world = floored();
    put(&mut world, [0.0, 0.55], disc(0.5));
    assert_eq!([f32::NAN, -1.0, 1e9].map(|seconds| world.advance(seconds)), [0, 0, 15]);
    assert_eq!(begins_and_ends(world.events()), [1, 0]);
    world.advance(0.0);
    assert!(world.events().is_empty());
}

/// Runs a scene in which a metre is `scale.x` units to the right and `scale.y` up, and gives its end in metres.
fn scene_in(scale: Vec2) -> Vec<(Vec2, bool)> {
    let (metre, at) = (scale.x, |x: f32, y: f32| [x * scale.x, y * scale.y]);
    let mut world = World::from_def(WorldDef::new().units_per_metre(metre).gravity(at(0.0, -G))).unwrap();
    let block = |width: f32, height: f32| block(width * metre, height * metre);
    fix(&mut world, at(0.0, -0.5), block(200.0, 1.0));
    fix(&mut world, at(30.0, 5.0), block(0.05, 10.0));
    fix(&mut world, at(-20.0, 2.0), block(8.0, 4.0).fluid(Fluid::new(2.0 / (metre * metre), 3.0)));
    fix(&mut world, at(12.0, 2.0), block(2.0, 0.2).one_way(at(0.0, 1.0)));
    put(&mut world, at(-20.0, 5.0), block(2.0, 0.5));
    (0..4u8).for_each(|row| _ = put(&mut world, at(0.0, 0.5 + f32::from(row)), block(1.0, 1.0)));
    put(&mut world, at(4.0, 3.0), disc(0.5 * metre).restitution(0.6));
    for (x, velocity) in [(12.0, at(0.0, 9.0)), (15.0, at(5.0, 0.0))] {
        world.add_body(BodyDef::dynamic().at(at(x, 0.25)).velocity(velocity).with(block(1.0, 0.5))).unwrap();
    }
    world.add_body(BodyDef::dynamic().at(at(25.0, 3.0)).velocity(at(300.0, 0.0)).with(disc(0.1 * metre))).unwrap();
    let bob = put(&mut world, at(-8.0, 5.0), disc(0.3 * metre));
    world
        .add_joint(JointDef::distance(Tie::World, bob, at(-9.0, 7.0), at(-8.0, 5.0)).spring(Spring::new(2.0, 0.3)))
        .unwrap();
    world.explode(Explosion::new(at(-7.0, 5.0), 2.0 * metre, 1.0)).unwrap();
    run(&mut world, 4.0);
    let in_metres = |point: Vec2| Vec2::new(point.x / scale.x, point.y / scale.y);
    world.bodies().map(|body| (in_metres(body.position()), body.is_asleep())).collect()
}

#[test]
fn a_scene_in_pixels_with_y_down_behaves_as_in_metres() {
    let metres = scene_in(Vec2::new(1.0, 1.0));
    for scale in [Vec2::new(50.0, -50.0), Vec2::new(0.01, 0.01)] {
        for (expected, found) in metres.iter().zip(scene_in(scale)) {
            assert!(expected.0.distance(found.0) < 0.01 && expected.1 == found.1, "{expected:?} {found:?}");
        }
    }
}
