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
