//! A node of eight boxes, and the tests that take all eight at once.
//!
//! The tests of one box use the vector instructions that every processor of the target has. They are too short to repay
//! a choice at run time, and this way they inline into any caller.

use fearless_simd::{Level, Simd as Instructions, dispatch, f32x8, prelude::*, u32x8};

use super::walk::LanePairs;
use crate::math::{Aabb, Real, Vec2, vec2};

/// The boxes in a full node.
pub(super) const WIDTH: usize = 8;

/// A set of a node's lanes, one bit for each.
pub(super) type Lanes = u32;

/// The lanes of a set, lowest first.
#[inline(always)]
pub(super) fn each(lanes: Lanes) -> impl Iterator<Item = usize> {
    // The remainder changes nothing, but spares the callers a bounds check.
    crate::simd::each(lanes).map(|lane| lane % WIDTH)
}

/// Width plus height, to which the chance that a ray meets the box is proportional.
#[inline(always)]
pub(super) fn half_perimeter(bounds: Aabb) -> f32 {
    bounds.size().x + bounds.size().y
}

/// A lane of a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slot(u32);

impl Slot {
    pub const NOWHERE: Self = Self(u32::MAX);

    #[inline(always)]
    pub fn new(node: u32, lane: usize) -> Self {
        Self(node * WIDTH as u32 + lane as u32)
    }

    #[inline(always)]
    pub fn node(self) -> u32 {
        self.0 / WIDTH as u32
    }

    #[inline(always)]
    pub fn lane(self) -> usize {
        self.0 as usize % WIDTH
    }
}

/// What one lane holds.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub bounds: Aabb,
    /// A key in a leaf, and a node elsewhere.
    pub child: u32,
    /// Whether something in it changed since the last search for pairs.
    pub marked: bool,
    /// The height of the node that it belongs in.
    pub height: u8,
}

/// Up to eight entries, in the lowest lanes. The other lanes hold empty boxes.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Node {
    /// The lowest x, lowest y, highest x and highest y of each lane.
    sides: [[f32; WIDTH]; 4],
    pub children: [u32; WIDTH],
    pub parent: Slot,
    /// The half-perimeter that the node would have if its entries had not drifted apart.
    pub tight_half_perimeter: f32,
    pub marks: Lanes,
    len: u8,
    /// Zero for a leaf.
    pub height: u8,
}

impl Node {
    pub fn new(height: u8) -> Self {
        let Aabb { min, max } = Aabb::EMPTY;
        let sides = [min.x, min.y, max.x, max.y].map(|side| [side; WIDTH]);
        Self { sides, children: [0; WIDTH], parent: Slot::NOWHERE, tight_half_perimeter: 0.0, marks: 0, len: 0, height }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    #[inline(always)]
    pub fn is_leaf(&self) -> bool {
        self.height == 0
    }

    #[inline(always)]
    pub fn is_marked(&self, lane: usize) -> bool {
        self.marks & (1 << lane) != 0
    }

    #[inline(always)]
    pub fn used(&self) -> Lanes {
        (1 << self.len) - 1
    }

    #[inline(always)]
    pub fn bounds(&self, lane: usize) -> Aabb {
        let [left, bottom, right, top] = &self.sides;
        Aabb { min: vec2(left[lane], bottom[lane]), max: vec2(right[lane], top[lane]) }
    }

    #[inline(always)]
    pub fn set_bounds(&mut self, lane: usize, Aabb { min, max }: Aabb) {
        let [left, bottom, right, top] = &mut self.sides;
        (left[lane], bottom[lane], right[lane], top[lane]) = (min.x, min.y, max.x, max.y);
    }

    #[inline(always)]
    pub fn entry(&self, lane: usize) -> Entry {
        let (child, height) = (self.children[lane], self.height);
        Entry { bounds: self.bounds(lane), child, marked: self.is_marked(lane), height }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.len()).map(|lane| self.entry(lane))
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, entry: Entry) {
        self.set_bounds(lane, entry.bounds);
        self.children[lane] = entry.child;
        self.marks = self.marks & !(1 << lane) | Lanes::from(entry.marked) << lane;
    }

