//! Bytes that another release saved open whole, and go on without their cache.

use std::collections::BTreeSet;

use sinew::{BodyDef, CrawlerDef, Event, JointDef, Outline, RopeDef, Shape, SoftDef, Thing, Tie, Vec2, World};

use crate::everything::{STEPS, play};
use crate::kit::*;
use crate::random::things;
use crate::ropes::{assert_below, cord, stretch, weight};
use crate::snapshots::{VERSION_1, restored, with_unknown_cache, world_at};

fn without_cache(world: &World) -> World {
    let rebuilt = restored(&with_unknown_cache(&world.to_bytes())).unwrap();
    rebuilt.validate().unwrap();
    rebuilt
}

/// What a user can read of each thing, a line for each.
fn readings(world: &World) -> Vec<String> {
    let bodies = world.bodies().map(|it| {
        let colliders: Vec<_> = it.colliders().map(|collider| collider.id()).collect();
        format!(
            "{:?}",
            (it.id(), it.pose(), it.velocity(), it.spin(), it.mass(), it.inertia(), it.is_asleep(), colliders)
        )
    });
    let joints = world.joints().map(|it| format!("{:?}", (it.id(), it.kind(), it.anchors(), it.force())));
    let ropes = world.ropes().map(|it| {
        let points: Vec<Vec2> = it.pieces().flat_map(|piece| piece.points()).collect();
        format!("{:?}", (it.id(), points, it.length(), it.mass(), it.tension(), it.is_asleep()))
    });
    let softs = world.softs().map(|it| {
        format!("{:?}", (it.id(), it.centre(), it.velocity(), it.mass(), it.area(), it.pressure(), it.is_asleep()))
    });
    let crawlers = world.crawlers().map(|it| {
        format!(
            "{:?}",
            (it.id(), it.pose(), it.velocity(), it.mass(), it.distance(), it.ground(), it.silk(), it.is_asleep())
        )
    });
    let compounds = world.compounds().map(|it| format!("{:?}", (it.id(), it.bodies().count())));
    bodies.chain(joints).chain(ropes).chain(softs).chain(crawlers).chain(compounds).collect()
}

/// The events of the last step that are not of contacts.
fn happenings(world: &World) -> Vec<Event> {
    let is_of_contact = |event: &Event| matches!(event, Event::Begin { .. } | Event::End { .. } | Event::Hit { .. });
    world.events().iter().copied().filter(|event| !is_of_contact(event)).collect()
}

/// The pairs that touch after the last step, given those that did before it.
fn touches_after(world: &World, mut touches: BTreeSet<[Thing; 2]>) -> BTreeSet<[Thing; 2]> {
    for event in world.events() {
        match *event {
            Event::Begin { a, b, .. } => assert!(touches.insert([a, b]), "{event:?} again"),
            Event::End { a, b, .. } => assert!(touches.remove(&[a, b]), "{event:?} without a beginning"),
            _ => {}
        }
    }
    touches
}

#[test]
fn a_busy_world_opens_whole_without_its_cache_and_takes_a_like_step() {
    let (mut world, mut touches) = (world_at(0), BTreeSet::new());
    let (mut all, mut differing) = (0, 0);
    while world.steps() < STEPS {
        let (step, mut rebuilt) = (world.steps(), without_cache(&world));
        assert_eq!(readings(&rebuilt), readings(&world), "step {step}");
        play(&mut world).unwrap();
        play(&mut rebuilt).unwrap();
        assert!(things(&rebuilt).eq(things(&world)), "step {step}");
        assert_eq!(happenings(&rebuilt), happenings(&world), "step {step}");
        let rebuilt_touches = touches_after(&rebuilt, touches.clone());
        touches = touches_after(&world, touches);
        all += touches.len();
        differing += touches.symmetric_difference(&rebuilt_touches).count();
    }
    // In a tumbling heap, a manifold that is found anew now and then begins or ends a touch a step sooner or later.
    assert!(200 * differing < all, "{differing} of {all} touches differ");
}

