//! CSS, masks and arcs in an SVG. The areas are those that a browser paints.

use std::f32::consts::PI;

use super::svg::{SQUARE, svg};
use super::*;

#[track_caller]
fn assert_quiet_area(body: &str, area: f32) {
    let level = read(svg(body));
    assert!((level.area() - area).abs() <= 0.003 * area, "{body}: {}, not {area}", level.area());
    assert_eq!(level.warnings(), [""; 0], "{body}");
}

#[test]
fn a_stroke_is_a_wall_in_any_colour() {
    let colours = [
        "light-dark(rgb(0, 0, 0), rgb(255, 255, 255))",
        "color(display-p3 1 0 0)",
        "var(--stroke-0, black)",
        "var(--a, var(--b, OKLCH(60% 0.1 120)))",
        "lab(50 20 20 / 50%)",
        "rgb(0 0 0 / 1%)",
        "CURRENTCOLOR",
        "url(#gone) red",
    ];
    for colour in colours {
        for stroke in [format!("stroke='{colour}'"), format!("style='stroke:{colour}'")] {
            // It is filled, so that only its stroke can make it a wall.
            let level = read(svg(&format!("<path d='M0 0h9' {stroke}/>")));
            assert_eq!((level.walls().len(), level.warnings().len()), (1, 0), "{stroke}");
        }
    }
    let guessed = read(svg("<path d='M0 0h9' stroke='color-mix(in srgb, red, blue)'/>"));
    assert!(guessed.walls().len() == 1 && guessed.warnings()[0].contains("color-mix"));
    assert_eq!(read("<svg stroke='red'><path d='M0 0h9'/></svg>").walls().len(), 1);
    assert_eq!(read(svg("<path d='M0 0h9' stroke='oklch(60% 0.1 120 / 0)'/>")).walls(), []);
}

#[test]
fn a_strange_declaration_is_skipped_alone() {
    let strange = [
        "--tint:red",
        "font:12px/1.2 Arial",
        "fill-rule:",
        "",
        "a b",
        "x:{;}",
        "content:';'",
        "/*;*/",
        "color:red!",
        "@a",
    ];
    for first in strange {
        let styled = format!("<rect width='50' height='50' style=\"{first};display:none\"/>");
        let ruled = format!("<style>.a{{{first};display:none}}</style><rect width='50' height='50' class='a'/>");
        for body in [styled, ruled] {
            assert_eq!(read(svg(&(body + SQUARE))).area(), 100.0, "{first}");
        }
    }
}

#[test]
fn the_strongest_declaration_counts() {
    let hidden = [
        ("", "fill='None'"),
        ("", "style='DISPLAY : None /* old */'"),
        ("", "fill='rgb(0 0 0 / 0%)'"),
        (":root{--f:none}", "style='fill:var(--f)'"),
        ("svg{--a:0%} .a{--b:rgb(0 0 0 / var(--a))}", "fill='var(--b, red)'"),
        ("#b{display:none} .a{display:inline}", "display='inline'"),
        (".a{display:none !important}", "style='display:inline'"),
        (".a{opacity:1!important}", "style='opacity:0 ! IMPORTANT'"),
        ("@font-face{font-family:a} b, svg > .a{visibility:hidden} a:not(b){cursor:help}", ""),
        ("svg{fill:none} .a{fill:inherit} rect:not(b){cursor:help} #b + rect{fill:red}", "fill='red' stroke='none'"),
    ];
    for (sheet, more) in hidden {
        assert_quiet_area(
            &format!("<style>{sheet}</style><rect id='b' class='a' width='50' height='50' {more}/>{SQUARE}"),
            100.0,
        );
    }
}

