//! The curves and the mesh that a renderer gets.

use sinew::{Curve, Mesh, Vertex};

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
    // Without a memory its arms would flop over, which is more than a squash.
    let id = world.add_soft(cup().at([0.0, 2.0]).memory(sinew::Spring::new(5.0, 1.0))).unwrap();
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

fn rim_of(world: &World, id: SoftId) -> Vec<Vec2> {
    view(world, id).piece(0).unwrap().curves().map(|curve| curve.start).collect()
}

/// How far a mesh is from showing a vertex's place of the texture at that vertex's position. Where the picture is squeezed
/// a tiny move changes the one much, and where it is drawn out the other, so the less counts.
fn mismatch(mesh: &Mesh, vertex: &Vertex) -> f32 {
    let miss = |triangle: &[u32; 3], [same, other]: [fn(&Vertex) -> Vec2; 2]| {
        let [a, b, c] = triangle.map(|index| &mesh.vertices[index as usize]);
        let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| (same(p) - same(vertex)).cross(same(q) - same(vertex)));
        let [u, v, w] = weights.map(|weight| weight / weights.iter().sum::<f32>());
        (u >= 0.0 && v >= 0.0 && w >= 0.0).then(|| (other(a) * u + other(b) * v + other(c) * w).distance(other(vertex)))
    };
    let [position, uv]: [fn(&Vertex) -> Vec2; 2] = [|it| it.position, |it| it.uv];
    let inside =
        mesh.triangles.iter().flat_map(|triangle| [miss(triangle, [position, uv]), miss(triangle, [uv, position])]);
    let corners = mesh.vertices.iter().map(|it| it.position.distance(vertex.position) + it.uv.distance(vertex.uv));
    least(inside.flatten().chain(corners))
}

/// It is looked at four times in each step, so that the skin moves little between two looks.
#[test]
fn in_a_deep_dent_no_triangle_turns_over_and_the_texture_does_not_jump() {
    for (def, x) in [(star().at([0.0, 1.3]), 0.3), (ball().at([0.0, 0.5]).gas(false), 0.1), (cup(), 0.7)] {
        let mut world = floored();
        let id = world.add_soft(def).unwrap();
        let top = view(&world, id).bounds().max.y;
        let finger = sinew::BodyDef::kinematic().at([x, top + 0.2]).velocity([0.0, -0.4 * top]).with(disc(0.15));
        world.add_body(finger).unwrap();
        let (mut last, mut most_triangles) = (meshes(&world, id).remove(0), 0);
        let (plain, mut last_rim) = (last.triangles.len(), rim_of(&world, id));
        for _ in 0..480 {
            world.advance(1.0 / 240.0);
            let mesh = meshes(&world, id).remove(0);
            let corners = |triangle: &[u32; 3]| triangle.map(|index| mesh.vertices[index as usize].position);
            let areas = mesh.triangles.iter().map(|triangle| polygon::area(&corners(triangle)));
            let rim = rim_of(&world, id);
            assert!(areas.clone().all(|area| area > 0.0));
            assert!(!polygon::is_simple(&rim) || (areas.sum::<f32>() / polygon::area(&rim) - 1.0).abs() < 1e-3);
            let probes = last.vertices.iter().step_by(last.vertices.len() / 12);
            let jumps = probes.map(|vertex| mismatch(&mesh, vertex));
            let motion = most(rim.iter().zip(&last_rim).map(|(&now, &before)| now.distance(before)));
            // A skin that crosses itself has no inside to speak of.
            if polygon::is_simple(&rim) && polygon::is_simple(&last_rim) {
                assert_below(most(jumps), motion + 0.03 * top);
            }
            last_rim = rim;
            (most_triangles, last) = (most_triangles.max(mesh.triangles.len()), mesh);
        }
        assert!(most_triangles > plain, "the dent is too shallow to tell");
    }
}
