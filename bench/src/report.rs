//! The results as Markdown.

use bench_kit::{Contender, Outcome, Settings};

use crate::row::Row;
use crate::table::{figure, section};

const BYTES_PER_MB: f64 = 1e6;

pub fn markdown(rows: &[Row], rounds: usize) -> String {
    let parts = [times(rows), means(rows), quality(rows), memory(rows), scaling(rows), settings(rows), phases(rows)];
    conditions(rows, rounds) + &parts.concat()
}

fn conditions(rows: &[Row], rounds: usize) -> String {
    let listing = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = listing.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let processor = model.map_or(std::env::consts::ARCH, |(_, name)| name.trim());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let note = |applies: fn(&Row) -> bool, text| if rows.iter().any(applies) { text } else { "" };
    let notes = [
        note(|row| row.order.avx2, " Sinew is held to AVX2."),
        note(|row| row.order.cpu_time, " Times on one thread are CPU time."),
        note(|row| row.order.steps < row.order.scene.steps, " The scenes are cut short."),
    ];
    format!("Processor: {processor}. Logical cores: {cores}. Rounds: {rounds}.{}\n", notes.concat())
}

/// The scene's name, one more cell, and a cell for each engine.
fn cells(row: &Row, second: impl ToString, cell: impl Fn(&Outcome) -> String) -> Vec<String> {
    let absent = |engine| if row.crashed[engine as usize] { "crashed" } else { "–" };
    let engines = Contender::ALL.map(|engine| row.outcome(engine).map_or(absent(engine).into(), &cell));
    [name(row), second.to_string()].into_iter().chain(engines).collect()
}

fn name(row: &Row) -> String {
    format!("`{}`", row.order.scene.name)
}

fn times(rows: &[Row]) -> String {
    let line = |row: &Row| {
        let time = |outcome: &Outcome| {
            let [median, p99] = outcome.percentiles.map(figure);
            format!("{} ({median}, {p99})", figure(outcome.mean_ms()))
        };
        let mut cells = cells(row, row.order.threads, time);
        cells.push(row.verdict().map_or("–".into(), |verdict| {
            let caveat = if verdict.counts { "" } else { ", at worse quality" };
            format!("{}× {}{caveat}", figure(verdict.speedup), verdict.peer.title())
        }));
        cells
    };
    let header = ["Scene", "Threads", "Sinew", "Box2D", "Rapier", "Sinew's speed"];
    let caption = "Milliseconds a step: the mean, and in brackets the median and the 99th percentile of one round.";
    section(caption, &header, rows.iter().map(line))
}

fn means(rows: &[Row]) -> String {
    let line = |rows: &[Row]| {
        let verdicts = Vec::from_iter(rows.iter().filter(|row| row.order.scene.rigid).filter_map(Row::verdict));
        let mean = (verdicts.iter().map(|verdict| verdict.speedup.ln()).sum::<f64>() / verdicts.len() as f64).exp();
        let worse = verdicts.iter().filter(|verdict| !verdict.counts).count();
        let counts = [rows[0].order.threads, verdicts.len(), worse].map(|count| count.to_string());
        (verdicts.len() > 1).then(|| counts.into_iter().chain([figure(mean) + "×"]).collect())
    };
    let lines = rows.chunk_by(|a, b| a.order.threads == b.order.threads).filter_map(line);
    let header = ["Threads", "Scenes", "At worse quality", "Geometric mean"];
    section("Sinew's speed against the faster peer, over the rigid scenes.", &header, lines)
}

fn quality(rows: &[Row]) -> String {
    let line = |row: &Row| {
        cells(row, row.order.scene.flaw, |outcome| {
            let faults = if outcome.faults > 0 { format!(", faults: {}", outcome.faults) } else { String::new() };
            figure(outcome.flaw) + &faults + if row.fails_job(outcome) { ", fails" } else { "" }
        })
    };
    // Threads don't change what is simulated, so a scene's first row speaks for it.
    let is_first = |&(index, row): &(usize, &Row)| rows[..index].iter().all(|earlier| name(earlier) != name(row));
    let lines = rows.iter().enumerate().filter(is_first).map(|(_, row)| line(row));
    section("Quality: less is better.", &["Scene", "Measure", "Sinew", "Box2D", "Rapier"], lines)
}

