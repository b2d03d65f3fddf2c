//! The loop of a game in pixels with y down: a ball rolls over a coin, through a ghost and into lava. It shows
//! `advance`, sensors, events, the contact hook and a thing's contacts.
//!
//! Run it with `cargo run -p sinew --example events`.

use sinew::{BodyDef, ColliderDef, Event, Result, Shape, World, WorldDef};

/// User data: what each thing is to the game.
const NAMES: [&str; 5] = ["floor", "ball", "coin", "ghost", "lava"];
const COIN: u64 = 2;
const GHOST: u64 = 3;
const LAVA: u64 = 4;
const FRAME: f32 = 1.0 / 144.0;

fn main() -> Result<()> {
    let mut world = World::from_def(WorldDef::new().units_per_metre(50.0).gravity([0.0, 490.0]))?;
    let zone = |shape| ColliderDef::new(shape).sensor(true);
    world.add_body(BodyDef::fixed().with(Shape::segment([0.0, 400.0], [2000.0, 400.0])))?;
    let ball = BodyDef::dynamic().at([50.0, 300.0]).velocity([300.0, 0.0]).with(Shape::circle(20.0));
    let ball = world.add_body(ball.mass(2.0).user_data(1))?;
    world.add_body(BodyDef::fixed().at([300.0, 380.0]).with(zone(Shape::circle(8.0))).user_data(COIN))?;
    world.add_body(BodyDef::fixed().at([450.0, 360.0]).with(Shape::rectangle(30.0, 80.0)).user_data(GHOST))?;
    world.add_body(BodyDef::fixed().at([650.0, 395.0]).with(zone(Shape::rectangle(100.0, 10.0))).user_data(LAVA))?;
    world.set_watched(ball, true)?;

    let mut burns = 0;
    for _ in 0..600 {
        let mut hooked = world.with_hook(|contact| {
            if contact.get().things().into_iter().any(|thing| contact.world().user_data(thing) == Ok(GHOST)) {
                contact.ignore();
            }
        });
        hooked.advance(FRAME);
        for event in world.events().to_vec() {
            match event {
                Event::Begin { a, b, .. } => {
                    let other = if a == ball { b } else { a };
                    let tag = world.user_data(other)?;
                    let x = world.body(ball)?.interpolated_pose().position.x;
                    println!("At x = {x:.0} the ball meets the {}.", NAMES[tag as usize]);
                    if tag == COIN {
                        world.remove(other)?;
                    }
                }
                Event::Hit { speed, .. } => println!("It lands at {speed:.0} pixels a second."),
                Event::Ongoing { b, .. } if world.user_data(b) == Ok(LAVA) => burns += 1,
                _ => {}
            }
        }
    }
    let impulse: f32 = world.contacts(ball)?.flat_map(|contact| contact.points()).map(|point| point.impulse).sum();
    println!("It burnt for {burns} steps, and presses on the floor with {:.1} N.", impulse * world.rate() / 50.0);
    Ok(())
}
