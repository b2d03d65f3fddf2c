//! Batches: constraints that share no dynamic body, and so can be solved side by side in any order.

use std::ops::Range;

use crate::dynamics::JointIndex;
use crate::prefetch::{Upcoming, prefetch_lines};
use crate::simd::{BLOCK, Column, Lanes, Quad, gather, scatter};

/// Colours in each of the two classes: constraints between dynamic bodies, and those with a body that can't move. A
/// body with more constraints than this has the rest solved one by one.
const COLOURS: usize = 16;
/// The colours of one class, and its overflow.
const CLASS_COLOURS: usize = COLOURS + 1;

/// A constraint between two slots.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub slots: [u32; 2],
    pub item: u32,
}

impl Edge {
    /// The joint of an edge that is one.
    #[inline(always)]
    pub fn joint(&self) -> JointIndex {
        JointIndex(self.item)
    }
}

/// The places in a list whose items are in a range. The list must be in the order of its items.
#[inline]
pub(crate) fn places_of<T>(list: &[T], items: Range<usize>, item: impl Fn(&T) -> u32) -> Range<usize> {
    let place = |bound: usize| list.partition_point(|entry| (item(entry) as usize) < bound);
    place(items.start)..place(items.end)
}

/// The constraints of one block. Lanes that are not in use point at the dummy slot.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    /// Where each side's quad starts among the floats of a list. Unlike a slot, that is an address without a shift.
    offsets: [[u32; BLOCK]; 2],
    pub items: [u32; BLOCK],
    pub count: usize,
    /// Whether nothing can move the first body of any of them.
    pub is_a_immovable: bool,
}

/// The floats in a quad.
const QUAD: u32 = 4;

impl Batch {
    #[inline(always)]
    pub fn slots(&self, lane: usize) -> [u32; 2] {
        [self.offsets[0][lane] / QUAD, self.offsets[1][lane] / QUAD]
    }
}

/// The batches of one class.
#[derive(Clone, Default)]
pub(crate) struct BatchRanges {
    pub parallel: Range<usize>,
    /// Their constraints may share bodies, and must be solved one after the other.
    pub serial: Range<usize>,
}

/// The constraints of one kernel.
#[derive(Default)]
pub(crate) struct Batches {
    pub edges: Vec<Edge>,
    pub all: Vec<Batch>,
    pub ranges: [BatchRanges; 2],
    /// Each edge's lane, counted through all batches.
    pub edge_lanes: Vec<u32>,
}

impl Batches {
    pub fn build(&mut self, colouring: &mut Colouring, dummy: u32) {
        self.ranges = colouring.build_batches(&self.edges, dummy, &mut self.all, &mut self.edge_lanes);
    }

    /// The index of the batch of the edge at a place, and its lane there.
    #[inline(always)]
    pub fn lane_of(&self, place: usize) -> (usize, usize) {
        (self.edge_lanes[place] as usize / BLOCK, self.edge_lanes[place] as usize % BLOCK)
    }

    /// Each edge, with the index of its batch and its lane there.
    #[inline(always)]
    pub fn places(&self) -> impl Iterator<Item = (&Edge, usize, usize)> {
        self.edges
            .iter()
            .zip(&self.edge_lanes)
            .map(|(edge, &lane)| (edge, lane as usize / BLOCK, lane as usize % BLOCK))
    }
}

/// Buffers for greedy graph colouring. It keeps nothing between plans, so its result depends on the graph alone.
#[derive(Default)]
pub(crate) struct Colouring {
    /// The colours that each slot has in each class.
    used: Vec<[u16; 2]>,
    /// Each edge's colour, and how many before it have that.
    colours: Vec<(u8, u32)>,
}

