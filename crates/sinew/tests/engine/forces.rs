//! Forces that last, and forces that wake nothing.

use sinew::{BodyDef, Result, Vec2};

use crate::kit::*;

#[test]
fn a_constant_force_is_the_same_at_any_frame_rate_and_an_applied_one_is_not() -> Result<()> {
    for (frames, factor) in [(30, 0.5), (60, 1.0), (144, 2.4)] {
        let mut world = weightless();
        let def = BodyDef::dynamic().mass(2.0).inertia(4.0);
        let applied = world.add_body(def.clone())?;
        let constant = world.add_body(def.constant_force([6.0, 0.0]).constant_torque(2.0))?;
        for _ in 0..frames {
            world.body_mut(applied)?.apply_force([6.0, 0.0])?;
            world.advance(1.0 / frames as f32);
        }
        assert_near(velocity(&world, applied).x, 3.0 * factor, 1e-3);
        assert_near(velocity(&world, constant).x, 3.0, 1e-3);
        assert_near(world.body(constant)?.spin(), 0.5, 1e-4);
    }
    Ok(())
}

#[test]
fn a_held_body_sleeps_under_a_constant_force_and_only_a_change_wakes_it() -> Result<()> {
    let mut world = floored();
    let sled = put(&mut world, [0.0, 0.25], block(4.0, 0.5));
    for _ in 0..60 {
        world.body_mut(sled)?.set_constant_force([2.0, 0.0])?;
        world.body_mut(sled)?.quietly().apply_force([1.0, 0.0])?;
        world.step();
    }
    assert!(is_asleep(&world, sled));
    world.body_mut(sled)?.quietly().set_constant_force([20.0, 0.0])?;
    world.body_mut(sled)?.quietly().apply_force([1e6, 0.0])?;
    run(&mut world, 1.0);
    assert!(is_asleep(&world, sled) && world.body(sled)?.constant_force() == Vec2::new(20.0, 0.0));

    world.body_mut(sled)?.set_constant_force([16.0, 0.0])?;
    run(&mut world, 1.0);
    assert_near(velocity(&world, sled).x, 16.0 / 2.0 - 0.6 * G, 0.02);
    assert_refused(world.body_mut(sled)?.set_constant_torque(f32::NAN), "`constant_torque` is NaN");
    assert_refused(world.add_body(BodyDef::dynamic().constant_force([f32::INFINITY, 0.0])), "`constant_force` is [inf");
    Ok(())
}

#[test]
fn a_faint_thrust_does_not_let_a_free_body_fall_asleep() -> Result<()> {
    let mut world = weightless();
    let probe = world.add_body(BodyDef::dynamic().with(disc(0.5)).mass(1.0).constant_force([0.01, 0.0]))?;
    run(&mut world, 4.0);
    assert_near(velocity(&world, probe).x, 0.04, 1e-5);
    Ok(())
}
