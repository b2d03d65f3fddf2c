//! Sets of small numbers, which give their members in rising order at no cost for sorting.

#[derive(Default)]
pub(crate) struct BitSet {
    /// They end with the last that has a member.
    words: Vec<u64>,
}

impl Clone for BitSet {
    fn clone(&self) -> Self {
        Self { words: self.words.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.words.clone_from(&source.words);
    }
}

impl BitSet {
    #[inline(always)]
    pub fn insert(&mut self, number: usize) {
        match self.words.get_mut(number / 64) {
            Some(word) => *word |= 1 << (number % 64),
            None => self.push(number),
        }
    }

    #[inline(never)]
    fn push(&mut self, number: usize) {
        self.words.resize(number / 64, 0);
        self.words.push(1 << (number % 64));
    }

    #[inline(always)]
    pub fn contains(&self, number: usize) -> bool {
        self.words.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 != 0)
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn clear(&mut self) {
        self.words.clear();
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        let (mut words, mut word, mut end) = (self.words.iter(), 0u64, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                (word, end) = (*words.next()?, end + 64);
            }
            let number = end - 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(number)
        })
    }
}

impl Extend<usize> for BitSet {
    #[inline]
    fn extend<T: IntoIterator<Item = usize>>(&mut self, numbers: T) {
        numbers.into_iter().for_each(|number| self.insert(number));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn it_agrees_with_an_ordered_set() {
        let (numbers, mut set) = ([700, 0, 63, 64, 700, 5, 1279, 128], BitSet::default());
        set.extend(numbers);
        assert!(set.iter().eq(BTreeSet::from(numbers)));
        assert!((0..2000).all(|number| set.contains(number) == numbers.contains(&number)));
    }
}
