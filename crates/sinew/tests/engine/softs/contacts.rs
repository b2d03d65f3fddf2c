//! Soft bodies against each other, themselves and other things.

use sinew::{BodyDef, RopeDef, Shape, Tie};

use super::*;
use crate::kit::*;

#[test]
fn a_pile_keeps_its_area_does_not_tangle_and_sleeps() {
    let mut world = bin(7.6);
    let mut add = |index: u8| {
        let at = [2.48 * f32::from(index % 3) - 2.48 + 0.02 * f32::from(index % 4), 1.5 + 2.48 * f32::from(index / 3)];
        world.add_soft(if index.is_multiple_of(2) { square() } else { jelly(Outline::regular(5, 1.2)) }.at(at)).unwrap()
    };
    let pile: Vec<SoftId> = (0..24).map(&mut add).collect();
    run(&mut world, 20.0);
    assert_above(least(pile.iter().map(|&id| kept(&world, id))), 0.98);
    assert_below(overlap(&world), 0.03);
    assert!(world.softs().all(Soft::is_asleep));
}

#[test]
fn stars_in_a_pile_do_not_hook_into_each_other() {
    for turn in [1.0, 2.3, 4.1] {
        let mut world = bin(5.4);
        for index in (0..8u8).map(f32::from) {
            let star = star().segment(0.4).thickness(0.12).memory(sinew::Spring::new(8.0, 1.0));
            world.add_soft(star.at([0.1 * (index % 3.0), 1.6 + 3.1 * index]).angle(turn * index)).unwrap();
        }
        run(&mut world, 6.0);
        assert_below(overlap(&world), 0.04);
    }
}

#[test]
fn a_heavy_load_presses_no_crate_into_a_crowd() {
    let mut world = bin(4.6);
    let place =
        |index: u8| [1.5 * f32::from(index % 3) - 1.5 + 0.03 * f32::from(index % 4), 0.8 + 1.5 * f32::from(index / 3)];
    let mut crates = Vec::new();
    for index in 0..12 {
        match index % 4 {
            1 => crates.push(put(&mut world, place(index), block(0.25, 0.25))),
            _ => drop(world.add_soft(SoftDef::new(Outline::circle(0.7)).at(place(index))).unwrap()),
        }
    }
    world.add_body(BodyDef::dynamic().at([0.0, 6.8]).with(block(4.4, 0.5)).mass(300.0)).unwrap();
    run(&mut world, 3.0);
    let rings: Vec<_> = world.softs().map(|soft| skin(&world, soft.id())).collect();
    assert_below(
        most(
            crates
                .iter()
                .flat_map(|&id| rings.iter().map(|ring| depth(ring, position(&world, id))).collect::<Vec<_>>()),
        ),
        0.0,
    );
    assert_below(overlap(&world), 0.02);
}

#[test]
fn a_tonne_hooks_no_corner_of_a_crowd_round_another() {
    let mut world = bin(7.7);
    for index in 0..48u8 {
        let x = 1.05 * (f32::from(index % 7) - 3.0) + 0.02 * libm::sinf(2.4 * f32::from(index));
        world
            .add_soft(SoftDef::new(Outline::circle(0.5)).at([x, 0.525 + 1.05 * f32::from(index / 7)]).mass(1.0))
            .unwrap();
    }
    let lid = BodyDef::dynamic().at([0.0, 7.95]).with(block(7.5, 1.0)).rotation_locked(true);
    world.add_body(lid.mass(1000.0)).unwrap();
    assert_below(most(record(&mut world, 2.4, overlap)), 0.05);
}

#[test]
fn those_that_start_overlapping_part_calmly() {
    let pairs = [
        (ball(), ball().at([0.4, 0.03])),
        (ball(), ball()),
        (square(), ball().at([0.1, 0.0])),
        (star(), star().angle(0.3)),
    ];
    for (index, (first, second)) in pairs.into_iter().enumerate() {
        let mut world = weightless();
        let ids = [first, second].map(|def| world.add_soft(def).unwrap());
        let speed = most(record(&mut world, 4.0, |world| most(ids.map(|id| view(world, id).velocity().length()))));
        let (overlap, kept) = (overlap(&world), least(ids.map(|id| kept(&world, id))));
        assert!(speed < 3.0 && overlap < 0.01 && kept > 0.97, "pair {index}: {speed} m/s, {overlap} m, {kept}");
    }
}

#[test]
fn fast_ones_meet_without_tangling_and_keep_momentum() {
    for speed in [5.0, 30.0, 80.0] {
        let mut world = weightless();
        let ids = [ball().at([-3.0, 0.1]).velocity([speed, 0.0]), ball()].map(|def| world.add_soft(def).unwrap());
        run(&mut world, 2.0);
        let [first, second] = ids.map(|id| view(&world, id));
        assert_near(first.velocity().x + second.velocity().x, speed, 0.001 * speed);
        assert!(second.velocity().x > 0.2 * speed && overlap(&world) < 0.01, "at {speed} m/s");
        assert!(first.centre().x < second.centre().x, "at {speed} m/s");
        assert_above(least(ids.map(|id| kept(&world, id))), 0.97);
    }
}

