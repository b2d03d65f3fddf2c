//! A guard against scribbles. n edges can cross n² times, and every crossing takes time and memory.

use super::predicate::{cross, edges};
use crate::error::{Error, Result};
use crate::math::{Aabb, Vec2};

/// Working out this many crossings takes a few seconds.
const MOST_CROSSINGS: f64 = 1e6;
/// Two edges whose boxes overlap must be tried for a crossing, and trying this many takes as long.
const MOST_NEAR_MISSES: f64 = 1e8;
/// Pairs tried for each edge. A million edges that cross as often as allowed then show 32 crossings.
const PAIRS_PER_EDGE: usize = 16;

/// Estimates the crossings from those between two samples of the edges, in linear time.
pub(super) fn check<'a>(rings: impl Iterator<Item = &'a [Vec2]> + Clone) -> Result<()> {
    let count: usize = rings.clone().map(<[Vec2]>::len).sum();
    let pairs = 0.5 * count as f64 * count as f64;
    if pairs <= MOST_CROSSINGS {
        return Ok(());
    }
    let all: Vec<[Vec2; 2]> = rings.flat_map(edges).collect();
    let size = count.saturating_mul(PAIRS_PER_EDGE).isqrt();
    let sample = |from: usize| (from..from + size).map(|k| all[(scramble(k as u64) % count as u64) as usize]);
    let others: Vec<(Aabb, [Vec2; 2])> = sample(size).map(|edge| (Aabb::around(edge), edge)).collect();
    let (mut near, mut crossing) = (0.0, 0.0);
    let pairs_per_trial = pairs / (size as f64 * size as f64);
    for edge in sample(0) {
        let bounds = Aabb::around(edge);
        for (_, other) in others.iter().filter(|(around, _)| bounds.overlaps(*around)) {
            near += pairs_per_trial;
            crossing += if cross(edge, *other) { pairs_per_trial } else { 0.0 };
        }
        if crossing > MOST_CROSSINGS {
            return Err(Error::invalid("edges", "a tangle", "within the limit of about a million crossings"));
        }
        if near > MOST_NEAR_MISSES {
            return Err(Error::invalid(
                "edges",
                "a thicket",
                "within the limit of 100 million pairs whose boxes overlap",
            ));
        }
    }
    Ok(())
}

/// The output function of SplitMix64, by Steele, Lea and Flood. Even steps could fall in with a pattern in the rings.
fn scramble(k: u64) -> u64 {
    let mut z = (k + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}
