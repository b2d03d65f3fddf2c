//! The motion of a soft body as a whole.

use crate::dynamics::{Particle, Strand};
use crate::math::{DVec2, Real};

/// The rigid motion that has the same momentum and angular momentum as some skins.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub mass: f64,
    pub centre: DVec2,
    pub velocity: DVec2,
    pub inertia: f64,
    pub spin: f64,
}

impl Motion {
    pub fn of<'a>(skins: impl Iterator<Item = &'a Strand> + Clone) -> Self {
        let particles = skins.flat_map(|skin| &skin.particles);
        let (mut mass, mut moment, mut momentum) = (0.0, DVec2::ZERO, DVec2::ZERO);
        for particle in particles.clone() {
            mass += particle.mass;
            moment += particle.position * particle.mass;
            momentum += particle.velocity * particle.mass;
        }
        let (centre, mut inertia, mut twist) = (moment / mass, 0.0, 0.0);
        for particle in particles {
            let arm = particle.position - centre;
            inertia += particle.mass * arm.length_squared();
            twist += particle.mass * arm.cross(particle.velocity);
        }
        let inertia = inertia.at_least(f64::MIN_POSITIVE);
        Self { mass, centre, velocity: momentum / mass, inertia, spin: twist / inertia }
    }

    /// Gives skins that have taken over its mass its momentum and its angular momentum too, by a rigid motion.
    pub fn impose(&self, skins: &mut [Strand]) {
        let now = Self::of(skins.iter());
        let (impulse, twist) =
            ((self.velocity - now.velocity) * now.mass, self.spin * self.inertia - now.spin * now.inertia);
        for particle in skins.iter_mut().flat_map(|skin| &mut skin.particles) {
            particle.velocity += now.response(particle, impulse, twist);
        }
    }

    /// What an impulse and an angular impulse would do to a particle's velocity if the body were rigid.
    pub fn response(&self, particle: &Particle, impulse: DVec2, twist: f64) -> DVec2 {
        impulse / self.mass + (particle.position - self.centre).perp() * (twist / self.inertia)
    }
}

/// The angle by which the shapes at rest best fit some skins, from −π to π: `atan2(Σ m q × r, Σ m q·r)`, for each
/// particle's arm `r` and its arm at rest `q`.
pub(super) fn best_fit_angle<'a>(skins: impl Iterator<Item = &'a Strand>) -> f64 {
    let (mut sine, mut cosine) = (0.0, 0.0);
    for skin in skins {
        let centre = skin.centre().0;
        for particle in &skin.particles {
            let (rest, arm) = (particle.rest.double() * particle.mass, particle.position - centre);
            sine += rest.cross(arm);
            cosine += rest.dot(arm);
        }
    }
    libm::atan2(sine, cosine)
}

/// A vector turned by an angle, at full precision.
pub(super) fn turned(vector: DVec2, angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    vector * cos + vector.perp() * sin
}
