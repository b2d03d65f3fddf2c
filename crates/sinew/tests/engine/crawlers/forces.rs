//! Moving ground, and what pushes and pulls.

use sinew::{JointDef, Tie, WorldDef};

use super::*;
use crate::kit::{G, assert_near, floored, run};

fn weightless() -> World {
    World::from_def(WorldDef::new().gravity([0.0, 0.0])).unwrap()
}

#[test]
fn it_does_not_creep_on_a_turning_plank() {
    let mut world = World::new();
    let plank =
        world.add_body(BodyDef::kinematic().velocity([1.0, 0.0]).spin(2.0).with(Shape::rectangle(8.0, 0.4))).unwrap();
    let id = world.add_crawler(spider([3.0, 0.7])).unwrap();
    watch(&mut world, id, 20.0, |world, crawler| {
        let pose = world.body(plank).unwrap().pose();
        assert_near(pose.to_local(crawler.position()).distance(Vec2::new(3.0, 0.7)), 0.0, 0.003);
    });
}

#[test]
fn on_moving_ground_it_keeps_its_speed_through_corners() {
    let outline = points(&[[-3.0, -3.0], [3.0, -3.0], [3.0, 0.0], [0.0, 0.0], [0.0, 3.0], [-3.0, 3.0]]);
    for walk in [2.0, -10.0, 20.0] {
        for def in [BodyDef::kinematic(), BodyDef::dynamic().mass(500.0)] {
            let mut world = weightless();
            let ground =
                world.add_body(def.velocity([3.0, 1.0]).spin(0.5).with(Shape::polygon(outline.clone()))).unwrap();
            let id = world.add_crawler(spider([2.0, 0.5]).walk(walk)).unwrap();
            run(&mut world, 0.5);
            let start = world.crawler(id).unwrap().distance();
            watch(&mut world, id, 5.0, |world, crawler| {
                let local = world.body(ground).unwrap().pose().to_local(crawler.position());
                assert_near(distance_to_outline(&outline, local), 0.5, 0.01);
            });
            assert_near((world.crawler(id).unwrap().distance() - start) / 5.0, walk.abs(), 0.01 * walk.abs());
        }
    }
}

#[test]
fn walking_round_a_free_body_keeps_both_momenta() {
    for mass in [0.2, 3.0, 50.0] {
        let mut world = weightless();
        let ground = world.add_body(BodyDef::dynamic().with(Shape::rectangle(3.0, 1.0)).mass(mass)).unwrap();
        let id = world.add_crawler(spider([0.0, 1.0]).walk(2.0)).unwrap();
        watch(&mut world, id, 6.0, |world, crawler| {
            let ground = world.body(ground).unwrap();
            let (own, its) = (crawler.position(), ground.position());
            assert_near((own + its * mass).distance(Vec2::Y), 0.0, 2e-3);
            let whirl =
                own.cross(crawler.velocity()) + mass * its.cross(ground.velocity()) + ground.inertia() * ground.spin();
            assert_near(whirl, 0.0, 0.05);
        });
        assert_near(world.crawler(id).unwrap().distance(), 11.8, 0.1);
    }
}

#[test]
fn its_weight_tips_a_seesaw() {
    let mut world = World::new();
    let plank = world.add_body(BodyDef::dynamic().with(Shape::rectangle(8.0, 0.2)).mass(60.0)).unwrap();
    world.add_joint(JointDef::pivot(Tie::World, plank, [0.0, 0.0])).unwrap();
    world.add_crawler(spider([-3.0, 0.6]).mass(2.0)).unwrap();
    run(&mut world, 0.5);
    let inertia = 60.0 * 64.04 / 12.0 + 2.0 * 9.36;
    assert_near(world.body(plank).unwrap().spin(), 0.5 * 6.0 * G / inertia, 0.002);
}

