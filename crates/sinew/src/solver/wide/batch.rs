//! Batches: constraints that share no dynamic body, and so can be solved side by side in any order.

use super::lanes::{BLOCK, Column, Lanes, Quad};

/// Colours of each of the two ranks. A body with more constraints than this has the rest solved one by one.
const COLOURS: usize = 16;
/// The colours of one rank, and its overflow.
const RANK: usize = COLOURS + 1;

/// A constraint between two slots.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub slots: [u32; 2],
    pub item: u32,
}

/// Who is in a block. Lanes that are not in use point at the scrap slot.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    pub slots: [[u32; BLOCK]; 2],
    pub items: [u32; BLOCK],
    pub count: usize,
    /// Whether its constraints may share bodies, and must be solved one after the other.
    pub serial: bool,
    /// Whether nothing can move the first body of any of them.
    pub grounded: bool,
}

/// Buffers for greedy graph colouring. It keeps nothing between plans, so its result depends on the graph alone.
#[derive(Default)]
pub(crate) struct Palette {
    /// The colours that each slot has in each rank.
    used: Vec<[u16; 2]>,
    colours: Vec<u8>,
}

impl Palette {
    /// Sorts edges into batches, notes their `seats`, and returns whether any is serial. Slots from `scrap` on don't move. Edges from those come last, so that they have the
    /// last word: nothing is pushed through a wall.
    pub fn arrange(&mut self, edges: &[Edge], scrap: u32, batches: &mut Vec<Batch>, seats: &mut Vec<u32>) -> bool {
        batches.clear();
        seats.clear();
        if edges.is_empty() {
            return false;
        }
        let counts = self.colour(edges, scrap);
        let mut next = [0; 2 * RANK];
        for (colour, &count) in counts.iter().enumerate() {
            next[colour] = batches.len() * BLOCK;
            let (serial, grounded) = (colour % RANK == COLOURS, colour >= RANK);
            batches.extend((0..count).step_by(BLOCK).map(|first| Batch {
                slots: [[scrap; BLOCK]; 2],
                items: [edges[0].item; BLOCK],
                count: BLOCK.min(count - first),
                serial,
                grounded,
            }));
        }
        for (edge, &colour) in edges.iter().zip(&self.colours) {
            let place = &mut next[usize::from(colour)];
            let (batch, lane) = (&mut batches[*place / BLOCK], *place % BLOCK);
            (batch.slots[0][lane], batch.slots[1][lane], batch.items[lane]) = (edge.slots[0], edge.slots[1], edge.item);
            seats.push(*place as u32);
            *place += 1;
        }
        counts[COLOURS] + counts[RANK + COLOURS] > 0
    }

    fn colour(&mut self, edges: &[Edge], scrap: u32) -> [usize; 2 * RANK] {
        self.used.clear();
        self.used.resize(scrap as usize, [0; 2]);
        self.colours.clear();
        let mut counts = [0; 2 * RANK];
        self.colours.extend(edges.iter().map(|&Edge { slots: [a, b], .. }| {
            let rank = usize::from(a >= scrap);
            let (a, b) = (if a < scrap { a } else { b } as usize, if b < scrap { b } else { a } as usize);
            let free = (self.used[a][rank] | self.used[b][rank]).trailing_ones();
            self.used[a][rank] |= (1u32 << free) as u16;
            self.used[b][rank] |= (1u32 << free) as u16;
            let colour = rank * RANK + free as usize;
            counts[colour] += 1;
            colour as u8
        }));
        counts
    }
}

/// As many lanes of a block as one register holds.
#[derive(Clone, Copy)]
pub(crate) struct Bite<'a, L> {
    pub lanes: L,
    pub batch: &'a Batch,
    pub first: usize,
}

impl<L: Lanes> Bite<'_, L> {
    #[inline(always)]
    pub fn get(self, column: &Column) -> L::F {
        self.lanes.load(&column.0[self.first..self.first + L::WIDTH])
    }

    #[inline(always)]
    pub fn set(self, column: &mut Column, value: L::F) {
        self.lanes.store(value, &mut column.0[self.first..self.first + L::WIDTH]);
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
    pub fn read(self, quads: &[Quad], side: usize) -> [L::F; 4] {
        let slots = &self.batch.slots[side][self.first..self.first + L::WIDTH];
        self.lanes.gather(
            #[inline(always)]
            |lane| quads[slots[lane] as usize],
        )
    }

    /// Writes one side's quads. Those of slots past the end of `quads` go to its last, which is the scrap slot.
    #[inline(always)]
    pub fn write(self, quads: &mut [Quad], side: usize, values: [L::F; 4]) {
        let slots = &self.batch.slots[side][self.first..self.first + L::WIDTH];
        let Some(scrap) = quads.len().checked_sub(1) else { return };
        self.lanes.scatter(
            values,
            #[inline(always)]
            |lane, quad| quads[scrap.min(slots[lane] as usize)] = quad,
        );
    }

    /// Four numbers of each lane's constraint.
    #[inline(always)]
    pub fn fetch<T>(self, items: &[T], quad: impl Fn(&T) -> Quad) -> [L::F; 4] {
        let chosen = &self.batch.items[self.first..self.first + L::WIDTH];
        self.lanes.gather(
            #[inline(always)]
            |lane| quad(&items[chosen[lane] as usize]),
        )
    }
}

/// Which batches a kernel takes, and with what instructions. The serial ones need one lane.
#[derive(Clone, Copy)]
pub(crate) struct Pass<L> {
    pub lanes: L,
    pub serial: bool,
}

/// Runs `$work` on each bite of each block of a pass, in order. A closure would lose the wider instructions.
macro_rules! for_each_bite {
    ($pass:expr, $batches:expr, $blocks:expr, |$bite:ident, $block:pat_param| $work:expr) => {
        for (batch, $block) in $batches.iter().zip($blocks) {
            let mut first = 0;
            while batch.serial == $pass.serial && first < $crate::solver::wide::lanes::BLOCK && first < batch.count {
                let $bite = Bite { lanes: $pass.lanes, batch, first };
                $work;
                first += L::WIDTH;
            }
        }
    };
}
pub(super) use for_each_bite;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_moving_slot_is_twice_in_a_parallel_batch_and_no_edge_is_lost() {
        let scrap = 30;
        let pairs = (0..=scrap + 1).filter(|&a| a != scrap).flat_map(|a| (0..a.min(scrap)).map(move |b| [a, b]));
        let edges: Vec<Edge> = pairs.zip(0..).map(|(slots, item)| Edge { slots, item }).collect();
        let mut batches = Vec::new();
        Palette::default().arrange(&edges, scrap, &mut batches, &mut Vec::new());

        let mut items: Vec<u32> = batches.iter().flat_map(|batch| &batch.items[..batch.count]).copied().collect();
        items.sort_unstable();
        assert!(items.into_iter().eq(0..edges.len() as u32));
        assert!(batches.iter().any(|batch| batch.serial));
        for batch in batches.iter().filter(|batch| !batch.serial) {
            let moving: Vec<u32> = batch.slots.as_flattened().iter().copied().filter(|&slot| slot < scrap).collect();
            assert_eq!(moving.iter().collect::<std::collections::BTreeSet<_>>().len(), moving.len());
        }
    }
}
