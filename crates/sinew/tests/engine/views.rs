//! What is set can be read back.

use sinew::{BodyDef, CrawlerDef, JointDef, Motor, Outline, Result, RopeDef, SoftDef, Spring, Tie, Vec2, World};

use crate::kit::*;

#[test]
fn a_body_tells_its_settings() -> Result<()> {
    let mut world = World::new();
    let wheel = disc(1.0).sliding_friction(0.3).rolling_resistance(0.02);
    let id = world.add_body(BodyDef::dynamic().at([5.0, 0.0]).with(wheel).can_sleep(false))?;
    world.body_mut(id)?.set_local_centre(Some(Vec2::Y))?;
    let (body, wheel) = (world.body(id)?, world.collider(collider_of(&world, id))?);
    assert_eq!((body.local_centre(), body.centre(), body.can_sleep()), (Vec2::Y, Vec2::new(5.0, 1.0), false));
    assert_eq!((wheel.sliding_friction(), wheel.rolling_resistance()), (Some(0.3), 0.02));

    assert!(!world.is_watched(id)?);
    world.set_watched(id, true)?;
    assert!(world.is_watched(id)?);
    Ok(())
}

#[test]
fn a_joint_tells_its_settings() -> Result<()> {
    let mut world = World::new();
    let (body, motor, softness) = (put(&mut world, [3.0, 0.0], disc(0.5)), Motor::new(1.0, 2.0), Spring::new(3.0, 0.5));
    let rod = JointDef::distance(Tie::World, body, [0.0, 0.0], [3.0, 0.0]).limit(1.0, 4.0).motor(motor);
    let rod = world.add_joint(rod.softness(softness).strength(7.0).torque_strength(8.0))?;
    let drag = world.add_joint(JointDef::drag(body, [3.0, 0.0], 1.0))?;
    let servo = world.add_joint(JointDef::servo(Tie::World, body, 1.0, 1.0))?;
    world.joint_mut(drag)?.set_target(Vec2::X)?;
    world.joint_mut(servo)?.set_target(Vec2::Y)?;
    world.joint_mut(servo)?.set_target_angle(0.5)?;

    let (rod, drag, servo) = (world.joint(rod)?, world.joint(drag)?, world.joint(servo)?);
    assert_eq!((rod.limit(), rod.motor(), rod.softness()), (Some([1.0, 4.0]), Some(motor), Some(softness)));
    assert_eq!((rod.strength(), rod.torque_strength(), rod.length(), rod.target()), (7.0, 8.0, Some(3.0), None));
    assert_eq!((drag.target(), servo.target(), servo.target_angle()), (Some(Vec2::X), Some(Vec2::Y), Some(0.5)));
    assert_eq!(world.body(body)?.joints().count(), 3);
    Ok(())
}

#[test]
fn a_rope_and_a_soft_body_tell_their_settings() -> Result<()> {
    let mut world = World::new();
    let rope = RopeDef::between([0.0, 5.0], [3.0, 5.0]).friction(0.1).linear_damping(0.2).gravity_scale(0.3);
    let soft = SoftDef::new(Outline::circle(1.0)).friction(0.4).linear_damping(0.5).gravity_scale(0.6);
    let memory = Spring::new(2.0, 1.0);
    let (rope, soft) =
        (world.add_rope(rope)?, world.add_soft(soft.gas_hertz(9.0).burst_pressure(70.0).memory(memory))?);

    let (rope, soft) = (world.rope(rope)?, world.soft(soft)?);
    assert_eq!([rope.friction(), rope.linear_damping(), rope.gravity_scale()], [0.1, 0.2, 0.3]);
    assert_eq!([soft.friction(), soft.linear_damping(), soft.gravity_scale()], [0.4, 0.5, 0.6]);
    assert_eq!((soft.gas_hertz(), soft.burst_pressure(), soft.memory()), (9.0, 70.0, Some(memory)));
    Ok(())
}

