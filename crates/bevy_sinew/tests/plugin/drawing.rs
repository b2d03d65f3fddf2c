use bevy::gizmos::GizmoPlugin;
use bevy::mesh::MeshPlugin;

use crate::game::*;

fn drawing() -> Game {
    Game::with(default(), |app| {
        app.add_plugins((AssetPlugin::default(), MeshPlugin, GizmoPlugin, PhysicsDebugPlugin))
            .insert_resource(Gravity::ZERO);
    })
}

/// Each vertex in the world, with its texture coordinates.
fn vertices(game: &Game, entity: Entity) -> Vec<(Vec2, Vec2)> {
    let mesh = game.world().resource::<Assets<Mesh>>().get(game.get::<Mesh2d>(entity)).unwrap();
    let bevy::mesh::VertexAttributeValues::Float32x2(uvs) = mesh.attribute(Mesh::ATTRIBUTE_UV_0).unwrap() else {
        panic!()
    };
    let positions = mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap().iter();
    let positions =
        positions.map(|&position| game.get::<GlobalTransform>(entity).transform_point(position.into()).xy());
    positions.zip(uvs.iter().map(|&uv| uv.into())).collect()
}

#[test]
fn a_texture_stays_upright_on_a_soft_body_and_runs_along_a_rope() {
    let mut game = drawing();
    let place = at(3.0, 0.0).with_scale(vec3(2.0, 1.0, 1.0));
    let soft = game.spawn((
        SoftBody::rectangle(1.0, 1.0).with_segment(0.5),
        place,
        LinearVelocity(Vec2::X),
        PhysicsMesh::default(),
    ));
    let look = PhysicsMesh::default().with_texture_size(vec2(0.5, 0.2));
    let rope = game.spawn((Rope::between(Vec2::ZERO, vec2(2.0, 0.0)), at(0.0, 5.0), look));
    game.frames_of(0.7 * STEP).run(6);
    let corner = game.position(soft) + vec2(-1.0, 0.5);
    assert!(vertices(&game, soft).len() > 12 && vertices(&game, rope).len() > 12);
    for (position, uv) in vertices(&game, soft) {
        near2(position, (corner + uv * vec2(2.0, -1.0)).into(), 1e-3);
    }
    for (position, uv) in vertices(&game, rope) {
        near2(position, [0.5 * uv.x, 5.1 - 0.2 * uv.y], 1e-3);
    }

    game.entity(rope).remove::<Rope>();
    game.run(2);
    assert_eq!(vertices(&game, rope).len(), 1);
}

#[test]
fn a_sleepers_mesh_is_left_alone() {
    let mut game = drawing();
    let rope = game.spawn((Rope::default(), PhysicsMesh::default()));
    game.record::<AssetEvent<Mesh>>().run(40);
    assert!(game.entity(rope).contains::<Sleeping>() && game.take::<AssetEvent<Mesh>>().len() > 30);
    game.run(3);
    assert_eq!(game.take::<AssetEvent<Mesh>>(), []);
}

#[test]
fn gizmos_trace_the_surface_of_a_rounded_shape() {
    let shapes = [Collider::capsule(0.5, 2.0), Collider::rectangle(2.0, 1.0).rounded(0.3)];
    for (collider, mirror) in shapes.into_iter().zip([1.0, -1.0]) {
        let mut game = drawing();
        game.spawn((
            collider,
            at(3.0, 1.0).with_rotation(Quat::from_rotation_z(0.5)).with_scale(vec3(mirror, 1.0, 1.0)),
        ));
        game.run(2);
        let gizmos = game.world().resource::<Assets<GizmoAsset>>();
        let points =
            gizmos.iter().flat_map(|(_, gizmo)| &gizmo.buffer().strip_positions).filter(|point| point.is_finite());
        let gap = |point: &Vec3| game.physics().engine().query().nearest(point.xy().to_sinew(), 9.0).unwrap().unwrap();
        assert!(points.map(|point| near(gap(point).distance, 0.0, 1e-3)).count() > 32);
    }
}
