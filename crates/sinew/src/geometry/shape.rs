//! Shapes as users describe them.

use std::f64::consts::TAU;
use std::sync::Arc;

use crate::error::{Error, Result, check};
use crate::math::{Rotation, Vec2, vec2};

/// The most vertices in one shape, holes included.
const MOST_VERTICES: usize = 1_000_000;
/// The most sides of a regular polygon. Long before this, a circle is the better choice.
const MOST_SIDES: u32 = 4096;
/// Up to this many points are kept without allocating, which covers circles, capsules and rectangles.
const FEW: usize = 4;

/// The form of a collider, in its body's frame.
///
/// Making a shape never fails. One that makes no sense is refused, with the reason, by the call that uses it.
/// Shapes are cheap to clone, as long lists of points are shared.
///
/// ```
/// use sinew::Shape;
///
/// let plank = Shape::rectangle(2.0, 0.2).rounded(0.05).turned(0.3).at([0.0, 1.0]);
/// let hill = Shape::polyline([[-5.0, 0.0], [0.0, 1.0], [5.0, 0.0]]).one_sided();
/// assert!(plank.is_solid() && !hill.is_solid());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    points: Points,
    radius: f32,
    solid: bool,
    closed: bool,
    one_sided: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Points {
    Few(u8, [Vec2; FEW]),
    Many(Arc<Vec<Vec<Vec2>>>),
    /// The first mistake in making the shape, kept until there is a call to return it from.
    Refused(Arc<Error>),
}

impl Points {
    fn few(points: &[Vec2]) -> Self {
        let mut slots = [Vec2::ZERO; FEW];
        slots[..points.len()].copy_from_slice(points);
        Self::Few(points.len() as u8, slots)
    }

    fn of(contours: Vec<Vec<Vec2>>) -> Self {
        match &contours[..] {
            [only] if only.len() <= FEW => Self::few(only),
            _ => Self::Many(Arc::new(contours)),
        }
    }
}

impl Shape {
    /// A disc about the origin.
    #[doc(alias = "ball")]
    pub fn circle(radius: f32) -> Self {
        let points = check::positive("circle", radius).map(|_| Points::few(&[Vec2::ZERO]));
        Self { closed: false, ..Self::new(points) }.rounded(radius)
    }

    /// A rectangle about the origin, from its full width and height.
    #[doc(alias("box", "cuboid"))]
    pub fn rectangle(width: f32, height: f32) -> Self {
        let (x, y) = (0.5 * width, 0.5 * height);
        let checked = check::positive("rectangle", width).and(check::positive("rectangle", height));
        Self::new(checked.map(|_| Points::few(&[vec2(-x, -y), vec2(x, -y), vec2(x, y), vec2(-x, y)])))
    }

    /// A regular polygon of 3 to 4,096 sides. Its vertices lie `radius` from the origin, the first on +x.
    pub fn regular(sides: u32, radius: f32) -> Self {
        let expected = format_args!("a number of sides from 3 to {MOST_SIDES}");
        let checked = check::that((3..=MOST_SIDES).contains(&sides), "regular", sides, expected);
        let vertex = |k| Rotation::from_wound(TAU * f64::from(k) / f64::from(sides)) * vec2(radius, 0.0);
        let checked = checked.and(check::positive("radius", radius));
        Self::new(checked.map(|_| Points::of(vec![(0..sides).map(vertex).collect()])))
    }

    /// Everything within `radius` of the segment from `start` to `end`.
    pub fn capsule(start: impl Into<Vec2>, end: impl Into<Vec2>, radius: f32) -> Self {
        Self::between("capsule", start.into(), end.into()).rounded(radius)
    }

    /// A straight line with no thickness, and so no mass.
    #[doc(alias = "edge")]
    pub fn segment(start: impl Into<Vec2>, end: impl Into<Vec2>) -> Self {
        Self::between("segment", start.into(), end.into())
    }

