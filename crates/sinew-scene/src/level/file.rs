//! From a file to its bytes, their kind and their text.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;

use serde::de::IgnoredAny;

use super::error::{LevelError, Result};
use super::limit;

const PNG_START: &[u8] = b"\x89PNG";
const GZIP_START: &[u8] = b"\x1f\x8b";
/// How other pictures begin, so that they can be refused by name.
const OTHER_PICTURES: [(&[u8], &str); 6] = [
    (b"\xff\xd8\xff", "a JPEG"),
    (b"GIF8", "a GIF"),
    (b"RIFF", "a WebP"),
    (b"8BPS", "a Photoshop"),
    (b"gimp xcf", "a GIMP"),
    (b"%PDF", "a PDF or Illustrator"),
];

/// Gives a file's bytes for its path from the map's folder.
pub(super) type ReadFile<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

/// The kinds of level that are saved as JSON.
pub(super) enum JsonKind {
    TiledMap,
    LdtkProject,
    LdtkLevel,
}

pub(super) enum Content<'a> {
    Png,
    Xml(Cow<'a, str>),
    Json(Cow<'a, str>),
}

/// Reads no further than is needed to find that the file is too large.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    read_up_to(std::fs::File::open(path)?, limit::BYTES.most + 1)
}

pub(super) fn read_up_to(reader: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

pub(super) fn is_art(bytes: &[u8]) -> bool {
    if bytes.starts_with(PNG_START) || bytes.starts_with(GZIP_START) || other_picture(bytes).is_some() {
        return true;
    }
    let text = text(bytes);
    text.trim_start().starts_with('<') || json_kind(&text).is_ok_and(|kind| kind.is_some())
}

/// Tells by the outermost keys. Looking for a telltale word first spares a large scene from being parsed twice.
pub(super) fn json_kind(text: &str) -> serde_json::Result<Option<JsonKind>> {
    if !["\"tilewidth\"", "\"jsonVersion\"", "\"layerInstances\""].iter().any(|word| text.contains(word)) {
        return Ok(None);
    }
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(text)?;
    let kinds = [
        ("tilewidth", JsonKind::TiledMap),
        ("layerInstances", JsonKind::LdtkLevel),
        ("levels", JsonKind::LdtkProject),
        ("worlds", JsonKind::LdtkProject),
    ];
    Ok(kinds.into_iter().find(|(key, _)| keys.contains_key(*key)).map(|(_, kind)| kind))
}

pub(super) fn content(bytes: &[u8]) -> Result<Content<'_>> {
    limit::BYTES.check(bytes.len())?;
    if bytes.starts_with(PNG_START) {
        return Ok(Content::Png);
    }
    if let Some(kind) = other_picture(bytes) {
        return Err(LevelError::new(format_args!("it is {kind} file; export it as SVG, or as PNG with transparency")));
    }
    let text = if bytes.starts_with(GZIP_START) { text(&unzipped(bytes)?).into_owned().into() } else { text(bytes) };
    match text.trim_start().chars().next() {
        // An SVG that is copied out of a web page leaves the page's namespaces behind.
        Some('<') if text.contains("xlink:href") && !text.contains("xmlns:xlink") => {
            Ok(Content::Xml(text.replacen("<svg", "<svg xmlns:xlink='http://www.w3.org/1999/xlink' ", 1).into()))
        }
        Some('<') => Ok(Content::Xml(text)),
        Some('{') => Ok(Content::Json(text)),
        Some(_) => Err(LevelError::new("it is not an SVG, a PNG, a Tiled map or an LDtk project")),
        None => Err(LevelError::new("it is empty")),
    }
}

fn other_picture(bytes: &[u8]) -> Option<&'static str> {
    OTHER_PICTURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, kind)| kind)
}

fn unzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let bytes = read_up_to(flate2::read::GzDecoder::new(bytes), limit::BYTES.most + 1);
    let bytes = bytes.map_err(|error| LevelError::new(format_args!("it can't be unpacked: {error}")))?;
    limit::BYTES.check(bytes.len()).map(|()| bytes)
}

/// Decodes UTF-8 and UTF-16, with or without a byte-order mark, and takes anything else for Latin-1.
fn text(bytes: &[u8]) -> Cow<'_, str> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..=0x7f, 0, ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=0x7f, ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.into(),
            Err(_) => rest.iter().copied().map(char::from).collect(),
        },
    }
}

/// The path from the map's folder of a file that `owner`, itself such a path, calls `name`.
pub(crate) fn beside(owner: &str, name: &str) -> String {
    let name = name.replace('\\', "/");
    if name.starts_with('/') || name.contains(':') {
        return name;
    }
    let mut parts: Vec<&str> = owner.split('/').collect();
    parts.pop();
    for part in name.split('/').filter(|&part| part != ".") {
        if part == ".." && parts.last().is_some_and(|&last| !matches!(last, ".." | "")) {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}
