//! The definition of a crawler.

use std::f32::consts::PI;

use super::control::{Control, checked_speed};
use super::{CrawlerData, Disc};
use crate::dynamics::{BodyDef, ColliderDef, CrawlerId, Filter, Store};
use crate::error::{Result, check};
use crate::geometry::Shape;
use crate::math::Vec2;

/// The least and the greatest radius, in metres. A smaller crawler would be smaller than the gap across which it holds
/// on.
const RADII: [f32; 2] = [0.01, 1000.0];
/// In seconds.
const MAX_GRACE: f32 = 3600.0;
pub(crate) const MAX_LEGS: u32 = 256;

/// Describes a crawler for [`World::add_crawler`](crate::World::add_crawler): a disc that walks on floors, walls,
/// ceilings, moving bodies, ropes and soft bodies.
///
/// ```
/// use sinew::{BodyDef, CrawlerDef, Shape, World};
///
/// let mut world = World::new();
/// world.add_body(BodyDef::fixed().with(Shape::rectangle(4.0, 2.0)))?;
/// let spider = world.add_crawler(CrawlerDef::new(0.5).at([0.0, 1.5]).walk(3.0))?;
/// (0..150).for_each(|_| world.step());
///
/// // It has gone round the right end, and hangs underneath.
/// let spider = world.crawler(spider)?;
/// assert!(spider.is_attached() && (spider.position().y + 1.5).abs() < 1e-4);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default = "CrawlerDef::blank", deny_unknown_fields)
)]
pub struct CrawlerDef {
    radius: f32,
    position: Vec2,
    mass: f32,
    walk: f32,
    acceleration: Option<f32>,
    #[cfg_attr(feature = "serde", serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound"))]
    grip: f32,
    grace: f32,
    slippery: u32,
    max_slope: f32,
    legs: u32,
    filter: Filter,
    user_data: u64,
    rides_ropes: bool,
    traction: Option<f32>,
}

impl CrawlerDef {
    /// A crawler of this radius, from 1 cm to 1 km. It weighs 1 kg, and stands still at the origin.
    pub fn new(radius: f32) -> Self {
        Self {
            radius,
            position: Vec2::ZERO,
            mass: 1.0,
            walk: 0.0,
            acceleration: None,
            grip: f32::INFINITY,
            grace: 0.1,
            slippery: 0,
            max_slope: PI,
            legs: 8,
            filter: Filter::default(),
            user_data: 0,
            rides_ropes: false,
            traction: None,
        }
    }

