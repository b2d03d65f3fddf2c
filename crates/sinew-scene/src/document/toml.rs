//! TOML, by way of the `toml` crate's tree.

use toml::de::{DeTable, DeValue};

use super::{Entry, MAX_DEPTH, Node, Span, Value, too_deep};
use crate::mistake::Mistake;

/// The parser takes up to a hundred bytes of memory for each of text.
const MAX_BYTES: usize = 8 << 20;

pub(super) fn parse(text: &str) -> Result<Node, Mistake> {
    if text.len() > MAX_BYTES {
        let mistake = Mistake::unplaced(format!("a TOML scene may be at most {} MiB", MAX_BYTES >> 20));
        return Err(mistake.help("JSON may be eight times as large"));
    }
    let root = DeTable::parse(text).map_err(|error| Mistake {
        span: error.span().map(Span::from),
        ..Mistake::unplaced(format!("this is not TOML: {}", error.message()))
    })?;
    node(Span::default(), DeValue::Table(root.into_inner()), 0)
}

fn node(span: Span, value: DeValue, depth: usize) -> Result<Node, Mistake> {
    let unreadable = || Mistake::new(span, "this number can't be read");
    let child = |value: toml::Spanned<DeValue>| node(value.span().into(), value.into_inner(), depth + 1);
    let value = match value {
        DeValue::Array(_) | DeValue::Table(_) if depth == MAX_DEPTH => return Err(too_deep(span)),
        DeValue::Boolean(value) => Value::Bool(value),
        DeValue::String(text) => Value::Text(text.into()),
        DeValue::Datetime(date) => Value::Text(date.to_string().into()),
        DeValue::Float(number) => Value::Number(number.as_str().parse().map_err(|_| unreadable())?),
        DeValue::Integer(number) if number.radix() == 10 => {
            Value::Number(number.as_str().parse().map_err(|_| unreadable())?)
        }
        DeValue::Integer(number) => {
            Value::Number(u64::from_str_radix(number.as_str(), number.radix()).map_err(|_| unreadable())? as f64)
        }
        DeValue::Array(items) => Value::List(items.into_iter().map(child).collect::<Result<_, _>>()?),
        DeValue::Table(table) => {
            let mut entries = Vec::with_capacity(table.len());
            for (key, value) in table {
                entries.push(Entry { key_span: key.span().into(), key: key.into_inner().into(), node: child(value)? });
            }
            // So that the mistake that is reported is the first in the file.
            entries.sort_by_key(|entry| entry.key_span.start);
            Value::Table(entries.into())
        }
    };
    Ok(Node { span, value })
}
