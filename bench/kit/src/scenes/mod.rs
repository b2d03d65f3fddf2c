//! The list of scenes.

mod carve;
mod creatures;
mod game;
mod heaps;
mod levels;
mod loads;
mod machines;
mod rain;
mod rays;
mod rigid;
mod ropes;

use crate::{Engine, LevelFormat};

/// An engine in the benchmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contender {
    Sinew,
    Box2d,
    Rapier,
}

impl Contender {
    pub const ALL: [Self; 3] = [Self::Sinew, Self::Box2d, Self::Rapier];

    /// As on the command line.
    pub fn key(self) -> &'static str {
        ["sinew", "box2d", "rapier"][self as usize]
    }

    pub fn named(key: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|engine| engine.key() == key);
        found.ok_or_else(|| format!("`{key}` is not an engine; there are: sinew, box2d, rapier"))
    }

    pub fn title(self) -> &'static str {
        ["Sinew", "Box2D", "Rapier"][self as usize]
    }
}

/// A scene, how long it runs and how it is judged.
pub struct Scene {
    pub name: &'static str,
    pub steps: usize,
    pub quick_steps: usize,
    /// Downward, in m/s².
    pub gravity: f32,
    pub contenders: &'static [Contender],
    /// Whether it is one of the rigid scenes, over which a mean is taken.
    pub rigid: bool,
    /// Whether it needs Sinew's importers.
    pub loads_levels: bool,
    /// Whether things may fall asleep.
    pub sleeps: bool,
    /// Whether it is also run on two threads.
    pub threaded: bool,
    /// What the figure of quality is, with its unit.
    pub flaw: &'static str,
    /// For a scene in which peers are tuned: the flaw to stay under, without faults.
    pub job: Option<f64>,
    /// For a scene that shows how cost scales: the scene to compare it with.
    pub baseline: Option<&'static str>,
    pub(crate) build: fn(&mut dyn Engine) -> Box<dyn Script>,
}

impl Scene {
    pub fn named(name: &str) -> Result<&'static Self, String> {
        SCENES.iter().find(|scene| scene.name == name).ok_or_else(|| {
            let names = Vec::from_iter(SCENES.iter().map(|scene| scene.name));
            format!("`{name}` is not a scene; there are: {}", names.join(", "))
        })
    }

    const fn new(
        name: &'static str,
        [steps, quick_steps]: [usize; 2],
        flaw: &'static str,
        build: fn(&mut dyn Engine) -> Box<dyn Script>,
    ) -> Self {
        let contenders = &Contender::ALL;
        Self {
            name,
            steps,
            quick_steps,
            gravity: 10.0,
            contenders,
            rigid: false,
            loads_levels: false,
            sleeps: false,
            threaded: false,
            flaw,
            job: None,
            baseline: None,
            build,
        }
    }

    const fn rigid(self) -> Self {
        Self { rigid: true, ..self }
    }

    const fn threaded(self) -> Self {
        Self { threaded: true, ..self }
    }

    const fn sleeps(self) -> Self {
        Self { sleeps: true, ..self }
    }

    const fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    const fn only(self, contenders: &'static [Contender]) -> Self {
        Self { contenders, ..self }
    }

    const fn job(self, limit: f64) -> Self {
        Self { job: Some(limit), ..self }
    }

    const fn against(self, baseline: &'static str) -> Self {
        Self { baseline: Some(baseline), ..self }
    }

    const fn rope(name: &'static str, steps: [usize; 2], build: fn(&mut dyn Engine) -> Box<dyn Script>) -> Self {
        Self::new(name, steps, "worst stretch, %", build).gravity(9.81).job(1.0)
    }

    const fn level(name: &'static str, build: fn(&mut dyn Engine) -> Box<dyn Script>) -> Self {
        Self { loads_levels: true, ..Self::new(name, [2, 1], "error in area, %", build).only(SINEW) }
    }
}

/// What happens in a scene once it is built.
pub(crate) trait Script {
    fn warm_up(&mut self, engine: &mut dyn Engine) {
        self.timed(engine);
    }

    fn timed(&mut self, engine: &mut dyn Engine) {
        engine.step();
    }

    /// Whether what is timed holds a step, and so has phases.
    fn times_a_step(&self) -> bool {
        true
    }

    /// Follows each timed step.
    fn untimed(&mut self, _: &mut dyn Engine) {}

    /// A flaw that the rest of the run cannot undo.
    fn flaw_so_far(&self) -> f64 {
        0.0
    }

    /// The flaw and the number of faults.
    fn judge(&self, engine: &dyn Engine) -> (f64, usize);
}

const SINEW: &[Contender] = &[Contender::Sinew];
const WITHOUT_RAPIER: &[Contender] = &[Contender::Sinew, Contender::Box2d];
const WITHOUT_BOX2D: &[Contender] = &[Contender::Sinew, Contender::Rapier];
const SINKING: &str = "top box sank, mm";
const LOAD_SINKING: &str = "load sank, mm";
const OVERLAP: &str = "mean overlap, mm";
const CRATER: &str = "worst lack of depth, mm";
const AREA: &str = "mean area lost, %";
const GAP: &str = "mean joint gap, mm";

