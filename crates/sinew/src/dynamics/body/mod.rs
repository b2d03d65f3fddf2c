//! Bodies: their state, their definition, and the views through which users reach them.

mod def;
mod edit;
mod force;
mod lock;
mod motions;
mod view;
mod view_mut;

pub use def::BodyDef;
pub use force::Quietly;
pub(crate) use motions::Motions;
pub use view::Body;
pub use view_mut::BodyMut;

use super::{BodyIndex, Indexed, PieceIndex, Strand, Thing};
use crate::collision::{Bulk, Motion};
use crate::math::{Aabb, Pose, Real, Rotation, Vec2};
use crate::reuse::clone_reusing;

/// What moves a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("BodyType", "RigidBodyType"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum BodyKind {
    /// Gravity, forces, contacts and joints move it.
    Dynamic,
    /// It keeps the velocity that it is given, whatever is in its way.
    Kinematic,
    /// It stays where it is put.
    Static,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    /// At this index in the graph's list of awake bodies.
    Awake {
        awake_index: u32,
    },
    /// In a ring of the bodies that fell asleep together.
    Asleep {
        next: BodyIndex,
    },
    Fixed,
    Disabled,
}

/// What users set in place of what the shapes give.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub(crate) struct MassOverride {
    pub mass: Option<f32>,
    pub centre: Option<Vec2>,
    pub inertia: Option<f32>,
}

/// A rigid body or a strand. Contacts read its first cache line, and the solver its second too.
#[repr(C, align(128))]
pub(crate) struct BodyData {
    /// The centre of mass, in the world.
    pub centre: Vec2,
    /// The cosine and sine of `angle`.
    pub rotation: Rotation,
    /// The distance from the centre of mass to the furthest point.
    pub max_extent: f32,
    pub velocity: Vec2,
    pub spin: f32,
    pub inv_mass: f32,
    pub inv_inertia: f32,
    /// The least inner radius of any of its pieces.
    pub min_extent: f32,
    pub kind: BodyKind,
    pub bullet: bool,
    pub can_sleep: bool,
    pub rotation_locked: bool,
    pub activity: Activity,
    /// The centre of mass, in the body's frame.
    pub local_centre: Vec2,

    /// Counts whole turns, so that joints can tell 270° from −90°.
    pub angle: f64,
    /// How the last step moved it, for interpolation and sweeps.
    pub travel: Vec2,
    pub turn: f32,
    /// Seconds for which it has been slow enough to sleep.
    pub rest_time: f32,
    /// How far it can still move before a piece may leave its box in the broad phase.
    pub aabb_margin: f32,
    /// A short cut to its piece if it is known to have just one, or else `NONE`.
    pub only_piece: PieceIndex,
    pub torque: f32,
    pub force: Vec2,
    pub gravity_scale: f32,
    pub linear_damping: f32,
    pub angular_damping: f32,
    /// How far the constraints of its island give way, which decides how the solver treats it. Zero is within tolerance.
    pub strain: f32,
    /// Whether continuous collision leaves out static bodies, because its owner leads it exactly along them.
    pub skips_static_sweep: bool,
    /// Whether it gets no solid contacts with static bodies from the broad phase. See
    /// [`Store::set_on_sole`](super::Store::set_on_sole).
    pub skips_static_contacts: bool,
    /// A short cut to what `owner` says.
    pub is_crawler: bool,

    /// The change of velocity and spin that the direct solver made in the last substep, as a warm start.
    pub warm_dv: [f32; 3],
    /// Present in the bodies that make up ropes and soft bodies. For those, `centre` and `velocity` only summarise the
    /// particles.
    pub strand: Option<Box<Strand>>,
    pub owner: Thing,
    pub mass: f32,
    pub inertia: f32,
    pub mass_override: MassOverride,
    pub constant_force: Vec2,
    pub constant_torque: f32,
    pub user_data: u64,
}

impl Indexed for BodyData {
    type Index = BodyIndex;
}

clone_reusing!(BodyData { strand });

impl BodyData {
    /// The cache lines that the solver reads.
    pub const SOLVER_LINES: usize = 2;

    pub fn new(owner: Thing, kind: BodyKind, position: Vec2, angle: f32) -> Self {
        Self {
            centre: position,
            rotation: Rotation::new(angle),
            inv_mass: 0.0,
            inv_inertia: 0.0,
            max_extent: 0.0,
            min_extent: 0.0,
            velocity: Vec2::ZERO,
            spin: 0.0,
            kind,
            bullet: false,
            can_sleep: true,
            rotation_locked: false,
            activity: Activity::Fixed,
            local_centre: Vec2::ZERO,
            angle: angle.into(),
            travel: Vec2::ZERO,
            turn: 0.0,
            rest_time: 0.0,
            aabb_margin: 0.0,
            only_piece: PieceIndex::NONE,
            torque: 0.0,
            force: Vec2::ZERO,
            gravity_scale: 1.0,
            linear_damping: 0.0,
            angular_damping: 0.0,
            warm_dv: [0.0; 3],
            strain: 0.0,
            skips_static_sweep: false,
            skips_static_contacts: false,
            is_crawler: matches!(owner, Thing::Crawler(_)),
            strand: None,
            owner,
            mass: 0.0,
            inertia: 0.0,
            mass_override: MassOverride::default(),
            constant_force: Vec2::ZERO,
            constant_torque: 0.0,
            user_data: 0,
        }
    }

