//! Parts that many tests share.

use sinew::{BodyDef, BodyId, ColliderDef, ColliderId, Event, Shape, Vec2, World, WorldDef};

pub const G: f32 = 9.81;

/// A world with a floor whose top is at y = 0.
pub fn floored() -> World {
    let mut world = World::new();
    world.add_body(BodyDef::fixed().at([0.0, -1.0]).with(Shape::rectangle(400.0, 2.0))).unwrap();
    world
}

/// The same between two high walls that are this far apart.
pub fn bin(width: f32) -> World {
    let mut world = floored();
    for side in [-0.5, 0.5] {
        fix(&mut world, [side * (width + 2.0), 20.0], block(2.0, 40.0));
    }
    world
}

/// Steps for this long, and returns all the events.
pub fn run(world: &mut World, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..(seconds * world.rate()).round() as usize {
        world.step();
        events.extend_from_slice(world.events());
    }
    events
}

/// Stacks boxes of 1 m on y = 0, and returns the top one.
pub fn pyramid(world: &mut World, x: f32, base: u16) -> BodyId {
    let places = (0..base).flat_map(|row| (0..base - row).map(move |column| (f32::from(row), f32::from(column))));
    let add = |(row, column): (f32, f32)| {
        let at = [x + column + 0.5 * (row - f32::from(base)), row + 0.5];
        world.add_body(BodyDef::dynamic().at(at).with(Shape::rectangle(1.0, 1.0))).unwrap()
    };
    places.map(add).last().unwrap()
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}

/// A world without gravity.
pub fn weightless() -> World {
    World::from_def(WorldDef::new().gravity([0.0, 0.0])).unwrap()
}

/// A dynamic body with one shape.
pub fn put(world: &mut World, at: [f32; 2], collider: impl Into<ColliderDef>) -> BodyId {
    world.add_body(BodyDef::dynamic().at(at).with(collider)).unwrap()
}

/// A static body with one shape.
pub fn fix(world: &mut World, at: [f32; 2], collider: impl Into<ColliderDef>) -> BodyId {
    world.add_body(BodyDef::fixed().at(at).with(collider)).unwrap()
}

pub fn block(width: f32, height: f32) -> ColliderDef {
    Shape::rectangle(width, height).into()
}

pub fn disc(radius: f32) -> ColliderDef {
    Shape::circle(radius).into()
}

/// A body's first collider.
pub fn collider_of(world: &World, body: BodyId) -> ColliderId {
    world.body(body).unwrap().colliders().next().unwrap().id()
}

pub fn position(world: &World, body: BodyId) -> Vec2 {
    world.body(body).unwrap().position()
}

pub fn velocity(world: &World, body: BodyId) -> Vec2 {
    world.body(body).unwrap().velocity()
}

pub fn is_asleep(world: &World, body: BodyId) -> bool {
    world.body(body).unwrap().is_asleep()
}

/// Steps for this long, and returns what `measure` gives after each step.
pub fn record<T>(world: &mut World, seconds: f32, measure: impl Fn(&World) -> T) -> Vec<T> {
    let steps = (seconds * world.rate()).round() as usize;
    let step = |_| {
        world.step();
        measure(world)
    };
    (0..steps).map(step).collect()
}

/// The mean seconds between rises through zero, of samples at 60 a second.
pub fn period(samples: &[f32]) -> f32 {
    let rises = samples.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let rises: Vec<f32> = rises.map(|(step, pair)| step as f32 + pair[0] / (pair[0] - pair[1])).collect();
    (rises[rises.len() - 1] - rises[0]) / (rises.len() - 1) as f32 / 60.0
}

/// How many begin and how many end events there are.
pub fn begins_and_ends(events: &[Event]) -> [usize; 2] {
    let begins = events.iter().filter(|event| matches!(event, Event::Begin { .. })).count();
    [begins, events.iter().filter(|event| matches!(event, Event::End { .. })).count()]
}

/// Checks that a call was refused with a message that starts so.
#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(outcome: sinew::Result<T>, start: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}
