//! Contacts, a register of them at a time.
//!
//! With the normal `n` from body A to body B, and the arms `r` from their centres to a point:
//!
//! ```text
//! C = s₀ + n·(Δx_B − Δx_A) + Δθ_B·(r_B × n) − Δθ_A·(r_A × n) ≥ 0
//! J = [−n, −r_A × n, n, r_B × n]
//! K = 1/m_A + 1/m_B + (r_A × n)²/I_A + (r_B × n)²/I_B
//! ```
//!
//! Within a step a contact keeps its normal and arms, so `C` is linear in how far the bodies have moved. While `C > 0`
//! it is speculative, and only keeps `Ċ ≥ −C/h`. Friction is the row along `n⊥`, with `r·n` in place of `r × n` and
//! `|λ_t| ≤ μ·λ_n`. Both points lie on one tangent, so one friction impulse serves them.

use std::mem::swap;
use std::ops::Range;

use super::batch::{Batch, Batches, Pass, SimdBatch, for_each_simd_batch, places_of};
use super::body_pair::{BodyPair, InverseMasses};
use crate::buffer::fit;
use crate::dynamics::{ContactData, Contacts, MaterialClass, Store};
use crate::math::Real;
use crate::prefetch::{AHEAD, prefetch_lines};
use crate::simd::{BLOCK, Column, Lanes, Quad, scatter};
use crate::solver::bodies::{BodyQuads, SolverBodies};
use crate::solver::strain::{Sag, overlap_tolerance};
use crate::solver::tuning::{Tuning, flush_to_zero, flush_to_zeros};

/// Two points that nearly coincide could share their load in any way. This keeps rounding from deciding how.
const MIN_DETERMINANT: f32 = 0.01;
/// An overlap is steady if it grows by less than this fraction in a step.
const LEAST_GROWTH: f32 = 0.002;
/// With more substeps, this fraction of the tolerance is never pushed out. Pebbles that have been pressed into an arch
/// would otherwise push until the stiffest springs could not bear it.
const HARMLESS_OVERLAP: f32 = 0.4;

#[derive(Clone, Copy, Default)]
struct Point {
    r_cross_n: [Column; 2],
    mass: Column,
    base_separation: Column,
    separation: Column,
    impulse: Column,
    total: Column,
}

impl Point {
    /// The overlap at which it would rest under its present impulse.
    #[inline(always)]
    fn sag(&self, lane: usize, compliance: f32) -> f32 {
        self.impulse.0[lane] * compliance / self.mass.0[lane]
    }
}

#[derive(Clone, Copy, Default)]
struct Block {
    masses: InverseMasses,
    normal: [Column; 2],
    points: [Point; 2],
    /// How fast an impulse at either point parts the two at the other.
    coupling: Column,
    r_dot_n: [Column; 2],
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
    pub total_impulses: [f32; 2],
}

impl ContactResult {
    /// As the store keeps it: for a standard substep, and with nothing that has overflowed or is dying away.
    pub fn kept(self, refinement: f32) -> Self {
        let kept = |impulse: f32| flush_to_zero(impulse * refinement);
        Self {
            impulses: self.impulses.map(kept),
            friction_impulse: kept(self.friction_impulse),
            rolling_impulse: kept(self.rolling_impulse),
            total_impulses: self.total_impulses.map(flush_to_zero),
        }
    }

