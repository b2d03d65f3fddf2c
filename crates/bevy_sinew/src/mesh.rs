//! Textured meshes for ropes and soft bodies.

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::math::Affine3A;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::vector::ToBevy;
use crate::world::PhysicsWorld;

/// Gives a [`Rope`](crate::Rope) or a [`SoftBody`](crate::SoftBody) a `Mesh2d` of its own, and keeps that in its
/// shape. Add any 2D material. The texture stays on the body through stretching, winding and cuts.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[require(Transform, Drawn)]
#[non_exhaustive]
pub struct PhysicsMesh {
    /// The size of one copy of the texture, from the start of a rope or the top left of a soft body. On a rope, y is the
    /// width to draw. By default one copy covers a soft body, and a rope has square ones. To repeat, the image's sampler
    /// must.
    pub texture_size: Option<Vec2>,
}

impl PhysicsMesh {
    crate::components::builders!(with_texture_size: texture_size: Vec2);
}

#[derive(Component, Default)]
struct Drawn {
    mesh: Option<Handle<Mesh>>,
    /// All that the mesh depends on, while its thing sleeps or is not there.
    rest: Option<(Option<sinew::Aabb>, Affine3A, PhysicsMesh)>,
}

pub(crate) fn install(app: &mut App) {
    let draw = draw.run_if(resource_exists::<Assets<Mesh>>);
    // Before the asset events, or the renderer would get each mesh a frame after its `Transform`.
    app.register_type::<PhysicsMesh>()
        .add_systems(PostUpdate, draw.before(AssetEventSystems).before(TransformSystems::Propagate));
}

fn draw(
    mut commands: Commands,
    mut things: Query<(Entity, &PhysicsMesh, &mut Drawn)>,
    (physics, transforms): (Res<PhysicsWorld>, TransformHelper),
    mut meshes: ResMut<Assets<Mesh>>,
    mut triangles: Local<sinew::Mesh>,
) {
    for (entity, &settings, mut drawn) in &mut things {
        let Ok(frame) = transforms.compute_global_transform(entity).map(|global| global.affine()) else { continue };
        let (rope, soft) = (physics.rope(entity), physics.soft(entity));
        let is_awake = rope.is_some_and(|it| !it.is_asleep()) || soft.is_some_and(|it| !it.is_asleep());
        let rest = (!is_awake).then(|| (rope.map(|it| it.bounds()).or(soft.map(|it| it.bounds())), frame, settings));
        if std::mem::replace(&mut drawn.rest, rest) == rest && !is_awake {
            continue;
        }

        // The engine's texture coordinates are lengths, but for the one across a rope. Its y is up, and Bevy's is down.
        triangles.clear();
        let (mut corner, mut size) = (Vec2::Y, Vec2::ONE);
        if let Some(rope) = rope {
            let tile = settings.texture_size.unwrap_or(Vec2::splat(2.0 * rope.radius()));
            rope.pieces().for_each(|piece| piece.append_strip(tile.y, 0.0, &mut triangles));
            size.x = tile.x;
        } else if let Some((soft, made)) = soft.zip(physics.ledger.records.get(&entity).and_then(|it| it.soft.as_ref()))
        {
            soft.pieces().for_each(|piece| piece.append_mesh(&mut triangles));
            (corner, size) =
                (vec2(made.marks.min.x, made.marks.max.y), settings.texture_size.unwrap_or(made.marks.size()));
        }
        if triangles.vertices.is_empty() && drawn.mesh.is_none() {
            continue;
        }

        let mesh = mesh(&triangles, frame, |uv| (uv - corner) / size * vec2(1.0, -1.0));
        match &drawn.mesh {
            Some(handle) => _ = meshes.insert(handle, mesh),
            None => _ = commands.entity(entity).try_insert(Mesh2d(drawn.mesh.insert(meshes.add(mesh)).clone())),
        }
    }
}

/// A mesh in the space of `frame`. It has one triangle of no area for want of others, as the renderer needs a vertex.
fn mesh(triangles: &sinew::Mesh, frame: Affine3A, texture: impl Fn(Vec2) -> Vec2) -> Mesh {
    let (to_local, z) = (frame.inverse(), frame.translation.z);
    let vertices = triangles.vertices.iter();
    let mut positions =
        Vec::from_iter(vertices.clone().map(|it| to_local.transform_point3(it.position.to_bevy().extend(z))));
    let mut uvs = Vec::from_iter(vertices.map(|it| texture(it.uv.to_bevy())));
    let mut indices = triangles.triangles.as_flattened().to_vec();
    if indices.is_empty() || !to_local.is_finite() {
        (positions, uvs, indices) = (vec![Vec3::ZERO], vec![Vec2::ZERO], vec![0; 3]);
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_indices(Indices::U32(indices))
}