/// Things at rest or in steady motion, each of which leans on the cache in its own way.
fn calm_world(sleep: bool) -> World {
    let mut world = World::from_def(sinew::WorldDef::new().sleep(sleep)).unwrap();
    fix(&mut world, [0.0, -1.0], block(400.0, 2.0));
    pyramid(&mut world, -60.0, 20);
    fix(&mut world, [-60.0, 1.0], block(2.4, 1.4).sensor(true));
    fix(&mut world, [-30.0, 2.0], block(4.0, 0.2).one_way([0.0, 1.0]));
    put(&mut world, [-30.0, 2.6], block(1.0, 1.0));
    world.add_soft(SoftDef::new(Outline::rectangle(2.0, 1.0)).at([-10.0, 0.5])).unwrap();
    world.add_rope(cord([[-7.0, 0.05], [-3.0, 0.05]])).unwrap();

    // These two would break at half as much again as they carry.
    let load = weight(&mut world, [0.0, 5.0], 500.0);
    world.add_rope(cord([[0.0, 15.0], [0.0, 5.0]]).start(Tie::World).end(load).strength(750.0 * G)).unwrap();
    let lamp = weight(&mut world, [3.0, 5.0], 10.0);
    world.add_joint(JointDef::distance(Tie::World, lamp, [3.0, 8.0], [3.0, 5.0]).strength(15.0 * G)).unwrap();

    fix(&mut world, [20.0, 5.0], block(20.0, 1.0));
    world.add_crawler(CrawlerDef::new(0.4).at([20.0, 4.1]).walk(0.5)).unwrap();
    world.add_crawler(CrawlerDef::new(0.4).at([25.0, 5.9])).unwrap();
    let abseiler = world.add_crawler(CrawlerDef::new(0.2).at([28.0, 4.3])).unwrap();
    world.spin_silk(abseiler).unwrap();
    world.crawler_mut(abseiler).unwrap().set_reel(0.2).unwrap();
    world.add_body(BodyDef::kinematic().at([40.0, 5.0]).spin(0.5).with(Shape::circle(2.0))).unwrap();
    world.add_crawler(CrawlerDef::new(0.4).at([40.0, 7.4]).walk(1.0)).unwrap();
    let line = RopeDef::between([50.0, 5.0], [56.0, 5.0]).length(6.1).linear_damping(3.0);
    world.add_rope(line.start(Tie::World).end(Tie::World)).unwrap();
    world.add_crawler(CrawlerDef::new(0.2).at([53.0, 5.25])).unwrap();
    run(&mut world, 6.0);
    world
}

#[test]
fn a_calm_world_stays_calm_without_its_cache() {
    for sleep in [false, true] {
        let mut world = calm_world(sleep);
        let mut rebuilt = without_cache(&world);
        assert_eq!(readings(&rebuilt), readings(&world));
        assert_eq!(world.bodies().any(|body| body.is_asleep()), sleep);
        assert_eq!(world.crawlers().map(|it| it.is_attached()).collect::<Vec<_>>(), [true, true, false, true, true]);
        let hanging = world.ropes().nth(1).unwrap().id();
        for step in 0..60 {
            world.step();
            rebuilt.step();
            assert_eq!(rebuilt.events(), world.events(), "step {step}, sleep: {sleep}");
            assert_below(stretch(&rebuilt, hanging).abs(), 1e-3);
            assert_near(rebuilt.rope(hanging).unwrap().tension()[1], 500.0 * G, 25.0 * G);
            for (body, model) in rebuilt.bodies().zip(world.bodies()) {
                assert_below(body.position().distance(model.position()), 0.01);
            }
            for (crawler, model) in rebuilt.crawlers().zip(world.crawlers()) {
                assert_eq!(crawler.ground(), model.ground());
                assert_below(crawler.position().distance(model.position()), 0.01);
                for (foot, model) in crawler.footholds().zip(model.footholds()) {
                    assert_below(foot.point.distance(model.point), 0.01);
                }
            }
        }
    }
}

#[test]
fn a_ladder_that_friction_holds_stays_still_without_the_cache() {
    let mut world = World::from_def(sinew::WorldDef::new().sleep(false)).unwrap();
    fix(&mut world, [0.0, -1.0], block(20.0, 2.0));
    fix(&mut world, [2.03, 2.0], block(2.0, 4.0));
    let ladder = world.add_body(BodyDef::dynamic().at([0.0, 1.41]).angle(-0.62).with(block(0.1, 3.4))).unwrap();
    run(&mut world, 2.0);
    assert_near(world.body(ladder).unwrap().angle(), -0.62, 0.02);
    let speeds = record(&mut without_cache(&world), 0.2, |world| velocity(world, ladder).length());
    assert_below(crate::ropes::most(speeds), 1e-4);
}

