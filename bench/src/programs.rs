//! Building and running the engines' programs, each with the flags that suit it best.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use bench_kit::{Contender, Order, Outcome};

use crate::Result;

/// Without `NDEBUG` Box2D keeps its assertions.
const PEER_C_FLAGS: &str = "-O3 -DNDEBUG -march=native";
const PEER_RUST_FLAGS: &str = "-C target-cpu=native";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Program {
    engine: Contender,
    feature: Option<&'static str>,
}

impl Program {
    fn for_order(engine: Contender, order: &Order) -> Self {
        let feature = match engine {
            // Rapier's threaded build is slower on one thread than its plain one.
            Contender::Rapier => (order.threads > 1).then_some("parallel"),
            // The importers take long to compile, and few scenes need them.
            Contender::Sinew => order.scene.loads_levels.then_some("levels"),
            Contender::Box2d => None,
        };
        Self { engine, feature }
    }

    /// Returns where Cargo put it.
    fn compile(self, target: &Path) -> Result<PathBuf> {
        let package = format!("bench-{}", self.engine.key());
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(env!("CARGO_MANIFEST_DIR")).args(["build", "--package", &package]);
        cargo.args(self.feature.map(|feature| format!("--features={feature}")));
        let (profile, target) = if self.engine == Contender::Sinew {
            ("release", target.to_owned())
        } else {
            cargo.env("CFLAGS", PEER_C_FLAGS).env("RUSTFLAGS", PEER_RUST_FLAGS).env_remove("CARGO_ENCODED_RUSTFLAGS");
            ("peer", target.join("peers"))
        };
        let status = cargo.args(["--profile", profile, "--target-dir"]).arg(&target).status();
        if !status.map_err(|cause| format!("can't run cargo: {cause}"))?.success() {
            return Err(format!("{package} did not build; --engines can leave it out").into());
        }
        Ok(target.join(profile).join(package + EXE_SUFFIX))
    }
}

/// The programs that a run needs, built.
pub struct Programs {
    folder: PathBuf,
}

impl Programs {
    pub fn build<'a>(runs: impl Iterator<Item = (Contender, &'a Order)>) -> Result<Self> {
        let harness = std::env::current_exe()?;
        let target = harness.ancestors().nth(2).ok_or("the harness must run from Cargo's target folder")?;
        let programs = Self { folder: target.join("programs") };
        std::fs::create_dir_all(&programs.folder)?;
        for program in BTreeSet::from_iter(runs.map(|(engine, order)| Program::for_order(engine, order))) {
            // Cargo writes every set of features to one path. Renaming leaves a copy that is running alone.
            let fresh = programs.path(program).with_extension("new");
            std::fs::copy(program.compile(target)?, &fresh)?;
            std::fs::rename(fresh, programs.path(program))?;
        }
        Ok(programs)
    }

    fn path(&self, Program { engine, feature }: Program) -> PathBuf {
        let name = Vec::from_iter([engine.key()].into_iter().chain(feature)).join("-");
        self.folder.join(name + EXE_SUFFIX)
    }

    pub fn run(&self, engine: Contender, order: &Order) -> Result<Outcome> {
        let mut program = Command::new(self.path(Program::for_order(engine, order)));
        let output = program.args(order.to_string().split(' ')).stderr(Stdio::inherit()).output()?;
        if !output.status.success() {
            return Err(format!("{} failed on `{order}`: {}", engine.title(), output.status).into());
        }
        Ok(String::from_utf8(output.stdout)?.parse()?)
    }
}
