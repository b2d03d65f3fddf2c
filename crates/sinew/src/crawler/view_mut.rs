//! Controlling a crawler.

use super::control::{Command, checked_speed};
use super::flight::Release;
use super::{CrawlerData, State};
use crate::dynamics::{BodyMut, Filter, Store};
use crate::error::{Result, check};
use crate::math::Vec2;

/// A crawler that is open to change, from [`World::crawler_mut`](crate::World::crawler_mut).
///
/// ```
/// use sinew::{BodyDef, CrawlerDef, Shape, World};
///
/// let mut world = World::new();
/// world.add_body(BodyDef::fixed().with(Shape::segment([-9.0, 0.0], [9.0, 0.0])))?;
/// let spider = world.add_crawler(CrawlerDef::new(0.5).at([0.0, 0.5]))?;
/// world.crawler_mut(spider)?.jump([2.0, 5.0])?;
/// (0..90).for_each(|_| world.step());
///
/// let spider = world.crawler(spider)?;
/// assert!(spider.is_attached() && (spider.position().x - 2.04).abs() < 0.05);
/// # Ok::<(), sinew::Error>(())
/// ```
pub struct CrawlerMut<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) data: &'a mut CrawlerData,
}

impl CrawlerMut<'_> {
    fn body(&mut self) -> BodyMut<'_> {
        BodyMut { store: self.store, index: self.data.disc.body }
    }

    /// Sets the speed at which it walks, up to 400 m/s. Positive is clockwise round what it stands on.
    pub fn set_walk(&mut self, walk: f32) -> Result<()> {
        self.data.control.command = Command::Walk(checked_speed("walk", walk, &self.store.settings)?);
        if walk != 0.0 {
            self.wake();
        }
        Ok(())
    }

    /// Has it walk as a stick says: the way along the ground that `velocity` points, as fast as that is long.
    ///
    /// While the stick is held it keeps going that way round every corner, so holding right takes it up a wall and back
    /// along the ceiling. It chooses anew when the stick is let go or turned by 30°, and when it lands. A stick that points
    /// at the ground or away from it stops it. Call this every frame, or only when the stick moves.
    ///
    /// At a knot of a rope that it rides, the stick picks the strand. While it hangs on a rope, the stick swings it.
    pub fn steer(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        let velocity = check::point("velocity", velocity)?;
        checked_speed("velocity", velocity.length(), &self.store.settings)?;
        self.data.control.steer(velocity);
        if velocity != Vec2::ZERO {
            self.wake();
        }
        Ok(())
    }

    /// Sets how fast it pays out [silk](crate::World::spin_silk), or a rope that is tied to it. At a negative
    /// speed it climbs, or draws in what it tows.
    pub fn set_reel(&mut self, reel: f32) -> Result<()> {
        self.data.reel = checked_speed("reel", reel, &self.store.settings)?;
        if reel != 0.0 {
            self.wake();
        }
        Ok(())
    }

    /// Sets how fast it changes its speed. With `None` it reaches any new speed within 0.2 s.
    pub fn set_acceleration(&mut self, acceleration: Option<f32>) -> Result<()> {
        self.data.control.acceleration =
            acceleration.map(|value| check::positive("acceleration", value)).transpose()?;
        Ok(())
    }

    /// Sets the pull that tears it off. Infinity means that none does.
    pub fn set_grip(&mut self, grip: f32) -> Result<()> {
        self.data.grip = check::bound("grip", grip)?;
        self.wake();
        Ok(())
    }

    /// Sets the most force with which it walks and reels. With `None` it is its weight plus its mass × 50 m/s².
    pub fn set_traction(&mut self, traction: Option<f32>) -> Result<()> {
        self.data.traction = traction.map(|force| check::not_negative("traction", force)).transpose()?;
        self.wake();
        Ok(())
    }

    /// Sets whether it [rides ropes](crate::CrawlerDef::rides_ropes). On a rope, it lets go and takes hold anew.
    pub fn set_rides_ropes(&mut self, rides_ropes: bool) {
        let disc = self.data.disc;
        if disc.rides_ropes == rides_ropes {
            return;
        }
        match &mut self.data.state {
            State::Riding(_) => self.data.release(self.store, Release::Lost),
            State::Attached(attachment) => attachment.is_track_kept = false,
            State::Loose(_) => {}
        }
        self.data.disc.rides_ropes = rides_ropes;
        self.store.colliders[self.store.pieces[disc.piece].collider].passes_ropes = rides_ropes;
        self.store.reinsert_body(disc.body, |_| {});
    }

    /// Leaps at this velocity, added to that of its ground, which it pushes back. It holds on to the next thing that it
    /// meets. This works in the air too; for no double jumps, ask [`is_attached`](crate::Crawler::is_attached) first.
    pub fn jump(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        self.data.jump(self.store, check::point("velocity", velocity)?);
        Ok(())
    }

    /// Drops off with the velocity that it has. It slides down a wall without taking hold of it again.
    pub fn let_go(&mut self) {
        self.data.release(self.store, Release::Deliberate);
    }

    /// Puts it at rest at `position`, as if it had been added there.
    pub fn teleport(&mut self, position: impl Into<Vec2>) -> Result<()> {
        self.body().teleport(position, 0.0)?;
        self.data.release(self.store, Release::Deliberate);
        self.data.drop_thread();
        self.store.set_motion(self.data.disc.body, Vec2::ZERO, 0.0);
        self.data.settle_in(self.store);
        Ok(())
    }

    /// Pushes it throughout the next step.
    pub fn apply_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        self.body().apply_force(force)
    }

    /// Changes its momentum at once. While it is attached, its feet and its grip resist.
    pub fn apply_impulse(&mut self, impulse: impl Into<Vec2>) -> Result<()> {
        self.body().apply_impulse(impulse)
    }

    /// Sets what it collides with, and so what it walks on.
    pub fn set_filter(&mut self, filter: Filter) {
        self.store.set_filter(self.store.pieces[self.data.disc.piece].collider, filter);
        if let State::Attached(attachment) = &mut self.data.state {
            attachment.is_track_kept = false;
        }
    }

    /// Wakes it, and all that fell asleep with it.
    pub fn wake(&mut self) {
        self.body().wake();
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.body().set_user_data(user_data);
    }
}
