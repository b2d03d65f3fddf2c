//! The limits on a scene as a whole. The engine has its own for each thing.

use std::collections::BTreeMap;
use std::rc::Rc;

use sinew::Vec2;

use super::Result;
use super::scope::{Item, Scope};
use crate::document::Node;
use crate::mistake::Mistake;

/// The most things in a scene, compounds and all their copies included.
pub(super) const MAX_THINGS: u64 = 250_000;
/// The most shapes, vertices, links and segments in a scene, which keeps it within about a gigabyte.
const MAX_PARTS: u64 = 2_000_000;
/// The most things that start at one point. Each pair of them takes a contact.
const MAX_CROWD: u32 = 1000;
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
    crowds: BTreeMap<[u32; 2], u32>,
}

impl Size {
    /// Refuses a list of too many things before any time is spent on its tables.
    pub fn check_lists(root: &Node) -> Result<()> {
        let extra = root.entries().find_map(|entry| entry.node.items().get(MAX_THINGS as usize));
        extra.map_or(Ok(()), |node| Err(too_many_things(node)))
    }

    /// Counts the tables, and adds them to `items`.
    pub fn extend<'a, T: Table>(
        &mut self,
        items: &mut Vec<Item<'a, T>>,
        tables: &'a [T],
        (owner, list): (&'a Node, &'static str),
        scope: &Rc<Scope>,
    ) -> Result<()> {
        for (table, node) in tables.iter().zip(owner.list(list)) {
            self.add_thing(node)?;
            self.add_parts(table.parts(), node)?;
            items.push(Item { table, node, scope: scope.clone(), index: scope.next_index(list) });
        }
        Ok(())
    }

    pub fn add_thing(&mut self, node: &Node) -> Result<()> {
        if node.get("name").and_then(Node::text).is_some_and(|name| name.len() > MAX_NAME) {
            return Err(node.at("name").must_be(format!("at most {MAX_NAME} bytes long")));
        }
        self.things += 1;
        if self.things <= MAX_THINGS { Ok(()) } else { Err(too_many_things(node)) }
    }

    /// Counts a moving thing at its place. The limit catches a script that forgot to give its things positions.
    pub fn add_at(&mut self, place: Vec2, node: &Node) -> Result<()> {
        let crowd = self.crowds.entry([place.x.to_bits(), place.y.to_bits()]).or_default();
        *crowd += 1;
        let refusal = || node.mistake(format!("more than {MAX_CROWD} things start at the same place"));
        (*crowd <= MAX_CROWD).then_some(()).ok_or_else(|| refusal().help("give each a `position`, or a `filter`"))
    }

    pub fn add_parts(&mut self, parts: u64, node: &Node) -> Result<()> {
        self.parts = self.parts.saturating_add(parts);
        let refusal =
            || node.mistake(format!("the scene has more than {MAX_PARTS} shapes, vertices, links and segments"));
        (self.parts <= MAX_PARTS).then_some(()).ok_or_else(refusal)
    }
}

fn too_many_things(node: &Node) -> Mistake {
    node.mistake(format!("the scene has more than {MAX_THINGS} bodies and other things"))
}
