//! A strand's links in a batch. A solid has [triangles](super::solid) in their place.
//!
//! A link with the direction `d`, the length `l` and the spin `ω` is a rigid row on the relative velocity `Δv` of its
//! ends:
//!
//! ```text
//! d·Δv = l̇₀ + β·(l₀ − l)/h − ½·h·ω²·l
//! ```
//!
//! The terms are its growth by a [flow](super::flow), the correction, and what keeps ends that swing round each other on their circle. A
//! [damper](super::damper) acts across each link. It pulls toward the strand's mean spin, so it calms a wiggle, and
//! leaves a swing its energy.

use super::bends::ExplicitBends;
use super::damper::{MAX_BOOST, MAX_OVERSHOOT, Misfit, damper};
use super::gas::GasConstraint;
use super::lanes::{SimdReal, Vector, vector};
use super::link::{Link, span};
use super::matrix::{Matrix, add, outer};
use super::solid::SolidSolver;
use super::symbolic::StrandLayout;
use super::{Penalties, StepContext};
use crate::dynamics::{BodyIndex, SUBSTEPS, Strand};
use crate::math::{DVec2, Real};
use crate::solver::tuning::flush_to_zero;

/// `β`: the fraction of a link's error that a substep undoes, in a rope and in a skin.
const BAUMGARTE: [f64; 2] = [0.5, 0.2];
/// Metres a second at which a whole strand that was overstretched draws together, and at which one link does.
const RECOVERY: [f64; 2] = [10.0, 3.0];
/// A limp rope can push only hard enough to accelerate itself this much, in metres a second squared.
const MAX_THRUST: f64 = 50.0;
/// Radians a second by which a link under thrust is nudged aside, so that a perfectly straight rope buckles too.
const NUDGE: f64 = 0.01;
/// The fraction of its length by which a link may end up short, for having turned less than was allowed for.
const MAX_SHORTFALL: f64 = 1e-3;
/// The fraction by which gas may stretch a skin, whatever its pressure.
const MAX_SWELLING: f64 = 1e-3;

/// How many links share a strand's overstretch: its sum over its greatest. All of them do, while none is 1% too long.
fn stretched_links(strand: &Strand) -> f64 {
    if strand.closed {
        return strand.link_count() as f64;
    }
    let excesses = strand.particles.windows(2).map(|ends| {
        let square = ends[0].length * ends[0].length;
        ((ends[1].position - ends[0].position).length_squared() - square).at_least(0.02 * square)
    });
    let (sum, most) = excesses.fold((0.0, 0.0), |(sum, most), excess| (sum + excess, excess.at_least(most)));
    sum / most
}

pub(super) struct StrandSolver<N: SimdReal> {
    layout: StrandLayout,
    first_pair: usize,
    /// Seconds in a substep.
    h: f64,
    zero: N,
    links: Vec<Link<N>>,
    /// These three are in use if the layout says so.
    solid: SolidSolver<N>,
    gas: GasConstraint<N>,
    explicit_bends: ExplicitBends<N>,
    /// The penalty of a row that does not give.
    rigid: N,
    /// The tension for each unit of relative stretch a second. It is zero if the strand does not stretch.
    resistance: N,
    /// The fraction of a link's error that a second would undo, and the most speed for that.
    bias_rate: N,
    max_recovery: N,
    max_thrust: N,
    /// What its dampers pull toward.
    spin: N,
}

impl<N: SimdReal> StrandSolver<N> {
    pub fn new(zero: N) -> Self {
        let [rigid, resistance, bias_rate, max_recovery, max_thrust, spin] = [zero; 6];
        let (layout, first_pair, h, links, gas, explicit_bends) =
            (StrandLayout::default(), 0, 0.0, Vec::new(), GasConstraint::new(zero), ExplicitBends::new());
        Self {
            layout,
            first_pair,
            h,
            zero,
            links,
            solid: SolidSolver::new(zero),
            gas,
            explicit_bends,
            rigid,
            resistance,
            bias_rate,
            max_recovery,
            max_thrust,
            spin,
        }
    }

