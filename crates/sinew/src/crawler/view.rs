//! Reading a crawler.

use super::gait::Foothold;
use super::{Command, CrawlerData, State};
use crate::dynamics::{BodyData, CrawlerId, Filter, Joint, RopeId, Store, Thing};
use crate::math::{Aabb, Pose, Vec2};

/// A view of a crawler, from [`World::crawler`](crate::World::crawler).
#[derive(Clone, Copy)]
pub struct Crawler<'a> {
    pub(crate) store: &'a Store,
    pub(crate) data: &'a CrawlerData,
}

impl<'a> Crawler<'a> {
    fn body(self) -> &'a BodyData {
        &self.store.bodies[self.data.disc.body]
    }

    /// Its handle.
    pub fn id(self) -> CrawlerId {
        self.data.id
    }

    /// The radius of its disc.
    pub fn radius(self) -> f32 {
        self.data.disc.radius
    }

    /// Its mass.
    pub fn mass(self) -> f32 {
        self.body().mass
    }

    /// Where its centre lies.
    pub fn position(self) -> Vec2 {
        self.body().centre
    }

    /// The angle at which to draw it, from −π to π. At 0 its feet point to −y.
    ///
    /// It follows the lie of the ground for three radii each way, so bumps don't shake it and speed doesn't tilt it.
    pub fn angle(self) -> f32 {
        self.data.angle
    }

    /// Its position and angle after the last step. In this frame +y is away from the ground, and +x is positive walking.
    pub fn pose(self) -> Pose {
        Pose::new(self.position(), self.angle())
    }

    /// Its frame for drawing: between the last two steps, by the time that
    /// [`World::advance`](crate::World::advance) had left over.
    pub fn interpolated_pose(self) -> Pose {
        self.data.interpolated_pose(self.store)
    }

    /// The velocity of its centre, in the world.
    pub fn velocity(self) -> Vec2 {
        self.body().velocity
    }

    /// The signed speed at which it goes over its ground; 0 while it is loose.
    pub fn speed(self) -> f32 {
        match self.data.state {
            State::Riding(_) => self.data.stride as f32 * self.store.settings.rate,
            _ => self.data.control.speed,
        }
    }

    /// 1 if it was last told to walk the positive way, −1 if the negative. Scale its picture's x by this.
    pub fn facing(self) -> f32 {
        self.data.control.facing
    }

    /// How far it has walked in all, either way.
    pub fn distance(self) -> f32 {
        self.data.distance as f32
    }

    /// Whether it holds on to something.
    pub fn is_attached(self) -> bool {
        self.ground().is_some()
    }

    /// Whether it is on the centre line of a rope, which is then its [`ground`](Self::ground).
    pub fn is_riding(self) -> bool {
        matches!(self.data.state, State::Riding(_))
    }

    /// What it stands on.
    pub fn ground(self) -> Option<Thing> {
        match self.data.state {
            State::Attached(attachment) => Some(attachment.ground),
            State::Riding(ride) => Some(ride.rope),
            State::Loose(_) => None,
        }
    }

    /// The unit direction away from the surface, just where it touches. Of a rope that it rides, it is the upper side's.
    pub fn normal(self) -> Option<Vec2> {
        match self.data.state {
            State::Attached(attachment) => Some(attachment.spot.normal.single()),
            _ => self.data.riding(self.store).map(|hold| self.data.rope_normal(self.store, hold)),
        }
    }

    /// Where to draw its feet, in order from −x to +x of its [`interpolated_pose`](Self::interpolated_pose).
    ///
    /// On a flat floor they stay within 2.3 radii of its centre along the ground. Even and odd legs step in turn, and all
    /// come down when it stops. While it rides, even legs are on its +y side, and each foot is on the nearest strand.
    ///
    /// ```
    /// use sinew::{BodyDef, CrawlerDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::fixed().with(Shape::segment([-9.0, 0.0], [9.0, 0.0])))?;
    /// let beetle = world.add_crawler(CrawlerDef::new(0.5).at([0.0, 0.5]).legs(6))?;
    /// let feet: Vec<_> = world.crawler(beetle)?.footholds().collect();
    /// assert!(feet.len() == 6 && feet.iter().all(|foot| foot.planted && foot.point.y == 0.0));
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn footholds(self) -> impl ExactSizeIterator<Item = Foothold> + 'a {
        (0..self.data.legs).map(move |leg| self.data.foothold(self.store, leg))
    }

    /// Its thread, from [`World::spin_silk`](crate::World::spin_silk) or [`shoot_silk`](crate::World::shoot_silk).
    pub fn silk(self) -> Option<RopeId> {
        let rope = self.data.thread().filter(|silk| !silk.is_borrowed)?.rope;
        self.store
            .joints_of(self.data.disc.body)
            .any(|(_, other)| self.store.bodies[other].owner == rope)
            .then_some(rope)
    }

    /// The joints that hold it, ropes' ties among them.
    pub fn joints(self) -> impl Iterator<Item = Joint<'a>> {
        self.store.joints_on_thing(std::iter::once(self.data.disc.body))
    }

    /// The speed at which it was told to walk; `None` while it is [steered](crate::CrawlerMut::steer).
    pub fn walk(self) -> Option<f32> {
        match self.data.control.command {
            Command::Walk(walk) => Some(walk),
            Command::Steer { .. } => None,
        }
    }

    /// How fast it was told to pay out silk.
    pub fn reel(self) -> f32 {
        self.data.reel
    }

    /// How fast it changes its speed; `None` if it reaches any new speed within 0.2 s.
    pub fn acceleration(self) -> Option<f32> {
        self.data.control.acceleration
    }

    /// The pull that tears it off.
    pub fn grip(self) -> f32 {
        self.data.grip
    }

    /// The most force with which it walks and reels; `None` if that follows from its mass.
    pub fn traction(self) -> Option<f32> {
        self.data.traction
    }

    /// Whether it [rides ropes](crate::CrawlerDef::rides_ropes), rather than walk on their sides.
    pub fn rides_ropes(self) -> bool {
        self.data.disc.rides_ropes
    }

    /// What it collides with.
    pub fn filter(self) -> Filter {
        self.store.colliders[self.store.pieces[self.data.disc.piece].collider].filter
    }

    /// Whether it has come to rest and is left out of steps until it is disturbed.
    pub fn is_asleep(self) -> bool {
        self.body().is_asleep()
    }

    /// The box round its disc.
    pub fn bounds(self) -> Aabb {
        Aabb::around([self.position()]).grown(self.radius())
    }

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.body().user_data
    }
}
