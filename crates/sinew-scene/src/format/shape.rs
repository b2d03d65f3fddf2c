//! The shapes of a body.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{ColliderDef, Field, Fluid, Shape};

use super::art::ArtTable;
use super::builder::Builder;
use super::material::{Material, with_material};
use super::{Given, Point, Result};
use crate::document::Node;

/// The keys that say what a shape is, each with those that only it has.
const FORMS: [(&str, &[&str]); 7] = [
    ("circle", &[]),
    ("box", &[]),
    ("regular", &["radius"]),
    ("capsule", &["radius", "one_sided"]),
    ("polygon", &["holes"]),
    ("polyline", &["closed", "one_sided"]),
    ("art", &[]),
];

/// The keys that say what a solid shape covers.
pub(super) const FORM_KEYS: [&str; 13] = [
    "circle", "box", "regular", "capsule", "polygon", "polyline", "art", "radius", "holes", "closed", "round", "at",
    "angle",
];

with_material! {
    /// One of circle, box, regular, capsule, polygon, polyline and art, in the body's frame.
    pub(super) struct ShapeTable {
        /// A disc of this radius.
        circle: Option<f32>,
        /// A rectangle of this width and height.
        #[serde(rename = "box")]
        rectangle: Option<Point>,
        /// A regular polygon with this many sides and its first vertex on +x. It needs `radius`.
        regular: Option<u32>,
        /// All that is within `radius` of the line between two points.
        capsule: Option<[Point; 2]>,
        /// A solid polygon that doesn't cross itself. It may be concave, and wind either way.
        polygon: Option<Vec<Point>>,
        /// A thin line through these points.
        polyline: Option<Vec<Point>>,
        /// What a drawing, a picture or a map holds, with its top-left corner at the origin.
        art: Option<ArtTable>,
        /// The radius of a regular polygon or a capsule.
        radius: Option<f32>,
        /// Polygons to leave out of a polygon.
        holes: Option<Vec<Vec<Point>>>,
        /// Whether a polyline's last point joins its first. Default false.
        closed: Option<bool>,
        /// Whether a polyline stops only what comes from the left of its direction. Default false.
        one_sided: Option<bool>,
        /// Grows the shape by this much, which rounds its corners. Default 0.
        round: Option<f32>,
        /// Its offset from the body's origin. Default [0, 0].
        at: Option<Point>,
        /// How far it is turned about `at`. Default 0.
        pub angle: Option<f32>,
        /// Whether it only gives begin and end events, and stops nothing. Default false.
        sensor: Option<bool>,
        /// Whether it gives `collider_begin` and `collider_end` events for its own touches. Default false.
        own_events: Option<bool>,
        /// Makes it solid only to what comes from this side.
        one_way: Option<Point>,
        /// Fills it with a fluid, in which things float.
        fluid: Option<FluidTable>,
        /// Gives it a gravity or a wind of its own. It is then not solid.
        field: Option<FieldTable>,
    }
}

/// A fluid. It keeps its shape.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct FluidTable {
    /// Mass for each square metre. What is less dense floats. Default 1.
    density: Option<f32>,
    /// How fast the speed dies away, per second, of a body as dense as the fluid that is wholly under. Default 2.
    drag: Option<f32>,
    /// The velocity of its current, in the body's frame. Default [0, 0].
    flow: Option<Point>,
}

impl FluidTable {
    fn fluid(self, units_per_metre: f32) -> Fluid {
        let density = self.density.unwrap_or(1.0 / (units_per_metre * units_per_metre));
        Fluid::new(density, self.drag.unwrap_or(2.0)).given(self.flow, Fluid::flow)
    }
}

