//! Steering a spider with the keys.

use eframe::egui::{InputState, Key};
use kurbo::Circle;
use sinew::{CrawlerId, Vec2, World};
use sinew_draw::{Colour, Picture};

use crate::paint::point;

/// How fast a steered spider walks, in its radii a second.
const PACE: f32 = 9.0;
/// How high it jumps against gravity, in its radii.
const JUMP: f32 = 7.0;

#[derive(Default)]
pub struct Steering {
    /// The spider that the user last dropped, held or steered.
    chosen: Option<CrawlerId>,
    stick: Vec2,
}

impl Steering {
    pub fn choose(&mut self, crawler: Option<CrawlerId>) {
        self.chosen = crawler.or(self.chosen);
    }

    pub fn follow_keys(&mut self, input: &InputState, world: &mut World) {
        let axis = |less, more| f32::from(input.key_down(more)) - f32::from(input.key_down(less));
        let stick = Vec2::new(axis(Key::ArrowLeft, Key::ArrowRight), axis(Key::ArrowDown, Key::ArrowUp));
        // The engine refuses nothing here but a spider that is gone.
        if self.steer(world, stick, input.key_pressed(Key::J)).is_err() {
            self.chosen = None;
        }
    }

    /// Until a key changes, the spider keeps the walk that its scene gave it.
    fn steer(&mut self, world: &mut World, stick: Vec2, jump: bool) -> sinew::Result<()> {
        if std::mem::replace(&mut self.stick, stick) == stick && !jump {
            return Ok(());
        }
        let first = world.crawlers().next().map(|crawler| crawler.id());
        self.chosen = self.chosen.filter(|&id| world.contains(id)).or(first);
        let Some(id) = self.chosen else { return Ok(()) };
        let (radius, normal) = world.crawler(id).map(|crawler| (crawler.radius(), crawler.normal()))?;
        let (run, leap) = (stick.normalized().unwrap_or_default() * PACE * radius, 2.0 * JUMP * radius);
        let leap = (leap * world.gravity().length()).sqrt().max(PACE * radius);
        let mut crawler = world.crawler_mut(id)?;
        crawler.steer(run)?;
        normal.filter(|_| jump).map_or(Ok(()), |normal| crawler.jump(normal * leap + run * 0.6))
    }

    /// Rings the chosen spider.
    pub fn draw(&self, picture: &mut Picture, world: &World) {
        if let Some(crawler) = self.chosen.and_then(|id| world.crawler(id).ok()) {
            let ring = Circle::new(point(crawler.interpolated_pose().position), (1.5 * crawler.radius()).into());
            picture.stroke(ring, 1.5 * picture.pixel(), Colour::CREAM.faded(0.25));
        }
    }
}
