//! Ropes, soft bodies and silk.

use sinew::{Outline, RopeDef, RopeId, SoftDef, Tie, WorldDef};

use super::*;
use crate::kit::{G, assert_near, floored, run};

fn small(at: [f32; 2]) -> CrawlerDef {
    CrawlerDef::new(0.25).at(at)
}

fn gap_to_rope(world: &World, rope: RopeId, crawler: Crawler) -> f32 {
    let rope = world.rope(rope).unwrap();
    distance_to_line(rope.pieces().next().unwrap().points(), crawler.position()) - rope.radius() - crawler.radius()
}

#[test]
fn it_walks_along_a_rope_on_top_and_underneath() {
    for (side, mass, walk, links) in
        [(1.0, 5.0, 1.0, 50), (-1.0, 5.0, 1.0, 50), (1.0, 0.2, 3.0, 100), (-1.0, 50.0, 2.0, 20), (-1.0, 1.0, 8.0, 50)]
    {
        let mut world = World::new();
        let line = RopeDef::along([[-4.9, 0.0], [-3.0, -0.4], [4.9, 0.0]]).links(links).radius(0.02).mass(0.2);
        let rope = world.add_rope(line.start(Tie::World).end(Tie::World)).unwrap();
        let id = world.add_crawler(small([-3.0, -0.4 + 0.27 * side]).mass(mass).walk(walk * side)).unwrap();
        run(&mut world, 0.3);
        let place = |world: &World| world.rope(rope).unwrap().nearest(world.crawler(id).unwrap().position());
        let (start, mut worst) = (place(&world), 0.0);
        watch(&mut world, id, 4.0 / walk, |world, crawler| {
            assert_eq!(crawler.ground(), Some(rope.into()));
            worst = [worst, gap_to_rope(world, rope, crawler).abs()].into_iter().max_by(f32::total_cmp).unwrap();
        });
        let walked = place(&world) - start;
        assert!(
            worst < 0.02 && (walked - 4.0).abs() < 0.4,
            "{side} {mass} kg {walk} m/s: {worst} m off, {walked} m on"
        );
        assert_eq!(world.rope(rope).unwrap().joints().count(), 2);
    }
}

#[test]
fn a_hanging_rope_bears_its_weight_as_it_climbs_and_rests() {
    for (mass, walk) in [(5.0, 1.0), (0.5, 2.5), (80.0, 0.5), (5.0, 0.0)] {
        let mut world = World::from_def(WorldDef::new().sleep(false)).unwrap();
        let line = RopeDef::between([0.0, 0.0], [0.0, -12.0]).links(60).radius(0.02).mass(0.3).start(Tie::World);
        let rope = world.add_rope(line).unwrap();
        let id = world.add_crawler(small([-0.27, -10.1]).mass(mass).walk(walk)).unwrap();
        run(&mut world, 1.0);
        let mut tension = 0.0;
        watch(&mut world, id, 2.0, |world, _| tension += world.rope(rope).unwrap().tension()[0] / 120.0);
        assert_near(tension / ((mass + 0.3) * G), 1.0, 0.05);
        assert_near(world.crawler(id).unwrap().position().y + 10.1, 2.9 * walk, 0.03 + 0.2 * walk);
    }
}

#[test]
fn it_goes_from_a_cliff_along_a_rope_to_another() {
    for walk in [1.5, 5.0] {
        let mut world = World::new();
        let [near, far] = [-7.0, 7.0].map(|x| slab(&mut world, [x, -2.0], 8.0, 4.0));
        let line = RopeDef::between([-3.0, -0.5], [3.0, -0.5]).length(6.1).radius(0.03).mass(1.0);
        let rope = world.add_rope(line.start(near).end(far)).unwrap();
        let (id, mut grounds) = (world.add_crawler(small([-4.0, 0.25]).walk(walk)).unwrap(), Vec::new());
        watch(&mut world, id, 10.0 / walk, |_, crawler| grounds.push(crawler.ground()));
        grounds.dedup();
        assert_eq!(grounds, [Some(near.into()), Some(rope.into()), Some(far.into())]);
    }
}

#[test]
fn it_lands_on_a_rope_and_rides_it_down_when_it_is_cut() {
    for speed in [0.0, 15.0, 60.0] {
        let mut world = World::new();
        let line = RopeDef::between([-3.0, 0.0], [3.0, 0.0]).length(6.2).radius(0.02).mass(0.5);
        let rope = world.add_rope(line.start(Tie::World).end(Tie::World)).unwrap();
        let id = world.add_crawler(small([-1.0, 1.0])).unwrap();
        world.crawler_mut(id).unwrap().jump([0.0, -speed]).unwrap();
        assert_eq!(holds_and_drops(&run(&mut world, 2.0)), [1, 0], "{speed} m/s");
        let place = world.rope(rope).unwrap().nearest(world.crawler(id).unwrap().position());
        assert_near(place, 2.1, 0.2);
        assert!(world.rope_mut(rope).unwrap().cut(4.5).unwrap());
        assert_eq!(holds_and_drops(&run(&mut world, 3.0)), [0, 0], "{speed} m/s");
        assert_near(gap_to_rope(&world, rope, world.crawler(id).unwrap()), 0.0, 0.02);
        // The loose end whips round it now and then, so its place is judged once the rope has come to rest.
        // The jerks may have cost it a few links, but it must not have slid down the 2.4 m to the end.
        world.rope_mut(rope).unwrap().set_linear_damping(20.0).unwrap();
        run(&mut world, 4.0);
        assert_at(&world, id, world.rope(rope).unwrap().position_at(place).into(), 0.8);
    }
}

