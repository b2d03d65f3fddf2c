//! Jumps, falls, landings and grace.

use sinew::WorldDef;

use super::*;
use crate::kit::{G, assert_near, floored, run};

#[test]
fn a_jump_ends_where_its_parabola_does() {
    let mut world = room();
    let id = world.add_crawler(spider([-9.5, 5.0])).unwrap();
    world.step();
    world.crawler_mut(id).unwrap().jump([9.0, 2.0]).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 3.0)), [1, 1]);
    let time = (2.0 + (4.0 + 9.0 * G).sqrt()) / G;
    assert_at(&world, id, [-9.5 + 9.0 * time, 0.5], 0.12);
}

#[test]
fn at_high_speed_it_sticks_where_it_meets_a_thin_wall() {
    for def in
        [BodyDef::fixed(), BodyDef::kinematic().velocity([0.0, 0.01]), BodyDef::dynamic().mass(1e5).gravity_scale(0.0)]
    {
        let mut world = World::new();
        let wall = world.add_body(def.at([10.0, 0.0]).with(Shape::rectangle(0.02, 40.0))).unwrap();
        let id = world.add_crawler(spider([0.0, 0.0])).unwrap();
        world.crawler_mut(id).unwrap().jump([200.0, 100.0]).unwrap();
        assert_eq!(holds_and_drops(&run(&mut world, 0.5)), [1, 0]);
        assert_eq!(world.crawler(id).unwrap().ground(), Some(wall.into()));
        assert_at(&world, id, [9.49, 4.74], 0.05);
    }
}

#[test]
fn letting_go_of_a_wall_or_a_ceiling_it_falls_to_the_floor() {
    for [x, y] in [[9.5, 5.0], [0.0, 9.5], [9.5, 9.5], [3.0, 0.5]] {
        let mut world = room();
        let id = world.add_crawler(spider([x, y])).unwrap();
        run(&mut world, 1.0);
        world.crawler_mut(id).unwrap().let_go();
        assert_eq!(holds_and_drops(&run(&mut world, 2.0)), [1, 1]);
        assert_at(&world, id, [x, 0.5], 0.01);
    }
}

#[test]
fn grace_is_counted_in_steps() {
    for (rate, grace, steps) in [(60.0, 0.1, 6), (240.0, 0.25, 60), (60.0, 0.0, 0), (60.0, 1.0, 60)] {
        let mut world = World::from_def(WorldDef::new().rate(rate)).unwrap();
        let floor = slab(&mut world, [0.0, -1.0], 9.0, 2.0);
        let id = world.add_crawler(spider([0.0, 0.5]).grace(grace)).unwrap();
        run(&mut world, 1.0);
        world.remove(floor).unwrap();
        let mut hovering = 0;
        watch(&mut world, id, 1.5, |_, crawler| hovering += u32::from(crawler.position().y == 0.5));
        assert_eq!(hovering, steps);
    }
}

#[test]
fn in_grace_it_reaches_one_radius_and_no_further() {
    for (lining, height) in [(0.1, 9.5), (0.49, 9.5), (0.51, 0.5)] {
        let mut world = room();
        let gone = slab(&mut world, [0.0, 10.0 - 0.5 * lining], 4.0, lining);
        let id = world.add_crawler(spider([0.0, 9.5 - lining])).unwrap();
        world.step();
        world.remove(gone).unwrap();
        run(&mut world, 2.0);
        assert_at(&world, id, [0.0, height], 1e-3);
    }
}

#[test]
fn a_jump_takes_on_the_velocity_of_the_ground_and_pushes_that_back() {
    let mut world = World::from_def(WorldDef::new().gravity([0.0, 0.0])).unwrap();
    let raft =
        world.add_body(BodyDef::dynamic().velocity([2.0, 0.0]).with(Shape::rectangle(4.0, 1.0)).mass(10.0)).unwrap();
    let id = world.add_crawler(spider([0.0, 1.0]).mass(2.0)).unwrap();
    run(&mut world, 1.0);
    let carried = world.body(raft).unwrap().velocity_at(world.crawler(id).unwrap().position());
    world.crawler_mut(id).unwrap().jump([0.0, 5.0]).unwrap();
    run(&mut world, 0.2);
    let (own, its) = (world.crawler(id).unwrap().velocity(), world.body(raft).unwrap().velocity());
    assert_near(own.distance(carried + Vec2::new(0.0, 5.0)), 0.0, 0.01);
    assert_near((own * 2.0 + its * 10.0).distance(Vec2::new(20.0, 0.0)), 0.0, 1e-3);
}

#[test]
fn a_teleport_starts_it_afresh() {
    let mut world = floored();
    let id = world.add_crawler(spider([0.0, 9.0])).unwrap();
    run(&mut world, 1.0);
    world.crawler_mut(id).unwrap().teleport([30.0, -1.7]).unwrap();
    run(&mut world, 1.0);
    assert_at(&world, id, [30.0, -2.5], 1e-3);
}