#[test]
fn css_may_give_the_geometry() {
    assert_quiet_area("<circle style='r:20px;cx:1em'/>", 400.0 * PI);
    assert_quiet_area("<style>rect{width:2rem;height:101.6Q}</style><rect width='1' height='1'/>", 32.0 * 96.0);
    assert_quiet_area("<path d='M0 0h1v1z' style='d:path(\"M0 0h10v10z\")'/>", 50.0);
    for page in
        ["width='2rem' height='2rem'", "style='width:32px;height:32px'", "width='32' height='32' style='width:100%'"]
    {
        assert_eq!(read(format!("<svg viewBox='0 0 16 16' {page}>{SQUARE}</svg>")).area(), 400.0, "{page}");
    }
}

#[test]
fn what_could_change_the_shape_and_is_not_read_is_named() {
    for (body, name) in [
        ("<style>rect:not(.k){display:none}</style>", "rect:not(.k)"),
        ("<style>@media (min-width:1px){rect{fill:none}}</style>", "@media"),
        ("<style>@import url(a.css);</style>", "@import"),
        ("<style>g{color:red; rect{fill:none}}</style>", "within another"),
        ("<style media='print'>rect{fill:none}</style>", "media"),
        ("<style>rect{--a:var(--a);fill:var(--a)}</style>", "var(--a)"),
        ("<g style='clip-path:inset(50px)'/>", "inset(50px)"),
        ("<g style='rotate:45deg'/>", "rotate: 45deg"),
        ("<g style='-webkit-mask-image:url(a.png)'/>", "mask-image"),
        ("<g style='transform:translate(50%)'/>", "translate(50%)"),
        ("<g style='transform:translate(5, 5)'/>", "translate(5, 5)"),
        ("<g display='contents'/>", "contents"),
        ("<style>rect:lang(en){fill:none}</style>", ":lang(en)"),
        ("<marker><rect id='a'/></marker><use href='#a'/>", "#a"),
        ("<rect width='50vw' height='9'/>", "50vw"),
        ("<rect width='calc(1px + 2%)' height='9'/>", "calc("),
        ("<use href='parts.svg#rock'/>", "parts.svg"),
        ("<g><animateTransform/></g>", "animateTransform"),
        ("<defs><g id='a' fill='var(--c, red)'/></defs><use href='#a' style='--c:none'/>", "--c"),
    ] {
        let level = read(svg(&format!("{body}{SQUARE}")));
        assert!(matches!(level.warnings(), [only] if only.contains(name)), "{body}: {:?}", level.warnings());
    }
}

#[test]
fn a_transform_may_turn_about_the_box_of_its_element() {
    let turned = "style='transform-box:fill-box;transform-origin:50% 50%' transform='matrix(0 1 -1 0 0 0)'";
    let bar = "<rect id='bar' x='75' y='50' width='50' height='100'/>";
    for body in [
        bar.replace("id=", &format!("{turned} id=")),
        format!("<path d='M75 50h50v100h-50z' {turned}/>"),
        format!("<g {turned}><polygon points='0,0 25,0 25,50 0,50' transform='translate(75 50) scale(2)'/></g>"),
        format!("<defs>{}</defs><use href='#bar' y='-9' {turned}/>", bar.replace("x='75'", "x='66'")),
        format!("<defs>{bar}</defs><use href='#bar' {turned}/>"),
        format!(
            "<style>*{{transform-box:fill-box;transform-origin:center}} #bar{{transform:rotate(.25turn)}}</style>{bar}"
        ),
    ] {
        let found = extent(&read(svg(&body)));
        assert!(found.iter().zip([50.0, 75.0, 150.0, 125.0]).all(|(a, b)| (a - b).abs() < 1e-3), "{body}: {found:?}");
    }
}

#[test]
fn a_link_is_a_url_and_leads_to_the_first_with_its_id() {
    assert_quiet_area("<linearGradient id='red rock'/><rect width='10' height='10' fill='url(#red%20rock)'/>", 100.0);
    assert_quiet_area("<defs><rect id='é' width='10' height='10'/></defs><use href='#%C3%A9'/>", 100.0);
    let twice = "<mask id='a'><rect width='5' height='10' fill='#fff'/></mask><clipPath id='a'/>";
    assert_quiet_area(&format!("{twice}<g mask='url(#a)'>{SQUARE}</g>"), 50.0);
}

