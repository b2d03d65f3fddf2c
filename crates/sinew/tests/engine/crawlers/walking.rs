//! Walking on static ground.

use std::f32::consts::{PI, TAU};

use sinew::{ColliderDef, Filter, Rotation, WorldDef};

use super::*;
use crate::kit::{assert_near, floored, run};

/// Walks a lap each way at each speed, never off the outline, and comes back to where it began.
#[track_caller]
fn assert_laps(world: &World, outline: &[Vec2], start: [f32; 2], lap: f32) {
    for speed in [3.0, -3.0, 20.0, -20.0, 150.0] {
        let steps = (lap / f32::abs(speed) * 60.0).round();
        let walk = (lap * 60.0 / steps).copysign(speed);
        let mut world = world.clone();
        let id = world.add_crawler(spider(start).walk(walk).acceleration(1e6)).unwrap();
        watch(&mut world, id, steps / 60.0, |_, crawler| {
            assert!(crawler.is_attached());
            assert_near(distance_to_outline(outline, crawler.position()), 0.5, 1e-4);
        });
        assert_at(&world, id, start, 2e-3);
        assert_near(world.crawler(id).unwrap().distance(), lap, 2e-3);
    }
}

/// The length of the centre's path round an anticlockwise outline whose hollows are wide enough to walk into.
fn lap_round(outline: &[Vec2]) -> f32 {
    let edge = |k: usize| outline[(k + 1) % outline.len()] - outline[k % outline.len()];
    let leg = |k: usize| {
        let turn = libm::atan2f(edge(k).cross(edge(k + 1)), edge(k).dot(edge(k + 1)));
        edge(k).length() + if turn > 0.0 { 0.5 * turn } else { libm::tanf(0.5 * turn) }
    };
    (0..outline.len()).map(leg).sum()
}

#[test]
fn a_lap_of_a_room_is_as_long_as_its_inset() {
    assert_laps(&room(), &points(&ROOM), [0.0, 0.5], 56.0);
}

#[test]
fn laps_round_spikes_valleys_and_thin_slabs_have_their_exact_length() {
    let spikes = [[-9.0, -3.0], [9.0, -3.0], [9.0, 0.0], [4.0, 0.0], [3.9, 6.0], [3.8, 0.0], [-9.0, 0.0]];
    let valley = [[-9.0, -6.0], [9.0, -6.0], [9.0, 0.0], [4.0, 0.0], [3.0, -5.0], [2.0, 0.0], [-9.0, 0.0]];
    let thin = [[-3.0, -0.002], [3.0, -0.002], [3.0, 0.0], [-3.0, 0.0]];
    for outline in [points(&spikes), points(&valley), points(&thin)] {
        for shape in [Shape::polygon(outline.clone()), Shape::closed_polyline(outline.clone())] {
            assert_laps(&world_of(shape), &outline, [-1.0, 0.5], lap_round(&outline));
        }
    }
}

#[test]
fn it_goes_round_both_sides_of_a_line() {
    let line = points(&[[-2.0, 0.0], [2.0, 0.0]]);
    assert_laps(&world_of(Shape::segment(line[0], line[1])), &line, [0.0, 0.5], 8.0 + PI);
}

#[test]
fn separate_tiles_are_one_surface() {
    let mut world = World::new();
    for (x, y) in (0..10_u8).flat_map(|x| [(x, 0.0), (x, -0.7)]) {
        slab(&mut world, [0.7 * f32::from(x) + 0.35, y - 0.35], 0.7, 0.7);
    }
    let outline = points(&[[0.0, -1.4], [7.0, -1.4], [7.0, 0.0], [0.0, 0.0]]);
    assert_laps(&world, &outline, [1.4, 0.5], 16.8 + PI);
}

#[test]
fn it_touches_each_tile_once_and_tells_where() {
    let mut world = World::new();
    let tiles = [0.0, 2.0, 4.0, 6.0].map(|x| slab(&mut world, [x, -1.0], 2.0, 2.0));
    let id = world.add_crawler(spider([0.0, 0.5]).walk(2.0)).unwrap();
    let mut log = Vec::new();
    for walk in [2.0, 0.0, 2.0, 2.0] {
        world.crawler_mut(id).unwrap().set_walk(walk).unwrap();
        watch(&mut world, id, 1.0, |world, crawler| {
            log.extend(world.events().iter().filter_map(|event| match *event {
                Event::Begin { a, .. } => Some((true, a)),
                Event::End { a, .. } => Some((false, a)),
                _ => None,
            }));
            let point = world.contacts(id).unwrap().flat_map(|contact| contact.points()).next().unwrap();
            assert_near(point.point.distance(crawler.position() - Vec2::new(0.0, 0.5)), 0.0, 0.04);
        });
    }
    let of = |begins| Vec::from_iter(log.iter().filter(|entry| entry.0 == begins).map(|entry| entry.1));
    assert!(of(true) == tiles && of(false) == tiles[..3], "{log:?}");
}

