//! Where a new rope's particles lie, and how long its links are: along a path, or on a catenary.

use super::catenary::{Catenary, DEEPEST, LEAST_TENSION};
use super::def::{Slack, default_density};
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
/// A catenary this near to it is too straight to be worked out.
const STRAIGHT: f64 = 1e-11;
/// A link across a hairpin that comes out shorter than this fraction of the others is left out.
const HAIRPIN: f64 = 0.1;

pub(super) struct Laid {
    pub points: Vec<DVec2>,
    /// The length of each link at rest.
    pub lengths: Vec<f64>,
}

impl Laid {
    /// With all links stretched alike, so that at rest they add up to `length`.
    fn evenly(points: Vec<DVec2>, length: f64) -> Self {
        let unstretched = length / path_length(&points);
        Self { lengths: points.windows(2).map(|link| link[0].distance(link[1]) * unstretched).collect(), points }
    }
}

/// The definition's mass and elasticity must have been checked.
pub(super) fn lay(def: &RopeDef, settings: &Settings) -> Result<Laid> {
    let count = def.path.len();
    check::that(count >= 2, "path", &def.path, "at least two points")?;
    check::that(count <= MAX_POINTS, "path", format_args!("too long"), "at most a million points")?;
    let checked = def.path.iter().map(|&point| Ok(settings.check_position("path", point)?.double()));
    let path: Vec<DVec2> = checked.collect::<Result<_>>()?;
    let (span, gravity) = (path_length(&path), settings.gravity.double() * f64::from(def.properties.gravity_scale));
    let (ends, up) = ([path[0], path[1]], (-gravity).normalized().unwrap_or(DVec2::Y));
    if let Some(slack) = def.slack() {
        return hang_with(slack, def, ends, gravity, settings);
    }

    let length = def.length.map_or(Ok(span), |length| checked_length(def, length, span, settings))?;
    if length > span * (1.0 + TAUT) {
        return Ok(Laid::evenly(hang(ends, up, length, links(def, length, length, true, settings)?), length));
    }
    let links = links(def, length, span, false, settings)?;
    let points = without_stubs(spaced(&path, links as usize), span / f64::from(links));
    check::that(points.len() >= 2, "links", links, "enough to follow the path")?;
    let length = path_length(&points) * (length / span);
    Ok(Laid::evenly(points, length))
}

/// How many links a rope gets that has this length at rest, and this one as it is laid.
fn links(def: &RopeDef, length: f64, laid: f64, sags: bool, settings: &Settings) -> Result<u32> {
    let metre = f64::from(settings.metre);
    check::that(laid >= 10.0 * MIN_LINK * metre, "path", format_args!("{laid} long"), "at least 1 mm long")?;
    let links = def.links.unwrap_or(((length / (DEFAULT_LINK * metre)).round() as u32).clamp(8, 500));
    check::that((1..=MAX_LINKS).contains(&links), "links", links, format_args!("from 1 to {MAX_LINKS}"))?;
    check::that(length / f64::from(links) >= MIN_LINK * metre, "links", links, "so few that each is 0.1 mm long")?;
    check::that(links > 1 || !sags, "links", links, "at least 2 for a rope that sags").map(|()| links)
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
    let curve = |arc: f64| Catenary::search(ends, up, arc, DEEPEST, |curve| curve.length >= arc);
    let fold = curve(length).is_folded(links);
    let chain = |arc: f64| without_stubs(curve(arc).points(links, fold), arc / f64::from(links));
    let mut arc = length;
    for _ in 0..12 {
        arc = (arc + length - path_length(&chain(arc))).at_most(2.0 * length);
    }
    chain(arc)
}

/// A rope that rests with a chosen sag or tension. An elastic one is stretched by the tension in each link.
fn hang_with(slack: Slack, def: &RopeDef, ends: [DVec2; 2], gravity: DVec2, settings: &Settings) -> Result<Laid> {
    let (field, value) = slack.checked(def, settings)?;
    let (span, up) = (ends[0].distance(ends[1]), (-gravity).normalized().unwrap_or(DVec2::Y));
    links(def, span, span, false, settings)?;
    let compliance = def.elastic.map_or(0.0, |[stiffness, _]| 1.0 / f64::from(stiffness));
    // Without a mass of its own, its weight is `W = w·(S − mean tension·compliance)`, and that tension goes with `W`.
    let density = default_density(settings) * gravity.length();
    let weight = |curve: &Catenary| match def.mass {
        Some(mass) => f64::from(mass) * gravity.length(),
        None => density * curve.length / (1.0 + density * curve.mean_tension() * compliance),
    };
    let top_tension = |curve: &Catenary| weight(curve) * curve.top_tension();

    let (curve, tension) = match slack {
        Slack::Sag(sag) => {
            let curve = Catenary::search(ends, up, span + f64::from(sag), DEEPEST, |curve| curve.sag() >= sag.into());
            (curve, top_tension(&curve))
        }
        Slack::Tension(tension) => {
            let can_pull = compliance > 0.0 || gravity != DVec2::ZERO;
            check::that(can_pull, field, value, "left out of a rope that has neither weight nor stretch")?;
            let curve = Catenary::search(ends, up, span, LEAST_TENSION, |curve| top_tension(curve) <= tension.into());
            let least = top_tension(&curve) as f32;
            check::that(tension >= least, field, value, format_args!("at least {least}, to bear the rope's weight"))?;
            (curve, tension.into())
        }
    };
    let weight = weight(&curve);
    let length = curve.length - (tension - weight * (curve.top_tension() - curve.mean_tension())) * compliance;
    let is_possible = length >= 0.01 * curve.length;
    check::that(is_possible, field, value, "such that the rope is not stretched to 100 times its length")?;

    let sags = curve.length > span * (1.0 + STRAIGHT);
    let links = links(def, curve.length, curve.length, sags, settings)?;
    let points = if sags { curve.points(links, curve.is_folded(links)) } else { spaced(&ends, links as usize) };
    let points = without_stubs(points, curve.length / f64::from(links));
    // On a catenary, the tension falls by the weight of as much rope as the height falls by.
    let top = ends[0].dot(curve.up).at_least(ends[1].dot(curve.up));
    let at_rest = |link: &[DVec2]| {
        let tension = tension - weight * (top - link[0].lerp(link[1], 0.5).dot(curve.up)) / curve.length;
        link[0].distance(link[1]) / (1.0 + tension.at_least(0.0) * compliance / length)
    };
    Ok(Laid { lengths: points.windows(2).map(at_rest).collect(), points })
}
