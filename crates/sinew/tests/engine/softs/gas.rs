//! The gas, the wall and shape memory.

use std::f32::consts::TAU;

use sinew::{BodyDef, Event, JointDef, Spring, WorldDef};

use super::*;
use crate::kit::*;

#[test]
fn it_slumps_without_gas_and_wakes_to_fill_again() {
    for def in [square(), jelly(Outline::regular(5, 1.2))] {
        let mut world = World::new();
        world.add_body(BodyDef::fixed().at([0.0, -1.0]).angle(0.05).with(block(200.0, 2.0))).unwrap();
        let id = world.add_soft(def.at([0.0, 5.0])).unwrap();
        run(&mut world, 5.0);
        assert_above(kept(&world, id), 0.98);
        world.soft_mut(id).unwrap().set_gas(false);
        run(&mut world, 12.0);
        assert_near(kept(&world, id), 0.6, 0.25);
        assert!(view(&world, id).is_asleep() && view(&world, id).pressure() == 0.0);
        world.soft_mut(id).unwrap().set_gas(true);
        run(&mut world, 2.0);
        assert_above(kept(&world, id), 0.97);
    }
}

#[test]
fn the_defaults_serve_from_a_drop_to_a_balloon() {
    for size in [0.1, 0.3, 1.0, 10.0] {
        for outline in [Outline::circle(0.5 * size), Outline::rectangle(size, size)] {
            let mut world = floored();
            let id = world.add_soft(SoftDef::new(outline.clone()).at([0.0, 1.0 + size]).angle(0.2)).unwrap();
            let lowest = least(record(&mut world, 15.0, |world| view(world, id).bounds().min.y));
            let (kept, asleep) = (kept(&world, id), view(&world, id).is_asleep());
            // A ball of 10 m rocks on its segments for a long while.
            assert!(
                kept > 0.96 && lowest > -0.01 && (asleep || size == 10.0),
                "{outline:?}: area {kept}, down to {lowest}, {asleep}"
            );
        }
    }
}

#[test]
fn a_game_in_pixels_with_y_down_squashes_the_same() {
    let height = |scale: f32, down: f32| {
        let mut world =
            World::from_def(WorldDef::new().units_per_metre(scale).gravity([0.0, down * G * scale])).unwrap();
        fix(&mut world, [0.0, down * scale], block(20.0 * scale, 2.0 * scale));
        let id = world.add_soft(SoftDef::new(Outline::circle(scale)).at([0.0, -3.0 * down * scale])).unwrap();
        least(record(&mut world, 1.0, |world| view(world, id).bounds().size().y / scale))
    };
    assert_below(height(1.0, -1.0), 1.8);
    assert_near(height(64.0, 1.0), height(1.0, -1.0), 0.02);
}

#[test]
fn pumped_it_reaches_its_aim_and_neither_moves_nor_turns() {
    let mut world = weightless();
    let lopsided = Outline::polygon([[0.0, 0.0], [3.0, 0.0], [3.1, 0.5], [1.0, 2.0], [0.0, 1.1]]);
    let id = world.add_soft(jelly(lopsided).thickness(0.1).inflate(1.2).can_sleep(false)).unwrap();
    let start = view(&world, id).centre();
    run(&mut world, 10.0);
    assert_near(kept(&world, id), 1.2, 0.02);
    assert_below(view(&world, id).centre().distance(start), 1e-4);
    assert_near(view(&world, id).spin(), 0.0, 0.002);
}

#[test]
fn pumped_past_a_circle_only_the_pressure_rises() {
    for inflate in [2.0, 20.0] {
        let mut world = weightless();
        let id = world.add_soft(square().inflate(inflate)).unwrap();
        run(&mut world, 4.0);
        let soft = view(&world, id);
        assert_near(perimeter(&skin(&world, id)), 7.2, 0.02);
        assert_near(soft.area(), 20.0 * 0.36 * 0.36 / (4.0 * libm::tanf(PI / 20.0)), 0.03);
        let expected = soft.mass() * (15.0 * TAU) * (15.0 * TAU) * (inflate - soft.area() / soft.rest_area());
        assert_near(soft.pressure(), expected, 0.01 * expected);
        assert!(soft.is_asleep());
    }
}

