//! The outline of a soft body, and its division into segments.

use std::f64::consts::TAU;

use super::MAX_SEGMENTS;
use crate::error::{Result, check};
use crate::geometry::{path_length, polygon, spaced};
use crate::math::{DVec2, Real, Vec2, dvec2, vec2};

/// The most points of a curve.
const MAX_POINTS: usize = 1_000_000;
/// By default a segment is at most this fraction of the perimeter.
pub(super) const DEFAULT_SEGMENT: f64 = 1.0 / 24.0;
/// An edge may exceed a whole number of segments by this fraction of one, which is rounding.
const ROUNDING: f64 = 1e-5;
/// Radians of a turn in a curve beyond which it is a corner, and is kept.
pub(super) const CORNER: f64 = 0.7;

/// The outer skin of a soft body at rest, in its own frame.
///
/// Making one never fails. One that makes no sense is refused, with the reason, by
/// [`World::add_soft`](crate::World::add_soft).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Outline(OutlineKind);

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum OutlineKind {
    Circle(f32),
    Rectangle(f32, f32),
    Regular(u32, f32),
    Polygon(Vec<Vec2>),
    Curve(Vec<Vec2>),
}

/// An anticlockwise ring, with the number of equal segments in the edge that leaves each corner.
pub(super) struct Divided {
    pub corners: Vec<Vec2>,
    pub parts: Vec<usize>,
    /// The longest that a segment may be.
    pub segment: f64,
}

impl Outline {
    /// A circle about the origin, with its first vertex on +x.
    pub fn circle(radius: f32) -> Self {
        Self(OutlineKind::Circle(radius))
    }

    /// A rectangle about the origin, from its full width and height.
    pub fn rectangle(width: f32, height: f32) -> Self {
        Self(OutlineKind::Rectangle(width, height))
    }

    /// A regular polygon whose vertices lie `radius` from the origin, the first on +x.
    pub fn regular(sides: u32, radius: f32) -> Self {
        Self(OutlineKind::Regular(sides, radius))
    }

    /// A polygon that doesn't cross itself. It may be concave and wind either way, and its first point may be repeated
    /// at the end. Every point becomes a vertex of the skin.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self(OutlineKind::Polygon(points.into_iter().take(MAX_POINTS + 1).map(Into::into).collect()))
    }

    /// Like a [polygon](Self::polygon), for up to a million points that trace a curve, such as a flattened SVG path.
    /// Its sharp corners are kept, and between them the skin's vertices are spaced evenly.
    pub fn curve(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self(OutlineKind::Curve(points.into_iter().take(MAX_POINTS + 1).map(Into::into).collect()))
    }

    pub(super) fn divide(&self, segment: Option<f32>) -> Result<Divided> {
        let segment = segment.map(|segment| check::positive("segment", segment).map(f64::from)).transpose()?;
        let segment_for = |perimeter: f64| segment.unwrap_or(DEFAULT_SEGMENT * perimeter);
        let corners = match &self.0 {
            OutlineKind::Circle(radius) => {
                let perimeter = TAU * f64::from(check::positive("circle", *radius)?);
                let segment = segment_for(perimeter);
                let sides = checked_count(parts(perimeter, segment).max(3), segment)?;
                return Ok(Divided { corners: regular(sides, *radius), parts: vec![1; sides], segment });
            }
            OutlineKind::Rectangle(width, height) => {
                let (x, y) =
                    (0.5 * check::positive("rectangle", *width)?, 0.5 * check::positive("rectangle", *height)?);
                vec![vec2(-x, -y), vec2(x, -y), vec2(x, y), vec2(-x, y)]
            }
            OutlineKind::Regular(sides, radius) => {
                let expected = format_args!("a number of sides from 3 to {MAX_SEGMENTS}");
                check::that((3..=MAX_SEGMENTS as u32).contains(sides), "regular", sides, expected)?;
                regular(*sides as usize, check::positive("radius", *radius)?)
            }
            OutlineKind::Polygon(points) => ring(points, MAX_SEGMENTS)?,
            OutlineKind::Curve(points) => ring(points, MAX_POINTS)?,
        };
        let segment = segment_for(edge_lengths(&corners).sum());
        let corners = if matches!(self.0, OutlineKind::Curve(_)) { respaced(&corners, segment)? } else { corners };
        let parts: Vec<usize> = edge_lengths(&corners).map(|length| parts(length, segment)).collect();
        checked_count(parts.iter().sum(), segment)?;
        Ok(Divided { corners, parts, segment })
    }
}

