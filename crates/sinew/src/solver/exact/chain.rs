//! A strand's links in a bundle.
//!
//! A taut link resists turning far more than its particles' mass says. Without that *geometric stiffness* a loaded rope
//! shakes itself apart (Tournier and others, 2015). It is added as a damper across each link, of the strength that an
//! implicit step would give it. The damper pulls toward the strand's mean spin, so that a swing keeps its energy.

use super::bends::Hinges;
use super::gas::GasRow;
use super::link::{Link, span};
use super::matrix::{Matrix, add, outer};
use super::number::{Number, Vector, vector};
use super::pattern::Run;
use super::verdict::{CALM, MAX_BOOST, Remedies, Verdict, WILD_TURN, damper};
use super::{Env, Weights};
use crate::dynamics::{SUBSTEPS, Strand};
use crate::math::Real;
use crate::solver::tuning::tidy;

/// The share of a link's error that a substep undoes, in a rope and in a skin.
const FEEDBACK: [f64; 2] = [0.5, 0.2];
/// The share of the mean spin that the dampers let be. A rope needs some damping; a ball must keep spinning.
const SPIN_KEPT: [f64; 2] = [0.9, 1.0];
/// Metres a second at which a whole strand that was overstretched draws together, and at which one link does.
const RECOVERY: [f64; 2] = [10.0, 3.0];
/// A limp rope can push only hard enough to accelerate itself this much, in metres a second squared.
const MAX_THRUST: f64 = 50.0;
/// Radians a second by which a link under thrust is nudged aside, so that a perfectly straight rope buckles too.
const NUDGE: f64 = 0.01;
/// The strain by which a link may end up short, for having turned less than was allowed for.
const MAX_SHORTFALL: f64 = 1e-3;
/// The strain that gas may cause in a skin, whatever its pressure.
const MAX_SWELLING: f64 = 1e-3;

pub(super) struct Chain<N: Number> {
    run: Run,
    first_pair: usize,
    /// Seconds in a substep.
    h: f64,
    zero: N,
    links: Vec<Link<N>>,
    /// These two are in use if the run says so.
    gas: GasRow<N>,
    hinges: Hinges<N>,
    /// The weight of a row that does not give.
    rigid: N,
    /// The tension for each unit of strain a second. It is zero if the strand does not stretch.
    resistance: N,
    /// The share of a link's error that a second would undo, and the most speed for that.
    rate: N,
    max_recovery: N,
    max_thrust: N,
    /// What its dampers pull toward.
    spin: N,
}

impl<N: Number> Chain<N> {
    pub fn new(zero: N) -> Self {
        let [rigid, resistance, rate, max_recovery, max_thrust, spin] = [zero; 6];
        let (run, first_pair, h, links, gas, hinges) =
            (Run::default(), 0, 0.0, Vec::new(), GasRow::new(zero), Hinges::new());
        Self { run, first_pair, h, zero, links, gas, hinges, rigid, resistance, rate, max_recovery, max_thrust, spin }
    }

    /// Readies it for strands of this shape, whose pairs start at `first_pair`.
    #[inline(always)]
    pub fn reset(&mut self, run: Run, first_pair: usize, h: f64) {
        (self.run, self.first_pair, self.h) = (run, first_pair, h);
        self.links.resize(run.link_count(), Link::new(self.zero));
        for link in &mut self.links {
            (link.couple, link.total) = (self.zero, self.zero);
        }
        self.hinges.resize(if run.has_hinges { run.count } else { 0 }, self.zero);
    }

    pub fn load(&mut self, lane: usize, body: u32, weights: &Weights, env: &Env) {
        let (strand, mut length) = (env.store.strand(body), 0.0);
        for (link, particle) in self.links.iter_mut().zip(&strand.particles) {
            *link.rest.lane_mut(lane) = particle.length;
            *link.growth.lane_mut(lane) = particle.growth;
            *link.pull.lane_mut(lane) = particle.pull;
            length += particle.length;
        }
        strand.gas.iter().for_each(|gas| self.gas.load(lane, gas, length, env));
        self.hinges.load(lane, strand, env.h);

        let resistance = strand.elasticity.map_or(0.0, |spring| spring.damping + env.h * spring.stiffness);
        (*self.rate.lane_mut(lane), *self.max_recovery.lane_mut(lane)) = match strand.elasticity {
            Some(spring) => (spring.stiffness / resistance, f64::INFINITY),
            None => (
                FEEDBACK[usize::from(strand.closed)] / env.h,
                (RECOVERY[0] / self.links.len() as f64).at_most(RECOVERY[1]) * env.metre,
            ),
        };
        let limp = !strand.closed && strand.particles.iter().all(|particle| particle.bend.stiffness == 0.0);
        let thrust = f64::from(env.store.bodies[body].mass) * MAX_THRUST * env.metre * env.h;
        *self.max_thrust.lane_mut(lane) = if limp { thrust } else { f64::INFINITY };
        (*self.rigid.lane_mut(lane), *self.resistance.lane_mut(lane)) = (weights.rigid, resistance);
    }

