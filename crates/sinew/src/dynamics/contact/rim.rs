//! A skin's links, laid out so that vector instructions measure a point against all of them at once.

use crate::dynamics::Strand;
use crate::math::{DVec2, Real};

/// Links in a row. The last row is filled up with copies of the last link.
const ROW: usize = 4;

type Row = [f32; ROW];

#[derive(Clone, Copy)]
struct Links {
    start: [Row; 2],
    edge: [Row; 2],
    inv_square: Row,
}

/// It works in single precision about the skin's first particle, which is enough to choose links.
#[derive(Default)]
pub(super) struct Rim {
    origin: DVec2,
    count: usize,
    rows: Vec<Links>,
    /// The square of each link's distance from the last point.
    squares: Vec<Row>,
}

impl Rim {
    pub fn clear(&mut self) {
        self.rows.clear();
    }

    /// Measures a point against a skin, which must be the same one since `clear`. Returns the nearest link.
    pub fn measure(&mut self, skin: &Strand, point: DVec2) -> usize {
        if self.rows.is_empty() {
            self.lay_out(skin);
        }
        let (point, mut least) = ((point - self.origin).single(), [f32::INFINITY; ROW]);
        for (Links { start, edge, inv_square }, squares) in self.rows.iter().zip(&mut self.squares) {
            for k in 0..ROW {
                let (x, y) = (point.x - start[0][k], point.y - start[1][k]);
                let share = ((x * edge[0][k] + y * edge[1][k]) * inv_square[k]).between(0.0, 1.0);
                let (x, y) = (x - edge[0][k] * share, y - edge[1][k] * share);
                squares[k] = x * x + y * y;
                least[k] = least[k].at_most(squares[k]);
            }
        }
        let least = least.into_iter().fold(f32::INFINITY, Real::at_most);
        self.squares().iter().position(|&square| square == least).unwrap_or(0)
    }

    pub fn squares(&self) -> &[f32] {
        &self.squares.as_flattened()[..self.count]
    }

    fn lay_out(&mut self, skin: &Strand) {
        (self.origin, self.count) = (skin.particles[0].position, skin.particles.len());
        self.squares.resize(self.count.div_ceil(ROW), [0.0; ROW]);
        self.rows.extend((0..self.squares.len()).map(|row| {
            let (mut start, mut edge, mut inv_square) = ([[0.0; ROW]; 2], [[0.0; ROW]; 2], [0.0; ROW]);
            for k in 0..ROW {
                let [from, to] = skin.ends((row * ROW + k).min(self.count - 1));
                [start[0][k], start[1][k]] = (from - self.origin).single().into();
                [edge[0][k], edge[1][k]] = (to - from).single().into();
            }
            for k in 0..ROW {
                inv_square[k] = 1.0 / (edge[0][k] * edge[0][k] + edge[1][k] * edge[1][k]);
            }
            Links { start, edge, inv_square }
        }));
    }
}
