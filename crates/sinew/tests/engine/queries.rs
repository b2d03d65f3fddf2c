//! Queries, against arithmetic and against worlds that hold one body each.

use std::f32::consts::{PI, SQRT_2};

use libm::{fdimf, fmaxf, fminf, hypotf};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sinew::{BodyDef, BodyId, ColliderDef, Error, Filter, Hit, Pose, Shape, Vec2, World};
use sinew::{CrawlerDef, Outline, RopeDef, SoftDef, Thing};

use crate::kit::{assert_near, floored, run};

type Question<'a, T> = &'a dyn Fn(&World) -> T;

fn fixed(world: &mut World, collider: impl Into<ColliderDef>) -> BodyId {
    world.add_body(BodyDef::fixed().with(collider)).unwrap()
}

fn distances(hits: Vec<Hit>) -> Vec<f32> {
    hits.iter().map(|hit| (hit.distance * 1e3).round() / 1e3).collect()
}

/// A square of 6 with a square hole of 2.
fn frame() -> Shape {
    let square = |half: f32| [[-half, -half], [half, -half], [half, half], [-half, half]];
    Shape::polygon_with_holes(square(3.0), [square(1.0)])
}

#[test]
fn a_ray_reports_the_point_normal_and_collider_of_a_turned_body() {
    let mut world = World::new();
    let def = BodyDef::dynamic().at([5.0, 0.0]).angle(PI / 4.0).with(Shape::circle(0.1).at([9.0, 0.0]));
    let body = world.add_body(def).unwrap();
    let square = world.body_mut(body).unwrap().add_collider(Shape::rectangle(2.0, 2.0)).unwrap();
    let hit = world.query().ray([0.0, 0.5], [10.0, 0.5]).unwrap().unwrap();
    assert_eq!((hit.thing, hit.collider), (body.into(), Some(square)));
    assert_near(hit.distance, 5.5 - SQRT_2, 1e-5);
    assert_near(hit.point.distance(Vec2::new(5.5 - SQRT_2, 0.5)), 0.0, 1e-5);
    assert_near(hit.normal.distance(Vec2::new(-1.0, 1.0) / SQRT_2), 0.0, 1e-5);
    assert_eq!(world.query().ray([0.0, 0.5], [4.0, 0.5]), Ok(None));
}

#[test]
fn the_pieces_of_a_concave_shape_do_not_show() {
    let mut world = World::new();
    fixed(&mut world, frame());
    let query = world.query();
    for y in [-2.5, -2.0, -0.5, 0.0, 0.7, 1.5, 2.9f32] {
        let (outside, inside) = if y.abs() < 1.0 { (vec![2.0, 6.0], vec![3.9]) } else { (vec![2.0], vec![]) };
        assert_eq!(distances(query.ray_all([-5.0, y], [5.0, y]).unwrap()), outside);
        assert_eq!(distances(query.ray_all([-2.9, y], [5.0, y]).unwrap()), inside);
    }
    for (x, y) in (-11..=11).flat_map(|x| (-11..=11).map(move |y| (x as f32 / 4.0, y as f32 / 4.0))) {
        let out = fmaxf(x.abs(), y.abs());
        let to_hole = if out < 1.0 { out - 1.0 } else { hypotf(fdimf(x.abs(), 1.0), fdimf(y.abs(), 1.0)) };
        assert_near(query.nearest([x, y], 9.0).unwrap().unwrap().distance, -fminf(to_hole, 3.0 - out), 1e-4);
        assert_eq!(query.point([x, y]).unwrap().len(), usize::from(out >= 1.0));
    }
    assert_eq!(query.overlap(&Shape::circle(0.99), Pose::IDENTITY).unwrap().len(), 0);
    assert_eq!(query.overlap(&Shape::circle(1.01), Pose::IDENTITY).unwrap().len(), 1);
}

#[test]
fn a_ray_through_a_join_of_a_polyline_hits_once() {
    let mut world = World::new();
    fixed(&mut world, Shape::closed_polyline([[1.0, 0.0], [2.0, 1.0], [3.0, 0.0], [2.0, -1.0]]));
    assert_eq!(distances(world.query().ray_all([0.0, 0.0], [5.0, 0.0]).unwrap()), [1.0, 3.0]);
}

