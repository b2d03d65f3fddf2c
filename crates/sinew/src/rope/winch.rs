//! The winch. Before a step it tells the solver how fast to move rope through one end, and the solver does as much of
//! that as the winch's force allows.

use super::mesh::{Front, Mesher};
use super::{MAX_LINKS, RopeData, Ropes, extent};
use crate::dynamics::{Anchor, BodyIndex, Fixing, Reel, RopeIndex, Store};
use crate::error::{Result, check};
use crate::math::Real;

/// The link at a winch is no shorter than this fraction of a usual one.
const SHORTEST: f64 = 0.5;
/// A winch that has less than this fraction of a link to go has arrived.
const ARRIVED: f64 = 1e-9;

/// Winds a rope in or pays it out, for [`RopeMut::set_winch`](crate::RopeMut::set_winch).
///
/// ```
/// use sinew::{BodyDef, RopeDef, Shape, Tie, Winch, World};
///
/// let mut world = World::new();
/// let safe = world.add_body(BodyDef::dynamic().at([0.0, -5.0]).with(Shape::circle(0.3)).mass(300.0))?;
/// let cable = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -5.0]).start(Tie::World).end(safe))?;
/// world.rope_mut(cable)?.set_winch(Some(Winch::new(2.0, 1.0).max_force(2000.0)))?;
/// (0..120).for_each(|_| world.step());
/// assert_eq!(world.rope(cable)?.length(), 5.0);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub struct Winch {
    /// The [`length`](crate::Rope::length) that the rope is to have.
    pub length: f32,
    /// How fast it winds, in or out, in units of length a second. A winch with a speed of 0 is none.
    pub speed: f32,
    /// The tension at which it stalls. By default there is no limit, which is infinity.
    #[cfg_attr(feature = "serde", serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound"))]
    pub max_force: f32,
    /// Whether it is at the rope's end. By default it is at the start.
    #[cfg_attr(feature = "serde", serde(default))]
    pub at_end: bool,
}

impl Winch {
    /// A winch at a rope's start, which winds at `speed` until the rope has this `length`.
    pub const fn new(length: f32, speed: f32) -> Self {
        Self { length, speed, max_force: f32::INFINITY, at_end: false }
    }

    /// The tension at which it stalls, until the load eases. A greater one does not unwind it. Without this it stalls
    /// only on a load that is stuck.
    #[must_use]
    pub const fn max_force(self, max_force: f32) -> Self {
        Self { max_force, ..self }
    }

    /// Whether it is at the rope's end, and not at its start.
    #[must_use]
    pub const fn at_end(self, at_end: bool) -> Self {
        Self { at_end, ..self }
    }
}

/// A winch at work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WinchData {
    /// The `along` that its end of the rope is to reach.
    pub goal: f64,
    pub speed: f64,
    pub max_force: f32,
    pub at_end: bool,
}

impl WinchData {
    /// The sign of the change of its `along` while it winds in.
    fn inward(&self) -> f64 {
        if self.at_end { -1.0 } else { 1.0 }
    }
}

impl RopeData {
    /// The piece at one end of the rope, and the `along` of that end.
    fn tip(&self, store: &Store, at_end: bool) -> (BodyIndex, f64) {
        let body = self.pieces[if at_end { self.pieces.len() - 1 } else { 0 }];
        (body, extent(store.strand(body))[usize::from(at_end)])
    }

    /// The length that a winch has yet to wind in. It is negative if it pays out.
    pub fn left_to_wind(&self, store: &Store, winch: WinchData) -> f64 {
        winch.inward() * (winch.goal - self.tip(store, winch.at_end).1)
    }

    pub(super) fn checked_winch(&self, store: &Store, winch: Winch) -> Result<Option<WinchData>> {
        let (Winch { length, at_end, .. }, longest) = (winch, (self.material.link * f64::from(MAX_LINKS)) as f32);
        check::not_negative("length", length)?;
        check::that(length <= longest, "length", length, format_args!("at most {longest}, or {MAX_LINKS} links"))?;
        let speed = check::within("speed", winch.speed, 0.0, store.settings.max_speed())?.into();
        let mut data = WinchData { goal: 0.0, speed, max_force: check::bound("max_force", winch.max_force)?, at_end };
        data.goal = self.tip(store, at_end).1 + data.inward() * (self.length(store) - f64::from(length));
        Ok((speed > 0.0).then_some(data))
    }

