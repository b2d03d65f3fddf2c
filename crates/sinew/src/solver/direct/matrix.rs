//! A sparse symmetric matrix of 2 × 2 blocks in each lane, and its LDLᵀ factors.

use super::lanes::{SimdReal, Vector, vector};
use super::symbolic::{BlockRef, EliminationStep, SymbolicFactorisation};
use crate::math::DVec2;

/// Two columns.
pub(super) type Block<N> = [Vector<N>; 2];

/// `a bᵀ`.
#[inline(always)]
pub(super) fn outer<N: SimdReal>(a: Vector<N>, b: Vector<N>) -> Block<N> {
    [a * b.x, a * b.y]
}

#[inline(always)]
pub(super) fn add<N: SimdReal>(sum: &mut Block<N>, term: Block<N>) {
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

pub(super) struct Matrix<'a, N> {
    pub symbolic: &'a SymbolicFactorisation,
    pub blocks: &'a mut [Block<N>],
}

impl<N: SimdReal> Matrix<'_, N> {
    /// Leaves nothing but the masses on its diagonal.
    #[inline(always)]
    pub fn reset(&mut self, masses: &[N], zero: N) {
        let (diagonal, coupling) = self.blocks.split_at_mut(masses.len());
        for (block, &mass) in diagonal.iter_mut().zip(masses) {
            *block = [vector(mass, zero), vector(zero, mass)];
        }
        for block in coupling {
            *block = [vector(zero, zero); 2];
        }
    }

    /// Adds `a bᵀ` to one lane of a block.
    #[inline(always)]
    pub fn add_to_lane(&mut self, lane: usize, block: usize, a: DVec2, b: DVec2) {
        let [first, second] = &mut self.blocks[block];
        first.add_to_lane(lane, a * b.x);
        second.add_to_lane(lane, a * b.y);
    }

    /// Adds `a bᵀ` in the rows of a pair's first node and the columns of its second, and its mirror image.
    #[inline(always)]
    pub fn couple(&mut self, lane: usize, pair: usize, a: DVec2, b: DVec2) {
        let BlockRef { block, flipped } = self.symbolic.block_refs[pair];
        let (a, b) = if flipped { (b, a) } else { (a, b) };
        self.add_to_lane(lane, block as usize, a, b);
        if (block as usize) < self.symbolic.steps.len() {
            self.add_to_lane(lane, block as usize, b, a);
        }
    }

    /// Replaces the blocks with the factors, and a right-hand side with the solution.
    #[inline(always)]
    pub fn factor_and_solve(&mut self, values: &mut [Vector<N>]) {
        let SymbolicFactorisation { steps, rows, targets, .. } = self.symbolic;
        let ((diagonal, below), mut targets) = (self.blocks.split_at_mut(steps.len()), targets.as_slice());
        for &step in steps {
            by_count!(step.count, |count| {
                let (start, rows) = (step.start as usize - diagonal.len(), &rows[step.start as usize..][..count]);
                let (done, later) = below.split_at_mut(start + count);
                let (column, own_targets) =
                    (&mut done[start..][..count], &targets[..count * count.saturating_sub(1) / 2]);
                targets = &targets[own_targets.len()..];
                let pivot = Pivot::factor(&mut diagonal[step.node as usize]);
                pivot.eliminate(step, column, rows, diagonal, own_targets, later);
                pivot.forward(step, column, rows, values);
            });
        }
        self.backward(values);
    }

    /// Replaces a right-hand side with the solution, once the matrix is factored.
    #[inline(always)]
    pub fn solve(&self, values: &mut [Vector<N>]) {
        for &step in &self.symbolic.steps {
            by_count!(step.count, |count| {
                let (pivot, column, rows) = self.factors(step, count);
                pivot.forward(step, column, rows, values);
            });
        }
        self.backward(values);
    }

    #[inline(always)]
    fn backward(&self, values: &mut [Vector<N>]) {
        for &step in self.symbolic.steps.iter().rev() {
            by_count!(step.count, |count| {
                let (pivot, column, rows) = self.factors(step, count);
                pivot.backward(step, column, rows, values);
            });
        }
    }

    #[inline(always)]
    fn factors(&self, step: EliminationStep, count: usize) -> (Pivot<N>, &[Block<N>], &[u32]) {
        let ([inverse, lower], start) = (self.blocks[step.node as usize], step.start as usize);
        (Pivot { inverse, lower }, &self.blocks[start..][..count], &self.symbolic.rows[start..][..count])
    }
}

/// The scalar factors of a node's own block, which is never inverted: that would lose the soft direction of a stiff link.
#[derive(Clone, Copy)]
struct Pivot<N> {
    inverse: Vector<N>,
    /// Its second half is zero.
    lower: Vector<N>,
}

