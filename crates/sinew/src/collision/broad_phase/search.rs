//! Searching one tree with a box or a sweep.

use super::node::{Node, Sweep, each};
use super::tree::Tree;
use crate::math::{Aabb, Real};

/// Visits the keys below `node` whose boxes share a point with `bounds`.
pub(super) fn overlapping(tree: &Tree, node: &Node, bounds: Aabb, visit: &mut impl FnMut(u32)) {
    let lanes = node.overlapping(bounds);
    if node.is_leaf() {
        each(lanes).for_each(|lane| visit(node.children[lane]));
    } else {
        each(lanes).for_each(|lane| overlapping(tree, &tree[node.children[lane]], bounds, visit));
    }
}

/// Visits the keys below `node` that the sweep meets within `limit`, and returns the limit as the visits left it.
pub(super) fn along(
    tree: &Tree,
    node: &Node,
    sweep: &Sweep,
    mut limit: f32,
    visit: &mut impl FnMut(u32) -> f32,
) -> f32 {
    let mut hits = node.hit_by(sweep);
    while let Some(lane) = hits.take_nearest(limit) {
        let child = node.children[lane];
        limit =
            if node.is_leaf() { visit(child).at_most(limit) } else { along(tree, &tree[child], sweep, limit, visit) };
    }
    limit
}
