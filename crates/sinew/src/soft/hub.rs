//! A tyre on a hub. Each vertex hangs on a springy spoke. As in a bicycle's wheel the spokes lean forward and back by
//! turns, so that they carry torque as well as load.

use std::f32::consts::TAU;

use crate::dynamics::{BodyId, BodyIndex, JointData, JointDef, Spring, Store, Tie};
use crate::error::{Result, check};
use crate::math::{Real, Vec2};

/// How far from the hub's centre a spoke passes, as a fraction of the distance to its vertex.
const LEAN: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(super) struct Hub {
    pub body: BodyId,
    pub stiffness: f32,
    pub damping: f32,
}

impl Hub {
    /// Checks the numbers, and returns the hub's body.
    pub fn checked(self, store: &Store) -> Result<BodyIndex> {
        check::positive("stiffness", self.stiffness)?;
        check::not_negative("damping", self.damping)?;
        store.find_body(self.body)
    }

    pub fn spokes(self, store: &Store, hub: BodyIndex, tyre: BodyIndex) -> Result<Vec<JointData>> {
        let (body, particles) = (&store.bodies[hub], &store.strand(tyre).particles);
        // Spokes point every way, so half of their stiffness acts along any one.
        let [stiffness, damping] = [self.stiffness, self.damping].map(|whole| 2.0 * whole / particles.len() as f32);
        let centre = body.pose().position;
        let spoke = |(index, end): (usize, Vec2)| {
            let (radius, lean) = (end - centre, if index % 2 == 0 { LEAN } else { -LEAN });
            let start = centre + radius * (LEAN * LEAN) + radius.perp() * (lean * (1.0 - LEAN * LEAN).sqrt());
            // A joint's spring is given as a frequency and a ratio: `ω = √(k / m)` and `ζ = c / (2 m ω)`, for the
            // effective mass `m` along the spoke.
            let lever = (end - start).normalized().map_or(0.0, |direction| direction.cross(start - body.centre));
            let inv_mass = 1.0 / store.bodies[tyre].mass + body.inv_mass + lever * lever * body.inv_inertia;
            let omega = (stiffness * inv_mass).sqrt();
            let ratio = (0.5 * damping * inv_mass / omega).between(0.0, 1e6);
            let spring = Spring::new((omega / TAU).between(1e-6, 1e6), ratio);
            JointDef::distance(Tie::World, Tie::World, start, end).spring(spring).data(store, [hub, tyre])
        };
        particles.iter().map(|particle| particle.position.single()).enumerate().map(spoke).collect()
    }
}
