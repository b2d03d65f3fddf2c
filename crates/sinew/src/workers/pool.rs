//! A Rayon pool as a task system.
//!
//! A step hands out tasks some twenty times, with gaps in which Rayon's threads would fall asleep. To wake one takes as
//! long as a task does. So they wait for each other awake.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::{ROUND, TaskSystem};

pub(crate) struct Pool {
    pub threads: Arc<rayon::ThreadPool>,
    /// Whether the rest of the game has no use for them.
    pub is_own: bool,
}

thread_local! {
    /// Whether a step waits for this thread. It may then still pick up a call to stand by, which it must not obey.
    static IS_NEEDED: Cell<bool> = const { Cell::new(false) };
}

/// Does something when it is dropped, so that a panic leaves no thread waiting.
struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        self.0();
    }
}

fn while_needed<T>(work: impl FnOnce() -> T) -> T {
    let before = IS_NEEDED.replace(true);
    let _restore = Finally(|| IS_NEEDED.set(before));
    work()
}

/// Calls `work` for each number of a range that is not empty, on as many threads as are free.
fn fan_out(range: Range<usize>, is_needed: bool, work: &(dyn Fn(usize) + Sync)) {
    if range.len() == 1 {
        return work(range.start);
    }
    let middle = range.start.midpoint(range.end);
    let half = |range: Range<usize>| move || fan_out(range, is_needed, work);
    let both = || rayon::join(half(range.start..middle), half(middle..range.end));
    if is_needed {
        while_needed(both)
    } else {
        both()
    };
}

impl Pool {
    /// Runs a step on one of its threads. If they are its own, the others stand by.
    pub fn lead<T: Send>(&self, step: impl FnOnce() -> T + Send) -> T {
        if !self.is_own {
            return self.threads.install(step);
        }
        let is_over = AtomicBool::new(false);
        let stand_by = |_| {
            while !(is_over.load(Relaxed) || IS_NEEDED.get()) {
                if rayon::yield_now() != Some(rayon::Yield::Executed) {
                    std::thread::yield_now();
                }
            }
        };
        let lead = || {
            let _dismiss = Finally(|| is_over.store(true, Relaxed));
            while_needed(step)
        };
        self.threads.install(|| rayon::join(lead, || fan_out(1..self.threads(), false, &stand_by)).0)
    }
}

impl TaskSystem for Pool {
    fn threads(&self) -> usize {
        self.threads.current_num_threads()
    }

    /// Each thread takes a range of the tasks, so that it meets the same memory from call to call. Then it helps the
    /// others from their far ends. The joins order all memory; the flags only share the tasks out.
    fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        let (taken, done) = ([const { AtomicBool::new(false) }; ROUND], AtomicUsize::new(0));
        let hands = self.threads().min(count);
        let help = |hand: usize| {
            let own = count * hand / hands..count * (hand + 1) / hands;
            for index in own.clone().chain((0..own.start).rev()).chain((own.end..count).rev()) {
                if !taken[index].load(Relaxed) && !taken[index].swap(true, Relaxed) {
                    let _count = Finally(|| _ = done.fetch_add(1, Relaxed));
                    task(index);
                }
            }
            while self.is_own && done.load(Relaxed) < count {
                std::thread::yield_now();
            }
        };
        self.threads.install(|| fan_out(0..hands, true, &help));
    }
}
