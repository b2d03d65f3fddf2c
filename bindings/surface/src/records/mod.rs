//! The plain values. A definition has the keys of the scene format, and `build` makes the engine's of it.

mod bodies;
mod joints;
mod results;
mod strands;
mod values;

pub use bodies::*;
pub use joints::*;
pub use results::*;
pub use strands::*;
pub use values::*;

use crate::{Error, ErrorKind, Result};

/// Sets a key of one of the engine's definitions, if it was given.
pub(crate) trait Given: Sized {
    fn given<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Def> Given for Def {}

/// Takes the value of a key that must be there.
fn needed<T>(value: &mut Option<T>, key: &str, owner: &str) -> Result<T> {
    value.take().ok_or_else(|| Error::new(ErrorKind::Invalid, format_args!("{owner} needs `{key}`")))
}

/// Refuses the first of some keys that is still there once all that have an effect have been taken.
fn refuse_leftovers(keys: &[(&str, bool)], owner: &str) -> Result<()> {
    match keys.iter().find(|(_, is_given)| *is_given) {
        Some((key, _)) => Err(Error::new(ErrorKind::Invalid, format_args!("{owner} takes no `{key}`"))),
        None => Ok(()),
    }
}
