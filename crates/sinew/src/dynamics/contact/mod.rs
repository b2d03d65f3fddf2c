//! Contacts: one for each pair of pieces whose boxes overlap, whether they touch or not.
//!
//! A rigid contact has a unit normal `n` from body `a` to body `b`, a tangent `t = n⊥`, and up to two points. A point
//! has an arm `r` from each centre of mass and a separation `s`. Over `[v_a, ω_a, v_b, ω_b]` its rows are those of Erin
//! Catto's Box2D v3:
//!
//! | Row | Constraint | `J` | Impulse |
//! | --- | --- | --- | --- |
//! | normal, for each point | `C = s ≥ 0`, `Ċ = J·v` | `[−n, −r_a × n, n, r_b × n]` | `λ ≥ 0` |
//! | friction | `J·v + surface_speed = 0` | `[−t, −r_a·n, t, r_b·n]` | within `±friction·Σλ` |
//! | rolling | `J·v = 0` | `[0, −1, 0, 1]` | within `±rolling·Σλ` |
//!
//! As `r × t = r·n`, the two products `r × n` and `r·n` are all that is stored of an arm. A contact is *speculative*:
//! its points exist while `s` is still positive, and then only keep the gap from closing by more than `s`.
//!
//! The contact of a strand has any number of [`ParticleContact`]s in place of points.

mod burial;
mod corner;
mod crease;
mod edit;
mod fold;
mod handover;
mod intrusion;
mod list;
mod material;
mod narrow;
mod one_way;
mod pairs;
mod particle;
mod predict;
mod rebuild;
mod recycle;
mod release;
mod rigid;
mod screen;
mod search;
mod skewer;
mod skin;
mod skin_links;
mod sole;
mod tangle;
pub(super) mod view;

pub(crate) use list::Contacts;
pub(crate) use material::{CombinedMaterial, MaterialClass};
pub(crate) use narrow::NarrowPhase;
pub(crate) use one_way::faces_solid_side;
pub(crate) use pairs::PairSearch;
pub(crate) use particle::ParticleContact;
pub(crate) use rebuild::ClosePair;

use super::{BodyData, BodyIndex, ContactIndex, PieceIndex, Store};
use crate::math::{Pose, Real, Vec2};

/// The separation of a point that is not in use. The solver then never finds a reason to push there.
pub(crate) const FAR: f32 = 1e18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContactKind {
    /// Between two solid convex pieces.
    Rigid,
    /// One of the two only gives events.
    Sensor,
    /// The second is a solid span of a strand, and the first may be one too.
    Strand,
}

/// One point of a rigid contact, laid out as the solver loads it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub(crate) struct RigidPoint {
    /// `r × n` for each body.
    pub arm_cross_normal: [f32; 2],
    pub separation: f32,
    /// The normal impulse in the last substep.
    pub impulse: f32,
}

impl RigidPoint {
    const UNUSED: Self = Self { arm_cross_normal: [0.0; 2], separation: FAR, impulse: 0.0 };

    #[inline(always)]
    pub fn quad(&self) -> [f32; 4] {
        [self.arm_cross_normal[0], self.arm_cross_normal[1], self.separation, self.impulse]
    }
}

/// Two pieces whose boxes overlap. If only one of their bodies is dynamic, it is the second.
///
/// It fills two cache lines, of which the solver needs only the second.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct ContactData {
    pub bodies: [BodyIndex; 2],
    pub kind: ContactKind,
    /// That of its [material](Contacts::material).
    pub class: MaterialClass,
    /// Whether it has points, within the margin or predicted, so that the solver has to keep the two apart.
    pub near: bool,
    /// Whether it counts as a touch for events.
    pub touching: bool,
    /// How many of `points` are in use.
    pub count: u8,
    /// Whether the two are on their way through each other, having met from the open side.
    pub passing: bool,
    /// Whether the user's hook has told the solver to leave it out.
    pub dropped: bool,
    /// Whether it is between a crawler and the ground that it follows, which needs no contact to hold it up.
    pub underfoot: bool,
    pub pieces: [PieceIndex; 2],
    pub id: ContactIndex,
    /// The `ManifoldPoint::id` of each point.
    pub point_ids: [u8; 2],
    /// Whether each collider is solid from one side only.
    pub one_way: [bool; 2],

    // From here on, each four numbers are loaded into registers together.
    /// The second body's centre and rotation in the frame of the first's centre, at the last update.
    pub relative: Pose,
    /// `normal` in the frame of the first body. Without points, it is an axis along which the pieces are apart.
    pub local_normal: Vec2,
    /// How much further the pieces may move against each other before the points are found anew. Negative once it is
    /// used up.
    pub recycle_margin: f32,
    pub rolling_impulse: f32,
    /// The unit normal in the world, from the first piece to the second.
    pub normal: Vec2,
    /// `r·n` for each body: the mean over the points, which therefore share one friction row.
    pub arm_dot_normal: [f32; 2],
    pub points: [RigidPoint; 2],
    /// The coefficient in use: the sliding one, if friction gave way in the last step.
    pub friction: f32,
    /// The tangential impulse in the last substep.
    pub friction_impulse: f32,
    /// Each point's impulse over the whole of the last step.
    pub total_impulses: [f32; 2],
}

