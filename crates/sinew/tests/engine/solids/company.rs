//! Solids among other things.

use sinew::{BodyDef, CrawlerDef, Explosion, Fluid, RopeDef, Shape, Simd, Tie};

use super::*;
use crate::kit::*;

/// Rubber, clay and a material that tears, of two meshes, that fall on each other.
fn pile() -> (World, Vec<SoftId>) {
    let mut world = bin(3.6);
    let add = |index: u8| {
        let rubber = Solid::new(4e4 + 1e4 * f32::from(index));
        let solid = [rubber, rubber.yield_strain(0.02), rubber, rubber.tear_strain(0.01)][usize::from(index % 4)];
        let def = if index.is_multiple_of(5) {
            SoftDef::new(Outline::circle(0.45)).solid(solid)
        } else {
            slab(0.8, 0.8, solid)
        };
        let at = [1.15 * f32::from(index % 3) - 1.15, 0.7 + 1.15 * f32::from(index / 3)];
        world.add_soft(def.density(10.0).segment(0.27).at(at).angle(f32::from(index)).velocity([0.0, -3.0])).unwrap()
    };
    let ids = (0..18).map(add).collect();
    (world, ids)
}

#[test]
fn a_pile_gives_the_same_bits_at_every_width_and_after_saving() {
    let hashes = [Simd::Scalar, Simd::Bits128, Simd::Bits256, Simd::Bits512].map(|simd| {
        let mut world = pile().0;
        world.set_simd(simd);
        assert!(breaks(&run(&mut world, 0.6)) > 0);
        let (snapshot, bytes) = (world.snapshot(), world.to_bytes());
        run(&mut world, 0.2);
        let hash = world.hash();
        world.restore(&snapshot);
        run(&mut world, 0.2);
        assert_eq!(world.hash(), hash);
        world.restore_bytes(&bytes).unwrap();
        run(&mut world, 0.2);
        assert_eq!(world.hash(), hash);
        hash
    });
    assert_eq!(hashes, [hashes[0]; 4]);
}

#[test]
fn a_heap_of_rubber_comes_to_rest_in_few_substeps() {
    let mut world = bin(4.6);
    let mut add = |index: u8| {
        let at = [1.5 * f32::from(index % 3) - 1.5, 0.8 + 1.45 * f32::from(index / 3)];
        world.add_soft(slab(1.0, 1.0, Solid::new(1e5)).segment(0.25).at(at).angle(f32::from(index))).unwrap()
    };
    let cubes: Vec<SoftId> = (0..24).map(&mut add).collect();
    run(&mut world, 3.0);
    assert!(world.profile().most_substeps <= 8, "{:?}", world.profile());
    run(&mut world, 15.0);
    assert!(cubes.iter().all(|&cube| view(&world, cube).is_asleep() && least_area(&world, cube) > 0.5));
}

/// The heap is large enough to be divided. Nothing drives it, and friction and damping take all its energy.
#[test]
fn a_large_heap_of_hard_rubber_comes_to_rest() {
    let mut world = bin(12.0);
    let mut add = |index: u8| {
        let (row, column) = (f32::from(index / 7), f32::from(index % 7) + 0.5 * f32::from(index / 7 % 2));
        let at = [1.55 * (column - 3.25), 1.0 + 1.55 * row];
        world.add_soft(slab(1.0, 1.0, Solid::new(1e6)).segment(0.2).at(at).angle(f32::from(index))).unwrap()
    };
    let cubes: Vec<SoftId> = (0..70).map(&mut add).collect();
    run(&mut world, 6.0);
    let corners = |world: &World| cubes.iter().map(|&cube| vertex(world, cube, [0.5, 0.5])).collect::<Vec<_>>();
    for pair in record(&mut world, 0.5, corners).windows(2) {
        pair[0].iter().zip(&pair[1]).for_each(|(a, &b)| assert_near(a.distance(b) * world.rate(), 0.0, 0.2));
    }
}

