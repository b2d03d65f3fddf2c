//! Errors and warnings that show their place in the file.

use std::fmt;

use crate::document::{Node, Span, Turn};
use crate::mistake::{Complaint, Mistake};

/// Characters shown on each side of the place. A generated file may be a single line of megabytes.
const CONTEXT: usize = 50;

/// What is wrong with a scene, and where: an error, or one of the [warnings](crate::Scene::warnings).
///
/// It displays as a compiler's message does, best in a fixed-width font:
///
/// ```text
/// body "candy": there is no key `mss`
///  --> candy.toml:8:1
///   |
/// 8 | mss = 100
///   | ^^^
///   = did you mean `mass`?
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    file: String,
    message: String,
    help: Option<String>,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    underline: String,
}

impl Diagnostic {
    /// About a file as a whole.
    pub(crate) fn of_file(file: &str, mistake: Mistake) -> Self {
        Self(Box::new(Details { file: file.into(), message: mistake.to_string(), help: mistake.help, place: None }))
    }

    /// About a place in `text`. With the document's tree, it names the thing, the key and the value.
    pub(crate) fn new(file: &str, text: &str, root: Option<&Node>, mistake: Mistake) -> Self {
        let trail = root.zip(mistake.span).map(|(root, span)| root.trail(span)).unwrap_or_default();
        let message = format!("{}{}", subject(&trail), sentence(&trail, &mistake.complaint));
        let place = mistake.span.map(|span| Place::new(text, span));
        Self(Box::new(Details { file: file.into(), message, help: mistake.help, place }))
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How it might be mended.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The line and the column, both counted from 1, unless it is about the file as a whole.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.place.as_ref().map(|place| (place.line, place.column))
    }
}

/// The thing in whose table the trail ends, such as `body "candy": `.
fn subject(trail: &[(Turn, &Node)]) -> String {
    let [(Turn::Key(list), _), (Turn::Index(index), table), ..] = trail else { return String::new() };
    match table.get("name").filter(|name| name.text().is_some()) {
        Some(name) => format!("{list} {}: ", name.quoted()),
        None => format!("[[{list}]] number {}: ", index + 1),
    }
}

fn sentence(trail: &[(Turn, &Node)], complaint: &Complaint) -> String {
    let expected = match complaint {
        Complaint::MustBe(expected) => expected,
        Complaint::Other(message) => return message.clone(),
    };
    let key = trail.iter().rev().find_map(|(turn, _)| if let Turn::Key(key) = turn { Some(key) } else { None });
    match (key, trail.last()) {
        (Some(key), Some((Turn::Key(_), node))) => format!("`{key}` is {}, but must be {expected}", node.quoted()),
        (Some(key), Some((_, node))) => format!("an item of `{key}` is {}, but must be {expected}", node.quoted()),
        _ => format!("a scene must be {expected}"),
    }
}

impl Place {
    fn new(text: &str, span: Span) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(span.start as usize));
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;

        let hidden = (column - 1).saturating_sub(CONTEXT);
        let lead: String = "…".chars().take(hidden).chain(before.chars().skip(hidden)).collect();
        let more = after.chars().nth(CONTEXT).map(|_| '…');
        let shown = lead.chars().chain(after.chars().take(CONTEXT)).chain(more);
        let length = span.end.saturating_sub(span.start) as usize;
        let marked = after.char_indices().take(CONTEXT).take_while(|&(offset, _)| offset < length).count();
        Self {
            line,
            column,
            // A control character would move the underline, or command the terminal.
            excerpt: shown.map(|c| if c.is_control() { ' ' } else { c }).collect(),
            underline: " ".repeat(lead.chars().count()) + &"^".repeat(marked.max(1)),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, message, help, place } = &*self.0;
        let gutter = " ".repeat(place.as_ref().map_or(1, |place| place.line.to_string().len()));
        match place {
            Some(Place { line, column, excerpt, underline }) => write!(
                f,
                "{message}\n{gutter}--> {file}:{line}:{column}\n{gutter} |\n{line} | {excerpt}\n{gutter} | {underline}"
            )?,
            None => write!(f, "{file}: {message}")?,
        }
        help.iter().try_for_each(|help| write!(f, "\n{gutter} = {help}"))
    }
}

impl std::error::Error for Diagnostic {}