#[test]
fn it_walks_over_a_crate_and_a_moving_platform_without_letting_go() {
    for walk in [1.0, 4.0, 15.0] {
        let mut world = floored();
        let block =
            world.add_body(BodyDef::dynamic().at([3.0, 0.5]).with(Shape::rectangle(2.0, 1.0)).mass(50.0)).unwrap();
        let cart = BodyDef::kinematic().at([8.0, 0.5]).velocity([0.2, 0.0]).with(Shape::rectangle(2.0, 1.0));
        let cart = world.add_body(cart).unwrap();
        let (id, mut grounds) = (world.add_crawler(spider([0.0, 0.5]).walk(walk)).unwrap(), Vec::new());
        watch(&mut world, id, 0.1 + 20.0 / walk, |_, crawler| grounds.push(crawler.ground().unwrap()));
        grounds.dedup();
        assert!(grounds.len() == 5 && grounds[1] == block && grounds[3] == cart, "{walk}: {grounds:?}");
        assert_near(world.crawler(id).unwrap().distance(), 20.0, 0.3);
    }
}

#[test]
fn it_kicks_a_pebble_aside() {
    let mut world = floored();
    world.add_body(BodyDef::dynamic().at([2.0, 0.3]).with(Shape::circle(0.3)).mass(0.05)).unwrap();
    let id = world.add_crawler(spider([0.0, 0.5]).walk(2.0)).unwrap();
    run(&mut world, 3.1);
    assert_at(&world, id, [6.0, 0.5], 0.05);
}

#[test]
fn what_hits_it_pushes_it_along() {
    let mut world = floored();
    let ram = BodyDef::dynamic().at([-2.0, 0.6]).velocity([6.0, 0.0]).gravity_scale(0.0).rotation_locked(true);
    let ram = world.add_body(ram.with(Shape::rectangle(1.0, 1.0)).mass(9.0)).unwrap();
    let id = world.add_crawler(spider([0.0, 0.5])).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 3.0)), [1, 0]);
    // They go on together at 5.4 m/s, and its feet brake them with their whole traction.
    assert_at(&world, id, [10.0 * 5.4 * 5.4 / (2.0 * (50.0 + G)), 0.5], 0.35);
    assert!(world.body(ram).unwrap().position().x < world.crawler(id).unwrap().position().x - 0.98);
}

#[test]
fn a_pull_past_its_grip_tears_it_off() {
    // It weighs 9.81 N, and the load as much again.
    for (grip, is_loaded, holds) in [(10.0, false, true), (9.6, false, false), (20.5, true, true), (19.0, true, false)]
    {
        let mut world = room();
        let id = world.add_crawler(spider([0.0, 9.5]).grip(grip)).unwrap();
        if is_loaded {
            let load = world.add_body(BodyDef::dynamic().at([0.0, 8.0]).with(Shape::circle(0.2)).mass(1.0)).unwrap();
            world.add_joint(JointDef::distance(id, load, [0.0, 9.5], [0.0, 8.0])).unwrap();
        }
        run(&mut world, 1.0);
        assert_eq!(world.crawler(id).unwrap().is_attached(), holds, "{grip} N");
    }
}

#[test]
fn a_blow_throws_it_off_with_what_its_grip_could_not_take() {
    let mut world = weightless();
    slab(&mut world, [0.0, -1.0], 9.0, 2.0);
    let id = world.add_crawler(spider([0.0, 0.5]).grip(60.0)).unwrap();
    world.crawler_mut(id).unwrap().apply_impulse([0.0, 0.3]).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 1.0)), [1, 0]);
    world.crawler_mut(id).unwrap().apply_impulse([0.0, 5.0]).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 1.0)), [0, 1]);
    assert_near(world.crawler(id).unwrap().velocity().y, 4.0, 0.01);
}

