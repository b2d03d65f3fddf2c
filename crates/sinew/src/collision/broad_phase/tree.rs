//! One tree of boxes, and how it stays good while they move.
//!
//! All leaves are at one depth, which grows only when the root splits, so it is logarithmic whatever the boxes are.
//! A change widens the boxes above it at once, and `refresh` shrinks them again. A node whose entries have drifted
//! apart is dissolved, and they are inserted afresh, much as in the R*-tree (Beckmann and others, 1990). So upkeep is
//! in proportion to motion, and the whole tree is never rebuilt for it.

use std::ops::{Index, IndexMut};

use super::build;
use super::node::{Entry, Node, Place, WIDTH, each, girth};
use crate::math::{Aabb, Real};

/// A node is dissolved when its girth has grown by this factor. Less gives a tighter tree for more insertions.
const WORN: f32 = 1.2;
/// A node with fewer entries is dissolved.
pub(super) const LEAST_ENTRIES: usize = 2;
/// Roughly one over the number of entries in a node.
const SHARE_OF_AN_ENTRY: f32 = 0.25;
/// A tree of fewer keys gains nothing from being built in one go.
const LEAST_KEYS_TO_REBUILD: usize = 64;
/// The room for entries that is kept after a rebuild, so that small ones don't allocate.
const SPARE_ENTRIES: usize = 1024;

