//! Carving and filling bodies in place.

use std::f32::consts::PI;

use sinew::{BodyDef, BodyId, CarveDef, ColliderDef, CrawlerDef, Event, JointDef, Outline, RopeDef, Shape, SoftDef};
use sinew::{Thing, Tie, Vec2, World, polygon};

use crate::kit::*;
use crate::random::Dice;

/// A slab whose top is at y = 0.
fn slab() -> (World, BodyId) {
    let mut world = World::new();
    let ground = fix(&mut world, [0.0, -2.0], block(40.0, 4.0));
    (world, ground)
}

fn height(x: f32) -> f32 {
    libm::sinf(0.3 * x) + 0.2 * libm::sinf(1.7 * x)
}

/// Hills from x = 0 on, with five vertices to a metre, down to y = −10.
fn hills(vertices: u16) -> (World, BodyId) {
    let (mut world, end) = (World::new(), 0.2 * f32::from(vertices - 1));
    let top = (0..vertices).map(|index| 0.2 * f32::from(index)).map(|x| [x, height(x)]);
    let ground = fix(&mut world, [0.0, 0.0], Shape::polygon(top.chain([[end, -10.0], [0.0, -10.0]])));
    (world, ground)
}

fn rings(world: &World, body: BodyId) -> impl Iterator<Item = (bool, &[Vec2])> {
    let colliders = world.body(body).unwrap().colliders();
    colliders.flat_map(|collider| collider.shape().contours().enumerate().map(|(index, ring)| (index > 0, ring)))
}

fn area(world: &World, body: BodyId) -> f32 {
    rings(world, body).map(|(is_hole, ring)| polygon::area(ring).abs() * if is_hole { -1.0 } else { 1.0 }).sum()
}

fn is_solid(world: &World, point: impl Into<Vec2>) -> bool {
    !world.query().point(point).unwrap().is_empty()
}

fn between(dice: &mut Dice, low: f32, high: f32) -> f32 {
    low + (high - low) * dice.below(100_001) as f32 / 100_000.0
}

#[test]
fn every_kind_of_shape_loses_just_what_is_taken_out() {
    let square = |half: f32| [[-half, -half], [half, -half], [half, half], [-half, half]];
    let tiles = (0..16u8).map(|k| Shape::rectangle(1.0, 1.0).at([f32::from(k % 4) - 1.5, f32::from(k / 4) - 1.5]));
    for (shapes, whole) in [
        (vec![Shape::rectangle(4.0, 4.0)], 16.0),
        (vec![Shape::circle(2.0)], 4.0 * PI),
        (vec![Shape::capsule([-1.0, 0.0], [1.0, 0.0], 1.5)], 6.0 + 2.25 * PI),
        (vec![Shape::rectangle(3.0, 3.0).rounded(0.5)], 15.0 + 0.25 * PI),
        (vec![Shape::polygon_with_holes(square(3.0), [square(0.5).map(|[x, y]| [x + 2.0, y])])], 35.0),
        (vec![Shape::polyline([[-2.0, 0.0], [0.0, 0.0], [2.0, 0.0]]).rounded(1.5)], 12.0 + 2.25 * PI),
        (tiles.collect(), 16.0),
    ] {
        let mut world = World::new();
        let body = world
            .add_body(shapes.into_iter().fold(BodyDef::dynamic().at([7.0, 3.0]).angle(0.7), BodyDef::with))
            .unwrap();
        assert_near(world.carve(body, Shape::circle(1.0).at([7.0, 3.0])).unwrap().area, PI, 1e-3);
        // The chords of an arc cut off up to 2/3 of a slop along it.
        assert_near(world.body(body).unwrap().mass(), whole - PI, 0.005 * 2.0 * PI);
        assert!(!is_solid(&world, [7.98, 3.0]) && is_solid(&world, [8.02, 3.0]));
        let before = world.hash();
        assert_eq!(world.carve(body, Shape::circle(1.0).at([7.0, 3.0])).unwrap(), Default::default());
        assert_eq!(world.hash(), before);
        world.validate().unwrap();
    }
}

