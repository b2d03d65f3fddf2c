use std::{fmt, io};

use crate::{Gif, Picture};

/// The result of making or writing a picture.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a picture could not be made or written.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a colour.
    Colour(String),
    /// A side is 0 or more than [`Picture::MAX_SIDE`] pixels. Holds the width and the height.
    Size([u32; 2]),
    /// A frame has another size than the first of its GIF.
    FrameSize {
        /// The width and height of the first frame.
        first: [u32; 2],
        /// Those of the frame that was refused.
        found: [u32; 2],
    },
    /// A GIF would last this many seconds, which is negative or more than [`Gif::MAX_SECONDS`].
    Length(f64),
    /// A GIF was finished without a frame.
    NoFrames,
    /// The writer failed.
    Io(io::Error),
    /// The bytes are no image, or the image can't be laid where it is to go, for this reason.
    Texture(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(text) => {
                let names = crate::colour::NAMED.map(|(name, _)| name).join(", ");
                write!(f, "{text:?} is not a colour: write #rgb, #rrggbb, #rrggbbaa or one of {names}")
            }
            Self::Size([width, height]) => {
                write!(f, "a picture of {width} × {height} pixels: each side must be 1 to {}", Picture::MAX_SIDE)
            }
            Self::FrameSize { first, found } => {
                write!(f, "a frame of {} × {} pixels in a GIF of {} × {}", found[0], found[1], first[0], first[1])
            }
            Self::Length(seconds) => write!(f, "a GIF lasts from 0 to {} s, not {seconds} s", Gif::MAX_SECONDS),
            Self::NoFrames => f.write_str("a GIF needs at least one frame"),
            Self::Io(error) => error.fmt(f),
            Self::Texture(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
