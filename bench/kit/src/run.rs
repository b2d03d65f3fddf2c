//! One timed run.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::{Engine, Order, Outcome, heap};

/// The whole of an engine's program: reads the order from the command line, runs it and prints the outcome.
pub fn serve<E: Engine>(make: impl FnOnce(&Order) -> E) -> ExitCode {
    match Vec::from_iter(std::env::args().skip(1)).join(" ").parse() {
        Ok(order) => {
            println!("{}", run(&order, &mut make(&order)));
            ExitCode::SUCCESS
        }
        Err(problem) => {
            eprintln!("error: {problem}\nusage: SCENE [steps=N] [threads=N] [avx2] [cpu-time] [phases] [SETTING…]");
            ExitCode::FAILURE
        }
    }
}

fn run(order: &Order, engine: &mut dyn Engine) -> Outcome {
    let mut script = (order.scene.build)(engine);
    let (mut times, mut allocations) = (Vec::with_capacity(order.steps), Vec::with_capacity(order.steps));
    let mut phases = Vec::new();
    script.warm_up(engine);
    for _ in 0..order.steps {
        let calls = heap::calls();
        times.push(milliseconds(order.cpu_time, || script.timed(engine)));
        allocations.push(heap::calls() - calls);
        if order.phases && script.times_a_step() {
            add_phases(&mut phases, engine);
        }
        heap::aside(|| script.untimed(engine));
        if order.give_up && order.scene.job.is_some_and(|limit| script.flaw_so_far() > limit) {
            break;
        }
    }
    let peak_bytes = heap::peak();
    let (flaw, faults) = script.judge(engine);
    let phases = phases.into_iter().map(|(name, total)| (name.to_owned(), total / times.len() as f64)).collect();
    allocations.sort_unstable();
    let mut sorted = times.clone();
    sorted.sort_unstable_by(f64::total_cmp);
    let percentiles = [50, 99].map(|percent| sorted[sorted.len() * percent / 100]);
    Outcome { flaw, faults, peak_bytes, allocations: allocations[allocations.len() / 2], percentiles, times, phases }
}

/// How long the calling thread has run.
pub fn thread_clock() -> Duration {
    ThreadTime::now().as_duration()
}

fn milliseconds(cpu_time: bool, work: impl FnOnce()) -> f64 {
    let (cpu, wall) = (cpu_time.then(ThreadTime::now), Instant::now());
    work();
    1000.0 * cpu.map_or_else(|| wall.elapsed(), |cpu| cpu.elapsed()).as_secs_f64()
}

fn add_phases(totals: &mut Vec<(&'static str, f64)>, engine: &dyn Engine) {
    for (name, time) in engine.phases() {
        match totals.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += time,
            None => totals.push((name, time)),
        }
    }
}
