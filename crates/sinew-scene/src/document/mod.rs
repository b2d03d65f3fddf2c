//! From bytes to a tree of values that remember where they were written.
//!
//! TOML and JSON both become the same [`Node`]s. Everything after that, from the data model to the messages, is
//! written once and knows nothing of either syntax.

mod decode;
mod deserialize;
mod json;
mod node;
mod toml;
mod write;

pub(crate) use decode::decode;
pub(crate) use json::recognises as is_json;
pub(crate) use node::{Entry, Node, Span, Turn, Value};
pub(crate) use write::write;

use crate::mistake::Mistake;

/// Lists and tables inside one another. The format itself needs 8, and every walk of the tree is recursive.
const MAX_DEPTH: usize = 32;
/// Tables, each of which becomes a struct of some hundreds of bytes.
const MAX_TABLES: usize = 750_000;
/// Values in lists and tables: enough for the most vertices that a scene may have.
const MAX_VALUES: usize = 5_000_000;

/// Reads TOML or JSON, whichever the text is.
pub(crate) fn parse(text: &str) -> Result<Node, Mistake> {
    check_bulk(text)?;
    let parsed = if is_json(text) { json::parse(text) } else { toml::parse(text) };
    parsed.map_err(|mistake| {
        let help = mistake.span.and_then(|span| typing_hint(text, span));
        mistake.or_help(help)
    })
}

/// Counts punctuation, which is a hundred times as fast as parsing. What quotes and comments hold counts too, but the
/// limits are far above that.
fn check_bulk(text: &str) -> Result<(), Mistake> {
    let count = |mark| text.bytes().filter(|&byte| byte == mark).count();
    let refuse = |most, what| Err(Mistake::unplaced(format!("the scene has more than {most} {what}")));
    if count(b'{') + text.matches("]]\n").count() > MAX_TABLES {
        refuse(MAX_TABLES, "tables, such as bodies and shapes")
    } else if count(b',') > MAX_VALUES {
        refuse(MAX_VALUES, "numbers and other values")
    } else {
        Ok(())
    }
}

fn too_deep(span: Span) -> Mistake {
    Mistake::new(span, format!("lists and tables are nested more than {MAX_DEPTH} deep"))
}

/// The likely cause of a syntax error, where its line shows the marks of a word processor or another locale.
fn typing_hint(text: &str, span: Span) -> Option<&'static str> {
    let (before, after) = text.split_at_checked(span.start as usize)?;
    let (before, after) = (before.rsplit('\n').next()?, after.split('\n').next()?);
    let has = |marks: &[char]| before.contains(marks) || after.contains(marks);
    let digit = |c: char| c.is_ascii_digit();
    if has(&['“', '”', '„', '‘', '’']) {
        Some("use straight quotes (\"), not curly ones")
    } else if has(&['−', '–', '—']) {
        Some("write a minus sign as a plain hyphen (-)")
    } else if has(&['\u{a0}', '\u{202f}', '\u{200b}', '\u{3000}', '\u{feff}']) {
        Some("this line holds an unusual space, such as a no-break one: retype its spaces")
    } else if has(&['\\']) {
        Some("write a path with forward slashes (/)")
    } else if before.ends_with(digit) && after.strip_prefix(',').is_some_and(|rest| rest.starts_with(digit)) {
        Some("write decimals with a point, as in 1.5")
    } else {
        None
    }
}