    /// Where its centre lies. It starts attached if its rim is within 5 mm of a surface, and is moved out to the nearest
    /// surface if it is inside something.
    pub fn at(self, position: impl Into<Vec2>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// Its mass.
    pub fn mass(self, mass: f32) -> Self {
        Self { mass, ..self }
    }

    /// The speed of its centre against the ground, up to 400 m/s. Positive is clockwise round what it stands on: to +x
    /// on that thing's +y side.
    pub fn walk(self, walk: f32) -> Self {
        Self { walk, ..self }
    }

    /// How fast it changes its speed. Without this it reaches any new speed within 0.2 s.
    pub fn acceleration(self, acceleration: f32) -> Self {
        Self { acceleration: Some(acceleration), ..self }
    }

    /// The pull away from the surface, its weight included, that tears it off. By default none does. What it takes to
    /// round a corner does not count.
    pub fn grip(self, grip: f32) -> Self {
        Self { grip, ..self }
    }

    /// The most force with which it walks and reels, which limits what it can carry and drag. By default its weight
    /// plus its mass × 50 m/s².
    pub fn traction(self, traction: f32) -> Self {
        Self { traction: Some(traction), ..self }
    }

    /// Has it travel with its centre on a rope's centre line, as a spider in its web, rather than walk on the rope's side.
    /// No rope is then in its way, and at a knot it takes the strand that is nearest to its
    /// [stick](crate::CrawlerMut::steer).
    ///
    /// ```
    /// use sinew::{CrawlerDef, RopeDef, Tie, World};
    ///
    /// let mut world = World::new();
    /// let strand = |from, to| RopeDef::between(from, to).elastic(500.0, 5.0).tension(50.0).start(Tie::World);
    /// let level = world.add_rope(strand([-3.0, 0.0], [3.0, 0.0]).end(Tie::World))?;
    /// let upright = world.add_rope(strand([0.0, 3.0], [0.0, 0.0]).end(level))?;
    /// let spider = world.add_crawler(CrawlerDef::new(0.2).at([-2.0, 0.0]).mass(0.1).rides_ropes(true))?;
    /// world.crawler_mut(spider)?.steer([1.0, 2.0])?;
    /// (0..90).for_each(|_| world.step());
    /// assert_eq!(world.crawler(spider)?.ground(), Some(upright.into()));
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("web", "climb"))]
    pub fn rides_ropes(self, rides_ropes: bool) -> Self {
        Self { rides_ropes, ..self }
    }

    /// The seconds for which gravity stays off when its ground is lost, while it reaches for a surface within a radius
    /// of its rim. They are rounded to whole steps. By default 0.1.
    pub fn grace(self, grace: f32) -> Self {
        Self { grace, ..self }
    }

    /// The [`Filter::layers`] that it collides with but can't hold. It stops at those, or pushes them if they are loose.
    pub fn slippery(self, layers: u32) -> Self {
        Self { slippery: layers, ..self }
    }

    /// The steepest slope that it can hold, in radians from level: π/2 is a wall. It stops at a steeper one, and drops off
    /// an edge that leads to one. By default π, which is no limit.
    pub fn max_slope(self, max_slope: f32) -> Self {
        Self { max_slope, ..self }
    }

    /// How many [`footholds`](crate::Crawler::footholds) it has, up to 256. By default 8. They cost nothing until they
    /// are read, and never change how it moves.
    pub fn legs(self, legs: u32) -> Self {
        Self { legs, ..self }
    }

    /// What it collides with, and so what it walks on.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// A number of your own.
    pub fn user_data(self, user_data: u64) -> Self {
        Self { user_data, ..self }
    }

    /// Adds the crawler's body to the store, and returns the crawler.
    pub(crate) fn insert(&self, id: CrawlerId, store: &mut Store) -> Result<CrawlerData> {
        let settings = store.settings;
        let radius = check::positive("radius", self.radius)?;
        check::within("radius", radius, RADII[0] * settings.metre, RADII[1] * settings.metre)?;
        let acceleration = self.acceleration.map(|value| check::positive("acceleration", value)).transpose()?;
        let control = Control::new(checked_speed("walk", self.walk, &settings)?, acceleration);
        let grip = check::bound("grip", self.grip)?;
        let traction = self.traction.map(|force| check::not_negative("traction", force)).transpose()?;
        let grace_steps = (check::within("grace", self.grace, 0.0, MAX_GRACE)? * settings.rate + 0.5) as u32;
        let slope_cosine =
            (check::within("max_slope", self.max_slope, 0.0, PI)? < PI).then(|| libm::cosf(self.max_slope));
        check::that(self.legs <= MAX_LEGS, "legs", self.legs, format_args!("at most {MAX_LEGS}"))?;

        let body_def = BodyDef::dynamic().with(ColliderDef::new(Shape::circle(radius)).filter(self.filter));
        let body_def =
            body_def.at(self.position).mass(self.mass).rotation_locked(true).bullet(true).user_data(self.user_data);
        let body = store.add_body(&body_def, Some(id.into()))?;
        let piece = store.pieces_of(body).next().expect("a circle is one piece");
        store.colliders[store.pieces[piece].collider].passes_ropes = self.rides_ropes;
        let disc = Disc { body, piece, radius, slippery: self.slippery, slope_cosine, rides_ropes: self.rides_ropes };
        let (legs, revision) = (self.legs, store.ground_revision());
        let mut crawler =
            CrawlerData { grip, traction, grace_steps, legs, revision, ..CrawlerData::new(id, disc, control) };
        crawler.settle_in(store);
        Ok(crawler)
    }
}
