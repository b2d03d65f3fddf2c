//! The surface, used as glue uses it.

mod callbacks;
mod calls;
mod complete;
mod reference;
#[cfg(feature = "scenes")]
mod scenes;

use sinew_surface::*;

fn at(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

fn circle(radius: f32) -> ColliderDef {
    ColliderDef { circle: Some(radius), ..ColliderDef::new() }
}

fn rectangle(width: f32, height: f32) -> ColliderDef {
    ColliderDef { r#box: Some([width, height]), ..ColliderDef::new() }
}

fn body_def(kind: BodyKind, position: Vec2, shape: ColliderDef) -> BodyDef {
    BodyDef { kind, position: Some(position), shapes: vec![shape], ..BodyDef::new() }
}

/// A ball at rest on the ground.
fn ball_on_ground() -> Result<(World, BodyId)> {
    let world = world::new(WorldDef::new())?;
    world::add_body(&world, body_def(BodyKind::Static, at(0.0, -0.5), rectangle(20.0, 1.0)))?;
    let ball = world::add_body(&world, body_def(BodyKind::Dynamic, at(0.0, 0.5), circle(0.5)))?;
    Ok((world, ball))
}
