//! PNG pictures.

mod smooth;

use std::io::Cursor;

use ::png::{ColorType, Decoder, DecodingError, Transformations};
use sinew::Vec2;

use super::error::{LevelError, Result};
use super::mask::Mask;
use super::sketch::Sketch;
use super::{Level, LevelOptions, limit};

/// Pixels by which an outline is simplified. It is a little more than a straight edge's pixels stray from it.
const TOLERANCE: f32 = 0.5;
/// The least alpha, of 255, that is solid.
const HALF: u8 = 128;

pub(super) fn read(bytes: &[u8], options: &LevelOptions) -> Result<Level> {
    options.check_layers(&[])?;
    options.check_no_levels()?;
    let mut sketch = Sketch::default();
    let tolerance = options.tolerance.unwrap_or(TOLERANCE);
    let rings = decode(bytes, &mut sketch)?.rings()?.into_iter().map(|corners| {
        let corners: Vec<Vec2> = corners.into_iter().map(|[x, y]| Vec2::new(x as f32, y as f32)).collect();
        if tolerance > 0.0 { smooth::smoothed(corners, tolerance) } else { Ok(corners) }
    });
    sketch.finish(rings.collect::<Result<_>>()?, options)
}

fn decode(bytes: &[u8], sketch: &mut Sketch) -> Result<Mask> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(faulty)?.size();
    let size = |error: LevelError| error.within(format_args!("{width} by {height}"));
    limit::PIXELS.check(u64::from(width) * u64::from(height)).map_err(size)?;
    super::sketch::point((f64::from(width), f64::from(height)).into())?;
    let mut reader = decoder.read_info().map_err(faulty)?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or(limit::PIXELS.passed())?];
    let frame = reader.next_frame(&mut pixels).map_err(faulty)?;
    let has_alpha = matches!(frame.color_type, ColorType::Rgba | ColorType::GrayscaleAlpha);
    let (mut mask, mut is_full) = (Mask::new(width as usize, height as usize), true);
    for (y, row) in pixels[..frame.buffer_size()].chunks_exact(frame.line_size).enumerate() {
        for (x, pixel) in row.chunks_exact(frame.color_type.samples()).enumerate() {
            let solid = !has_alpha || pixel[pixel.len() - 1] >= HALF;
            mask.set(x, y, solid);
            is_full &= solid;
        }
    }
    if is_full {
        sketch.warn("no pixel of it is transparent, so all of it is solid");
    }
    Ok(mask)
}

fn faulty(error: DecodingError) -> LevelError {
    LevelError::new(format_args!("it is not a readable PNG: {error}"))
}
