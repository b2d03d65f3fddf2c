//! Ropes hold any load.

use std::f32::consts::TAU;

use sinew::{BodyDef, Event, JointDef, RopeDef, Shape, Tie, Vec2, World, WorldDef};

use super::*;
use crate::kit::*;

#[test]
fn a_swing_keeps_its_length_and_its_energy() {
    for mass in [1.0, 100.0, 1000.0] {
        let mut world = World::new();
        let (rope, load) = pendulum(&mut world, [10.0, 0.0], mass, |rope| rope);
        let energy = |world: &World| position(world, load).y + 10.0 + velocity(world, load).length_squared() / 2.0 / G;
        let samples = record(&mut world, 10.0, |world| (stretch(world, rope), energy(world)));
        assert_below(most(samples.iter().map(|sample| sample.0)), 0.001);
        if mass > 1.0 {
            assert_below(most(samples.iter().map(|sample| sample.1)), 10.15);
            assert_above(samples[599].1, 9.7);
        }
    }
}

#[test]
fn a_swing_holds_at_any_size_and_fineness() {
    for (length, links) in [(0.3, 10), (1.0, 50), (3.0, 1), (3.0, 3), (10.0, 500), (100.0, 50)] {
        let mut world = World::new();
        let (rope, _) = pendulum(&mut world, [length, 0.0], 1000.0, |rope| rope.links(links).radius(0.005));
        let worst = most(record(&mut world, 3.0, |world| stretch(world, rope)));
        assert!(worst < 0.001, "{length} m in {links} links stretch by {worst}");
    }
}

#[test]
fn a_small_swing_has_the_period_of_a_pendulum() {
    let mut world = World::new();
    let (_, load) = pendulum(&mut world, [0.3, -3.0], 100.0, |rope| rope.mass(0.1));
    let swings = record(&mut world, 12.0, |world| position(world, load).x);
    assert_near(period(&swings), TAU * (3.015 / G).sqrt(), 0.01);
}

#[test]
fn a_game_in_pixels_with_y_down_swings_the_same() {
    let path = |scale: f32, down: f32| {
        let def = WorldDef::new().units_per_metre(scale).gravity([0.0, down * G * scale]);
        let mut world = World::from_def(def).unwrap();
        let load = world.add_body(BodyDef::dynamic().at([3.0 * scale, 0.0]).mass(20.0)).unwrap();
        let line = RopeDef::between([0.0, 0.0], [3.0 * scale, 0.0]).length(3.5 * scale);
        world.add_rope(line.start(Tie::World).end(load)).unwrap();
        run(&mut world, 1.5);
        Vec2::new(position(&world, load).x, -down * position(&world, load).y) / scale
    };
    assert_below(path(1.0, -1.0).distance(path(64.0, 1.0)), 0.01);
}

#[test]
fn a_falling_load_snaps_it_taut_without_stretching_it() {
    let mut world = World::new();
    let load = weight(&mut world, [1.2, 0.0], 1000.0);
    let rope = world.add_rope(cord([[0.0, 0.0], [1.2, 0.0]]).length(10.0).start(Tie::World).end(load)).unwrap();
    let samples = record(&mut world, 4.0, |world| (stretch(world, rope), position(world, load).y));
    assert_below(most(samples.iter().map(|sample| sample.0)), 0.005);
    assert_below(least(samples.iter().map(|sample| sample.1)), -9.9);
}

#[test]
fn tension_is_the_weight_below_each_place() {
    let mut world = World::new();
    let (rope, _) = pendulum(&mut world, [0.0, -10.0], 10.0, |rope| rope.mass(5.0));
    run(&mut world, 2.0);
    let rope = world.rope(rope).unwrap();
    assert!(rope.is_asleep());
    for distance in [0.1, 2.5, 7.3, 9.9] {
        assert_near(rope.tension_at(distance), (15.0 - 0.5 * distance) * G, 0.1);
    }
    assert_eq!(rope.tension(), [rope.tension_at(0.1), rope.tension_at(9.9)]);
    assert_near(world.joint(rope.ties()[0].unwrap()).unwrap().force().y, 15.0 * G, 0.1);
}

#[test]
fn a_whirled_load_pulls_with_the_centripetal_force() {
    let mut world = weightless();
    let (rope, load) = pendulum(&mut world, [2.0, 0.0], 50.0, |rope| rope.links(10).mass(0.05));
    world.body_mut(load).unwrap().set_velocity([0.0, 8.0]).unwrap();
    run(&mut world, 2.0);
    let speed = velocity(&world, load).length();
    assert_above(speed, 7.6);
    assert_near(world.rope(rope).unwrap().tension()[1], 50.0 * speed * speed / 2.0, 30.0);
}

#[test]
fn it_pulls_both_ways_and_keeps_momentum() {
    let mut world = weightless();
    let [left, right] = [(0.0, 30.0), (3.0, 10.0)].map(|(x, mass)| weight(&mut world, [x, 0.0], mass));
    world.add_rope(cord([[0.0, 0.0], [3.0, 0.0]]).mass(0.01).start(left).end(right)).unwrap();
    world.body_mut(right).unwrap().set_velocity([4.0, 0.0]).unwrap();
    run(&mut world, 0.5);
    assert_near(30.0 * velocity(&world, left).x + 10.0 * velocity(&world, right).x, 40.0, 0.05);
    assert_near(velocity(&world, left).x, 1.0, 0.05);
}

