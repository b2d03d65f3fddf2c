//! What is allowed but hardly meant.

use crate::scene;

const FLOOR: &str = "[[body]]\nname = \"floor\"\nkind = \"static\"\nshapes = [{ box = [20, 2], at = [0, -1] }]\n";

fn warnings(text: &str) -> Vec<String> {
    scene(text).warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn each_doubt_is_raised_once() {
    for (more, words) in [
        ("angle = 45", "0.7854"),
        ("[[body]]\nposition = [0, -1]\nshapes = [{ circle = 0.5 }]", "inside \"floor\""),
        ("[[body]]\nshapes = [{ circle = 0.02 }]", "inside \"floor\""),
        ("[[soft]]\noutline.circle = 1", "inside \"floor\""),
        ("[[rope]]\npath = [[0, 2], [0, -1]]", "inside \"floor\""),
        ("[[crawler]]\nposition = [0, -0.5]", "inside a wall"),
        ("spin = 1", "kinematic"),
        ("[[body]]", "no `shapes`"),
        ("[[compound]]\ngrid = { count = [3, 3], step = [1, 1] }\nbody = [{}]", "no `shapes`"),
        ("[[at]]\ntime = 12\nremove = \"floor\"", "ends after 10 s"),
        ("[[at]]\ntime = 2\ntarget = \"floor\"\nangle = 1\n[[at]]\ntime = 1\nremove = \"floor\"", "removed at 1 s"),
    ] {
        let found = warnings(&format!("{FLOOR}{more}"));
        assert!(matches!(&found[..], [only] if only.contains(words)), "{more}: {found:#?}");
    }
    assert!(warnings("")[0].contains("holds nothing"));
}

#[test]
fn an_overlap_that_does_no_harm_is_not_doubted() {
    let sunk = "[[body]]\nname = \"ball\"\nshapes = [{ circle = 0.5 }]\n";
    for text in [
        format!("{FLOOR}{sunk}position = [0, 0.49]"),
        format!("{FLOOR}{sunk}kind = \"kinematic\""),
        format!("{FLOOR}{sunk}filter.mask = [1]"),
        format!("{FLOOR}{sunk}[[joint]]\nkind = \"pivot\"\na = \"floor\"\nb = \"ball\"\nat = [0, 0]"),
        format!("{FLOOR}[[rope]]\npath = [[0, 2], [0, 0]]"),
        format!("{}{sunk}", FLOOR.replace("at =", "sensor = true, at =")),
        format!("{}{sunk}", FLOOR.replace("at =", "fluid = {}, at =")),
    ] {
        assert_eq!(warnings(&text), [""; 0], "{text}");
    }
}

#[test]
fn a_warning_about_a_level_file_quotes_no_line() {
    let art = br#"<svg><rect width="9" height="9"/><text>Exit</text></svg>"#;
    let found = sinew_scene::Scene::from_bytes("cave.svg", art).unwrap().warnings();
    let found: Vec<_> = found.iter().map(|warning| (warning.to_string(), warning.place())).collect();
    assert_eq!(found, [("cave.svg: its text is left out; convert text to paths to make it solid".into(), None)]);
}
