//! The core of a spider game. It spins a web, walks to the hub, swings out of the web, and drags its prey home.
//!
//! A script stands in for the player. Run it with `cargo run -p sinew --example spider_game`.

use std::f32::consts::TAU;

use sinew::{
    BodyDef, BodyId, Crawler, CrawlerDef, CrawlerId, Hit, Result, RopeDef, RopeId, Rotation, Shape, Vec2, World,
};

const HUB: Vec2 = Vec2::new(-3.0, 4.0);
const SPOKES: u8 = 8;
const RINGS: [f32; 3] = [0.8, 1.6, 2.4];
/// Metres a second at full stick.
const PACE: f32 = 3.0;
/// How far silk can be shot.
const RANGE: f32 = 20.0;

struct Game {
    world: World,
    cave: BodyId,
    spider: CrawlerId,
    beetle: BodyId,
}

/// Silk stretches, so that a web can be taut and still give under a load.
fn silk(strand: RopeDef, tension: f32) -> RopeDef {
    strand.radius(0.01).mass(0.02).elastic(150.0, 1.0).tension(tension).strength(300.0).linear_damping(1.0)
}

impl Game {
    fn new() -> Result<Self> {
        let mut world = World::new();
        let walls = [[-7.0, 0.0], [9.0, 0.0], [9.0, 8.0], [-7.0, 8.0]];
        let cave = world.add_body(BodyDef::fixed().with(Shape::closed_polyline(walls)))?;
        let spider = world.add_crawler(CrawlerDef::new(0.25).at([-5.0, 0.25]).mass(0.3).rides_ropes(true))?;
        let beetle = world.add_body(BodyDef::dynamic().at([8.0, 0.2]).with(Shape::rectangle(0.6, 0.4)).mass(1.0))?;
        Ok(Self { world, cave, spider, beetle })
    }

    fn spider(&self) -> Result<Crawler<'_>> {
        self.world.crawler(self.spider)
    }

    /// The first body in a direction.
    fn aim(&self, from: Vec2, direction: Vec2) -> Result<Option<Hit>> {
        self.world.query().only(&|part| part.collider.is_some()).ray(from, from + direction * RANGE)
    }

    /// Spokes from the hub to wherever they meet the cave, and rings from spoke to spoke.
    fn spin_web(&mut self) -> Result<()> {
        let mut spokes = Vec::<(RopeId, Vec2)>::new();
        for index in 0..SPOKES {
            let direction = Rotation::new(TAU * f32::from(index) / f32::from(SPOKES)) * Vec2::Y;
            let Some(hit) = self.aim(HUB, direction)? else { continue };
            let mut spoke = silk(RopeDef::grapple(HUB, hit), 30.0).links(16);
            if let Some(&(first, _)) = spokes.first() {
                spoke = spoke.start(first);
            }
            spokes.push((self.world.add_rope(spoke)?, direction));
        }
        for radius in RINGS {
            for (&(a, from), &(b, to)) in spokes.iter().zip(spokes.iter().cycle().skip(1)) {
                let strand = RopeDef::between(HUB + from * radius, HUB + to * radius);
                self.world.add_rope(silk(strand, 3.0).links(4).start(a).end(b))?;
            }
        }
        Ok(())
    }

    /// Shoots silk at the first body in a direction.
    fn shoot(&mut self, direction: Vec2) -> Result<()> {
        if let Some(hit) = self.aim(self.spider()?.position(), direction)? {
            self.world.shoot_silk(self.spider, hit.thing, hit.point)?;
        }
        Ok(())
    }

    /// Holds the stick until something is true of the spider, and reports that. It gives up after ten seconds.
    fn play(&mut self, goal: &str, stick: Vec2, is_done: impl Fn(Crawler) -> bool) -> Result<()> {
        for _ in 0..600 {
            self.world.crawler_mut(self.spider)?.steer(stick * PACE)?;
            self.world.advance(1.0 / 60.0);
            if is_done(self.spider()?) {
                println!("{:5.2} s  {goal}: {:.2?}", self.world.steps() as f32 / 60.0, self.spider()?.position());
                return Ok(());
            }
        }
        panic!("the spider is at {:?}, and has not {goal}", self.spider()?.position());
    }
}

fn main() -> Result<()> {
    let mut game = Game::new()?;
    let (cave, spider) = (game.cave, game.spider);
    game.spin_web()?;
    game.play("walked to the web", Vec2::X, |it| it.position().x > HUB.x - 0.3)?;
    game.play("got on", Vec2::Y, |it| it.is_riding())?;
    game.play("reached the hub", Vec2::Y, |it| it.position().distance(HUB) < 0.15)?;

    game.shoot(Vec2::new(0.7, 0.7))?;
    game.world.crawler_mut(spider)?.let_go();
    game.play("swung across", Vec2::X, |it| it.position().x > 4.0)?;
    game.world.crawler_mut(spider)?.let_go();
    game.play("caught a spoke", Vec2::ZERO, |it| it.is_riding())?;
    game.world.crawler_mut(spider)?.let_go();
    game.play("landed", Vec2::ZERO, |it| it.ground() == Some(cave.into()))?;
    game.play("climbed down", -Vec2::Y, |it| it.position().y < 1.0)?;
    game.play("passed the beetle", Vec2::new(-0.7, -0.7), |it| it.position().x < 6.0)?;

    game.shoot(game.world.body(game.beetle)?.position() - game.spider()?.position())?;
    game.play("come back to the web", -Vec2::X, |it| it.position().x < 1.5)?;
    game.world.crawler_mut(spider)?.set_reel(-1.0)?;
    game.world.crawler_mut(spider)?.steer(Vec2::ZERO)?;
    (0..150).for_each(|_| game.world.step());

    let reach = game.world.body(game.beetle)?.position().distance(game.spider()?.position());
    println!("The beetle is {reach:.2} m from the spider.");
    assert!(reach < 0.7, "the beetle got away");
    assert!(game.world.ropes().all(|rope| rope.pieces().len() == 1), "silk has snapped");
    Ok(())
}

#[test]
fn the_spider_gets_its_beetle() -> Result<()> {
    main()
}
