//! A wall-walking spider built by hand from contact events, a gravity scale and the distance query, beside the built-in
//! crawler. Each walks laps of a room with a pillar, and the table shows how well.
//!
//! Run it with `cargo run -p sinew --example spider_recipe`.

use sinew::{BodyDef, BodyId, ColliderDef, CrawlerDef, Event, Result, Shape, Vec2, World};

const RADIUS: f32 = 0.5;
const START: [f32; 2] = [-6.0, RADIUS];
const ROOM: [[f32; 2]; 8] =
    [[-10.0, 0.0], [0.0, 0.0], [0.0, 4.0], [3.0, 4.0], [3.0, 0.0], [10.0, 0.0], [10.0, 10.0], [-10.0, 10.0]];
/// Metres a second squared toward the ground and along it, for each metre a second that it walks. If it pressed much
/// harder than it drives, it would never get out of a corner.
const PRESS: f32 = 15.0;
const DRIVE: f32 = 15.0;
/// The steps for which gravity stays off once it touches nothing.
const GRACE: u32 = 6;

/// The recipe: a disc that can't turn, pressed against what it touches and driven along it.
struct Spider {
    body: BodyId,
    level: BodyId,
    speed: f32,
    /// The directions in which it touches something.
    touches: Vec<Vec2>,
    grace: u32,
    /// Where its picture's feet point.
    down: Vec2,
}

impl Spider {
    fn new(world: &mut World, level: BodyId, speed: f32) -> Result<Self> {
        let disc = ColliderDef::new(Shape::circle(RADIUS)).friction(0.0);
        let body = world.add_body(BodyDef::dynamic().at(START).with(disc).mass(1.0).rotation_locked(true))?;
        world.set_watched(body, true)?;
        Ok(Self { body, level, speed, touches: Vec::new(), grace: 0, down: -Vec2::Y })
    }

    /// Keeps its touches and its gravity in line with the events of the last step.
    fn listen(&mut self, world: &mut World) -> Result<()> {
        self.touches.clear();
        for event in world.events().to_vec() {
            match event {
                Event::Begin { a, b, .. } if a == self.body || b == self.body => {
                    self.grace = 0;
                    world.body_mut(self.body)?.set_gravity_scale(0.0)?;
                }
                Event::Ongoing { a, b, .. } if a == self.body => {
                    let contacts = world.contacts(a)?.filter(|contact| contact.things()[1] == b);
                    self.touches.extend(contacts.flat_map(|contact| contact.points()).map(|point| point.normal));
                }
                Event::End { a, b, .. } if a == self.body || b == self.body => self.grace = GRACE,
                _ => {}
            }
        }
        if self.touches.is_empty() && self.grace > 0 {
            self.grace -= 1;
            if self.grace == 0 {
                world.body_mut(self.body)?.set_gravity_scale(1.0)?;
            }
        }
        Ok(())
    }

    fn walk(&mut self, world: &mut World) -> Result<()> {
        self.listen(world)?;
        if self.touches.is_empty() && self.grace > 0 {
            self.touches.extend(world.query().distance(self.body, self.level)?.map(|apart| apart.normal));
        }
        let Some(down) = self.touches.iter().fold(Vec2::ZERO, |sum, &touch| sum + touch).normalized() else {
            return Ok(());
        };
        let leading = self.touches.iter().max_by(|a, b| down.cross(**a).total_cmp(&down.cross(**b))).unwrap_or(&down);
        let push = (down * PRESS + leading.perp() * DRIVE) * self.speed;
        let velocity = world.body(self.body)?.velocity() + push / world.rate();
        self.down = down;
        world.body_mut(self.body)?.set_velocity(velocity * (self.speed / velocity.length()).clamp(0.0, 1.0))
    }
}

/// Calls `step`, which returns the walker's centre and where its feet point, and prints how it walks.
fn judge(name: &str, speed: f32, room: &World, mut step: impl FnMut() -> Result<[Vec2; 2]>) -> Result<()> {
    let (mut path, mut gaps, mut turns) = (Vec::new(), Vec::new(), Vec::new());
    let mut last_down = -Vec2::Y;
    for _ in 0..(130.0 / speed * room.rate()) as u32 {
        let [centre, down] = step()?;
        gaps.extend(room.query().nearest(centre, 100.0)?.map(|wall| wall.distance - RADIUS));
        turns.push(libm::atan2f(last_down.cross(down), last_down.dot(down)).abs().to_degrees());
        path.push(centre);
        last_down = down;
    }
    let walked: f32 = path[30..].windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let pace = 100.0 * walked * room.rate() / (speed * (path.len() - 31) as f32);
    let [gap, turn] = [gaps, turns].map(|values| values.into_iter().max_by(f32::total_cmp).unwrap_or(0.0));
    println!("{name:<9} {speed:>3} m/s {pace:>7.1}% {:>10.1} cm {turn:>13.1}°", 100.0 * gap);
    Ok(())
}

fn main() -> Result<()> {
    println!("                     pace  widest gap  sharpest turn");
    for speed in [3.0, 10.0, 20.0] {
        let mut room = World::new();
        let level = room.add_body(BodyDef::fixed().with(Shape::closed_polyline(ROOM)))?;

        let mut world = room.clone();
        let mut spider = Spider::new(&mut world, level, speed)?;
        judge("by hand", speed, &room, || {
            spider.walk(&mut world)?;
            world.step();
            Ok([world.body(spider.body)?.position(), spider.down])
        })?;

        let mut world = room.clone();
        let crawler = world.add_crawler(CrawlerDef::new(RADIUS).at(START).walk(speed))?;
        judge("built in", speed, &room, || {
            world.step();
            let pose = world.crawler(crawler)?.pose();
            Ok([pose.position, pose.rotation * -Vec2::Y])
        })?;
    }
    Ok(())
}