impl<N: SimdReal> Pivot<N> {
    /// Factors a block, and leaves the factors in its place.
    #[inline(always)]
    fn factor(block: &mut Block<N>) -> Self {
        let [Vector { x: a, y: b }, Vector { y: c, .. }] = *block;
        let inverse = vector(a.splat(1.0) / a, a / (a * c - b * b));
        let lower = vector(b * inverse.x, a.splat(0.0));
        *block = [inverse, lower];
        Self { inverse, lower }
    }

    /// Factors its column, and takes that out of the nodes' `diagonal` blocks and the `later` columns.
    #[inline(always)]
    fn eliminate(
        self,
        step: EliminationStep,
        column: &mut [Block<N>],
        rows: &[u32],
        diagonal: &mut [Block<N>],
        targets: &[u32],
        later: &mut [Block<N>],
    ) {
        let end = step.start + step.count;
        for row in 0..column.len() {
            let first = column[row][0];
            column[row][1] -= first * self.lower.x;
            let scaled = [first * -self.inverse.x, column[row][1] * -self.inverse.y];
            add(&mut diagonal[rows[row] as usize], times_transposed(scaled, column[row]));
            for above in 0..row {
                let target = targets[row * (row - 1) / 2 + above] - end;
                add(&mut later[target as usize], times_transposed(scaled, column[above]));
            }
        }
    }

    #[inline(always)]
    fn forward(self, step: EliminationStep, column: &[Block<N>], rows: &[u32], values: &mut [Vector<N>]) {
        let Vector { x, y } = values[step.node as usize];
        let scaled = vector(x * self.inverse.x, (y - self.lower.x * x) * self.inverse.y);
        values[step.node as usize] = scaled;
        for (block, &row) in column.iter().zip(rows) {
            values[row as usize] -= block[0] * scaled.x + block[1] * scaled.y;
        }
    }

    #[inline(always)]
    fn backward(self, step: EliminationStep, column: &[Block<N>], rows: &[u32], values: &mut [Vector<N>]) {
        let mut sum = vector(self.lower.y, self.lower.y);
        for (block, &row) in column.iter().zip(rows) {
            sum += vector(block[0].dot(values[row as usize]), block[1].dot(values[row as usize]));
        }
        let diagonal = &mut values[step.node as usize];
        // Both halves get the same operations, so that one lane's are stored as one, as the next column will load them.
        let rest = *diagonal - vector(self.inverse.x * sum.x, self.inverse.y * sum.y);
        *diagonal = rest - self.lower * rest.y;
    }
}

/// `a bᵀ`.
#[inline(always)]
fn times_transposed<N: SimdReal>(a: Block<N>, [x, y]: Block<N>) -> Block<N> {
    [a[0] * x.x + a[1] * y.x, a[0] * x.y + a[1] * y.y]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::dvec2;
    use crate::solver::direct::symbolic::Topology;

    #[test]
    fn the_solution_for_a_tangled_graph_leaves_no_residual() {
        let pairs = (0..90).map(|k| [k * 7 % 40, k * k % 37]).collect();
        let (topology, mut symbolic) =
            (Topology { node_count: 40, pairs, ..Topology::default() }, SymbolicFactorisation::default());
        symbolic.analyse(&topology, &mut Default::default());
        let mut matrix = Matrix { symbolic: &symbolic, blocks: &mut vec![[vector(0.0, 0.0); 2]; symbolic.rows.len()] };
        matrix.reset(&[1.0; 40], 0.0);
        let wave = |k: usize| dvec2(libm::sin(k as f64 * 1.3), libm::cos(k as f64 * 2.9));
        let expected: Vec<DVec2> = (0..40).map(|node| wave(node + 1000)).collect();
        let mut values: Vec<_> = expected.iter().map(|value| vector(value.x, value.y)).collect();
        for (pair, nodes) in topology.pairs.iter().enumerate() {
            let terms = [(nodes[0] as usize, wave(2 * pair)), (nodes[1] as usize, wave(2 * pair + 1))];
            let speed: f64 = terms.iter().map(|&(node, gradient)| gradient.dot(expected[node])).sum();
            for (node, gradient) in terms {
                matrix.add_to_lane(0, node, gradient, gradient);
                values[node].add_to_lane(0, gradient * speed);
            }
            matrix.couple(0, pair, terms[0].1, terms[1].1);
        }
        let mut again = values.clone();
        matrix.factor_and_solve(&mut values);
        matrix.solve(&mut again);
        for ((found, again), expected) in values.iter().zip(again).zip(expected) {
            assert_eq!(found.lane(0), again.lane(0));
            assert!(found.lane(0).distance(expected) < 1e-12);
        }
    }
}