#[test]
fn what_a_mask_hides_is_not_solid() {
    let (white, black) = ("<rect width='10' height='10' fill='white'/>", "<rect width='4' height='10'/>");
    for (mask, area) in [
        (format!(">{white}{black}"), 60.0),
        (format!(">{black}{white}"), 100.0),
        (format!(">{white}{black}<rect width='1' height='10' fill='#ccc'/>"), 70.0),
        (format!("style='mask-type:alpha'>{black}"), 40.0),
        (format!("maskUnits='userSpaceOnUse' x='0' y='0' width='3' height='50'>{white}"), 30.0),
        (format!("x='50%' height='0.6'>{white}"), 25.0),
        ("x='.2' maskContentUnits='objectBoundingBox'><rect width='.5' height='1' fill='#fff'/>".into(), 30.0),
        ("maskContentUnits='objectBoundingBox'><rect width='.5' height='.5' fill='#fff'/>".into(), 25.0),
        (format!("><clipPath id='c'>{black}</clipPath><g clip-path='url(#c)' transform='scale(.5)'>{white}</g>"), 10.0),
        (format!("mask='url(#o)'>{white}</mask><mask id='o' mask-type='alpha'>{black}"), 40.0),
    ] {
        assert_quiet_area(
            &format!("<mask id='m' {mask}</mask><g mask='url(#m)' transform='translate(20)'>{SQUARE}</g>"),
            area,
        );
    }
    assert_eq!(
        read(svg(&format!(
            "<mask id='m' x='1e9' width='99'>{white}</mask><rect x='1e7' width='1e-3' height='1' mask='url(#m)'/>"
        )))
        .area(),
        0.0
    );
    assert_refused(
        svg(&format!(
            "<mask id='m' x='99'>{white}</mask><g mask='url(#m)'><g transform='scale(1e37)'>{SQUARE}</g></g>"
        )),
        "16 million",
    );
    for (content, word) in
        [("fill='#333'", "half"), ("fill='url(#g)'", "gradient"), ("fill='#fff' stroke='#000'", "strokes")]
    {
        let body = format!(
            "<linearGradient id='g'/><mask id='m'><circle r='5' {content}/></mask><g mask='url(#m)'>{SQUARE}</g>"
        );
        assert!(read(svg(&body)).warnings()[0].contains(word), "{content}");
    }
}

#[test]
fn windows_move_with_what_they_trim() {
    let parts = format!("<mask id='m' mask-type='alpha'>{SQUARE}</mask><symbol id='s'><circle r='50'/></symbol>");
    let copy = read(svg(&format!("{parts}<use href='#s' mask='url(#m)' x='30' height='5' transform='scale(2)'/>")));
    assert_eq!(extent(&copy), [60.0, 0.0, 80.0, 10.0]);
    assert_quiet_area(&format!("<svg x='20' width='4'>{SQUARE}</svg>"), 40.0);
}

#[test]
fn a_mask_trims_walls_but_keeps_those_on_its_rim() {
    let masked = |shape: &str| {
        let mask = "<mask id='m' maskUnits='userSpaceOnUse'><rect width='20' height='20' fill='#fff'/></mask>";
        read(svg(&format!("{mask}<g mask='url(#m)' fill='none' stroke='red'>{shape}</g>")))
    };
    assert_eq!(extent(&masked("<path d='M-50 5H50'/>")), [-0.0625, 5.0, 20.0625, 5.0]);
    assert!(masked("<rect width='20' height='20'/>").walls()[0].closed);
    let open = masked("<rect x='5' y='5' width='50' height='5'/>");
    assert_eq!(open.walls().iter().map(|wall| (wall.points.len(), wall.closed)).collect::<Vec<_>>(), [(4, false)]);
    assert_eq!(masked("<path d='M0 50H50'/>").walls(), []);
    let clipped = svg(&format!("<clipPath id='c'>{SQUARE}</clipPath><line x2='50' clip-path='url(#c)'/>"));
    assert!(read(clipped).warnings()[0].contains("does not trim"));
}

