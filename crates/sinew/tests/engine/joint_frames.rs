//! Joints that are given in their bodies' frames, and joints that change.

use std::f32::consts::{FRAC_PI_2, TAU};

use sinew::{BodyDef, JointDef, Motor, Pose, Result, RopeDef, Spring, Tie, Vec2, World};

use crate::kit::*;

#[test]
fn local_anchors_and_a_reference_angle_give_one_pose_however_the_bodies_stood() -> Result<()> {
    for (exact, angle) in [(false, 0.0), (false, 1.5), (true, -1.0)] {
        let mut world = World::new();
        let arm = world.add_body(BodyDef::fixed().at([3.0, 1.0]).angle(0.5))?;
        let sword = world.add_body(BodyDef::dynamic().at([4.0, 3.0]).angle(angle).with(block(1.0, 0.2)))?;
        let weld = JointDef::weld(arm, sword, Vec2::ZERO).local_anchors([1.0, 0.0], [-0.5, 0.0]).reference_angle(0.25);
        let weld = world.add_joint(weld.exact(exact))?;
        let check = |world: &mut World, on_arm: [f32; 2], reference: f32| {
            run(world, if exact { 30.0 } else { 0.5 });
            assert_near(world.body(sword)?.angle(), 0.5 + reference, 0.005);
            let hilt = world.body(sword)?.pose().to_world([-0.5, 0.0]);
            assert!(hilt.distance(Pose::new([3.0, 1.0], 0.5).to_world(on_arm)) < 0.002);
            let joint = world.joint(weld)?;
            assert_eq!(joint.local_anchors(), Some([on_arm.into(), [-0.5, 0.0].into()]));
            assert_eq!((joint.reference_angle(), joint.is_exact()), (Some(reference), exact));
            Result::<()>::Ok(())
        };
        check(&mut world, [1.0, 0.0], 0.25)?;
        world.joint_mut(weld)?.set_local_anchors([[0.0, 1.0].into(), [-0.5, 0.0].into()])?;
        world.joint_mut(weld)?.set_reference_angle(-0.75)?;
        check(&mut world, [0.0, 1.0], -0.75)?;
    }
    Ok(())
}

#[test]
fn a_pivots_limit_counts_from_its_reference_angle() -> Result<()> {
    let mut world = weightless();
    let door = world.add_body(BodyDef::dynamic().angle(1.2).with(disc(0.5)))?;
    let hinge = JointDef::pivot(Tie::World, door, Vec2::ZERO).reference_angle(1.0).limit(0.0, 0.5);
    let hinge = world.add_joint(hinge.motor(Motor::new(1.0, 0.5)))?;
    assert_near(world.joint(hinge)?.coordinate(), 0.2, 1e-6);
    run(&mut world, 1.0);
    assert_near(world.body(door)?.angle(), 1.5, 0.005);
    Ok(())
}

#[test]
fn a_slider_follows_its_local_axis_and_a_new_one() -> Result<()> {
    let mut world = World::new();
    let rail = world.add_body(BodyDef::fixed().angle(FRAC_PI_2))?;
    let car = put(&mut world, [0.0, 0.0], disc(0.5));
    let slider = JointDef::slider(rail, car, Vec2::ZERO, Vec2::X).local_axis([2.0, 0.0]).motor(Motor::new(1.0, 99.0));
    let slider = world.add_joint(slider)?;
    run(&mut world, 1.0);
    assert!(position(&world, car).distance(Vec2::Y) < 0.005);
    assert_near(world.joint(slider)?.motor_force(), world.body(car)?.mass() * G, 0.01);

    world.body_mut(rail)?.teleport([0.0, 0.0], 0.0)?;
    world.joint_mut(slider)?.set_axis([0.0, -3.0])?;
    let joint = world.joint(slider)?;
    assert!(joint.axis().unwrap().distance(-Vec2::Y) < 1e-6 && joint.local_axis().unwrap().distance(-Vec2::Y) < 1e-6);
    world.joint_mut(slider)?.set_local_axis(Vec2::Y)?;
    assert_near(world.joint(slider)?.coordinate(), 1.0, 0.005);
    Ok(())
}

