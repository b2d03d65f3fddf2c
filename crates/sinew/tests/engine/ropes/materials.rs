//! Stretching, bending, drag and pushes.

use std::f32::consts::TAU;

use sinew::{JointDef, RopeDef, Tie, World};

use super::*;
use crate::kit::*;

#[test]
fn an_elastic_one_follows_hookes_law() {
    for links in [1, 10, 200] {
        let mut world = World::new();
        let (_, load) = pendulum(&mut world, [0.0, -10.0], 50.0, |rope| rope.links(links).elastic(500.0, 250.0));
        run(&mut world, 5.0);
        assert_near(-10.0 - position(&world, load).y, 50.5 * G / 500.0, 0.02);
    }
}

#[test]
fn an_elastic_one_bobs_as_a_spring_and_half_of_it_is_twice_as_stiff() {
    let mut world = World::new();
    let (rope, load) = pendulum(&mut world, [0.0, -10.0], 50.0, |rope| rope.mass(0.1).elastic(500.0, 0.0));
    let mut halved = world.clone();
    let heights = record(&mut world, 7.0, |world| position(world, load).y + 10.0 + 0.1 * G);
    assert_near(period(&heights), TAU * 0.1f32.sqrt(), 0.02);
    assert_above(most(heights[300..].iter().copied()), 0.08 * G);

    halved.tie(rope, 5.0, Tie::World).unwrap();
    halved.cut([-1.0, -4.0], [1.0, -4.0]).unwrap();
    let heights = record(&mut halved, 5.0, |world| position(world, load).y + 10.0 + 0.05 * G);
    assert_near(period(&heights), TAU * 0.05f32.sqrt(), 0.02);
}

#[test]
fn an_elastic_one_can_start_stretched() {
    let mut world = weightless();
    let string = cord([[0.0, 0.0], [3.0, 0.0]]).length(2.0).elastic(80.0, 1.0).start(Tie::World).end(Tie::World);
    let string = world.add_rope(string).unwrap();
    run(&mut world, 0.2);
    assert_near(world.rope(string).unwrap().tension_at(1.0), 80.0, 0.5);
}

#[test]
fn a_stiff_one_bends_as_a_cantilever() {
    let mut world = World::new();
    let branch = world.add_rope(cord([[0.0, 0.0], [2.0, 0.0]]).links(40).bending(200.0).can_sleep(false)).unwrap();
    world.add_joint(JointDef::weld(Tie::World, branch, [0.0, 0.0])).unwrap();
    run(&mut world, 4.0);
    // Its own weight W bends it by W L³ / 8 EI. The weld holds the whole of the first link.
    let free: f32 = 2.0 - 0.025;
    let expected = 0.5 * free * G * free * free * free / (8.0 * 200.0);
    assert_near(-world.rope(branch).unwrap().position_at(2.0).y, expected, 0.03 * expected);
}

#[test]
fn a_stiff_one_springs_back_to_its_path() {
    let mut world = weightless();
    let hook = cord([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]]).links(10).bending(5.0).linear_damping(1.0);
    let hook = world.add_rope(hook).unwrap();
    world.rope_mut(hook).unwrap().apply_impulse_at([1.0, 0.0], [1.0, 1.0]).unwrap();
    let opening = |world: &World| points(world, hook)[0].distance(points(world, hook)[10]);
    let openings = record(&mut world, 4.0, opening);
    assert_above(most(openings.iter().copied()), 1.45);
    assert_near(openings[239], 2f32.sqrt(), 0.01);
}

#[test]
fn air_drag_gives_it_a_terminal_speed() {
    let mut world = World::new();
    let rope = world.add_rope(RopeDef::between([0.0, 0.0], [3.0, 1.0]).linear_damping(3.0).gravity_scale(0.5)).unwrap();
    run(&mut world, 3.0);
    assert_near(world.rope(rope).unwrap().velocity_at(1.0).y, -0.5 * G / 3.0, 0.01);
}

#[test]
fn forces_and_impulses_change_its_momentum() {
    let mut world = weightless();
    let rope = world.add_rope(cord([[0.0, 0.0], [2.0, 0.0]]).mass(2.0)).unwrap();
    let mut handle = world.rope_mut(rope).unwrap();
    handle.apply_impulse([0.0, 4.0]).unwrap();
    handle.apply_force([0.0, 120.0]).unwrap();
    handle.apply_impulse_at([1.0, 0.0], [1.23, 0.0]).unwrap();
    handle.apply_force_at([60.0, 0.0], [2.0, 0.0]).unwrap();
    handle.translate([0.0, 7.0]).unwrap();
    run(&mut world, 0.1);
    let rope = world.rope(rope).unwrap();
    assert_below(rope.velocity_at(0.5).distance([1.0, 3.0].into()), 0.02);
    assert_near(rope.position_at(0.5).y, 7.3, 0.01);
}
