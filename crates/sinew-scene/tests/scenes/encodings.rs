//! The same scene, as different people and programs save it.

use sinew_scene::Scene;

use crate::{after, refusal, scene};

const TOML: &str = r#"title = "Bonbon gelé"

[[body]]
name = "candy"
position = [3, 0]
spin = 2
shapes = [{ regular = 5, radius = 0.5 }]

[[joint]]
kind = "distance"
b = "candy"
from = [0, 0]
to = [3, 0]
"#;

const JSON: &str = r#"{
    "joint": [{"to": [3e0, 0], "from": [0.0, 0], "b": "candy", "kind": "distance", "spring": null}],
    "title": "Bonbon gel\u00e9",
    "body": [{"name": "candy", "position": [3.0, 0], "spin": 2.0, "shapes": [{"regular": 5.0, "radius": 0.5}]}]
}"#;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_run() {
    let expected = after(&scene(TOML), 30).world().hash();
    assert_ne!(expected, after(&scene(&TOML.replace("spin = 2", "spin = 3")), 30).world().hash());
    for text in [TOML, JSON] {
        let marked = format!("\u{feff}{text}");
        let forms: [(&str, Vec<u8>); 9] = [
            ("plain", text.into()),
            ("marked UTF-8", marked.clone().into()),
            ("Windows line ends", text.replace('\n', "\r\n").into()),
            ("old Mac line ends", text.replace('\n', "\r").into()),
            ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
            ("unmarked UTF-16", utf16(text, u16::to_le_bytes)),
            ("UTF-32", marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect()),
            ("Windows-1252", text.chars().map(|c| c as u8).collect()),
        ];
        for (form, bytes) in forms {
            let scene = Scene::from_bytes("candy", &bytes).unwrap_or_else(|error| panic!("{form}: {error}"));
            assert_eq!((scene.title(), after(&scene, 30).world().hash()), ("Bonbon gelé", expected), "{form}");
        }
    }
}

#[test]
fn json_may_have_comments_and_trailing_commas() {
    assert_eq!(scene("// A scene\n{ /* long */ \"seconds\": 3, }").seconds(), 3.0);
}

#[test]
fn a_place_counts_lines_and_characters_whatever_the_encoding() {
    let text = "\u{feff}title = \"é\"\r\nworld = { \"é\" = 1 }\r\n";
    let error = Scene::from_bytes("scene", &utf16(text, u16::to_be_bytes)).unwrap_err();
    assert_eq!(error.place(), Some((2, 11)));
}

#[test]
fn what_a_word_processor_does_is_explained() {
    assert!(refusal("title = “Candy”").help().unwrap().contains("straight quotes"));
    assert!(refusal("world.gravity = [0, −9]").help().unwrap().contains("minus"));
    assert!(refusal("seconds = 1,5").help().unwrap().contains("point"));
}

#[test]
fn a_level_is_a_scene() {
    let art = r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="100" height="50"/></svg>"#;
    let scene = Scene::from_bytes("a \"ledge\".svg", art.as_bytes()).unwrap();
    assert_eq!(crate::traced(&scene, 0)["things"]["level"]["area"], 2.0);
}

#[test]
fn json_takes_every_spelling_of_a_number_that_rust_does() {
    for (spelling, seconds) in [("007", 7.0), ("+7", 7.0), (".5", 0.5), ("5.", 5.0), ("5.E-1", 0.5), ("-0", 0.0)] {
        assert_eq!(scene(&format!("{{\"seconds\":\u{85}{spelling}}} /* open")).seconds(), seconds, "{spelling}");
    }
    for spelling in ["inf", "-Infinity", "nan"] {
        assert!(refusal(&format!("{{\"seconds\": {spelling}}}")).message().contains("`seconds` is"), "{spelling}");
    }
    for (text, column) in [("{\"seconds\": 0x10}", 13), ("{'seconds': 1}", 2), ("{\"seconds\": 1 \"title\": 2}", 15)] {
        assert_eq!(refusal(text).place(), Some((1, column)), "{text}");
    }
}

#[test]
fn an_empty_level_is_no_empty_scene() {
    for content in ["", "\u{feff}\r\n", "\0\0\0\0"] {
        for name in ["cave.svg", "CAVE.PNG", "cave.tmx", "cave.ldtk"] {
            let refusal = Scene::from_bytes(name, content.as_bytes()).unwrap_err();
            assert_eq!(refusal.to_string(), format!("{name}: it is empty"));
        }
        assert!(Scene::from_bytes("cave.toml", content.as_bytes()).is_ok());
    }
}