/// Every scene, in the order of the results.
pub static SCENES: &[Scene] = &[
    Scene::new("large_pyramid", [500, 40], SINKING, |engine| rigid::pyramids(engine, [1, 1], 100)).rigid().threaded(),
    Scene::new("many_pyramids", [200, 10], SINKING, |engine| rigid::pyramids(engine, [20, 20], 10)).rigid().threaded(),
    Scene::new("tumbler", [750, 150], OVERLAP, heaps::tumbler).rigid().threaded(),
    Scene::new("joint_grid", [500, 30], GAP, rigid::joint_grid).rigid().threaded(),
    Scene::new("smash", [300, 50], OVERLAP, heaps::smash).rigid().threaded().gravity(0.0),
    Scene::new("rain", [500, 90], GAP, rain::rain).rigid().threaded(),
    Scene::new("junkyard", [600, 120], OVERLAP, heaps::junkyard).rigid().threaded(),
    Scene::new("spinner", [500, 30], OVERLAP, heaps::spinner).rigid().threaded(),
    Scene::new("washer", [500, 60], OVERLAP, heaps::washer).rigid().threaded(),
    Scene::new("compounds", [500, 120], OVERLAP, heaps::compounds).rigid().threaded(),
    Scene::new("machines", [500, 60], GAP, machines::machines).rigid().threaded(),
    Scene::new("village", [600, 120], OVERLAP, heaps::village).rigid().threaded().sleeps(),
    Scene::new("raycasts", [100, 10], "worst error, mm", rays::raycasts).rigid().gravity(0.0),
    Scene::rope("rope_swing", [600, 200], |engine| ropes::swing(engine, 50, false)),
    Scene::rope("rope_swing_limited", [600, 200], |engine| ropes::swing(engine, 50, true)),
    Scene::rope("rope_peg", [600, 200], ropes::peg),
    Scene::rope("rope_bridge", [600, 200], ropes::bridge),
    Scene::rope("many_ropes", [300, 15], ropes::many),
    Scene::new("blob_pile", [600, 200], AREA, |engine| creatures::blob_pile(engine, 1)).job(5.0),
    Scene::new("solid_pile", [600, 200], AREA, creatures::solid_pile).job(2.5).only(WITHOUT_BOX2D),
    Scene::new("loaded_stack", [360, 120], LOAD_SINKING, loads::stack).gravity(9.81).job(30.0),
    Scene::rope("loaded_chain", [600, 200], loads::chain),
    Scene::new("loaded_gravel", [360, 120], LOAD_SINKING, loads::gravel).gravity(9.81).job(100.0),
    Scene::new("loaded_blobs", [600, 200], "deepest overlap, mm", creatures::loaded_blobs)
        .job(30.0)
        .against("blob_pile"),
    Scene::new("crawlers", [600, 60], "RMS error in speed, %", creatures::crawlers).gravity(9.81).only(WITHOUT_RAPIER),
    Scene::new("game", [900, 120], "things lost", game::game).sleeps().only(SINEW),
    Scene::new("blobs_2000", [600, 20], AREA, |engine| creatures::blob_pile(engine, 10))
        .only(SINEW)
        .threaded()
        .against("blob_pile"),
    Scene::new("many_pyramids_220k", [200, 10], SINKING, |engine| rigid::pyramids(engine, [80, 50], 10))
        .only(SINEW)
        .against("many_pyramids"),
    Scene::rope("rope_500", [300, 60], |engine| ropes::swing(engine, 500, false)).only(SINEW),
    Scene::rope("rope_5000", [300, 60], |engine| ropes::swing(engine, 5000, false)).only(SINEW).against("rope_500"),
    Scene::new("small_pyramid", [300, 60], SINKING, |engine| rigid::pyramids(engine, [1, 1], 45)).only(WITHOUT_RAPIER),
    Scene::new("snapshot", [300, 60], "replay strayed, mm", rigid::snapshot)
        .only(WITHOUT_RAPIER)
        .against("small_pyramid"),
    Scene::new("carve_500", [600, 100], CRATER, |engine| carve::craters(engine, 500)).sleeps().only(SINEW),
    Scene::new("carve", [600, 100], CRATER, |engine| carve::craters(engine, 5000))
        .sleeps()
        .only(SINEW)
        .against("carve_500"),
    Scene::level("png_1295", |engine| levels::caves(engine, LevelFormat::Png, 1295)),
    Scene::level("png_4096", |engine| levels::caves(engine, LevelFormat::Png, 4096)).against("png_1295"),
    Scene::level("map_316", |engine| levels::caves(engine, LevelFormat::Tiled, 316)),
    Scene::level("map_1000", |engine| levels::caves(engine, LevelFormat::Tiled, 1000)).against("map_316"),
];

/// Numbers that look random and are the same in every run.
struct Dice(u64);

impl Dice {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (high - low) * (self.0 >> 40) as f32 / (1 << 24) as f32
    }
}

/// The column and row of each cell of a grid, column by column.
fn grid(columns: usize, rows: usize) -> impl Iterator<Item = (f32, f32)> {
    (0..columns).flat_map(move |column| (0..rows).map(move |row| (column as f32, row as f32)))
}
