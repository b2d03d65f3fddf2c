//! The bodies of one partition, in the compact form that substeps work on, and their integration by semi-implicit
//! Euler:
//!
//! ```text
//! v ← v/(1 + h·damping) + h·(g + F/m) + constraint impulses/m,    x ← x + h·v
//! ```

use std::mem::swap;

use super::iterative::Edge;
use super::strain::Sag;
use super::tuning::Tuning;
use crate::dynamics::{BodyData, BodyIndex, GROUND, Store};
use crate::index::Idx;
use crate::math::Real;
use crate::prefetch::{AHEAD, prefetch};
use crate::simd::Quad;

/// A quad from an expression for each of its numbers. Unlike `array::from_fn`, it is unrolled in a build for size too.
macro_rules! quad {
    (|$k:ident| $number:expr) => {
        quad!($k, $number, 0 1 2 3)
    };
    ($k:ident, $number:expr, $($index:literal)*) => {
        [$({ let $k = $index; $number }),*]
    };
}

/// How many slots back a kinematic body is looked for. A second copy does no harm, since none is written to.
const KINEMATIC_SEARCH: usize = 8;

/// A body is known by its *slot*. First come the dynamic bodies. Then the *dummy* slot, which takes the writes of idle
/// lanes; one slot that stands for all static and sleeping bodies; and the kinematic bodies.
#[derive(Default)]
pub(crate) struct SolverBodies {
    pub ids: Vec<BodyIndex>,
    pub dynamic_count: usize,
    pub velocity: Vec<Quad>,
    /// How far each body has moved and turned in this step.
    pub delta: Vec<Quad>,
    /// Inverse mass and inverse inertia, and for measuring strain the least and the greatest extent.
    pub inv_mass: Vec<Quad>,
    /// For measuring strain: the centre and the velocity at the start of the step.
    pub start: Vec<Quad>,
    /// What forces add to the velocity in a substep.
    force_dv: Vec<Quad>,
    /// The fraction of the velocity that damping leaves in a substep.
    damping_factor: Vec<Quad>,
    /// The velocity in this substep before any constraint acted.
    free_velocity: Vec<Quad>,
    /// How many iterated joints each body has. It is kept for as long as `ids`.
    pub joint_counts: Vec<u16>,
    /// The dynamic slots in the order of their bodies, if threads share the saving; otherwise empty.
    pub sorted: Vec<u32>,
    /// Filled at the end of the step.
    pub sags: Vec<Sag>,
}

impl SolverBodies {
    /// Ends the list of dynamic bodies.
    pub fn end_dynamic(&mut self) {
        self.dynamic_count = self.ids.len();
        self.ids.extend([GROUND; 2]);
        self.sorted.clear();
    }

    pub fn swap_scratch(&mut self, other: &mut Self) {
        self.scratch().into_iter().zip(other.scratch()).for_each(|(own, other)| swap(own, other));
        swap(&mut self.sags, &mut other.sags);
    }

    pub fn swap_results(&mut self, other: &mut Self) {
        swap(&mut self.velocity, &mut other.velocity);
        swap(&mut self.delta, &mut other.delta);
    }

    fn scratch(&mut self) -> [&mut Vec<Quad>; 5] {
        [&mut self.inv_mass, &mut self.start, &mut self.force_dv, &mut self.damping_factor, &mut self.free_velocity]
    }

    /// Lets [`results`](Self::results) find the bodies of a range without a look at the others.
    pub fn sort(&mut self) {
        if self.sorted.is_empty() {
            self.sorted.extend(0..self.dynamic_count as u32);
            self.sorted.sort_unstable_by_key(|&slot| self.ids[slot as usize]);
        }
    }

    /// Visits those of its dynamic bodies that are in a range of the store's, which starts at the index `first`, with the
    /// velocity and the move of each. Unless it has been sorted, the range must be the whole.
    #[inline(always)]
    pub fn results(
        &self,
        first: usize,
        bodies: &mut [BodyData],
        mut visit: impl FnMut(BodyIndex, &mut BodyData, Quad, Quad),
    ) {
        let place_of = |bound: usize| self.sorted.partition_point(|&slot| self.ids[slot as usize].usize() < bound);
        let places = if self.sorted.is_empty() {
            0..self.dynamic_count
        } else {
            place_of(first)..place_of(first + bodies.len())
        };
        let slot_at = |place: usize| self.sorted.get(place).map_or(place, |&slot| slot as usize);
        for place in places {
            let ahead =
                self.ids.get(slot_at(place + AHEAD)).and_then(|index| bodies.get(index.usize().wrapping_sub(first)));
            prefetch(ahead.map(|body| &body.centre));
            prefetch(ahead.map(|body| &body.angle));
            let slot = slot_at(place);
            visit(self.ids[slot], &mut bodies[self.ids[slot].usize() - first], self.velocity[slot], self.delta[slot]);
        }
    }

    pub fn dummy(&self) -> u32 {
        self.dynamic_count as u32
    }

