//! The tree of a document.

use std::ops::Range;

/// A stretch of the text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: u32,
    pub end: u32,
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

#[derive(Debug)]
pub(crate) struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Debug)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(Box<str>),
    List(Box<[Node]>),
    Table(Box<[Entry]>),
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub key: Box<str>,
    pub key_span: Span,
    pub node: Node,
}

impl Node {
    /// The entries of a table. JSON's `null` counts as leaving a key out.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let entries = if let Value::Table(entries) = &self.value { &entries[..] } else { &[] };
        entries.iter().filter(|entry| !matches!(entry.node.value, Value::Null))
    }

    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().find(|entry| &*entry.key == key).map(|entry| &entry.node)
    }

    /// The place to show for `key`: its value, or this table where the key is left out.
    pub fn at(&self, key: &str) -> &Node {
        self.get(key).unwrap_or(self)
    }

    /// The items of the list under `key`.
    pub fn list(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::items)
    }

    /// The value of `key` in this table or, failing that, in the first one inside it that has the key.
    pub fn find(&self, key: &str) -> Option<&Node> {
        let mut children = self.entries().map(|entry| &entry.node).chain(self.items());
        self.get(key).or_else(|| children.find_map(|child| child.find(key)))
    }

    /// The way from this node down to the key or value at `span`: at each level, the key or the index, and its node.
    pub fn trail(&self, span: Span) -> Vec<(Turn<'_>, &Node)> {
        let mut trail = Vec::new();
        self.descend(span, &mut trail);
        trail
    }

    fn descend<'a>(&'a self, span: Span, trail: &mut Vec<(Turn<'a>, &'a Node)>) -> bool {
        let entries = self.entries().map(|entry| (Turn::Key(&entry.key), &entry.node, entry.key_span));
        let items = self.items().iter().enumerate().map(|(index, item)| (Turn::Index(index), item, item.span));
        for (turn, node, label) in entries.chain(items) {
            trail.push((turn, node));
            // Children come first: a list of TOML tables has the span of its first one.
            if node.descend(span, trail) || node.span == span || label == span {
                return true;
            }
            trail.pop();
        }
        false
    }

    /// The value as a message quotes it, cut short if it is long.
    pub fn quoted(&self) -> String {
        const LONGEST_TEXT: usize = 40;
        const LONGEST_LIST: usize = 4;
        match &self.value {
            Value::Null => "null".into(),
            Value::Bool(value) => value.to_string(),
            Value::Number(value) if value.fract() == 0.0 && value.abs() < 1e15 => value.to_string(),
            Value::Number(value) => format!("{value:?}"),
            Value::Text(text) => match text.char_indices().nth(LONGEST_TEXT) {
                Some((cut, _)) => format!("{:?}…", &text[..cut]),
                None => format!("{text:?}"),
            },
            Value::List(items) if items.len() > LONGEST_LIST || self.is_deep() => format!("a list of {}", items.len()),
            Value::List(items) => format!("[{}]", items.iter().map(Node::quoted).collect::<Vec<_>>().join(", ")),
            Value::Table(_) => "a table".into(),
        }
    }

    /// Whether it is a number, a word or one point, which a message can quote whole.
    pub fn is_short(&self) -> bool {
        let is_plain = |node: &Node| !matches!(node.value, Value::List(_) | Value::Table(_));
        is_plain(self) || (self.items().len() == 2 && self.items().iter().all(is_plain))
    }

    fn is_deep(&self) -> bool {
        self.items().iter().flat_map(Node::items).any(|inner| !inner.items().is_empty())
    }
}

/// One level of a [trail](Node::trail).
#[derive(Clone, Copy)]
pub(crate) enum Turn<'a> {
    Key(&'a str),
    Index(usize),
}
