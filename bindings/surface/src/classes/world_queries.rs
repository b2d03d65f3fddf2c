//! What is where.

use std::cell::RefCell;

use crate::error::FirstError;
use crate::{Aabb, Hit, Part, Pose, Query, Result, RopeDef, RopeId, Separation, Shape, Thing, Vec2, World};

extend!(World);

/// Asks the engine, with the game's test of what may be found.
fn ask<T>(
    world: &World,
    query: Query,
    only: Option<&mut dyn FnMut(Part) -> Result<bool>>,
    question: impl FnOnce(sinew::Query<'_>) -> Result<T>,
) -> Result<T> {
    let world = world.read()?;
    let query = query.build(&world)?;
    let Some(only) = only else { return question(query) };
    let state = RefCell::new((only, FirstError::default()));
    let answer = question(query.only(&|part| {
        let (only, failure) = &mut *state.borrow_mut();
        failure.attempt(|| only(part.into())).unwrap_or(false)
    }));
    state.into_inner().1.or(answer)?
}

fn all<Engine, Plain: From<Engine>>(found: Vec<Engine>) -> Vec<Plain> {
    found.into_iter().map(Plain::from).collect()
}

/// The first thing on the way from one point to another. With `only`, the first that passes that test.
pub fn ray(
    world: &World,
    from: Vec2,
    to: Vec2,
    query: Query,
    only: Option<&mut dyn FnMut(Part) -> Result<bool>>,
) -> Result<Option<Hit>> {
    ask(world, query, only, |query| Ok(query.ray(from, to)?.map(Hit::from)))
}

/// All that lies on the way from one point to another, nearest first.
pub fn ray_all(world: &World, from: Vec2, to: Vec2, query: Query) -> Result<Vec<Hit>> {
    ask(world, query, None, |query| Ok(all(query.ray_all(from, to)?)))
}

/// The first thing that a shape meets as it travels from a pose. With `only`, the first that passes that test.
pub fn cast(
    world: &World,
    shape: Shape,
    pose: Pose,
    travel: Vec2,
    query: Query,
    only: Option<&mut dyn FnMut(Part) -> Result<bool>>,
) -> Result<Option<Hit>> {
    ask(world, query, only, |query| Ok(query.cast(&shape.build()?, pose.build()?, travel)?.map(Hit::from)))
}

/// The nearest place on any thing within `reach` of a point. With `only`, on any that passes that test.
pub fn nearest(
    world: &World,
    point: Vec2,
    reach: f32,
    query: Query,
    only: Option<&mut dyn FnMut(Part) -> Result<bool>>,
) -> Result<Option<Hit>> {
    ask(world, query, only, |query| Ok(query.nearest(point, reach)?.map(Hit::from)))
}

/// All that covers a point.
pub fn at_point(world: &World, point: Vec2, query: Query) -> Result<Vec<Part>> {
    ask(world, query, None, |query| Ok(all(query.point(point)?)))
}

/// All that is found in a box.
pub fn in_box(world: &World, bounds: Aabb, query: Query) -> Result<Vec<Part>> {
    ask(world, query, None, |query| Ok(all(query.in_box(bounds.build()?)?)))
}

/// All that a shape at a pose overlaps.
pub fn overlap(world: &World, shape: Shape, pose: Pose, query: Query) -> Result<Vec<Part>> {
    ask(world, query, None, |query| Ok(all(query.overlap(&shape.build()?, pose.build()?)?)))
}

/// How far apart two things are, and where they are nearest.
pub fn distance(world: &World, a: Thing, b: Thing, query: Query) -> Result<Option<Separation>> {
    ask(world, query, None, |query| Ok(query.distance(a, b)?.map(Separation::from)))
}

/// Shoots a rope from one point toward another, and hooks its end on the first thing in its way, if there is one.
///
/// The definition has no `path`. What its `start` is tied to is not in the way.
pub fn add_grapple(world: &World, from: Vec2, to: Vec2, def: RopeDef, mut query: Query) -> Result<Option<RopeId>> {
    if let Some(sinew::Tie::Thing(shooter)) = def.start {
        query.ignore.push(shooter);
    }
    let Some(hit) = ask(world, query, None, |query| Ok(query.ray(from, to)?))? else { return Ok(None) };
    Ok(Some(world.write()?.add_rope(def.build_on(sinew::RopeDef::grapple(from, hit))?)?))
}
