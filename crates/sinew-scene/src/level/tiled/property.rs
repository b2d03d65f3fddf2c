//! Custom properties, as each version of Tiled writes them.

use std::collections::BTreeMap;

use roxmltree::Node;
use serde::Deserialize;
use serde_json::Value;

use crate::level::Property;

#[derive(Clone, Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Properties(pub BTreeMap<String, Property>);

impl From<Value> for Properties {
    fn from(value: Value) -> Self {
        Self(match &value {
            Value::Array(items) => {
                items.iter().filter_map(|item| Some((item["name"].as_str()?.into(), typed(item)))).collect()
            }
            // Before Tiled 1.2 they were keyed by name.
            Value::Object(members) => members.iter().map(|(name, value)| (name.clone(), plain(value))).collect(),
            _ => BTreeMap::new(),
        })
    }
}

fn typed(item: &Value) -> Property {
    match (item["type"].as_str(), &item["value"]) {
        (Some("object"), Value::Number(id)) => Property::Text(id.to_string()),
        (Some("list"), Value::Array(items)) => Property::List(items.iter().map(typed).collect()),
        (_, value) => plain(value),
    }
}

fn plain(value: &Value) -> Property {
    Property::from_json(value, &|_| None)
}

impl Properties {
    /// Those of an element of XML.
    pub fn of(owner: Node) -> Self {
        let items = owner.children().filter(|node| node.has_tag_name("properties")).flat_map(|list| list.children());
        Self(items.filter_map(|item| Some((item.attribute("name")?.into(), from_xml(item)))).collect())
    }
}

fn from_xml(item: Node) -> Property {
    // Text of several lines is the element's content.
    let text = item.attribute("value").or(item.text()).unwrap_or_default();
    match (item.attribute("type"), text.parse()) {
        (Some("int" | "float"), Ok(number)) => Property::Number(number),
        (Some("bool"), _) => Property::Bool(matches!(text, "true" | "1")),
        (Some("class"), _) => Property::Table(Properties::of(item).0),
        (Some("list"), _) => Property::List(item.children().filter(Node::is_element).map(from_xml).collect()),
        _ => Property::Text(text.into()),
    }
}
