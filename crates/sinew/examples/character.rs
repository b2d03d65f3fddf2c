//! A character walks up stairs and down a ramp, rides a ferry over a pit, and jumps onto a ledge.
//!
//! Run it with `cargo run -p sinew --example character`.

use sinew::{BodyDef, BodyId, CharacterDef, Movement, Result, Shape, Vec2, World};

/// In metres a second.
const WALK: f32 = 3.0;
const JUMP: f32 = 6.0;
const FERRY: f32 = 2.0;
/// Where the middle of the ferry is when it touches the far bank.
const LANDING: f32 = 15.0;
/// Seconds in a frame, which need not be those of a step.
const FRAME: f32 = 1.0 / 144.0;

struct Game {
    hero: BodyId,
    ferry: BodyId,
    last: Movement,
}

impl Game {
    fn new(world: &mut World) -> Result<Self> {
        let stairs = [[-2.0, 0.0], [2.0, 0.0], [2.0, 0.25], [2.5, 0.25], [2.5, 0.5], [3.0, 0.5], [3.0, 0.75]];
        let near_bank = Shape::polyline(stairs.into_iter().chain([[5.0, 0.75], [7.0, 0.0], [9.0, 0.0]]));
        let far_bank = Shape::polyline([[16.0, 0.0], [19.0, 0.0], [19.0, 1.2], [30.0, 1.2]]);
        world.add_body(BodyDef::fixed().with(near_bank).with(far_bank))?;
        let ferry = world.add_body(BodyDef::kinematic().at([10.0, -0.1]).with(Shape::rectangle(2.0, 0.2)))?;
        let hero = world.add_body(BodyDef::kinematic().with(Shape::capsule([0.0, 0.3], [0.0, 1.5], 0.3)))?;
        Ok(Self { hero, ferry, last: Movement::default() })
    }

    fn before_step(&mut self, world: &mut World) -> Result<()> {
        // Platforms come first, so that the hero knows where they are going.
        let (hero, ferry) = (world.body(self.hero)?.position(), world.body(self.ferry)?.position());
        let sailing = hero.x >= 10.0 && ferry.x < LANDING;
        world.body_mut(self.ferry)?.set_velocity([if sailing { FERRY } else { 0.0 }, 0.0])?;

        let mut velocity = Vec2::new(if sailing { 0.0 } else { WALK }, self.last.velocity.y);
        velocity += world.gravity() / world.rate();
        if self.last.ground.is_some() && self.last.wall.is_some() {
            velocity.y = JUMP;
        }
        self.last = world.move_and_slide(self.hero, velocity, &CharacterDef::new())?;
        Ok(())
    }
}

fn main() -> Result<()> {
    let mut world = World::new();
    let mut game = Game::new(&mut world)?;
    for frame in 1..=9 * 144 {
        world.advance_with(FRAME, |world| game.before_step(world))?;
        if frame % 72 == 0 {
            let Vec2 { x, y } = world.body(game.hero)?.interpolated_pose().position;
            let place = match game.last.ground {
                Some(ground) if ground.thing == game.ferry => "on the ferry",
                Some(_) => "on land",
                None => "in the air",
            };
            println!("{:.1} s: ({x:5.2}, {y:4.2}) {place}", frame as f32 * FRAME);
        }
    }
    Ok(())
}
