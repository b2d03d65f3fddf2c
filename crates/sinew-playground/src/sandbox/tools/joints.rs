//! The Joint tool.

use kurbo::{Circle, Line};
use sinew::{BodyKind, JointKind, Thing, Vec2};
use sinew_draw::{Colour, Picture};
use toml_edit::{InlineTable, Value};

use super::pick::{self, REACH, kind, thing_at};
use super::sketch::Sketch;
use crate::document::{Result, tables};
use crate::paint::point;
use crate::stage::{Piece, Stage};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Joining {
    #[default]
    Pivot,
    Motor,
    Wheel,
    Weld,
    Rod,
    Spring,
    Slider,
    Pulley,
    Gear,
    Bead,
}

/// In the order of [`Joining`], each with its name and its hint.
pub const JOINTS: [(Joining, &str, &str); 10] = [
    (Joining::Pivot, "Pivot", "Click where two things overlap, or on one to pin it. Or drag from one to the other."),
    (Joining::Motor, "Motor", "Click on a thing to turn it, against what it overlaps or else the world."),
    (Joining::Wheel, "Wheel", "Drag from a car to its wheel, or click where they overlap. It is sprung and driven."),
    (Joining::Weld, "Weld", "Click where two things overlap, or drag from one to the other."),
    (Joining::Rod, "Rod", "Drag from one thing to another, or to a fixed point."),
    (Joining::Spring, "Spring", "Drag from one thing to another, or to a fixed point."),
    (Joining::Slider, "Slider", "Drag from a thing along the way that it may slide."),
    (Joining::Pulley, "Pulley", "Drag from one body to another. The cord goes over two wheels above them."),
    (Joining::Gear, "Gear", "Drag from one pivoted body to another."),
    (Joining::Bead, "Bead", "Drag from a thing to the rope that it is to slide along, or click where they cross."),
];

/// How far above its higher body a pulley's wheels are, in pixels.
const PULLEY_RISE: f32 = 120.0;

impl Joining {
    pub fn piece(self, sketch: &Sketch, stage: &Stage) -> Result<Piece> {
        let (world, [start, end]) = (stage.world(), sketch.ends());
        let [a, b] = self.pair(sketch, stage);
        let moves = |thing: Option<Thing>| thing.is_some_and(|thing| kind(world, thing) == BodyKind::Dynamic);
        let is_rigid = |thing| matches!(thing, Some(Thing::Body(_)));
        let fits = match self {
            Self::Rod | Self::Spring => !sketch.is_click(),
            Self::Pulley | Self::Gear => is_rigid(a) && is_rigid(b),
            Self::Bead => matches!(a, Some(Thing::Rope(_))),
            Self::Motor | Self::Wheel | Self::Slider => is_rigid(b),
            Self::Pivot | Self::Weld => true,
        };
        if !fits || a == b || !(moves(a) || moves(b)) {
            return Err(format!("No joint was made. {}", JOINTS[self as usize].2));
        }

        let table = |keys: [(&str, Value); 2]| Value::from(keys.into_iter().collect::<InlineTable>());
        let size = |thing: Option<Thing>| thing.map_or(Vec2::ZERO, |thing| pick::bounds(world, thing).size());
        // Near the middle of a body, the middle is meant.
        let snap = |thing: Option<Thing>, at: Vec2| {
            let body = if let Some(Thing::Body(id)) = thing { world.body(id).ok() } else { None };
            let reach = if self == Self::Wheel { f32::INFINITY } else { REACH * sketch.pixel };
            let centre = body.map(|body| body.centre()).filter(|centre| centre.distance(at) < reach);
            centre.map_or_else(|| sketch.place(at), |centre| tables::point(centre, 4))
        };
        // Enough to lift both at the rim of `b`, a few times over.
        let weight =
            9.81 * world.units_per_metre() * [a, b].iter().flatten().map(|&it| super::mass(world, it)).sum::<f32>();
        let motor = |speed: i64, lifts: f32| {
            ("motor", table([("speed", speed.into()), ("max", tables::figure(lifts * weight * size(b).length(), 2))]))
        };
        let at = ("at", snap(b, if self == Self::Slider { start } else { end }));
        let span = [("from", snap(a, start)), ("to", snap(b, end))];
        let (kind, keys) = match self {
            Self::Pivot => ("pivot", vec![at]),
            Self::Motor => ("pivot", vec![at, motor(-2, 10.0)]),
            Self::Wheel => ("wheel", vec![at, motor(-8, 0.15)]),
            Self::Weld => ("weld", vec![at]),
            Self::Rod => ("distance", span.into()),
            Self::Spring => {
                let spring = ("spring", table([("hertz", 1.5.into()), ("damping", 0.2.into())]));
                ("distance", span.into_iter().chain([spring]).collect())
            }
            Self::Slider => {
                let axis = (end - start).normalized().filter(|_| !sketch.is_click()).unwrap_or(Vec2::X);
                ("slider", vec![at, ("axis", tables::point(axis, 1))])
            }
            Self::Pulley => {
                let top = start.y.max(end.y) + PULLEY_RISE * sketch.pixel;
                let [left, right] = [start, end].map(|below| sketch.place(Vec2::new(below.x, top)));
                ("pulley", vec![("path", [snap(a, start), left, right, snap(b, end)].into_iter().collect())])
            }
            Self::Gear => ("gear", vec![("ratio", tables::figure(-size(a).length() / size(b).length(), 3))]),
            Self::Bead => {
                let rope = if let Some(Thing::Rope(id)) = a { world.rope(id).ok() } else { None };
                let on_rope = rope.map_or(end, |rope| rope.position_at(rope.nearest(end)));
                ("bead", vec![("at", tables::point(on_rope, 3))])
            }
        };
        let ties = a.map(|a| ("a", Some(a))).into_iter().chain([("b", b)]).collect();
        Ok(Piece { list: "joint", stem: None, keys: [("kind", kind.into())].into_iter().chain(keys).collect(), ties })
    }

