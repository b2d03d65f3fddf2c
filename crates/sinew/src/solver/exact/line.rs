//! Lines: the rows of the exact path, all under one law.
//!
//! A line whose nodes move apart at the speed `u` gives the impulse `offset − weight·u`, held between two bounds. A
//! spring has a small weight. A rigid row has one far above the masses, and an offset that makes it aim at some speed.

use super::matrix::Matrix;
use super::nodes::Nodes;
use super::number::{Number, Vector};
use crate::math::{DVec2, Real};

/// How often a line may leave a bound in one solve. After that it stays off it, which ends any cycle.
const MAX_CHANGES: u8 = 3;

/// The nodes that some lines act on.
#[derive(Clone, Copy)]
pub(super) struct Stencil {
    pub nodes: [u32; 4],
    /// Which of the nodes can move, one to a bit.
    movable: u8,
    /// The first of the system's pairs that couple those.
    first_pair: u32,
}

impl Stencil {
    pub fn new(nodes: [u32; 4], all: &Nodes) -> Self {
        let movable = (0..4).fold(0, |bits, k| bits | u8::from(all.inv_mass[nodes[k] as usize] > 0.0) << k);
        Self { nodes, movable, first_pair: 0 }
    }

    /// Adds its pairs to those of a system whose nodes start at `first`.
    pub fn register(&mut self, pairs: &mut Vec<[u32; 2]>, first: u32) {
        self.first_pair = pairs.len() as u32;
        for i in self.movable() {
            pairs.extend(self.movable().filter(|&j| j < i).map(|j| [self.nodes[i] - first, self.nodes[j] - first]));
        }
    }