#[test]
fn one_way_colliders_stop_only_what_comes_from_their_solid_side() {
    let chain = ColliderDef::new(Shape::polyline([[-2.0, 0.0], [0.0, 0.0], [2.0, 0.0]]).one_sided());
    let ledge = ColliderDef::new(Shape::rectangle(4.0, 0.2).at([0.0, -0.1])).one_way([0.0, 1.0]);
    for collider in [chain, ledge] {
        let mut world = World::new();
        fixed(&mut world, collider);
        let cast = |y, by| world.query().cast(&Shape::circle(0.5), Pose::new([0.0, y], 0.0), [0.0, by]).unwrap();
        assert_near(world.query().ray([0.0, 2.0], [0.0, -2.0]).unwrap().unwrap().distance, 2.0, 1e-5);
        assert_near(cast(2.0, -4.0).unwrap().distance, 1.5, 1e-3);
        assert_eq!(world.query().ray([0.0, -2.0], [0.0, 2.0]), Ok(None));
        assert_eq!([cast(-2.0, 4.0), cast(0.3, -1.0)], [None, None]);
    }
}

#[test]
fn a_resting_shape_is_cast_over_the_seams_of_separate_tiles() {
    let mut world = World::new();
    for x in 0..8 {
        world.add_body(BodyDef::fixed().at([x as f32, -0.5]).with(Shape::rectangle(1.0, 1.0))).unwrap();
    }
    let wall = fixed(&mut world, Shape::rectangle(1.0, 1.0).at([7.0, 0.5]));
    for shape in [Shape::rectangle(0.8, 0.8), Shape::circle(0.4)] {
        for sunk in [0.0, 0.001, 0.01] {
            let hit = world.query().cast(&shape, Pose::new([0.0, 0.4 - sunk], 0.0), [9.0, 0.0]).unwrap().unwrap();
            assert_eq!((hit.thing, hit.normal), (wall.into(), -Vec2::X));
            assert_near(hit.distance, 6.1, 1e-3);
        }
    }
}

#[test]
fn filters_narrow_every_kind_of_query() {
    let mut world = World::new();
    let at = |x: f32| ColliderDef::new(Shape::circle(0.4).at([x, 0.0]));
    let sensor = fixed(&mut world, at(1.0).sensor(true));
    let shy = fixed(&mut world, at(2.0).filter(Filter::new(1, 0)));
    let plain = fixed(&mut world, at(3.0));
    let upper = fixed(&mut world, at(4.0).filter(Filter::new(2, u32::MAX)));
    let is_plain = |part: sinew::Part| part.thing == plain;
    let cases = [
        (world.query(), shy),
        (world.query().sensors(true), sensor),
        (world.query().filter(Filter::default()), plain),
        (world.query().layers(2), upper),
        (world.query().ignore(shy).ignore(plain), upper),
        (world.query().only(&is_plain), plain),
    ];
    for (query, first) in cases {
        assert_eq!(query.ray([0.0, 0.0], [9.0, 0.0]).unwrap().unwrap().thing, first);
        assert_eq!(query.ray_all([0.0, 0.0], [9.0, 0.0]).unwrap()[0].thing, first);
        assert_eq!(query.cast(&Shape::circle(0.1), Pose::IDENTITY, [9.0, 0.0]).unwrap().unwrap().thing, first);
        assert_eq!(query.nearest([0.0, 0.0], f32::INFINITY).unwrap().unwrap().thing, first);
        assert_eq!(query.overlap(&Shape::circle(9.0), Pose::IDENTITY).unwrap()[0].thing, first);
        assert_eq!(query.point([1.0, 0.0]).unwrap().len(), usize::from(first == sensor));
    }
}

#[test]
fn queries_follow_changes_at_once() {
    let mut world = floored();
    let ball = world.add_body(BodyDef::dynamic().at([0.0, 3.0]).with(Shape::circle(0.5))).unwrap();
    let height = |world: &World, x| world.query().ray([x, 9.0], [x, -9.0]).unwrap().unwrap().point.y;
    assert_near(height(&world, 0.0), 3.5, 1e-4);
    run(&mut world, 3.0);
    assert!(world.body(ball).unwrap().is_asleep());
    assert_near(height(&world, 0.0), 1.0, 0.01);
    world.body_mut(ball).unwrap().teleport([50.0, 2.0], 0.0).unwrap();
    assert_near(height(&world, 50.0), 2.5, 1e-4);
    world.body_mut(ball).unwrap().set_enabled(false);
    assert_near(height(&world, 50.0), 0.0, 1e-4);
}

#[test]
fn the_distance_between_bodies_is_that_of_their_nearest_parts() {
    let mut world = World::new();
    let outer = fixed(&mut world, frame());
    let ball = world.add_body(BodyDef::dynamic().at([0.2, 0.0]).with(Shape::circle(0.5))).unwrap();
    let apart = world.query().distance(ball, outer).unwrap().unwrap();
    assert_near(apart.distance, 0.3, 1e-6);
    assert_near(apart.points[0].distance(Vec2::new(0.7, 0.0)) + apart.points[1].distance(Vec2::X), 0.0, 1e-6);
    assert_eq!(apart.normal, Vec2::X);
    world.body_mut(ball).unwrap().teleport([0.6, 0.0], 0.0).unwrap();
    assert_near(world.query().distance(outer, ball).unwrap().unwrap().distance, -0.1, 1e-6);

    let bare = world.add_body(BodyDef::fixed()).unwrap();
    assert_eq!(world.query().distance(ball, bare), Ok(None));
    world.remove(bare).unwrap();
    assert!(matches!(world.query().distance(ball, bare), Err(Error::Gone { .. })));
    assert!(world.query().distance(ball, ball).is_err());
}

