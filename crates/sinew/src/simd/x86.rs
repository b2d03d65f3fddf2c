//! Lanes for AVX2 and AVX-512.

use std::arch::x86_64::{
    __m256, __m512, __m512i, _mm256_shuffle_ps, _mm256_unpackhi_ps, _mm256_unpacklo_ps, _mm512_max_ps, _mm512_min_ps,
    _mm512_permutex2var_ps,
};

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, Avx512, f32x4, f32x8, f32x16, kernel, u32x16};

use super::{LaneSet, Lanes, Quad, elementwise};

#[derive(Clone, Copy)]
pub(super) struct Eight(pub Avx2);

kernel!(
    /// Transposes each half on its own, since shuffles across halves are three times as slow.
    #[inline(always)]
    fn transpose_halves(avx2: Avx2, rows: [__m256; 4]) -> [__m256; 4] {
        let [a, b, c, d] = rows;
        let (ab_low, ab_high) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
        let (cd_low, cd_high) = (_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
        [
            _mm256_shuffle_ps::<0x44>(ab_low, cd_low),
            _mm256_shuffle_ps::<0xee>(ab_low, cd_low),
            _mm256_shuffle_ps::<0x44>(ab_high, cd_high),
            _mm256_shuffle_ps::<0xee>(ab_high, cd_high),
        ]
    }
);

impl Eight {
    #[inline(always)]
    fn transposed(self, [a, b, c, d]: [f32x8<Avx2>; 4]) -> [f32x8<Avx2>; 4] {
        let [x, y, z, w] = transpose_halves(self.0, [a.into(), b.into(), c.into(), d.into()]);
        [x.simd_into(self.0), y.simd_into(self.0), z.simd_into(self.0), w.simd_into(self.0)]
    }
}

#[inline(always)]
fn pair<S: Simd>(token: S, low: Quad, high: Quad) -> f32x8<S> {
    f32x4::load_array(token, low).combine(f32x4::load_array(token, high))
}

impl Lanes for Eight {
    type F = f32x8<Avx2>;
    const WIDTH: usize = 8;

    elementwise!();

    #[inline(always)]
    fn gather(self, quad: impl Fn(usize) -> Quad) -> [Self::F; 4] {
        let (a, b) = (pair(self.0, quad(0), quad(4)), pair(self.0, quad(1), quad(5)));
        let (c, d) = (pair(self.0, quad(2), quad(6)), pair(self.0, quad(3), quad(7)));
        self.transposed([a, b, c, d])
    }

    #[inline(always)]
    fn scatter(self, values: [Self::F; 4], mut put: impl FnMut(usize, Quad)) {
        for (lane, quads) in self.transposed(values).into_iter().enumerate() {
            let (low, high) = quads.split();
            put(lane, *low);
            put(lane + 4, *high);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sixteen(Avx512, Interleaving);

/// The indices that interleave the lower halves of two registers, and the upper ones.
type Interleaving = [u32x16<Avx512>; 2];

kernel!(
    #[inline(always)]
    fn permute(avx512: Avx512, a: __m512, indices: __m512i, b: __m512) -> __m512 {
        _mm512_permutex2var_ps(a, indices, b)
    }
);

// On x86 these two are just the comparisons of `at_least` and `at_most`, for zeros and NaN too.
kernel!(
    #[inline(always)]
    fn greater(avx512: Avx512, a: __m512, b: __m512) -> __m512 {
        _mm512_max_ps(a, b)
    }
);

kernel!(
    #[inline(always)]
    fn lesser(avx512: Avx512, a: __m512, b: __m512) -> __m512 {
        _mm512_min_ps(a, b)
    }
);

impl Sixteen {
    /// If the compiler knew the indices, it would take a scatter apart into three times as many narrow shuffles.
    #[inline(always)]
    pub fn new(token: Avx512) -> Self {
        const LOWER: [u32; 16] = [0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23];
        let lower = u32x16::from_slice(token, std::hint::black_box(&LOWER));
        Self(token, [lower, lower + 8])
    }

    #[inline(always)]
    fn interleave(self, a: f32x16<Avx512>, b: f32x16<Avx512>) -> (f32x16<Avx512>, f32x16<Avx512>) {
        let Self(token, [lower, upper]) = self;
        let (low, high) =
            (permute(token, a.into(), lower.into(), b.into()), permute(token, a.into(), upper.into(), b.into()));
        (low.simd_into(token), high.simd_into(token))
    }

    #[inline(always)]
    fn four_quads(self, quad: &impl Fn(usize) -> Quad, first: usize) -> f32x16<Avx512> {
        pair(self.0, quad(first), quad(first + 1)).combine(pair(self.0, quad(first + 2), quad(first + 3)))
    }

    #[inline(always)]
    fn put_four(quads: f32x16<Avx512>, put: &mut impl FnMut(usize, Quad), first: usize) {
        let (low, high) = quads.split();
        let ((a, b), (c, d)) = (low.split(), high.split());
        put(first, *a);
        put(first + 1, *b);
        put(first + 2, *c);
        put(first + 3, *d);
    }
}

impl Lanes for Sixteen {
    type F = f32x16<Avx512>;
    const WIDTH: usize = 16;

    elementwise!();

    #[inline(always)]
    fn at_least(self, value: Self::F, floor: Self::F) -> Self::F {
        greater(self.0, value.into(), floor.into()).simd_into(self.0)
    }

    #[inline(always)]
    fn at_most(self, value: Self::F, cap: Self::F) -> Self::F {
        lesser(self.0, value.into(), cap.into()).simd_into(self.0)
    }

    #[inline(always)]
    fn gather(self, quad: impl Fn(usize) -> Quad) -> [Self::F; 4] {
        let (xz_low, yw_low) = self.four_quads(&quad, 0).deinterleave(self.four_quads(&quad, 4));
        let (xz_high, yw_high) = self.four_quads(&quad, 8).deinterleave(self.four_quads(&quad, 12));
        let ((x, z), (y, w)) = (xz_low.deinterleave(xz_high), yw_low.deinterleave(yw_high));
        [x, y, z, w]
    }

    #[inline(always)]
    fn scatter(self, [x, y, z, w]: [Self::F; 4], mut put: impl FnMut(usize, Quad)) {
        let ((xz_low, xz_high), (yw_low, yw_high)) = (self.interleave(x, z), self.interleave(y, w));
        let ((a, b), (c, d)) = (self.interleave(xz_low, yw_low), self.interleave(xz_high, yw_high));
        Self::put_four(a, &mut put, 0);
        Self::put_four(b, &mut put, 4);
        Self::put_four(c, &mut put, 8);
        Self::put_four(d, &mut put, 12);
    }
}
