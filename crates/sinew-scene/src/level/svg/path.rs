//! Paths with Bézier curves in place of their arcs. `usvg` would make those with the system's trigonometry.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, SvgArc, Vec2};
use svgtypes::{PathParser, PathSegment};

use super::transform::rotation;
use crate::level::error::Result;
use crate::level::limit;

/// By how much a curve may stray from its arc, in the path's own units.
const TOLERANCE: f64 = 0.1;
/// For one arc. They follow a whole circle more closely than `f32` can tell.
const MOST_CURVES: f64 = 24.0;

/// `data` has been checked.
pub(super) fn from_data(data: &str) -> Result<BezPath> {
    let (mut path, mut start, mut pen) = (Vec::new(), Point::ZERO, Point::ZERO);
    // The last handle of the segment before, if that was a cubic or a quadratic curve.
    let (mut cubic, mut quadratic): (Option<Point>, Option<Point>) = (None, None);
    for segment in PathParser::from(data).flatten() {
        let origin = if segment.is_abs() { Point::ZERO } else { pen };
        let at = |x: f64, y: f64| origin + (x, y);
        let mirrored = |handle: Option<Point>| handle.map_or(pen, |handle| pen + (pen - handle));
        let (after_cubic, after_quadratic) = (mirrored(cubic.take()), mirrored(quadratic.take()));
        let element = match segment {
            PathSegment::MoveTo { x, y, .. } => PathEl::MoveTo(at(x, y)),
            PathSegment::LineTo { x, y, .. } => PathEl::LineTo(at(x, y)),
            PathSegment::HorizontalLineTo { x, .. } => PathEl::LineTo(Point::new(origin.x + x, pen.y)),
            PathSegment::VerticalLineTo { y, .. } => PathEl::LineTo(Point::new(pen.x, origin.y + y)),
            PathSegment::CurveTo { x1, y1, x2, y2, x, y, .. } => PathEl::CurveTo(at(x1, y1), at(x2, y2), at(x, y)),
            PathSegment::SmoothCurveTo { x2, y2, x, y, .. } => PathEl::CurveTo(after_cubic, at(x2, y2), at(x, y)),
            PathSegment::Quadratic { x1, y1, x, y, .. } => PathEl::QuadTo(at(x1, y1), at(x, y)),
            PathSegment::SmoothQuadratic { x, y, .. } => PathEl::QuadTo(after_quadratic, at(x, y)),
            PathSegment::ClosePath { .. } => PathEl::ClosePath,
            PathSegment::EllipticalArc { rx, ry, x_axis_rotation, large_arc, sweep, x, y, .. } => {
                let (radii, x_rotation) = (Vec2::new(rx.abs(), ry.abs()), x_axis_rotation.to_radians());
                add_arc(SvgArc { from: pen, to: at(x, y), radii, x_rotation, large_arc, sweep }, &mut path);
                pen = at(x, y);
                limit::VERTICES.check(path.len())?;
                continue;
            }
        };
        match element {
            PathEl::MoveTo(to) => start = to,
            PathEl::QuadTo(handle, _) => quadratic = Some(handle),
            PathEl::CurveTo(_, handle, _) => cubic = Some(handle),
            _ => {}
        }
        pen = element.end_point().unwrap_or(start);
        path.push(element);
    }
    Ok(BezPath::from_vec(path))
}

/// A rectangle whose corners are quarters of an ellipse. With the largest radii it is the ellipse.
pub(super) fn rounded(Rect { x0, y0, x1, y1 }: Rect, radii: Vec2) -> BezPath {
    let Vec2 { x: rx, y: ry } = radii;
    let corners = [
        ((x1, y1 - ry), (x1 - rx, y1)),
        ((x0 + rx, y1), (x0, y1 - ry)),
        ((x0, y0 + ry), (x0 + rx, y0)),
        ((x1 - rx, y0), (x1, y0 + ry)),
    ];
    let mut path = Vec::new();
    for (from, to) in corners.map(|(from, to)| (Point::from(from), Point::from(to))) {
        path.push(if path.is_empty() { PathEl::MoveTo(from) } else { PathEl::LineTo(from) });
        add_arc(SvgArc { from, to, radii, x_rotation: 0.0, large_arc: false, sweep: true }, &mut path);
    }
    path.push(PathEl::ClosePath);
    BezPath::from_vec(path)
}

/// Finds the centre as SVG 2 does in appendix B.2, but in the frame in which the ellipse is a circle of radius 1.
fn add_arc(arc: SvgArc, path: &mut Vec<PathEl>) {
    if arc.is_straight_line() {
        return path.push(PathEl::LineTo(arc.to));
    }
    let half_chord = rotation(-arc.x_rotation) * (0.5 * (arc.from - arc.to)).to_point();
    let half_chord = Vec2::new(half_chord.x / arc.radii.x, half_chord.y / arc.radii.y);
    // Radii that are too short to span the chord grow until they do.
    let growth = half_chord.hypot2().sqrt().max(1.0);
    let (radii, half_chord) = (arc.radii * growth, half_chord / growth);
    let side = if arc.large_arc == arc.sweep { 1.0 } else { -1.0 };
    let centre = side * (half_chord.hypot2().recip() - 1.0).max(0.0).sqrt() * half_chord.turn_90();
    let frame = Affine::translate(arc.from.midpoint(arc.to).to_vec2())
        * rotation(arc.x_rotation)
        * Affine::scale_non_uniform(radii.x, radii.y)
        * Affine::translate(centre);

    let (from, to) = (half_chord - centre, -half_chord - centre);
    let short = libm::atan2(from.cross(to).abs(), from.dot(to));
    let angle = if arc.large_arc { TAU - short } else { short } * if arc.sweep { 1.0 } else { -1.0 };
    // A cubic over the angle a strays from its circle by 2/27 (a/4)⁶ of the radius. None spans more than a quarter.
    let widest = (4.0 * libm::pow(13.5 * TOLERANCE / radii.x.max(radii.y), 1.0 / 6.0)).min(0.250_001 * TAU);
    let count = (angle.abs() / widest).ceil().clamp(1.0, MOST_CURVES);
    let (step, handle) = (rotation(angle / count), 4.0 / 3.0 * libm::tan(0.25 * angle / count));
    let mut start = from.to_point();
    for index in 1..=count as u32 {
        let end = step * start;
        let handles = (start + handle * start.to_vec2().turn_90(), end - handle * end.to_vec2().turn_90());
        path.push(PathEl::CurveTo(
            frame * handles.0,
            frame * handles.1,
            if index == count as u32 { arc.to } else { frame * end },
        ));
        start = end;
    }
}