impl Colouring {
    /// Sorts edges into batches, and notes their `edge_lanes`. Slots from `dummy` on don't move.
    fn build_batches(
        &mut self,
        edges: &[Edge],
        dummy: u32,
        batches: &mut Vec<Batch>,
        edge_lanes: &mut Vec<u32>,
    ) -> [BatchRanges; 2] {
        batches.clear();
        edge_lanes.clear();
        if edges.is_empty() {
            return Default::default();
        }
        let counts = self.colour(edges, dummy);
        let mut firsts = [0; 2 * CLASS_COLOURS];
        for (colour, &count) in counts.iter().enumerate() {
            firsts[colour] = batches.len() * BLOCK;
            batches.extend((0..count).step_by(BLOCK).map(|first| Batch {
                offsets: [[QUAD * dummy; BLOCK]; 2],
                items: [edges[0].item; BLOCK],
                count: BLOCK.min(count - first),
                is_a_immovable: colour >= CLASS_COLOURS,
            }));
        }
        let start = |colour: usize| firsts.get(colour).map_or(batches.len(), |lane| lane / BLOCK);
        let class = |first: usize| BatchRanges {
            parallel: start(first)..start(first + COLOURS),
            serial: start(first + COLOURS)..start(first + CLASS_COLOURS),
        };
        let ranges = [class(0), class(CLASS_COLOURS)];
        edge_lanes.extend(edges.iter().zip(&self.colours).map(|(edge, &(colour, rank))| {
            let place = firsts[usize::from(colour)] + rank as usize;
            let (batch, lane) = (&mut batches[place / BLOCK], place % BLOCK);
            (batch.offsets[0][lane], batch.offsets[1][lane]) = (QUAD * edge.slots[0], QUAD * edge.slots[1]);
            batch.items[lane] = edge.item;
            place as u32
        }));
        ranges
    }

    fn colour(&mut self, edges: &[Edge], dummy: u32) -> [usize; 2 * CLASS_COLOURS] {
        self.used.clear();
        self.used.resize(dummy as usize, [0; 2]);
        let mut counts = [0; 2 * CLASS_COLOURS];
        self.colours.resize(edges.len(), (0, 0));
        let used = &mut self.used[..];
        for (&Edge { slots: [a, b], .. }, chosen) in edges.iter().zip(&mut self.colours) {
            let class = usize::from(a >= dummy);
            let (a, b) = (if a < dummy { a } else { b } as usize, if b < dummy { b } else { a } as usize);
            let (of_a, of_b) = (used[a][class], used[b][class]);
            let free = (of_a | of_b).trailing_ones();
            (used[a][class], used[b][class]) = (of_a | (1u32 << free) as u16, of_b | (1u32 << free) as u16);
            let colour = class * CLASS_COLOURS + free as usize;
            *chosen = (colour as u8, counts[colour] as u32);
            counts[colour] += 1;
        }
        counts
    }
}

/// As many lanes of a block as one register holds.
#[derive(Clone, Copy)]
pub(crate) struct SimdBatch<'a, L> {
    pub lanes: L,
    pub batch: &'a Batch,
    pub first: usize,
    /// What is prefetched while its velocities are read and written.
    pub upcoming: Upcoming,
}

impl<'a, L: Lanes> SimdBatch<'a, L> {
    #[inline(always)]
    pub fn new(lanes: L, batch: &'a Batch, first: usize) -> Self {
        Self { lanes, batch, first, upcoming: Upcoming::NOTHING }
    }

    /// For the first pass over a block in a substep, when those of a large island have left the cache.
    #[inline(always)]
    pub fn streaming<T>(self, block: &T) -> Self {
        Self { upcoming: Upcoming::past(block, 2), ..self }
    }

    /// Asks for eight lines of what is upcoming in each of four turns, one at every other lane.
    #[inline(always)]
    fn prefetch(self, turn: usize, lane: usize) {
        if (self.first + lane).is_multiple_of(2) {
            self.upcoming.request((turn * BLOCK + self.first + lane) / 2);
        }
    }

    /// Prefetches some cache lines of a part of the next batch's items. There are this many `parts`.
    #[inline(always)]
    pub fn prefetch_items<T>(self, next: &Batch, items: &[T], lines: Range<usize>, [part, parts]: [usize; 2]) {
        for &item in &self.part(&next.items)[L::WIDTH * part / parts..L::WIDTH * (part + 1) / parts] {
            prefetch_lines(items, item as usize, lines.clone());
        }
    }

    /// These lanes of a block. It takes a slice, since a build for size would not inline the indexing of an array.
    #[inline(always)]
    fn part<T>(self, block: &[T]) -> &[T] {
        &block[self.first..self.first + L::WIDTH]
    }

    #[inline(always)]
    pub fn get(self, column: &Column) -> L::F {
        self.lanes.load(self.part(&column.0))
    }