#[test]
fn a_line_gets_a_gap_and_keeps_its_side() {
    let mut world = World::new();
    let line = Shape::polyline((0..=200u8).map(|x| [f32::from(x) - 100.0, 0.0])).one_sided();
    let ground = fix(&mut world, [0.0, 0.0], line);
    let [over, beside] = [0.0, 2.0].map(|x| put(&mut world, [x, 0.25], disc(0.25)));
    run(&mut world, 1.0);
    world.carve(ground, Shape::rectangle(3.0, 1.0)).unwrap();
    let below = world.add_body(BodyDef::dynamic().at([70.0, -1.0]).velocity([0.0, 7.0]).with(disc(0.25))).unwrap();
    run(&mut world, 2.0);
    assert!(position(&world, over).y < -10.0 && is_asleep(&world, beside));
    assert_near(position(&world, below).y, 0.25, 0.01);
    let length: f32 =
        rings(&world, ground).flat_map(|(_, line)| line.windows(2)).map(|ends| ends[0].distance(ends[1])).sum();
    assert_near(length, 197.0, 1e-3);
}

#[test]
fn only_what_is_near_a_crater_wakes_or_gets_events() {
    let (mut world, ground) = slab();
    let ball = put(&mut world, [0.0, 0.25], disc(0.25));
    pyramid(&mut world, 8.0, 4);
    world.add_rope(RopeDef::between([-9.0, 0.05], [-4.0, 0.05])).unwrap();
    world.add_soft(SoftDef::new(Outline::rectangle(1.0, 1.0)).at([-12.0, 0.5])).unwrap();
    world.add_crawler(CrawlerDef::new(0.5).at([-16.0, 0.5])).unwrap();
    world.add_crawler(CrawlerDef::new(0.5).at([13.0, 0.5]).walk(0.3)).unwrap();
    run(&mut world, 4.0);
    let mut events = Vec::new();
    for radius in [0.5, 1.0, 1.5] {
        world.carve(ground, Shape::circle(radius)).unwrap();
        world.validate().unwrap();
        events.extend(run(&mut world, 1.5));
    }
    let is_of_ball = |event: &Event| match *event {
        Event::Begin { a, b, .. } | Event::End { a, b, .. } | Event::Hit { a, b, .. } => [a, b].contains(&ball.into()),
        Event::Wake { thing, .. } | Event::Sleep { thing, .. } => thing == ball,
        _ => false,
    };
    assert!(events.iter().all(is_of_ball), "{events:?}");
    assert_near(position(&world, ball).y, -1.25, 0.01);
    // The sleepers' new contacts still tell them when their ground goes.
    world.remove(ground).unwrap();
    let events = run(&mut world, 0.5);
    assert_near(world.bodies().map(|body| body.velocity().y).sum::<f32>() / 11.0, -0.5 * G, 0.01);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::End { a, .. } if *a == ground)).count(), 9);
}

#[test]
fn a_loaded_stack_does_not_feel_its_ground_being_replaced() {
    let (mut world, ground) = slab();
    world.set_can_sleep(false);
    (0..4u8).for_each(|level| _ = put(&mut world, [10.0, f32::from(level) + 0.5], block(1.0, 1.0)));
    let load = put(&mut world, [10.0, 4.5], block(1.0, 1.0).density(20.0));
    run(&mut world, 3.0);
    let start = position(&world, load);
    for step in 0..30u8 {
        world.carve(ground, Shape::circle(0.5).at([-0.3 * f32::from(step), 0.0])).unwrap();
        world.step();
        assert!(world.events().is_empty());
        assert_near(position(&world, load).distance(start), 0.0, 1e-3);
    }
}