#[test]
fn walking_round_a_soft_body_moves_no_centre_of_mass() {
    for (outline, mass, walk) in
        [(Outline::circle(1.5), 1.0, 2.0), (Outline::rectangle(3.0, 3.0), 20.0, -1.5), (Outline::circle(1.5), 0.3, 8.0)]
    {
        let mut world = World::from_def(WorldDef::new().gravity([0.0, 0.0])).unwrap();
        let jelly = world.add_soft(SoftDef::new(outline).thickness(0.2).segment(0.4).mass(6.0)).unwrap();
        let id = world.add_crawler(small([0.0, 1.74]).mass(mass).walk(walk)).unwrap();
        let moment =
            |world: &World| world.soft(jelly).unwrap().centre() * 6.0 + world.crawler(id).unwrap().position() * mass;
        let start = moment(&world);
        watch(&mut world, id, 8.0, |world, crawler| {
            let skin = Vec::from_iter(world.soft(jelly).unwrap().pieces().next().unwrap().points());
            assert_near(distance_to_outline(&skin, crawler.position()), 0.25, 0.03);
            assert_near(moment(world).distance(start) / (6.0 + mass), 0.0, 0.01);
        });
        assert_near(world.crawler(id).unwrap().distance() / (7.9 * walk.abs()), 1.0, 0.1);
    }
}

#[test]
fn it_climbs_over_a_soft_body_on_the_floor() {
    let mut world = floored();
    let jelly = SoftDef::new(Outline::rectangle(3.0, 1.5)).at([3.0, 0.76]).thickness(0.2).segment(0.3).mass(20.0);
    let jelly = world.add_soft(jelly).unwrap();
    let (id, mut highest) = (world.add_crawler(small([0.0, 0.25]).walk(2.0)).unwrap(), Vec::new());
    watch(&mut world, id, 6.0, |_, crawler| highest.push((crawler.position().y, crawler.ground().unwrap())));
    let (height, ground) = highest.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert!(height > 1.4 && ground == jelly && world.crawler(id).unwrap().position().x > 7.0);
}

#[test]
fn one_that_starts_in_a_soft_body_is_moved_out() {
    let mut world = World::new();
    let jelly = world.add_soft(SoftDef::new(Outline::rectangle(4.0, 4.0))).unwrap();
    let id = world.add_crawler(small([1.2, 0.1])).unwrap();
    assert_at(&world, id, [2.25, 0.1], 1e-4);
    assert_eq!(world.crawler(id).unwrap().ground(), Some(jelly.into()));
}

fn hanging(reel: f32, seconds: f32) -> (World, CrawlerId, RopeId) {
    let mut world = room();
    let id = world.add_crawler(spider([0.0, 9.5]).mass(2.0)).unwrap();
    let thread = world.spin_silk(id).unwrap();
    world.crawler_mut(id).unwrap().set_reel(reel).unwrap();
    run(&mut world, seconds);
    world.crawler_mut(id).unwrap().set_reel(0.0).unwrap();
    run(&mut world, 1.0);
    (world, id, thread)
}

#[test]
fn it_lowers_itself_on_silk_swings_and_climbs_back() {
    let (mut world, id, thread) = hanging(2.0, 2.0);
    assert_at(&world, id, [0.0, 5.5], 0.05);
    assert_eq!(world.crawler(id).unwrap().silk(), Some(thread));
    assert_near(world.rope(thread).unwrap().tension()[0], 2.0 * G, 0.5);
    assert!(world.spin_silk(id).is_err());

    world.crawler_mut(id).unwrap().steer([1.0, 0.0]).unwrap();
    run(&mut world, 0.5);
    world.crawler_mut(id).unwrap().steer([0.0, 0.0]).unwrap();
    let mut sides = Vec::new();
    watch(&mut world, id, 7.0, |_, crawler| sides.push(crawler.position().x > 0.0));
    let halves = Vec::from_iter(sides.chunk_by(|a, b| a == b).map(|half| half.len() as f32 / 60.0));
    assert_near(halves[1] + halves[2], std::f32::consts::TAU * (4.5 / G).sqrt(), 0.08);

    world.crawler_mut(id).unwrap().set_reel(-2.0).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 3.0)), [1, 0]);
    assert_near(world.crawler(id).unwrap().position().y, 9.5, 1e-4);
    assert!(world.crawler(id).unwrap().silk().is_none() && world.ropes().count() == 0);
}

#[test]
fn it_lets_itself_down_a_wall_to_the_floor() {
    let mut world = room();
    let id = world.add_crawler(spider([9.5, 6.0])).unwrap();
    world.spin_silk(id).unwrap();
    world.crawler_mut(id).unwrap().set_reel(2.0).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 2.0)), [1, 1]);
    assert_eq!(holds_and_drops(&run(&mut world, 2.0)), [1, 0]);
    assert_near(world.crawler(id).unwrap().position().y, 0.5, 1e-4);
}

#[test]
fn however_its_thread_ends_it_falls_and_none_is_left() {
    let endings: [fn(&mut World, CrawlerId, RopeId); 3] = [
        |world, _, thread| assert!(world.rope_mut(thread).unwrap().cut(1.0).unwrap()),
        |world, _, thread| world.remove(thread).unwrap(),
        |world, id, _| world.crawler_mut(id).unwrap().let_go(),
    ];
    let (mut world, id, thread) = hanging(3.0, 1.0);
    for end in endings {
        let mut world = world.clone();
        end(&mut world, id, thread);
        run(&mut world, 2.0);
        assert_at(&world, id, [0.0, 0.5], 0.02);
        assert_eq!(world.ropes().count(), 0);
    }
    world.remove(id).unwrap();
    assert_eq!(world.ropes().count(), 0);
}