/// A rope of radius 0.1 along x = 2, a soft square from x = 4 to 6, and a crawler of radius 0.5 at x = 8.
fn menagerie() -> (World, [Thing; 3]) {
    let mut world = World::new();
    let rope = world.add_rope(RopeDef::between([2.0, -3.0], [2.0, 3.0]).links(30).radius(0.1)).unwrap();
    let soft = world.add_soft(SoftDef::new(Outline::rectangle(2.0, 2.0)).at([5.0, 0.0])).unwrap();
    let crawler = world.add_crawler(CrawlerDef::new(0.5).at([8.0, 0.0])).unwrap();
    (world, [rope.into(), soft.into(), crawler.into()])
}

#[test]
fn every_query_finds_ropes_soft_bodies_and_crawlers() {
    let (world, things) = menagerie();
    let query = world.query();
    assert_eq!(distances(query.ray_all([0.0, 0.0], [9.0, 0.0]).unwrap()), [1.9, 4.0, 7.5]);
    assert_eq!(query.overlap(&Shape::rectangle(20.0, 20.0), Pose::IDENTITY).unwrap().len(), 3);
    for (thing, left) in things.into_iter().zip([1.9, 4.0, 7.5]) {
        let from = Vec2::new(left - 0.6, 0.0);
        let hits = [
            (query.ray(from, [9.0, 0.0]), 0.6),
            (query.nearest(from, 1.0), 0.6),
            (query.cast(&Shape::circle(0.2), Pose::new(from, 0.0), [5.0, 0.0]), 0.4),
        ];
        for (hit, distance) in hits.map(|(hit, distance)| (hit.unwrap().unwrap(), distance)) {
            assert_eq!((hit.thing, hit.collider), (thing, None));
            assert_near(hit.distance, distance, 1e-3);
            assert_near(hit.normal.x, -1.0, 1e-3);
        }
        assert_eq!(query.point([left + 0.05, 0.0]).unwrap()[0].thing, thing);
        assert!(query.clone().ignore(thing).point([left + 0.05, 0.0]).unwrap().is_empty());
    }
    assert_near(query.distance(things[0], things[1]).unwrap().unwrap().distance, 1.9, 1e-3);
    assert_near(query.distance(things[2], things[1]).unwrap().unwrap().distance, 1.5, 1e-3);
    assert_eq!(distances(query.ray_all([2.0, 4.0], [2.0, -4.0]).unwrap()), [0.9]);
}

#[test]
fn a_soft_body_is_found_from_inside() {
    let (mut world, [_, soft, crawler]) = menagerie();
    let (pip, inside) = (fixed(&mut world, Shape::circle(0.1).at([5.3, 0.0])), Vec2::new(5.3, 0.1));
    let query = world.query().ignore(pip);
    assert_eq!(query.point(inside).unwrap()[0].thing, soft);
    assert_eq!(query.overlap(&Shape::circle(0.1), Pose::new(inside, 0.0)).unwrap()[0].thing, soft);
    let way_out = query.nearest(inside, 0.0).unwrap().unwrap();
    assert_near(way_out.distance, -0.7, 1e-3);
    assert_near(way_out.normal.x, 1.0, 1e-3);
    assert_eq!(query.ray(inside, [9.0, 0.1]).unwrap().unwrap().thing, crawler);
    assert!(world.query().distance(soft, pip).unwrap().unwrap().distance < 0.0);
}

#[test]
fn queries_follow_ropes_and_soft_bodies_that_fall_and_are_cut() {
    let (mut world, [rope, soft, _]) = menagerie();
    run(&mut world, 2.0);
    let middle = world.softs().next().unwrap().centre();
    assert_eq!(world.query().point(middle).unwrap()[0].thing, soft);
    world.cut([0.0, middle.y + 0.1], [7.0, middle.y + 0.1]).unwrap();
    for y in [middle.y - 0.5, middle.y + 0.5] {
        let hits = world.query().ray_all([0.0, y], [7.0, y]).unwrap();
        assert_eq!(Vec::from_iter(hits.iter().map(|hit| hit.thing)), [rope, soft]);
    }
    world.remove(rope).unwrap();
    assert_eq!(world.query().distance(rope, soft), Err(world.remove(rope).unwrap_err()));
}

