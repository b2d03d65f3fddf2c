//! Where a new rope's particles lie: along a path, or on a catenary.

use super::{MAX_LINKS, RopeDef};
use crate::dynamics::Settings;
use crate::error::{Result, check};
use crate::geometry::{path_length, spaced};
use crate::math::{DVec2, Real};

pub(super) const MAX_POINTS: usize = 1_000_000;
/// The length of a link by default, in metres.
const DEFAULT_LINK: f64 = 0.2;
/// The shortest link that may be asked for, in metres.
const MIN_LINK: f64 = 1e-4;
/// A length this near to the distance between the ends, as a fraction of it, is that distance but for rounding.
const TAUT: f64 = 1e-5;
/// A link across a hairpin that comes out shorter than this fraction of the others is left out.
const HAIRPIN: f64 = 0.1;

pub(super) struct Laid {
    pub points: Vec<DVec2>,
    /// The length of a link at rest, as a fraction of the distance between its ends.
    pub unstretched: f64,
}

pub(super) fn lay(def: &RopeDef, settings: &Settings) -> Result<Laid> {
    let count = def.path.len();
    check::that(count >= 2, "path", &def.path, "at least two points")?;
    check::that(count <= MAX_POINTS, "path", format_args!("too long"), "at most a million points")?;
    let checked = def.path.iter().map(|&point| Ok(settings.check_position("path", point)?.double()));
    let path: Vec<DVec2> = checked.collect::<Result<_>>()?;
    let (span, metre) = (path_length(&path), f64::from(settings.metre));

    let length = def.length.map_or(Ok(span), |length| checked_length(def, length, span, settings))?;
    let hangs = length > span * (1.0 + TAUT);
    let laid_length = if hangs { length } else { span };
    check::that(laid_length >= 10.0 * MIN_LINK * metre, "path", format_args!("{span} long"), "at least 1 mm long")?;
    let links = def.links.unwrap_or(((length / (DEFAULT_LINK * metre)).round() as u32).clamp(8, 500));
    check::that((1..=MAX_LINKS).contains(&links), "links", links, format_args!("from 1 to {MAX_LINKS}"))?;
    check::that(length / f64::from(links) >= MIN_LINK * metre, "links", links, "so few that each is 0.1 mm long")?;

    let points = if hangs {
        check::that(links > 1, "links", links, "at least 2 for a rope that sags")?;
        let up =
            (-settings.gravity.double() * f64::from(def.properties.gravity_scale)).normalized().unwrap_or(DVec2::Y);
        hang([path[0], path[1]], up, length, links)
    } else {
        without_stubs(spaced(&path, links as usize), span / f64::from(links))
    };
    check::that(points.len() >= 2, "links", links, "enough to follow the path")?;
    Ok(Laid { points, unstretched: if hangs { 1.0 } else { length / span } })
}

fn checked_length(def: &RopeDef, length: f32, span: f64, settings: &Settings) -> Result<f64> {
    check::positive("length", length)?;
    check::that(length <= settings.horizon(), "length", length, "at most 10,000 km")?;
    check::that(def.path.len() == 2, "length", length, "left out, unless the path has just two points")?;
    if def.elastic.is_some() {
        return Ok(length.into());
    }
    let reaches = f64::from(length + 0.2 * settings.slop()) >= span * (1.0 - TAUT);
    let expected = format_args!("at least {}, the distance between the ends, unless the rope is elastic", span as f32);
    check::that(reaches, "length", length, expected).map(|()| span.at_least(length.into()))
}

fn without_stubs(mut points: Vec<DVec2>, link: f64) -> Vec<DVec2> {
    let end = points[points.len() - 1];
    let is_stub = |a: DVec2, b: DVec2| a.distance(b) < HAIRPIN * link;
    points.dedup_by(|point, kept| is_stub(*point, *kept));
    while points.pop_if(|point| is_stub(*point, end)).is_some() {}
    points.push(end);
    points
}

/// A chain whose links add up to `length`. They are chords, so the curve through them has to be a little longer.
fn hang(ends: [DVec2; 2], up: DVec2, length: f64, links: u32) -> Vec<DVec2> {
    let chain = |arc: f64| without_stubs(catenary(ends, up, arc, links), arc / f64::from(links));
    let mut arc = length;
    for _ in 0..12 {
        arc = (arc + length - path_length(&chain(arc))).at_most(2.0 * length);
    }
    chain(arc)
}

/// Points at equal distances along the curve y = a cosh(x / a) that has this length between these ends.
fn catenary([start, end]: [DVec2; 2], up: DVec2, arc: f64, links: u32) -> Vec<DVec2> {
    let rise = (end - start).dot(up);
    let level = end - start - up * rise;
    let (across, width) = (level.normalized().unwrap_or(up.perp()), level.length().at_least(1e-9 * arc));
    // With z = width / 2a, sinh(z) / z = √(arc² − rise²) / width.
    let ratio = (arc * arc - rise * rise).sqrt() / width;
    let (mut low, mut z) = (0.0, 32.0);
    for _ in 0..60 {
        let middle = 0.5 * (low + z);
        *(if libm::sinh(middle) < ratio * middle { &mut low } else { &mut z }) = middle;
    }
    let a = 0.5 * width / z;
    // `s` is the length of curve from its lowest point.
    let first = a * libm::sinh(libm::atanh(rise / arc) - z);
    let offset = |s: f64| across * (a * libm::asinh(s / a)) + up * (a * a + s * s).sqrt();
    let origin = start - offset(first);
    let inner = (1..links).map(|link| origin + offset(first + arc * f64::from(link) / f64::from(links)));
    [start].into_iter().chain(inner).chain([end]).collect()
}
