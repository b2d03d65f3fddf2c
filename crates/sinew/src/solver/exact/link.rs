//! One link of a strand, in each lane.

use super::number::{Number, Vector, vector};

/// A link counts as at least this share of its length at rest, so that its spin stays finite.
const LEAST_LENGTH: f64 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Link<N: Number> {
    pub direction: Vector<N>,
    pub length: N,
    pub inv_length: N,
    pub rest: N,
    pub growth: N,
    /// The speed at which its ends should part, leaving aside that it turns.
    pub parting: N,
    pub weight: N,
    /// Radians a second in the last substep.
    pub spin: N,
    /// The square of the spin that is expected in this one.
    pub turning: N,
    pub damper: N,
    /// The impulse across its end that comes from bending.
    pub couple: N,
    pub pull: N,
    pub total: N,
    /// Whether it has given way to thrust.
    pub buckled: N::Mask,
}

/// From the start of a link to its end, in one of a strand's own arrays.
#[inline(always)]
pub(super) fn span<N: Number>(values: &[Vector<N>], link: usize) -> Vector<N> {
    *values.get(link + 1).unwrap_or(&values[0]) - values[link]
}

impl<N: Number> Link<N> {
    #[inline(always)]
    pub fn new(zero: N) -> Self {
        let [length, inv_length, rest, growth, parting, weight, spin, turning, damper, couple, pull, total] =
            [zero; 12];
        let (direction, buckled) = (vector(zero, zero), zero.mask(0));
        Self {
            direction,
            length,
            inv_length,
            rest,
            growth,
            parting,
            weight,
            spin,
            turning,
            damper,
            couple,
            pull,
            total,
            buckled,
        }
    }

    /// Lays it along an edge, and returns that edge's length.
    #[inline(always)]
    pub fn measure(&mut self, edge: Vector<N>) -> N {
        let length = edge.dot(edge).root();
        (self.length, self.inv_length) = (length, length.all(1.0) / length);
        self.direction = edge * self.inv_length;
        let (least, is_point) = (self.rest * LEAST_LENGTH, length.less(length.all(1e-150)));
        if N::bits(length.less(least)) != 0 {
            self.length.set(length.less(least), least);
            self.inv_length = length.all(1.0) / self.length;
            self.direction.x.set(is_point & length.less(least), length.all(1.0));
            self.direction.y.set(is_point & length.less(least), length.all(0.0));
        }
        length
    }

    /// Its spin if its ends move at this velocity against each other.
    #[inline(always)]
    pub fn spin_at(&self, relative: Vector<N>) -> N {
        self.direction.cross(relative) * self.inv_length
    }

    /// The impulse that then parts them. Ends that swing round each other must also close in, to stay on their circle.
    #[inline(always)]
    pub fn push(&self, relative: Vector<N>, h: f64) -> N {
        self.weight * (self.parting - self.turning * (0.5 * h) * self.length - self.direction.dot(relative))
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
