//! Errors and warnings that show their place in the file.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::document::{Node, Span, Turn};
use crate::mistake::{Complaint, Mistake};

/// Bytes shown on each side of the place. A generated file may be a single line of megabytes.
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
///   |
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
    /// The part of the line that is shown, and the bytes of that to underline.
    excerpt: String,
    marked: Range<usize>,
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
        let lead = &before[before.floor_char_boundary(before.len().saturating_sub(CONTEXT))..];
        let tail = &after[..after.floor_char_boundary(CONTEXT)];
        let cut = |part: &str, whole: &str| if part.len() < whole.len() { "…" } else { "" };
        let (marked, rest) = tail.split_at(tail.floor_char_boundary(span.end.saturating_sub(span.start) as usize));
        let [lead, marked, rest] =
            [&[cut(lead, before), lead].concat(), marked, &[rest, cut(tail, after)].concat()].map(tame);
        Self {
            line,
            column: before.chars().count() + 1,
            excerpt: format!("{lead}{marked}{rest}"),
            marked: lead.len()..lead.len() + marked.len(),
        }
    }
}

/// A control character would command the terminal.
fn tame(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, message, help, place } = &*self.0;
        let (file, message) = (tame(file), tame(message));
        // Whether it is an error or a warning is for the caller to say.
        let titled = |title: String| Group::with_title(Level::ERROR.no_name().secondary_title(title));
        let report = match place {
            // The renderer would count the column from the start of the excerpt.
            Some(Place { line, column, excerpt, marked }) => titled(format!("{message}\n --> {file}:{line}:{column}"))
                .element(
                    Snippet::source(excerpt).line_start(*line).annotation(AnnotationKind::Primary.span(marked.clone())),
                ),
            None => titled(format!("{file}: {message}")),
        };
        let report = report.elements(help.iter().map(|help| Level::HELP.no_name().message(help)));
        f.write_str(&Renderer::plain().render(&[report]))
    }
}

impl std::error::Error for Diagnostic {}