#[test]
fn a_crawler_tells_its_orders_and_its_joints_but_not_its_grip() -> Result<()> {
    let mut world = floored();
    let id = world.add_crawler(CrawlerDef::new(0.5).at([0.0, 0.5]).walk(2.0).acceleration(4.0))?;
    let leash = world.add_rope(RopeDef::between([0.0, 0.5], [0.0, 3.0]).start(id))?;
    world.crawler_mut(id)?.set_reel(1.5)?;
    world.step();

    let crawler = world.crawler(id)?;
    assert_eq!((crawler.walk(), crawler.acceleration(), crawler.reel()), (Some(2.0), Some(4.0), 1.5));
    assert!(crawler.joints().map(|joint| joint.id()).eq(world.rope(leash)?.ties()[0]));
    assert_eq!(crawler.bounds(), world.bounds(id)?);
    world.crawler_mut(id)?.steer(Vec2::X)?;
    assert_eq!(world.crawler(id)?.walk(), None);
    Ok(())
}

#[test]
fn a_changed_rope_behaves_as_its_new_settings_say() -> Result<()> {
    let mut world = World::new();
    let load = world.add_body(BodyDef::dynamic().at([0.0, -2.0]).with(disc(0.1)).mass(3.0))?;
    let id = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -2.0]).start(Tie::World).end(load))?;
    run(&mut world, 1.0);
    let mut rope = world.rope_mut(id)?;
    rope.set_mass(2.0).and(rope.set_elastic(Some([200.0, 40.0]))).and(rope.set_bending(0.5))?;
    rope.set_can_sleep(false);
    assert_refused(rope.set_elastic(Some([0.0, 1.0])), "`stiffness` is 0.0");
    assert_refused(rope.set_radius(-1.0), "`radius` is -1.0");
    run(&mut world, 4.0);
    // A hanging spring is stretched by its load and half its own weight.
    assert_near(position(&world, load).y, -2.0 - (3.0 + 1.0) * G / 200.0, 0.002);
    let rope = world.rope(id)?;
    assert_eq!((rope.mass(), rope.elastic(), rope.bending(), rope.links()), (2.0, Some([200.0, 40.0]), 0.5, 10));
    assert!(!rope.can_sleep() && !rope.is_asleep());
    Ok(())
}

#[test]
fn a_rope_rests_on_what_it_has_come_to_collide_with_at_its_new_radius() -> Result<()> {
    let mut world = World::new();
    let shelf = fix(&mut world, [0.0, -0.5], block(20.0, 1.0));
    let lower = world.add_rope(RopeDef::between([-3.0, 0.1], [3.0, 0.1]).start(shelf))?;
    let upper = world.add_rope(RopeDef::between([-1.0, 0.4], [1.0, 0.4]))?;
    let mut rope = world.rope_mut(lower)?;
    rope.set_radius(0.1)?;
    rope.set_collide_tied(true);
    rope.set_collide_ropes(true);
    rope.set_collide_self(true);
    run(&mut world, 2.0);
    assert_near(world.rope(upper)?.position_at(1.0).y, 0.2 + 0.025, 0.01);
    let rope = world.rope(lower)?;
    assert!(rope.collides_with_tied() && rope.collides_with_ropes() && rope.collides_with_self());
    world.rope_mut(upper)?.set_velocity([1.0, 2.0])?;
    assert!(world.rope(upper)?.velocity().distance(Vec2::new(1.0, 2.0)) < 1e-6);
    Ok(())
}

#[test]
fn a_changed_soft_body_sags_as_one_that_was_made_so() -> Result<()> {
    let (def, wall) = (SoftDef::new(Outline::circle(1.0)).at([0.0, 1.0]).segment(0.3), Spring::new(4.0, 0.8));
    let (mut made, mut changed) = (floored(), floored());
    made.add_soft(def.clone().mass(7.0).wall(wall).can_sleep(false))?;
    let id = changed.add_soft(def)?;
    let mut soft = changed.soft_mut(id)?;
    soft.set_mass(7.0).and(soft.set_wall(wall))?;
    soft.set_can_sleep(false);
    assert_refused(soft.set_mass(0.0), "`mass` is 0.0");
    run(&mut made, 1.0);
    run(&mut changed, 1.0);
    let (made, changed) = (made.soft(id)?, changed.soft(id)?);
    assert!(made.centre().y < 0.95 && made.centre().distance(changed.centre()) < 1e-3);
    assert_near(changed.pressure() / made.pressure(), 1.0, 0.01);
    assert_eq!((changed.mass(), changed.wall(), changed.segment(), changed.can_sleep()), (7.0, wall, 0.3, false));
    Ok(())
}
