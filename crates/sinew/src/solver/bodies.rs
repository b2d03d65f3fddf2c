//! The bodies of one partition, in the compact form that substeps work on, and their integration by semi-implicit
//! Euler:
//!
//! ```text
//! v ← v/(1 + h·damping) + h·(g + F/m) + constraint impulses/m,    x ← x + h·v
//! ```

use std::mem::swap;
use std::ops::Range;

use super::iterative::Edge;
use super::moves::BodySaver;
use super::partition::Context;
use super::restitution::Start;
use super::strain::Sag;
use super::tuning::Tuning;
use crate::dynamics::{BodyData, BodyIndex, GROUND, NONE};
use crate::index::Idx;
use crate::prefetch::{AHEAD, prefetch_lines};
use crate::simd::{BLOCK, Kernel, Lanes, Quad};

/// How many slots back a kinematic body is looked for. A second copy does no harm, since none is written to.
const KINEMATIC_SEARCH: usize = 8;

/// A body is known by its *slot*. First come the dynamic bodies. Then the *dummy* slot, which takes the writes of idle
/// lanes; one slot that stands for all static and sleeping bodies; and the kinematic bodies. The lists of quads go
/// on to the end of a block.
#[derive(Default)]
pub(crate) struct SolverBodies {
    pub ids: Vec<BodyIndex>,
    pub dynamic_count: usize,
    /// By the slots from before [`start_over`](Self::start_over): the body, and its new slot or `NONE`.
    pub former: Vec<(BodyIndex, u32)>,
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
    /// The most that any dynamic body has.
    pub most_joints: u16,
    /// The dynamic slots in the order of their bodies, if threads share the saving; otherwise empty.
    pub sorted: Vec<u32>,
    /// Filled at the end of the step.
    pub sags: Vec<Sag>,
}

/// What the vector kernels need of the bodies. The lists are equally long, so one check of a slot does for all.
pub(crate) struct BodyQuads<'a> {
    pub velocity: &'a mut [Quad],
    pub delta: &'a [Quad],
    pub inv_mass: &'a [Quad],
    /// How many velocities constraints may write to: those of the dynamic bodies, and the dummy slot last.
    pub writable: usize,
}

impl SolverBodies {
    pub fn clear(&mut self) {
        self.ids.clear();
        self.sorted.clear();
        self.dynamic_count = 0;
    }

    /// Frees all slots.
    pub fn start_over(&mut self) {
        self.former.clear();
        self.former.extend(self.ids.drain(..).map(|body| (body, NONE)));
    }

    /// Ends the list of dynamic bodies.
    pub fn end_dynamic(&mut self) {
        self.dynamic_count = self.ids.len();
        self.ids.extend([GROUND; 2]);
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

    /// Lets [`save`](Self::save) find the bodies of a range without a look at the others.
    pub fn sort(&mut self) {
        if self.sorted.is_empty() {
            self.sorted.extend(0..self.dynamic_count as u32);
            self.sorted.sort_unstable_by_key(|&slot| self.ids[slot as usize]);
        }
    }

    /// Saves those of its rigid bodies that are in the saver's range, and notes in `starts` how they moved before. Unless
    /// it has been sorted, the range must be the whole.
    pub fn save(&self, saver: &mut BodySaver, starts: &mut [Start]) {
        let (first, place_of) =
            (saver.first, |bound: usize| self.sorted.partition_point(|&slot| self.ids[slot as usize].usize() < bound));
        let places = if self.sorted.is_empty() {
            0..self.dynamic_count
        } else {
            place_of(first)..place_of(first + starts.len())
        };
        let slot_at = |place: usize| self.sorted.get(place).map_or(place, |&slot| slot as usize);
        for place in places {
            if let Some(ahead) = self.ids.get(slot_at(place + 2 * AHEAD)) {
                prefetch_lines(saver.bodies, ahead.usize().wrapping_sub(first), 0..BodyData::SOLVER_LINES);
            }
            let (slot, index) = (slot_at(place), self.ids[slot_at(place)]);
            let body = &saver.bodies[index.usize() - first];
            if body.as_strand().is_none() {
                starts[index.usize() - first] = Start::of(body);
                saver.push(index, self.velocity[slot], self.delta[slot]);
            }
        }
    }

    pub fn dummy(&self) -> u32 {
        self.dynamic_count as u32
    }

    /// The slot of all static and sleeping bodies.
    pub fn slot_at_rest(&self) -> u32 {
        self.dummy() + 1
    }

    #[inline(never)]
    pub fn slot_for_kinematic(&mut self, body: BodyIndex) -> u32 {
        let from = (self.dynamic_count + 2).max(self.ids.len().saturating_sub(KINEMATIC_SEARCH));
        let known = (from..self.ids.len()).find(|&slot| self.ids[slot] == body);
        known.unwrap_or_else(|| {
            self.ids.push(body);
            self.ids.len() - 1
        }) as u32
    }

    #[inline(always)]
    pub fn quads(&mut self) -> BodyQuads<'_> {
        let (count, writable) = (self.ids.len(), self.dynamic_count + 1);
        let (delta, inv_mass) = (&self.delta[..count], &self.inv_mass[..count]);
        BodyQuads { velocity: &mut self.velocity[..count], delta, inv_mass, writable: writable.min(count) }
    }

