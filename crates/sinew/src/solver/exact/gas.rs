//! The gas in a skin: a stiff, damped spring on its signed area.
//!
//! It would couple each particle with every other. With its impulse as one more unknown, it couples each with that.

use super::Env;
use super::link::Link;
use super::matrix::Matrix;
use super::number::{Number, Vector, vector};
use crate::dynamics::Gas;
use crate::math::Real;

/// Seconds for which its damping looks ahead.
const LAG: f64 = 0.02;
/// Metres a second at which it moves a skin that nothing holds back.
const SPEED: f64 = 1.0;

pub(super) struct GasRow<N: Number> {
    area: N,
    /// The impulse for each unit of area that is missing.
    stiffness: N,
    /// Only how fast the push grows is capped, so that it fills gently and yet bears any load.
    max_growth: N,
    offset: N,
    weight: N,
    pub impulse: N,
    pub total: N,
    /// The lanes in which its push is still growing as fast as it may, which is no time to sleep.
    pub filling: u8,
}

#[inline(always)]
fn area<N: Number>(points: &[Vector<N>]) -> N {
    let mut twice = points[0].x.all(0.0);
    for pair in points.windows(2) {
        twice = twice + (pair[0] - points[0]).cross(pair[1] - points[0]);
    }
    twice * 0.5
}

impl<N: Number> GasRow<N> {
    pub fn new(zero: N) -> Self {
        let [area, stiffness, max_growth, offset, weight, impulse, total] = [zero; 7];
        Self { area, stiffness, max_growth, offset, weight, impulse, total, filling: 0 }
    }

    pub fn load(&mut self, lane: usize, gas: &Gas, perimeter: f64, env: &Env) {
        let stiffness = env.h * gas.stiffness;
        let weight = (stiffness * (LAG + env.h)).at_least(1e-100);
        *self.area.lane_mut(lane) = gas.area;
        *self.stiffness.lane_mut(lane) = stiffness;
        *self.max_growth.lane_mut(lane) = weight * SPEED * env.metre * perimeter;
        *self.weight.lane_mut(lane) = weight;
        *self.impulse.lane_mut(lane) = gas.pressure * env.h;
        *self.total.lane_mut(lane) = 0.0;
    }

    #[inline(always)]
    pub fn aim(&mut self, positions: &[Vector<N>], velocities: &[Vector<N>], h: f64) {
        let zero = self.area.all(0.0);
        let (low, high) = (self.impulse.at_most(zero) - self.max_growth, self.impulse.at_least(zero) + self.max_growth);
        let full = self.stiffness * (self.area - area(positions));
        self.filling = N::bits(full.less(low) | full.more(high));
        // A skin that only spins would gain area along straight paths.
        self.offset = full.between(low, high) - self.weight * h * area(velocities);
    }

    /// Couples the particles, by the pairs from `first_pair` on, with the node `hub`. Returns its right-hand side.
    #[inline(always)]
    pub fn assemble(
        &self,
        links: &[Link<N>],
        free: &[Vector<N>],
        matrix: &mut Matrix<N>,
        first_pair: usize,
        hub: usize,
    ) -> Vector<N> {
        let (zero, one) = (self.area.all(0.0), self.area.all(1.0));
        let (mut before, mut swelling) = (links[links.len() - 1].half_normal(), zero);
        for ((link, &velocity), cell) in links.iter().zip(free).zip(&matrix.pattern.cells[first_pair..]) {
            let gradient = std::mem::replace(&mut before, link.half_normal()) + before;
            swelling = swelling + gradient.dot(velocity);
            matrix.blocks[cell.block as usize] = match cell.flipped {
                true => [vector(-gradient.x, zero), vector(-gradient.y, zero)],
                false => [-gradient, vector(zero, zero)],
            };
        }
        matrix.blocks[hub] = [vector(-one / self.weight, zero), vector(zero, one)];
        vector(swelling - self.offset / self.weight, zero)
    }
}
