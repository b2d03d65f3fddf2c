//! The keys that the panel offers for each kind of table, beside those that the table has.

use toml_edit::TableLike;

use crate::document::tables;

/// A key, and as TOML its default.
type Usual = (&'static str, &'static str);
/// A key that does nothing unless it is given, and a value to start from.
type Extra = (&'static str, &'static str);

const SPRING: &str = "{ hertz = 2, damping = 0.5 }";
/// A key without a default shows only where it is given.
const PLACE: [Usual; 5] = [("position", "[0, 0]"), ("angle", "0"), ("shapes", ""), ("outline", ""), ("solid", "")];
const SURFACE: [Usual; 2] = [("friction", "0.6"), ("restitution", "0")];
const MOTION: [Usual; 2] = [("linear_damping", "0"), ("gravity_scale", "1")];

/// A `mass` is shown as the engine has worked it out.
pub fn usual(list: &str, table: &dyn TableLike) -> Vec<Usual> {
    let named: &[Usual] = &[("name", "''"), ("colour", "''")];
    let groups: &[&[Usual]] = match (list, tables::text(table, "kind")) {
        ("body", Some("static")) => &[named, &[("kind", "")], &PLACE, &SURFACE, &[("surface_speed", "0")]],
        ("body", Some("kinematic")) => {
            &[named, &[("kind", "")], &PLACE, &[("velocity", "[0, 0]"), ("spin", "0")], &SURFACE]
        }
        ("body", _) => &[
            named,
            &[("kind", "'dynamic'")],
            &PLACE,
            &[("mass", "1")],
            &SURFACE,
            &[("velocity", "[0, 0]"), ("spin", "0")],
            &MOTION,
            &[("rotation_locked", "false"), ("bullet", "false")],
        ],
        ("soft", _) if table.contains_key("solid") => {
            &[named, &PLACE, &[("mass", "1"), ("adhesion", "0")], &SURFACE, &MOTION]
        }
        ("soft", _) => &[
            named,
            &PLACE,
            &[("mass", "1"), ("gas", "true"), ("inflate", "1"), ("gas_hertz", "15"), ("adhesion", "0")],
            &SURFACE,
            &MOTION,
        ],
        ("rope", _) => &[
            named,
            &[("mass", "1"), ("radius", "0.025"), ("bending", "0")],
            &SURFACE,
            &MOTION,
            &[("collide_ropes", "false"), ("collide_self", "false")],
        ],
        ("crawler", _) => {
            &[named, &PLACE[..1], &[("radius", "0.5"), ("mass", "1"), ("walk", "0"), ("rides_ropes", "false")]]
        }
        ("level", _) => &[named, &PLACE[..1], &[("pixels_per_metre", "50")], &SURFACE],
        ("compound", _) => &[&named[..1], &PLACE],
        ("joint", Some("pulley")) => &[&named[..1], &[("ratio", "1"), ("collide", "true")]],
        ("joint", Some("gear")) => &[&named[..1], &[("ratio", "1"), ("collide", "false")]],
        ("joint", _) => &[&named[..1], &[("collide", "false")]],
        ("world", _) => &[&[("gravity", "[0, -9.81]"), ("sleep", "true")]],
        _ => &[&[("title", "''"), ("seconds", "10"), ("background", "'night'")]],
    };
    groups.concat()
}

pub fn extras(list: &str, table: &dyn TableLike) -> Vec<Extra> {
    const DRIVE: [Extra; 3] = [("motor", "{ speed = 2, max = 100 }"), ("limit", "[-1, 1]"), ("spring", SPRING)];
    const STRENGTH: [Extra; 1] = [("strength", "500")];
    let groups: &[&[Extra]] = match (list, tables::text(table, "kind")) {
        ("joint", Some("pivot" | "slider" | "wheel")) => &[&DRIVE, &STRENGTH],
        ("joint", Some("bead")) => &[&DRIVE[..2], &STRENGTH],
        ("joint", Some("distance")) => &[&DRIVE[2..], &STRENGTH],
        ("joint", _) => &[&[("softness", SPRING)], &STRENGTH],
        ("rope", _) => &[&[("stiffness", "200")], &STRENGTH],
        ("soft", _) if table.contains_key("solid") => &[],
        ("soft", _) => &[&[("memory", "2"), ("skin_stiffness", "50"), ("burst_pressure", "500")]],
        ("solid", _) => &[&[("yield_strain", "0.05"), ("tear_strain", "0.5")]],
        ("crawler", _) => &[&[("grip", "50")]],
        ("compound", _) => &[&[("grid", "{ count = [2, 1], step = [2, 0] }")]],
        _ => &[],
    };
    groups.concat()
}

/// The words that a key may have, unless any will do.
pub fn choices(list: &str, key: &str) -> &'static [&'static str] {
    match (list, key) {
        ("body", "kind") => &["dynamic", "static", "kinematic"],
        (_, "colour" | "background") => {
            &["amber", "coral", "rose", "lilac", "sky", "mint", "hemp", "cream", "steel", "slate", "night"]
        }
        _ => &[],
    }
}
