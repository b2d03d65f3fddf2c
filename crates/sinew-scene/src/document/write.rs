//! A tree as TOML.

use super::{Entry, Node, Value};

/// The tables at the top get headers, and all within them is inline.
pub(crate) fn write(root: &Node) -> String {
    let is_table = |node: &Node| matches!(node.value, Value::Table(_));
    let (mut top, mut sections) = (String::new(), String::new());
    for entry @ Entry { key, node, .. } in root.entries() {
        if is_table(node) {
            sections += &format!("\n[{key}]\n{}", lines(node));
        } else if node.items().first().is_some_and(is_table) {
            node.items().iter().for_each(|table| sections += &format!("\n[[{key}]]\n{}", lines(table)));
        } else {
            top += &(pair(entry) + "\n");
        }
    }
    top + &sections
}

fn lines(table: &Node) -> String {
    table.entries().map(|entry| pair(entry) + "\n").collect()
}

fn pair(Entry { key, node, .. }: &Entry) -> String {
    let is_bare = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    format!("{} = {}", if is_bare { key.to_string() } else { quoted(key) }, value(node))
}

fn value(node: &Node) -> String {
    match &node.value {
        Value::Number(number) if number.is_nan() => "nan".into(),
        Value::Null | Value::Bool(_) | Value::Number(_) => node.quoted(),
        Value::Text(text) => quoted(text),
        Value::List(items) => format!("[{}]", items.iter().map(value).collect::<Vec<_>>().join(", ")),
        Value::Table(_) => format!("{{ {} }}", node.entries().map(pair).collect::<Vec<_>>().join(", ")),
    }
}

/// TOML has JSON's escapes, and also wants one for the character DEL.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}
