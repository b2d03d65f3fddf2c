//! The things of a scene, with what the file says of them and the world does not know.

use std::collections::BTreeMap;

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
    /// Its table in the file.
    pub span: Span,
    /// For a level, its solid area.
    pub area: Option<f32>,
}

/// What a name stands for.
pub(crate) enum Named {
    Thing(Thing),
    Compound(Vec<Thing>),
}

#[derive(Default)]
pub(crate) struct Cast {
    members: BTreeMap<Thing, Member>,
    names: BTreeMap<String, Named>,
}

impl Cast {
    /// Gives a name its meaning. `node` is where the name is written.
    pub fn claim(&mut self, name: &str, meaning: Named, node: &Node) -> Result<(), Mistake> {
        if name == WORLD {
            return Err(node.mistake("the name \"world\" is reserved for the fixed ground"));
        }
        match self.names.insert(name.into(), meaning) {
            Some(_) => Err(node.mistake(format!("the name {name:?} is used twice")).help("give each thing its own")),
            None => Ok(()),
        }
    }

    pub fn add(&mut self, member: Member) {
        self.members.insert(member.thing, member);
    }

    /// Makes a thing part of the compound of this name.
    pub fn include(&mut self, compound: &str, thing: Thing) {
        if let Some(Named::Compound(things)) = self.names.get_mut(compound) {
            things.push(thing);
        }
    }

    pub fn meaning(&self, name: &str) -> Option<&Named> {
        self.names.get(name)
    }

    pub fn thing(&self, name: &str) -> Option<Thing> {
        if let Named::Thing(thing) = self.meaning(name)? { Some(*thing) } else { None }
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

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(String::as_str)
    }
}

impl Member {
    /// Its name, or else its place, as in `body#3`.
    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| format!("{}#{}", self.place.0, self.place.1))
    }
}