#[test]
fn a_fast_wheel_flings_it_off_but_its_own_corners_do_not() {
    for (spin, walk, holds) in [(2.0, 0.0, true), (3.0, 0.0, false), (0.0, 15.0, true), (0.01, 15.0, true)] {
        let mut world = weightless();
        world.add_body(BodyDef::kinematic().spin(spin).with(Shape::rectangle(5.0, 5.0))).unwrap();
        let id = world.add_crawler(spider([0.0, 3.0]).grip(20.0).walk(walk)).unwrap();
        run(&mut world, 3.0);
        assert_eq!(world.crawler(id).unwrap().is_attached(), holds, "{spin} rad/s");
    }
}

#[test]
fn crushed_against_a_thin_floor_it_neither_passes_through_nor_shoots_away() {
    let presses = [BodyDef::kinematic().velocity([0.0, -1.0]), BodyDef::dynamic().mass(2000.0)];
    for (press, walk) in presses.into_iter().flat_map(|press| [(press.clone(), 0.0), (press, 1.0)]) {
        let mut world = world_of(Shape::segment([-50.0, 0.0], [50.0, 0.0]));
        world.add_body(press.at([0.0, 2.0]).with(Shape::rectangle(30.0, 1.0))).unwrap();
        let id = world.add_crawler(spider([0.0, 0.5]).walk(walk)).unwrap();
        watch(&mut world, id, 1.3, |_, crawler| {
            assert!(crawler.position().y > 0.45 && crawler.position().x.abs() < 3.0, "{:?}", crawler.position());
            assert!(crawler.velocity().length() < 6.0, "{:?}", crawler.velocity());
        });
    }
}

#[test]
fn a_wheel_that_carries_it_to_the_floor_does_not_mangle_it() {
    for (spin, start, walk) in [(2.0, [3.0, 4.9], 0.0), (-2.0, [3.0, 4.9], 0.0), (2.0, [0.0, 0.5], 1.0)] {
        let mut world = floored();
        world.add_body(BodyDef::kinematic().at([3.0, 2.4]).spin(spin).with(Shape::circle(2.0))).unwrap();
        let id = world.add_crawler(spider(start).walk(walk)).unwrap();
        watch(&mut world, id, 6.0, |_, crawler| {
            let (at, speed) = (crawler.position(), crawler.velocity().length());
            assert!(at.y > 0.42 && at.distance(Vec2::new(3.0, 2.4)) > 2.42 && speed < 7.0, "{spin}: {at:?} {speed}");
        });
    }
}

#[test]
fn shoved_against_a_wall_it_stays_in_the_room() {
    let mut world = room();
    let ram = BodyDef::dynamic().at([5.0, 2.0]).velocity([8.0, 0.0]).rotation_locked(true).mass(30.0);
    let ram = world.add_body(ram.with(Shape::rectangle(2.0, 4.0))).unwrap();
    let id = world.add_crawler(spider([8.0, 0.5])).unwrap();
    watch(&mut world, id, 3.0, |_, crawler| assert!(crawler.position().x < 9.51 && crawler.position().y > 0.49));
    assert!(world.body(ram).unwrap().position().x < 8.05);
}

#[test]
fn two_that_meet_stop_each_other() {
    let mut world = floored();
    let [left, right] = [-3.0, 3.0].map(|x: f32| world.add_crawler(spider([x, 0.5]).walk(-x)).unwrap());
    run(&mut world, 3.0);
    assert_at(&world, left, [-0.5, 0.5], 0.1);
    assert_at(&world, right, [0.5, 0.5], 0.1);
}

#[test]
fn it_sleeps_with_its_ground_and_goes_along_when_that_starts() {
    let mut world = World::new();
    let lift = world.add_body(BodyDef::kinematic().with(Shape::rectangle(4.0, 1.0))).unwrap();
    let id = world.add_crawler(spider([0.0, -1.0])).unwrap();
    run(&mut world, 1.5);
    assert!(world.crawler(id).unwrap().is_asleep());
    world.body_mut(lift).unwrap().set_velocity([0.2, 1.0]).unwrap();
    run(&mut world, 2.0);
    assert_at(&world, id, [0.4, 1.0], 0.01);
}