    /// What a stroke joins, where `None` is the world.
    fn pair(self, sketch: &Sketch, stage: &Stage) -> [Option<Thing>; 2] {
        let (world, [start, end]) = (stage.world(), sketch.ends());
        let is_rope = |thing| matches!(thing, Thing::Rope(_));
        let at = |point, wanted: &dyn Fn(Thing) -> bool| {
            let is_loose = |thing| stage.unit(thing).is_some() && kind(world, thing) != BodyKind::Static;
            thing_at(world, point, sketch.pixel, |thing| is_loose(thing) && wanted(thing))
        };
        let first = at(start, &|_| true);
        match self {
            Self::Bead => [
                at(end, &is_rope).or(at(start, &is_rope)),
                at(start, &|it| !is_rope(it)).or(at(end, &|it| !is_rope(it))),
            ],
            Self::Rod | Self::Spring | Self::Pulley | Self::Gear => [first, at(end, &|thing| Some(thing) != first)],
            _ if sketch.is_click() || self == Self::Slider => {
                let is_other = |&thing: &Thing| Some(thing) != first && stage.unit(thing).is_some();
                [pick::things_at(world, start, false).into_iter().find(is_other), first]
            }
            _ => at(end, &|thing| Some(thing) != first).map_or([None, first], |second| [first, Some(second)]),
        }
    }
}

/// Marks the joints that a picture does not show, so that they can be picked.
pub fn draw(picture: &mut Picture, stage: &Stage) {
    use JointKind::{Drag, Gear, Servo, Weld};
    let pixel = picture.pixel();
    for joint in pick::joints(stage).filter(|joint| matches!(joint.kind(), Weld | Gear | Servo | Drag)) {
        let ends = pick::course(joint);
        picture.stroke(Line::new(point(ends[0]), point(ends[1])), 2.0 * pixel, Colour::SKY);
        for (radius, colour) in [(5.5, Colour::NIGHT), (3.5, Colour::SKY)] {
            picture.fill(Circle::new(point(ends[0].lerp(ends[1], 0.5)), (radius * pixel).into()), colour);
        }
    }
}
