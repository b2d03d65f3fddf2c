//! The poses and velocities of a register of bodies.

use super::BodyData;
use crate::dynamics::Settings;
use crate::simd::{Arithmetic, LaneSet, Lanes, One, Quad, Vectors, gather};

#[derive(Clone, Copy)]
pub(crate) struct Motions<F> {
    pub centre: Vectors<F>,
    pub rotation: Vectors<F>,
    pub max_extent: F,
    pub velocity: Vectors<F>,
    pub spin: F,
}

impl BodyData {
    /// Its [`Motions`], as two registers are loaded with them.
    #[inline(always)]
    pub fn motion_quads(&self) -> [Quad; 2] {
        [self.central_pose().quad(), [self.max_extent, self.velocity.x, self.velocity.y, self.spin]]
    }

    #[inline(always)]
    pub fn motions(&self) -> Motions<f32> {
        Motions::gather(One, |_| self)
    }
}

impl<F: Arithmetic> Motions<F> {
    #[inline(always)]
    pub fn new([x, y, cos, sin]: [F; 4], [max_extent, velocity_x, velocity_y, spin]: [F; 4]) -> Self {
        let (rotation, velocity) = (Vectors::new([cos, sin]), Vectors::new([velocity_x, velocity_y]));
        Self { centre: Vectors { x, y }, rotation, max_extent, velocity, spin }
    }

    #[inline(always)]
    pub fn gather<'a>(lanes: impl Lanes<F = F>, body: impl Fn(usize) -> &'a BodyData) -> Self {
        Self::new(
            gather!(lanes, |lane| body(lane).motion_quads()[0]),
            gather!(lanes, |lane| body(lane).motion_quads()[1]),
        )
    }

    /// It leaves out only those that are not brisk. The bound is a little low, so that rounding can't matter.
    #[inline(always)]
    pub fn may_be_brisk(&self, lanes: impl Lanes<F = F>, settings: &Settings) -> LaneSet {
        let speed = lanes.at_least(lanes.abs(self.velocity.x), lanes.abs(self.velocity.y));
        let limit = lanes.splat(0.49 * settings.margin() * settings.rate);
        lanes.less(limit, speed + lanes.abs(self.spin) * self.max_extent)
    }

    /// Those that may leave their boxes within `lookahead` seconds, if this much is left of their `aabb_margin`.
    #[inline(always)]
    pub fn outrun(&self, lanes: impl Lanes<F = F>, aabb_margin: F, lookahead: f32) -> LaneSet {
        lanes.less(aabb_margin, self.velocity.size(lanes) * lanes.splat(lookahead))
    }

    /// How far a turn by a radian moves the outline at most: not at all, if it [is a disc](BodyData::is_disc).
    #[inline(always)]
    pub fn lever(&self, lanes: impl Lanes<F = F>, min_extent: F) -> F {
        lanes.if_less(min_extent, self.max_extent, self.max_extent, lanes.splat(0.0))
    }
}
