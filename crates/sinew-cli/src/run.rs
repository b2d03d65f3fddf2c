//! `sinew run`.

use std::path::{Path, PathBuf};

use sinew::Simd;
use sinew_scene::{Run, Scene};

use crate::interrupt::Interrupt;
use crate::output::{Output, resolved};
use crate::picture::{self, PictureOutput};
use crate::progress::Progress;
use crate::timing::Timing;
use crate::trace::TraceOutput;
use crate::{Failure, counted, simd, state, tell, warn};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene file, a level file, or the name of a scene in the gallery
    scene: PathBuf,
    /// Write a .gif of the run, or a .png or .svg of its last step
    #[arg(short, long, value_name = "PICTURE", value_parser = picture::Target::parse)]
    output: Option<picture::Target>,
    /// The picture's longer side, or its width and height as in 640x480 [default: 800 for a GIF, else 1200]
    #[arg(long, value_name = "PIXELS", requires = "output", value_parser = picture::Size::parse)]
    size: Option<picture::Size>,
    /// Write the state as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write a line of the trace after every N-th step
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    every: u64,
    /// The simulated time at which the run ends [default: the scene's]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_seconds)]
    seconds: Option<f64>,
    /// Write the state at the end, for --resume
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from a state that --save wrote
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Step on up to this many threads; the result is the same
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Vector instructions: auto, scalar, or one of sse2, avx2, avx512 and neon; the result is the same
    #[arg(long, value_name = "LEVEL", default_value = "auto", value_parser = simd::parse)]
    simd: Simd,
    /// Print the time of each phase of a step, and its counts
    #[arg(long)]
    profile: bool,
}

fn parse_seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=Scene::MAX_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("it must be a number from 0 to {}", Scene::MAX_SECONDS))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let scene = Scene::open(&arguments.scene)?;
    arguments.check_paths(&scene)?;
    warn(&scene);
    let end = arguments.seconds.unwrap_or(scene.seconds());
    let mut run =
        arguments.resume.as_ref().map_or_else(|| Ok(scene.start()), |path| state::resume(&scene, path, end))?;
    run.world_mut().set_simd(arguments.simd);
    run.world_mut().set_threads(arguments.threads.into()).map_err(|error| Failure::Input(error.to_string()))?;
    let steps = run.steps_until(end);

    let interrupt = Interrupt::catch();
    let mut outputs = Outputs::create(arguments, &run, steps, &interrupt)?;
    let timing = simulate(&mut run, steps, &mut outputs, &interrupt)?;
    if outputs.nobody_reads() {
        return Ok(());
    }
    let written = outputs.finish(&run, &interrupt)?;
    if arguments.profile && timing.steps() > 0 {
        let threads = counted(arguments.threads.into(), "thread", "threads");
        tell(format_args!("{}, {threads}\n\n{timing}", simd::name(run.world().simd())));
    }
    tell(summary(&run, &timing, &written));
    Ok(())
}

fn simulate(run: &mut Run, steps: u64, outputs: &mut Outputs, interrupt: &Interrupt) -> Result<Timing, Failure> {
    let mut progress = Progress::new("running", steps, outputs.trace.as_ref().is_some_and(TraceOutput::is_on_screen));
    let mut timing = Timing::default();
    outputs.observe(run)?;
    while timing.steps() < steps && !outputs.nobody_reads() {
        interrupt.check()?;
        run.step();
        timing.add(&run.world().profile());
        outputs.observe(run)?;
        progress.reach(timing.steps());
    }
    Ok(timing)
}

fn summary(run: &Run, timing: &Timing, written: &[PathBuf]) -> String {
    let title = run.scene().title().replace(char::is_control, " ");
    let mut line = format!("{title}: {}", counted(timing.steps(), "step", "steps"));
    if timing.steps() > 0 {
        line += &format!(" to {} s, {:.3} ms a step", (run.time() * 1e3).round() / 1e3, timing.mean_milliseconds());
    }
    let names: Vec<_> = written.iter().map(|path| path.display().to_string()).collect();
    if names.is_empty() { line } else { format!("{line}; wrote {}", names.join(", ")) }
}

impl Arguments {
    /// Refuses to write over the scene or its levels, or to write two things to one file.
    fn check_paths(&self, scene: &Scene) -> Result<(), Failure> {
        let picture = self.output.as_ref().map(picture::Target::path);
        let trace = self.trace.as_deref().filter(|&path| path != "-");
        let inputs: Vec<_> = scene.files().iter().map(|path| resolved(path)).collect();
        // A state may replace the one that it was resumed from, but nothing else may.
        let mut taken: Vec<_> = self.resume.iter().map(|path| resolved(path)).collect();
        taken.retain(|resumed| self.save.as_ref().is_none_or(|save| resolved(save) != *resumed));
        // A device, such as /dev/null, can take any number.
        for name in
            [picture, trace, self.save.as_deref()].into_iter().flatten().filter(|name| name.is_file() || !name.exists())
        {
            let path = resolved(name);
            let refuse = |why| Err(Failure::Usage(format!("{} {why}", Path::display(name))));
            if inputs.contains(&path) {
                return refuse("is part of the scene, and would be written over");
            } else if taken.contains(&path) {
                return refuse("is given for two purposes");
            }
            taken.push(path);
        }
        Ok(())
    }
}

/// All that a run writes. Each file is opened before the first step, so that a wrong path costs no wait.
struct Outputs {
    picture: Option<PictureOutput>,
    trace: Option<TraceOutput>,
    state: Option<Output>,
}

impl Outputs {
    fn create(arguments: &Arguments, run: &Run, steps: u64, interrupt: &Interrupt) -> Result<Self, Failure> {
        let trace = arguments.trace.as_ref().map(|path| TraceOutput::create(path, arguments.every)).transpose()?;
        let state = arguments.save.as_deref().map(Output::create).transpose()?;
        let picture = arguments.output.as_ref();
        let picture = picture.map(|target| PictureOutput::create(target, arguments.size, run, steps, interrupt));
        Ok(Self { picture: picture.transpose()?, trace, state })
    }

    /// Called before the first step, and after each.
    fn observe(&mut self, run: &Run) -> Result<(), Failure> {
        self.trace.iter_mut().try_for_each(|trace| trace.observe(run))?;
        self.picture.iter_mut().try_for_each(|picture| picture.observe(run))
    }

    /// Whether the trace's reader has gone, and nothing else is wanted of the run.
    fn nobody_reads(&self) -> bool {
        self.trace.as_ref().is_some_and(TraceOutput::is_closed) && self.picture.is_none() && self.state.is_none()
    }

    /// Completes every file before it puts any in its place. Gives their names.
    fn finish(self, run: &Run, interrupt: &Interrupt) -> Result<Vec<PathBuf>, Failure> {
        let picture = self.picture.map(|picture| picture.into_file(run)).transpose()?;
        let state = self.state.map(|file| state::save(run, file)).transpose()?;
        let mut files: Vec<_> =
            [picture, self.trace.and_then(TraceOutput::into_file), state].into_iter().flatten().collect();
        files.iter_mut().try_for_each(Output::finish)?;
        interrupt.check()?;
        let names = files.iter().map(|file| file.name().to_owned()).collect();
        files.into_iter().try_for_each(Output::commit).map(|()| names)
    }
}