    /// Writes what has been [`kept`](Self::kept) to a contact of at most this class. Returns which points have come to
    /// carry a load.
    #[inline(always)]
    pub fn save(self, contact: &mut ContactData, class: MaterialClass) -> [bool; 2] {
        let (old, new) = (std::mem::replace(&mut contact.total_impulses, self.total_impulses), self.total_impulses);
        [contact.points[0].impulse, contact.points[1].impulse] = self.impulses;
        contact.friction_impulse = self.friction_impulse;
        if class == MaterialClass::WithExtras {
            contact.rolling_impulse = self.rolling_impulse;
        }
        [(new[0] > 0.0) & (old[0] == 0.0), (new[1] > 0.0) & (old[1] == 0.0)]
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct SavedContact {
    /// Its dense index.
    pub contact: u32,
    /// For each point: whether it carries a load, and carried none in the step before.
    pub is_new: [bool; 2],
}

#[derive(Default)]
pub(crate) struct ContactSolver {
    /// Their items are dense indices of the store's contacts, in rising order.
    pub batches: Batches,
    blocks: Vec<Block>,
    /// The highest of any of its contacts.
    pub class: MaterialClass,
    /// One for each block, if its class has extras.
    extras: Vec<Extras>,
    /// For each lane of each block, the fields of its [`ContactResult`], [`kept`](ContactResult::kept).
    results: Vec<[[Quad; 2]; BLOCK]>,
}

impl ContactSolver {
    pub fn swap_scratch(&mut self, other: &mut Self) {
        swap(&mut self.blocks, &mut other.blocks);
        swap(&mut self.extras, &mut other.extras);
    }

    pub fn swap_results(&mut self, other: &mut Self) {
        swap(&mut self.results, &mut other.results);
    }

    #[inline(always)]
    fn has_extras(&self) -> bool {
        self.class == MaterialClass::WithExtras
    }

    pub fn resize_buffers(&mut self) {
        let count = self.batches.all.len();
        let extras = if self.has_extras() { count } else { 0 };
        fit(&mut self.blocks, count);
        fit(&mut self.extras, extras);
        fit(&mut self.results, count);
    }

    /// Copies the contacts in, and applies the impulses with which they ended the last step.
    #[inline(always)]
    pub fn prepare<L: Lanes>(
        &mut self,
        pass: Pass<L>,
        contacts: &Contacts,
        bodies: &mut SolverBodies,
        tuning: &Tuning,
    ) {
        let bodies = &mut bodies.quads();
        let scale = pass.lanes.splat(tuning.warm_scale);
        for_each_simd_batch!(pass, self.batches.all, |simd, index| {
            let next = self.batches.all.get(index + 2).unwrap_or(simd.batch);
            self.blocks[index].prepare(simd, (&contacts.items, next), scale, bodies)
        });
        if self.has_extras() {
            for_each_simd_batch!(pass, self.batches.all, |simd, index| {
                self.extras[index].prepare(simd, &self.blocks[index], contacts, scale, bodies)
            });
        }
    }

    #[inline(always)]
    pub fn solve<L: Lanes>(&mut self, pass: Pass<L>, bodies: &mut SolverBodies, tuning: &Tuning) {
        let bodies = &mut bodies.quads();
        for_each_simd_batch!(pass, self.batches.all, |simd, index| self.blocks[index].solve(simd, bodies, tuning));
    }

    #[inline(always)]
    pub fn relax<L: Lanes>(&mut self, pass: Pass<L>, bodies: &mut SolverBodies, tuning: &Tuning) {
        let bodies = &mut bodies.quads();
        let has_extras = self.has_extras();
        for_each_simd_batch!(pass, self.batches.all, |simd, index| {
            let extras = if has_extras { self.extras.get_mut(index) } else { None };
            self.blocks[index].relax(simd, extras, bodies, tuning)
        });
    }

    /// See [`Tuning::overlooked`].
    pub fn overlook_errors(&mut self, store: &Store, bodies: &SolverBodies, tuning: &Tuning) {
        let tolerance = |slot: u32| overlap_tolerance(&store.bodies[bodies.ids[slot as usize]], store.settings.slop());
        for (batch, block) in self.batches.all.iter().zip(&mut self.blocks) {
            let soft = tuning.contact[usize::from(batch.is_a_immovable)];
            for lane in 0..batch.count {
                let [a, b] = batch.slots(lane).map(tolerance);
                let harmless = HARMLESS_OVERLAP * a.at_most(b);
                for point in &mut block.points {
                    let (overlap, sag) = (-point.separation.0[lane], point.sag(lane, soft.compliance()));
                    let left = (overlap.at_most(harmless) - sag).at_least(0.0);
                    point.separation.0[lane] += left + tuning.overlooked(overlap - left, sag, soft);
                    point.base_separation.0[lane] = point.separation.0[lane];
                }
            }
        }
    }

    /// Takes the results out of the blocks, and notes on each body how far its contacts gave way.
    #[inline(always)]
    pub fn finish<L: Lanes>(&mut self, pass: Pass<L>, bodies: &mut SolverBodies, tuning: &Tuning) {
        for_each_simd_batch!(pass, self.batches.all, |simd, index| {
            let rolling =
                if self.has_extras() { simd.get(&self.extras[index].rolling_impulse) } else { simd.lanes.splat(0.0) };
            self.blocks[index].take_results(simd, rolling, &mut self.results[index], tuning);
            self.blocks[index].measure_sag(simd, bodies, tuning);
        });
    }

    /// Saves those of its contacts that are in a range of the store's, which starts at the dense index `first`. It lists
    /// those that need a closer look.
    pub fn save(&self, first: usize, contacts: &mut [ContactData], saved: &mut Vec<SavedContact>) {
        let Batches { edges, edge_lanes, .. } = &self.batches;
        let Range { start, end } = places_of(edges, first..first + contacts.len(), |edge| edge.item);
        let (edges, results, mut count) = (&edges[start..end], self.results.as_flattened(), 0);
        saved.resize(edges.len(), SavedContact::default());
        for (place, (edge, &lane)) in edges.iter().zip(&edge_lanes[start..end]).enumerate() {
            if let Some(ahead) = edges.get(place + 2 * AHEAD) {
                prefetch_lines(contacts, ahead.item as usize - first, ContactData::SOLVER_LINE);
            }
            let [[a, b, friction_impulse, rolling_impulse], [total_a, total_b, ..]] = results[lane as usize];
            let result = ContactResult {
                impulses: [a, b],
                friction_impulse,
                rolling_impulse,
                total_impulses: [total_a, total_b],
            };
            let is_new = result.save(&mut contacts[edge.item as usize - first], self.class);
            // Which are new can't be foreseen, so each is listed, and most are overwritten.
            saved[count] = SavedContact { contact: edge.item, is_new };
            count += usize::from(is_new[0] | is_new[1] | (self.class != MaterialClass::Plain));
        }
        saved.truncate(count);
    }
}

/// The entry of `K` between two parallel rows, each given by its `r × n` on the two sides.
#[inline(always)]
fn inverse_mass<L: Lanes>(pair: &BodyPair<L>, these: [L::F; 2], those: [L::F; 2]) -> L::F {
    let turning = pair.inv_inertia[0] * these[0] * those[0] + pair.inv_inertia[1] * these[1] * those[1];
    pair.inv_mass[0] + pair.inv_mass[1] + turning
}

/// The effective mass `1/K` of a row.
#[inline(always)]
fn effective_mass<L: Lanes>(lanes: L, pair: &BodyPair<L>, r_cross_n: [L::F; 2]) -> L::F {
    lanes.inverse(inverse_mass(pair, r_cross_n, r_cross_n))
}

/// `Ċ`: how fast the two sides part along a direction.
#[inline(always)]
fn speed<L: Lanes>(pair: &BodyPair<L>, direction: [L::F; 2], r_cross_n: [L::F; 2]) -> L::F {
    let ([x, y], [spin_a, spin_b]) = (pair.relative(), pair.spins());
    (x * direction[0] + y * direction[1]) + (spin_b * r_cross_n[1] - spin_a * r_cross_n[0])
}

#[inline(always)]
fn apply<L: Lanes>(pair: &mut BodyPair<L>, direction: [L::F; 2], r_cross_n: [L::F; 2], impulse: L::F) {
    pair.apply_linear([direction[0] * impulse, direction[1] * impulse]);
    pair.apply_angular([r_cross_n[0] * impulse, r_cross_n[1] * impulse]);
}

impl Block {
    #[inline(always)]
    fn take_results<L: Lanes>(
        &self,
        simd: SimdBatch<L>,
        rolling: L::F,
        results: &mut [[Quad; 2]; BLOCK],
        tuning: &Tuning,
    ) {
        let (lanes, [first, second], results) = (simd.lanes, &self.points, &mut results[simd.first..][..L::WIDTH]);
        let mut impulses =
            [simd.get(&first.impulse), simd.get(&second.impulse), simd.get(&self.friction_impulse), rolling];
        for impulse in &mut impulses {
            *impulse = flush_to_zeros(lanes, *impulse * lanes.splat(tuning.refinement));
        }
        lanes.scatter(
            impulses,
            #[inline(always)]
            |lane, quad| results[lane][0] = quad,
        );
        let [a, b] = [flush_to_zeros(lanes, simd.get(&first.total)), flush_to_zeros(lanes, simd.get(&second.total))];
        lanes.scatter(
            [a, b, a, b],
            #[inline(always)]
            |lane, quad| results[lane][1] = quad,
        );
    }

    #[inline(always)]
    fn measure_sag<L: Lanes>(&self, simd: SimdBatch<L>, bodies: &mut SolverBodies, tuning: &Tuning) {
        let (lanes, zero) = (simd.lanes, simd.lanes.splat(0.0));
        let compliance = lanes.splat(tuning.contact[usize::from(simd.batch.is_a_immovable)].compliance());
        let (mut growing, mut steady) = (zero, zero);
        for point in &self.points {
            let separation = simd.get(&point.separation);
            let sag = lanes.at_most(simd.get(&point.impulse) * compliance / simd.get(&point.mass), -separation);
            let growth = simd.get(&point.base_separation) - separation;
            growing = lanes.at_least(lanes.if_less(lanes.splat(LEAST_GROWTH) * sag, growth, sag, zero), growing);
            steady = lanes.at_least(sag, steady);
        }
        scatter!(lanes, [growing, steady, zero, zero], |lane, [overlap, steady_overlap, gap, angle]| {
            bodies.note_sag(simd.batch.slots(simd.first + lane), Sag { overlap, steady_overlap, gap, angle });
        });
    }

    #[inline(always)]
    fn prepare<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        (contacts, next): (&[ContactData], &Batch),
        warm_scale: L::F,
        bodies: &mut BodyQuads,
    ) {
        let (prefetch, streaming) = (
            |part: usize| simd.prefetch_items(next, contacts, ContactData::SOLVER_LINE, [part, 4]),
            simd.streaming(self),
        );
        prefetch(0);
        self.masses.prepare(simd, bodies);
        prefetch(1);
        let mut pair = self.masses.pair(streaming, bodies);
        let [x, y, r_dot_n_a, r_dot_n_b] = simd.gather_items(contacts, ContactData::normal_quad);
        simd.set_pair(&mut self.normal, [x, y]);
        for (index, point) in self.points.iter_mut().enumerate() {
            let [r_cross_n_a, r_cross_n_b, separation, impulse] =
                simd.gather_items(contacts, |contact| contact.points[index].quad());
            prefetch(2 + index);
            let impulse = impulse * warm_scale;
            simd.set_pair(&mut point.r_cross_n, [r_cross_n_a, r_cross_n_b]);
            simd.set(&mut point.mass, effective_mass(simd.lanes, &pair, [r_cross_n_a, r_cross_n_b]));
            simd.set(&mut point.base_separation, separation);
            simd.set(&mut point.separation, separation);
            simd.set(&mut point.impulse, impulse);
            simd.set(&mut point.total, simd.lanes.splat(0.0));
            apply(&mut pair, [x, y], [r_cross_n_a, r_cross_n_b], impulse);
        }
        let (first, second) = (simd.get_pair(&self.points[0].r_cross_n), simd.get_pair(&self.points[1].r_cross_n));
        simd.set(&mut self.coupling, inverse_mass(&pair, first, second));
        let [friction, impulse, ..] =
            simd.gather_items(contacts, |c| [c.friction, c.friction_impulse, c.total_impulses[0], c.total_impulses[1]]);
        let impulse = impulse * warm_scale;
        simd.set_pair(&mut self.r_dot_n, [r_dot_n_a, r_dot_n_b]);
        simd.set(&mut self.friction_mass, effective_mass(simd.lanes, &pair, [r_dot_n_a, r_dot_n_b]));
        simd.set(&mut self.friction, friction);
        simd.set(&mut self.friction_impulse, impulse);
        apply(&mut pair, [-y, x], [r_dot_n_a, r_dot_n_b], impulse);
        pair.save(streaming, bodies);
    }

    /// Changes both points' impulses at once, which taken in turn would topple a box that lands flat. It applies the
    /// angular part, and returns the sum of the changes and the new impulses.
    ///
    /// `changes` is the impulse that each would give up if it were alone, and `masses` how that grows with its speed.
    #[inline(always)]
    fn solve_block<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        pair: &mut BodyPair<L>,
        changes: [L::F; 2],
        masses: [L::F; 2],
    ) -> (L::F, [L::F; 2]) {
        let (lanes, coupling, [first, second]) = (simd.lanes, simd.get(&self.coupling), &mut self.points);
        let (one, old) = (lanes.splat(1.0), [simd.get(&first.impulse), simd.get(&second.impulse)]);
        let ratios = [masses[0] * coupling, masses[1] * coupling];
        // The guess is right if both push. One pass over the two corrects it if either lets go.
        let inv_determinant = one / lanes.at_least(one - ratios[0] * ratios[1], lanes.splat(MIN_DETERMINANT));
        let guess = lanes.at_most((changes[0] - ratios[0] * changes[1]) * inv_determinant, old[0]);
        let off_second = lanes.at_most(changes[1] - ratios[1] * guess, old[1]);
        let off_first = lanes.at_most(changes[0] - ratios[0] * off_second, old[0]);

        let ([a1, b1], [a2, b2]) = (simd.get_pair(&first.r_cross_n), simd.get_pair(&second.r_cross_n));
        pair.take_angular([a1 * off_first + a2 * off_second, b1 * off_first + b2 * off_second]);
        let impulses = [old[0] - off_first, old[1] - off_second];
        simd.set(&mut first.impulse, impulses[0]);
        simd.set(&mut second.impulse, impulses[1]);
        (-(off_first + off_second), impulses)
    }

