//! What a line of the trace holds.

use serde_json::json;

use crate::{scene, traced};

const DROP: &str = r#"
[[body]]
kind = "static"
shapes = [{ box = [10, 1], at = [0, -0.5] }]

[[body]]
name = 'a "ball"'
position = [0, 1.5]
mass = 2
shapes = [{ circle = 0.5 }]
"#;

#[test]
fn the_first_line_is_the_scene_as_written() {
    let line = traced(&scene(DROP), 0);
    let ball = json!({"position": [0.0, 1.5], "angle": 0.0, "velocity": [0.0, 0.0], "spin": 0.0, "mass": 2.0, "asleep": false});
    assert_eq!(line["things"], json!({ "a \"ball\"": ball }));
    assert_eq!((&line["step"], &line["time"], &line["events"]), (&json!(0), &json!(0.0), &json!([])));
}

#[test]
fn a_line_holds_all_events_since_the_last_and_numbers_what_has_no_name() {
    let line = traced(&scene(DROP), 120);
    let events = line["events"].as_array().unwrap();
    assert_eq!(events.iter().map(|event| &event["kind"]).collect::<Vec<_>>(), ["begin", "hit", "sleep"]);
    assert_eq!(
        events[0],
        json!({"kind": "begin", "a": "body#1", "b": "a \"ball\"", "colliders": [1, 1], "sensor": false})
    );
    let speed_after_a_metre = (2.0_f64 * 9.81).sqrt();
    assert!((events[1]["speed"].as_f64().unwrap() - speed_after_a_metre).abs() < 0.2);
    assert!((events[1]["impulse"].as_f64().unwrap() - 2.0 * speed_after_a_metre).abs() < 0.4);
}

#[test]
fn events_say_which_collider_and_where() {
    let text = r#"
        world = { gravity = [0, 0] }
        rope = [{ name = "line", path = [[0, 0], [4, 0]] }]
        at = [{ time = 0, cut = [[3, -1], [3, 1]] }, { time = 0.05, remove = "post" }]

        [[body]]
        name = "post"
        kind = "static"
        shapes = [{ circle = 0.1, at = [0, 5] }, { circle = 0.5, sensor = true, own_events = true }]
    "#;
    let touch = |kind| json!({"kind": kind, "a": "post", "b": "line", "colliders": [2, 0], "sensor": true});
    let cut = json!({"kind": "cut", "a": "line", "point": [3.0, 0.0]});
    let expected = json!([touch("begin"), touch("collider_begin"), cut, touch("end"), touch("collider_end")]);
    assert_eq!(traced(&scene(text), 6)["events"], expected);
}