/// Methods that move keys record where to in `places`, which is indexed by key.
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
    /// Entries that wait for a node, during a refresh.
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

    pub fn copy_from(&mut self, source: &Self) {
        let Self { ref nodes, ref free, root, keys, newcomers, needs_refresh, orphans: _ } = *source;
        self.nodes.clone_from(nodes);
        self.free.clone_from(free);
        (self.root, self.keys, self.newcomers, self.needs_refresh) = (root, keys, newcomers, needs_refresh);
    }

    pub fn insert(&mut self, key: u32, bounds: Aabb, places: &mut [Place]) {
        if self.nodes.is_empty() {
            self.nodes.push(Node::new(0));
        }
        self.keys += 1;
        self.newcomers += 1;
        self.needs_refresh = true;
        self.house(Entry { bounds, child: key, marked: true, height: 0 }, places);
    }

    pub fn remove(&mut self, key: u32, places: &mut [Place]) {
        self.keys -= 1;
        self.evict(places[key as usize], places);
    }

    #[inline]
    pub fn update(&mut self, key: u32, bounds: Aabb, places: &mut [Place]) {
        let place = places[key as usize];
        let leaf = &mut self[place.node()];
        // A box that jumps far would stretch every box above it.
        if leaf.parent != Place::NOWHERE && !leaf.bounds(place.lane()).grown(leaf.snug_girth).overlaps(bounds) {
            self.evict(place, places);
            return self.house(Entry { bounds, child: key, marked: true, height: 0 }, places);
        }
        leaf.set_bounds(place.lane(), bounds);
        leaf.marks |= 1 << place.lane();
        self.widen_above(place.node(), bounds);
    }

    fn evict(&mut self, place: Place, places: &mut [Place]) {
        self.vacate(place, places);
        self.widen_above(place.node(), Aabb::EMPTY);
    }

    /// Marks the lanes above a node, and makes them hold `bounds`.
    #[inline]
    fn widen_above(&mut self, node: u32, bounds: Aabb) {
        self.needs_refresh = true;
        let mut place = self[node].parent;
        while place != Place::NOWHERE {
            let (node, lane) = (&mut self[place.node()], place.lane());
            if node.is_marked(lane) & node.bounds(lane).contains(bounds) {
                break;
            }
            node.marks |= 1 << lane;
            node.set_bounds(lane, node.bounds(lane).union(bounds));
            place = node.parent;
        }
    }

    /// Puts an entry in the node of its height that suits it best.
    fn house(&mut self, entry: Entry, places: &mut [Place]) {
        let mut index = self.root;
        // By the surface area heuristic a branch costs its girth times its entries, so the more entries it has, the
        // more its growth matters beside its size.
        let mut size_weight = (entry.height..self.root().height).fold(1.0, |weight, _| weight * SHARE_OF_AN_ENTRY);
        while self[index].height > entry.height {
            let node = &mut self[index];
            let lane = node.cheapest_lane(entry.bounds, size_weight);
            let (before, after) = (node.bounds(lane), node.bounds(lane).union(entry.bounds));
            node.set_bounds(lane, after);
            node.marks |= u32::from(entry.marked) << lane;
            index = node.children[lane];
            self[index].snug_girth += girth(after) - girth(before);
            size_weight *= 1.0 / SHARE_OF_AN_ENTRY;
        }
        self.add(index, entry, places);
    }

    /// Adds an entry to a node, and splits the node if it is full.
    fn add(&mut self, index: u32, entry: Entry, places: &mut [Place]) {
        let node = &mut self[index];
        if node.len() < WIDTH {
            let lane = node.push(entry);
            return self.link(entry, Place::new(index, lane), places);
        }
        let parent = node.parent;
        let mut entries = std::array::from_fn(|lane| if lane < WIDTH { node.entry(lane) } else { entry });
        let (first, second) = build::split(&mut entries);
        self.free.push(index);
        let halves = [first, second].map(|half| self.make_node(half, places));
        if parent == Place::NOWHERE {
            self.root = self.make_node(&halves, places).child;
        } else {
            self[parent.node()].set(parent.lane(), halves[0]);
            self.link(halves[0], parent, places);
            self.add(parent.node(), halves[1], places);
        }
    }

    /// Makes a node of some entries of one height, and returns the entry that stands for it.
    pub fn make_node(&mut self, entries: &[Entry], places: &mut [Place]) -> Entry {
        let index = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(Node::new(0));
            self.nodes.len() as u32 - 1
        });
        let mut node = Node::new(entries[0].height);
        for &entry in entries {
            self.link(entry, Place::new(index, node.push(entry)), places);
        }
        let bounds = node.hull();
        node.snug_girth = girth(bounds);
        self[index] = node;
        Entry { bounds, child: index, marked: node.marks != 0, height: node.height + 1 }
    }

    /// Tells an entry's key or node where it now is.
    #[inline(always)]
    fn link(&mut self, entry: Entry, place: Place, places: &mut [Place]) {
        match entry.height {
            0 => places[entry.child as usize] = place,
            _ => self[entry.child].parent = place,
        }
    }

    /// Drops the entry at a place, and moves the node's last entry there.
    fn vacate(&mut self, place: Place, places: &mut [Place]) {
        let node = &mut self[place.node()];
        let last = node.pop();
        if place.lane() < node.len() {
            node.set(place.lane(), last);
            self.link(last, place, places);
        }
    }

    pub fn refresh(&mut self, places: &mut [Place]) {
        if !std::mem::take(&mut self.needs_refresh) {
            return;
        }
        // A rebuild gives a better and smaller tree than single insertions, and here costs about what they just did.
        if 2 * std::mem::take(&mut self.newcomers) > self.keys && self.keys >= LEAST_KEYS_TO_REBUILD {
            return self.rebuild(places);
        }
        self.refit(self.root, places);
        self.house_orphans(places);
        while !self.root().is_leaf() && self.root().len() == 1 {
            self.free.push(self.root);
            self.root = self.root().children[0];
            self.nodes[self.root as usize].parent = Place::NOWHERE;
        }
    }

    /// Shrinks the marked boxes below a node, and dissolves the nodes there that are worn or nearly empty.
    fn refit(&mut self, index: u32, places: &mut [Place]) {
        if self[index].is_leaf() {
            return;
        }
        // From the last lane down, since vacating a lane moves the last one.
        for lane in each(self[index].marks.reverse_bits() >> (32 - WIDTH)).map(|lane| WIDTH - 1 - lane) {
            let child = self[index].children[lane];
            if self[index].height > 1 {
                self.refit(child, places);
            }
            let node = &mut self.nodes[child as usize];
            let bounds = node.hull();
            if node.len() < LEAST_ENTRIES || girth(bounds) > WORN * node.snug_girth {
                self.orphans.extend(node.entries());
                self.free.push(child);
                self.vacate(Place::new(index, lane), places);
            } else {
                node.snug_girth = node.snug_girth.at_most(girth(bounds));
                self[index].set_bounds(lane, bounds);
            }
        }
    }

    fn house_orphans(&mut self, places: &mut [Place]) {
        // The tallest go first, so that there is a node of the right height for each even if the root was emptied.
        let tallest = self.orphans.iter().map(|entry| entry.height).max().unwrap_or(0);
        if self.root().len() == 0 {
            self.nodes[self.root as usize].height = tallest;
        }
        for height in (0..=tallest).rev() {
            for index in 0..self.orphans.len() {
                if self.orphans[index].height == height {
                    self.house(self.orphans[index], places);
                }
            }
        }
        self.orphans.clear();
    }

    fn rebuild(&mut self, places: &mut [Place]) {
        let mut entries = std::mem::take(&mut self.orphans);
        entries.reserve_exact(self.keys);
        // Free nodes still hold their old entries.
        self.free.drain(..).for_each(|index| self.nodes[index as usize] = Node::new(0));
        entries.extend(self.nodes.iter().filter(|node| node.is_leaf()).flat_map(Node::entries));
        self.nodes.clear();
        self.root = build::from_keys(self, &mut entries, places).child;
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
    pub fn validate(&self, places: &[Place]) -> Vec<Entry> {
        let (mut keys, mut reached) = (Vec::new(), self.free.clone());
        let mut stack = Vec::from_iter((!self.nodes.is_empty()).then_some((self.root, Place::NOWHERE)));
        while let Some((index, parent)) = stack.pop() {
            reached.push(index);
            assert_eq!(self[index].parent, parent);
            assert_eq!(self[index].marks >> self[index].len(), 0);
            for (lane, entry) in self[index].entries().enumerate() {
                let place = Place::new(index, lane);
                if entry.height == 0 {
                    assert_eq!(places[entry.child as usize], place);
                    keys.push(entry);
                } else {
                    let child = &self[entry.child];
                    assert_eq!(child.height + 1, entry.height);
                    assert!(entry.bounds.contains(child.hull()));
                    assert!(entry.marked || child.marks == 0);
                    stack.push((entry.child, place));
                }
            }
        }
        reached.sort_unstable();
        assert!(reached.into_iter().eq(0..self.nodes.len() as u32), "a node is lost or used twice");
        assert_eq!(keys.len(), self.keys);
        keys
    }
}
