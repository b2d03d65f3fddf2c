//! A strand's links and gas in a system.
//!
//! A taut link resists turning far more than its particles' mass says. Without that *geometric stiffness* a loaded rope
//! shakes itself apart (Tournier and others, 2015). It is added as a damper across each link, of the strength that an
//! implicit step would give it. The damper pulls toward the strand's mean spin, so that a swing keeps its energy.

use super::matrix::{Matrix, add, outer};
use super::nodes::Nodes;
use super::{Env, Weights};
use crate::dynamics::{Gas, Strand};
use crate::math::{DVec2, Real, dvec2};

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
/// The strain that a link's turning may add in a substep beyond what was allowed for.
const MAX_SURPRISE: f64 = 1e-3;
/// Seconds for which the gas's damping looks ahead.
const GAS_LAG: f64 = 0.02;
/// Metres a second at which gas moves a skin that nothing holds back.
const GAS_SPEED: f64 = 1.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    direction: DVec2,
    length: f64,
    pub rest: f64,
    pub growth: f64,
    /// The speed at which its ends should part, leaving aside that it turns.
    parting: f64,
    weight: f64,
    /// How fast its end moves across it: in the last substep, and as expected in this one.
    swing: f64,
    expected_swing: f64,
    damper: f64,
    pub pull: f64,
    pub total: f64,
    /// Whether it has given way to thrust.
    buckled: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct GasRow {
    offset: f64,
    weight: f64,
    impulse: f64,
    pub total: f64,
}

#[derive(Default)]
pub(super) struct Chain {
    pub body: u32,
    /// The node of its first particle. If it has gas, the node after its last holds the gas's impulse.
    pub first: usize,
    pub count: usize,
    closed: bool,
    pub links: Vec<Link>,
    pub gas: Option<GasRow>,
    first_pair: usize,
    max_thrust: f64,
    spin: f64,
    h: f64,
}

