//! Fields and carving in scene files.

use crate::format::open;
use crate::{after, body, refusal, scene, traced};

#[test]
fn the_timeline_carves_fills_and_changes_fields() {
    let run = after(&scene(include_str!("fixtures/terrain.toml")), 1);
    assert_eq!(Vec::from_iter(run.world().bodies().map(|body| body.mass())), [0.0, 0.0, 3.0]);
    assert!((body(&run, "ground").bounds().max.y - 2.0).abs() < 0.01);
    assert_eq!(run.world().gravity_at([0.0, 9.0]).unwrap(), [0.0, -4.0].into());
}

#[test]
fn the_trace_gives_the_area_that_a_level_has_now() {
    let action = "\n[[at]]\ntime = 0\ntarget = 'hall'\ncarve = { box = [200, 200] }\nfill = { box = [2, 2] }";
    let scene = open(format!("{}{action}", include_str!("fixtures/layers.toml"))).unwrap();
    assert_eq!([0, 1].map(|steps| traced(&scene, steps)["things"]["hall"]["area"].as_f64()), [Some(6.0), Some(4.0)]);
}

#[test]
fn an_action_that_could_do_nothing_is_refused() {
    let ground = "[[body]]\nname = 'ground'\nshapes = [{ box = [10, 2] }]\n[[at]]\ntime = 0\ntarget = 'ground'\n";
    for (keys, words) in [
        ("carve = { circle = -1 }", "`circle`"),
        ("carve = { circle = 1, friction = 0 }", "`friction` does not apply"),
        ("carve = { polyline = [[0, 0], [1, 1]] }", "has an area"),
        ("fill = { circle = 1, sensor = true }", "solid"),
        ("loosen = true", "`carve`"),
        ("field = { pull = 1 }", "no field"),
    ] {
        let message = refusal(&format!("{ground}{keys}")).to_string();
        assert!(message.contains(words), "{message}");
    }
}
