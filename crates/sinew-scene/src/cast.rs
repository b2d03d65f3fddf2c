//! The things of a scene, with what the file says of them and the world does not know.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sinew::Thing;

use crate::document::{Node, Span};
use crate::mistake::Mistake;

/// The name of the fixed ground that joints and ropes may be tied to.
pub(crate) const WORLD: &str = "world";

pub(crate) struct Member {
    pub thing: Thing,
    pub name: Option<String>,
    /// The list that it is from, such as `"body"`, and its place among its kind, from 1.
    pub place: (&'static str, usize),
    /// The compounds that it is in, the outermost first, and its index in the last one's list: an
    /// [`Address`](crate::editing::Address).
    pub compounds: Arc<[usize]>,
    pub index: usize,
    /// Its table in the file.
    pub span: Span,
    /// For a level, its solid area.
    pub area: Option<f32>,
}

#[derive(Default)]
pub(crate) struct Cast {
    members: BTreeMap<Thing, Member>,
    names: BTreeMap<String, Thing>,
    /// What the timeline carves or fills.
    reshaped: BTreeSet<Thing>,
    /// All that is in each compound, at any depth.
    parts: BTreeMap<String, Vec<Thing>>,
}

impl Cast {
    /// Gives a name its meaning. `node` is where the name is written.
    pub fn claim(&mut self, name: &str, thing: Thing, node: &Node) -> Result<(), Mistake> {
        if name == WORLD {
            return Err(node.mistake("the name \"world\" is reserved for the fixed ground"));
        }
        match self.names.insert(name.into(), thing) {
            Some(_) => Err(node.mistake(format!("the name {name:?} is used twice")).help("give each thing its own")),
            None => Ok(()),
        }
    }

    pub fn add(&mut self, member: Member) {
        self.members.insert(member.thing, member);
    }

    /// Makes a thing part of the compound of this name.
    pub fn include(&mut self, compound: &str, thing: Thing) {
        self.parts.entry(compound.into()).or_default().push(thing);
    }

    /// What is in the compound of this name. Other things have no parts.
    pub fn parts(&self, name: &str) -> &[Thing] {
        self.parts.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn note_reshaped(&mut self, thing: Thing) {
        self.reshaped.insert(thing);
    }

    pub fn is_reshaped(&self, thing: Thing) -> bool {
        self.reshaped.contains(&thing)
    }

    pub fn thing(&self, name: &str) -> Option<Thing> {
        self.names.get(name).copied()
    }

    pub fn member(&self, thing: Thing) -> Option<&Member> {
        self.members.get(&thing)
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.values()
    }

    pub fn named(&self) -> impl Iterator<Item = (&str, &Member)> {
        self.members().filter_map(|member| Some((member.name.as_deref()?, member)))
    }

    pub fn names(&self) -> impl Iterator<Item = (&str, Thing)> {
        self.names.iter().map(|(name, &thing)| (name.as_str(), thing))
    }
}

impl Member {
    /// Its name, or else its place, as in `body#3`.
    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| format!("{}#{}", self.place.0, self.place.1))
    }
}
