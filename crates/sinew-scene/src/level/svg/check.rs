//! Finds the faults that a viewer passes over without a word, and that would leave a level with half a floor.

use svgtypes::{NumberListParser, PathParser, PathSegment};

use crate::level::limit;

pub(super) fn points(text: &str) -> Result<(), String> {
    let faulty = |error| format!("`points` is faulty: {error}");
    let text = Some(text.trim()).filter(|&text| text != "none").unwrap_or_default();
    NumberListParser::from(text).try_for_each(|number| in_range("points", number.map_err(faulty)?))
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

pub(super) fn in_range(name: &str, number: f64) -> Result<(), String> {
    let refusal = || format!("`{name}` holds {number:e}, but may hold at most {:e}", limit::SVG_NUMBER);
    (number.abs() <= limit::SVG_NUMBER).then_some(()).ok_or_else(refusal)
}
