//! Minimum and maximum by plain comparison.

/// `f32::min` and `max` may return either zero for `0.0` against `-0.0`. These always return the same one.
pub(crate) trait Real: Copy + PartialOrd {
    #[inline(always)]
    fn at_least(self, floor: Self) -> Self {
        if self > floor { self } else { floor }
    }

    #[inline(always)]
    fn at_most(self, cap: Self) -> Self {
        if self < cap { self } else { cap }
    }

    /// Like `clamp`, but never panics, and turns NaN into `low`.
    #[inline(always)]
    fn between(self, low: Self, high: Self) -> Self {
        self.at_least(low).at_most(high)
    }
}

impl Real for f32 {}
impl Real for f64 {}
