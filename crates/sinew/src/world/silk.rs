//! Silk: where crawlers and ropes meet.

use super::World;
use crate::dynamics::{CrawlerId, CrawlerIndex, RopeId};
use crate::error::{Error, Result};
use crate::math::Real;
use crate::rope::RopeDef;

/// A thread's radius, as a fraction of its crawler's.
const THICKNESS: f32 = 0.025;
/// The mass of a length of thread as long as its crawler's radius, as a fraction of the crawler's mass.
const LIGHTNESS: f32 = 0.001;
/// The acceleration of its crawler, in m/s², at which a thread snaps, as when the crawler is wound against an obstacle.
const STRENGTH: f32 = 2000.0;
/// A thread's linear damping, per second. Without it the thread would ring for ever.
const DRAG: f32 = 1.0;
/// The longest thread, in its crawler's radii.
const LONGEST: f32 = 1000.0;

impl World {
    /// Has an attached crawler fasten a thread where it stands, and let go to hang on it.
    ///
    /// [`set_reel`](crate::CrawlerMut::set_reel) then lowers it or brings it back, and [`steer`](crate::CrawlerMut::steer)
    /// swings it. The thread is a rope like any other, which drapes and can be cut. It is removed when the crawler takes
    /// hold of something, jumps or lets go.
    ///
    /// ```
    /// use sinew::{BodyDef, CrawlerDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::fixed().with(Shape::segment([-9.0, 0.0], [9.0, 0.0])))?;
    /// let spider = world.add_crawler(CrawlerDef::new(0.5).at([0.0, -0.5]))?;
    /// world.spin_silk(spider)?;
    /// world.crawler_mut(spider)?.set_reel(2.0)?;
    /// (0..120).for_each(|_| world.step());
    /// assert!(world.crawler(spider)?.position().y < -4.0);
    ///
    /// world.crawler_mut(spider)?.set_reel(-2.0)?;
    /// (0..180).for_each(|_| world.step());
    /// assert!(world.crawler(spider)?.is_attached());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn spin_silk(&mut self, id: CrawlerId) -> Result<RopeId> {
        let (index, crawler) = (self.find_crawler(id)?, self.crawler(id)?);
        let foot = self.state.crawlers[index].foot(&self.state.store);
        let (ground, point, normal) =
            foot.ok_or_else(|| Error::invalid("crawler", "loose", "attached, to spin silk"))?;
        let thickness = THICKNESS * crawler.radius();
        let thread = RopeDef::between(crawler.position(), point + normal * thickness).links(1).radius(thickness);
        let thread =
            thread.mass(LIGHTNESS * crawler.mass()).strength(STRENGTH * self.units_per_metre() * crawler.mass());
        let thread = thread.linear_damping(DRAG).velocity(crawler.velocity()).filter(crawler.filter());
        let rope = self.add_rope(thread.start(id))?;

        // It passes through its crawler, but must drape over the rest of the ground that it is tied to.
        let data = &mut self.state.ropes.arena[rope.index()];
        data.hits_tied = true;
        let end = data.anchor(&self.state.store, f32::INFINITY);
        data.tie(&mut self.state.store, end, ground)?;
        self.remove_spent_thread(index);
        self.state.crawlers[index].hang(&mut self.state.store, rope, -normal);
        Ok(rope)
    }

    /// Winds the threads that are in use, and removes the others.
    pub(super) fn tend_silk(&mut self) {
        for index in self.state.crawlers.slots() {
            if self.state.crawlers[index].silk.is_some() {
                self.remove_spent_thread(index);
                self.wind_thread(index);
            }
        }
    }

    pub(super) fn remove_spent_thread(&mut self, index: CrawlerIndex) {
        if let Some(silk) = self.state.crawlers[index].silk.take_if(|silk| silk.is_spent) {
            // The user may have removed it already.
            self.remove(silk.rope).ok();
        }
    }

    fn wind_thread(&mut self, index: CrawlerIndex) {
        let Some(silk) = self.state.crawlers[index].silk else { return };
        let Ok(rope) = self.rope(silk.rope) else {
            self.state.crawlers[index].silk = None;
            return;
        };
        let radius = self.state.crawlers[index].disc.radius;
        let (is_whole, length) = (rope.pieces().len() == 1 && rope.ties()[1].is_some(), rope.length());
        let direction = (rope.position_at(radius) - rope.position_at(0.0)).normalized();
        let speed =
            if is_whole { self.state.crawlers[index].work_thread(&mut self.state.store, direction) } else { 0.0 };
        let goal = if speed > 0.0 { LONGEST * radius } else { ((1.0 - THICKNESS) * radius).at_most(length) };
        if let Ok(mut rope) = self.rope_mut(silk.rope) {
            rope.wind(goal, speed.abs()).expect("the length and the speed are within the limits");
        }
    }
}
