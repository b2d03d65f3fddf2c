//! Silk that is shot, and ropes that are tied to a crawler.

use std::f32::consts::TAU;

use sinew::{Outline, RopeDef, SoftDef, Thing, Tie};

use super::riding::{nailed, rider, steer};
use super::*;
use crate::kit::{G, assert_near, assert_refused, floored, period, position, record, run};

fn reel(world: &mut World, id: CrawlerId, speed: f32) {
    world.crawler_mut(id).unwrap().set_reel(speed).unwrap();
}

#[test]
fn it_shoots_at_the_ceiling_and_reels_itself_up_from_the_floor() {
    for x in [0.0, 6.0] {
        let mut world = room();
        let id = world.add_crawler(spider([0.0, 0.5])).unwrap();
        let level = world.crawler(id).unwrap().ground().unwrap();
        let thread = world.shoot_silk(id, level, [x, 10.0]).unwrap();
        assert_eq!(holds_and_drops(&run(&mut world, 0.5)), [1, 0]);
        assert_eq!(world.crawler(id).unwrap().silk(), Some(thread));
        reel(&mut world, id, -3.0);
        assert_eq!(holds_and_drops(&run(&mut world, 5.0)), [1, 1], "{x}");
        assert_near(world.crawler(id).unwrap().position().y, 9.5, 1e-4);
        assert_eq!(world.ropes().count(), 0);
    }
}

#[test]
fn it_keeps_its_thread_through_a_jump_from_the_ground_but_not_one_in_the_air() {
    let mut world = room();
    let id = world.add_crawler(spider([-9.5, 7.0])).unwrap();
    let thread = world.shoot_silk(id, Tie::World, [-5.5, 10.0]).unwrap();
    world.crawler_mut(id).unwrap().let_go();
    let mut lowest = Vec::new();
    watch(&mut world, id, 2.0, |_, crawler| lowest.push((crawler.position().y, crawler.velocity().length())));
    let (height, speed) = lowest.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert_near(height, 5.0, 0.01);
    assert_near(speed, (2.0 * G * 2.0).sqrt(), 0.15);
    world.crawler_mut(id).unwrap().jump([0.0, 1.0]).unwrap();
    world.step();
    assert!(world.rope(thread).is_err());
}

#[test]
fn it_drags_prey_and_reels_it_in() {
    let preys: [fn(&mut World) -> Thing; 2] = [
        |world| {
            world.add_body(BodyDef::dynamic().at([3.0, 0.4]).with(Shape::rectangle(0.8, 0.8)).mass(3.0)).unwrap().into()
        },
        |world| world.add_soft(SoftDef::new(Outline::circle(0.4)).at([3.0, 0.4]).mass(1.0)).unwrap().into(),
    ];
    for add_prey in preys {
        let mut world = floored();
        let (prey, id) = (add_prey(&mut world), world.add_crawler(spider([0.0, 0.5])).unwrap());
        let thread = world.shoot_silk(id, prey, [3.0, 0.4]).unwrap();
        assert_near(world.rope(thread).unwrap().length(), 2.59, 0.02);
        steer(&mut world, id, [-2.0, 0.0]);
        run(&mut world, 3.0);
        let distance = |world: &World| world.bounds(prey).unwrap().centre().x - world.crawler(id).unwrap().position().x;
        assert!(world.crawler(id).unwrap().position().x < -5.0, "{prey:?}");
        assert_near(distance(&world), 2.9, 0.3);
        world.crawler_mut(id).unwrap().jump([0.0, 3.0]).unwrap();
        reel(&mut world, id, -1.0);
        run(&mut world, 3.0);
        assert_eq!(world.crawler(id).unwrap().silk(), Some(thread));
        assert!(distance(&world) < 1.2, "{prey:?}: {}", distance(&world));
    }
}

#[test]
fn reeling_stalls_at_its_traction_when_the_prey_is_stuck() {
    let mut world = room();
    let id = world.add_crawler(spider([0.0, 9.5]).traction(40.0)).unwrap();
    let safe = world.add_body(BodyDef::dynamic().at([0.0, 0.5]).with(Shape::rectangle(1.0, 1.0)).mass(500.0)).unwrap();
    // While it settles into the floor, the thread would take some of its weight.
    run(&mut world, 0.4);
    let thread = world.shoot_silk(id, safe, [0.0, 0.5]).unwrap();
    reel(&mut world, id, -2.0);
    run(&mut world, 2.0);
    assert_near(world.rope(thread).unwrap().tension()[0], 40.0, 1.0);
    assert_near(position(&world, safe).y, 0.5, 0.005);
}

