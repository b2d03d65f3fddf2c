//! The keys for thresholds, constant forces, locks, sleep and the frames of joints.

use sinew::{Joint, Spring, Thing, Vec2};
use sinew_scene::Run;

use crate::{after, body, refusal, scene};

fn joint<'a>(run: &'a Run, name: &str) -> Joint<'a> {
    let Some(Thing::Joint(id)) = run.thing(name) else { panic!("no joint is named {name}") };
    run.world().joint(id).unwrap()
}

#[test]
fn the_world_takes_its_thresholds() {
    let run = scene("world = { bounce_threshold = 0, hit_threshold = 2, sleep_speed = 0.25, sleep_time = 3 }").start();
    let world = run.world();
    assert_eq!(
        [world.bounce_threshold(), world.hit_threshold(), world.sleep_speed(), world.sleep_time()],
        [0.0, 2.0, 0.25, 3.0]
    );
    assert!(refusal("world = { sleep_time = -1 }").to_string().contains("from 0 to 1000"));
}

#[test]
fn a_body_is_pushed_locked_and_put_to_sleep() {
    let text = r#"
        body = [
            { name = "sled", mass = 2, inertia = 4, constant_force = [6, 0], constant_torque = 2, y_locked = true },
            { name = "apple", position = [9, 9], asleep = true, x_locked = true, shapes = [{ circle = 0.1 }] },
        ]
        at = [
            { time = 1, target = "sled", constant_force = [0, 0], constant_torque = 0, y_locked = false },
            { time = 1, target = "apple", asleep = false },
            { time = 1.5, target = "apple", asleep = true },
        ]
    "#;
    let run = after(&scene(text), 120);
    let (sled, apple) = (body(&run, "sled"), body(&run, "apple"));
    assert!(sled.velocity().distance(Vec2::new(3.0, -9.81)) < 0.01 && (sled.spin() - 0.5).abs() < 1e-3);
    assert!(apple.is_asleep() && apple.is_x_locked() && (apple.position().y - (9.0 - 9.81 / 8.0)).abs() < 0.02);
}

#[test]
fn a_joint_in_a_compound_takes_its_frames_from_there() {
    let text = r#"
        at = [{ time = 1, target = "rig.rail", spring_target = -1 }]

        [[compound]]
        name = "rig"
        position = [10, 0]
        angle = 0.5
        body = [{ name = "car", position = [3, 0], angle = 0.25, gravity_scale = 0, shapes = [{ circle = 0.5 }] }]

        [[compound.joint]]
        name = "rail"
        kind = "slider"
        b = "car"
        local_anchors = [[1, 0], [0, 0]]
        local_axis = [1, 0]
        reference_angle = 0.25
        spring = { hertz = 3 }
        spring_target = 4
        angular_softness = { hertz = 5 }
    "#;
    for (steps, travel) in [(0, 2.0), (60, 4.0), (120, -1.0)] {
        let run = after(&scene(text), steps);
        let (rail, car) = (joint(&run, "rig.rail"), body(&run, "rig.car"));
        assert!((rail.coordinate() - travel).abs() < 0.005 && (car.angle() - 0.75).abs() < 1e-3, "{steps}");
        assert!((car.position().distance(Vec2::new(10.0, 0.0)) - (1.0 + travel)).abs() < 0.005);
        assert_eq!(rail.angular_softness(), Some(Spring::new(5.0, 1.0)));
    }
}

#[test]
fn a_key_of_a_joint_that_would_do_nothing_is_refused() {
    for (keys, message) in [
        (
            "kind = 'pivot', at = [0, 0], local_anchors = [[0, 0], [0, 0]]",
            "`at` does not apply to a joint with `local_anchors`",
        ),
        ("kind = 'pivot', at = [0, 0], spring_target = 1", "the key `spring` is missing"),
        ("kind = 'pivot', at = [0, 0], linear_softness = { hertz = 1 }", "`linear_softness` does not apply to a pivot"),
        ("kind = 'distance', from = [0, 0], to = [1, 0], length = -1", "0 or more"),
    ] {
        let refusal =
            refusal(&format!("body = [{{ name = 'it', mass = 1 }}]\njoint = [{{ b = 'it', {keys} }}]")).to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}
