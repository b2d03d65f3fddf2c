//! The one error type, and the checks that produce it.

use std::fmt;

use crate::math::Vec2;

/// The result of a call that can refuse its input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// A value that makes no sense, or lies past a stated limit.
    #[non_exhaustive]
    Invalid {
        /// The name of the argument or of the definition's field.
        field: &'static str,
        /// The value that was given.
        value: String,
        /// What would have been right.
        expected: String,
    },
    /// A handle to something that has been removed.
    #[non_exhaustive]
    Gone {
        /// What the handle stood for, such as `"body"`.
        what: &'static str,
    },
    /// Bytes that [`World::restore_bytes`](crate::World::restore_bytes) can't take.
    #[non_exhaustive]
    Unreadable {
        /// What is wrong with them.
        reason: String,
    },
    /// A world whose state breaks one of the engine's rules, from [`World::validate`](crate::World::validate).
    #[non_exhaustive]
    Inconsistent {
        /// What should hold.
        rule: &'static str,
    },
}

impl Error {
    pub(crate) fn invalid(field: &'static str, value: impl fmt::Display, expected: impl fmt::Display) -> Self {
        Self::Invalid { field, value: value.to_string(), expected: expected.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid { field, value, expected } => write!(f, "`{field}` is {value}, but must be {expected}"),
            Self::Gone { what } => write!(f, "this {what} has been removed from the world"),
            Self::Unreadable { reason } => write!(f, "the saved state can't be restored: {reason}"),
            Self::Inconsistent { rule } => write!(f, "the world breaks the rule that {rule}"),
        }
    }
}

impl std::error::Error for Error {}

/// Checks a rule of a world's state.
pub(crate) fn ensure(holds: bool, rule: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::Inconsistent { rule }) }
}

/// Checks of single arguments. Each returns the value that it passed.
pub(crate) mod check {
    use super::{Error, Result, Vec2, fmt};

    /// No number that users give may be larger, so that products of three stay finite in `f32`.
    pub const LARGEST: f32 = 1e12;

    pub fn that(holds: bool, field: &'static str, value: impl fmt::Debug, expected: impl fmt::Display) -> Result<()> {
        if holds { Ok(()) } else { Err(Error::invalid(field, format_args!("{value:?}"), expected)) }
    }

    pub fn finite(field: &'static str, value: f32) -> Result<f32> {
        that(value.abs() <= LARGEST, field, value, "a finite number, at most 1e12 in size").map(|()| value)
    }

    pub fn positive(field: &'static str, value: f32) -> Result<f32> {
        that(value > 0.0, field, value, "greater than 0")?;
        that(value >= 1.0 / LARGEST, field, value, "at least 1e-12")?;
        finite(field, value)
    }

    pub fn not_negative(field: &'static str, value: f32) -> Result<f32> {
        that(value >= 0.0, field, value, "0 or more")?;
        finite(field, value)
    }

    /// A strength or a cap, for which infinity means none.
    pub fn bound(field: &'static str, value: f32) -> Result<f32> {
        that(value >= 0.0, field, value, "0 or more").map(|()| value)
    }

    pub fn within(field: &'static str, value: f32, low: f32, high: f32) -> Result<f32> {
        that((low..=high).contains(&value), field, value, format_args!("from {low} to {high}")).map(|()| value)
    }

    pub fn point(field: &'static str, value: impl Into<Vec2>) -> Result<Vec2> {
        let value = value.into();
        let holds = value.x.abs() <= LARGEST && value.y.abs() <= LARGEST;
        that(holds, field, value, "two finite numbers, at most 1e12 in size").map(|()| value)
    }

    /// Returns the unit vector.
    pub fn direction(field: &'static str, value: impl Into<Vec2>) -> Result<Vec2> {
        point(field, value)?.normalized().ok_or_else(|| Error::invalid(field, "[0, 0]", "a direction"))
    }
}
