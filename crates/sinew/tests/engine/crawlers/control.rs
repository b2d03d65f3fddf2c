//! Speed, the stick, what it can't hold, and bad input.

use std::f32::consts::FRAC_PI_4;

use sinew::{ColliderDef, Error, Filter, JointDef, Tie};

use super::*;
use crate::kit::{assert_near, floored, run};

const ICE: u32 = 1 << 3;

fn ice(shape: Shape) -> ColliderDef {
    ColliderDef::new(shape).filter(Filter::new(ICE, !0))
}

#[test]
fn it_speeds_up_at_its_acceleration_or_within_a_fifth_of_a_second() {
    let mut world = floored();
    let slow = world.add_crawler(spider([0.0, 0.5]).walk(10.0).acceleration(2.0)).unwrap();
    let brisk = world.add_crawler(spider([-2.0, 0.5]).walk(-20.0)).unwrap();
    run(&mut world, 0.22);
    assert_eq!((world.crawler(brisk).unwrap().speed(), world.crawler(brisk).unwrap().facing()), (-20.0, -1.0));
    run(&mut world, 1.78);
    assert_near(world.crawler(slow).unwrap().velocity().x, 4.0, 1e-3);
    assert_at(&world, slow, [4.0, 0.5], 0.04);
}

#[test]
fn a_held_stick_keeps_its_meaning_round_corners() {
    let mut world = room();
    let id = world.add_crawler(spider([0.0, 0.5]).acceleration(1e6)).unwrap();
    let steer = |world: &mut World, stick: [f32; 2], steps: u8| {
        for step in 0..steps {
            // A thumb is never quite still.
            let wobble = sinew::Rotation::new(0.1 * libm::sinf(step.into()));
            world.crawler_mut(id).unwrap().steer(wobble * Vec2::from(stick)).unwrap();
            world.step();
        }
    };
    steer(&mut world, [14.0, 0.0], 120);
    assert_at(&world, id, [0.0, 9.5], 1e-3);
    steer(&mut world, [0.0, 0.0], 1);
    steer(&mut world, [2.0, 0.0], 60);
    assert_at(&world, id, [2.0, 9.5], 1e-3);
    steer(&mut world, [0.0, 2.0], 60);
    assert_at(&world, id, [2.0, 9.5], 1e-3);
}

#[test]
fn it_stops_at_a_slippery_wall_and_can_walk_back() {
    let mut world = floored();
    world.add_body(BodyDef::fixed().at([3.0, 0.0]).with(ice(Shape::rectangle(1.0, 8.0)))).unwrap();
    let id = world.add_crawler(spider([0.0, 0.5]).walk(20.0).slippery(ICE)).unwrap();
    run(&mut world, 1.0);
    assert_at(&world, id, [2.0, 0.5], 1e-4);
    assert_eq!(world.crawler(id).unwrap().speed(), 0.0);
    world.crawler_mut(id).unwrap().set_walk(-2.0).unwrap();
    run(&mut world, 1.1);
    assert_at(&world, id, [0.0, 0.5], 0.03);
}

#[test]
fn it_slides_down_what_it_cannot_hold() {
    let mut world = floored();
    world.add_body(BodyDef::fixed().at([3.0, 0.0]).with(ice(Shape::rectangle(1.0, 20.0)))).unwrap();
    let id = world.add_crawler(spider([0.0, 0.5]).slippery(ICE)).unwrap();
    world.crawler_mut(id).unwrap().jump([6.0, 6.0]).unwrap();
    watch(&mut world, id, 2.0, |_, crawler| assert!(!crawler.is_attached() || crawler.position().y < 0.51));
    assert_at(&world, id, [2.0, 0.5], 0.02);
}

#[test]
fn it_pushes_a_slippery_crate_along() {
    let mut world = floored();
    let pushed = world.add_body(BodyDef::dynamic().at([2.0, 0.5]).with(ice(Shape::rectangle(2.0, 1.0)))).unwrap();
    let id = world.add_crawler(spider([0.0, 0.5]).walk(1.0).slippery(ICE)).unwrap();
    run(&mut world, 4.0);
    assert_at(&world, id, [3.8, 0.5], 0.15);
    assert_near(world.body(pushed).unwrap().position().x - world.crawler(id).unwrap().position().x, 1.5, 0.02);
}

#[test]
fn with_a_steepest_slope_it_stops_at_walls_and_drops_off_ledges() {
    let mut world = floored();
    let hill = Shape::polygon([[0.0, 0.0], [6.0, 0.0], [6.0, 2.0], [2.0, 2.0]]);
    world.add_body(BodyDef::fixed().with(hill)).unwrap();
    slab(&mut world, [12.0, 0.0], 1.0, 9.0);
    let id = world.add_crawler(spider([-2.0, 0.5]).walk(2.0).max_slope(FRAC_PI_4)).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 10.0)), [2, 1]);
    assert_at(&world, id, [11.0, 0.5], 1e-3);
}

#[test]
fn it_reports_its_ground_and_shows_no_joint() {
    let mut world = World::new();
    let lift = world.add_body(BodyDef::kinematic().velocity([0.0, 1.0]).with(Shape::rectangle(2.0, 8.0))).unwrap();
    let id = world.add_crawler(spider([1.5, 0.0]).user_data(7)).unwrap();
    let events = run(&mut world, 1.0);
    assert!(
        events
            .iter()
            .any(|event| matches!(*event, Event::Attach { crawler, ground, .. } if crawler == id && ground == lift))
    );
    let crawler = world.crawlers().next().unwrap();
    assert_eq!((crawler.ground(), crawler.normal(), crawler.user_data()), (Some(lift.into()), Some(Vec2::X), 7));
    assert_eq!((world.joints().count(), world.body(lift).unwrap().joints().count(), world.bodies().count()), (0, 0, 1));

    world.remove(id).unwrap();
    assert!(!world.contains(id) && matches!(world.crawler(id), Err(Error::Gone { .. })));
    assert!(world.add_joint(JointDef::pivot(Tie::World, id, [0.0, 0.0])).is_err());
    world.step();
}

#[test]
fn bad_input_is_refused_by_name_and_changes_nothing() {
    let mut world = floored();
    let id = world.add_crawler(spider([0.0, 0.5])).unwrap();
    let (before, good) = (world.hash(), || CrawlerDef::new(0.5));
    let refusals = [
        ("radius", CrawlerDef::new(0.0)),
        ("radius", CrawlerDef::new(f32::NAN)),
        ("radius", CrawlerDef::new(1e9)),
        ("walk", good().walk(f32::INFINITY)),
        ("grip", good().grip(-1.0)),
        ("grip", good().grip(f32::NAN)),
        ("mass", good().mass(0.0)),
        ("grace", good().grace(-0.1)),
        ("acceleration", good().acceleration(0.0)),
        ("max_slope", good().max_slope(45.0)),
        ("legs", good().legs(1000)),
        ("position", good().at([f32::NAN, 0.0])),
    ];
    for (name, def) in refusals {
        assert!(matches!(world.add_crawler(def), Err(Error::Invalid { field, .. }) if field == name), "{name}");
    }
    let mut crawler = world.crawler_mut(id).unwrap();
    assert!(
        crawler.set_walk(f32::NAN).is_err() && crawler.steer([1e5, 0.0]).is_err() && crawler.set_grip(-1.0).is_err()
    );
    assert!(crawler.jump([f32::NAN, 0.0]).is_err() && crawler.teleport([1e30, 0.0]).is_err());
    assert!(world.hash() == before && world.crawlers().count() == 1 && world.crawler(id).unwrap().is_attached());
}
