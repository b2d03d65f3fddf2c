//! One stable sort for all lists whose sorting takes no noticeable time.
//!
//! The standard sorts are compiled anew for each type and each order, at up to 10 kB a time. This one sorts positions
//! through a trait object, so a caller adds only its comparison. Long lists in every step should use the standard ones.

use std::cmp::Ordering;

/// Up to this many items are sorted without allocating.
const SHORT: usize = 256;

pub(crate) fn ascending<T: Ord>(items: &mut [T]) {
    by(items, T::cmp);
}

pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

pub(crate) fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() > 1 {
        sort(items.len(), &mut (items, compare));
    }
}

trait Sortable {
    fn compare(&self, a: usize, b: usize) -> Ordering;
    fn swap(&mut self, a: usize, b: usize);
}

impl<T, C: Fn(&T, &T) -> Ordering> Sortable for (&mut [T], C) {
    fn compare(&self, a: usize, b: usize) -> Ordering {
        self.1(&self.0[a], &self.0[b])
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.0.swap(a, b);
    }
}

#[inline(never)]
fn sort(length: usize, items: &mut dyn Sortable) {
    // For each position, the one from which its item comes.
    let sources: &mut [u32] = if length <= SHORT { &mut [0; SHORT][..length] } else { &mut vec![0; length] };
    sources.iter_mut().zip(0..).for_each(|(source, position)| *source = position);
    sources.sort_by(|&a, &b| items.compare(a as usize, b as usize));
    // Each cycle of the permutation is followed once, since a position that is done becomes its own source.
    for start in 0..length {
        let mut position = start;
        loop {
            let source = std::mem::replace(&mut sources[position], position as u32) as usize;
            if source == start {
                break;
            }
            items.swap(position, source);
            position = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for length in (0..40).chain([SHORT, SHORT + 1, 5000]) {
            let mut items: Vec<_> = (0..length).map(|at| ((at * at * 31 + at * length) % 23, at)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
