//! Parts that many tests share.

use sinew::{BodyDef, BodyId, Event, Shape, World};

pub const G: f32 = 9.81;

/// A world with a floor whose top is at y = 0.
pub fn floored() -> World {
    let mut world = World::new();
    world.add_body(BodyDef::fixed().at([0.0, -1.0]).with(Shape::rectangle(400.0, 2.0))).unwrap();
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
