//! Locked axes.

use sinew::{BodyDef, CompoundDef, JointDef, Result, RopeDef, Tie, Vec2, World};

use crate::kit::*;

#[test]
fn a_locked_body_keeps_its_coordinate_exactly_and_moves_freely_along_the_other() -> Result<()> {
    let mut world = World::new();
    let def = BodyDef::dynamic().at([0.1, 0.3]).velocity([2.0, 1.0]).spin(1.0).with(disc(0.5)).mass(1.0);
    let (lift, tram) =
        (world.add_body(def.clone().x_locked(true))?, world.add_body(def.at([5.1, 0.3]).y_locked(true))?);
    world.body_mut(lift)?.apply_impulse([9.0, 1.0])?;
    assert_eq!(velocity(&world, lift), Vec2::new(0.0, 2.0));
    run(&mut world, 1.0);
    assert_eq!(
        (position(&world, lift).x, position(&world, tram).y, velocity(&world, tram)),
        (0.1, 0.3, Vec2::new(2.0, 0.0))
    );
    assert_near(velocity(&world, lift).y, 2.0 - G, 1e-3);
    assert_near(world.body(lift)?.angle(), 1.0, 1e-4);
    assert_eq!((world.joints().count(), world.body(lift)?.joints().count()), (0, 0));

    world.body_mut(tram)?.teleport([0.0, 7.0], 0.0)?;
    run(&mut world, 0.5);
    assert_eq!(position(&world, tram).y, 7.0);
    world.body_mut(tram)?.set_y_locked(false);
    run(&mut world, 0.5);
    assert_near(velocity(&world, tram).y, -0.5 * G, 1e-3);
    Ok(())
}

#[test]
fn a_lock_bears_what_lies_on_it_and_what_hangs_from_it() -> Result<()> {
    let mut world = World::new();
    let shelf = world.add_body(BodyDef::dynamic().with(block(4.0, 1.0)).y_locked(true).rotation_locked(true))?;
    let crate_ = world.add_body(BodyDef::dynamic().at([0.0, 1.0]).with(block(1.0, 1.0)).mass(20.0))?;
    let load = world.add_body(BodyDef::dynamic().at([0.0, -3.0]).with(disc(0.2)).mass(100.0))?;
    world.add_rope(RopeDef::between([0.0, -0.5], [0.0, -3.0]).start(shelf).end(load))?;
    run(&mut world, 3.0);
    assert!(position(&world, shelf).y == 0.0 && is_asleep(&world, shelf));
    assert_near(position(&world, crate_).y, 1.0, 0.005);
    assert_near(position(&world, load).y, -3.0, 0.005);
    Ok(())
}

#[test]
fn a_locked_body_takes_a_slanted_blow_as_one_on_a_slider_does() -> Result<()> {
    let speed = |is_locked: bool| {
        let mut world = weightless();
        let tram = world.add_body(BodyDef::dynamic().with(disc(1.0).friction(0.0)).mass(1.0).y_locked(is_locked))?;
        if !is_locked {
            world.add_joint(JointDef::slider(Tie::World, tram, Vec2::ZERO, Vec2::X))?;
        }
        let shot =
            world.add_body(BodyDef::dynamic().at([-1.5, 1.5]).velocity([2.0, -2.0]).with(disc(1.0)).mass(1.0))?;
        run(&mut world, 0.1);
        assert_near(velocity(&world, tram).x + velocity(&world, shot).x, 2.0, 1e-4);
        Result::<f32>::Ok(velocity(&world, tram).x)
    };
    assert_near(speed(true)?, speed(false)?, 1e-3);
    // They close at 2√2 along the diagonal, on which their inverse masses are 1 and ½. Iterating leaves some rebound.
    assert_near(speed(true)?, 2.0 / 1.5, 0.1);
    Ok(())
}

#[test]
fn a_copy_has_the_locks_of_its_original() -> Result<()> {
    let mut world = World::new();
    let original = world.add_body(BodyDef::dynamic().with(disc(0.5)).y_locked(true))?;
    let compound = world.add_compound(CompoundDef::new().with(original))?;
    let copy = world.add_prefab(&world.compound(compound)?.prefab(), [5.0, 2.0], 1.0)?;
    world.remove(compound)?;
    run(&mut world, 0.5);
    let copy = world.compound(copy)?.bodies().next().unwrap();
    assert_eq!((copy.is_x_locked(), copy.is_y_locked(), copy.position().y), (false, true, 2.0));
    world.validate()
}
