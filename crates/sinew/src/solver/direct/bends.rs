//! Springs on the angles between a strand's links.
//!
//! With the edges `e₁` and `e₂` that meet at a particle, `C` is the angle from one to the other less that at rest. Its
//! gradient by the far end of each is `e⊥/‖e‖²`. The torque `−k·C − c·Ċ` is taken implicitly: a row with the penalty
//! `h·(c + h·k)`.

use std::f64::consts::{FRAC_PI_2, PI};

use super::StepContext;
use super::lanes::{SimdReal, Vector, vector};
use super::link::Link;
use super::nodes::Nodes;
use super::row::Row;
use crate::dynamics::{Bend, Strand};
use crate::math::{DVec2, Real, Rotation, Vec2, dvec2};

/// The greatest eigenvalue of `J·M⁻¹·Jᵀ` for the bends of a ring, times a particle's mass and a link's length squared.
/// It belongs to a zigzag.
const ZIGZAG: f64 = 16.0;

fn rest_turn(bend: &Bend) -> DVec2 {
    if bend.angle == 0.0 { DVec2::X } else { (Rotation::from_wound(bend.angle) * Vec2::X).double() }
}

/// The bends of a skin in a crowd, integrated explicitly. In the matrix they would double its cost.
pub(super) struct ExplicitBends<N>(Vec<ExplicitBend<N>>);

#[derive(Clone, Copy)]
struct ExplicitBend<N> {
    rest: Vector<N>,
    /// Impulse for each radian, and for each radian a second.
    stiffness: N,
    damping: N,
}

/// Each bend of a skin, with the most impulse for each radian a second that is stable if it is explicit.
fn with_inertias(skin: &Strand) -> impl Iterator<Item = (&Bend, f64)> {
    let mut before = skin.particles[skin.particles.len() - 1].length;
    skin.particles.iter().map(move |particle| {
        let shortest = particle.length.at_most(std::mem::replace(&mut before, particle.length));
        (&particle.bend, particle.mass * shortest * shortest / ZIGZAG)
    })
}

/// Whether a skin's bends are soft enough to be stable if they are explicit. Between links that may shorten, none are.
pub(super) fn bends_may_be_explicit(skin: &Strand, h: f64) -> bool {
    skin.elasticity.is_none() && with_inertias(skin).all(|(bend, inertia)| h * h * bend.stiffness <= inertia)
}

impl<N: SimdReal> ExplicitBends<N> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn resize(&mut self, count: usize, zero: N) {
        self.0.resize(count, ExplicitBend { rest: vector(zero, zero), stiffness: zero, damping: zero });
    }

    pub fn load(&mut self, lane: usize, skin: &Strand, h: f64) {
        for (explicit, (bend, inertia)) in self.0.iter_mut().zip(with_inertias(skin)) {
            explicit.rest.set_lane(lane, rest_turn(bend));
            *explicit.stiffness.lane_mut(lane) = h * bend.stiffness;
            *explicit.damping.lane_mut(lane) = (h * (bend.damping + h * bend.stiffness)).at_most(inertia);
        }
    }

    #[inline(always)]
    pub fn apply(&self, links: &mut [Link<N>]) {
        let Some(last) = self.0.len().checked_sub(1) else { return };
        let first = self.0[0].impulse(&links[last], &links[0]);
        let mut at_start = first;
        for link in 0..last + 1 {
            let at_end = if link == last { first } else { self.0[link + 1].impulse(&links[link], &links[link + 1]) };
            links[link].couple = (std::mem::replace(&mut at_start, at_end) - at_end) * links[link].inv_length;
        }
    }
}

impl<N: SimdReal> ExplicitBend<N> {
    #[inline(always)]
    fn impulse(&self, before: &Link<N>, after: &Link<N>) -> N {
        let turn = vector(before.direction.dot(after.direction), before.direction.cross(after.direction));
        -self.stiffness * angle(self.rest.dot(turn), self.rest.cross(turn)) - self.damping * (after.spin - before.spin)
    }
}

/// A bend in a system.
pub(super) struct BendConstraint {
    pub row: usize,
    /// The cosine and the sine of the angle at rest.
    rest: DVec2,
    stiffness: f64,
    damping: f64,
}

impl BendConstraint {
    pub fn new(row: usize, bend: &Bend) -> Self {
        Self { row, rest: rest_turn(bend), stiffness: bend.stiffness, damping: bend.damping }
    }

    #[inline(always)]
    pub fn prepare(&self, row: &mut Row, nodes: &Nodes, max_penalty: f64, ctx: &StepContext) {
        let at = |k: usize| nodes.position[row.dofs.nodes[k] as usize];
        let (first, second) = (at(1) - at(0), at(2) - at(1));
        let (squares, turn) =
            ([first.length_squared(), second.length_squared()], dvec2(first.dot(second), first.cross(second)));
        let shortest = squares[0].at_most(squares[1]);
        if shortest < 1e-30 {
            return row.disable();
        }
        let (on_before, on_after) = (first.perp() * (1.0 / squares[0]), second.perp() * (1.0 / squares[1]));
        row.set_jacobian([on_before, -(on_before + on_after)], [on_after, DVec2::ZERO]);
        let resistance = self.damping + ctx.h * self.stiffness;
        let speed = -self.stiffness / resistance * angle(self.rest.dot(turn), self.rest.cross(turn));
        row.set_target(speed, (ctx.h * resistance).at_most(max_penalty * shortest), [f64::NEG_INFINITY, f64::INFINITY]);
    }
}

/// The angle of a vector to within 0.2%, several times as fast as `atan2`, and exact in slope at zero.
#[inline(always)]
fn angle<N: SimdReal>(x: N, y: N) -> N {
    /// Makes the approximation exact at 45°, where its two halves meet.
    const FIT: f64 = (PI - 3.0) * 4.0 / (3.0 * (4.0 - PI));
    let (zero, width, height) = (x.splat(0.0), x.absolute(), y.absolute());
    let (small, large) = (width.at_most(height), width.at_least(height));
    let octant =
        small * (large * large + small * FIT * small) / (large * (large * large + small * (FIT + 1.0 / 3.0) * small));
    let quadrant = N::select(height.greater_than(width), -octant + FRAC_PI_2, octant);
    let half = N::select(x.less_than(zero), -quadrant + PI, quadrant);
    N::select(y.less_than(zero), -half, half)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_angle_agrees_with_atan2() {
        for expected in (-314..=314).map(|k| f64::from(k) * 0.01) {
            let found = angle(3.0 * libm::cos(expected), 3.0 * libm::sin(expected));
            assert!((found - expected).abs() <= 0.002 * expected.abs(), "{found} for {expected}");
        }
    }
}
