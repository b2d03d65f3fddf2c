//! Pushing and moving a rope, or one piece of it.

use crate::dynamics::{BodyIndex, Store};
use crate::error::{Result, check};
use crate::math::{DVec2, Vec2};

/// Some pieces of a rope, which the calls act on as one.
pub(super) struct Pieces<'a> {
    pub store: &'a mut Store,
    pub bodies: &'a [BodyIndex],
}

impl Pieces<'_> {
    fn mass(&self) -> f64 {
        self.bodies.iter().map(|&body| self.store.strand(body).mass()).sum()
    }

    /// The piece, the link and the fraction along that.
    fn nearest(&self, point: Vec2) -> Result<(BodyIndex, usize, f64)> {
        let point = check::point("point", point)?.double();
        let body = self.store.nearest_strand(self.bodies.iter().copied(), point);
        let strand = self.store.strand(body);
        let (link, fraction) = strand.locate(strand.nearest_along(point).0);
        Ok((body, link, fraction))
    }

    fn add_velocity(self, change: DVec2) {
        for &body in self.bodies {
            self.store.set_particle_velocities(body, |_, particle| particle.velocity + change);
        }
    }

    pub fn apply_force(self, force: Vec2) -> Result<()> {
        let acceleration = check::point("force", force)?.double() / self.mass();
        for &body in self.bodies {
            for particle in &mut self.store.strand_mut(body).particles {
                particle.force += (acceleration * particle.mass).single();
            }
        }
        Ok(())
    }

    pub fn apply_force_at(self, force: Vec2, point: Vec2) -> Result<()> {
        let force = check::point("force", force)?;
        let (body, link, fraction) = self.nearest(point)?;
        let particles = &mut self.store.strand_mut(body).particles;
        particles[link].force += force * (1.0 - fraction as f32);
        particles[link + 1].force += force * fraction as f32;
        Ok(())
    }

    pub fn apply_impulse(self, impulse: Vec2) -> Result<()> {
        let change = check::point("impulse", impulse)?.double() / self.mass();
        self.add_velocity(change);
        Ok(())
    }

    pub fn apply_impulse_at(self, impulse: Vec2, point: Vec2) -> Result<()> {
        let impulse = check::point("impulse", impulse)?.double();
        let (body, link, fraction) = self.nearest(point)?;
        self.store.set_particle_velocities(body, |index, particle| {
            let part = match index.wrapping_sub(link) {
                0 => impulse * (1.0 - fraction),
                1 => impulse * fraction,
                _ => DVec2::ZERO,
            };
            particle.velocity + part / particle.mass
        });
        Ok(())
    }

    pub fn set_velocity(self, velocity: Vec2) -> Result<()> {
        let velocity = check::point("velocity", velocity)?.double();
        let strands = self.bodies.iter().map(|&body| self.store.strand(body));
        let change = velocity - strands.map(|strand| strand.centre().1 * strand.mass()).sum::<DVec2>() / self.mass();
        self.add_velocity(change);
        Ok(())
    }

    pub fn translate(self, offset: Vec2) -> Result<()> {
        let offset = check::point("offset", offset)?;
        self.store.settings.check_position("offset", self.store.bodies[self.bodies[0]].centre + offset)?;
        for &body in self.bodies {
            self.store.reshape_strand(body, |strand| {
                for particle in &mut strand.particles {
                    (particle.position, particle.travel) = (particle.position + offset.double(), Vec2::ZERO);
                }
            });
        }
        Ok(())
    }
}
