//! The gas in a skin: a stiff, damped spring on its signed area.
//!
//! It would couple each particle with every other. With its impulse as one more unknown, it couples each with that.

use super::Env;
use super::chain::Link;
use super::matrix::Matrix;
use crate::dynamics::Gas;
use crate::math::{DVec2, Real, dvec2};

/// Seconds for which its damping looks ahead.
const LAG: f64 = 0.02;
/// Metres a second at which it moves a skin that nothing holds back.
const SPEED: f64 = 1.0;

#[derive(Clone, Copy)]
pub(super) struct GasRow {
    area: f64,
    /// The impulse for each unit of area that is missing.
    stiffness: f64,
    /// Only how fast the push grows is capped, so that it fills gently and yet bears any load.
    max_growth: f64,
    pub offset: f64,
    pub weight: f64,
    pub impulse: f64,
    pub total: f64,
    /// Whether its push is still growing as fast as it may, which is no time to sleep.
    pub is_filling: bool,
}

fn area(points: &[DVec2]) -> f64 {
    0.5 * points.windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0])).sum::<f64>()
}

impl GasRow {
    pub fn new(gas: &Gas, perimeter: f64, env: &Env) -> Self {
        let stiffness = env.h * gas.stiffness;
        let weight = (stiffness * (LAG + env.h)).at_least(1e-100);
        let max_growth = weight * SPEED * env.metre * perimeter;
        Self {
            area: gas.area,
            stiffness,
            max_growth,
            offset: 0.0,
            weight,
            impulse: gas.pressure * env.h,
            total: 0.0,
            is_filling: false,
        }
    }

    pub fn aim(&mut self, positions: &[DVec2], velocities: &[DVec2], env: &Env) {
        let (low, high) = (self.impulse.at_most(0.0) - self.max_growth, self.impulse.at_least(0.0) + self.max_growth);
        let full = self.stiffness * (self.area - area(positions));
        let push = full.between(low, high);
        self.is_filling = push != full;
        // A skin that only spins would gain area along straight paths.
        self.offset = push - self.weight * env.h * area(velocities);
    }

    /// Couples the particles, by the pairs from `first_pair` on, with the node `hub`. Returns its right-hand side.
    pub fn assemble(
        &self,
        links: &[Link],
        free: &[DVec2],
        matrix: &mut Matrix,
        first_pair: usize,
        hub: usize,
    ) -> DVec2 {
        let half_normal = |link: &Link| link.direction.perp() * (-0.5 * link.length);
        let (mut before, mut swelling) = (links.last().map_or(DVec2::ZERO, half_normal), 0.0);
        for ((link, velocity), cell) in links.iter().zip(free).zip(&matrix.cells[first_pair..]) {
            let gradient = std::mem::replace(&mut before, half_normal(link)) + before;
            swelling += gradient.dot(*velocity);
            let as_row = [dvec2(-gradient.x, 0.0), dvec2(-gradient.y, 0.0)];
            matrix.blocks[cell.block as usize] = if cell.flipped { as_row } else { [-gradient, DVec2::ZERO] };
        }
        matrix.blocks[hub] = [dvec2(-1.0 / self.weight, 0.0), DVec2::Y];
        dvec2(swelling - self.offset / self.weight, 0.0)
    }
}
