//! Many things in one call, since in most languages a call costs more than the engine's work for it.

use crate::{Array, BodyId, Error, Lines, Mesh, Polylines, Result, RopeId, SoftId, Thing, World};

extend!(World);

/// The x, y and angle of each of some bodies and crawlers, or without a list of all its `bodies`.
pub fn poses(world: &World, things: Option<Vec<Thing>>) -> Result<Array<[f32; 3]>> {
    let (world, mut poses) = (world.read()?, Vec::new());
    match things {
        Some(things) => world.poses_into(&things, &mut poses)?,
        None => poses.extend(world.bodies().map(|body| body.pose())),
    }
    Ok(pose_rows(&poses))
}

/// Like `poses`, at the moment that `advance` has reached.
pub fn interpolated_poses(world: &World, things: Option<Vec<Thing>>) -> Result<Array<[f32; 3]>> {
    let (world, mut poses) = (world.read()?, Vec::new());
    match things {
        Some(things) => world.interpolated_poses_into(&things, &mut poses)?,
        None => poses.extend(world.bodies().map(|body| body.interpolated_pose())),
    }
    Ok(pose_rows(&poses))
}

fn pose_rows(poses: &[sinew::Pose]) -> Array<[f32; 3]> {
    poses.iter().map(|pose| [pose.position.x, pose.position.y, pose.angle()]).collect()
}

/// The velocity in x and y and the spin of each of some bodies, or without a list of all its `bodies`.
pub fn velocities(world: &World, bodies: Option<Vec<BodyId>>) -> Result<Array<[f32; 3]>> {
    let world = world.read()?;
    let row = |body: sinew::Body<'_>| [body.velocity().x, body.velocity().y, body.spin()];
    match bodies {
        Some(bodies) => bodies.into_iter().map(|body| Ok(row(world.body(body)?))).collect(),
        None => Ok(world.bodies().map(row).collect()),
    }
}

/// The points of every piece of some ropes and soft bodies, or without a list of all of them.
pub fn points(world: &World, things: Option<Vec<Thing>>) -> Result<Polylines> {
    let (world, mut lines) = (world.read()?, sinew::Polylines::default());
    world.points_into(&things.unwrap_or_else(|| strands(&world)), &mut lines)?;
    Ok(lines.into())
}

/// Like `points`, at the moment that `advance` has reached.
pub fn interpolated_points(world: &World, things: Option<Vec<Thing>>) -> Result<Polylines> {
    let (world, mut lines) = (world.read()?, sinew::Polylines::default());
    world.interpolated_points_into(&things.unwrap_or_else(|| strands(&world)), &mut lines)?;
    Ok(lines.into())
}

fn strands(world: &sinew::World) -> Vec<Thing> {
    world.ropes().map(|rope| rope.id().into()).chain(world.softs().map(|soft| soft.id().into())).collect()
}

/// One mesh with the `strip` of every piece of some ropes.
pub fn rope_strips(world: &World, ropes: Vec<RopeId>, width: f32, feather: f32) -> Result<Mesh> {
    let (world, mut mesh) = (world.read()?, sinew::Mesh::default());
    for rope in ropes {
        world.rope(rope)?.pieces().for_each(|piece| piece.append_strip(width, feather, &mut mesh));
    }
    Ok(mesh.into())
}

/// One mesh with that of every piece of some soft bodies.
pub fn soft_meshes(world: &World, softs: Vec<SoftId>) -> Result<Mesh> {
    let (world, mut mesh) = (world.read()?, sinew::Mesh::default());
    for soft in softs {
        world.soft(soft)?.pieces().for_each(|piece| piece.append_mesh(&mut mesh));
    }
    Ok(mesh.into())
}

/// The outlines of all that it holds, at the moment that `advance` has reached.
pub fn debug_lines(world: &World) -> Result<Lines> {
    Ok(Lines::of(&*world.read()?))
}

/// Gives each body its row's velocity in x and y, and spin.
pub fn set_velocities(world: &World, bodies: Vec<BodyId>, rows: Array<[f32; 3]>) -> Result<()> {
    change_each(world, &bodies, &rows, |mut body, [x, y, spin]| {
        body.set_velocity([x, y]).and_then(|()| body.set_spin(spin))
    })
}

/// Puts each body at its row's x, y and angle.
pub fn set_poses(world: &World, bodies: Vec<BodyId>, rows: Array<[f32; 3]>) -> Result<()> {
    change_each(world, &bodies, &rows, |mut body, [x, y, angle]| body.teleport([x, y], angle))
}

/// Pushes each body for the next step, with its row's force in x and y, and torque.
pub fn apply_forces(world: &World, bodies: Vec<BodyId>, rows: Array<[f32; 3]>) -> Result<()> {
    change_each(world, &bodies, &rows, |mut body, [x, y, torque]| {
        body.apply_force([x, y]).and_then(|()| body.apply_torque(torque))
    })
}

/// Strikes each body with its row's impulse in x and y, and angular impulse.
pub fn apply_impulses(world: &World, bodies: Vec<BodyId>, rows: Array<[f32; 3]>) -> Result<()> {
    change_each(world, &bodies, &rows, |mut body, [x, y, twist]| {
        body.apply_impulse([x, y]).and_then(|()| body.apply_angular_impulse(twist))
    })
}

/// Changes all the bodies or none: each row is tried first on a body of the same kind in a world of its own.
fn change_each(
    world: &World,
    bodies: &[BodyId],
    rows: &[[f32; 3]],
    change: fn(sinew::BodyMut<'_>, [f32; 3]) -> sinew::Result<()>,
) -> Result<()> {
    use sinew::{BodyDef, BodyKind::*, WorldDef};

    if rows.len() != bodies.len() {
        return Err(Error::invalid("rows", format_args!("{} long", rows.len()), "as long as `bodies`"));
    }
    let mut world = world.write()?;
    let mut trial =
        sinew::World::from_def(WorldDef::new().rate(world.rate()).units_per_metre(world.units_per_metre()))?;
    let [dynamic, kinematic, fixed] = [Dynamic, Kinematic, Static].map(|kind| trial.add_body(BodyDef::new(kind)));
    let (dynamic, kinematic, fixed) = (dynamic?, kinematic?, fixed?);
    for (&body, &row) in bodies.iter().zip(rows) {
        let stand_in = match world.body(body)?.kind() {
            Static => fixed,
            Kinematic => kinematic,
            _ => dynamic,
        };
        change(trial.body_mut(stand_in)?, row)?;
    }
    Ok(bodies.iter().zip(rows).try_for_each(|(&body, &row)| change(world.body_mut(body)?, row))?)
}
