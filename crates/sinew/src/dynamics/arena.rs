//! Storage with generational keys. Slots are reused last-freed first, so the same calls get the same keys.

use std::ops::{Index, IndexMut};

use crate::reuse::clone_reusing;

/// The index that stands for no item.
pub(crate) const NONE: u32 = u32::MAX;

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

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { items: Vec::new(), generations: Vec::new(), free: Vec::new() }
    }
}

impl<T> Arena<T> {
    /// The key that the next `insert` will return.
    pub fn next_key(&self) -> Key {
        match self.free.last() {
            Some(&index) => Key { index, generation: self.generations[index as usize].wrapping_add(1) },
            None => Key { index: self.items.len() as u32, generation: 1 },
        }
    }

    pub fn insert(&mut self, item: T) -> Key {
        let key = self.next_key();
        if self.free.pop().is_some() {
            self.items[key.index as usize] = item;
            self.generations[key.index as usize] = key.generation;
        } else {
            crate::buffer::make_room(&mut self.items);
            self.items.push(item);
            self.generations.push(key.generation);
        }
        key
    }

    pub fn remove(&mut self, index: u32) {
        debug_assert!(self.holds(index));
        let generation = &mut self.generations[index as usize];
        *generation = generation.wrapping_add(1);
        self.free.push(index);
    }

    pub fn holds(&self, index: u32) -> bool {
        self.generations.get(index as usize).is_some_and(|generation| generation % 2 == 1)
    }

    /// The index of a key's item, unless it has been removed.
    pub fn find(&self, key: Key) -> Option<u32> {
        (self.generations.get(key.index as usize) == Some(&key.generation)).then_some(key.index)
    }

    /// For prefetching, where an index need not be checked.
    #[inline(always)]
    pub fn peek(&self, index: Option<&u32>) -> Option<&T> {
        self.items.get(*index? as usize)
    }

    pub fn key(&self, index: u32) -> Key {
        Key { index, generation: self.generations[index as usize] }
    }

    pub fn len(&self) -> usize {
        self.items.len() - self.free.len()
    }

    /// Whether `free` has each slot that is not in use, once.
    pub fn lists_free_slots(&self) -> bool {
        let mut free = self.free.clone();
        free.sort_unstable();
        (0..self.generations.len() as u32).filter(|&index| !self.holds(index)).eq(free)
    }

    pub fn indices(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.items.len() as u32).filter(|&index| self.holds(index))
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;
    #[inline(always)]
    fn index(&self, index: u32) -> &T {
        &self.items[index as usize]
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stale_key_does_not_find_the_slots_next_item() {
        let mut arena = Arena::default();
        let first = arena.insert('a');
        arena.remove(first.index);
        let second = arena.insert('b');
        assert_eq!(second.index, first.index);
        assert_eq!(arena.find(first), None);
        assert_eq!(arena.find(second).map(|index| arena[index]), Some('b'));
    }
}
