//! Ropes with a chosen sag or tension, against the catenary.

use std::f32::consts::TAU;

use sinew::{Rotation, WorldDef};

use super::*;
use crate::kit::*;

fn settled(def: RopeDef) -> (World, RopeId) {
    let mut world = World::from_def(WorldDef::new().sleep(false)).unwrap();
    let rope = world.add_rope(def.start(Tie::World).end(Tie::World)).unwrap();
    let before = points(&world, rope);
    run(&mut world, 1.0);
    assert_below(most(before.iter().zip(points(&world, rope)).map(|(a, b)| a.distance(b))), 0.01);
    (world, rope)
}

#[test]
fn a_level_rope_has_the_length_and_the_tension_of_its_sag() {
    // With `a` from a·(cosh(5/a) − 1) = sag, the length is 2a·sinh(5/a), and the tension w·(a + sag).
    for a in [100.0, 25.0, 5.0] {
        let (sag, length) = (a * (libm::cosh(5.0 / a) - 1.0), 2.0 * a * libm::sinh(5.0 / a));
        let (world, rope) = settled(RopeDef::between([-5.0, 0.0], [5.0, 0.0]).sag(sag as f32));
        let rope = world.rope(rope).unwrap();
        assert_near(rope.length(), length as f32, 0.002);
        assert_near(-rope.position_at(0.5 * rope.length()).y / sag as f32, 1.0, 0.02);
        assert_near(rope.tension()[0] / (0.1 * G * (a + sag) as f32), 1.0, 0.02);
    }
}

#[test]
fn a_sloping_or_elastic_rope_sags_as_far_below_the_middle_of_its_chord() {
    for (rise, stiffness) in [(6.0, None), (-20.0, None), (0.0, Some(20.0)), (6.0, Some(100.0))] {
        let def = RopeDef::between([-5.0, 0.0], [5.0, rise]).sag(0.5).links(50);
        let (world, rope) = settled(stiffness.map_or(def.clone(), |stiffness| def.elastic(stiffness, 1.0)));
        let points = points(&world, rope);
        let [a, b] = [0, 1].map(|side| points[points.partition_point(|point| point.x < 0.0) - 1 + side]);
        assert_near(0.5 * rise - a.lerp(b, a.x / (a.x - b.x)).y, 0.5, 0.01);
    }
}

#[test]
fn a_rope_rests_with_its_tension_at_the_higher_end() {
    for (end, stiffness, tension) in [
        ([10.0, 0.0], None, 10.0),
        ([10.0, 0.0], None, 100.0),
        ([8.0, 6.0], None, 40.0),
        ([10.0, 0.0], Some(50.0), 40.0),
        ([10.0, 0.0], Some(1e4), 3000.0),
        ([8.0, 6.0], Some(50.0), 200.0),
        ([0.0, 10.0], Some(50.0), 40.0),
    ] {
        for mass in [None, Some(1.2)] {
            let def = RopeDef::between([0.0, 0.0], end).tension(tension);
            let def = mass.map_or(def.clone(), |mass| def.mass(mass));
            let (world, rope) = settled(stiffness.map_or(def.clone(), |stiffness| def.elastic(stiffness, 1.0)));
            assert_near(world.rope(rope).unwrap().tension()[1] / tension, 1.0, 0.03);
        }
    }
}

#[test]
fn far_above_its_weight_a_rope_that_does_not_stretch_falls_short_of_its_tension_by_what_the_manual_says() {
    let (world, rope) = settled(RopeDef::between([0.0, 0.0], [10.0, 0.0]).tension(20.0 * G));
    assert_near(world.rope(rope).unwrap().tension()[0] / (20.0 * G), 0.95, 0.05);
}

