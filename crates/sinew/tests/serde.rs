//! Handles and definitions in a game's own files.

use serde::{Deserialize, Serialize};
use sinew::{BodyDef, BodyId, CharacterDef, ColliderDef, CompoundDef, Constraint, CrawlerDef, Ends, Explosion, Filter};
use sinew::{Fluid, JointDef, Motor, Outline, RopeDef, Rows, Shape, SoftDef, Spring, Thing, Tie, World, WorldDef};

#[derive(Debug, Serialize, Deserialize)]
struct Kit {
    world: WorldDef,
    body: BodyDef,
    joints: Vec<JointDef>,
    rope: RopeDef,
    soft: SoftDef,
    crawler: CrawlerDef,
    compound: CompoundDef,
    character: CharacterDef,
    explosion: Explosion,
    thing: Thing,
}

fn kit() -> Kit {
    let (id, spring, most) = (BodyId::from_bits(0x1_0000_0001).unwrap(), Spring::new(2.0, 0.5), f32::INFINITY);
    let frame = [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]];
    let shapes = [
        Shape::circle(0.5).at([1.0, 2.0]),
        Shape::segment([0.0, 0.0], [1.0, 0.0]).one_sided(),
        Shape::polygon_with_holes(frame, [[[1.0, 1.0], [2.0, 1.0], [1.0, 2.0]]]).rounded(0.25),
        Shape::polyline(frame),
        Shape::closed_polyline(frame),
    ];
    let water = ColliderDef::new(Shape::rectangle(1.0, 2.0)).fluid(Fluid::new(1.0, 2.0)).filter(Filter::new(2, 3));
    Kit {
        world: WorldDef::new().gravity([0.0, -5.0]).sleep_time(2.0),
        body: shapes.into_iter().fold(BodyDef::dynamic().mass(3.0).x_locked(true).with(water), BodyDef::with),
        joints: vec![
            JointDef::pivot(Tie::World, id, [1.0, 0.0])
                .limit(-most, 1.0)
                .motor(Motor::new(1.0, most))
                .spring_target(0.5),
            JointDef::distance(Tie::World, id, [0.0, 0.0], [1.0, 0.0]).limit(0.5, most).length(2.0),
            JointDef::slider(Tie::World, id, [0.0, 0.0], [1.0, 0.0]).local_axis([0.0, 1.0]).strength(9.0),
            JointDef::wheel(Tie::World, id, [0.0, 0.0], [0.0, 1.0]).local_anchors([1.0, 0.0], [2.0, 0.0]),
            JointDef::weld(Tie::World, id, [0.0, 0.0]).reference_angle(0.5).angular_softness(spring),
            JointDef::gear(Tie::World, id, 2.0),
            JointDef::servo(Tie::World, id, 5.0, most),
            JointDef::pulley(Tie::World, id, frame, 2.0),
            JointDef::drag(id, [1.0, 1.0], most),
        ],
        rope: RopeDef::between([0.0, 9.0], [3.0, 9.0]).end(id).elastic(50.0, 1.0),
        soft: SoftDef::new(Outline::regular(5, 9.0)).hub(id, 100.0, 1.0).memory(spring),
        crawler: CrawlerDef::new(0.5).at([20.0, 0.0]).walk(2.0),
        compound: CompoundDef::new().with(id),
        character: CharacterDef::new().step_height(0.5),
        explosion: Explosion::new([0.0, 0.0], 2.0, 3.0),
        thing: id.into(),
    }
}

#[test]
fn definitions_come_back_whole_from_text_from_bytes_and_from_the_first_release_that_wrote_them() {
    let (text, bytes) = (serde_json::to_string(&kit()).unwrap(), postcard::to_allocvec(&kit()).unwrap());
    let kits: [Kit; 3] = [
        serde_json::from_str(&text).unwrap(),
        postcard::from_bytes(&bytes).unwrap(),
        serde_json::from_str(include_str!("fixtures/definitions.json")).unwrap(),
    ];
    for read in kits {
        assert_eq!(format!("{read:#?}"), format!("{:#?}", kit()));
    }
}

#[test]
fn what_is_left_out_has_its_default_and_what_makes_no_sense_is_refused() {
    assert_eq!(serde_json::from_str::<BodyDef>(r#"{"position": [1, 2]}"#).unwrap(), BodyDef::dynamic().at([1.0, 2.0]));
    assert!(World::new().add_rope(serde_json::from_str("{}").unwrap()).is_err());

    let shape = |contours| {
        format!(r#"{{"contours": {contours}, "radius": 0, "solid": true, "closed": false, "one_sided": false}}"#)
    };
    for (error, expected) in [
        (serde_json::from_str::<BodyDef>(r#"{"positon": [1, 2]}"#).unwrap_err(), "unknown field `positon`"),
        (serde_json::from_str::<BodyId>("7").unwrap_err(), "`bits` is 7"),
        (serde_json::from_str::<Shape>(&shape("[]")).unwrap_err(), "`contours` is a list of 0"),
        (serde_json::from_str::<Shape>(&shape("[[[0, 0]]]")).unwrap_err(), "`circle` is 0.0"),
        (serde_json::to_string(&Shape::circle(-1.0)).unwrap_err(), "`circle` is -1.0"),
        (
            serde_json::to_string(&JointDef::custom(Tie::World, Tie::World, [0.0; 2], [0.0; 2], Code)).unwrap_err(),
            "Custom",
        ),
    ] {
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[derive(Debug)]
struct Code;

impl Constraint for Code {
    fn rows(&self, _: &Ends, _: &mut Rows) {}
}
