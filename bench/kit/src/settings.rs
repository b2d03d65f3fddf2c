//! What may be tuned in a peer.

use std::fmt;
use std::str::FromStr;

use crate::order::key_and_count;

/// Written as words, such as `substeps=96 stiff`. Sinew ignores them: it always runs at its defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub substeps: u32,
    /// Rapier: its own soft bodies, in place of a chain of rigid ones.
    pub native: bool,
    /// Box2D: joints as stiff as the substep allows. Rapier: warm-started joints, or stiff edges and gas.
    pub stiff: bool,
    /// Rapier: none of the three extra solver passes that a soft body gets.
    pub lean: bool,
    pub contact_hertz: u32,
}

impl Settings {
    /// The defaults of both peers.
    pub const DEFAULT: Self = Self { substeps: 4, native: false, stiff: false, lean: false, contact_hertz: 30 };

    pub(crate) fn apply(&mut self, word: &str) -> Result<(), String> {
        match key_and_count(word) {
            ("native", None) => self.native = true,
            ("stiff", None) => self.stiff = true,
            ("lean", None) => self.lean = true,
            ("substeps", Some(count)) => self.substeps = count,
            ("contact_hertz", Some(hertz)) => self.contact_hertz = hertz,
            _ => return Err(format!("`{word}` is not a setting")),
        }
        Ok(())
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "substeps={}", self.substeps)?;
        for (word, on) in [("native", self.native), ("stiff", self.stiff), ("lean", self.lean)] {
            if on {
                write!(out, " {word}")?;
            }
        }
        if self.contact_hertz != Self::DEFAULT.contact_hertz {
            write!(out, " contact_hertz={}", self.contact_hertz)?;
        }
        Ok(())
    }
}

impl FromStr for Settings {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut settings = Self::DEFAULT;
        text.split_whitespace().try_for_each(|word| settings.apply(word))?;
        Ok(settings)
    }
}