    /// The frame in which its shapes are given.
    #[inline(always)]
    pub fn pose(&self) -> Pose {
        Pose { position: self.centre - self.rotation * self.local_centre, rotation: self.rotation }
    }

    /// The frame at its centre of mass.
    #[inline(always)]
    pub fn central_pose(&self) -> Pose {
        Pose { position: self.centre, rotation: self.rotation }
    }

    /// Its pose a fraction `interpolation` of the way through the last step.
    pub fn pose_at(&self, interpolation: f32) -> Pose {
        let rotation = Rotation::from_wound(self.angle - f64::from(self.turn * (1.0 - interpolation)));
        Pose { position: self.centre - self.travel * (1.0 - interpolation) - rotation * self.local_centre, rotation }
    }

    #[inline(always)]
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.centre).perp() * self.spin
    }

    /// Whether it is round about its centre of mass, so that turning doesn't move its outline.
    #[inline(always)]
    pub fn is_disc(&self) -> bool {
        self.max_extent == self.min_extent
    }

    #[inline(always)]
    pub fn outline_spin(&self) -> f32 {
        if self.is_disc() { 0.0 } else { self.spin }
    }

    #[inline(always)]
    pub fn bulk(&self) -> Bulk {
        let mass = if self.inv_mass > 0.0 && !self.bullet { 1.0 / self.inv_mass } else { 0.0 };
        Bulk { min_extent: self.min_extent, mass, inv_mass: self.inv_mass }
    }

    /// How its convex pieces move in this time if it keeps its velocity. A strand has none.
    #[inline(always)]
    pub fn motion(&self, seconds: f32) -> Motion {
        let travel = if self.max_extent > 0.0 { self.velocity * seconds } else { Vec2::ZERO };
        let swing = (self.outline_spin().abs() * seconds).at_most(2.0) * self.max_extent;
        Motion { travel: Aabb { min: travel, max: travel }.grown(swing), bulk: self.bulk() }
    }

    /// Its `strand`. That has no inverse mass, which spares a rigid body's further cache lines.
    #[inline(always)]
    pub fn as_strand(&self) -> Option<&Strand> {
        if self.inv_mass == 0.0 { self.strand.as_deref() } else { None }
    }

    /// Whether it is a crawler in flight, which is to stay where it first meets something.
    #[inline(always)]
    pub fn is_sticky(&self) -> bool {
        self.bullet && self.is_crawler
    }

    /// Whether its impact on `other` must not be predicted. A walking crawler is led exactly along static ground, and one
    /// that leaps at something is left to the sweep, since a contact would let it slide on for the rest of the step.
    #[inline(always)]
    pub fn shuns_prediction(&self, other: &Self) -> bool {
        other.kind == BodyKind::Static && self.skips_static_sweep
            || self.is_sticky() && self.velocity.length() >= other.velocity_at(self.centre).length()
    }

    #[inline(always)]
    pub fn is_awake(&self) -> bool {
        matches!(self.activity, Activity::Awake { .. })
    }

    #[inline(always)]
    pub fn is_asleep(&self) -> bool {
        matches!(self.activity, Activity::Asleep { .. })
    }

    #[inline(always)]
    pub fn is_dynamic(&self) -> bool {
        self.kind == BodyKind::Dynamic
    }

    /// Whether it is a kinematic body on the move, which lets nothing that it touches sleep.
    #[inline(always)]
    pub fn is_moving_kinematic(&self) -> bool {
        self.kind == BodyKind::Kinematic && (self.velocity != Vec2::ZERO || self.spin != 0.0)
    }

    /// Whether its touch wakes `other`, or keeps it awake.
    #[inline(always)]
    pub fn wakes(&self, other: &Self) -> bool {
        if self.is_dynamic() {
            other.is_asleep() && other.is_dynamic() && self.is_awake()
        } else {
            self.is_moving_kinematic()
        }
    }

    pub fn halt(&mut self) {
        (self.velocity, self.spin, self.travel, self.turn) = (Vec2::ZERO, 0.0, Vec2::ZERO, 0.0);
        if let Some(strand) = &mut self.strand {
            strand.halt();
        }
    }
}
