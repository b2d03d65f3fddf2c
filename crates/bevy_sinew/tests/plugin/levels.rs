use std::path::Path;
use std::time::{Duration, Instant};

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};

use crate::game::*;

/// A game whose assets are in memory, and whose asset plugin comes after the physics.
fn with_assets(files: &[(&str, &str)]) -> (Game, Dir) {
    let folder = Dir::default();
    files.iter().for_each(|(name, text)| folder.insert_asset_text(Path::new(name), text));
    let mut game = Game::with(default(), |app| {
        let root = folder.clone();
        let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
        app.register_asset_source(AssetSourceId::Default, source).add_plugins(AssetPlugin::default());
    });
    game.record::<LevelLoaded>();
    (game, folder)
}

fn load(game: &Game, name: &'static str) -> Level {
    Level::new(game.world().resource::<AssetServer>().load(name))
}

fn wait_for<M: Message>(game: &mut Game) -> Vec<M> {
    let start = Instant::now();
    loop {
        game.update();
        let messages = game.take();
        if !messages.is_empty() {
            return messages;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "it never came: {:?}", game.take::<PhysicsError>());
    }
}

fn drawing(width: u32) -> String {
    let ground = format!(r#"<g id="Ground"><rect y="10" width="{width}" height="5"/></g>"#);
    let marks = r#"<g id="Marks"><circle id="start" cx="3" cy="2" r="1"/></g>"#;
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50">{ground}{marks}</svg>"#)
}

#[test]
fn a_drawing_becomes_a_collider_and_is_reloaded_unless_it_is_broken() {
    let (mut game, folder) = with_assets(&[("cave.svg", &drawing(20))]);
    let cave = load(&game, "cave.svg").with_objects(["Marks"]);
    let cave = game.spawn((cave, at(100.0, 0.0).with_scale(Vec3::splat(0.5))));
    let loaded = wait_for::<LevelLoaded>(&mut game).remove(0);
    let start = loaded.level.objects().iter().find(|object| object.name == "start").unwrap();
    assert_eq!((loaded.entity, start.position.to_bevy()), (cave, vec2(3.0, -2.0)));
    near2(game.body(cave).bounds().max.to_bevy(), [110.0, -5.0], 1e-3);

    let save = |game: &Game, text: &str| {
        folder.insert_asset_text(Path::new("cave.svg"), text);
        game.world().resource::<AssetServer>().reload("cave.svg");
    };
    save(&game, &drawing(40));
    wait_for::<LevelLoaded>(&mut game);
    save(&game, "<svg");
    let error = wait_for::<PhysicsError>(&mut game).remove(0);
    assert!(error.entity == cave && error.message.contains("cave.svg"), "{error:?}");
    near2(game.body(cave).bounds().max.to_bevy(), [120.0, -5.0], 1e-3);

    save(&game, &drawing(10));
    wait_for::<LevelLoaded>(&mut game);
    game.edit::<Level>(cave).layers = vec!["Gruond".into()];
    game.expect_error(cave, &["Gruond"]);
    game.entity(cave).remove::<Level>();
    game.run(1);
    assert!(game.physics().body(cave).is_none());
}

#[test]
fn a_picture_is_a_level_and_comes_back_after_a_restore_to_before_it_was_loaded() {
    let (mut game, folder) = with_assets(&[]);
    folder.insert_asset(Path::new("faces.png"), include_bytes!("../../../sinew-scene/scenes/faces.png").to_vec());
    let level = load(&game, "faces.png").with_tolerance(2.0);
    let level = game.spawn(level);
    let snapshot = PhysicsSnapshot::take(game.world_mut());
    let loaded = wait_for::<LevelLoaded>(&mut game).remove(0);
    snapshot.restore(game.world_mut());
    game.run(1);
    assert_eq!(Some(game.body(level).bounds()), loaded.level.bounds());
}

#[test]
fn a_map_finds_its_tileset_in_another_folder() {
    let map = |tileset: &str| {
        format!(
            r#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
                <tileset firstgid="1" source="{tileset}"/>
                <layer name="Ground" width="2" height="1"><data encoding="csv">0,1</data></layer></map>"#
        )
    };
    let tiles = r#"<tileset tilewidth="8" tileheight="8" tilecount="1" columns="1">
        <tile id="0"><objectgroup><object x="0" y="4" width="8" height="4"/></objectgroup></tile></tileset>"#;
    let files =
        [("maps/a.tmx", &*map("../art/tiles.tsx")), ("maps/b.tmx", &*map("lost.tsx")), ("art/tiles.tsx", tiles)];
    let (mut game, _) = with_assets(&files);
    let level = load(&game, "maps/a.tmx");
    let level = game.spawn(level);
    wait_for::<LevelLoaded>(&mut game);
    near2(game.body(level).bounds().centre().to_bevy(), [12.0, -6.0], 1e-3);

    let lacking = load(&game, "maps/b.tmx");
    game.spawn(lacking);
    assert!(wait_for::<PhysicsError>(&mut game)[0].message.contains("lost.tsx"));
}
