//! Storage with generational keys. Slots are reused last-freed first, so the same calls get the same keys.

use std::ops::{Index, IndexMut};

use crate::index::Idx;
use crate::prefetch::prefetch_lines;
use crate::reuse::clone_reusing;
use crate::sort;

/// What an [`Arena`] can hold.
pub(crate) trait Indexed {
    type Index: Idx;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub index: u32,
    pub generation: u32,
}

pub(crate) struct Arena<T> {
    /// A vacant slot keeps its last item, so that the solver can index without unwrapping.
    pub items: Vec<T>,
    /// Odd while the slot is in use.
    pub generations: Vec<u32>,
    pub free: Vec<u32>,
}

clone_reusing!(Arena<T> { items, generations, free });

/// Whether a slot of this generation holds an item.
#[inline(always)]
pub(crate) fn is_in_use(generation: u32) -> bool {
    generation % 2 == 1
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { items: Vec::new(), generations: Vec::new(), free: Vec::new() }
    }
}

impl<T: Indexed> Arena<T> {
    /// The key that the next `insert` will return.
    pub fn next_key(&self) -> Key {
        match self.free.last() {
            Some(&index) => Key { index, generation: self.generations[index as usize].wrapping_add(1) },
            None => Key { index: self.items.len() as u32, generation: 1 },
        }
    }

    pub fn insert(&mut self, item: T) -> T::Index {
        let key = self.next_key();
        if self.free.pop().is_some() {
            self.items[key.index as usize] = item;
            self.generations[key.index as usize] = key.generation;
        } else {
            crate::buffer::make_room(&mut self.items);
            self.items.push(item);
            self.generations.push(key.generation);
        }
        T::Index::from_raw(key.index)
    }

    pub fn remove(&mut self, index: T::Index) {
        debug_assert!(self.holds(index));
        let generation = &mut self.generations[index.usize()];
        *generation = generation.wrapping_add(1);
        self.free.push(index.raw());
    }

    pub fn holds(&self, index: T::Index) -> bool {
        self.generations.get(index.usize()).is_some_and(|&generation| is_in_use(generation))
    }

    /// The index of a key's item, unless it has been removed.
    pub fn find(&self, key: Key) -> Option<T::Index> {
        (self.generations.get(key.index as usize) == Some(&key.generation)).then_some(T::Index::from_raw(key.index))
    }

    /// For prefetching, where an index need not be checked.
    #[inline(always)]
    pub fn peek(&self, index: Option<&T::Index>) -> Option<&T> {
        self.items.get(index?.usize())
    }

    /// Prefetches the first cache lines of an item.
    #[inline(always)]
    pub fn prefetch(&self, index: T::Index, lines: usize) {
        prefetch_lines(&self.items, index.usize(), 0..lines);
    }

    pub fn key(&self, index: T::Index) -> Key {
        Key { index: index.raw(), generation: self.generations[index.usize()] }
    }

    pub fn len(&self) -> usize {
        self.items.len() - self.free.len()
    }

    /// How many of its items pass a test.
    pub fn count(&self, test: impl Fn(&T) -> bool) -> usize {
        self.indices().filter(|&index| test(&self[index])).count()
    }

    /// Whether `free` has each slot that is not in use, once.
    pub fn lists_free_slots(&self) -> bool {
        let mut free = self.free.clone();
        sort::ascending(&mut free);
        (0..self.generations.len() as u32).filter(|&index| !self.holds(T::Index::from_raw(index))).eq(free)
    }

    /// Every slot, in use or not. It borrows nothing, so the items can be changed on the way.
    pub fn slots(&self) -> impl Iterator<Item = T::Index> + use<T> {
        (0..self.items.len() as u32).map(T::Index::from_raw)
    }

    /// The slots in use.
    pub fn indices(&self) -> impl Iterator<Item = T::Index> + '_ {
        self.slots().filter(|&index| self.holds(index))
    }
}

impl<T: Indexed> Index<T::Index> for Arena<T> {
    type Output = T;
    #[inline(always)]
    fn index(&self, index: T::Index) -> &T {
        &self.items[index.usize()]
    }
}

impl<T: Indexed> IndexMut<T::Index> for Arena<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: T::Index) -> &mut T {
        &mut self.items[index.usize()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Indexed for char {
        type Index = u32;
    }

    #[test]
    fn a_stale_key_does_not_find_the_slots_next_item() {
        let mut arena = Arena::default();
        let first = arena.next_key();
        let index = arena.insert('a');
        arena.remove(index);
        let second = arena.next_key();
        arena.insert('b');
        assert_eq!(second.index, first.index);
        assert_eq!(arena.find(first), None);
        assert_eq!(arena.find(second).map(|index| arena[index]), Some('b'));
    }
}
