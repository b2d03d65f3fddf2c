//! Silk: where crawlers and ropes meet.

use super::World;
use crate::crawler::{Silk, is_mooring};
use crate::dynamics::{CrawlerId, CrawlerIndex, RopeId, Tie};
use crate::error::{Error, Result, check};
use crate::math::{Real, Vec2};
use crate::query::Part;
use crate::rope::{RopeDef, Winch};

/// A thread's radius, as a fraction of its crawler's.
const THICKNESS: f32 = 0.025;
/// The mass of a length of thread as long as its crawler's radius, as a fraction of the crawler's mass.
const LIGHTNESS: f32 = 0.001;
/// The acceleration of its crawler, in m/s², at which a thread snaps, as when something heavy falls on it.
const STRENGTH: f32 = 2000.0;
/// A thread's linear damping, per second. Without it the thread would ring for ever.
const DRAG: f32 = 1.0;
/// The radii of thread that are left when its far end has all but reached the crawler's rim.
const WOUND_IN: f32 = 1.05;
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
        let (data, store) = (&self.state.crawlers[index], &self.state.store);
        let (centre, radius) = (crawler.position(), crawler.radius());
        let (ground, thread, direction) = match (data.foot(store), data.riding(store)) {
            (Some((ground, point, normal)), _) => {
                (ground, RopeDef::between(centre, point + normal * (THICKNESS * radius)).links(1), -normal)
            }
            // Both ends start at the centre of a rider, so its thread starts as a loop.
            (_, Some(hold)) => (hold.body, RopeDef::between(centre, centre).length(radius).links(2), Vec2::Y),
            _ => return Err(Error::invalid("crawler", "loose", "attached, to spin silk")),
        };
        let rope = self.add_thread(id, thread, radius)?;

        // It passes through its crawler, but must drape over the rest of the ground that it is tied to.
        let data = &mut self.state.ropes.arena[rope.index()];
        data.hits_tied = true;
        let end = data.anchor(&self.state.store, f32::INFINITY);
        data.tie(&mut self.state.store, end, ground)?;
        self.state.crawlers[index].hang(&mut self.state.store, Silk::new(rope, direction));
        Ok(rope)
    }

    /// Has a crawler shoot a thread at a point, up to 1,000 radii away, and fasten it to a thing or to the world. It sticks
    /// where it first meets that thing, or else at the point. Other things don't stop it: aim it with a
    /// [ray](crate::Query::ray).
    ///
    /// The crawler keeps its hold, and the thread takes the place of any that it had. One that is fastened to a dynamic
    /// body, a soft body or a crawler tows that, and [reeling](crate::CrawlerMut::set_reel) draws it in. On any other the
    /// crawler swings when it leaves the ground, and reeling hoists it; that one is removed when the crawler lands. Both
    /// are removed if it jumps or lets go in the air.
    ///
    /// ```
    /// use sinew::{CrawlerDef, Tie, World};
    ///
    /// let mut world = World::new();
    /// let spider = world.add_crawler(CrawlerDef::new(0.25).at([-3.0, -4.0]))?;
    /// world.shoot_silk(spider, Tie::World, [0.0, 0.0])?;
    /// (0..120).for_each(|_| world.step());
    /// let at = world.crawler(spider)?.position();
    /// assert!(at.x > 2.0 && (at.length() - 5.0).abs() < 0.01);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn shoot_silk(&mut self, id: CrawlerId, to: impl Into<Tie>, at: impl Into<Vec2>) -> Result<RopeId> {
        let (index, crawler, to) = (self.find_crawler(id)?, self.crawler(id)?, to.into());
        let (centre, radius) = (crawler.position(), crawler.radius());
        let at = self.state.store.settings.check_position("at", at)?;
        let is_own = to == Tie::from(id) || crawler.silk().is_some_and(|thread| to == Tie::from(thread));
        check::that(!is_own, "to", to, "something other than the crawler and its thread")?;
        let is_towline = !is_mooring(&self.state.store, self.tied_body(to, at)?);

        // A point that lies just on the surface must not be missed for rounding.
        let beyond = at + (at - centre).normalized().unwrap_or_default() * self.state.store.settings.slop();
        let hit = self.query().only(&|part: Part| to == Tie::from(part.thing)).ray(centre, beyond)?;
        let end = hit.map_or(at, |hit| hit.point);
        let (length, direction) = (centre.distance(end), (end - centre).normalized().unwrap_or(Vec2::Y));
        let is_in_range = (2.0 * THICKNESS * radius..=LONGEST * radius).contains(&length);
        check::that(
            is_in_range,
            "at",
            at,
            format_args!("from {} to {LONGEST} radii from the crawler", 2.0 * THICKNESS),
        )?;
        let thread = hit.map_or_else(|| RopeDef::between(centre, at).end(to), |hit| RopeDef::grapple(centre, hit));
        let rope = self.add_thread(id, thread.links((length / radius).ceil() as u32), length)?;
        self.state.crawlers[index].silk = Some(Silk { is_towline, ..Silk::new(rope, direction) });
        Ok(rope)
    }

    /// Adds a rope of silk that starts at a crawler, and takes away the thread that the crawler had.
    fn add_thread(&mut self, id: CrawlerId, path: RopeDef, length: f32) -> Result<RopeId> {
        let (index, crawler) = (self.find_crawler(id)?, self.crawler(id)?);
        let thread =
            path.radius(THICKNESS * crawler.radius()).mass(LIGHTNESS * crawler.mass() * (length / crawler.radius()));
        let thread = thread.strength(STRENGTH * self.units_per_metre() * crawler.mass());
        let thread = thread.linear_damping(DRAG).velocity(crawler.velocity()).filter(crawler.filter());
        let rope = self.add_rope(thread.start(id))?;
        self.state.crawlers[index].drop_thread();
        self.remove_spent_thread(index);
        Ok(rope)
    }

    /// Winds the threads that are in use, and removes the others.
    pub(super) fn tend_silk(&mut self) {
        for index in self.state.crawlers.slots() {
            if self.state.crawlers[index].silk.is_some() {
                self.remove_spent_thread(index);
            } else if self.state.store.has_strands() && self.state.crawlers.holds(index) {
                self.state.crawlers[index].borrow_rope(&self.state.store);
            }
            self.wind_thread(index);
        }
    }

    pub(super) fn remove_spent_thread(&mut self, index: CrawlerIndex) {
        let Some(silk) = self.state.crawlers[index].silk.take_if(|silk| silk.is_spent) else { return };
        // The user may have removed it already.
        if !silk.is_borrowed {
            self.remove(silk.rope).ok();
        } else if silk.speed != 0.0 {
            self.rope_mut(silk.rope).and_then(|mut rope| rope.set_winch(None)).ok();
        }
    }

    fn wind_thread(&mut self, index: CrawlerIndex) {
        let Some(silk) = self.state.crawlers[index].silk else { return };
        let Ok(rope) = self.rope(silk.rope) else {
            self.state.crawlers[index].silk = None;
            return;
        };
        let is_whole = rope.pieces().len() == 1 && rope.ties()[1].is_some();
        let (id, radius) = (self.state.crawlers[index].id, self.state.crawlers[index].disc.radius);
        let (length, is_winding) = (rope.length(), rope.is_winding() && rope.length() > WOUND_IN * radius);
        let at_end = rope.ties()[1].is_some_and(|tie| self.joint(tie).is_ok_and(|tie| tie.ties().contains(&id.into())));
        let (crawler, store) = (&mut self.state.crawlers[index], &mut self.state.store);
        let speed = match crawler.thread_direction(store) {
            Some(direction) if is_whole || silk.is_borrowed => crawler.work_thread(store, direction, is_winding),
            None if silk.is_borrowed => return crawler.drop_thread(),
            _ => crawler.trail_thread(),
        };
        // The winch of a borrowed rope is the user's while the crawler leaves it alone.
        if speed != 0.0 || silk.speed != 0.0 {
            let goal = match speed > 0.0 {
                true => (length + speed).at_most(LONGEST * radius).at_least(length),
                false => ((1.0 - THICKNESS) * radius).at_most(length),
            };
            let winch = Winch::new(goal, speed.abs()).max_force(crawler.max_force(store)).at_end(at_end);
            // This is refused only at the most links that a rope may have.
            self.rope_mut(silk.rope).and_then(|mut rope| rope.set_winch(Some(winch))).ok();
        }
    }
}