const _: () = assert!(size_of::<ContactData>() == 128);

impl ContactData {
    pub const SOLVER_LINE: std::ops::Range<usize> = 1..2;

    /// It has no material until it is put in the list.
    pub fn new(kind: ContactKind, bodies: [BodyIndex; 2], pieces: [PieceIndex; 2], one_way: [bool; 2]) -> Self {
        Self {
            bodies,
            kind,
            near: false,
            touching: false,
            count: 0,
            recycle_margin: -1.0,
            relative: Pose::IDENTITY,
            local_normal: Vec2::ZERO,
            pieces,
            normal: Vec2::ZERO,
            arm_dot_normal: [0.0; 2],
            points: [RigidPoint::UNUSED; 2],
            friction_impulse: 0.0,
            rolling_impulse: 0.0,
            total_impulses: [0.0; 2],
            class: MaterialClass::Plain,
            point_ids: [0; 2],
            friction: 0.0,
            one_way,
            passing: false,
            dropped: false,
            underfoot: false,
            id: ContactIndex(0),
        }
    }

    #[inline(always)]
    pub fn is_one_way(&self) -> bool {
        self.one_way != [false; 2]
    }

    /// Has its points found anew in the next step.
    pub fn invalidate(&mut self) {
        self.recycle_margin = -1.0;
    }

    #[inline(always)]
    fn axis_quad(&self) -> [f32; 4] {
        [self.local_normal.x, self.local_normal.y, self.recycle_margin, self.rolling_impulse]
    }

    #[inline(always)]
    pub fn normal_quad(&self) -> [f32; 4] {
        [self.normal.x, self.normal.y, self.arm_dot_normal[0], self.arm_dot_normal[1]]
    }

    /// Whether the solver takes it in this step.
    #[inline(always)]
    pub fn is_constraint(&self) -> bool {
        self.near && !self.dropped && !self.underfoot
    }

    pub fn clear_normal_impulses(&mut self) {
        self.points.iter_mut().for_each(|point| point.impulse = 0.0);
        self.total_impulses = [0.0; 2];
    }

    /// How fast a soft body met the other side, while its rebound is still to come; otherwise 0. The contact of a strand
    /// has no rigid points, so the first one's impulse is free to hold it.
    pub fn arrival_speed(&self) -> f32 {
        self.points[0].impulse
    }

    pub fn set_arrival_speed(&mut self, speed: f32) {
        self.points[0].impulse = speed;
    }

    /// The arm `r = (r·n) n − (r × n) n⊥` from the centre of one side's body to a point.
    pub fn arm(&self, point: usize, side: usize) -> Vec2 {
        self.normal * self.arm_dot_normal[side] - self.normal.perp() * self.points[point].arm_cross_normal[side]
    }

    /// Where and how fast a point that is closing at the start of a step is struck, once its gap is used up.
    pub fn strike(&self, point: usize, store: &Store) -> (Vec2, f32) {
        let [a, b] = self.bodies.map(|body| &store.bodies[body]);
        let approach = self.approach(point, [a, b]);
        let delay = (self.points[point].separation / approach).between(0.0, store.settings.step());
        let gain = store.closing_acceleration(self.bodies, self.normal) * delay;
        (b.centre + b.velocity * delay + self.arm(point, 1), approach + gain.at_least(0.0))
    }

    /// The closing speed `−Ċ` at a point.
    pub fn approach(&self, point: usize, [a, b]: [&BodyData; 2]) -> f32 {
        let [lever_a, lever_b] = self.points[point].arm_cross_normal;
        self.normal.dot(a.velocity - b.velocity) + a.spin * lever_a - b.spin * lever_b
    }
}