impl Chain {
    /// Adds a strand's nodes, and enters its pairs in the matrix of a system whose nodes start at `base`.
    pub fn load(&mut self, body: u32, nodes: &mut Nodes, matrix: &mut Matrix, base: usize, env: &Env) {
        let strand = env.store.strand(body);
        (self.body, self.first, self.count, self.closed) =
            (body, nodes.count() as usize, strand.particles.len(), strand.closed);
        strand.particles.iter().for_each(|p| nodes.push(p.position, p.velocity, p.kick, p.mass));
        self.links.clear();
        let links = strand.particles[..strand.link_count()].iter();
        self.links.extend(links.map(|p| Link { rest: p.length, growth: p.growth, pull: p.pull, ..Link::default() }));
        self.gas = strand.gas.map(|gas| GasRow { impulse: gas.pressure * env.h, ..GasRow::default() });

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

    /// Each link with its two particles, counted from `first`.
    #[inline(always)]
    fn ends(&self, first: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let count = self.count;
        (0..self.links.len()).map(move |link| (first + link, first + if link + 1 == count { 0 } else { link + 1 }))
    }

    pub fn aim(&mut self, nodes: &Nodes, weights: &Weights, env: &Env) {
        let strand = env.store.strand(self.body);
        let feedback = FEEDBACK[usize::from(self.closed)] / env.h;
        let recovery = (RECOVERY[0] / self.links.len() as f64).at_most(RECOVERY[1]) * env.metre;
        for ((start, end), link) in self.ends(self.first).zip(&mut self.links) {
            let edge = nodes.position[end] - nodes.position[start];
            let length = edge.length();
            link.length = length.at_least(0.1 * link.rest);
            link.direction = if length > 1e-9 * link.rest { edge * (1.0 / length) } else { DVec2::X };
            link.swing = link.direction.cross(nodes.velocity[end] - nodes.velocity[start]);
            link.expected_swing = link.swing;
            link.damper = (env.h * link.pull.abs() / link.length).at_most(weights.rigid);
            link.buckled = link.pull <= -self.max_thrust;
            let (rate, weight, limit) = match strand.elasticity {
                None => (feedback, weights.rigid, recovery),
                Some(spring) => {
                    let resistance = spring.damping + env.h * spring.stiffness;
                    (
                        spring.stiffness / resistance,
                        (env.h * resistance / link.rest).at_most(weights.rigid),
                        f64::INFINITY,
                    )
                }
            };
            (link.parting, link.weight) = (link.growth + (rate * (link.rest - length)).between(-limit, limit), weight);
        }
        self.find_spin();
        if let (Some(row), Some(gas)) = (&mut self.gas, &strand.gas) {
            row.aim(
                gas,
                strand,
                &nodes.position[self.first..][..self.count],
                &nodes.velocity[self.first..][..self.count],
                env,
            );
        }
    }

    fn find_spin(&mut self) {
        let (mut momentum, mut inertia) = (0.0, 0.0);
        for link in &self.links {
            momentum += link.damper * link.length * link.swing;
            inertia += link.damper * link.length * link.length;
        }
        self.spin = if inertia > 0.0 { SPIN_KEPT[usize::from(self.closed)] * momentum / inertia } else { 0.0 };
    }

    /// Adds it to a system whose nodes start at `base`. The unknowns are the changes of the `free` velocities.
    pub fn assemble(&self, matrix: &mut Matrix, impulses: &mut [DVec2], base: usize, free: &[DVec2]) {
        for (((start, end), link), index) in self.ends(self.first).zip(&self.links).zip(0..) {
            let (along, across, relative) = (link.direction, link.direction.perp(), free[end] - free[start]);
            let nudge = if link.pull < 0.0 && !self.closed { [NUDGE, -NUDGE][index / 2 % 2] } else { 0.0 };
            let drag = link.damper * ((self.spin + nudge) * link.length - across.dot(relative));
            let (weight, push) =
                if link.buckled { (0.0, self.max_thrust) } else { (link.weight, link.push(relative, self.h)) };
            let impulse = along * push + across * drag;
            impulses[start - base] -= impulse;
            impulses[end - base] += impulse;
            let mut block = outer(along * weight, along);
            add(&mut block, outer(across * link.damper, across));
            add(&mut matrix.blocks[start - base], block);
            add(&mut matrix.blocks[end - base], block);
            let cell = matrix.cells[self.first_pair + index].block;
            add(&mut matrix.blocks[cell as usize], [-block[0], -block[1]]);
        }
        if let Some(gas) = &self.gas {
            self.assemble_gas(gas, matrix, impulses, base, free);
        }
    }

    /// The gas would couple each particle with every other. With its impulse as one more unknown it couples each with that.
    fn assemble_gas(&self, gas: &GasRow, matrix: &mut Matrix, impulses: &mut [DVec2], base: usize, free: &[DVec2]) {
        let half_normal = |link: &Link| link.direction.perp() * (-0.5 * link.length);
        let (mut before, mut swelling) = (half_normal(&self.links[self.count - 1]), 0.0);
        for (particle, link) in self.links.iter().enumerate() {
            let gradient = std::mem::replace(&mut before, half_normal(link)) + half_normal(link);
            swelling += gradient.dot(free[self.first + particle]);
            matrix.couple(self.first_pair + self.count + particle, -gradient, DVec2::X);
        }
        let hub = self.first + self.count - base;
        matrix.blocks[hub] = [dvec2(-1.0 / gas.weight, 0.0), DVec2::Y];
        impulses[hub] = dvec2(swelling - gas.offset / gas.weight, 0.0);
    }

    /// Takes the impulses from a solution, and returns whether a link has to buckle, or to stop doing so.
    pub fn review(&mut self, nodes: &Nodes, solution: &[DVec2], base: usize) -> bool {
        let mut wrong = false;
        for ((start, end), link) in self.ends(self.first).zip(&mut self.links) {
            let push = link.push(nodes.velocity[end] - nodes.velocity[start], self.h);
            link.pull = -if link.buckled { self.max_thrust } else { push.at_most(self.max_thrust) };
            let buckled = push > self.max_thrust * if link.buckled { 0.5 } else { 1.5 };
            wrong |= std::mem::replace(&mut link.buckled, buckled) != buckled;
        }
        if let Some(gas) = &mut self.gas {
            gas.impulse = solution[self.first + self.count - base].x;
        }
        wrong
    }

    /// Brings the dampers up to the tensions of a solution, or else the expected turning up to its own, if either was
    /// far off. Returns whether one was.
    pub fn stiffen(&mut self, nodes: &Nodes, weights: &Weights, env: &Env) -> bool {
        let (mut too_soft, mut surprised) = (false, false);
        let swing =
            |link: &Link, start: usize, end: usize| link.direction.cross(nodes.velocity[end] - nodes.velocity[start]);
        for ((start, end), link) in self.ends(self.first).zip(&self.links) {
            too_soft |= env.h * link.pull > (2.0 * link.damper + 0.25 * nodes.mass[end]) * link.length
                && link.damper < weights.rigid;
            let (found, expected) = (swing(link, start, end) * env.h, link.expected_swing * env.h);
            surprised |= (found * found - expected * expected).abs() > 2.0 * MAX_SURPRISE * link.length * link.length;
        }
        if too_soft {
            for link in &mut self.links {
                link.damper = link.damper.at_least(env.h * link.pull / link.length).at_most(weights.rigid);
            }
            self.find_spin();
        } else if surprised && !self.closed {
            for ((start, end), link) in self.ends(self.first).zip(&mut self.links) {
                link.expected_swing = swing(link, start, end);
            }
        }
        too_soft || surprised && !self.closed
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
    /// The impulse that parts its ends if they move at this velocity against each other. Ends that swing round each
    /// other must also close in, to stay on their circle.
    #[inline(always)]
    fn push(&self, relative: DVec2, h: f64) -> f64 {
        let curving =
            (0.5 * h * self.expected_swing * self.expected_swing / self.length).at_most(0.25 * self.length / h);
        self.weight * (self.parting - curving - self.direction.dot(relative))
    }
}

impl GasRow {
    fn aim(&mut self, gas: &Gas, strand: &Strand, positions: &[DVec2], velocities: &[DVec2], env: &Env) {
        let area = |points: &[DVec2]| {
            0.5 * points.windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0])).sum::<f64>()
        };
        let perimeter: f64 = strand.particles.iter().map(|particle| particle.length).sum();
        self.weight = (env.h * gas.stiffness * (GAS_LAG + env.h)).at_least(1e-100);
        // Only how fast the push grows is capped, so that it fills gently and yet bears any load.
        let growth = self.weight * GAS_SPEED * env.metre * perimeter;
        let push = env.h * gas.stiffness * (gas.area - area(positions));
        let push = push.between(self.impulse.at_most(0.0) - growth, self.impulse.at_least(0.0) + growth);
        self.offset = push - self.weight * env.h * area(velocities);
    }
}
