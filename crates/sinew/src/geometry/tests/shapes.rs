use super::*;
use crate::error::Error;
use crate::geometry::{gap, polygon};

const SQUARE: [[f32; 2]; 4] = [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]];

fn triangle_at(x: f32, y: f32) -> [[f32; 2]; 3] {
    [[x, y], [x + 1.0, y], [x, y + 1.0]]
}

#[test]
fn pieces_cover_a_polygon_and_not_its_hole() {
    let mut random = Random(1);
    for case in 0..200 {
        let (mut outline, hole) = (random.star(), Vec::from_iter(random.star().into_iter().map(|point| point * 0.15)));
        if case % 2 == 0 {
            outline.reverse();
        }
        let pieces = Shape::polygon_with_holes(&outline, [&hole]).pieces(SLOP).unwrap();
        let area: f32 = pieces.iter().map(|piece| piece.mass(1.0).mass).sum();
        assert_near!(area, polygon::area(&outline).abs() - polygon::area(&hole), 1e-3);
        for point in (0..100).map(|k| random.point(if k % 2 == 0 { 3.0 } else { 0.5 })) {
            let distance = pieces.iter().map(|piece| piece.nearest(point).distance).fold(f32::MAX, Real::at_most);
            let inside = polygon::contains(&outline, point) && !polygon::contains(&hole, point);
            assert!(inside == (distance < 0.0) || distance.abs() < 1e-4, "case {case}");
        }
    }
}

#[test]
fn repeated_and_collinear_points_are_dropped() {
    let points = [[0.0, 0.0], [0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [2.0, 1.0], [0.0, 1.0], [0.0, 0.0]];
    assert_eq!(piece(Shape::polygon(points)).count(), 4);
    assert_eq!(Shape::polyline(points).pieces(SLOP).unwrap().len(), 5);
    assert_eq!(Shape::closed_polyline(points).pieces(SLOP).unwrap().len(), 5);
    assert_eq!(piece(Shape::capsule([0.0, 0.0], [0.0, 0.0], 1.0)), piece(Shape::circle(1.0)));
}

#[test]
fn senseless_shapes_are_refused_by_name() {
    let cases = [
        (Shape::circle(0.0), "circle"),
        (Shape::circle(f32::NAN).at([1.0, 0.0]).rounded(-1.0), "circle"),
        (Shape::rectangle(1.0, -1.0), "rectangle"),
        (Shape::rectangle(1.0, 1.0).rounded(f32::INFINITY), "radius"),
        (Shape::rectangle(1.0, 1.0).turned(f32::NAN), "angle"),
        (Shape::rectangle(1.0, 1.0).one_sided(), "one_sided"),
        (Shape::rectangle(1.0, 1.0).at([1e11, 1e11]), "polygon"),
        (Shape::circle(1.0).at([9e11, 0.0]).at([9e11, 0.0]), "at"),
        (Shape::regular(2, 1.0), "regular"),
        (Shape::regular(u32::MAX, 1.0), "regular"),
        (Shape::segment([1.0, 1.0], [1.0, 1.0]), "segment"),
        (Shape::polyline([[1.0, 1.0]; 5]), "polyline"),
        (Shape::polyline(std::iter::repeat([0.0, 0.0])), "polyline"),
        (Shape::polygon([[0.0, 0.0]; 0]), "polygon"),
        (Shape::polygon([[1.0, 1.0]; 4]), "polygon"),
        (Shape::polygon([[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]]), "polygon"),
        (Shape::polygon([[0.0, 0.0], [2.0, 1.0], [2.0, 0.0], [0.0, 2.0]]), "polygon"),
        (Shape::polygon((0..5).map(|k| Rotation::new(k as f32 * 0.4 * TAU) * Vec2::X)), "polygon"),
        (Shape::polygon_with_holes(SQUARE, [triangle_at(5.0, 5.0)]), "holes"),
        (Shape::polygon_with_holes(SQUARE, [triangle_at(3.5, 1.0)]), "holes"),
        (Shape::polygon_with_holes(SQUARE, [triangle_at(1.0, 1.0), triangle_at(1.2, 1.2)]), "holes"),
        (Shape::polygon_with_holes(SQUARE, [SQUARE]), "polygon"),
    ];
    for (index, (shape, name)) in cases.into_iter().enumerate() {
        let result = shape.pieces(SLOP);
        assert!(matches!(result, Err(Error::Invalid { field, .. }) if field == name), "case {index}: {result:?}");
    }
}

#[test]
fn points_on_a_small_grid_at_any_scale_are_refused_or_give_sound_pieces() {
    let mut random = Random(2);
    let mut accepted = 0;
    for case in 0..6000 {
        let scale = [1e-30, 1e-11, 1e-3, 1.0, 1e4, 1e11][case % 6];
        let count = 3 + random.below(4);
        let points = Vec::from_iter((0..count).map(|_| vec2(random.below(4) as f32, random.below(4) as f32) * scale));
        let shape = if random.below(4) == 0 { Shape::polyline(&points) } else { Shape::polygon(&points) };
        for piece in shape.pieces(SLOP).unwrap_or_default() {
            accepted += 1;
            let (mass, gap) = (piece.mass(1e-12), gap(&piece, &piece, random.pose(scale)));
            assert!(mass.centre.is_finite() && mass.inertia.is_finite() && piece.centroid().is_finite(), "{points:?}");
            assert!(gap.on_b.is_finite() && piece.inner_radius() >= 0.0, "{points:?}");
            assert_near!(gap.normal.length(), 1.0, 1e-4, "{points:?}");
        }
    }
    assert!(accepted > 2000);
}