#[test]
fn small_or_fast_things_do_not_get_in() {
    for (radius, mass, speed) in [(0.01, 0.001, 3.0), (0.02, 0.01, 100.0), (0.05, 1.0, 30.0), (0.1, 20.0, 10.0)] {
        let mut world = weightless();
        let id = world.add_soft(square()).unwrap();
        let shot = BodyDef::dynamic().at([-3.0, 0.07]).with(disc(radius)).mass(mass).velocity([speed, 0.0]);
        let shot = world.add_body(shot).unwrap();
        let deepest = most(record(&mut world, 2.0, |world| depth(&skin(world, id), position(world, shot))));
        assert!(deepest < 0.01 && velocity(&world, shot).x < 0.95 * speed, "{mass} kg at {speed} m/s: {deepest} m in");
        assert_above(kept(&world, id), 0.97);
    }
}

#[test]
fn grains_poured_on_it_stay_outside() {
    let mut world = floored();
    let id = world.add_soft(jelly(Outline::rectangle(4.0, 1.0)).at([0.0, 0.5])).unwrap();
    let place = |index: u8| [0.11 * f32::from(index % 12) - 0.6, 2.0 + 0.2 * f32::from(index / 12)];
    let grains: Vec<_> = (0..60).map(|index| put(&mut world, place(index), block(0.06, 0.06).density(20.0))).collect();
    run(&mut world, 3.0);
    assert_below(most(grains.iter().map(|&grain| depth(&skin(&world, id), position(&world, grain)))), 0.0);
}

#[test]
fn it_does_not_pass_through_thin_things() {
    let mut world = World::new();
    fix(&mut world, [0.0, 0.0], Shape::segment([-50.0, 0.0], [50.0, 0.0]));
    fix(&mut world, [20.0, 0.0], Shape::segment([0.0, 0.0], [0.0, 2.0]));
    let dropped = world.add_soft(ball().at([0.0, 5.0]).velocity([0.0, -60.0])).unwrap();
    let spiked = world.add_soft(square().at([20.03, 5.0])).unwrap();
    let samples = record(&mut world, 4.0, |world| {
        (view(world, dropped).bounds().min.y, depth(&skin(world, spiked), [20.0, 2.0].into()))
    });
    assert_above(least(samples.iter().map(|sample| sample.0)), -0.03);
    assert_below(most(samples.iter().map(|sample| sample.1)), 0.03);
    assert_above(kept(&world, dropped), 0.97);
}

#[test]
fn without_gas_it_does_not_cross_itself() {
    for (index, def) in
        [jelly(Outline::circle(1.0)).thickness(0.1).segment(0.25), star(), cup()].into_iter().enumerate()
    {
        let mut world = floored();
        let id = world.add_soft(def.gas(false).at([0.0, 3.0])).unwrap();
        let crossed = record(&mut world, 4.0, |world| !polygon::is_simple(&skin(world, id)));
        assert_eq!(crossed.iter().filter(|&&crossed| crossed).count(), 0, "outline {index}");
    }
}

#[test]
fn it_lies_in_a_hammock() {
    let mut world = World::new();
    let hammock = RopeDef::between([-2.0, 0.0], [2.0, 0.0]).length(5.0).start(Tie::World).end(Tie::World);
    let hammock = world.add_rope(hammock).unwrap();
    let id = world.add_soft(square().at([0.2, 2.0]).mass(30.0)).unwrap();
    run(&mut world, 8.0);
    let ties = world.rope(hammock).unwrap().ties().map(|tie| world.joint(tie.unwrap()).unwrap().force().y);
    assert_near(ties[0] + ties[1], 30.5 * G, 3.0 * G);
    assert_above(kept(&world, id), 0.98);
}

#[test]
fn friction_holds_it_on_a_slope_or_lets_it_slide() {
    for (friction, expected) in [(0.6, 0.0), (0.1, 3.0 - 0.1 * 9.0)] {
        let mut world = World::from_def(sinew::WorldDef::new().gravity([3.0, -9.0])).unwrap();
        fix(&mut world, [0.0, -1.0], block(200.0, 2.0).friction(friction));
        let slab = jelly(Outline::rectangle(3.0, 0.6)).memory(sinew::Spring::new(10.0, 1.0));
        let id = world.add_soft(slab.friction(friction).at([0.0, 0.3])).unwrap();
        run(&mut world, 2.0);
        assert_near(view(&world, id).velocity().x / 2.0, expected, 0.05);
    }
}

#[test]
fn it_gives_one_begin_and_one_end_however_many_segments_touch() {
    let mut world = floored();
    let id = world.add_soft(square().at([0.0, 0.95])).unwrap();
    assert_eq!(begins_and_ends(&run(&mut world, 3.0)), [1, 0]);
    world.soft_mut(id).unwrap().teleport([0.0, 50.0], 0.0).unwrap();
    assert_eq!(begins_and_ends(&run(&mut world, 0.5)), [0, 1]);
}

#[test]
fn those_placed_flush_at_any_angle_stay_at_rest() {
    for angle in (0..12u8).map(|turn| 0.37 * f32::from(turn)) {
        let mut world = weightless();
        let ids = [Vec2::ZERO, Rotation::new(angle) * Vec2::new(1.8, 0.5)]
            .map(|at| world.add_soft(square().at(at).angle(angle)).unwrap());
        let speeds = record(&mut world, 0.2, |world| most(ids.map(|id| view(world, id).velocity().length())));
        assert_below(most(speeds), 1e-3);
    }
}