    #[inline(always)]
    fn movable(&self) -> impl Iterator<Item = usize> + use<> {
        let bits = self.movable;
        (0..4).filter(move |k| bits >> k & 1 == 1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Low,
    Between,
    High,
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub jacobian: [DVec2; 4],
    pub offset: f64,
    pub weight: f64,
    pub low: f64,
    pub high: f64,
    pub impulse: f64,
    pub stencil: Stencil,
    state: State,
    changes: u8,
    /// Whether its offset only serves to undo an error, and so may be put off.
    pub is_correction: bool,
}

impl Line {
    /// A line that does nothing yet, and had this impulse in the last substep.
    pub fn new(stencil: Stencil, impulse: f32) -> Self {
        let (jacobian, impulse) = ([DVec2::ZERO; 4], impulse.into());
        Self {
            jacobian,
            offset: 0.0,
            weight: 0.0,
            low: 0.0,
            high: 0.0,
            impulse,
            stencil,
            state: State::Between,
            changes: 0,
            is_correction: false,
        }
    }

    #[inline(always)]
    pub fn point(&mut self, [a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) {
        self.jacobian = [a, b, c, d];
    }

    /// Has it aim at a speed.
    #[inline(always)]
    pub fn demand(&mut self, speed: f64, weight: f64, [low, high]: [f64; 2]) {
        (self.offset, self.weight, self.low, self.high) = (speed * weight, weight, low, high);
        self.is_correction = false;
    }

    /// Has it aim at a speed with an impulse of at most `bound` either way, as friction and motors do.
    ///
    /// While it is far from that speed its weight is lowered to what reaches the bound halfway there. Otherwise it
    /// would jump between the bounds from one iteration to the next.
    #[inline(always)]
    pub fn resist(&mut self, speed: f64, weight: f64, bound: f64, velocity: &[DVec2]) {
        let miss = (self.speed(velocity) - speed).abs();
        let weight = if weight * miss > 2.0 * bound { 2.0 * bound / miss } else { weight };
        self.demand(speed, if bound > 0.0 { weight } else { 0.0 }, [-bound, bound]);
    }

    #[inline(always)]
    pub fn idle(&mut self) {
        self.demand(0.0, 0.0, [0.0; 2]);
        self.impulse = 0.0;
    }

    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.low == self.high
    }

    #[inline(always)]
    pub fn speed(&self, velocity: &[DVec2]) -> f64 {
        let term = |k: usize| {
            let (gradient, velocity) = (self.jacobian[k], velocity[self.stencil.nodes[k] as usize]);
            DVec2::new(gradient.x * velocity.x, gradient.y * velocity.y)
        };
        let sum = (term(0) + term(1)) + (term(2) + term(3));
        sum.x + sum.y
    }

    /// That of its nodes alone, without all that they are joined to.
    #[inline(always)]
    pub fn inv_mass(&self, nodes: &Nodes) -> f64 {
        (0..4).map(|k| self.jacobian[k].length_squared() * nodes.inv_mass[self.stencil.nodes[k] as usize]).sum()
    }

    /// Guesses whether it will be at a bound: as it was in the last substep, unless it plainly has to act now.
    #[inline(always)]
    pub fn guess(&mut self, velocity: &[DVec2]) {
        let one_sided = self.low == 0.0 && self.high > 0.0;
        let trial = self.offset - self.weight * self.speed(velocity);
        self.state = self.state_for(if one_sided && self.impulse > 0.0 { self.impulse } else { trial });
        self.changes = 0;
    }

    #[inline(always)]
    fn state_for(&self, impulse: f64) -> State {
        if impulse <= self.low {
            State::Low
        } else if impulse >= self.high {
            State::High
        } else {
            State::Between
        }
    }

    /// Adds it to a system whose nodes start at `first`. The unknowns are the changes of the `free` velocities.
    #[inline(always)]
    pub fn assemble<N: Number>(
        &self,
        lane: usize,
        matrix: &mut Matrix<N>,
        impulses: &mut [Vector<N>],
        first: u32,
        free: &[DVec2],
    ) {
        let impulse = match self.state {
            State::Low => self.low,
            State::High => self.high,
            State::Between => self.offset - self.weight * self.speed(free),
        };
        if self.state != State::Between && impulse == 0.0 {
            return;
        }
        let mut pair = self.stencil.first_pair as usize;
        for i in self.stencil.movable() {
            let (node, weighted) = ((self.stencil.nodes[i] - first) as usize, self.jacobian[i] * self.weight);
            impulses[node].add_to_lane(lane, self.jacobian[i] * impulse);
            if self.state == State::Between {
                matrix.add_to_lane(lane, node, weighted, self.jacobian[i]);
                for j in self.stencil.movable().filter(|&j| j < i) {
                    matrix.couple(lane, pair, weighted, self.jacobian[j]);
                    pair += 1;
                }
            }
        }
    }

    /// A one-sided line that has to stay in the solve would draw its gap shut, at any cost in energy. This makes it
    /// merely hold, and returns whether that changed it.
    fn stop_reaching(&mut self) -> bool {
        let reaches = self.low == 0.0 && self.offset < 0.0;
        if reaches {
            self.offset = 0.0;
        }
        reaches
    }

    /// Takes its impulse from a solution, and returns whether the guess was wrong by more than the speed `tolerance`.
    #[inline(always)]
    pub fn review(&mut self, nodes: &Nodes, settling: bool, tolerance: f64) -> bool {
        let trial = self.offset - self.weight * self.speed(&nodes.velocity);
        let given = match self.state {
            State::Low => self.low,
            State::High => self.high,
            State::Between => trial,
        };
        self.impulse = given.between(self.low, self.high);
        let state = self.state_for(trial);
        if state == self.state {
            return false;
        }
        let wrong = match self.state {
            State::Between if (trial - self.impulse).abs() * self.inv_mass(nodes) <= tolerance => false,
            State::Between if settling || self.changes >= MAX_CHANGES => return self.stop_reaching(),
            State::Between => true,
            _ => (trial - given).abs() > self.weight * tolerance,
        };
        if wrong {
            // From one bound it goes only as far as between the two, where the answer mostly lies.
            self.state = if self.state == State::Between { state } else { State::Between };
            self.changes += 1;
        }
        wrong
    }
}
