//! Walking trees against each other for the overlapping keys of which at least one is marked.

use super::node::{Lanes, Node, each};
use super::search;
use super::tree::Tree;
use crate::math::Aabb;

/// Reports the pairs that fall to one task of a [`Division`](super::Division). Over all, that is each such pair once.
pub(super) fn of_task(
    [fixed, moving]: &[Tree; 2],
    (node, lane, later): (u32, usize, &[u32]),
    report: &mut impl FnMut(u32, u32),
) {
    let (node, mut walk) = (&moving[node], Walk { trees: [moving, moving], report });
    if lane >= node.len() {
        return;
    }
    walk.within(node, 1 << lane);
    later.iter().for_each(|&other| walk.lane_against(node, lane, &moving[other]));
    if !fixed.is_empty() {
        Walk { trees: [moving, fixed], ..walk }.lane_against(node, lane, fixed.root());
    }
}

struct Walk<'a, F> {
    trees: [&'a Tree; 2],
    report: &'a mut F,
}

impl<F: FnMut(u32, u32)> Walk<'_, F> {
    fn within(&mut self, node: &Node, lanes: Lanes) {
        for i in each(node.marks & lanes) {
            if !node.is_leaf() {
                self.within(&self.trees[0][node.children[i]], Lanes::MAX);
            }
            let done = node.marks & ((2 << i) - 1);
            for j in each(node.overlapping(node.bounds(i)) & !done) {
                self.descend(node, i, node, j);
            }
        }
    }

    fn lane_against(&mut self, a: &Node, i: usize, b: &Node) {
        let chosen = if a.is_marked(i) { Lanes::MAX } else { b.marks };
        each(b.overlapping(a.bounds(i)) & chosen).for_each(|j| self.descend(a, i, b, j));
    }

    fn between(&mut self, a: &Node, round_a: Aabb, b: &Node, round_b: Aabb) {
        for i in each(a.overlapping(round_b) & a.marks) {
            for j in each(b.overlapping(a.bounds(i))) {
                self.descend(a, i, b, j);
            }
        }
        let unmarked = a.overlapping(round_b) & !a.marks;
        if unmarked != 0 {
            for j in each(b.overlapping(round_a) & b.marks) {
                for i in each(a.overlapping(b.bounds(j)) & unmarked) {
                    self.descend(a, i, b, j);
                }
            }
        }
    }

    /// Goes on below two lanes that overlap.
    #[inline(always)]
    fn descend(&mut self, a: &Node, i: usize, b: &Node, j: usize) {
        let ([first, second], below_a, below_b) = (self.trees, a.children[i], b.children[j]);
        match (a.is_leaf(), b.is_leaf()) {
            (true, true) => (self.report)(below_a, below_b),
            (false, false) => self.between(&first[below_a], a.bounds(i), &second[below_b], b.bounds(j)),
            (true, false) => self.key_against(a, i, second, below_b),
            (false, true) => self.key_against(b, j, first, below_a),
        }
    }

    fn key_against(&mut self, leaf: &Node, lane: usize, tree: &Tree, branch: u32) {
        let report = &mut |other| (self.report)(leaf.children[lane], other);
        search::overlapping(tree, &tree[branch], leaf.bounds(lane), !leaf.is_marked(lane), report);
    }
}
