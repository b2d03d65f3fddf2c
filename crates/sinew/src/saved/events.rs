//! Saved events, and the touches from which later ones follow.

use std::hash::Hash;

use super::basics::{Handle, Point, Thing};
use super::codec::{Codec, List, Reader, Unhashed, Writer};
use super::declare::{choice, record};
use super::stream::Result;
use crate::dynamics::{self as live, EventBuffer, TouchCounter};
use crate::math::Vec2;
use crate::sort;
use crate::state::WorldState;

type Colliders = [Option<Handle>; 2];

record! {
    Touch for live::Touch { model { things: [Thing; 2], sensor: bool, colliders: Colliders } }
}

choice! {
    Event for live::Event {
        Begin { a: Thing, b: Thing, colliders: Colliders = [None; 2], sensor: bool = false },
        Ongoing { a: Thing, b: Thing, colliders: Colliders = [None; 2], sensor: bool = false },
        End { a: Thing, b: Thing, colliders: Colliders = [None; 2], sensor: bool = false },
        Hit {
            a: Thing, b: Thing, point: Point, normal: Point, speed: f32,
            colliders: Colliders = [None; 2], impulse: f32 = 0.0,
        },
        Break { thing: Thing, point: Point = Vec2::ZERO },
        Cut { thing: Thing, point: Point = Vec2::ZERO },
        Sleep { thing: Thing },
        Wake { thing: Thing },
        Attach { crawler: Handle, ground: Thing },
        Detach { crawler: Handle },
        Wild { thing: Thing },
        ColliderBegin { a: Thing, b: Thing, colliders: Colliders, sensor: bool },
        ColliderEnd { a: Thing, b: Thing, colliders: Colliders, sensor: bool },
    }
}

/// The keys that touched in the last step, by the codec `C`. The cache has how many contacts touched for each, and how
/// calls have changed that.
pub(super) struct Counter<C>(C);

impl<K: Copy + Ord + Hash + From<live::Touch> + Into<live::Touch>, C: Codec<K>> Codec<TouchCounter<K>> for Counter<C> {
    fn write(live: &TouchCounter<K>, to: &mut Writer) {
        let mut counts: Vec<_> = live.counts.iter().collect();
        counts.sort_unstable();
        List::<C>::write_all(counts.iter().map(|&(key, _)| key), to);
        to.cached(|to| {
            counts.iter().for_each(|&(_, count)| i32::write(count, to));
            List::<(C, i32)>::write(
                &live.changes.iter().map(|&(touch, change)| (K::from(touch), change)).collect(),
                to,
            );
        });
    }

    fn read(from: &mut Reader) -> Result<TouchCounter<K>> {
        let (keys, mut counter) = (List::<C>::read(from)?, TouchCounter::default());
        for &key in &keys {
            counter.counts.insert(key, from.cached(i32::read)?.unwrap_or(1));
        }
        // With the cache every contact has gone. Those that are made anew cancel these changes, and so give no event.
        let changes =
            from.cached(List::<(C, i32)>::read)?.unwrap_or_else(|| keys.iter().map(|&key| (key, -1)).collect());
        counter.changes = changes.into_iter().map(|(key, change)| (key.into(), change)).collect();
        Ok(counter)
    }
}

/// The events of calls since the last step, and the things that touch.
pub(super) struct Events;

impl Codec<EventBuffer> for Events {
    fn write(live: &EventBuffer, to: &mut Writer) {
        Unhashed::<List<Event>>::write(&live.pending, to);
        Counter::<[Thing; 2]>::write(&live.thing_touches, to);
    }

    fn read(from: &mut Reader) -> Result<EventBuffer> {
        let mut events = EventBuffer::default();
        (events.pending, events.thing_touches) = (List::<Event>::read(from)?, Counter::<[Thing; 2]>::read(from)?);
        Ok(events)
    }
}

/// Writes how calls have changed the touches between things once more, now with their colliders. That is in the model, so
/// that the `End` for what was removed names them even if the cache is dropped.
pub(super) fn write_changes(state: &WorldState, to: &mut Writer) {
    List::<(Touch, i32)>::write(&state.store.events.thing_touches.changes, to);
}

pub(super) fn read_changes(state: &mut WorldState, from: &mut Reader) -> Result<()> {
    let (mut detailed, changes) = (List::<(Touch, i32)>::read(from)?, &mut state.store.events.thing_touches.changes);
    if from.cached(|_| Ok(()))?.is_some() {
        *changes = detailed;
        return Ok(());
    }
    detailed.retain(|&(_, change)| change < 0);
    sort::ascending(&mut detailed);
    for (touch, _) in changes {
        let first = detailed.get(detailed.partition_point(|(ended, _)| ended.things < touch.things));
        *touch = first.map(|&(ended, _)| ended).filter(|ended| ended.things == touch.things).unwrap_or(*touch);
    }
    Ok(())
}
