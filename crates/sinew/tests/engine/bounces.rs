//! Bounces through touching bodies and joints, and the materials of ropes and soft bodies.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sinew::{
    BodyDef, BodyId, ColliderDef, Fluid, JointDef, Outline, RopeDef, Shape, SoftDef, Spring, Tie, Vec2, World,
};

use crate::kit::*;
use crate::ropes::{least, most};

fn elastic(radius: f32) -> ColliderDef {
    disc(radius).restitution(1.0).friction(0.0)
}

fn throw(world: &mut World, at: [f32; 2], velocity: [f32; 2], collider: ColliderDef, mass: f32) -> BodyId {
    world.add_body(BodyDef::dynamic().at(at).velocity(velocity).with(collider).mass(mass)).unwrap()
}

fn energy(world: &World, bodies: &[BodyId]) -> f32 {
    let of = |&body: &BodyId| {
        let body = world.body(body).unwrap();
        let specific = 0.5 * body.velocity().length_squared() - world.gravity().dot(body.position());
        body.mass() * specific + 0.5 * body.inertia() * body.spin() * body.spin()
    };
    bodies.iter().map(of).sum()
}

fn highest(heights: &[f32]) -> f32 {
    heights.iter().copied().fold(f32::MIN, libm::fmaxf)
}

#[test]
fn as_many_balls_leave_a_cradle_as_strike_it() {
    for (strikers, count, gap) in [(1, 5, 0.0), (2, 5, 0.0), (1, 12, 0.0), (1, 5, 0.002), (3, 7, 0.0)] {
        for start in [1.0, 1.013, 1.03, 1.06] {
            let mut world = weightless();
            let add = |k: u8| {
                let (lead, speed) = if k < strikers { (start, 4.0) } else { (0.0, 0.0) };
                throw(&mut world, [f32::from(k) * (1.0 + gap) - lead, 0.0], [speed, 0.0], elastic(0.5), 1.0)
            };
            let balls: Vec<BodyId> = (0..count).map(add).collect();
            run(&mut world, 1.0);
            balls.iter().rev().take(strikers.into()).for_each(|&ball| assert_near(velocity(&world, ball).x, 4.0, 0.02));
            // That leaves nothing for the rest, but for what it takes to push the striker out of its overlap.
            assert_near(energy(&world, &balls) / (8.0 * f32::from(strikers)), 1.0, 0.005);
        }
    }
}

#[test]
fn each_ball_of_a_row_passes_on_its_share() {
    let mut world = weightless();
    let ball = elastic(0.5).restitution(0.9);
    throw(&mut world, [-2.0, 0.0], [4.0, 0.0], ball.clone(), 1.0);
    let row = [0.0, 1.0, 2.0].map(|x| throw(&mut world, [x, 0.0], [0.0; 2], ball.clone(), 1.0));
    run(&mut world, 1.0);
    assert_near(velocity(&world, row[2]).x, 4.0 * 0.95 * 0.95 * 0.95, 0.02);
}

#[test]
fn a_break_keeps_energy_and_momentum() {
    for aim in [0.0, 0.1, 0.37] {
        let mut world = weightless();
        let mut balls = vec![throw(&mut world, [-3.0, aim], [10.0, 0.0], elastic(0.5), 1.0)];
        for (row, place) in (0..5u8).flat_map(|row| (0..=row).map(move |place| (f32::from(row), f32::from(place)))) {
            balls.push(throw(&mut world, [row * 0.75f32.sqrt(), place - 0.5 * row], [0.0; 2], elastic(0.5), 1.0));
        }
        run(&mut world, 0.5);
        assert_near(energy(&world, &balls), 49.5, 0.51);
        assert!(balls.iter().map(|&ball| velocity(&world, ball)).sum::<Vec2>().distance(Vec2::X * 10.0) < 1e-3);
    }
}

