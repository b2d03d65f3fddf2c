//! Arguments, exit statuses and messages.

use serde_json::Value;

use crate::{DROP, Folder};

#[test]
fn the_trace_has_the_start_and_every_nth_step() {
    let folder = Folder::new();
    let steps = |arguments| folder.trace(arguments).iter().map(|line| line["step"].clone()).collect::<Vec<_>>();
    assert_eq!(steps("drop.toml --every 20"), [0, 20, 40, 60]);
    assert_eq!(steps("drop.toml --seconds 0.05"), [0, 1, 2, 3]);
    assert_eq!(steps("drop.toml --seconds 0"), [0]);
}

#[test]
fn a_run_ends_with_one_line_on_standard_error() {
    let outcome = Folder::new().sinew(0, "run drop.toml --trace out.jsonl");
    assert!(outcome.err.starts_with("Drop: 60 steps to 1 s, ") && outcome.err.ends_with("; wrote out.jsonl\n"));
    assert_eq!((outcome.err.lines().count(), &*outcome.out), (1, ""));
}

#[test]
fn threads_and_vector_instructions_change_nothing() {
    let folder = Folder::new();
    assert_eq!(folder.trace("drop.toml --threads 3 --simd auto"), folder.trace("drop.toml --simd scalar"));
}

#[test]
fn the_profile_has_phases_that_add_up_and_counts() {
    let report = Folder::new().sinew(0, "run drop.toml --profile --simd scalar").err;
    let shares = report.lines().filter_map(|line| line.strip_suffix('%')?.rsplit(' ').next()?.parse::<u32>().ok());
    assert!(report.starts_with("scalar, 1 thread") && (195..=205).contains(&shares.sum::<u32>()), "{report}");
    assert!(report.lines().any(|line| line.split_whitespace().eq(["awake", "bodies", "1.0", "1"])), "{report}");
}

#[test]
fn a_resumed_run_goes_on_exactly() {
    let folder = Folder::new();
    let whole = folder.trace("drop.toml");
    // The second stop is at the very step before which the timeline acts.
    folder.sinew(0, "run drop.toml --seconds 0.25 --save state");
    folder.sinew(0, "run drop.toml --seconds 0.5 --resume state --save state");
    assert_eq!(folder.trace("drop.toml --resume state"), whole[30..]);
}

#[test]
fn a_state_that_does_not_fit_is_refused() {
    let folder = Folder::new();
    folder.sinew(0, "run drop.toml --save state");
    folder.write("other.toml", DROP.replace("mass = 2", "mass = 3"));
    folder.write("short", &folder.read("state")[..40]);
    for (call, words) in [
        ("other.toml --resume state", "another scene"),
        ("drop.toml --resume short", "cut short"),
        ("drop.toml --resume other.toml", "not the saved state"),
        ("drop.toml --resume nothing", "nothing: can't be read"),
        ("drop.toml --resume state --seconds 0.5", "--seconds"),
    ] {
        assert!(folder.sinew(1, &format!("run {call}")).err.contains(words), "{call}");
    }
    folder.sinew(2, "run drop.toml --resume state --trace state");
}

#[test]
fn bad_input_gives_status_1_and_the_place() {
    let folder = Folder::new();
    folder.write("bad.toml", DROP.replace("mass", "mss"));
    for command in ["run", "check"] {
        assert!(folder.sinew(1, &format!("{command} bad.toml")).err.contains("bad.toml:13:1"));
        assert!(folder.sinew(1, &format!("{command} drip.toml")).err.contains("did you mean `drop.toml`"));
        folder.sinew(1, &format!("{command} ."));
    }
}

#[test]
fn a_wrong_call_gives_status_2() {
    let folder = Folder::new();
    for flags in [
        "--every 0",
        "--seconds -1",
        "--seconds nan",
        "-o out.jpg",
        "-o a.png --size 0",
        "--size 99",
        "--threads 0",
        "--simd mmx",
    ] {
        folder.sinew(2, &format!("run drop.toml {flags}"));
    }
    folder.sinew(2, "run");
    assert_eq!(folder.names(), ["drop.toml"]);
}

#[test]
fn check_and_run_warn_but_succeed() {
    let folder = Folder::new();
    assert_eq!(folder.sinew(0, "check drop.toml").out, "drop.toml: no mistakes\n");
    folder.write("late.toml", DROP.replace("time = 0.5", "time = 5"));
    assert!(folder.sinew(0, "check late.toml").err.starts_with("warning: "));
    assert!(folder.sinew(0, "run late.toml").err.starts_with("warning: "));
}

#[test]
fn a_level_is_found_beside_its_scene() {
    let folder = Folder::new();
    folder.write(
        "game/art/ledge.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="100" height="50"/></svg>"#,
    );
    folder.write("game/one.toml", r#"level = [{ name = "ledge", file = 'art\ledge.svg', pixels_per_metre = 10 }]"#);
    assert_eq!(folder.trace("game/one.toml --seconds 0")[0]["things"]["ledge"]["area"], 50.0);
    assert_eq!(folder.trace("game/art/ledge.svg")[0]["things"]["level"]["area"], 2.0);
    folder.write("game/two.toml", r#"level = [{ file = "art/Ledge2.svg" }]"#);
    assert!(folder.sinew(1, "run game/two.toml").err.contains("did you mean `ledge.svg`"));
}

#[test]
fn the_gallery_runs_by_name_unless_a_file_has_that_name() {
    let folder = Folder::new();
    let list = folder.sinew(0, "gallery").out;
    let name = list.split_whitespace().next().unwrap();
    folder.sinew(0, &format!("run {name} --seconds 0.1"));
    assert!(folder.sinew(0, &format!("gallery {name}")).out.contains("title = "));
    folder.write(name, DROP);
    assert!(folder.sinew(0, &format!("run {name}")).err.starts_with("Drop:"));
}

#[test]
fn the_schema_is_json() {
    let schema: Value = serde_json::from_str(&Folder::new().sinew(0, "schema").out).unwrap();
    assert!(schema["properties"]["body"]["description"].is_string());
}
