//! Walking the moving tree against itself and against the fixed one.
//!
//! Where two nodes meet, all 64 pairs of their lanes are tested at once. That is more tests than going lane by lane would
//! make, and far fewer branches.

use fearless_simd::Simd as Instructions;

use super::node::{Lanes, Node, WIDTH, each};
use super::tree::Tree;
use super::{BroadPhase, Mobility};
use crate::simd::{EightWide, Simd};

/// A byte for each lane of the first of two nodes, with a bit for each lane of the second.
pub(super) type LanePairs = u64;

/// The first lane of the second node, with each of the first.
const COLUMN: LanePairs = 0x0101_0101_0101_0101;
/// The pairs whose second lane comes after their first, and those of a lane with itself.
const ABOVE_DIAGONAL: LanePairs = 0x0080_c0e0_f0f8_fcfe;
const DIAGONAL: LanePairs = 0x8040_2010_0804_0201;

/// A node of the moving tree, and one of either tree. The two may be the same.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub nodes: [u32; 2],
    pub second: Mobility,
}

/// What a walk looks for.
pub(super) trait Test {
    /// The pairs of lanes that may be what is looked for, or have that below them.
    fn lane_pairs(&self, simd: impl Instructions, meeting: Meeting, nodes: [&Node; 2]) -> LanePairs;
}

/// The part of a walk that falls to one task.
#[derive(Default)]
pub(crate) struct Share {
    stack: Vec<Meeting>,
    /// While a walk is being divided: the meetings that are to be shared out.
    lower: Vec<Meeting>,
}

impl<K> BroadPhase<K> {
    /// Shares a walk out among some tasks. It holds until the trees change.
    pub(super) fn divide<'a>(
        &self,
        test: &impl Test,
        simd: Simd,
        mut shares: impl ExactSizeIterator<Item = &'a mut Share>,
    ) {
        let ([fixed, moving], count) = (&self.trees, shares.len());
        let Some(first) = shares.next().filter(|_| !moving.is_empty()) else { return };
        let meeting = |tree: &Tree, second| Meeting { nodes: [moving.root_index(), tree.root_index()], second };
        first.stack.extend((!fixed.is_empty()).then(|| meeting(fixed, Mobility::Fixed)));
        first.stack.push(meeting(moving, Mobility::Moving));
        if count > 1 {
            // A node has about four entries, and each task is to get several nodes.
            let height = moving.root().height.saturating_sub(count.ilog(4) as u8 + 1);
            simd.run_eight(Walk {
                trees: &self.trees,
                test,
                share: first,
                floor: Some(height),
                report: &mut |_, _| {},
            });
            let mut parts = first.lower.chunks(first.lower.len().div_ceil(count).max(1));
            first.stack.extend(parts.next().unwrap_or(&[]));
            shares.zip(parts).for_each(|(share, part)| share.stack.extend(part));
            first.lower.clear();
        }
    }

    /// Reports the leaves that meet in one share, with the pairs of their lanes that pass the test. Over all shares,
    /// each pair of keys comes once.
    pub(super) fn walk(&self, test: &impl Test, simd: Simd, share: &mut Share, report: Report) {
        simd.run_eight(Walk { trees: &self.trees, test, share, floor: None, report });
    }
}

type Report<'a> = &'a mut dyn FnMut([&Node; 2], LanePairs);

struct Walk<'a, T> {
    trees: &'a [Tree; 2],
    test: &'a T,
    share: &'a mut Share,
    /// The height at which meetings are put aside.
    floor: Option<u8>,
    report: Report<'a>,
}

impl<T: Test> EightWide for Walk<'_, T> {
    #[inline(always)]
    fn run<S: Instructions>(self, simd: S) {
        let Share { stack, lower } = self.share;
        while let Some(meeting @ Meeting { nodes: [first, second], second: mobility }) = stack.pop() {
            let (a, b) = (&self.trees[Mobility::Moving as usize][first], &self.trees[mobility as usize][second]);
            if Some(a.height) <= self.floor {
                lower.push(meeting);
                continue;
            }
            let mut pairs = self.test.lane_pairs(simd, meeting, [a, b]) & rows(a.used()) & columns(b.used());
            if std::ptr::eq(a, b) {
                pairs &= if a.is_leaf() { ABOVE_DIAGONAL } else { ABOVE_DIAGONAL | DIAGONAL };
            }
            let meet = |first, second| Meeting { nodes: [first, second], second: mobility };
            match (a.is_leaf(), b.is_leaf()) {
                _ if pairs == 0 => {}
                (true, true) => (self.report)([a, b], pairs),
                (false, false) => stack.extend(each_pair(pairs).map(|[i, j]| meet(a.children[i], b.children[j]))),
                (true, false) => stack.extend(each(second_lanes(pairs)).map(|j| meet(first, b.children[j]))),
                (false, true) => stack.extend(each(first_lanes(pairs)).map(|i| meet(a.children[i], second))),
            }
        }
    }
}

/// All pairs with one of these lanes of the first node.
#[inline(always)]
pub(super) fn rows(lanes: Lanes) -> LanePairs {
    // Adding 127 carries any bit of a byte to its top.
    (((columns(lanes) & DIAGONAL) + 0x7f * COLUMN) >> 7 & COLUMN) * 0xff
}

/// All pairs with one of these lanes of the second node.
#[inline(always)]
pub(super) fn columns(lanes: Lanes) -> LanePairs {
    LanePairs::from(lanes) * COLUMN
}

#[inline(always)]
pub(super) fn first_lanes(pairs: LanePairs) -> Lanes {
    let nibbles = pairs | pairs >> 4;
    let halves = nibbles | nibbles >> 2;
    // The product gathers the lowest bit of each byte in the top byte.
    (((halves | halves >> 1) & COLUMN).wrapping_mul(DIAGONAL.swap_bytes()) >> 56) as Lanes
}

#[inline(always)]
fn second_lanes(pairs: LanePairs) -> Lanes {
    [32, 16, 8].into_iter().fold(pairs, |pairs, shift| pairs | pairs >> shift) as Lanes & 0xff
}

#[inline(always)]
pub(super) fn each_pair(mut pairs: LanePairs) -> impl Iterator<Item = [usize; 2]> {
    std::iter::from_fn(move || {
        let bit = (pairs != 0).then(|| pairs.trailing_zeros() as usize)?;
        pairs &= pairs - 1;
        Some([bit / WIDTH % WIDTH, bit % WIDTH])
    })
}
