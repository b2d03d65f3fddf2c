//! A soft body as one thing: pushed, moved, held and mounted.

use sinew::{BodyDef, BodyId, Filter, JointDef, Motor, Tie};

use super::*;
use crate::kit::*;

#[test]
fn forces_and_impulses_move_it_as_a_whole() {
    let mut world = weightless();
    let id = world.add_soft(ball().mass(2.0)).unwrap();
    let mut soft = world.soft_mut(id).unwrap();
    soft.apply_impulse([2.0, 0.0]).unwrap();
    soft.apply_impulse_at([0.0, 2.0], [0.25, 0.0]).unwrap();
    soft.apply_angular_impulse(0.5).unwrap();
    soft.apply_force([120.0, 0.0]).unwrap();
    soft.apply_force_at([0.0, 120.0], [-0.25, 0.0]).unwrap();
    soft.apply_torque(60.0).unwrap();
    run(&mut world, 0.5);
    // A hoop has a moment of inertia of M r².
    assert_below(view(&world, id).velocity().distance([2.0, 2.0].into()), 1e-4);
    assert_near(view(&world, id).spin(), 1.5 / 0.5, 0.02);
    assert_near(view(&world, id).angle(), 1.5, 0.03);
}

#[test]
fn it_keeps_spinning() {
    let mut world = weightless();
    let id = world.add_soft(ball().spin(10.0)).unwrap();
    run(&mut world, 5.0);
    assert_near(view(&world, id).spin(), 10.0, 0.5);
}

#[test]
fn it_can_be_put_elsewhere_and_set_going() {
    let mut world = weightless();
    let id = world.add_soft(cup()).unwrap();
    run(&mut world, 1.0);
    let mut soft = world.soft_mut(id).unwrap();
    soft.teleport([40.0, -7.0], 2.0).unwrap();
    soft.set_spin(0.1).unwrap();
    soft.set_velocity([3.0, 0.0]).unwrap();
    run(&mut world, 1.0);
    assert_below(view(&world, id).centre().distance([43.0, -7.0].into()), 1e-3);
    assert_near(view(&world, id).angle(), 2.1, 0.005);
    assert_near(kept(&world, id), 1.0, 0.002);
}

#[test]
fn it_hangs_from_a_joint_with_its_weight() {
    let mut world = World::new();
    let id = world.add_soft(ball().at([0.0, -0.5]).mass(3.0)).unwrap();
    let nail = world.add_joint(JointDef::pivot(Tie::World, id, [0.0, 0.0])).unwrap();
    run(&mut world, 4.0);
    assert_near(world.joint(nail).unwrap().force().y, 3.0 * G, 0.3);
    assert_near(view(&world, id).bounds().max.y, 0.0, 0.001);
    assert!(view(&world, id).joints().map(|joint| joint.id()).eq([nail]));
}

fn wheel(world: &mut World, x: f32) -> (BodyId, SoftId) {
    let hub = world.add_body(BodyDef::dynamic().at([x, 0.5]).with(disc(0.2)).mass(10.0)).unwrap();
    let tyre =
        SoftDef::new(Outline::circle(0.5)).at([x, 0.5]).mass(5.0).friction(1.0).filter(Filter::default().group(-1));
    (hub, world.add_soft(tyre.hub(hub, 1e5, 500.0)).unwrap())
}

#[test]
fn spokes_have_the_stiffness_that_was_asked_for() {
    let mut world = World::new();
    let hub = world.add_body(BodyDef::dynamic().with(disc(0.2)).mass(50.0)).unwrap();
    let id = world.add_soft(ball().mass(5.0).hub(hub, 2e4, 1000.0)).unwrap();
    for point in skin(&world, id) {
        world.add_joint(JointDef::pivot(Tie::World, id, point)).unwrap();
    }
    run(&mut world, 1.0);
    assert_near(position(&world, hub).y, -50.0 * G / 2e4, 0.002);
}

#[test]
fn a_car_on_soft_tyres_rolls_as_fast_as_its_wheels_turn() {
    let mut world = floored();
    let chassis = block(3.0, 0.4).filter(Filter::default().group(-1));
    let chassis = world.add_body(BodyDef::dynamic().at([0.0, 0.8]).with(chassis).mass(300.0)).unwrap();
    let wheels = [-1.2, 1.2].map(|x| wheel(&mut world, x));
    for (hub, _) in wheels {
        let axle = JointDef::pivot(chassis, hub, position(&world, hub)).motor(Motor::new(-10.0, 400.0));
        world.add_joint(axle.exact(true)).unwrap();
    }
    run(&mut world, 4.0);
    assert_near(velocity(&world, chassis).x, 4.85, 0.25);
    let heights = record(&mut world, 1.0, |world| position(world, wheels[0].0).y);
    assert_near(heights[0], 0.45, 0.045);
    assert_below(most(heights.iter().copied()) - least(heights.iter().copied()), 0.02);
    assert_above(least(wheels.map(|(_, tyre)| kept(&world, tyre))), 0.9);
}

#[test]
fn a_box_that_sways_on_a_hill_soon_sleeps() {
    for (radius, x) in [(5.0, 0.0), (5.0, 0.1), (20.0, 0.0)] {
        let mut world = World::new();
        fix(&mut world, [0.0, -radius], disc(radius));
        let id = world.add_soft(SoftDef::new(Outline::rectangle(1.0, 1.0)).at([x, 1.5])).unwrap();
        run(&mut world, 10.0);
        assert!(view(&world, id).is_asleep(), "{radius} {x}");
    }
}
