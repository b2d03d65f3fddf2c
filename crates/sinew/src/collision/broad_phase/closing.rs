//! Finding the boxes that are apart, but are about to run into each other.
//!
//! To stretch every fast box along its path would find those, and far more besides: most neighbours of a fast thing fly
//! along with it. So the trees are walked against each other with the range of the motions below each branch, and two
//! branches that move alike are left at once, however fast they are.

use fearless_simd::{Simd as Instructions, f32x8, prelude::*};

use super::node::{Lanes, Node, Slot, WIDTH, each, fold};
use super::tree::Tree;
use super::walk::{LanePairs, Meeting, Share, Test, each_pair, first_lanes, rows};
use super::{BroadPhase, Mobility};
use crate::buffer::make_room;
use crate::collision::{Bulk, Motion};
use crate::index::Idx;
use crate::math::{Aabb, Real, vec2};
use crate::simd::Simd;

/// The motions of a node's lanes, field by field, so that a test of all lanes compiles to vector code.
#[derive(Clone, Copy)]
struct Row {
    fields: [[f32; WIDTH]; 7],
    /// The lanes that have been set.
    known: Lanes,
    /// The motion that stands for all lanes, once they are.
    all: Motion,
}

impl Row {
    #[inline(always)]
    const fn splat(motion: Motion) -> Self {
        let [a, b, c, d, e, f, g] = Self::fields_of(motion);
        Self {
            fields: [[a; WIDTH], [b; WIDTH], [c; WIDTH], [d; WIDTH], [e; WIDTH], [f; WIDTH], [g; WIDTH]],
            known: 0,
            all: motion,
        }
    }

    #[inline(always)]
    const fn fields_of(Motion { travel: Aabb { min, max }, bulk }: Motion) -> [f32; 7] {
        [min.x, min.y, max.x, max.y, bulk.min_extent, bulk.mass, bulk.inv_mass]
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, motion: Motion) {
        let values = Self::fields_of(motion);
        for (lanes, value) in self.fields.iter_mut().zip(&values) {
            lanes[lane] = *value;
        }
        self.known |= 1 << lane;
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Motion {
        let [left, bottom, right, top, min_extent, mass, inv_mass] = &self.fields;
        Motion {
            travel: Aabb { min: vec2(left[lane], bottom[lane]), max: vec2(right[lane], top[lane]) },
            bulk: Bulk { min_extent: min_extent[lane], mass: mass[lane], inv_mass: inv_mass[lane] },
        }
    }

    #[inline(always)]
    fn union(&self) -> Motion {
        let [left, bottom, right, top, min_extent, mass, inv_mass] = &self.fields;
        let (least, most) = (|lanes| fold(lanes, f32::at_most), |lanes| fold(lanes, f32::at_least));
        Motion {
            travel: Aabb { min: vec2(least(left), least(bottom)), max: vec2(most(right), most(top)) },
            bulk: Bulk { min_extent: least(min_extent), mass: least(mass), inv_mass: least(inv_mass) },
        }
    }
}

/// What an unused lane holds. It adds nothing to a union.
const NOTHING: Motion =
    Motion { travel: Aabb::EMPTY, bulk: Bulk { min_extent: f32::MAX, mass: f32::MAX, inv_mass: f32::MAX } };

/// That of every node of the fixed tree.
static FIXED_ROW: Row = Row::splat(Motion::FIXED);

/// A moving key whose motion [`is_brisk`](Motion::is_brisk). It holds until the trees change.
pub(crate) struct Brisk {
    slot: Slot,
    motion: Motion,
}

impl Brisk {
    #[inline(always)]
    pub fn new<K: Idx>(broad_phase: &BroadPhase<K>, key: K, motion: Motion) -> Self {
        Self { slot: broad_phase.slots[key.usize()], motion }
    }
}

/// Buffers that are kept from search to search.
#[derive(Default)]
pub(crate) struct ClosingSearch {
    /// The nodes of the moving tree that have a brisk key below them.
    active: Vec<u32>,
    /// The first stands for every node that is not active, so that those cost nothing until something comes near.
    rows: Vec<Row>,
    /// By node of the moving tree.
    row_indices: Vec<u32>,
    slop: f32,
}

impl ClosingSearch {
    #[inline(always)]
    pub fn add<K>(&mut self, broad_phase: &BroadPhase<K>, &Brisk { slot, motion }: &Brisk) {
        let row = match self.row_indices.get(slot.node() as usize) {
            Some(&row) if row != 0 => row,
            _ => self.activate(&broad_phase.trees[Mobility::Moving as usize], slot.node()),
        };
        self.rows[row as usize].set(slot.lane(), motion);
    }

    /// Gives rows to a node and to those above it, and returns its own.
    fn activate(&mut self, tree: &Tree, node: u32) -> u32 {
        if self.is_idle() {
            self.row_indices.resize(tree.node_slots(), 0);
            self.rows.resize(1, Row::splat(NOTHING));
        }
        let parent = tree[node].parent;
        if parent != Slot::NOWHERE && self.row_indices[parent.node() as usize] == 0 {
            self.activate(tree, parent.node());
        }
        self.active.push(node);
        make_room(&mut self.rows);
        self.rows.push(Row::splat(NOTHING));
        self.row_indices[node as usize] = self.active.len() as u32;
        self.active.len() as u32
    }