#[test]
fn a_bounce_keeps_its_energy_through_joints() {
    // A ball of 1 kg strikes the end of a rod on a pivot, whose mass there is a third of its 3 kg.
    let mut world = weightless();
    let rod = throw(&mut world, [0.0, -1.0], [0.0; 2], block(0.02, 2.0).friction(0.0), 3.0);
    world.add_joint(JointDef::pivot(Tie::World, rod, [0.0, 0.0])).unwrap();
    let ball = throw(&mut world, [-1.0, -1.99], [4.0, 0.0], elastic(0.1), 1.0);
    run(&mut world, 0.4);
    assert_near(velocity(&world, ball).x, 0.0, 0.05);
    assert_near(world.body(rod).unwrap().spin(), 2.0, 0.03);

    // A light bumper that is welded to a heavy cart turns all of it back.
    for mass in [1.0, 50.0] {
        let mut world = weightless();
        fix(&mut world, [3.0, 0.0], block(1.0, 9.0));
        let bumper = throw(&mut world, [1.0, 0.0], [4.0, 0.0], elastic(0.3), 1.0);
        let cart = throw(&mut world, [0.0, 0.0], [4.0, 0.0], block(1.0, 1.0), mass);
        world.add_joint(JointDef::weld(cart, bumper, [0.6, 0.0])).unwrap();
        run(&mut world, 1.0);
        assert_near(velocity(&world, cart).x, -4.0, 0.05);
    }
}

#[test]
fn a_flat_landing_gives_no_spin() {
    for (width, height) in [(1.5, 1.5), (0.36, 1.46), (0.2, 3.0), (3.0, 0.2)] {
        let mut world = floored();
        let post = put(&mut world, [0.0, 4.0 + 0.5 * height], block(width, height).restitution(1.0));
        run(&mut world, 1.2);
        assert_near(world.body(post).unwrap().spin(), 0.0, 0.005);
        let (rise, speed) = (position(&world, post).y - 0.5 * height, velocity(&world, post).y);
        assert_near(rise + 0.5 * speed * speed / G, 4.0, 0.04);
    }
}

#[test]
fn friction_acts_through_the_rebound() {
    let mut world = weightless();
    fix(&mut world, [0.0, -1.0], block(99.0, 2.0).friction(0.2));
    let puck = BodyDef::dynamic().at([0.0, 1.5]).velocity([10.0, -10.0]).rotation_locked(true);
    let puck = world.add_body(puck.with(disc(0.5).restitution(0.9).friction(0.2))).unwrap();
    run(&mut world, 0.5);
    assert!(velocity(&world, puck).distance(Vec2::new(10.0 - 0.2 * 1.9 * 10.0, 9.0)) < 0.03);
}

#[test]
fn a_paddle_and_a_bumper_add_their_energy() {
    let mut world = weightless();
    world.add_body(BodyDef::kinematic().velocity([5.0, 0.0]).with(block(1.0, 4.0))).unwrap();
    let struck = throw(&mut world, [2.0, 0.0], [0.0; 2], elastic(0.5), 1.0);
    fix(&mut world, [0.0, 20.0], disc(1.0).restitution(2.0));
    let kicked = throw(&mut world, [3.0, 20.0], [-4.0, 0.0], elastic(0.5), 1.0);
    run(&mut world, 1.0);
    assert_near(velocity(&world, struck).x, 10.0, 0.01);
    assert_near(velocity(&world, kicked).x, 8.0, 0.01);
}

#[test]
fn a_heavy_load_rebounds_from_a_light_ball_without_flinging_it() {
    for (mass, restitution) in [(10.0, 0.5), (100.0, 1.0), (1000.0, 0.5), (1000.0, 1.0)] {
        let mut world = floored();
        let ball = throw(&mut world, [0.0, 0.5], [0.0; 2], disc(0.5).restitution(restitution), 1.0);
        let load = BodyDef::dynamic().at([0.0, 3.5]).rotation_locked(true).with(block(1.0, 1.0)).mass(mass);
        let load = world.add_body(load).unwrap();
        let states = record(&mut world, 1.4, |world| (position(world, load).y - 1.5, velocity(world, ball).length()));
        let (heights, speeds): (Vec<f32>, Vec<f32>) = states.into_iter().unzip();
        let (apex, fastest) = (highest(&heights[45..]), highest(&speeds));
        assert!((apex - 2.0 * restitution * restitution).abs() < 0.15 && fastest < 7.0, "{mass}: {apex}, {fastest}");
    }
}

#[test]
fn a_box_of_bouncy_things_never_gains_energy() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for case in 0..12 {
        let mut world = bin(4.0);
        let add = |k: u8| {
            let shape = if (k + case).is_multiple_of(3) { block(0.9, 0.3) } else { disc(0.4) };
            let restitution = if case % 2 == 0 { 1.0 } else { [0.0, 0.5, 1.0][usize::from(k % 3)] };
            let collider = shape.restitution(restitution).friction(random.random_range(0.0..1.0));
            let (at, speed) = ([f32::from(k % 3) - 1.0, 1.0 + f32::from(k / 3)], random.random_range(-5.0..5.0));
            throw(&mut world, at, [speed, 0.0], collider, random.random_range(1.0..20.0))
        };
        let bodies: Vec<BodyId> = (0..9).map(add).collect();
        let start = energy(&world, &bodies);
        let most = highest(&record(&mut world, 5.0, |world| energy(world, &bodies)));
        assert!(most < 1.01 * start, "case {case}: {most} from {start}");
    }
}

