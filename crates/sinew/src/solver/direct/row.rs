//! Lines: the rows of the exact path, all under one law.
//!
//! A line whose nodes move apart at the speed `u` gives the impulse `bias − penalty·u`, held between two bounds. A
//! spring has a small weight. A rigid row has one far above the masses, and an offset that makes it aim at some speed.

use super::lanes::{SimdReal, Vector};
use super::matrix::Matrix;
use super::nodes::Nodes;
use crate::math::{DVec2, Real};

/// How often a line may leave a bound in one solve. After that it stays off it, which ends any cycle.
const MAX_CHANGES: u8 = 3;

/// The nodes that some lines act on.
#[derive(Clone, Copy)]
pub(super) struct Dofs {
    pub nodes: [u32; 4],
    /// Which of the nodes can move, one to a bit.
    movable: u8,
    /// The first of the system's pairs that couple those.
    first_pair: u32,
}

impl Dofs {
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
    AtLower,
    Free,
    AtUpper,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub jacobian: [DVec2; 4],
    pub bias: f64,
    pub penalty: f64,
    pub low: f64,
    pub high: f64,
    pub impulse: f64,
    pub dofs: Dofs,
    state: State,
    changes: u8,
    /// Whether its offset only serves to undo an error, and so may be put off.
    pub is_correction: bool,
}

impl Row {
    /// A line that does nothing yet, and had this impulse in the last substep.
    pub fn new(dofs: Dofs, impulse: f32) -> Self {
        let (jacobian, impulse) = ([DVec2::ZERO; 4], impulse.into());
        Self {
            jacobian,
            bias: 0.0,
            penalty: 0.0,
            low: 0.0,
            high: 0.0,
            impulse,
            dofs,
            state: State::Free,
            changes: 0,
            is_correction: false,
        }
    }

    #[inline(always)]
    pub fn set_jacobian(&mut self, [a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) {
        self.jacobian = [a, b, c, d];
    }

    /// Has it aim at a speed.
    #[inline(always)]
    pub fn set_target(&mut self, speed: f64, penalty: f64, [low, high]: [f64; 2]) {
        (self.bias, self.penalty, self.low, self.high) = (speed * penalty, penalty, low, high);
        self.is_correction = false;
    }

    /// Has it aim at a speed with an impulse of at most `bound` either way, as friction and motors do.
    ///
    /// While it is far from that speed its weight is lowered to what reaches the bound halfway there. Otherwise it
    /// would jump between the bounds from one iteration to the next.
    #[inline(always)]
    pub fn set_bounded_target(&mut self, speed: f64, penalty: f64, bound: f64, velocity: &[DVec2]) {
        let miss = (self.speed(velocity) - speed).abs();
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

    #[inline(always)]
    pub fn speed(&self, velocity: &[DVec2]) -> f64 {
        let term = |k: usize| {
            let (gradient, velocity) = (self.jacobian[k], velocity[self.dofs.nodes[k] as usize]);
            DVec2::new(gradient.x * velocity.x, gradient.y * velocity.y)
        };
        let sum = (term(0) + term(1)) + (term(2) + term(3));
        sum.x + sum.y
    }

    /// That of its nodes alone, without all that they are joined to.
    #[inline(always)]
    pub fn inv_mass(&self, nodes: &Nodes) -> f64 {
        (0..4).map(|k| self.jacobian[k].length_squared() * nodes.inv_mass[self.dofs.nodes[k] as usize]).sum()
    }

    /// Guesses whether it will be at a bound: as it was in the last substep, unless it plainly has to act now.
    #[inline(always)]
    pub fn guess_state(&mut self, velocity: &[DVec2]) {
        let one_sided = self.low == 0.0 && self.high > 0.0;
        let trial = self.bias - self.penalty * self.speed(velocity);
        self.state = self.state_for(if one_sided && self.impulse > 0.0 { self.impulse } else { trial });
        self.changes = 0;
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
        let impulse = match self.state {
            State::AtLower => self.low,
            State::AtUpper => self.high,
            State::Free => self.bias - self.penalty * self.speed(free),
        };
        if self.state != State::Free && impulse == 0.0 {
            return;
        }
        let mut pair = self.dofs.first_pair as usize;
        for i in self.dofs.movable() {
            let (node, scaled) = ((self.dofs.nodes[i] - first) as usize, self.jacobian[i] * self.penalty);
            impulses[node].add_to_lane(lane, self.jacobian[i] * impulse);
            if self.state == State::Free {
                matrix.add_to_lane(lane, node, scaled, self.jacobian[i]);
                for j in self.dofs.movable().filter(|&j| j < i) {
                    matrix.couple(lane, pair, scaled, self.jacobian[j]);
                    pair += 1;
                }
            }
        }
    }

    /// A one-sided line that has to stay in the solve would draw its gap shut, at any cost in energy. This makes it
    /// merely hold, and returns whether that changed it.
    fn drop_speculative_bias(&mut self) -> bool {
        let reaches = self.low == 0.0 && self.bias < 0.0;
        if reaches {
            self.bias = 0.0;
        }
        reaches
    }

    /// Takes its impulse from a solution, and returns whether the guess was wrong by more than the speed `tolerance`.
    #[inline(always)]
    pub fn update_active_set(&mut self, nodes: &Nodes, settling: bool, tolerance: f64) -> bool {
        let trial = self.bias - self.penalty * self.speed(&nodes.velocity);
        let given = match self.state {
            State::AtLower => self.low,
            State::AtUpper => self.high,
            State::Free => trial,
        };
        self.impulse = given.between(self.low, self.high);
        let state = self.state_for(trial);
        if state == self.state {
            return false;
        }
        let active_set_changed = match self.state {
            State::Free if (trial - self.impulse).abs() * self.inv_mass(nodes) <= tolerance => false,
            State::Free if settling || self.changes >= MAX_CHANGES => return self.drop_speculative_bias(),
            State::Free => true,
            _ => (trial - given).abs() > self.penalty * tolerance,
        };
        if active_set_changed {
            // From one bound it goes only as far as between the two, where the answer mostly lies.
            self.state = if self.state == State::Free { state } else { State::Free };
            self.changes += 1;
        }
        active_set_changed
    }
}
