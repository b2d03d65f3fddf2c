//! Transforms as matrices. `usvg` would turn with the system's trigonometry, and reads none that has units.

use std::f64::consts::TAU;

use cssparser::Parser;
use kurbo::Affine;
use svgtypes::{Angle, AngleUnit, Length, LengthUnit, TransformListParser, TransformListToken};

use super::{css, property};

pub(super) fn from_attribute(text: &str) -> Result<Affine, svgtypes::Error> {
    let step = |token| match token {
        TransformListToken::Matrix { a, b, c, d, e, f } => Affine::new([a, b, c, d, e, f]),
        TransformListToken::Translate { tx, ty } => Affine::translate((tx, ty)),
        TransformListToken::Scale { sx, sy } => Affine::scale_non_uniform(sx, sy),
        TransformListToken::Rotate { angle } => rotation(angle.to_radians()),
        TransformListToken::SkewX { angle } => skew(angle.to_radians(), 0.0),
        TransformListToken::SkewY { angle } => skew(0.0, angle.to_radians()),
    };
    let matrix =
        TransformListParser::from(text).try_fold(Affine::IDENTITY, |matrix, token| Ok(matrix * step(token?)))?;
    if matrix.is_finite() { Ok(matrix) } else { Err(svgtypes::Error::InvalidValue) }
}

/// `text` is in lower case. `None` for percentages, `calc()` and the third dimension.
pub(super) fn from_css(text: &str, rem: f64) -> Option<Affine> {
    let (mut input, mut matrix) = (Parser::new(text), Affine::IDENTITY);
    let number = |text: &str| text.parse::<f64>().ok();
    let pixels = |text: &str| {
        let Length { number, unit } = property::length(text, rem)?.parse().ok()?;
        (unit == LengthUnit::Px || number == 0.0).then_some(number)
    };
    while !input.is_exhausted() {
        let (name, arguments) = css::next_function(&mut input).ok()?;
        matrix *= match (&*name, &arguments[..]) {
            ("matrix", all) => {
                Affine::new(all.iter().map(|it| number(it)).collect::<Option<Vec<_>>>()?.try_into().ok()?)
            }
            ("translate" | "translatex", [x]) => Affine::translate((pixels(x)?, 0.0)),
            ("translatey", [y]) => Affine::translate((0.0, pixels(y)?)),
            ("translatez", [_]) => Affine::IDENTITY,
            ("translate", [x, y]) | ("translate3d", [x, y, _]) => Affine::translate((pixels(x)?, pixels(y)?)),
            ("scale", [both]) => Affine::scale(number(both)?),
            ("scale", [x, y]) => Affine::scale_non_uniform(number(x)?, number(y)?),
            ("scalex", [x]) => Affine::scale_non_uniform(number(x)?, 1.0),
            ("scaley", [y]) => Affine::scale_non_uniform(1.0, number(y)?),
            ("rotate" | "rotatez", [angle]) => rotation(radians(angle)?),
            ("skew" | "skewx", [x]) => skew(radians(x)?, 0.0),
            ("skewy", [y]) => skew(0.0, radians(y)?),
            ("skew", [x, y]) => skew(radians(x)?, radians(y)?),
            _ => return None,
        };
    }
    matrix.is_finite().then_some(matrix)
}

pub(super) fn text(matrix: Affine) -> String {
    let [a, b, c, d, e, f] = matrix.as_coeffs();
    format!("matrix({a:?} {b:?} {c:?} {d:?} {e:?} {f:?})")
}

pub(super) fn rotation(radians: f64) -> Affine {
    let (sin, cos) = libm::sincos(radians);
    Affine::new([cos, sin, -sin, cos, 0.0, 0.0])
}

fn skew(x: f64, y: f64) -> Affine {
    Affine::skew(libm::tan(x), libm::tan(y))
}

fn radians(text: &str) -> Option<f64> {
    let Angle { number, unit } = text.parse().ok()?;
    Some(match unit {
        // In CSS only 0 may go without a unit.
        AngleUnit::Degrees if number != 0.0 && !text.ends_with("deg") => return None,
        AngleUnit::Degrees => number.to_radians(),
        AngleUnit::Gradians => number / 400.0 * TAU,
        AngleUnit::Radians => number,
        AngleUnit::Turns => number * TAU,
    })
}
