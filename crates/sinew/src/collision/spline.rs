//! A point against the curve that a rope's links stand for.
//!
//! A corner that is sharper than the links are long seats in the kink between two of them, as it would in a chain.
//! Hauled on, each link then levers the load up with a jerk. The quadratic B-spline of the particles has no kinks. Round
//! a particle `x₁`, from the middle of one link at `t = 0` to that of the next at `t = 1`, it is
//!
//! ```text
//! q(t) = ½(1 − t)² x₀ + (½ + t − t²) x₁ + ½t² x₂
//! ```

use super::{ChainSegment, FLIPPED, Probe};
use crate::math::{DVec2, Real};

/// Rounds of the Gauss–Newton method for the nearest point. It starts from the nearest point of the link.
const ROUNDS: usize = 4;

/// The weights of the three particles, and their derivatives.
fn basis(t: f64) -> [[f64; 3]; 2] {
    [[0.5 * (1.0 - t) * (1.0 - t), 0.5 + t - t * t, 0.5 * t * t], [t - 1.0, 1.0 - 2.0 * t, t]]
}

impl ChainSegment {
    /// Given the probe of a point against the link: that against the spline round its start (`end` = 0) or its end (1),
    /// with the weights of that particle and its neighbours. `None` if the link is the nearer, as it is outside a bend.
    pub fn probe_spline(&self, end: usize, point: DVec2, on_link: &Probe) -> Option<(Probe, [f64; 3])> {
        // The link is the second half of the spline round its start, and the first of that round its end.
        let (shift, mut fraction) = (0.5 - end as f64, on_link.fraction);
        if fraction <= 0.0 || fraction >= 1.0 {
            return None;
        }
        let offsets = [self.before, self.start, self.end, self.after].map(|particle| particle - point);
        let blend = |weights: [f64; 3]| (0..3).map(|k| offsets[end + k] * weights[k]).sum::<DVec2>();
        for _ in 0..ROUNDS {
            let [offset, tangent] = basis(fraction + shift).map(blend);
            fraction = (fraction - offset.dot(tangent) / tangent.length_squared().at_least(1e-30)).between(0.0, 1.0);
        }
        let [weights, slopes] = basis(fraction + shift);
        let normal = blend(slopes).perp().normalized()? * (self.end - self.start).cross(on_link.normal).signum();
        let distance = -normal.dot(blend(weights));
        (distance < on_link.distance && normal.dot(on_link.normal) > -FLIPPED)
            .then_some((Probe { normal, distance, fraction, is_active: true }, weights))
    }
}
