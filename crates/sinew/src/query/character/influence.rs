//! What a character and the things that it touches do to each other.

use crate::dynamics::{Store, Strand};
use crate::math::{Real, Rotation, Vec2};
use crate::query::Found;

impl Store {
    /// How far a point of a surface will move in the next step.
    pub(super) fn surface_travel(&self, at: &Found) -> Vec2 {
        let (piece, step) = (&self.pieces[at.piece], self.settings.step());
        let body = &self.bodies[piece.body];
        let belt = -at.normal.perp() * (self.colliders[piece.collider].material.surface_speed * step);
        let Some(strand) = &body.strand else {
            // The chord rather than the tangent, or what rides a wheel would drift outward.
            let arm = at.point - body.centre;
            return belt + body.velocity * step + (Rotation::new(body.spin * step) * arm - arm);
        };
        let velocities =
            fractions(strand, at).map(|(particle, fraction)| strand.particles[particle].velocity.single() * fraction);
        belt + (velocities[0] + velocities[1]) * step
    }

    /// Speeds up what was walked into, to no more than `velocity`. Returns whether it gives way. A rope that stops
    /// a character has given all that it will.
    pub(super) fn shove(&mut self, at: &Found, velocity: Vec2, force: f32) -> bool {
        let index = self.pieces[at.piece].body;
        let body = &self.bodies[index];
        let can_give = body.is_dynamic() && force > 0.0 && self.as_rope(index).is_none();
        let Some(direction) = velocity.normalized().filter(|_| can_give) else { return false };
        let gain = (velocity - body.velocity).dot(direction).between(0.0, force * self.settings.step() / body.mass);
        if body.strand.is_some() {
            let particles = &mut self.strand_mut(index).particles;
            particles.iter_mut().for_each(|particle| particle.velocity += (direction * gain).double());
            self.bodies[index].summarise_strand();
            self.refit(index);
        } else {
            // Through its centre: pushed at the corner where they touch, a crate would tip or spin.
            self.set_motion(index, body.velocity + direction * gain, body.spin);
        }
        true
    }

    /// Presses on a point of a surface throughout the next step.
    pub(super) fn weigh_on(&mut self, at: &Found, weight: Vec2) {
        let index = self.pieces[at.piece].body;
        if weight == Vec2::ZERO || !self.bodies[index].is_dynamic() {
            return;
        }
        self.wake(index);
        let body = &mut self.bodies[index];
        if let Some(strand) = &mut body.strand {
            fractions(strand, at)
                .into_iter()
                .for_each(|(particle, fraction)| strand.particles[particle].force += weight * fraction);
        } else {
            body.force += weight;
            body.torque += (at.point - body.centre).cross(weight);
        }
    }
}

/// The particles at the ends of a link, each with its weight in a point of that link.
fn fractions(strand: &Strand, at: &Found) -> [(usize, f32); 2] {
    let link = at.link as usize;
    let [start, end] = strand.ends(link);
    let fraction = at.point.double().fraction_along(start, end) as f32;
    [(link, 1.0 - fraction), (strand.after(link), fraction)]
}
