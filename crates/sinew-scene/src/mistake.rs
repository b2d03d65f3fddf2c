//! A mistake as the reader finds it: a place and a complaint. [`Diagnostic`](crate::Diagnostic) adds the rest.

use std::fmt;

use crate::document::{Node, Span};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub span: Option<Span>,
    pub complaint: Complaint,
    pub help: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Complaint {
    /// The value at the place is wrong, and this would be right. The key and the value are looked up later.
    MustBe(String),
    Other(String),
}

impl Mistake {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self::unplaced(message).or_at(span)
    }

    pub fn unplaced(message: impl Into<String>) -> Self {
        Self { span: None, complaint: Complaint::Other(message.into()), help: None }
    }

    pub fn or_at(self, span: Span) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        self.or_help(Some(help))
    }

    pub fn or_help(self, help: Option<impl Into<String>>) -> Self {
        Self { help: self.help.or(help.map(Into::into)), ..self }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.complaint {
            Complaint::MustBe(expected) => write!(f, "this must be {expected}"),
            Complaint::Other(message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Mistake {}

impl Node {
    pub fn must_be(&self, expected: impl Into<String>) -> Mistake {
        Mistake { span: Some(self.span), complaint: Complaint::MustBe(expected.into()), help: None }
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake::new(self.span, message)
    }

    /// Places the engine's refusal of what this node describes, at the key that the engine names if it is here.
    pub fn blame(&self, error: sinew::Error) -> Mistake {
        let Some((key, expected)) = named_key(&error) else { return self.mistake(error.to_string()) };
        match self.find(key) {
            // Of a long list the engine's own words tell more, such as the point at which it crosses itself.
            Some(node) if node.is_short() => node.must_be(expected),
            Some(node) => node.mistake(error.to_string()),
            None => self.mistake(error.to_string()),
        }
    }

    /// The value in this very table that the engine refused.
    pub fn key_for(&self, error: &sinew::Error) -> Option<&Node> {
        self.get(named_key(error)?.0)
    }

    /// The one key of `forms` that this table has. Each comes with the keys that only it and its like may have.
    pub fn one_form_of(&self, forms: &[(&'static str, &[&str])]) -> Result<&'static str, Mistake> {
        let form = self.one_key_of(&forms.iter().map(|&(form, _)| form).collect::<Vec<_>>())?;
        let applies = |key: &str| {
            let mut owners = forms.iter().filter(|(_, keys)| keys.contains(&key)).peekable();
            owners.peek().is_none() || owners.any(|&(owner, _)| owner == form)
        };
        self.only_keys(&applies, &format!("`{form}`")).map(|()| form)
    }

    /// Refuses any key of this table that `applies` rejects. `what` ends the sentence "`key` does not apply to".
    pub fn only_keys(&self, applies: &dyn Fn(&str) -> bool, what: &str) -> Result<(), Mistake> {
        let stray = self.entries().find(|entry| !applies(&entry.key));
        stray.map_or(Ok(()), |entry| {
            Err(Mistake::new(entry.key_span, format!("`{}` does not apply to {what}", entry.key)))
        })
    }

    /// The one key of `choices` that this table has.
    pub fn one_key_of(&self, choices: &[&'static str]) -> Result<&'static str, Mistake> {
        let mut given = choices.iter().filter(|key| self.get(key).is_some());
        match (given.next(), given.next()) {
            (Some(key), None) => Ok(key),
            (Some(first), Some(second)) => {
                Err(self.at(second).mistake(format!("`{first}` and `{second}` can't be in the same table")))
            }
            _ => Err(self.mistake(format!("this needs {}", one_of(choices.iter().map(|key| format!("`{key}`")))))),
        }
    }

    /// The value of a key that the format leaves optional, but this kind of table needs.
    pub fn needs<T>(&self, key: &str, value: Option<T>) -> Result<T, Mistake> {
        value.ok_or_else(|| self.mistake(format!("the key `{key}` is missing")))
    }
}

/// The key that the engine refused, and what it expected.
fn named_key(error: &sinew::Error) -> Option<(&'static str, &str)> {
    let sinew::Error::Invalid { field, expected, .. } = error else { return None };
    Some((if *field == "rectangle" { "box" } else { field }, expected))
}

/// "a, b or c".
pub(crate) fn one_of(choices: impl Iterator<Item = String>) -> String {
    let choices: Vec<_> = choices.collect();
    match &choices[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => choices.concat(),
    }
}

/// Asks whether the nearest of `known` was meant, if one is near enough to be a slip of the fingers.
pub(crate) fn suggest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    /// Comparing costs the product of two lengths, for each of perhaps very many names.
    const LONGEST: usize = 64;
    let typed = Some(typed).filter(|typed| typed.len() <= LONGEST)?.to_lowercase();
    let allowed = typed.chars().count().div_ceil(3);
    let known = known.filter(|word| word.len().abs_diff(typed.len()) <= allowed);
    let (distance, word) = known.map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word)).min()?;
    (distance <= allowed && distance < word.chars().count()).then(|| format!("did you mean `{}`?", word.escape_debug()))
}