    pub(super) fn describe_winch(&self, store: &Store) -> Option<Winch> {
        let winch @ WinchData { speed, max_force, at_end, .. } = self.winch?;
        let length = (self.length(store) - self.left_to_wind(store, winch)).at_least(0.0) as f32;
        Some(Winch { length, speed: speed as f32, max_force, at_end })
    }

    /// The length that a winch would wind in during a step, unless it has arrived. It lists its piece's `fixings`.
    fn intake(&self, store: &Store, winch: WinchData, fixings: &mut Vec<Fixing>) -> Option<f64> {
        let (body, tip) = self.tip(store, winch.at_end);
        store.list_fixings(body, fixings);
        let knots =
            fixings.iter().filter(|fixing| fixing.bead.is_none()).map(|knot| winch.inward() * (knot.along - tip));
        let [start, end] = extent(store.strand(body));
        let room = knots.filter(|&distance| distance > 0.0).fold(end - start, Real::at_most);
        let room = (room - SHORTEST * self.material.link).at_least(0.0);
        let most = winch.speed * f64::from(store.settings.step());
        let intake = self.left_to_wind(store, winch).at_most(room).between(-most, most);
        (intake.abs() >= ARRIVED * self.material.link).then_some(intake)
    }

    /// Returns whether there is anything left to wind. A winch that has stalled sleeps with its rope.
    fn start_winding(&self, store: &mut Store, winch: WinchData, fixings: &mut Vec<Fixing>) -> bool {
        let Some(intake) = self.intake(store, winch, fixings) else { return false };
        let (WinchData { max_force, at_end, .. }, (body, along)) = (winch, self.tip(store, winch.at_end));
        if !store.bodies[body].is_awake() {
            return true;
        }
        let shortest = if intake > 0.0 { SHORTEST * self.material.link + intake } else { 0.0 };
        let front = Front { along, toward_end: !at_end, shortest, may_divide: intake < 0.0 };
        let mesher = Mesher::new(fixings, &self.material, &store.settings);
        if mesher.is_due(store.strand(body), front) {
            store.reshape_strand(body, |strand| mesher.mend(strand, front));
        }
        let reel = Reel { speed: intake / f64::from(store.settings.step()), max_force, at_end, along };
        self.material.refit(store, body, |strand| {
            strand.reel = Some(reel);
            super::beads::lighten(strand, fixings);
        });
        true
    }
}

impl Ropes {
    /// Starts or stops a rope's winch.
    pub(super) fn set_winch(&mut self, store: &mut Store, index: RopeIndex, winch: Option<WinchData>) {
        let rope = &mut self.arena[index];
        match (std::mem::replace(&mut rope.winch, winch), winch) {
            (None, Some(_)) => self.winding.push(index),
            (Some(_), None) => self.winding.retain(|&other| other != index),
            _ => {}
        }
        if let Some(winch) = winch.filter(|&winch| rope.intake(store, winch, &mut self.fixings).is_some()) {
            store.wake(rope.tip(store, winch.at_end).0);
        }
    }

    /// Tells the solver how fast each winch is to turn in this step.
    pub fn start_winding(&mut self, store: &mut Store) {
        self.winding.retain(|&index| {
            let rope = &mut self.arena[index];
            rope.winch = rope.winch.filter(|&winch| rope.start_winding(store, winch, &mut self.fixings));
            rope.winch.is_some()
        });
    }

    /// Takes account of what the solver has wound.
    pub fn finish_winding(&mut self, store: &mut Store) {
        for &index in &self.winding {
            let rope = &self.arena[index];
            let Some(winch) = rope.winch else { continue };
            let (body, tip) = rope.tip(store, winch.at_end);
            let Some(reel) = store.bodies[body].strand.as_mut().and_then(|strand| strand.reel.take()) else { continue };
            rope.material.refit(store, body, |_| {});
            carry_ties(store, body, tip, |along| winch.inward() * (along - reel.along) <= 0.0);
        }
    }
}

/// Moves the anchors that held one end of a rope to where that now is.
fn carry_ties(store: &mut Store, body: BodyIndex, tip: f64, held_tip: impl Fn(f64) -> bool) {
    let mut next = store.graph.body_joints().first(body);
    while let Some(end) = next {
        let joint = &mut store.joints[end.joint()];
        let slides = end.side() == 0 && joint.is_bead();
        let anchor: &mut Anchor = &mut joint.anchors[end.side()];
        if held_tip(anchor.along) && !slides {
            anchor.along = tip;
        }
        next = store.graph.body_joints().after(body, end);
    }
}
