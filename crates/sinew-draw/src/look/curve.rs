//! The curves that stand for the engine's points and shapes.

use kurbo::{BezPath, Circle, QuadBez, Shape as _};
use sinew::{Curve, Pose, Shape, Vec2, polygon};

use crate::{Colour, Picture, camera::point};

/// A softened corner takes at most this share of each of its edges.
const CORNER_SHARE: f32 = 0.16;

pub fn polyline(points: impl IntoIterator<Item = Vec2>) -> BezPath {
    let mut path = BezPath::new();
    for at in points {
        if path.elements().is_empty() { path.move_to(point(at)) } else { path.line_to(point(at)) }
    }
    path
}

pub fn ring(points: impl IntoIterator<Item = Vec2>) -> BezPath {
    let mut path = polyline(points);
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

pub fn bezier(curve: Curve) -> QuadBez {
    QuadBez::new(point(curve.start), point(curve.control), point(curve.end))
}

pub fn disc(centre: Vec2, radius: f32) -> Circle {
    Circle::new(point(centre), radius.max(0.0).into())
}

/// A ring whose corners are rounded off over at most `reach` of each edge, unless that would be too small to see.
pub fn softened(points: &[Vec2], reach: f32, pixel: f32) -> BezPath {
    if corners(points).all(|[a, b, _]| CORNER_SHARE * a.distance(b) < 1.5 * pixel) {
        return ring(points.iter().copied());
    }
    let mut path = BezPath::new();
    for [before, corner, after] in corners(points) {
        let toward = |other: Vec2| point(corner.lerp(other, CORNER_SHARE.min(reach / corner.distance(other))));
        if path.elements().is_empty() {
            path.move_to(toward(before))
        } else {
            path.line_to(toward(before))
        }
        path.quad_to(point(corner), toward(after));
    }
    path.close_path();
    path
}

/// Each point of a ring between its two neighbours.
pub fn corners(points: &[Vec2]) -> impl Iterator<Item = [Vec2; 3]> {
    let count = points.len();
    (0..count).map(move |index| [points[(index + count - 1) % count], points[index], points[(index + 1) % count]])
}

/// An anticlockwise convex ring with its edges moved inward, unless it is too small for that.
pub fn inset(points: &[Vec2], distance: f32) -> Option<Vec<Vec2>> {
    let moved = corners(points).map(|[before, corner, after]| {
        let [first, second] = [(corner - before).normalized()?.perp(), (after - corner).normalized()?.perp()];
        Some(corner + (first + second) * (distance / (1.0 + first.dot(second))))
    });
    let moved: Vec<Vec2> = moved.collect::<Option<_>>()?;
    let keeps_direction = corners(points).zip(corners(&moved)).all(|([a, b, _], [c, d, _])| (b - a).dot(d - c) > 0.0);
    keeps_direction.then_some(moved)
}

/// A shape where it lies in the world: its core, and how far its surface is from that.
pub struct Silhouette {
    /// If it is solid, the outline runs anticlockwise and holes run clockwise.
    pub contours: Vec<Vec<Vec2>>,
    pub radius: f32,
    closed: bool,
    solid: bool,
}

impl Silhouette {
    pub fn new(shape: &Shape, pose: Pose) -> Self {
        let place = |(index, contour): (usize, &[Vec2])| {
            let mut points: Vec<Vec2> = contour.iter().map(|&local| pose.to_world(local)).collect();
            if shape.is_solid() && (polygon::area(contour) < 0.0) == (index == 0) {
                points.reverse();
            }
            points
        };
        let contours = shape.contours().enumerate().map(place).collect();
        Self { contours, radius: shape.radius(), closed: shape.is_closed(), solid: shape.is_solid() }
    }

    /// Whether its core has an area.
    pub fn is_polygon(&self) -> bool {
        self.solid && self.contours.first().is_some_and(|outline| outline.len() > 2)
    }

    /// Whether it is a line of no thickness.
    pub fn is_thin(&self) -> bool {
        self.radius == 0.0 && !self.is_polygon()
    }

    pub fn centre_of_circle(&self) -> Option<Vec2> {
        if let [centre] = self.contours.first()?[..] { Some(centre) } else { None }
    }

    pub fn core(&self) -> BezPath {
        let curve = |points: &Vec<Vec2>| (if self.closed { ring } else { polyline })(points.clone());
        self.contours.iter().flat_map(curve).collect()
    }

    /// Its surface, to fill in a translucent colour or to draw along. A rounded polygon gives its core.
    pub fn surface(&self, tolerance: f32) -> BezPath {
        if let Some(centre) = self.centre_of_circle() {
            disc(centre, self.radius).to_path(tolerance.into())
        } else if self.is_polygon() || self.is_thin() {
            self.core()
        } else {
            let pen = kurbo::Stroke::new((2.0 * self.radius).into());
            kurbo::stroke(self.core(), &pen, &kurbo::StrokeOpts::default(), tolerance.into())
        }
    }

    /// Paints it with its surface moved outward by `growth`. A sharp polygon can't shrink.
    pub fn paint(&self, picture: &mut Picture, growth: f32, colour: Colour) {
        let radius = self.radius + growth;
        if let Some(centre) = self.centre_of_circle() {
            return picture.fill(disc(centre, radius), colour);
        }
        let core = self.core();
        if self.is_polygon() {
            picture.fill(&core, colour);
        }
        if radius > 0.0 {
            picture.stroke(core, 2.0 * radius, colour);
        }
    }
}