    /// The slot for a body that constraints don't move; `NONE` is one at rest.
    pub fn slot_for_immovable(&mut self, body: BodyIndex) -> u32 {
        if body == BodyIndex::NONE {
            return self.dummy() + 1;
        }
        let from = (self.dynamic_count + 2).max(self.ids.len().saturating_sub(KINEMATIC_SEARCH));
        let known = (from..self.ids.len()).find(|&slot| self.ids[slot] == body);
        known.unwrap_or_else(|| {
            self.ids.push(body);
            self.ids.len() - 1
        }) as u32
    }

    /// The velocities that constraints may write to: those of the dynamic bodies, and the dummy slot last.
    #[inline(always)]
    pub fn writable(&mut self) -> &mut [Quad] {
        &mut self.velocity[..=self.dynamic_count]
    }

    /// Copies the bodies in, and applies the first substep's forces.
    #[inline(always)]
    pub fn load(&mut self, store: &Store, tuning: &Tuning) {
        let (count, h) = (self.ids.len(), tuning.h);
        self.delta.clear();
        self.sags.clear();
        self.sags.resize(count, Sag::default());
        self.scratch().into_iter().for_each(|quads| quads.resize(count, [0.0; 4]));
        [&mut self.velocity, &mut self.delta].into_iter().for_each(|quads| quads.resize(count, [0.0; 4]));
        for (slot, &index) in self.ids.iter().enumerate() {
            let ahead = store.bodies.peek(self.ids.get(slot + AHEAD));
            prefetch(ahead.map(|body| &body.centre));
            prefetch(ahead.map(|body| &body.angle));
            let body = &store.bodies[index];
            let gravity = store.gravity_for_step(index, body.centre, body.velocity, h);
            let force_dv = (gravity * body.gravity_scale + body.force * body.inv_mass) * h;
            let damping_factor = |damping: f32| if damping == 0.0 { 1.0 } else { 1.0 / (1.0 + h * damping) };
            let linear = damping_factor(body.linear_damping);
            self.velocity[slot] = [body.velocity.x, body.velocity.y, body.spin, 0.0];
            self.free_velocity[slot] = self.velocity[slot];
            self.inv_mass[slot] = [body.inv_mass, body.inv_inertia, body.min_extent, body.max_extent];
            self.start[slot] = [body.centre.x, body.centre.y, body.velocity.x, body.velocity.y];
            self.force_dv[slot] = [force_dv.x, force_dv.y, body.torque * body.inv_inertia * h, 0.0];
            self.damping_factor[slot] = [linear, linear, damping_factor(body.angular_damping), 0.0];
        }
        self.integrate_velocities(tuning);
    }

    /// Applies a substep's forces, and again the impulses of the last substep.
    ///
    /// All that constraints did to a body in that substep is its velocity less its free velocity. Adding that once more
    /// is a warm start that costs no pass over the constraints.
    #[inline(always)]
    pub fn integrate_velocities(&mut self, tuning: &Tuning) {
        let limit = [tuning.max_speed, tuning.max_speed, tuning.max_spin, 0.0];
        let state = self.velocity[..self.dynamic_count].iter_mut().zip(&mut self.free_velocity);
        for ((velocity, free_velocity), (force_dv, damping_factor)) in
            state.zip(self.force_dv.iter().zip(&self.damping_factor))
        {
            let (old, old_free) = (*velocity, *free_velocity);
            *free_velocity = quad!(|k| (old[k] * damping_factor[k] + force_dv[k]).between(-limit[k], limit[k]));
            *velocity = quad!(|k| free_velocity[k] + (old[k] - old_free[k]));
        }
    }

    #[inline(always)]
    pub fn integrate_positions(&mut self, tuning: &Tuning) {
        let limit = [tuning.max_speed, tuning.max_speed, tuning.max_spin, 0.0];
        for (delta, velocity) in self.delta.iter_mut().zip(&self.velocity) {
            *delta = quad!(|k| delta[k] + velocity[k].between(-limit[k], limit[k]) * tuning.h);
        }
    }

    pub fn count_joints<'a>(&mut self, joints: impl Iterator<Item = &'a Edge>) {
        self.joint_counts.clear();
        self.joint_counts.resize(self.ids.len(), 0);
        for slot in joints.flat_map(|joint| joint.slots) {
            self.joint_counts[slot as usize] = self.joint_counts[slot as usize].saturating_add(1);
        }
    }

    /// Notes how far a constraint between two slots gave way.
    #[inline(always)]
    pub fn note_sag(&mut self, [a, b]: [u32; 2], sag: Sag) {
        self.sags[a as usize].merge(sag);
        self.sags[b as usize].merge(sag);
    }

    /// Sets a dynamic body's velocity, with this substep's forces already in it.
    pub fn set_velocity(&mut self, slot: usize, velocity: Quad) {
        (self.velocity[slot], self.free_velocity[slot]) = (velocity, velocity);
        (self.force_dv[slot], self.damping_factor[slot]) = ([0.0; 4], [1.0; 4]);
    }
}
