//! The game itself. It knows nothing of windows, and uses only the engine's public API.

use sinew::{
    BodyDef, BodyId, ColliderDef, CrawlerDef, Event, Filter, Outline, Result, RopeDef, RopeId, Shape, SoftDef, SoftId,
    Thing, Tie, Vec2, World,
};

use super::levels::{Cord, FIELD, Level};

pub const CANDY_RADIUS: f32 = 0.34;
pub const JELLY_RADIUS: f32 = 0.85;
const SPIDER_RADIUS: f32 = 0.24;
const ROPE_RADIUS: f32 = 0.035;
/// Ropes touch nothing but spiders, so that a loose end can't keep the candy from the jelly.
const SPIDERS: u32 = 1 << 1;
/// Each rope has one of these layers to itself, so that a spider keeps to its own.
const ROPES: u32 = !0 << 2;
const GROUND_AND_CANDY: u32 = 1;
/// A candy that is slower than this, in m/s, for so many seconds with no rope on it won't get anywhere.
const STUCK: (f32, f32) = (0.05, 1.5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Fed,
    Stolen,
    Missed,
}

pub struct Game {
    pub world: World,
    pub candy: BodyId,
    pub jelly: SoftId,
    pub outcome: Option<Outcome>,
    /// In the order of the level's cords.
    pub ropes: Vec<RopeId>,
    /// For how many seconds the loose candy has lain still.
    still: f32,
}

impl Game {
    pub fn new(level: &Level) -> Result<Self> {
        let mut world = World::new();
        let [x, y] = level.jelly;
        let dish = Shape::polyline([[-1.15, 0.3], [-0.8, 0.0], [0.8, 0.0], [1.15, 0.3]]).rounded(0.1);
        world.add_body(BodyDef::fixed().at([x, y - JELLY_RADIUS - 0.1]).with(dish))?;
        for &[from, to] in level.walls {
            world.add_body(BodyDef::fixed().with(Shape::capsule(from, to, 0.14)))?;
        }
        let jelly = world.add_soft(SoftDef::new(Outline::circle(JELLY_RADIUS)).at(level.jelly).mass(2.0))?;
        let sweet = ColliderDef::new(Shape::circle(CANDY_RADIUS)).restitution(0.2);
        let candy = world.add_body(BodyDef::dynamic().at(level.candy).mass(3.0).with(sweet))?;
        let cords = level.cords.iter().zip(ROPES.trailing_zeros()..);
        let ropes = cords.map(|(cord, bit)| hang(&mut world, cord, candy, 1 << bit)).collect::<Result<_>>()?;
        Ok(Self { world, candy, jelly, outcome: None, ropes, still: 0.0 })
    }

    /// Cuts the ropes that a stroke crosses. `World::cut` would slice the jelly too.
    pub fn swipe(&mut self, from: Vec2, to: Vec2) -> Result<()> {
        for hit in self.world.query().layers(ROPES).ray_all(from, to)? {
            if let Thing::Rope(rope) = hit.thing {
                let place = self.world.rope(rope)?.nearest(hit.point);
                self.world.rope_mut(rope)?.cut(place)?;
            }
        }
        Ok(())
    }

    pub fn advance(&mut self, seconds: f32) -> Result<()> {
        self.world.advance(seconds);
        if self.outcome.is_some() {
            return Ok(());
        }
        let candy = self.world.body(self.candy)?;
        let is_still = candy.velocity().length() < STUCK.0 && self.is_loose()?;
        self.still = if is_still { self.still + seconds } else { 0.0 };
        let is_lost = candy.position().y < FIELD.min.y - 1.0 || self.still > STUCK.1;
        self.outcome =
            self.world.events().iter().find_map(|&event| self.judge(event)).or(is_lost.then_some(Outcome::Missed));
        if self.outcome == Some(Outcome::Fed) {
            self.world.remove(self.candy)?;
            self.world.soft_mut(self.jelly)?.set_velocity([0.0, 4.0])?;
        }
        Ok(())
    }

    fn is_loose(&self) -> Result<bool> {
        self.ropes.iter().try_fold(true, |loose, &rope| Ok(loose && self.world.rope(rope)?.pieces().len() > 1))
    }

    fn judge(&self, event: Event) -> Option<Outcome> {
        let Event::Begin { a, b, .. } = event else { return None };
        match if a == self.candy {
            b
        } else if b == self.candy {
            a
        } else {
            return None;
        } {
            Thing::Soft(_) => Some(Outcome::Fed),
            Thing::Crawler(_) => Some(Outcome::Stolen),
            _ => None,
        }
    }
}

/// Adds a rope from a pin to the candy, with its spider.
fn hang(world: &mut World, cord: &Cord, candy: BodyId, layer: u32) -> Result<RopeId> {
    let (pin, end) = (Vec2::from(cord.pin), world.body(candy)?.position());
    let mut rope = RopeDef::between(pin, end).start(Tie::World).end(candy).radius(ROPE_RADIUS).linear_damping(0.6);
    rope = rope.filter(Filter::new(layer, SPIDERS)).length(cord.slack + pin.distance(end));
    if let Some(stiffness) = cord.stiffness {
        rope = rope.elastic(stiffness, 0.2);
    }
    let id = world.add_rope(rope)?;

    if let Some(speed) = cord.spider {
        let [near, further] = world.rope(id).map(|rope| [0.5, 0.51].map(|distance| rope.position_at(distance)))?;
        let along = (further - near).normalized().unwrap_or_default();
        let spider = CrawlerDef::new(SPIDER_RADIUS).mass(0.02).filter(Filter::new(SPIDERS, layer | GROUND_AND_CANDY));
        // A positive walk is clockwise, so on the rope's left it leads from the start to the end.
        world.add_crawler(spider.at(near + along.perp() * (SPIDER_RADIUS + ROPE_RADIUS)).walk(speed))?;
    }
    Ok(id)
}
