//! Collects the events of a step, and turns what happens to contacts into events between colliders and whole things.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use rustc_hash::FxBuildHasher;

use super::{ColliderId, ContactIndex, ContactKind, Event, PieceIndex, Store, Thing};
use crate::math::Vec2;
use crate::reuse::clone_reusing;

/// A hash table whose order must never decide anything, since that differs between platforms. Its keys are the engine's
/// own handles, which nobody can choose so as to collide, so a fast hash will do.
pub(crate) type Lookup<K, V> = HashMap<K, V, FxBuildHasher>;
/// The same for keys alone.
pub(crate) type Seen<K> = HashSet<K, FxBuildHasher>;

/// Two things, the lesser first.
pub(crate) type Pair = [Thing; 2];

/// What an event says of two pieces that touch. Of those between two things, a solid one sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Touch {
    pub things: Pair,
    pub sensor: bool,
    pub colliders: [Option<ColliderId>; 2],
}

impl From<Touch> for Pair {
    fn from(touch: Touch) -> Self {
        touch.things
    }
}

impl From<Pair> for Touch {
    fn from(things: Pair) -> Self {
        Self { things, sensor: false, colliders: [None; 2] }
    }
}

/// Counts touching contacts by a key, and tells when a count leaves 0 or returns to it.
pub(crate) struct TouchCounter<K> {
    pub counts: Lookup<K, i32>,
    /// Each is 1 or −1. They are summed first, so that a hand-over between pieces gives no event.
    pub changes: Vec<(Touch, i32)>,
}

impl<K> Default for TouchCounter<K> {
    fn default() -> Self {
        Self { counts: Lookup::default(), changes: Vec::new() }
    }
}

clone_reusing!(TouchCounter<K> { counts, changes });

impl<K: From<Touch> + Eq + Hash> TouchCounter<K> {
    /// Applies the changes. `report` gets a touch for each key that has begun (`true`) or ended.
    fn settle(&mut self, mut report: impl FnMut(Touch, bool)) {
        self.changes.sort_unstable();
        for run in self.changes.chunk_by(|x, y| K::from(x.0) == K::from(y.0)) {
            let sum: i32 = run.iter().map(|&(_, change)| change).sum();
            let Some(&(touch, _)) = run.iter().find(|&&(_, change)| change == sum.signum()) else { continue };
            match self.counts.entry(touch.into()) {
                Entry::Occupied(count) if count.get() + sum <= 0 => {
                    count.remove();
                    report(touch, false);
                }
                Entry::Occupied(mut count) => *count.get_mut() += sum,
                Entry::Vacant(count) if sum > 0 => {
                    count.insert(sum);
                    report(touch, true);
                }
                Entry::Vacant(_) => {}
            }
        }
        self.changes.clear();
    }
}

/// A point of a contact that was struck.
#[derive(Clone, Copy)]
pub(crate) struct PendingHit {
    /// The things of the contact, in its order.
    pub pair: [Thing; 2],
    pub contact: ContactIndex,
    pub point: Vec2,
    pub normal: Vec2,
    pub speed: f32,
}

#[derive(Default)]
pub(crate) struct EventBuffer {
    /// Events of the step under way, and of the calls before it.
    pub pending: Vec<Event>,
    pub published: Vec<Event>,
    pub thing_touches: TouchCounter<Pair>,
    /// Only of colliders that have their own events.
    pub collider_touches: TouchCounter<Touch>,
    /// Pieces that met only in the middle of this step, as a bullet and a sensor do. They touch until the next step.
    passes: Vec<[PieceIndex; 2]>,
    /// What characters have been led against for the next step. They keep clear of it, so no contact would tell.
    pub character_touches: Vec<Touch>,
    hits: Vec<PendingHit>,
    /// What `hits` come to, which follows the step's touches.
    hit_events: Vec<Event>,
}

clone_reusing!(EventBuffer {
    pending,
    published,
    thing_touches,
    collider_touches,
    passes,
    character_touches,
    hits,
    hit_events
});

impl EventBuffer {
    pub fn record_hit(&mut self, hit: PendingHit) {
        let [a, b] = hit.pair;
        if a != b {
            self.hits.push(if a < b { hit } else { PendingHit { pair: [b, a], normal: -hit.normal, ..hit } });
        }
    }

    pub fn shift_origin(&mut self, origin: Vec2) {
        self.pending
            .iter_mut()
            .chain(&mut self.published)
            .filter_map(Event::point_mut)
            .for_each(|point| *point -= origin);
    }

    /// Ends a step: the rest of its events become readable.
    pub fn publish(&mut self) {
        self.published.append(&mut self.hit_events);
        self.published.append(&mut self.pending);
    }
}

