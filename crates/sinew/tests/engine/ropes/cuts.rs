//! The blade, and snapping.

use sinew::{Event, Thing, Tie, Vec2, World};

use super::*;
use crate::kit::*;

fn breaks(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Break { .. })).count()
}

#[test]
fn it_parts_exactly_at_the_blade_and_leaves_no_short_link() {
    for depth in [0.01, 3.0, 3.000_01, 3.199, 5.1234, 9.99] {
        let mut world = World::new();
        let (rope, load) = pendulum(&mut world, [0.0, -10.0], 50.0, |rope| rope);
        assert_eq!(world.cut([-1.0, -depth], [1.0, -depth]).unwrap(), [Thing::from(rope)]);
        let [upper, lower] = lengths(&world, rope)[..] else { panic!("not two pieces") };
        assert_near(upper, depth, 1e-5);
        assert_near(lower, 10.0 - depth, 1e-5);
        for piece in world.rope(rope).unwrap().pieces().filter(|piece| piece.length() > 0.05) {
            assert_above(least(piece.points().zip(piece.points().skip(1)).map(|(a, b)| a.distance(b))), 0.049);
        }
        let events = run(&mut world, 1.0);
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Cut { .. })).count(), 1);
        assert_near(position(&world, load).y, -10.0 - 0.5 * G, 0.1);
        assert_near(points(&world, rope)[0].y, 0.0, 1e-4);
        assert_below(stretch(&world, rope).abs(), 1e-4);
    }
}

#[test]
fn a_stroke_that_misses_or_repeats_changes_nothing() {
    let mut world = World::new();
    let (rope, _) = pendulum(&mut world, [0.0, -10.0], 5.0, |rope| rope);
    world.cut([-1.0, -5.05], [1.0, -5.05]).unwrap();
    let before = world.hash();
    let strokes =
        [[[-1.0, -5.05], [1.0, -5.05]], [[-1.0, -2.0], [-0.01, -2.0]], [[0.0, -2.0]; 2], [[0.0, 1.0], [0.0, -11.0]]];
    for [from, to] in strokes {
        assert!(world.cut(from, to).unwrap().is_empty());
    }
    assert!(world.cut([f32::NAN, 0.0], [1.0, 0.0]).is_err());
    assert_eq!((world.hash(), lengths(&world, rope).len()), (before, 2));
}

#[test]
fn a_cut_at_the_very_knot_frees_the_load() {
    let mut world = World::new();
    let (_, load) = pendulum(&mut world, [0.0, -2.0], 500.0, |rope| rope);
    run(&mut world, 1.0);
    world.cut([-1.0, -0.0001], [1.0, -0.0001]).unwrap();
    run(&mut world, 1.0);
    assert_near(position(&world, load).y, -2.0 - 0.5 * G, 0.05);
}

#[test]
fn one_stroke_cuts_every_crossing_and_joints_stay_with_their_pieces() {
    let mut world = World::new();
    let rope = cord([[-3.0, 0.0], [0.0, -4.0], [3.0, 0.0]]).start(Tie::World).end(Tie::World);
    let rope = world.add_rope(rope).unwrap();
    let load = weight(&mut world, [0.0, -4.0], 10.0);
    world.tie(rope, 5.0, load).unwrap();
    world.cut([-5.0, -1.0], [5.0, -1.0]).unwrap();
    for (length, expected) in lengths(&world, rope).into_iter().zip([1.25, 7.5, 1.25]) {
        assert_near(length, expected, 1e-4);
    }
    run(&mut world, 1.0);
    let rope = world.rope(rope).unwrap();
    assert_below(rope.position_at(5.0).distance(position(&world, load)), 0.001);
    assert_below(position(&world, load).y, -8.0);
    assert_below(rope.position_at(10.0).distance([3.0, 0.0].into()), 0.001);
}

#[test]
fn it_can_be_cut_however_often() {
    let mut world = floored();
    let load = weight(&mut world, [4.0, 5.0], 100.0);
    let rope = world.add_rope(cord([[0.0, 5.0], [4.0, 5.0]]).links(20).start(Tie::World).end(load)).unwrap();
    for stroke in 0..200u8 {
        let place = world.rope(rope).unwrap().position_at(4.0 * (f32::from(stroke) * 0.618_034).fract());
        world.cut(place - Vec2::new(0.1, 0.3), place + Vec2::new(0.1, 0.3)).unwrap();
        world.step();
    }
    run(&mut world, 3.0);
    assert!(lengths(&world, rope).len() > 150);
    assert_near(lengths(&world, rope).iter().sum(), 4.0, 1e-4);
    assert_above(least(lengths(&world, rope)), 0.0019);
    assert_above(world.rope(rope).unwrap().bounds().min.y, -0.02);
    assert_below(stretch(&world, rope).abs(), 0.001);
}

#[test]
fn it_snaps_once_above_its_strength_where_the_tension_is_highest() {
    for (mass, expected) in [(49.0, 0), (51.0, 1), (5000.0, 1)] {
        let mut world = World::new();
        let (rope, load) = pendulum(&mut world, [0.0, -10.0], mass, |rope| rope.strength(500.0));
        assert_eq!(breaks(&run(&mut world, 1.0)), expected);
        assert_eq!(position(&world, load).y < -14.0, expected == 1);
        assert_near(lengths(&world, rope)[0], [10.0, 0.1][expected], 1e-4);
    }
}

#[test]
fn a_swing_snaps_it_where_the_pull_reaches_its_strength() {
    // From level, the tension is 3 m g times the sine of the angle below level.
    let mut world = World::new();
    let (_, load) = pendulum(&mut world, [4.0, 0.0], 100.0, |rope| rope.mass(0.1).links(20).strength(200.0 * G));
    while breaks(world.events()) == 0 && world.steps() < 200 {
        world.step();
    }
    assert_near(position(&world, load).y, -4.0 * 2.0 / 3.0, 0.15);
    assert_eq!(breaks(&run(&mut world, 2.0)), 0);
}

#[test]
fn overloaded_again_and_again_it_is_not_ground_to_dust() {
    let mut world = World::new();
    let rope = world.add_rope(cord([[0.0, 0.0], [0.0, -2.0]]).links(10).strength(0.001).start(Tie::World)).unwrap();
    assert_eq!(breaks(&run(&mut world, 1.0)), 1);
    assert_near(lengths(&world, rope)[0], 0.1, 1e-5);
}

#[test]
fn a_sleeper_that_is_weakened_or_cut_by_distance_parts() {
    let mut world = World::new();
    let (rope, _) = pendulum(&mut world, [0.0, -10.0], 50.0, |rope| rope);
    run(&mut world, 1.0);
    let mut other = world.clone();
    world.rope_mut(rope).unwrap().set_strength(100.0).unwrap();
    assert_eq!(breaks(&run(&mut world, 0.5)), 1);
    assert_eq!(other.rope_mut(rope).unwrap().cut(2.5), Ok(true));
    assert_eq!(lengths(&other, rope), [2.5, 7.5]);
}
