//! Ties at the ends and along the way; trees and webs of ropes.

use std::f32::consts::TAU;

use sinew::{BodyDef, CrawlerDef, Error, Outline, RopeDef, RopeId, Rotation, SoftDef, Tie, Vec2, World};

use super::*;
use crate::kit::*;

#[test]
fn a_load_tied_on_at_run_time_hangs_from_that_place_until_it_is_untied() {
    let mut world = World::new();
    let rope = world.add_rope(cord([[0.0, 0.0], [0.0, -10.0]]).start(Tie::World)).unwrap();
    run(&mut world, 1.0);
    let load = weight(&mut world, [0.0, -4.3], 50.0);
    let knot = world.tie(rope, 4.3, load).unwrap();
    run(&mut world, 1.0);
    assert_near(position(&world, load).y, -4.3, 0.002);
    assert_near(world.rope(rope).unwrap().tension_at(2.1), 50.79 * G, 1.0);
    assert_near(world.rope(rope).unwrap().tension_at(7.1), 0.29 * G, 0.1);
    world.remove(knot).unwrap();
    run(&mut world, 0.5);
    assert_below(position(&world, load).y, -5.0);
}

#[test]
fn removing_what_it_is_tied_to_frees_that_end_and_removing_it_frees_the_load() {
    let mut world = World::new();
    let (rope, load) = pendulum(&mut world, [0.0, -2.0], 5.0, |rope| rope);
    let mut other = world.clone();
    world.remove(load).unwrap();
    assert!(matches!(world.rope(rope).unwrap().ties(), [Some(_), None]));
    assert!(matches!(world.tie(rope, 1.0, load), Err(Error::Gone { what: "body", .. })));

    run(&mut other, 1.0);
    other.remove(rope).unwrap();
    run(&mut other, 1.0);
    assert_near(position(&other, load).y, -2.0 - 0.5 * G, 0.05);
    assert!(!other.contains(rope) && other.joints().count() == 0 && other.ropes().count() == 0);
    assert!(matches!(other.rope(rope), Err(Error::Gone { what: "rope", .. })));
}

#[test]
fn tied_off_centre_it_turns_the_body() {
    let mut world = World::new();
    let plank = BodyDef::dynamic().at([1.0, -2.0]).with(block(2.0, 0.2)).mass(100.0);
    let plank = world.add_body(plank.linear_damping(2.0).angular_damping(2.0)).unwrap();
    let rope =
        world.add_rope(cord([[0.0, 0.0], [0.0, -2.0]]).links(10).mass(0.1).start(Tie::World).end(plank)).unwrap();
    assert_below(most(record(&mut world, 8.0, |world| stretch(world, rope))), 0.002);
    assert_below(position(&world, plank).distance([0.0, -3.0].into()), 0.05);
}

#[test]
fn it_holds_a_soft_body_and_a_crawler() {
    let mut world = World::new();
    let jelly = world.add_soft(SoftDef::new(Outline::circle(0.5)).at([3.0, -0.5]).mass(2.0)).unwrap();
    let spider = world.add_crawler(CrawlerDef::new(0.2).at([23.0, 0.0])).unwrap();
    let line = |x: f32| RopeDef::between([x, 0.0], [x + 3.0, 0.0]).start(Tie::World);
    let ropes = [line(0.0).end(jelly), line(20.0).end(spider)].map(|rope| world.add_rope(rope).unwrap());
    assert_below(most(record(&mut world, 1.8, |world| most(ropes.map(|rope| stretch(world, rope))))), 0.002);
    assert_below(world.soft(jelly).unwrap().centre().x, -2.0);
    assert_below(world.rope(ropes[1]).unwrap().position_at(3.0).x, 18.0);
}

#[test]
fn ropes_hang_from_ropes() {
    let mut world = World::new();
    let span = cord([[-4.0, 0.0], [0.0, -3.0], [4.0, 0.0]]).start(Tie::World).end(Tie::World);
    let span = world.add_rope(span).unwrap();
    let middle = world.add_rope(cord([[0.0, -3.0], [2.0, -3.0]]).links(10).mass(0.2).start(span)).unwrap();
    let load = weight(&mut world, [3.3, -3.0], 200.0);
    let last = world.add_rope(cord([[1.3, -3.0], [3.3, -3.0]]).links(10).mass(0.2).start(middle).end(load)).unwrap();
    let worst = record(&mut world, 5.0, |world| most([span, middle, last].map(|rope| stretch(world, rope))));
    assert_below(most(worst), 0.005);
}

#[test]
fn tied_to_itself_it_makes_a_loop() {
    let mut world = World::new();
    fix(&mut world, [0.0, 0.0], disc(0.3));
    let path = [[0.0, -1.0], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5], [0.0, -1.0], [0.0, -3.0]];
    let load = weight(&mut world, [0.0, -3.0], 50.0);
    let lasso = world.add_rope(cord(path).end(load)).unwrap();
    assert!(matches!(world.tie(lasso, 2.0, lasso), Err(Error::Invalid { field: "tie", .. })));
    world.tie(lasso, 0.0, lasso).unwrap();
    run(&mut world, 3.0);
    assert_above(position(&world, load).y, -4.0);
    assert_below(stretch(&world, lasso), 0.002);
    assert_eq!(world.rope(lasso).unwrap().joints().count(), 2);
}

/// Eight spokes from a hub to the world, and four rings of eight threads.
fn web(world: &mut World, hub: impl Into<Tie> + Copy) -> Vec<RopeId> {
    let place = |spoke: u8, reach: f32| Rotation::new(TAU * f32::from(spoke) / 8.0) * Vec2::new(reach, 0.0);
    let thread = |from, to, links| RopeDef::between(from, to).links(links).radius(0.01).mass(0.01);
    let spoke = |spoke| thread(Vec2::ZERO, place(spoke, 3.0), 15).start(hub).end(Tie::World);
    let mut ropes: Vec<RopeId> = (0..8).map(|index| world.add_rope(spoke(index)).unwrap()).collect();
    for (reach, spoke) in [0.7, 1.3, 1.9, 2.5].into_iter().flat_map(|reach| (0..8).map(move |spoke| (reach, spoke))) {
        let ring = thread(place(spoke, reach), place(spoke + 1, reach), 5);
        ropes.push(
            world.add_rope(ring.start(ropes[usize::from(spoke)]).end(ropes[usize::from(spoke + 1) % 8])).unwrap(),
        );
    }
    ropes
}

#[test]
fn a_web_of_forty_strands_holds_a_load_and_is_torn_strand_by_strand() {
    let mut world = World::new();
    let load = weight(&mut world, [0.0, 0.0], 100.0);
    let ropes = web(&mut world, load);
    let worst = |world: &World| most(ropes.iter().map(|&rope| stretch(world, rope)));
    assert_below(most(record(&mut world, 1.5, worst)), 0.001);
    assert!(is_asleep(&world, load) && position(&world, load).length() < 0.005);

    world.cut([-3.0, 2.0], [3.0, 2.0]).unwrap();
    assert_below(most(record(&mut world, 2.0, worst)), 0.01);
    assert_near(position(&world, load).y, 0.0, 0.2);
    world.cut([-2.8, -3.0], [-2.8, 3.0]).unwrap();
    assert_below(most(record(&mut world, 2.0, worst)), 0.01);
    assert_below(position(&world, load).y, -0.3);
}
