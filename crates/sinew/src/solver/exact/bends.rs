//! Springs on the angles between a strand's links.

use std::f64::consts::{FRAC_PI_2, PI};

use super::Env;
use super::line::Line;
use super::nodes::Nodes;
use crate::dynamics::Bend;
use crate::math::{DVec2, Real, Rotation, Vec2, dvec2};

pub(super) struct BendRow {
    pub body: u32,
    pub particle: u32,
    pub line: usize,
    /// The cosine and the sine of the angle at rest.
    rest: DVec2,
    stiffness: f64,
    damping: f64,
}

impl BendRow {
    pub fn new(body: u32, particle: usize, line: usize, bend: &Bend) -> Self {
        let rest = (Rotation::from_wound(bend.angle) * Vec2::X).double();
        Self { body, particle: particle as u32, line, rest, stiffness: bend.stiffness, damping: bend.damping }
    }

    #[inline(always)]
    pub fn aim(&self, line: &mut Line, nodes: &Nodes, max_weight: f64, env: &Env) {
        let [before, at, after] = [0, 1, 2].map(|k| nodes.position[line.stencil.nodes[k] as usize]);
        let (first, second) = (at - before, after - at);
        let (squares, turn) =
            ([first.length_squared(), second.length_squared()], dvec2(first.dot(second), first.cross(second)));
        let shortest = squares[0].at_most(squares[1]);
        if shortest < 1e-30 {
            return line.idle();
        }
        let (on_before, on_after) = (first.perp() * (1.0 / squares[0]), second.perp() * (1.0 / squares[1]));
        line.point([on_before, -(on_before + on_after)], [on_after, DVec2::ZERO]);
        let resistance = self.damping + env.h * self.stiffness;
        let speed = -self.stiffness / resistance * angle(dvec2(self.rest.dot(turn), self.rest.cross(turn)));
        line.demand(speed, (env.h * resistance).at_most(max_weight * shortest), [f64::NEG_INFINITY, f64::INFINITY]);
    }
}

/// The angle of a vector to within 0.2%, several times as fast as `atan2`, and exact in slope at zero.
#[inline(always)]
fn angle(DVec2 { x, y }: DVec2) -> f64 {
    /// Makes the approximation exact at 45°, where its two halves meet.
    const FIT: f64 = (PI - 3.0) * 4.0 / (3.0 * (4.0 - PI));
    let (small, large) = (x.abs().at_most(y.abs()), x.abs().at_least(y.abs()));
    let octant =
        small * (large * large + FIT * small * small) / (large * (large * large + (FIT + 1.0 / 3.0) * small * small));
    let quadrant = if y.abs() > x.abs() { FRAC_PI_2 - octant } else { octant };
    (if x < 0.0 { PI - quadrant } else { quadrant }).copysign(y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_angle_agrees_with_atan2() {
        for expected in (-314..=314).map(|k| f64::from(k) * 0.01) {
            let found = angle(dvec2(libm::cos(expected), libm::sin(expected)) * 3.0);
            assert!((found - expected).abs() <= 0.002 * expected.abs(), "{found} for {expected}");
        }
    }
}
