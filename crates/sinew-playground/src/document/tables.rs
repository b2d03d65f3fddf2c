//! Reading and writing TOML tables, whether they have headers or are inline.

use sinew::Vec2;
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, TableLike, Value};

/// A list, and an index in it.
pub type Step = (&'static str, usize);

/// The lists of things that a scene or a compound has.
pub const LISTS: [&str; 7] = ["level", "body", "soft", "rope", "crawler", "joint", "compound"];

pub fn tables<'a>(owner: &'a dyn TableLike, list: &str) -> impl Iterator<Item = &'a dyn TableLike> + use<'a> {
    let list = owner.get(list);
    (0..).map_while(move |index: usize| list?.get(index)?.as_table_like())
}

pub fn find<'a>(root: &'a dyn TableLike, address: &[Step]) -> Option<&'a dyn TableLike> {
    address.iter().try_fold(root, |owner, &(list, index)| owner.get(list)?.get(index)?.as_table_like())
}

pub fn find_mut<'a>(root: &'a mut dyn TableLike, address: &[Step]) -> Option<&'a mut dyn TableLike> {
    address.iter().try_fold(root, |owner, &(list, index)| owner.get_mut(list)?.get_mut(index)?.as_table_like_mut())
}

pub fn text<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a str> {
    table.get(key)?.as_str()
}

pub fn as_number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64))
}

pub fn get_number(table: &dyn TableLike, key: &str) -> Option<f32> {
    as_number(table.get(key)?.as_value()?).map(|number| number as f32)
}

fn as_point(value: &Value) -> Option<Vec2> {
    let coordinate = |index| Some(as_number(value.as_array()?.get(index)?)? as f32);
    Some(Vec2::new(coordinate(0)?, coordinate(1)?))
}

pub fn get_point(table: &dyn TableLike, key: &str) -> Option<Vec2> {
    as_point(table.get(key)?.as_value()?)
}

pub fn get_points(table: &dyn TableLike, key: &str) -> Vec<Vec2> {
    table.get(key).and_then(Item::as_array).into_iter().flatten().filter_map(as_point).collect()
}

/// A number with at most so many decimals, and no point if it is whole.
pub fn number(exact: impl Into<f64>, decimals: i32) -> Value {
    let scale = 10f64.powi(decimals.abs());
    let exact = exact.into();
    let rounded = if decimals < 0 { (exact / scale).round() * scale } else { (exact * scale).round() / scale };
    if rounded.fract() == 0.0 && rounded.abs() < 1e15 { (rounded as i64).into() } else { rounded.into() }
}

/// A number with at most so many significant digits.
pub fn figure(exact: impl Into<f64>, digits: i32) -> Value {
    let exact = exact.into();
    number(exact, digits - 1 - exact.abs().log10().floor().clamp(-12.0, 30.0) as i32)
}

pub fn point(point: Vec2, decimals: i32) -> Value {
    [point.x, point.y].map(|coordinate| number(coordinate, decimals)).into_iter().collect()
}

pub fn points(list: impl IntoIterator<Item = Vec2>, decimals: i32) -> Value {
    list.into_iter().map(|each| point(each, decimals)).collect()
}

/// Keeps the key's place and its comments.
pub fn set(table: &mut dyn TableLike, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    value.decor_mut().clear();
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return;
    }
    // The space before an inline table's brace would come to stand before a comma.
    let last = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut());
    if let Some(last) = last.filter(|last| last.decor().suffix().and_then(|space| space.as_str()) == Some(" ")) {
        last.decor_mut().set_suffix("");
    }
    table.insert(key, value.into());
}

/// Leaves the key out if the value is zero, as its default is.
pub fn set_unless_zero(table: &mut dyn TableLike, key: &str, value: Value) {
    if as_number(&value) == Some(0.0) || as_point(&value) == Some(Vec2::ZERO) {
        table.remove(key);
    } else {
        set(table, key, value);
    }
}

/// A copy without comments, that may be put anywhere.
pub fn inline(table: &dyn TableLike) -> InlineTable {
    let values = table.iter().filter_map(|(key, item)| Some((key, item.clone().into_value().ok()?)));
    let mut copy: InlineTable = values.collect();
    copy.fmt();
    copy
}

/// A list with a line for each table.
pub fn column(tables: impl IntoIterator<Item = InlineTable>) -> Value {
    let mut column = Array::new();
    tables.into_iter().for_each(|table| column.push_formatted(Value::from(table).decorated("\n    ", "")));
    column.set_trailing_comma(true);
    column.set_trailing("\n");
    column.into()
}

/// Adds a table to a list at the top of a file, in the form that the list has. Gives its index.
pub fn push(root: &mut dyn TableLike, list: &str, table: InlineTable) -> usize {
    let index = tables(root, list).count();
    match root.entry(list).or_insert(ArrayOfTables::new().into()) {
        Item::ArrayOfTables(tables) => tables.push(table.into_table()),
        Item::Value(Value::Array(tables)) => {
            tables.push_formatted(Value::from(table).decorated("\n    ", ""));
            tables.set_trailing_comma(true);
            tables.set_trailing("\n");
        }
        _ => unreachable!("a sound scene has lists under these keys"),
    }
    index
}

/// Takes an item out of a list, and the list too once it is empty.
pub fn remove(owner: &mut dyn TableLike, (list, index): (&str, usize)) {
    match owner.get_mut(list) {
        Some(Item::ArrayOfTables(tables)) if index < tables.len() => drop(tables.remove(index)),
        Some(Item::Value(Value::Array(items))) if index < items.len() => drop(items.remove(index)),
        _ => return,
    }
    if owner.get(list).is_some_and(|list| list.get(0).is_none()) {
        owner.remove(list);
    }
}
