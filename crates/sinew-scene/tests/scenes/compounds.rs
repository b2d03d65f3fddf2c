//! Things that are placed, copied and removed as one.

use crate::{after, body, refusal, scene, traced};

const SWINGS: &str = r#"
body = [{ name = "bob", position = [0, 50], kind = "static", shapes = [{ circle = 1 }] }]

[[compound]]
name = "swing"
position = [0, 5]
body = [{ name = "bob", position = [2, 0], shapes = [{ circle = 0.25 }] }]
joint = [{ name = "rod", kind = "distance", b = "bob", from = [0, 0], to = [2, 0] }]

[[compound]]
name = "row"
copy = "swing"
position = [10, 5]
angle = -1.5707964
grid = { count = [1, 3], step = [0, 4] }

[[at]]
time = 1
remove = "row.2"
"#;

#[test]
fn a_copy_lies_in_its_own_frame_and_is_joined_to_its_own_parts() {
    let run = after(&scene(SWINGS), 30);
    // Turned a quarter, each copy hangs straight down and stays so, while the original swings.
    for (name, x) in [("row.1.bob", 10.0), ("row.2.bob", 14.0), ("row.3.bob", 18.0)] {
        assert!(body(&run, name).position().distance([x, 3.0].into()) < 0.01, "{name}");
    }
    let bob = body(&run, "swing.bob").position();
    assert!(bob.y < 4.5 && (bob.distance([0.0, 5.0].into()) - 2.0).abs() < 0.01);
}

#[test]
fn a_compound_is_removed_whole() {
    let line = traced(&scene(SWINGS), 61);
    let mut names: Vec<_> = line["things"].as_object().unwrap().keys().collect();
    names.sort();
    assert_eq!(names, ["bob", "row.1.bob", "row.1.rod", "row.3.bob", "row.3.rod", "swing.bob", "swing.rod"]);
}

#[test]
fn a_compound_is_moved_whole() {
    let moved = SWINGS.replace("remove = \"row.2\"", "target = \"row\"\nposition = [30, 0]");
    let run = after(&scene(&moved), 120);
    for (name, x) in [("row.1.bob", 30.0), ("row.2.bob", 34.0), ("row.3.bob", 38.0)] {
        assert!(body(&run, name).position().distance([x, 0.0].into()) < 0.01, "{name}");
    }
}

#[test]
fn a_joint_cannot_hold_a_compound() {
    let error = refusal(&format!("{SWINGS}[[joint]]\nkind = \"gear\"\nb = \"swing\""));
    assert!(error.help().unwrap().contains("swing.bob"), "{error}");
}

#[test]
fn a_compound_without_a_rigid_body_is_placed_by_its_first_thing() {
    let text = r#"
        world = { gravity = [0, 0] }
        at = [{ time = 0, target = "kite", position = [9, 0], angle = 1.5707964 }]
        [[compound]]
        name = "kite"
        soft = [{ name = "sail", position = [1, 0], outline = { circle = 0.5 } }]
        rope = [{ name = "tail", path = [[1.5, 0], [4, 0]], start = "sail" }]
    "#;
    let run = after(&scene(text), 10);
    let end = run.world().ropes().next().unwrap().position_at(9.0);
    assert!(end.distance([9.0, 3.0].into()) < 0.02, "{end:?}");
}
