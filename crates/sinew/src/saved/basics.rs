//! Saved points, handles, settings and events.

use super::codec::{Codec, List, Reader, Unhashed, Writer};
use super::declare::{choice, record};
use crate::dynamics::{self as live, BodyId, CompoundId, CrawlerId, EventBuffer, JointId, Key, RopeId, SoftId};
use crate::error::{Result, ensure};
use crate::math;

record! {
    Point for math::Vec2 { fixed { x: f32, y: f32 } }
    FinePoint for math::DVec2 { fixed { x: f64, y: f64 } }
    Rotation for math::Rotation { fixed { cos: f32, sin: f32 } }
    Pose for math::Pose { fixed { position: Point, rotation: Rotation } }
    Bounds for math::Aabb { fixed { min: Point, max: Point } }
    Spring for live::Spring { model { hertz: f32, damping: f32 } }
    Settings for live::Settings { model { gravity: Point, rate: f32, sleep: bool, metre: f32 } }
}

pub(super) struct Handle;

macro_rules! handles {
    ($($id:ident),*) => {$(
        impl Codec<$id> for Handle {
            fn write(&$id(Key { index, generation }): &$id, to: &mut Writer) {
                to.put(&(index, generation));
            }

            fn read(from: &mut Reader) -> Result<$id> {
                let (index, generation): (u32, u32) = from.get()?;
                ensure(generation % 2 == 1, "a handle names something that has existed")?;
                Ok($id(Key { index, generation }))
            }
        }
    )*};
}

handles!(BodyId, JointId, RopeId, SoftId, CrawlerId, CompoundId);

choice! {
    Thing for live::Thing {
        Body(id: Handle), Joint(id: Handle), Rope(id: Handle), Soft(id: Handle), Crawler(id: Handle),
        Compound(id: Handle),
    }
    Event for live::Event {
        Begin { a: Thing, b: Thing },
        Ongoing { a: Thing, b: Thing },
        End { a: Thing, b: Thing },
        Hit { a: Thing, b: Thing, point: Point, normal: Point, speed: f32 },
        Break { thing: Thing },
        Cut { thing: Thing },
        Sleep { thing: Thing },
        Wake { thing: Thing },
        Attach { crawler: Handle, ground: Thing },
        Detach { crawler: Handle },
        Wild { thing: Thing },
    }
}

/// The events of calls since the last step, and the pairs of things that touched in that step. The cache has how many
/// contacts touched between each pair, and how calls have changed that.
pub(super) struct Events;

type Changes = List<([Thing; 2], i32)>;

impl Codec<EventBuffer> for Events {
    fn write(live: &EventBuffer, to: &mut Writer) {
        let mut counts: Vec<_> = live.touch_counts.iter().collect();
        counts.sort_unstable();
        Unhashed::<List<Event>>::write(&live.pending, to);
        List::<[Thing; 2]>::write_all(counts.iter().map(|&(pair, _)| pair), to);
        to.cached(|to| {
            counts.iter().for_each(|&(_, count)| i32::write(count, to));
            Changes::write(&live.changes, to);
        });
    }

    fn read(from: &mut Reader) -> Result<EventBuffer> {
        let mut events = EventBuffer::default();
        events.pending = List::<Event>::read(from)?;
        let pairs = List::<[Thing; 2]>::read(from)?;
        for &pair in &pairs {
            events.touch_counts.insert(pair, from.cached(i32::read)?.unwrap_or(1));
        }
        // With the cache every contact has gone. Those that are made anew cancel these changes, and so give no event.
        events.changes = from.cached(Changes::read)?.unwrap_or_else(|| pairs.iter().map(|&pair| (pair, -1)).collect());
        Ok(events)
    }
}
