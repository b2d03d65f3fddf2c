//! From a shape to the convex pieces that collide.

use super::{Convex, MAX_VERTICES, Shape, polygon};
use crate::error::{Error, Result, check};
use crate::math::{Aabb, Real, Vec2};

/// Detail smaller than this fraction of the slop is not worth a vertex.
const DETAIL: f32 = 0.02;
/// Nor is a bend dropped that is more than this fraction of the piece's width, so that thin pieces keep their form.
const FLAT: f32 = 1e-3;
/// A polygon thinner than this fraction of its length is a line, give or take rounding.
const THINNEST: f32 = 1e-7;
/// The fraction of the outline's area by which the pieces and the holes may fail to add up to it.
const AREA_TOLERANCE: f64 = 1e-4;

impl Shape {
    /// Checks the shape and splits it. A polyline gives one piece for each segment, in order.
    pub(crate) fn pieces(&self, slop: f32) -> Result<Vec<Convex>> {
        let points = self.first_contour()?;
        match self.only_piece(points, slop)? {
            Some(piece) => Ok(vec![piece]),
            None if self.is_solid() => self.polygon_pieces(points, DETAIL * slop),
            None => segments(points, self.is_closed(), self.radius()),
        }
    }

    /// Like `pieces`, but a shape that is one convex piece as it stands takes no allocation.
    pub(crate) fn iter_pieces(&self, slop: f32) -> Result<impl Iterator<Item = Convex>> {
        let only = self.only_piece(self.first_contour()?, slop)?;
        Ok(only.into_iter().chain(if only.is_some() { Vec::new() } else { self.pieces(slop)? }))
    }

    /// Its one piece, if it is a circle, a capsule, or a small convex polygon without a vertex to drop.
    fn only_piece(&self, points: &[Vec2], slop: f32) -> Result<Option<Convex>> {
        let radius = self.radius();
        Ok(match *points {
            _ if !self.is_solid() => None,
            [start, end] if start == end => {
                check::that(radius > 0.0, "segment", points, "two different points")?;
                Some(Convex::new(&[start], radius))
            }
            [_] | [_, _] => Some(Convex::new(points, radius)),
            _ if self.contours().count() > 1 || !is_one_piece(points) => None,
            _ => {
                let (ring, area) = (&mut [Vec2::ZERO; MAX_VERTICES][..points.len()], polygon::area(points));
                ring.copy_from_slice(points);
                if area < 0.0 {
                    ring[1..].reverse();
                }
                let is_sound = area.abs() > thinnest_area(ring) && flat_vertex(ring, DETAIL * slop).is_none();
                is_sound.then(|| Convex::new(ring, radius))
            }
        })
    }

    fn first_contour(&self) -> Result<&[Vec2]> {
        self.check()?;
        // Each point was in range when it was given, but offsets add up.
        self.contours().flatten().try_for_each(|point| check::point("at", point).map(drop))?;
        Ok(self.contours().next().unwrap_or_default())
    }

    fn polygon_pieces(&self, points: &[Vec2], detail: f32) -> Result<Vec<Convex>> {
        let outline = ring("polygon", points)?;
        let holes = self.contours().skip(1).map(|hole| ring("holes", hole)).collect::<Result<Vec<_>>>()?;
        let parts = if holes.is_empty() && is_one_piece(&outline) {
            vec![outline]
        } else {
            let parts = polygon::convex_pieces(&outline, &holes, MAX_VERTICES);
            check_holes(&outline, &holes, &parts)?;
            parts
        };
        let mut pieces = Vec::with_capacity(parts.len());
        let corners = parts.into_iter().filter_map(|part| corners(part, detail));
        pieces.extend(corners.map(|corners| Convex::new(&corners, self.radius())));
        if pieces.is_empty() { Err(no_area("polygon")) } else { Ok(pieces) }
    }
}

fn is_one_piece(ring: &[Vec2]) -> bool {
    ring.len() <= MAX_VERTICES && polygon::is_convex(ring)
}

fn thinnest_area(ring: &[Vec2]) -> f32 {
    THINNEST * Aabb::around(ring).size().length_squared()
}

fn no_area(field: &'static str) -> Error {
    Error::invalid(field, "an outline with no area", "one that encloses some area")
}

fn without_repeats(points: &[Vec2], closed: bool) -> Vec<Vec2> {
    let mut points = points.to_vec();
    points.dedup();
    if closed && points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    points
}

fn segments(points: &[Vec2], closed: bool, radius: f32) -> Result<Vec<Convex>> {
    let mut points = without_repeats(points, closed);
    let fewest = if closed { 3 } else { 2 };
    check::that(points.len() >= fewest, "polyline", &points, format_args!("at least {fewest} different points"))?;
    if closed {
        points.push(points[0]);
    }
    Ok(points.windows(2).map(|ends| Convex::new(ends, radius)).collect())
}

/// A contour as a simple anticlockwise polygon.
fn ring(field: &'static str, points: &[Vec2]) -> Result<Vec<Vec2>> {
    let mut ring = without_repeats(points, true);
    let (start, chord) = (ring[0], ring[1 % ring.len()] - ring[0]);
    if ring.iter().all(|&point| chord.double().cross((point - start).double()) == 0.0) {
        return Err(no_area(field));
    }
    if !is_one_piece(&ring) && !polygon::is_simple(&ring) {
        return Err(Error::invalid(field, "an outline that crosses or touches itself", "a simple polygon"));
    }
    let area = polygon::area(&ring);
    if area.abs() <= thinnest_area(&ring) {
        return Err(no_area(field));
    }
    if area < 0.0 {
        ring[1..].reverse();
    }
    Ok(ring)
}

/// A hole that leaves the outline or overlaps another takes away less than its own area.
fn check_holes(outline: &[Vec2], holes: &[Vec<Vec2>], parts: &[Vec<Vec2>]) -> Result<()> {
    let whole = f64::from(polygon::area(outline));
    let sum: f64 = holes.iter().chain(parts).map(|ring| f64::from(polygon::area(ring))).sum();
    if holes.is_empty() || (sum - whole).abs() <= AREA_TOLERANCE * whole {
        return Ok(());
    }
    Err(Error::invalid("holes", "overlapping or out of bounds", "inside the outline and apart from each other"))
}

/// The first vertex that lies in a straight side, which it would split in two faces.
fn flat_vertex(ring: &[Vec2], detail: f32) -> Option<usize> {
    (0..ring.len()).find(|&index| {
        let previous = ring[(index + ring.len() - 1) % ring.len()];
        let (side, span) = (ring[index] - previous, ring[(index + 1) % ring.len()] - previous);
        let length = span.length();
        let allowed = detail.at_most(FLAT * polygon::area(ring) / length);
        side.double().cross(span.double()) <= f64::from(allowed * length)
    })
}

/// Drops flat vertices. `None` if no area is left.
fn corners(mut ring: Vec<Vec2>, detail: f32) -> Option<Vec<Vec2>> {
    while ring.len() >= 3 {
        match flat_vertex(&ring, detail) {
            Some(index) => ring.remove(index),
            None => return Some(ring),
        };
    }
    None
}