#[test]
fn it_bridges_a_narrow_slit_and_enters_a_wide_one() {
    for (width, lowest) in [(0.01, 0.5), (0.6, 0.4), (0.9999, 0.007), (1.0001, -2.5), (1.2, -2.5)] {
        let half: f32 = 0.5 * width;
        let corners = [[-9.0, -5.0], [30.0, -5.0], [30.0, 0.0], [half, 0.0], [half, -3.0], [-half, -3.0], [-half, 0.0]];
        let mut world = world_of(Shape::polygon(corners.into_iter().chain([[-9.0, 0.0]])));
        let (id, mut heights) = (world.add_crawler(spider([-2.0, 0.5]).walk(2.0)).unwrap(), Vec::new());
        watch(&mut world, id, 7.0, |_, crawler| heights.push(crawler.position().y));
        assert_near(heights.into_iter().min_by(f32::total_cmp).unwrap(), lowest, 0.03);
        assert!(world.crawler(id).unwrap().position().x > 4.0, "it is stuck in a slit of {width} m");
    }
}

#[test]
fn in_a_heap_of_overlapping_shapes_it_stays_on_the_outside() {
    for seed in 0..30 {
        let (mut roll, mut world, mut shapes) = (dice(seed), World::new(), Vec::new());
        for _ in 0..25 {
            let (at, turn) = (Vec2::new(8.0 * roll(), 8.0 * roll()), Rotation::new(TAU * roll()));
            let (half, round) = (Vec2::new(0.2 + roll(), 0.01 + 0.5 * roll()), 0.3 * roll());
            let mut core = Vec::from_iter([half, Vec2::new(-half.x, half.y), -half].map(|corner| at + turn * corner));
            let (shape, radius) = match (3.0 * roll()) as u8 {
                0 => (Shape::polygon(core.clone()), 0.0),
                1 => {
                    core.pop();
                    (Shape::capsule(core[0], core[1], round), round)
                }
                _ => (Shape::closed_polyline(core.clone()), 0.0),
            };
            world.add_body(BodyDef::fixed().with(shape)).unwrap();
            shapes.push((core, radius));
        }
        let (radius, walk) = (0.1 + 0.5 * roll(), 40.0 * roll() - 20.0);
        let id = world.add_crawler(CrawlerDef::new(radius).at(shapes[0].0[0]).walk(walk).acceleration(1e6)).unwrap();
        watch(&mut world, id, 3.0, |_, crawler| {
            let gaps = shapes.iter().map(|(core, round)| distance_to_outline(core, crawler.position()) - round);
            assert_near(gaps.min_by(f32::total_cmp).unwrap(), radius, 1e-4);
        });
        assert_near(world.crawler(id).unwrap().distance(), 3.0 * walk.abs(), 1e-3);
    }
}

#[test]
fn a_creep_far_from_the_origin_neither_stalls_nor_sleeps() {
    for has_neighbour in [false, true] {
        let mut world = floored();
        if has_neighbour {
            world.add_body(BodyDef::kinematic().at([150.0, 2.0]).with(Shape::circle(0.3))).unwrap();
        }
        let id = world.add_crawler(spider([150.0, 0.5]).walk(0.0003)).unwrap();
        run(&mut world, 10.0);
        assert_at(&world, id, [150.003, 0.5], 3e-5);
    }
}

#[test]
fn a_hole_of_its_own_size_holds_it_without_harm() {
    for half in [0.5, 0.5001, 0.499] {
        let mut world = world_of(Shape::closed_polyline([[-half, -half], [half, -half], [half, half], [-half, half]]));
        let id = world.add_crawler(spider([0.0, 0.0]).walk(20.0)).unwrap();
        watch(&mut world, id, 0.3, |_, crawler| {
            assert!(crawler.position().length() < 0.01 && crawler.angle().is_finite())
        });
    }
}

