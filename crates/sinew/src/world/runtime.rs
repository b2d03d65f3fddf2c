//! How a world uses the computer: instructions, threads, a clock and buffers. None of it changes a result.

use std::sync::Arc;
use std::time::Duration;

use super::{Profile, World};
use crate::crawler::CrawlerStep;
use crate::dynamics::{Buoyancy, FieldPass, NarrowPhase, PairSearch, Touch};
#[cfg(feature = "parallel")]
use crate::error::{Error, Result, check};
use crate::simd::Simd;
use crate::soft::Adhesion;
use crate::solver::Solver;
#[cfg(feature = "parallel")]
use crate::workers::Pool;
use crate::workers::{TaskSystem, Workers};

pub(crate) struct Runtime {
    pub workers: Workers,
    pub clock: fn() -> Duration,
    pub profile: Profile,
    pub pair_search: PairSearch,
    pub narrow_phase: NarrowPhase,
    pub buoyancy: Buoyancy,
    pub fields: FieldPass,
    pub adhesion: Adhesion,
    pub crawlers: CrawlerStep,
    pub solver: Solver,
    pub touches: Vec<Touch>,
}

impl Default for Runtime {
    fn default() -> Self {
        Self {
            workers: Workers::alone(Simd::widest()),
            clock: super::profile::system_clock,
            profile: Profile::default(),
            pair_search: PairSearch::default(),
            narrow_phase: NarrowPhase::default(),
            buoyancy: Buoyancy::default(),
            fields: FieldPass::default(),
            adhesion: Adhesion::default(),
            crawlers: CrawlerStep::default(),
            solver: Solver::default(),
            touches: Vec::new(),
        }
    }
}

/// A copy shares the threads, and grows buffers of its own.
impl Clone for Runtime {
    fn clone(&self) -> Self {
        Self { workers: self.workers.clone(), clock: self.clock, profile: self.profile, ..Self::default() }
    }
}

impl World {
    /// The width of the vector instructions that it uses.
    pub fn simd(&self) -> Simd {
        self.runtime.workers.simd
    }

    /// Uses vector instructions no wider than this. By default it uses the widest that the processor has.
    pub fn set_simd(&mut self, widest: Simd) {
        self.runtime.workers.simd = widest.min(Simd::widest());
    }

    /// Steps on up to this many threads of its own, from 1 to 1,024, but on no more than there are cores. By default
    /// it uses only the one that calls it. They stay awake throughout a step, and sleep between steps. Needs the feature `parallel`.
    #[cfg(feature = "parallel")]
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        check::that((1..=1024).contains(&threads), "threads", threads, "from 1 to 1024")?;
        let count = threads.min(std::thread::available_parallelism().map_or(1, usize::from));
        let pool = (count > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(count).build()).transpose();
        let refused = |error| Error::invalid("threads", threads, format_args!("a number that can be started: {error}"));
        self.runtime.workers = match pool.map_err(refused)? {
            Some(pool) => Workers::on(self.simd(), Pool { threads: Arc::new(pool), is_own: true }),
            None => Workers::alone(self.simd()),
        };
        Ok(())
    }

    /// Steps on a pool of threads that the rest of the game uses too. Needs the feature `parallel`.
    #[cfg(feature = "parallel")]
    pub fn set_pool(&mut self, pool: Arc<rayon::ThreadPool>) {
        self.runtime.workers = Workers::on(self.simd(), Pool { threads: pool, is_own: false });
    }

    /// Steps on the game's own threads, in place of any that were set before. It needs no feature.
    #[doc(alias("job_system", "enqueue_task", "scheduler"))]
    pub fn set_task_system(&mut self, system: Arc<dyn TaskSystem>) {
        self.runtime.workers = Workers::of(self.simd(), system);
    }
}
