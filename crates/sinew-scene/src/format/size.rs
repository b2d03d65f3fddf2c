//! The limits on a scene as a whole. The engine has its own for each thing.

use std::rc::Rc;

use super::Result;
use super::scope::{Item, Scope};
use crate::document::Node;

/// The most things in a scene, compounds and all their copies included.
pub(super) const MAX_THINGS: u64 = 500_000;
/// The most shapes, vertices, links and segments in a scene, which keeps it within about a gigabyte.
const MAX_PARTS: u64 = 2_000_000;
/// The most bytes in a name, which each copy of a compound repeats.
const MAX_NAME: usize = 256;

/// A table of a kind of thing.
pub(super) trait Table {
    /// About how many shapes, vertices, links or segments it makes.
    fn parts(&self) -> u64;
}

#[derive(Default)]
pub(super) struct Size {
    things: u64,
    parts: u64,
}

impl Size {
    /// Counts the tables, and adds them to `items`.
    pub fn extend<'a, T: Table>(
        &mut self,
        items: &mut Vec<Item<'a, T>>,
        tables: &'a [T],
        nodes: &'a [Node],
        scope: &Rc<Scope>,
    ) -> Result<()> {
        for (table, node) in tables.iter().zip(nodes) {
            self.add_thing(node)?;
            self.add_parts(table.parts(), node)?;
            items.push(Item { table, node, scope: scope.clone() });
        }
        Ok(())
    }

    pub fn add_thing(&mut self, node: &Node) -> Result<()> {
        if node.get("name").and_then(Node::text).is_some_and(|name| name.len() > MAX_NAME) {
            return Err(node.at("name").must_be(format!("at most {MAX_NAME} bytes long")));
        }
        self.things += 1;
        let refusal = || node.mistake(format!("the scene has more than {MAX_THINGS} bodies and other things"));
        (self.things <= MAX_THINGS).then_some(()).ok_or_else(refusal)
    }

    pub fn add_parts(&mut self, parts: u64, node: &Node) -> Result<()> {
        self.parts = self.parts.saturating_add(parts);
        let refusal =
            || node.mistake(format!("the scene has more than {MAX_PARTS} shapes, vertices, links and segments"));
        (self.parts <= MAX_PARTS).then_some(()).ok_or_else(refusal)
    }
}
