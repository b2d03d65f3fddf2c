//! Two-dimensional vectors, in single precision for users and in double for the direct solver.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

/// A point or a direction. Functions take `impl Into<Vec2>`, so `[x, y]` and `(x, y)` serve as well.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "[f32; 2]", into = "[f32; 2]")
)]
pub struct Vec2 {
    /// The first coordinate.
    pub x: f32,
    /// The second coordinate.
    pub y: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub(crate) struct DVec2 {
    pub x: f64,
    pub y: f64,
}

#[inline(always)]
pub(crate) const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

#[inline(always)]
pub(crate) const fn dvec2(x: f64, y: f64) -> DVec2 {
    DVec2 { x, y }
}

macro_rules! vector_algebra {
    ($vector:ident, $real:ty) => {
        impl $vector {
            /// The origin.
            pub const ZERO: Self = Self::new(0.0, 0.0);
            /// One unit along x.
            pub const X: Self = Self::new(1.0, 0.0);
            /// One unit along y.
            pub const Y: Self = Self::new(0.0, 1.0);

            /// The vector with these coordinates.
            #[inline(always)]
            pub const fn new(x: $real, y: $real) -> Self {
                Self { x, y }
            }

            /// The dot product.
            #[inline(always)]
            pub fn dot(self, other: Self) -> $real {
                self.x * other.x + self.y * other.y
            }

            /// The cross product: positive when `other` points to the left of `self`.
            #[inline(always)]
            pub fn cross(self, other: Self) -> $real {
                self.x * other.y - self.y * other.x
            }

            /// This vector turned a quarter turn anticlockwise.
            #[inline(always)]
            pub fn perp(self) -> Self {
                Self::new(-self.y, self.x)
            }

            /// The square of the length.
            #[inline(always)]
            pub fn length_squared(self) -> $real {
                self.dot(self)
            }

            /// The length.
            #[inline(always)]
            pub fn length(self) -> $real {
                self.length_squared().sqrt()
            }

            /// The distance to another point.
            #[inline(always)]
            pub fn distance(self, other: Self) -> $real {
                (other - self).length()
            }

            /// The unit vector in this direction, or `None` if its square is too small or too large to hold.
            #[inline(always)]
            pub fn normalized(self) -> Option<Self> {
                let squared = self.length_squared();
                (<$real>::MIN_POSITIVE..=<$real>::MAX).contains(&squared).then(|| self * (1.0 / squared.sqrt()))
            }

            /// The point a fraction `t` of the way to `other`.
            #[inline(always)]
            pub fn lerp(self, other: Self, t: $real) -> Self {
                self + (other - self) * t
            }

            /// Whether neither coordinate is infinite or NaN.
            #[inline(always)]
            pub fn is_finite(self) -> bool {
                self.x.is_finite() && self.y.is_finite()
            }

            /// This vector, shortened if it is longer than `limit`.
            #[inline(always)]
            pub(crate) fn capped(self, limit: $real) -> Self {
                let squared = self.length_squared();
                if squared > limit * limit { self * (limit / squared.sqrt()) } else { self }
            }

            /// The fraction of the way from `start` to `end`, 0 to 1, at which that segment is nearest to this point.
            #[inline(always)]
            pub(crate) fn fraction_along(self, start: Self, end: Self) -> $real {
                let edge = end - start;
                super::Real::between((self - start).dot(edge) / edge.length_squared(), 0.0, 1.0)
            }
        }

        impl Add for $vector {
            type Output = Self;
            #[inline(always)]
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl Sub for $vector {
            type Output = Self;
            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl Neg for $vector {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                Self::new(-self.x, -self.y)
            }
        }

        impl Mul<$real> for $vector {
            type Output = Self;
            #[inline(always)]
            fn mul(self, factor: $real) -> Self {
                Self::new(self.x * factor, self.y * factor)
            }
        }

        impl Mul<$vector> for $real {
            type Output = $vector;
            #[inline(always)]
            fn mul(self, vector: $vector) -> $vector {
                vector * self
            }
        }

        impl Div<$real> for $vector {
            type Output = Self;
            #[inline(always)]
            fn div(self, divisor: $real) -> Self {
                Self::new(self.x / divisor, self.y / divisor)
            }
        }

        impl AddAssign for $vector {
            #[inline(always)]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $vector {
            #[inline(always)]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl MulAssign<$real> for $vector {
            #[inline(always)]
            fn mul_assign(&mut self, factor: $real) {
                *self = *self * factor;
            }
        }

        impl Sum for $vector {
            fn sum<I: Iterator<Item = Self>>(vectors: I) -> Self {
                vectors.fold(Self::ZERO, Add::add)
            }
        }

        impl fmt::Debug for $vector {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                [self.x, self.y].fmt(f)
            }
        }
    };
}

vector_algebra!(Vec2, f32);
vector_algebra!(DVec2, f64);

impl Vec2 {
    #[inline(always)]
    pub(crate) fn double(self) -> DVec2 {
        dvec2(self.x.into(), self.y.into())
    }
}

impl DVec2 {
    #[inline(always)]
    pub fn single(self) -> Vec2 {
        vec2(self.x as f32, self.y as f32)
    }
}

macro_rules! conversions {
    ($other:ty, $x:ident, $y:ident, $($form:tt)+) => {
        impl From<$other> for Vec2 {
            #[inline]
            fn from($($form)+: $other) -> Self {
                vec2($x, $y)
            }
        }

        impl From<Vec2> for $other {
            #[inline]
            fn from(Vec2 { x: $x, y: $y }: Vec2) -> Self {
                $($form)+
            }
        }
    };
}

conversions!([f32; 2], x, y, [x, y]);
conversions!((f32, f32), x, y, (x, y));
#[cfg(feature = "mint")]
conversions!(mint::Vector2<f32>, x, y, mint::Vector2 { x, y });
#[cfg(feature = "mint")]
conversions!(mint::Point2<f32>, x, y, mint::Point2 { x, y });

impl From<&Vec2> for Vec2 {
    #[inline]
    fn from(vector: &Vec2) -> Self {
        *vector
    }
}
