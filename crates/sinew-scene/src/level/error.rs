//! Why art is refused.

use std::fmt;

pub(super) type Result<T, E = LevelError> = std::result::Result<T, E>;

/// Why a [`Level`](super::Level) could not be read. It displays as one line, which names the file where that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    option: Option<&'static str>,
    /// The name in that option which the file lacks.
    pub(crate) missing: Option<String>,
    message: String,
}

impl LevelError {
    /// The name of the [option](super::LevelOptions) that is wrong, such as `"layers"`, unless the file is at fault.
    pub fn field(&self) -> Option<&'static str> {
        self.option
    }

    pub(super) fn new(message: impl fmt::Display) -> Self {
        Self { option: None, missing: None, message: message.to_string() }
    }

    pub(super) fn option(name: &'static str, message: String) -> Self {
        Self { option: Some(name), missing: None, message }
    }

    pub(super) fn lacking(self, name: &str) -> Self {
        Self { missing: Some(name.into()), ..self }
    }

    /// Says in which file, layer or object the fault lies.
    pub(super) fn within(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<sinew::Error> for LevelError {
    fn from(error: sinew::Error) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Parsers quote the file, whose control characters would command the terminal.
        f.write_str(&self.message.replace(char::is_control, " "))
    }
}

impl std::error::Error for LevelError {}