#[test]
fn it_climbs_a_rope_that_is_tied_to_it_as_far_as_the_ceiling() {
    let mut world = room();
    let id = world.add_crawler(spider([0.0, 0.5])).unwrap();
    let rope = world.add_rope(RopeDef::between([0.0, 10.0], [0.0, 0.5]).start(Tie::World).end(id)).unwrap();
    reel(&mut world, id, -4.0);
    assert_eq!(holds_and_drops(&run(&mut world, 4.0)), [2, 1]);
    assert_at(&world, id, [0.0, 9.5], 0.02);
    assert!(world.contains(rope));
}

#[test]
fn a_rider_hoists_prey_into_its_web() {
    let mut world = floored();
    let rope = nailed(&mut world, RopeDef::between([-3.0, 4.0], [3.0, 4.0]).elastic(2000.0, 20.0).tension(300.0));
    let id = world.add_crawler(rider([0.0, 4.0]).traction(200.0)).unwrap();
    let prey = world.add_body(BodyDef::dynamic().at([0.0, 0.2]).with(Shape::circle(0.2)).mass(4.0)).unwrap();
    let thread = world.shoot_silk(id, prey, [0.0, 0.2]).unwrap();
    reel(&mut world, id, -1.0);
    run(&mut world, 2.0);
    assert_eq!(world.crawler(id).unwrap().ground(), Some(rope.into()));
    assert_near(world.crawler(id).unwrap().position().y - position(&world, prey).y, 3.8 - 1.92, 0.05);
    let tensions = record(&mut world, 1.0, |world| world.rope(thread).unwrap().tension()[0]);
    assert_near(tensions.iter().sum::<f32>() / 60.0, 4.0 * G, 3.0);
}

#[test]
fn a_rider_lets_itself_down_through_a_web_and_climbs_back() {
    let mut world = World::new();
    let [upper, _] = [0.0, -1.0].map(|y| nailed(&mut world, RopeDef::between([-3.0, y], [3.0, y]).sag(0.1)));
    let id = world.add_crawler(rider([0.0, -0.1])).unwrap();
    world.spin_silk(id).unwrap();
    reel(&mut world, id, 1.5);
    assert_eq!(holds_and_drops(&run(&mut world, 2.0)), [1, 1]);
    assert!(world.crawler(id).unwrap().position().y < -2.8);
    reel(&mut world, id, -1.5);
    assert_eq!(holds_and_drops(&run(&mut world, 4.0)), [1, 0]);
    assert_eq!((world.crawler(id).unwrap().ground(), world.ropes().count()), (Some(upper.into()), 2));
    assert_at(&world, id, [0.0, -0.1], 0.1);
}

#[test]
fn it_swings_and_reels_on_a_rope_that_is_tied_to_it_at_either_end() {
    for is_at_start in [true, false] {
        let mut world = World::new();
        let id = world.add_crawler(spider([0.0, -6.0]).mass(50.0)).unwrap();
        let line = match is_at_start {
            true => RopeDef::between([0.0, -6.0], [0.0, 0.0]).start(id).end(Tie::World),
            false => RopeDef::between([0.0, 0.0], [0.0, -6.0]).start(Tie::World).end(id),
        };
        let rope = world.add_rope(line).unwrap();
        reel(&mut world, id, -1.0);
        run(&mut world, 2.0);
        reel(&mut world, id, 0.0);
        steer(&mut world, id, [1.0, 0.0]);
        run(&mut world, 0.5);
        steer(&mut world, id, [0.0, 0.0]);
        assert_near(world.rope(rope).unwrap().length(), 4.0, 0.02);
        let swing = record(&mut world, 9.0, |world| world.crawler(id).unwrap().position().x);
        assert_near(period(&swing), TAU * (4.0 / G).sqrt(), 0.05);

        // The rope stays the user's, with its winch.
        world.crawler_mut(id).unwrap().let_go();
        world.rope_mut(rope).unwrap().wind(5.0, 1.0).unwrap();
        run(&mut world, 1.5);
        assert_near(world.rope(rope).unwrap().length(), 5.0, 0.001);
    }
}

#[test]
fn bad_shots_are_refused_and_leave_its_thread() {
    let mut world = room();
    let id = world.add_crawler(spider([0.0, 0.5])).unwrap();
    let thread = world.shoot_silk(id, Tie::World, [0.0, 5.0]).unwrap();
    let before = world.hash();
    assert_refused(world.shoot_silk(id, id, [0.0, 5.0]), "`to`");
    assert_refused(world.shoot_silk(id, thread, [0.0, 5.0]), "`to`");
    for at in [[0.0, 0.5], [0.0, 501.0], [f32::NAN, 0.0]] {
        assert_refused(world.shoot_silk(id, Tie::World, at), "`at`");
    }
    assert_refused(world.add_crawler(spider([0.0, 5.0]).traction(-1.0)), "`traction`");
    assert_eq!(world.hash(), before);
    world.shoot_silk(id, Tie::World, [1.0, 5.0]).unwrap();
    assert_eq!(world.ropes().count(), 1);
}