#[test]
fn nothing_catches_on_the_seams_of_a_carved_floor() {
    let (mut world, ground) = (World::new(), block(80.0, 4.0).friction(0.0));
    let ground = fix(&mut world, [0.0, -2.0], ground);
    (0..60u8).for_each(|k| _ = world.carve(ground, Shape::circle(0.3).at([f32::from(k) - 30.0, -0.5])).unwrap());
    assert!(world.body(ground).unwrap().colliders().count() > 20);
    let sled =
        world.add_body(BodyDef::dynamic().at([-35.0, 0.25]).velocity([10.0, 0.0]).with(block(1.0, 0.5))).unwrap();
    let crawler = world.add_crawler(CrawlerDef::new(0.3).at([-38.0, 0.3]).walk(5.0)).unwrap();
    for step in 0..400u16 {
        world
            .carve(ground, Shape::circle(0.2).at(position(&world, sled) - Vec2::Y * (1.5 + f32::from(step % 3))))
            .unwrap();
        world.step();
        assert_near(velocity(&world, sled).distance(Vec2::new(10.0, 0.0)), 0.0, 0.03);
        assert_near(world.crawler(crawler).unwrap().position().y, 0.3, 1e-3);
    }
}

#[test]
fn the_parts_of_a_spinning_body_keep_its_mass_and_the_velocities_of_their_points() {
    let mut world = weightless();
    let def =
        BodyDef::dynamic().with(block(6.0, 1.0).friction(0.2)).mass(60.0).velocity([1.0, 2.0]).spin(3.0).user_data(7);
    let bar = world.add_body(def).unwrap();
    let carving = world.carve(bar, Shape::rectangle(1.0, 3.0).at([1.5, 0.0])).unwrap();
    let [part] = carving.loose[..] else { panic!("{carving:?}") };
    for (body, x, length) in [(bar, -1.0, 4.0), (part, 2.5, 1.0)] {
        let body = world.body(body).unwrap();
        assert_near(body.mass(), 10.0 * length, 1e-4);
        assert_near(body.inertia(), 10.0 * length * (length * length + 1.0) / 12.0, 1e-3);
        assert_near(body.centre().distance(Vec2::new(x, 0.0)), 0.0, 1e-5);
        assert_near(body.velocity().distance(Vec2::new(1.0, 2.0 + 3.0 * x)), 0.0, 1e-5);
        assert_eq!((body.spin(), body.user_data(), body.colliders().next().unwrap().friction()), (3.0, 7, 0.2));
    }
    assert_eq!(world.carve(part, Shape::circle(9.0)).unwrap().removed.len(), 1);
    assert!(!world.contains(part));
}

#[test]
fn only_what_a_cut_parts_comes_loose() {
    // Two shapes that never touched stay one body.
    let mut world = weightless();
    let ends = BodyDef::dynamic().with(Shape::circle(1.0).at([-2.0, 0.0])).with(Shape::circle(0.8).at([2.0, 0.0]));
    let dumbbell = world.add_body(ends).unwrap();
    assert!(world.carve(dumbbell, Shape::rectangle(3.0, 9.0)).unwrap().loose.is_empty());

    // An arch of tiles falls only when both legs are cut, and only if it is asked to.
    for loosen in [false, true] {
        let mut world = World::new();
        let legs = (0..10u8).map(|k| [f32::from(k % 2) * 4.0 - 2.0, f32::from(k / 2) + 0.5]);
        let tiles = legs.chain([-1.0, 0.0, 1.0].map(|x| [x, 4.5])).map(|at| Shape::rectangle(1.0, 1.0).at(at));
        let base = BodyDef::fixed().with(Shape::rectangle(40.0, 2.0).at([0.0, -1.0]));
        let level = world.add_body(tiles.fold(base, BodyDef::with)).unwrap();
        let rider = put(&mut world, [0.0, 5.25], block(0.5, 0.5));
        run(&mut world, 1.0);
        let mut cut =
            |x| world.carve(level, CarveDef::new(Shape::rectangle(2.0, 1.0).at([x, 1.5])).loosen(loosen)).unwrap();
        assert!(cut(-2.0).loose.is_empty());
        let masses = Vec::from_iter(cut(2.0).loose.iter().map(|&part| world.body(part).unwrap().mass()));
        assert_eq!(masses, [9.0][..usize::from(loosen)]);
        run(&mut world, 2.0);
        assert_near(position(&world, rider).y, if loosen { 4.25 } else { 5.25 }, 0.01);
    }

    // Of a pillar that stands on another static body, it is the top that falls, though it is the larger part.
    let (mut world, _) = slab();
    let pillar = fix(&mut world, [0.0, 3.0], block(1.0, 6.0));
    let loose =
        world.carve(pillar, CarveDef::new(Shape::rectangle(2.0, 1.0).at([0.0, 1.5])).loosen(true)).unwrap().loose;
    assert_eq!((area(&world, pillar), world.body(loose[0]).unwrap().mass()), (1.0, 4.0));
}

