//! The command line.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use bench_kit::{Contender, Order, SCENES, Scene, Settings};

use crate::Result;

pub const HELP: &str = "\
Times Sinew, Box2D and Rapier on the same scenes, and prints Markdown tables.

Usage: sinew-bench [OPTIONS] [SCENE…]

  --quick           Fewer steps and rounds of the same scenes
  --json            A line of JSON for each scene and thread count, in place of the tables
  --chart FILE      Also draw the times as an SVG
  --engines LIST    Which of sinew,box2d,rapier to build and run [default: all]
  --threads LIST    Thread counts [default: 1,2]
  --rounds N        How often each engine runs each scene [default: 5, or 2 with --quick]
  --steps N         Steps in a run, in place of the scene's own number
  --avx2            Hold Sinew to AVX2
  --cpu-time        On one thread, leave out the time in which other programs had the core
  --phases          Also report the time of each phase of a step
  --cores           Report in place of those what Sinew can't share out, and an estimate for 8 and 16 cores
  --settings WORDS  Run the peers with these in place of tuning.txt, such as 'substeps=8 stiff'
  --tune            Search for each peer's cheapest settings, and print them as lines of tuning.txt
  -h, --help        Print this
";

pub struct Options {
    pub scenes: Vec<&'static Scene>,
    pub json: bool,
    pub chart: Option<PathBuf>,
    pub rounds: usize,
    pub settings: Option<Settings>,
    pub tune: bool,
    engines: Vec<Contender>,
    threads: Vec<usize>,
    steps: Option<usize>,
    quick: bool,
    avx2: bool,
    cpu_time: bool,
    phases: bool,
    cores: bool,
}

impl Options {
    /// `None` if help is asked for.
    pub fn parse(arguments: Vec<OsString>) -> Result<Option<Self>> {
        let mut arguments = pico_args::Arguments::from_vec(arguments);
        if arguments.contains(["-h", "--help"]) {
            return Ok(None);
        }
        let quick = arguments.contains("--quick");
        let engines =
            arguments.opt_value_from_fn("--engines", |list| list.split(',').map(Contender::named).collect())?;
        let threads = arguments.opt_value_from_fn("--threads", |list| list.split(',').map(count).collect())?;
        Ok(Some(Self {
            json: arguments.contains("--json"),
            chart: arguments.opt_value_from_str("--chart")?,
            rounds: arguments.opt_value_from_fn("--rounds", count)?.unwrap_or(if quick { 2 } else { 5 }),
            settings: arguments.opt_value_from_str("--settings")?,
            tune: arguments.contains("--tune"),
            engines: engines.unwrap_or(Contender::ALL.into()),
            threads: threads.unwrap_or(vec![1, 2]),
            steps: arguments.opt_value_from_fn("--steps", count)?,
            quick,
            avx2: arguments.contains("--avx2"),
            cpu_time: arguments.contains("--cpu-time"),
            phases: arguments.contains("--phases"),
            cores: arguments.contains("--cores"),
            scenes: scenes(&arguments.finish())?,
        }))
    }

    pub fn engines_for(&self, scene: &Scene) -> impl Iterator<Item = Contender> {
        scene.contenders.iter().copied().filter(|engine| self.engines.contains(engine))
    }

    /// One for each row of the results.
    pub fn orders(&self) -> Result<Vec<Order>> {
        let all =
            self.threads.iter().flat_map(|&threads| self.scenes.iter().map(move |&scene| self.order(scene, threads)));
        let runs =
            |order: &Order| (order.threads == 1 || order.scene.threaded) && self.engines_for(order.scene).count() > 0;
        let orders = Vec::from_iter(all.filter(runs));
        if orders.is_empty() {
            return Err("none of these scenes runs on these engines and thread counts".into());
        }
        Ok(orders)
    }

    pub fn order(&self, scene: &'static Scene, threads: usize) -> Order {
        let steps = self.steps.unwrap_or(if self.quick { scene.quick_steps } else { scene.steps });
        let cpu_time = self.cpu_time && threads == 1;
        Order {
            steps,
            threads,
            cpu_time,
            avx2: self.avx2,
            phases: self.phases || self.cores,
            cores: self.cores,
            ..Order::new(scene)
        }
    }
}

fn count(text: &str) -> std::result::Result<usize, &'static str> {
    text.parse().map(NonZero::get).map_err(|_| "expected a whole number from 1")
}

/// The named scenes and those that they are compared with, or all of them.
fn scenes(names: &[OsString]) -> Result<Vec<&'static Scene>> {
    let mut wanted = Vec::new();
    for name in names.iter().map(|name| name.to_string_lossy()) {
        if name.starts_with('-') {
            return Err(format!("`{name}` is not an option, or is given twice; see --help").into());
        }
        let scene = Scene::named(&name)?;
        wanted.extend([scene.name].into_iter().chain(scene.baseline));
    }
    Ok(SCENES.iter().filter(|scene| wanted.is_empty() || wanted.contains(&scene.name)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn orders(line: &str) -> Result<Vec<String>> {
        let options = Options::parse(line.split(' ').map(OsString::from).collect())?.unwrap();
        Ok(options.orders()?.iter().map(Order::to_string).collect())
    }

    #[test]
    fn a_scene_brings_its_baseline_and_only_one_thread_gets_cpu_time() {
        let expected = [
            "many_pyramids steps=3 threads=1 substeps=4 cpu-time",
            "many_pyramids_220k steps=3 threads=1 substeps=4 cpu-time",
            "many_pyramids steps=3 threads=2 substeps=4",
        ];
        assert_eq!(orders("--cpu-time --steps 3 many_pyramids_220k").unwrap(), expected);
    }

    #[test]
    fn mistakes_are_named() {
        for (line, culprit) in [
            ("--fast", "`--fast`"),
            ("tumblr", "`tumblr`"),
            ("--engines nape", "`nape`"),
            ("--rounds 0", "from 1"),
            ("--engines rapier crawlers", "none of these"),
        ] {
            assert!(orders(line).unwrap_err().to_string().contains(culprit), "{line}");
        }
    }
}
