//! The curves and the mesh that a renderer gets.

use sinew::{Curve, Mesh};

use super::*;
use crate::kit::*;

fn meshes(world: &World, id: SoftId) -> Vec<Mesh> {
    view(world, id).pieces().map(|piece| piece.mesh()).collect()
}

#[test]
fn a_coarse_ball_is_drawn_round_and_a_square_keeps_its_corners() {
    let mut world = World::new();
    let ids = [ball().segment(0.3), square()].map(|def| world.add_soft(def).unwrap());
    let [round, angular]: [Vec<Curve>; 2] = ids.map(|id| view(&world, id).pieces().next().unwrap().curves().collect());
    for t in [0.0, 0.3, 0.7] {
        round.iter().for_each(|curve| assert_near(curve.point_at(t).length(), 0.5, 0.001));
        angular
            .iter()
            .map(|curve| curve.point_at(t))
            .for_each(|p| assert_near(most([p.x.abs(), p.y.abs()]), 0.9, 1e-5));
    }
    assert!(round.iter().zip(round.iter().cycle().skip(1)).all(|(a, b)| a.end == b.start));
}

#[test]
fn its_mesh_tiles_it_once_convex_or_not() {
    for def in [square(), star(), cup()] {
        let mut world = World::new();
        let id = world.add_soft(def.at([4.0, 2.0]).angle(1.0)).unwrap();
        let mesh = &meshes(&world, id)[0];
        let area = |triangle: &[u32; 3]| polygon::area(&triangle.map(|index| mesh.vertices[index as usize].position));
        assert_near(mesh.triangles.iter().map(area).sum(), view(&world, id).area(), 0.03);
        let pose = sinew::Pose::new([4.0, 2.0], 1.0);
        assert_below(most(mesh.vertices.iter().map(|vertex| pose.to_world(vertex.uv).distance(vertex.position))), 1e-4);
    }
}

#[test]
fn its_texture_stays_fixed_as_it_squashes_and_is_shared_among_its_slices() {
    let mut world = floored();
    let id = world.add_soft(cup().at([0.0, 2.0])).unwrap();
    let mut sliced = world.clone();
    let layout =
        |mesh: &Mesh| (mesh.triangles.clone(), mesh.vertices.iter().map(|vertex| vertex.uv).collect::<Vec<_>>());
    let before = layout(&meshes(&world, id)[0]);
    run(&mut world, 1.0);
    assert_eq!(layout(&meshes(&world, id)[0]), before);

    sliced.cut([-1.0, 2.2], [4.0, 4.7]).unwrap();
    for vertex in meshes(&sliced, id).iter().flat_map(|mesh| &mesh.vertices) {
        assert_below(vertex.position.distance(vertex.uv + Vec2::new(0.0, 2.0)), 1e-4);
    }
}

#[test]
fn it_is_drawn_between_steps() {
    let mut world = weightless();
    let id = world.add_soft(ball().velocity([6.0, 0.0])).unwrap();
    world.advance(2.25 / 60.0);
    let piece = view(&world, id).pieces().next().unwrap();
    assert_near(piece.interpolated_points().next().unwrap().x, 0.625, 1e-5);
    assert_near(piece.mesh().vertices[0].position.x, 0.625, 1e-5);
}

/// The texture coordinates that a mesh shows at a point.
fn uv_at(mesh: &Mesh, point: Vec2) -> Option<Vec2> {
    mesh.triangles.iter().find_map(|triangle| {
        let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize]);
        let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| (p.position - point).cross(q.position - point));
        let uv = (a.uv * weights[0] + b.uv * weights[1] + c.uv * weights[2]) / weights.iter().sum::<f32>();
        weights.iter().all(|&weight| weight >= 0.0).then_some(uv)
    })
}

/// It is looked at many times within each step, so that motion explains little of a change of its texture.
#[test]
fn in_a_deep_dent_no_triangle_turns_over_and_the_texture_does_not_jump() {
    for (def, x) in [(star().at([0.0, 1.3]), 0.3), (ball().at([0.0, 0.5]).gas(false), 0.1), (cup(), 0.7)] {
        let mut world = floored();
        let id = world.add_soft(def).unwrap();
        let top = view(&world, id).bounds().max.y;
        let finger = sinew::BodyDef::kinematic().at([x, top + 0.2]).velocity([0.0, -0.4 * top]).with(disc(0.15));
        world.add_body(finger).unwrap();
        let (mut last, mut most_triangles) = (meshes(&world, id).remove(0), 0);
        let plain = last.triangles.len();
        for _ in 0..480 {
            world.advance(1.0 / 240.0);
            let mesh = meshes(&world, id).remove(0);
            let corners = |triangle: &[u32; 3]| triangle.map(|index| mesh.vertices[index as usize].position);
            let areas = mesh.triangles.iter().map(|triangle| polygon::area(&corners(triangle)));
            let rim: Vec<Vec2> = view(&world, id).piece(0).unwrap().curves().map(|curve| curve.start).collect();
            assert!(areas.clone().all(|area| area > 0.0));
            assert!(!polygon::is_simple(&rim) || (areas.sum::<f32>() / polygon::area(&rim) - 1.0).abs() < 1e-3);
            let probes = (0..25u8).map(|k| {
                view(&world, id).centre() + Vec2::new(f32::from(k % 5) - 2.0, f32::from(k / 5) - 2.0) * 0.15 * top
            });
            let jumps = probes.filter_map(|point| Some(uv_at(&mesh, point)?.distance(uv_at(&last, point)?)));
            assert_below(most(jumps.chain([0.0])), 0.03 * top);
            (most_triangles, last) = (most_triangles.max(mesh.triangles.len()), mesh);
        }
        assert!(most_triangles > plain, "the dent is too shallow to tell");
    }
}
