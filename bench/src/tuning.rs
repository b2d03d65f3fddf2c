//! The cheapest settings at which each peer does a scene's job.

use std::io::Write;

use bench_kit::{Contender, Order, Scene, Settings};

use crate::Result;
use crate::options::Options;
use crate::programs::Programs;
use crate::table::figure;

const KEPT: &str = include_str!("../tuning.txt");
const MOST_SUBSTEPS: u32 = 640;
/// One run is too noisy to choose between near rivals.
const TIMING_ROUNDS: usize = 2;

/// What `tuning.txt` says, or else the defaults.
pub fn kept(scene: &Scene, engine: Contender) -> Result<Settings> {
    let key = format!("{} {} ", scene.name, engine.key());
    let words = KEPT.lines().find_map(|line| line.split('#').next()?.strip_prefix(&key));
    Ok(words.unwrap_or_default().parse()?)
}

pub fn search_all(options: &Options, programs: &Programs, out: &mut impl Write) -> Result<()> {
    for scene in options.scenes.iter().filter(|scene| scene.job.is_some()) {
        for engine in options.engines_for(scene).filter(|&engine| engine != Contender::Sinew) {
            let order = Order { give_up: true, ..options.order(scene, 1) };
            match search(programs, engine, order) {
                Some((settings, _)) => writeln!(out, "{} {} {settings}", scene.name, engine.key())?,
                None => writeln!(out, "# {} {} fails at every setting", scene.name, engine.key())?,
            }
        }
    }
    Ok(())
}

/// Raises the substeps of each variant until it does the job, or costs more than the best so far.
fn search(programs: &Programs, engine: Contender, order: Order) -> Option<(Settings, f64)> {
    let mut best: Option<(Settings, f64)> = None;
    for variant in variants(engine, order.scene) {
        for substeps in ladder() {
            let order = Order { settings: Settings { substeps, ..variant }, ..order };
            // A peer that blows up may well panic.
            let Ok(mut outcome) = programs.run(engine, &order) else { continue };
            let done = order.scene.job.is_some_and(|limit| outcome.does_job(limit));
            if done {
                (0..TIMING_ROUNDS).flat_map(|_| programs.run(engine, &order)).for_each(|round| outcome.merge(&round));
            }
            let (time, flaw) = (outcome.mean_ms(), figure(outcome.flaw));
            eprintln!("{} {order}: {} ms, quality {flaw}, faults {}", engine.key(), figure(time), outcome.faults);
            let cheaper = best.is_none_or(|(_, least)| time < least);
            if done && cheaper {
                best = Some((order.settings, time));
            }
            // A run that fails may be slow because it fails, so it takes a clear excess to end the climb.
            if done || best.is_some_and(|(_, least)| time > 1.5 * least) {
                break;
            }
        }
    }
    best
}

/// Each rung is about 8% above the last.
fn ladder() -> impl Iterator<Item = u32> {
    std::iter::successors(Some(1u32), |count| Some(count + count.div_ceil(12)))
        .take_while(|&count| count <= MOST_SUBSTEPS)
}

/// The likeliest come first, so that they cut the search of the rest short.
fn variants(engine: Contender, scene: &Scene) -> Vec<Settings> {
    let builds: &[&str] = match (engine, scene.name) {
        (Contender::Rapier, "blob_pile" | "loaded_blobs") => {
            &["native stiff lean", "native stiff", "native lean", "native"]
        }
        (_, "solid_pile") => &["native lean", "native"],
        (_, "loaded_stack" | "loaded_gravel") => &[""],
        (Contender::Rapier, "loaded_chain") => &["stiff", ""],
        (Contender::Rapier, _) => &["native stiff lean", "native stiff", "stiff", ""],
        _ => &["stiff", ""],
    };
    let rates: &[u32] = match scene.name {
        "rope_peg" | "rope_bridge" | "blob_pile" | "solid_pile" => &[240, 60, 30, 960],
        "loaded_stack" | "loaded_gravel" | "loaded_blobs" => &[3840, 960, 480, 240],
        _ => &[30],
    };
    let builds = builds.iter().map(|words| words.parse().expect("valid settings"));
    builds
        .flat_map(|build: Settings| rates.iter().map(move |&contact_hertz| Settings { contact_hertz, ..build }))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_peer_is_tuned_for_every_job_and_for_nothing_else() {
        for scene in bench_kit::SCENES {
            for &peer in &scene.contenders[1..] {
                let listed = KEPT.contains(&format!("\n{} {} ", scene.name, peer.key()));
                assert_eq!(listed, scene.job.is_some(), "{} on {peer:?}", scene.name);
                assert!(kept(scene, peer).is_ok());
            }
        }
    }
}
