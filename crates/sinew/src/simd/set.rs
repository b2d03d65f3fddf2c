//! Sets of lanes, which take the place of a branch for each.

use super::BLOCK;

/// One bit for each lane of a block.
pub(crate) type LaneSet = u32;

#[inline(always)]
pub(crate) fn first_lanes(count: usize) -> LaneSet {
    (1 << count) - 1
}

/// The lanes of a set, lowest first.
#[inline(always)]
pub(crate) fn each(mut set: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The remainder changes nothing, but spares the callers a bounds check.
        let lane = (set != 0).then(|| set.trailing_zeros() as usize % BLOCK);
        set &= set.wrapping_sub(1);
        lane
    })
}

/// From one thing to a block of them. Spare lanes repeat the last, so a kernel works out the same for them, and may
/// write that back too.
#[derive(Clone, Copy)]
pub(crate) struct Picks<T> {
    pub lanes: [T; BLOCK],
    pub count: usize,
}

impl<T: Copy> Picks<T> {
    #[inline(always)]
    pub fn new<S>(sources: &[S], mut pick: impl FnMut(&S) -> T) -> Self {
        let mut lanes = [pick(&sources[sources.len() - 1]); BLOCK];
        lanes.iter_mut().zip(sources).for_each(|(lane, source)| *lane = pick(source));
        Self { lanes, count: sources.len().min(BLOCK) }
    }

    #[inline(always)]
    pub fn used(&self) -> &[T] {
        &self.lanes[..self.count]
    }

    /// The first lane and the things of each register that has any in use.
    #[inline(always)]
    pub fn registers(&self, width: usize) -> impl Iterator<Item = (usize, &[T])> {
        let firsts = (0..self.count.min(BLOCK).div_ceil(width)).map(move |register| register * width);
        firsts.map(move |first| (first, &self.lanes[first..first + width]))
    }
}
