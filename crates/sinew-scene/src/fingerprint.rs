//! A number that tells one scene from another, so that a saved state is only ever resumed in its own.
//!
//! Saved states hold it, so it must never change. It is a hash of the bytes of the level files and then of the document,
//! never of what is made of them, so neither a new key nor a new way to trace a level alters it. It is blind to syntax, to
//! the order of keys, and to the keys that have no effect on the simulation.
//!
//! One thing does depend on the release: which of a map's tilesets and templates are read, and in what order.
//! [`Sources::could_give`] allows for an earlier release that read fewer, or in another order. So a reader of levels may
//! come to ask for more files, but must go on asking for those that it does today.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use crate::document::{Node, Value};

/// A level counts by its content, so its `file` may move, also into `files`.
const IGNORED_KEYS: [&str; 10] =
    ["$schema", "format", "title", "seconds", "view", "background", "colour", "texture", "file", "files"];

/// The most bytes that are hashed in search of another reading of a scene's maps.
const SEARCH_BYTES: usize = 64 << 20;

/// The files that a scene has read, in order.
#[derive(Default)]
pub(crate) struct Sources(Vec<Source>);

struct Source {
    bytes: Arc<[u8]>,
    /// Whether a map named it, as it does a tileset or a template, rather than the scene.
    is_indirect: bool,
}

impl Sources {
    pub fn add(&mut self, bytes: impl Into<Arc<[u8]>>, is_indirect: bool) {
        self.0.push(Source { bytes: bytes.into(), is_indirect });
    }

    /// That of the scene with these files.
    pub fn fingerprint(&self, scene: &Node) -> u64 {
        self.hash(0..self.0.len(), scene)
    }

    /// Whether a release could have given the scene this fingerprint. `length` is that of the scene's text.
    ///
    /// The search is breadth-first, so it tries the readings that differ least from today's first.
    pub fn could_give(&self, fingerprint: u64, scene: &Node, length: usize) -> bool {
        let cost = length + self.0.iter().map(|source| source.bytes.len() + size_of::<usize>()).sum::<usize>();
        let today: Vec<usize> = (0..self.0.len()).collect();
        let (mut seen, mut queue) = (BTreeSet::from([today.clone()]), VecDeque::from([today]));
        while let Some(order) = queue.pop_front() {
            if self.hash(order.iter().copied(), scene) == fingerprint {
                return true;
            }
            let room = (SEARCH_BYTES / cost.max(1)).saturating_sub(seen.len());
            queue.extend(self.neighbours(&order).filter(|other| seen.insert(other.clone())).take(room));
        }
        false
    }

    /// The orders in which one indirect file is left out, or changes places with the next of the same map.
    fn neighbours(&self, order: &[usize]) -> impl Iterator<Item = Vec<usize>> {
        let is_indirect = |place: usize| order.get(place).is_some_and(|&file| self.0[file].is_indirect);
        (0..order.len()).filter(move |&place| is_indirect(place)).flat_map(move |place| {
            let (before, after) = (&order[..place], &order[place + 1..]);
            let swapped = is_indirect(place + 1).then(|| [before, &[after[0], order[place]], &after[1..]].concat());
            swapped.into_iter().chain([[before, after].concat()])
        })
    }

    fn hash(&self, order: impl Iterator<Item = usize>, scene: &Node) -> u64 {
        let mut hash = Fnv::default();
        order.for_each(|file| hash.add_bytes(&self.0[file].bytes));
        hash.add_scene(scene);
        hash.0
    }
}

/// The 64-bit FNV-1a hash of Fowler, Noll and Vo.
struct Fnv(u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fnv {
    /// Adds the length too, so that the border between two pieces counts.
    fn add_bytes(&mut self, bytes: &[u8]) {
        for &byte in (bytes.len() as u64).to_le_bytes().iter().chain(bytes) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn add_scene(&mut self, node: &Node) {
        match &node.value {
            Value::Null => {}
            Value::Bool(value) => self.add_bytes(&[u8::from(*value)]),
            Value::Number(number) => self.add_bytes(&number.to_le_bytes()),
            Value::Text(text) => self.add_bytes(text.as_bytes()),
            Value::List(items) => items.iter().for_each(|item| self.add_scene(item)),
            Value::Table(_) => {
                let mut entries: Vec<_> = node.entries().filter(|entry| !IGNORED_KEYS.contains(&&*entry.key)).collect();
                entries.sort_by_key(|entry| &entry.key);
                for entry in entries {
                    self.add_bytes(entry.key.as_bytes());
                    self.add_scene(&entry.node);
                }
            }
        }
        self.add_bytes(&[]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capital letters are the files that a scene names, and small ones those that the map before them names.
    fn sources(files: &str) -> Sources {
        let mut sources = Sources::default();
        files.bytes().for_each(|file| sources.add(vec![file], file.is_ascii_lowercase()));
        sources
    }

    #[test]
    fn a_state_finds_its_scene_when_maps_are_read_otherwise_but_not_when_files_differ() {
        let scene = crate::document::parse("level = []").ok().unwrap();
        let fits = |then: &str| sources("AabcBde").could_give(sources(then).fingerprint(&scene), &scene, 10);
        for then in ["AabcBde", "AcbaBed", "AbBde", "AcaBe", "AB"] {
            assert!(fits(then), "{then}");
        }
        for then in ["AabxBde", "XabcBde", "BdeAabc", "AabBcde", "Aabc", "abcBde"] {
            assert!(!fits(then), "{then}");
        }
    }

    #[test]
    fn the_search_ends_however_many_files_there_are() {
        let (scene, mut sources) = (crate::document::parse("").ok().unwrap(), Sources::default());
        (0..1000).for_each(|_| sources.add(vec![0; 1000], true));
        assert!(!sources.could_give(0, &scene, 0));
    }
}
