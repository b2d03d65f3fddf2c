//! A run as bytes.

use std::fs;

use serde_json::{Value, json};
use sinew::{Thing, Vec2};
use sinew_scene::{Run, Scene, Trace};

use crate::format::{EVERY_KEY, fixture, open};
use crate::{after, body};

fn every_key() -> Scene {
    Scene::open(fixture("format-1.toml")).unwrap()
}

#[test]
fn a_run_goes_on_exactly_from_any_place_in_its_timeline() {
    let scene = every_key();
    let end = after(&scene, 12).world().hash();
    for steps in 0..6 {
        let mut run = scene.resume("state", &after(&scene, steps).to_bytes()).unwrap();
        (steps..12).for_each(|_| run.step());
        assert_eq!(run.world().hash(), end, "from step {steps}");
    }
}

#[test]
fn only_what_is_simulated_makes_another_scene() {
    let state = after(&every_key(), 1).to_bytes();
    for (pointer, value, is_same) in [
        ("/title", json!("Another"), true),
        ("/seconds", json!(99), true),
        ("/body/1/colour", json!("#123"), true),
        ("/level/0/file", json!("./ledge.svg"), true),
        ("/body/1/mass", json!(8), false),
        ("/body/1/name", json!("chest"), false),
        ("/at/0/time", json!(0.2), false),
    ] {
        let mut edited = EVERY_KEY.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        let refusal = open(edited.to_string()).unwrap().resume("state", &state).err();
        assert_eq!(
            refusal.map(|error| error.message().contains("another scene")),
            (!is_same).then_some(true),
            "{pointer}"
        );
    }
}

#[test]
fn damage_anywhere_is_refused() {
    let scene = crate::scene("body = [{ shapes = [{ circle = 1 }] }]");
    let state = after(&scene, 1).to_bytes();
    for place in 0..state.len() {
        let mut flipped = state.clone();
        flipped[place] ^= 1 << (place % 8);
        assert!(scene.resume("state", &flipped).is_err() && scene.resume("state", &state[..place]).is_err(), "{place}");
    }
}

/// A state that is saved today finds its scene by the first, and its things by the second.
#[test]
fn fingerprints_and_handles_never_change() {
    let text = r#"
        rope = [{ name = "line", path = [[0, 0], [3, 0]], start = "world", end = "ball" }]
        joint = [{ name = "cog", kind = "gear", b = "ball" }]
        soft = [{ name = "jelly", outline = { circle = 1 }, position = [9, 0] }]
        body = [{ name = "ball", position = [3, 0], bullet = true, shapes = [{ circle = 0.5 }] }]
    "#;
    let run = crate::scene(text).start();
    assert_eq!(run.to_bytes()[..20], *b"SINEWRUN\x01\0\0\0\xdc\xda\xdd\x4e\x65\x06\x22\x67");
    let handles: Vec<_> = run.names().map(|(_, thing)| format!("{thing:?}")).collect();
    assert_eq!(handles.join(" "), "Body(BodyId(1v0)) Joint(JointId(2v0)) Soft(SoftId(0v0)) Rope(RopeId(0v0))");
}

fn released_state(name: &str) -> Vec<u8> {
    fs::read(fixture(&format!("release-0.1/{name}.state"))).unwrap()
}

