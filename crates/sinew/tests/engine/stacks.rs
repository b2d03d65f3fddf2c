//! Piles stand, and fall asleep.

use crate::kit::{assert_near, floored, pyramid, run};

#[test]
fn a_pyramid_stands_and_sleeps() {
    let mut world = floored();
    let top = pyramid(&mut world, 0.0, 20);
    run(&mut world, 5.0);
    let top = world.body(top).unwrap();
    assert_near(top.position().x, -0.5, 0.01);
    assert_near(top.position().y, 19.5, 0.04);
    assert!(top.is_asleep());
    assert_eq!(world.profile().awake_bodies, 0);
}

#[test]
fn a_pyramid_that_is_solved_in_several_parts_stands() {
    let mut world = floored();
    let top = pyramid(&mut world, 0.0, 50);
    run(&mut world, 3.0);
    assert_near(world.body(top).unwrap().position().x, -0.5, 0.02);
    assert_near(world.body(top).unwrap().position().y, 49.5, 0.25);
}