    /// Copies the bodies in, and applies the first substep's forces.
    pub fn load(&mut self, context: &Context) {
        let (Context { store, tuning, .. }, count) = (context, self.ids.len());
        let length = count.next_multiple_of(BLOCK / 4);
        self.delta.clear();
        self.sags.clear();
        self.sags.resize(count, Sag::default());
        self.scratch().into_iter().for_each(|quads| quads.resize(length, [0.0; 4]));
        [&mut self.velocity, &mut self.delta].into_iter().for_each(|quads| quads.resize(length, [0.0; 4]));
        let (ids, velocity, inv_mass) = (&self.ids[..count], &mut self.velocity[..count], &mut self.inv_mass[..count]);
        let (start, force_dv) = (&mut self.start[..count], &mut self.force_dv[..count]);
        let (factors, h, gravity, has_fields) =
            (&mut self.damping_factor[..count], tuning.h, store.settings.gravity, store.has_fields());
        for slot in 0..count {
            ids.get(slot + 2 * AHEAD).inspect(|&&ahead| store.bodies.prefetch(ahead, BodyData::SOLVER_LINES));
            let body = &store.bodies[ids[slot]];
            let gravity =
                if has_fields { store.gravity_for_step(ids[slot], body.centre, body.velocity, h) } else { gravity };
            let change = (gravity * body.gravity_scale + body.force * body.inv_mass) * h;
            velocity[slot] = [body.velocity.x, body.velocity.y, body.spin, 0.0];
            inv_mass[slot] = [body.inv_mass, body.inv_inertia, body.min_extent, body.max_extent];
            start[slot] = [body.centre.x, body.centre.y, body.velocity.x, body.velocity.y];
            force_dv[slot] = [change.x, change.y, body.torque * body.inv_inertia * h, 0.0];
            let dampings = [body.linear_damping, body.linear_damping, body.angular_damping, body.angular_damping];
            for (factor, damping) in factors[slot].iter_mut().zip(dampings) {
                *factor = 1.0 / (1.0 + h * damping);
            }
        }
        self.velocity[count..].fill([0.0; 4]);
        self.force_dv[self.dynamic_count..].fill([0.0; 4]);
        self.damping_factor[self.dynamic_count..].fill([1.0; 4]);
        self.free_velocity.copy_from_slice(&self.velocity);
        self.integrate_velocities(context);
    }

    /// Applies a substep's forces, and again the impulses of the last substep.
    ///
    /// All that constraints did to a body in that substep is its velocity less its free velocity. Adding that once more
    /// is a warm start that costs no pass over the constraints.
    pub fn integrate_velocities(&mut self, Context { tuning, simd, .. }: &Context) {
        simd.run(VelocityStep { bodies: self, tuning });
    }

