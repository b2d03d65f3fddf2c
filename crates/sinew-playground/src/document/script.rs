//! A scene's timeline, which the playground calls its script.

use sinew::Vec2;
use toml_edit::{DocumentMut, TableLike};

use super::Draft;
use super::tables::{self, get_number, text};

/// The keys of an action whose effect is over, or shows in where things are.
const FLEETING: [&str; 16] = [
    "cut",
    "spare",
    "explode",
    "remove",
    "impulse",
    "velocity",
    "spin",
    "position",
    "angle",
    "with_tied",
    "jump",
    "let_go",
    "silk",
    "shoot",
    "merge",
    "asleep",
];

/// One action.
pub struct Cue {
    pub time: f32,
    /// Such as "a cut" or "gas of square".
    pub words: String,
    /// The two ends of its cut, if it is one.
    pub blade: Vec<Vec2>,
}

pub(super) fn cues(tree: &DocumentMut) -> Vec<Cue> {
    let cue = |action: &dyn TableLike| {
        let words = match (deeds(action).next().unwrap_or_default(), text(action, "target")) {
            ("cut", _) => "a cut".into(),
            ("explode", _) => "an explosion".into(),
            ("remove", _) => format!("{} goes", text(action, "remove").unwrap_or_default()),
            (key, Some(target)) => format!("{} of {target}", key.replace('_', " ")),
            (key, None) => key.into(),
        };
        Cue { time: get_number(action, "time").unwrap_or_default(), words, blade: tables::get_points(action, "cut") }
    };
    let mut cues: Vec<_> = tables::tables(tree.as_table(), "at").map(cue).collect();
    cues.sort_by(|a, b| a.time.total_cmp(&b.time));
    cues
}

fn deeds(action: &dyn TableLike) -> impl Iterator<Item = &str> {
    action.iter().map(|(key, _)| key).filter(|key| !["time", "target", "spare"].contains(key))
}

impl Draft {
    /// Makes the script begin so many seconds in. Of the actions up to `done`, what lasts is done at the start.
    pub fn skip_script(&mut self, seconds: f32, done: f32) {
        for index in (0..tables::tables(self.root(), "at").count()).rev() {
            let Some(action) = self.table_mut(&[("at", index)]) else { continue };
            let time = get_number(action, "time").unwrap_or_default();
            tables::set(action, "time", tables::number((time - seconds).max(0.0), 3));
            if time <= done {
                FLEETING.iter().for_each(|key| drop(action.remove(key)));
            }
            if deeds(action).next().is_none() {
                tables::remove(self.tree.as_table_mut(), ("at", index));
            }
        }
    }
}