impl Store {
    /// The collider of a piece, if it is one that users see.
    #[inline]
    pub fn collider_id(&self, piece: PieceIndex) -> Option<ColliderId> {
        let piece = &self.pieces[piece];
        matches!(self.bodies[piece.body].owner, Thing::Body(_)).then(|| ColliderId(self.colliders.key(piece.collider)))
    }

    /// `None` if the pieces are of one thing.
    #[inline]
    pub fn touch_of(&self, [first, second]: [PieceIndex; 2], kind: ContactKind) -> Option<Touch> {
        let [a, b] = [first, second].map(|piece| self.bodies[self.pieces[piece].body].owner);
        let (things, pieces) = if a < b { ([a, b], [first, second]) } else { ([b, a], [second, first]) };
        let colliders = pieces.map(|piece| self.collider_id(piece));
        (a != b).then_some(Touch { things, sensor: kind == ContactKind::Sensor, colliders })
    }

    #[inline]
    pub fn has_own_events(&self, pieces: [PieceIndex; 2]) -> bool {
        pieces.iter().any(|&piece| self.colliders[self.pieces[piece].collider].own_events)
    }

    /// Notes that two pieces have come to touch, or no longer do.
    pub fn record_touch(&mut self, pieces: [PieceIndex; 2], kind: ContactKind, touching: bool) {
        let Some(touch) = self.touch_of(pieces, kind) else { return };
        let change = (touch, if touching { 1 } else { -1 });
        self.events.thing_touches.changes.push(change);
        if self.counts.own_events > 0 && self.has_own_events(pieces) {
            self.events.collider_touches.changes.push(change);
        }
    }

    /// Notes that a piece went through a sensor within this step.
    pub fn record_pass(&mut self, pieces: [PieceIndex; 2]) {
        self.record_touch(pieces, ContactKind::Sensor, true);
        self.events.passes.push(pieces);
    }

    fn count_character_touches(&mut self, change: i32) {
        let has_own_events =
            |id: &ColliderId| self.colliders.find(id.0).is_some_and(|found| self.colliders[found].own_events);
        for &touch in &self.events.character_touches {
            self.events.thing_touches.changes.push((touch, change));
            if touch.colliders.iter().flatten().any(has_own_events) {
                self.events.collider_touches.changes.push((touch, change));
            }
        }
    }

    /// Makes one event of the hits between each two things: the fastest, with the impulse of all. It must come after
    /// the rebound, and before any contact is removed.
    pub fn weigh_hits(&mut self) {
        let mut hits = std::mem::take(&mut self.events.hits);
        hits.sort_unstable_by_key(|hit| (hit.pair, hit.contact));
        for between in hits.chunk_by(|x, y| x.pair == y.pair) {
            let contacts = between.chunk_by(|x, y| x.contact == y.contact).map(|run| self.contacts.get(run[0].contact));
            let impulse = contacts.flat_map(|contact| contact.total_impulses).sum();
            let by_place = |x: Vec2, y: Vec2| x.x.total_cmp(&y.x).then(x.y.total_cmp(&y.y));
            // The order of the hits depends on the threads, so it must not break a tie.
            let fastest = between.iter().min_by(|x, y| {
                y.speed.total_cmp(&x.speed).then(by_place(x.point, y.point)).then(by_place(x.normal, y.normal))
            });
            let &PendingHit { pair: [a, b], contact, point, normal, speed } = fastest.unwrap_or(&between[0]);
            let contact = self.contacts.get(contact);
            let colliders = self.touch_of(contact.pieces, contact.kind).map_or([None; 2], |touch| touch.colliders);
            self.events.hit_events.push(Event::Hit { a, b, point, normal, speed, colliders, impulse });
        }
        hits.clear();
        self.events.hits = hits;
    }

    /// Publishes the touches that have begun and ended. Contacts that are removed after this, as by a break, count toward
    /// the next step, which finds them again: so a touch that lasts gives no event.
    pub fn publish_touches(&mut self) {
        self.count_character_touches(1);
        let EventBuffer { published, thing_touches, collider_touches, .. } = &mut self.events;
        thing_touches.settle(|Touch { things: [a, b], sensor, colliders }, began| {
            published.push(if began {
                Event::Begin { a, b, colliders, sensor }
            } else {
                Event::End { a, b, colliders, sensor }
            });
        });
        collider_touches.settle(|Touch { things: [a, b], sensor, colliders }, began| {
            published.push(match began {
                true => Event::ColliderBegin { a, b, colliders, sensor },
                false => Event::ColliderEnd { a, b, colliders, sensor },
            });
        });
        self.count_character_touches(-1);
        self.events.character_touches.clear();
        while let Some(pieces) = self.events.passes.pop() {
            self.record_touch(pieces, ContactKind::Sensor, false);
        }
    }
}
