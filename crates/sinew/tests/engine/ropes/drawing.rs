//! The curves and the strip that a renderer gets.

use sinew::{Curve, Vec2, World};

use super::*;
use crate::kit::*;

fn zigzag(world: &mut World) -> sinew::RopeId {
    world.add_rope(cord([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [3.0, 1.0], [2.0, 1.0]]).links(5)).unwrap()
}

#[test]
fn its_curves_pass_through_the_joints_without_gaps_or_kinks() {
    let mut world = World::new();
    let rope = zigzag(&mut world);
    let curves: Vec<Curve> = world.rope(rope).unwrap().pieces().next().unwrap().curves().collect();
    let joints: Vec<Vec2> = curves.iter().step_by(2).map(|curve| curve.start).chain([curves[9].end]).collect();
    assert_eq!(joints, points(&world, rope));
    for pair in curves.windows(2) {
        assert_eq!(pair[0].end, pair[1].start);
        let [arriving, leaving] = [pair[0].end - pair[0].control, pair[1].control - pair[1].start];
        assert_near(arriving.normalized().unwrap().dot(leaving.normalized().unwrap()), 1.0, 1e-5);
    }
}

#[test]
fn its_strip_covers_its_width_times_its_length_however_thin() {
    let mut world = World::new();
    let rope = world.add_rope(cord([[0.0, 0.0], [4.0, 0.0]]).length(6.0)).unwrap();
    for width in [0.1, 0.004] {
        let strip = world.rope(rope).unwrap().pieces().next().unwrap().strip(width, 0.01);
        let ink = strip.triangles.iter().map(|triangle| {
            let [a, b, c] = triangle.map(|index| strip.vertices[index as usize]);
            (b.position - a.position).cross(c.position - a.position) / 2.0 * (a.alpha + b.alpha + c.alpha) / 3.0
        });
        assert_near(ink.sum(), 6.0 * width, 0.03 * width);
        assert!(strip.vertices.chunks(4).all(|row| row[0].alpha == 0.0 && row[3].alpha == 0.0));
        assert!(strip.vertices.chunks(4).map(|row| row[0].uv.x).is_sorted());
    }
}

#[test]
fn its_strip_is_finer_at_a_closer_zoom() {
    let mut world = World::new();
    let rope = zigzag(&mut world);
    let piece = world.rope(rope).unwrap().pieces().next().unwrap();
    for pixel in [0.05, 0.001] {
        let strip = piece.strip(0.1, pixel);
        let middles: Vec<Vec2> =
            strip.vertices.chunks(4).map(|row| row[1].position.lerp(row[2].position, 0.5)).collect();
        for point in piece.curves().flat_map(|curve| [0.13, 0.5, 0.77].map(|t| curve.point_at(t))) {
            let off = |ends: &[Vec2]| {
                let edge = ends[1] - ends[0];
                point.distance(ends[0] + edge * ((point - ends[0]).dot(edge) / edge.length_squared()).clamp(0.0, 1.0))
            };
            assert_below(least(middles.windows(2).map(off)), 0.3 * pixel);
        }
    }
}

#[test]
fn its_texture_stays_on_the_material_through_winding_and_cuts() {
    let mut world = World::new();
    let (rope, _) = pendulum(&mut world, [0.0, -10.0], 5.0, |rope| rope);
    world.rope_mut(rope).unwrap().wind(7.0, 3.0).unwrap();
    run(&mut world, 2.0);
    world.cut([-1.0, -2.5], [1.0, -2.5]).unwrap();
    for piece in world.rope(rope).unwrap().pieces() {
        piece.points().zip(piece.marks()).for_each(|(point, mark)| assert_near(mark, 3.0 - point.y, 0.01));
    }
}

#[test]
fn it_is_drawn_between_steps() {
    let mut world = weightless();
    let rope = world.add_rope(cord([[0.0, 0.0], [1.0, 0.0]]).velocity([0.0, 6.0])).unwrap();
    world.advance(2.25 / 60.0);
    let piece = world.rope(rope).unwrap().pieces().next().unwrap();
    assert_near(piece.points().next().unwrap().y, 0.2, 1e-5);
    assert_near(piece.interpolated_points().next().unwrap().y, 0.125, 1e-5);
    assert_near(piece.curves().last().unwrap().end.y, 0.125, 1e-5);
}