#[test]
fn a_rod_takes_the_length_that_it_is_given_from_the_anchors_that_it_is_moved_to() -> Result<()> {
    let mut world = World::new();
    let load = world.add_body(BodyDef::dynamic().at([0.0, -1.0]).linear_damping(4.0).with(disc(0.2)))?;
    let rod = world.add_joint(JointDef::distance(Tie::World, load, [0.0, 0.0], [0.0, -1.0]).length(2.0))?;
    run(&mut world, 2.0);
    assert_near(position(&world, load).y, -2.0, 0.002);
    let anchors = [Vec2::Y, position(&world, load)];
    world.joint_mut(rod)?.set_anchors(anchors)?;
    run(&mut world, 6.0);
    assert_near(position(&world, load).y, -1.0, 0.002);
    Ok(())
}

#[test]
fn a_new_ratio_counts_from_how_things_stand() -> Result<()> {
    let mut world = weightless();
    let driver = world.add_body(BodyDef::kinematic().spin(1.0))?;
    let [wheel, left, right] = [0.0, 5.0, 7.0].map(|x| put(&mut world, [x, 0.0], disc(0.5)));
    let gear = world.add_joint(JointDef::gear(driver, wheel, 2.0))?;
    let cord = world.add_joint(JointDef::pulley(left, right, [[5.0, 0.0], [5.0, 3.0], [7.0, 3.0], [7.0, 0.0]], 1.0))?;
    run(&mut world, 1.0);
    world.joint_mut(gear)?.set_ratio(-0.5)?;
    world.joint_mut(cord)?.set_ratio(2.0)?;
    world.joint_mut(cord)?.set_pulleys([[5.0, 4.0].into(), [7.0, 3.0].into()])?;
    run(&mut world, 1.0);
    assert_near(world.body(wheel)?.angle(), 2.0 - 0.5, 0.005);
    assert_eq!((world.joint(gear)?.ratio(), world.joint(cord)?.length()), (Some(-0.5), Some(4.0 + 2.0 * 3.0)));
    assert_eq!(position(&world, left), Vec2::new(5.0, 0.0));
    Ok(())
}

#[test]
fn a_servo_gives_way_to_its_new_bounds() -> Result<()> {
    let mut world = World::new();
    let load = world.add_body(BodyDef::dynamic().with(disc(0.5)).mass(2.0).inertia(4.0))?;
    let servo = world.add_joint(JointDef::servo(Tie::World, load, 99.0, 99.0))?;
    let mut joint = world.joint_mut(servo)?;
    joint.set_max_force(G).and(joint.set_max_torque(2.0)).and(joint.set_target_angle(9.0))?;
    run(&mut world, 1.0);
    assert_near(velocity(&world, load).y, -0.5 * G, 0.05);
    assert_near(world.body(load)?.spin(), 0.5, 0.005);
    assert_eq!((world.joint(servo)?.max_force(), world.joint(servo)?.max_torque()), (Some(G), Some(2.0)));
    Ok(())
}

#[test]
fn jointed_things_start_and_stop_colliding() -> Result<()> {
    let mut world = World::new();
    let (shelf, ball) = (fix(&mut world, [0.0, -0.5], block(4.0, 1.0)), put(&mut world, [0.0, 0.5], disc(0.5)));
    let rail = world.add_joint(JointDef::slider(shelf, ball, [0.0, 0.5], Vec2::Y))?;
    world.step();
    world.joint_mut(rail)?.set_collide(true);
    run(&mut world, 1.0);
    assert!(world.joint(rail)?.collides() && is_asleep(&world, ball));
    assert_near(position(&world, ball).y, 0.5, 0.002);
    world.joint_mut(rail)?.set_collide(false);
    run(&mut world, 1.0);
    assert_near(position(&world, ball).y, 0.5 - 0.5 * G, 0.03);
    Ok(())
}