impl Divided {
    /// Divides the edges of these corners, or of ones that match them.
    pub fn points(&self, corners: &[Vec2]) -> Vec<DVec2> {
        let edges = edges(corners).zip(&self.parts);
        edges.flat_map(|([a, b], &parts)| (0..parts).map(move |part| a.lerp(b, part as f64 / parts as f64))).collect()
    }
}

pub(super) fn edges(ring: &[Vec2]) -> impl Iterator<Item = [DVec2; 2]> + '_ {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, b)| [a.double(), b.double()])
}

pub(super) fn edge_lengths(ring: &[Vec2]) -> impl Iterator<Item = f64> + '_ {
    edges(ring).map(|[a, b]| a.distance(b))
}

/// How many segments a length needs; at most one more than may be.
pub(super) fn parts(length: f64, segment: f64) -> usize {
    (length / segment - ROUNDING).ceil().between(1.0, (MAX_SEGMENTS + 1) as f64) as usize
}

fn checked_count(count: usize, segment: f64) -> Result<usize> {
    let expected = format_args!("long enough for the outline to have at most {MAX_SEGMENTS} segments");
    check::that(count <= MAX_SEGMENTS, "segment", segment as f32, expected).map(|()| count)
}

fn regular(sides: usize, radius: f32) -> Vec<Vec2> {
    let vertex = |index: usize| {
        let (sin, cos) = libm::sincos(TAU * index as f64 / sides as f64);
        (dvec2(cos, sin) * f64::from(radius)).single()
    };
    (0..sides).map(vertex).collect()
}

/// A user's points, checked, anticlockwise from the same first one, and without any that all but repeat another.
fn ring(points: &[Vec2], most: usize) -> Result<Vec<Vec2>> {
    points.iter().try_for_each(|point| check::point("outline", point).map(drop))?;
    let speck = (ROUNDING * edge_lengths(points).sum::<f64>()) as f32;
    let mut ring = points.to_vec();
    ring.dedup_by(|point, kept| point.distance(*kept) <= speck);
    while ring.len() > 1 && ring[0].distance(ring[ring.len() - 1]) <= speck {
        ring.pop();
    }
    let fits = ring.len() >= 3 && ring.len() <= most && points.len() <= MAX_POINTS;
    let given = format_args!("{} distinct points", ring.len());
    check::that(fits, "outline", given, format_args!("from 3 to {most} points"))?;
    let crossed = format_args!("a polygon that crosses or touches itself");
    check::that(polygon::is_simple(&ring), "outline", crossed, "a simple one")?;
    if polygon::winding(&ring) == Some(polygon::Winding::Clockwise) {
        ring[1..].reverse();
    }
    Ok(ring)
}

/// A ring with its sharp corners, and evenly spaced points between them.
fn respaced(ring: &[Vec2], segment: f64) -> Result<Vec<Vec2>> {
    let point = |index: usize| ring[index % ring.len()].double();
    let is_corner = |&index: &usize| {
        let (before, after) = (point(index) - point(index + ring.len() - 1), point(index + 1) - point(index));
        libm::atan2(before.cross(after), before.dot(after)).abs() > CORNER
    };
    let mut corners: Vec<usize> = (0..ring.len()).filter(is_corner).collect();
    corners.extend(corners.is_empty().then_some(0));
    corners.push(corners[0] + ring.len());

    let mut points = Vec::new();
    for run in corners.windows(2) {
        let path: Vec<DVec2> = (run[0]..=run[1]).map(point).collect();
        let stretches = parts(path_length(&path), segment);
        points.extend(spaced(&path, stretches)[..stretches].iter().map(|point| point.single()));
        checked_count(points.len(), segment)?;
    }
    let follows = points.len() >= 3 && polygon::is_simple(&points);
    check::that(follows, "segment", segment as f32, "short enough to follow the curve without crossing it")?;
    Ok(points)
}