    #[inline(always)]
    pub fn aim(&mut self, positions: &[Vector<N>], velocities: &[Vector<N>]) {
        let (positions, velocities) = (&positions[self.run.particles()], &velocities[self.run.particles()]);
        let (h, zero, is_elastic) = (self.h, self.zero, self.resistance.more(self.zero));
        // The tension in a round skin is the pressure times the radius.
        let hoop =
            if self.run.has_gas { self.gas.impulse * (self.run.count as f64 / std::f64::consts::TAU) } else { zero };
        let taut = self.rigid.at_least(hoop * (h / (FEEDBACK[1] * MAX_SWELLING)));
        let (mut momentum, mut inertia, max_turning) = (zero, zero, zero.all(0.5 / (h * h)));
        for (index, link) in self.links.iter_mut().enumerate() {
            let length = link.measure(span(positions, index));
            link.spin = link.spin_at(span(velocities, index));
            link.turning = (link.spin * link.spin).at_most(max_turning);
            link.damper = (link.pull.magnitude() * h * link.inv_length).at_most(self.rigid);
            link.buckled = !link.pull.more(-self.max_thrust);
            link.parting =
                link.growth + (self.rate * (link.rest - length)).between(-self.max_recovery, self.max_recovery);
            link.weight = taut;
            (momentum, inertia) = (momentum + link.damping() * link.spin, inertia + link.damping());
        }
        if N::bits(is_elastic) != 0 {
            for link in &mut self.links {
                link.weight.set(is_elastic, (self.resistance * h / link.rest).at_most(self.rigid));
            }
        }
        self.spin = N::choose(inertia.more(zero), momentum * SPIN_KEPT[usize::from(self.run.closed)] / inertia, zero);
        self.hinges.apply(&mut self.links);
        if self.run.has_gas {
            self.gas.aim(positions, velocities, h);
        }
    }

    /// Adds it to its system. The unknowns are the changes of the `free` velocities.
    #[inline(always)]
    pub fn assemble(&self, matrix: &mut Matrix<N>, impulses: &mut [Vector<N>], free: &[Vector<N>]) {
        let (Run { first, count, closed, .. }, zero) = (self.run, self.zero);
        let (free, cells) = (&free[self.run.particles()], &matrix.pattern.cells[self.first_pair..]);
        let (mut impulse_before, mut block_before) = (vector(zero, zero), [vector(zero, zero); 2]);
        for ((index, link), cell) in self.links.iter().enumerate().zip(cells) {
            let (along, across, relative) = (link.direction, link.direction.perp(), span(free, index));
            let nudge = if closed { 0.0 } else { [NUDGE, -NUDGE][index / 2 % 2] };
            let spin = N::choose(link.pull.less(zero), self.spin + nudge, self.spin);
            let drag = link.damper * (spin * link.length - across.dot(relative));
            let push = N::choose(link.buckled, self.max_thrust, link.push(relative, self.h));
            let impulse = along * push + across * (drag + link.couple);
            let mut block = outer(along * N::choose(link.buckled, zero, link.weight), along);
            add(&mut block, outer(across * link.damper, across));
            add(&mut block_before, block);
            impulses[first + index] += std::mem::replace(&mut impulse_before, impulse) - impulse;
            add(&mut matrix.blocks[first + index], std::mem::replace(&mut block_before, block));
            add(&mut matrix.blocks[cell.block as usize], [-block[0], -block[1]]);
        }
        let last = if closed { first } else { first + count - 1 };
        impulses[last] += impulse_before;
        add(&mut matrix.blocks[last], block_before);
        if self.run.has_gas {
            impulses[first + count] =
                self.gas.assemble(&self.links, free, matrix, self.first_pair + count, first + count);
        }
    }

    /// Takes the gas's impulse out of a solution, in which it would pass for a velocity.
    #[inline(always)]
    pub fn take_gas(&mut self, open: N::Mask, solution: &mut [Vector<N>]) {
        if self.run.has_gas {
            self.gas.impulse.set(open, std::mem::replace(&mut solution[self.run.particles().end].x, self.zero));
        }
    }

