//! Finds the solids that are *knotted*: whose boundary turns round more or less often than at rest.
//!
//! Each triangle of a solid that was inside out rights itself on its own. They may then wind twice round some particle,
//! all upright, and no small move undoes that. So while a solid is being unknotted, its triangles all take the rotation
//! of the whole. Its energy is then convex, and its shape at rest is the only minimum.

use std::f64::consts::{PI, TAU};

use super::{Filling, Strand};

/// Seconds for which a solid must be knotted. A hard blow may turn a link over for a moment.
const PATIENCE: f32 = 0.1;

impl Filling {
    pub fn is_unknotting(&self) -> bool {
        self.knotted_time >= PATIENCE
    }
}

impl Strand {
    pub fn is_upright(&self, triangle: usize) -> bool {
        let [a, b, c] = self.triangles()[triangle].map(|corner| self.particles[corner as usize].position);
        (b - a).cross(c - a) > 0.0
    }

    fn is_knotted(&self) -> bool {
        // A turn is measured from half of that at rest, so that a crack may both overlap and open wide.
        let change = |particle: usize| {
            let half = 0.5 * self.particles[particle].bend.angle;
            libm::remainder(self.turn_at(particle) - half, TAU) - half
        };
        self.rings().any(|ring| ring.map(change).sum::<f64>().abs() > PI)
    }

    /// Counts a step of a solid that may be knotted. Unknotting goes on until all its triangles are upright.
    pub fn watch_for_knots(&mut self, step: f32) {
        let is_unknotting = self.filling.as_ref().is_some_and(|filling| filling.is_unknotting());
        let lasts = self.is_knotted() || is_unknotting && !(0..self.triangles().len()).all(|it| self.is_upright(it));
        self.filling.iter_mut().for_each(|it| it.knotted_time = if lasts { it.knotted_time + step } else { 0.0 });
    }
}
