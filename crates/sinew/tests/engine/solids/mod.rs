//! Solid soft bodies, against closed-form physics.

mod breaking;
mod company;
mod elastic;
mod growth;
mod making;

use sinew::{Event, Outline, Soft, SoftDef, SoftId, Solid, Vec2, World, polygon};

/// A rectangle of 10 kg/m².
fn slab(width: f32, height: f32, solid: Solid) -> SoftDef {
    SoftDef::new(Outline::rectangle(width, height)).density(10.0).solid(solid)
}

/// A ring of radius 1 round a hole of radius 0.6.
fn ring(solid: Solid) -> SoftDef {
    SoftDef::new(Outline::circle(1.0)).hole(Outline::circle(0.6), [0.0; 2]).density(10.0).solid(solid)
}

fn view(world: &World, soft: SoftId) -> Soft<'_> {
    world.soft(soft).unwrap()
}

fn size(world: &World, soft: SoftId) -> Vec2 {
    view(world, soft).bounds().size()
}

/// The least area of a triangle, as a fraction of its area at rest.
fn least_area(world: &World, soft: SoftId) -> f32 {
    let of_piece = |piece: sinew::SoftPiece| {
        let mesh = piece.mesh();
        let corners = mesh.triangles.iter().map(|corners| corners.map(|corner| mesh.vertices[corner as usize]));
        let ratios = corners.map(|it| polygon::area(&it.map(|v| v.position)) / polygon::area(&it.map(|v| v.uv)));
        ratios.min_by(f32::total_cmp).unwrap()
    };
    view(world, soft).pieces().map(of_piece).min_by(f32::total_cmp).unwrap()
}

/// Where the vertex is now that lay nearest to a point of the outline's frame.
fn vertex(world: &World, soft: SoftId, mark: [f32; 2]) -> Vec2 {
    let vertices = view(world, soft).pieces().flat_map(|piece| piece.mesh().vertices);
    vertices.min_by(|a, b| a.uv.distance(mark.into()).total_cmp(&b.uv.distance(mark.into()))).unwrap().position
}

fn breaks(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Break { .. })).count()
}
