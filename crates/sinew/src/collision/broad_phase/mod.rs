//! Finding the boxes that overlap, without trying every pair.
//!
//! Boxes live in two trees, one for those that are fixed and one for those that move. Each is an R-tree (Guttman,
//! 1984) whose nodes hold eight boxes side by side, so that vector instructions test a whole node at once.
//!
//! A change marks the way from its box up to the root, and all later work follows the marks, so a box that stays put
//! costs nothing. New pairs come from walking the marked parts of the trees against each other. Every box remembers
//! where it was at the last search, which tells a new pair from a known one without a table of pairs.

mod build;
mod closing;
mod node;
mod pairs;
mod search;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

use std::marker::PhantomData;

use crate::index::Idx;
use crate::math::{Aabb, Vec2};
use crate::prefetch::{AHEAD, prefetch};
pub(crate) use closing::{Brisk, ClosingSearch};
use node::{Slot, Sweep};
use tree::Tree;
pub(crate) use walk::Share;

/// Whether a box is expected to move. Two fixed boxes never make a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mobility {
    Fixed,
    Moving,
}

/// Boxes under small, dense keys of the caller's choice.
pub(crate) struct BroadPhase<K> {
    /// Indexed by `Mobility`.
    trees: [Tree; 2],
    bounds: Vec<Aabb>,
    /// Each key's box at the last search for pairs; empty if it was inserted since.
    previous: Vec<Aabb>,
    slots: Vec<Slot>,
    /// `None` for a key that is not in use.
    mobility: Vec<Option<Mobility>>,
    keys: PhantomData<K>,
}

impl<K> Default for BroadPhase<K> {
    fn default() -> Self {
        Self {
            trees: Default::default(),
            bounds: Vec::new(),
            previous: Vec::new(),
            slots: Vec::new(),
            mobility: Vec::new(),
            keys: PhantomData,
        }
    }
}

impl<K: Idx> BroadPhase<K> {
    /// Adds a box under a key that is not in use.
    pub fn insert(&mut self, key: K, bounds: Aabb, mobility: Mobility) {
        let index = key.usize();
        if index >= self.bounds.len() {
            self.bounds.resize(index + 1, Aabb::EMPTY);
            self.previous.resize(index + 1, Aabb::EMPTY);
            self.slots.resize(index + 1, Slot::NOWHERE);
            self.mobility.resize(index + 1, None);
        }
        debug_assert!(self.mobility[index].is_none(), "key {index} is in use");
        self.bounds[index] = bounds;
        self.previous[index] = Aabb::EMPTY;
        self.mobility[index] = Some(mobility);
        self.trees[mobility as usize].insert(key.raw(), bounds, &mut self.slots);
    }

    /// A key's box, and its box at the last search for pairs. They are all the state that there is.
    pub fn history(&self, key: K) -> [Aabb; 2] {
        [self.bounds[key.usize()], self.previous[key.usize()]]
    }

    /// Like `insert`, for a key with a history.
    pub fn reinstate(&mut self, key: K, [bounds, previous]: [Aabb; 2], mobility: Mobility) {
        self.insert(key, bounds, mobility);
        self.previous[key.usize()] = previous;
    }

    /// Takes a key's box out, and frees the key.
    pub fn remove(&mut self, key: K) {
        if let Some(mobility) = self.mobility[key.usize()].take() {
            self.trees[mobility as usize].remove(key.raw(), &mut self.slots);
        }
    }

    /// Gives a key a new box.
    #[inline]
    pub fn update(&mut self, key: K, bounds: Aabb) {
        if let Some(mobility) = self.mobility[key.usize()] {
            self.bounds[key.usize()] = bounds;
            self.trees[mobility as usize].update(key.raw(), bounds, &mut self.slots);
        }
    }

