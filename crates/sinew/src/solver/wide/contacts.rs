//! Contacts, a register of them at a time.
//!
//! Within a step a contact keeps its normal and arms, and its separations follow from how far the bodies have moved.
//! Both points lie on one tangent, so one friction impulse serves them.

use std::mem::swap;

use super::batch::{Batch, Bite, Edge, Palette, Pass, Rank, for_each_bite};
use super::lanes::{BLOCK, Column, Lanes};
use super::motion::{Masses, Motion};
use crate::buffer::fit;
use crate::dynamics::ContactData;
use crate::solver::slots::Slots;
use crate::solver::tuning::Tuning;

/// Two points that nearly coincide could share their load in any way. This keeps rounding from deciding how.
const LEAST_INDEPENDENCE: f32 = 0.01;

#[derive(Clone, Copy, Default)]
struct Point {
    levers: [Column; 2],
    mass: Column,
    first_separation: Column,
    separation: Column,
    impulse: Column,
    total: Column,
}

#[derive(Clone, Copy, Default)]
struct Block {
    masses: Masses,
    normal: [Column; 2],
    points: [Point; 2],
    /// How fast an impulse at either point parts the two at the other.
    coupling: Column,
    heights: [Column; 2],
    friction_mass: Column,
    friction: Column,
    friction_impulse: Column,
}

/// The terms that few contacts have.
#[derive(Clone, Copy, Default)]
struct Extras {
    surface_speed: Column,
    rolling: Column,
    rolling_impulse: Column,
}

/// What a step did at one contact.
pub(crate) struct ContactResult {
    /// In the last substep.
    pub impulses: [f32; 2],
    pub friction_impulse: f32,
    pub rolling_impulse: f32,
    pub totals: [f32; 2],
}

#[derive(Default)]
pub(crate) struct WideContacts {
    /// Their items are places among the store's contacts.
    pub edges: Vec<Edge>,
    batches: Vec<Batch>,
    pub ranks: [Rank; 2],
    blocks: Vec<Block>,
    /// Each edge's lane, counted through all blocks.
    seats: Vec<u32>,
    /// Whether any contact has a rolling resistance or a moving surface. Only then are `extras` in use.
    pub has_extras: bool,
    extras: Vec<Extras>,
}

impl WideContacts {
    pub fn arrange(&mut self, palette: &mut Palette, scrap: u32) {
        self.ranks = palette.arrange(&self.edges, scrap, &mut self.batches, &mut self.seats);
    }

    pub fn trade_buffers(&mut self, other: &mut Self) {
        swap(&mut self.blocks, &mut other.blocks);
        swap(&mut self.extras, &mut other.extras);
    }

    pub fn make_room(&mut self) {
        fit(&mut self.blocks, self.batches.len());
        fit(&mut self.extras, if self.has_extras { self.batches.len() } else { 0 });
    }

    /// Copies the contacts in, and applies the impulses with which they ended the last step.
    #[inline(always)]
    pub fn prepare<L: Lanes>(&mut self, pass: Pass<L>, contacts: &[ContactData], slots: &mut Slots) {
        for_each_bite!(pass, self.batches, |bite, index| self.blocks[index].prepare(bite, contacts, slots));
        if self.has_extras {
            for_each_bite!(pass, self.batches, |bite, index| {
                self.extras[index].prepare(bite, &self.blocks[index], contacts, slots)
            });
        }
    }

    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, pass: Pass<L>, slots: &mut Slots, tuning: &Tuning) {
        for_each_bite!(pass, self.batches, |bite, index| self.blocks[index].solve(bite, slots, tuning));
    }

    #[inline(always)]
    pub fn relax<L: Lanes>(&mut self, pass: Pass<L>, slots: &mut Slots, tuning: &Tuning) {
        for_each_bite!(pass, self.batches, |bite, index| {
            let extras = if self.has_extras { self.extras.get_mut(index) } else { None };
            self.blocks[index].relax(bite, extras, slots, tuning)
        });
    }

    /// Visits each contact's place, with what the step did there.
    #[inline(always)]
    pub fn results(&self, mut visit: impl FnMut(usize, ContactResult)) {
        // In the order of the edges, which is that of the store, since its contacts are the ones far from the cache.
        for (edge, &seat) in self.edges.iter().zip(&self.seats) {
            let (index, lane) = (seat as usize / BLOCK, seat as usize % BLOCK);
            let Block { points: [first, second], friction_impulse, .. } = &self.blocks[index];
            let result = ContactResult {
                impulses: [first.impulse.0[lane], second.impulse.0[lane]],
                friction_impulse: friction_impulse.0[lane],
                rolling_impulse: if self.has_extras { self.extras[index].rolling_impulse.0[lane] } else { 0.0 },
                totals: [first.total.0[lane], second.total.0[lane]],
            };
            visit(edge.item as usize, result);
        }
    }
}

