//! JSON as people and scripts write it: comments, trailing commas, `Infinity` and `NaN` are let through.
//!
//! `serde_json` keeps no positions, so the structure is read here and only strings are left to it.

use super::{Entry, MAX_DEPTH, Node, Span, Value, too_deep};
use crate::mistake::Mistake;

/// No TOML document starts with a brace, or with a bracket and then a brace.
pub(super) fn recognises(text: &str) -> bool {
    let mut reader = Reader { text, at: 0 };
    reader.eat('[');
    reader.eat('{')
}

pub(super) fn parse(text: &str) -> Result<Node, Mistake> {
    let mut reader = Reader { text, at: 0 };
    let root = reader.node(0)?;
    if reader.rest().is_empty() { Ok(root) } else { Err(reader.expected("the end of the file")) }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    /// Skips spaces and comments, and gives what follows.
    fn rest(&mut self) -> &'a str {
        let mut rest = &self.text[self.at..];
        loop {
            rest = rest.trim_start();
            let close = match rest.as_bytes() {
                [b'/', b'/', ..] => "\n",
                [b'/', b'*', ..] => "*/",
                _ => break,
            };
            rest = rest[2..].split_once(close).map_or("", |(_, after)| after);
        }
        self.at = self.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, mark: char) -> bool {
        let found = self.rest().starts_with(mark);
        self.at += usize::from(found);
        found
    }

    fn since(&self, start: usize) -> Span {
        (start..self.at).into()
    }

    fn expected(&mut self, what: &str) -> Mistake {
        let found = self.rest().chars().next().map_or("the end of the file".into(), |c| format!("{c:?}"));
        Mistake::new(self.since(self.at), format!("this is not JSON: expected {what}, but found {found}"))
    }

    fn node(&mut self, depth: usize) -> Result<Node, Mistake> {
        let first = self.rest().bytes().next();
        let start = self.at;
        let value = match first {
            Some(b'{' | b'[') if depth == MAX_DEPTH => return Err(too_deep(self.since(start))),
            Some(b'{') => Value::Table(self.sequence('}', |reader| reader.entry(depth + 1))?),
            Some(b'[') => Value::List(self.sequence(']', |reader| reader.node(depth + 1))?),
            Some(b'"') => Value::Text(self.string()?),
            _ => self.word()?,
        };
        Ok(Node { span: self.since(start), value })
    }

    fn sequence<T>(
        &mut self,
        close: char,
        item: impl Fn(&mut Self) -> Result<T, Mistake>,
    ) -> Result<Box<[T]>, Mistake> {
        self.at += 1;
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(',') && !self.rest().starts_with(close) {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
        }
        Ok(items.into())
    }

    fn entry(&mut self, depth: usize) -> Result<Entry, Mistake> {
        if !self.rest().starts_with('"') {
            return Err(self.expected("a key in double quotes"));
        }
        let start = self.at;
        let key = self.string()?;
        let key_span = self.since(start);
        if !self.eat(':') {
            return Err(self.expected("':'"));
        }
        Ok(Entry { key, key_span, node: self.node(depth)? })
    }

    fn string(&mut self) -> Result<Box<str>, Mistake> {
        let mut strings = serde_json::Deserializer::from_str(self.rest()).into_iter();
        let Some(Ok(string)) = strings.next() else {
            return Err(Mistake::new(self.since(self.at), "this text has a wrong escape, or no closing quote"));
        };
        self.at += strings.byte_offset();
        Ok(string)
    }

    fn word(&mut self) -> Result<Value, Mistake> {
        let rest = self.rest();
        let length = rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte)).count();
        let value = match &rest[..length] {
            "null" => Value::Null,
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            word => Value::Number(word.parse().map_err(|_| self.expected("a value"))?),
        };
        self.at += length;
        Ok(value)
    }
}
