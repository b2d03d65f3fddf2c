//! Whatever a file holds, it is either refused with a message or runs. Set `PROPTEST_CASES` for a longer search.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::format::{EVERY_KEY, open};
use crate::traced;

fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 100,
        ..ProptestConfig::default()
    }
}

fn is_refused_or_runs(content: &[u8]) {
    match open(content) {
        Err(error) => assert!(!error.message().is_empty() && error.to_string().len() < 2000, "{error}"),
        Ok(scene) => {
            scene.warnings();
            let line = traced(&scene, 4).to_string();
            assert!(!line.contains("null"), "a number is not finite: {line}");
        }
    }
}

fn pointers(value: &Value, pointer: &str) -> Vec<String> {
    let items = value.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
    let entries = value.as_object().into_iter().flatten().map(|(key, inner)| (key.clone(), inner));
    let inner = items.chain(entries).flat_map(|(turn, inner)| pointers(inner, &format!("{pointer}/{turn}")));
    inner.chain([pointer.into()]).collect()
}

fn odd_number() -> impl Strategy<Value = Value> {
    let sizes = vec![0.0, 1e-45, 1e-12, 1e-6, 1e-3, 0.5, 1.0, 3.0, 2e3, 1e6, 1e9, 1e12, 3e38, 1e300];
    (select(sizes), select(vec![1.0, 1.0, -1.0])).prop_map(|(size, sign): (f64, f64)| json!(size * sign))
}

fn odd_value() -> impl Strategy<Value = Value> {
    let names = ["", "world", "floor", "crate", "hinge", "rig", "rigs", "ledge", "line", "jelly", "spider", "."];
    let others = [json!(null), json!(true), json!([]), json!({}), json!([0, 0]), json!([[0, 0], [0, 0]]), json!([{}])];
    select(names.map(Value::from).into_iter().chain(others).collect::<Vec<_>>())
}

/// The fixture, with values replaced at places that `suits` accepts.
fn edited(edits: Vec<(Index, Value)>, suits: fn(&Value) -> bool) -> Vec<u8> {
    let mut document = EVERY_KEY.clone();
    for (place, value) in edits {
        let mut places = pointers(&document, "");
        places.retain(|pointer| pointer.is_empty() || suits(document.pointer(pointer).unwrap()));
        *document.pointer_mut(place.get::<String>(&places)).unwrap() = value;
    }
    document.to_string().into()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn odd_numbers(edits in prop::collection::vec((any::<Index>(), odd_number()), 1..4)) {
        is_refused_or_runs(&edited(edits, Value::is_number));
    }

    #[test]
    fn odd_names_and_structure(edits in prop::collection::vec((any::<Index>(), odd_value()), 1..3)) {
        is_refused_or_runs(&edited(edits, |value| !value.is_number()));
    }

    #[test]
    fn damaged_bytes(
        as_json: bool,
        edits in prop::collection::vec((any::<Index>(), 0..9_usize, prop::collection::vec(any::<u8>(), 0..3)), 1..4),
    ) {
        let mut bytes: Vec<u8> = if as_json { EVERY_KEY.to_string().into() } else { include_bytes!("fixtures/format-1.toml").into() };
        for (place, length, new) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), new);
        }
        is_refused_or_runs(&bytes);
    }
}
