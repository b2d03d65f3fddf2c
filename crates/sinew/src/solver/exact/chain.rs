//! A strand's links in a system.
//!
//! A taut link resists turning far more than its particles' mass says. Without that *geometric stiffness* a loaded rope
//! shakes itself apart (Tournier and others, 2015). It is added as a damper across each link, of the strength that an
//! implicit step would give it. The damper pulls toward the strand's mean spin, so that a swing keeps its energy.

use super::bends::Hinges;
use super::gas::GasRow;
use super::matrix::{Matrix, ZERO, add, outer};
use super::nodes::Nodes;
use super::system::{MAX_BOOST, Verdict, WILD_TURN, damper};
use super::{Env, Weights};
use crate::math::{DVec2, Real};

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

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub direction: DVec2,
    pub length: f64,
    pub inv_length: f64,
    pub rest: f64,
    pub growth: f64,
    /// The speed at which its ends should part, leaving aside that it turns.
    parting: f64,
    pub weight: f64,
    /// Radians a second in the last substep.
    pub spin: f64,
    /// The square of the spin that is expected in this one.
    turning: f64,
    pub damper: f64,
    /// The impulse across its end that comes from bending.
    pub couple: f64,
    pub pull: f64,
    pub total: f64,
    /// Whether it has given way to thrust.
    buckled: bool,
}

#[derive(Default)]
pub(super) struct Chain {
    pub body: u32,
    /// The node of its first particle. If it has gas, the node after its last holds the gas's impulse.
    pub first: usize,
    pub count: usize,
    pub closed: bool,
    /// Whether a force acts on any particle.
    pub is_pushed: bool,
    pub links: Vec<Link>,
    pub gas: Option<GasRow>,
    /// Its bends, if they are soft enough to be left out of the matrix.
    pub hinges: Hinges,
    first_pair: usize,
    max_thrust: f64,
    /// What its dampers pull toward.
    pub spin: f64,
    pub h: f64,
}

/// From the start of a link to its end, in one of a strand's own arrays.
#[inline(always)]
pub(super) fn span(values: &[DVec2], link: usize) -> DVec2 {
    *values.get(link + 1).unwrap_or(&values[0]) - values[link]
}

impl Chain {
    /// Adds a strand's nodes, and enters its pairs in the matrix of a system whose nodes start at `base`.
    pub fn load(&mut self, body: u32, nodes: &mut Nodes, matrix: &mut Matrix, base: usize, env: &Env) {
        let strand = env.store.strand(body);
        (self.body, self.closed) = (body, strand.closed);
        (self.first, self.count) = (nodes.count() as usize, strand.particles.len());
        nodes.push_particles(&strand.particles);
        self.is_pushed = strand.particles.iter().any(|particle| particle.force.length_squared() > 0.0);
        self.links.clear();
        let links = strand.particles[..strand.link_count()].iter();
        self.links.extend(links.map(|p| Link { rest: p.length, growth: p.growth, pull: p.pull, ..Link::default() }));
        self.gas = strand.gas.map(|gas| GasRow::new(&gas, self.links.iter().map(|link| link.rest).sum(), env));
        self.hinges.clear();

        let local = |particle: usize| (self.first - base + particle) as u32;
        self.first_pair = matrix.pairs.len();
        matrix.pairs.extend((0..self.links.len()).map(|link| [local(link), local(strand.after(link))]));
        if self.gas.is_some() {
            nodes.push(DVec2::ZERO, DVec2::ZERO, DVec2::ZERO, 0.0);
            matrix.pairs.extend((0..self.count).map(|particle| [local(particle), local(self.count)]));
        }
        let limp = !strand.closed && strand.particles.iter().all(|particle| particle.bend.stiffness == 0.0);
        let thrust = f64::from(env.store.bodies[body].mass) * MAX_THRUST * env.metre * env.h;
        (self.max_thrust, self.h) = (if limp { thrust } else { f64::INFINITY }, env.h);
    }

