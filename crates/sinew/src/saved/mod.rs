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

use crate::dynamics::{Constraint, Mechanism};
use crate::error::{Error, Result};
use crate::world::World;

const MARK: &[u8; 8] = b"SINEWSAV";
const VERSION: u32 = 1;

impl World {
    /// A hash of the simulated state. Worlds that were given the same calls have the same hash on every machine, so
    /// peers can compare it to learn that they have drifted apart.
    ///
    /// It leaves out user data, events, and the time that [`advance`](Self::advance) has left over.
    pub fn hash(&self) -> u64 {
        xxh3_64(&encode(&Core::of(self).without_user_data(), Vec::new()))
    }

    /// The whole state, in a format that every later release will open. Of a custom joint all is stored but its
    /// [`Constraint`].
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let ball = world.add_body(BodyDef::dynamic().with(Shape::circle(0.5)))?;
    /// let bytes = world.to_bytes();
    ///
    /// let mut loaded = World::new();
    /// loaded.restore_bytes(&bytes)?;
    /// world.step();
    /// loaded.step();
    /// assert_eq!(loaded.body(ball)?.position(), world.body(ball)?.position());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = encode(&Saved::of(self), [&MARK[..], &VERSION.to_le_bytes()].concat());
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    /// Replaces its state with one from [`to_bytes`](Self::to_bytes). Handles of the saved world are valid in it, and
    /// its threads and instructions stay as they were set. It has no events until the next step.
    ///
    /// # Errors
    /// If the bytes are damaged, cut short or of a later version, or have a custom joint. The world stays as it was.
    pub fn restore_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.restore_bytes_with(bytes, |_| None)
    }

    /// Like [`restore_bytes`](Self::restore_bytes) for a world with custom joints. `constraint` is given the user data
    /// of each, and returns the constraint that it had.
    pub fn restore_bytes_with(
        &mut self,
        bytes: &[u8],
        mut constraint: impl FnMut(u64) -> Option<Arc<dyn Constraint>>,
    ) -> Result<()> {
        let mut loaded = decode(bytes)?.revive().map_err(unreadable)?;
        for joint in &mut loaded.store.joints.items {
            if let Mechanism::Custom(slot) = &mut joint.kind {
                let missing =
                    format_args!("no constraint was given for the custom joint with user data {}", joint.user_data);
                *slot = constraint(joint.user_data).ok_or_else(|| unreadable(missing))?;
            }
        }
        self.adopt(loaded);
        Ok(())
    }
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
