//! Ropes on pegs, corners, the ground and each other.

use std::f32::consts::PI;

use sinew::{BodyDef, BodyId, ColliderDef, Filter, RopeId, Shape, Tie, Vec2, World};

use super::*;
use crate::kit::*;

/// A rope along `path` with a load at each end.
fn balance(world: &mut World, path: &[Vec2], masses: [f32; 2], friction: f32) -> (RopeId, BodyId) {
    let [left, right] = [0, 1].map(|side| BodyDef::dynamic().at(path[side * (path.len() - 1)]).mass(masses[side]));
    let [left, right] = [left, right].map(|load| world.add_body(load).unwrap());
    let rope = cord(path.iter().copied()).links(50.max(path.len() as u32 - 1)).mass(0.1).friction(friction);
    (world.add_rope(rope.start(left).end(right)).unwrap(), right)
}

/// How far the right load falls in a second.
fn fall_over_peg(masses: [f32; 2], friction: f32) -> f32 {
    let mut world = World::new();
    fix(&mut world, [0.0, 0.0], disc(0.5).friction(friction));
    let (_, load) = balance(&mut world, &draped(100, 0.55), masses, friction);
    let start = position(&world, load).y;
    run(&mut world, 1.0);
    start - position(&world, load).y
}

#[test]
fn over_a_smooth_peg_it_is_atwoods_machine() {
    assert_near(2.0 * fall_over_peg([10.0, 20.0], 0.0), G / 3.0, 0.2);
}

#[test]
fn a_weight_that_pinches_a_rope_at_an_edge_does_not_fling_its_free_end() {
    for x in (1..9u8).map(|k| 0.02 * f32::from(k)) {
        let mut world = World::new();
        fix(&mut world, [10.0, -0.1], block(20.0, 0.2));
        let rope = world.add_rope(cord([[-0.25, 0.05], [9.75, 0.05]])).unwrap();
        let wedge = Shape::polygon([[0.0, 0.0], [0.3, 1.0], [-0.3, 1.0]]);
        world.add_body(BodyDef::dynamic().at([x, 0.15]).with(wedge).mass(500.0)).unwrap();
        // A rod of that overhang swings down with √(3gl) at its tip.
        assert_below(most(record(&mut world, 0.7, |world| top_speed(world, rope))), (3.0 * G * 0.25).sqrt());
    }
}

#[test]
fn over_a_rough_peg_it_follows_the_capstan_law() {
    let grip = libm::expf(0.3 * PI);
    assert_below(fall_over_peg([10.0, 8.5 * grip], 0.3), 0.01);
    let expected = G * (50.0 - 10.0 * grip) / (50.0 + 10.0 * grip);
    assert_near(2.0 * fall_over_peg([10.0, 50.0], 0.3), expected, 0.1 * expected);
}

/// Has `hang` put a loaded rope of some friction over each of several thin things, whose tops are at the origin.
fn assert_stays_over_thin_things(hang: impl Fn(&mut World, f32) -> RopeId) {
    let obstacles = [
        Shape::circle(0.01),
        Shape::segment([0.0, 0.0], [0.0, -1.0]),
        Shape::segment([-0.3, 0.0], [0.3, 0.0]),
        Shape::polygon([[0.0, 0.0], [-0.05, -1.0], [0.05, -1.0]]),
        Shape::rectangle(0.6, 0.6).at([0.0, -0.3]),
    ];
    for (obstacle, friction) in obstacles.iter().flat_map(|obstacle| [(obstacle, 0.0), (obstacle, 0.6)]) {
        let mut world = World::new();
        fix(&mut world, [0.0, 0.0], obstacle.clone());
        let rope = hang(&mut world, friction);
        let worst = most(record(&mut world, 2.5, |world| stretch(world, rope)));
        let top = world.rope(rope).unwrap().bounds().max.y;
        assert!(top > 0.05 && worst < 0.005, "over {obstacle:?} at {friction}: top {top}, stretch {worst}");
    }
}

