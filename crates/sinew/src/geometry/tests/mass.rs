use std::f32::consts::PI;

use super::*;
use crate::geometry::{Mass, overlap};

/// The area, centroid and second moment of the cells of a fine grid that lie in a region.
fn sampled(inside: impl Fn(Vec2) -> bool) -> Mass {
    const CELL: f32 = 0.01;
    let cells = (-200..200).flat_map(|x| (-200..200).map(move |y| vec2(x as f32, y as f32) * CELL));
    let points: Vec<DVec2> = cells.filter(|&point| inside(point)).map(Vec2::double).collect();
    let centre = points.iter().copied().sum::<DVec2>() / points.len().max(1) as f64;
    let spread: f64 = points.iter().map(|&point| (point - centre).length_squared()).sum();
    Mass { mass: points.len() as f32 * CELL * CELL, centre: centre.single(), inertia: spread as f32 * CELL * CELL }
}

fn assert_same(found: Mass, expected: Mass, tolerance: f32) {
    assert_near!(found.mass, expected.mass, tolerance);
    assert_near!(found.centre.distance(expected.centre) * expected.mass, 0.0, tolerance);
    assert_near!(found.inertia, expected.inertia, tolerance);
}

#[test]
fn discs_and_rectangles_have_their_textbook_mass() {
    let centre = vec2(300.0, -200.0);
    let disc = piece(Shape::circle(0.5).at(centre)).mass(4.0);
    assert_same(disc, Mass { mass: PI, centre, inertia: PI / 8.0 }, 1e-6);
    let plank = piece(Shape::rectangle(3.0, 1.0).at(centre)).mass(2.0);
    assert_same(plank, Mass { mass: 6.0, centre, inertia: 5.0 }, 1e-6);
    assert_eq!(piece(Shape::segment([0.0, 0.0], [2.0, 0.0])).mass(1.0), Mass { centre: Vec2::X, ..Mass::default() });
}

#[test]
fn the_mass_of_sharp_polygons_agrees_with_parry() {
    let mut random = Random(1);
    for convex in (0..500).map(|_| random.convex()).filter(|convex| convex.count() > 2 && convex.radius == 0.0) {
        let theirs = parry_shape(&convex).mass_properties(2.0);
        let centre = vec2(theirs.local_com.x, theirs.local_com.y);
        assert_same(convex.mass(2.0), Mass { mass: theirs.mass(), centre, inertia: theirs.principal_inertia() }, 1e-3);
    }
}

#[test]
fn mass_and_overlap_agree_with_counting_cells() {
    let mut random = Random(2);
    for _ in 0..30 {
        let (a, b, pose) = (random.convex(), random.convex(), random.pose(0.7));
        let in_a = |point| a.nearest(point).distance < 0.0;
        assert_same(a.mass(1.0), sampled(in_a), 0.005);
        let shared = sampled(|point| in_a(point) && b.nearest(pose.to_local(point)).distance < 0.0);
        assert_same(overlap(&a, &b, pose), shared, 0.01);
    }
}

#[test]
fn a_frame_weighs_what_its_hole_leaves() {
    let square = |half: f32| [[-half, -half], [half, -half], [half, half], [-half, half]];
    let pieces = Shape::polygon_with_holes(square(2.0), [square(1.0)]).pieces(SLOP).unwrap();
    let total = pieces.iter().fold(Mass::default(), |sum, piece| sum + piece.mass(1.0));
    assert_same(total, Mass { mass: 12.0, centre: Vec2::ZERO, inertia: (256.0 - 16.0) / 6.0 }, 1e-4);
}