/// The gravity and the wind within a shape. It needs one of `gravity`, `pull` and `wind`.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FieldTable {
    /// A uniform gravity in place of the world's, in the body's frame.
    gravity: Option<Point>,
    /// An acceleration toward the shape's centre, in place of the world's gravity.
    pull: Option<f32>,
    /// The distance from the centre beyond which the pull fades with the square of the distance. Left out: it doesn't.
    falloff: Option<f32>,
    /// The velocity of its air, in the body's frame.
    wind: Option<Point>,
    /// Scales the air's force along the wind. Default 1.
    drag: Option<f32>,
    /// Scales the air's force across the wind. Default 1.
    lift: Option<f32>,
    /// Where fields overlap, only those with the highest count. Default 0.
    priority: Option<i32>,
}

impl From<FieldTable> for Field {
    fn from(table: FieldTable) -> Self {
        Self::new()
            .given(table.gravity, Self::gravity)
            .given(table.pull, Self::pull)
            .given(table.falloff, Self::falloff)
            .given(table.wind, Self::wind)
            .given(table.drag, Self::drag)
            .given(table.lift, Self::lift)
            .given(table.priority, Self::priority)
    }
}

impl ShapeTable {
    pub fn parts(&self) -> u64 {
        let lists = [&self.polygon, &self.polyline].into_iter().flatten().chain(self.holes.iter().flatten());
        lists.map(|points| points.len() as u64).sum::<u64>().max(1) + self.regular.map_or(0, regular_parts)
    }

    /// One collider, or for art one for each of its pieces.
    pub fn colliders(
        &self,
        node: &Node,
        defaults: Material,
        builder: &mut Builder,
    ) -> Result<impl Iterator<Item = ColliderDef> + use<'_>> {
        let (shapes, material) = (self.shapes(node, builder)?, self.material(node)?.or(defaults));
        let fluid = self.fluid.map(|table| table.fluid(builder.world.units_per_metre()));
        Ok(shapes.into_iter().map(move |shape| {
            material
                .collider(shape)
                .given(self.sensor, ColliderDef::sensor)
                .given(self.own_events, ColliderDef::own_events)
                .given(self.one_way, ColliderDef::one_way)
                .given(fluid, ColliderDef::fluid)
                .given(self.field.map(Field::from), ColliderDef::field)
        }))
    }

    /// One shape, or for art one for each of its pieces.
    pub fn shapes(&self, node: &Node, builder: &mut Builder) -> Result<Vec<Shape>> {
        let form = node.one_form_of(&FORMS)?;
        let shapes = match &self.art {
            Some(art) => art.load(node.at("art"), builder)?.shapes().collect(),
            None => vec![self.shape(form, node)?],
        };
        let place = |shape: Shape| {
            let shape = if self.one_sided == Some(true) { shape.one_sided() } else { shape };
            shape.given(self.round, Shape::rounded).given(self.angle, Shape::turned).given(self.at, Shape::at)
        };
        Ok(shapes.into_iter().map(place).collect())
    }

    fn shape(&self, form: &str, node: &Node) -> Result<Shape> {
        let radius = || node.needs("radius", self.radius);
        Ok(match form {
            "circle" => Shape::circle(node.needs(form, self.circle)?),
            "box" => node.needs(form, self.rectangle).map(|[width, height]| Shape::rectangle(width, height))?,
            "regular" => Shape::regular(node.needs(form, self.regular)?, radius()?),
            "capsule" => {
                let [start, end] = node.needs(form, self.capsule)?;
                Shape::capsule(start, end, radius()?)
            }
            "polygon" => Shape::polygon_with_holes(points(&self.polygon), self.holes.iter().flatten().cloned()),
            _ if self.closed == Some(true) => Shape::closed_polyline(points(&self.polyline)),
            _ => Shape::polyline(points(&self.polyline)),
        })
    }
}

/// Capped, so that a single absurd polygon gets the engine's more exact complaint.
fn regular_parts(sides: u32) -> u64 {
    sides.min(4096).into()
}

pub(super) fn points(list: &Option<Vec<Point>>) -> impl Iterator<Item = Point> {
    list.iter().flatten().copied()
}
