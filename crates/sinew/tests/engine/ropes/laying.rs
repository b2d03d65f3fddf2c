//! How a rope starts, and what is refused.

use sinew::{Error, RopeDef, Tie, Vec2, World, WorldDef};

use super::*;
use crate::kit::*;

#[test]
fn its_joints_are_equally_spaced_along_its_path() {
    let mut world = World::new();
    let rope = world.add_rope(cord([[0.0, 0.0], [3.0, 0.0], [3.0, 0.0], [3.0, 2.0]]).links(5)).unwrap();
    let expected = [[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [3.0, 0.0], [3.0, 1.0], [3.0, 2.0]].map(Vec2::from);
    assert_eq!(points(&world, rope), expected);
    let rope = world.rope(rope).unwrap();
    assert_eq!((rope.length(), rope.mass(), rope.nearest([9.0, 1.5])), (5.0, 1.0, 4.5));
    assert_eq!([-1.0, 2.5, 99.0].map(|distance| rope.position_at(distance).x), [0.0, 2.5, 3.0]);
}

#[test]
fn a_path_that_doubles_back_gives_no_link_without_length() {
    let mut world = World::new();
    let rope = world.add_rope(cord([[0.0, 0.0], [2.0, 0.0], [0.0, 0.0]]).links(9)).unwrap();
    assert_above(least(points(&world, rope).windows(2).map(|link| link[0].distance(link[1]))), 0.4);
}

#[test]
fn it_starts_on_its_catenary() {
    let mut world = World::new();
    let rope = world.add_rope(cord([[-4.5, 0.0], [4.5, 0.0]]).length(10.0)).unwrap();
    // 2a sinh(4.5 / a) = 10
    let a = 5.6016;
    for point in points(&world, rope) {
        assert_near(point.y, a * (libm::coshf(point.x / a) - libm::coshf(4.5 / a)), 0.002);
    }
}

#[test]
fn hanging_it_has_its_length_and_stays_put_whichever_way_is_down() {
    for (gravity, end) in
        [([0.0, -G], [4.0, 3.0]), ([0.0, G], [-2.0, 1.0]), ([7.0, 7.0], [5.9, 0.0]), ([0.0, -G], [0.0, -2.0])]
    {
        let mut world = World::from_def(WorldDef::new().gravity(gravity)).unwrap();
        let rope = world.add_rope(cord([[0.0, 0.0], end]).length(6.0).start(Tie::World).end(Tie::World)).unwrap();
        assert_near(world.rope(rope).unwrap().length(), 6.0, 0.001);
        let before = points(&world, rope);
        run(&mut world, 1.0);
        assert_below(most(before.iter().zip(points(&world, rope)).map(|(a, b)| a.distance(b))), 0.03);
    }
}

#[test]
fn bad_ropes_are_refused_by_name_and_change_nothing() {
    let mut world = World::new();
    let line = || RopeDef::between([0.0, 0.0], [3.0, 0.0]).start(Tie::World);
    let refusals = [
        ("path", RopeDef::between([1.0, 1.0], [1.0, 1.0])),
        ("path", RopeDef::along([[0.0, 0.0]])),
        ("path", RopeDef::between([0.0, 0.0], [f32::NAN, 0.0])),
        ("path", RopeDef::along(std::iter::repeat([0.0, 0.0]))),
        ("links", line().links(0)),
        ("links", line().links(1_000_000_000)),
        ("links", line().links(99_000)),
        ("links", line().links(1).length(4.0)),
        ("links", RopeDef::along([[0.0, 0.0], [1.0, 0.0], [0.0, 0.0]]).links(1)),
        ("length", line().length(2.0)),
        ("length", line().length(f32::INFINITY)),
        ("length", RopeDef::along([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]]).length(5.0)),
        ("radius", line().radius(0.0)),
        ("mass", line().mass(-1.0)),
        ("stiffness", line().elastic(0.0, 1.0)),
        ("damping", line().elastic(1.0, -1.0)),
        ("bending", line().bending(f32::NAN)),
        ("strength", line().strength(-1.0)),
        ("friction", line().friction(-1.0)),
    ];
    for (name, def) in refusals {
        let refusal = world.add_rope(def);
        assert!(matches!(refusal, Err(Error::Invalid { field, .. }) if field == name), "{name}: {refusal:?}");
    }
    let gone = weight(&mut world, [3.0, 0.0], 1.0);
    world.remove(gone).unwrap();
    assert!(matches!(world.add_rope(line().end(gone)), Err(Error::Gone { what: "body", .. })));
    assert_eq!((world.ropes().count(), world.joints().count()), (0, 0));
}
