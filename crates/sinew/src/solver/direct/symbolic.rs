//! The symbolic factorisation: where the factors of a matrix have blocks, which depends on the topology of its system
//! alone.

use std::ops::Range;
use std::sync::Arc;

use super::ordering::MinimumDegree;
use crate::dynamics::Tiling;

/// All that systems must have in common to be solved side by side. Nodes are counted from the system's first.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Topology {
    pub node_count: usize,
    pub strands: Vec<StrandLayout>,
    /// One for each strand that is a solid.
    pub tilings: Vec<Arc<Tiling>>,
    /// The nodes that rows couple.
    pub pairs: Vec<[u32; 2]>,
}

impl Topology {
    /// Like `==`, which would call `memcmp`. That is very slow for an empty list, whose address is in no page.
    pub fn is_same(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }

    /// The pairs of the rows, and then those of each strand: its links, its gas, and the sides of its triangles.
    fn all_pairs(&self) -> impl Iterator<Item = [u32; 2]> {
        let mut tilings = self.tilings.iter();
        let strands = self.strands.iter().flat_map(move |&layout| {
            let tiling = if layout.triangles > 0 { tilings.next() } else { None };
            let sides =
                tiling.into_iter().flat_map(move |tiling| (0..3 * layout.triangles).map(|side| tiling.ends(side)));
            layout.pairs().chain(sides).map(move |pair| pair.map(|node| (layout.first + node) as u32))
        });
        self.pairs.iter().copied().chain(strands)
    }
}

/// The nodes of a strand. If it has gas, the node after its last particle holds the gas's impulse.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StrandLayout {
    pub first: usize,
    pub count: usize,
    pub closed: bool,
    pub has_gas: bool,
    /// Those of a solid, which has no links to solve.
    pub triangles: usize,
    /// Whether its bends are soft enough to be left out of the matrix.
    pub has_explicit_bends: bool,
}

impl StrandLayout {
    #[inline(always)]
    pub fn particles(&self) -> Range<usize> {
        self.first..self.first + self.count
    }

    pub fn link_count(&self) -> usize {
        if self.triangles > 0 { 0 } else { self.count - usize::from(!self.closed) }
    }

    pub fn pair_count(&self) -> usize {
        self.link_count() + self.gas_pair_count() + 3 * self.triangles
    }

    fn gas_pair_count(&self) -> usize {
        if self.has_gas { self.count } else { 0 }
    }

    /// Those of its links, and then those of each particle with the gas.
    fn pairs(self) -> impl Iterator<Item = [usize; 2]> {
        let links = (0..self.link_count()).map(move |link| [link, (link + 1) % self.count]);
        let gas = (0..self.gas_pair_count()).map(move |particle| [particle, self.count]);
        links.chain(gas)
    }
}

/// Where the block of a pair of nodes is kept.
#[derive(Clone, Copy)]
pub(super) struct BlockRef {
    pub block: u32,
    /// Whether its rows belong to the second node of the pair.
    pub flipped: bool,
}

/// The elimination of one node.
#[derive(Clone, Copy)]
pub(super) struct EliminationStep {
    pub node: u32,
    /// Where its column lies among the blocks.
    pub start: u32,
    pub count: u32,
}

/// The blocks are each node's own, and then the columns below the diagonal.
#[derive(Default)]
pub(super) struct SymbolicFactorisation {
    topology: Topology,
    /// One for each pair: those of the rows, and then those of each strand.
    pub block_refs: Vec<BlockRef>,
    /// The node of each block's rows.
    pub rows: Vec<u32>,
    pub steps: Vec<EliminationStep>,
    /// The blocks off the diagonal that the elimination changes, in the order in which it does.
    pub targets: Vec<u32>,
    /// The step in which each node is eliminated.
    step_of: Vec<u32>,
}

impl SymbolicFactorisation {
    /// Works it out for a topology, unless that is the same as last time.
    pub fn analyse(&mut self, topology: &Topology, ordering: &mut MinimumDegree) {
        if topology.is_same(&self.topology) {
            return;
        }
        self.topology.node_count = topology.node_count;
        self.topology.strands.clone_from(&topology.strands);
        self.topology.pairs.clone_from(&topology.pairs);
        self.topology.tilings.clone_from(&topology.tilings);

        self.steps.clear();
        self.rows.clear();
        self.rows.extend(0..topology.node_count as u32);
        self.step_of.resize(topology.node_count, 0);
        ordering.eliminate(topology.node_count, topology.all_pairs(), |node, neighbours| {
            self.step_of[node as usize] = self.steps.len() as u32;
            self.steps.push(EliminationStep { node, start: self.rows.len() as u32, count: neighbours.len() as u32 });
            self.rows.extend(neighbours);
        });
        for step in 0..self.steps.len() {
            let column = self.column(step);
            self.rows[column].sort_unstable_by_key(|&node| self.step_of[node as usize]);
        }
        self.targets.clear();
        for step in 0..self.steps.len() {
            let column = self.column(step);
            for later in column.clone() {
                for earlier in column.start..later {
                    self.targets.push(self.block_ref([self.rows[later], self.rows[earlier]]).block);
                }
            }
        }
        self.block_refs.clear();
        topology.all_pairs().for_each(|pair| self.block_refs.push(self.block_ref(pair)));
    }

    fn column(&self, step: usize) -> Range<usize> {
        let EliminationStep { start, count, .. } = self.steps[step];
        start as usize..(start + count) as usize
    }

    fn block_ref(&self, [a, b]: [u32; 2]) -> BlockRef {
        let (step_a, step_b) = (self.step_of[a as usize], self.step_of[b as usize]);
        let column = self.column(step_a.min(step_b) as usize);
        let above = self.rows[column.clone()].partition_point(|&node| self.step_of[node as usize] < step_a.max(step_b));
        BlockRef { block: if a == b { a } else { (column.start + above) as u32 }, flipped: step_a < step_b }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block_count(topology: Topology) -> usize {
        let mut symbolic = SymbolicFactorisation::default();
        symbolic.analyse(&Topology { node_count: 100, ..topology }, &mut MinimumDegree::default());
        symbolic.rows.len()
    }

    #[test]
    fn a_tree_fills_in_nothing_and_a_ring_one_block_a_node() {
        let tree = Topology { pairs: (1..100).map(|node| [node, node / 3]).collect(), ..Topology::default() };
        assert_eq!(block_count(tree), 100 + 99);
        let ring = Topology {
            strands: vec![StrandLayout { count: 100, closed: true, ..StrandLayout::default() }],
            ..Topology::default()
        };
        assert_eq!(block_count(ring), 100 + 100 + 97);
    }
}
