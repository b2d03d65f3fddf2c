//! A primal-dual interior-point method (Wright, 1997), for the systems in which pivoting stalls.
//!
//! Pivoting guesses which rows are at a bound. In a jam of light bodies under a heavy load nearly any guess is wrong.
//! This method guesses nothing: each bounded row keeps an impulse `λ` strictly inside its bounds, and for each bound a
//! slack speed `s > 0`. With `u` the row's speed and `w` its penalty, a solution has
//!
//! ```text
//! λ/w + u − bias/w = s_low − s_high,    (λ − low)·s_low = τ,    (high − λ)·s_high = τ,    τ = 0.
//! ```
//!
//! A Newton step toward a smaller `τ` turns each row into a linear law `λ = offset − weight·u`, so it is one more solve of
//! the same matrix. The merit is the mean of those products, the duality gap, and each full step cuts it to a tenth.

use super::row::{Row, State};
use crate::math::{DVec2, Real};

/// The fraction of the duality gap that a step aims to leave, if the last was not cut short.
const CENTRING: f64 = 0.1;
/// The fraction of the way to the nearest bound that a step may go.
const STEP_FRACTION: f64 = 0.99;

/// One bound of one row.
#[derive(Clone, Copy)]
struct Bound {
    /// How far the impulse is from it, and its slack speed.
    distance: f64,
    slack: f64,
    /// What the full Newton step would add to those.
    changes: [f64; 2],
}

/// A row with a lower bound, and perhaps an upper.
struct BoundedRow {
    row: usize,
    bounds: [Bound; 2],
    count: usize,
}

#[derive(Default)]
pub(super) struct InteriorPoint {
    rows: Vec<BoundedRow>,
    /// The `τ` that the present step aims at.
    target: f64,
}

impl InteriorPoint {
    /// Starts in the middle of the bounds, with the duality gap `energy` at each, and sets the rows' laws.
    ///
    /// `stiffness` is about how many times the mass that it moves a row's penalty is.
    pub fn start(&mut self, rows: &mut [Row], energy: f64, stiffness: f64) {
        self.rows.clear();
        for (index, row) in rows.iter().enumerate().filter(|(_, row)| !row.is_disabled() && row.low.is_finite()) {
            let (typical, width) = ((energy * row.penalty / stiffness).sqrt(), row.high - row.low);
            let distance = if row.is_one_sided() { typical.at_most(0.5 * width) } else { 0.5 * width };
            let bounds = [distance, width - distance].map(|distance| Bound {
                distance,
                slack: energy / distance,
                changes: [0.0; 2],
            });
            self.rows.push(BoundedRow { row: index, bounds, count: if width.is_finite() { 2 } else { 1 } });
        }
        self.linearise(rows, CENTRING);
    }

    /// Goes toward the solution of the last laws as far as the bounds allow, and sets the next laws.
    pub fn step(&mut self, rows: &mut [Row], velocities: &[DVec2]) {
        let mut fraction: f64 = 1.0;
        for BoundedRow { row, bounds, count } in &mut self.rows {
            let row = &rows[*row];
            let change = row.given(row.speed(velocities)) - (row.low + bounds[0].distance);
            for (bound, change) in bounds[..*count].iter_mut().zip([change, -change]) {
                bound.changes = [change, (self.target - bound.slack * change) / bound.distance - bound.slack];
                for (value, change) in [bound.distance, bound.slack].into_iter().zip(bound.changes) {
                    fraction = if change < 0.0 { fraction.at_most(STEP_FRACTION * value / -change) } else { fraction };
                }
            }
        }
        for bound in self.rows.iter_mut().flat_map(|row| &mut row.bounds[..row.count]) {
            bound.distance += fraction * bound.changes[0];
            bound.slack += fraction * bound.changes[1];
        }
        self.linearise(rows, ((1.0 - fraction) * (1.0 - fraction)).at_least(CENTRING));
    }

    fn linearise(&mut self, rows: &mut [Row], centring: f64) {
        let bounds = || self.rows.iter().flat_map(|row| &row.bounds[..row.count]);
        self.target =
            centring * bounds().map(|bound| bound.distance * bound.slack).sum::<f64>() / bounds().count() as f64;
        for BoundedRow { row, bounds, count } in &self.rows {
            let row = &mut rows[*row];
            let (mut compliance, mut speed) = (0.0, row.bias / row.penalty);
            for (bound, sign) in bounds[..*count].iter().zip([1.0, -1.0]) {
                compliance += bound.slack / bound.distance;
                speed += sign * self.target / bound.distance;
            }
            let weight = 1.0 / (1.0 / row.penalty + compliance);
            row.state =
                State::Linear { offset: weight * (speed + compliance * (row.low + bounds[0].distance)), weight };
        }
    }
}
