//! Vector instructions behind one trait, so that each kernel is written once. Scalar is the same code with one lane.
//!
//! Only operations that IEEE 754 defines to the last bit are offered: no fused multiply-add, no approximate
//! reciprocal, and no hardware minimum, whose treatment of zeros differs between processors.

mod set;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{Add, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Simd as Instructions, f32x4};
pub(crate) use set::{LaneSet, Picks, each, first_lanes};
pub(crate) use vector::Vectors;

/// Constraints or pairs in a block: the lanes of the widest register. Narrower ones take a block in several turns.
pub(crate) const BLOCK: usize = 16;

/// What is kept of one body in one array: x, y, the angular part, and padding.
pub(crate) type Quad = [f32; 4];

/// One number of each constraint in a block.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Column(pub [f32; BLOCK]);

/// The width of the vector instructions that a world uses. Every width gives the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Simd {
    /// One number at a time.
    Scalar,
    /// SSE2, NEON or WebAssembly SIMD.
    Bits128,
    /// AVX2.
    Bits256,
    /// AVX-512.
    Bits512,
}

/// Returns from the function with one of three values: for 512, 256 and 128 bits. It takes the widest instructions that
/// the processor has, up to the width `$limit`, and goes on if there are none.
macro_rules! with_instructions {
    ($limit:expr, |$a:pat_param| $bits512:expr, |$b:pat_param| $bits256:expr, |$c:pat_param| $bits128:expr) => {
        #[cfg(target_arch = "x86_64")]
        {
            with_instructions!($limit, Bits512, as_avx512, |$a| $bits512);
            with_instructions!($limit, Bits256, as_avx2, |$b| $bits256);
            with_instructions!($limit, Bits128, as_sse2, |$c| $bits128);
        }
        #[cfg(target_arch = "aarch64")]
        with_instructions!($limit, Bits128, as_neon, |$c| $bits128);
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        with_instructions!($limit, Bits128, as_wasm_simd128, |$c| $bits128);
        let _ = $limit;
    };
    ($limit:expr, $width:ident, $get:ident, |$token:pat_param| $value:expr) => {
        if let Some($token) = fearless_simd::Level::new().$get().filter(|_| $limit >= $crate::simd::Simd::$width) {
            return $value;
        }
    };
}
pub(crate) use with_instructions;

impl Simd {
    /// The widest that this processor has.
    pub fn widest() -> Self {
        struct Width;
        impl Kernel for Width {
            type Output = usize;
            fn run<L: Lanes>(self, _: L) -> usize {
                L::WIDTH
            }
        }
        match Self::Bits512.run(Width) {
            16 => Self::Bits512,
            8 => Self::Bits256,
            4 => Self::Bits128,
            _ => Self::Scalar,
        }
    }

    /// Runs a kernel on the widest instructions that the processor has, up to this width.
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[allow(unused_macros, reason = "some targets have no vector instructions")]
        macro_rules! run_on {
            ($token:ident, $lanes:path) => {
                $token.vectorize(
                    #[inline(always)]
                    || kernel.run($lanes($token)),
                )
            };
        }
        with_instructions!(
            self,
            |token| run_on!(token, x86::Sixteen::new),
            |token| run_on!(token, x86::Eight),
            |token| run_on!(token, Four)
        );
        kernel.run(One)
    }

    /// Runs a kernel of eight lanes on AVX2 if it may, and else on what every processor of the target has.
    pub(crate) fn run_eight<K: EightWide>(self, kernel: K) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2().filter(|_| self >= Self::Bits256) {
            return avx2.vectorize(
                #[inline(always)]
                || kernel.run(avx2),
            );
        }
        fearless_simd::dispatch!(fearless_simd::Level::baseline(), simd => kernel.run(simd));
    }
}

/// Four registers from an expression for the quad of each lane.
macro_rules! gather {
    ($lanes:expr, |$lane:ident| $quad:expr) => {
        $lanes.gather(
            #[inline(always)]
            |$lane| $quad,
        )
    };
}

/// Hands each lane's quad of four registers to an expression.
macro_rules! scatter {
    ($lanes:expr, $values:expr, |$lane:ident, $quad:pat_param| $put:expr) => {
        $lanes.scatter(
            $values,
            #[inline(always)]
            |$lane, $quad| $put,
        )
    };
}
pub(crate) use {gather, scatter};

/// Work that can be done at any width. All that `run` calls must be inlined, or it loses the wider instructions.
pub(crate) trait Kernel {
    type Output;
    fn run<L: Lanes>(self, lanes: L) -> Self::Output;
}

/// Like a [`Kernel`], for work that comes in eights at any width.
pub(crate) trait EightWide {
    fn run<S: Instructions>(self, simd: S);
}

pub(crate) trait Arithmetic:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self>
{
}

impl<T> Arithmetic for T where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T> + Neg<Output = T>
{
}

/// A set of instructions. Holding one proves that the processor has them.
pub(crate) trait Lanes: Copy {
    type F: Arithmetic;
    const WIDTH: usize;

