//! Which items belong to which owner, as circular lists threaded through two arrays.

use super::NONE;
use crate::reuse::clone_reusing;

/// Lists in order of insertion, with constant-time removal and no allocation for each owner.
#[derive(Default)]
pub(crate) struct Incidence {
    /// Each owner's first item.
    heads: Vec<u32>,
    /// Each item's previous and next.
    neighbours: Vec<[u32; 2]>,
}

clone_reusing!(Incidence { heads, neighbours });

impl Incidence {
    pub fn link(&mut self, owner: u32, item: u32) {
        if self.heads.len() <= owner as usize {
            self.heads.resize(owner as usize + 1, NONE);
        }
        if self.neighbours.len() <= item as usize {
            self.neighbours.resize(item as usize + 1, [NONE; 2]);
        }
        let Some(head) = self.first(owner) else {
            self.heads[owner as usize] = item;
            self.neighbours[item as usize] = [item; 2];
            return;
        };
        let tail = std::mem::replace(&mut self.neighbours[head as usize][0], item);
        self.neighbours[tail as usize][1] = item;
        self.neighbours[item as usize] = [tail, head];
    }

    pub fn unlink(&mut self, owner: u32, item: u32) {
        let [previous, next] = self.neighbours[item as usize];
        self.neighbours[previous as usize][1] = next;
        self.neighbours[next as usize][0] = previous;
        let head = &mut self.heads[owner as usize];
        if *head == item {
            *head = if next == item { NONE } else { next };
        }
    }

    /// All that may have items.
    pub fn owners(&self) -> std::ops::Range<u32> {
        0..self.heads.len() as u32
    }

    #[inline]
    pub fn first(&self, owner: u32) -> Option<u32> {
        self.heads.get(owner as usize).copied().filter(|&head| head != NONE)
    }

    /// The item after this one. With `first`, it walks a list while the store is being changed.
    #[inline]
    pub fn after(&self, owner: u32, item: u32) -> Option<u32> {
        Some(self.neighbours[item as usize][1]).filter(|&next| next != self.heads[owner as usize])
    }

    #[inline]
    pub fn of(&self, owner: u32) -> impl Iterator<Item = u32> + Clone + '_ {
        std::iter::successors(self.first(owner), move |&item| self.after(owner, item))
    }
}
