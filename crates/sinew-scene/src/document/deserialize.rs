//! The tree as a source for `serde`, which gives each error the place that it is about.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

use super::{Entry, Node, Value};
use crate::mistake::{Mistake, one_of, suggest};

type Result<T> = std::result::Result<T, Mistake>;

impl Node {
    fn number(&self, expected: &str) -> Result<f64> {
        match &self.value {
            Value::Number(number) if !number.is_nan() => Ok(*number),
            Value::Text(text) if text.trim().parse::<f64>().is_ok() => {
                Err(self.must_be(expected).help("leave out the quotes"))
            }
            _ => Err(self.must_be(expected)),
        }
    }

    fn whole_number(&self) -> Result<u32> {
        const EXPECTED: &str = "a whole number, 0 or more";
        match self.number(EXPECTED)? {
            number if number > f64::from(u32::MAX) => Err(self.must_be("far smaller")),
            number if number >= 0.0 && number.fract() == 0.0 => Ok(number as u32),
            _ => Err(self.must_be(EXPECTED)),
        }
    }

    fn tuple(&self, length: usize) -> Result<&[Node]> {
        let items = self.items();
        if items.len() == length {
            return Ok(items);
        }
        let split = items.len() > length && items.iter().all(|item| matches!(item.value, Value::Number(_)));
        let help = split.then_some("if a comma stands for a decimal point, write a point, as in 1.5");
        Err(self.must_be(format!("a list of {length}, such as [x, y]")).or_help(help))
    }

    fn sequence(&self) -> Result<&[Node]> {
        match &self.value {
            Value::List(items) => Ok(items),
            Value::Table(_) => Err(self.must_be("a list").help("put it in brackets; a TOML header takes two pairs")),
            _ => Err(self.must_be("a list")),
        }
    }
}

impl<'de> Deserializer<'de> for &'de Node {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(self.must_be("left out"))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Bool(value) = self.value else { return Err(self.must_be("true or false")) };
        visitor.visit_bool(value)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u32(self.whole_number()?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        const EXPECTED: &str = "a whole number";
        match self.number(EXPECTED)? {
            number if f64::from(number as i32) == number => visitor.visit_i32(number as i32),
            _ => Err(self.must_be(format!("{EXPECTED}, at most {} in size", i32::MAX))),
        }
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f32(self.number("a number")? as f32)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.number("a number")?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(self.text().ok_or_else(|| self.must_be("text in quotes"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(Items(self.sequence()?.iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(Items(self.tuple(length)?.iter()))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, keys: &[&str], visitor: V) -> Result<V::Value> {
        let entries = Entries { rest: self.table_of(keys)?, node: self };
        visitor.visit_map(entries).map_err(|mistake| mistake.or_at(self.span))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Table(rest) = &self.value else { return Err(self.must_be("a table")) };
        visitor.visit_map(Entries { rest, node: self })
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, words: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(StrDeserializer::new(self.word_of(words)?))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 char str bytes byte_buf unit unit_struct newtype_struct tuple_struct identifier
        ignored_any
    }
}

impl Node {
    /// The entries of a table that has each of `keys` at most once, and no other.
    fn table_of(&self, keys: &[&str]) -> Result<&[Entry]> {
        let Value::Table(entries) = &self.value else {
            return Err(self.must_be("a table").help(format!("its keys are {}", keys.join(", "))));
        };
        for (index, entry) in self.entries().enumerate() {
            if !keys.contains(&&*entry.key) {
                let help = suggest(&entry.key, keys.iter().copied());
                let unknown = Mistake::new(entry.key_span, format!("there is no key `{}`", entry.key.escape_debug()));
                return Err(unknown.help(help.unwrap_or_else(|| format!("the keys here are {}", keys.join(", ")))));
            }
            if self.entries().take(index).any(|earlier| earlier.key == entry.key) {
                return Err(Mistake::new(entry.key_span, format!("the key `{}` is given twice", entry.key)));
            }
        }
        Ok(entries)
    }

    fn word_of(&self, words: &[&str]) -> Result<&str> {
        self.text().filter(|word| words.contains(word)).ok_or_else(|| {
            let help = self.text().and_then(|word| suggest(word, words.iter().copied()));
            self.must_be(one_of(words.iter().map(|word| format!("{word:?}")))).or_help(help)
        })
    }
}

struct Items<'de>(std::slice::Iter<'de, Node>);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Mistake;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

struct Entries<'de> {
    rest: &'de [Entry],
    /// The value of the key that was read last.
    node: &'de Node,
}

impl<'de> Entries<'de> {
    fn next_key(&mut self) -> Option<&'de str> {
        let index = self.rest.iter().position(|entry| !matches!(entry.node.value, Value::Null))?;
        let entry = &self.rest[index];
        (self.node, self.rest) = (&entry.node, &self.rest[index + 1..]);
        Some(&entry.key)
    }
}

impl<'de> de::MapAccess<'de> for Entries<'de> {
    type Error = Mistake;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        Entries::next_key(self).map(|key| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        seed.deserialize(self.node)
    }
}

impl de::Error for Mistake {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self::unplaced(message.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::unplaced(format!("the key `{key}` is missing"))
    }
}
