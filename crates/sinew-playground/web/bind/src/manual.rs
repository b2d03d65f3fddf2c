//! The README and `docs/` as web pages, so that the playground's link to the manual works wherever it is served.

use std::path::Path;
use std::{fs, io};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sinew manual</title>
<link rel="icon" href="data:,">
<style>
body { max-width: 52em; margin: 0 auto; padding: 16px; background: #101321; color: #f6eedc; font: 16px / 1.5 system-ui, sans-serif; }
a { color: #5cb4ee; }
img { max-width: 100%; }
pre, table { display: block; overflow-x: auto; border-collapse: collapse; }
pre { padding: 12px; background: #171b2d; }
code { color: #e9c78f; }
td, th { padding: 4px 10px; border: 1px solid #323b5c; text-align: left; }
</style>
"#;

pub fn write(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("index.html"), page(&fs::read_to_string("README.md")?, ""))?;
    copy(Path::new("docs"), &folder.join("docs"))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let path = entry?.path();
        let copied = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy(&path, &copied)?;
        } else if path.extension().is_some_and(|extension| extension == "md") {
            fs::write(copied.with_extension("html"), page(&fs::read_to_string(path)?, "../"))?;
        } else {
            fs::copy(path, copied)?;
        }
    }
    Ok(())
}

/// `up` is the way to the manual's first page.
fn page(markdown: &str, up: &str) -> String {
    let mut events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for index in 0..events.len() {
        let (event, rest) = events[index..].split_first_mut().expect("the index is in range");
        match event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(rest).into()),
            Event::Start(Tag::Link { dest_url, .. }) => match target(dest_url, up) {
                Some(target) => *dest_url = target.into(),
                None => *event = Event::InlineHtml("<a style=\"color: inherit\">".into()),
            },
            _ => {}
        }
    }
    let mut page =
        format!("{HEAD}<nav><a href=\"{up}index.html\">Manual</a> · <a href=\"{up}../\">Playground</a></nav>\n");
    html::push_html(&mut page, events.into_iter());
    page
}

/// Where a link leads, unless that is to the repository's source.
fn target(link: &str, up: &str) -> Option<String> {
    let is_in_docs = if up.is_empty() { link.starts_with("docs/") } else { !link.starts_with("../") };
    match link.strip_prefix("../README.md") {
        Some(fragment) => Some(format!("../index.html{fragment}")),
        None if link.starts_with('#') || link.contains("://") => Some(link.into()),
        None => is_in_docs.then(|| link.replace(".md", ".html")),
    }
}

/// The name that a repository's host gives the heading with which these events start.
fn anchor(events: &[Event]) -> String {
    let heading = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words = heading
        .filter_map(|event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None });
    let text = String::from_iter(words).to_lowercase().replace(' ', "-");
    text.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}