    /// Gives moving keys new boxes, for less than [`update`](Self::update) would cost. Searches are wrong until the next
    /// [`refresh`](Self::refresh), and nothing else may change before it.
    pub fn stage(&mut self, boxes: &[(K, Aabb)]) {
        let tree = &mut self.trees[Mobility::Moving as usize];
        for (index, &(key, bounds)) in boxes.iter().enumerate() {
            prefetch(boxes.get(index + AHEAD).and_then(|(key, _)| tree.get(self.slots[key.usize()].node())));
            self.bounds[key.usize()] = bounds;
            tree.stage(key.raw(), bounds, &mut self.slots);
        }
    }

    /// The box that the key was last given.
    #[inline(always)]
    pub fn bounds(&self, key: K) -> Aabb {
        self.bounds[key.usize()]
    }

    /// How many boxes there are of one mobility.
    pub fn count(&self, mobility: Mobility) -> usize {
        self.trees[mobility as usize].len()
    }

    /// Tightens the trees where they changed. Searches are right without it, but slower.
    pub fn refresh(&mut self) {
        for tree in &mut self.trees {
            tree.refresh(&mut self.slots);
        }
    }

    /// Has the next search report all of a key's pairs as new.
    pub fn forget(&mut self, key: K) {
        self.previous[key.usize()] = Aabb::EMPTY;
        self.update(key, self.bounds(key));
    }

    /// Ends a search for pairs: those that overlap now are no longer new.
    pub fn settle(&mut self) {
        for tree in &mut self.trees {
            tree.clear_marks(&mut |key| self.previous[key as usize] = self.bounds[key as usize]);
        }
    }

    /// Visits each key whose box shares a point with `bounds`, in no particular order.
    pub fn query(&self, bounds: Aabb, only: Option<Mobility>, mut visit: impl FnMut(K)) {
        for tree in self.trees_of(only) {
            search::overlapping(tree, tree.root(), bounds, &mut |key| visit(K::from_raw(key)));
        }
    }

    /// Visits the keys whose boxes are met by a box of `half_size` that moves from `origin` by `travel`.
    ///
    /// `visit` returns the fraction of `travel` beyond which to stop looking. Nearer branches come first, which is only
    /// roughly the order of the boxes; every box that is met at or before the least fraction returned is visited.
    pub fn cast(
        &self,
        origin: Vec2,
        travel: Vec2,
        half_size: Vec2,
        only: Option<Mobility>,
        mut visit: impl FnMut(K) -> f32,
    ) {
        let sweep = Sweep::new(origin, travel, half_size);
        let mut limit = 1.0;
        for tree in self.trees_of(only) {
            limit = search::along(tree, tree.root(), &sweep, limit, &mut |key| visit(K::from_raw(key)));
        }
    }

    fn trees_of(&self, only: Option<Mobility>) -> impl Iterator<Item = &Tree> {
        let trees = only.map_or(&self.trees[..], |mobility| std::slice::from_ref(&self.trees[mobility as usize]));
        trees.iter().filter(|tree| !tree.is_empty())
    }

    /// Panics if the trees and the tables disagree.
    #[cfg(test)]
    pub fn validate(&self) {
        for mobility in [Mobility::Fixed, Mobility::Moving] {
            let entries = self.trees[mobility as usize].validate(&self.slots);
            assert_eq!(entries.len(), self.mobility.iter().filter(|&&m| m == Some(mobility)).count());
            for entry in entries {
                let key = entry.child as usize;
                assert_eq!((self.mobility[key], self.bounds[key]), (Some(mobility), entry.bounds));
                assert!(entry.marked || self.previous[key] == entry.bounds, "key {key} changed without a mark");
            }
        }
    }
}

impl<K> Clone for BroadPhase<K> {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { trees, bounds, previous, slots, mobility, keys: _ } = source;
        self.trees.iter_mut().zip(trees).for_each(|(tree, source)| tree.copy_from(source));
        self.bounds.clone_from(bounds);
        self.previous.clone_from(previous);
        self.slots.clone_from(slots);
        self.mobility.clone_from(mobility);
    }
}