    /// A solid polygon of up to a million vertices that doesn't cross itself.
    ///
    /// It may be concave and wind either way, and its first point may be repeated at the end.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::polygon_with_holes(points, [[Vec2::ZERO; 0]; 0])
    }

    /// A [polygon](Self::polygon) with holes, which must lie inside it and not overlap each other.
    pub fn polygon_with_holes(
        outline: impl IntoIterator<Item = impl Into<Vec2>>,
        holes: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Vec2>>>,
    ) -> Self {
        let mut room = MOST_VERTICES;
        let outline = gather("polygon", outline, 3, &mut room);
        let holes = holes.into_iter().map(|hole| gather("holes", hole, 3, &mut room));
        Self::new(std::iter::once(outline).chain(holes).collect::<Result<_>>().map(Points::of))
    }

    /// Segments joined end to end, with up to a million vertices. Things slide over the joins without catching.
    #[doc(alias = "chain")]
    pub fn polyline(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::line(points, false)
    }

    /// A [polyline](Self::polyline) whose last point joins its first. It is hollow.
    pub fn closed_polyline(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::line(points, true)
    }

    /// This shape grown outward by `radius`, which rounds its corners and gives a line thickness.
    #[must_use]
    pub fn rounded(self, radius: f32) -> Self {
        match check::not_negative("radius", radius).and(check::finite("radius", self.radius + radius)) {
            Ok(radius) => Self { radius, ..self },
            Err(error) => self.refused(error),
        }
    }

    /// This shape moved by `offset`.
    #[must_use]
    pub fn at(self, offset: impl Into<Vec2>) -> Self {
        match check::point("at", offset) {
            Ok(offset) => self.mapped(|point| point + offset),
            Err(error) => self.refused(error),
        }
    }

    /// This shape turned anticlockwise about the origin by `angle` radians. To turn it in place, call this before
    /// [`at`](Self::at).
    #[must_use]
    #[doc(alias = "rotated")]
    pub fn turned(self, angle: f32) -> Self {
        match check::finite("angle", angle).map(Rotation::new) {
            Ok(rotation) => self.mapped(|point| rotation * point),
            Err(error) => self.refused(error),
        }
    }

    /// This polyline or segment, stopping only what comes from the left of its direction.
    #[must_use]
    pub fn one_sided(self) -> Self {
        if self.solid && !matches!(self.points, Points::Few(2, _)) {
            return self.refused(Error::invalid("one_sided", "set on a solid shape", "on a polyline or a segment"));
        }
        Self { one_sided: true, ..self }
    }

    /// The points as given, then moved and turned: the outline first, and then any holes.
    ///
    /// A circle is one point and a capsule is two. A shape made from numbers that make no sense may have no contours.
    pub fn contours(&self) -> impl Iterator<Item = &[Vec2]> {
        let (few, many) = match &self.points {
            Points::Few(count, slots) => (Some(&slots[..usize::from(*count)]), &[][..]),
            Points::Many(contours) => (None, &contours[..]),
            Points::Refused(_) => (None, &[][..]),
        };
        few.into_iter().chain(many.iter().map(Vec::as_slice))
    }

    /// How far the surface lies outside the [contours](Self::contours).
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Whether each contour's last point joins its first, as in polygons and closed polylines.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Whether this is anything but a polyline.
    pub fn is_solid(&self) -> bool {
        self.solid
    }

    /// Whether it was made [one-sided](Self::one_sided).
    pub fn is_one_sided(&self) -> bool {
        self.one_sided
    }

    /// A shape as it was saved. It needs a contour, and each contour a point.
    pub(crate) fn from_parts(contours: Vec<Vec<Vec2>>, radius: f32, [solid, closed, one_sided]: [bool; 3]) -> Self {
        Self { points: Points::of(contours), radius, solid, closed, one_sided }
    }

    /// The first mistake that was made in building this shape.
    pub(crate) fn check(&self) -> Result<()> {
        match &self.points {
            Points::Refused(error) => Err(Error::clone(error)),
            _ => Ok(()),
        }
    }

    fn new(points: Result<Points>) -> Self {
        let points = points.unwrap_or_else(|error| Points::Refused(Arc::new(error)));
        Self { points, radius: 0.0, solid: true, closed: true, one_sided: false }
    }

    fn between(field: &'static str, start: Vec2, end: Vec2) -> Self {
        let checked = check::point(field, start).and(check::point(field, end));
        Self { closed: false, ..Self::new(checked.map(|_| Points::few(&[start, end]))) }
    }

    fn line(points: impl IntoIterator<Item = impl Into<Vec2>>, closed: bool) -> Self {
        let points = gather("polyline", points, if closed { 3 } else { 2 }, &mut { MOST_VERTICES });
        Self { solid: false, closed, ..Self::new(points.map(|points| Points::of(vec![points]))) }
    }

    fn refused(self, error: Error) -> Self {
        Self { points: Points::Refused(Arc::new(self.check().err().unwrap_or(error))), ..self }
    }

    fn mapped(mut self, map: impl Fn(Vec2) -> Vec2) -> Self {
        let apply = |point: &mut Vec2| *point = map(*point);
        match &mut self.points {
            Points::Few(count, slots) => slots[..usize::from(*count)].iter_mut().for_each(apply),
            Points::Many(contours) => Arc::make_mut(contours).iter_mut().flatten().for_each(apply),
            Points::Refused(_) => {}
        }
        self
    }
}

/// Collects one contour, and takes its length from `room`. Reads no further than the limit.
fn gather(
    field: &'static str,
    points: impl IntoIterator<Item = impl Into<Vec2>>,
    fewest: usize,
    room: &mut usize,
) -> Result<Vec<Vec2>> {
    let points: Vec<Vec2> = points.into_iter().take(*room + 1).map(Into::into).collect();
    if points.len() > *room {
        return Err(Error::invalid(field, "too long", format_args!("at most {MOST_VERTICES} vertices in all")));
    }
    *room -= points.len();
    check::that(points.len() >= fewest, field, &points, format_args!("at least {fewest} points"))?;
    points.iter().try_for_each(|point| check::point(field, point).map(drop))?;
    Ok(points)
}