    pub fn integrate_positions(&mut self, Context { tuning, simd, .. }: &Context) {
        simd.run(PositionStep { bodies: self, tuning });
    }

    pub fn count_joints<'a>(&mut self, joints: impl Iterator<Item = &'a Edge>) {
        self.joint_counts.clear();
        self.joint_counts.resize(self.ids.len(), 0);
        for slot in joints.flat_map(|joint| joint.slots) {
            self.joint_counts[slot as usize] = self.joint_counts[slot as usize].saturating_add(1);
        }
        self.most_joints = self.joint_counts[..self.dynamic_count].iter().fold(0, |most, &count| count.max(most));
    }

    /// Notes how far a constraint between two slots gave way.
    #[inline(always)]
    pub fn note_sag(&mut self, [a, b]: [u32; 2], sag: Sag) {
        self.sags[a as usize].merge(sag);
        self.sags[b as usize].merge(sag);
    }

    /// Leaves it to another partition to apply the forces on a dynamic body.
    pub fn drop_forces(&mut self, slot: usize) {
        (self.force_dv[slot], self.damping_factor[slot]) = ([0.0; 4], [1.0; 4]);
    }

    /// Sets a dynamic body's velocity, with this substep's forces already in it.
    #[inline(always)]
    pub fn set_velocity(&mut self, slot: usize, velocity: Quad) {
        (self.velocity[slot], self.free_velocity[slot]) = (velocity, velocity);
    }
}

/// These two take all numbers of all quads alike, a block at a time.
struct VelocityStep<'a> {
    bodies: &'a mut SolverBodies,
    tuning: &'a Tuning,
}

struct PositionStep<'a> {
    bodies: &'a mut SolverBodies,
    tuning: &'a Tuning,
}

fn blocks(quads: &mut [Quad]) -> std::slice::IterMut<'_, [f32; BLOCK]> {
    quads.as_flattened_mut().as_chunks_mut().0.iter_mut()
}

/// The parts of a block that fill one register each.
#[inline(always)]
fn registers<L: Lanes>() -> impl Iterator<Item = Range<usize>> {
    (0..BLOCK / L::WIDTH).map(|register| register * L::WIDTH..(register + 1) * L::WIDTH)
}

#[inline(always)]
fn speed_limits(tuning: &Tuning) -> [Quad; BLOCK / 4] {
    [[tuning.max_speed, tuning.max_speed, tuning.max_spin, 0.0]; BLOCK / 4]
}

impl Kernel for VelocityStep<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (bodies, limits) = (self.bodies, speed_limits(self.tuning));
        let (velocities, limits) =
            (blocks(&mut bodies.velocity).zip(blocks(&mut bodies.free_velocity)), limits.as_flattened());
        for ((velocity, free), (force_dv, factor)) in
            velocities.zip(blocks(&mut bodies.force_dv).zip(blocks(&mut bodies.damping_factor)))
        {
            for own in registers::<L>() {
                let (old, old_free) = (lanes.load(&velocity[own.clone()]), lanes.load(&free[own.clone()]));
                let new_free = old * lanes.load(&factor[own.clone()]) + lanes.load(&force_dv[own.clone()]);
                let new_free = lanes.within(new_free, lanes.load(&limits[own.clone()]));
                lanes.store(new_free, &mut free[own.clone()]);
                lanes.store(new_free + (old - old_free), &mut velocity[own]);
            }
        }
    }
}

impl Kernel for PositionStep<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (bodies, limits, h) = (self.bodies, speed_limits(self.tuning), lanes.splat(self.tuning.h));
        for (velocity, delta) in blocks(&mut bodies.velocity).zip(blocks(&mut bodies.delta)) {
            for own in registers::<L>() {
                let speed =
                    lanes.within(lanes.load(&velocity[own.clone()]), lanes.load(&limits.as_flattened()[own.clone()]));
                lanes.store(lanes.load(&delta[own.clone()]) + speed * h, &mut delta[own]);
            }
        }
    }
}