#[test]
fn slack_it_does_not_push() {
    let mut world = weightless();
    let (_, load) = pendulum(&mut world, [5.0, 0.0], 100.0, |rope| rope.mass(0.1));
    world.body_mut(load).unwrap().set_velocity([-3.0, 0.0]).unwrap();
    run(&mut world, 1.0);
    assert_near(position(&world, load).x, 2.0, 0.1);
}

#[test]
fn three_ropes_share_one_load() {
    let mut world = World::new();
    let load = weight(&mut world, [0.0, 0.0], 300.0);
    let mut tie = |x: f32| world.add_rope(cord([[x, 4.0], [0.0, 0.0]]).links(20).mass(0.1).start(Tie::World).end(load));
    let ropes = [-3.0, 0.0, 3.0].map(|x| tie(x).unwrap());
    run(&mut world, 3.0);
    let [left, middle, right] = ropes.map(|rope| world.rope(rope).unwrap().tension()[1]);
    assert_near(0.8 * (left + right) + middle, 300.0 * G, 15.0);
    assert_near(left, right, 5.0);
    assert_below(position(&world, load).length(), 0.002);
    assert!(is_asleep(&world, load));
}

#[test]
fn pulled_past_its_length_by_a_kinematic_body_it_stays_calm_and_recovers() {
    for speed in [[1.0, 0.0], [10.0, 3.0]].map(Vec2::from) {
        let mut world = World::new();
        let hand = world.add_body(BodyDef::kinematic().at([4.0, 0.0])).unwrap();
        let rope = world.add_rope(cord([[0.0, 0.0], [4.0, 0.0]]).length(5.0).start(Tie::World).end(hand)).unwrap();
        for (pace, seconds) in [(1.0, 3.0), (0.0, 2.0), (-1.0, 3.0), (0.0, 3.0)] {
            world.body_mut(hand).unwrap().set_velocity(speed * pace).unwrap();
            let speeds = record(&mut world, seconds, |world| top_speed(world, rope));
            assert_below(most(speeds.iter().copied()), 15.0 + 3.0 * speed.length());
            if pace == 0.0 && seconds == 2.0 {
                assert_below(speeds[119], 1.0);
            }
        }
        assert_near(stretch(&world, rope), 0.0, 0.001);
    }
}

#[test]
fn slack_it_comes_to_rest_and_sleeps() {
    let mut world = floored();
    let dropped = world.add_rope(cord([[0.0, 0.5], [3.0, 4.0], [5.0, 1.0]])).unwrap();
    let slung = cord([[10.0, 5.0], [16.0, 6.0]]).length(8.0).start(Tie::World).end(Tie::World);
    let slung = world.add_rope(slung).unwrap();
    let events = run(&mut world, 12.0);
    for rope in [dropped, slung] {
        assert!(world.rope(rope).unwrap().is_asleep());
        assert!(events.iter().any(|event| matches!(event, Event::Sleep { thing, .. } if *thing == rope)));
    }
    assert_eq!(world.profile().awake_bodies, 0);
    assert_near(world.rope(dropped).unwrap().bounds().min.y, 0.0, 0.005);
}

#[test]
fn a_chain_of_exact_joints_holds_too_with_redundant_ones() {
    let mut world = World::new();
    let link = |index: u8| BodyDef::dynamic().at([0.2 * f32::from(index) + 0.1, 0.0]).with(Shape::rectangle(0.2, 0.05));
    let mut bodies: Vec<_> = (0..30).map(|index| world.add_body(link(index).mass(0.02)).unwrap()).collect();
    bodies.push(world.add_body(BodyDef::dynamic().at([6.0, 0.0]).with(Shape::circle(0.05)).mass(100.0)).unwrap());
    world.add_joint(JointDef::pivot(Tie::World, bodies[0], [0.0, 0.0]).exact(true)).unwrap();
    for (pair, index) in bodies.windows(2).zip(1u8..) {
        let [from, to] = [pair[0], pair[1]].map(|body| position(&world, body));
        world.add_joint(JointDef::pivot(pair[0], pair[1], [0.2 * f32::from(index), 0.0]).exact(true)).unwrap();
        world
            .add_joint(JointDef::distance(pair[0], pair[1], from, to).limit(0.0, from.distance(to)).exact(true))
            .unwrap();
    }
    let places = record(&mut world, 4.0, |world| position(world, bodies[30]));
    assert_below(most(places.iter().map(|place| place.length())), 6.03);
    assert_below(least(places.iter().map(|place| place.x)), -5.4);
}

#[test]
fn one_link_that_was_overstretched_recovers_at_3_m_s() {
    let mut world = weightless();
    let rope = world.add_rope(RopeDef::between([0.0, 0.0], [4.0, 0.0])).unwrap();
    let hand = world.add_body(BodyDef::kinematic().velocity([1.0, 0.0])).unwrap();
    let holds = [world.tie(rope, 3.8, Tie::World).unwrap(), world.tie(rope, 4.0, hand).unwrap()];
    let longest = |world: &World| most(points(world, rope).windows(2).map(|ends| ends[0].distance(ends[1])));
    run(&mut world, 1.0);
    assert_above(longest(&world), 0.4);
    holds.into_iter().for_each(|hold| world.remove(hold).unwrap());
    run(&mut world, 0.25);
    assert_below(longest(&world), 0.202);
}
