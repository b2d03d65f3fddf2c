//! A sparse symmetric matrix of 2 × 2 blocks, and its LDLᵀ factors.

use super::order::Ordering;
use crate::math::{DVec2, dvec2};

/// Two columns.
pub(super) type Block = [DVec2; 2];

pub(super) const ZERO: Block = [DVec2::ZERO; 2];

/// `a bᵀ`.
#[inline(always)]
pub(super) fn outer(a: DVec2, b: DVec2) -> Block {
    [a * b.x, a * b.y]
}

#[inline(always)]
pub(super) fn add(sum: &mut Block, term: Block) {
    *sum = [sum[0] + term[0], sum[1] + term[1]];
}

/// Where the block of a pair of nodes is kept.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub block: u32,
    /// Whether its rows belong to the second node of the pair.
    pub flipped: bool,
}

/// One node's turn in the elimination.
#[derive(Clone, Copy, Default)]
struct Pivot {
    node: u32,
    /// Where its column ends among the blocks. It starts where that of the pivot before ends.
    end: u32,
    /// The scalar factors of its own block, which is never inverted: that would lose the soft direction of a stiff link.
    lower: f64,
    inverse: DVec2,
}

#[derive(Default)]
pub(super) struct Matrix {
    /// The pairs of nodes that are coupled. Fill it, then call `analyse`.
    pub pairs: Vec<[u32; 2]>,
    analysed: Vec<[u32; 2]>,
    /// One for each pair.
    pub cells: Vec<Cell>,
    /// Each node's own block, and then the columns below the diagonal.
    pub blocks: Vec<Block>,
    /// The node of each block's rows.
    rows: Vec<u32>,
    pivots: Vec<Pivot>,
    /// The blocks off the diagonal that the elimination changes, in the order in which it does.
    targets: Vec<u32>,
    turns: Vec<u32>,
}

impl Matrix {
    /// Works out where the factors have blocks, unless the pairs are the same as last time.
    pub fn analyse(&mut self, count: usize, ordering: &mut Ordering) {
        if count == self.pivots.len() && self.pairs == self.analysed {
            return;
        }
        self.analysed.clone_from(&self.pairs);
        self.pivots.clear();
        self.rows.clear();
        self.rows.extend(0..count as u32);
        self.turns.resize(count, 0);
        ordering.eliminate(count, &self.pairs, |node, neighbours| {
            self.turns[node as usize] = self.pivots.len() as u32;
            self.rows.extend(neighbours);
            self.pivots.push(Pivot { node, end: self.rows.len() as u32, ..Pivot::default() });
        });
        for turn in 0..count {
            let column = self.column(turn);
            self.rows[column].sort_unstable_by_key(|&node| self.turns[node as usize]);
        }
        self.targets.clear();
        for turn in 0..count {
            let column = self.column(turn);
            for later in column.clone() {
                for earlier in column.start..later {
                    self.targets.push(self.cell([self.rows[later], self.rows[earlier]]).block);
                }
            }
        }
        self.cells.clear();
        (0..self.pairs.len()).for_each(|pair| self.cells.push(self.cell(self.pairs[pair])));
        self.blocks.resize(self.rows.len(), ZERO);
    }

    fn column(&self, turn: usize) -> std::ops::Range<usize> {
        turn.checked_sub(1).map_or(self.pivots.len(), |before| self.pivots[before].end as usize)
            ..self.pivots[turn].end as usize
    }

    fn cell(&self, [a, b]: [u32; 2]) -> Cell {
        let (turn_a, turn_b) = (self.turns[a as usize], self.turns[b as usize]);
        let column = self.column(turn_a.min(turn_b) as usize);
        let above = self.rows[column.clone()].partition_point(|&node| self.turns[node as usize] < turn_a.max(turn_b));
        Cell { block: if a == b { a } else { (column.start + above) as u32 }, flipped: turn_a < turn_b }
    }

    /// Adds `a bᵀ` in the rows of a pair's first node and the columns of its second, and its mirror image.
    #[inline(always)]
    pub fn couple(&mut self, pair: usize, a: DVec2, b: DVec2) {
        let Cell { block, flipped } = self.cells[pair];
        let (a, b) = if flipped { (b, a) } else { (a, b) };
        add(&mut self.blocks[block as usize], outer(a, b));
        if (block as usize) < self.pivots.len() {
            add(&mut self.blocks[block as usize], outer(b, a));
        }
    }

