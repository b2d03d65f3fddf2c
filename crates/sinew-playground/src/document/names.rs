//! The names by which tables refer to each other.

use std::collections::BTreeSet;

use sinew_scene::editing::Address;
use toml_edit::{Item, TableLike, Value};

use super::Draft;
use super::tables::{self, LISTS, Step};

/// One place where a table names a thing.
pub struct Reference {
    pub owner: Address,
    key: &'static str,
    /// Which of the key's items, if it has a list.
    index: usize,
    /// What it means, as it would be written at the top of the file.
    pub full_name: String,
    /// Whether it means a thing of the compound that it is written in, whatever that is called.
    is_local: bool,
}

/// A compound's name with a dot, and the names of its own things.
type Scope<'a> = (String, BTreeSet<&'a str>);

impl Draft {
    /// What the top of the file calls a table, if it has a name.
    pub fn full_name(&self, address: &[Step]) -> Option<String> {
        let names = (1..=address.len()).map(|depth| own_name(self.table(&address[..depth])?, address[depth - 1]));
        names.collect::<Option<Vec<_>>>().map(|names| names.join("."))
    }

    /// The same, after giving it one if it has none.
    pub fn name(&mut self, address: &[Step]) -> Option<String> {
        self.unfold(address);
        if self.full_name(address).is_none() {
            let (&(list, _), owner) = address.split_last()?;
            let name = free_name(self.table(owner)?, list);
            tables::set(self.table_mut(address)?, "name", name);
        }
        self.full_name(address)
    }

    /// A name for a new table at the top, such as `box3`.
    pub fn free_name(&self, like: &str) -> String {
        free_name(self.root(), like)
    }

    /// Renames a table at the top, also wherever it is named.
    pub fn rename(&mut self, step: Step, name: &str) {
        if let Some(old) = self.full_name(&[step]) {
            for reference in self.references().into_iter().filter(|reference| !reference.is_local) {
                let rest = reference.full_name.strip_prefix(&old).filter(|it| it.is_empty() || it.starts_with('.'));
                if let Some(rest) = rest
                    && let Some(value) = self.value_of(&reference)
                {
                    let decor = value.decor().clone();
                    *value = format!("{name}{rest}").into();
                    *value.decor_mut() = decor;
                }
            }
        }
        self.table_mut(&[step]).into_iter().for_each(|table| tables::set(table, "name", name));
    }

    /// A compound without a name goes by its number, which removing another would change.
    pub(super) fn pin_numbered_names(&mut self) {
        let used: BTreeSet<_> =
            self.references().into_iter().filter(|it| !it.is_local).map(|it| it.full_name).collect();
        for index in 0..tables::tables(self.root(), "compound").count() {
            let (step, numbered) = (("compound", index), format!("compound#{}", index + 1));
            let is_used = || used.iter().any(|name| name.split('.').next() == Some(&numbered));
            if self.full_name(&[step]).as_ref() == Some(&numbered) && is_used() {
                self.rename(step, &self.free_name("compound"));
            }
        }
    }

    pub fn references(&self) -> Vec<Reference> {
        let mut found = Vec::new();
        gather(self.root(), &[], &mut Vec::new(), &mut found);
        found
    }

    fn value_of(&mut self, Reference { owner, key, index, .. }: &Reference) -> Option<&mut Value> {
        let item = self.table_mut(owner)?.get_mut(key)?;
        match *key {
            "hub" => item.as_table_like_mut()?.get_mut("body"),
            "pins" => item.get_mut(*index)?.as_table_like_mut()?.get_mut("to"),
            "spare" => item.get_mut(*index),
            _ => Some(item),
        }?
        .as_value_mut()
    }

    /// Takes a reference out of its table, unless that can't do without it.
    pub(super) fn untie(&mut self, Reference { owner, key, index, .. }: &Reference) -> bool {
        match (self.table_mut(owner), *key) {
            (Some(table), "start" | "end" | "hub") => drop(table.remove(key)),
            (Some(table), "pins" | "spare") => tables::remove(table, (key, *index)),
            _ => return false,
        }
        true
    }
}

/// Whether a full name is one of these, or that of a part of one.
pub fn is_within(name: &str, names: &BTreeSet<String>) -> bool {
    names.contains(name) || name.match_indices('.').any(|(end, _)| names.contains(&name[..end]))
}

fn own_name(table: &dyn TableLike, (list, index): Step) -> Option<String> {
    let numbered = || (list == "compound").then(|| format!("compound#{}", index + 1));
    tables::text(table, "name").map(Into::into).or_else(numbered)
}

fn own_names(owner: &dyn TableLike) -> BTreeSet<&str> {
    LISTS.iter().flat_map(|list| tables::tables(owner, list)).filter_map(|table| tables::text(table, "name")).collect()
}

fn free_name(owner: &dyn TableLike, like: &str) -> String {
    let (stem, taken) = (like.trim_end_matches(|letter: char| letter.is_ascii_digit()), own_names(owner));
    (1..).map(|number| format!("{stem}{number}")).find(|name| !taken.contains(name.as_str())).unwrap_or_default()
}

fn gather<'a>(owner: &'a dyn TableLike, address: &[Step], scopes: &mut Vec<Scope<'a>>, found: &mut Vec<Reference>) {
    let naming: [(_, &[_]); 5] = [
        ("rope", &["start", "end"]),
        ("joint", &["a", "b"]),
        ("soft", &["hub", "pins"]),
        ("at", &["target", "remove", "merge", "spare"]),
        ("compound", &["copy"]),
    ];
    for (list, keys) in naming {
        for (place, table) in tables::tables(owner, list).enumerate() {
            let owner = [address, &[(list, place)]].concat();
            for &key in keys {
                for (index, name) in table.get(key).map(names_in).into_iter().flatten().enumerate() {
                    let head = name.split('.').next().unwrap_or_default();
                    let has_it = |(_, own): &&Scope| key != "copy" && (own.contains(name) || own.contains(head));
                    let prefix = scopes.iter().rfind(has_it).map_or("", |(prefix, _)| prefix);
                    let (full_name, is_local) = (format!("{prefix}{name}"), !prefix.is_empty());
                    found.push(Reference { owner: owner.clone(), key, index, full_name, is_local });
                }
            }
            if let ("compound", Some(name)) = (list, own_name(table, (list, place))) {
                let outer = scopes.last().map_or("", |(prefix, _)| prefix);
                scopes.push((format!("{outer}{name}."), own_names(table)));
                gather(table, &owner, scopes, found);
                scopes.pop();
            }
        }
    }
}

/// The name that an item is, or that its table gives, or those of all in its list.
fn names_in(item: &Item) -> Vec<&str> {
    match (item.as_str(), item.as_table_like()) {
        (Some(name), _) => vec![name],
        (_, Some(table)) => ["body", "to"].iter().filter_map(|key| tables::text(table, key)).collect(),
        _ => (0..).map_while(|index: usize| item.get(index)).flat_map(names_in).collect(),
    }
}