    /// Pushes overlaps apart as a spring would, and lets gaps close no further than to touch.
    #[inline(always)]
    fn solve<L: Lanes>(&mut self, simd: SimdBatch<L>, bodies: &mut BodyQuads, tuning: &Tuning) {
        let simd = simd.streaming(self);
        let (lanes, zero, soft) =
            (simd.lanes, simd.lanes.splat(0.0), tuning.contact[usize::from(simd.batch.is_a_immovable)]);
        let mut pair = self.masses.pair(simd, bodies);
        let (normal, mut changes, mut masses) = (simd.get_pair(&self.normal), [zero; 2], [zero; 2]);
        for (index, point) in self.points.iter().enumerate() {
            let (separation, mass) = (simd.get(&point.separation), simd.get(&point.mass));
            let bias = lanes.at_least(separation * lanes.splat(soft.bias_rate), lanes.splat(-tuning.max_push));
            let overlapping = mass * bias + simd.get(&point.impulse) * lanes.splat(soft.impulse_scale);
            let apart = mass * separation * lanes.splat(tuning.inv_h);
            masses[index] = lanes.if_less(zero, separation, mass, mass * lanes.splat(soft.mass_scale));
            let normal_speed = speed(&pair, normal, simd.get_pair(&point.r_cross_n));
            changes[index] = masses[index] * normal_speed + lanes.if_less(zero, separation, apart, overlapping);
        }
        let (change, _) = self.solve_block(simd, &mut pair, changes, masses);
        pair.apply_linear([normal[0] * change, normal[1] * change]);
        pair.save(simd, bodies);
    }