fn resume_released(scene: &str, state: &str) -> Run {
    let scene = Scene::open(fixture(scene)).unwrap_or_else(|error| panic!("{error}"));
    scene.resume(state, &released_state(state)).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn states_of_the_first_release_resume() {
    for (scene, state, steps) in [
        ("format-1.toml", "format-1", 3),
        ("release-0.1/levels.toml", "levels", 120),
        ("release-0.1/plain.json", "plain", 60),
        ("release-0.1/map.tmx", "map", 60),
    ] {
        let mut run = resume_released(scene, state);
        assert_eq!(run.steps(), steps, "{state}");
        (0..10).for_each(|_| run.step());
        run.world().validate().unwrap();
    }
}

/// The expected values at 2 s are those of that release's trace.
#[test]
fn a_state_of_the_first_release_keeps_its_names_its_levels_and_its_timeline() {
    let mut run = resume_released("release-0.1/levels.toml", "levels");
    let things = ["line", "jelly", "spider"].map(|name| run.thing(name).unwrap());
    let [Thing::Rope(line), Thing::Soft(jelly), Thing::Crawler(spider)] = things else { panic!("{things:?}") };
    assert_eq!(run.world().rope(line).unwrap().tension(), [982.8394, 981.1227]);
    assert_eq!(run.world().soft(jelly).unwrap().centre(), Vec2::new(9.933348, -0.6395645));
    assert_eq!(run.world().crawler(spider).unwrap().position(), Vec2::new(1.8975, -0.8));
    assert_eq!(body(&run, "slab").position(), Vec2::new(3.0, -0.50011724));
    assert!(body(&run, "slab").is_asleep() && body(&run, "load").mass() == 100.0);

    (0..60).for_each(|_| run.step());
    let spider = run.world().crawler(spider).unwrap();
    assert!(spider.ground() == run.thing("map") && spider.position().distance(Vec2::new(2.0975, -0.8)) < 0.005);
    assert!(run.world().soft(jelly).unwrap().bounds().min.y > -1.01, "the shelf holds it");
    // The rope goes at 2.5 s, and the load has then fallen for half a second.
    assert!((body(&run, "load").position().y + 0.125 * 9.81).abs() < 0.02);
}

/// Beside each state is the line of the trace that the release wrote with it.
#[test]
fn states_of_release_0_1_1_resume_as_they_were_traced() {
    for name in ["held", "layers", "settings", "skins", "solids", "terrain", "ties", "web"] {
        let read = |ending| fs::read(fixture(&format!("release-0.1.1/{name}.{ending}"))).unwrap();
        let scene = Scene::open(fixture(&format!("{name}.toml"))).unwrap_or_else(|error| panic!("{error}"));
        let mut run = scene.resume(name, &read("state")).unwrap_or_else(|error| panic!("{error}"));
        let then: Value = serde_json::from_slice(&read("json")).unwrap();
        let now: Value = serde_json::from_str(&Trace::new().line(&run)).unwrap();
        assert_eq!(now["step"], then["step"], "{name}");
        for (thing, readings) in then["things"].as_object().unwrap() {
            for (key, value) in readings.as_object().unwrap() {
                assert_eq!(now["things"][thing][key], *value, "{name}: {key} of {thing}");
            }
        }
        (0..10).for_each(|_| run.step());
        run.world().validate().unwrap();
    }
}

/// The solid has no name, so its trace says nothing of it. It is a slab of 3 m² less a hole of radius 0.2 m.
#[test]
fn a_solid_of_release_0_1_1_resumes_with_its_hole() {
    let state = fs::read(fixture("release-0.1.1/solids.state")).unwrap();
    let run = Scene::open(fixture("solids.toml")).unwrap().resume("solids", &state).unwrap();
    let areas: Vec<f32> = run.world().softs().map(|solid| solid.area()).collect();
    let hole = std::f32::consts::PI * 0.2 * 0.2;
    assert!(matches!(areas[..], [area] if (area - (3.0 - hole)).abs() < 0.5 * hole), "{areas:?}");
}

#[test]
fn a_change_to_any_level_file_makes_another_scene() {
    for changed in ["", "map.tmx", "rock.tsx", "ramp.tsx", "post.tx", "slab.svg"] {
        let folder = tempfile::tempdir().unwrap();
        for entry in fs::read_dir(fixture("release-0.1")).unwrap().map(Result::unwrap) {
            let (name, mut bytes) = (entry.file_name(), fs::read(entry.path()).unwrap());
            if name == changed {
                bytes = String::from_utf8(bytes).unwrap().replace("50", "40").into();
            }
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let scene = Scene::open(folder.path().join("levels.toml")).unwrap();
        let refusal = scene.resume("state", &released_state("levels")).err();
        let is_another = refusal.map(|error| error.message().contains("another scene"));
        assert_eq!(is_another, (!changed.is_empty()).then_some(true), "{changed}");
    }
}
