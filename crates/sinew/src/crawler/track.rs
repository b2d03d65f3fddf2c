//! The centre's path, for some way behind and ahead of a crawler.
//!
//! It is traced one face or corner at a time. Each such stretch is cut short where it first enters another surface, and
//! the path goes on from there on that surface. Points of the track are named by an arc length that runs on from step
//! to step.

use std::collections::VecDeque;

use super::State;
use super::stretch::Stretch;
use super::surface::{Spot, Surface, forward};
use super::terrain::{SLOPE_ROUNDING, Terrain};
use crate::math::{DVec2, Real};
use crate::reuse::clone_reusing;

/// The radii of track on each side from which the displayed angle is taken.
pub(super) const WINDOW: f64 = 3.0;
/// How deep, in radii, the path must enter a surface to turn onto it. Neighbours that only share a vertex never get so deep.
const DEPTH: f64 = 1e-8;
/// The radii of one stretch, unless more are wanted at once. Longer ones would have more surfaces to be tested against.
const LONGEST: f64 = 2.0;
/// The most stretches that are traced at one end in one go. A crawler in a hole of its own size would find no end of them.
const MAX_STRETCHES: usize = 512;
/// The radii within which a track that has come round is where it was before.
const SAME_PLACE: f64 = 1e-6;

/// What lies at one end of a track.
#[derive(Clone, Copy, Debug)]
pub(crate) enum End {
    /// It goes on from here.
    Open(Spot),
    /// Something that can't be held is in the way.
    Wall,
    /// The ground curves away more steeply than can be held.
    Ledge,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Section {
    pub stretch: Stretch,
    /// The arc length at which it begins.
    pub start: f64,
    /// The integral of the centre's position up to there, from wherever the track was begun.
    pub moment: DVec2,
}

impl Section {
    fn end(&self) -> f64 {
        self.start + self.stretch.length
    }
}

#[derive(Debug)]
pub(crate) struct Track {
    /// In order and without gaps. There is at least one, once it has been begun.
    pub sections: VecDeque<Section>,
    /// The negative end, and the positive.
    pub ends: [End; 2],
    /// The section that the crawler is on, or one near it. Searches start there, since few sections are in the cache.
    pub cursor: u32,
}

clone_reusing!(Track { sections });

impl Default for Track {
    fn default() -> Self {
        Self { sections: VecDeque::new(), ends: [End::Wall; 2], cursor: 0 }
    }
}

impl Track {
    /// The shortest track that a crawler in this state can have: the spot that it stands on, if any.
    pub fn underfoot(state: &State, arc_length: f64) -> Self {
        let mut track = Self::default();
        if let State::Attached(attachment) = state {
            track.begin(&attachment.spot, arc_length);
        }
        track
    }

    /// Starts the track anew from one spot, which gets this arc length.
    pub(super) fn begin(&mut self, spot: &Spot, arc_length: f64) {
        self.sections.clear();
        self.sections.push_back(Section { stretch: Stretch::line(spot, 0.0), start: arc_length, moment: DVec2::ZERO });
        (self.ends, self.cursor) = ([End::Open(*spot); 2], 0);
    }

    pub(super) fn shift_origin(&mut self, origin: DVec2) {
        for section in &mut self.sections {
            section.stretch.origin -= origin;
            section.moment -= origin * section.start;
        }
        for end in &mut self.ends {
            if let End::Open(spot) = end {
                spot.centre -= origin;
            }
        }
    }

    fn outermost(&self, side: usize) -> &Section {
        &self.sections[side * (self.sections.len() - 1)]
    }

    /// The arc lengths of its two ends.
    pub(super) fn extent(&self) -> [f64; 2] {
        [self.outermost(0).start, self.outermost(1).end()]
    }

    /// Clamps an arc length to the track.
    pub(super) fn confine(&self, arc_length: f64) -> f64 {
        let [low, high] = self.extent();
        arc_length.between(low, high)
    }

    /// The section that holds an arc length, or the nearer outermost one. The search begins at section `near`.
    #[inline]
    fn search(&self, arc_length: f64, near: usize) -> usize {
        let mut index = near.min(self.sections.len() - 1);
        while index > 0 && self.sections[index].start > arc_length {
            index -= 1;
        }
        while index + 1 < self.sections.len() && self.sections[index].end() <= arc_length {
            index += 1;
        }
        index
    }

