//! Writing out a compound's `grid` and `copy`, so that one of its things can change alone. Every name stays the same.

use std::collections::BTreeMap;

use sinew::Vec2;
use toml_edit::{InlineTable, TableLike};

use super::Draft;
use super::tables::{self, LISTS, Step};

type Lists = BTreeMap<&'static str, Vec<InlineTable>>;

impl Draft {
    /// Gives a thing a table that is its alone. Says whether that changed anything.
    pub fn unfold(&mut self, address: &[Step]) -> bool {
        let [(_, index), _, ..] = *address else { return false };
        self.unfold_copies_of(index) | self.write_out(index, &|it| it.contains_key("grid") || it.contains_key("copy"))
    }

    pub(super) fn unfold_copies_of(&mut self, index: usize) -> bool {
        let Some(name) = self.full_name(&[("compound", index)]) else { return false };
        let count = tables::tables(self.root(), "compound").count();
        (0..count).filter(|&other| self.write_out(other, &|it| tables::text(it, "copy") == Some(&name))).count() > 0
    }

    /// Writes out a compound at the top, if it or one within it needs that.
    fn write_out(&mut self, index: usize, needs: &dyn Fn(&dyn TableLike) -> bool) -> bool {
        let address = [("compound", index)];
        let Some(compound) = self.table(&address).filter(|&compound| any(compound, needs)) else { return false };
        let lists = contents(compound, self.root());
        let Some(compound) = self.table_mut(&address) else { return false };
        LISTS.iter().chain(&["grid", "copy"]).for_each(|key| drop(compound.remove(key)));
        lists.into_iter().for_each(|(list, tables)| tables::set(compound, list, tables::column(tables)));
        true
    }
}

fn any(compound: &dyn TableLike, test: &dyn Fn(&dyn TableLike) -> bool) -> bool {
    test(compound) || tables::tables(compound, "compound").any(|inner| any(inner, test))
}

fn contents(compound: &dyn TableLike, root: &dyn TableLike) -> Lists {
    let named = |name| tables::tables(root, "compound").find(|&other| tables::text(other, "name") == Some(name));
    let mut lists = tables::text(compound, "copy").and_then(named).map(|it| contents(it, root)).unwrap_or_default();
    for list in LISTS {
        for table in tables::tables(compound, list) {
            let mut copy = tables::inline(table);
            if list == "compound" {
                copy.retain(|key, _| ["name", "position", "angle"].contains(&key));
                copy = filled(copy, contents(table, root));
            }
            lists.entry(list).or_default().push(copy);
        }
    }
    let Some(grid) = compound.get("grid").and_then(|grid| grid.as_table_like()) else { return lists };
    let [count, step] = ["count", "step"].map(|key| tables::get_point(grid, key).unwrap_or_default());
    let columns = count.x as u32;
    let cell = |index: u32| {
        let offset = Vec2::new((index % columns) as f32 * step.x, (index / columns) as f32 * step.y);
        let keys = [("name", (index + 1).to_string().into()), ("position", tables::point(offset, 5))];
        filled(keys.into_iter().collect(), lists.clone())
    };
    Lists::from([("compound", (0..columns * count.y as u32).map(cell).collect())])
}

fn filled(mut compound: InlineTable, lists: Lists) -> InlineTable {
    compound.extend(lists.into_iter().map(|(list, tables)| (list, toml_edit::Value::from_iter(tables))));
    compound
}
