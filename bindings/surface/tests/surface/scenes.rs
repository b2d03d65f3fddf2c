//! Scenes, levels and pictures.

use sinew_surface::*;

const SCENE: &str = r#"
    body = [{ name = "ball", shapes = [{ circle = 0.5 }] }]
    at = [{ time = 0.5, target = "ball", velocity = [3, 0] }]
"#;

#[test]
fn a_started_world_follows_the_timeline_with_or_without_a_hook() -> Result<()> {
    let scene = scene::parse(SCENE.into())?;
    let (world, mut run) = (scene::start(&scene)?, scene.start());
    let hooked = world::copy(&world)?;
    for _ in 0..60 {
        run.step();
        world::step(&world, None)?;
        world::advance(&hooked, 1.0 / 60.0, Some(&mut |_| Ok(None)), None)?;
    }
    assert_eq!(world::hash(&world)?, run.world().hash());
    let Some(Thing::Body(ball)) = world_scenes::named(&hooked, "ball".into())? else { panic!("there is a ball") };
    assert!((body::position(&hooked, ball)?.x - 1.5).abs() < 1e-3);
    assert!(world_scenes::to_svg(&world, PictureOptions::new())?.contains("<path"));
    Ok(())
}

#[test]
fn a_level_becomes_a_body() -> Result<()> {
    let level = level::from_path_data("M0 0 h100 v50 h-100 z".into(), LevelOptions::new())?;
    let world = world::new(WorldDef::new())?;
    let slab = world_scenes::add_level(&world, &level, BodyDef { density: Some(3.0), ..BodyDef::new() })?;
    assert!((body::mass(&world, slab)? - 6.0).abs() < 1e-4);
    assert_eq!(scene::parse("mss = 1".into()).unwrap_err().kind, ErrorKind::Unreadable);
    Ok(())
}