/// How fast an impulse on a row with these levers moves a parallel row with those.
#[inline(always)]
fn response<L: Lanes>(motion: &Motion<L>, these: [L::F; 2], those: [L::F; 2]) -> L::F {
    let turning = motion.inv_inertia[0] * these[0] * those[0] + motion.inv_inertia[1] * these[1] * those[1];
    motion.inv_mass[0] + motion.inv_mass[1] + turning
}

/// The mass that a row with these levers has.
#[inline(always)]
fn effective_mass<L: Lanes>(lanes: L, motion: &Motion<L>, levers: [L::F; 2]) -> L::F {
    lanes.inverse(response(motion, levers, levers))
}

/// How fast the two sides part along a direction, at a point with these levers.
#[inline(always)]
fn speed<L: Lanes>(motion: &Motion<L>, direction: [L::F; 2], levers: [L::F; 2]) -> L::F {
    let ([x, y], [spin_a, spin_b]) = (motion.relative(), motion.spins());
    (x * direction[0] + y * direction[1]) + (spin_b * levers[1] - spin_a * levers[0])
}

#[inline(always)]
fn apply<L: Lanes>(motion: &mut Motion<L>, direction: [L::F; 2], levers: [L::F; 2], impulse: L::F) {
    motion.push([direction[0] * impulse, direction[1] * impulse]);
    motion.twist([levers[0] * impulse, levers[1] * impulse]);
}

impl Block {
    #[inline(always)]
    fn prepare<L: Lanes>(&mut self, bite: Bite<L>, contacts: &[ContactData], slots: &mut Slots) {
        self.masses.prepare(bite, slots);
        let mut motion = self.masses.motion(bite, slots);
        let [x, y, height_a, height_b] = bite.fetch(contacts, |c| [c.normal.x, c.normal.y, c.heights[0], c.heights[1]]);
        bite.set_pair(&mut self.normal, [x, y]);
        for (index, point) in self.points.iter_mut().enumerate() {
            let [lever_a, lever_b, separation, impulse] = bite.fetch(contacts, |contact| {
                let point = &contact.points[index];
                [point.levers[0], point.levers[1], point.separation, point.impulse]
            });
            bite.set_pair(&mut point.levers, [lever_a, lever_b]);
            bite.set(&mut point.mass, effective_mass(bite.lanes, &motion, [lever_a, lever_b]));
            bite.set(&mut point.first_separation, separation);
            bite.set(&mut point.separation, separation);
            bite.set(&mut point.impulse, impulse);
            bite.set(&mut point.total, bite.lanes.splat(0.0));
            apply(&mut motion, [x, y], [lever_a, lever_b], impulse);
        }
        let (first, second) = (bite.get_pair(&self.points[0].levers), bite.get_pair(&self.points[1].levers));
        bite.set(&mut self.coupling, response(&motion, first, second));
        let [friction, impulse, ..] =
            bite.fetch(contacts, |c| [c.friction, c.friction_impulse, c.totals[0], c.totals[1]]);
        bite.set_pair(&mut self.heights, [height_a, height_b]);
        bite.set(&mut self.friction_mass, effective_mass(bite.lanes, &motion, [height_a, height_b]));
        bite.set(&mut self.friction, friction);
        bite.set(&mut self.friction_impulse, impulse);
        apply(&mut motion, [-y, x], [height_a, height_b], impulse);
        motion.save(bite, slots);
    }

    /// Changes both points' impulses at once, and returns them. Taken in turn, they would topple a box that lands flat.
    ///
    /// `changes` is the impulse that each would give up if it were alone, and `masses` how that grows with its speed.
    #[inline(always)]
    fn correct<L: Lanes>(
        &mut self,
        bite: Bite<L>,
        motion: &mut Motion<L>,
        changes: [L::F; 2],
        masses: [L::F; 2],
    ) -> [L::F; 2] {
        let (lanes, coupling, [first, second]) = (bite.lanes, bite.get(&self.coupling), &mut self.points);
        let (old, shares) =
            ([bite.get(&first.impulse), bite.get(&second.impulse)], [masses[0] * coupling, masses[1] * coupling]);
        // The guess is right if both push. One pass over the two corrects it if either lets go.
        let independence = lanes.at_least(lanes.splat(1.0) - shares[0] * shares[1], lanes.splat(LEAST_INDEPENDENCE));
        let guess = lanes.at_least((shares[0] * changes[1] - changes[0]) / independence, -old[0]);
        let on_second = lanes.at_least(-changes[1] - shares[1] * guess, -old[1]);
        let on_first = lanes.at_least(-changes[0] - shares[0] * on_second, -old[0]);

        let ([x, y], sum) = (bite.get_pair(&self.normal), on_first + on_second);
        let ([a1, b1], [a2, b2]) = (bite.get_pair(&first.levers), bite.get_pair(&second.levers));
        motion.push([x * sum, y * sum]);
        motion.twist([a1 * on_first + a2 * on_second, b1 * on_first + b2 * on_second]);
        let impulses = [old[0] + on_first, old[1] + on_second];
        bite.set(&mut first.impulse, impulses[0]);
        bite.set(&mut second.impulse, impulses[1]);
        impulses
    }

