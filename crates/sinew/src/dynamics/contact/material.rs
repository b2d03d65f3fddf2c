//! The material of a contact.

use crate::dynamics::Material;
use crate::math::Real;

/// How much of its material a rigid contact needs. Most never read it, so it is kept apart from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MaterialClass {
    /// One friction, and nothing else.
    #[default]
    Plain,
    /// With restitution.
    Bouncy,
    /// With a sliding friction, and perhaps restitution.
    Sliding,
    /// With rolling resistance or a moving surface, which are further terms in the solve.
    WithExtras,
}

/// What two materials make together: the geometric mean of their frictions, the larger restitution and rolling
/// resistance, and the sum of their surface speeds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CombinedMaterial {
    pub friction: f32,
    pub sliding_friction: f32,
    pub restitution: f32,
    /// The most torque against rolling for each unit of load: a length.
    pub rolling: f32,
    /// How fast the second surface runs against the first, along the normal's perpendicular.
    pub surface_speed: f32,
}

impl CombinedMaterial {
    /// `radius` is that of what rolls.
    pub(super) fn new(a: &Material, b: &Material, radius: f32) -> Self {
        let sliding = |material: &Material| material.sliding_friction.unwrap_or(material.friction);
        Self {
            friction: (a.friction * b.friction).sqrt(),
            sliding_friction: (sliding(a) * sliding(b)).sqrt(),
            restitution: a.restitution.at_least(b.restitution),
            rolling: a.rolling_resistance.at_least(b.rolling_resistance) * radius,
            surface_speed: a.surface_speed + b.surface_speed,
        }
    }

    /// Whether it has more than the solver gives the contact of a strand: one friction, and a surface speed.
    pub fn acts_after_solve(&self) -> bool {
        self.restitution > 0.0 || self.rolling > 0.0 || self.sliding_friction != self.friction
    }

    #[inline]
    pub fn class(&self) -> MaterialClass {
        if self.rolling != 0.0 || self.surface_speed != 0.0 {
            MaterialClass::WithExtras
        } else if self.sliding_friction != self.friction {
            MaterialClass::Sliding
        } else if self.restitution > 0.0 {
            MaterialClass::Bouncy
        } else {
            MaterialClass::Plain
        }
    }
}