#[test]
fn joints_go_with_their_part_or_break_with_their_ground() {
    let mut world = World::new();
    let beam = fix(&mut world, [0.0, 0.0], block(20.0, 1.0));
    let [kept, blasted, carried] = [-5.0, 0.0, 9.0].map(|x| {
        let load = put(&mut world, [x, -3.0], disc(0.3));
        world.add_rope(RopeDef::between([x, -0.5], [x, -3.0]).start(beam).end(load)).unwrap();
        load
    });
    let lamp = put(&mut world, [9.5, 3.0], disc(0.2));
    world.add_joint(JointDef::pivot(beam, lamp, [9.5, 3.0])).unwrap();
    run(&mut world, 1.5);
    world.carve(beam, Shape::circle(0.5).at([0.0, -0.5])).unwrap();
    let end =
        world.carve(beam, CarveDef::new(Shape::rectangle(1.0, 2.0).at([7.5, 0.0])).loosen(true)).unwrap().loose[0];
    world.add_joint(JointDef::weld(Tie::World, end, [9.0, 0.0])).unwrap();
    let events = run(&mut world, 1.0);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Break { thing: Thing::Joint(_), .. })).count(), 1);
    assert_near(velocity(&world, blasted).y, -G, 0.01);
    assert!(is_asleep(&world, kept));
    assert_near(position(&world, carried).y, -3.0, 0.01);
    world.remove(end).unwrap();
    run(&mut world, 0.5);
    assert_near(velocity(&world, carried).y, -0.5 * G, 0.01);
    assert_near(position(&world, lamp).y, 3.0, 0.001);
}

#[test]
fn crawlers_ropes_and_soft_bodies_drop_into_a_crater() {
    let (mut world, ground) = slab();
    let crawler = world.add_crawler(CrawlerDef::new(0.3).at([-8.0, 0.3])).unwrap();
    let rope = world.add_rope(RopeDef::between([-0.5, 0.05], [0.5, 0.05])).unwrap();
    let soft = world.add_soft(SoftDef::new(Outline::rectangle(1.0, 1.0)).at([8.0, 0.5])).unwrap();
    run(&mut world, 4.0);
    [-8.0, 0.0, 8.0]
        .into_iter()
        .for_each(|x| _ = world.carve(ground, Shape::rectangle(3.0, 4.0).at([x, 0.0])).unwrap());
    run(&mut world, 3.0);
    assert_near(world.crawler(crawler).unwrap().position().y, -1.7, 0.01);
    assert_near(world.rope(rope).unwrap().position_at(0.5).y, -1.975, 0.01);
    assert_near(world.soft(soft).unwrap().bounds().min.y, -2.0, 0.01);
    // Filled in, the crawler climbs out.
    world.fill(ground, Shape::rectangle(3.0, 0.5).at([-8.0, -1.75])).unwrap();
    run(&mut world, 0.5);
    assert_near(world.crawler(crawler).unwrap().position().y, -1.2, 0.01);
}

#[test]
fn a_crawler_rides_the_part_that_it_stands_on() {
    let (mut world, _) = slab();
    let ledge = fix(&mut world, [0.0, 3.0], block(20.0, 1.0));
    let crawler = world.add_crawler(CrawlerDef::new(0.3).at([8.5, 3.8])).unwrap();
    run(&mut world, 1.0);
    let part =
        world.carve(ledge, CarveDef::new(Shape::rectangle(1.0, 2.0).at([6.5, 3.0])).loosen(true)).unwrap().loose[0];
    run(&mut world, 2.0);
    assert_near(world.crawler(crawler).unwrap().position().distance(Vec2::new(8.5, 1.3)), 0.0, 0.02);
    assert_eq!(world.crawler(crawler).unwrap().ground(), Some(part.into()));
}

