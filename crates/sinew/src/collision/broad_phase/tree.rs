//! One tree of boxes, and how it stays good while they move.
//!
//! All leaves are at one depth, which grows only when the root splits, so it is logarithmic whatever the boxes are.
//! A change widens the boxes above it at once, and `refresh` shrinks them again. A node whose entries have drifted
//! apart is dissolved, and they are inserted afresh, much as in the R*-tree (Beckmann and others, 1990). So upkeep is
//! in proportion to motion, and the whole tree is never rebuilt for it.

use std::ops::{Index, IndexMut};

use super::build;
use super::node::{Entry, Node, Slot, WIDTH, each, half_perimeter};
use crate::math::{Aabb, Real};

/// A node is dissolved when its half-perimeter has grown by this factor. Less gives a tighter tree for more insertions.
const MAX_GROWTH: f32 = 1.2;
/// A node with fewer entries is dissolved.
pub(super) const LEAST_ENTRIES: usize = 2;
/// Roughly one over the number of entries in a node.
const FRACTION_OF_AN_ENTRY: f32 = 0.25;
/// A tree of fewer keys gains nothing from being built in one go.
const LEAST_KEYS_TO_REBUILD: usize = 64;
/// The room for entries that is kept after a rebuild, so that small ones don't allocate.
const SPARE_ENTRIES: usize = 1024;

/// Methods that move keys record where to in `slots`, which is indexed by key.
#[derive(Default)]
pub(super) struct Tree {
    /// Empty until the first key comes.
    nodes: Vec<Node>,
    free: Vec<u32>,
    root: u32,
    keys: usize,
    /// Keys inserted since the last refresh.
    newcomers: usize,
    needs_refresh: bool,
    /// Entries that wait for a node, until the end of a refresh.
    orphans: Vec<Entry>,
}

impl Index<u32> for Tree {
    type Output = Node;

    #[inline(always)]
    fn index(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }
}

impl IndexMut<u32> for Tree {
    #[inline(always)]
    fn index_mut(&mut self, node: u32) -> &mut Node {
        &mut self.nodes[node as usize]
    }
}

impl Tree {
    pub fn len(&self) -> usize {
        self.keys
    }

    pub fn is_empty(&self) -> bool {
        self.keys == 0
    }

    #[inline(always)]
    pub fn get(&self, node: u32) -> Option<&Node> {
        self.nodes.get(node as usize)
    }

    /// The root of a tree that is not empty.
    pub fn root(&self) -> &Node {
        &self[self.root]
    }

    pub fn root_index(&self) -> u32 {
        self.root
    }

    /// More than the index of any node.
    pub fn node_slots(&self) -> usize {
        self.nodes.len()
    }

    pub fn copy_from(&mut self, source: &Self) {
        let Self { ref nodes, ref free, root, keys, newcomers, needs_refresh, orphans: _ } = *source;
        self.nodes.clone_from(nodes);
        self.free.clone_from(free);
        (self.root, self.keys, self.newcomers, self.needs_refresh) = (root, keys, newcomers, needs_refresh);
    }

    pub fn insert(&mut self, key: u32, bounds: Aabb, slots: &mut [Slot]) {
        if self.nodes.is_empty() {
            self.nodes.push(Node::new(0));
        }
        self.keys += 1;
        self.newcomers += 1;
        self.needs_refresh = true;
        self.insert_entry(Entry { bounds, child: key, marked: true, height: 0 }, slots);
    }

    pub fn remove(&mut self, key: u32, slots: &mut [Slot]) {
        self.keys -= 1;
        self.evict(slots[key as usize], slots);
    }

    #[inline]
    pub fn update(&mut self, key: u32, bounds: Aabb, slots: &mut [Slot]) {
        let slot = slots[key as usize];
        if self.replace(slot, bounds) {
            return self.widen_above(slot.node(), bounds);
        }
        self.evict(slot, slots);
        self.insert_entry(Entry { bounds, child: key, marked: true, height: 0 }, slots);
    }

    /// Like `update`, but leaves the boxes above it to `refresh`. A key may come again, with the same box.
    #[inline(always)]
    pub fn stage(&mut self, key: u32, bounds: Aabb, slots: &mut [Slot]) {
        let slot = slots[key as usize];
        if slot == Slot::NOWHERE {
            return;
        }
        self.needs_refresh = true;
        if self[slot.node()].marks == 0 {
            self.widen_above(slot.node(), Aabb::EMPTY);
        }
        if !self.replace(slot, bounds) {
            self.evict(slot, slots);
            slots[key as usize] = Slot::NOWHERE;
            self.orphans.push(Entry { bounds, child: key, marked: true, height: 0 });
        }
    }

