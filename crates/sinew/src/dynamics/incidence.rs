//! Which items belong to which owner, as circular lists threaded through two arrays.

use std::marker::PhantomData;

use super::NONE;
use crate::buffer::make_room;
use crate::index::Idx;
use crate::prefetch::prefetch;

/// Lists in order of insertion, with constant-time removal and no allocation for each owner.
pub(crate) struct Incidence<Owner, Item> {
    /// Each owner's first item.
    heads: Vec<u32>,
    /// Each item's previous and next.
    neighbours: Vec<[u32; 2]>,
    indices: PhantomData<(Owner, Item)>,
}

impl<Owner, Item> Default for Incidence<Owner, Item> {
    fn default() -> Self {
        Self { heads: Vec::new(), neighbours: Vec::new(), indices: PhantomData }
    }
}

impl<Owner, Item> Clone for Incidence<Owner, Item> {
    fn clone(&self) -> Self {
        Self { heads: self.heads.clone(), neighbours: self.neighbours.clone(), indices: PhantomData }
    }

    fn clone_from(&mut self, source: &Self) {
        self.heads.clone_from(&source.heads);
        self.neighbours.clone_from(&source.neighbours);
    }
}

impl<Owner: Idx, Item: Idx> Incidence<Owner, Item> {
    pub fn link(&mut self, owner: Owner, item: Item) {
        if self.heads.len() <= owner.usize() {
            self.heads.resize(owner.usize() + 1, NONE);
        }
        if self.neighbours.len() <= item.usize() {
            make_room(&mut self.neighbours);
            self.neighbours.resize(item.usize() + 1, [NONE; 2]);
        }
        let Some(head) = self.first(owner) else {
            self.heads[owner.usize()] = item.raw();
            self.neighbours[item.usize()] = [item.raw(); 2];
            return;
        };
        let tail = std::mem::replace(&mut self.neighbours[head.usize()][0], item.raw());
        self.neighbours[tail as usize][1] = item.raw();
        self.neighbours[item.usize()] = [tail, head.raw()];
    }

    pub fn unlink(&mut self, owner: Owner, item: Item) {
        let [previous, next] = self.neighbours[item.usize()];
        self.neighbours[previous as usize][1] = next;
        self.neighbours[next as usize][0] = previous;
        let head = &mut self.heads[owner.usize()];
        if *head == item.raw() {
            *head = if next == item.raw() { NONE } else { next };
        }
    }

    /// Prefetches the first of what `link` reads.
    #[inline(always)]
    pub fn prefetch_owner(&self, owner: Owner) {
        prefetch(self.heads.get(owner.usize()).and_then(|&head| self.neighbours.get(head as usize)));
    }

    /// Prefetches what `unlink` writes to.
    #[inline(always)]
    pub fn prefetch_item(&self, item: Item) {
        self.neighbours[item.usize()].into_iter().for_each(|other| prefetch(self.neighbours.get(other as usize)));
    }

    /// Every owner that may have items.
    pub fn owners(&self) -> impl Iterator<Item = Owner> {
        (0..self.heads.len() as u32).map(Owner::from_raw)
    }

    #[inline]
    pub fn first(&self, owner: Owner) -> Option<Item> {
        self.heads.get(owner.usize()).copied().filter(|&head| head != NONE).map(Item::from_raw)
    }

    /// The item after this one. With `first`, it walks a list while the store is being changed.
    #[inline]
    pub fn after(&self, owner: Owner, item: Item) -> Option<Item> {
        let next = self.neighbours[item.usize()][1];
        (next != self.heads[owner.usize()]).then_some(Item::from_raw(next))
    }

    #[inline]
    pub fn of(&self, owner: Owner) -> impl Iterator<Item = Item> + Clone + '_ {
        std::iter::successors(self.first(owner), move |&item| self.after(owner, item))
    }
}