fn memory(rows: &[Row]) -> String {
    let cell =
        |outcome: &Outcome| format!("{} ({})", figure(outcome.peak_bytes as f64 / BYTES_PER_MB), outcome.allocations);
    let lines = rows.iter().map(|row| cells(row, row.order.threads, cell));
    let caption = "Peak heap in MB, and in brackets the allocations in a median step.";
    section(caption, &["Scene", "Threads", "Sinew", "Box2D", "Rapier"], lines)
}

fn scaling(rows: &[Row]) -> String {
    let line = |row: &Row| {
        let is_baseline = |other: &&Row| Some(other.order.scene.name) == row.order.scene.baseline;
        let baseline = rows.iter().filter(is_baseline).find(|other| other.order.threads == row.order.threads)?;
        let (this, base) = (row.outcome(Contender::Sinew)?, baseline.outcome(Contender::Sinew)?);
        let ratios = [this.mean_ms() / base.mean_ms(), this.peak_bytes as f64 / base.peak_bytes as f64];
        Some([name(row), name(baseline)].into_iter().chain(ratios.map(|ratio| figure(ratio) + "×")).collect())
    };
    section("How Sinew's cost scales.", &["Scene", "Against", "Time", "Memory"], rows.iter().filter_map(line))
}

fn settings(rows: &[Row]) -> String {
    let lines = rows.iter().flat_map(|row| {
        let tuned = Contender::ALL.into_iter().zip(row.settings).filter(|&(_, settings)| settings != Settings::DEFAULT);
        tuned.map(|(engine, settings)| vec![name(row), engine.title().into(), format!("`{settings}`")])
    });
    section("Where a peer is not at its defaults.", &["Scene", "Peer", "Settings"], lines)
}

fn phases(rows: &[Row]) -> String {
    let table = |engine: Contender| {
        let outcomes = || rows.iter().filter_map(|row| Some((row, &row.outcome(engine)?.phases)));
        let Some((_, first)) = outcomes().find(|(_, phases)| !phases.is_empty()) else { return String::new() };
        let header =
            Vec::from_iter(["Scene", "Threads"].into_iter().chain(first.iter().map(|(name, _)| name.as_str())));
        let lines = outcomes().filter(|(_, phases)| phases.len() == first.len()).map(|(row, phases)| {
            let times = phases.iter().map(|&(_, time)| figure(time));
            [name(row), row.order.threads.to_string()].into_iter().chain(times).collect()
        });
        section(&format!("Milliseconds in each phase, by {}'s own clock.", engine.title()), &header, lines)
    };
    Contender::ALL.map(table).concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::row::tests::row;

    #[test]
    fn the_report_has_ratios_their_mean_and_scaling() {
        let rows = [
            row("many_pyramids", &[(2.0, 0.0, 0), (4.0, 0.0, 0), (9.0, 0.0, 0)]),
            row("tumbler", &[(1.0, 7.0, 0), (9.0, 0.0, 0), (8.0, 0.0, 0)]),
            row("many_pyramids_220k", &[(24.0, 0.0, 0)]),
        ];
        let text = Vec::from_iter(markdown(&rows, 1).split_whitespace()).join(" ");
        for expected in [
            "| 2.00× Box2D |",
            "| 8.00× Rapier, at worse quality |",
            "| 1 | 2 | 1 | 4.00× |",
            "| `many_pyramids_220k` | `many_pyramids` | 12.0× | 1.00× |",
        ] {
            assert!(text.contains(expected), "{expected} is not in {text}");
        }
    }
}
