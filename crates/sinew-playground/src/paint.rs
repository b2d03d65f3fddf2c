//! A picture's paths as anti-aliased egui shapes.
//!
//! egui feathers strokes and convex fills, but has neither round ends nor concave fills. So ends and sharp corners get
//! a disc, and a concave fill is a bare mesh whose jagged edge is hidden under a hairline.

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, Vec2,
};
use i_triangle::float::triangulatable::Triangulatable;
use sinew_draw::{
    Colour, Paint, Path, Picture, Texture, TexturedMesh,
    kurbo::{self, BezPath, PathEl},
};

/// How far the lines that stand for a curve may stray from it, in pixels of the screen.
const TOLERANCE: f32 = 0.1;
/// Points closer than this, in points, are merged: a line of no length has no normal.
const SHORTEST_LINE: f32 = 0.02;
/// A stroke is parted where it turns by more than 30°, whose cosine this is, since a mitre would stick out.
const SHARP_TURN: f32 = 0.866;
/// The round end of a thinner stroke, in points, can't be told from a square one.
const THIN: f32 = 1.5;
/// A fill of more lines and curves than this is kept from frame to frame.
const LARGE: usize = 200;

pub fn colour(colour: Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(colour.r, colour.g, colour.b, colour.a)
}

pub fn point(point: sinew::Vec2) -> kurbo::Point {
    kurbo::Point::new(point.x.into(), point.y.into())
}

/// The part of the window that shows a world.
#[derive(Default)]
pub struct Canvas {
    /// The large fills of the last frame, with their shapes. A level takes far longer to triangulate than to draw.
    kept: Vec<(Path, Vec<Shape>)>,
    /// The corner of the canvas and the size of a pixel of the screen, in points, that those were made for.
    frame: (Vec2, f32),
    /// The textures that the last frame showed, as egui has them.
    textures: Vec<(Texture, TextureHandle)>,
}

impl Canvas {
    /// Paints a picture over an area, one of its pixels to a point.
    pub fn paint(&mut self, painter: &Painter, area: Rect, picture: &Picture) {
        let painter = painter.with_clip_rect(area);
        painter.rect_filled(area, 0.0, colour(picture.background()));
        self.load_textures(painter.ctx(), picture);
        painter.extend(self.shapes(picture, (area.min.to_vec2(), painter.pixels_per_point().recip())));
    }

    fn load_textures(&mut self, context: &Context, picture: &Picture) {
        let shown = || picture.paths().iter().filter_map(|path| Some(&path.mesh.as_ref()?.texture));
        self.textures.retain(|(texture, _)| shown().any(|other| other == texture));
        let limit = context.input(|input| input.max_texture_side);
        for texture in shown() {
            let size = texture.size().map(|side| side as usize);
            if size[0].max(size[1]) <= limit && self.textures.iter().all(|(known, _)| known != texture) {
                let image = ColorImage::from_rgba_unmultiplied(size, texture.rgba());
                self.textures.push((texture.clone(), context.load_texture("soft body", image, TextureOptions::LINEAR)));
            }
        }
    }

    fn textured(&self, mesh: &TexturedMesh, offset: Vec2) -> Option<Shape> {
        let (_, handle) = self.textures.iter().find(|(texture, _)| *texture == mesh.texture)?;
        let place = |point: &kurbo::Point| Pos2::new(point.x as f32, point.y as f32);
        let vertex = |(point, uv)| Vertex { pos: place(point) + offset, uv: place(uv), color: Color32::WHITE };
        let vertices = mesh.points.iter().zip(&mesh.uvs).map(vertex).collect();
        Some(Shape::mesh(Mesh { indices: mesh.triangles.concat(), vertices, texture_id: handle.id() }))
    }

    fn shapes(&mut self, picture: &Picture, frame: (Vec2, f32)) -> Vec<Shape> {
        let mut stale = std::mem::take(&mut self.kept);
        if std::mem::replace(&mut self.frame, frame) != frame {
            stale.clear();
        }
        let mut shapes = Vec::new();
        for path in picture.paths() {
            let start = shapes.len();
            let is_large = path.paint == Paint::Fill && path.curve.elements().len() > LARGE;
            match is_large.then(|| stale.iter().position(|(old, _)| old == path)).flatten() {
                Some(index) => shapes.extend(stale.swap_remove(index).1),
                None => add(&mut shapes, path, frame),
            }
            if is_large {
                self.kept.push((path.clone(), shapes[start..].to_vec()));
            }
            shapes.extend(path.mesh.as_ref().and_then(|mesh| self.textured(mesh, frame.0)));
        }
        shapes
    }
}

