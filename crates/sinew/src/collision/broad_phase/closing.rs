//! Finding the boxes that are apart, but are about to run into each other.
//!
//! To stretch every fast box along its path would find those, and far more besides: most neighbours of a fast thing fly
//! along with it. So the trees are walked against each other with the range of the motions below each branch, and two
//! branches that move alike are left at once, however fast they are.

use std::ops::Range;

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

use super::node::{Lanes, Node, Slot, WIDTH, each, fold};
use super::tree::Tree;
use super::{BroadPhase, Division, Mobility};
use crate::collision::{Bulk, Motion};
use crate::index::Idx;
use crate::math::{Aabb, Real, vec2};

/// The motions of a node's lanes, field by field, so that a test of all lanes compiles to vector code.
#[derive(Clone, Copy)]
struct Row {
    fields: [[f32; WIDTH]; 7],
    /// The lanes that have been set.
    known: Lanes,
}

impl Row {
    #[inline(always)]
    const fn splat(motion: Motion) -> Self {
        let [a, b, c, d, e, f, g] = Self::fields_of(motion);
        Self { fields: [[a; WIDTH], [b; WIDTH], [c; WIDTH], [d; WIDTH], [e; WIDTH], [f; WIDTH], [g; WIDTH]], known: 0 }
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

    /// The motion that stands for all lanes.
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

/// Buffers that are kept from search to search.
#[derive(Default)]
pub(crate) struct ClosingSearch {
    /// The nodes of the moving tree that have a brisk key below them.
    active: Vec<u32>,
    /// The first stands for every node that is not active, so that those cost nothing until something comes near.
    rows: Vec<Row>,
    /// By node of the moving tree.
    row_indices: Vec<u32>,
}

impl ClosingSearch {
    /// Enters a moving key whose motion [`is_brisk`](Motion::is_brisk). The trees must not change before the search.
    #[inline(always)]
    pub fn add<K: Idx>(&mut self, broad_phase: &BroadPhase<K>, key: K, motion: Motion) {
        let slot = broad_phase.slots[key.usize()];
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
        self.rows[0] = Row::splat(Motion::slow(slop));
        let moving = &broad_phase.trees[Mobility::Moving as usize];
        self.complete_rows(moving, &|key| motion(K::from_raw(key)), Motion::slow(slop));
    }

    /// Reports one task's part of the pairs whose boxes are apart and whose [`Motion::threat`] is positive: each once, and
    /// in no particular order.
    pub fn run<K: Idx>(
        &self,
        broad_phase: &BroadPhase<K>,
        (division, task): (&Division, usize),
        slop: f32,
        motion: impl Fn(K) -> Motion,
        mut report: impl FnMut([K; 2]),
    ) {
        let ([fixed, moving], (node, lane, later)) = (&broad_phase.trees, division.task(task));
        let (motion, report) = (|key: u32| motion(K::from_raw(key)), |a: u32, b: u32| report([a, b].map(K::from_raw)));
        let mut walk = Walk { search: self, slop, motion, report };
        let branch = walk.branch(moving, true, node);
        if lane >= branch.node.len() {
            return;
        }
        walk.within(branch, lane..lane + 1);
        let (item, below) = (branch.item(lane), walk.below(branch, lane));
        later.iter().for_each(|&other| walk.between(walk.branch(moving, true, other), &item, below));
        if !fixed.is_empty() {
            walk.between(walk.branch(fixed, false, fixed.root_index()), &item, below);
        }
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
            if node.parent != Slot::NOWHERE {
                let all = row.union();
                self.rows[self.row_indices[node.parent.node() as usize] as usize].set(node.parent.lane(), all);
            }
        }
    }
}

/// What one lane holds.
#[derive(Clone, Copy)]
struct Item {
    bounds: Aabb,
    motion: Motion,
}

#[derive(Clone, Copy)]
enum Below<'a> {
    Key(u32),
    Branch(Branch<'a>),
}

#[derive(Clone, Copy)]
struct Branch<'a> {
    tree: &'a Tree,
    is_moving: bool,
    node: &'a Node,
    row: &'a Row,
}

