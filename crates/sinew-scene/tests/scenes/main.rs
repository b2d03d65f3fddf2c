//! Scene files, from their bytes to their runs.

mod compounds;
mod editing;
mod encodings;
mod format;
mod fuzz;
mod gallery;
mod levels;
mod mistakes;
mod saved;
mod settings;
mod terrain;
mod timeline;
mod trace;
mod warnings;

use serde_json::Value;
use sinew::{Body, Thing};
use sinew_scene::{Diagnostic, Run, Scene, Trace};

fn scene(text: &str) -> Scene {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

fn refusal(text: &str) -> Diagnostic {
    text.parse::<Scene>().expect_err(text)
}

fn after(scene: &Scene, steps: u32) -> Run {
    let mut run = scene.start();
    (0..steps).for_each(|_| run.step());
    run
}

fn body<'a>(run: &'a Run, name: &str) -> Body<'a> {
    let Some(Thing::Body(id)) = run.thing(name) else { panic!("no body is named {name}") };
    run.world().body(id).unwrap()
}

/// One line of the trace, which covers so many steps from the start.
fn traced(scene: &Scene, steps: u32) -> Value {
    let (mut run, mut trace) = (scene.start(), Trace::new());
    for _ in 0..steps {
        run.step();
        trace.record(&run);
    }
    serde_json::from_str(&trace.line(&run)).unwrap()
}
