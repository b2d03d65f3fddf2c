//! A run as bytes.

use serde_json::json;
use sinew_scene::Scene;

use crate::after;
use crate::format::{EVERY_KEY, fixture, open};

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
