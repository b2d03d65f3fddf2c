//! Soft constraints, after Erin Catto's "Soft Constraints: Reinventing the Spring" (2011) and Box2D v3.
//!
//! A row with effective mass `m`, speed `u`, error `C` and impulse so far `λ` gets the further impulse
//! `−m·(mass_scale·u + bias_rate·C) − impulse_scale·λ`. That is one step of a damped spring, whatever the masses.

use std::f32::consts::TAU;

use crate::dynamics::{SUBSTEPS, Settings, Spring};
use crate::math::Real;
use crate::simd::{Lanes, One};

/// The natural frequency of contacts, in cycles for each four substeps. From about 0.9 on, two passes in a substep
/// can't keep a tall pile still.
const CONTACT_CYCLES: f32 = 0.6;
const CONTACT_DAMPING: f32 = 10.0;
/// The same for joints that leave their bodies free to turn, and for contacts with what can't move, which have no neighbour to disturb. At 1.5 a large net
/// of pivots shakes itself apart.
const RIGID_CYCLES: f32 = 1.0;
const JOINT_DAMPING: f32 = 2.0;
/// The same for joints that lock an angle, locked axes, and joints without a vector kernel. Welds in a row converge so
/// slowly that from about 0.9 on they start to ring.
const ROW_JOINT_CYCLES: f32 = 0.7;
/// The same for the iterated contacts of strands. Any stiffer, and a tall pile would never settle.
const PARTICLE_CYCLES: f32 = 0.75;

/// At this many steps a second, an error that no load explains stores the same energy with any number of substeps. At other
/// rates, springs of the same stiffness undo it in the same time.
const RECOVERY_RATE: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Softness {
    pub mass_scale: f32,
    pub bias_rate: f32,
    pub impulse_scale: f32,
}

impl Softness {
    /// Stops a row's motion and leaves its error.
    pub const RIGID: Self = Self { mass_scale: 1.0, bias_rate: 0.0, impulse_scale: 0.0 };

    /// A spring over a substep of `h` seconds. The implicit step that keeps a stiff spring stable would also damp a
    /// slow one, so it is blended in only as the spring gets too fast for the substep.
    pub fn new(spring: Spring, h: f32) -> Self {
        let (omega, phase) = (TAU * spring.hertz, TAU * spring.hertz * h);
        let a = phase * (2.0 * spring.damping + phase * (phase * phase).at_most(1.0));
        let impulse_scale = 1.0 / (1.0 + a);
        Self { mass_scale: a * impulse_scale, bias_rate: omega * phase * impulse_scale, impulse_scale }
    }

    /// The error at rest for each unit of `λ/m`, which is `1/(ω²·h)`.
    pub fn compliance(self) -> f32 {
        self.impulse_scale / self.bias_rate
    }
}

/// The constants of one step of one group.
#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// The length of a substep against that of a standard one. The store keeps all warm starts for the latter.
    pub warm_scale: f32,
    /// The inverse of that.
    pub refinement: f32,
    /// The fraction of an error that no load explains which a step with extra substeps pushes against.
    recovery: f32,
    /// Seconds in a substep.
    pub h: f32,
    pub inv_h: f32,
    /// Between two dynamic bodies, and against one that can't move.
    pub contact: [Softness; 2],
    pub joint: Softness,
    pub particle_contact: Softness,
    /// For joints that lock an angle, locked axes, and joints without a vector kernel.
    pub row_joint: Softness,
    /// The most that an overlap adds to a row's bias. It limits a contact's force too, so it grows with the substeps.
    pub max_push: f32,
    pub max_speed: f32,
    pub max_spin: f32,
}

impl Tuning {
    pub fn new(settings: &Settings, substeps: usize) -> Self {
        let (h, warm_scale) = (settings.step() / substeps as f32, SUBSTEPS as f32 / substeps as f32);
        let soft = |cycles: f32, damping| Softness::new(Spring::new(cycles * settings.rate / warm_scale, damping), h);
        // An overlap closes at the rate `ω/2ζ`. With fewer steps a second, that must not take longer.
        let damping = CONTACT_DAMPING * (settings.rate / RECOVERY_RATE).between(0.5, 1.0);
        Self {
            warm_scale,
            refinement: substeps as f32 / SUBSTEPS as f32,
            recovery: (warm_scale * (RECOVERY_RATE / settings.rate) * (RECOVERY_RATE / settings.rate)).at_most(1.0),
            h,
            inv_h: 1.0 / h,
            contact: [soft(CONTACT_CYCLES, damping), soft(RIGID_CYCLES, damping)],
            joint: soft(RIGID_CYCLES, JOINT_DAMPING),
            particle_contact: soft(PARTICLE_CYCLES, CONTACT_DAMPING),
            row_joint: soft(ROW_JOINT_CYCLES, JOINT_DAMPING),
            max_push: settings.max_push() / warm_scale,
            max_speed: settings.max_speed(),
            max_spin: settings.max_spin(),
        }
    }

    pub fn is_refined(&self) -> bool {
        self.warm_scale < 1.0
    }

    /// How much of its error a constraint overlooks in this step, if its last load explains `sag` of that.
    ///
    /// Stiffening a spring that is already compressed adds energy, enough to throw a load off a pile. So the part of an
    /// error that no load explains is given to the spring a little in each step, and the less the stiffer that is.
    #[inline(always)]
    pub fn overlooked(&self, error: f32, sag: f32, soft: Softness) -> f32 {
        let excess = (error - sag).at_least(0.0);
        excess - excess.at_most(self.max_push / soft.bias_rate) * self.recovery
    }
}

/// Zero for what has overflowed, and for what is dying away, since subnormal numbers are a hundred times slower.
#[inline(always)]
pub(crate) fn flush_to_zero(value: f32) -> f32 {
    flush_to_zeros(One, value)
}

#[inline(always)]
pub(crate) fn flush_to_zeros<L: Lanes>(lanes: L, values: L::F) -> L::F {
    let (size, zero) = (lanes.abs(values), lanes.splat(0.0));
    lanes.if_less(lanes.splat(1e-20), size, lanes.if_less(size, lanes.splat(1e36), values, zero), zero)
}
