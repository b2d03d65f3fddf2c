//! Noticing that a scene's files were saved.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use sinew_scene::{Diagnostic, Scene};

/// How often the files are looked at. A few calls of `stat` cost nothing, and they also see a file that an editor
/// replaced by renaming another.
pub const INTERVAL: Duration = Duration::from_millis(150);

/// When a file was last written, and its size; `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    files: Vec<PathBuf>,
    loaded: Vec<Stamp>,
    seen: Vec<Stamp>,
    /// When to look next, in seconds.
    due: f64,
}

impl Watch {
    pub fn new(scene: &Scene) -> Self {
        let files = scene.files().to_vec();
        let loaded = stamps(&files);
        Self { files, seen: loaded.clone(), loaded, due: 0.0 }
    }

    /// Reads the scene again once its files have changed and then stayed the same, so never half written.
    pub fn poll(&mut self, now: f64) -> Option<Result<Scene, Diagnostic>> {
        if now < self.due {
            return None;
        }
        self.due = now + INTERVAL.as_secs_f64();
        let before = std::mem::replace(&mut self.seen, stamps(&self.files));
        if self.seen != before || self.seen == self.loaded {
            return None;
        }
        self.loaded = before;
        self.files.first().map(Scene::open)
    }
}

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |path| fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
    files.iter().map(stamp).collect()
}
