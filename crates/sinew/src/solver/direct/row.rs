//! Rows: the one-dimensional constraints of the direct solver, all under one law.
//!
//! ```text
//! λ = clamp(bias − penalty·u, low, high),    u = J·v
//! ```
//!
//! A spring has a small penalty. A rigid row has one far above the masses, and `bias/penalty` is the speed that it aims
//! at. A contact has the bounds `0` and `∞`, and friction or a motor `±` its greatest impulse.

use super::lanes::{SimdReal, Vector};
use super::matrix::Matrix;
use super::nodes::{DUMMY_NODE, Nodes};
use crate::math::{DVec2, Real};

/// Friction or a motor that uses less than this fraction of its bound is holding.
const HOLDING: f64 = 0.99;

/// The most nodes of a row: three particles and a rigid body.
const MAX_NODES: usize = 5;

/// The degrees of freedom of some rows: the nodes that they act on.
#[derive(Clone, Copy)]
pub(super) struct Dofs {
    pub nodes: [u32; MAX_NODES],
    /// Which of the nodes can move, one to a bit.
    movable: u8,
    /// The first of the system's pairs that couple those.
    first_pair: u32,
}

impl Dofs {
    pub fn new<const N: usize>(nodes: [u32; N], all: &Nodes) -> Self {
        let movable = (0..N).fold(0, |bits, k| bits | u8::from(all.inv_mass[nodes[k] as usize] > 0.0) << k);
        let nodes = std::array::from_fn(|k| nodes.get(k).copied().unwrap_or(DUMMY_NODE));
        Self { nodes, movable, first_pair: 0 }
    }

    /// Adds its pairs to those of a system whose nodes start at `first`.
    pub fn register(&mut self, pairs: &mut Vec<[u32; 2]>, first: u32) {
        self.first_pair = pairs.len() as u32;
        for i in self.movable() {
            pairs.extend(self.movable().filter(|&j| j < i).map(|j| [self.nodes[i] - first, self.nodes[j] - first]));
        }
    }

    /// Adds a row's impulse and its weight to a system whose nodes start at `first`. What lies among the first `DONE`
    /// nodes, which must be movable, is left out.
    #[inline(always)]
    pub fn assemble<const DONE: usize, N: SimdReal>(
        &self,
        jacobian: &[DVec2],
        [impulse, weight]: [f64; 2],
        lane: usize,
        matrix: &mut Matrix<N>,
        impulses: &mut [Vector<N>],
        first: u32,
    ) {
        let mut pair = self.first_pair as usize + DONE * DONE.saturating_sub(1) / 2;
        for i in self.movable().filter(|&i| i >= DONE) {
            let (node, scaled) = ((self.nodes[i] - first) as usize, jacobian[i] * weight);
            impulses[node].add_to_lane(lane, jacobian[i] * impulse);
            if weight > 0.0 {
                matrix.add_to_lane(lane, node, scaled, jacobian[i]);
                for j in self.movable().filter(|&j| j < i) {
                    matrix.couple(lane, pair, scaled, jacobian[j]);
                    pair += 1;
                }
            }
        }
    }

    #[inline(always)]
    fn movable(&self) -> impl Iterator<Item = usize> + use<> {
        let bits = self.movable;
        (0..MAX_NODES).filter(move |k| bits >> k & 1 == 1)
    }
}

/// The linear law that stands in for a row in one solve.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    AtLower,
    /// Between its bounds.
    Free,
    AtUpper,
    /// The impulse is `offset − weight·u`, whatever the bounds.
    Linear {
        offset: f64,
        weight: f64,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub jacobian: [DVec2; MAX_NODES],
    pub bias: f64,
    pub penalty: f64,
    pub low: f64,
    pub high: f64,
    pub impulse: f64,
    pub dofs: Dofs,
    pub state: State,
    /// The part of the speed that it aims at which only undoes an error of position.
    pub correction: f64,
}

impl Row {
    /// A row that does nothing yet, and had this impulse in the last substep.
    pub fn new(dofs: Dofs, impulse: f64) -> Self {
        Self {
            jacobian: [DVec2::ZERO; MAX_NODES],
            bias: 0.0,
            penalty: 0.0,
            low: 0.0,
            high: 0.0,
            impulse,
            dofs,
            state: State::Free,
            correction: 0.0,
        }
    }

