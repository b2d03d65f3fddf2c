//! What moves a strand's particles besides constraints: gravity, forces, drag and shape memory.

use std::ops::Range;

use super::StepContext;
use super::nodes::Nodes;
use crate::dynamics::{BodyIndex, Spring, Strand};
use crate::math::{DVec2, Vec2, dvec2};

/// The particles of one strand.
pub(super) struct Particles {
    pub body: BodyIndex,
    pub nodes: Range<usize>,
    /// Whether a force acts on any.
    pub has_forces: bool,
}

impl Particles {
    /// Gives each a node.
    pub fn load(body: BodyIndex, nodes: &mut Nodes, ctx: &StepContext) -> Self {
        let (particles, first) = (&ctx.store.strand(body).particles, nodes.count() as usize);
        nodes.push_particles(particles, ctx.warm_scale());
        nodes.sample_gravity(ctx.store, body, first, ctx.h);
        let has_forces = particles.iter().any(|particle| particle.force != Vec2::ZERO);
        Self { body, nodes: first..first + particles.len(), has_forces }
    }

    pub fn integrate_velocities(&self, nodes: &mut Nodes, ctx: &StepContext) {
        let (body, strand) = (&ctx.store.bodies[self.body], ctx.store.strand(self.body));
        if let Some(memory) = strand.memory {
            match_shape(
                strand,
                memory,
                &nodes.position[self.nodes.clone()],
                &mut nodes.velocity[self.nodes.clone()],
                ctx.h,
            );
        }
        let damping_factor = 1.0 / (1.0 + ctx.h * f64::from(body.linear_damping));
        let fall = |velocity: &mut DVec2, gravity: Vec2| {
            *velocity = (*velocity + (gravity * body.gravity_scale).double() * ctx.h) * damping_factor;
        };
        let velocities = nodes.velocity[self.nodes.clone()].iter_mut();
        if ctx.store.has_fields() {
            velocities.zip(&nodes.gravity[self.nodes.clone()]).for_each(|(velocity, &gravity)| fall(velocity, gravity));
        } else {
            let gravity = ctx.store.settings.gravity;
            velocities.for_each(|velocity| fall(velocity, gravity));
        }
        if self.has_forces {
            for (particle, node) in strand.particles.iter().zip(self.nodes.clone()) {
                nodes.velocity[node] += particle.force.double() * (ctx.h * nodes.inv_mass[node]);
            }
        }
    }

    pub fn integrate_positions(&self, nodes: &mut Nodes, ctx: &StepContext) {
        let (limit, velocities) = (f64::from(ctx.store.settings.max_speed()), &mut nodes.velocity[self.nodes.clone()]);
        // A test of all at once takes vector instructions, and the cap does not.
        let is_fast = |velocity: &DVec2| (velocity.x.abs() > 0.7 * limit) | (velocity.y.abs() > 0.7 * limit);
        if velocities.iter().fold(false, |any, velocity| any | is_fast(velocity)) {
            velocities.iter_mut().for_each(|velocity| *velocity = velocity.capped(limit));
        }
        for (position, &velocity) in nodes.position[self.nodes.clone()].iter_mut().zip(&*velocities) {
            *position += velocity * ctx.h;
        }
    }
}

/// Pulls each particle toward its position in the shape at rest, laid over them as well as it fits (Müller and others,
/// 2005). It damps only what is no rigid motion, so it changes neither momentum nor angular momentum.
fn match_shape(strand: &Strand, memory: Spring, positions: &[DVec2], velocities: &mut [DVec2], h: f64) {
    let masses = || strand.particles.iter().map(|particle| particle.mass);
    let total: f64 = masses().sum();
    let centre = masses().zip(positions).map(|(mass, &position)| position * mass).sum::<DVec2>() / total;
    let drift = masses().zip(&*velocities).map(|(mass, &velocity)| velocity * mass).sum::<DVec2>() / total;
    let rest_centre =
        strand.particles.iter().map(|particle| particle.rest.double() * particle.mass).sum::<DVec2>() / total;
    let (mut fit, mut momentum, mut inertia) = (DVec2::ZERO, 0.0, f64::MIN_POSITIVE);
    for ((particle, &position), &velocity) in strand.particles.iter().zip(positions).zip(&*velocities) {
        let (rest, arm) = (particle.rest.double() - rest_centre, position - centre);
        fit += dvec2(rest.dot(arm), rest.cross(arm)) * particle.mass;
        momentum += particle.mass * arm.cross(velocity);
        inertia += particle.mass * arm.length_squared();
    }
    let (turn, spin) = (fit.normalized().unwrap_or(DVec2::X), momentum / inertia);
    let omega = std::f64::consts::TAU * f64::from(memory.hertz);
    let a = h * omega * (2.0 * f64::from(memory.damping) + h * omega);
    for ((particle, &position), velocity) in strand.particles.iter().zip(positions).zip(velocities) {
        let (rest, arm) = (particle.rest.double() - rest_centre, position - centre);
        let (error, deformation_velocity) =
            (arm - (turn * rest.x + turn.perp() * rest.y), *velocity - drift - arm.perp() * spin);
        *velocity -= (deformation_velocity * a + error * (h * omega * omega)) / (1.0 + a);
    }
}
