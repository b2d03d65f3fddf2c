//! A solid soft body: a matt filling, with its triangles drawn faintly so that its strain shows.

use kurbo::BezPath;
use sinew::{Soft, SoftPiece, Vec2};

use crate::{Colour, Picture, camera::point};

/// Triangles whose sides are shorter than this, in pixels, are not drawn.
const VISIBLE: f32 = 6.0;
/// The width of the rim, in pixels.
const RIM: f32 = 1.5;

pub fn solid(picture: &mut Picture, soft: Soft, colour: Colour) {
    for piece in soft.pieces() {
        let rings = rings(piece);
        picture.fill(rings.clone(), colour);
        if soft.segment() > VISIBLE * picture.pixel() {
            let (mesh, mut sides) = (piece.mesh(), BezPath::new());
            let ends = mesh.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
            // An inner edge is a side of two triangles, once each way.
            for [start, end] in ends.filter(|[a, b]| a < b).map(|ends| ends.map(|end| mesh.vertices[end as usize])) {
                sides.move_to(point(start.position));
                sides.line_to(point(end.position));
            }
            picture.stroke(sides, picture.pixel(), colour.mix(Colour::NIGHT, 0.14));
        }
        picture.stroke(rings, RIM * picture.pixel(), colour.mix(Colour::NIGHT, 0.35));
    }
}

/// The outline of a piece, with its holes.
pub fn rings(piece: SoftPiece) -> BezPath {
    let mut rings = BezPath::new();
    add_ring(&mut rings, piece.interpolated_points());
    piece.interpolated_holes().for_each(|hole| add_ring(&mut rings, hole));
    rings
}

fn add_ring(path: &mut BezPath, mut points: impl Iterator<Item = Vec2>) {
    points.next().into_iter().for_each(|first| path.move_to(point(first)));
    points.for_each(|next| path.line_to(point(next)));
    path.close_path();
}
