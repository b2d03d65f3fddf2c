//! What a callback may do with the world that calls it.

use sinew_surface::*;

use crate::{at, ball_on_ground};

#[test]
fn a_hook_reads_the_world_but_cannot_change_it() -> Result<()> {
    let (world, ball) = ball_on_ground()?;
    let mut seen = Vec::new();
    let mut hook = |_| {
        let refusals = [body::wake(&world, ball), world::step(&world, None)].map(|it| it.unwrap_err().kind);
        seen.push((body::position(&world, ball)?, refusals));
        Ok(None)
    };
    world::step(&world, Some(&mut hook))?;
    assert_eq!(seen, [(at(0.0, 0.5), [ErrorKind::Busy; 2])]);
    body::wake(&world, ball)
}

#[test]
fn a_step_outlives_a_hook_that_fails_or_panics() -> Result<()> {
    let (world, _) = ball_on_ground()?;
    let failure = Error::new(ErrorKind::Callback, "no");
    assert_eq!(world::step(&world, Some(&mut |_| Err(failure.clone()))), Err(failure));
    assert_eq!(world::step(&world, Some(&mut |_| panic!("no"))).unwrap_err().kind, ErrorKind::Internal);
    let sticky = ContactChange { friction: Some(-1.0), ..ContactChange::new() };
    assert!(world::step(&world, Some(&mut |_| Ok(Some(sticky.clone())))).unwrap_err().message.contains("`friction`"));
    assert_eq!(world::steps(&world)?, 3);
    Ok(())
}

#[test]
fn a_force_from_before_each_step_acts_in_each() -> Result<()> {
    let world = world::new(WorldDef { gravity: Some(Vec2::ZERO), ..WorldDef::new() })?;
    let puck = world::add_body(&world, BodyDef { mass: Some(2.0), ..BodyDef::new() })?;
    let mut push = || body::apply_force(&world, puck, at(120.0, 0.0));
    assert_eq!(world::advance(&world, 3.5 / 60.0, None, Some(&mut push))?, 3);
    assert!((body::velocity(&world, puck)?.x - 3.0).abs() < 1e-4);
    Ok(())
}

#[test]
fn a_ray_passes_what_its_test_refuses() -> Result<()> {
    let (world, ball) = ball_on_ground()?;
    let mut only = |part: Part| {
        assert_eq!(thing::remove(&world, part.thing).unwrap_err().kind, ErrorKind::Busy);
        Ok(thing::exists(&world, part.thing)? && part.thing != ball)
    };
    let hit = world_queries::ray(&world, at(0.0, 5.0), at(0.0, -5.0), Query::new(), Some(&mut only))?.unwrap();
    assert!((hit.distance - 5.0).abs() < 1e-4);
    Ok(())
}