#[test]
fn a_soft_ball_squashes_and_then_rebounds_by_the_floors_restitution() {
    for (restitution, hooked) in [(0.8, false), (1.0, false), (0.8, true)] {
        let mut world = World::new();
        fix(&mut world, [0.0, -1.0], block(99.0, 2.0).restitution(if hooked { 0.0 } else { restitution }));
        let ball = world.add_soft(SoftDef::new(Outline::circle(0.5)).at([0.0, 4.0])).unwrap();
        let step = |_| {
            world
                .with_hook(|contact| {
                    if hooked {
                        contact.set_restitution(restitution).unwrap()
                    }
                })
                .step();
            world.soft(ball).unwrap().centre().y - 0.5
        };
        let heights: Vec<f32> = (0..130).map(step).collect();
        assert!(heights.iter().any(|&height| height < -0.03));
        assert_near(highest(&heights[60..]) / 3.5, restitution * restitution, 0.06);
    }
}

#[test]
fn a_bouncy_crate_rebounds_from_a_soft_body() {
    let mut world = floored();
    world.add_soft(SoftDef::new(Outline::rectangle(3.0, 1.0)).at([0.0, 0.5]).memory(Spring::new(10.0, 1.0))).unwrap();
    let cargo = BodyDef::dynamic().at([0.0, 4.5]).rotation_locked(true).with(block(1.0, 1.0).restitution(0.8));
    let cargo = world.add_body(cargo).unwrap();
    let heights = record(&mut world, 2.0, |world| position(world, cargo).y - 1.5);
    assert_near(highest(&heights[55..]) / 3.0, 0.64, 0.08);
}

#[test]
fn a_rope_that_lands_flat_rebounds() {
    let mut world = floored();
    let rope = world.add_rope(RopeDef::between([-2.0, 3.05], [2.0, 3.05]).radius(0.05).restitution(0.8)).unwrap();
    let heights = record(&mut world, 2.0, |world| world.rope(rope).unwrap().position_at(2.0).y - 0.05);
    assert_near(highest(&heights[55..]) / 3.0, 0.64, 0.04);
}

#[test]
fn ropes_and_soft_bodies_slide_with_the_sliding_friction() {
    let mut world = World::new();
    fix(&mut world, [0.0, -1.0], block(99.0, 2.0).friction(0.6).sliding_friction(0.15));
    let rope = world.add_rope(RopeDef::between([9.0, 0.05], [11.0, 0.05]).radius(0.05).friction(0.6)).unwrap();
    let jelly = SoftDef::new(Outline::rectangle(2.0, 0.5)).at([0.0, 0.25]).memory(Spring::new(10.0, 1.0));
    let jelly = world.add_soft(jelly.friction(0.6)).unwrap();
    run(&mut world, 0.4);
    world.rope_mut(rope).unwrap().set_velocity([8.0, 0.0]).unwrap();
    world.soft_mut(jelly).unwrap().set_velocity([8.0, 0.0]).unwrap();
    let speeds = record(&mut world, 1.5, |world| {
        [world.rope(rope).unwrap().velocity().x, world.soft(jelly).unwrap().velocity().x]
    });
    (0..2).for_each(|thing| assert_near(speeds[29][thing] - speeds[89][thing], 0.3 * G, 0.1));
}

