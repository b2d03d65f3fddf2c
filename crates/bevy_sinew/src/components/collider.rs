//! Colliders and their shapes.

use std::f32::consts::TAU;

use bevy::math::Affine2;
use bevy::prelude::*;
use sinew::Shape;

use crate::vector::{ToBevy, ToSinew};

/// A shape of the [`RigidBody`](super::RigidBody) on its entity, or else of the nearest one among its ancestors. With
/// no such body it is static.
///
/// The `Transform`s up to the body place, scale and mirror it. Making one never fails: one that makes no sense gives a
/// [`PhysicsError`](crate::PhysicsError) once it is spawned.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[require(Transform)]
pub struct Collider {
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Reflect)]
struct Part {
    form: Form,
    rounding: f32,
    one_sided: bool,
    offset: Vec2,
    angle: f32,
}

#[derive(Clone, Debug, PartialEq, Reflect)]
enum Form {
    Circle { radius: f32 },
    Rectangle { width: f32, height: f32 },
    Regular { radius: f32, sides: u32 },
    Capsule { start: Vec2, end: Vec2, radius: f32 },
    Polygon { outline: Vec<Vec2>, holes: Vec<Vec<Vec2>> },
    Polyline { points: Vec<Vec2>, closed: bool },
}

impl Collider {
    fn of(form: Form) -> Self {
        Self { parts: vec![Part { form, rounding: 0.0, one_sided: false, offset: Vec2::ZERO, angle: 0.0 }] }
    }

    /// A disc about the origin.
    pub fn circle(radius: f32) -> Self {
        Self::of(Form::Circle { radius })
    }

    /// A rectangle about the origin, from its full width and height.
    pub fn rectangle(width: f32, height: f32) -> Self {
        Self::of(Form::Rectangle { width, height })
    }

    /// A regular polygon whose vertices lie `radius` from the origin. The first is on +y, as in Bevy's `RegularPolygon`.
    pub fn regular_polygon(radius: f32, sides: u32) -> Self {
        Self::compound([(Vec2::ZERO, TAU / 4.0, Self::of(Form::Regular { radius, sides }))])
    }

    /// An upright capsule. `length` leaves out its round ends.
    pub fn capsule(radius: f32, length: f32) -> Self {
        Self::capsule_endpoints(radius, vec2(0.0, -0.5 * length), vec2(0.0, 0.5 * length))
    }

    /// Everything within `radius` of a segment.
    pub fn capsule_endpoints(radius: f32, start: Vec2, end: Vec2) -> Self {
        Self::of(Form::Capsule { start, end, radius })
    }

    /// A straight line with no thickness, and so no mass.
    pub fn segment(start: Vec2, end: Vec2) -> Self {
        Self::capsule_endpoints(0.0, start, end)
    }

    /// A solid polygon that doesn't cross itself. It may be concave, and wind either way.
    #[doc(alias("triangle", "convex_hull", "convex_decomposition"))]
    pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::polygon_with_holes(points, [])
    }

    /// A [polygon](Self::polygon) with holes, which lie inside it and don't overlap.
    pub fn polygon_with_holes(
        outline: impl IntoIterator<Item = Vec2>,
        holes: impl IntoIterator<Item = Vec<Vec2>>,
    ) -> Self {
        Self::of(Form::Polygon { outline: Vec::from_iter(outline), holes: Vec::from_iter(holes) })
    }

    /// Segments joined end to end. Things slide over the joins without catching.
    #[doc(alias = "heightfield")]
    pub fn polyline(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::of(Form::Polyline { points: Vec::from_iter(points), closed: false })
    }

    /// A [polyline](Self::polyline) whose last point joins its first. It is hollow.
    pub fn closed_polyline(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::of(Form::Polyline { points: Vec::from_iter(points), closed: true })
    }

    /// Several shapes as one, each with an offset and an angle in radians.
    pub fn compound(colliders: impl IntoIterator<Item = (Vec2, f32, Self)>) -> Self {
        let parts = colliders.into_iter().flat_map(|(offset, angle, collider)| {
            collider.parts.into_iter().map(move |part| Part {
                offset: offset + (sinew::Rotation::new(angle) * part.offset.to_sinew()).to_bevy(),
                angle: angle + part.angle,
                ..part
            })
        });
        Self { parts: parts.collect() }
    }

    /// The same grown outward by `radius`, which rounds its corners and gives a line thickness.
    #[must_use]
    #[doc(alias = "round_rectangle")]
    pub fn rounded(mut self, radius: f32) -> Self {
        self.parts.iter_mut().for_each(|part| part.rounding += radius);
        self
    }

    /// The same polyline or segment, stopping only what comes from the left of its direction.
    #[must_use]
    pub fn one_sided(mut self) -> Self {
        self.parts.iter_mut().for_each(|part| part.one_sided = true);
        self
    }

    /// The engine's shapes for it, such as [`sinew::World::carve`] takes. Only a compound has more than one.
    pub fn shapes(&self) -> impl ExactSizeIterator<Item = Shape> + '_ {
        self.parts.iter().map(Part::shape)
    }

    /// Its shapes under a map that may stretch, shear and mirror them.
    pub(crate) fn mapped_shapes(&self, map: Affine2) -> impl ExactSizeIterator<Item = Shape> + '_ {
        self.shapes().map(move |shape| match shape.contours().count() {
            // A shape that makes no sense has no contours, and keeps its reason only as it is.
            0 => shape,
            _ if map == Affine2::IDENTITY => shape,
            _ => Part::mapped(&shape, map).shape(),
        })
    }
}

