use std::io;

use kurbo::{Affine, BezPath, PathEl, Shape, Triangle};
use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, PathBuilder, Pattern, Pixmap, SpreadMode, Stroke, Transform,
};

use crate::{Error, Paint, Picture, Result, TexturedMesh};

impl Picture {
    /// Its anti-aliased pixels, row by row from the top, as red, green, blue and straight alpha.
    ///
    /// # Errors
    /// If a side is 0 or more than [`Picture::MAX_SIDE`].
    pub fn to_rgba(&self) -> Result<Vec<u8>> {
        let mut pixmap = self.blank_pixmap()?;
        self.paint(&mut pixmap);
        Ok(pixmap.take_demultiplied())
    }

    /// The bytes of a PNG file.
    ///
    /// # Errors
    /// If a side is 0 or more than [`Picture::MAX_SIDE`].
    pub fn to_png(&self) -> Result<Vec<u8>> {
        encode_png(self.camera().size, &self.to_rgba()?)
    }

    pub(super) fn blank_pixmap(&self) -> Result<Pixmap> {
        let size @ [width, height] = self.camera().size;
        (width.max(height) <= Self::MAX_SIDE).then(|| Pixmap::new(width, height)).flatten().ok_or(Error::Size(size))
    }

    pub(super) fn paint(&self, pixmap: &mut Pixmap) {
        let colour = |c: crate::Colour| tiny_skia::Color::from_rgba8(c.r, c.g, c.b, c.a);
        pixmap.fill(colour(self.background()));
        let mut brush = tiny_skia::Paint::default();
        for path in self.paths() {
            let Some(curve) = convert(&path.curve) else { continue };
            brush.set_color(colour(path.colour));
            match path.paint {
                Paint::Fill => pixmap.fill_path(&curve, &brush, FillRule::Winding, Transform::identity(), None),
                Paint::Stroke { width } => {
                    let pen =
                        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                    pixmap.stroke_path(&curve, &brush, &pen, Transform::identity(), None);
                }
            }
            path.mesh.iter().for_each(|mesh| paint_mesh(pixmap, mesh));
        }
    }
}

pub(super) fn encode_png([width, height]: [u32; 2], rgba: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    writer.write_image_data(rgba).and_then(|()| writer.finish()).map_err(io::Error::from)?;
    Ok(file)
}

/// The triangles are not anti-aliased, or each side would show as a seam.
fn paint_mesh(pixmap: &mut Pixmap, mesh: &TexturedMesh) {
    let areas = mesh.facets().map(|([a, b, c], map)| (Triangle::new(a, b, c).area().abs(), map.determinant().abs()));
    let (shown, share) = areas.fold((0.0, 0.0), |(shown, share), (area, whole)| (shown + area, share + area / whole));
    let image = mesh.texture.level_for(shown / share);
    let to_unit = Affine::scale_non_uniform(f64::from(image.width()).recip(), f64::from(image.height()).recip());
    for ([a, b, c], map) in mesh.facets() {
        let [xx, xy, yx, yy, x, y] = (map * to_unit).as_coeffs().map(|number| number as f32);
        let map = Transform::from_row(xx, xy, yx, yy, x, y);
        let shader = Pattern::new(image.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, map);
        let brush = tiny_skia::Paint { shader, anti_alias: false, ..Default::default() };
        if let Some(curve) = convert(&Triangle::new(a, b, c).to_path(0.0)) {
            pixmap.fill_path(&curve, &brush, FillRule::Winding, Transform::identity(), None);
        }
    }
}

fn convert(curve: &BezPath) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for &element in curve.elements() {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