    /// Readies it for strands of this layout, whose pairs start at `first_pair`.
    #[inline(always)]
    pub fn reset(&mut self, layout: StrandLayout, first_pair: usize, h: f64) {
        (self.layout, self.first_pair, self.h) = (layout, first_pair, h);
        self.links.resize(layout.link_count(), Link::new(self.zero));
        for link in &mut self.links {
            (link.couple, link.total, link.correction_rate) = (self.zero, self.zero, self.zero);
        }
        self.explicit_bends.resize(if layout.has_explicit_bends { layout.count } else { 0 }, self.zero);
    }

    pub fn load(&mut self, lane: usize, body: BodyIndex, penalties: &Penalties, ctx: &StepContext) {
        let (strand, mut length) = (ctx.store.strand(body), 0.0);
        for (link, particle) in self.links.iter_mut().zip(&strand.particles) {
            *link.rest.lane_mut(lane) = particle.length;
            *link.rest_rate.lane_mut(lane) = particle.growth;
            *link.tension_impulse.lane_mut(lane) = particle.tension_impulse * ctx.warm_scale();
            length += particle.length;
        }
        strand.gas.iter().for_each(|gas| self.gas.load(lane, gas, length, ctx));
        self.explicit_bends.load(lane, strand, ctx.h);
        self.solid.load(lane, strand, ctx.store.bodies[body].mass.into(), ctx.h);

        let resistance = strand.elasticity.map_or(0.0, |spring| spring.damping + ctx.h * spring.stiffness);
        (*self.bias_rate.lane_mut(lane), *self.max_recovery.lane_mut(lane)) = match strand.elasticity {
            Some(spring) => (spring.stiffness / resistance, f64::INFINITY),
            None => (
                BAUMGARTE[usize::from(strand.closed)] / ctx.h,
                (RECOVERY[0] / stretched_links(strand)).at_most(RECOVERY[1]) * ctx.metre,
            ),
        };
        let limp = !strand.closed && strand.particles.iter().all(|particle| particle.bend.stiffness == 0.0);
        let thrust = f64::from(ctx.store.bodies[body].mass) * MAX_THRUST * ctx.metre * ctx.h;
        *self.max_thrust.lane_mut(lane) = if limp { thrust } else { f64::INFINITY };
        (*self.rigid.lane_mut(lane), *self.resistance.lane_mut(lane)) = (penalties.rigid, resistance);
    }

    #[inline(always)]
    pub fn prepare(&mut self, positions: &[Vector<N>], velocities: &[Vector<N>]) {
        let (positions, velocities) = (&positions[self.layout.particles()], &velocities[self.layout.particles()]);
        if self.layout.triangles > 0 {
            return self.solid.prepare(positions, velocities);
        }
        let (h, zero, is_elastic) = (self.h, self.zero, self.resistance.greater_than(self.zero));
        // The tension in a round skin is the pressure times the radius.
        let hoop = if self.layout.has_gas {
            self.gas.impulse * (self.layout.count as f64 / std::f64::consts::TAU)
        } else {
            zero
        };
        let penalty = self.rigid.at_least(hoop * (h / (BAUMGARTE[1] * MAX_SWELLING)));
        let (mut momentum, mut inertia, max_spin_squared) = (zero, zero, zero.splat(0.5 / (h * h)));
        for (index, link) in self.links.iter_mut().enumerate() {
            let length = link.measure(span(positions, index));
            link.spin = link.spin_at(span(velocities, index));
            link.spin_squared = (link.spin * link.spin).at_most(max_spin_squared);
            link.damper = (link.tension_impulse.absolute() * h * link.inv_length).at_most(self.rigid);
            link.buckled = !link.tension_impulse.greater_than(-self.max_thrust);
            link.has_buckled = zero.mask(0);
            link.target_speed =
                link.rest_rate + (self.bias_rate * (link.rest - length)).between(-self.max_recovery, self.max_recovery);
            link.penalty = penalty;
            (momentum, inertia) = (momentum + link.damping() * link.spin, inertia + link.damping());
        }
        if N::bits(is_elastic) != 0 {
            for link in &mut self.links {
                // A skin's link that is squeezed to `λ` has the tension `k·(1 − λ⁻²)/2`, so that it never vanishes.
                let one = zero.splat(1.0);
                let ratio = if self.layout.closed { (link.length / link.rest).at_most(one) } else { one };
                let penalty = self.resistance * h / (link.rest * ratio * ratio * ratio);
                let easing = (link.target_speed - link.rest_rate) * (one - ratio * (ratio + 1.0) * 0.5);
                link.penalty.set_where(is_elastic, penalty.at_most(self.rigid));
                link.target_speed.set_where(is_elastic, link.target_speed - easing);
            }
        }
        self.spin = N::select(inertia.greater_than(zero), momentum / inertia, zero);
        self.explicit_bends.apply(&mut self.links);
        if self.layout.has_gas {
            self.gas.prepare(positions, velocities, h);
        }
    }