#[test]
fn a_filling_takes_only_free_room_and_merges_with_its_like() {
    let (mut world, ground) = slab();
    world.carve(ground, Shape::circle(1.5)).unwrap();
    world.fill(ground, Shape::rectangle(4.0, 2.0).at([0.0, -1.0])).unwrap();
    assert_eq!(Vec::from_iter(rings(&world, ground).map(|(_, ring)| ring.len())), [4]);
    let ice = world.fill(ground, ColliderDef::new(Shape::rectangle(2.0, 2.0)).friction(0.0)).unwrap();
    assert_eq!((ice.area, area(&world, ground)), (2.0, 162.0));
    assert_eq!(world.collider(ice.changed[0]).unwrap().friction(), 0.0);
}

#[test]
fn a_filling_closes_round_what_it_buries_and_lifts_what_it_does_not() {
    let (mut world, ground) = slab();
    let buried = [(-6.0, block(1.0, 1.0)), (-3.0, disc(0.5))].map(|(x, shape)| put(&mut world, [x, 0.5], shape));
    let rope = world.add_rope(RopeDef::between([-1.0, 0.025], [1.0, 0.025])).unwrap();
    let soft = world.add_soft(SoftDef::new(Outline::rectangle(1.0, 1.0)).at([4.0, 0.5])).unwrap();
    let lifted = put(&mut world, [12.0, 0.5], block(1.0, 1.0));
    run(&mut world, 2.0);
    world.fill(ground, Shape::rectangle(16.0, 6.0)).unwrap();
    world.fill(ground, Shape::rectangle(4.0, 0.6).at([12.0, 0.0])).unwrap();
    run(&mut world, 2.0);
    buried.into_iter().for_each(|body| assert_near(position(&world, body).y, 0.5, 0.01));
    assert_near(world.rope(rope).unwrap().position_at(1.0).y, 0.025, 0.01);
    assert_near(world.soft(soft).unwrap().bounds().min.y, 0.0, 0.01);
    assert_near(position(&world, lifted).y, 0.8, 0.01);
    assert!(is_solid(&world, [-6.0, 1.02]) && is_solid(&world, [-6.52, 0.5]));
}

#[test]
fn cuts_that_abut_leave_no_wall_between_them() {
    let (mut world, ground) = slab();
    let along = sinew::Rotation::new(0.02) * Vec2::X;
    for step in 0..100u8 {
        let at = Vec2::new(-5.0, -2.0) + along * (0.1003 * f32::from(step));
        world.carve(ground, Shape::rectangle(0.1, 1.0).turned(0.02).at(at)).unwrap();
    }
    let hit = world.query().ray([-5.0, -2.0], Vec2::new(-5.0, -2.0) + along * 20.0).unwrap().unwrap();
    assert_near(hit.distance, 99.0 * 0.1003 + 0.05, 0.003);
    assert!(rings(&world, ground).map(|(_, ring)| ring.len()).sum::<usize>() < 30);
}

#[test]
fn a_slow_drill_leaves_the_walls_of_a_curved_tunnel_where_it_passed() {
    let (mut world, ground) = slab();
    let (centre, spoke) = (Vec2::new(0.0, 7.0), |angle: f32| sinew::Rotation::new(angle) * -Vec2::Y);
    (0..500u16).for_each(|k| {
        _ = world.carve(ground, Shape::circle(0.3).at(centre + spoke(6e-4 * f32::from(k)) * 9.0)).unwrap()
    });
    for (angle, side) in (1..29u8).flat_map(|k| [-1.0, 1.0].map(|side| (0.01 * f32::from(k), side))) {
        let from = centre + spoke(angle) * 9.0;
        assert_near(world.query().ray(from, from + spoke(angle) * side).unwrap().unwrap().distance, 0.3, 0.005);
    }
}

