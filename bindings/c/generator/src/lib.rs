//! Sinew's surface as a C interface, and that as a header, as C# and as the Rust behind both.
//!
//! `interface` decides how each value crosses, `names` what it is called, and `abi` keeps that from changing. The other modules only spell it.

mod abi;
mod csharp;
mod form;
mod header;
mod interface;
mod names;
mod rust;

pub use interface::Interface;

/// One text with what `line` makes of each item.
fn each<T>(items: impl IntoIterator<Item = T>, line: impl FnMut(T) -> String) -> String {
    items.into_iter().map(line).collect()
}

/// The same with commas between.
fn listed<T>(items: impl IntoIterator<Item = T>, entry: impl FnMut(T) -> String) -> String {
    items.into_iter().map(entry).collect::<Vec<_>>().join(", ")
}

/// Documentation as comment lines that start with `lead`.
fn comment(doc: &str, lead: &str) -> String {
    let options = textwrap::Options::new(120).initial_indent(lead).subsequent_indent(lead).break_words(false);
    let paragraphs: Vec<_> = doc.split("\n\n").map(|it| textwrap::fill(&it.replace('\n', " "), &options)).collect();
    if doc.is_empty() { String::new() } else { paragraphs.join(&format!("\n{}\n", lead.trim_end())) + "\n" }
}
