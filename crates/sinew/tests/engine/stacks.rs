//! Piles stand, and fall asleep.

use sinew::World;

use crate::kit::*;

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

#[test]
fn hundreds_in_one_spot_get_few_contacts_each_and_part() {
    for shape in [disc(0.25), block(0.5, 0.5)] {
        let mut world = weightless();
        let bodies = Vec::from_iter((0..500).map(|_| put(&mut world, [0.0, 0.0], shape.clone())));
        world.step();
        assert_eq!(world.profile().buried_bodies, 500);
        assert!(world.profile().pairs <= 4 * 500, "{} of 124,750 pairs", world.profile().pairs);
        let mut resumed = World::new();
        resumed.restore_bytes(&world.to_bytes()).unwrap();
        run(&mut world, 3.0);
        run(&mut resumed, 3.0);
        assert_eq!((resumed.hash(), world.profile().buried_bodies), (world.hash(), 0));
        world.validate().unwrap();
        let places = Vec::from_iter(bodies.iter().map(|&body| position(&world, body)));
        assert!(places.iter().enumerate().all(|(index, a)| places[..index].iter().all(|b| a.distance(*b) > 0.45)));
    }
}

#[test]
fn a_buried_heap_does_not_fall_through_its_floor() {
    let mut world = floored();
    let bodies = Vec::from_iter((0..500).map(|_| put(&mut world, [0.0, 0.25], disc(0.25))));
    run(&mut world, 1.0);
    assert!(bodies.iter().all(|&body| position(&world, body).y > 0.0));
}

#[test]
fn soft_bodies_in_one_spot_get_few_pairs_each() {
    let mut world = weightless();
    for k in 0..60u8 {
        let at = [0.01 * f32::from(k % 8), 0.01 * f32::from(k / 8)];
        world.add_soft(sinew::SoftDef::new(sinew::Outline::regular(8, 0.3)).segment(0.3).at(at)).unwrap();
    }
    world.step();
    assert_eq!(world.profile().buried_bodies, 60);
    assert!(world.profile().pairs <= 5 * 60, "{} of 1,830 pairs", world.profile().pairs);
    run(&mut world, 6.0);
    world.validate().unwrap();
    let places = Vec::from_iter(world.softs().map(|soft| soft.centre()));
    assert!(places.iter().enumerate().all(|(index, a)| places[..index].iter().all(|b| a.distance(*b) > 0.45)));
}
