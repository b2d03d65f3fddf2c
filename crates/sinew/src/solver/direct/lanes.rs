//! Numbers with one lane for each system of a batch. An `f64` is such a number with one lane.
//!
//! As in the iterative solver, only operations that IEEE 754 defines to the last bit are offered. So a system gets the
//! same result in any lane of any width.

use std::ops::{Add, AddAssign, BitAnd, BitOr, BitOrAssign, Mul, Neg, Not, Sub, SubAssign};

use fearless_simd::prelude::*;
use fearless_simd::{Simd as Instructions, f64x4, f64x8};

use crate::math::{DVec2, Real, dvec2};
use crate::simd::Arithmetic;

pub(super) const MAX_WIDTH: usize = 8;

/// Holding one proves that the processor has its instructions, which is why new ones are made from old ones.
pub(super) trait SimdReal:
    Arithmetic + Real + Add<f64, Output = Self> + Mul<f64, Output = Self> + Send + Sync + 'static
{
    /// True or false for each lane.
    type Mask: Copy
        + Send
        + Sync
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + BitOrAssign
        + Not<Output = Self::Mask>;

    /// Runs `work` with its instructions. All that `work` does with numbers must be inlined, or it loses them.
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T;
    /// A number with this value in all lanes.
    fn splat(self, value: f64) -> Self;
    fn lane(&self, lane: usize) -> f64;
    fn lane_mut(&mut self, lane: usize) -> &mut f64;

    fn square_root(self) -> Self;
    fn absolute(self) -> Self;
    fn less_than(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// The mask with one lane for each bit.
    fn mask(self, bits: u8) -> Self::Mask;
    fn bits(mask: Self::Mask) -> u8;

    #[inline(always)]
    fn greater_than(self, other: Self) -> Self::Mask {
        other.less_than(self)
    }

    /// Changes the lanes of a mask.
    #[inline(always)]
    fn set_where(&mut self, mask: Self::Mask, value: Self) {
        *self = Self::select(mask, value, *self);
    }
}

impl SimdReal for f64 {
    type Mask = bool;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn splat(self, value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn lane(&self, _: usize) -> f64 {
        *self
    }

    #[inline(always)]
    fn lane_mut(&mut self, _: usize) -> &mut f64 {
        self
    }

    #[inline(always)]
    fn square_root(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn absolute(self) -> Self {
        self.abs()
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> bool {
        self < other
    }

    #[inline(always)]
    fn select(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }

    #[inline(always)]
    fn mask(self, bits: u8) -> bool {
        bits & 1 == 1
    }

    #[inline(always)]
    fn bits(mask: bool) -> u8 {
        mask.into()
    }
}

macro_rules! register {
    ($register:ident) => {
        impl<S: Instructions> Real for $register<S> {
            #[inline(always)]
            fn at_least(self, floor: Self) -> Self {
                self.simd_gt(floor).select(self, floor)
            }

            #[inline(always)]
            fn at_most(self, cap: Self) -> Self {
                self.simd_lt(cap).select(self, cap)
            }
        }

        impl<S: Instructions> SimdReal for $register<S> {
            type Mask = <Self as SimdBase<S>>::Mask;

            #[inline(always)]
            fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
                self.simd.vectorize(work)
            }

            #[inline(always)]
            fn splat(self, value: f64) -> Self {
                SimdBase::splat(self.simd, value)
            }

            #[inline(always)]
            fn lane(&self, lane: usize) -> f64 {
                self[lane % Self::LEN]
            }

            #[inline(always)]
            fn lane_mut(&mut self, lane: usize) -> &mut f64 {
                &mut self[lane % Self::LEN]
            }

            #[inline(always)]
            fn square_root(self) -> Self {
                self.sqrt()
            }

            #[inline(always)]
            fn absolute(self) -> Self {
                self.abs()
            }

            #[inline(always)]
            fn less_than(self, other: Self) -> <Self as SimdReal>::Mask {
                self.simd_lt(other)
            }

            #[inline(always)]
            fn select(mask: <Self as SimdReal>::Mask, yes: Self, no: Self) -> Self {
                mask.select(yes, no)
            }

            #[inline(always)]
            fn mask(self, bits: u8) -> <Self as SimdReal>::Mask {
                SimdMask::from_bitmask(self.simd, bits.into())
            }

            #[inline(always)]
            fn bits(mask: <Self as SimdReal>::Mask) -> u8 {
                mask.to_bitmask() as u8
            }
        }
    };
}

register!(f64x4);
register!(f64x8);

/// A [`DVec2`] in each lane.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Vector<N> {
    pub x: N,
    pub y: N,
}

#[inline(always)]
pub(super) fn vector<N>(x: N, y: N) -> Vector<N> {
    Vector { x, y }
}

impl<N: SimdReal> Vector<N> {
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> DVec2 {
        dvec2(self.x.lane(lane), self.y.lane(lane))
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, value: DVec2) {
        (*self.x.lane_mut(lane), *self.y.lane_mut(lane)) = (value.x, value.y);
    }

    #[inline(always)]
    pub fn set_where(&mut self, mask: N::Mask, value: Self) {
        self.x.set_where(mask, value.x);
        self.y.set_where(mask, value.y);
    }

    #[inline(always)]
    pub fn add_to_lane(&mut self, lane: usize, term: DVec2) {
        self.set_lane(lane, self.lane(lane) + term);
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> N {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> N {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub fn perp(self) -> Self {
        vector(-self.y, self.x)
    }
}

impl<N: SimdReal> Add for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        vector(self.x + other.x, self.y + other.y)
    }
}

impl<N: SimdReal> Sub for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        vector(self.x - other.x, self.y - other.y)
    }
}

impl<N: SimdReal> Neg for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        vector(-self.x, -self.y)
    }
}

impl<N: SimdReal> Mul<N> for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: N) -> Self {
        vector(self.x * factor, self.y * factor)
    }
}

impl<N: SimdReal> AddAssign for Vector<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<N: SimdReal> SubAssign for Vector<N> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
