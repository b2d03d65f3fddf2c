//! One link of a strand, in each lane.

use super::lanes::{SimdReal, Vector, vector};

/// A link counts as at least this fraction of its length at rest, so that its spin stays finite.
const LEAST_LENGTH: f64 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Link<N: SimdReal> {
    pub direction: Vector<N>,
    pub length: N,
    pub inv_length: N,
    pub rest: N,
    pub rest_rate: N,
    /// The part of that which corrections cause, at a [flow](super::flow).
    pub correction_rate: N,
    /// The speed at which its ends should part, leaving aside that it turns.
    pub target_speed: N,
    pub penalty: N,
    /// Radians a second in the last substep.
    pub spin: N,
    /// The square of the spin that is expected in this one.
    pub spin_squared: N,
    pub damper: N,
    /// The impulse across its end that comes from bending.
    pub couple: N,
    pub tension_impulse: N,
    pub total: N,
    /// Whether it has given way to thrust.
    pub buckled: N::Mask,
    /// Whether it has done so at any time in this substep. It may not again, or it could do so for ever.
    pub has_buckled: N::Mask,
}

/// From the start of a link to its end, in one of a strand's own arrays.
#[inline(always)]
pub(super) fn span<N: SimdReal>(values: &[Vector<N>], link: usize) -> Vector<N> {
    *values.get(link + 1).unwrap_or(&values[0]) - values[link]
}

impl<N: SimdReal> Link<N> {
    #[inline(always)]
    pub fn new(zero: N) -> Self {
        let [
            length,
            inv_length,
            rest,
            rest_rate,
            target_speed,
            penalty,
            spin,
            spin_squared,
            damper,
            couple,
            tension_impulse,
            total,
        ] = [zero; 12];
        let (direction, buckled) = (vector(zero, zero), zero.mask(0));
        Self {
            direction,
            length,
            inv_length,
            rest,
            rest_rate,
            correction_rate: zero,
            target_speed,
            penalty,
            spin,
            spin_squared,
            damper,
            couple,
            tension_impulse,
            total,
            buckled,
            has_buckled: buckled,
        }
    }

    /// Lays it along an edge, and returns that edge's length.
    #[inline(always)]
    pub fn measure(&mut self, edge: Vector<N>) -> N {
        let length = edge.dot(edge).square_root();
        (self.length, self.inv_length) = (length, length.splat(1.0) / length);
        self.direction = edge * self.inv_length;
        let (least, is_point) = (self.rest * LEAST_LENGTH, length.less_than(length.splat(1e-150)));
        if N::bits(length.less_than(least)) != 0 {
            self.length.set_where(length.less_than(least), least);
            self.inv_length = length.splat(1.0) / self.length;
            self.direction.x.set_where(is_point & length.less_than(least), length.splat(1.0));
            self.direction.y.set_where(is_point & length.less_than(least), length.splat(0.0));
        }
        length
    }

    /// Its spin if its ends move at this velocity against each other.
    #[inline(always)]
    pub fn spin_at(&self, relative: Vector<N>) -> N {
        self.direction.cross(relative) * self.inv_length
    }

    /// The impulse that parts its ends at that velocity. Ends that swing round each other must also close in by
    /// `½·h·ω²·l`, to stay on their circle.
    #[inline(always)]
    pub fn axial_impulse(&self, relative: Vector<N>, h: f64) -> N {
        self.penalty * (self.target_speed - self.spin_squared * (0.5 * h) * self.length - self.direction.dot(relative))
    }

    /// What it adds to the gradient of a skin's area by either end.
    #[inline(always)]
    pub fn half_normal(&self) -> Vector<N> {
        self.direction.perp() * (self.length * -0.5)
    }

    /// The inertia that its damper stands for.
    #[inline(always)]
    pub fn damping(&self) -> N {
        self.damper * self.length * self.length
    }
}
