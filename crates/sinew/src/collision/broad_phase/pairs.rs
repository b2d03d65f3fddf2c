//! Finding the boxes that have come to overlap.

use fearless_simd::Simd as Instructions;

use super::BroadPhase;
use super::node::Node;
use super::walk::{LanePairs, Meeting, Share, Test, columns, each_pair, rows};
use crate::index::Idx;
use crate::simd::Simd;

/// Boxes that overlap, of which at least one is marked.
struct Overlap;

impl Test for Overlap {
    #[inline(always)]
    fn lane_pairs(&self, simd: impl Instructions, _: Meeting, [a, b]: [&Node; 2]) -> LanePairs {
        a.overlapping_pairs(simd, b) & (rows(a.marks) | columns(b.marks))
    }
}

impl<K: Idx> BroadPhase<K> {
    /// Shares the search for [`new_pairs`](Self::new_pairs) out.
    pub fn divide_pairs<'a>(&self, simd: Simd, shares: impl ExactSizeIterator<Item = &'a mut Share>) {
        self.divide(&Overlap, simd, shares);
    }

    /// Reports one share of the pairs that overlap now and did not at the last [`settle`](Self::settle), each once, with
    /// the lower key first.
    ///
    /// Their order, and the share that each falls to, depend on the shape of the trees.
    pub fn new_pairs(&self, simd: Simd, share: &mut Share, mut report: impl FnMut([K; 2])) {
        let previous = &self.previous[..];
        self.walk(&Overlap, simd, share, &mut |[a, b], pairs| {
            for [i, j] in each_pair(pairs) {
                let (a, b) = (a.children[i], b.children[j]);
                if !previous[a as usize].overlaps(previous[b as usize]) {
                    report([a.min(b), a.max(b)].map(K::from_raw));
                }
            }
        });
    }
}
