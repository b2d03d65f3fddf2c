//! Noticing that another program has saved a scene's files.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use sinew_scene::editing;

use crate::document::{Document, Result};

/// How often the files are looked at. A few calls of `stat` cost nothing, and they also see a file that an editor
/// replaced by renaming another.
pub const INTERVAL: Duration = Duration::from_millis(150);

/// When a file was last written, and its size; `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

#[derive(Default)]
pub struct Watch {
    /// The scene's own file, if it has one, and then those that it names.
    files: Vec<Option<PathBuf>>,
    loaded: Vec<Stamp>,
    seen: Vec<Stamp>,
    /// When to look next, in seconds.
    due: f64,
}

impl Watch {
    /// Reads the scene again once its files have changed and then stayed the same, so never half written.
    pub fn poll(&mut self, now: f64, document: &Document) -> Option<Result<Document>> {
        let home = document.home().filter(|_| now >= self.due)?;
        self.due = now + INTERVAL.as_secs_f64();
        let named = editing::files(document.scene()).keys().map(|name| Some(home.folder.join(name)));
        let files: Vec<_> = [home.file.clone()].into_iter().chain(named).collect();
        let before = std::mem::replace(&mut self.seen, files.iter().map(stamp).collect());
        if self.files != files {
            (self.files, self.loaded) = (files, self.seen.clone());
        }
        if self.seen != before || self.seen == self.loaded {
            return None;
        }
        let loaded = std::mem::replace(&mut self.loaded, before);
        // Unless its own file has changed, the user's edits stay.
        Some(document.reloaded(loaded[0] != self.seen[0] || !document.is_edited()))
    }
}

fn stamp(path: &Option<PathBuf>) -> Stamp {
    fs::metadata(path.as_ref()?).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}
