//! Growing and shrinking.

use super::predicate::edges;
use crate::math::{DVec2, Vec2};

/// Below this value of 1 + cos(turn), a corner is a needle whose edges meet nowhere.
const NEEDLE: f64 = 1e-12;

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
