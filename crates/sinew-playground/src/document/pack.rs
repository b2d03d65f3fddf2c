//! A scene as a word of letters and digits: for a link, and for a browser's storage.
//!
//! A word is zlib in URL-safe base64. The checksum at its end tells one that was cut short or mistyped.

use std::collections::BTreeMap;
use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use sinew_scene::editing;

use super::{Document, Result, read_scene};

/// What comes between a link's `#` and its word.
const PREFIX: &str = "scene=";
/// The longest word in a link. Safari takes addresses of about 80,000 characters.
const MAX_LINK: usize = 64_000;
/// The most bytes that a link may unpack to.
const MAX_LINKED: usize = 1 << 20;
/// The most bytes that are packed after each edit. A browser stores about 5 MB.
const MAX_KEPT: usize = 16 << 20;

impl Document {
    /// What follows the `#` in a link to it.
    pub fn to_link(&self) -> Result<String> {
        let text = self.text_holding(|_, _| true)?;
        let word = (text.len() <= MAX_LINKED).then(|| pack(text.as_bytes())).filter(|word| word.len() <= MAX_LINK);
        let refusal =
            || format!("With its files it is {} kB, too much for a link. Save it instead.", text.len() / 1000);
        word.map(|word| format!("{PREFIX}{word}")).ok_or_else(refusal)
    }

    pub fn from_link(fragment: &str) -> Result<Self> {
        const DAMAGED: &str = "The link is damaged. It may have been cut short on its way: ask for it again.";
        const HUGE: &str = "The link holds more than a link may. Ask for the scene as a file.";
        // A link at the end of a sentence may have picked up its punctuation.
        let word = fragment.strip_prefix(PREFIX).ok_or(DAMAGED)?.trim_end_matches(['.', ',', ')', '=', '>']);
        if word.len() > MAX_LINK {
            return Err(HUGE.into());
        }
        let text = unpack(word, MAX_LINKED).filter(|text| !text.is_empty()).ok_or(DAMAGED)?;
        if text.len() > MAX_LINKED {
            return Err(HUGE.into());
        }
        Ok(Self::new(read_scene("link", &text, |_| None)?))
    }

    /// All that there is to it, unless that is too much.
    pub fn to_kept(&self) -> Option<String> {
        let text = if editing::is_bare_level(&self.scene) { self.text().ok()? } else { self.scene.text().into() };
        let flags = [self.is_own, self.is_edited].map(u8::from);
        let files = editing::files(&self.scene).iter().flat_map(|(path, bytes)| [path.as_bytes(), &**bytes]);
        let parts = [&flags[..], editing::name(&self.scene).as_bytes(), text.as_bytes()].into_iter().chain(files);
        let size: usize = parts.clone().map(<[u8]>::len).sum();
        (size <= MAX_KEPT).then(|| Vec::from_iter(parts.map(pack)).join("."))
    }

    pub fn from_kept(kept: &str) -> Option<Self> {
        let parts: Vec<_> = kept.split('.').map(|word| unpack(word, MAX_KEPT)).collect::<Option<_>>()?;
        let ([flags, name, text], files) = parts.split_first_chunk()?;
        let [is_own, is_edited] = <[u8; 2]>::try_from(&flags[..]).ok()?.map(|flag| flag == 1);
        let files: BTreeMap<_, _> = files.as_chunks().0.iter().map(|[path, bytes]| (&path[..], bytes)).collect();
        let read = |path: &str| files.get(path.as_bytes()).map(|bytes| bytes.to_vec());
        let scene = read_scene(str::from_utf8(name).ok()?, text, read).ok()?;
        Some(Self { is_edited, ..Self::at(scene, is_own, None) })
    }
}

pub(super) fn pack(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(bytes, Compression::default()).read_to_end(&mut packed).expect("memory can be read");
    BASE64_URL_SAFE_NO_PAD.encode(packed)
}

/// It stops one byte past `limit`.
fn unpack(word: &str, limit: usize) -> Option<Vec<u8>> {
    let (packed, mut bytes) = (BASE64_URL_SAFE_NO_PAD.decode(word).ok()?, Vec::new());
    ZlibDecoder::new(&packed[..]).take(limit as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