    #[inline(always)]
    pub fn set(self, column: &mut Column, value: L::F) {
        self.lanes.store(value, &mut column.0.as_mut_slice()[self.first..self.first + L::WIDTH]);
    }

    #[inline(always)]
    pub fn get_pair(self, [x, y]: &[Column; 2]) -> [L::F; 2] {
        [self.get(x), self.get(y)]
    }

    #[inline(always)]
    pub fn set_pair(self, columns: &mut [Column; 2], [x, y]: [L::F; 2]) {
        self.set(&mut columns[0], x);
        self.set(&mut columns[1], y);
    }

    /// One side's quads.
    #[inline(always)]
    pub fn gather(self, quads: &[Quad], side: usize) -> [L::F; 4] {
        let (offsets, floats) = (self.part(&self.batch.offsets[side]), quads.as_flattened());
        let Some(last) = floats.len().checked_sub(4) else { no_such_slot() };
        gather!(self.lanes, |lane| {
            self.prefetch(side, lane);
            match offsets[lane] as usize {
                offset if offset <= last => *floats[offset..offset + 4].first_chunk().unwrap_or(&[0.0; 4]),
                _ => no_such_slot(),
            }
        })
    }

    /// Writes one side's quads. Those of slots past the end of `quads` go to its last, which is the dummy slot.
    #[inline(always)]
    pub fn scatter(self, quads: &mut [Quad], side: usize, values: [L::F; 4]) {
        let (offsets, floats) = (self.part(&self.batch.offsets[side]), quads.as_flattened_mut());
        let Some(dummy) = floats.len().checked_sub(4) else { no_such_slot() };
        scatter!(self.lanes, values, |lane, quad| {
            self.prefetch(2 + side, lane);
            let offset = dummy.min(offsets[lane] as usize);
            floats[offset..offset + 4].copy_from_slice(&quad);
        });
    }

    /// Four numbers of each lane's constraint.
    #[inline(always)]
    pub fn gather_items<T>(self, items: &[T], quad: impl Fn(&T) -> Quad) -> [L::F; 4] {
        let chosen = self.part(&self.batch.items);
        self.lanes.gather(
            #[inline(always)]
            |lane| quad(&items[chosen[lane] as usize]),
        )
    }
}

/// One panic for all lanes keeps a kernel small.
#[cold]
#[inline(never)]
fn no_such_slot() -> ! {
    unreachable!("a batch holds only slots of its partition")
}

/// Which batches a kernel takes, and with what instructions.
#[derive(Clone)]
pub(crate) struct Pass<L> {
    pub lanes: L,
    pub batches: Range<usize>,
}

/// Runs `$work` on each register of each batch of a pass, in order. A closure would lose the wider instructions.
macro_rules! for_each_simd_batch {
    ($pass:expr, $batches:expr, |$simd:ident, $index:ident| $work:expr) => {
        for $index in $pass.batches.clone() {
            let (batch, mut first) = (&$batches[$index], 0);
            while first < $crate::simd::BLOCK && first < batch.count {
                let $simd = SimdBatch::new($pass.lanes, batch, first);
                $work;
                first += L::WIDTH;
            }
        }
    };
}
pub(super) use for_each_simd_batch;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_moving_slot_is_twice_in_a_parallel_batch_and_no_edge_is_lost() {
        let dummy = 30;
        let pairs = (0..=dummy + 1).filter(|&a| a != dummy).flat_map(|a| (0..a.min(dummy)).map(move |b| [a, b]));
        let edges: Vec<Edge> = pairs.zip(0..).map(|(slots, item)| Edge { slots, item }).collect();
        let mut batches = Vec::new();
        let ranges = Colouring::default().build_batches(&edges, dummy, &mut batches, &mut Vec::new());

        let mut items: Vec<u32> = batches.iter().flat_map(|batch| &batch.items[..batch.count]).copied().collect();
        items.sort_unstable();
        assert!(items.into_iter().eq(0..edges.len() as u32));
        assert!(!ranges[0].serial.is_empty());
        for batch in ranges.iter().flat_map(|class| &batches[class.parallel.clone()]) {
            let moving: Vec<u32> = (0..BLOCK).flat_map(|lane| batch.slots(lane)).filter(|&slot| slot < dummy).collect();
            assert_eq!(moving.iter().collect::<std::collections::BTreeSet<_>>().len(), moving.len());
        }
    }
}
