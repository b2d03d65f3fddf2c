//! Damps the slow wobbles of skins.
//!
//! The dampers of a wall's bends act in proportion to a mode's frequency, so they leave its slowest modes ringing. A box
//! would sway for a quarter of a minute. This is the other term of Rayleigh damping, in proportion to mass. It acts only
//! on what is no rigid motion, so it changes neither momentum nor angular momentum.

use std::f64::consts::TAU;

use super::Softs;
use super::motion::Motion;
use crate::dynamics::{Store, Thing};

/// The rate of that damping, as a fraction of the wall's `ζ·ω`.
const RATE: f64 = 0.03;

impl Softs {
    pub fn damp_wobbles(&self, store: &mut Store) {
        if self.arena.len() == 0 {
            return;
        }
        let step = f64::from(store.settings.step());
        for awake_index in 0..store.graph.awake().len() {
            let body = &mut store.bodies[store.graph.awake()[awake_index]];
            let Some(skin) = body.strand.as_deref_mut().filter(|strand| strand.filling.is_none()) else { continue };
            let Thing::Soft(id) = body.owner else { continue };
            let (wall, motion) = (self.arena[id.index()].material.wall, Motion::of(std::iter::once(&*skin)));
            let kept = 1.0 / (1.0 + step * RATE * TAU * f64::from(wall.hertz * wall.damping));
            for particle in &mut skin.particles {
                let rigid = motion.velocity + (particle.position - motion.centre).perp() * motion.spin;
                particle.velocity = rigid.lerp(particle.velocity, kept);
            }
        }
    }
}
