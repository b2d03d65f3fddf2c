use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{BezPath, PathEl, Point, Shape, Triangle};

use super::raster::encode_png;
use crate::{Colour, Paint, Picture, Texture, TexturedMesh};

impl Picture {
    /// The text of an SVG file.
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a Picture);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = self.0.camera().size;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"viewBox="0 0 {width} {height}" fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
        write!(f, r#"<rect width="{width}" height="{height}""#)?;
        write_colour(f, "fill", self.0.background())?;
        writeln!(f, "/>")?;
        let mut defined = Defined::default();
        for path in self.0.paths() {
            f.write_str("<path")?;
            match path.paint {
                Paint::Fill => write_colour(f, "fill", path.colour)?,
                Paint::Stroke { width } => {
                    write_colour(f, "stroke", path.colour)?;
                    write!(f, r#" stroke-width="{}""#, rounded(width.into()))?;
                }
            }
            write_curve(f, &path.curve)?;
            writeln!(f, "/>")?;
            path.mesh.iter().try_for_each(|mesh| defined.write_mesh(f, mesh))?;
        }
        writeln!(f, "</svg>")
    }
}

/// What has been given an id so far.
#[derive(Default)]
struct Defined<'a> {
    textures: Vec<&'a Texture>,
    clips: usize,
}

impl<'a> Defined<'a> {
    /// SVG has no meshes, so each triangle is a copy of the image that is clipped to it.
    fn write_mesh(&mut self, f: &mut fmt::Formatter<'_>, mesh: &'a TexturedMesh) -> fmt::Result {
        let texture = self.textures.iter().position(|&known| *known == mesh.texture).unwrap_or(self.textures.len());
        if texture == self.textures.len() {
            self.textures.push(&mesh.texture);
            let png = BASE64_STANDARD.encode(encode_png(mesh.texture.size(), mesh.texture.rgba()).unwrap_or_default());
            write!(f, r#"<defs><image id="t{texture}" width="1" height="1" preserveAspectRatio="none" "#)?;
            writeln!(f, r#"href="data:image/png;base64,{png}"/></defs>"#)?;
        }
        for ([a, b, c], map) in mesh.facets() {
            let (clip, [xx, xy, yx, yy, x, y]) = (self.clips, map.as_coeffs().map(rounded));
            self.clips += 1;
            write!(f, r#"<clipPath id="c{clip}"><path shape-rendering="crispEdges""#)?;
            write_curve(f, &Triangle::new(a, b, c).to_path(0.0))?;
            write!(f, r##"/></clipPath><g clip-path="url(#c{clip})"><use href="#t{texture}" "##)?;
            writeln!(f, r#"transform="matrix({xx} {xy} {yx} {yy} {x} {y})"/></g>"#)?;
        }
        Ok(())
    }
}

/// Opacity gets an attribute of its own, since SVG 1.1 has no `#rrggbbaa`.
fn write_colour(f: &mut fmt::Formatter<'_>, attribute: &str, colour: Colour) -> fmt::Result {
    write!(f, r#" {attribute}="{}""#, Colour { a: 255, ..colour })?;
    if colour.a < 255 {
        write!(f, r#" {attribute}-opacity="{:.3}""#, f32::from(colour.a) / 255.0)?;
    }
    Ok(())
}

fn write_curve(f: &mut fmt::Formatter<'_>, curve: &BezPath) -> fmt::Result {
    f.write_str(r#" d=""#)?;
    for &element in curve.elements() {
        let (command, points): (char, &[Point]) = match element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(control, to) => ('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        write!(f, "{command}")?;
        for (index, point) in points.iter().enumerate() {
            write!(f, "{}{},{}", if index == 0 { "" } else { " " }, rounded(point.x), rounded(point.y))?;
        }
    }
    f.write_str("\"")
}

/// A hundredth of a pixel stays smooth when the picture is enlarged, and keeps the file short.
fn rounded(pixels: f64) -> f64 {
    (pixels * 100.0).round() / 100.0
}
