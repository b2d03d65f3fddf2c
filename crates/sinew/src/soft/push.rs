//! Moving some pieces of a soft body as if together they were a rigid body.

use super::Cell;
use super::motion::{Motion, best_fit_angle, turned};
use crate::dynamics::{Store, Strand};
use crate::error::{Result, check};
use crate::math::{DVec2, Real, Vec2};

pub(super) struct Pieces<'a> {
    pub store: &'a mut Store,
    pub cells: &'a [Cell],
}

impl Pieces<'_> {
    fn skins(&self) -> impl Iterator<Item = &Strand> + Clone {
        self.cells.iter().map(|cell| self.store.strand(cell.body))
    }

    /// Only the one that is nearest to a point.
    pub fn nearest(self, point: Vec2) -> Self {
        let index = super::nearest_cell(self.store, self.cells, point);
        Self { cells: &self.cells[index..=index], ..self }
    }

    fn push(self, load: impl FnOnce(&Motion) -> (DVec2, f64)) {
        let motion = Motion::of(self.skins());
        let (force, torque) = load(&motion);
        for cell in self.cells {
            for particle in &mut self.store.strand_mut(cell.body).particles {
                particle.force += (motion.response(particle, force, torque) * particle.mass).single();
            }
        }
    }

    fn strike(self, blow: impl FnOnce(&Motion) -> (DVec2, f64)) {
        let motion = Motion::of(self.skins());
        let (impulse, twist) = blow(&motion);
        for cell in self.cells {
            self.store.set_particle_velocities(cell.body, |_, particle| {
                particle.velocity + motion.response(particle, impulse, twist)
            });
        }
    }

    pub fn set_velocity(self, velocity: Vec2) -> Result<()> {
        let velocity = check::point("velocity", velocity)?.double();
        self.strike(|motion| ((velocity - motion.velocity) * motion.mass, 0.0));
        Ok(())
    }

    pub fn set_spin(self, spin: f32) -> Result<()> {
        let limit = self.store.settings.max_spin();
        let spin = f64::from(check::finite("spin", spin)?.between(-limit, limit));
        self.strike(|motion| (DVec2::ZERO, (spin - motion.spin) * motion.inertia));
        Ok(())
    }

    pub fn teleport(self, centre: Vec2, angle: f32) -> Result<()> {
        let centre = self.store.settings.check_position("centre", centre)?.double();
        let turn = f64::from(check::finite("angle", angle)?) - best_fit_angle(self.skins());
        let old = Motion::of(self.skins());
        for cell in self.cells {
            self.store.reshape_strand(cell.body, |skin| {
                for particle in &mut skin.particles {
                    particle.position = centre + turned(particle.position - old.centre, turn);
                    particle.velocity = old.velocity + turned(particle.velocity - old.velocity, turn);
                    particle.travel = Vec2::ZERO;
                    particle.unload();
                }
            });
        }
        Ok(())
    }

    /// Without a point it acts at the centre of mass.
    pub fn apply_force(self, force: Vec2, point: Option<Vec2>) -> Result<()> {
        self.push(at_point(check::point("force", force)?, point)?);
        Ok(())
    }

    pub fn apply_torque(self, torque: f32) -> Result<()> {
        let torque = check::finite("torque", torque)?.into();
        self.push(|_| (DVec2::ZERO, torque));
        Ok(())
    }

    pub fn apply_impulse(self, impulse: Vec2, point: Option<Vec2>) -> Result<()> {
        self.strike(at_point(check::point("impulse", impulse)?, point)?);
        Ok(())
    }

    pub fn apply_angular_impulse(self, impulse: f32) -> Result<()> {
        let twist = check::finite("impulse", impulse)?.into();
        self.strike(|_| (DVec2::ZERO, twist));
        Ok(())
    }
}

/// A push at a point, as one at the centre of mass and a twist.
fn at_point(push: Vec2, point: Option<Vec2>) -> Result<impl FnOnce(&Motion) -> (DVec2, f64)> {
    let (push, point) = (push.double(), point.map(|point| check::point("point", point)).transpose()?);
    Ok(move |motion: &Motion| (push, point.map_or(0.0, |point| (point.double() - motion.centre).cross(push))))
}