#[test]
fn under_load_it_does_not_pass_through_thin_things() {
    assert_stays_over_thin_things(|world, friction| {
        let load = weight(world, [0.07, -3.0], 100.0);
        let noose = cord([[0.07, -3.0], [-1.0, 0.5], [1.1, 0.5], [0.07, -3.0]]).friction(friction);
        world.add_rope(noose.start(load).end(load)).unwrap()
    });
}

#[test]
fn dropped_with_a_load_at_each_end_it_does_not_pass_through_thin_things() {
    let path = [[-4.93, 0.3], [5.07, 0.3]].map(Vec2::from);
    assert_stays_over_thin_things(|world, friction| balance(world, &path, [100.0; 2], friction).0);
}

#[test]
fn a_swinging_load_winds_it_round_a_peg() {
    let mut world = World::new();
    fix(&mut world, [0.0, -4.0], disc(0.1));
    let (rope, load) = pendulum(&mut world, [5.0, 0.0], 100.0, |rope| rope.radius(0.02).links(100));
    let samples = record(&mut world, 1.9, |world| (stretch(world, rope), position(world, load)));
    assert_below(most(samples.iter().map(|sample| sample.0)), 0.005);
    let caught = samples.iter().map(|sample| sample.1).skip_while(|place| place.x > 0.0);
    assert_below(most(caught.clone().map(|place| place.distance([0.0, -4.0].into()))), 1.05);
    assert_above(most(caught.map(|place| place.y)), -3.5);
}

#[test]
fn as_a_bridge_it_carries_a_crate() {
    for mass in [100.0, 1000.0] {
        let mut world = World::new();
        let span = cord([[-4.5, 0.0], [4.5, 0.0]]).length(10.0).start(Tie::World).end(Tie::World);
        let bridge = world.add_rope(span).unwrap();
        let load = world.add_body(BodyDef::dynamic().at([0.0, -0.3]).with(block(1.0, 1.0)).mass(mass)).unwrap();
        let samples = record(&mut world, 8.0, |world| (stretch(world, bridge), position(world, load).y));
        assert_below(most(samples.iter().map(|sample| sample.0)), 0.005);
        assert_above(least(samples.iter().map(|sample| sample.1)), -1.8);
        let ties = world.rope(bridge).unwrap().ties().map(|tie| world.joint(tie.unwrap()).unwrap().force().y);
        assert_near(ties[0] + ties[1], (mass + 1.0) * G, 0.05 * mass * G);
    }
}

#[test]
fn a_small_fast_thing_does_not_pass_through_it() {
    for speed in [10.0, 50.0, 150.0] {
        let mut world = weightless();
        let net =
            world.add_rope(cord([[0.0, -2.0], [0.0, 2.0]]).radius(0.01).start(Tie::World).end(Tie::World)).unwrap();
        let shot = BodyDef::dynamic().at([-5.0, 0.03]).with(disc(0.05)).mass(0.2).velocity([speed, 0.0]);
        let shot = world.add_body(shot).unwrap();
        assert_below(most(record(&mut world, 1.0, |world| position(world, shot).x)), 0.5);
        assert_below(stretch(&world, net), 0.001);
    }
}

#[test]
fn falling_fast_it_does_not_pass_through_a_thin_floor() {
    let mut world = World::new();
    fix(&mut world, [0.0, 0.0], Shape::segment([-30.0, 0.0], [30.0, 0.0]));
    let rope = world.add_rope(cord([[0.0, 3.0], [4.0, 6.0]]).radius(0.01).velocity([0.0, -60.0])).unwrap();
    assert_above(least(record(&mut world, 1.0, |world| world.rope(rope).unwrap().bounds().min.y)), -0.02);
}

