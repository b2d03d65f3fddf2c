//! XML, parsed within limits.

use roxmltree::{Document, Node, ParsingOptions};

use super::error::{LevelError, Result};
use super::limit;

/// The most references that the parser follows from within one entity.
const NESTED_REFERENCES: u64 = 255;

pub(super) fn parse(text: &str) -> Result<Document<'_>> {
    // XML allows no blank line before its declaration, but one comes easily with a paste.
    let text = if text.trim_start().starts_with("<?xml") { text.trim_start() } else { text };
    check_nesting(text)?;
    check_entities(text)?;
    let options = ParsingOptions { allow_dtd: true, nodes_limit: limit::XML_NODES.most as u32, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => limit::XML_NODES.passed(),
        error => LevelError::new(format_args!("it is not well-formed XML: {error}")),
    })
}

/// An error at the line of an element.
pub(super) fn fault(node: Node, message: impl std::fmt::Display) -> LevelError {
    LevelError::new(format_args!("line {}: {message}", node.document().text_pos_at(node.range().start).row))
}

/// Follows the tags without recursing, as the parser would.
fn check_nesting(text: &str) -> Result<()> {
    let (mut rest, mut depth) = (text, 0_u64);
    while let Some((_, tag)) = rest.split_once('<') {
        let after = |end: &str| tag.split_once(end).map_or("", |(_, after)| after);
        rest = match tag.as_bytes() {
            [b'!', b'-', b'-', ..] => after("-->"),
            [b'!', b'[', ..] => after("]]>"),
            [b'?', ..] => after("?>"),
            [b'!', ..] => tag,
            [b'/', ..] => {
                depth = depth.saturating_sub(1);
                tag
            }
            _ => {
                depth += u64::from(!closes_itself(tag));
                tag
            }
        };
        limit::NESTING.check(depth)?;
    }
    Ok(())
}

fn closes_itself(tag: &str) -> bool {
    let (mut quote, mut previous) = (None, 0);
    for byte in tag.bytes().take_while(|&byte| byte != b'<') {
        match byte {
            b'>' if quote.is_none() => return previous == b'/',
            b'"' | b'\'' if quote.is_none() => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
        previous = byte;
    }
    false
}

/// Bounds what entities can grow to. Illustrator keeps namespaces and styles in them, so they can't be refused.
fn check_entities(text: &str) -> Result<()> {
    let (mut count, mut longest, mut nested) = (0, 0, false);
    for (start, _) in text.match_indices("<!ENTITY") {
        // The declaration is taken to run to its second quotation mark, or else to the end of the file.
        let rest = &text[start..];
        let end = rest.find(['"', '\'']).and_then(|at| Some(at + 1 + rest[at + 1..].find(&rest[at..=at])?));
        let entity = &rest[..end.unwrap_or(rest.len())];
        (count, longest, nested) = (count + 1, longest.max(entity.len() as u64), nested || entity.contains('&'));
        limit::BYTES.check(count * longest)?;
    }
    let references = if count == 0 { 0 } else { text.matches('&').count() as u64 };
    limit::BYTES.check(references * longest.max(count) * if nested { NESTED_REFERENCES } else { 1 })
}