    /// Pushes overlaps apart as a spring would, and lets gaps close no further than to touch.
    #[inline(always)]
    fn solve<L: Lanes>(&mut self, bite: Bite<L>, slots: &mut Slots, tuning: &Tuning) {
        let (lanes, zero, soft) = (bite.lanes, bite.lanes.splat(0.0), tuning.contact[usize::from(bite.batch.grounded)]);
        let mut motion = self.masses.motion(bite, slots);
        let (normal, mut changes, mut masses) = (bite.get_pair(&self.normal), [zero; 2], [zero; 2]);
        for (index, point) in self.points.iter().enumerate() {
            let (separation, mass) = (bite.get(&point.separation), bite.get(&point.mass));
            let push = lanes.at_least(separation * lanes.splat(soft.push_rate), lanes.splat(-tuning.max_push));
            let overlapping = mass * push + bite.get(&point.impulse) * lanes.splat(soft.impulse_scale);
            let apart = mass * separation * lanes.splat(tuning.inv_h);
            masses[index] = lanes.if_less(zero, separation, mass, mass * lanes.splat(soft.mass_scale));
            let parting = speed(&motion, normal, bite.get_pair(&point.levers));
            changes[index] = masses[index] * parting + lanes.if_less(zero, separation, apart, overlapping);
        }
        self.correct(bite, &mut motion, changes, masses);
        motion.save(bite, slots);
    }

    /// Takes the springs' push back out of the velocities, and applies friction.
    #[inline(always)]
    fn relax<L: Lanes>(&mut self, bite: Bite<L>, extras: Option<&mut Extras>, slots: &mut Slots, tuning: &Tuning) {
        let (lanes, zero) = (bite.lanes, bite.lanes.splat(0.0));
        let normal @ [x, y] = bite.get_pair(&self.normal);
        let (moved_a, moved_b) = (bite.read(&slots.delta, 0), bite.read(&slots.delta, 1));
        let parted = (moved_b[0] - moved_a[0]) * x + (moved_b[1] - moved_a[1]) * y;
        let mut motion = self.masses.motion(bite, slots);
        let (mut changes, mut masses) = ([zero; 2], [zero; 2]);
        for (index, point) in self.points.iter_mut().enumerate() {
            let levers = bite.get_pair(&point.levers);
            let separation =
                bite.get(&point.first_separation) + (parted + (moved_b[2] * levers[1] - moved_a[2] * levers[0]));
            bite.set(&mut point.separation, separation);
            let excess = speed(&motion, normal, levers) + lanes.at_least(separation, zero) * lanes.splat(tuning.inv_h);
            masses[index] = bite.get(&point.mass);
            changes[index] = masses[index] * excess;
        }
        let impulses = self.correct(bite, &mut motion, changes, masses);
        for (point, impulse) in self.points.iter_mut().zip(impulses) {
            let total = bite.get(&point.total) + impulse;
            bite.set(&mut point.total, total);
        }
        let load = impulses[0] + impulses[1];
        let surface_speed = match extras {
            Some(extras) => {
                extras.resist_rolling(bite, &mut motion, load);
                bite.get(&extras.surface_speed)
            }
            None => zero,
        };
        let (heights, old) = (bite.get_pair(&self.heights), bite.get(&self.friction_impulse));
        let slip = speed(&motion, [-y, x], heights) + surface_speed;
        let impulse = lanes.within(old - bite.get(&self.friction_mass) * slip, bite.get(&self.friction) * load);
        bite.set(&mut self.friction_impulse, impulse);
        apply(&mut motion, [-y, x], heights, impulse - old);
        motion.save(bite, slots);
    }
}

impl Extras {
    #[inline(always)]
    fn prepare<L: Lanes>(&mut self, bite: Bite<L>, block: &Block, contacts: &[ContactData], slots: &mut Slots) {
        let [surface_speed, rolling, impulse, _] =
            bite.fetch(contacts, |c| [c.blend.surface_speed, c.blend.rolling, c.rolling_impulse, 0.0]);
        bite.set(&mut self.surface_speed, surface_speed);
        bite.set(&mut self.rolling, rolling);
        bite.set(&mut self.rolling_impulse, impulse);
        let mut motion = block.masses.motion(bite, slots);
        motion.twist([impulse; 2]);
        motion.save(bite, slots);
    }

    #[inline(always)]
    fn resist_rolling<L: Lanes>(&mut self, bite: Bite<L>, motion: &mut Motion<L>, load: L::F) {
        let ([spin_a, spin_b], old) = (motion.spins(), bite.get(&self.rolling_impulse));
        let mass = bite.lanes.inverse(motion.inv_inertia[0] + motion.inv_inertia[1]);
        let impulse = bite.lanes.within(old - mass * (spin_b - spin_a), bite.get(&self.rolling) * load);
        bite.set(&mut self.rolling_impulse, impulse);
        motion.twist([impulse - old; 2]);
    }
}
