//! Estimates what many cores would give, from the time of each task on one.
//!
//! The tasks of each call are dealt out in order, each to the core that is free first. That leaves out the cost of waking
//! threads and of sharing memory, so a real machine gains less.

use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

const CORES: [usize; 2] = [8, 16];

#[derive(Default)]
struct Shared {
    /// The time of all tasks, and the time that they would take on each of [`CORES`].
    total: Duration,
    spans: [Duration; 2],
}

/// A task system that runs every task on the caller's thread, and times it.
#[derive(Default)]
pub struct Estimate(Mutex<Shared>);

/// Wall time, since a thread's own clock takes longer to read than some tasks take to run.
pub fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

impl sinew::TaskSystem for Estimate {
    fn threads(&self) -> usize {
        CORES[1]
    }

    fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        let (mut shared, mut busy) = (self.0.lock().expect("no task panics"), [[Duration::ZERO; CORES[1]]; 2]);
        for index in 0..count {
            let start = clock();
            task(index);
            let time = clock() - start;
            shared.total += time;
            for (busy, cores) in busy.iter_mut().zip(CORES) {
                *busy[..cores].iter_mut().min().expect("there are cores") += time;
            }
        }
        shared.spans.iter_mut().zip(busy).for_each(|(span, busy)| *span += busy.into_iter().max().unwrap_or_default());
    }
}

impl Estimate {
    pub fn start_step(&self) {
        *self.0.lock().expect("no task panics") = Shared::default();
    }

    /// Milliseconds of a step that took this long.
    pub fn phases(&self, step: Duration) -> Vec<(&'static str, f64)> {
        let shared = self.0.lock().expect("no task panics");
        let unshared = step.saturating_sub(shared.total);
        let [eight, sixteen] = shared.spans.map(|span| unshared + span);
        let times = [("on 1 core", step), ("not shared", unshared), ("on 8 cores", eight), ("on 16 cores", sixteen)];
        times.map(|(name, time)| (name, 1000.0 * time.as_secs_f64())).into()
    }
}
