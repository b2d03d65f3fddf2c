use std::f32::consts::PI;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;

/// Tile 1 is whole, 2 is a wedge in the top-left corner that is 8 wide and 4 high, and 3 has a picture of 10 by 30.
const TILES: &str = r#"<image source="gone.png"/>
    <tile id="2"><image width="10" height="30" source="gone.png"/></tile>
    <tile id="1"><objectgroup><object x="0" y="0"><polygon points="0,0 8,0 0,4"/></object></objectgroup></tile>"#;

pub(super) fn map(layers: &str) -> String {
    let tileset = format!(r#"<tileset firstgid="1" tilewidth="10" tileheight="10">{TILES}</tileset>"#);
    format!(r#"<map orientation="orthogonal" tilewidth="10" tileheight="10">{tileset}{layers}</map>"#)
}

fn row(tiles: &str) -> String {
    format!(
        r#"<layer name="Row" width="{}" height="1"><data encoding="csv">{tiles}</data></layer>"#,
        tiles.split(',').count()
    )
}

fn objects(objects: &str) -> Level {
    read(map(&format!("<objectgroup>{objects}</objectgroup>")))
}

#[test]
fn every_encoding_gives_the_same_level() {
    let bytes: Vec<u8> = [1_u32, 0, 1, 1, 1, 1].into_iter().flat_map(u32::to_le_bytes).collect();
    let zlib = file::read_up_to(flate2::read::ZlibEncoder::new(&bytes[..], Default::default()), u64::MAX).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let xml = |data: &str| map(&format!(r#"<layer width="3" height="2"><data {data}</data></layer>"#));
    let json = |data: &str| {
        let layer = format!(r#"{{"type": "tilelayer", "width": 3, "height": 2, {data}}}"#);
        format!(r#"{{"tilewidth": 10, "tileheight": 10, "tilesets": [{{"firstgid": 1}}], "layers": [{layer}]}}"#)
    };
    let mut forms = vec![
        xml("encoding='csv'>\r\n1,0,1,\r\n1,1,1\r\n"),
        xml(&format!("><tile gid='1'/><tile/>{}", "<tile gid='1'/>\n".repeat(4))),
        json(r#""data": [1, 0, 1, 1, 1, 1]"#),
    ];
    for (name, packed) in [("", bytes.clone()), ("zlib", zlib), ("gzip", gzipped(&bytes)), ("zstd", zstd)] {
        let text = STANDARD.encode(packed);
        forms.push(xml(&format!("encoding='base64' compression='{name}'>\n  {text}\n")));
        forms.push(json(&format!(r#""encoding": "base64", "compression": "{name}", "data": "{text}""#)));
    }
    for form in forms {
        let level = read(&form);
        assert_eq!(
            (level.area(), counts(&level), is_solid(&level, [15.0, 5.0])),
            (500.0, vec![vec![8]], false),
            "{form}"
        );
    }
}

#[test]
fn tiles_are_flipped_and_turned() {
    // The flags are across, down and diagonal. Tiled turns a tile clockwise by setting the first and the last.
    let wedges = [
        (0b000, [0.0, 0.0, 8.0, 4.0], [0.0, 0.0]),
        (0b100, [2.0, 0.0, 10.0, 4.0], [10.0, 0.0]),
        (0b010, [0.0, 6.0, 8.0, 10.0], [0.0, 10.0]),
        (0b110, [2.0, 6.0, 10.0, 10.0], [10.0, 10.0]),
        (0b001, [0.0, 0.0, 4.0, 8.0], [0.0, 0.0]),
        (0b101, [6.0, 0.0, 10.0, 8.0], [10.0, 0.0]),
        (0b011, [0.0, 2.0, 4.0, 10.0], [0.0, 10.0]),
        (0b111, [6.0, 2.0, 10.0, 10.0], [10.0, 10.0]),
    ];
    for (flags, bounds, corner) in wedges {
        let tile = row(&(flags << 29 | 2_u32).to_string());
        let level = read(map(&tile));
        assert_eq!((extent(&level), level.area(), is_solid(&level, corner)), (bounds, 16.0, true), "{flags:b}");
        assert_eq!(read(map(&(tile + &row("1")))).area(), 100.0, "a flipped tile cancels nothing");
    }
}

#[test]
fn a_large_tile_stands_on_its_cell() {
    assert_eq!(extent(&read(map(&row("0,3")))), [10.0, -20.0, 20.0, 10.0]);
    assert_eq!(extent(&read(map(&row(&(1_u32 << 29 | 3).to_string())))), [0.0, 0.0, 30.0, 10.0]);
    let shifted = map(&row("3")).replace("<image source", "<tileoffset x='1' y='2'/><image source");
    assert_eq!(extent(&read(shifted)), [1.0, -18.0, 11.0, 12.0]);
    let fitted = map(&row("3")).replace("firstgid", "tilerendersize='grid' firstgid");
    assert_eq!(extent(&read(fitted)), [0.0, 0.0, 10.0, 10.0]);
}

#[test]
fn chunks_groups_and_offsets_add_up() {
    let chunks =
        r#"<chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="-1" width="2" height="1">1,1</chunk>"#;
    let art = map(&format!(
        r#"<group name="Cave" offsetx="100"><layer name="Rock" offsetx="0.5" offsety="-3" visible="0">
           <data encoding="csv">{chunks}</data></layer></group>{}
           <layer name="Blank" width="30" height="20"><data encoding="csv"/></layer>"#,
        row("1")
    ));
    let layers = |name: &str| Level::from_bytes(art.as_bytes(), &in_pixels().layers([name]));
    assert_eq!(extent(&layers("Rock").unwrap()), [90.5, -13.0, 120.5, -3.0]);
    assert_eq!(counts(&layers("Cave").unwrap()), [[4]]);
    assert_eq!(read(&art).area(), 400.0);
    assert!(layers("Rok").unwrap_err().to_string().contains(r#""Cave", "Rock", "Row", "Blank""#));
}

#[test]
fn objects_have_their_shapes() {
    assert_eq!(
        extent(&objects(r#"<object x="5" y="5" width="20" height="10" rotation="90"/>"#)),
        [-5.0, 5.0, 5.0, 25.0]
    );
    assert_near(objects(r#"<object width="20" height="10"><ellipse/></object>"#).area(), 50.0 * PI, 0.003);
    assert_near(objects(r#"<object width="30" height="10"><capsule/></object>"#).area(), 200.0 + 25.0 * PI, 0.003);
    assert_eq!(objects(r#"<object><polygon points="0,0 4,4 4,0 0,4"/></object>"#).area(), 8.0);
    let wall = objects(r#"<object x="1" y="2"><polyline points="0,0 4,4 9,0"/></object>"#);
    assert_eq!((extent(&wall), wall.area(), wall.walls()[0].closed), ([1.0, 2.0, 10.0, 6.0], 0.0, false));
    let marks = r#"<object><point/></object><object width="9" height="9"><text>Hi</text></object><object x="3"/>"#;
    assert_eq!(objects(marks).bounds(), None);
    assert_eq!(extent(&objects(r#"<object gid="2" x="5" y="50" width="20" height="30"/>"#)), [5.0, 20.0, 21.0, 32.0]);
    assert_eq!(extent(&objects(r#"<object gid="2147483650" rotation="180"/>"#)), [-10.0, 6.0, -2.0, 10.0]);
}

#[test]
fn tilesets_and_templates_are_found_relative_to_their_owner_and_read_once() {
    let art = r#"<map tilewidth="10" tileheight="10">
        <tileset firstgid="7" source="..\art\cave.tsx"/><tileset firstgid="99" source="unused.tsx"/>
        <layer width="2" height="1"><data encoding="csv">7,8</data></layer>
        <objectgroup>
          <object template="kit/wedge.tx" x="50" y="50"/> <object template="kit/wedge.tx" x="80" y="50" width="20" height="10"/>
          <object template="kit/slab.tj" x="200" width="30" height="2"/>
        </objectgroup></map>"#;
    let mut asked = Vec::new();
    let level = Level::from_bytes_with(art.as_bytes(), &in_pixels(), |name| {
        asked.push(name.to_owned());
        Ok(match name {
            "../art/cave.tsx" => format!("<tileset tilewidth='10' tileheight='10'>{TILES}</tileset>").into(),
            "kit/wedge.tx" => {
                "<template><tileset firstgid='1' source='../../art/cave.tsx'/><object gid='2'/></template>".into()
            }
            _ => r#"{"type": "template", "object": {"width": 30, "height": 9}}"#.into(),
        })
    });
    assert_eq!(level.unwrap().area(), 116.0 + 16.0 + 32.0 + 60.0);
    assert_eq!(asked, ["../art/cave.tsx", "kit/wedge.tx", "kit/slab.tj"]);
    assert_refused(art, "tileset ../art/cave.tsx");
}

#[test]
fn a_size_without_an_area_comes_from_the_template() {
    for size in ["", "width='0' height='0'", "width='20'"] {
        let art = map(&format!("<objectgroup><object template='slab.tx' {size}/></objectgroup>"));
        let template = |_: &str| Ok("<template><object width='30' height='9'/></template>".into());
        assert_eq!(Level::from_bytes_with(art.as_bytes(), &in_pixels(), template).unwrap().area(), 270.0, "{size}");
    }
}

#[test]
fn a_layer_is_offset_in_tiles() {
    assert_eq!(extent(&read(map(&row("1,2").replace("name=", "x='2' y='-1' name=")))), [20.0, -10.0, 38.0, 0.0]);
}

#[test]
fn json_from_before_tiled_1_2_keys_its_tiles_by_id() {
    let old = r#"{"version": 1, "tilewidth": 10, "tileheight": 10, "layers": [{"width": 2, "height": 1, "data": [11, 3]}],
        "tilesets": [{"firstgid": 1, "tiles": {"10": {"objectgroup": {"objects": [{"width": 3, "height": 3}]}}, "2": {}}}]}"#;
    assert_eq!(read(old).area(), 109.0);
}

#[test]
fn a_picture_of_unknown_size_is_warned_of() {
    assert_eq!(read(map(&row("1,3"))).warnings(), [""; 0]);
    assert!(read(map(&row("1,3")).replace(r#"width="10" height="30""#, "")).warnings()[0].contains("size"));
}

#[test]
fn what_cannot_be_placed_is_refused_by_name() {
    assert_refused(map("").replace("orthogonal", "oblique"), "oblique");
    assert_refused(map("").replace("orthogonal\"", "hexagonal\" hexsidelength='11'"), "`hexsidelength` is 11");
    assert_refused(map(&row("1,x")), r#"layer "Row": a tile is "x""#);
    assert_refused(map(&row("1,1")).replace(r#"width="2""#, r#"width="3""#), "fewer tiles");
    assert_refused(map(&row("1")).replace(r#"firstgid="1""#, r#"firstgid="5""#), "tile 1 is in none");
    assert_refused(map("<objectgroup><object id='4' x='NaN' width='1' height='1'/></objectgroup>"), "object 4");
    assert_refused(map("<objectgroup><object x='3,5'/></objectgroup>"), r#"line 3: `x` is "3,5""#);
    assert_refused(map("<layer width='4000000000' height='4000000000'><data/></layer>"), "33,554,432 tiles");
    let bomb = STANDARD.encode(gzipped(&vec![0; 1 << 20]));
    let layer = format!("<layer width='1' height='1'><data encoding='base64' compression='gzip'>{bomb}</data></layer>");
    assert_refused(map(&layer), "more tiles");
}
