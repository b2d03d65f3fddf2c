//! Cutting along a straight line.

use super::boolean::fill_positive;
use super::predicate::turn;
use super::region::{Region, oriented_rings};
use crate::error::{Result, check};
use crate::math::{DVec2, Vec2};
use crate::sort;

/// The parts of regions that lie left and right of the endless line through `from` and `to`, seen from `from`.
///
/// ```
/// # use sinew::polygon::{self, Region};
/// let crown = Region::new([[0.0, 0.0], [4.0, 0.0], [4.0, 3.0], [2.0, 1.0], [0.0, 3.0]]);
/// let (above, below) = polygon::cut(&[crown], [0.0, 2.0], [1.0, 2.0])?;
/// assert_eq!((above.len(), below.len(), below[0].area()), (2, 1, 7.0));
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn cut(regions: &[Region], from: impl Into<Vec2>, to: impl Into<Vec2>) -> Result<(Vec<Region>, Vec<Region>)> {
    let (from, to) = (check::point("from", from)?, check::point("to", to)?);
    check::that(from != to, "to", to, "a different point than `from`")?;
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for region in regions {
        let rings = oriented_rings("regions", std::slice::from_ref(region))?;
        left.extend(fill_positive(&left_of(&rings, from, to))?);
        right.extend(fill_positive(&left_of(&rings, to, from))?);
    }
    Ok((left, right))
}

/// Rings round what lies left of the line, from rings that have the solid on their left.
fn left_of(rings: &[Vec<Vec2>], from: Vec2, to: Vec2) -> Vec<Vec<Vec2>> {
    let is_kept = |point: Vec2| turn(from, to, point).is_gt();
    let (mut whole, mut arcs) = (Vec::new(), Vec::<Vec<DVec2>>::new());
    for ring in rings {
        let Some(start) = ring.iter().position(|&point| !is_kept(point)) else {
            whole.push(ring.clone());
            continue;
        };
        let mut arc = Vec::new();
        for k in start..start + ring.len() {
            let (a, b) = (ring[k % ring.len()], ring[(k + 1) % ring.len()]);
            match (is_kept(a), is_kept(b)) {
                (false, false) => {}
                (false, true) => arc.extend([crossing(a, b, from, to), b.double()]),
                (true, true) => arc.push(b.double()),
                (true, false) => {
                    arc.push(crossing(b, a, from, to));
                    arcs.push(std::mem::take(&mut arc));
                }
            }
        }
    }
    whole.extend(joined(arcs, to.double() - from.double()));
    whole
}

/// Where the line meets the edge from a point that is dropped to one that is kept.
fn crossing(dropped: Vec2, kept: Vec2, from: Vec2, to: Vec2) -> DVec2 {
    let height = |point: Vec2| (to.double() - from.double()).cross(point.double() - from.double()).abs();
    let fraction = height(dropped) / (height(dropped) + height(kept));
    if turn(from, to, dropped).is_eq() || fraction.is_nan() {
        return dropped.double();
    }
    dropped.double().lerp(kept.double(), fraction)
}

/// The line runs through solid from the end of an arc to the start of one, so the nth end joins the nth start.
fn joined(mut arcs: Vec<Vec<DVec2>>, direction: DVec2) -> Vec<Vec<Vec2>> {
    let along = |point: Option<&DVec2>| point.map_or(0.0, |point| point.dot(direction));
    sort::by(&mut arcs, |a, b| along(a.last()).total_cmp(&along(b.last())));
    let mut following: Vec<usize> = (0..arcs.len()).collect();
    sort::by(&mut following, |&a, &b| along(arcs[a].first()).total_cmp(&along(arcs[b].first())));
    let mut rings = Vec::new();
    for mut arc in 0..arcs.len() {
        let mut ring = Vec::new();
        while !arcs[arc].is_empty() {
            ring.extend(arcs[arc].drain(..).map(DVec2::single));
            arc = following[arc];
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}