#[test]
fn a_layer_that_is_named_is_read_however_it_is_hidden() {
    for how in ["display='none'", "opacity='0'", "visibility='hidden'", "class='off'"] {
        let (inner, sibling) = (format!("<g id='Solid'>{SQUARE}</g>"), "<rect x='20' width='5' height='5'/>");
        for body in
            [format!("<g id='Solid' {how}>{SQUARE}</g>"), format!("<g id='All'><g {how}>{inner}{sibling}</g></g>")]
        {
            let art = svg(&format!("<style>.off{{display:none!important}}</style><g id='All'/>{body}"));
            assert_eq!(
                Level::from_bytes(art.as_bytes(), &in_pixels().layers(["All", "Solid"])).unwrap().area(),
                100.0,
                "{body}"
            );
        }
    }
}

#[test]
fn a_backdrop_is_warned_of_and_can_be_left_out() {
    let art = svg(&format!("<g id='Sky'><rect width='100%' height='100%'/><text>1</text></g>{SQUARE}"));
    assert!(read(&art).warnings()[1].contains("`layers`"));
    let level = Level::from_bytes(art.as_bytes(), &in_pixels().without(["Sky"])).unwrap();
    assert_eq!((level.area(), level.warnings().len()), (100.0, 0));
    let letterboxed = "<svg width='90' height='10' viewBox='5 5 1 1'><rect x='5' y='5' width='1' height='1'/></svg>";
    assert!(read(letterboxed).warnings()[0].contains("`layers`"));
    assert!(read("<svg width='100%'><rect width='100%' height='9'/></svg>").warnings()[0].contains("no `viewBox`"));
    assert_quiet_area("<path d='M-90 -90h280v280h-280zM10 10v20h20v-20z'/>", 78_000.0);
}

/// `kurbo` makes its arcs with the system's trigonometry, from the same equations.
#[test]
fn arcs_enclose_what_those_of_kurbo_do() {
    use kurbo::Shape;
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let [rx, ry, turn, x, y] = [300, 300, 720, 200, 200].map(|most| 20 + dice.below(most));
        let data = format!("M3 4a{rx} {ry} {turn} {} {} {x} -{y}s0 0 0 0z", dice.below(2), dice.below(2));
        let path = kurbo::BezPath::from_svg(&data).unwrap();
        let level = Level::from_path_data(&data, &in_pixels().tolerance(0.002)).unwrap();
        assert_near(level.area(), path.area().abs() as f32, 0.003);
        let kurbo::Rect { x0, y0, x1, y1 } = path.bounding_box();
        assert!(extent(&level).iter().zip([x0, y0, x1, y1]).all(|(&a, b)| (f64::from(a) - b).abs() < 0.3), "{data}");
    }
    assert_quiet_area("<circle cx='50%' r='20%'/>", 400.0 * PI);
    let wave = Level::from_path_data("M0 0a9 9 0 0 0 0 0q15 40 30 0t30 0", &in_pixels().tolerance(0.002));
    assert_near(wave.unwrap().area(), 800.0, 0.001);
    assert_quiet_area(
        "<symbol id='s'><circle cx='9' cy='9' r='10%'/></symbol><use href='#s' width='50' height='50'/>",
        25.0 * PI,
    );
}

#[test]
fn styles_that_stand_for_too_much_are_refused() {
    let many = |body: &str| svg(&format!("<style>{body}</style>{}", "<g/>".repeat(20_000)));
    assert_refused(many(&"a{fill:red}".repeat(20_000)), "pairs of a style rule");
    assert_refused(many(&format!("g{{content:'{}';fill:red}}", "x".repeat(20_000))), "bytes of styles");
    let masks =
        (1..30).map(|k| format!("<mask id='m{k}'><g mask='url(#m{0})'/><g style='mask:url(#m{0})'/></mask>", k - 1));
    assert_refused(svg(&masks.collect::<String>()), "250,000 elements");
}
