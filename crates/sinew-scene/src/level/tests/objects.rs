//! The objects of Tiled maps and of drawings.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use super::*;

fn table<const N: usize>(members: [(&str, Property); N]) -> BTreeMap<String, Property> {
    members.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

#[test]
fn a_map_lists_its_objects_and_only_solid_layers_collide() {
    let art = tiled::map(
        r#"<objectgroup name="Rock"><object id="1" width="2" height="2"/></objectgroup>
        <objectgroup name="Things" offsetx="100">
          <object id="2" name="door" type="Door" x="10" y="20" width="8" height="4" rotation="90"/>
          <object id="3" class="Spawn" x="4" y="6"><point/></object>
          <object id="4" x="10" y="10"><polyline points="0,0 20,-4"/></object>
          <object id="5" gid="3" x="0" y="40"/>
        </objectgroup><objectgroup name="Notes"><object id="6" template="gone.tx"/></objectgroup>"#,
    );
    let options = LevelOptions::new().pixels_per_metre(2.0).layers(["Rock"]).objects(["Things"]);
    let level = Level::from_bytes(art.as_bytes(), &options).unwrap();
    let [rock, door, spawn, route, tree] = level.objects() else { panic!("{:?}", level.objects()) };
    assert_eq!((level.area(), level.walls().len(), &*rock.layer), (1.0, 0, "Rock"));
    assert_eq!(
        [&door.name, &door.class, &door.id, &door.layer, &spawn.class],
        ["door", "Door", "2", "Things", "Spawn"]
    );
    assert_eq!((door.position, door.size, door.angle), ([54.0, -12.0].into(), [4.0, 2.0].into(), -FRAC_PI_2));
    assert_eq!((spawn.position, spawn.size), ([52.0, -3.0].into(), Vec2::ZERO));
    assert_eq!(route.points, [[55.0, -5.0], [65.0, -3.0]].map(Vec2::from));
    assert_eq!((tree.position, tree.size), ([52.5, -12.5].into(), [5.0, 15.0].into()));
}

#[test]
fn properties_are_the_same_in_every_syntax() {
    let xml = tiled::map(
        r#"<objectgroup><object><properties><property name="a" type="float" value="1.5"/><property name="b">x
y</property><property name="c" type="class"><properties><property name="d" type="bool" value="true"/></properties></property>
        <property name="e" type="object" value="7"/></properties></object></objectgroup>"#,
    );
    let json = |properties| {
        format!(r#"{{"tilewidth": 1, "tileheight": 1, "layers": [{{"objects": [{{"properties": {properties}}}]}}]}}"#)
    };
    let listed = r#"[{"name": "a", "type": "float", "value": 1.5}, {"name": "b", "value": "x\ny"},
        {"name": "c", "type": "class", "value": {"d": true}}, {"name": "e", "type": "object", "value": 7}]"#;
    let expected = table([
        ("a", Property::Number(1.5)),
        ("b", Property::Text("x\ny".into())),
        ("c", Property::Table(table([("d", Property::Bool(true))]))),
        ("e", Property::Text("7".into())),
    ]);
    for art in [xml, json(listed), json(r#"{"a": 1.5, "b": "x\ny", "c": {"d": true}, "e": "7"}"#)] {
        assert_eq!(read(&art).objects()[0].properties, expected, "{art}");
    }
}

#[test]
fn an_object_inherits_from_its_template_and_its_tile() {
    let art =
        r#"{"tilewidth": 1, "tileheight": 1, "layers": [{"objects": [{"template": "a.tj", "properties": {"a": 1}}]}]}"#;
    let level = Level::from_bytes_with(art.as_bytes(), &in_pixels(), |path| {
        Ok(match path {
            "a.tj" => r#"{"tileset": {"firstgid": 1, "source": "b.tsj"}, "object": {"gid": 1, "name": "Bat", "properties": {"a": 2, "b": 2}}}"#,
            _ => r#"{"tiles": {"0": {"type": "Mob"}}, "tileproperties": {"0": {"b": 3, "c": 3}}}"#,
        }
        .into())
    });
    let bat = &level.unwrap().objects()[0].clone();
    assert_eq!((&*bat.name, &*bat.class), ("Bat", "Mob"));
    assert_eq!(bat.properties.values().filter_map(Property::number).collect::<Vec<_>>(), [1.0, 2.0, 3.0]);
}

#[test]
fn a_drawing_lists_what_has_a_name_a_class_or_data() {
    let art = svg::svg(
        r##"<rect width="2" height="2"/><defs><circle id="dot" r="2"/></defs>
        <g inkscape:groupmode="layer" inkscape:label="Things" display="none" transform="scale(2)">
          <rect id="r7" inkscape:label="door" x="10" width="8" height="4" transform="rotate(90)"/>
          <use href="#dot" x="5" y="6" class="coin" data-worth="5"/><path id="route" d="M0 0h9v3" fill="none"/>
          <image id="tree" x="1" width="2" height="4" href="gone.png"/><circle r="1"/>
        </g>"##,
    );
    let level = Level::from_bytes(art.as_bytes(), &in_pixels().objects(["Things"])).unwrap();
    let [door, coin, route, tree] = level.objects() else { panic!("{:?}", level.objects()) };
    assert_eq!((level.area(), level.walls().len(), level.warnings().len()), (4.0, 0, 0));
    assert_eq!([&door.name, &door.id, &door.layer, &coin.class], ["door", "r7", "Things", "coin"]);
    assert_eq!((door.position, door.size, door.angle), ([-4.0, 28.0].into(), [16.0, 8.0].into(), FRAC_PI_2));
    assert_eq!((coin.position, coin.properties["worth"].number()), ([10.0, 12.0].into(), Some(5.0)));
    assert_eq!(route.points, [[0.0, 0.0], [18.0, 0.0], [18.0, 6.0]].map(Vec2::from));
    assert_eq!(tree.position, [4.0, 4.0].into());
}

#[test]
fn objects_past_the_limit_stay_solid() {
    let instances: String = (0..200).map(|x| format!("<object template='a.tx' x='{x}'/>")).collect();
    let art = tiled::map(&format!("<objectgroup>{instances}</objectgroup>"));
    let template = format!("<template><object name='{}' width='1' height='1'/></template>", "a".repeat(1 << 20));
    let level = Level::from_bytes_with(art.as_bytes(), &in_pixels(), |_| Ok(template.clone().into())).unwrap();
    assert_eq!((level.area(), level.objects().len()), (200.0, 128));
    assert!(level.warnings()[0].contains("128 MiB"));
}
