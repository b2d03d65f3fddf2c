//! Files inside a scene, cuts that spare things, and what the playground edits scenes with.

use sinew::Thing;
use sinew_scene::{Scene, editing};

use crate::{after, refusal, scene};

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="100" height="50"/></svg>"#;
const LEVEL: &str = "[[level]]\nfile = \"art/cave.svg\"\n";
const ROPES: &str = r#"
rope = [
    { name = "left", path = [[0, 0], [0, -2]], start = "world" },
    { name = "right", path = [[1, 0], [1, -2]], start = "world" },
]
"#;

fn pieces(run: &sinew_scene::Run) -> Vec<usize> {
    run.world().ropes().map(|rope| rope.pieces().len()).collect()
}

#[test]
fn a_scene_that_holds_its_files_is_the_same_scene() {
    let apart = Scene::from_bytes_with("apart", LEVEL.as_bytes(), |_| Ok(SVG.into())).unwrap();
    let encoded = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, SVG);
    for content in [SVG.to_owned(), format!("data:;base64,{}\n{}", &encoded[..9], &encoded[9..])] {
        let whole = scene(&format!("{LEVEL}[files]\n\"art/cave.svg\" = '''{content}'''"));
        assert_eq!(whole.start().world().hash(), apart.start().world().hash());
        assert!(editing::files(&whole).is_empty());
        assert!(whole.resume("state", &after(&apart, 3).to_bytes()).is_ok());
    }
    assert_eq!(*editing::files(&apart)["art/cave.svg"], *SVG.as_bytes());
    let error = refusal(&format!("{LEVEL}[files]\n\"art/cave.svg\" = \"data:;base64,?\""));
    assert!(error.message().contains("base64") && error.place().unwrap().0 == 4, "{error}");
}

#[test]
fn a_held_file_is_found_by_any_spelling_of_its_path() {
    for (named, held) in
        [("./cave.svg", "cave.svg"), ("maps/../art/cave.svg", "art/cave.svg"), ("art/cave.svg", "./art/cave.svg")]
    {
        let whole = scene(&format!("[[level]]\nfile = \"{named}\"\n[files]\n\"{held}\" = '''{SVG}'''"));
        assert_eq!(whole.start().world().bodies().count(), 1, "{named}");
    }
}

#[test]
fn a_cut_spares_what_it_names_and_what_was_added_to_the_run() {
    let cut = |spare: &str| format!("{ROPES}at = [{{ time = 0.1, cut = [[-1, -1], [3, -1]]{spare} }}]");
    assert_eq!(pieces(&after(&scene(&cut("")), 30)), [2, 2]);

    let mut run = scene(&cut(", spare = [\"right\"]")).start();
    editing::add(&mut run, "rope = [{ path = [[2, 0], [2, -2]], start = \"world\" }]", &[]).unwrap();
    (0..30).for_each(|_| run.step());
    assert_eq!(pieces(&run), [2, 1, 1]);
    assert!(run.world().ropes().skip(1).all(|rope| rope.bounds().min.y > -2.1), "the spared ropes hang on");

    assert!(refusal(&cut(", spare = [\"rihgt\"]")).help().unwrap().contains("right"));
    let idle = refusal(&format!("{ROPES}at = [{{ time = 1, gravity = [0, 1], spare = [\"left\"] }}]"));
    assert!(idle.message().contains("`cut`"), "{idle}");
}

#[test]
fn json_becomes_toml_of_the_same_scene() {
    let json = r#"{ "$schema": "s.json", "body": [{ "name": "a\"\n", "mass": null, "shapes": [{ "circle": 1e-1 }] }],
        "world": { "gravity": [0.1, -3] }, "title": "T", "rope": [],
        "joint": [{ "kind": "pivot", "b": "a\"\n", "at": [1, 0], "limit": [-inf, 1e30] }] }"#;
    let toml = editing::toml(&scene(json));
    assert!(toml.contains("\n[[body]]\n") && toml.contains("shapes = [{ circle = 0.1 }]"), "{toml}");
    assert!(scene(&toml).resume("state", &after(&scene(json), 3).to_bytes()).is_ok());
}

#[test]
fn an_address_counts_cells_and_copies_as_if_they_were_written_out() {
    let scene = scene(
        r#"compound = [
            { name = "one", body = [{ name = "a", mass = 1 }] },
            { name = "row", copy = "one", grid = { count = [2, 1], step = [1, 0] }, body = [{ name = "b", mass = 1 }] },
        ]"#,
    );
    let address = |thing: Option<Thing>| editing::addresses(&scene)[&thing.unwrap()].clone();
    assert_eq!(address(scene.start().thing("one.a")), [("compound", 0), ("body", 0)]);
    assert_eq!(address(scene.start().thing("row.2.b")), [("compound", 1), ("compound", 1), ("body", 1)]);
}
