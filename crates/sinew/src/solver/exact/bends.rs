//! Springs on the angles between a strand's links.

use std::f64::consts::{FRAC_PI_2, PI};

use super::Env;
use super::chain::Link;
use super::line::Line;
use super::nodes::Nodes;
use crate::dynamics::{Bend, Strand};
use crate::math::{DVec2, Real, Rotation, Vec2, dvec2};

/// The most that the bends of a ring can change their speeds for an impulse on each, times mass and length squared.
const ZIGZAG: f64 = 16.0;

fn rest_turn(bend: &Bend) -> DVec2 {
    if bend.angle == 0.0 { DVec2::X } else { (Rotation::from_wound(bend.angle) * Vec2::X).double() }
}

/// The bends of a skin in a crowd, as plain impulses. In the matrix they would double its cost.
#[derive(Default)]
pub(super) struct Hinges(Vec<Hinge>);

struct Hinge {
    rest: DVec2,
    /// Impulse for each radian, and for each radian a second.
    stiffness: f64,
    damping: f64,
}

impl Hinges {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Takes on a skin's bends unless they are too stiff to be stable this way, and returns whether it did.
    pub fn load(&mut self, skin: &Strand, h: f64) -> bool {
        for (at, particle) in skin.particles.iter().enumerate() {
            let shortest = particle.length.at_most(skin.particles[skin.before(at)].length);
            let (inertia, stiffness) = (particle.mass * shortest * shortest / ZIGZAG, h * particle.bend.stiffness);
            if h * stiffness > inertia {
                self.clear();
                return false;
            }
            let damping = (h * (particle.bend.damping + stiffness)).at_most(inertia);
            self.0.push(Hinge { rest: rest_turn(&particle.bend), stiffness, damping });
        }
        true
    }

    pub fn apply(&self, links: &mut [Link]) {
        let Some(last) = self.0.len().checked_sub(1) else { return };
        let impulse = |hinge: &Hinge, before: &Link, after: &Link| {
            let turn = dvec2(before.direction.dot(after.direction), before.direction.cross(after.direction));
            -hinge.stiffness * angle(dvec2(hinge.rest.dot(turn), hinge.rest.cross(turn)))
                - hinge.damping * (after.spin - before.spin)
        };
        let first = impulse(&self.0[0], &links[last], &links[0]);
        let mut at_start = first;
        for link in 0..=last {
            let at_end = if link == last { first } else { impulse(&self.0[link + 1], &links[link], &links[link + 1]) };
            links[link].couple = (std::mem::replace(&mut at_start, at_end) - at_end) * links[link].inv_length;
        }
    }
}

/// A bend in a system.
pub(super) struct BendRow {
    pub line: usize,
    /// The cosine and the sine of the angle at rest.
    rest: DVec2,
    stiffness: f64,
    damping: f64,
}

impl BendRow {
    pub fn new(line: usize, bend: &Bend) -> Self {
        Self { line, rest: rest_turn(bend), stiffness: bend.stiffness, damping: bend.damping }
    }

    #[inline(always)]
    pub fn aim(&self, line: &mut Line, nodes: &Nodes, max_weight: f64, env: &Env) {
        let at = |k: usize| nodes.position[line.stencil.nodes[k] as usize];
        let (first, second) = (at(1) - at(0), at(2) - at(1));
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