#[test]
fn its_pressure_times_its_footprint_is_the_load() {
    let mut world = floored();
    let id = world.add_soft(ball().segment(0.03).wall(Spring::new(2.0, 1.0)).at([0.0, 0.5])).unwrap();
    let lid = world.add_body(BodyDef::dynamic().at([0.0, 1.1]).with(block(3.0, 0.2)).mass(20.0)).unwrap();
    world.add_joint(JointDef::slider(sinew::Tie::World, lid, [0.0, 1.1], [0.0, 1.0])).unwrap();
    run(&mut world, 5.0);
    // The skin is a stadium: two half circles and two flats.
    let footprint = 0.5 * (perimeter(&skin(&world, id)) - PI * view(&world, id).bounds().size().y);
    assert_near(view(&world, id).pressure() * footprint, 20.0 * G, 2.0 * G);
}

#[test]
fn it_carries_a_load_and_stiffer_gas_carries_more() {
    for (hertz, mass) in [(15.0, 100.0), (60.0, 2000.0)] {
        let mut world = floored();
        for x in [-1.6, 1.6] {
            fix(&mut world, [x, 3.0], block(1.0, 6.0).friction(0.0));
        }
        let id = world.add_soft(square().gas_hertz(hertz).at([0.0, 0.9])).unwrap();
        let load = world.add_body(BodyDef::dynamic().at([0.0, 2.6]).with(block(2.1, 1.0)).mass(mass)).unwrap();
        run(&mut world, 8.0);
        assert_above(kept(&world, id), 0.95);
        assert_above(position(&world, load).y, 1.8);
        assert!(is_asleep(&world, load));
    }
}

#[test]
fn crushed_flat_it_recovers() {
    for gap in [0.3, 0.05, 0.0] {
        let mut world = floored();
        let id = world.add_soft(ball().at([0.0, 0.5])).unwrap();
        let press = world.add_body(BodyDef::kinematic().at([0.0, 1.5 + gap]).with(block(6.0, 1.0))).unwrap();
        for (speed, seconds) in [(-0.5, 2.0), (0.0, 1.0), (2.0, 3.0)] {
            world.body_mut(press).unwrap().set_velocity([0.0, speed]).unwrap();
            assert_below(most(record(&mut world, seconds, |world| perimeter(&skin(world, id)))), 1.02 * PI);
        }
        assert_above(kept(&world, id), 0.97);
        assert_near(view(&world, id).centre().y, 0.5, 0.2);
    }
}

#[test]
fn it_bursts_once_at_its_pressure_and_can_be_filled_again() {
    let mut world = floored();
    let id = world.add_soft(ball().at([0.0, 0.5]).burst_pressure(2000.0)).unwrap();
    let bursts = |events: Vec<Event>| events.iter().filter(|event| matches!(event, Event::Break { .. })).count();
    // The pressure is about M ω² = 3,900 for each unit of inflation past 1.
    for (inflate, expected) in [(1.4, 0), (1.6, 1)] {
        world.soft_mut(id).unwrap().set_inflate(inflate).unwrap();
        assert_eq!(bursts(run(&mut world, 3.0)), expected);
        assert_eq!(view(&world, id).has_gas(), expected == 0);
    }
    assert_below(view(&world, id).area(), 0.7);
    world.soft_mut(id).unwrap().set_inflate(1.0).unwrap();
    assert!(!view(&world, id).has_gas());
    world.soft_mut(id).unwrap().set_gas(true);
    assert_eq!(bursts(run(&mut world, 3.0)), 0);
    assert_above(kept(&world, id), 0.97);
}

#[test]
fn it_stays_awake_while_its_pressure_is_rising() {
    let mut world = weightless();
    let id = world.add_soft(ball().inflate(100.0).burst_pressure(100_000.0)).unwrap();
    run(&mut world, 10.0);
    assert!(!view(&world, id).has_gas());
}

#[test]
fn with_memory_a_star_stays_a_star() {
    let distortion = |def: SoftDef| {
        let mut world = floored();
        let id = world.add_soft(def.at([0.0, 4.0]).angle(0.3)).unwrap();
        let shape = |world: &World| {
            let (centre, back) = (view(world, id).centre(), Rotation::new(-view(world, id).angle()));
            skin(world, id).into_iter().map(|point| back * (point - centre)).collect::<Vec<_>>()
        };
        let rest = shape(&world);
        run(&mut world, 6.0);
        most(rest.iter().zip(shape(&world)).map(|(a, b)| a.distance(b)))
    };
    assert_below(distortion(star().memory(Spring::new(8.0, 1.0))), 0.1);
    assert_above(distortion(star()), 0.3);
}
