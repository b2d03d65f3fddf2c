//! Curves as straight edges.

use kurbo::{BezPath, CubicBez, ParamCurve, PathEl, Point, QuadBez, Rect};
use sinew::Vec2;

use super::error::Result;
use super::sketch::point;
use super::{Wall, limit};

/// Pixels by which an edge may stray from its curve.
const TOLERANCE: f64 = 0.1;
/// The same as a share of the size of the curve's path. It keeps the area of a circle, however small, to 0.3%.
const RELATIVE_TOLERANCE: f64 = 1e-3;
/// No tolerance is finer than this share of the size, which `f32` can still resolve.
const FINEST: f64 = 1e-6;

/// A line for each part of a path. Only sums, products and roots go into it, so every platform gets the same points.
pub(super) fn flatten(path: &BezPath, tolerance: Option<f32>) -> Result<Vec<Wall>> {
    let (mut lines, mut count) = (Vec::new(), 0);
    for part in path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
        let size = size(part)?;
        let tolerance = tolerance.map_or(TOLERANCE.min(RELATIVE_TOLERANCE * size), f64::from).max(FINEST * size);
        let (mut points, mut pen) = (Vec::new(), Point::ZERO);
        for element in part {
            match *element {
                PathEl::QuadTo(a, b) => follow(QuadBez::new(pen, a, b).raise(), tolerance, &mut points)?,
                PathEl::CurveTo(a, b, c) => follow(CubicBez::new(pen, a, b, c), tolerance, &mut points)?,
                _ => {}
            }
            pen = element.end_point().unwrap_or(pen);
            points.push(point(pen)?);
            limit::VERTICES.check(count + points.len())?;
        }
        count += points.len();
        lines.push(Wall::new(points, matches!(part.last(), Some(PathEl::ClosePath))));
    }
    Ok(lines)
}

/// The longer side of the box round a path's points and handles.
fn size(part: &[PathEl]) -> Result<f64> {
    let mut bounds: Option<Rect> = None;
    for element in part {
        let points = match *element {
            PathEl::MoveTo(a) | PathEl::LineTo(a) => [a; 3],
            PathEl::QuadTo(a, b) => [a, b, b],
            PathEl::CurveTo(a, b, c) => [a, b, c],
            PathEl::ClosePath => continue,
        };
        for at in points {
            point(at)?;
            bounds = Some(bounds.unwrap_or(Rect::from_points(at, at)).union_pt(at));
        }
    }
    Ok(bounds.map_or(0.0, |bounds| bounds.size().max_side()))
}

/// Adds the points between a curve's ends, at even steps whose number comes from Wang's bound.
fn follow(curve: CubicBez, tolerance: f64, points: &mut Vec<Vec2>) -> Result<()> {
    let CubicBez { p0, p1, p2, p3 } = curve;
    let bend = ((p2 - p1) - (p1 - p0)).hypot2().max(((p3 - p2) - (p2 - p1)).hypot2()).sqrt();
    let steps = (0.75 * bend / tolerance).sqrt().ceil() as u32;
    for step in 1..steps {
        points.push(point(curve.eval(f64::from(step) / f64::from(steps)))?);
    }
    Ok(())
}