    /// Puts a box in the place of another, and marks it. Returns false for one that jumps far, and so would stretch every
    /// box above it.
    #[inline(always)]
    fn replace(&mut self, slot: Slot, bounds: Aabb) -> bool {
        let leaf = &mut self[slot.node()];
        let is_near = leaf.bounds(slot.lane()).grown(leaf.tight_half_perimeter).overlaps(bounds);
        leaf.set_bounds(slot.lane(), bounds);
        leaf.marks |= 1 << slot.lane();
        is_near | (leaf.parent == Slot::NOWHERE)
    }

    fn evict(&mut self, slot: Slot, slots: &mut [Slot]) {
        self.vacate(slot, slots);
        self.widen_above(slot.node(), Aabb::EMPTY);
    }

    /// Marks the lanes above a node, and makes them hold `bounds`.
    #[inline]
    fn widen_above(&mut self, node: u32, bounds: Aabb) {
        self.needs_refresh = true;
        let mut slot = self[node].parent;
        while slot != Slot::NOWHERE {
            let (node, lane) = (&mut self[slot.node()], slot.lane());
            if node.is_marked(lane) & node.bounds(lane).contains(bounds) {
                break;
            }
            node.marks |= 1 << lane;
            node.set_bounds(lane, node.bounds(lane).union(bounds));
            slot = node.parent;
        }
    }

    /// Puts an entry in the node of its height that suits it best.
    fn insert_entry(&mut self, entry: Entry, slots: &mut [Slot]) {
        let mut index = self.root;
        // By the surface area heuristic a branch costs its half-perimeter times its entries. So the more entries it
        // has, the more its growth matters beside its size.
        let mut size_weight = (entry.height..self.root().height).fold(1.0, |weight, _| weight * FRACTION_OF_AN_ENTRY);
        while self[index].height > entry.height {
            let node = &mut self[index];
            let lane = node.cheapest_lane(entry.bounds, size_weight);
            let (before, after) = (node.bounds(lane), node.bounds(lane).union(entry.bounds));
            node.set_bounds(lane, after);
            node.marks |= u32::from(entry.marked) << lane;
            index = node.children[lane];
            self[index].tight_half_perimeter += half_perimeter(after) - half_perimeter(before);
            size_weight *= 1.0 / FRACTION_OF_AN_ENTRY;
        }
        self.add(index, entry, slots);
    }

    /// Adds an entry to a node, and splits the node if it is full.
    fn add(&mut self, index: u32, entry: Entry, slots: &mut [Slot]) {
        let node = &mut self[index];
        if node.len() < WIDTH {
            let lane = node.push(entry);
            return self.link(entry, Slot::new(index, lane), slots);
        }
        let parent = node.parent;
        let mut entries = std::array::from_fn(|lane| if lane < WIDTH { node.entry(lane) } else { entry });
        let (first, second) = build::split(&mut entries);
        self.free.push(index);
        let halves = [first, second].map(|half| self.make_node(half, slots));
        if parent == Slot::NOWHERE {
            self.root = self.make_node(&halves, slots).child;
        } else {
            self[parent.node()].set(parent.lane(), halves[0]);
            self.link(halves[0], parent, slots);
            self.add(parent.node(), halves[1], slots);
        }
    }

