//! Where the time of a run went: for the summary, and for `--profile`.

use std::fmt;
use std::time::Duration;

use sinew::Profile;

/// The profiles of all the steps of a run.
#[derive(Default)]
pub struct Timing {
    steps: u64,
    phases: Vec<Series>,
    whole: Series,
    counts: Vec<Series>,
}

#[derive(Default)]
struct Series {
    name: &'static str,
    sum: f64,
    most: f64,
}

impl Series {
    fn add(&mut self, name: &'static str, value: f64) {
        *self = Self { name, sum: self.sum + value, most: self.most.max(value) };
    }
}

fn add_all(series: &mut Vec<Series>, values: impl IntoIterator<Item = (&'static str, f64)>) {
    for (index, (name, value)) in values.into_iter().enumerate() {
        series.resize_with(series.len().max(index + 1), Series::default);
        series[index].add(name, value);
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

impl Timing {
    pub fn add(&mut self, profile: &Profile) {
        self.steps += 1;
        self.whole.add("whole step", milliseconds(profile.total()));
        add_all(&mut self.phases, profile.phases().map(|(name, time)| (name, milliseconds(time))));
        let counts = [
            ("awake bodies", profile.awake_bodies),
            ("  buried", profile.buried_bodies),
            ("pairs", profile.pairs),
            ("constraints", profile.constraints),
            ("islands", profile.islands),
            ("  direct", profile.direct_islands),
            ("  refined", profile.refined_islands),
            ("  repeated", profile.repeated_islands),
            ("substeps", profile.most_substeps),
            ("unconverged", profile.unconverged_solves),
        ];
        add_all(&mut self.counts, counts.map(|(name, count)| (name, count as f64)));
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn mean_milliseconds(&self) -> f64 {
        self.mean(&self.whole)
    }

    fn mean(&self, series: &Series) -> f64 {
        series.sum / self.steps as f64
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:14}{:>10}{:>12}{:>7}", "phase", "mean ms", "slowest ms", "share")?;
        for phase in self.phases.iter().chain([&self.whole]) {
            let share = 100.0 * phase.sum / self.whole.sum.max(f64::MIN_POSITIVE);
            writeln!(f, "{:14}{:10.4}{:12.4}{share:6.0}%", phase.name, self.mean(phase), phase.most)?;
        }
        writeln!(f, "\n{:14}{:>10}{:>12}", "count", "mean", "most")?;
        self.counts
            .iter()
            .try_for_each(|count| writeln!(f, "{:14}{:10.1}{:12}", count.name, self.mean(count), count.most))
    }
}
