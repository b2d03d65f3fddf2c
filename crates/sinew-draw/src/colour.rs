use std::{fmt, str::FromStr};

use crate::Error;

/// An sRGB colour with straight alpha. It parses from `#rgb`, `#rrggbb`, `#rrggbbaa` or the name of a constant below,
/// in lower case.
///
/// The constants are Sinew's palette: warm, bright things in front of a cool, dark world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 255 hides what is behind.
    pub a: u8,
}

impl Colour {
    /// No colour at all.
    pub const CLEAR: Self = Self { r: 0, g: 0, b: 0, a: 0 };
    /// The background.
    pub const NIGHT: Self = Self::hex(0x171b2d);
    /// What never moves.
    pub const SLATE: Self = Self::hex(0x323b5c);
    /// What is moved by the game rather than by forces.
    pub const STEEL: Self = Self::hex(0x8391b8);
    /// Text, highlights and legs.
    pub const CREAM: Self = Self::hex(0xf6eedc);
    /// Rope.
    pub const HEMP: Self = Self::hex(0xe9c78f);
    /// A warm yellow.
    pub const AMBER: Self = Self::hex(0xf6b94d);
    /// A warm red.
    pub const CORAL: Self = Self::hex(0xf4735e);
    /// A pink.
    pub const ROSE: Self = Self::hex(0xf583b0);
    /// A light purple.
    pub const LILAC: Self = Self::hex(0xa892f0);
    /// A light blue, and water.
    pub const SKY: Self = Self::hex(0x5cb4ee);
    /// A light green.
    pub const MINT: Self = Self::hex(0x5cdcab);

    /// The opaque colour `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// This colour, with its opacity multiplied by a share from 0 to 1.
    pub fn faded(self, share: f32) -> Self {
        Self { a: (f32::from(self.a) * share).round() as u8, ..self }
    }

    /// The colour a share from 0 to 1 of the way to another. It keeps its own opacity.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let between = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Self { r: between(self.r, other.r), g: between(self.g, other.g), b: between(self.b, other.b), a: self.a }
    }
}

pub(crate) const NAMED: [(&str, Colour); 12] = [
    ("clear", Colour::CLEAR),
    ("night", Colour::NIGHT),
    ("slate", Colour::SLATE),
    ("steel", Colour::STEEL),
    ("cream", Colour::CREAM),
    ("hemp", Colour::HEMP),
    ("amber", Colour::AMBER),
    ("coral", Colour::CORAL),
    ("rose", Colour::ROSE),
    ("lilac", Colour::LILAC),
    ("sky", Colour::SKY),
    ("mint", Colour::MINT),
];

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(&(_, colour)) = NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(colour);
        }
        let digits: Option<Vec<u8>> =
            text.strip_prefix('#').and_then(|hex| hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect());
        let [r, g, b, a] = match digits.as_deref() {
            Some(&[r, g, b]) => [r * 17, g * 17, b * 17, 255],
            Some(digits) if matches!(digits.len(), 6 | 8) => {
                [0, 2, 4, 6].map(|at| digits.get(at..at + 2).map_or(255, |pair| pair[0] * 16 + pair[1]))
            }
            _ => return Err(Error::Colour(text.to_owned())),
        };
        Ok(Self { r, g, b, a })
    }
}

/// Writes `#rrggbb`, or `#rrggbbaa` if it is not opaque.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)?;
        if self.a == 255 { Ok(()) } else { write!(f, "{:02x}", self.a) }
    }
}