    /// Makes a node of some entries of one height, and returns the entry that stands for it.
    pub fn make_node(&mut self, entries: &[Entry], slots: &mut [Slot]) -> Entry {
        let index = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(Node::new(0));
            self.nodes.len() as u32 - 1
        });
        let mut node = Node::new(entries[0].height);
        for &entry in entries {
            self.link(entry, Slot::new(index, node.push(entry)), slots);
        }
        let bounds = node.hull();
        node.tight_half_perimeter = half_perimeter(bounds);
        self[index] = node;
        Entry { bounds, child: index, marked: node.marks != 0, height: node.height + 1 }
    }

    /// Tells an entry's key or node where it now is.
    #[inline(always)]
    fn link(&mut self, entry: Entry, slot: Slot, slots: &mut [Slot]) {
        match entry.height {
            0 => slots[entry.child as usize] = slot,
            _ => self[entry.child].parent = slot,
        }
    }

    /// Drops the entry in a slot, and moves the node's last entry there.
    fn vacate(&mut self, slot: Slot, slots: &mut [Slot]) {
        let node = &mut self[slot.node()];
        let last = node.pop();
        if slot.lane() < node.len() {
            node.set(slot.lane(), last);
            self.link(last, slot, slots);
        }
    }

    pub fn refresh(&mut self, slots: &mut [Slot]) {
        if !std::mem::take(&mut self.needs_refresh) {
            return;
        }
        // A rebuild gives a better and smaller tree than single insertions, and here costs about what they just did.
        if 2 * std::mem::take(&mut self.newcomers) > self.keys && self.keys >= LEAST_KEYS_TO_REBUILD {
            return self.rebuild(slots);
        }
        self.refit(self.root, slots);
        self.reinsert_orphans(slots);
        while !self.root().is_leaf() && self.root().len() == 1 {
            self.free.push(self.root);
            self.root = self.root().children[0];
            self.nodes[self.root as usize].parent = Slot::NOWHERE;
        }
    }

    /// Shrinks the marked boxes below a node, and dissolves the nodes there that are worn or nearly empty.
    fn refit(&mut self, index: u32, slots: &mut [Slot]) {
        if self[index].is_leaf() {
            return;
        }
        // From the last lane down, since vacating a lane moves the last one.
        for lane in each(self[index].marks.reverse_bits() >> (32 - WIDTH)).map(|lane| WIDTH - 1 - lane) {
            let child = self[index].children[lane];
            if self[index].height > 1 {
                self.refit(child, slots);
            }
            let node = &mut self.nodes[child as usize];
            let bounds = node.hull();
            if node.len() < LEAST_ENTRIES || half_perimeter(bounds) > MAX_GROWTH * node.tight_half_perimeter {
                self.orphans.extend(node.entries());
                self.free.push(child);
                self.vacate(Slot::new(index, lane), slots);
            } else {
                node.tight_half_perimeter = node.tight_half_perimeter.at_most(half_perimeter(bounds));
                self[index].set_bounds(lane, bounds);
            }
        }
    }

    fn reinsert_orphans(&mut self, slots: &mut [Slot]) {
        // The tallest go first, so that there is a node of the right height for each even if the root was emptied.
        let tallest = self.orphans.iter().map(|entry| entry.height).max().unwrap_or(0);
        if self.root().len() == 0 {
            self.nodes[self.root as usize].height = tallest;
        }
        for height in (0..=tallest).rev() {
            for index in 0..self.orphans.len() {
                if self.orphans[index].height == height {
                    self.insert_entry(self.orphans[index], slots);
                }
            }
        }
        self.orphans.clear();
    }

    fn rebuild(&mut self, slots: &mut [Slot]) {
        let mut entries = std::mem::take(&mut self.orphans);
        entries.reserve_exact(self.keys);
        // Free nodes still hold their old entries.
        self.free.drain(..).for_each(|index| self.nodes[index as usize] = Node::new(0));
        entries.extend(self.nodes.iter().filter(|node| node.is_leaf()).flat_map(Node::entries));
        self.nodes.clear();
        self.root = build::from_keys(self, &mut entries, slots).child;
        self.nodes.shrink_to(self.nodes.len() * 3 / 2 + SPARE_ENTRIES / WIDTH);
        entries.clear();
        entries.shrink_to(SPARE_ENTRIES);
        self.orphans = entries;
    }

    /// Removes all marks, and visits the keys that had one.
    pub fn clear_marks(&mut self, visit: &mut impl FnMut(u32)) {
        if !self.is_empty() {
            self.clear_marks_below(self.root, visit);
        }
    }

    fn clear_marks_below(&mut self, index: u32, visit: &mut impl FnMut(u32)) {
        let marks = std::mem::take(&mut self[index].marks);
        if self[index].is_leaf() {
            each(marks).for_each(|lane| visit(self[index].children[lane]));
        } else {
            each(marks).for_each(|lane| self.clear_marks_below(self[index].children[lane], visit));
        }
    }

    /// Panics if the tree is inconsistent, and returns the entries of its leaves.
    #[cfg(test)]
    pub fn validate(&self, slots: &[Slot]) -> Vec<Entry> {
        let (mut keys, mut reached) = (Vec::new(), self.free.clone());
        let mut stack = Vec::from_iter((!self.nodes.is_empty()).then_some((self.root, Slot::NOWHERE)));
        while let Some((index, parent)) = stack.pop() {
            reached.push(index);
            assert_eq!(self[index].parent, parent);
            assert_eq!(self[index].marks >> self[index].len(), 0);
            for (lane, entry) in self[index].entries().enumerate() {
                let slot = Slot::new(index, lane);
                if entry.height == 0 {
                    assert_eq!(slots[entry.child as usize], slot);
                    keys.push(entry);
                } else {
                    let child = &self[entry.child];
                    assert_eq!(child.height + 1, entry.height);
                    assert!(entry.bounds.contains(child.hull()));
                    assert!(entry.marked || child.marks == 0);
                    stack.push((entry.child, slot));
                }
            }
        }
        reached.sort_unstable();
        assert!(reached.into_iter().eq(0..self.nodes.len() as u32), "a node is lost or used twice");
        assert_eq!(keys.len(), self.keys);
        keys
    }
}