#[test]
fn bad_arguments_are_refused_by_name_and_extreme_ones_answered() {
    let world = floored();
    let (query, disc, nan) = (world.query(), Shape::circle(1.0), [f32::NAN, 0.0]);
    let errors = [
        (query.ray(nan, [0.0, 0.0]).err(), "from"),
        (query.ray_all([0.0, 0.0], [f32::INFINITY, 0.0]).err(), "to"),
        (query.cast(&disc, Pose::IDENTITY, nan).err(), "travel"),
        (query.cast(&disc, Pose::new([0.0, 0.0], f32::NAN), [1.0, 0.0]).err(), "pose"),
        (query.overlap(&Shape::circle(-1.0), Pose::IDENTITY).err(), "circle"),
        (query.point(nan).err(), "point"),
        (query.nearest([0.0, 0.0], -1.0).err(), "reach"),
    ];
    for (error, name) in errors {
        assert!(matches!(error, Some(Error::Invalid { field, .. }) if field == name), "{error:?}");
    }
    assert_eq!(query.ray([0.0, 1.0], [0.0, 1.0]), Ok(None));
    assert_near(query.ray([0.0, 1.0], [0.0, -1e12]).unwrap().unwrap().distance, 1.0, 1e-4);
    assert_near(query.cast(&disc, Pose::new([0.0, 3.0], 0.0), [0.0, -1e12]).unwrap().unwrap().distance, 2.0, 1e-3);
    assert_near(query.nearest([0.0, 1e9], f32::INFINITY).unwrap().unwrap().distance, 1e9, 100.0);
    assert_eq!(World::new().query().nearest([0.0, 0.0], f32::INFINITY), Ok(None));
}

#[test]
fn a_crowded_world_answers_as_its_bodies_do_alone() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut point = |reach: f32| Vec2::new(random.random_range(-reach..reach), random.random_range(-reach..reach));
    let shapes = [Shape::circle(0.4), Shape::regular(12, 0.7), Shape::capsule([0.0, 0.0], [1.0, 0.0], 0.2), frame()];
    let (mut world, mut alone) = (World::new(), Vec::new());
    for index in 0..90 {
        let def = if index % 3 == 0 { BodyDef::fixed() } else { BodyDef::dynamic() };
        let def = def.at(point(25.0)).angle(point(PI).x).with(shapes[index % 4].clone());
        let mut single = World::new();
        single.add_body(def.clone()).unwrap();
        world.add_body(def).unwrap();
        alone.push(single);
    }
    let probe = Shape::rectangle(1.0, 0.3);
    for _ in 0..200 {
        let (from, to, pose) = (point(30.0), point(30.0), Pose::new(point(30.0), point(PI).x));
        let firsts: [Question<Option<Hit>>; 3] = [
            &|world| world.query().ray(from, to).unwrap(),
            &|world| world.query().nearest(from, 20.0).unwrap(),
            &|world| world.query().cast(&probe, pose, to).unwrap(),
        ];
        for first in firsts {
            let expected = alone.iter().filter_map(first).map(|hit| hit.distance).reduce(fminf);
            assert_near(first(&world).map_or(99.0, |hit| hit.distance), expected.unwrap_or(99.0), 1e-3);
        }
        let counts: [Question<usize>; 3] = [
            &|world| world.query().ray_all(from, to).unwrap().len(),
            &|world| world.query().point(from).unwrap().len(),
            &|world| world.query().overlap(&probe, pose).unwrap().len(),
        ];
        for count in counts {
            assert_eq!(count(&world), alone.iter().map(count).sum::<usize>());
        }
    }
}

#[test]
fn a_ray_at_a_seam_between_tiles_gets_the_floors_normal() {
    for size in [1.0, 0.3, 0.1] {
        let mut world = World::new();
        for k in -8..8i8 {
            let tile = BodyDef::fixed().at([size * (f32::from(k) + 0.5), -0.5 * size]);
            world.add_body(tile.with(Shape::rectangle(size, size))).unwrap();
        }
        for (seam, lean) in (-5..=5i8).flat_map(|seam| [-3.0, -1.0, -0.3, 0.0, 0.3, 1.0, 3.0].map(|lean| (seam, lean)))
        {
            let (at, back) = (Vec2::X * (size * f32::from(seam)), Vec2::new(lean, 1.0));
            let hits = world.query().ray_all(at + back * 2.0, at - back).unwrap();
            for hit in [world.query().ray(at + back * 2.0, at - back).unwrap().unwrap(), hits[0]] {
                assert!(hit.normal == Vec2::Y && hit.point.distance(at) < 1e-4, "{size} {seam} {lean}: {hit:?}");
            }
        }
        let side = world.query().ray([size * 9.0, 0.0], [0.0, 0.0]).unwrap().unwrap();
        assert_eq!(side.normal, Vec2::X);
    }
}