impl Branch<'_> {
    #[inline(always)]
    fn item(self, lane: usize) -> Item {
        Item { bounds: self.node.bounds(lane), motion: self.row.get(lane) }
    }

    /// The lanes that an item threatens. An unused lane has an empty box, which nothing does.
    #[inline(always)]
    fn threatened_by(self, item: &Item, slop: f32) -> Lanes {
        let mut threats = [0.0; WIDTH];
        for (lane, threat) in threats.iter_mut().enumerate() {
            *threat = item.motion.threat(item.bounds, &self.row.get(lane), self.node.bounds(lane), slop);
        }
        dispatch!(Level::baseline(), simd => f32x8::simd_from(simd, threats).simd_gt(0.0).to_bitmask()) as Lanes
    }
}

struct Walk<'a, M, R> {
    search: &'a ClosingSearch,
    slop: f32,
    motion: M,
    report: R,
}

impl<'a, M: Fn(u32) -> Motion, R: FnMut(u32, u32)> Walk<'a, M, R> {
    #[inline(always)]
    fn branch(&self, tree: &'a Tree, is_moving: bool, index: u32) -> Branch<'a> {
        let row =
            if is_moving { &self.search.rows[self.search.row_indices[index as usize] as usize] } else { &FIXED_ROW };
        Branch { tree, is_moving, node: &tree[index], row }
    }

    #[inline(always)]
    fn below(&self, branch: Branch<'a>, lane: usize) -> Below<'a> {
        let child = branch.node.children[lane];
        if branch.node.is_leaf() {
            Below::Key(child)
        } else {
            Below::Branch(self.branch(branch.tree, branch.is_moving, child))
        }
    }

    fn within(&mut self, branch: Branch<'a>, lanes: Range<usize>) {
        for i in lanes {
            let (item, below) = (branch.item(i), self.below(branch, i));
            let lanes = branch.threatened_by(&item, self.slop) >> i << i;
            if let Below::Branch(below) = below
                && lanes >> i & 1 != 0
            {
                self.within(below, 0..below.node.len());
            }
            self.descend(branch, lanes & !(1 << i), &item, below);
        }
    }

    fn between(&mut self, branch: Branch<'a>, item: &Item, below: Below<'a>) {
        self.descend(branch, branch.threatened_by(item, self.slop), item, below);
    }

    /// Goes on below some lanes that an item threatens. The two sides are opened in turn, down to their keys.
    #[inline(always)]
    fn descend(&mut self, branch: Branch<'a>, lanes: Lanes, item: &Item, below: Below<'a>) {
        if lanes == 0 {
            return;
        }
        match below {
            Below::Branch(other) => {
                each(lanes).for_each(|lane| self.between(other, &branch.item(lane), self.below(branch, lane)));
            }
            Below::Key(key) if branch.node.is_leaf() => {
                for lane in each(lanes & !branch.node.overlapping(item.bounds)) {
                    self.judge([key, branch.node.children[lane]], [item.bounds, branch.node.bounds(lane)]);
                }
            }
            // What lies wholly in the key's box is paired with it already.
            Below::Key(_) => {
                for lane in each(lanes).filter(|&lane| !item.bounds.contains(branch.node.bounds(lane))) {
                    self.between(self.branch(branch.tree, branch.is_moving, branch.node.children[lane]), item, below);
                }
            }
        }
    }

    /// Tests two keys by their own motions, since a row may only have stood in for them.
    fn judge(&mut self, [a, b]: [u32; 2], bounds: [Aabb; 2]) {
        if (self.motion)(a).threat(bounds[0], &(self.motion)(b), bounds[1], self.slop) > 0.0 {
            (self.report)(a, b);
        }
    }
}
