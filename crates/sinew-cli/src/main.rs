//! The `sinew` command.

mod framing;
mod interrupt;
mod output;
mod picture;
mod progress;
mod run;
mod simd;
mod state;
mod timing;
mod trace;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use sinew_scene::{Diagnostic, Scene};

/// Runs, checks and plays scenes of the Sinew physics engine.
#[derive(Parser)]
#[command(name = "sinew", version, after_help = "To begin, try: sinew run showcase -o showcase.gif")]
enum Command {
    /// Simulate a scene, and write a picture, a trace or the state at the end
    Run(run::Arguments),
    /// Look for mistakes in a scene without running it
    Check {
        /// A scene file, a level file, or the name of a scene in the gallery
        scene: PathBuf,
    },
    /// Open the playground, to drag, cut, rewind and play a small game
    Play {
        /// A scene file, a level file, or the name of a scene in the gallery
        scene: Option<PathBuf>,
    },
    /// List the built-in scenes, or print one to start your own from
    Gallery {
        /// The scene to print
        name: Option<String>,
    },
    /// Print the JSON Schema of scene files, for editors
    Schema,
}

/// Why a command did not do its work.
enum Failure {
    Input(String),
    /// Arguments that make no sense together.
    Usage(String),
    Interrupted,
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Input(diagnostic.to_string())
    }
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Run(arguments) => run::run(&arguments),
        Command::Check { scene } => check(&scene),
        Command::Play { scene } => play(scene.as_deref()),
        Command::Gallery { name } => gallery(name.as_deref()),
        Command::Schema => print(&Scene::schema()),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Input(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
        Err(Failure::Interrupted) => (130, "interrupted; no file was changed".into()),
    };
    tell(format_args!("error: {message}"));
    ExitCode::from(status)
}

fn check(path: &Path) -> Result<(), Failure> {
    let verdict = match warn(&Scene::open(path)?) {
        0 => "no mistakes".into(),
        count => format!("no errors, {}", counted(count as u64, "warning", "warnings")),
    };
    print(&format!("{}: {verdict}", path.display()))
}

/// Writes a scene's warnings to standard error, and gives their number.
fn warn(scene: &Scene) -> usize {
    let warnings = scene.warnings();
    warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}\n")));
    warnings.len()
}

#[cfg(feature = "play")]
fn play(scene: Option<&Path>) -> Result<(), Failure> {
    let played = match scene.map(Scene::open).transpose()? {
        Some(scene) => {
            warn(&scene);
            sinew_playground::play_scene(&scene)
        }
        None => sinew_playground::play(None),
    };
    played.map_err(|error| Failure::Input(error.to_string()))
}

#[cfg(not(feature = "play"))]
fn play(_: Option<&Path>) -> Result<(), Failure> {
    Err(Failure::Input("this sinew was built without its window: build it with the feature `play`".into()))
}

fn gallery(name: Option<&str>) -> Result<(), Failure> {
    if let Some(name) = name {
        return print(Scene::built_in(name)?.text().trim_end());
    }
    let width = Scene::gallery().map(str::len).max().unwrap_or_default();
    Scene::gallery().try_for_each(|name| print(&format!("{name:width$}  {}", Scene::built_in(name)?.title())))
}

/// Writes a line to standard output. A reader that has gone is no fault.
fn print(line: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Input(format!("can't write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error. Unlike `eprintln!` it doesn't panic if that is closed.
fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