    /// Adds it to its system. The unknowns are the changes of the `free` velocities.
    #[inline(always)]
    pub fn assemble(&self, matrix: &mut Matrix<N>, impulses: &mut [Vector<N>], free: &[Vector<N>]) {
        let (StrandLayout { first, count, closed, .. }, zero) = (self.layout, self.zero);
        if self.layout.triangles > 0 {
            return self.solid.assemble(matrix, impulses, free, [first, self.first_pair]);
        }
        let (free, block_refs) = (&free[self.layout.particles()], &matrix.symbolic.block_refs[self.first_pair..]);
        let (mut impulse_before, mut block_before) = (vector(zero, zero), [vector(zero, zero); 2]);
        for ((index, link), block_ref) in self.links.iter().enumerate().zip(block_refs) {
            let (along, across, relative) = (link.direction, link.direction.perp(), span(free, index));
            let nudge = if closed { 0.0 } else { [NUDGE, -NUDGE][index / 2 % 2] };
            let spin = N::select(link.tension_impulse.less_than(zero), self.spin + nudge, self.spin);
            let drag = link.damper * (spin * link.length - across.dot(relative));
            let axial_impulse = N::select(link.buckled, self.max_thrust, link.axial_impulse(relative, self.h));
            let impulse = along * axial_impulse + across * (drag + link.couple);
            let mut block = outer(along * N::select(link.buckled, zero, link.penalty), along);
            add(&mut block, outer(across * link.damper, across));
            add(&mut block_before, block);
            impulses[first + index] += std::mem::replace(&mut impulse_before, impulse) - impulse;
            add(&mut matrix.blocks[first + index], std::mem::replace(&mut block_before, block));
            add(&mut matrix.blocks[block_ref.block as usize], [-block[0], -block[1]]);
        }
        let last = if closed { first } else { first + count - 1 };
        impulses[last] += impulse_before;
        add(&mut matrix.blocks[last], block_before);
        if self.layout.has_gas {
            impulses[first + count] =
                self.gas.assemble(&self.links, free, matrix, self.first_pair + count, first + count);
        }
    }

    /// Adds the impulses that its links' corrections alone ask for, as the right-hand side of a factored system.
    #[inline(always)]
    pub fn assemble_correction(&self, impulses: &mut [Vector<N>]) {
        let impulses = &mut impulses[self.layout.particles()];
        for (index, link) in self.links.iter().enumerate() {
            let impulse = link.direction * self.link_correction(index);
            impulses[index] -= impulse;
            impulses[(index + 1) % self.layout.count] += impulse;
        }
    }

    /// Takes out of some lanes' tensions what the corrections added, given the velocities that those caused.
    #[inline(always)]
    pub fn discount_correction(&mut self, lanes: N::Mask, corrections: &[Vector<N>]) {
        let (corrections, is_elastic) =
            (&corrections[self.layout.particles()], self.resistance.greater_than(self.zero));
        for (index, link) in self.links.iter_mut().enumerate() {
            let target = N::select(is_elastic, self.zero, link.target_speed - link.rest_rate);
            let added = link.penalty * (link.direction.dot(span(corrections, index)) - link.correction_rate - target);
            let added = added.between(self.zero, link.tension_impulse.at_least(self.zero));
            link.total.set_where(lanes & !link.buckled, link.total - added);
        }
    }

