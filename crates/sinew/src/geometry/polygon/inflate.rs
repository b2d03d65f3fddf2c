//! Growing and shrinking.

use super::boolean::fill_positive;
use super::measure::precise_area;
use super::predicate::{corners, distinct, edges};
use super::region::{Region, check_points, oriented_rings};
use crate::error::{Result, check};
use crate::math::{DVec2, Vec2};

/// Below this value of 1 + cos(turn), a corner is a needle whose edges meet nowhere.
const NEEDLE: f64 = 1e-12;
/// How many times the distance a sharp corner may reach. It is the default of SVG.
const MITRE_LIMIT: f64 = 4.0;
/// Radians of a round corner for each edge, which keeps the edge within 0.5% of the distance.
const ARC_STEP: f64 = 0.2;

/// What [`inflate`] makes of a corner whose edges move apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Corners {
    /// An arc about the corner, true to 0.5% of the distance.
    Round,
    /// The edges run on until they meet, but are cut off at four times the distance from the corner.
    Sharp,
}

/// Grows regions by `distance`, or shrinks them if it is negative. Parts merge, split and vanish as they must.
///
/// ```
/// # use sinew::polygon::{self, Corners, Region};
/// let square = [Region::new([[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]])];
/// assert_eq!(polygon::inflate(&square, 0.5, Corners::Sharp)?[0].area(), 9.0);
/// assert!(polygon::inflate(&square, -1.5, Corners::Round)?.is_empty());
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn inflate(regions: &[Region], distance: f32, style: Corners) -> Result<Vec<Region>> {
    let distance = check::finite("distance", distance)?.into();
    let mut rings = oriented_rings("regions", regions)?;
    for ring in &mut rings {
        let points = distinct(&std::mem::take(ring)).into_owned();
        for corner in corners(&points) {
            move_corner(corner.map(Vec2::double), distance, style, |point| ring.push(point.single()));
        }
    }
    fill_positive(&rings)
}

/// Gives the points that a corner becomes. They may make loops, which wind so that a positive fill drops them, as
/// Chen and McMains showed (Polygon Offsetting by Computing Winding Numbers, 2005).
fn move_corner([a, b, c]: [DVec2; 3], distance: f64, style: Corners, mut put: impl FnMut(DVec2)) {
    let (Some(arriving), Some(leaving)) = ((b - a).normalized(), (c - b).normalized()) else { return };
    let (before, after) = (arriving.perp() * -distance, leaving.perp() * -distance);
    let (sine, cosine, reach) = (arriving.cross(leaving), arriving.dot(leaving), distance.abs());
    let mitre = b + (before + after) / (1.0 + cosine);
    if sine * distance < 0.0 {
        // The edges move into each other. Their meeting point will do if neither is too short to reach it.
        let overlap = reach * sine.abs() / if cosine < 0.0 { 1.0 + cosine } else { 1.0 };
        if 1.0 + cosine > NEEDLE && 2.0 * overlap <= a.distance(b) && 2.0 * overlap <= b.distance(c) {
            put(mitre);
        } else {
            [b + before, b, b + after].into_iter().for_each(put);
        }
    } else if style == Corners::Round {
        let angle = libm::atan2(sine.abs(), cosine);
        let steps = 1 + (angle / ARC_STEP) as u32;
        for step in 0..=steps {
            let (sin, cos) = libm::sincos(angle * f64::from(step) / f64::from(steps));
            put(b + before * cos + arriving * (reach * sin));
        }
    } else if (1.0 + cosine) * MITRE_LIMIT * MITRE_LIMIT >= 2.0 {
        put(mitre);
    } else {
        let run = reach * (MITRE_LIMIT - (0.5 + 0.5 * cosine).abs().sqrt()) / (0.5 - 0.5 * cosine).sqrt();
        [b + before + arriving * run, b + after - leaving * run].into_iter().for_each(put);
    }
}

/// Like [`inflate`], but each point gives one point, in the same order: the one where its two edges meet once they have
/// moved outwards. The ring may wind either way. It will cross itself if an edge shrinks to less than nothing.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let skin = [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]].map(Vec2::from);
/// let lining = [[1.0, 1.0], [3.0, 1.0], [3.0, 3.0], [1.0, 3.0]].map(Vec2::from);
/// assert_eq!(polygon::inflate_ring(&skin, -1.0)?, lining);
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn inflate_ring(ring: &[Vec2], distance: f32) -> Result<Vec<Vec2>> {
    check_points("ring", ring)?;
    check::finite("distance", distance)?;
    Ok(mitred(ring, if precise_area(ring) < 0.0 { -distance } else { distance }))
}

/// Moves each edge of an anticlockwise ring outwards by `distance`, and each point to where its two edges then meet.
pub(crate) fn mitred(ring: &[Vec2], distance: f32) -> Vec<Vec2> {
    let normals: Vec<Option<DVec2>> = edges(ring).map(|[a, b]| (a.double() - b.double()).perp().normalized()).collect();
    // An edge without length has no normal, so its ends take those of the nearest edges that have one.
    let mut after = normals.iter().find_map(|&normal| normal).unwrap_or_default();
    let mut leaving = vec![after; ring.len()];
    for (slot, normal) in leaving.iter_mut().zip(&normals).rev() {
        after = normal.unwrap_or(after);
        *slot = after;
    }
    let mut before = normals.iter().rev().find_map(|&normal| normal).unwrap_or_default();
    let mut moved = Vec::with_capacity(ring.len());
    for ((point, after), normal) in ring.iter().zip(leaving).zip(normals) {
        let opening = 1.0 + before.dot(after);
        let mitre = if opening > NEEDLE { (before + after) / opening } else { before.perp() };
        moved.push((point.double() + mitre * f64::from(distance)).single());
        before = normal.unwrap_or(before);
    }
    moved
}
