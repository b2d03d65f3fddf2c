//! What all vector kernels do to bodies: read velocities, apply impulses, and write them back.

use super::batch::SimdBatch;
use crate::simd::{Column, Lanes};
use crate::solver::bodies::BodyQuads;

/// The two sides' velocities while a register of constraints works on them.
pub(super) struct BodyPair<L: Lanes> {
    /// For each side: x, y and spin.
    velocity: [[L::F; 3]; 2],
    pub inv_mass: [L::F; 2],
    pub inv_inertia: [L::F; 2],
}

impl<L: Lanes> BodyPair<L> {
    /// The second centre's velocity less the first's.
    #[inline(always)]
    pub fn relative(&self) -> [L::F; 2] {
        let [a, b] = self.velocity;
        [b[0] - a[0], b[1] - a[1]]
    }

    #[inline(always)]
    pub fn spins(&self) -> [L::F; 2] {
        [self.velocity[0][2], self.velocity[1][2]]
    }

    #[inline(always)]
    pub fn save(&self, simd: SimdBatch<L>, bodies: &mut BodyQuads) {
        // The padding is never read, so whatever is at hand will do for it.
        let [[ax, ay, a_spin], [bx, by, b_spin]] = self.velocity;
        if !simd.batch.is_a_immovable {
            simd.scatter(&mut bodies.velocity[..bodies.writable], 0, [ax, ay, a_spin, a_spin]);
        }
        simd.scatter(&mut bodies.velocity[..bodies.writable], 1, [bx, by, b_spin, b_spin]);
    }

    /// Gives the second an impulse, and the first its opposite.
    #[inline(always)]
    pub fn apply_linear(&mut self, [x, y]: [L::F; 2]) {
        let [a, b] = &mut self.velocity;
        (a[0], a[1]) = (a[0] - self.inv_mass[0] * x, a[1] - self.inv_mass[0] * y);
        (b[0], b[1]) = (b[0] + self.inv_mass[1] * x, b[1] + self.inv_mass[1] * y);
    }

    /// Gives the second its angular impulse, and the first the opposite of its own.
    #[inline(always)]
    pub fn apply_angular(&mut self, [on_a, on_b]: [L::F; 2]) {
        let [a, b] = &mut self.velocity;
        (a[2], b[2]) = (a[2] - self.inv_inertia[0] * on_a, b[2] + self.inv_inertia[1] * on_b);
    }

    /// One side's velocity along a row's part for it.
    #[inline(always)]
    pub fn speed_of(&self, side: usize, [x, y, angular]: [L::F; 3]) -> L::F {
        let own = self.velocity[side];
        own[0] * x + own[1] * y + own[2] * angular
    }

    /// Gives one side an impulse of its own.
    #[inline(always)]
    pub fn apply_to(&mut self, side: usize, [x, y, angular]: [L::F; 3]) {
        let (own, inv_mass) = (self.velocity[side], self.inv_mass[side]);
        self.velocity[side] = [own[0] + inv_mass * x, own[1] + inv_mass * y, own[2] + self.inv_inertia[side] * angular];
    }

    /// The opposite of [`apply_angular`](Self::apply_angular).
    #[inline(always)]
    pub fn take_angular(&mut self, [on_a, on_b]: [L::F; 2]) {
        let [a, b] = &mut self.velocity;
        (a[2], b[2]) = (a[2] + self.inv_inertia[0] * on_a, b[2] - self.inv_inertia[1] * on_b);
    }
}

/// The inverse masses and inertias of a block's two sides.
#[derive(Clone, Copy, Default)]
pub(super) struct InverseMasses {
    inv_mass: [Column; 2],
    inv_inertia: [Column; 2],
}

impl InverseMasses {
    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, simd: SimdBatch<L>, bodies: &BodyQuads) {
        let (a, b) = (simd.gather(bodies.inv_mass, 0), simd.gather(bodies.inv_mass, 1));
        simd.set_pair(&mut self.inv_mass, [a[0], b[0]]);
        simd.set_pair(&mut self.inv_inertia, [a[1], b[1]]);
    }

    #[inline(always)]
    pub fn get<L: Lanes>(&self, simd: SimdBatch<L>) -> [[L::F; 2]; 2] {
        [simd.get_pair(&self.inv_mass), simd.get_pair(&self.inv_inertia)]
    }

    #[inline(always)]
    pub fn pair<L: Lanes>(&self, simd: SimdBatch<L>, bodies: &BodyQuads) -> BodyPair<L> {
        let ([ax, ay, a_spin, _], [bx, by, b_spin, _]) =
            (simd.gather(bodies.velocity, 0), simd.gather(bodies.velocity, 1));
        BodyPair {
            velocity: [[ax, ay, a_spin], [bx, by, b_spin]],
            inv_mass: simd.get_pair(&self.inv_mass),
            inv_inertia: simd.get_pair(&self.inv_inertia),
        }
    }
}
