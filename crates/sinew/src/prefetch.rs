//! Asking for memory before it is needed. A loop that goes by a list of indices otherwise waits for each item in turn.
//!
//! A core has only about ten requests under way. A burst of more stalls it, so kernels spread theirs over their work.

use std::ops::Range;

/// How many items before its use each is asked for: enough work to cover a trip to memory.
pub(crate) const AHEAD: usize = 8;

const CACHE_LINE: usize = 64;

/// Asks for the whole of an item, if there is one.
#[inline(always)]
pub(crate) fn prefetch<T>(item: Option<&T>) {
    if let Some(item) = item {
        let spill = size_of::<T>() - 1 + CACHE_LINE - align_of::<T>().min(CACHE_LINE);
        for line in 0..spill / CACHE_LINE + 1 {
            request(std::ptr::from_ref(item).cast::<i8>().wrapping_add((line * CACHE_LINE).min(size_of::<T>() - 1)));
        }
    }
}

/// Asks for some cache lines of an item of a list, which need not exist.
#[inline(always)]
pub(crate) fn prefetch_lines<T>(items: &[T], index: usize, lines: Range<usize>) {
    lines.for_each(|line| request(items.as_ptr().wrapping_add(index).cast::<i8>().wrapping_add(line * CACHE_LINE)));
}

/// An item that is asked for line by line.
#[derive(Clone, Copy)]
pub(crate) struct Upcoming {
    start: *const i8,
    lines: usize,
}

impl Upcoming {
    pub const NOTHING: Self = Self { start: std::ptr::null(), lines: 0 };

    /// The item that lies some places past this one in its list. It need not be at hand, or even exist.
    #[inline(always)]
    pub fn past<T>(item: &T, places: usize) -> Self {
        Self { start: std::ptr::from_ref(item).wrapping_add(places).cast(), lines: size_of::<T>().div_ceil(CACHE_LINE) }
    }

    #[inline(always)]
    pub fn request(self, line: usize) {
        if line < self.lines {
            request(self.start.wrapping_add(line * CACHE_LINE));
        }
    }
}

/// Into the second cache, which has room for more requests than the first.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn request(address: *const i8) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    fearless_simd::kernel!(
        #[inline(always)]
        fn hint(sse2: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T1>(address);
        }
    );
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        hint(sse2, address);
    }
}

/// Stable Rust has no such hint for other processors.
#[cfg(not(target_arch = "x86_64"))]
fn request(_: *const i8) {}
