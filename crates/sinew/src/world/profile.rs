//! Where the time of a step went.

use std::time::Duration;

use super::World;

/// The times and counts of one step, from [`World::profile`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// Finding the pairs of shapes whose boxes overlap.
    pub(crate) broad_phase: Duration,
    /// Finding where they touch.
    pub(crate) narrow_phase: Duration,
    /// Sorting what is awake into islands and batches.
    pub(crate) plan: Duration,
    /// Meeting the constraints and moving the bodies.
    pub(crate) solve: Duration,
    /// Bouncing, and sweeping fast bodies.
    pub(crate) sweep: Duration,
    /// Fluids, winches, crawlers, breaking, sleep and events.
    pub(crate) upkeep: Duration,
    /// Bodies that were moved. A piece of a rope or a soft body counts as one.
    pub awake_bodies: usize,
    /// Pairs of shapes that were looked at.
    pub pairs: usize,
    /// Contacts and joints that were solved.
    pub constraints: usize,
    /// Sets of awake bodies that constraints hold together. What leaves a large one counts with it for up to 16 steps more.
    pub islands: usize,
    /// How many islands were solved directly, contacts and all: small ones with a rope, a soft body or an
    /// exact joint, and slender or small ones under a heavy load.
    pub direct_islands: usize,
    /// How many islands took more than the usual four substeps, to bear a heavy load. The rest were iterated as usual.
    pub refined_islands: usize,
    /// The most substeps that any island took.
    pub most_substeps: usize,
    /// How often an island was solved once more, because it met a load that its method could not bear.
    pub repeated_islands: usize,
    /// How often the direct solver ran out of iterations in a substep, and went on with the best that it had found.
    pub unconverged_solves: usize,
    /// Bodies that lie so deep in so many others that they collide with only a few of those at a time, until the heap has
    /// spread. It stays 0 unless hundreds are put in one spot.
    pub buried_bodies: usize,
}

impl Profile {
    /// The name and the time of each phase. Another release may divide a step into other phases.
    pub fn phases(&self) -> impl Iterator<Item = (&'static str, Duration)> + use<> {
        let Self { broad_phase, narrow_phase, plan, solve, sweep, upkeep, .. } = *self;
        ["broad phase", "narrow phase", "plan", "solve", "sweep", "upkeep"].into_iter().zip([
            broad_phase,
            narrow_phase,
            plan,
            solve,
            sweep,
            upkeep,
        ])
    }

    /// The time of the whole step.
    pub fn total(&self) -> Duration {
        self.phases().map(|(_, time)| time).sum()
    }
}

impl World {
    /// The times and counts of the last step.
    pub fn profile(&self) -> Profile {
        self.runtime.profile
    }

    /// Times the phases with a clock of your own, which gives the time since any fixed moment. In a browser the
    /// standard library has none, and without this all times are zero.
    pub fn set_clock(&mut self, clock: fn() -> Duration) {
        self.runtime.clock = clock;
    }
}

pub(super) fn system_clock() -> Duration {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    let in_browser = cfg!(all(target_family = "wasm", target_os = "unknown"));
    if in_browser { Duration::ZERO } else { START.get_or_init(std::time::Instant::now).elapsed() }
}

pub(super) struct Stopwatch {
    clock: fn() -> Duration,
    last: Duration,
}

impl Stopwatch {
    pub fn start(clock: fn() -> Duration) -> Self {
        Self { clock, last: clock() }
    }

    /// The time since the last lap.
    pub fn lap(&mut self) -> Duration {
        let now = (self.clock)();
        now.saturating_sub(std::mem::replace(&mut self.last, now))
    }
}
