//! A world as bytes, and its hash.
//!
//! The bytes are a mark, the format's version, a [`postcard`] message, and an XXH3 checksum of all before it. The
//! message is made of the types in this module alone, so the engine's own may change freely. Version 1 is these types
//! as they stand: to change one, keep a copy under the old version, and convert from that.

mod basics;
mod bodies;
mod constraints;
mod creatures;
mod mirror;
mod world;

use std::sync::Arc;

use world::{Core, Saved};
use xxhash_rust::xxh3::xxh3_64;

use crate::dynamics::{Constraint, JointKindData};
use crate::error::{Error, Result};
use crate::state::WorldState;

const MARK: &[u8; 8] = b"SINEWSAV";
const VERSION: u32 = 1;

pub(crate) fn hash(state: &WorldState) -> u64 {
    xxh3_64(&encode(&Core::of(state).without_user_data(), Vec::new()))
}

pub(crate) fn to_bytes(state: &WorldState) -> Vec<u8> {
    let mut bytes = encode(&Saved::of(state), [&MARK[..], &VERSION.to_le_bytes()].concat());
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// `constraint` supplies that of each custom joint, by its user data.
pub(crate) fn from_bytes(
    bytes: &[u8],
    mut constraint: impl FnMut(u64) -> Option<Arc<dyn Constraint>>,
) -> Result<WorldState> {
    let mut loaded = decode(bytes)?.revive().map_err(unreadable)?;
    for joint in &mut loaded.store.joints.items {
        if let JointKindData::Custom(slot) = &mut joint.kind {
            let missing =
                format_args!("no constraint was given for the custom joint with user data {}", joint.user_data);
            *slot = constraint(joint.user_data).ok_or_else(|| unreadable(missing))?;
        }
    }
    Ok(loaded)
}

fn unreadable(reason: impl ToString) -> Error {
    Error::Unreadable { reason: reason.to_string() }
}

fn encode(value: &impl serde::Serialize, bytes: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, bytes).expect("writing plain data to a vector can't fail")
}

fn decode(bytes: &[u8]) -> Result<Saved> {
    let cut_short = || unreadable("it is cut short");
    let (mark, rest) = bytes.split_first_chunk().ok_or_else(cut_short)?;
    if mark != MARK {
        return Err(unreadable("it is not a saved world"));
    }
    let (version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    let (message, checksum) = rest.split_last_chunk().ok_or_else(cut_short)?;
    let version = u32::from_le_bytes(*version);
    if version != VERSION {
        return Err(unreadable(format_args!("it is of version {version}, and this release reads version {VERSION}")));
    }
    if u64::from_le_bytes(*checksum) != xxh3_64(&bytes[..bytes.len() - checksum.len()]) {
        return Err(unreadable("it is damaged or cut short, as its checksum does not match"));
    }
    match postcard::take_from_bytes(message) {
        Ok((saved, [])) => Ok(saved),
        _ => Err(unreadable("its contents are not those of a world")),
    }
}