    /// Replaces the blocks with the factors.
    pub fn factor(&mut self) {
        let (blocks, mut start, mut targets) = (self.blocks.as_mut_slice(), self.pivots.len(), self.targets.iter());
        for pivot in &mut self.pivots {
            let [DVec2 { x: a, y: b }, DVec2 { y: c, .. }] = blocks[pivot.node as usize];
            let inverse = dvec2(1.0 / a, a / (a * c - b * b));
            (pivot.lower, pivot.inverse) = (b * inverse.x, inverse);
            for later in start..pivot.end as usize {
                let [first, second] = blocks[later];
                let second = second - first * pivot.lower;
                blocks[later][1] = second;
                let scaled = [first * -inverse.x, second * -inverse.y];
                let product = |[x, y]: Block| [scaled[0] * x.x + scaled[1] * y.x, scaled[0] * x.y + scaled[1] * y.y];
                add(&mut blocks[self.rows[later] as usize], product([first, second]));
                for (earlier, &target) in (start..later).zip(&mut targets) {
                    let term = product(blocks[earlier]);
                    add(&mut blocks[target as usize], term);
                }
            }
            start = pivot.end as usize;
        }
    }

    /// Replaces a right-hand side with the solution, once the matrix is factored.
    pub fn solve(&self, vector: &mut [DVec2]) {
        let below =
            |start: usize, end: u32| self.blocks[start..end as usize].iter().zip(&self.rows[start..end as usize]);
        let mut start = self.pivots.len();
        for pivot in &self.pivots {
            let DVec2 { x, y } = vector[pivot.node as usize];
            let scaled = dvec2(x * pivot.inverse.x, (y - pivot.lower * x) * pivot.inverse.y);
            vector[pivot.node as usize] = scaled;
            below(start, pivot.end)
                .for_each(|(block, &row)| vector[row as usize] -= block[0] * scaled.x + block[1] * scaled.y);
            start = pivot.end as usize;
        }
        for (turn, pivot) in self.pivots.iter().enumerate().rev() {
            let mut sum = DVec2::ZERO;
            for (block, &row) in below(self.column(turn).start, pivot.end) {
                sum += dvec2(block[0].dot(vector[row as usize]), block[1].dot(vector[row as usize]));
            }
            let own = &mut vector[pivot.node as usize];
            let y = own.y - pivot.inverse.y * sum.y;
            *own = dvec2(own.x - pivot.inverse.x * sum.x - pivot.lower * y, y);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn analysed(count: usize, pairs: impl Iterator<Item = [u32; 2]>) -> Matrix {
        let mut matrix = Matrix { pairs: pairs.collect(), ..Matrix::default() };
        matrix.analyse(count, &mut Ordering::default());
        matrix
    }

    #[test]
    fn a_tree_fills_in_nothing_and_a_ring_one_block_a_node() {
        assert_eq!(analysed(100, (1..100).map(|node| [node, node / 3])).blocks.len(), 100 + 99);
        assert_eq!(analysed(100, (0..100).map(|node| [node, (node + 1) % 100])).blocks.len(), 100 + 100 + 97);
    }

    #[test]
    fn the_solution_for_a_tangled_graph_leaves_no_residual() {
        let count = 40;
        let mut matrix = analysed(count, (0..90).map(|k| [k * 7 % 40, k * k % 37]));
        let wave = |k: usize| dvec2(libm::sin(k as f64 * 1.3), libm::cos(k as f64 * 2.9));
        let expected: Vec<DVec2> = (0..count).map(|node| wave(node + 1000)).collect();
        let mut vector = expected.clone();
        matrix.blocks[..count].fill([DVec2::X, DVec2::Y]);
        for (pair, nodes) in matrix.pairs.clone().into_iter().enumerate() {
            let terms = [(nodes[0] as usize, wave(2 * pair)), (nodes[1] as usize, wave(2 * pair + 1))];
            let speed: f64 = terms.iter().map(|&(node, gradient)| gradient.dot(expected[node])).sum();
            for (node, gradient) in terms {
                add(&mut matrix.blocks[node], outer(gradient, gradient));
                vector[node] += gradient * speed;
            }
            matrix.couple(pair, terms[0].1, terms[1].1);
        }
        matrix.factor();
        matrix.solve(&mut vector);
        assert!(vector.iter().zip(expected).all(|(found, expected)| found.distance(expected) < 1e-12));
    }
}
