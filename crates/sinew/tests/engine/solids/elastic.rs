//! Stiffness, motion and recovery.

use std::f32::consts::PI;

use sinew::{BodyDef, JointDef, Shape, Tie, WorldDef};

use super::*;
use crate::kit::*;

#[test]
fn a_column_sinks_under_its_weight_alike_at_any_rate_and_in_any_units() {
    for (rate, metre) in [(60.0, 1.0), (30.0, 1.0), (144.0, 50.0)] {
        let mut world = World::from_def(WorldDef::new().rate(rate).units_per_metre(metre)).unwrap();
        fix(&mut world, [0.0, -metre], block(9.0 * metre, 2.0 * metre));
        let def = slab(metre, 2.0 * metre, Solid::new(8000.0).poisson(0.0)).mass(20.0);
        let column = world.add_soft(def.at([0.0, metre])).unwrap();
        run(&mut world, 3.0);
        let expected = 10.0 * G * 4.0 / (2.0 * 8000.0);
        assert_near(2.0 - size(&world, column).y / metre, expected, 0.05 * expected);
        assert!(view(&world, column).is_asleep());
    }
}

/// Timoshenko: the tip sags by `w·L⁴/8EI + w·L²/2κGA`.
#[test]
fn a_cantilever_sags_as_beam_theory_says_even_with_two_layers() {
    for (segment, tolerance) in [(0.2, 0.1), (0.1, 0.05)] {
        let (mut world, young) = (World::new(), 2e6);
        let def = slab(4.4, 0.4, Solid::new(young).poisson(0.0).damping(3.0)).segment(segment);
        let beam = world.add_soft(def.can_sleep(false)).unwrap();
        world.pin(beam, &Shape::rectangle(0.4, 1.0).at([-2.0, 0.0]), Tie::World).unwrap();
        run(&mut world, 2.0);
        let load = 10.0 * 0.4 * G;
        let expected = load * 256.0 / (8.0 * young * 0.064 / 12.0) + load * 16.0 / (5.0 / 6.0 * young * 0.4);
        assert_near(-vertex(&world, beam, [2.2, 0.0]).y, expected, tolerance * expected);
    }
}

#[test]
fn a_strip_stretches_by_hookes_law_and_narrows_by_poissons_under_any_load() {
    for (mass, young) in [(10.0, 2000.0), (5000.0, 1e6)] {
        let mut world = World::new();
        let def = slab(0.5, 4.0, Solid::new(young).poisson(0.4).damping(1.0)).gravity_scale(0.0).mass(1.0);
        let strip = world.add_soft(def.segment(0.17)).unwrap();
        let load = BodyDef::dynamic().at([0.0, -2.3]).with(block(0.5, 0.5)).mass(mass).linear_damping(10.0);
        let load = world.add_body(load).unwrap();
        world.pin(strip, &Shape::rectangle(1.0, 0.01).at([0.0, 2.0]), Tie::World).unwrap();
        world.pin(strip, &Shape::rectangle(1.0, 0.01).at([0.0, -2.0]), load).unwrap();
        run(&mut world, 4.0);
        let strain = mass * G / (young * 0.5);
        assert_near(size(&world, strip).y / 4.0 - 1.0, strain, 0.04 * strain);
        let width = vertex(&world, strip, [0.25, 0.0]).x - vertex(&world, strip, [-0.25, 0.0]).x;
        assert_near(1.0 - width / 0.5, 0.4 * strain, 0.02 * strain);
    }
}

#[test]
fn a_weight_bobs_on_it_at_the_frequency_of_a_spring() {
    let mut world = weightless();
    let strip = world.add_soft(slab(2.0, 0.5, Solid::new(4000.0).poisson(0.0).damping(0.0)).mass(0.3)).unwrap();
    let bob = BodyDef::dynamic().at([1.2, 0.0]).velocity([0.5, 0.0]).with(block(0.4, 0.4)).mass(10.0);
    let bob = world.add_body(bob).unwrap();
    world.pin(strip, &Shape::rectangle(0.01, 1.0).at([-1.0, 0.0]), Tie::World).unwrap();
    world.pin(strip, &Shape::rectangle(0.01, 1.0).at([1.0, 0.0]), bob).unwrap();
    let swing = record(&mut world, 3.0, |world| position(world, bob).x - 1.2);
    assert_near(period(&swing), 2.0 * PI * ((10.0 + 0.3 / 3.0) / 1000.0f32).sqrt(), 0.006);
}