    /// Takes the springs' push back out of the velocities, and applies friction.
    #[inline(always)]
    fn relax<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        extras: Option<&mut Extras>,
        bodies: &mut BodyQuads,
        tuning: &Tuning,
    ) {
        let (lanes, zero) = (simd.lanes, simd.lanes.splat(0.0));
        let normal @ [x, y] = simd.get_pair(&self.normal);
        let (moved_a, moved_b) = (simd.gather(bodies.delta, 0), simd.gather(bodies.delta, 1));
        let displacement = (moved_b[0] - moved_a[0]) * x + (moved_b[1] - moved_a[1]) * y;
        let mut pair = self.masses.pair(simd, bodies);
        let (mut changes, mut masses) = ([zero; 2], [zero; 2]);
        for (index, point) in self.points.iter_mut().enumerate() {
            let r_cross_n = simd.get_pair(&point.r_cross_n);
            let separation = simd.get(&point.base_separation)
                + (displacement + (moved_b[2] * r_cross_n[1] - moved_a[2] * r_cross_n[0]));
            simd.set(&mut point.separation, separation);
            let excess = speed(&pair, normal, r_cross_n) + lanes.at_least(separation, zero) * lanes.splat(tuning.inv_h);
            masses[index] = simd.get(&point.mass);
            changes[index] = masses[index] * excess;
        }
        let (change, impulses) = self.solve_block(simd, &mut pair, changes, masses);
        for (point, impulse) in self.points.iter_mut().zip(impulses) {
            let total = simd.get(&point.total) + impulse;
            simd.set(&mut point.total, total);
        }
        let normal_impulse = impulses[0] + impulses[1];
        let surface_speed = match extras {
            Some(extras) => {
                extras.resist_rolling(simd, &mut pair, normal_impulse);
                simd.get(&extras.surface_speed)
            }
            None => zero,
        };
        let (r_dot_n, old) = (simd.get_pair(&self.r_dot_n), simd.get(&self.friction_impulse));
        // The linear part of the normal impulse adds nothing to the slip, so it can wait for that of friction.
        let slip = speed(&pair, [-y, x], r_dot_n) + surface_speed;
        let impulse =
            lanes.within(old - simd.get(&self.friction_mass) * slip, simd.get(&self.friction) * normal_impulse);
        simd.set(&mut self.friction_impulse, impulse);
        let across = impulse - old;
        pair.apply_linear([x * change - y * across, y * change + x * across]);
        pair.apply_angular([r_dot_n[0] * across, r_dot_n[1] * across]);
        pair.save(simd, bodies);
    }
}

