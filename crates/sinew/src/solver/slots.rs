//! The bodies of one part, in the compact form that substeps work on.

use super::tuning::Tuning;
use super::wide::Quad;
use crate::dynamics::{GROUND, NONE, Store};
use crate::math::Real;
use crate::prefetch::{AHEAD, prefetch};

/// How far back a body is looked for among the guests. A second copy of one does no harm, since none is written to.
const GUEST_SEARCH: usize = 8;

/// First come the members, which constraints move. Then the *scrap* slot, which takes the writes of idle lanes; the
/// *still* slot, which stands for all that is at rest; and *guests*, which are kinematic.
#[derive(Default)]
pub(crate) struct Slots {
    pub bodies: Vec<u32>,
    pub members: usize,
    pub velocity: Vec<Quad>,
    /// How far each has moved and turned in this step.
    pub delta: Vec<Quad>,
    /// Inverse mass and inverse inertia.
    pub mass: Vec<Quad>,
    /// What forces add to the velocity in a substep.
    push: Vec<Quad>,
    /// The share of the velocity that outlasts a substep.
    keep: Vec<Quad>,
    /// The velocity in this substep before any constraint acted.
    free: Vec<Quad>,
}

impl Slots {
    /// Ends the list of members.
    pub fn close(&mut self) {
        self.members = self.bodies.len();
        self.bodies.extend([GROUND; 2]);
    }

    pub fn trade_buffers(&mut self, other: &mut Self) {
        self.quads().into_iter().zip(other.quads()).for_each(|(own, other)| std::mem::swap(own, other));
    }

    fn quads(&mut self) -> [&mut Vec<Quad>; 6] {
        [&mut self.velocity, &mut self.delta, &mut self.mass, &mut self.push, &mut self.keep, &mut self.free]
    }

    pub fn scrap(&self) -> u32 {
        self.members as u32
    }

    /// The slot for a body that constraints don't move; `NONE` is one at rest.
    pub fn admit(&mut self, body: u32) -> u32 {
        if body == NONE {
            return self.scrap() + 1;
        }
        let from = (self.members + 2).max(self.bodies.len().saturating_sub(GUEST_SEARCH));
        let known = (from..self.bodies.len()).find(|&slot| self.bodies[slot] == body);
        known.unwrap_or_else(|| {
            self.bodies.push(body);
            self.bodies.len() - 1
        }) as u32
    }

    /// The velocities that constraints may write to: the members', and the scrap slot last.
    #[inline(always)]
    pub fn writable(&mut self) -> &mut [Quad] {
        &mut self.velocity[..=self.members]
    }

    /// Copies the bodies in, and applies the first substep's forces.
    #[inline(always)]
    pub fn load(&mut self, store: &Store, tuning: &Tuning) {
        let (count, h) = (self.bodies.len(), tuning.h);
        self.delta.clear();
        self.quads().into_iter().for_each(|quads| quads.resize(count, [0.0; 4]));
        for (slot, &body) in self.bodies.iter().enumerate() {
            prefetch(store.bodies.peek(self.bodies.get(slot + AHEAD)));
            let body = &store.bodies[body];
            let push = (store.settings.gravity * body.gravity_scale + body.force * body.inv_mass) * h;
            let keep = |damping: f32| if damping == 0.0 { 1.0 } else { 1.0 / (1.0 + h * damping) };
            let linear = keep(body.linear_damping);
            self.velocity[slot] = [body.velocity.x, body.velocity.y, body.spin, 0.0];
            self.free[slot] = self.velocity[slot];
            self.mass[slot] = [body.inv_mass, body.inv_inertia, 0.0, 0.0];
            self.push[slot] = [push.x, push.y, body.torque * body.inv_inertia * h, 0.0];
            self.keep[slot] = [linear, linear, keep(body.angular_damping), 0.0];
        }
        self.accelerate(tuning);
    }

    /// Applies a substep's forces, and again the impulses of the last substep.
    ///
    /// All that constraints did to a body in that substep is its velocity less its free velocity. Adding that once more
    /// is a warm start that costs no pass over the constraints.
    #[inline(always)]
    pub fn accelerate(&mut self, tuning: &Tuning) {
        let limit = [tuning.max_speed, tuning.max_speed, tuning.max_spin, 0.0];
        let state = self.velocity[..self.members].iter_mut().zip(&mut self.free);
        for ((velocity, free), (push, keep)) in state.zip(self.push.iter().zip(&self.keep)) {
            let (old, old_free) = (*velocity, *free);
            *free = std::array::from_fn(|k| (old[k] * keep[k] + push[k]).between(-limit[k], limit[k]));
            *velocity = std::array::from_fn(|k| free[k] + (old[k] - old_free[k]));
        }
    }

    #[inline(always)]
    pub fn advance(&mut self, tuning: &Tuning) {
        let limit = [tuning.max_speed, tuning.max_speed, tuning.max_spin, 0.0];
        for (delta, velocity) in self.delta.iter_mut().zip(&self.velocity) {
            *delta = std::array::from_fn(|k| delta[k] + velocity[k].between(-limit[k], limit[k]) * tuning.h);
        }
    }

    /// Sets a member's velocity from elsewhere, forces included.
    pub fn overrule(&mut self, slot: usize, velocity: Quad) {
        (self.velocity[slot], self.free[slot]) = (velocity, velocity);
        (self.push[slot], self.keep[slot]) = ([0.0; 4], [1.0; 4]);
    }
}