    /// Whether no key has been added since the last search.
    pub fn is_idle(&self) -> bool {
        self.active.is_empty()
    }

    /// To be called when all brisk keys have been added, and there are any.
    pub fn begin<K: Idx>(&mut self, broad_phase: &BroadPhase<K>, slop: f32, motion: impl Fn(K) -> Motion) {
        (self.rows[0], self.slop) = (Row::splat(Motion::slow(slop)), slop);
        let moving = &broad_phase.trees[Mobility::Moving as usize];
        self.complete_rows(moving, &|key| motion(K::from_raw(key)), Motion::slow(slop));
    }

    /// Shares the search out.
    pub fn divide<'a, K>(
        &self,
        broad_phase: &BroadPhase<K>,
        simd: Simd,
        shares: impl ExactSizeIterator<Item = &'a mut Share>,
    ) {
        broad_phase.divide(self, simd, shares);
    }

    /// Reports one share of the pairs whose boxes are apart and whose [`Motion::threat`] is positive: each once, and in no
    /// particular order.
    pub fn run<K: Idx>(
        &self,
        broad_phase: &BroadPhase<K>,
        simd: Simd,
        share: &mut Share,
        motion: impl Fn(K) -> Motion,
        mut report: impl FnMut([K; 2]),
    ) {
        broad_phase.walk(self, simd, share, &mut |[a, b], pairs| {
            for [i, j] in each_pair(pairs) {
                // A row may only have stood in for the motions of its keys.
                let keys = [a.children[i], b.children[j]].map(K::from_raw);
                if motion(keys[0]).threat(a.bounds(i), &motion(keys[1]), b.bounds(j), self.slop) > 0.0 {
                    report(keys);
                }
            }
        });
    }

    /// Ends a search, and forgets its keys.
    pub fn end(&mut self) {
        self.active.drain(..).for_each(|node| self.row_indices[node as usize] = 0);
    }

    /// Sets the lanes that no brisk key has set. A node comes after its parent in `active`, so this goes backwards.
    fn complete_rows(&mut self, tree: &Tree, motion: &impl Fn(u32) -> Motion, slow: Motion) {
        for (index, &node) in self.active.iter().enumerate().rev() {
            let (node, row) = (&tree[node], &mut self.rows[index + 1]);
            for lane in each(node.used() & !row.known) {
                row.set(lane, if node.is_leaf() { motion(node.children[lane]) } else { slow });
            }
            row.all = row.union();
            if node.parent != Slot::NOWHERE {
                let all = row.all;
                self.rows[self.row_indices[node.parent.node() as usize] as usize].set(node.parent.lane(), all);
            }
        }
    }
}

impl Test for ClosingSearch {
    #[inline(always)]
    fn lane_pairs(&self, simd: impl Instructions, meeting: Meeting, [a, b]: [&Node; 2]) -> LanePairs {
        let row = |node: u32| &self.rows[self.row_indices[node as usize] as usize];
        let own = row(meeting.nodes[0]);
        let other = if meeting.second == Mobility::Fixed { &FIXED_ROW } else { row(meeting.nodes[1]) };
        // First the boxes of `a` are stretched by their motions against all of `b`, which leaves few pairs.
        let (mut sides, mut most) = ([[0.0; WIDTH]; 4], [0.0; WIDTH]);
        for i in 0..WIDTH {
            let (Aabb { min, max }, [right, top, left, bottom]) =
                (a.bounds(i), own.get(i).excesses(&other.all, self.slop));
            (sides[0][i], sides[1][i]) = (min.x - left.at_least(0.0), min.y - bottom.at_least(0.0));
            (sides[2][i], sides[3][i]) = (max.x + right.at_least(0.0), max.y + top.at_least(0.0));
            most[i] = right.at_least(left).at_least(top.at_least(bottom));
        }
        let fast = f32x8::from_slice(simd, &most).simd_gt(0.0).to_bitmask() as Lanes & a.used();
        if fast == 0 {
            return 0;
        }
        let mut pairs = b.overlapped_by(simd, &sides) & rows(fast);
        if a.is_leaf() & b.is_leaf() && pairs != 0 {
            pairs &= !a.overlapping_pairs(simd, b);
        }
        // Against what is fixed, that was the whole test.
        for i in each(if meeting.second == Mobility::Fixed { 0 } else { first_lanes(pairs) }) {
            let (motion, bounds, mut threats) = (own.get(i), a.bounds(i), [0.0; WIDTH]);
            for (j, threat) in threats.iter_mut().enumerate() {
                *threat = motion.threat(bounds, &other.get(j), b.bounds(j), self.slop);
            }
            pairs &= !(f32x8::from_slice(simd, &threats).simd_le(0.0).to_bitmask() << (WIDTH * i));
        }
        pairs
    }
}
