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

#[test]
fn a_scene_in_memory_asks_for_the_files_that_it_names() -> Result<()> {
    let text = br#"level = [{ name = "slab", file = 'art\slab.svg' }]"#;
    let art = br#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="50"><path d="M0 0h100v50H0z"/></svg>"#;
    let scene = scene::from_bytes(text.into(), &mut |name| {
        assert_eq!(name, "art/slab.svg");
        Ok(art.into())
    })?;
    let world = scene::start(&scene)?;
    let Aabb { min, max } = thing::bounds(&world, world_scenes::named(&world, "slab".into())?.unwrap())?;
    assert!((max - min - Vec2::new(2.0, 1.0)).length() < 0.05);

    let refusal = Error::new(ErrorKind::Callback, "no such file");
    assert_eq!(scene::from_bytes(text.into(), &mut |_| Err(refusal.clone())).unwrap_err(), refusal);
    Ok(())
}