#[test]
fn it_walks_the_same_in_pixels_with_y_down() {
    let mut world = World::from_def(WorldDef::new().units_per_metre(50.0).gravity([0.0, 490.5])).unwrap();
    world.add_body(BodyDef::fixed().with(Shape::closed_polyline(ROOM.map(|[x, y]| [50.0 * x, 50.0 * y])))).unwrap();
    let id = world.add_crawler(CrawlerDef::new(25.0).at([0.0, 25.0]).walk(700.0).acceleration(1e9)).unwrap();
    run(&mut world, 2.0);
    assert_at(&world, id, [0.0, 475.0], 0.01);
}

#[test]
fn one_that_starts_in_a_wall_is_moved_to_the_nearest_surface() {
    let mut world = World::new();
    for (x, y) in (0..9_u8).flat_map(|x| (0..9_u8).map(move |y| (x, y))) {
        slab(&mut world, [f32::from(x), f32::from(y)], 1.0, 1.0);
    }
    for (start, end) in [([4.0, 6.2], [4.0, 9.0]), ([1.4, 3.5], [-1.0, 3.5]), ([8.7, 2.0], [9.0, 2.0])] {
        let id = world.add_crawler(spider(start)).unwrap();
        assert!(world.crawler(id).unwrap().is_attached());
        assert_at(&world, id, end, 1e-3);
    }
}

#[test]
fn it_heeds_ground_that_is_added_and_removed() {
    let mut world = floored();
    let id = world.add_crawler(spider([0.0, 0.5]).walk(1.0).acceleration(1e6)).unwrap();
    run(&mut world, 0.5);
    let wall = slab(&mut world, [2.0, 5.0], 1.0, 10.0);
    run(&mut world, 1.5);
    assert_at(&world, id, [1.0, 1.5], 1e-3);

    world.crawler_mut(id).unwrap().set_walk(0.0).unwrap();
    run(&mut world, 1.0);
    assert!(world.crawler(id).unwrap().is_asleep());
    world.remove(wall).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 1.0)), [1, 1]);
    assert_at(&world, id, [1.0, 0.5], 1e-3);

    slab(&mut world, [1.0, 0.0], 9.0, 2.0);
    run(&mut world, 0.2);
    assert_at(&world, id, [1.0, 1.5], 1e-3);
}

#[test]
fn a_conveyor_belt_carries_it() {
    let mut world = World::new();
    world.add_body(BodyDef::fixed().with(ColliderDef::new(Shape::rectangle(40.0, 2.0)).surface_speed(2.0))).unwrap();
    let id = world.add_crawler(spider([0.0, 1.5]).walk(-0.5).acceleration(1e6)).unwrap();
    run(&mut world, 2.0);
    assert_at(&world, id, [3.0, 1.5], 1e-3);
    assert_near(world.crawler(id).unwrap().distance(), 1.0, 1e-3);
}

#[test]
fn it_ignores_sensors_and_what_its_filter_leaves_out() {
    let mut world = floored();
    let post = || ColliderDef::new(Shape::rectangle(1.0, 4.0));
    let sensor = world.add_body(BodyDef::fixed().at([2.0, 0.0]).with(post().sensor(true))).unwrap();
    world.add_body(BodyDef::fixed().at([4.0, 0.0]).with(post().filter(Filter::new(2, !0)))).unwrap();
    let id = world.add_crawler(spider([0.0, 0.5]).walk(3.0).acceleration(1e6).filter(Filter::new(1, 1))).unwrap();
    let events = run(&mut world, 2.0);
    assert_at(&world, id, [6.0, 0.5], 1e-3);
    assert!(events.iter().any(|event| matches!(*event, Event::Begin { a, b, .. } if a == sensor && b == id)));
}

#[test]
fn it_jumps_up_through_a_one_way_platform_and_lands_on_it() {
    let mut world = floored();
    let platform = ColliderDef::new(Shape::rectangle(4.0, 0.2)).one_way([0.0, 1.0]);
    world.add_body(BodyDef::fixed().at([0.0, 1.9]).with(platform)).unwrap();
    let id = world.add_crawler(spider([0.0, 0.5])).unwrap();
    world.crawler_mut(id).unwrap().jump([0.0, 8.0]).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 2.0)), [2, 1]);
    assert_at(&world, id, [0.0, 2.5], 1e-3);
}
