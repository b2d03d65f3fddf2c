//! Strain: how far an island's constraints give way under their loads, in units of what is tolerated.
//!
//! An iterated constraint with effective mass `m` and frequency `ω` that passes the impulse `λ` in each substep `h` sags
//! by `λ/(m·ω²·h)`. Where its real error is smaller that counts instead, since a short blow leaves no sag. An error that
//! no load explains, as of bodies that were made inside each other, is no strain, and more effort would not undo it.
//!
//! Each body keeps the strain of its island, as it would be at the standard number of substeps. So it is part of the
//! world's state, and outlasts the splitting and merging of islands.

use std::ops::Range;

use super::bodies::SolverBodies;
use super::method::IslandSize;
use crate::dynamics::{BodyData, Settings, Store};
use crate::math::{Aabb, Real, Vec2, vec2};

/// A contact may sag by a slop, or by this fraction of a body's least extent if that is less.
const CONTACT_FRACTION: f32 = 0.05;
/// A joint may open by a slop, or by this fraction of a body's greatest extent if that is less.
const JOINT_FRACTION: f32 = 0.02;
/// The radians by which a joint may be bent.
const ANGLE_TOLERANCE: f32 = 0.01;
/// The slops by which a skin may be pressed in, and the fraction of a rope's radius.
const SKIN_SLOPS: f32 = 3.0;
const ROPE_FRACTION: f32 = 0.06;
/// No tolerance is less than this fraction of a slop, which is near the precision of positions in a large level.
const LEAST_TOLERANCE: f32 = 0.01;
/// An overlap that has stopped growing may be this many tolerances before it asks for more effort. It may be a jam,
/// whose force would only grow with the stiffness.
const JAM_ALLOWANCE: f32 = 3.0;

/// The slops by which all the joints of a chain together may open.
const CHAIN_SLOPS: f32 = 3.0;
/// A tower of height `H` and width `W` that has sunk by `s` buckles at about `s·H/W² = 1`, as a column does under its own weight.
/// It may come this near.
const BUCKLING: f32 = 0.3;

/// A heap of like bodies is allowed one more tolerance for this many loops,
pub(super) const HEAP_LOOPS: f32 = 60.0;
/// and the root of its loops for each time that its fastest body has this speed, in metres a second.
const HEAP_SPEED: f32 = 2.0;
/// Strands get one for this many loops, up to a most: deeper in, they would pass through each other.
const STRAND_HEAP_LOOPS: f32 = 120.0;
const MAX_STRAND_ALLOWANCE: f32 = 2.5;

/// The strain that is kept falls only once it is this many times what is measured, so that a pile can come to rest.
const DEAD_BAND: f32 = 1.3;
/// The same for the nearness to buckling. It swings as a tower sways, and a stiffness that followed it would pump the sway.
const BUCKLING_DEAD_BAND: f32 = 4.0;
/// It then falls at this rate a second.
const DECAY: f32 = 15.0;

/// The worst that the constraints of one body gave way in a step.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C, align(16))]
pub(crate) struct Sag {
    /// Of contacts that sank further in this step, and of all.
    pub overlap: f32,
    pub steady_overlap: f32,
    /// Of joints.
    pub gap: f32,
    pub angle: f32,
}

impl Sag {
    #[inline(always)]
    pub fn of_contact(overlap: f32) -> Self {
        Self { overlap, ..Self::default() }
    }

    #[inline(always)]
    pub fn of_joint(error: f32, is_angular: bool) -> Self {
        if is_angular { Self { angle: error, ..Self::default() } } else { Self { gap: error, ..Self::default() } }
    }

    #[inline(always)]
    pub fn merge(&mut self, other: Self) {
        *self = Self {
            overlap: other.overlap.at_least(self.overlap),
            steady_overlap: other.steady_overlap.at_least(self.steady_overlap),
            gap: other.gap.at_least(self.gap),
            angle: other.angle.at_least(self.angle),
        };
    }

    #[inline(always)]
    fn rigid_strain(self, [min_extent, max_extent]: [f32; 2], slop: f32) -> f32 {
        let overlap = tolerance(CONTACT_FRACTION * min_extent, slop);
        let steady = self.steady_overlap.at_most(overlap).at_least(self.steady_overlap * (1.0 / JAM_ALLOWANCE));
        let joints =
            (self.gap / tolerance(JOINT_FRACTION * max_extent, slop)).at_least(self.angle * (1.0 / ANGLE_TOLERANCE));
        joints.at_least(self.overlap.at_least(steady) / overlap)
    }
}

#[inline(always)]
fn tolerance(length: f32, slop: f32) -> f32 {
    if length > 0.0 { length.between(LEAST_TOLERANCE * slop, slop) } else { slop }
}

/// How far the contacts of a rigid body may sag.
#[inline(always)]
pub(super) fn overlap_tolerance(body: &BodyData, slop: f32) -> f32 {
    tolerance(CONTACT_FRACTION * body.min_extent, slop)
}

/// Gathers the strain of one island in a step.
#[derive(Clone, Copy)]
pub(crate) struct StrainGauge {
    down: Vec2,
    /// Round the centres of the rigid bodies, with x along gravity.
    bounds: Aabb,
    total_extent: f32,
    worst: f32,
    worst_of_strands: f32,
    total_overlap: f32,
    total_gap: f32,
    /// `Σm` and `Σ√m`.
    mass: f32,
    root_mass: f32,
    speed_squared: f32,
}

impl Default for StrainGauge {
    fn default() -> Self {
        Self::new(Vec2::ZERO)
    }
}

