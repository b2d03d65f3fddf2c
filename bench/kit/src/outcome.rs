//! What an engine's program answers.

use std::fmt;
use std::str::FromStr;

/// What a run measured. Written as a line of figures, a line of times, and a line for each phase.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The scene's figure of quality. Less is better.
    pub flaw: f64,
    /// How many things went wholly wrong, such as by falling through the ground.
    pub faults: usize,
    pub peak_bytes: usize,
    /// The median number of allocations in a step.
    pub allocations: usize,
    /// The median and the 99th percentile of the milliseconds in a step, of the first round as it happened.
    pub percentiles: [f64; 2],
    /// Milliseconds for each step, but for a first one in which the engines find their contacts.
    pub times: Vec<f64>,
    /// The mean milliseconds of each phase.
    pub phases: Vec<(String, f64)>,
}

impl Outcome {
    pub fn mean_ms(&self) -> f64 {
        self.times.iter().sum::<f64>() / self.times.len() as f64
    }

    pub fn slowest_ms(&self) -> f64 {
        self.times.iter().copied().fold(0.0, f64::max)
    }

    pub fn does_job(&self, limit: f64) -> bool {
        self.flaw <= limit && self.faults == 0
    }

    /// Takes in another round. Every round does the same work, so each step keeps its least disturbed time.
    pub fn merge(&mut self, round: &Self) {
        self.times.iter_mut().zip(&round.times).for_each(|(time, other)| *time = time.min(*other));
        self.phases.iter_mut().zip(&round.phases).for_each(|((_, time), (_, other))| *time = time.min(*other));
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [median, p99] = self.percentiles;
        writeln!(out, "{} {} {} {} {median} {p99}", self.flaw, self.faults, self.peak_bytes, self.allocations)?;
        self.times.iter().try_for_each(|time| write!(out, "{time} "))?;
        self.phases.iter().try_for_each(|(name, time)| write!(out, "\n{time} {name}"))
    }
}

impl FromStr for Outcome {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        read(text).ok_or_else(|| format!("`{text}` is not the outcome of a run"))
    }
}

fn read(text: &str) -> Option<Outcome> {
    let numbers = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<f64>>>();
    let phase = |line: &str| line.split_once(' ').and_then(|(time, name)| Some((name.to_owned(), time.parse().ok()?)));
    let mut lines = text.lines();
    let [flaw, faults, peak_bytes, allocations, median, p99] = numbers(lines.next()?)?.try_into().ok()?;
    let [faults, peak_bytes, allocations] = [faults, peak_bytes, allocations].map(|count| count as usize);
    let times = numbers(lines.next()?)?;
    let phases = lines.map(phase).collect::<Option<_>>()?;
    Some(Outcome { flaw, faults, peak_bytes, allocations, percentiles: [median, p99], times, phases })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outcome_survives_as_text() {
        let (times, phases) = (vec![0.1, 4.0], vec![("find pairs".to_owned(), 0.5)]);
        let outcome = Outcome {
            flaw: f64::INFINITY,
            faults: 1,
            peak_bytes: 2,
            allocations: 3,
            percentiles: [0.1, 4.0],
            times,
            phases,
        };
        assert_eq!(outcome.to_string().parse(), Ok(outcome));
    }

    #[test]
    fn merging_drops_noise_and_keeps_a_true_spike() {
        let mut outcome = Outcome { times: vec![9.0, 4.0, 1.0], ..Outcome::default() };
        outcome.merge(&Outcome { times: vec![1.0, 4.0, 7.0], ..Outcome::default() });
        assert_eq!((outcome.mean_ms(), outcome.slowest_ms()), (2.0, 4.0));
    }
}
