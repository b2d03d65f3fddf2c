//! Crawlers. The oracle is the plain distance to an outline, which the centre must keep at just the radius.

mod control;
mod flight;
mod forces;
mod looks;
mod riding;
mod strands;
mod threads;
mod walking;

use sinew::{BodyDef, BodyId, Crawler, CrawlerDef, CrawlerId, Event, Shape, Vec2, World};

const ROOM: [[f32; 2]; 4] = [[-10.0, 0.0], [10.0, 0.0], [10.0, 10.0], [-10.0, 10.0]];

fn points(corners: &[[f32; 2]]) -> Vec<Vec2> {
    corners.iter().map(|&corner| corner.into()).collect()
}

fn world_of(shape: Shape) -> World {
    let mut world = World::new();
    world.add_body(BodyDef::fixed().with(shape)).unwrap();
    world
}

fn room() -> World {
    world_of(Shape::closed_polyline(ROOM))
}

fn slab(world: &mut World, at: [f32; 2], width: f32, height: f32) -> BodyId {
    world.add_body(BodyDef::fixed().at(at).with(Shape::rectangle(width, height))).unwrap()
}

fn spider(at: impl Into<Vec2>) -> CrawlerDef {
    CrawlerDef::new(0.5).at(at)
}

/// Numbers from 0 to 1.
fn dice(mut seed: u64) -> impl FnMut() -> f32 {
    move || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 40) as f32 / (1 << 24) as f32
    }
}

/// A slab 100 m long, whose top has bumps of 5 cm.
fn bumps(seed: u64) -> Vec<Vec2> {
    let mut roll = dice(seed);
    let top = (0..=400_u16).map(|k| Vec2::new(50.0 - f32::from(k) / 4.0, 0.1 * roll() - 0.05));
    points(&[[-50.0, -2.0], [50.0, -2.0]]).into_iter().chain(top).collect()
}

fn distance_to_line(line: impl IntoIterator<Item = Vec2>, point: Vec2) -> f32 {
    let line = Vec::from_iter(line);
    let to_edge = |ends: &[Vec2]| {
        let edge = ends[1] - ends[0];
        point.distance(ends[0] + edge * ((point - ends[0]).dot(edge) / edge.length_squared()).clamp(0.0, 1.0))
    };
    line.windows(2).map(to_edge).min_by(f32::total_cmp).unwrap()
}

fn distance_to_outline(outline: &[Vec2], point: Vec2) -> f32 {
    distance_to_line(outline.iter().chain(&outline[..1]).copied(), point)
}

/// Steps for this long, and looks at a crawler after each step.
fn watch(world: &mut World, id: CrawlerId, seconds: f32, mut look: impl FnMut(&World, Crawler)) {
    for _ in 0..(seconds * world.rate()).round() as usize {
        world.step();
        look(world, world.crawler(id).unwrap());
    }
}

/// How often crawlers attached, and how often they detached.
fn holds_and_drops(events: &[Event]) -> [usize; 2] {
    let count = |is_one: fn(&&Event) -> bool| events.iter().filter(is_one).count();
    [count(|event| matches!(event, Event::Attach { .. })), count(|event| matches!(event, Event::Detach { .. }))]
}

#[track_caller]
fn assert_at(world: &World, id: CrawlerId, expected: [f32; 2], tolerance: f32) {
    let position = world.crawler(id).unwrap().position();
    assert!(position.distance(expected.into()) <= tolerance, "{position:?} is not within {tolerance} of {expected:?}");
}