#[test]
fn dragged_over_the_ground_it_pulls_with_its_friction() {
    let mut world = floored();
    let hand = world.add_body(BodyDef::kinematic().at([0.0, 0.05]).velocity([1.0, 0.0])).unwrap();
    let rope = world.add_rope(cord([[0.0, 0.05], [-10.0, 0.05]]).mass(4.0).start(hand)).unwrap();
    let events = run(&mut world, 2.0);
    assert_near(world.rope(rope).unwrap().tension()[0], 0.6 * 4.0 * G, 0.7);
    assert_near(world.rope(rope).unwrap().tension_at(5.0), 0.3 * 4.0 * G, 0.7);
    assert_eq!(begins_and_ends(&events), [1, 0]);
}

#[test]
fn it_carries_a_pulley_that_halves_the_load() {
    let mut world = World::new();
    let wheel = world.add_body(BodyDef::dynamic().with(disc(0.5)).mass(200.0)).unwrap();
    let path = draped(50, 0.55).into_iter().map(|point| Vec2::new(point.x, -point.y));
    let rope = world.add_rope(cord(path).start(Tie::World).end(Tie::World)).unwrap();
    run(&mut world, 1.0);
    assert_near(world.rope(rope).unwrap().tension()[1], 100.5 * G, 20.0);
    world.rope_mut(rope).unwrap().wind(6.0, 1.0).unwrap();
    run(&mut world, 5.0);
    assert_near(position(&world, wheel).y, 2.0, 0.03);
    assert_near(world.body(wheel).unwrap().angle(), -2.0 / 0.53, 0.4);
}

#[test]
fn ropes_collide_with_ropes_only_if_asked() {
    for collide in [false, true] {
        let mut world = World::new();
        world.add_rope(cord([[-3.0, 0.0], [3.0, 0.0]]).length(6.1).start(Tie::World).end(Tie::World)).unwrap();
        let upper = world.add_rope(cord([[-1.0, 1.0], [1.0, 1.0]]).links(12).collide_ropes(collide)).unwrap();
        run(&mut world, 3.0);
        assert_eq!(world.rope(upper).unwrap().bounds().min.y > -0.7, collide);
    }
}

#[test]
fn a_rope_lying_in_a_rope_carries_a_load() {
    let mut world = World::new();
    let lower = world.add_rope(cord([[-3.0, 0.0], [3.0, 0.0]]).length(6.3).start(Tie::World).end(Tie::World)).unwrap();
    let upper = cord([[-3.0, 1.5], [0.0, -0.5], [1.0, -0.5], [3.0, 4.0]]).start(Tie::World).collide_ropes(true);
    let upper = world.add_rope(upper).unwrap();
    let load = world.add_body(BodyDef::dynamic().at([0.0, 0.2]).with(disc(0.4)).mass(100.0)).unwrap();
    assert_below(most(record(&mut world, 4.0, |world| most([stretch(world, lower), stretch(world, upper)]))), 0.005);
    assert_above(position(&world, load).y, -0.5);
}

#[test]
fn if_asked_it_piles_up_on_itself() {
    let height = |collide: bool| {
        let mut world = floored();
        let folds = [[0.0, 0.1], [2.0, 0.1], [2.0, 0.4], [0.0, 0.4], [0.0, 0.7], [1.5, 0.7]];
        let rope = world.add_rope(cord(folds).links(61).collide_self(collide)).unwrap();
        run(&mut world, 4.0);
        assert_below(top_speed(&world, rope), 0.05);
        world.rope(rope).unwrap().position_at(5.6).y
    };
    assert_near(height(false), 0.05, 0.01);
    assert_near(height(true), 0.25, 0.03);
}

#[test]
fn it_collides_with_what_it_is_tied_to_only_if_asked() {
    for collide in [false, true] {
        let mut world = World::new();
        let table = fix(&mut world, [0.0, -0.5], block(8.0, 1.0));
        let rope = world.add_rope(cord([[0.0, 0.05], [3.0, 0.5]]).start(table).collide_tied(collide)).unwrap();
        run(&mut world, 1.0);
        assert_eq!(world.rope(rope).unwrap().bounds().min.y > -0.02, collide);
    }
}

