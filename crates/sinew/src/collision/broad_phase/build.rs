//! Dividing entries among nodes: those of a node that overflows, and those of a whole tree.

use super::node::{Entry, Slot, WIDTH, half_perimeter};
use super::tree::{LEAST_ENTRIES, Tree};
use crate::math::Aabb;

const OVERFULL: usize = WIDTH + 1;

/// Parts the entries of an overfull node in two, across its longer axis, where half-perimeter times count is least.
pub(super) fn split(entries: &mut [Entry; OVERFULL]) -> (&[Entry], &[Entry]) {
    let position = along_widest_spread(entries);
    let (positions, unsorted) = (entries.each_ref().map(position), *entries);
    // Sorting by counting has no branch to mispredict.
    for (index, own) in positions.iter().enumerate() {
        let earlier = positions[..index].iter().filter(|&other| other <= own).count();
        entries[earlier + positions[index..].iter().filter(|&other| other < own).count()] = unsorted[index];
    }
    let mut costs = [0.0; OVERFULL + 1];
    let (mut first, mut last) = (Aabb::EMPTY, Aabb::EMPTY);
    for count in 1..OVERFULL {
        first = first.union(entries[count - 1].bounds);
        last = last.union(entries[OVERFULL - count].bounds);
        costs[count] += half_perimeter(first) * count as f32;
        costs[OVERFULL - count] += half_perimeter(last) * count as f32;
    }
    // Starting from the middle parts identical boxes evenly.
    let cuts = LEAST_ENTRIES..=OVERFULL - LEAST_ENTRIES;
    entries.split_at(cuts.fold(OVERFULL / 2, |best, cut| if costs[cut] < costs[best] { cut } else { best }))
}

/// Builds nodes over keys, top down and nearly full, and returns the entry of the root.
pub(super) fn from_keys(tree: &mut Tree, keys: &mut [Entry], slots: &mut [Slot]) -> Entry {
    let mut keys_per_lane = 1;
    while keys_per_lane * WIDTH < keys.len() {
        keys_per_lane *= WIDTH;
    }
    branch(tree, keys, keys_per_lane, slots)
}

fn branch(tree: &mut Tree, keys: &mut [Entry], keys_per_lane: usize, slots: &mut [Slot]) -> Entry {
    if keys_per_lane == 1 {
        return tree.make_node(keys, slots);
    }
    let (mut children, mut count) = ([keys[0]; WIDTH], 0);
    divide(keys, keys.len().div_ceil(keys_per_lane), &mut |part| {
        children[count] = branch(tree, part, keys_per_lane / WIDTH, slots);
        count += 1;
    });
    tree.make_node(&children[..count], slots)
}

/// Cuts the entries into compact parts of equal number.
fn divide(entries: &mut [Entry], parts: usize, visit: &mut impl FnMut(&mut [Entry])) {
    if parts == 1 {
        return visit(entries);
    }
    let cut = entries.len() * (parts / 2) / parts;
    let position = along_widest_spread(entries);
    entries.select_nth_unstable_by_key(cut, position);
    let (first, second) = entries.split_at_mut(cut);
    divide(first, parts / 2, visit);
    divide(second, parts - parts / 2, visit);
}

/// A key that orders entries along the axis on which their centres are furthest apart.
fn along_widest_spread(entries: &[Entry]) -> impl Fn(&Entry) -> i32 + use<> {
    let spread = Aabb::around(entries.iter().map(|entry| entry.bounds.min + entry.bounds.max)).size();
    let upright = spread.y > spread.x;
    move |entry| {
        let sum = entry.bounds.min + entry.bounds.max;
        let bits = if upright { sum.y } else { sum.x }.to_bits() as i32;
        // The bits of negative numbers run backwards.
        bits ^ (bits >> 31 & i32::MAX)
    }
}
