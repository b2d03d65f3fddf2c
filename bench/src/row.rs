//! The results of one scene at one thread count, and who won.

use bench_kit::{Contender, Order, Outcome, Settings};

/// Figures of quality this close, in millimetres or per cent, differ by rounding alone.
const SAME_QUALITY: f64 = 0.1;

/// The arrays are in the order of [`Contender::ALL`].
pub struct Row {
    pub order: Order,
    pub settings: [Settings; 3],
    pub outcomes: [Option<Outcome>; 3],
    pub crashed: [bool; 3],
}

/// Sinew against the faster peer that does the scene's job.
#[derive(Debug, PartialEq)]
pub struct Verdict {
    pub peer: Contender,
    pub speedup: f64,
    /// Whether Sinew does the job too or, in a scene without one, has at least that peer's quality.
    pub counts: bool,
}

impl Row {
    pub fn new(order: Order) -> Self {
        Self { order, settings: [Settings::DEFAULT; 3], outcomes: Default::default(), crashed: [false; 3] }
    }

    pub fn outcome(&self, engine: Contender) -> Option<&Outcome> {
        self.outcomes[engine as usize].as_ref()
    }

    pub fn finishers(&self) -> impl Iterator<Item = (Contender, &Outcome)> {
        Contender::ALL.into_iter().filter_map(|engine| Some((engine, self.outcome(engine)?)))
    }

    pub fn fails_job(&self, outcome: &Outcome) -> bool {
        self.order.scene.job.is_some_and(|limit| !outcome.does_job(limit))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let ours = self.outcome(Contender::Sinew)?;
        let peers =
            self.finishers().filter(|&(engine, outcome)| engine != Contender::Sinew && !self.fails_job(outcome));
        let (peer, theirs) = peers.min_by(|(_, a), (_, b)| a.mean_ms().total_cmp(&b.mean_ms()))?;
        let counts = match self.order.scene.job {
            Some(limit) => ours.does_job(limit),
            None => ours.faults <= theirs.faults && ours.flaw <= theirs.flaw + SAME_QUALITY,
        };
        Some(Verdict { peer, speedup: theirs.mean_ms() / ours.mean_ms(), counts })
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// From each engine's milliseconds, flaw and faults.
    pub fn row(order: &str, results: &[(f64, f64, usize)]) -> Row {
        let mut row = Row::new(order.parse().unwrap());
        for (slot, &(time, flaw, faults)) in row.outcomes.iter_mut().zip(results) {
            *slot = Some(Outcome { times: vec![time], flaw, faults, peak_bytes: 1_000_000, ..Outcome::default() });
        }
        row
    }

    #[test]
    fn a_time_counts_only_at_the_quality_of_the_faster_peer() {
        let verdict = |flaw, faults| row("tumbler", &[(1.0, flaw, faults), (3.0, 9.0, 0), (2.0, 5.0, 0)]).verdict();
        assert_eq!(verdict(5.0, 0), Some(Verdict { peer: Contender::Rapier, speedup: 2.0, counts: true }));
        for (flaw, faults) in [(6.0, 0), (1.0, 1), (f64::NAN, 0)] {
            assert!(!verdict(flaw, faults).unwrap().counts);
        }
    }

    #[test]
    fn where_there_is_a_job_only_those_that_do_it_compete() {
        let verdict = |flaw| row("rope_peg", &[(1.0, flaw, 0), (8.0, 0.2, 0), (2.0, 0.2, 1)]).verdict();
        assert_eq!(verdict(0.9), Some(Verdict { peer: Contender::Box2d, speedup: 8.0, counts: true }));
        assert!(!verdict(1.1).unwrap().counts);
    }
}