    /// Takes the `open` lanes' impulses from the new velocities, and judges the guesses that led to those.
    #[inline(always)]
    pub fn review(&mut self, open: N::Mask, velocities: &[Vector<N>], masses: &[N]) -> Verdict<u8> {
        let (velocities, masses, h) = (&velocities[self.run.particles()], &masses[self.run.particles()], self.h);
        let (wild_surprise, shortfall) =
            (self.zero.all((WILD_TURN / h) * (WILD_TURN / h)), self.zero.all(2.0 * MAX_SHORTFALL / (h * h)));
        let [mut wrong, mut gives, mut too_soft, mut wild] = [self.zero.mask(0); 4];
        for ((index, link), &mass) in self.links.iter_mut().enumerate().zip(masses) {
            let relative = span(velocities, index);
            let (push, spin) = (link.push(relative, h), link.spin_at(relative));
            let pull = -N::choose(link.buckled, self.max_thrust, push.at_most(self.max_thrust));
            link.pull.set(open, pull);
            let (needed, surprise) = ((pull * h * link.inv_length).at_most(self.rigid), spin * spin - link.turning);
            too_soft |= needed.more(link.damper * 2.0 + mass * 0.25) | (-surprise).more(shortfall);
            wild |= surprise.more(wild_surprise) & link.damper.less((needed * MAX_BOOST).at_most(self.rigid));
            gives |= !link.buckled & push.more(self.max_thrust * 1.5);
            wrong |= link.buckled & push.less(self.max_thrust * 0.5);
        }
        Verdict { wrong: N::bits(wrong), gives: N::bits(gives), too_soft: N::bits(too_soft), wild: N::bits(wild) }
    }

    #[inline(always)]
    pub fn apply(&mut self, remedies: Remedies, velocities: &[Vector<N>]) {
        let (velocities, zero) = (&velocities[self.run.particles()], self.zero);
        if remedies.calm != 0 {
            self.calm(zero.mask(remedies.calm));
        }
        if remedies.buckle != 0 && !self.run.closed {
            self.buckle(zero.mask(remedies.buckle), zero.mask(remedies.may_give), velocities);
        }
        if remedies.stiffen != 0 {
            self.stiffen(zero.mask(remedies.stiffen), zero.mask(remedies.wild), velocities);
        }
    }

    /// Keeps only a share of all that could add energy without cause.
    #[inline(always)]
    fn calm(&mut self, lanes: N::Mask) {
        self.spin.set(lanes, self.spin * CALM);
        for link in &mut self.links {
            let lanes = lanes & !link.weight.less(self.rigid);
            link.parting.set(lanes, link.growth + (link.parting - link.growth) * CALM);
            link.turning.set(lanes, link.turning * CALM);
        }
    }

    #[inline(always)]
    fn buckle(&mut self, lanes: N::Mask, may_give: N::Mask, velocities: &[Vector<N>]) {
        for (index, link) in self.links.iter_mut().enumerate() {
            let push = link.push(span(velocities, index), self.h);
            let stays = link.buckled & (!lanes | push.more(self.max_thrust * 0.5));
            link.buckled = stays | may_give & push.more(self.max_thrust * 1.5);
        }
    }

    #[inline(always)]
    fn stiffen(&mut self, lanes: N::Mask, wild: N::Mask, velocities: &[Vector<N>]) {
        let (mut before, mut after) = (self.zero, self.zero);
        for (index, link) in self.links.iter_mut().enumerate() {
            before = before + link.damping();
            let needed = link.pull * self.h * link.inv_length;
            link.damper.set(lanes, damper(link.damper, needed, wild).at_most(self.rigid));
            after = after + link.damping();
            // Never more than before: drawing the ends together makes them swing faster still.
            let spin = link.spin_at(span(velocities, index));
            link.turning.set(lanes, link.turning.at_most(spin * spin));
        }
        // Stronger dampers share the same momentum. At the same spin they would whirl a heavy load round.
        self.spin.set(lanes, self.spin * (before / after.at_least(after.all(f64::MIN_POSITIVE))));
    }

    /// Ends a substep.
    #[inline(always)]
    pub fn tally(&mut self) {
        for link in &mut self.links {
            (link.total, link.rest) = (link.total + link.pull, link.rest + link.growth * self.h);
        }
        self.gas.total = self.gas.total + self.gas.impulse;
    }

    /// Writes one lane back. `rate` is in steps a second. Returns whether a winch or the gas is at work.
    pub fn save(&self, lane: usize, strand: &mut Strand, rate: f32) -> bool {
        let mut is_driven = false;
        for (particle, link) in strand.particles.iter_mut().zip(&self.links) {
            (particle.length, particle.pull) = (link.rest.lane(lane), tidy(link.pull.lane(lane) as f32).into());
            particle.tension = tidy(link.total.lane(lane) as f32) * rate;
            is_driven |= particle.growth != 0.0;
        }
        if let Some(gas) = &mut strand.gas {
            gas.pressure = f64::from(tidy(self.gas.total.lane(lane) as f32)) / (SUBSTEPS as f64 * self.h);
            is_driven |= self.gas.filling >> lane & 1 == 1;
        }
        is_driven
    }
}