    /// The impulse that one link's correction alone asks for.
    #[inline(always)]
    pub fn link_correction(&self, index: usize) -> N {
        let (link, is_elastic) = (&self.links[index], self.resistance.greater_than(self.zero));
        N::select(link.buckled | is_elastic, self.zero, link.penalty * (link.target_speed - link.rest_rate))
    }

    /// A link's direction in one lane, with its impulse at the `free` velocities and its weight.
    pub fn link_law(&self, lane: usize, index: usize, free: &[Vector<N>]) -> (DVec2, [f64; 2]) {
        let link = &self.links[index];
        let impulse = link.axial_impulse(span(&free[self.layout.particles()], index), self.h);
        let law =
            if N::bits(link.buckled) >> lane & 1 == 1 { [self.max_thrust, self.zero] } else { [impulse, link.penalty] };
        (link.direction.lane(lane), law.map(|number| number.lane(lane)))
    }

    /// Sets the lengths at rest in one lane, from the arc lengths of the particles.
    pub fn set_lengths(&mut self, lane: usize, alongs: &[f64]) {
        for (link, ends) in self.links.iter_mut().zip(alongs.windows(2)) {
            *link.rest.lane_mut(lane) = ends[1] - ends[0];
        }
    }

    /// Sets how much of a link's growth in one lane the corrections cause.
    pub fn set_correction_growth(&mut self, lane: usize, index: usize, growth: f64) {
        *self.links[index].correction_rate.lane_mut(lane) = growth;
    }

    /// Sets how fast a link grows in one lane.
    pub fn set_growth(&mut self, lane: usize, index: usize, growth: f64) {
        let link = &mut self.links[index];
        *link.target_speed.lane_mut(lane) += growth - std::mem::replace(link.rest_rate.lane_mut(lane), growth);
    }

    /// Takes the gas's impulse out of a solution, in which it would pass for a velocity.
    #[inline(always)]
    pub fn take_gas(&mut self, pending: N::Mask, solution: &mut [Vector<N>]) {
        if self.layout.has_gas {
            self.gas
                .impulse
                .set_where(pending, std::mem::replace(&mut solution[self.layout.particles().end].x, self.zero));
        }
    }

    /// Takes the `pending` lanes' impulses from the new velocities, and judges the guesses that led to those.
    /// It adds the `work` of its links' corrections.
    #[inline(always)]
    pub fn take_impulses(&mut self, pending: N::Mask, velocities: &[Vector<N>], masses: &[N], work: &mut N) -> Misfit {
        let (velocities, masses, h) = (&velocities[self.layout.particles()], &masses[self.layout.particles()], self.h);
        if self.layout.triangles > 0 {
            return Misfit { mispredicted: self.solid.review(pending, velocities), ..Misfit::default() };
        }
        let (max_excess, shortfall) = (
            self.zero.splat((MAX_OVERSHOOT / h) * (MAX_OVERSHOOT / h)),
            self.zero.splat(2.0 * MAX_SHORTFALL / (h * h)),
        );
        let compliance = self.zero.splat(1.0) / self.links[0].penalty;
        let ([mut buckling, mut underdamped, mut overshoots], mut own_work) = ([self.zero.mask(0); 3], self.zero);
        for ((index, link), &mass) in self.links.iter_mut().enumerate().zip(masses) {
            let relative = span(velocities, index);
            let (axial_impulse, spin) = (link.axial_impulse(relative, h), link.spin_at(relative));
            let tension_impulse = -N::select(link.buckled, self.max_thrust, axial_impulse.at_most(self.max_thrust));
            link.tension_impulse.set_where(pending, tension_impulse);
            let (needed, excess) =
                ((tension_impulse * h * link.inv_length).at_most(self.rigid), spin * spin - link.spin_squared);
            underdamped |= needed.greater_than(link.damper * 2.0 + mass * 0.25) | (-excess).greater_than(shortfall);
            overshoots |=
                excess.greater_than(max_excess) & link.damper.less_than((needed * MAX_BOOST).at_most(self.rigid));
            buckling |= !link.buckled & !link.has_buckled & axial_impulse.greater_than(self.max_thrust * 1.5);
            buckling |= link.buckled & axial_impulse.less_than(self.max_thrust * 0.5);
            let motion = link.rest_rate - link.target_speed - tension_impulse * compliance;
            own_work = own_work + (tension_impulse * motion).at_least(self.zero);
        }
        *work = *work + N::select(self.resistance.greater_than(self.zero), self.zero, own_work);
        let (underdamped, overshoots, buckling) = (N::bits(underdamped), N::bits(overshoots), N::bits(buckling));
        Misfit { underdamped, overshoots, buckling, mispredicted: 0 }
    }

