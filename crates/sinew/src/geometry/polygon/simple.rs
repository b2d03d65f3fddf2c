//! Whether a ring touches itself, by the sweep of Shamos and Hoey (Geometric Intersection Problems, 1976).
//!
//! A line passes over the points from left to right, and keeps the edges that it meets in order of height. The
//! leftmost two edges that touch become neighbours in that order before the line passes the place where they do.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

use super::predicate::{all_finite, cross, distinct, left_to_right, on_segment, turn};
use crate::math::Vec2;

/// Whether a ring is finite, encloses an area, and nowhere crosses or touches itself. A point that repeats the one
/// before it does no harm, nor does a last point that repeats the first. The time grows as n log n.
///
/// ```
/// # use sinew::{Vec2, polygon};
/// let bow_tie = [[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]].map(Vec2::from);
/// assert!(!polygon::is_simple(&bow_tie));
/// assert!(polygon::is_simple(&bow_tie[..3]));
/// ```
pub fn is_simple(ring: &[Vec2]) -> bool {
    let ring = distinct(ring);
    let count = ring.len();
    if count < 3 || !all_finite(&ring) {
        return false;
    }
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by(|&a, &b| left_to_right(ring[a], ring[b]));
    if order.windows(2).any(|pair| ring[pair[0]] == ring[pair[1]]) {
        return false;
    }
    let mut sweep = Sweep::default();
    order.into_iter().all(|i| {
        let (point, neighbours) = (ring[i], [ring[(i + count - 1) % count], ring[(i + 1) % count]]);
        let is_behind = |other: &Vec2| left_to_right(*other, point).is_lt();
        neighbours.into_iter().filter(is_behind).all(|left| sweep.leave(Edge([left, point])))
            && neighbours.into_iter().filter(|other| !is_behind(other)).all(|right| sweep.enter(Edge([point, right])))
    })
}

/// The edges that the line meets. Each change returns whether the new neighbours keep clear of each other.
#[derive(Default)]
struct Sweep(BTreeSet<Edge>);

impl Sweep {
    fn enter(&mut self, edge: Edge) -> bool {
        self.0.insert(edge) && !self.neighbours(edge).into_iter().flatten().any(|other| edge.particle_contacts(other))
    }

    fn leave(&mut self, edge: Edge) -> bool {
        self.0.remove(&edge)
            && !matches!(self.neighbours(edge), [Some(below), Some(above)] if below.particle_contacts(above))
    }

    fn neighbours(&self, edge: Edge) -> [Option<Edge>; 2] {
        [self.0.range(..edge).next_back().copied(), self.0.range((Excluded(edge), Unbounded)).next().copied()]
    }
}

/// An edge with its left end first, ordered by height among those that the line meets.
#[derive(Clone, Copy)]
struct Edge([Vec2; 2]);

impl Edge {
    /// Whether the two share more than an end.
    fn particle_contacts(self, other: Self) -> bool {
        let ends_on = |Self(a), Self(b)| a.into_iter().any(|end| !b.contains(&end) && on_segment(end, b));
        cross(self.0, other.0) || ends_on(self, other) || ends_on(other, self)
    }
}

impl Ord for Edge {
    fn cmp(&self, other: &Self) -> Ordering {
        let side = |Self([a, b]), Self([c, d])| turn(a, b, c).then_with(|| turn(a, b, d));
        if left_to_right(self.0[0], other.0[0]).is_lt() { side(*self, *other).reverse() } else { side(*other, *self) }
    }
}

impl PartialOrd for Edge {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Edge {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Edge {}
