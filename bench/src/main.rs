//! Times Sinew, Box2D and Rapier on the same scenes. See `README.md` for the method.

mod chart;
mod json;
mod options;
mod programs;
mod report;
mod row;
mod table;
mod tuning;

use std::io::Write;
use std::process::ExitCode;

use bench_kit::{Contender, Order, Outcome};
use options::Options;
use programs::Programs;
use row::Row;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    run().map_or_else(
        |problem| {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<()> {
    let mut out = std::io::stdout();
    let Some(options) = Options::parse(std::env::args_os().skip(1).collect())? else {
        return Ok(write!(out, "{}", options::HELP)?);
    };
    let orders = options.orders()?;
    let runs = orders.iter().flat_map(|order| options.engines_for(order.scene).map(move |engine| (engine, order)));
    let programs = Programs::build(runs)?;
    if options.tune {
        return tuning::search_all(&options, &programs, &mut out);
    }
    let mut rows = Vec::new();
    for order in orders {
        let row = measure(order, &options, &programs)?;
        if options.json {
            writeln!(out, "{}", json::line(&row))?;
        }
        rows.push(row);
    }
    if !options.json {
        write!(out, "{}", report::markdown(&rows, options.rounds))?;
    }
    if let Some(path) = &options.chart {
        std::fs::write(path, chart::svg(&rows)).map_err(|cause| format!("can't write {}: {cause}", path.display()))?;
    }
    match rows.iter().flat_map(|row| row.crashed).filter(|&crashed| crashed).count() {
        0 => Ok(()),
        count => Err(format!("runs that crashed: {count}").into()),
    }
}

/// The engines take turns, so that a noisy spell falls on all alike. One that crashes sits out the rest of the row.
fn measure(order: Order, options: &Options, programs: &Programs) -> Result<Row> {
    eprintln!("{}, threads: {}", order.scene.name, order.threads);
    let mut row = Row::new(order);
    for engine in options.engines_for(order.scene).filter(|&engine| engine != Contender::Sinew) {
        row.settings[engine as usize] = options.settings.map_or_else(|| tuning::kept(order.scene, engine), Ok)?;
    }
    for engine in (0..options.rounds).flat_map(|_| options.engines_for(order.scene)) {
        let slot = engine as usize;
        if row.crashed[slot] {
            continue;
        }
        match programs.run(engine, &Order { settings: row.settings[slot], ..order }) {
            Ok(round) => Outcome::merge(row.outcomes[slot].get_or_insert_with(|| round.clone()), &round),
            Err(problem) => {
                eprintln!("error: {problem}");
                (row.crashed[slot], row.outcomes[slot]) = (true, None);
            }
        }
    }
    Ok(row)
}
