//! The one error of all the bindings.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// What every function of the surface returns.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call failed.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// What a program tells errors apart by.
    pub kind: ErrorKind,
    /// What a person reads.
    pub message: String,
}

/// The kinds of errors. Their numbers never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A value that makes no sense, or lies past a limit.
    Invalid = 1,
    /// A handle to something that has been removed.
    Gone = 2,
    /// Saved bytes, a scene or a level that can't be read.
    Unreadable = 3,
    /// A change to a world from a callback that may only read it.
    Busy = 4,
    /// A callback of the game's has failed.
    Callback = 5,
    /// A fault of the engine's own.
    Internal = 6,
}

impl Error {
    /// An error of any kind.
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    /// A bad value, in the engine's words for one.
    pub fn invalid(field: &str, value: impl fmt::Display, expected: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Invalid, format_args!("`{field}` is {value}, but must be {expected}"))
    }
}

impl From<sinew::Error> for Error {
    fn from(error: sinew::Error) -> Self {
        let kind = match error {
            sinew::Error::Invalid { .. } => ErrorKind::Invalid,
            sinew::Error::Gone { .. } => ErrorKind::Gone,
            sinew::Error::Unreadable { .. } => ErrorKind::Unreadable,
            _ => ErrorKind::Internal,
        };
        Self::new(kind, error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Makes an error of a panic. Glue runs every call in this.
pub fn guard<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::new(ErrorKind::Internal, format_args!("a fault in Sinew: {}", cause.unwrap_or("unknown"))))
    })
}

/// Keeps the first error of a callback for the end of a call that the engine can't break off.
#[derive(Default)]
pub(crate) struct FirstError(Option<Error>);

impl FirstError {
    /// Calls it, unless an earlier call has failed.
    pub fn attempt<T>(&mut self, call: impl FnOnce() -> Result<T>) -> Option<T> {
        self.0.is_none().then(|| guard(call))?.map_err(|error| self.0 = Some(error)).ok()
    }

    pub fn or<T>(self, value: T) -> Result<T> {
        self.0.map_or(Ok(value), Err)
    }
}
