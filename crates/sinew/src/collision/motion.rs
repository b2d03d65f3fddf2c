//! How far two things may close in on each other in a step without a contact between them.
//!
//! Pieces get a contact within [`MARGIN`] of each other. So a pair that closes in by `d` is first seen up to `d − MARGIN`
//! deep. That depth is harmless while it is well under the sum of their inner radii, since they are then pushed back the
//! way they came, and while their masses are alike, since neither then crushes the other against what is behind it.

use super::manifold::MARGIN;
use crate::math::{Aabb, Real, Vec2};
use crate::simd::{Arithmetic, Lanes, One};

/// The slops of overlap that are allowed between like masses.
const MOST_DEPTH: f32 = 40.0;
/// Masses are alike down to this ratio. Below it the overlap shrinks in proportion,
const LIKE_MASSES: f32 = 0.5;
/// but not below this many slops, which the contact solver mends unnoticed.
const LEAST_DEPTH: f32 = 2.0;
/// The share of the sum of their inner radii by which two pieces may overlap. From the whole sum on, their contact would
/// push them out on the wrong side.
pub(crate) const PASSING_DEPTH: f32 = 0.75;

/// The size and mass of a body, or the least of each over several bodies. Less of any allows less overlap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bulk<F = f32> {
    pub min_extent: F,
    /// Zero for what is to overlap as little as possible with anything.
    pub mass: F,
    pub inv_mass: F,
}

impl<F: Arithmetic> Bulk<F> {
    /// How far the two may close in on each other in a step before their impact has to be predicted.
    #[inline(always)]
    pub fn allowed_approach(self, other: Self, lanes: impl Lanes<F = F>, slop: f32) -> F {
        let mass_ratio = lanes.at_most(self.mass * other.inv_mass, other.mass * self.inv_mass);
        let depth = lanes.splat(MOST_DEPTH / LIKE_MASSES * slop) * mass_ratio;
        let depth = lanes.between(depth, lanes.splat(LEAST_DEPTH * slop), lanes.splat(MOST_DEPTH * slop));
        let passing = lanes.splat(PASSING_DEPTH) * (self.min_extent + other.min_extent);
        lanes.splat(MARGIN * slop) + lanes.at_most(depth, passing)
    }
}

/// What a body, or any of several, is about to do in a step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    /// Holds the displacement of every point of the outline.
    pub travel: Aabb,
    pub bulk: Bulk,
}

impl Motion {
    /// Stands for anything static.
    pub const FIXED: Self = Self {
        travel: Aabb { min: Vec2::ZERO, max: Vec2::ZERO },
        bulk: Bulk { min_extent: 0.0, mass: 0.0, inv_mass: 0.0 },
    };

    /// Stands for anything that is not [`is_brisk`](Self::is_brisk).
    #[inline(always)]
    pub fn slow(slop: f32) -> Self {
        Self { travel: Self::FIXED.travel.grown(0.5 * MARGIN * slop), ..Self::FIXED }
    }

    /// Whether it may use up more than its half of the margin. Only then can it take part in an unforeseen impact.
    #[inline(always)]
    pub fn is_brisk(&self, slop: f32) -> bool {
        !Self::slow(slop).travel.contains(self.travel)
    }

    /// How far it may move against another beyond what is allowed: to the right, up, to the left and down.
    #[inline(always)]
    pub fn excesses(&self, other: &Self, slop: f32) -> [f32; 4] {
        let allowed = self.bulk.allowed_approach(other.bulk, One, slop);
        let (up, down) = (self.travel.max - other.travel.min, other.travel.max - self.travel.min);
        [up.x - allowed, up.y - allowed, down.x - allowed, down.y - allowed]
    }

    /// Positive if what is in `bounds` may run further than is allowed into what is in `other_bounds`.
    ///
    /// It never falls when either box grows or either motion comes to stand for more bodies, not even by rounding. So a test of
    /// two branches of a tree hides no pair, whatever the shape of the tree.
    #[inline(always)]
    pub fn threat(&self, bounds: Aabb, other: &Self, other_bounds: Aabb, slop: f32) -> f32 {
        let [right, top, left, bottom] = self.excesses(other, slop);
        let (above, below) = (other_bounds.min - bounds.max, bounds.min - other_bounds.max);
        let overlap = |excess: f32, gap: f32| excess.at_least(0.0) - gap;
        let across = overlap(right, above.x).at_most(overlap(left, below.x));
        let upright = overlap(top, above.y).at_most(overlap(bottom, below.y));
        across.at_most(upright).at_most(right.at_least(left).at_least(top.at_least(bottom)))
    }
}
