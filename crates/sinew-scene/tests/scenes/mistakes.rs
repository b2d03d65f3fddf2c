//! Each mistake is shown at its place, with the key, the value and what would be right.

use sinew_scene::Scene;

use crate::refusal;

const SOUND: &str = r#"format = 1

[[body]]
name = "candy"
position = [3, 0]
mass = 100
shapes = [
    { circle = 0.5 },
    { circle = 0.25, at = [1, 0] },
]

[[joint]]
name = "rod"
kind = "pivot"
b = "candy"
at = [0, 0]

[[at]]
time = 1
target = "candy"
spin = 2
"#;

#[test]
fn a_message_shows_the_line() {
    let expected = "body \"candy\": there is no key `mss`\n --> scene:6:1\n  |\n6 | mss = 100\n  | ^^^\n  |\n  = did you mean `mass`?";
    assert_eq!(refusal(&SOUND.replace("mass", "mss")).to_string(), expected);
}

#[test]
fn each_kind_of_mistake_is_found_at_its_line() {
    let edits: [(&str, &str, usize, &[&str]); 25] = [
        ("format = 1", "format = 99\nnovelty = 1", 1, &["99", "later release"]),
        ("format = 1", "seconds = -1", 1, &["`seconds` is -1", "from 0"]),
        ("format = 1", "world.rate = 0", 1, &["`rate` is 0"]),
        ("format = 1", "view = [[0, 0], [0, 1]]", 1, &["`view`", "corners"]),
        ("[[body]]", "[[bodies]]", 3, &["`bodies`", "body"]),
        ("[[body]]", "[body]", 3, &["must be a list", "two pairs"]),
        ("name = \"candy\"", "name = \"world\"", 4, &["reserved"]),
        ("[3, 0]", "[nan, 0]", 5, &["`position`", "NaN"]),
        ("[3, 0]", "[3,5, 0]", 5, &["`position` is [3, 5, 0]", "decimal"]),
        ("[3, 0]", "[1e39, 0]", 5, &["`position`", "finite"]),
        ("mass = 100", "mass = -1", 6, &["body \"candy\"", "`mass` is -1", "greater than 0"]),
        ("mass = 100", "mass = \"100\"", 6, &["leave out the quotes"]),
        ("mass = 100", "kind = \"statik\"", 6, &["did you mean `static`"]),
        ("mass = 100", "colour = \"#12\"", 6, &["not a colour"]),
        ("mass = 100", "friction = -1", 6, &["`friction` is -1"]),
        ("mass = 100", "filter.mask = [1, 32]", 6, &["32", "0 to 31"]),
        ("circle = 0.25", "circle = -0.25", 9, &["`circle` is -0.25"]),
        ("circle = 0.25", "box = [1, 0]", 9, &["`box` is [1, 0]"]),
        ("circle = 0.25", "circle = 1, closed = true", 9, &["`closed` does not apply to `circle`"]),
        ("circle = 0.25", "polygon = [[0, 0], [2, 2], [2, 0], [0, 2]]", 9, &["candy", "polygon"]),
        ("name = \"rod\"", "name = \"candy\"", 13, &["used twice"]),
        ("b = \"candy\"", "b = \"candi\"", 15, &["\"candi\"", "did you mean `candy`"]),
        ("at = [0, 0]", "from = [0, 0]", 16, &["`from` does not apply to a pivot joint"]),
        ("spin = 2", "length = 2", 21, &["`length` does not apply to a body"]),
        ("spin = 2", "spin = inf", 21, &["`spin` is inf"]),
    ];
    crate::scene(SOUND);
    for (from, to, line, words) in edits {
        let error = refusal(&SOUND.replace(from, to));
        let message = error.to_string();
        assert_eq!(error.place().map(|(line, _)| line), Some(line), "{message}");
        assert!(words.iter().all(|word| message.contains(word)), "{words:?} are not all in:\n{message}");
    }
}

#[test]
fn what_is_missing_is_named() {
    for (text, missing) in [
        ("body = [{ shapes = [{ regular = 5 }] }]", "`radius`"),
        ("body = [{ shapes = [{ friction = 1 }] }]", "`circle`"),
        ("at = [{ gravity = [0, 0] }]", "`time`"),
        ("at = [{ time = 1 }]", "`gravity`"),
        ("level = [{}]", "`file`"),
    ] {
        assert!(refusal(text).to_string().contains(missing), "{}", refusal(text));
    }
}

#[test]
fn a_message_stays_short_and_commands_no_terminal() {
    let text = format!("{{\"title\": \"{}\", \"\\u001b[2J\": \"\u{7f}\u{9b}{}\"}}", "a".repeat(9999), "b".repeat(9999));
    let message = refusal(&text).to_string();
    assert!(message.len() < 600 && message.chars().all(|c| c == '\n' || !c.is_control()), "{message:?}");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let doubling: String = (1..8)
        .map(|k| {
            format!(
                "[[compound]]\nname = \"c{k}\"\ncopy = \"c{}\"\ngrid = {{ count = [99, 99], step = [1, 1] }}\n",
                k - 1
            )
        })
        .collect();
    for (text, limit) in [
        (format!("{{\"body\": {}", "[".repeat(100_000)), "nested"),
        (format!("body = {}{}", "[".repeat(60), "]".repeat(60)), "nested"),
        (format!("[[compound]]\nname = \"c0\"\n{doubling}"), "more than 250000"),
        (format!("body = [{{ name = \"{}\" }}]", "a".repeat(300)), "256 bytes"),
        ("compound = [{ name = \"a\", copy = \"a\" }]".into(), "copy of itself"),
        (format!("#{}", " ".repeat(9 << 20)), "8 MiB"),
        (format!("body = [{}]", "{},".repeat(800_000)), "750000 tables"),
        (format!("{{\"view\": [{}]}}", "1,".repeat(5_100_000)), "5000000 numbers"),
        (format!("{{\"body\": [{}]}}", "{},".repeat(250_001)), "250000 bodies"),
        (format!("body = [{}]", "{ shapes = [{ circle = 1 }] },".repeat(1001)), "same place"),
        (format!("rope = [{}]", "{ path = [[0, 0], [9000, 0]], links = 100000 },".repeat(21)), "2000000 shapes"),
    ] {
        assert!(refusal(&text).to_string().contains(limit), "{}", refusal(&text));
    }
    assert!(Scene::from_bytes("vast", &vec![b' '; 65 << 20]).unwrap_err().message().contains("64 MiB"));
}