    /// Fills the first free lane, and returns it.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry) -> usize {
        self.set(self.len(), entry);
        self.len += 1;
        self.len() - 1
    }

    /// Empties the last lane in use.
    pub fn pop(&mut self) -> Entry {
        self.len -= 1;
        let entry = self.entry(self.len());
        self.set(self.len(), Entry { bounds: Aabb::EMPTY, marked: false, ..entry });
        entry
    }

    /// The box round all entries.
    #[inline(always)]
    pub fn hull(&self) -> Aabb {
        let [left, bottom, right, top] = &self.sides;
        let min = vec2(fold(left, f32::at_most), fold(bottom, f32::at_most));
        Aabb { min, max: vec2(fold(right, f32::at_least), fold(top, f32::at_least)) }
    }

    /// The lane that takes in `bounds` most cheaply: by the growth of its half-perimeter, plus `size_weight` times the
    /// new half-perimeter.
    #[inline(always)]
    pub fn cheapest_lane(&self, bounds: Aabb, size_weight: f32) -> usize {
        let costs: [f32; WIDTH] = std::array::from_fn(|lane| {
            let joined = half_perimeter(self.bounds(lane).union(bounds));
            // An empty lane's half-perimeter is minus infinity, which makes its cost infinite.
            (joined - half_perimeter(self.bounds(lane))) + size_weight * joined
        });
        let least = fold(&costs, f32::at_most);
        let lanes = dispatch!(Level::baseline(), simd => f32x8::simd_from(simd, costs).simd_le(least).to_bitmask());
        each(lanes as Lanes & self.used()).next().unwrap_or(0)
    }

    /// The lanes whose boxes share a point with `bounds`.
    #[inline(always)]
    pub fn overlapping(&self, bounds: Aabb) -> Lanes {
        dispatch!(Level::baseline(), simd => self.overlapping_with(simd, bounds)) & self.used()
    }

    #[inline(always)]
    fn overlapping_with(&self, simd: impl Instructions, Aabb { min, max }: Aabb) -> Lanes {
        let [left, bottom, right, top] = &self.sides;
        let across = f32x8::from_slice(simd, left).simd_le(max.x) & f32x8::from_slice(simd, right).simd_ge(min.x);
        let upright = f32x8::from_slice(simd, bottom).simd_le(max.y) & f32x8::from_slice(simd, top).simd_ge(min.y);
        (across & upright).to_bitmask() as Lanes
    }

    /// The pairs of its lanes and those of another whose boxes share a point.
    #[inline(always)]
    pub fn overlapping_pairs(&self, simd: impl Instructions, other: &Self) -> LanePairs {
        other.overlapped_by(simd, &self.sides)
    }

    /// The same for eight boxes that are given by their sides, with its own lanes second.
    #[inline(always)]
    pub fn overlapped_by(&self, simd: impl Instructions, [left, bottom, right, top]: &[[f32; WIDTH]; 4]) -> LanePairs {
        let mut pairs = 0;
        for lane in 0..WIDTH {
            let bounds = Aabb { min: vec2(left[lane], bottom[lane]), max: vec2(right[lane], top[lane]) };
            pairs |= LanePairs::from(self.overlapping_with(simd, bounds)) << (WIDTH * lane);
        }
        pairs
    }

    /// The lanes that the sweep meets.
    #[inline(always)]
    pub fn hit_by(&self, sweep: &Sweep) -> SlabHits {
        let [x, y] = &sweep.axes;
        dispatch!(Level::baseline(), simd => {
            let side = |index: usize| f32x8::simd_from(simd, self.sides[index % 4]);
            let enter = |axis: &Axis| (side(axis.near_side) - axis.front) * axis.inv_travel;
            let leave = |axis: &Axis| (side(axis.near_side ^ 2) - axis.back) * axis.inv_travel;
            let splat = |value| f32x8::splat(simd, value);
            let enters = enter(x).max(enter(y)).max(splat(SlabHits::SOONEST));
            // An empty lane's box is inside out, so it is left before it is entered.
            let in_time = enters.simd_le(leave(x).min(leave(y)).min(splat(1.0)));
            let lanes = u32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
            let keys: f32x8<_> = (enters.bitcast::<u32x8<_>>() & !SlabHits::LANE_BITS | lanes).bitcast();
            SlabHits(in_time.select(keys, splat(SlabHits::NEVER)).into())
        })
    }
}

