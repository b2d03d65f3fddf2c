//! Damaged and odd files give an error or a level that the engine takes, and never a panic.

use sinew::{BodyDef, World};

use super::*;

const SVG: &str = r##"<svg width="90mm" height="80" viewBox="0 0 100 90" xmlns="http://www.w3.org/2000/svg">
<style>.a { fill-rule: evenodd; font-size: 9px }</style>
<clipPath id="c"><circle cx="20" cy="20" r="30"/></clipPath>
<symbol id="s" viewBox="0 0 9 9"><rect width="9" height="2em" rx="2"/></symbol>
<g id="g" transform="rotate(30 5 5) scale(1.5)" clip-path="url(#c)">
<path class="a" d="M0 0L40 3C9 50 60 20 3 30Q1 2 30 40A20 10 15 1 0 5 5z m3 3 h9 v9 t4 4 s1 2 3 4"/>
<polygon points="0,0 30,0 30,30 10,-10"/></g>
<use href="#s" x="30" width="20" height="20"/><use href="#g" transform="matrix(1 0 0.5 -1 9 9)"/>
<svg x="5" width="50%" height="9"><ellipse rx="30" ry="8"/></svg>
<polyline points="0,0 9,9 20,0" fill="none" stroke="red" stroke-width="2" stroke-dasharray="1 2"/>
</svg>"##;

const STYLED_SVG: &str = r##"<svg viewBox="0 0 100 90" style="width:9rem;height:80px">
<style>:root { --a: 0.8; --b: rgb(9 9 9 / var(--a)) } @media print { g > .a, a:hover { fill: none } }
.a { fill: var(--b, red); transform: rotate(0.1turn) translate(3px, 4px) skewX(9deg) !important; rx: 3px }</style>
<mask id="m" x="0.1" width="0.9"><rect width="90" height="70" fill="oklch(90% 0.1 120)"/><circle cx="9%" r="8" opacity="0.7"/></mask>
<g id="g" mask="url(#m)" style="transform-box: fill-box; transform-origin: 50% 3px" transform="skewY(20)">
<rect class="a" data-a="1" width="40" height="30"/><image x="1" width="9" height="9"/><ellipse cx="50" rx="1em" ry="8"/>
<path d="M0 0A90 40 9 0 1 70 50l9 -60z" style="fill: none; stroke: light-dark(#123, #456); stroke-width: 2"/></g>
<use href="#%67" x="3" style="transform: scale(0.5); transform-box: fill-box"/></svg>"##;

const LAYERS: &str = r#"<group offsetx="0.5"><layer width="3" height="2"><data encoding="csv">1,2,0,3,2684354562,1</data></layer>
<layer><data encoding="base64"><chunk x="-1" y="2" width="1" height="2">AQAAAAIAAAA=</chunk></data></layer></group>
<objectgroup offsety="3"><object x="3" y="4" width="20" height="9" rotation="30"><ellipse/></object>
<object gid="2" x="9" y="9" width="15" height="25" rotation="45"/><object width="8" height="3"><capsule/></object>
<object x="1"><polygon points="0,0 30,3 4,20 25,25"/></object><object><polyline points="0,0 5,5 0,9"/></object></objectgroup>"#;

const JSON: &str = r#"{"tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 12,
"fillmode": "preserve-aspect-fit", "tiles": [{"id": 1, "objectgroup": {"objects": [{"x": 1, "width": 4, "height": 4}]}}]}],
"layers": [{"width": 2, "height": 2, "data": [1, 2, 0, 1]}, {"objects": [{"gid": 2, "x": 3, "width": 9, "height": 5}]}]}"#;

const NUMBERS: [&str; 16] = [
    "0",
    "-0",
    "-1",
    "1",
    "7",
    "0.001",
    "33.333",
    "1e-7",
    "1e-40",
    "9999",
    "1e7",
    "1e11",
    "1e38",
    "1e300",
    "NaN",
    "4294967295",
];

/// Swaps a number for an awkward one, or now and then drops or repeats a stretch of the file.
fn damage(text: &mut String, dice: &mut Dice) {
    let start = dice.below(text.len());
    let end = text.len().min(start + dice.below(40));
    match dice.below(12) {
        0 => text.replace_range(start..end, ""),
        1 => text.insert_str(start, &text.clone()[start..end]),
        _ => {
            let is_numeral = |letter: char| letter.is_ascii_digit() || letter == '.';
            let Some(start) = text[start..].find(is_numeral).map(|at| start + at) else { return };
            let length = text[start..].find(|letter| !is_numeral(letter)).unwrap_or(0);
            text.replace_range(start..start + length, NUMBERS[dice.below(NUMBERS.len())]);
        }
    }
}

/// Whether the art was read. If so, all that is promised of a level holds.
fn is_read(art: &[u8], seed: u64) -> bool {
    let outcome = std::panic::catch_unwind(|| {
        let Ok(level) = Level::from_bytes(art, &LevelOptions::new()) else { return false };
        assert!(level.area().is_finite());
        assert!(
            level.objects().iter().all(|it| it.position.is_finite() && it.size.is_finite() && it.angle.is_finite())
        );
        assert!(level.regions().iter().flat_map(Region::rings).all(polygon::is_simple));
        World::new().add_body(level.shapes().fold(BodyDef::fixed(), BodyDef::with)).unwrap();
        true
    });
    outcome.unwrap_or_else(|_| panic!("seed {seed}: {}", String::from_utf8_lossy(art)))
}

/// The number of files for each test. `SINEW_FUZZ=100000` makes a long run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SINEW_FUZZ").map_or(300, |count| count.parse().unwrap())
}

fn fuzz(sample: &str) {
    let read = seeds().filter(|&seed| {
        let (mut dice, mut text) = (Dice::new(seed), sample.to_owned());
        (0..=dice.below(4)).for_each(|_| damage(&mut text, &mut dice));
        is_read(text.as_bytes(), seed)
    });
    assert!(read.count() as u64 > seeds().end / 10, "most files never reach the geometry");
}

#[test]
fn damaged_drawings() {
    fuzz(SVG);
    fuzz(STYLED_SVG);
}

#[test]
fn damaged_maps() {
    fuzz(&tiled::map(LAYERS));
    fuzz(JSON);
    fuzz(&JSON.replace(r#"[{"id": 1, "#, r#"{"1": {"#).replace("]}}]}],", "]}}}}],"));
}

#[test]
fn damaged_maps_of_other_grids() {
    for grid in ["isometric'", "staggered' staggeraxis='x'", "hexagonal' hexsidelength='8' staggerindex='even'"] {
        let art = grids::map(&format!("orientation='{grid}"), 3, "1,2,0,1,1,805306370", LAYERS);
        fuzz(
            &art.replace("<tile ", "<grid orientation='isometric' width='8' height='4'/><tile ")
                .replace("name=", "x='1' name="),
        );
    }
}

#[test]
fn damaged_projects() {
    fuzz(&ldtk::sample());
}

#[test]
fn blotchy_and_damaged_pictures() {
    for seed in seeds() {
        let mut dice = Dice::new(seed);
        let (grain, across, down) = (dice.below(30), dice.below(99) as f32 / 99.0, dice.below(99) as f32 / 99.0);
        let mut art =
            png::picture(24, |x, y| libm::sinf(across * x) + libm::cosf(down * y) > dice.below(grain + 1) as f32 / 9.0);
        assert!(is_read(&art, seed));
        let at = dice.below(art.len());
        art[at] ^= 1 << dice.below(8);
        is_read(&art, seed);
    }
}
