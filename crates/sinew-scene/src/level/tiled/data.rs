//! The tiles of a layer, in each of Tiled's encodings.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::model::{Data, Layer};
use crate::level::error::{LevelError, Result};
use crate::level::file::read_up_to;

/// Exactly `count` global tile ids, row by row. Nothing is unpacked beyond those.
pub(super) fn tile_ids(data: &Data, layer: &Layer, count: usize) -> Result<Vec<u32>> {
    let ids = match (data, layer.encoding.as_str()) {
        (Data::Ids(ids), _) => ids.clone(),
        (Data::Text(text), "csv") => listed(text)?,
        (Data::Text(text), "base64") => {
            let bytes = unpacked(text, &layer.compression, 4 * (count as u64 + 1))?;
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
        (_, other) => {
            return Err(LevelError::new(format_args!("the encoding is {other:?}, but must be csv or base64")));
        }
    };
    // An infinite layer with nothing on it has a size, but no chunks.
    if ids.len() == count || ids.is_empty() {
        return Ok(ids);
    }
    let amount = if ids.len() < count { "fewer" } else { "more" };
    Err(LevelError::new(format_args!("it has {amount} tiles than the {count} that its width and height call for")))
}

fn listed(text: &str) -> Result<Vec<u32>> {
    let wrong = |item| LevelError::new(format_args!("a tile is \"{item:.40}\", but must be a whole number"));
    let items = text.split([',', '\n', ' ', '\t']).filter(|item| !item.is_empty());
    items.map(|item| item.parse().map_err(|_| wrong(item))).collect()
}

fn unpacked(text: &str, compression: &str, most: u64) -> Result<Vec<u8>> {
    let letters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = STANDARD.decode(letters).map_err(|error| LevelError::new(format_args!("bad base64: {error}")))?;
    let bytes = match compression {
        "" => return Ok(packed),
        "zlib" => read_up_to(ZlibDecoder::new(&packed[..]), most),
        "gzip" => read_up_to(GzDecoder::new(&packed[..]), most),
        "zstd" => StreamingDecoder::new(&packed[..]).map_err(std::io::Error::other).and_then(|it| read_up_to(it, most)),
        other => {
            return Err(LevelError::new(format_args!("the compression is {other:?}, but must be zlib, gzip or zstd")));
        }
    };
    bytes.map_err(|error| LevelError::new(format_args!("its tiles can't be unpacked as {compression}: {error}")))
}