    fn index_at(&self, arc_length: f64) -> usize {
        self.search(arc_length, self.cursor as usize)
    }

    /// The spot at the arc length to which the crawler has come.
    pub(super) fn move_to(&mut self, arc_length: f64) -> Spot {
        self.cursor = self.index_at(arc_length) as u32;
        self.at(arc_length)
    }

    /// The spot at an arc length, or at the end that it lies beyond.
    pub(super) fn at(&self, arc_length: f64) -> Spot {
        let section = &self.sections[self.index_at(arc_length)];
        section.stretch.at((arc_length - section.start).between(0.0, section.stretch.length))
    }

    /// The stretches from one arc length to another, in either order.
    pub(super) fn between(&self, from: f64, to: f64) -> impl Iterator<Item = &Stretch> + Clone {
        let range = self.index_at(from.at_most(to))..=self.index_at(from.at_least(to));
        self.sections.range(range).map(|section| &section.stretch)
    }

    /// The integral of the centre's position up to an arc length. Past its ends the track counts as going straight on.
    fn moment_at(&self, arc_length: f64, near: usize) -> DVec2 {
        let section = &self.sections[self.search(arc_length, near)];
        let distance = (arc_length - section.start).between(0.0, section.stretch.length);
        let (moment, beyond) =
            (section.moment + section.stretch.moment(distance), arc_length - section.start - distance);
        if beyond == 0.0 { moment } else { moment + Stretch::line(&section.stretch.at(distance), 0.0).moment(beyond) }
    }

    /// The direction of `∫ p(s + u) − p(s − u) du` over the window, where `p` is the path and `s` the arc length.
    ///
    /// It looks as far back as ahead, so it can't lean, and it depends on `s` alone, so it can't lag.
    pub(super) fn smooth_forward(&self, arc_length: f64, radius: f64) -> DVec2 {
        /// In a hole so small that the window goes all round it, the integral is under this fraction of a straight path's.
        const FAINT: f64 = 0.01;
        let window = WINDOW * radius;
        let sum = self.moment_at(arc_length + window, usize::MAX) + self.moment_at(arc_length - window, 0)
            - self.moment_at(arc_length, self.cursor as usize) * 2.0;
        if sum.length() > FAINT * window * window { sum } else { forward(self.at(arc_length).normal) }
    }

    /// Traces until it reaches both arc lengths, or can't go on.
    #[inline]
    pub(super) fn cover(&mut self, terrain: &Terrain, arc_lengths: [f64; 2]) {
        for (side, arc_length) in arc_lengths.into_iter().enumerate() {
            if self.missing(side, arc_length) > 0.0 {
                self.extend(terrain, side, arc_length);
            }
        }
    }

    /// How far one end is short of an arc length.
    fn missing(&self, side: usize, arc_length: f64) -> f64 {
        if side == 0 { self.outermost(0).start - arc_length } else { arc_length - self.outermost(1).end() }
    }

    fn extend(&mut self, terrain: &Terrain, side: usize, arc_length: f64) {
        // A place that it has been at, and how many sections it had there. It is renewed ever more seldom, which finds a
        // loop of any length (Brent, 1980).
        let mut mark: Option<(Spot, usize)> = None;
        for traced in 0..MAX_STRETCHES {
            let missing = self.missing(side, arc_length);
            let (End::Open(from), true) = (self.ends[side], missing > 0.0) else { break };
            let is_here = |(spot, _): &(Spot, usize)| {
                (spot.key, spot.feature) == (from.key, from.feature)
                    && spot.centre.distance(from.centre) < SAME_PLACE * terrain.radius()
            };
            if let Some((_, count)) = mark.filter(is_here) {
                return self.repeat(side, self.sections.len() - count, arc_length);
            }
            if traced.is_power_of_two() {
                mark = Some((from, self.sections.len()));
            }
            let (stretch, end) = trace(terrain, &from, [-1.0, 1.0][side], missing.at_least(LONGEST * terrain.radius()));
            self.ends[side] = end;
            if stretch.length > 0.0 {
                self.append(side, if side == 0 { stretch.behind() } else { stretch });
            }
        }
    }