#[test]
fn rolling_resistance_slows_a_soft_ball_and_a_wheel_on_a_soft_body() {
    // A hoop slows by resistance·g / 2, and a disc by resistance·g / 1.5.
    let soft_ball = |resistance: f32| {
        let mut world = World::new();
        fix(&mut world, [0.0, -1.0], block(99.0, 2.0).rolling_resistance(resistance));
        let ball =
            world.add_soft(SoftDef::new(Outline::circle(0.5)).at([0.0, 0.5]).velocity([4.0, 0.0]).spin(-8.0)).unwrap();
        run(&mut world, 1.0);
        world.soft(ball).unwrap().velocity().x
    };
    assert_near(soft_ball(0.0) - soft_ball(0.2), 0.2 * G / 2.0, 0.2);
    let wheel = |resistance: f32| {
        let mut world = floored();
        let mat = SoftDef::new(Outline::rectangle(8.0, 0.5)).at([3.0, 0.25]).mass(100.0).memory(Spring::new(20.0, 1.0));
        world.add_soft(mat).unwrap();
        let wheel = BodyDef::dynamic().at([0.0, 1.0]).velocity([4.0, 0.0]).spin(-8.0);
        let wheel = world.add_body(wheel.with(disc(0.5).rolling_resistance(resistance))).unwrap();
        run(&mut world, 1.0);
        velocity(&world, wheel).x
    };
    assert_near(wheel(0.0) - wheel(0.2), 0.2 * G / 1.5, 0.2);
}

#[test]
fn a_light_float_sinks_by_the_weight_of_a_soft_body_or_a_rope() {
    for is_rope in [false, true] {
        let mut world = World::new();
        fix(&mut world, [0.0, -5.0], ColliderDef::new(Shape::rectangle(20.0, 10.0)).fluid(Fluid::new(100.0, 10.0)));
        let raft = BodyDef::dynamic().at([0.0, 0.4]).rotation_locked(true).with(block(4.0, 1.0)).mass(2.0);
        let raft = world.add_body(raft).unwrap();
        if is_rope {
            world.add_rope(RopeDef::between([-1.0, 0.95], [1.0, 0.95]).radius(0.05).mass(78.0)).unwrap();
        } else {
            let jelly = SoftDef::new(Outline::rectangle(2.0, 0.5)).at([0.0, 1.15]).mass(78.0);
            world.add_soft(jelly.memory(Spring::new(10.0, 1.0))).unwrap();
        }
        run(&mut world, 6.0);
        assert_near(0.5 - position(&world, raft).y, 80.0 / 400.0, 0.01);
    }
}

#[test]
fn a_heap_that_is_struck_all_over_gains_no_energy() {
    let mut world = weightless();
    let add = |k: u16| {
        let (row, column) = (f32::from(k / 20) - 9.5, f32::from(k % 20) - 9.75 + 0.5 * f32::from(k / 20 % 2));
        let at = Vec2::new(column, 0.75f32.sqrt() * row) * 1.01;
        throw(&mut world, at.into(), (at * -3.0).into(), elastic(0.5), 1.0)
    };
    let bodies: Vec<BodyId> = (0..400).map(add).collect();
    let start = energy(&world, &bodies);
    assert!(highest(&record(&mut world, 1.0, |world| energy(world, &bodies))) <= start);
}

#[test]
fn a_hail_of_balls_rebounds_from_a_large_stack() {
    let mut world = floored();
    for (row, column) in (0..6u8).flat_map(|row| (0..24 - row).map(move |column| (f32::from(row), f32::from(column)))) {
        let at = [column + 0.5 * row, row + 0.5];
        world.add_body(BodyDef::dynamic().at(at).with(block(1.0, 1.0)).mass(50.0)).unwrap();
    }
    run(&mut world, 1.0);
    let ball = |k: u8| BodyDef::dynamic().at([3.5 + f32::from(k), 6.5]).velocity([0.0, -5.0]).gravity_scale(0.0);
    let add = |k| world.add_body(ball(k).with(disc(0.2).restitution(0.8)).mass(0.1)).unwrap();
    let balls: Vec<BodyId> = (0..16).map(add).collect();
    run(&mut world, 0.3);
    balls.iter().for_each(|&ball| assert_near(velocity(&world, ball).y, 0.8 * 5.0, 0.1));
}

#[test]
fn a_ball_bounces_off_a_large_pile_that_is_still_settling() {
    for (base, height) in [(15, 0.6), (22, 0.6), (28, 1.0), (28, 2.0)] {
        let mut world = floored();
        let top = pyramid(&mut world, 0.0, base);
        let start = position(&world, top) + Vec2::new(0.0, 0.6 + height);
        let ball = put(&mut world, start.into(), disc(0.1).restitution(1.0));
        let speeds = record(&mut world, 1.0, |world| velocity(world, ball).y);
        let (arrival, rebound) = (least(speeds.iter().copied()), most(speeds));
        // The top of the pile still moves, by a tenth of the ball's speed at the most.
        assert_near(rebound, -arrival, -0.2 * arrival);
    }
}