    fn splat(self, value: f32) -> Self::F;
    fn load(self, values: &[f32]) -> Self::F;
    fn store(self, value: Self::F, values: &mut [f32]);
    /// `yes` where `a < b`, and `no` elsewhere.
    fn if_less(self, a: Self::F, b: Self::F, yes: Self::F, no: Self::F) -> Self::F;
    /// The lanes where `a < b`.
    fn less(self, a: Self::F, b: Self::F) -> LaneSet;
    fn sqrt(self, value: Self::F) -> Self::F;
    fn abs(self, value: Self::F) -> Self::F;
    /// Turns one quad for each lane into four registers.
    fn gather(self, quad: impl Fn(usize) -> Quad) -> [Self::F; 4];
    fn scatter(self, values: [Self::F; 4], put: impl FnMut(usize, Quad));

    #[inline(always)]
    fn at_least(self, value: Self::F, floor: Self::F) -> Self::F {
        self.if_less(floor, value, value, floor)
    }

    #[inline(always)]
    fn at_most(self, value: Self::F, cap: Self::F) -> Self::F {
        self.if_less(value, cap, value, cap)
    }

    #[inline(always)]
    fn between(self, value: Self::F, floor: Self::F, cap: Self::F) -> Self::F {
        self.at_most(self.at_least(value, floor), cap)
    }

    #[inline(always)]
    fn within(self, value: Self::F, bound: Self::F) -> Self::F {
        self.between(value, -bound, bound)
    }

    /// One over a value that is not negative, or zero for zero.
    #[inline(always)]
    fn inverse(self, value: Self::F) -> Self::F {
        let zero = self.splat(0.0);
        self.if_less(self.splat(f32::MIN_POSITIVE), value, self.splat(1.0) / value, zero)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct One;

impl Lanes for One {
    type F = f32;
    const WIDTH: usize = 1;

    #[inline(always)]
    fn splat(self, value: f32) -> f32 {
        value
    }

    #[inline(always)]
    fn load(self, values: &[f32]) -> f32 {
        values[0]
    }

    #[inline(always)]
    fn store(self, value: f32, values: &mut [f32]) {
        values[0] = value;
    }

    #[inline(always)]
    fn if_less(self, a: f32, b: f32, yes: f32, no: f32) -> f32 {
        std::hint::select_unpredictable(a < b, yes, no)
    }

    #[inline(always)]
    fn less(self, a: f32, b: f32) -> LaneSet {
        (a < b).into()
    }

    #[inline(always)]
    fn sqrt(self, value: f32) -> f32 {
        value.sqrt()
    }

    #[inline(always)]
    fn abs(self, value: f32) -> f32 {
        value.abs()
    }

    #[inline(always)]
    fn gather(self, quad: impl Fn(usize) -> Quad) -> Quad {
        quad(0)
    }

    #[inline(always)]
    fn scatter(self, values: Quad, mut put: impl FnMut(usize, Quad)) {
        put(0, values);
    }
}

/// The methods of [`Lanes`] that are the same for every vector type.
macro_rules! elementwise {
    () => {
        #[inline(always)]
        fn splat(self, value: f32) -> Self::F {
            Self::F::splat(self.0, value)
        }

        #[inline(always)]
        fn load(self, values: &[f32]) -> Self::F {
            Self::F::from_slice(self.0, values)
        }

        #[inline(always)]
        fn store(self, value: Self::F, values: &mut [f32]) {
            value.store_slice(values);
        }

        #[inline(always)]
        fn if_less(self, a: Self::F, b: Self::F, yes: Self::F, no: Self::F) -> Self::F {
            a.simd_lt(b).select(yes, no)
        }

        #[inline(always)]
        fn less(self, a: Self::F, b: Self::F) -> LaneSet {
            a.simd_lt(b).to_bitmask() as LaneSet
        }

        #[inline(always)]
        fn sqrt(self, value: Self::F) -> Self::F {
            value.sqrt()
        }

        #[inline(always)]
        fn abs(self, value: Self::F) -> Self::F {
            value.abs()
        }
    };
}
#[cfg(target_arch = "x86_64")]
use elementwise;

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "some targets have no vector instructions")]
struct Four<S>(S);

impl<S: Instructions> Four<S> {
    #[inline(always)]
    fn transposed([a, b, c, d]: [f32x4<S>; 4]) -> [f32x4<S>; 4] {
        let ((ac_low, ac_high), (bd_low, bd_high)) = (a.interleave(c), b.interleave(d));
        let ((x, y), (z, w)) = (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
        [x, y, z, w]
    }
}

impl<S: Instructions> Lanes for Four<S> {
    type F = f32x4<S>;
    const WIDTH: usize = 4;

    elementwise!();

    #[inline(always)]
    fn gather(self, quad: impl Fn(usize) -> Quad) -> [Self::F; 4] {
        Self::transposed([self.load(&quad(0)), self.load(&quad(1)), self.load(&quad(2)), self.load(&quad(3))])
    }

    #[inline(always)]
    fn scatter(self, values: [Self::F; 4], mut put: impl FnMut(usize, Quad)) {
        for (lane, quad) in Self::transposed(values).into_iter().enumerate() {
            put(lane, *quad);
        }
    }
}
