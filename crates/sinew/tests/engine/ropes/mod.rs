//! Ropes, against closed-form physics. Unless a test says otherwise a rope has 50 links, a radius of 5 cm and 1 kg.

mod beads;
mod contacts;
mod cuts;
mod drawing;
mod grapple;
mod laying;
mod loads;
mod materials;
mod pieces;
mod slack;
mod ties;
mod winch;

use std::f32::consts::FRAC_PI_2;

use sinew::{BodyDef, BodyId, RopeDef, RopeId, Shape, Tie, Vec2, World};

pub fn cord(path: impl IntoIterator<Item = impl Into<Vec2>>) -> RopeDef {
    RopeDef::along(path).links(50).radius(0.05).mass(1.0)
}

pub fn weight(world: &mut World, at: impl Into<Vec2>, mass: f32) -> BodyId {
    world.add_body(BodyDef::dynamic().at(at).with(Shape::circle(0.2)).mass(mass)).unwrap()
}

/// A load at `at`, on a rope from the origin.
fn pendulum(world: &mut World, at: [f32; 2], mass: f32, make: impl Fn(RopeDef) -> RopeDef) -> (RopeId, BodyId) {
    let load = weight(world, at, mass);
    (world.add_rope(make(cord([[0.0, 0.0], at]).start(Tie::World).end(load))).unwrap(), load)
}

pub fn points(world: &World, rope: RopeId) -> Vec<Vec2> {
    world.rope(rope).unwrap().pieces().flat_map(|piece| piece.points()).collect()
}

fn line_length(points: impl Iterator<Item = Vec2> + Clone) -> f32 {
    points.clone().zip(points.skip(1)).map(|(a, b)| a.distance(b)).sum()
}

/// As a share of its length, with the gaps at its joints counted in.
pub fn stretch(world: &World, rope: RopeId) -> f32 {
    let rope = world.rope(rope).unwrap();
    let gaps = rope.joints().map(|joint| joint.anchors()).map(|[a, b]| a.distance(b));
    (rope.pieces().map(|piece| line_length(piece.points())).sum::<f32>() + gaps.sum::<f32>()) / rope.length() - 1.0
}

fn lengths(world: &World, rope: RopeId) -> Vec<f32> {
    world.rope(rope).unwrap().pieces().map(|piece| piece.length()).collect()
}

fn top_speed(world: &World, rope: RopeId) -> f32 {
    let rope = world.rope(rope).unwrap();
    most((0..=50u8).map(|place| rope.velocity_at(rope.length() * f32::from(place) / 50.0).length()))
}

/// The largest, or NaN if there is one.
pub fn most(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().reduce(|most, value| if value > most || value.is_nan() { value } else { most }).unwrap()
}

pub fn least(values: impl IntoIterator<Item = f32>) -> f32 {
    -most(values.into_iter().map(|value| -value))
}

#[track_caller]
pub fn assert_below(value: f32, limit: f32) {
    assert!(value <= limit, "{value} is above {limit}");
}

#[track_caller]
pub fn assert_above(value: f32, limit: f32) {
    assert!(value >= limit, "{value} is below {limit}");
}

/// Ten metres of rope over a peg at the origin, whose links are `around` from its centre.
fn draped(links: u16, around: f32) -> Vec<Vec2> {
    let stride = 10.0 / f32::from(links);
    let turn = 2.0 * libm::atanf(0.5 * stride / around);
    let mut right = vec![Vec2::new(0.0, libm::hypotf(around, 0.5 * stride))];
    for link in 0..links / 2 {
        let (sin, cos) = libm::sincosf(least([(f32::from(link) + 0.5) * turn, FRAC_PI_2]));
        right.push(right[usize::from(link)] + Vec2::new(cos, -sin) * stride);
    }
    right[1..].iter().rev().map(|point| Vec2::new(-point.x, point.y)).chain(right.iter().copied()).collect()
}
