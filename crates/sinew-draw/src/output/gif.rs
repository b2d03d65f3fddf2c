use std::fmt;
use std::io::{self, Seek, SeekFrom, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::Pixmap;

use super::palette::{ENTRIES, Palette, UNCHANGED};
use crate::{Error, Picture, Result};

/// The colour table follows the signature and the screen descriptor, this many bytes into the file.
const TABLE_OFFSET: u64 = 13;
/// A GIF counts time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;
/// Browsers slow a frame that is shorter than this, in ticks, to a tenth of a second.
const SHORTEST_DELAY: u16 = 2;

/// Writes a looping GIF a frame at a time, in memory that does not grow with its length.
///
/// Only pixels that changed are stored, and all frames share one palette. That is known last and stands first in the
/// file, so the writer must be able to seek: a `BufWriter<File>` or a `Cursor<Vec<u8>>` will do.
///
/// ```
/// use sinew_draw::{Camera, Colour, Gif, Picture, kurbo::Circle};
///
/// let mut gif = Gif::new(std::io::Cursor::new(Vec::new()));
/// for frame in 0..30 {
///     let mut picture = Picture::blank(Camera::new([0.0, 0.0], 20.0, [64, 64]), Colour::NIGHT);
///     picture.fill(Circle::new((0.0, 0.0), f64::from(frame) / 30.0), Colour::AMBER);
///     gif.add(&picture, 1.0 / 30.0)?;
/// }
/// assert!(gif.finish()?.into_inner().starts_with(b"GIF89a"));
/// # Ok::<(), sinew_draw::Error>(())
/// ```
pub struct Gif<W: Write = io::Sink> {
    /// The writer, until the first frame gives the film its size.
    writer: Option<W>,
    film: Option<Film<W>>,
    seconds: f64,
}

impl<W: Write> fmt::Debug for Gif<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gif").field("seconds", &self.seconds).finish_non_exhaustive()
    }
}

impl Gif {
    /// The longest that a GIF may last.
    pub const MAX_SECONDS: f64 = 300.0;

    /// Tells, before any work is done, whether a GIF may last this long.
    ///
    /// # Errors
    /// If it is negative or more than [`Gif::MAX_SECONDS`].
    pub fn check_length(seconds: f64) -> Result<()> {
        if (0.0..=Self::MAX_SECONDS).contains(&seconds) { Ok(()) } else { Err(Error::Length(seconds)) }
    }
}

impl<W: Write + Seek> Gif<W> {
    /// Begins a GIF, which will have the size of its first frame.
    pub fn new(writer: W) -> Self {
        Self { writer: Some(writer), film: None, seconds: 0.0 }
    }

    /// Adds a frame that is shown for so many seconds. Thirty a second are smooth and small; of more than fifty a
    /// second some are dropped, since browsers can't show them.
    ///
    /// # Errors
    /// If the frame would start after [`Gif::MAX_SECONDS`], its size is not valid or not that of the first, or the
    /// writer fails.
    pub fn add(&mut self, picture: &Picture, seconds: f64) -> Result<()> {
        Gif::check_length(seconds)?;
        let now = ticks(self.seconds);
        Gif::check_length(f64::from(now) / TICKS_PER_SECOND)?;
        let film = match &mut self.film {
            Some(film) => film,
            none => {
                let canvas = picture.blank_pixmap()?;
                let writer = self.writer.take().ok_or_else(|| io::Error::other("the GIF's writer has failed"))?;
                none.insert(Film::new(writer, canvas)?)
            }
        };
        film.add(picture, now)?;
        self.seconds += seconds;
        Ok(())
    }

    /// Completes the file, flushes the writer and gives it back. Without this call the GIF has no colours.
    ///
    /// # Errors
    /// If no frame was added, or the writer fails.
    pub fn finish(self) -> Result<W> {
        self.film.ok_or(Error::NoFrames)?.finish(ticks(self.seconds))
    }
}

fn ticks(seconds: f64) -> u16 {
    (seconds * TICKS_PER_SECOND).round() as u16
}

struct Film<W: Write> {
    encoder: Encoder<W>,
    /// Where the file begins in the writer.
    start: u64,
    palette: Palette,
    canvas: Pixmap,
    /// The palette index of each pixel, after all frames so far.
    shown: Vec<u8>,
    /// The last frame and the tick at which it starts. It waits here until its length is known.
    held: Option<(Frame<'static>, u16)>,
}

impl<W: Write + Seek> Film<W> {
    fn new(mut writer: W, canvas: Pixmap) -> Result<Self> {
        let start = writer.stream_position()?;
        let (width, height) = (canvas.width() as u16, canvas.height() as u16);
        let mut encoder = Encoder::new(writer, width, height, &[0; 3 * ENTRIES]).map_err(failure)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
        let shown = vec![UNCHANGED; canvas.pixels().len()];
        Ok(Self { encoder, start, palette: Palette::new(), canvas, shown, held: None })
    }

    fn add(&mut self, picture: &Picture, now: u16) -> Result<()> {
        let (first, found) = ([self.canvas.width(), self.canvas.height()], picture.camera().size);
        if first != found {
            return Err(Error::FrameSize { first, found });
        }
        if self.held.as_ref().is_some_and(|(_, since)| now - since < SHORTEST_DELAY) {
            return Ok(());
        }
        let colours = [picture.background()].into_iter().chain(picture.paths().iter().map(|path| path.colour));
        for colour in colours.filter(|colour| colour.a == 255) {
            self.palette.reserve([colour.r, colour.g, colour.b]);
        }
        picture.paint(&mut self.canvas);
        if let Some(frame) = crop(&self.take_changes(), first[0] as usize) {
            self.write_held(now)?;
            self.held = Some((frame, now));
        }
        Ok(())
    }

    /// The canvas as palette indices, with [`UNCHANGED`] wherever it is already shown.
    fn take_changes(&mut self) -> Vec<u8> {
        let pixels = self.canvas.pixels().iter().zip(&mut self.shown);
        pixels
            .map(|(pixel, shown)| {
                let index = self.palette.index([pixel.red(), pixel.green(), pixel.blue()]);
                if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
            })
            .collect()
    }

    fn write_held(&mut self, until: u16) -> Result<()> {
        let Some((frame, since)) = self.held.take() else { return Ok(()) };
        self.encoder.write_frame(&Frame { delay: (until - since).max(SHORTEST_DELAY), ..frame }).map_err(failure)
    }

    fn finish(mut self, end: u16) -> Result<W> {
        self.write_held(end)?;
        let mut writer = self.encoder.into_inner().map_err(failure)?;
        let length = writer.stream_position()?;
        writer.seek(SeekFrom::Start(self.start + TABLE_OFFSET))?;
        writer.write_all(&self.palette.table())?;
        writer.seek(SeekFrom::Start(length))?;
        writer.flush()?;
        Ok(writer)
    }
}

/// The smallest frame that holds all changes, if there are any.
fn crop(changes: &[u8], width: usize) -> Option<Frame<'static>> {
    let changed = |index: &u8| *index != UNCHANGED;
    let (top, bottom) = (changes.iter().position(changed)? / width, changes.iter().rposition(changed)? / width);
    let rows = changes[top * width..(bottom + 1) * width].chunks(width);
    let left = rows.clone().filter_map(|row| row.iter().position(changed)).min()?;
    let right = rows.clone().filter_map(|row| row.iter().rposition(changed)).max()?;
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        buffer: rows.map(|row| &row[left..=right]).collect::<Vec<_>>().concat().into(),
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    })
}

fn failure(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}