#[test]
fn things_lie_in_its_hole_and_queries_find_that_empty() {
    let mut world = floored();
    let hoop = world.add_soft(ring(Solid::new(1e6)).at([0.0, 1.0])).unwrap();
    world.pin(hoop, &Shape::circle(0.2).at([0.0, -1.0]), Tie::World).unwrap();
    assert_eq!(world.query().point([0.0, 1.0]).unwrap().len(), 0);
    assert_eq!(world.query().point([0.8, 1.0]).unwrap().len(), 1);
    assert_near(world.query().ray([0.0, 1.0], [3.0, 1.0]).unwrap().unwrap().distance, 0.6, 0.01);
    let pebble = put(&mut world, [0.0, 0.8], block(0.3, 0.1).density(30.0));
    let drop = world.add_soft(slab(0.2, 0.2, Solid::new(1e4)).at([0.0, 1.1])).unwrap();
    run(&mut world, 2.0);
    let floor = 1.0 - (0.36f32 - 0.15 * 0.15).sqrt();
    assert_near(position(&world, pebble).y, floor + 0.05, 0.015);
    assert_near(view(&world, drop).centre().y, floor + 0.2, 0.02);
}

#[test]
fn a_hole_that_is_pressed_shut_does_not_cross_itself() {
    let mut world = floored();
    let hoop = world.add_soft(ring(Solid::new(2e4)).at([0.0, 1.0])).unwrap();
    let lid = BodyDef::dynamic().at([0.0, 2.2]).with(block(4.0, 0.4)).mass(400.0).rotation_locked(true);
    world.add_body(lid.linear_damping(3.0)).unwrap();
    run(&mut world, 3.0);
    let gap = vertex(&world, hoop, [0.0, 0.6]).y - vertex(&world, hoop, [0.0, -0.6]).y;
    assert!(size(&world, hoop).y < 0.95 && gap > -0.01, "{gap} {:?}", size(&world, hoop));
}

#[test]
fn it_floats_by_its_area_without_its_holes() {
    let mut world = World::new();
    fix(&mut world, [0.0, -5.0], block(20.0, 10.0).fluid(Fluid::new(20.0, 4.0)));
    let hoop = world.add_soft(ring(Solid::new(1e5)).at([0.0, -0.5])).unwrap();
    run(&mut world, 5.0);
    assert_near(view(&world, hoop).centre().y, 0.0, 0.02);
}

#[test]
fn it_hangs_from_a_rope_and_lies_in_a_sling() {
    let mut world = World::new();
    let hung = world.add_soft(slab(1.0, 1.0, Solid::new(1e5))).unwrap();
    let line = world.add_rope(RopeDef::between([0.0, 3.0], [0.0, 0.5]).mass(0.1).start(Tie::World).end(hung)).unwrap();
    world.add_rope(RopeDef::between([3.0, 0.0], [7.0, 0.0]).length(4.4).start(Tie::World).end(Tie::World)).unwrap();
    let laid = world.add_soft(slab(1.0, 1.0, Solid::new(1e5)).at([5.0, 0.7]).linear_damping(1.0)).unwrap();
    run(&mut world, 3.0);
    assert_near(world.rope(line).unwrap().tension()[0], 10.05 * G, 2.0);
    assert!(view(&world, laid).bounds().min.y > -0.9);
}

#[test]
fn a_crawler_walks_round_the_inside_of_its_hole() {
    let mut world = weightless();
    let hoop = world.add_soft(ring(Solid::new(1e6)).density(100.0)).unwrap();
    let crawler = world.add_crawler(CrawlerDef::new(0.15).at([0.0, -0.44]).walk(1.0)).unwrap();
    let places =
        record(&mut world, 3.0, |world| world.crawler(crawler).unwrap().position() - view(world, hoop).centre());
    assert!(places.iter().all(|place| (place.length() - 0.44).abs() < 0.02));
    assert!(places.iter().any(|place| place.y > 0.4));
}

#[test]
fn a_blast_throws_it_by_its_width_and_leaves_it_whole() {
    let mut world = weightless();
    let cube = world.add_soft(slab(1.0, 1.0, Solid::new(1e4))).unwrap();
    world.explode(Explosion::new([-50.5, 0.0], 100.0, 200.0)).unwrap();
    run(&mut world, 3.0);
    assert_near(view(&world, cube).velocity().x, 0.5 * 200.0 / 10.0, 0.1);
    assert_near(least_area(&world, cube), 1.0, 0.02);
}

#[test]
fn a_steady_step_allocates_nothing() {
    let mut world = floored();
    let def = ring(Solid::new(1e4).yield_strain(0.2).tear_strain(1.0)).at([0.0, 1.0]).can_sleep(false);
    world.add_soft(def).unwrap();
    run(&mut world, 3.0);
    assert_eq!(allocation_counter::measure(|| (0..60).for_each(|_| world.step())).count_total, 0);
}
