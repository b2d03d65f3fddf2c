//! Soft constraints, after Erin Catto's "Soft Constraints: Reinventing the Spring" (2011) and Box2D v3.
//!
//! A row with effective mass `m`, speed `u`, error `C` and impulse so far `λ` gets the further impulse
//! `−m·(mass_scale·u + bias_rate·C) − impulse_scale·λ`. That is one step of a damped spring, whatever the masses.

use std::f32::consts::TAU;

use crate::dynamics::{Settings, Spring};
use crate::math::Real;

/// How often contacts would swing in a step. From about 0.9 on, two passes in a substep can't keep a tall pile still.
const CONTACT_CYCLES: f32 = 0.6;
const CONTACT_DAMPING: f32 = 10.0;
/// The same for joints, and for contacts with what can't move, which have no neighbour to disturb. At 1.5 a
/// large net of joints shakes itself apart.
const RIGID_CYCLES: f32 = 1.0;
const JOINT_DAMPING: f32 = 2.0;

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
}

/// The constants of one step.
#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// Seconds in a substep.
    pub h: f32,
    pub inv_h: f32,
    /// Between two dynamic bodies, and against one that can't move.
    pub contact: [Softness; 2],
    pub joint: Softness,
    pub max_push: f32,
    pub max_speed: f32,
    pub max_spin: f32,
}

impl Tuning {
    pub fn new(settings: &Settings) -> Self {
        let h = settings.substep();
        let soft = |cycles: f32, damping| Softness::new(Spring::new(cycles * settings.rate, damping), h);
        Self {
            h,
            inv_h: 1.0 / h,
            contact: [soft(CONTACT_CYCLES, CONTACT_DAMPING), soft(RIGID_CYCLES, CONTACT_DAMPING)],
            joint: soft(RIGID_CYCLES, JOINT_DAMPING),
            max_push: settings.max_push(),
            max_speed: settings.max_speed(),
            max_spin: settings.max_spin(),
        }
    }
}

/// Zero for what has overflowed, and for what is dying away, since subnormal numbers are a hundred times slower.
#[inline(always)]
pub(crate) fn flush_to_zero(value: f32) -> f32 {
    if (value.abs() > 1e-20) & (value.abs() < 1e36) { value } else { 0.0 }
}