impl Default for Collider {
    fn default() -> Self {
        Self::rectangle(1.0, 1.0)
    }
}

impl From<Shape> for Collider {
    fn from(shape: Shape) -> Self {
        Self::from_iter([shape])
    }
}

impl FromIterator<Shape> for Collider {
    fn from_iter<I: IntoIterator<Item = Shape>>(shapes: I) -> Self {
        Self { parts: shapes.into_iter().map(|shape| Part::mapped(&shape, Affine2::IDENTITY)).collect() }
    }
}

impl Part {
    fn shape(&self) -> Shape {
        let ring = |points: &[Vec2]| Vec::from_iter(points.iter().map(|point| point.to_sinew()));
        let shape = match &self.form {
            &Form::Circle { radius } => Shape::circle(radius),
            &Form::Rectangle { width, height } => Shape::rectangle(width, height),
            &Form::Regular { radius, sides } => Shape::regular(sides, radius),
            &Form::Capsule { start, end, radius } => Shape::capsule(start.to_sinew(), end.to_sinew(), radius),
            Form::Polygon { outline, holes } => Shape::polygon_with_holes(ring(outline), holes.iter().map(|h| ring(h))),
            Form::Polyline { points, closed: false } => Shape::polyline(ring(points)),
            Form::Polyline { points, closed: true } => Shape::closed_polyline(ring(points)),
        };
        let shape = shape.rounded(self.rounding).turned(self.angle).at(self.offset.to_sinew());
        if self.one_sided { shape.one_sided() } else { shape }
    }

    fn mapped(shape: &Shape, map: Affine2) -> Self {
        let (x, y, determinant) = (map.matrix2.x_axis, map.matrix2.y_axis, map.matrix2.determinant());
        let skew = (x.length_squared() - y.length_squared()).abs() + 2.0 * x.dot(y).abs();
        let keeps_circles = skew <= 1e-4 * x.length_squared();
        let radius = shape.radius() * determinant.abs().sqrt();

        let mut contours = shape.contours().map(|contour| {
            let mut points = Vec::from_iter(contour.iter().map(|point| map.transform_point2(point.to_bevy())));
            // A mirror swaps left and right, and with them the solid side of a line.
            if determinant < 0.0 {
                points.reverse();
            }
            points
        });
        let outline = contours.next().unwrap_or_default();
        let (form, rounding, offset) = match outline[..] {
            _ if !shape.is_solid() => (Form::Polyline { points: outline, closed: shape.is_closed() }, radius, None),
            [_] | [_, _] if !keeps_circles && radius > 0.0 => (Form::oval(shape, map), 0.0, None),
            [centre] => (Form::Circle { radius }, 0.0, Some(centre)),
            [start, end] => (Form::Capsule { start, end, radius }, 0.0, None),
            _ => (Form::Polygon { outline, holes: contours.collect() }, radius, None),
        };
        Self { form, rounding, one_sided: shape.is_one_sided(), offset: offset.unwrap_or_default(), angle: 0.0 }
    }
}

impl Form {
    /// The polygon for a circle or a capsule that is stretched more one way than the other.
    fn oval(shape: &Shape, map: Affine2) -> Self {
        const SIDES_OF_AN_END: u8 = 16;
        let core = shape.contours().next().unwrap_or_default();
        let (start, end) = (core[0], core[core.len() - 1]);
        let across = (end - start).normalized().unwrap_or(sinew::Vec2::X).perp() * shape.radius();
        let corners = (0..SIDES_OF_AN_END + u8::from(start != end))
            .map(|side| sinew::Rotation::new(0.5 * TAU * f32::from(side) / f32::from(SIDES_OF_AN_END)) * across);
        let outline = corners.clone().map(|arm| start + arm).chain(corners.map(|arm| end - arm));
        Self::Polygon { outline: outline.map(|point| map.transform_point2(point.to_bevy())).collect(), holes: vec![] }
    }
}

simple_components! {
    /// Has a collider stop nothing and weigh nothing. It still gives events.
    Sensor;
    /// Takes a collider out of the world, with its mass.
    ColliderDisabled;
    /// Makes a collider solid only to what comes from this side, given along its entity's axes.
    OneWay(Vec2 = Vec2::Y);
    /// Makes a collider a conveyor belt, whose surface runs clockwise round it at this speed.
    SurfaceSpeed(f32 = 0.0);
}
