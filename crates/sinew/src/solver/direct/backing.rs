//! The mass that backs the boundary of a solid in a [crowd](super::crowd).
//!
//! An iterated contact is as stiff as its particles are heavy, and most of a solid's mass is inside it. But within a
//! substep its triangles drag that mass along. So the crowd is shown heavier particles, and the impulses that it finds
//! are then given to the real ones. A pile needs about half the substeps for that.
//!
//! The crowd must see *every* impulse act on the heavier particles: gravity, the warm start of their triangles and those of
//! a [border](super::border) too. Otherwise it takes what is left unbalanced for `ratio` times as much, and a pile chatters.
//!
//! Showing more than a particle can bring to bear would overshoot. So the boundary as a whole shows no more than the
//! solid's mass, and no particle more than its triangles' implicit stiffness `h·(h + τ)·E` adds.

use super::StepContext;
use super::nodes::Nodes;
use crate::dynamics::Strand;
use crate::math::{DVec2, Real};

/// The least stiffness of a surface for each of its particles, as a fraction of Young's modulus.
const SURFACE_STIFFNESS: f64 = 0.25;

/// The most times its own mass that a particle shows. A sliver that a cut has left would be flung by the impulses found.
const MAX_RATIO: f64 = 3.0;

struct Backed {
    node: usize,
    /// The mass that is shown, over its own.
    ratio: f64,
    inv_mass: f64,
    velocity: DVec2,
}

#[derive(Default)]
pub(super) struct Backing(Vec<Backed>);

impl Backing {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds the boundary of a solid whose nodes start at `first`. Clay that yields drags nothing along.
    pub fn add(&mut self, solid: &Strand, first: usize, mass: f64, ctx: &StepContext) {
        let Some(filling) = solid.filling.as_ref().filter(|it| !it.material.yield_strain.is_finite()) else { return };
        let young = f64::from(filling.material.young);
        let lag = ctx.h + filling.damping_time(mass / young) / solid.area().abs().at_least(f64::MIN_POSITIVE).sqrt();
        let (most, dragged) = (mass / solid.link_count() as f64, SURFACE_STIFFNESS * ctx.h * lag * young);
        self.0.extend(solid.boundary().iter().zip(first..).map(|(particle, node)| {
            let inv_mass = 1.0 / particle.mass;
            let ratio = ((particle.mass + dragged).at_most(most) * inv_mass).between(1.0, MAX_RATIO);
            Backed { node, ratio, inv_mass, velocity: DVec2::ZERO }
        }));
    }

    /// Notes the velocities before the impulses that [`Self::show`] is to scale.
    pub fn note_velocities(&mut self, nodes: &Nodes) {
        self.0.iter_mut().for_each(|backed| backed.velocity = nodes.velocity[backed.node]);
    }

    /// Makes the particles heavier, as if they had been so since their velocities were noted.
    pub fn show(&self, nodes: &mut Nodes) {
        for &Backed { node, ratio, inv_mass, velocity } in &self.0 {
            nodes.velocity[node] = velocity + (nodes.velocity[node] - velocity) * (1.0 / ratio);
            nodes.inv_mass[node] = inv_mass * (1.0 / ratio);
        }
    }

    /// Gives all the impulses since then to the real particles.
    pub fn hide(&self, nodes: &mut Nodes) {
        for &Backed { node, ratio, inv_mass, velocity } in &self.0 {
            nodes.velocity[node] = velocity + (nodes.velocity[node] - velocity) * ratio;
            nodes.inv_mass[node] = inv_mass;
        }
    }
}