/// Seven spokes of 4 m and three rings, each strand made alike. Returns the spokes.
fn web(world: &mut World, make: impl Fn(RopeDef, f32) -> RopeDef) -> Vec<RopeId> {
    let direction = |spoke: u8| Rotation::new(TAU * f32::from(spoke) / 7.0) * Vec2::X;
    let mut spokes = Vec::<RopeId>::new();
    for spoke in 0..7 {
        let def = make(RopeDef::between(direction(spoke) * 4.0, Vec2::ZERO).links(8), 1.0).start(Tie::World);
        spokes.push(world.add_rope(spokes.first().map_or(def.clone(), |&first| def.end(first))).unwrap());
    }
    for (radius, spoke) in [1.0, 2.0, 3.0].into_iter().flat_map(|radius| (0..7).map(move |spoke| (radius, spoke))) {
        let def = make(RopeDef::between(direction(spoke) * radius, direction(spoke + 1) * radius).links(4), 0.1);
        world.add_rope(def.start(spokes[usize::from(spoke)]).end(spokes[usize::from(spoke + 1) % 7])).unwrap();
    }
    spokes
}

#[test]
fn an_elastic_web_keeps_its_tension() {
    let mut world = weightless();
    let spokes = web(&mut world, |def, part| def.elastic(500.0, 5.0).tension(100.0 * part));
    run(&mut world, 2.0);
    // Each ring draws a spoke inward with 2·sin(π/7) of its own tension, and a spoke's stretch keeps its sum: of its four
    // metres, the outermost is 1.5 such steps above the mean.
    for spoke in spokes {
        assert_near(world.rope(spoke).unwrap().tension()[0], 100.0 + 1.5 * 8.68, 4.0);
    }
}

#[test]
fn a_web_that_sags_pulls_with_no_more_than_its_weight() {
    let mut world = World::new();
    let spokes = web(&mut world, |def, _| def.sag(0.2).linear_damping(3.0));
    run(&mut world, 3.0);
    let weight = G * world.ropes().map(|rope| rope.mass()).sum::<f32>();
    let pulls = spokes.iter().map(|&spoke| world.joint(world.rope(spoke).unwrap().ties()[0].unwrap()).unwrap().force());
    assert_near(pulls.sum::<Vec2>().y / weight, 1.0, 0.02);
    assert_below(most(world.ropes().flat_map(|rope| rope.tension())), 1.5 * weight);
}

#[test]
fn a_fold_has_its_length_however_short_one_side_is() {
    for (x, length) in [(1.0, 6.1), (1.0, 6.001), (1.0, 6.3), (1.0, 9.0), (1.01, 6.1), (1.1, 6.2), (1.0, 100.0)] {
        for ends in [[[1.0, 3.0], [x, -3.0]], [[x, -3.0], [1.0, 3.0]]] {
            let mut world = World::new();
            let rope = world.add_rope(RopeDef::along(ends).length(length)).unwrap();
            assert_near(world.rope(rope).unwrap().length(), length, 1e-4);
            assert_near(stretch(&world, rope), 0.0, 2e-4);
        }
    }
}

#[test]
fn a_slack_that_cannot_be_had_is_refused() {
    let (mut world, line) = (World::new(), || RopeDef::between([0.0, 0.0], [10.0, 0.0]));
    let refusals = [
        ("`sag`", line().sag(0.0)),
        ("`sag`", line().sag(f32::NAN)),
        ("`sag`", line().sag(1.0).length(11.0)),
        ("`sag`", line().sag(1.0).tension(50.0)),
        ("`sag`", RopeDef::along([[0.0, 0.0], [1.0, 0.0], [2.0, 0.0]]).sag(1.0)),
        ("`tension`", line().tension(f32::INFINITY)),
        ("`tension`", line().tension(7.0)),
        ("`tension`", line().tension(50.0).gravity_scale(0.0)),
        ("`tension`", line().tension(100.0).elastic(10.0, 0.0)),
        ("`links`", line().sag(1.0).links(1)),
        ("`path`", RopeDef::between([0.0, 0.0], [0.0, 0.0]).sag(1.0)),
    ];
    refusals.into_iter().for_each(|(field, def)| assert_refused(world.add_rope(def), field));
    // The least is 1.509·w·span/2, where z·tanh(z) = 1.
    assert!(world.add_rope(line().tension(7.0)).unwrap_err().to_string().contains("at least 7.4"));
}
