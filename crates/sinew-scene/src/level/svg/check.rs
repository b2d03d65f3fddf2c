//! Finds the faults that a viewer passes over without a word, and that would leave a level with half a floor.

use svgtypes::{Length, NumberListParser, PathParser, PathSegment, Transform};

use crate::level::limit;

pub(super) fn attribute(name: &str, value: &str) -> Result<(), String> {
    let faulty = |error| format!("`{name}` is faulty: {error}");
    match name {
        _ if matches!(value.trim(), "" | "none") => Ok(()),
        "d" => path_data(value),
        "transform" => value.parse::<Transform>().map(drop).map_err(faulty),
        "points" => NumberListParser::from(value).try_for_each(|number| in_range(name, number.map_err(faulty)?)),
        "x" | "y" | "cx" | "cy" | "r" | "rx" | "ry" | "x1" | "y1" | "x2" | "y2" | "width" | "height"
            if value != "auto" =>
        {
            in_range(name, value.trim().parse::<Length>().map_err(faulty)?.number)
        }
        _ => Ok(()),
    }
}

pub(super) fn path_data(data: &str) -> Result<(), String> {
    for segment in PathParser::from(data) {
        let reach = match segment.map_err(|error| format!("the path data is faulty: {error}"))? {
            // The number of curves in an arc grows with its size, without bound.
            PathSegment::EllipticalArc { rx, ry, x, y, .. } => {
                let (long, short) = (rx.abs().max(ry.abs()), rx.abs().min(ry.abs()));
                x.abs().max(y.abs()).max(long).max(if short > 0.0 { long / short } else { 0.0 })
            }
            PathSegment::MoveTo { x, y, .. }
            | PathSegment::LineTo { x, y, .. }
            | PathSegment::CurveTo { x, y, .. }
            | PathSegment::SmoothCurveTo { x, y, .. }
            | PathSegment::Quadratic { x, y, .. }
            | PathSegment::SmoothQuadratic { x, y, .. } => x.abs().max(y.abs()),
            PathSegment::HorizontalLineTo { x: to, .. } | PathSegment::VerticalLineTo { y: to, .. } => to.abs(),
            PathSegment::ClosePath { .. } => 0.0,
        };
        in_range("d", reach)?;
    }
    Ok(())
}

fn in_range(name: &str, number: f64) -> Result<(), String> {
    let refusal = || format!("`{name}` holds {number:e}, but may hold at most {:e}", limit::SVG_NUMBER);
    (number.abs() <= limit::SVG_NUMBER).then_some(()).ok_or_else(refusal)
}
