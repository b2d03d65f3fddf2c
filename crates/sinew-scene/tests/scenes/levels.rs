//! Levels in scenes.

use sinew_scene::Scene;

use crate::format::{fixture, open};
use crate::{after, body, traced};

const LAYERS: &str = include_str!("fixtures/layers.toml");

#[test]
fn a_layer_has_its_own_material_and_side() {
    let scene = open(LAYERS).unwrap();
    assert_eq!((scene.warnings(), traced(&scene, 0)["things"]["hall"]["area"].as_f64()), (vec![], Some(6.0)));
    let run = scene.start();
    let sides: Vec<_> = body(&run, "hall").colliders().map(|it| (it.friction(), it.one_way().is_some())).collect();
    assert_eq!(sides, [(0.3, false), (0.1, true)]);
    // The ball has passed up through the ledge, whose top is at 3, and fallen on it.
    assert!((body(&after(&scene, 110), "ball").position().y - 3.25).abs() < 0.1);
}

#[test]
fn objects_lie_where_their_level_does() {
    let turned = "[[compound]]\nposition = [0, 100]\nangle = 3.14159265\nlevel = [{ file = 'layers.ldtk' }]";
    let objects: Vec<_> = open(format!("{LAYERS}{turned}")).unwrap().objects().collect();
    let expected = [([11.0, 3.5], 0.0), ([31.0, -0.5], 0.0), ([-1.0, 100.5], std::f32::consts::PI)];
    assert_eq!(objects.len(), expected.len());
    for (object, (position, angle)) in objects.iter().zip(expected) {
        assert!((object.position - sinew::Vec2::from(position)).length() < 1e-4, "{object:?}");
        assert!(object.class == "Player" && (object.angle.abs() - angle).abs() < 1e-4, "{object:?}");
    }
}

#[test]
fn a_wrong_layer_is_shown_at_its_line() {
    for (from, to, line, words) in [
        ("\"Ground.ledge\"", "\"Ledge\"", 13, "no layer \"Ledge\""),
        ("\"Ground.ledge\"", "\"Zones\"", 13, "is not solid"),
        ("\"Ground.water\"", "\"Water\"", 8, "no layer \"Water\""),
        ("\"Things\"", "\"Thing\"", 9, "no layer \"Thing\""),
        ("levels = [\"Hall\"]\n", "levels = [\"Hal\"]\n", 7, "no level \"Hal\""),
        ("friction = 0.1", "friction = -1", 16, "`friction` is -1"),
    ] {
        let error = open(LAYERS.replace(from, to)).unwrap_err();
        assert!(error.place().unwrap().0 == line && error.message().contains(words), "{error}");
    }
}

#[test]
fn a_released_state_resumes_on_the_levels_as_they_were_read_then() {
    let scene = Scene::open(fixture("levels-0.1.0/scene.toml")).unwrap();
    let mut resumed = scene.resume("state", include_bytes!("fixtures/levels-0.1.0/state.bin")).unwrap();
    (0..60).for_each(|_| resumed.step());
    let fresh = after(&scene, 120);
    for name in ["drawing", "xml", "json", "picture"] {
        let rests = |run| (body(run, name).position().y + 0.75).abs() < 0.01;
        assert_eq!((resumed.steps(), rests(&resumed), rests(&fresh)), (120, true, name == "picture"), "{name}");
    }
}

#[test]
fn a_map_with_a_slip_in_its_syntax_is_not_taken_for_a_scene() {
    assert!(crate::refusal(r#"{"tilewidth": 8, "layers": [],}"#).message().contains("not well-formed JSON"));
}