#[test]
fn a_setting_that_a_joint_has_no_use_for_is_refused() -> Result<()> {
    let mut world = World::new();
    let (body, rope) =
        (put(&mut world, [0.0, 0.0], disc(0.5)), world.add_rope(RopeDef::between([0.0, 0.0], [2.0, 0.0]))?);
    let (pivot, gear) = (JointDef::pivot(Tie::World, body, Vec2::ZERO), JointDef::gear(Tie::World, body, 1.0));
    let on_rope = JointDef::pivot(body, rope, Vec2::ZERO);
    for (def, start) in [
        (pivot.clone().length(2.0), "`length` is 2, but must be given to a distance"),
        (pivot.clone().local_axis(Vec2::X), "`local_axis` is [1.0, 0.0], but must be given to a slider"),
        (pivot.clone().reference_angle(f32::NAN), "`reference_angle` is NaN"),
        (pivot.clone().local_anchors([f32::NAN, 0.0], Vec2::X), "`local_anchors` is [NaN, 0.0]"),
        (pivot.clone().angular_softness(Spring::new(1.0, 1.0)), "`angular_softness` is given"),
        (gear.clone().spring_target(1.0), "`spring_target` is 1.0"),
        (gear.clone().reference_angle(1.0), "`reference_angle` is 1.0, but must be given to a pivot"),
        (gear.local_anchors(Vec2::X, Vec2::X), "`local_anchors` is"),
        (on_rope.local_anchors(Vec2::X, Vec2::X), "`local_anchors` is"),
    ] {
        assert_refused(world.add_joint(def), start);
    }
    let pivot = world.add_joint(pivot)?;
    let mut joint = world.joint_mut(pivot)?;
    assert_refused(joint.set_ratio(2.0), "`ratio` is 2");
    assert_refused(joint.set_axis(Vec2::X), "`axis` is [1.0, 0.0]");
    assert_refused(joint.set_max_force(3.0), "`max_force` is 3");
    assert_refused(joint.set_max_torque(4.0), "`max_torque` is 4");
    assert_refused(joint.set_pulleys([Vec2::X; 2]), "`pulleys` is");
    Ok(())
}

#[test]
fn a_spring_rests_at_its_target_and_swings_about_it_at_its_frequency() -> Result<()> {
    let kinds: [fn(sinew::BodyId) -> JointDef; 3] = [
        |body| JointDef::pivot(Tie::World, body, Vec2::ZERO),
        |body| JointDef::slider(Tie::World, body, Vec2::ZERO, Vec2::X),
        |body| JointDef::wheel(Tie::World, body, Vec2::ZERO, Vec2::Y),
    ];
    for (kind, exact) in kinds.into_iter().flat_map(|kind| [(kind, false), (kind, true)]) {
        let mut world = weightless();
        let body = put(&mut world, [0.0, 0.0], disc(0.5));
        let joint = world.add_joint(kind(body).spring(Spring::new(1.0, 0.0)).spring_target(0.5).exact(exact))?;
        let offsets = record(&mut world, 4.0, |world| world.joint(joint).unwrap().coordinate() - 0.5);
        assert_near(period(&offsets), 1.0, 0.01);
        world.joint_mut(joint)?.set_spring(Some(Spring::new(3.0, 1.0)))?;
        world.joint_mut(joint)?.set_spring_target(-2.0)?;
        run(&mut world, 2.0);
        assert_near(world.joint(joint)?.coordinate(), -2.0, 0.002);
        assert_eq!(world.joint(joint)?.spring_target(), Some(-2.0));
    }
    Ok(())
}

#[test]
fn a_weld_has_a_spring_for_its_position_and_another_for_its_angle() -> Result<()> {
    let (linear, angular) = (Spring::new(1.0, 1.0), Spring::new(2.0, 1.0));
    // A steady acceleration `a` displaces a spring by `a/ω²`.
    let sag =
        |spring: Option<Spring>, a: f32| spring.map_or(0.0, |spring| a / (TAU * spring.hertz * TAU * spring.hertz));
    for exact in [false, true] {
        let mut world = World::new();
        let body =
            world.add_body(BodyDef::dynamic().with(disc(0.5)).inertia(1.0).constant_torque(8.0).can_sleep(false))?;
        let weld = world.add_joint(JointDef::weld(Tie::World, body, Vec2::ZERO).exact(exact))?;
        for (linear, angular) in [(None, Some(angular)), (Some(linear), Some(angular)), (Some(linear), None)] {
            world.joint_mut(weld)?.set_linear_softness(linear)?;
            world.joint_mut(weld)?.set_angular_softness(angular)?;
            run(&mut world, 3.0);
            assert_near(position(&world, body).y, -sag(linear, G), 0.001);
            assert_near(world.body(body)?.angle(), sag(angular, 8.0), 0.001);
        }
    }
    Ok(())
}