    /// Mends what was amiss in the `pending` lanes. A link buckles only in a solution that is stable.
    #[inline(always)]
    pub fn relinearise(&mut self, misfit: Misfit, pending: u8, velocities: &[Vector<N>]) {
        let (velocities, zero) = (&velocities[self.layout.particles()], self.zero);
        let (buckling, unstable) = (misfit.buckling & pending, misfit.unstable() & pending);
        if self.layout.triangles > 0 {
            return self.solid.relinearise(zero.mask(misfit.mispredicted & pending), velocities);
        }
        if buckling != 0 && !self.layout.closed {
            self.buckle(zero.mask(buckling), zero.mask(buckling & !unstable), velocities);
        }
        if unstable != 0 {
            self.stiffen(zero.mask(unstable), zero.mask(misfit.overshoots), velocities);
        }
    }

    #[inline(always)]
    fn buckle(&mut self, lanes: N::Mask, may_buckle: N::Mask, velocities: &[Vector<N>]) {
        for (index, link) in self.links.iter_mut().enumerate() {
            let axial_impulse = link.axial_impulse(span(velocities, index), self.h);
            let stays = link.buckled & (!lanes | axial_impulse.greater_than(self.max_thrust * 0.5));
            let gives = may_buckle & !link.has_buckled & axial_impulse.greater_than(self.max_thrust * 1.5);
            (link.buckled, link.has_buckled) = (stays | gives, link.has_buckled | gives);
        }
    }

    #[inline(always)]
    fn stiffen(&mut self, lanes: N::Mask, overshoots: N::Mask, velocities: &[Vector<N>]) {
        let (mut before, mut after) = (self.zero, self.zero);
        for (index, link) in self.links.iter_mut().enumerate() {
            before = before + link.damping();
            let needed = link.tension_impulse * self.h * link.inv_length;
            link.damper.set_where(lanes, damper(link.damper, needed, overshoots).at_most(self.rigid));
            after = after + link.damping();
            // Never more than before: drawing the ends together makes them swing faster still.
            let spin = link.spin_at(span(velocities, index));
            link.spin_squared.set_where(lanes, link.spin_squared.at_most(spin * spin));
        }
        // Stronger dampers share the same momentum. At the same spin they would whirl a heavy load round.
        self.spin.set_where(lanes, self.spin * (before / after.at_least(after.splat(f64::MIN_POSITIVE))));
    }

    /// Ends a substep.
    #[inline(always)]
    pub fn accumulate(&mut self) {
        for link in &mut self.links {
            (link.total, link.rest) = (link.total + link.tension_impulse, link.rest + link.rest_rate * self.h);
        }
        self.gas.total = self.gas.total + self.gas.impulse;
        self.solid.flow();
    }

    /// Writes one lane back. `rate` is in steps a second. Returns whether a winch or the gas is at work.
    pub fn save(&self, lane: usize, strand: &mut Strand, rate: f32) -> bool {
        let (mut is_driven, refinement) = (false, 1.0 / (f64::from(rate) * SUBSTEPS as f64 * self.h));
        for (particle, link) in strand.particles.iter_mut().zip(&self.links) {
            (particle.length, particle.tension_impulse) =
                (link.rest.lane(lane), flush_to_zero((link.tension_impulse.lane(lane) * refinement) as f32).into());
            particle.tension = flush_to_zero(link.total.lane(lane) as f32) * rate;
            is_driven |= particle.growth != 0.0;
        }
        self.solid.save(lane, strand, rate);
        if let Some(gas) = &mut strand.gas {
            gas.pressure = f64::from(flush_to_zero(self.gas.total.lane(lane) as f32)) * f64::from(rate);
            is_driven |= self.gas.filling >> lane & 1 == 1;
        }
        is_driven
    }
}