fn add(shapes: &mut Vec<Shape>, path: &Path, (offset, pixel): (Vec2, f32)) {
    let lines = flatten(&path.curve, offset, TOLERANCE * pixel);
    match path.paint {
        Paint::Fill => fill(shapes, lines, Stroke::new(pixel, colour(path.colour))),
        Paint::Stroke { width } => {
            lines.iter().for_each(|line| stroke(shapes, line, Stroke::new(width, colour(path.colour))));
        }
    }
}

/// The polylines of a curve. A closed one ends on its first point.
fn flatten(curve: &BezPath, offset: Vec2, tolerance: f32) -> Vec<Vec<Pos2>> {
    let mut lines: Vec<Vec<Pos2>> = Vec::new();
    let place = |point: kurbo::Point| Pos2::new(point.x as f32, point.y as f32) + offset;
    kurbo::flatten(curve, tolerance.into(), |element| {
        if let PathEl::MoveTo(start) = element {
            lines.push(vec![place(start)]);
        } else if let Some(line) = lines.last_mut() {
            let next = element.end_point().map_or(line[0], place);
            if line[line.len() - 1].distance(next) > SHORTEST_LINE {
                line.push(next);
            }
        }
    });
    lines
}

fn fill(shapes: &mut Vec<Shape>, mut contours: Vec<Vec<Pos2>>, hairline: Stroke) {
    for contour in &mut contours {
        contour.pop_if({
            let first = contour[0];
            move |last| last.distance(first) <= SHORTEST_LINE
        });
    }
    contours.retain(|contour| contour.len() >= 3);
    if let [only] = &mut contours[..]
        && is_convex(only)
    {
        shapes.push(Shape::convex_polygon(std::mem::take(only), hairline.color, Stroke::NONE));
        return;
    }
    let plain: Vec<Vec<[f64; 2]>> =
        contours.iter().map(|contour| contour.iter().map(|point| [point.x.into(), point.y.into()]).collect()).collect();
    let triangles = plain.triangulate().to_triangulation::<u32>();
    let mut mesh = Mesh { indices: triangles.indices, ..Mesh::default() };
    for [x, y] in triangles.points {
        mesh.colored_vertex(Pos2::new(x as f32, y as f32), hairline.color);
    }
    shapes.push(Shape::mesh(mesh));
    for mut contour in contours {
        contour.push(contour[0]);
        stroke(shapes, &contour, hairline);
    }
}

/// Whether all corners turn the same way, and none so sharply that egui's feathered mitre would be a long spike.
fn is_convex(contour: &[Pos2]) -> bool {
    let edge = |index: usize| (contour[(index + 1) % contour.len()] - contour[index % contour.len()]).normalized();
    let (mut left, mut right) = (false, false);
    for (before, after) in (0..contour.len()).map(|index| (edge(index), edge(index + 1))) {
        let turn = before.rot90().dot(after);
        left |= turn > 1e-3;
        right |= turn < -1e-3;
        if before.dot(after) < -SHARP_TURN {
            return false;
        }
    }
    left != right
}

fn stroke(shapes: &mut Vec<Shape>, line: &[Pos2], pen: Stroke) {
    let direction = |index: usize| (line[index + 1] - line[index]).normalized();
    let is_break = |&index: &usize| index + 1 == line.len() || direction(index - 1).dot(direction(index)) < SHARP_TURN;
    let round_off = |shapes: &mut Vec<Shape>, index: usize| {
        // A disc would show through a translucent line as a spot.
        if pen.width > THIN && pen.color.is_opaque() {
            shapes.push(Shape::circle_filled(line[index], pen.width / 2.0, pen.color));
        }
    };
    round_off(shapes, 0);
    let mut start = 0;
    for end in (1..line.len()).filter(is_break) {
        shapes.push(Shape::line(line[start..=end].to_vec(), pen));
        round_off(shapes, end);
        start = end;
    }
}

#[cfg(test)]
mod tests {
    use sinew_draw::{
        Camera,
        kurbo::{Rect, Shape as _},
    };

    use super::*;

    #[test]
    fn a_frame_keeps_its_hole() {
        let mut frame = Rect::new(-4.0, -4.0, 4.0, 4.0).to_path(0.1);
        frame.extend(Rect::new(-1.0, -1.0, 1.0, 1.0).to_path(0.1).reverse_subpaths());
        let mut picture = Picture::blank(Camera::new([0.0, 0.0], 10.0, [100, 100]), Colour::NIGHT);
        picture.fill(frame, Colour::SLATE);

        let Shape::Mesh(mesh) = &Canvas::default().shapes(&picture, (Vec2::ZERO, 1.0))[0] else {
            panic!("a frame is not convex")
        };
        let corners = mesh.triangles().map(|triangle| triangle.map(|index| mesh.vertices[index as usize].pos));
        let area: f32 = corners.map(|[a, b, c]| (b - a).rot90().dot(c - a).abs() / 2.0).sum();
        assert!((area - 6000.0).abs() < 0.1, "{area}");
    }
}
