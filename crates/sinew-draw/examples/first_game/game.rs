//! The rules of the game in docs/first-game.md.

use sinew::{
    BodyDef, BodyId, CrawlerDef, CrawlerId, Event, Outline, Result, RopeDef, Shape, SoftDef, SoftId, Tie, World,
};

pub struct Game {
    pub world: World,
    pub candy: BodyId,
    jelly: SoftId,
    spider: CrawlerId,
    pub verdict: Option<&'static str>,
}

impl Game {
    pub fn new() -> Result<Self> {
        let mut world = World::new();
        world.add_body(BodyDef::fixed().at([0.0, -0.25]).with(Shape::rectangle(12.0, 0.5)))?;
        let candy = world.add_body(BodyDef::dynamic().at([-3.0, 5.0]).with(Shape::circle(0.35)).mass(2.0))?;

        for pin in [[-3.0, 7.5], [0.0, 7.0]] {
            world.add_rope(RopeDef::between(pin, [-3.0, 5.0]).start(Tie::World).end(candy))?;
        }

        let jelly = world.add_soft(SoftDef::new(Outline::regular(6, 1.1)).at([3.4, 1.0]))?;

        let spider = world.add_crawler(CrawlerDef::new(0.25).mass(0.05).at([-2.725, 7.2]).walk(0.6))?;

        Ok(Self { world, candy, jelly, spider, verdict: None })
    }

    pub fn update(&mut self, seconds: f32) -> Result<()> {
        self.world.advance(seconds);
        let reached = self.world.events().iter().find_map(|event| match *event {
            Event::Begin { a, b, .. } if a == self.candy || b == self.candy => {
                [a, b].into_iter().find(|&thing| thing == self.jelly || thing == self.spider)
            }
            _ => None,
        });
        if let Some(eater) = reached {
            self.verdict = Some(if eater == self.jelly { "Delicious!" } else { "The spider got it." });
            self.world.remove(self.candy)?;
        }
        Ok(())
    }
}
