//! A scene's text while it is changed.

use std::collections::{BTreeMap, BTreeSet};

use sinew::{Pose, Thing};
use sinew_scene::editing::Address;
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike};

use super::names::is_within;
use super::tables::{self, Step};

#[derive(Clone)]
pub struct Draft {
    pub tree: DocumentMut,
    /// Where each thing of a world is written. It follows the tables as they shift.
    pub roles: BTreeMap<Thing, Address>,
}

impl Draft {
    pub fn new(tree: DocumentMut) -> Self {
        Self { tree, roles: BTreeMap::new() }
    }

    /// The files that it holds come last, out of a reader's way.
    pub fn text(&mut self) -> String {
        if let Some((key, mut files)) = self.tree.remove_entry("files") {
            files.as_table_mut().into_iter().for_each(|files| files.set_position(Some(isize::MAX)));
            self.tree.insert_formatted(&key, files);
        }
        self.tree.to_string()
    }

    pub fn hold(&mut self, path: &str, content: String) {
        if let Some(files) = self.tree.entry("files").or_insert(toml_edit::table()).as_table_like_mut() {
            files.insert(path, content.into());
        }
    }

    pub fn root(&self) -> &dyn TableLike {
        self.tree.as_table()
    }

    /// A table inside a compound is only where its address says once that has been [unfolded](Self::unfold).
    pub fn table(&self, address: &[Step]) -> Option<&dyn TableLike> {
        tables::find(self.root(), address)
    }

    pub fn table_mut(&mut self, address: &[Step]) -> Option<&mut dyn TableLike> {
        tables::find_mut(self.tree.as_table_mut(), address)
    }

    /// The frame in which a table's points are.
    pub fn frame(&self, address: &[Step]) -> Pose {
        let compounds = (1..address.len()).filter_map(|depth| self.table(&address[..depth]));
        compounds.fold(Pose::new([0.0, 0.0], 0.0), |outer, compound| {
            let position = outer.to_world(tables::get_point(compound, "position").unwrap_or_default());
            Pose::new(position, outer.angle() + tables::get_number(compound, "angle").unwrap_or_default())
        })
    }

    /// Adds a table at the top. The timeline's cuts were not aimed at it, so they are told to spare it.
    pub fn push(&mut self, list: &'static str, table: InlineTable) -> Step {
        if let ("rope" | "soft" | "compound", Some(name)) = (list, tables::text(&table, "name")) {
            for index in 0..tables::tables(self.root(), "at").count() {
                let cut = self.table_mut(&[("at", index)]).filter(|action| action.contains_key("cut"));
                let spare = cut.map(|cut| cut.entry("spare").or_insert(Array::new().into()));
                spare.and_then(Item::as_array_mut).into_iter().for_each(|spare| spare.push(name));
            }
        }
        (list, tables::push(self.tree.as_table_mut(), list, table))
    }

    /// Removes tables, with the joints and the actions that need them. What else names them is untied.
    pub fn remove(&mut self, mut doomed: BTreeSet<Address>) {
        for address in &doomed {
            match address[..] {
                [("compound", index)] => self.unfold_copies_of(index),
                _ => self.unfold(address),
            };
        }
        let mut gone: BTreeSet<String> = doomed.iter().filter_map(|address| self.full_name(address)).collect();
        loop {
            let mut broken = self.references();
            broken.retain(|it| is_within(&it.full_name, &gone) && !is_under(&it.owner, &doomed));
            if broken.is_empty() {
                break;
            } else if broken.iter().any(|reference| self.unfold(&reference.owner)) {
                continue;
            }
            for reference in broken.into_iter().rev() {
                if !self.untie(&reference) {
                    gone.extend(self.full_name(&reference.owner));
                    doomed.insert(reference.owner);
                }
            }
        }
        if doomed.iter().any(|address| address[0].0 == "compound") {
            self.pin_numbered_names();
        }
        for (&last, owner) in doomed.iter().rev().filter_map(|address| address.split_last()) {
            self.table_mut(owner).into_iter().for_each(|owner| tables::remove(owner, last));
        }
        self.roles.retain(|_, address| !is_under(address, &doomed));
        self.roles.values_mut().for_each(|address| close_up(address, &doomed));
    }
}

fn is_under(address: &[Step], tables: &BTreeSet<Address>) -> bool {
    (1..=address.len()).any(|depth| tables.contains(&address[..depth]))
}

/// Lowers each index by the number of tables that went from before it in its list.
fn close_up(address: &mut Address, gone: &BTreeSet<Address>) {
    for depth in (1..=address.len()).rev() {
        let mut first = address[..depth].to_vec();
        first[depth - 1].1 = 0;
        let before = gone.range(first..address[..depth].to_vec()).filter(|other| other.len() == depth).count();
        address[depth - 1].1 -= before;
    }
}
