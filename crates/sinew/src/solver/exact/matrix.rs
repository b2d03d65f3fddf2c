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

/// Repeats `$work` for the lengths of column that a chain and a ring with gas have, so that its loops unroll.
macro_rules! by_count {
    ($length:expr, |$count:ident| $work:expr) => {
        match $length as usize {
            1 => {
                let $count: usize = 1;
                $work
            }
            3 => {
                let $count: usize = 3;
                $work
            }
            $count => $work,
        }
    };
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
    /// Where its column lies among the blocks.
    start: u32,
    count: u32,
    /// The scalar factors of its own block, which is never inverted: that would lose the soft direction of a stiff link.
    lower: DVec2,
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
            self.pivots.push(Pivot {
                node,
                start: self.rows.len() as u32,
                count: neighbours.len() as u32,
                ..Pivot::default()
            });
            self.rows.extend(neighbours);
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
        let Pivot { start, count, .. } = self.pivots[turn];
        start as usize..(start + count) as usize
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

    /// Replaces the blocks with the factors, and a right-hand side with the solution.
    pub fn factor_and_solve(&mut self, vector: &mut [DVec2]) {
        let ((own, below), mut targets) = (self.blocks.split_at_mut(self.pivots.len()), self.targets.as_slice());
        for pivot in &mut self.pivots {
            by_count!(pivot.count, |count| {
                let (start, rows) = (pivot.start as usize - own.len(), &self.rows[pivot.start as usize..][..count]);
                let (done, later) = below.split_at_mut(start + count);
                let (column, own_targets) =
                    (&mut done[start..][..count], &targets[..count * count.saturating_sub(1) / 2]);
                targets = &targets[own_targets.len()..];
                pivot.eliminate(column, rows, own, own_targets, later);
                pivot.forward(column, rows, vector);
            });
        }
        self.backward(vector);
    }

    /// Replaces a right-hand side with the solution, once the matrix is factored.
    pub fn solve(&self, vector: &mut [DVec2]) {
        for pivot in &self.pivots {
            let start = pivot.start as usize;
            by_count!(pivot.count, |count| pivot.forward(
                &self.blocks[start..][..count],
                &self.rows[start..][..count],
                vector
            ));
        }
        self.backward(vector);
    }

    fn backward(&self, vector: &mut [DVec2]) {
        for pivot in self.pivots.iter().rev() {
            let start = pivot.start as usize;
            by_count!(pivot.count, |count| pivot.backward(
                &self.blocks[start..][..count],
                &self.rows[start..][..count],
                vector
            ));
        }
    }
}

impl Pivot {
    /// Factors its column, and takes that out of the nodes' `own` blocks and the `later` columns.
    #[inline(always)]
    fn eliminate(
        &mut self,
        column: &mut [Block],
        rows: &[u32],
        own: &mut [Block],
        targets: &[u32],
        later: &mut [Block],
    ) {
        let [DVec2 { x: a, y: b }, DVec2 { y: c, .. }] = own[self.node as usize];
        let (inverse, end) = (dvec2(1.0 / a, a / (a * c - b * b)), self.start + self.count);
        (self.lower, self.inverse) = (dvec2(b * inverse.x, 0.0), inverse);
        for row in 0..column.len() {
            column[row][1] -= column[row][0] * self.lower.x;
            let scaled = [column[row][0] * -inverse.x, column[row][1] * -inverse.y];
            let product = |[x, y]: Block| [scaled[0] * x.x + scaled[1] * y.x, scaled[0] * x.y + scaled[1] * y.y];
            add(&mut own[rows[row] as usize], product(column[row]));
            for above in 0..row {
                add(&mut later[(targets[row * (row - 1) / 2 + above] - end) as usize], product(column[above]));
            }
        }
    }

    #[inline(always)]
    fn forward(&self, column: &[Block], rows: &[u32], vector: &mut [DVec2]) {
        let DVec2 { x, y } = vector[self.node as usize];
        let scaled = dvec2(x * self.inverse.x, (y - self.lower.x * x) * self.inverse.y);
        vector[self.node as usize] = scaled;
        for (block, &row) in column.iter().zip(rows) {
            vector[row as usize] -= block[0] * scaled.x + block[1] * scaled.y;
        }
    }

    #[inline(always)]
    fn backward(&self, column: &[Block], rows: &[u32], vector: &mut [DVec2]) {
        let mut sum = DVec2::ZERO;
        for (block, &row) in column.iter().zip(rows) {
            sum += dvec2(block[0].dot(vector[row as usize]), block[1].dot(vector[row as usize]));
        }
        let own = &mut vector[self.node as usize];
        // Both halves get the same operations, so that they are stored as one, as the next column will load them.
        let rest = *own - dvec2(self.inverse.x * sum.x, self.inverse.y * sum.y);
        *own = rest - self.lower * rest.y;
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
        let mut again = vector.clone();
        matrix.factor_and_solve(&mut vector);
        matrix.solve(&mut again);
        assert_eq!(again, vector);
        assert!(vector.iter().zip(expected).all(|(found, expected)| found.distance(expected) < 1e-12));
    }
}
