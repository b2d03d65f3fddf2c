//! A soft body: a wall round a bright, glossy filling, which goes dull without gas; or else its texture.

use kurbo::{BezPath, Ellipse};
use sinew::{Aabb, Soft, Vec2, polygon};

use super::curve::{bezier, corners};
use crate::{Colour, Picture, Texture, TexturedMesh, camera::point};

/// The wall is drawn no thicker than this share of the piece's breadth, so that a flattened one keeps its filling.
const THICKEST: f32 = 0.3;
/// A piece with less breadth than this, in pixels, has no gloss.
const GLOSSY: f32 = 7.0;
/// The width of the line round a texture, in pixels. It hides the steps along the edge of the mesh.
const RIM: f32 = 2.0;

pub fn soft(picture: &mut Picture, soft: Soft, colour: Colour) {
    if soft.solid().is_some() {
        return super::solid::solid(picture, soft, colour);
    }
    let has_gas = soft.has_gas();
    let wall = colour.mix(Colour::NIGHT, 0.22);
    let filling = if has_gas { colour.mix(Colour::CREAM, 0.16) } else { colour.mix(Colour::NIGHT, 0.5) };
    for piece in soft.pieces() {
        let skin: Vec<Vec2> = piece.interpolated_points().collect();
        // The radius, if it were a circle.
        let breadth = 2.0 * piece.area().abs() / corners(&skin).map(|[a, b, _]| a.distance(b)).sum::<f32>();
        let thickness = soft.thickness().min(THICKEST * breadth);
        let inward =
            |[before, at, after]: [Vec2; 3]| at + (after - before).normalized().unwrap_or_default().perp() * thickness;
        let inner: Vec<Vec2> = corners(&skin).map(inward).collect();
        picture.fill(BezPath::from_path_segments(piece.curves().map(|curve| bezier(curve).into())), wall);
        picture.fill(smooth(&inner), filling);
        if has_gas && breadth > GLOSSY * picture.pixel() {
            gloss(picture, &inner, breadth, colour.mix(Colour::hex(0xffffff), 0.8));
        }
    }
}

pub fn textured(picture: &mut Picture, soft: Soft, texture: &Texture, region: Aabb, colour: Colour) {
    let camera = picture.camera();
    let uv = |mark: Vec2| {
        let (offset, size) = (mark - region.min, region.size());
        point(Vec2::new(offset.x / size.x, if camera.y_down { offset.y / size.y } else { 1.0 - offset.y / size.y }))
    };
    for piece in soft.pieces() {
        let outline = match soft.solid() {
            Some(_) => super::solid::rings(piece),
            None => BezPath::from_path_segments(piece.curves().map(|curve| bezier(curve).into())),
        };
        picture.fill_with_mesh(&outline, colour, || {
            let mesh = piece.mesh();
            let corners = mesh.vertices.iter().map(|it| (camera.transform() * point(it.position), uv(it.uv)));
            let (points, uvs) = corners.unzip();
            TexturedMesh { texture: texture.clone(), points, uvs, triangles: mesh.triangles }
        });
        picture.stroke(outline, RIM * picture.pixel(), Colour { a: colour.a, ..colour.mix(Colour::NIGHT, 0.3) });
    }
}

/// Quadratic Béziers from the middle of each segment to that of the next.
fn smooth(ring: &[Vec2]) -> BezPath {
    let mut path = BezPath::new();
    for [before, at, after] in corners(ring).map(|corner| corner.map(point)) {
        if path.elements().is_empty() {
            path.move_to(before.midpoint(at));
        }
        path.quad_to(at, at.midpoint(after));
    }
    path
}

/// A glint on the way from the middle toward a light at the picture's top left.
fn gloss(picture: &mut Picture, ring: &[Vec2], breadth: f32, colour: Colour) {
    let middle = ring.iter().fold(Vec2::ZERO, |sum, &point| sum + point) / ring.len() as f32;
    let light = Vec2::new(-0.6, if picture.camera().y_down { -0.8 } else { 0.8 });
    let crossing = |[from, to, _]: [Vec2; 3]| {
        let (edge, start) = (to - from, from - middle);
        let (reach, share) = (start.cross(edge) / light.cross(edge), start.cross(light) / light.cross(edge));
        (reach > 0.0 && (0.0..=1.0).contains(&share)).then_some(reach)
    };
    let Some(reach) = corners(ring).filter_map(crossing).reduce(f32::min) else { return };
    if polygon::contains(ring, middle) {
        let size = f64::from(breadth.min(reach));
        let slant = point(light.perp()).to_vec2().angle();
        picture.fill(Ellipse::new(point(middle + light * (0.64 * reach)), (0.24 * size, 0.11 * size), slant), colour);
    }
}