#[test]
fn a_crater_in_a_large_level_changes_few_colliders() {
    let (mut world, ground) = hills(3000);
    let whole = area(&world, ground);
    let first = world.carve(ground, Shape::circle(1.0).at([300.0, height(300.0)])).unwrap();
    assert_near(area(&world, ground), whole - first.area, 0.05);
    for x in (1..30u8).map(|k| 19.0 * f32::from(k)) {
        let carving = world.carve(ground, CarveDef::new(Shape::circle(1.0).at([x, height(x)])).loosen(true)).unwrap();
        assert!(carving.changed.len() <= 4 && carving.loose.is_empty(), "{carving:?}");
    }
    // No ray slips between two chunks.
    for border in
        rings(&world, ground).flat_map(|(_, ring)| ring).filter(|at| at.y == -10.0 && at.x > 0.0 && at.x < 599.0)
    {
        assert!(world.query().ray([border.x, 5.0], [border.x, -20.0]).unwrap().unwrap().point.y > -2.5);
    }
}

/// Each point is solid as the last disc over it says, and the outline gets no more intricate as time goes on.
#[test]
fn hundreds_of_cuts_and_fillings_match_their_discs() {
    for seed in Dice::seeds(1) {
        let ((mut world, ground), mut dice) = (hills(100), Dice::new(seed));
        let (mut discs, mut counts) = (Vec::new(), Vec::new());
        for round in 0..400 {
            let at = Vec2::new(between(&mut dice, 5.0, 10.0), between(&mut dice, -4.0, 0.0));
            let (radius, fills) = (between(&mut dice, 0.2, 1.2), dice.below(2) == 0);
            let disc = Shape::circle(radius).at(at);
            if fills { world.fill(ground, disc) } else { world.carve(ground, disc) }.unwrap();
            discs.push((at, radius, fills));
            counts.extend((round % 4 == 0).then(|| rings(&world, ground).map(|(_, ring)| ring.len()).sum::<usize>()));
        }
        world.validate().unwrap();
        let [early, late] = [&counts[25..50], &counts[75..]].map(|counts| counts.iter().sum::<usize>());
        assert!(2 * late < 3 * early, "seed {seed}: {counts:?}");
        for _ in 0..2000 {
            let point = Vec2::new(between(&mut dice, 3.0, 13.0), between(&mut dice, -7.0, -1.3));
            let last = discs.iter().rev().find(|(at, radius, _)| point.distance(*at) < radius + 0.01);
            if last.is_none_or(|(at, radius, _)| point.distance(*at) < radius - 0.01) {
                assert_eq!(is_solid(&world, point), last.is_none_or(|disc| disc.2), "seed {seed}, at {point:?}");
            }
        }
    }
}

#[test]
fn no_area_goes_missing_when_a_level_is_shot_to_pieces() {
    for seed in Dice::seeds(1) {
        let ((mut world, ground), mut dice) = (hills(100), Dice::new(seed));
        let mut expected = area(&world, ground);
        for _ in 0..300 {
            let at = [between(&mut dice, 0.0, 20.0), between(&mut dice, -10.0, 1.0)];
            let carving = world.carve(ground, CarveDef::new(Shape::circle(0.5).at(at)).loosen(true)).unwrap();
            expected -= carving.area;
            for part in carving.loose {
                expected -= world.body(part).unwrap().mass();
                world.remove(part).unwrap();
            }
        }
        assert_near(area(&world, ground), expected, 0.1);
        // What is left is one piece, as the polygon tools see it.
        let outlines =
            rings(&world, ground).filter(|&(is_hole, _)| !is_hole).map(|(_, ring)| polygon::Region::new(ring));
        let pieces = polygon::inflate(&Vec::from_iter(outlines), 0.0015, polygon::Corners::Round).unwrap();
        assert_eq!(pieces.len(), 1, "seed {seed}");
    }
}

#[test]
fn bad_tools_are_refused() {
    let (mut world, ground) = slab();
    assert_refused(world.carve(ground, Shape::circle(-1.0)), "`circle` is -1.0");
    assert_refused(world.carve(ground, Shape::segment([0.0, 1.0], [0.0, -9.0])), "`shape` is a thin or one-sided line");
    assert_refused(world.fill(ground, disc(1.0).sensor(true)), "`collider` is a sensor");
    world.remove(ground).unwrap();
    assert_refused(world.carve(ground, Shape::circle(1.0)), "this body has been removed");
}