    #[inline(always)]
    pub fn set_jacobian(&mut self, [a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) {
        self.jacobian[..4].copy_from_slice(&[a, b, c, d]);
    }

    /// Has it aim at a speed.
    #[inline(always)]
    pub fn set_target(&mut self, speed: f64, penalty: f64, [low, high]: [f64; 2]) {
        (self.bias, self.penalty, self.low, self.high) = (speed * penalty, penalty, low, high);
        self.correction = 0.0;
    }

    /// Has it aim faster by a speed that only undoes an error of position.
    #[inline(always)]
    pub fn add_correction(&mut self, speed: f64) {
        (self.bias, self.correction) = (self.bias + speed * self.penalty, speed);
    }

    /// Has it aim at a speed with an impulse of at most `bound` either way, as friction and motors do.
    ///
    /// While it is far from that speed its penalty is lowered to what reaches the bound halfway there. Otherwise it
    /// would jump between the bounds from one solve to the next.
    #[inline(always)]
    pub fn set_bounded_target(&mut self, speed: f64, penalty: f64, bound: f64, present_speed: f64) {
        let miss = (present_speed - speed).abs();
        let penalty = if penalty * miss > 2.0 * bound { 2.0 * bound / miss } else { penalty };
        self.set_target(speed, if bound > 0.0 { penalty } else { 0.0 }, [-bound, bound]);
    }

    #[inline(always)]
    pub fn disable(&mut self) {
        self.set_target(0.0, 0.0, [0.0; 2]);
        self.impulse = 0.0;
    }

    #[inline(always)]
    pub fn is_disabled(&self) -> bool {
        self.low == self.high
    }

    /// Whether it is like a contact, which may be sticky, and not like friction.
    #[inline(always)]
    pub fn is_one_sided(&self) -> bool {
        self.low == 0.0 || self.high == f64::INFINITY && self.low.is_finite()
    }

    #[inline(always)]
    pub fn speed(&self, velocity: &[DVec2]) -> f64 {
        let term = |k: usize| {
            let (gradient, velocity) = (self.jacobian[k], velocity[self.dofs.nodes[k] as usize]);
            DVec2::new(gradient.x * velocity.x, gradient.y * velocity.y)
        };
        let sum = (term(0) + term(1)) + (term(2) + term(3)) + term(4);
        sum.x + sum.y
    }

    /// `J·M⁻¹·Jᵀ`: the inverse mass of its nodes alone, without all that they are joined to.
    #[inline(always)]
    pub fn inv_mass(&self, nodes: &Nodes) -> f64 {
        (0..MAX_NODES).map(|k| self.jacobian[k].length_squared() * nodes.inv_mass[self.dofs.nodes[k] as usize]).sum()
    }

    /// Guesses whether it will be at a bound: as it was in the last substep, unless it plainly has to act now.
    #[inline(always)]
    pub fn guess_state(&mut self, velocity: &[DVec2], tolerance: f64) {
        let trial = self.bias - self.penalty * self.speed(velocity);
        let holds = if self.is_one_sided() {
            self.impulse > self.low
        } else {
            trial.abs() < self.penalty * tolerance && self.impulse.abs() < HOLDING * self.high
        };
        self.set_state_for(if holds { self.impulse } else { trial });
    }

    /// The offset and the weight of its law in the present state.
    #[inline(always)]
    fn law(&self) -> (f64, f64) {
        match self.state {
            State::AtLower => (self.low, 0.0),
            State::AtUpper => (self.high, 0.0),
            State::Free => (self.bias, self.penalty),
            State::Linear { offset, weight } => (offset, weight),
        }
    }

    /// The impulse that it gives at this speed in the present state.
    #[inline(always)]
    pub fn given(&self, speed: f64) -> f64 {
        let (offset, weight) = self.law();
        offset - weight * speed
    }

    #[inline(always)]
    pub fn set_state_for(&mut self, trial: f64) {
        self.state = self.state_for(trial);
    }

    /// Whether it gives nearly all the impulse that it can, either way.
    pub fn is_saturated(&self) -> bool {
        self.impulse.abs() >= HOLDING * self.high
    }

    #[inline(always)]
    fn state_for(&self, impulse: f64) -> State {
        if impulse <= self.low {
            State::AtLower
        } else if impulse >= self.high {
            State::AtUpper
        } else {
            State::Free
        }
    }

    /// Adds it to a system whose nodes start at `first`. The unknowns are the changes of the `free` velocities.
    #[inline(always)]
    pub fn assemble<N: SimdReal>(
        &self,
        lane: usize,
        matrix: &mut Matrix<N>,
        impulses: &mut [Vector<N>],
        first: u32,
        free: &[DVec2],
    ) {
        let (offset, weight) = self.law();
        if weight == 0.0 && offset == 0.0 {
            return;
        }
        let impulse = offset - weight * self.speed(free);
        self.dofs.assemble::<0, N>(&self.jacobian, [impulse, weight], lane, matrix, impulses, first);
    }

    /// Adds the impulse that its correction alone asks for, as the right-hand side of a system that is factored.
    #[inline(always)]
    pub fn assemble_correction<N: SimdReal>(&self, lane: usize, impulses: &mut [Vector<N>], first: u32) {
        let impulse = self.law().1 * self.correction;
        if impulse != 0.0 {
            for i in self.dofs.movable() {
                impulses[(self.dofs.nodes[i] - first) as usize].add_to_lane(lane, self.jacobian[i] * impulse);
            }
        }
    }

    /// Takes out of its impulse what the corrections added, given the velocities that those caused.
    pub fn discount_correction(&mut self, nodes: &Nodes) {
        let weight = self.law().1;
        if weight > 0.0 && self.impulse != 0.0 {
            let added = weight * (self.correction - self.speed(&nodes.correction));
            self.impulse = (self.impulse - added).between(self.low, self.high);
        }
    }

    /// The work that its correction did. The part that only makes up for what the penalty lets through moves nothing.
    #[inline(always)]
    pub fn correction_work(&self) -> f64 {
        if self.correction == 0.0 {
            0.0
        } else {
            (self.impulse * (self.correction - self.impulse / self.penalty)).at_least(0.0)
        }
    }

    /// Takes its impulse from a solution, and returns whether that breaks its true law by more than the speed
    /// `tolerance`. If so it pivots: from one bound only as far as between the two, where the answer mostly lies.
    #[inline(always)]
    pub fn update(&mut self, nodes: &Nodes, tolerance: f64) -> bool {
        let speed = self.speed(&nodes.velocity);
        let (given, trial) = (self.given(speed), self.bias - self.penalty * speed);
        self.impulse = given.between(self.low, self.high);
        let is_wrong = match self.state {
            State::Linear { .. } => return self.update_linear(given, trial, nodes, tolerance),
            state if state == self.state_for(trial) => false,
            State::Free => (trial - self.impulse).abs() * self.inv_mass(nodes) > tolerance,
            State::AtLower | State::AtUpper => (trial - given).abs() > self.penalty * tolerance,
        };
        if is_wrong {
            self.state = if self.state == State::Free { self.state_for(trial) } else { State::Free };
        }
        is_wrong
    }

    /// Gives it a law that can't add energy, for a last solve whose solution must stand. A wrong guess could: a contact
    /// would pull its gap shut, and friction would push. So a contact that may be needed holds, and friction is viscous.
    pub fn make_passive(&mut self, velocity: &[DVec2]) {
        if self.is_disabled() || self.low == f64::NEG_INFINITY {
            return;
        }
        let target = self.bias / self.penalty;
        let (speed, is_one_sided) = (self.speed(velocity), self.is_one_sided());
        let is_needed = !is_one_sided || self.state == State::Free || self.impulse > self.low || speed < target;
        let weight = if is_needed { self.penalty.at_most(self.high / (speed - target).abs()) } else { 0.0 };
        let target = if is_one_sided { target.at_least(0.0) } else { target };
        self.state = State::Linear { offset: target * weight, weight };
    }

    /// The error is the change of speed that a Gauss–Seidel step would make. An impulse that such a step would take to a
    /// bound is put there, for the next substep to guess by.
    fn update_linear(&mut self, given: f64, trial: f64, nodes: &Nodes, tolerance: f64) -> bool {
        let inv_mass = self.inv_mass(nodes);
        let relaxed = (given + (trial - given) / (1.0 + self.penalty * inv_mass)).between(self.low, self.high);
        self.impulse = relaxed;
        (relaxed - given).abs() * inv_mass > tolerance
    }
}