    /// Goes round the loop of the outermost `count` sections again, until it reaches an arc length.
    fn repeat(&mut self, side: usize, count: usize, arc_length: f64) {
        for _ in 0..MAX_STRETCHES.checked_div(count).unwrap_or(0) {
            if self.missing(side, arc_length) <= 0.0 {
                break;
            }
            for _ in 0..count {
                self.append(
                    side,
                    self.sections[if side == 0 { count - 1 } else { self.sections.len() - count }].stretch,
                );
            }
        }
    }

    fn append(&mut self, side: usize, stretch: Stretch) {
        if self.sections.len() == self.sections.capacity() {
            // Tracks are most of the memory of a swarm, and doubling would leave a third of that unused.
            self.sections.reserve_exact(2 + self.sections.len() / 8);
        }
        let last = self.outermost(side);
        if side == 1 {
            let moment = last.moment + last.stretch.moment(last.stretch.length);
            self.sections.push_back(Section { stretch, start: last.end(), moment });
        } else {
            let moment = last.moment - stretch.moment(stretch.length);
            self.sections.push_front(Section { stretch, start: last.start - stretch.length, moment });
            self.cursor = self.cursor.saturating_add(1);
        }
    }

    /// Forgets the sections that lie wholly outside of two arc lengths.
    pub(super) fn trim(&mut self, [low, high]: [f64; 2]) {
        while self.sections.len() > 1 && self.outermost(0).end() < low {
            self.sections.pop_front();
            self.cursor = self.cursor.saturating_sub(1);
            self.ends[0] = End::Open(self.outermost(0).stretch.at(0.0));
        }
        while self.sections.len() > 1 && self.outermost(1).start > high {
            self.sections.pop_back();
            let last = self.outermost(1).stretch;
            self.ends[1] = End::Open(last.at(last.length));
        }
    }
}

/// One stretch from a spot, going `way`, and what comes after it.
fn trace(terrain: &Terrain, from: &Spot, way: f64, longest: f64) -> (Stretch, End) {
    let (mut stretch, next) = terrain.surface(from.key).onward(from, way);
    let mut end = End::Open(next);
    if stretch.length > longest {
        (stretch.length, end) = (longest, End::Open(stretch.at(way * longest)));
    }
    if let Some((up, least)) = terrain.slope_limit().filter(|_| stretch.is_arc()) {
        let ledge = stretch.turns_toward(way, -up, -(least + 0.5 * SLOPE_ROUNDING));
        if let Some(ledge) = ledge.filter(|&ledge| ledge < stretch.length) {
            (stretch.length, end) = (ledge, End::Ledge);
        }
    }
    if stretch.length == 0.0 {
        return (stretch, end);
    }
    let mut first: Option<(f64, Spot)> = None;
    terrain.visit(stretch.at(0.5 * way * stretch.length).centre, 0.5 * stretch.length, |surface| {
        let Some((distance, spot)) = meeting(terrain, from, &stretch, way, surface) else { return };
        if first.is_none_or(|(least, other)| (distance, spot.key) < (least, other.key)) {
            first = Some((distance, spot));
        }
    });
    if let Some((distance, spot)) = first {
        (stretch.length, end) = (distance, if terrain.can_grip(&spot) { End::Open(spot) } else { End::Wall });
    }
    (stretch, end)
}

/// How far along a stretch another surface gets in the way, and the spot on that one.
fn meeting(terrain: &Terrain, from: &Spot, stretch: &Stretch, way: f64, surface: &Surface) -> Option<(f64, Spot)> {
    if surface.key == from.key || terrain.are_far_along(surface.key, from.key) {
        return None;
    }
    // The surface is shrunk until the stretch starts outside of it. It can then only be entered across its rim,
    // whatever the rounding.
    let overlap = -surface.nearest(from.centre).1.at_most(0.0);
    // The track jumps by the overlap where it turns onto a surface. What has pressed in further is left to its contact.
    if overlap > terrain.play().into() && surface.key.body != from.key.body && !terrain.is_static(surface.key) {
        return None;
    }
    let radius = surface.radius - overlap - DEPTH * terrain.radius();
    let distance = (radius > 0.0).then(|| surface.entry(stretch, way, radius))??;
    let (spot, _) = surface.nearest(stretch.at(way * distance).centre);
    // A crawler that has gone round the edge of a one-way platform walks on along its underside.
    let passes = terrain.is_open(&spot) && !terrain.is_one_way(from.key);
    let is_aside = spot.key.body != from.key.body && terrain.is_pushed_aside(&spot);
    (!passes && !is_aside).then_some((distance, spot))
}