    #[inline(always)]
    pub fn own<'a, T>(&self, all: &'a [T]) -> &'a [T] {
        &all[self.first..][..self.count]
    }

    pub fn aim(&mut self, nodes: &Nodes, weights: &Weights, env: &Env) {
        let (positions, velocities) = (self.own(&nodes.position), self.own(&nodes.velocity));
        let elasticity = env.store.strand(self.body).elasticity;
        let resistance = elasticity.map(|spring| spring.damping + env.h * spring.stiffness);
        let (rate, limit) = match elasticity.zip(resistance) {
            Some((spring, resistance)) => (spring.stiffness / resistance, f64::INFINITY),
            None => (
                FEEDBACK[usize::from(self.closed)] / env.h,
                (RECOVERY[0] / self.links.len() as f64).at_most(RECOVERY[1]) * env.metre,
            ),
        };
        // The tension in a round skin is the pressure times the radius.
        let hoop = self.gas.map_or(0.0, |gas| gas.impulse * self.count as f64 / std::f64::consts::TAU);
        let rigid = weights.rigid.at_least(hoop * env.h / (FEEDBACK[1] * MAX_SWELLING));
        for (index, link) in self.links.iter_mut().enumerate() {
            let edge = span(positions, index);
            let length = edge.length();
            if length > 0.1 * link.rest {
                (link.length, link.inv_length) = (length, 1.0 / length);
                link.direction = edge * link.inv_length;
            } else {
                (link.length, link.inv_length) = (0.1 * link.rest, 10.0 / link.rest);
                link.direction = edge.normalized().unwrap_or(DVec2::X);
            }
            link.spin = link.direction.cross(span(velocities, index)) * link.inv_length;
            link.turning = (link.spin * link.spin).at_most(0.5 / (env.h * env.h));
            link.damper = (env.h * link.pull.abs() * link.inv_length).at_most(weights.rigid);
            link.buckled = link.pull <= -self.max_thrust;
            link.parting = link.growth + (rate * (link.rest - length)).between(-limit, limit);
            link.weight =
                resistance.map_or(rigid, |resistance| (env.h * resistance / link.rest).at_most(weights.rigid));
        }
        self.find_spin();
        self.hinges.apply(&mut self.links);
        if let Some(gas) = &mut self.gas {
            gas.aim(positions, velocities, env);
        }
    }

    fn find_spin(&mut self) {
        let (mut momentum, mut inertia) = (0.0, 0.0);
        for link in &self.links {
            let own = link.damper * link.length * link.length;
            (momentum, inertia) = (momentum + own * link.spin, inertia + own);
        }
        self.spin = if inertia > 0.0 { SPIN_KEPT[usize::from(self.closed)] * momentum / inertia } else { 0.0 };
    }

    /// Adds it to a system whose nodes start at `base`. The unknowns are the changes of the `free` velocities.
    pub fn assemble(&self, matrix: &mut Matrix, impulses: &mut [DVec2], base: usize, free: &[DVec2]) {
        let (first, free, cells) = (self.first - base, self.own(free), &matrix.cells[self.first_pair..]);
        let (mut impulse_before, mut block_before) = (DVec2::ZERO, ZERO);
        for ((index, link), cell) in self.links.iter().enumerate().zip(cells) {
            let (along, across, relative) = (link.direction, link.direction.perp(), span(free, index));
            let nudge = if link.pull < 0.0 && !self.closed { [NUDGE, -NUDGE][index / 2 % 2] } else { 0.0 };
            let drag = link.damper * ((self.spin + nudge) * link.length - across.dot(relative));
            let (weight, push) =
                if link.buckled { (0.0, self.max_thrust) } else { (link.weight, link.push(relative, self.h)) };
            let (impulse, mut block) = (along * push + across * (drag + link.couple), outer(along * weight, along));
            add(&mut block, outer(across * link.damper, across));
            add(&mut block_before, block);
            impulses[first + index] += std::mem::replace(&mut impulse_before, impulse) - impulse;
            add(&mut matrix.blocks[first + index], std::mem::replace(&mut block_before, block));
            add(&mut matrix.blocks[cell.block as usize], [-block[0], -block[1]]);
        }
        let last = if self.closed { first } else { first + self.count - 1 };
        impulses[last] += impulse_before;
        add(&mut matrix.blocks[last], block_before);
        if let Some(gas) = &self.gas {
            impulses[first + self.count] =
                gas.assemble(&self.links, free, matrix, self.first_pair + self.count, first + self.count);
        }
    }

    /// Takes the impulses from a solution, and judges the guesses that led to it.
    pub fn review(&mut self, nodes: &Nodes, weights: &Weights) -> Verdict {
        let (velocities, masses, h) = (self.own(&nodes.velocity), self.own(&nodes.mass), self.h);
        let (mut verdict, wild, short) =
            (Verdict::default(), (WILD_TURN / h) * (WILD_TURN / h), 2.0 * MAX_SHORTFALL / (h * h));
        for ((index, link), mass) in self.links.iter_mut().enumerate().zip(masses) {
            let relative = span(velocities, index);
            let (push, spin) = (link.push(relative, h), link.direction.cross(relative) * link.inv_length);
            link.pull = -if link.buckled { self.max_thrust } else { push.at_most(self.max_thrust) };
            let (needed, surprise) =
                ((h * link.pull * link.inv_length).at_most(weights.rigid), spin * spin - link.turning);
            verdict.too_soft |= (needed > 2.0 * link.damper + 0.25 * mass) | (-surprise > short);
            verdict.wild |= (surprise > wild) & (link.damper < (MAX_BOOST * needed).at_most(weights.rigid));
            verdict.gives |= !link.buckled & (push > 1.5 * self.max_thrust);
            verdict.wrong |= link.buckled & (push < 0.5 * self.max_thrust);
        }
        if let Some(gas) = &mut self.gas {
            gas.impulse = nodes.kick[self.first + self.count].x;
        }
        verdict
    }

    /// Lets go of the links that are under too much thrust, if they `may_give`, and takes up those that no longer are.
    pub fn buckle(&mut self, nodes: &Nodes, may_give: bool) {
        let velocities = self.own(&nodes.velocity);
        for (index, link) in self.links.iter_mut().enumerate() {
            let push = link.push(span(velocities, index), self.h);
            link.buckled = push > self.max_thrust * if link.buckled { 0.5 } else { 1.5 } && (link.buckled || may_give);
        }
    }

    /// Brings the dampers up to the tensions of a solution, or beyond them if that was `wild`.
    pub fn stiffen(&mut self, nodes: &Nodes, weights: &Weights, wild: bool) {
        let (velocities, before) = (self.own(&nodes.velocity), self.damping());
        for (index, link) in self.links.iter_mut().enumerate() {
            link.damper = damper(link.damper, self.h * link.pull * link.inv_length, wild).at_most(weights.rigid);
            // Never more than before: drawing the ends together makes them swing faster still.
            let spin = link.direction.cross(span(velocities, index)) * link.inv_length;
            link.turning = link.turning.at_most(spin * spin);
        }
        // Stronger dampers share the same momentum. At the same spin they would whirl a heavy load round.
        self.spin *= before / self.damping().at_least(f64::MIN_POSITIVE);
    }

    fn damping(&self) -> f64 {
        self.links.iter().map(|link| link.damper * link.length * link.length).sum()
    }

    /// Keeps only a share of all that could add energy without cause.
    pub fn calm(&mut self, share: f64, weights: &Weights) {
        self.spin *= share;
        for link in self.links.iter_mut().filter(|link| link.weight >= weights.rigid) {
            (link.parting, link.turning) = (link.growth + (link.parting - link.growth) * share, link.turning * share);
        }
    }

    /// Ends a substep.
    pub fn tally(&mut self) {
        for link in &mut self.links {
            link.total += link.pull;
            link.rest += link.growth * self.h;
        }
        if let Some(gas) = &mut self.gas {
            gas.total += gas.impulse;
        }
    }
}

impl Link {
    /// How much too slowly its ends part if they move at this velocity against each other. Ends that swing round each
    /// other must also close in, to stay on their circle.
    #[inline(always)]
    pub fn shortfall(&self, relative: DVec2, h: f64) -> f64 {
        self.parting - 0.5 * h * self.turning * self.length - self.direction.dot(relative)
    }

    /// The impulse that then parts them.
    #[inline(always)]
    fn push(&self, relative: DVec2, h: f64) -> f64 {
        self.weight * self.shortfall(relative, h)
    }
}