#[test]
fn a_tyre_that_rolls_on_does_not_strike_the_road_anew_without_the_cache() {
    let mut world = floored();
    let tyre = SoftDef::new(Outline::circle(0.5)).at([0.0, 0.5]).velocity([12.0, 0.0]).spin(-24.0);
    world.add_soft(tyre).unwrap();
    let is_hit = |world: &World| world.events().iter().any(|event| matches!(event, Event::Hit { .. }));
    for step in 0..120 {
        let mut rebuilt = without_cache(&world);
        world.step();
        rebuilt.step();
        assert!(is_hit(&world) || !is_hit(&rebuilt), "step {step}");
    }
}

#[test]
fn sleepers_that_lost_their_contacts_still_wake_each_other() {
    let mut world = floored();
    let boxes = [0.5, 1.5, 2.5].map(|y| put(&mut world, [0.0, y], block(1.0, 1.0)));
    run(&mut world, 2.0);
    let mut world = without_cache(&world);
    assert!(run(&mut world, 0.5).is_empty() && is_asleep(&world, boxes[2]));
    let floor = world.bodies().next().unwrap().id();
    world.remove(floor).unwrap();
    assert_eq!(begins_and_ends(&run(&mut world, 0.1)), [0, 1]);
    assert!(velocity(&world, boxes[2]).y < -0.9);
}

#[test]
fn calls_since_the_last_step_give_their_events_without_the_cache() {
    let mut world = floored();
    let [removed, covered] = [0.0, 5.0].map(|x| put(&mut world, [x, 0.5], block(1.0, 1.0)));
    run(&mut world, 2.0);
    world.remove(removed).unwrap();
    fix(&mut world, [5.0, 0.5], disc(0.2).sensor(true));
    let mut rebuilt = without_cache(&world);
    let events = run(&mut rebuilt, 0.1);
    assert_eq!(events, run(&mut world, 0.1));
    assert_eq!(begins_and_ends(&events), [1, 1]);
    assert!(events.iter().any(|event| matches!(event, Event::Wake { thing, .. } if *thing == Thing::from(covered))));
}

/// What the busy world held when a fixture was saved. Ropes and soft bodies are given by their numbers of pieces.
struct Census {
    bodies: usize,
    ropes: &'static [usize],
    softs: &'static [usize],
    crawlers: usize,
}

const FIRST_CENSUS: Census = Census { bodies: 56, ropes: &[2, 1], softs: &[2, 1], crawlers: 2 };

/// Checks a fixture of the busy world at step 135, with whatever this release makes of its cache, and without that.
fn assert_opens_and_goes_on(bytes: &[u8], census: Census) {
    let opened = restored(bytes).unwrap();
    for mut world in [without_cache(&opened), opened] {
        assert_eq!((world.steps(), world.bodies().count(), world.compounds().count()), (135, census.bodies, 1));
        assert_eq!(world.ropes().map(|rope| rope.pieces().count()).collect::<Vec<_>>(), census.ropes);
        assert_eq!(world.softs().map(|soft| soft.pieces().count()).collect::<Vec<_>>(), census.softs);
        assert_eq!(world.crawlers().count(), census.crawlers);
        let sleeper = world.bodies().find(|body| body.position().distance(Vec2::new(38.0, 0.5)) < 0.01).unwrap();
        assert!(sleeper.is_asleep() && sleeper.mass() == 1.0);
        while world.steps() < STEPS {
            play(&mut world).unwrap();
        }
        world.validate().unwrap();
        assert!(world.ropes().next().unwrap().length() > 5.4);
    }
}

#[test]
fn a_file_of_version_1_opens_and_goes_on() {
    assert_opens_and_goes_on(VERSION_1, FIRST_CENSUS);
}

#[test]
fn a_file_of_version_2_opens_and_goes_on() {
    assert_opens_and_goes_on(include_bytes!("../fixtures/version-2.sinew"), FIRST_CENSUS);
}

/// This one also holds fields, carved ground, a bead, a web, a merged drop and solids.
#[test]
fn a_file_of_release_0_1_1_opens_and_goes_on() {
    let census = Census { bodies: 60, ropes: &[2, 1, 1, 1, 1, 1], softs: &[2, 1, 1, 1, 1, 2], crawlers: 3 };
    assert_opens_and_goes_on(include_bytes!("../fixtures/release-0.1.1.sinew"), census);
}