#[test]
fn a_filter_lets_it_through_and_can_be_changed() {
    let mut world = World::new();
    fix(&mut world, [0.0, -0.1], ColliderDef::new(Shape::rectangle(9.0, 0.2)));
    let rope = world.add_rope(cord([[-2.0, 0.1], [2.0, 0.1]])).unwrap();
    run(&mut world, 2.0);
    assert!(world.rope(rope).unwrap().is_asleep());
    world.rope_mut(rope).unwrap().set_filter(Filter::new(1, 0));
    assert_eq!(begins_and_ends(&run(&mut world, 1.0)), [0, 1]);
    assert_near(world.rope(rope).unwrap().position_at(2.0).y, 0.05 - 0.5 * G, 0.05);
}

#[test]
fn wedged_in_a_pile_under_a_heavy_ball_it_adds_no_energy() {
    for shift in [0.0, 0.13, 0.29] {
        let mut world = crate::kit::floored();
        for (column, row) in (0..10).flat_map(|column| (0..6).map(move |row| (column as f32, row as f32))) {
            let at = [0.55 * column + 0.07 * row - 3.0, 0.3 + 0.6 * row + if row > 2.0 { 0.3 } else { 0.0 }];
            world.add_body(BodyDef::dynamic().at(at).with(Shape::rectangle(0.5, 0.5))).unwrap();
        }
        let ball = world.add_body(BodyDef::dynamic().at([shift, 6.0]).with(Shape::circle(1.0)).mass(200.0)).unwrap();
        let path = [[-3.0, 1.95], [3.2, 1.95], [3.2, 4.0], [shift, 6.0]];
        world.add_rope(RopeDef::along(path).radius(0.05).mass(1.0).end(ball)).unwrap();
        let energy = |world: &World| -> f32 {
            let each =
                |body: sinew::Body| body.mass() * (0.5 * body.velocity().length_squared() + 9.81 * body.centre().y);
            world.bodies().map(each).sum()
        };
        let start = energy(&world);
        for step in 0..150 {
            world.step();
            assert!(energy(&world) < 1.02 * start, "shift {shift}, step {step}: {} from {start}", energy(&world));
        }
    }
}

#[test]
fn a_heap_of_ropes_lies_in_layers_and_does_not_stretch() {
    let mut world = bin(4.0);
    let add = |index: f32| {
        let (x, y, tilt) = (0.4 * libm::cosf(1.7 * index), 0.5 + 0.5 * index, 0.2 * libm::sinf(2.4 * index));
        let def = cord([[x - 1.5, y - tilt], [x + 1.5, y + tilt]]).links(30).radius(0.025);
        world.add_rope(def.collide_ropes(true).collide_self(true)).unwrap()
    };
    let heap: Vec<RopeId> = (0..20u8).map(f32::from).map(add).collect();
    let stretches = record(&mut world, 4.0, |world| most(heap.iter().map(|&rope| stretch(world, rope))));
    assert_below(most(stretches), 0.01);
    let heights: Vec<f32> = heap.iter().flat_map(|&rope| points(&world, rope)).map(|point| point.y).collect();
    assert_near(least(heights.iter().copied()), 0.025, 0.005);
    assert_near(most(heights), 20.0 * 0.05 - 0.025, 0.1);
}

#[test]
fn a_heap_of_ropes_bears_a_heavy_crate() {
    let mut world = bin(3.2);
    for y in (0..6u8).map(|layer| 0.06 + 0.11 * f32::from(layer)) {
        world.add_rope(cord([[-1.5, y], [1.5, y]]).links(30).collide_ropes(true)).unwrap();
    }
    let cargo = world.add_body(BodyDef::dynamic().at([0.0, 1.3]).with(block(1.0, 1.0)).mass(500.0)).unwrap();
    run(&mut world, 2.0);
    assert_near(position(&world, cargo).y, 6.0 * 0.1 + 0.5, 0.02);
}
