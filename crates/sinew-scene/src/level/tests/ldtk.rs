use serde_json::{Value, json};

use super::*;

fn layer(name: &str, cells: [i32; 6]) -> Value {
    json!({"__identifier": name, "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 10, "intGridCsv": cells})
}

/// Its floor is of rock, and has a ladder on its left end.
fn level(name: &str, [x, y]: [i32; 2]) -> Value {
    let fields = json!([
        {"__identifier": "Name", "__value": "Grub"},
        {"__identifier": "route", "__value": [{"cx": 2, "cy": 0}]},
        {"__identifier": "friend", "__value": {"entityIid": "b2", "layerIid": "c3"}},
        {"__identifier": "loot", "__value": null},
    ]);
    let entity = json!({
        "__identifier": "Mob", "iid": "a1", "px": [15, 10], "__pivot": [0.5, 1], "width": 4, "height": 6,
        "fieldInstances": fields,
    });
    let things = json!({
        "__identifier": "Things", "__type": "Entities", "__gridSize": 10, "__pxTotalOffsetX": 1, "intGridCsv": [],
        "entityInstances": [entity],
    });
    let layers = [things, layer("Ground", [2, 0, 0, 1, 1, 1]), json!({"__identifier": "Moss", "__type": "Tiles"})];
    json!({"identifier": name, "worldX": x, "worldY": y, "pxWid": 30, "pxHei": 20, "layerInstances": layers})
}

fn project(layout: &str, levels: &[Value]) -> Value {
    let values = json!([{"value": 1, "identifier": "rock"}, {"value": 2, "identifier": "ladder"}]);
    let definitions = json!({"layers": [{"identifier": "Ground", "intGridValues": values}]});
    json!({"jsonVersion": "1.5.3", "defs": definitions, "worldLayout": layout, "levels": levels, "worlds": []})
}

pub(super) fn sample() -> String {
    project("Free", &[level("Hall", [0, 0]), level("Pit", [30, 15])]).to_string()
}

fn read_with(art: impl ToString, options: LevelOptions) -> Result<Level, LevelError> {
    Level::from_bytes(art.to_string().as_bytes(), &options)
}

#[test]
fn each_level_lies_at_its_place() {
    for (layout, places, expected, regions) in [
        ("Free", [[-1, -1], [100, -50]], [-1.0, -50.0, 130.0, 19.0], 2),
        ("GridVania", [[0, 0], [30, 0]], [0.0, 0.0, 60.0, 20.0], 1),
        ("LinearHorizontal", [[-1, -1]; 2], [0.0, 0.0, 60.0, 20.0], 1),
        ("LinearVertical", [[-1, -1]; 2], [0.0, 0.0, 30.0, 40.0], 1),
        ("LinearHorizontal", [[0, 0], [62, 0]], [0.0, 0.0, 92.0, 20.0], 2),
    ] {
        let art = project(layout, &places.map(|place| level("A", place))).to_string();
        let level = read(&art);
        assert!(Level::is_art(art.as_bytes()));
        assert_eq!((extent(&level), level.area(), level.regions().len()), (expected, 800.0, regions), "{layout}");
        assert_eq!(level.warnings(), [""; 0]);
    }
    assert!(!Level::is_art(br#"{"levels": [{"file": "a.svg"}]}"#), "that is a scene with a slip in it");
}

#[test]
fn levels_and_worlds_are_chosen_by_name() {
    let world = |name, levels: Value| json!({"identifier": name, "worldLayout": "LinearHorizontal", "levels": levels});
    let worlds =
        [world("Day", json!([level("A", [-1; 2]), level("B", [-1; 2])])), world("Night", json!([level("C", [-1; 2])]))];
    let art = json!({"jsonVersion": "1.5.3", "worldLayout": null, "levels": [], "worlds": worlds});
    let chosen = |names: &[&str]| read_with(&art, in_pixels().levels(names.to_vec()));
    assert!(chosen(&[]).unwrap().warnings()[0].contains(r#""A" and "C" overlap"#));
    assert_eq!(chosen(&["Day"]).map(|level| (level.area(), level.warnings().len())), Ok((800.0, 0)));
    assert_eq!(extent(&chosen(&["B"]).unwrap()), [30.0, 0.0, 60.0, 20.0]);
    let error = chosen(&["b"]).unwrap_err();
    assert_eq!((error.field(), error.to_string().contains(r#""Day", "Night", "A""#)), (Some("levels"), true));
    assert_eq!(read_with("<svg/>", in_pixels().levels(["A"])).unwrap_err().field(), Some("levels"));
}

#[test]
fn layers_and_values_are_chosen_by_name() {
    let area = |options| read_with(sample(), options).map(|level| level.area());
    assert_eq!(area(in_pixels().layers(["Ground"])), Ok(800.0));
    assert_eq!(area(in_pixels().layers(["Ground.ladder"])), Ok(200.0));
    assert_eq!(area(in_pixels().without(["Ground.2"])), Ok(600.0));
    assert!(
        area(in_pixels().layers(["Ground.lava"])).unwrap_err().to_string().contains(r#""Ground", "Moss", "Things""#)
    );
    assert!(read_with(sample(), in_pixels().layers(["Moss"])).unwrap().warnings()[0].contains("only an IntGrid"));
}

#[test]
fn a_level_may_have_a_file_of_its_own() {
    let stub = |name: &str, x| {
        let path = format!("cave\\{name}.ldtkl");
        json!({"identifier": name, "worldX": x, "worldY": 0, "layerInstances": null, "externalRelPath": path})
    };
    let (art, mut asked) = (project("Free", &[stub("A", 0), stub("B", 50)]).to_string(), Vec::new());
    let found = Level::from_bytes_with(art.as_bytes(), &in_pixels().levels(["B"]), |path| {
        asked.push(path.to_owned());
        Ok(level("B", [50, 0]).to_string().into())
    });
    assert_eq!(found.unwrap().regions(), read(level("B", [50, 0]).to_string()).regions());
    assert_eq!(asked, ["cave/B.ldtkl"]);
    assert_refused(art, r#"level "A": cave/A.ldtkl"#);
}

#[test]
fn an_old_project_lists_its_cells() {
    let mut old = level("A", [0, 0]);
    old["layerInstances"] = json!([{
        "__identifier": "Ground", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 10, "pxOffsetX": 5,
        "intGrid": [{"coordId": 4, "v": 0}, {"coordId": 5, "v": 1}],
    }]);
    assert_eq!(extent(&read(project("Free", &[old]).to_string())), [15.0, 10.0, 35.0, 20.0]);
}

#[test]
fn entities_are_objects() {
    let level = read_with(sample(), LevelOptions::new().pixels_per_metre(2.0)).unwrap();
    let [_, mob] = level.objects() else { panic!("{:?}", level.objects()) };
    assert_eq!([&mob.name, &mob.class, &mob.id, &mob.layer], ["Grub", "Mob", "a1", "Things"]);
    assert_eq!((mob.position, mob.size), ([23.0, -11.0].into(), [2.0, 3.0].into()));
    assert_eq!(mob.properties["route"], Property::List(vec![Property::Point([28.0, -10.0].into())]));
    assert_eq!((mob.properties["friend"].text(), &mob.properties["loot"]), (Some("b2"), &Property::Null));
}

#[test]
fn faults_and_excess_are_refused() {
    assert_refused(
        sample().replace(r#""__cHei":2"#, r#""__cHei":3"#),
        r#"level "Hall": layer "Ground": it has fewer cells"#,
    );
    assert_refused(sample().replace(r#""__cHei":2"#, r#""__cHei":4000000000"#), "33,554,432 tiles");
    assert_refused(sample().replace(r#""__gridSize":10"#, r#""__gridSize":0"#), "must have a size");
    assert_refused(sample().replace(r#""worldX":30"#, r#""worldX":1e9"#), "16 million");
    assert_refused(sample().replace("[2,0,0,", r#"["2",0,0,"#), "not an LDtk project");
    assert_refused(sample().trim_end_matches('}'), "not well-formed JSON");
    assert_refused(project("Free", &vec![json!({}); 10_001]).to_string(), "10,000 levels");
    let full = json!({"pxWid": 30, "pxHei": 20, "layerInstances": [layer("Sky", [1; 6])]});
    assert!(read(full.to_string()).warnings()[0].contains("`layers`"));
}
