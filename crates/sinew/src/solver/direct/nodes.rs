//! Nodes: the unknowns of the direct solver, two numbers each. A particle is one node, and a rigid body two: its
//! velocity, and its spin with a number to spare.

use std::slice::SliceIndex;

use crate::dynamics::{BodyData, BodyIndex, Particle, Store};
use crate::math::{DVec2, Rotation, Vec2, dvec2, vec2};
use crate::simd::Quad;
use crate::solver::bodies::SolverBodies;

/// A node that is always at rest, for a row that needs fewer than it has room for.
pub(super) const DUMMY_NODE: u32 = 0;

#[derive(Default)]
pub(super) struct Nodes {
    /// Of particles alone.
    pub position: Vec<DVec2>,
    pub velocity: Vec<DVec2>,
    /// The change of velocity that the last direct solve made.
    pub warm_dv: Vec<DVec2>,
    /// The part of the velocity that only undoes errors of position, in the systems that have worked it out.
    pub correction: Vec<DVec2>,
    pub mass: Vec<f64>,
    /// Zero for what constraints don't move.
    pub inv_mass: Vec<f64>,
    /// Of particles alone, and only in a world with fields.
    pub gravity: Vec<Vec2>,
    pub rigid_bodies: Vec<RigidBody>,
}

impl Nodes {
    pub fn reset(&mut self) {
        [&mut self.position, &mut self.velocity, &mut self.warm_dv, &mut self.correction]
            .into_iter()
            .for_each(Vec::clear);
        self.mass.clear();
        self.inv_mass.clear();
        self.rigid_bodies.clear();
        self.push(DVec2::ZERO, DVec2::ZERO, DVec2::ZERO, 0.0);
    }

    /// No impulse moves [`DUMMY_NODE`], but one that has overflowed would leave NaN there for all to read.
    pub fn clear_dummy(&mut self) {
        self.velocity[DUMMY_NODE as usize] = DVec2::ZERO;
    }

    pub fn count(&self) -> u32 {
        self.mass.len() as u32
    }

    /// Adds a node. Without a mass it keeps its velocity.
    #[inline(always)]
    pub fn push(&mut self, position: DVec2, velocity: DVec2, warm_dv: DVec2, mass: f64) {
        self.position.push(position);
        self.velocity.push(velocity);
        self.warm_dv.push(if mass > 0.0 { warm_dv } else { DVec2::ZERO });
        self.mass.push(if mass > 0.0 { mass } else { 1.0 });
        self.inv_mass.push(if mass > 0.0 { 1.0 / mass } else { 0.0 });
    }

    pub fn push_particles(&mut self, particles: &[Particle], warm_scale: f64) {
        self.position.extend(particles.iter().map(|particle| particle.position));
        self.velocity.extend(particles.iter().map(|particle| particle.velocity));
        self.warm_dv.extend(particles.iter().map(|particle| particle.warm_dv * warm_scale));
        self.mass.extend(particles.iter().map(|particle| particle.mass));
        self.inv_mass.extend(particles.iter().map(|particle| 1.0 / particle.mass));
    }

    /// Finds the gravity at the nodes from `first` on, which are the particles of `body`, for a step of substeps `h`.
    pub fn sample_gravity(&mut self, store: &Store, body: BodyIndex, first: usize, h: f64) {
        if store.has_fields() {
            self.gravity.resize(first, Vec2::ZERO);
            self.gravity.extend(self.position[first..].iter().zip(&self.velocity[first..]).map(
                |(position, velocity)| store.gravity_for_step(body, position.single(), velocity.single(), h as f32),
            ));
        }
    }

