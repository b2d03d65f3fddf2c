//! How handles and choices cross as numbers and names.

use crate::{BodyId, ColliderId, CompoundId, CrawlerId, Error, JointId, Result, RopeId, SoftId, Thing, Tie};

/// Numbers in bulk, which a language shows as a typed array and not as a list of values.
pub type Array<Row> = Vec<Row>;

/// The bits of [`Tie::World`]. No handle has these, nor 0.
pub const WORLD_BITS: u64 = 1;

/// The class of a handle, by bits 28 to 31 of its number.
pub const HANDLE_CLASSES: [&str; 7] = ["Body", "Collider", "Joint", "Rope", "Soft", "Crawler", "Compound"];

/// What crosses as 64 bits, which are the same in every language.
pub trait Handle: Copy {
    /// Its number.
    fn bits(self) -> u64;

    /// The handle with this number, which was given for `field`.
    fn of_bits(bits: u64, field: &str) -> Result<Self>;
}

fn mismatch(bits: u64, field: &str, expected: &str) -> Error {
    match HANDLE_CLASSES.get(bits as u32 as usize >> 28).filter(|_| bits >> 32 & 1 == 1) {
        Some(class) => Error::invalid(field, format_args!("a {class}"), expected),
        None => Error::invalid(field, bits, expected),
    }
}

macro_rules! handles {
    ($($handle:ident $expected:literal),*) => {$(
        impl Handle for $handle {
            fn bits(self) -> u64 {
                self.to_bits()
            }

            fn of_bits(bits: u64, field: &str) -> Result<Self> {
                Self::from_bits(bits).map_err(|_| mismatch(bits, field, $expected))
            }
        }
    )*};
}

handles! {
    BodyId "a Body", ColliderId "a Collider", JointId "a Joint", RopeId "a Rope", SoftId "a Soft",
    CrawlerId "a Crawler", CompoundId "a Compound", Thing "a whole thing"
}

impl Handle for Tie {
    fn bits(self) -> u64 {
        if let Self::Thing(thing) = self { thing.bits() } else { WORLD_BITS }
    }

    fn of_bits(bits: u64, field: &str) -> Result<Self> {
        if bits == WORLD_BITS { Ok(Self::World) } else { Thing::of_bits(bits, field).map(Self::Thing) }
    }
}

/// An enum without data, which crosses as a name or as an index.
pub trait Choice: Copy + 'static {
    /// Its values. New ones come last.
    const ALL: &[Self];
    /// Their names, in `snake_case` as in scene files.
    const NAMES: &[&str];

    /// Its place in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// Its name.
    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The value at this place, which was given for `field`.
    fn of_index(index: usize, field: &str) -> Result<Self> {
        let expected = || format!("less than {}", Self::ALL.len());
        Self::ALL.get(index).copied().ok_or_else(|| Error::invalid(field, index, expected()))
    }

    /// The value of this name, which was given for `field`.
    fn of_name(name: &str, field: &str) -> Result<Self> {
        let refusal =
            || Error::invalid(field, format_args!("\"{name}\""), format!("one of {}", Self::NAMES.join(", ")));
        Self::NAMES.iter().position(|&known| known == name).map(|index| Self::ALL[index]).ok_or_else(refusal)
    }
}
