//! Pins scene format 1, with scenes that use every key between them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::Value;
use sinew_scene::Scene;

use crate::{after, body, traced};

/// Keys that are only for people and pictures.
const UNSIMULATED: [&str; 9] =
    ["$schema", "format", "title", "seconds", "view", "background", "colour", "texture", "name"];

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenes/fixtures").join(name)
}

pub static EVERY_KEY: LazyLock<Value> =
    LazyLock::new(|| toml::from_str(include_str!("fixtures/format-1.toml")).unwrap());

/// The keys that have been added since the first release, whose fixture never changes.
static ADDED_KEYS: LazyLock<[Value; 8]> = LazyLock::new(|| {
    [
        include_str!("fixtures/held.toml"),
        include_str!("fixtures/layers.toml"),
        include_str!("fixtures/settings.toml"),
        include_str!("fixtures/skins.toml"),
        include_str!("fixtures/solids.toml"),
        include_str!("fixtures/terrain.toml"),
        include_str!("fixtures/ties.toml"),
        include_str!("fixtures/web.toml"),
    ]
    .map(|text| toml::from_str(text).unwrap())
});

static SCHEMA: LazyLock<Value> = LazyLock::new(|| serde_json::from_str(&Scene::schema()).unwrap());

/// Reads a variant of the fixture, beside the art that it names.
pub fn open(content: impl AsRef<[u8]>) -> Result<Scene, sinew_scene::Diagnostic> {
    let folder = tempfile::tempdir().unwrap();
    for art in ["ledge.svg", "layers.ldtk", "spot.png"] {
        std::fs::copy(fixture(art), folder.path().join(art)).unwrap();
    }
    std::fs::write(folder.path().join("scene"), content).unwrap();
    Scene::open(folder.path().join("scene"))
}

/// The schema's tables, by name.
fn tables() -> impl Iterator<Item = (&'static str, &'static serde_json::Map<String, Value>)> {
    let inner = SCHEMA["$defs"].as_object().unwrap().iter().map(|(name, table)| (name.as_str(), table));
    inner.chain([("scene", &*SCHEMA)]).filter_map(|(name, table)| Some((name, table["properties"].as_object()?)))
}

/// The table that a key's schema leads to, through any list or option.
fn table_of(schema: &'static Value) -> Option<&'static str> {
    let direct = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
    direct.or_else(|| table_of(schema.get("items").or_else(|| schema["anyOf"].get(0))?))
}

/// Every use of a key in `value`: its table, itself, and the JSON pointer to the table.
fn uses(value: &'static Value, table: &'static str, pointer: &str) -> Vec<(&'static str, &'static str, String)> {
    let Some((_, keys)) = tables().find(|&(name, _)| name == table) else { return Vec::new() };
    let items = value.as_array().into_iter().flatten().enumerate();
    let mut found: Vec<_> = items.flat_map(|(index, item)| uses(item, table, &format!("{pointer}/{index}"))).collect();
    for (key, inner) in value.as_object().into_iter().flatten() {
        found.push((table, key, pointer.into()));
        found
            .extend(table_of(&keys[key]).into_iter().flat_map(|table| uses(inner, table, &format!("{pointer}/{key}"))));
    }
    found
}

#[test]
fn the_fixture_means_what_it_always_has() {
    let scene = Scene::open(fixture("format-1.toml")).unwrap_or_else(|error| panic!("{error}"));
    let run = scene.start();
    assert_eq!((scene.title(), scene.seconds(), run.steps_until(0.5)), ("Every key", 0.5, 25));
    for (name, mass) in [("crate", 7.0), ("frame", 16.0), ("nut", 6.0)] {
        assert!((body(&run, name).mass() - mass).abs() < 1e-4, "{name}");
    }
    assert_eq!(body(&run, "rigs.2.cart.cog").position(), [43.0, 12.0].into());
    // A rectangle and a parabola's segment, at 12.5 pixels to the unit.
    let area = (100.0 * 50.0 + 2.0 / 3.0 * 100.0 * 15.0) / 12.5 / 12.5;
    assert!((traced(&scene, 0)["things"]["ledge"]["area"].as_f64().unwrap() / area - 1.0).abs() < 0.03);
}

#[test]
fn every_key_is_in_the_fixture_and_has_an_effect() {
    let outcome = |document: &Value| {
        open(document.to_string()).ok().map(|scene| [0, 5].map(|steps| after(&scene, steps).world().to_bytes()))
    };
    let mut idle: BTreeSet<_> =
        tables().flat_map(|(table, keys)| keys.keys().map(move |key| (table, &**key))).collect();
    for document in [&*EVERY_KEY].into_iter().chain(&*ADDED_KEYS) {
        let whole = Some(outcome(document).unwrap());
        for (table, key, pointer) in uses(document, "scene", "") {
            let mut without = document.clone();
            without.pointer_mut(&pointer).unwrap()[key] = Value::Null;
            let is_for_show = UNSIMULATED.contains(&key) || table == "TextureTable";
            if idle.contains(&(table, key)) && (is_for_show || outcome(&without) != whole) {
                idle.remove(&(table, key));
            }
        }
    }
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn every_key_is_described_in_the_schema_and_the_manual() {
    let manual = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/scenes.md")).unwrap();
    for (table, keys) in tables() {
        for (key, schema) in keys {
            assert!(schema["description"].is_string(), "{table}.{key}");
            let forms = [format!("`{key}`"), format!("{key} = "), format!("[{key}]")];
            assert!(forms.iter().any(|form| manual.contains(form)), "{table}.{key}");
        }
    }
}
