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