impl StrainGauge {
    /// `down` is the direction of gravity, or zero.
    pub fn new(down: Vec2) -> Self {
        let [total_extent, worst, worst_of_strands, total_overlap, total_gap, mass, root_mass, speed_squared] =
            [0.0; 8];
        let bounds = Aabb::EMPTY;
        Self {
            down,
            bounds,
            total_extent,
            worst,
            worst_of_strands,
            total_overlap,
            total_gap,
            mass,
            root_mass,
            speed_squared,
        }
    }

    #[inline]
    pub fn add(&mut self, bodies: &SolverBodies, slots: Range<usize>, store: &Store) {
        let slop = store.settings.slop();
        for slot in slots {
            let ([inv_mass, _, min_extent, max_extent], sag) = (bodies.inv_mass[slot], bodies.sags[slot]);
            let [x, y, velocity_x, velocity_y] = bodies.start[slot];
            let mass = if inv_mass > 0.0 {
                self.worst = sag.rigid_strain([min_extent, max_extent], slop).at_least(self.worst);
                self.total_overlap += sag.overlap.at_least(sag.steady_overlap);
                (self.total_gap, self.total_extent) = (self.total_gap + sag.gap, self.total_extent + min_extent);
                let at = vec2(self.down.dot(vec2(x, y)), self.down.cross(vec2(x, y)));
                self.bounds = self.bounds.union(Aabb { min: at, max: at });
                1.0 / inv_mass
            } else {
                let body = &store.bodies[bodies.ids[slot]];
                let rope = body.strand.as_ref().filter(|strand| !strand.closed);
                let tolerance = rope.map_or(SKIN_SLOPS * slop, |rope| ROPE_FRACTION * rope.radius as f32);
                let strain = sag.overlap / tolerance.at_least(LEAST_TOLERANCE * slop);
                self.worst_of_strands = strain.at_least(self.worst_of_strands);
                body.mass
            };
            self.speed_squared = vec2(velocity_x, velocity_y).length_squared().at_least(self.speed_squared);
            (self.mass, self.root_mass) = (self.mass + mass, self.root_mass + mass.sqrt());
        }
    }

    /// The gauge of two parts of an island together.
    pub fn joined(self, other: Self) -> Self {
        Self {
            down: self.down,
            bounds: self.bounds.union(other.bounds),
            total_extent: self.total_extent + other.total_extent,
            worst: self.worst.at_least(other.worst),
            worst_of_strands: self.worst_of_strands.at_least(other.worst_of_strands),
            total_overlap: self.total_overlap + other.total_overlap,
            total_gap: self.total_gap + other.total_gap,
            mass: self.mass + other.mass,
            root_mass: self.root_mass + other.root_mass,
            speed_squared: self.speed_squared.at_least(other.speed_squared),
        }
    }

    /// The strain at the number of substeps that was used.
    ///
    /// Errors add up along a chain, but not where loops offer the load many ways. The worst of a large heap's
    /// many constraints is far from the rest, and in a churning one nobody sees it. So a heap is allowed more, as long as
    /// it bears nothing but itself. The evenness `(Σ√m)²/(n·Σm)` tells: it is 1 if all masses are alike, and falls toward
    /// `1/n` as one outweighs the rest.
    #[inline]
    pub fn reading(&self, size: &IslandSize, settings: &Settings) -> Reading {
        if self.worst == 0.0 && self.worst_of_strands == 0.0 {
            return Reading::default();
        }
        let (count, loops) = (size.bodies as f32, size.loops());
        let opening = self.total_gap / (CHAIN_SLOPS * settings.slop() * (1.0 + loops) * (1.0 + loops));

        let evenness = self.root_mass * self.root_mass / (self.mass * count);
        let unloaded = (evenness * evenness) * (evenness * evenness);
        let churning = (loops * self.speed_squared).sqrt() / (HEAP_SPEED * settings.metre);
        let allowance = 1.0 + unloaded * (loops / HEAP_LOOPS + churning);
        let strand_allowance = (1.0 + unloaded * loops / STRAND_HEAP_LOOPS).at_most(MAX_STRAND_ALLOWANCE);
        let strain = (self.worst.at_least(opening) / allowance).at_least(self.worst_of_strands / strand_allowance);
        let [strain, buckling] = [strain, self.buckling(count) / BUCKLING].map(|strain| strain.between(0.0, 1e12));
        Reading {
            strain: strain.at_least(buckling),
            hold: (DEAD_BAND * strain).at_least(BUCKLING_DEAD_BAND * buckling),
        }
    }

    /// `s·H/W²`. The overlaps of all layers make up `s`, and a layer holds `W/size` bodies.
    fn buckling(&self, count: f32) -> f32 {
        if self.total_overlap == 0.0 || self.total_extent == 0.0 {
            return 0.0;
        }
        let (size, span) = (2.0 * self.total_extent / count, self.bounds.size());
        let width = span.y + size;
        self.total_overlap * size / width * span.x / (width * width)
    }
}

/// What a step shows of an island.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    pub strain: f32,
    /// A strain that is kept does not fall below this.
    hold: f32,
}

impl Reading {
    /// What it would be with constraints that were this many times as soft.
    pub fn softened(self, factor: f32) -> Self {
        Self { strain: self.strain * factor, hold: self.hold * factor }
    }

    /// The strain to keep for the next step. Zero stands for any that is within tolerance.
    #[inline]
    pub fn next_strain(self, kept: f32, settings: &Settings) -> f32 {
        let next = (kept / (1.0 + DECAY * settings.step())).at_least(self.hold).at_most(kept).at_least(self.strain);
        if next > 1.0 { next } else { 0.0 }
    }
}
