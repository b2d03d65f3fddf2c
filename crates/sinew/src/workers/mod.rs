//! Shares independent tasks among threads. No result depends on which thread takes which task, or on how many there are.

#[cfg(feature = "parallel")]
mod pool;

use std::sync::{Arc, Mutex, PoisonError};

#[cfg(feature = "parallel")]
pub(crate) use pool::Pool;

use crate::simd::Simd;

/// The most tasks that are handed out at once. They wait on the stack, since a step must not allocate.
const ROUND: usize = 128;
/// Work that can be cut anywhere is cut into this many tasks for each thread, so that none waits long for the last.
const TASKS_PER_THREAD: usize = 4;

/// A game's own threads, for [`World::set_task_system`](crate::World::set_task_system).
///
/// ```
/// use std::sync::Arc;
///
/// /// A real one would keep its threads from call to call.
/// struct TwoThreads;
///
/// impl sinew::TaskSystem for TwoThreads {
///     fn threads(&self) -> usize {
///         2
///     }
///
///     fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
///         std::thread::scope(|scope| {
///             scope.spawn(|| (count / 2..count).for_each(task));
///             (0..count / 2).for_each(task);
///         });
///     }
/// }
///
/// let mut world = sinew::World::new();
/// world.set_task_system(Arc::new(TwoThreads));
/// world.step();
/// ```
pub trait TaskSystem: Send + Sync {
    /// How many tasks can run at once. It is asked once, and decides only how finely work is cut.
    fn threads(&self) -> usize;

    /// Calls `task` with each number below `count`, in any order and on any threads, and returns when all calls have.
    ///
    /// No task waits for another or calls this again. Neighbouring numbers mostly work on neighbouring memory.
    fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync));
}

/// The instructions and the threads that a step may use.
#[derive(Clone)]
pub(crate) struct Workers {
    pub simd: Simd,
    /// With its number of threads, which is at least two.
    system: Option<(Arc<dyn TaskSystem>, usize)>,
    #[cfg(feature = "parallel")]
    pool: Option<Arc<Pool>>,
}

impl Workers {
    /// The caller's thread alone.
    pub fn alone(simd: Simd) -> Self {
        Self {
            simd,
            system: None,
            #[cfg(feature = "parallel")]
            pool: None,
        }
    }

    pub fn of(simd: Simd, system: Arc<dyn TaskSystem>) -> Self {
        let (threads, mut workers) = (system.threads().min(ROUND), Self::alone(simd));
        workers.system = (threads > 1).then_some((system, threads));
        workers
    }

    #[cfg(feature = "parallel")]
    pub fn on(simd: Simd, pool: Pool) -> Self {
        let pool = Arc::new(pool);
        let workers = Self::of(simd, pool.clone());
        Self { pool: workers.are_several().then_some(pool), ..workers }
    }

    pub fn are_several(&self) -> bool {
        self.system.is_some()
    }

    /// Into how many tasks to cut work that can be cut anywhere.
    pub fn task_count(&self) -> usize {
        self.system.as_ref().map_or(1, |(_, threads)| TASKS_PER_THREAD * threads)
    }

    /// Runs `work` on one of a pool's threads, which saves waking one at each [`for_each`](Self::for_each) in it.
    pub fn gather<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        #[cfg(feature = "parallel")]
        if let Some(pool) = &self.pool {
            return pool.lead(work);
        }
        work()
    }

    pub fn for_each<T: Send>(&self, mut tasks: impl Iterator<Item = T>, run: impl Fn(T) + Sync) {
        let run: &(dyn Fn(T) + Sync) = &run;
        match &self.system {
            Some((system, _)) => while share_round(&**system, &mut tasks, run) == ROUND {},
            None => tasks.for_each(run),
        }
    }
}

/// Runs up to [`ROUND`] tasks, and returns how many there were.
fn share_round<T: Send>(
    system: &dyn TaskSystem,
    tasks: &mut dyn Iterator<Item = T>,
    run: &(dyn Fn(T) + Sync),
) -> usize {
    let mut slots = [const { Mutex::new(None) }; ROUND];
    let count = slots.iter_mut().zip(tasks).map(|(slot, task)| *slot = Mutex::new(Some(task))).count();
    let take = |index: usize| slots.get(index)?.lock().unwrap_or_else(PoisonError::into_inner).take();
    if count > 1 {
        system.run(count, &|index| take(index).into_iter().for_each(run));
    }
    // A lone task stays on this thread, and so does any that the system has left out.
    (0..count).filter_map(take).for_each(run);
    count
}

/// The buffers of `count` tasks. Further ones keep their memory for later.
pub(crate) fn task_buffers<T: Default>(buffers: &mut Vec<T>, count: usize) -> &mut [T] {
    buffers.resize_with(buffers.len().max(count), T::default);
    &mut buffers[..count]
}