    /// Adds a rigid body, and returns its index in `rigid_bodies`.
    pub fn push_rigid_body(
        &mut self,
        index: BodyIndex,
        body: &BodyData,
        slot: u32,
        bodies: &SolverBodies,
        warm_scale: f64,
    ) -> u32 {
        let moves = (slot as usize) < bodies.dynamic_count;
        let (node, [x, y, spin]) = (self.count(), body.warm_dv.map(|change| f64::from(change) * warm_scale));
        let mass = |mass: f32, inverse: f32| if moves && inverse > 0.0 { mass.into() } else { 0.0 };
        self.push(DVec2::ZERO, body.velocity.double(), dvec2(x, y), mass(body.mass, body.inv_mass));
        self.push(DVec2::ZERO, dvec2(body.spin.into(), 0.0), dvec2(spin, 0.0), mass(body.inertia, body.inv_inertia));
        let (centre, rotation) = (body.centre.double(), body.rotation);
        let applied = [DVec2::ZERO; 2];
        self.rigid_bodies.push(RigidBody {
            body: index,
            slot,
            node,
            moves,
            start: (centre, rotation),
            centre,
            rotation,
            turn: 0.0,
            applied,
        });
        self.rigid_bodies.len() as u32 - 1
    }

    /// Takes the rigid bodies' velocities over from the iterative solver.
    pub fn read_velocities(&mut self, bodies: &SolverBodies) {
        for rigid in self.rigid_bodies.iter_mut().filter(|rigid| rigid.moves) {
            self.velocity[rigid.node as usize..][..2].copy_from_slice(&as_nodes(bodies.velocity[rigid.slot as usize]));
        }
    }

    /// Hands the velocities of some rigid bodies back to the iterative solver.
    pub fn write_velocities(
        &mut self,
        chosen: impl SliceIndex<[RigidBody], Output = [RigidBody]>,
        bodies: &mut SolverBodies,
    ) {
        for rigid in self.rigid_bodies[chosen].iter_mut().filter(|rigid| rigid.moves) {
            let (linear, angular) = (self.velocity[rigid.node as usize], self.velocity[rigid.node as usize + 1]);
            let new = [linear.x as f32, linear.y as f32, angular.x as f32, 0.0];
            let old = as_nodes(std::mem::replace(&mut bodies.velocity[rigid.slot as usize], new));
            rigid.applied = [rigid.applied[0] + (linear - old[0]), rigid.applied[1] + (angular - old[1])];
        }
    }

    /// Takes back the iterative solver's warm start as far as it repeats what the direct solver did.
    pub fn undo_warm_start(&mut self) {
        for rigid in &self.rigid_bodies {
            self.velocity[rigid.node as usize] -= rigid.applied[0];
            self.velocity[rigid.node as usize + 1] -= rigid.applied[1];
        }
    }

    /// Moves the rigid bodies to where the partition has integrated them.
    pub fn read_poses(&mut self, bodies: &SolverBodies) {
        for rigid in &mut self.rigid_bodies {
            let [x, y, turn, _] = bodies.delta[rigid.slot as usize];
            rigid.centre = rigid.start.0 + vec2(x, y).double();
            (rigid.rotation, rigid.turn) = (Rotation::new(turn) * rigid.start.1, turn);
        }
    }
}

#[inline(always)]
fn as_nodes([x, y, spin, _]: Quad) -> [DVec2; 2] {
    [vec2(x, y).double(), dvec2(spin.into(), 0.0)]
}

/// A rigid body during a step.
pub(super) struct RigidBody {
    pub body: BodyIndex,
    pub slot: u32,
    /// The node of its velocity. Its spin is in the next node.
    pub node: u32,
    pub moves: bool,
    start: (DVec2, Rotation),
    pub centre: DVec2,
    pub rotation: Rotation,
    pub turn: f32,
    /// The change of velocity and of spin that the direct solver has made in this substep.
    applied: [DVec2; 2],
}

impl RigidBody {
    pub fn nodes(&self) -> [u32; 2] {
        [self.node, self.node + 1]
    }

    /// Where the body's own frame has its origin.
    pub fn origin(&self, local_centre: Vec2) -> DVec2 {
        self.centre - (self.rotation * local_centre).double()
    }
}

/// The Jacobian on a rigid body's two nodes of a push in `direction` at the end of `arm`.
#[inline(always)]
pub(super) fn on_rigid(arm: DVec2, direction: DVec2) -> [DVec2; 2] {
    [direction, dvec2(arm.cross(direction), 0.0)]
}

/// The same on the ends of a link, a fraction of the way along it.
#[inline(always)]
pub(super) fn on_link(fraction: f64, direction: DVec2) -> [DVec2; 2] {
    [direction * (1.0 - fraction), direction * fraction]
}
