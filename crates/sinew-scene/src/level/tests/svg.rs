use std::f32::consts::PI;

use super::*;

pub(super) fn svg(body: &str) -> String {
    let spaces =
        r#"xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape""#;
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {spaces} width="100" height="100">{body}</svg>"#)
}

pub(super) const SQUARE: &str = r#"<rect width="10" height="10"/>"#;

#[test]
fn every_shape_has_its_area() {
    let shapes = [
        (r#"<rect x="-500" width="30" height="20"/>"#, 600.0),
        (r#"<rect width="50%" height="1in"/>"#, 4800.0),
        (r#"<rect width="30" height="20" rx="5"/>"#, 500.0 + 25.0 * PI),
        (r#"<rect width="30" height="20" style="transform: scale(2) rotate(9deg) translate(3px, 4px)"/>"#, 2400.0),
        (r#"<circle r="40"/>"#, 1600.0 * PI),
        (r#"<circle r="0.05"/>"#, 0.0025 * PI),
        (r#"<ellipse rx="40" ry="10"/>"#, 400.0 * PI),
        (r#"<polygon points="0,0 30,0 0,20"/>"#, 300.0),
        (r#"<polyline points="0,0 30,0 0,20"/>"#, 300.0),
        (r#"<path d="M0 0Q15 40 30 0"/>"#, 400.0),
        (r#"<path d="m0 0c0 20 30 20 30 0z"/>"#, 360.0),
        (r#"<path d="M0 0a20 20 0 0040 0z"/>"#, 200.0 * PI),
        (r#"<path d="M0 0h9v9h-9zM3 3h3v3h-3z"/>"#, 81.0),
        (r#"<path d="M0 0h9v9h-9zM3 3v3h3v-3z"/>"#, 72.0),
        (r#"<path d="M0 0h9v9h-9zM3 3h3v3h-3z" style="fill-rule:evenodd"/>"#, 72.0),
        (r#"<path d="M0 0h9v9h-9z"/><path d="M3 3v3h3v-3z"/>"#, 81.0),
        (r#"<g transform="scale(-2 3) skewX(20)"><rect width="10" height="10" transform="rotate(9)"/></g>"#, 600.0),
    ];
    for (shape, area) in shapes {
        assert_near(read(svg(shape)).area(), area, 0.003);
    }
}

#[test]
fn units_and_view_boxes_give_the_size_that_a_browser_shows() {
    let pages = [
        ("", [0.0, 0.0, 10.0, 10.0]),
        (r#"width="0" height="0""#, [0.0, 0.0, 10.0, 10.0]),
        (r#"width="100%" height="100%" viewBox="-5 -5 20 20""#, [5.0, 5.0, 15.0, 15.0]),
        (r#"width="25.4mm" height="1in" viewBox="0,0,10,10""#, [0.0, 0.0, 96.0, 96.0]),
        (r#"width="40" height="20" viewBox="0 0 10 10""#, [10.0, 0.0, 30.0, 20.0]),
        (r#"style="background-color:red""#, [0.0, 0.0, 10.0, 10.0]),
    ];
    for (page, expected) in pages {
        let found = extent(&read(format!("<svg {page}>{SQUARE}</svg>")));
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3), "{page}: {found:?}");
    }
}

#[test]
fn copies_are_placed_and_clips_trim() {
    let copies =
        r##"<defs><rect id="a" width="10" height="10"/></defs><use xlink:href="#a" x="20"/><use href="#a" y="30"/>"##;
    assert_eq!(extent(&read(svg(copies))), [0.0, 0.0, 30.0, 40.0]);
    let symbol =
        format!(r##"<symbol id="s" viewBox="0 0 5 5">{SQUARE}</symbol><use href="#s" x="3" width="20" height="20"/>"##);
    assert_eq!(extent(&read(svg(&symbol))), [3.0, 0.0, 23.0, 20.0]);
    let clipped = format!(
        r#"<clipPath id="c" transform="translate(1)">{SQUARE}</clipPath>
           <circle r="8" clip-path="url(#c)" transform="translate(50) scale(2)"/>"#
    );
    assert_eq!(extent(&read(svg(&clipped)))[..3], [52.0, 0.0, 66.0]);
}

#[test]
fn a_css_transform_is_read_or_else_warned_of() {
    let styled = |transform: &str| read(svg(&format!("<style>rect {{ transform: {transform} }}</style>{SQUARE}")));
    assert_eq!(extent(&styled("translate(5px, 0)")), [5.0, 0.0, 15.0, 10.0]);
    assert_eq!(extent(&styled("translateY(1rem) rotate(0.5turn) scaleX(2)")), [-20.0, 6.0, 0.0, 16.0]);
    assert!(styled("rotateX(10deg)").warnings()[0].contains("CSS `transform: rotateX(10deg)`"));
}

#[test]
fn hidden_things_are_left_out() {
    for hiding in
        [r#"display="none""#, r#"style="visibility:hidden""#, r#"opacity="0""#, r#"fill-opacity="0""#, "class='off'"]
    {
        let level =
            read(svg(&format!("<style><![CDATA[svg > .off {{ display: none }}]]></style><g {hiding}>{SQUARE}</g>")));
        assert_eq!((level.shapes().count(), level.warnings().len()), (0, 1), "{hiding}");
    }
}

#[test]
fn decoration_neither_adds_nor_takes_away() {
    let body = r#"<pattern id="p"><image href="gone.png"/></pattern><marker id="m"><circle r="50"/></marker><text>Hi</text>
        <rect width="10" height="10" fill="url(#p)" filter="url(#gone)" mask="url(#gone)"/>
        <path d="M20 0h10v10h-10z" marker-end="url(#m)" stroke="red" stroke-width="9" style="filter:blur(2px) !important"/>"#;
    let level = read(svg(body));
    assert_eq!((level.area(), level.walls().len()), (200.0, 0));
    assert!(level.warnings()[0].contains("text"));
}

#[test]
fn what_is_not_filled_is_a_wall() {
    let lines = [
        (r#"<path d="M0 0h9v9" fill="none" stroke="red"/>"#, 3, false),
        (r#"<path d="M0 0h9v9" fill="none"/>"#, 3, false),
        (r#"<path d="M0 0h9v9L0 0" fill="transparent" stroke="red"/>"#, 3, true),
        (r#"<rect width="9" height="9" style="fill:red;fill-opacity:0;stroke:red"/>"#, 4, true),
        (r#"<line x2="9" y2="4" stroke="red"/>"#, 2, false),
        (r#"<line x2="9" y2="4"/>"#, 2, false),
        (r#"<path d="M0 0l3 1 3 1" stroke="red" transform="rotate(17)"/>"#, 3, false),
    ];
    for (line, points, closed) in lines {
        let level = read(svg(line));
        let walls: Vec<_> = level.walls().iter().map(|wall| (wall.points.len(), wall.closed)).collect();
        assert_eq!((level.area(), walls), (0.0, vec![(points, closed)]), "{line}");
    }
}

#[test]
fn layers_are_chosen_by_label_even_if_hidden() {
    let art = svg(r#"<g transform="scale(2)" display="none">
          <g inkscape:groupmode="layer" inkscape:label="Fels &amp; Höhle" style="display:none"><rect width="1" height="1"/></g>
        </g>
        <g inkscape:groupmode="layer" inkscape:label="Sky" id="layer2"><g id="g7"><rect x="9" width="3" height="3"/></g></g>"#);
    let area =
        |layers: &[&str]| Level::from_bytes(art.as_bytes(), &in_pixels().layers(layers.to_vec())).map(|l| l.area());
    assert_eq!([area(&[]), area(&["Fels & Höhle"]), area(&["Sky", "Fels & Höhle"])], [Ok(9.0), Ok(4.0), Ok(13.0)]);
    assert_eq!(area(&["g7"]), Ok(9.0));
    let message = area(&["g7", "sky"]).unwrap_err().to_string();
    assert_eq!(message, r#"there is no layer "sky"; the file has "Fels & Höhle", "Sky""#);
}

#[test]
fn pieces_that_abut_or_all_but_do_have_no_seam() {
    for degrees in 0..90 {
        let bricks = r#"<rect width="300.33" height="50"/><rect x="300.34" y="0.001" width="299.66" height="50"/>
            <rect y="50" width="170" height="50"/><rect x="170" y="50" width="430" height="50"/>"#;
        let level = read(svg(&format!(r#"<g transform="rotate({degrees})">{bricks}</g>"#)));
        assert_eq!(counts(&level), [[4]], "at {degrees} degrees");
        assert_near(level.area(), 60_000.0, 2e-4);
    }
    assert_eq!(counts(&read(svg(r#"<rect width="900" height="9"/><rect y="9.25" width="900" height="9"/>"#))).len(), 2);
}

#[test]
fn every_way_of_saving_gives_the_same_level() {
    let text = format!("<?xml version=\"1.0\"?>\n<!-- é <g> -->\n{}", svg(SQUARE));
    let wide = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    let forms: [Vec<u8>; 9] = [
        format!("\u{feff}{text}").into(),
        format!("\r\n  {}", text.replace('\n', "\r\n")).into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        text.chars().map(|letter| letter as u8).collect(),
        gzipped(text.as_bytes()),
        r#"<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY ten "10">]>
           <svg xmlns="&ns;"><switch><foreignObject requiredExtensions="x"/><rect width="&ten;" height="10"/></switch></svg>"#.into(),
        r#"<s:svg xmlns:s="http://www.w3.org/2000/svg"><s:rect width="1e1" height="10px"/></s:svg>"#.into(),
        r##"<svg><defs><rect id="a" width="10" height="10"/></defs><use xlink:href="#a"/></svg>"##.into(),
    ];
    for form in forms {
        assert!(Level::is_art(&form));
        assert_eq!(read(&form), read(&text));
    }
}

#[test]
fn path_data_gives_an_outline() {
    let level = Level::from_path_data("M0 0h9v9h-9zM3 3v3h3v-3zM20 0h1v1z", &in_pixels()).unwrap();
    let mut world = sinew::World::new();
    let soft = world.add_soft(sinew::SoftDef::new(level.outline().unwrap())).unwrap();
    assert!((world.soft(soft).unwrap().rest_area() - 81.0).abs() < 1e-3);
    assert!(Level::from_path_data("M0 0h9v9\"/><rect", &in_pixels()).unwrap_err().to_string().contains("faulty"));
}

#[test]
fn faults_are_refused_with_their_place() {
    assert_refused(svg("\n\n<path d='M0 0h9v9 L NaN 3'/>"), "line 3");
    assert_refused(svg("\n<polygon points='0,0 9,0 9,9 oops 0,9'/>"), "line 2");
    assert_refused(svg("\n<g transform='rotate(3deg'/>"), "line 2");
    assert_refused(svg("\n<g>"), "2:");
    assert_refused(svg("").replace("http://www.w3.org/2000", "https://www.w3.org/2000"), "`xmlns`");
    assert_refused(svg("<g id='a'><use href='#a'/></g>"), "copies itself");
    assert_refused(svg("<rect width='1e9' height='1'/>"), "16 million");
    assert_refused(svg("<path d='M0 0A1e200 1e200 0 1 1 1 0'/>"), "1e200");
    assert_refused(svg("<circle r='1e35'/>"), "1e35");
}

#[test]
fn small_files_that_stand_for_too_much_are_refused() {
    let doubled = |first: &str| {
        let copies = (1..30).map(|k| format!("<g id='g{k}'><use href='#g{0}'/><use href='#g{0}'/></g>", k - 1));
        svg(&format!("<g id='g0'>{first}</g>{}", copies.collect::<String>()))
    };
    assert_refused(doubled(SQUARE), "250,000 elements");
    assert_refused(doubled(&format!("<path d='M0 0{}'/>", "h1v1".repeat(9999))), "bytes of paths");
    assert_refused(format!("<svg>{}", "<g a='/>'>".repeat(100_000)), "nesting");
    let entities = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]><svg>{}</svg>", "x".repeat(99_999), "&a;".repeat(99_999));
    assert_refused(entities, "bytes");
    assert_eq!(read(format!("<svg>{}{SQUARE}{}</svg>", "<g>".repeat(98), "</g>".repeat(98))).area(), 100.0);
}
