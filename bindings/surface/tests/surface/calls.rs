//! Definitions, handles, bulk calls and drawing.

use std::f32::consts::TAU;

use sinew_surface::*;

use crate::{at, ball_on_ground, body_def, circle, rectangle};

#[test]
fn defaults_are_the_engines() {
    assert_eq!(Filter::new(), sinew::Filter::default().into());
    assert_eq!(Field::new(), sinew::Field::new().into());
    assert_eq!(Solid::new(5.0), sinew::Solid::new(5.0).into());
    assert_eq!(Winch::new(5.0), sinew::Winch::new(5.0, 1.0).into());
}

#[test]
fn a_key_without_effect_is_refused() -> Result<()> {
    let (world, ball) = ball_on_ground()?;
    let shape = |def| body::add_collider(&world, ball, def).unwrap_err().message;
    assert_eq!(shape(ColliderDef { radius: Some(1.0), ..circle(1.0) }), "a circle takes no `radius`");
    assert_eq!(shape(ColliderDef { circle: Some(1.0), ..rectangle(1.0, 1.0) }), "a circle takes no `box`");
    let joint = |def| world::add_joint(&world, def).unwrap_err().message;
    assert_eq!(joint(JointDef::new(JointKind::Pivot, ball.into())), "a pivot joint needs `at`");
    let gear = JointDef { axis: Some(Vec2::X), ..JointDef::new(JointKind::Gear, ball.into()) };
    assert_eq!(joint(gear), "a gear joint takes no `axis`");
    Ok(())
}

#[test]
fn a_shape_has_its_bodys_material_unless_it_has_its_own() -> Result<()> {
    let world = world::new(WorldDef::new())?;
    let shapes = vec![circle(1.0), ColliderDef { friction: Some(0.1), ..circle(1.0) }];
    let body = world::add_body(&world, BodyDef { shapes, friction: Some(0.9), ..BodyDef::new() })?;
    let frictions = body::colliders(&world, body)?.into_iter().map(|it| collider::friction(&world, it));
    assert_eq!(frictions.collect::<Result<Vec<_>>>()?, [0.9, 0.1]);
    Ok(())
}

#[test]
fn a_wrong_or_stale_handle_is_an_error() -> Result<()> {
    let (world, ball) = ball_on_ground()?;
    assert_eq!(RopeId::of_bits(ball.bits(), "rope").unwrap_err().message, "`rope` is a Body, but must be a Rope");
    assert_eq!((Tie::of_bits(WORLD_BITS, "a")?, Tie::of_bits(ball.bits(), "a")?), (Tie::World, ball.into()));
    assert!(Tie::of_bits(0, "a").is_err());
    thing::remove(&world, ball.into())?;
    assert_eq!(body::mass(&world, ball).unwrap_err().kind, ErrorKind::Gone);
    Ok(())
}

#[test]
fn a_bulk_write_changes_all_or_nothing() -> Result<()> {
    let (world, ball) = ball_on_ground()?;
    let (all, before) = (world::bodies(&world)?, world::hash(&world)?);
    for rows in [vec![[1.0; 3], [1.0, 1.0, f32::NAN]], vec![[1.0; 3]]] {
        assert!(world_bulk::set_poses(&world, all.clone(), rows).is_err());
        assert_eq!(world::hash(&world)?, before);
    }
    world_bulk::set_poses(&world, all, vec![[1.0, 2.0, 0.0], [3.0, 4.0, 0.0]])?;
    world_bulk::set_velocities(&world, vec![ball], vec![[5.0, 6.0, 7.0]])?;
    assert_eq!(world_bulk::poses(&world, None)?, [[1.0, 2.0, 0.0], [3.0, 4.0, 0.0]]);
    assert_eq!(world_bulk::velocities(&world, Some(vec![ball]))?, [[5.0, 6.0, 7.0]]);
    Ok(())
}

#[test]
fn debug_lines_are_as_long_as_the_outline() -> Result<()> {
    let capsule = ColliderDef { capsule: Some([at(0.0, 0.0), at(3.0, 0.0)]), radius: Some(1.0), ..ColliderDef::new() };
    let rounded = ColliderDef { round: Some(1.0), ..rectangle(2.0, 1.0) };
    for (shape, length) in
        [(circle(1.0), 1.0 + TAU), (rectangle(2.0, 1.0), 6.0), (capsule, 6.0 + TAU), (rounded, 6.0 + TAU)]
    {
        let world = world::new(WorldDef::new())?;
        world::add_body(&world, BodyDef { angle: Some(1.0), ..body_def(BodyKind::Dynamic, at(2.0, 3.0), shape) })?;
        let drawn: f32 = world_bulk::debug_lines(&world)?.ends.iter().map(|[a, b, c, d]| (c - a).hypot(d - b)).sum();
        // A polygon of 24 sides is 0.018 shorter than its unit circle.
        assert!((drawn - length).abs() < 0.02, "{drawn} for {length}");
    }
    Ok(())
}

#[test]
fn each_event_has_the_fields_of_its_kind() -> Result<()> {
    let (world, ball) = ball_on_ground()?;
    body::set_velocity(&world, ball, at(0.0, -5.0))?;
    world::step(&world, None)?;
    let events = world::events(&world)?;
    let hit = events.iter().find(|event| event.kind == EventKind::Hit).unwrap();
    assert!([hit.a, hit.b].contains(&Some(ball.into())) && hit.thing.is_none());
    assert!((hit.speed.unwrap() - 5.0).abs() < 0.2);
    Ok(())
}
