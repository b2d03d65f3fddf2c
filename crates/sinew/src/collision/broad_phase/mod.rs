//! Finding the boxes that overlap, without trying every pair.
//!
//! Boxes live in two trees, one for those that are fixed and one for those that move. Each is an R-tree (Guttman,
//! 1984) whose nodes hold eight boxes side by side, so that vector instructions test a whole node at once.
//!
//! A change marks the way from its box up to the root, and all later work follows the marks, so a box that stays put
//! costs nothing. New pairs come from walking the marked parts of the trees against each other. Every box remembers
//! where it was at the last search, which tells a new pair from a known one without a table of pairs.

mod build;
mod node;
mod pairs;
mod search;
#[cfg(test)]
mod tests;
mod tree;

use crate::math::{Aabb, Vec2};
use crate::prefetch::prefetch;
use node::{Place, Sweep, WIDTH};
use tree::Tree;

/// Whether a box is expected to move. Two fixed boxes never make a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mobility {
    Fixed,
    Moving,
}

/// Boxes under small, dense keys of the caller's choice.
#[derive(Default)]
pub(crate) struct BroadPhase {
    /// Indexed by `Mobility`.
    trees: [Tree; 2],
    bounds: Vec<Aabb>,
    /// Each key's box at the last search for pairs; empty if it was inserted since.
    previous: Vec<Aabb>,
    places: Vec<Place>,
    /// `None` for a key that is not in use.
    mobility: Vec<Option<Mobility>>,
}

impl BroadPhase {
    /// One for each branch of the moving tree, and one for the pairs with fixed boxes.
    pub const SHARES: usize = WIDTH + 1;

    /// Adds a box under a key that is not in use.
    pub fn insert(&mut self, key: u32, bounds: Aabb, mobility: Mobility) {
        let index = key as usize;
        if index >= self.bounds.len() {
            self.bounds.resize(index + 1, Aabb::EMPTY);
            self.previous.resize(index + 1, Aabb::EMPTY);
            self.places.resize(index + 1, Place::NOWHERE);
            self.mobility.resize(index + 1, None);
        }
        debug_assert!(self.mobility[index].is_none(), "key {key} is in use");
        self.bounds[index] = bounds;
        self.previous[index] = Aabb::EMPTY;
        self.mobility[index] = Some(mobility);
        self.trees[mobility as usize].insert(key, bounds, &mut self.places);
    }

    /// A key's box, and its box at the last search for pairs. They are all the state that there is.
    pub fn history(&self, key: u32) -> [Aabb; 2] {
        [self.bounds[key as usize], self.previous[key as usize]]
    }

    /// Like `insert`, for a key with a history.
    pub fn reinstate(&mut self, key: u32, [bounds, previous]: [Aabb; 2], mobility: Mobility) {
        self.insert(key, bounds, mobility);
        self.previous[key as usize] = previous;
    }

    /// Takes a key's box out, and frees the key.
    pub fn remove(&mut self, key: u32) {
        if let Some(mobility) = self.mobility[key as usize].take() {
            self.trees[mobility as usize].remove(key, &mut self.places);
        }
    }

    /// Gives a key a new box.
    #[inline]
    pub fn update(&mut self, key: u32, bounds: Aabb) {
        if let Some(mobility) = self.mobility[key as usize] {
            self.bounds[key as usize] = bounds;
            self.trees[mobility as usize].update(key, bounds, &mut self.places);
        }
    }

    /// The box that the key was last given.
    #[inline(always)]
    pub fn bounds(&self, key: u32) -> Aabb {
        self.bounds[key as usize]
    }

    #[inline(always)]
    pub fn prefetch_key(&self, key: u32) {
        prefetch(self.bounds.get(key as usize));
        prefetch(self.places.get(key as usize));
    }

    /// Of a key that moves, and has been prefetched.
    #[inline(always)]
    pub fn prefetch_leaf(&self, key: u32) {
        let tree = &self.trees[Mobility::Moving as usize];
        prefetch(self.places.get(key as usize).and_then(|place| tree.get(place.node())));
    }

    /// How many boxes there are of one mobility.
    pub fn count(&self, mobility: Mobility) -> usize {
        self.trees[mobility as usize].len()
    }

    /// Tightens the trees where they changed. Searches are right without it, but slower.
    pub fn refresh(&mut self) {
        for tree in &mut self.trees {
            tree.refresh(&mut self.places);
        }
    }

    /// Reports one of [`SHARES`](Self::SHARES) shares of the pairs that overlap now and did not at the last
    /// [`settle`](Self::settle), each once, with the lower key first.
    ///
    /// Their order, and which share they are in, depend on the shape of the trees.
    pub fn new_pairs(&self, share: usize, mut report: impl FnMut([u32; 2])) {
        let [fixed, moving] = &self.trees;
        let previous = &self.previous[..];
        let mut report = |a: u32, b: u32| {
            if !previous[a as usize].overlaps(previous[b as usize]) {
                report([a.min(b), a.max(b)]);
            }
        };
        match share {
            WIDTH => pairs::between(moving, fixed, &mut report),
            lane => pairs::within(moving, 1 << lane, &mut report),
        }
    }

    /// Ends a search for pairs: those that overlap now are no longer new.
    pub fn settle(&mut self) {
        for tree in &mut self.trees {
            tree.clear_marks(&mut |key| self.previous[key as usize] = self.bounds[key as usize]);
        }
    }

    /// Visits each key whose box shares a point with `bounds`, in no particular order.
    pub fn query(&self, bounds: Aabb, only: Option<Mobility>, mut visit: impl FnMut(u32)) {
        for tree in self.trees_of(only) {
            search::overlapping(tree, tree.root(), bounds, false, &mut visit);
        }
    }

    /// Visits the keys whose boxes are met by a box of `half_size` that moves from `origin` by `travel`.
    ///
    /// `visit` returns the share of `travel` beyond which to stop looking. Nearer branches come first, which is only
    /// roughly the order of the boxes; every box that is met at or before the least share returned is visited.
    pub fn cast(
        &self,
        origin: Vec2,
        travel: Vec2,
        half_size: Vec2,
        only: Option<Mobility>,
        mut visit: impl FnMut(u32) -> f32,
    ) {
        let sweep = Sweep::new(origin, travel, half_size);
        let mut limit = 1.0;
        for tree in self.trees_of(only) {
            limit = search::along(tree, tree.root(), &sweep, limit, &mut visit);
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
            let entries = self.trees[mobility as usize].validate(&self.places);
            assert_eq!(entries.len(), self.mobility.iter().filter(|&&m| m == Some(mobility)).count());
            for entry in entries {
                let key = entry.child as usize;
                assert_eq!((self.mobility[key], self.bounds[key]), (Some(mobility), entry.bounds));
                assert!(entry.marked || self.previous[key] == entry.bounds, "key {key} changed without a mark");
            }
        }
    }
}

impl Clone for BroadPhase {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { trees, bounds, previous, places, mobility } = source;
        self.trees.iter_mut().zip(trees).for_each(|(tree, source)| tree.copy_from(source));
        self.bounds.clone_from(bounds);
        self.previous.clone_from(previous);
        self.places.clone_from(places);
        self.mobility.clone_from(mobility);
    }
}
