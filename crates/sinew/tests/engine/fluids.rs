//! Buoyancy and drag.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use sinew::{BodyDef, BodyId, ColliderDef, Fluid, JointDef, Outline, RopeDef, Shape, SoftDef, Tie, World};

use crate::kit::*;

/// A pool whose surface is at y = 0.
fn pool(fluid: Fluid) -> (World, BodyId) {
    let mut world = World::new();
    let pool = fix(&mut world, [0.0, -50.0], block(200.0, 100.0).fluid(fluid));
    (world, pool)
}

#[test]
fn a_raft_of_any_density_comes_to_rest_at_its_draught_and_sleeps() {
    for density in [0.0005, 0.005, 0.05, 0.25, 0.8] {
        let (mut world, _) = pool(Fluid::new(1.0, 2.0));
        let raft = world.add_body(BodyDef::dynamic().at([0.0, 1.5]).angle(0.2).with(block(4.0, 1.0).density(density)));
        let raft = raft.unwrap();
        run(&mut world, 15.0);
        assert!(is_asleep(&world, raft), "density {density}");
        assert_near(0.5 - position(&world, raft).y, density, 0.02 * density + 0.001);
    }
}

#[test]
fn a_light_raft_carries_a_load_by_what_it_displaces() {
    let (mut world, _) = pool(Fluid::new(1.0, 4.0));
    let raft = put(&mut world, [0.0, 0.5], block(4.0, 1.0).density(0.02));
    put(&mut world, [0.0, 1.1], block(2.0, 0.2).density(4.8));
    run(&mut world, 15.0);
    assert_near(0.5 - position(&world, raft).y, 0.5, 0.02);
}

#[test]
fn bobbing_has_its_period_and_does_not_grow() {
    let (mut world, _) = pool(Fluid::new(1.0, 0.0));
    let raft = put(&mut world, [0.0, 0.2], block(4.0, 1.0).density(0.5));
    let heights = record(&mut world, 20.0, |world| position(world, raft).y);
    assert_near(period(&heights), TAU * (0.5 / G).sqrt(), 0.01);
    assert!(heights.iter().all(|height| height.abs() <= 0.201));
}

#[test]
fn drag_slows_speed_and_spin_at_its_rate() {
    let (mut world, _) = pool(Fluid::new(1.0, 1.0));
    let body = BodyDef::dynamic().at([0.0, -20.0]).velocity([10.0, 0.0]).spin(10.0).with(disc(1.0));
    let body = world.add_body(body).unwrap();
    run(&mut world, 1.0);
    assert_near(velocity(&world, body).x, 3.679, 0.05);
    assert_near(world.body(body).unwrap().spin(), 3.679, 0.05);
    assert_near(position(&world, body).y, -20.0, 1e-3);
}

#[test]
fn stones_and_bubbles_reach_their_terminal_speeds_however_slow() {
    for (density, drag) in [(3.0, 8.0), (0.001, 2.0), (2.0, 500.0)] {
        let (mut world, _) = pool(Fluid::new(1.0, drag));
        let body = put(&mut world, [0.0, -50.0], block(2.0, 2.0).density(density));
        run(&mut world, 3.0);
        let expected = G * (1.0 - density) / drag;
        assert_near(velocity(&world, body).y, expected, 0.05 * expected.abs());
    }
}

#[test]
fn a_current_carries_a_floater() {
    let (mut world, _) = pool(Fluid::new(1.0, 3.0).flow([2.0, 0.0]));
    let log = put(&mut world, [0.0, 0.0], disc(0.5).density(0.5));
    run(&mut world, 6.0);
    assert_near(velocity(&world, log).x, 2.0, 0.01);
}

#[test]
fn a_plank_that_stands_on_end_falls_flat() {
    let (mut world, _) = pool(Fluid::new(1.0, 2.0));
    let plank = world.add_body(BodyDef::dynamic().angle(FRAC_PI_2 - 0.1).with(block(3.0, 0.3).density(0.5))).unwrap();
    run(&mut world, 15.0);
    assert_near(world.body(plank).unwrap().angle(), 0.0, 0.02);
}

#[test]
fn a_moored_buoy_pulls_with_its_lift_across_the_pieces_of_a_pool() {
    let mut world = World::new();
    let basin = Shape::polygon([[-9.0, 0.0], [-9.0, -9.0], [0.0, -6.0], [9.0, -9.0], [9.0, 0.0]]);
    fix(&mut world, [0.0, 0.0], ColliderDef::new(basin).fluid(Fluid::new(1.0, 2.0)));
    let buoy = put(&mut world, [0.0, -4.0], disc(1.0).density(0.01));
    let line = world.add_joint(JointDef::distance(Tie::World, buoy, [0.0, -6.0], [0.0, -4.0])).unwrap();
    run(&mut world, 2.0);
    assert_near(world.joint(line).unwrap().force().y, -0.99 * PI * G, 0.3);
}

#[test]
fn a_sleeping_floater_wakes_when_its_pool_changes() {
    let changes: [fn(&mut World, BodyId); 4] = [
        |world, pool| world.remove(pool).unwrap(),
        |world, pool| world.remove_collider(collider_of(world, pool)).unwrap(),
        |world, pool| world.body_mut(pool).unwrap().set_velocity([0.0, -1.0]).unwrap(),
        |world, pool| {
            let water = collider_of(world, pool);
            world.collider_mut(water).unwrap().set_fluid(Fluid::new(0.1, 1.0)).unwrap();
        },
    ];
    for change in changes {
        let (mut world, pool) = pool(Fluid::new(1.0, 4.0));
        world.body_mut(pool).unwrap().set_kind(sinew::BodyKind::Kinematic);
        let raft = put(&mut world, [0.0, 0.0], block(4.0, 1.0).density(0.5));
        run(&mut world, 2.0);
        assert!(is_asleep(&world, raft));
        change(&mut world, pool);
        run(&mut world, 1.0);
        assert!(position(&world, raft).y < -0.5);
    }
}

#[test]
fn a_soft_body_floats_by_all_that_it_encloses() {
    let (mut world, _) = pool(Fluid::new(1.0, 3.0));
    let ball = world.add_soft(SoftDef::new(Outline::circle(1.0)).at([0.0, -3.0]).mass(0.5 * PI)).unwrap();
    run(&mut world, 10.0);
    assert_near(world.bounds(ball).unwrap().centre().y, 0.0, 0.04);
    assert!(world.soft(ball).unwrap().is_asleep());
}

#[test]
fn a_rope_floats_or_sinks_by_its_density() {
    for (density, height) in [(0.01, 0.049), (0.25, 0.025), (0.75, -0.025), (2.0, -40.0)] {
        let (mut world, _) = pool(Fluid::new(1.0, 4.0));
        let rope = world.add_rope(RopeDef::between([0.0, -1.0], [5.0, -1.0]).radius(0.05).mass(0.5 * density)).unwrap();
        run(&mut world, 16.35);
        assert_near(world.bounds(rope).unwrap().centre().y, height, 0.1 * height.abs());
    }
}
