//! The gas in a skin: a stiff, damped spring on its signed area `A = ½ Σ pᵢ × pᵢ₊₁`, so it also rights a skin that is
//! inside out.
//!
//! The pressure is `k·(A₀ − A − lag·Ȧ)`, and `∂A/∂pᵢ` is half the sum of the outward normals of the two links at `pᵢ`,
//! each as long as its link. As a row it would couple each particle with every other. With its impulse as one more
//! unknown, it couples each with that alone.

use super::StepContext;
use super::lanes::{SimdReal, Vector, vector};
use super::link::Link;
use super::matrix::Matrix;
use crate::dynamics::Gas;
use crate::math::Real;

/// Seconds for which its damping looks ahead.
const LAG: f64 = 0.02;
/// Metres a second at which it moves a skin that nothing holds back.
const SPEED: f64 = 1.0;

pub(super) struct GasConstraint<N: SimdReal> {
    area: N,
    area_rate: N,
    /// The impulse for each unit of area that is missing.
    stiffness: N,
    /// Only how fast the push grows is capped, so that it fills gently and yet bears any load.
    max_growth: N,
    bias: N,
    penalty: N,
    pub impulse: N,
    pub total: N,
    /// The lanes in which its push is still growing as fast as it may, which is no time to sleep.
    pub filling: u8,
}

#[inline(always)]
fn area<N: SimdReal>(points: &[Vector<N>]) -> N {
    let mut twice = points[0].x.splat(0.0);
    for pair in points.windows(2) {
        twice = twice + (pair[0] - points[0]).cross(pair[1] - points[0]);
    }
    twice * 0.5
}

impl<N: SimdReal> GasConstraint<N> {
    pub fn new(zero: N) -> Self {
        let [area, area_rate, stiffness, max_growth, bias, penalty, impulse, total] = [zero; 8];
        Self { area, area_rate, stiffness, max_growth, bias, penalty, impulse, total, filling: 0 }
    }

    pub fn load(&mut self, lane: usize, gas: &Gas, perimeter: f64, ctx: &StepContext) {
        let stiffness = ctx.h * gas.stiffness;
        let penalty = (stiffness * (LAG + ctx.h)).at_least(1e-100);
        *self.area.lane_mut(lane) = gas.area;
        *self.area_rate.lane_mut(lane) = gas.growth;
        *self.stiffness.lane_mut(lane) = stiffness;
        *self.max_growth.lane_mut(lane) = penalty * SPEED * ctx.metre * perimeter;
        *self.penalty.lane_mut(lane) = penalty;
        *self.impulse.lane_mut(lane) = gas.pressure * ctx.h;
        *self.total.lane_mut(lane) = 0.0;
    }

    #[inline(always)]
    pub fn prepare(&mut self, positions: &[Vector<N>], velocities: &[Vector<N>], h: f64) {
        let zero = self.area.splat(0.0);
        let (low, high) = (self.impulse.at_most(zero) - self.max_growth, self.impulse.at_least(zero) + self.max_growth);
        let full = self.stiffness * (self.area - area(positions));
        self.filling = N::bits(full.less_than(low) | full.greater_than(high));
        // A skin that only spins would gain area along straight paths.
        self.bias = full.between(low, high) - self.penalty * h * area(velocities) + self.penalty * self.area_rate;
        self.area = self.area + self.area_rate * h;
    }

    /// Couples the particles, by the pairs from `first_pair` on, with the node `gas_node`. Returns its right-hand side.
    #[inline(always)]
    pub fn assemble(
        &self,
        links: &[Link<N>],
        free: &[Vector<N>],
        matrix: &mut Matrix<N>,
        first_pair: usize,
        gas_node: usize,
    ) -> Vector<N> {
        let (zero, one) = (self.area.splat(0.0), self.area.splat(1.0));
        let (mut before, mut area_rate) = (links[links.len() - 1].half_normal(), zero);
        for ((link, &velocity), block_ref) in links.iter().zip(free).zip(&matrix.symbolic.block_refs[first_pair..]) {
            let gradient = std::mem::replace(&mut before, link.half_normal()) + before;
            area_rate = area_rate + gradient.dot(velocity);
            matrix.blocks[block_ref.block as usize] = match block_ref.flipped {
                true => [vector(-gradient.x, zero), vector(-gradient.y, zero)],
                false => [-gradient, vector(zero, zero)],
            };
        }
        matrix.blocks[gas_node] = [vector(-one / self.penalty, zero), vector(zero, one)];
        vector(area_rate - self.bias / self.penalty, zero)
    }
}
