//! Counting the heap. Box2D's backend sends its C allocations through here too.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);
static CALLS: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static HEAP: Counting = Counting;

fn count(taken: usize, returned: usize) {
    let change = taken.wrapping_sub(returned);
    PEAK.fetch_max(LIVE.fetch_add(change, Relaxed).wrapping_add(change), Relaxed);
    CALLS.fetch_add(1, Relaxed);
}

// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}

/// The most bytes that were allocated at one time.
pub fn peak() -> usize {
    PEAK.load(Relaxed)
}

/// How often memory was asked for.
pub fn calls() -> usize {
    CALLS.load(Relaxed)
}

/// Leaves out of the peak whatever `work` allocates and frees again.
pub fn aside(work: impl FnOnce()) {
    let before = peak();
    work();
    PEAK.store(before.max(LIVE.load(Relaxed)), Relaxed);
}
