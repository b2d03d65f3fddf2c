//! Shares independent tasks among threads. No result depends on which thread takes which task.

#[cfg(feature = "parallel")]
use std::sync::{Arc, Mutex, PoisonError};

/// The threads that a step may use. By default that is the caller's alone.
#[derive(Clone, Default)]
pub(crate) struct Workers {
    #[cfg(feature = "parallel")]
    pool: Option<Arc<rayon::ThreadPool>>,
}

#[cfg(not(feature = "parallel"))]
impl Workers {
    pub fn are_several(&self) -> bool {
        false
    }

    pub fn gather<T: Send>(&self, _worthwhile: bool, work: impl FnOnce() -> T + Send) -> T {
        work()
    }

    pub fn for_each<T: Send>(&self, tasks: impl ExactSizeIterator<Item = T> + Send, run: impl Fn(T) + Sync) {
        tasks.for_each(run);
    }
}

#[cfg(feature = "parallel")]
impl Workers {
    pub fn on(pool: Option<Arc<rayon::ThreadPool>>) -> Self {
        Self { pool: pool.filter(|pool| pool.current_num_threads() > 1) }
    }

    pub fn are_several(&self) -> bool {
        self.pool.is_some()
    }

    /// Runs `work` where [`for_each`](Self::for_each) finds the other threads. Waking them takes some tens of
    /// microseconds, so small work is not `worthwhile`.
    pub fn gather<T: Send>(&self, worthwhile: bool, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) if worthwhile => pool.install(work),
            _ => work(),
        }
    }

    pub fn for_each<T: Send>(&self, tasks: impl ExactSizeIterator<Item = T> + Send, run: impl Fn(T) + Sync) {
        let Some(pool) = self.pool.as_ref().filter(|pool| tasks.len() > 1 && pool.current_thread_index().is_some())
        else {
            return tasks.for_each(run);
        };
        let threads = pool.current_num_threads().min(tasks.len());
        let queue = Mutex::new(tasks);
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        fan_out(threads, &|| std::iter::from_fn(next).for_each(&run));
    }
}

/// A thread that is late finds its fraction taken, so nobody waits for it.
#[cfg(feature = "parallel")]
fn fan_out(threads: usize, work: &(impl Fn() + Sync)) {
    if threads == 1 {
        return work();
    }
    rayon::join(|| fan_out(threads / 2, work), || fan_out(threads - threads / 2, work));
}
