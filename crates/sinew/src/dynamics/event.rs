//! Events, and the buffer that turns touches between shapes into events between whole things.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxBuildHasher;

use super::{CrawlerId, Thing};
use crate::math::Vec2;
use crate::reuse::clone_reusing;

/// Something that happened. Read these from [`World::events`](crate::World::events) after a step.
///
/// Events are between whole things, however many shapes, links or segments touch. A handle in an event may be stale.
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
    },
    /// A thing that is [watched](crate::World::set_watched) touches another in this step, awake or asleep.
    #[non_exhaustive]
    Ongoing {
        /// The watched thing.
        a: Thing,
        /// What it touches.
        b: Thing,
    },
    /// Two things parted, or one was removed. Falling asleep ends no touch.
    #[non_exhaustive]
    #[doc(alias("EndContact", "CollisionStopped"))]
    End {
        /// One of the two.
        a: Thing,
        /// The other.
        b: Thing,
    },
    /// Two things struck each other at more than 1 m/s.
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
    },
    /// A joint broke and is gone, a rope snapped, or a soft body burst.
    #[non_exhaustive]
    Break {
        /// What broke.
        thing: Thing,
    },
    /// A blade stroke parted a rope or a soft body.
    #[non_exhaustive]
    Cut {
        /// What was cut.
        thing: Thing,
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
}

/// A hash table whose order must never decide anything, since that differs between platforms. Its keys are the engine's
/// own handles, which nobody can choose so as to collide, so a fast hash will do.
pub(crate) type Lookup<K, V> = HashMap<K, V, FxBuildHasher>;

/// Two things, the lesser first.
pub(crate) type Pair = [Thing; 2];

#[derive(Clone, Copy)]
pub(crate) struct PendingHit {
    pub pair: Pair,
    pub point: Vec2,
    pub normal: Vec2,
    pub speed: f32,
}

#[derive(Default)]
pub(crate) struct EventBuffer {
    /// Events of the step under way, and of the calls before it.
    pub pending: Vec<Event>,
    pub published: Vec<Event>,
    /// How many touching contacts there are between each pair of things.
    pub touch_counts: Lookup<Pair, i32>,
    /// Changes to `touch_counts`. They are summed first, so that a hand-over between shapes gives no event.
    pub changes: Vec<(Pair, i32)>,
    /// Pairs that met only in the middle of this step, as a bullet and a sensor do. Each counts as a touch until the
    /// next step.
    pub passes: Vec<Pair>,
    hits: Vec<PendingHit>,
}

clone_reusing!(EventBuffer { pending, published, touch_counts, changes, passes, hits });

fn ordered([a, b]: Pair) -> Pair {
    if a <= b { [a, b] } else { [b, a] }
}

impl EventBuffer {
    pub fn record_touch(&mut self, pair: Pair, touching: bool) {
        if pair[0] != pair[1] {
            self.changes.push((ordered(pair), if touching { 1 } else { -1 }));
        }
    }

    pub fn record_pass(&mut self, pair: Pair) {
        self.record_touch(pair, true);
        self.passes.push(pair);
    }

    pub fn record_hit(&mut self, hit: PendingHit) {
        if hit.pair[0] != hit.pair[1] {
            let pair = ordered(hit.pair);
            self.hits.push(PendingHit { pair, normal: if pair == hit.pair { hit.normal } else { -hit.normal }, ..hit });
        }
    }

    pub fn shift_origin(&mut self, origin: Vec2) {
        for event in self.pending.iter_mut().chain(&mut self.published) {
            if let Event::Hit { point, .. } = event {
                *point -= origin;
            }
        }
    }

    /// Ends a step: its events become readable. Of the hits between two things, only the fastest is kept.
    pub fn publish(&mut self) {
        self.publish_touches();
        self.hits.sort_unstable_by(|x, y| {
            let by_place = || x.point.x.total_cmp(&y.point.x).then(x.point.y.total_cmp(&y.point.y));
            x.pair.cmp(&y.pair).then(y.speed.total_cmp(&x.speed)).then_with(by_place)
        });
        self.hits.dedup_by_key(|hit| hit.pair);
        let event = |PendingHit { pair: [a, b], point, normal, speed }| Event::Hit { a, b, point, normal, speed };
        self.published.extend(self.hits.drain(..).map(event));
        self.published.append(&mut self.pending);
        while let Some(pair) = self.passes.pop() {
            self.record_touch(pair, false);
        }
    }

    fn publish_touches(&mut self) {
        self.changes.sort_unstable_by_key(|&(pair, _)| pair);
        for run in self.changes.chunk_by(|x, y| x.0 == y.0) {
            let (pair @ [a, b], change) = (run[0].0, run.iter().map(|&(_, change)| change).sum::<i32>());
            match self.touch_counts.entry(pair) {
                Entry::Occupied(count) if count.get() + change <= 0 => {
                    count.remove();
                    self.published.push(Event::End { a, b });
                }
                Entry::Occupied(mut count) => *count.get_mut() += change,
                Entry::Vacant(count) if change > 0 => {
                    count.insert(change);
                    self.published.push(Event::Begin { a, b });
                }
                Entry::Vacant(_) => {}
            }
        }
        self.changes.clear();
    }
}
