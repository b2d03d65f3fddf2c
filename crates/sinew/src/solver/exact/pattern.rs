//! The shape of a system, and where the factors of its matrix have blocks.

use std::ops::Range;

use super::order::Ordering;

/// All that systems must have in common to be solved side by side. Nodes are counted from the system's first.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    pub node_count: usize,
    pub strands: Vec<Run>,
    /// The nodes that lines couple.
    pub pairs: Vec<[u32; 2]>,
}

impl Shape {
    /// Like `==`, which would call `memcmp`. That is very slow for an empty list, whose address is in no page.
    pub fn is_like(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

/// The nodes of a strand. If it has gas, the node after its last particle holds the gas's impulse.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Run {
    pub first: usize,
    pub count: usize,
    pub closed: bool,
    pub has_gas: bool,
    /// Whether its bends are soft enough to be left out of the matrix.
    pub has_hinges: bool,
}

impl Run {
    #[inline(always)]
    pub fn particles(&self) -> Range<usize> {
        self.first..self.first + self.count
    }

    pub fn link_count(&self) -> usize {
        self.count - usize::from(!self.closed)
    }

    pub fn pair_count(&self) -> usize {
        self.link_count() + if self.has_gas { self.count } else { 0 }
    }

    /// Those of its links, and then those of each particle with the gas.
    fn pairs(self) -> impl Iterator<Item = [u32; 2]> {
        let links = (0..self.link_count()).map(move |link| [link, (link + 1) % self.count]);
        let gas = (0..self.pair_count() - self.link_count()).map(move |particle| [particle, self.count]);
        links.chain(gas).map(move |pair| pair.map(|node| (self.first + node) as u32))
    }
}

/// Where the block of a pair of nodes is kept.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub block: u32,
    /// Whether its rows belong to the second node of the pair.
    pub flipped: bool,
}

/// One node's turn in the elimination.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub node: u32,
    /// Where its column lies among the blocks.
    pub start: u32,
    pub count: u32,
}

/// The blocks are each node's own, and then the columns below the diagonal.
#[derive(Default)]
pub(super) struct Pattern {
    shape: Shape,
    /// One for each pair: those of the lines, and then those of each strand.
    pub cells: Vec<Cell>,
    /// The node of each block's rows.
    pub rows: Vec<u32>,
    pub turns: Vec<Turn>,
    /// The blocks off the diagonal that the elimination changes, in the order in which it does.
    pub targets: Vec<u32>,
    /// Each node's place among the turns.
    places: Vec<u32>,
}

impl Pattern {
    /// Works it out for a shape, unless that is the same as last time.
    pub fn analyse(&mut self, shape: &Shape, ordering: &mut Ordering) {
        if shape.is_like(&self.shape) {
            return;
        }
        self.shape.node_count = shape.node_count;
        self.shape.strands.clone_from(&shape.strands);
        self.shape.pairs.clone_from(&shape.pairs);
        let pairs = || shape.pairs.iter().copied().chain(shape.strands.iter().flat_map(|run| run.pairs()));

        self.turns.clear();
        self.rows.clear();
        self.rows.extend(0..shape.node_count as u32);
        self.places.resize(shape.node_count, 0);
        ordering.eliminate(shape.node_count, pairs(), |node, neighbours| {
            self.places[node as usize] = self.turns.len() as u32;
            self.turns.push(Turn { node, start: self.rows.len() as u32, count: neighbours.len() as u32 });
            self.rows.extend(neighbours);
        });
        for place in 0..self.turns.len() {
            let column = self.column(place);
            self.rows[column].sort_unstable_by_key(|&node| self.places[node as usize]);
        }
        self.targets.clear();
        for place in 0..self.turns.len() {
            let column = self.column(place);
            for later in column.clone() {
                for earlier in column.start..later {
                    self.targets.push(self.cell([self.rows[later], self.rows[earlier]]).block);
                }
            }
        }
        self.cells.clear();
        pairs().for_each(|pair| self.cells.push(self.cell(pair)));
    }

    fn column(&self, place: usize) -> Range<usize> {
        let Turn { start, count, .. } = self.turns[place];
        start as usize..(start + count) as usize
    }

    fn cell(&self, [a, b]: [u32; 2]) -> Cell {
        let (place_a, place_b) = (self.places[a as usize], self.places[b as usize]);
        let column = self.column(place_a.min(place_b) as usize);
        let above =
            self.rows[column.clone()].partition_point(|&node| self.places[node as usize] < place_a.max(place_b));
        Cell { block: if a == b { a } else { (column.start + above) as u32 }, flipped: place_a < place_b }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block_count(shape: Shape) -> usize {
        let mut pattern = Pattern::default();
        pattern.analyse(&Shape { node_count: 100, ..shape }, &mut Ordering::default());
        pattern.rows.len()
    }

    #[test]
    fn a_tree_fills_in_nothing_and_a_ring_one_block_a_node() {
        let tree = Shape { pairs: (1..100).map(|node| [node, node / 3]).collect(), ..Shape::default() };
        assert_eq!(block_count(tree), 100 + 99);
        let ring = Shape { strands: vec![Run { count: 100, closed: true, ..Run::default() }], ..Shape::default() };
        assert_eq!(block_count(ring), 100 + 100 + 97);
    }
}
