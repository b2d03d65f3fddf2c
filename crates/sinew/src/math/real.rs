//! Minimum and maximum by plain comparison.

/// `f32::min` and `max` may return either zero for `0.0` against `-0.0`. These always return the same one.
pub(crate) trait Real: Copy {
    fn at_least(self, floor: Self) -> Self;
    fn at_most(self, cap: Self) -> Self;

    /// Like `clamp`, but never panics, and turns NaN into `low`.
    #[inline(always)]
    fn between(self, low: Self, high: Self) -> Self {
        self.at_least(low).at_most(high)
    }
}

macro_rules! by_comparison {
    ($real:ty) => {
        impl Real for $real {
            #[inline(always)]
            fn at_least(self, floor: Self) -> Self {
                if self > floor { self } else { floor }
            }

            #[inline(always)]
            fn at_most(self, cap: Self) -> Self {
                if self < cap { self } else { cap }
            }
        }
    };
}

by_comparison!(f32);
by_comparison!(f64);
