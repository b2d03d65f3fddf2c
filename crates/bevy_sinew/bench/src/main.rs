//! Runs the engines' programs in turn, and prints a table of the fastest of five rounds.

use std::error::Error;
use std::process::Command;

const ENGINES: [&str; 3] = ["sinew", "avian", "rapier"];
const ROUNDS: u32 = 5;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Scene | Engine | ms a frame | Against Sinew | Outside the step | Mean height |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for scene in ["pile", "pyramid"] {
        let mut best = [[f64::INFINITY; 3]; ENGINES.len()];
        for _ in 0..ROUNDS {
            for (engine, best) in ENGINES.iter().zip(&mut best) {
                let figures = measure(engine, scene)?;
                *best = if figures[0] < best[0] { figures } else { *best };
            }
        }
        for (engine, [frame, step, height]) in ENGINES.iter().zip(best) {
            let outside = if step > 0.0 { format!("{:.0}%", 100.0 * (1.0 - step / frame)) } else { String::new() };
            println!("| {scene} | {engine} | {frame:.2} | {:.1}× | {outside} | {height:.1} |", frame / best[0][0]);
        }
    }
    Ok(())
}

fn measure(engine: &str, scene: &str) -> Result<[f64; 3], Box<dyn Error>> {
    let program = std::env::current_exe()?.with_file_name(engine);
    let output =
        Command::new(program).arg(scene).output().map_err(|error| format!("{engine} is not built: {error}"))?;
    let figures =
        String::from_utf8(output.stdout)?.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    figures.try_into().map_err(|_| format!("{engine} failed: {}", String::from_utf8_lossy(&output.stderr)).into())
}