/// For each lane, the fraction at which a sweep enters it, with the lane's number in place of the lowest bits.
///
/// The least of them then names the nearest lane, with no branch to mispredict.
pub(super) struct SlabHits([f32; WIDTH]);

impl SlabHits {
    const LANE_BITS: u32 = WIDTH as u32 - 1;
    /// In place of zero, whose lowest bits a processor may be set to ignore.
    const SOONEST: f32 = f32::MIN_POSITIVE;
    const NEVER: f32 = f32::INFINITY;

    /// Takes out the lane that is entered first, unless that is after `limit`.
    #[inline(always)]
    pub fn take_nearest(&mut self, limit: f32) -> Option<usize> {
        let least = dispatch!(Level::baseline(), simd => {
            let keys = f32x8::simd_from(simd, self.0);
            let least = keys.reduce_min();
            self.0 = keys.simd_eq(least).select(f32x8::splat(simd, Self::NEVER), keys).into();
            least.to_bits()
        });
        let in_time = f32::from_bits(least & !Self::LANE_BITS) <= limit.at_least(Self::SOONEST);
        in_time.then_some((least & Self::LANE_BITS) as usize)
    }
}

/// Combines the lanes by halves, the order that vector instructions are quickest in.
#[inline(always)]
pub(super) fn fold(lanes: &[f32; WIDTH], pick: impl Fn(f32, f32) -> f32) -> f32 {
    let half: [f32; 4] = std::array::from_fn(|lane| pick(lanes[lane], lanes[lane + 4]));
    pick(pick(half[0], half[2]), pick(half[1], half[3]))
}

/// A moving box, prepared for the slab test.
///
/// Each operation of that test is monotonic even after rounding, so a sweep that meets a box meets every box round
/// it, and the shape of the tree cannot change what is found.
pub(super) struct Sweep {
    axes: [Axis; 2],
}

struct Axis {
    /// The row of `Node::sides` that the sweep comes to first.
    near_side: usize,
    front: f32,
    back: f32,
    /// The fraction of the travel for each unit of length.
    inv_travel: f32,
}

impl Sweep {
    /// Widens the box, relative to the coordinates, by more than rounding can take away.
    const ROUNDING: f32 = 4.0 * f32::EPSILON;
    /// Stands in for no travel along an axis, whose reciprocal would lead to NaN.
    const LEAST_TRAVEL: f32 = 1e-30;
    /// Far more than `LEAST_TRAVEL`, so that a ray along the side of a box stays in it to the end.
    const LEAST_PADDING: f32 = 1e-20;

    #[inline]
    pub fn new(origin: Vec2, travel: Vec2, half_size: Vec2) -> Self {
        let axis = |index: usize, origin: f32, travel: f32, half: f32| {
            let padding = Self::ROUNDING * (origin.abs() + travel.abs() + half) + Self::LEAST_PADDING;
            let reach = (half + padding).copysign(travel);
            let inv_travel = (1.0 / travel.abs().at_least(Self::LEAST_TRAVEL)).copysign(travel);
            let near_side = index + 2 * usize::from(travel.is_sign_negative());
            Axis { near_side, front: origin + reach, back: origin - reach, inv_travel }
        };
        Self { axes: [axis(0, origin.x, travel.x, half_size.x), axis(1, origin.y, travel.y, half_size.y)] }
    }
}
