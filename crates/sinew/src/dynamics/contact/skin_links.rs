//! A skin's links, laid out so that vector instructions measure a point against all of them at once.

use fearless_simd::{Level, dispatch, f32x4, prelude::*};

use crate::dynamics::Strand;
use crate::math::{DVec2, Real};

/// Links in a row. What is left of the last row repeats the first particle.
const ROW: usize = 4;

type Row = [f32; ROW];

#[derive(Clone, Copy)]
struct Links {
    start: [Row; 2],
    edge: [Row; 2],
    inv_square: Row,
}

/// The links are in `f32`, relative to the skin's first particle, which is precise enough to choose among them.
#[derive(Default)]
pub(super) struct SkinLinks {
    origin: DVec2,
    count: usize,
    rows: Vec<Links>,
    /// The square of each link's distance from the last point.
    squares: Vec<Row>,
}

impl SkinLinks {
    pub fn clear(&mut self) {
        self.rows.clear();
    }

    /// Measures a point against a skin, which must be the same one since `clear`. Returns the nearest link.
    pub fn measure(&mut self, skin: &Strand, point: DVec2) -> usize {
        if self.rows.is_empty() {
            self.lay_out(skin);
        }
        let point = (point - self.origin).single();
        let nearest = dispatch!(Level::baseline(), simd => {
            let row = |values: Row| f32x4::simd_from(simd, values);
            let (mut least, mut nearest, mut links) = (row([f32::MAX; ROW]), row([0.0; ROW]), row([0.0, 1.0, 2.0, 3.0]));
            for (&Links { start, edge, inv_square }, squares) in self.rows.iter().zip(&mut self.squares) {
                let (x, y, [edge_x, edge_y]) = (row(start[0]) - point.x, row(start[1]) - point.y, edge.map(row));
                let fraction = (-(x * edge_x + y * edge_y) * row(inv_square)).max(0.0).min(1.0);
                let (x, y) = (x + edge_x * fraction, y + edge_y * fraction);
                let square = x * x + y * y;
                *squares = square.into();
                (nearest, least) = (square.simd_lt(least).select(links, nearest), least.min(square));
                links += ROW as f32;
            }
            least.simd_eq(least.reduce_min()).select(nearest, row([f32::MAX; ROW])).reduce_min() as usize
        });
        // The padding repeats the first particle, which by rounding may seem nearer than the last link that ends there.
        nearest.min(self.count - 1)
    }

    pub fn squares(&self) -> &[f32] {
        &self.squares.as_flattened()[..self.count]
    }

    fn lay_out(&mut self, skin: &Strand) {
        (self.origin, self.count) = (skin.particles[0].position, skin.link_count());
        self.squares.resize(self.count.div_ceil(ROW), [0.0; ROW]);
        let blank = Links { start: [[0.0; ROW]; 2], edge: [[0.0; ROW]; 2], inv_square: [0.0; ROW] };
        self.rows.resize(self.squares.len(), blank);
        for (link, particle) in skin.boundary().iter().enumerate() {
            let (Links { start, edge, .. }, k) = (&mut self.rows[link / ROW], link % ROW);
            [start[0][k], start[1][k]] = (particle.position - self.origin).single().into();
            [edge[0][k], edge[1][k]] = (skin.particles[skin.after(link)].position - particle.position).single().into();
        }
        for Links { edge: [x, y], inv_square, .. } in &mut self.rows {
            *inv_square = std::array::from_fn(|k| 1.0 / (x[k] * x[k] + y[k] * y[k]).at_least(f32::MIN_POSITIVE));
        }
    }
}