impl Extras {
    #[inline(always)]
    fn prepare<L: Lanes>(
        &mut self,
        simd: SimdBatch<L>,
        block: &Block,
        contacts: &Contacts,
        warm_scale: L::F,
        bodies: &mut BodyQuads,
    ) {
        let [surface_speed, rolling, impulse, _] = simd.gather_items(&contacts.items, |contact| {
            let material = contacts.material(contact);
            [material.surface_speed, material.rolling, contact.rolling_impulse, 0.0]
        });
        let impulse = impulse * warm_scale;
        simd.set(&mut self.surface_speed, surface_speed);
        simd.set(&mut self.rolling, rolling);
        simd.set(&mut self.rolling_impulse, impulse);
        let mut pair = block.masses.pair(simd, bodies);
        pair.apply_angular([impulse; 2]);
        pair.save(simd, bodies);
    }

    #[inline(always)]
    fn resist_rolling<L: Lanes>(&mut self, simd: SimdBatch<L>, pair: &mut BodyPair<L>, normal_impulse: L::F) {
        let ([spin_a, spin_b], old) = (pair.spins(), simd.get(&self.rolling_impulse));
        let mass = simd.lanes.inverse(pair.inv_inertia[0] + pair.inv_inertia[1]);
        let impulse = simd.lanes.within(old - mass * (spin_b - spin_a), simd.get(&self.rolling) * normal_impulse);
        simd.set(&mut self.rolling_impulse, impulse);
        pair.apply_angular([impulse - old; 2]);
    }
}
