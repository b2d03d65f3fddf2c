//! A world as bytes, and its hash. docs/rollback.md has the layout and the promise.
//!
//! A saved world is two streams. The **model** is what the user made and its state, and every later release reads it. The
//! **cache** is what the engine keeps from step to step: warm starts, manifolds, tracks, boxes and orders. With it a world
//! goes on with the same bits. A cache of another [`CACHE_VERSION`] is dropped, and `world::rebuild` does without it.
//!
//! Each of the engine's types has a codec, which lists its fields and says in which stream each goes. Names are not
//! stored, so they are free to change. The order and the meaning of the model's fields are not.
//!
//! | To | Do this |
//! | --- | --- |
//! | add a setting or a piece of state | append `name: Codec = value` to the record's `model`; older bytes get `value` |
//! | add a joint, an event or another variant | append it to its `choice!` |
//! | add a kind of thing | declare its `record!`, implement `Vacant`, and append its table to `world::MODEL` |
//! | add, remove or change scratch state | edit the record's `cache`, or the type that only the cache holds; raise [`CACHE_VERSION`] |
//! | remove or reinterpret a field of the model | implement `Codec` by hand: read the old value in its place, and convert it |
//!
//! None of these touches [`v1`], which turns bytes of version 1 into the first bytes of version 2. If a fixture stops
//! opening, either a field went elsewhere than last in a model, or the cache changed and its version did not.

mod basics;
mod bodies;
mod codec;
mod constraints;
mod creatures;
mod declare;
mod events;
mod plan;
mod solids;
mod stream;
#[cfg(test)]
mod tests;
mod v1;
mod world;

use std::sync::Arc;

use stream::{Reader, Writer, malformed};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::dynamics::{Constraint, JointKindData};
use crate::error::{Error, Result};
use crate::state::WorldState;

const MARK: &[u8; 8] = b"SINEWSAV";
const VERSION: u32 = 2;
/// Raised with every change to the layout or the meaning of the cache.
const CACHE_VERSION: u32 = 3;

pub(crate) fn hash(state: &WorldState) -> u64 {
    let mut writer = Writer::new();
    writer.is_hashing = true;
    world::write(state, &mut writer);
    let [model, cache] = writer.finish();
    xxh3_64_with_seed(&cache, xxh3_64(&model))
}

pub(crate) fn to_bytes(state: &WorldState) -> Vec<u8> {
    let mut writer = Writer::new();
    world::write(state, &mut writer);
    let [model, cache] = writer.finish();
    let (versions, length) = ([VERSION, CACHE_VERSION].map(u32::to_le_bytes), (model.len() as u64).to_le_bytes());
    let mut bytes = [&MARK[..], versions.as_flattened(), &length, &model, &cache, &[0; 8]].concat();
    let (sealed, checksum) = bytes.split_last_chunk_mut().expect("there is room for it");
    *checksum = xxh3_64(sealed).to_le_bytes();
    bytes
}

/// `constraint` supplies that of each custom joint, by its user data.
pub(crate) fn from_bytes(
    bytes: &[u8],
    mut constraint: impl FnMut(u64) -> Option<Arc<dyn Constraint>>,
) -> Result<WorldState> {
    let mut loaded = match unseal(bytes)? {
        (1, message) => v1::migrate(message).and_then(|[model, cache]| read(&model, v1::CACHE_VERSION, &cache)),
        (_, message) => {
            split(message).ok_or_else(malformed).and_then(|(model, version, cache)| read(model, version, cache))
        }
    }
    .map_err(|error| match *error {
        Error::Unreadable { .. } => *error,
        broken_rule => unreadable(broken_rule),
    })?;
    for joint in &mut loaded.store.joints.items {
        if let JointKindData::Custom(slot) = &mut joint.kind {
            let missing =
                format_args!("no constraint was given for the custom joint with user data {}", joint.user_data);
            *slot = constraint(joint.user_data).ok_or_else(|| unreadable(missing))?;
        }
    }
    Ok(loaded)
}

fn read(model: &[u8], cache_version: u32, cache: &[u8]) -> stream::Result<WorldState> {
    world::read(Reader::new(model, (cache_version == CACHE_VERSION).then_some(cache)))
}

fn unreadable(reason: impl ToString) -> Error {
    Error::Unreadable { reason: reason.to_string() }
}

/// The version, and what lies between that and the checksum.
fn unseal(bytes: &[u8]) -> Result<(u32, &[u8])> {
    let cut_short = || unreadable("it is cut short");
    let (mark, rest) = bytes.split_first_chunk().ok_or_else(cut_short)?;
    if mark != MARK {
        return Err(unreadable("it is not a saved world"));
    }
    let (version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    let (message, checksum) = rest.split_last_chunk().ok_or_else(cut_short)?;
    let version = u32::from_le_bytes(*version);
    if !(1..=VERSION).contains(&version) {
        return Err(unreadable(format_args!("it is of version {version}, and this release reads 1 to {VERSION}")));
    }
    if u64::from_le_bytes(*checksum) != xxh3_64(&bytes[..bytes.len() - checksum.len()]) {
        return Err(unreadable("it is damaged or cut short, as its checksum does not match"));
    }
    Ok((version, message))
}

/// The model, the cache's version, and the cache.
fn split(message: &[u8]) -> Option<(&[u8], u32, &[u8])> {
    let (&cache_version, rest) = message.split_first_chunk()?;
    let (&length, rest) = rest.split_first_chunk()?;
    let (model, cache) = rest.split_at_checked(u64::from_le_bytes(length).try_into().ok()?)?;
    Some((model, u32::from_le_bytes(cache_version), cache))
}
