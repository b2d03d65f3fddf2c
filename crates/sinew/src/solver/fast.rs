//! Picks out the bodies that a step has moved far enough to need [the sweep](super::continuous).

use super::notes::Rules;
use crate::dynamics::{BodyData, BodyIndex, Motions, Settings};
use crate::math::Vec2;
use crate::simd::{LaneSet, Lanes, One, Vectors, each};

/// A body is swept if it moves more than this share of its thinness in a step,
const MIN_EXTENT_FRACTION: f32 = 0.5;
/// or more than this many metres, since a deeper overlap would show.
const MAX_UNSWEPT: f32 = 0.1;

/// A body is on course if it ends this many slops from where its velocity foretold, and this share of its thinness.
const ON_COURSE: [f32; 2] = [2.0, 0.25];

/// A body that is to be swept.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub body: BodyIndex,
    /// If moving bodies can stop it too: the travel with which its contacts were predicted.
    pub expected: Option<Vec2>,
}

/// The bodies that have moved far in a step. Their boxes stay where they were until all have been swept.
#[derive(Default)]
pub(crate) struct FastBodies {
    pub(super) all: Vec<BodyIndex>,
    /// Those to be swept that only static bodies can stop, and the others.
    pub(super) movers: [Vec<Mover>; 2],
    pub(super) whirling: Vec<BodyIndex>,
}

/// Whether it turned so far in the last step that the planes of its contacts no longer fit it.
pub(super) fn is_whirling(body: &BodyData, settings: &Settings) -> bool {
    whirling(One, body.turn, [body.min_extent, body.motions().lever(One, body.min_extent)], settings) != 0
}

#[inline(always)]
fn whirling<L: Lanes>(lanes: L, turn: L::F, [min_extent, lever]: [L::F; 2], settings: &Settings) -> LaneSet {
    lanes.less(lanes.at_least(min_extent, lanes.splat(settings.margin())), turn * turn * lever)
}

/// How the bodies of a block have moved in a step.
#[derive(Default)]
pub(super) struct Courses {
    /// Those that have moved far enough to be swept.
    pub fast: LaneSet,
    /// Those that ended away from where their velocity foretold, and those that ended far from it.
    off_course: LaneSet,
    astray: LaneSet,
    whirling: LaneSet,
}

impl Courses {
    /// Fills in the lanes from `first` on, from how they stood before the step and how far it moved them.
    #[inline(always)]
    pub fn judge<L: Lanes>(
        &mut self,
        lanes: L,
        first: usize,
        (before, min_extent): (&Motions<L::F>, L::F),
        (travel, turn): (Vectors<L::F>, L::F),
        Rules { settings, step, .. }: &Rules,
    ) {
        let (lever, expected) = (before.lever(lanes, min_extent), before.velocity * lanes.splat(*step));
        let distance = travel.length(lanes) + lanes.abs(turn) * lever;
        let distance = lanes.at_least(distance, lanes.at_least(lanes.abs(expected.x), lanes.abs(expected.y)));
        let (least, most) = (lanes.splat(0.5 * settings.slop()), lanes.splat(MAX_UNSWEPT * settings.metre));
        let limit = lanes.between(lanes.splat(MIN_EXTENT_FRACTION) * min_extent, least, most);
        self.fast |= (lanes.less(limit, distance) & lanes.less(lanes.splat(0.0), before.max_extent)) << first;

        let surprise = (travel - expected).length(lanes) + lanes.abs(turn - before.spin * lanes.splat(*step)) * lever;
        let on_course =
            lanes.at_most(lanes.splat(ON_COURSE[0] * settings.slop()), lanes.splat(ON_COURSE[1]) * min_extent);
        self.off_course |= lanes.less(on_course, surprise) << first;
        self.astray |= lanes.less(lanes.at_least(min_extent, lanes.splat(settings.margin())), surprise) << first;
        self.whirling |= whirling(lanes, turn, [min_extent, lever], settings) << first;
    }
}

impl FastBodies {
    /// Takes on some lanes of a block. Bullets and crawlers must be `singled_out`. `body_at` gives a lane's body, and the
    /// travel that its velocity foretold.
    #[inline(always)]
    pub fn add<'a>(
        &mut self,
        fast: LaneSet,
        singled_out: LaneSet,
        courses: &Courses,
        rules: &Rules,
        body_at: impl Fn(usize) -> (BodyIndex, &'a BodyData, Vec2),
    ) {
        self.all.extend(each(fast).map(|lane| body_at(lane).0));
        self.whirling.extend(each(fast & courses.whirling).map(|lane| body_at(lane).0));
        // Contacts were predicted for the course of a body, but not for that of a crawler, and not with sensors.
        for lane in each(if rules.has_sensors { fast } else { fast & (singled_out | courses.off_course) }) {
            let (index, body, travel) = body_at(lane);
            let meets_moving = body.is_dynamic() && (body.bullet || courses.astray >> lane & 1 != 0);
            self.movers[usize::from(meets_moving)]
                .push(Mover { body: index, expected: meets_moving.then_some(travel) });
        }
    }

    pub fn append(&mut self, other: &mut Self) {
        self.all.append(&mut other.all);
        self.movers.iter_mut().zip(&mut other.movers).for_each(|(own, other)| own.append(other));
        self.whirling.append(&mut other.whirling);
    }
}
