//! Events: what a step tells the game.

use super::{ColliderId, CrawlerId, Thing};
use crate::math::Vec2;

/// Something that happened. Read these from [`World::events`](crate::World::events) after a step.
///
/// Events are between whole things, however many shapes, links or segments touch. To follow one collider of
/// several, give it [its own](crate::ColliderDef::own_events). A handle in an event may be stale.
///
/// ```
/// use sinew::{BodyDef, ColliderDef, Event, Shape, World};
///
/// let mut world = World::new();
/// let beam = ColliderDef::new(Shape::segment([3.0, -1.0], [3.0, 1.0])).sensor(true);
/// let beam = world.add_body(BodyDef::fixed().with(beam))?;
/// let shot = world.add_body(BodyDef::dynamic().velocity([400.0, 0.0]).with(Shape::circle(0.05)))?;
/// world.step();
/// assert!(matches!(world.events(), [Event::Begin { a, b, .. }] if *a == beam && *b == shot));
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Two things began to touch, or one entered a sensor of the other.
    #[non_exhaustive]
    #[doc(alias("BeginContact", "CollisionStarted"))]
    Begin {
        /// One of the two.
        a: Thing,
        /// The other.
        b: Thing,
        /// The collider of each that is a body, with which they met. Of several pairs it names a solid one first.
        colliders: [Option<ColliderId>; 2],
        /// Whether one of those is a sensor, as a fluid and a field are too.
        sensor: bool,
    },
    /// A thing that is [watched](crate::World::set_watched) touches another in this step, awake or asleep.
    #[non_exhaustive]
    Ongoing {
        /// The watched thing.
        a: Thing,
        /// What it touches.
        b: Thing,
        /// The collider of each that is a body, with which they touch. Of several pairs it names a solid one first.
        colliders: [Option<ColliderId>; 2],
        /// Whether one of those is a sensor, as a fluid and a field are too.
        sensor: bool,
    },
    /// Two things parted, or one was removed. Falling asleep ends no touch.
    #[non_exhaustive]
    #[doc(alias("EndContact", "CollisionStopped"))]
    End {
        /// One of the two.
        a: Thing,
        /// The other.
        b: Thing,
        /// The collider of each that is a body, with which they last touched.
        colliders: [Option<ColliderId>; 2],
        /// Whether one of those is a sensor, as a fluid and a field are too.
        sensor: bool,
    },
    /// Two things struck each other faster than the world's [`hit_threshold`](crate::WorldDef::hit_threshold).
    #[non_exhaustive]
    Hit {
        /// One of the two.
        a: Thing,
        /// The other.
        b: Thing,
        /// Where they met.
        point: Vec2,
        /// The unit normal, from `a` to `b`.
        normal: Vec2,
        /// How fast they were closing.
        speed: f32,
        /// The collider of each that is a body, where they met.
        colliders: [Option<ColliderId>; 2],
        /// The impulse along the normal in the step of the impact, over all the shapes that struck, with the rebound. A
        /// rope or a soft body gives way, and takes more in the steps that follow.
        impulse: f32,
    },
    /// A joint is gone, since it broke, was carved away or was a bead that fell off. Or a rope snapped, or a soft body burst
    /// or tore.
    #[non_exhaustive]
    Break {
        /// What broke.
        thing: Thing,
        /// Where the joint held its `b`, where the rope parted or the solid tore, or the centre of the piece that burst.
        point: Vec2,
    },
    /// A blade stroke parted a rope or a soft body.
    #[non_exhaustive]
    Cut {
        /// What was cut.
        thing: Thing,
        /// Where it was parted: of several places, the first on the stroke. On a soft body, where the blade went in.
        point: Vec2,
    },
    /// A thing fell asleep.
    #[non_exhaustive]
    Sleep {
        /// The sleeper.
        thing: Thing,
    },
    /// A thing woke.
    #[non_exhaustive]
    Wake {
        /// The former sleeper.
        thing: Thing,
    },
    /// A loose crawler took hold of something.
    #[non_exhaustive]
    Attach {
        /// The crawler.
        crawler: CrawlerId,
        /// What it holds.
        ground: Thing,
    },
    /// A crawler jumped, let go, was torn off or lost its ground.
    #[non_exhaustive]
    Detach {
        /// The crawler.
        crawler: CrawlerId,
    },
    /// A thing's motion overflowed, or it went more than 10,000 km from the origin. It was stopped where it last was.
    #[non_exhaustive]
    Wild {
        /// The thing that was stopped.
        thing: Thing,
    },
    /// A collider with [its own events](crate::ColliderDef::own_events) began to touch another collider, or a rope, a
    /// soft body or a crawler, whatever else of the two things touches.
    #[non_exhaustive]
    #[doc(alias = "SensorBegin")]
    ColliderBegin {
        /// One of the two things.
        a: Thing,
        /// The other.
        b: Thing,
        /// The collider of each that is a body.
        colliders: [Option<ColliderId>; 2],
        /// Whether one of those is a sensor, as a fluid and a field are too.
        sensor: bool,
    },
    /// A touch that gave a [`ColliderBegin`](Self::ColliderBegin) ended.
    #[non_exhaustive]
    #[doc(alias = "SensorEnd")]
    ColliderEnd {
        /// One of the two things.
        a: Thing,
        /// The other.
        b: Thing,
        /// The collider of each that is a body.
        colliders: [Option<ColliderId>; 2],
        /// Whether one of those is a sensor, as a fluid and a field are too.
        sensor: bool,
    },
}

impl Event {
    pub(super) fn point_mut(&mut self) -> Option<&mut Vec2> {
        match self {
            Self::Hit { point, .. } | Self::Break { point, .. } | Self::Cut { point, .. } => Some(point),
            _ => None,
        }
    }
}