#[test]
fn from_jelly_to_steel_it_keeps_its_momentum_and_its_spin() {
    for young in [3e4, 1e6, 1e9, 1e12] {
        let mut world = weightless();
        let def = slab(1.5, 0.5, Solid::new(young)).velocity([2.0, 1.0]).spin(6.0);
        let brick = world.add_soft(def).unwrap();
        run(&mut world, 3.0);
        assert_near(view(&world, brick).velocity().distance(Vec2::new(2.0, 1.0)), 0.0, 2e-3);
        assert_near(view(&world, brick).spin(), 6.0, 0.06);
        assert_near(view(&world, brick).area(), 0.75, 0.005);
    }
}

#[test]
fn from_jelly_to_steel_it_lands_on_a_corner_and_comes_to_rest_whole() {
    for young in [1e3, 2e4, 1e6, 1e8, 1e11] {
        let mut world = floored();
        let def = slab(1.0, 1.0, Solid::new(young)).at([0.0, 3.0]).angle(0.6).velocity([0.0, -10.0]);
        let cube = world.add_soft(def).unwrap();
        let heights = record(&mut world, 8.0, |world| view(world, cube).centre().y);
        assert!(heights.iter().all(|&height| height < 3.0 + 100.0 / (2.0 * G)), "{young}");
        assert!(view(&world, cube).is_asleep(), "{young}");
        assert_near(size(&world, cube).y, 1.0 - 10.0 * G / (2.0 * young), 0.012);
        assert!(least_area(&world, cube) > 0.85, "{young}");
    }
}

#[test]
fn it_recovers_from_a_press_that_leaves_a_tenth_of_its_height() {
    for young in [2e3, 1e6] {
        let mut world = floored();
        let cube = world.add_soft(slab(1.0, 1.0, Solid::new(young)).at([0.0, 0.5])).unwrap();
        let press = BodyDef::kinematic().at([0.0, 1.5]).velocity([0.0, -0.9]).with(block(12.0, 1.0));
        let press = world.add_body(press).unwrap();
        run(&mut world, 1.0);
        assert!(size(&world, cube).y < 0.15, "{young}: {:?}", size(&world, cube));
        world.body_mut(press).unwrap().set_velocity([0.0, 2.0]).unwrap();
        run(&mut world, 4.0);
        assert_near(size(&world, cube).y, 1.0 - 10.0 * G / (2.0 * young), 0.012);
        assert!(least_area(&world, cube) > 0.9, "{young}");
    }
}

#[test]
fn it_recovers_from_being_pulled_inside_out() {
    for (young, angle) in [(2e3, 0.0), (1e5, 0.4), (1e7, 0.0), (1e7, 0.9)] {
        let mut world = weightless();
        let cube = world.add_soft(slab(1.0, 1.0, Solid::new(young)).angle(angle)).unwrap();
        let outline: Vec<Vec2> = view(&world, cube).pieces().flat_map(|piece| piece.points()).collect();
        let mut mirror = |point: Vec2| {
            let hand = world.add_body(BodyDef::kinematic().velocity([-2.0 * point.x, 0.0])).unwrap();
            world.add_joint(JointDef::pivot(hand, cube, point)).unwrap()
        };
        let pivots: Vec<_> = outline.into_iter().map(&mut mirror).collect();
        run(&mut world, 1.0);
        assert_near(view(&world, cube).area(), -1.0, 0.1);
        pivots.into_iter().for_each(|pivot| world.remove(pivot).unwrap());
        run(&mut world, 4.0);
        assert_near(least_area(&world, cube), 1.0, 0.02);
        assert_near(view(&world, cube).area(), 1.0, 0.01);
    }
}

#[test]
fn it_bears_a_thousand_times_its_mass() {
    let mut world = floored();
    let pad = world.add_soft(slab(1.0, 1.0, Solid::new(1e6).poisson(0.0)).at([0.0, 0.5])).unwrap();
    let load = world
        .add_body(BodyDef::dynamic().at([0.0, 1.25]).with(block(1.5, 0.5)).mass(10_000.0).linear_damping(10.0))
        .unwrap();
    run(&mut world, 3.0);
    assert_near(1.25 - position(&world, load).y, 10_000.0 * G / 1e6, 0.005);
    assert!(least_area(&world, pad) > 0.85);
}

#[test]
fn a_joint_holds_a_point_inside_it() {
    let mut world = World::new();
    let wheel = world.add_soft(SoftDef::new(Outline::circle(1.0)).solid(Solid::new(1e5)).spin(2.0)).unwrap();
    let axle = world.add_joint(JointDef::pivot(Tie::World, wheel, [0.0, 0.0])).unwrap();
    run(&mut world, 2.0);
    assert_near(view(&world, wheel).centre().length(), 0.0, 0.005);
    assert_near(view(&world, wheel).spin(), 2.0, 0.05);
    assert_near(world.joint(axle).unwrap().force().y, view(&world, wheel).mass() * G, 0.3);
}
