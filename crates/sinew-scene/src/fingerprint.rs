//! A number that tells one scene from another, so that a saved state is only ever resumed in its own.
//!
//! Saved states hold it, so it must never change. It is taken from the document, never from what the engine makes of
//! that, and is blind to syntax, to the order of keys, and to the keys that have no effect on the simulation.

use crate::document::{Node, Value};

/// A level counts by its content, so its `file` may move.
const IGNORED_KEYS: [&str; 8] = ["$schema", "format", "title", "seconds", "view", "background", "colour", "file"];

/// The 64-bit FNV-1a hash of Fowler, Noll and Vo.
pub(crate) struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fingerprint {
    pub fn value(&self) -> u64 {
        self.0
    }

    /// Adds the length too, so that the border between two pieces counts.
    pub fn add_bytes(&mut self, bytes: &[u8]) {
        for &byte in (bytes.len() as u64).to_le_bytes().iter().chain(bytes) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    pub fn add_scene(&mut self, node: &Node) {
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
