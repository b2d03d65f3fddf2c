//! Images, and the triangles that wear them.

use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

use kurbo::{Affine, Point};
use png::{ColorType, Decoder, Transformations};
use tiny_skia::{ColorU8, Pixmap};

use crate::{Colour, Error, Picture, Result};

/// An image to draw on a soft body, with [`Style::set_texture`](crate::Style::set_texture). It is cheap to clone, and
/// equals only its own clones.
#[derive(Clone)]
pub struct Texture(Arc<Image>);

struct Image {
    size: [u32; 2],
    pixels: Vec<u8>,
    /// The image, and each half of the one before down to a single pixel.
    levels: Vec<Pixmap>,
}

/// Triangles that show parts of a texture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TexturedMesh {
    /// What they show.
    pub texture: Texture,
    /// Where each corner is in the picture, in pixels.
    pub points: Vec<Point>,
    /// Where it is in the texture, from (0, 0) at the top left to (1, 1).
    pub uvs: Vec<Point>,
    /// Each triangle, as three places in those lists.
    pub triangles: Vec<[u32; 3]>,
}

impl Texture {
    /// An image from its pixels, row by row from the top, as red, green, blue and straight alpha.
    ///
    /// # Errors
    /// If a side is 0 or more than [`Picture::MAX_SIDE`], or there are not four bytes for each pixel.
    pub fn from_rgba(size: [u32; 2], pixels: Vec<u8>) -> Result<Self> {
        let mut full = Pixmap::new(checked(size)?[0], size[1]).ok_or(Error::Size(size))?;
        if pixels.len() != full.data().len() {
            let [width, height] = size;
            return Err(Error::Texture(format!("{width} × {height} pixels are not {} bytes", pixels.len())));
        }
        for (pixel, &[r, g, b, a]) in full.pixels_mut().iter_mut().zip(pixels.as_chunks().0) {
            *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        Ok(Self(Arc::new(Image { size, pixels, levels: std::iter::successors(Some(full), halved).collect() })))
    }

    /// An image from the bytes of a PNG file.
    ///
    /// # Errors
    /// If they are no PNG, or a side is more than [`Picture::MAX_SIDE`].
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let faulty = |error| Error::Texture(format!("it is not a readable PNG: {error}"));
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let size = checked(decoder.read_header_info().map_err(faulty)?.size().into())?;
        let mut reader = decoder.read_info().map_err(faulty)?;
        let mut pixels = vec![0; reader.output_buffer_size().ok_or(Error::Size(size))?];
        if reader.next_frame(&mut pixels).map_err(faulty)?.color_type == ColorType::GrayscaleAlpha {
            pixels = pixels.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
        }
        Self::from_rgba(size, pixels)
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.0.size
    }

    /// Its pixels, as in [`from_rgba`](Self::from_rgba).
    pub fn rgba(&self) -> &[u8] {
        &self.0.pixels
    }

    pub(crate) fn mean_colour(&self) -> Colour {
        let mean = self.0.levels[self.0.levels.len() - 1].pixels()[0].demultiply();
        Colour { r: mean.red(), g: mean.green(), b: mean.blue(), a: 255 }
    }

    /// The smallest copy of it that still has as many pixels as this area, so that a small body does not shimmer.
    pub(crate) fn level_for(&self, area: f64) -> &Pixmap {
        let is_fine = |level: &&Pixmap| level.pixels().len() as f64 >= area;
        self.0.levels.iter().rfind(is_fine).unwrap_or(&self.0.levels[0])
    }
}

fn checked(size: [u32; 2]) -> Result<[u32; 2]> {
    if size.iter().all(|side| (1..=Picture::MAX_SIDE).contains(side)) { Ok(size) } else { Err(Error::Size(size)) }
}

/// The means of its squares of four pixels, unless it has only one.
fn halved(image: &Pixmap) -> Option<Pixmap> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let mut half = Pixmap::new(image.width().div_ceil(2), image.height().div_ceil(2)).filter(|_| width * height > 1)?;
    for (index, byte) in half.data_mut().iter_mut().enumerate() {
        let (x, y) = (index / 4 % width.div_ceil(2) * 2, index / 4 / width.div_ceil(2) * 2);
        let at = |[right, down]: [usize; 2]| {
            u32::from(image.data()[4 * ((y + down).min(height - 1) * width + (x + right).min(width - 1)) + index % 4])
        };
        *byte = ([[0, 0], [1, 0], [0, 1], [1, 1]].map(at).iter().sum::<u32>() + 2).div_euclid(4) as u8;
    }
    Some(half)
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Texture").field("size", &self.size()).finish_non_exhaustive()
    }
}

impl TexturedMesh {
    /// The corners of each triangle, and the map that takes the texture's unit square to where the triangle has it.
    pub(crate) fn facets(&self) -> impl Iterator<Item = ([Point; 3], Affine)> {
        let frame = |[a, b, c]: [Point; 3]| Affine::new([b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y, a.x, a.y]);
        self.triangles.iter().filter_map(move |triangle| {
            let [corners, uvs] = [&self.points, &self.uvs].map(|list| triangle.map(|index| list[index as usize]));
            Some((corners, frame(corners) * frame(uvs).inverse())).filter(|(_, map)| map.is_finite())
        })
    }
}
