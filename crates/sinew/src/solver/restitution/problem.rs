//! The rebound of one cluster, as rows on velocities. It knows nothing of the store.

use std::ops::Range;

use crate::math::{DVec2, Real};

/// The rows that one solve may visit in all its sweeps, so that a blow to a large pile stays cheap,
const WORK: usize = 6000;
/// and the least and the most sweeps that this may come to.
const SWEEPS: [usize; 2] = [12, 400];
/// A solve ends when no row changes a speed by more than this fraction of the fastest approach.
const TOLERANCE: f64 = 1e-6;
/// The most contacts that a wave crosses, one after another.
const ROUNDS: usize = 128;
/// A wave has died when nothing closes at more than this fraction of the fastest approach.
const FAINT: f64 = 0.02;

/// A velocity and a spin, or a row's derivatives by those.
#[derive(Clone, Copy, Default)]
pub(super) struct Twist {
    pub linear: DVec2,
    pub angular: f64,
}

impl Twist {
    fn dot(self, other: Self) -> f64 {
        self.linear.dot(other.linear) + self.angular * other.angular
    }
}

/// A rigid body, a particle of a rope, or a whole soft body.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub inv_mass: f64,
    pub inv_inertia: f64,
    /// Before the step, after it, and as the solve stands.
    pub start: Twist,
    pub stopped: Twist,
    pub now: Twist,
    /// What gravity adds in half a substep. A velocity lags behind its position by that.
    pub lag: DVec2,
    /// The work of gravity in the step, for each unit of mass.
    pub fall: f64,
}

impl Node {
    /// The kinetic energy at a velocity.
    fn energy(&self, Twist { linear, angular }: Twist) -> f64 {
        let part = |squared: f64, inverse: f64| if inverse > 0.0 { 0.5 * squared / inverse } else { 0.0 };
        part((linear + self.lag).length_squared(), self.inv_mass) + part(angular * angular, self.inv_inertia)
    }

    /// Its velocity with only a fraction of the rebound.
    fn partly(&self, fraction: f64) -> Twist {
        let (from, to) = (self.stopped, self.now);
        Twist {
            linear: from.linear.lerp(to.linear, fraction),
            angular: from.angular + (to.angular - from.angular) * fraction,
        }
    }
}

/// What bounds a row's impulse.
#[derive(Clone)]
pub(super) enum Law {
    /// A joint's lock: nothing.
    Lock,
    /// A contact or a limit, which only pushes.
    Push,
    /// Friction or rolling resistance: a coefficient times the impulses of some rows.
    Friction(f64, Range<usize>),
}

#[derive(Clone)]
pub(super) struct Row {
    /// Each node with its part of the Jacobian. Node 0 fills up what is unused.
    pub terms: [(usize, Twist); 3],
    pub law: Law,
    /// The speed `J·v` that it aims at.
    pub target: f64,
    pub restitution: f64,
    /// How fast it closed, if it was struck; otherwise 0.
    pub approach: f64,
    /// Whether it is on a strand, whose loss of energy its nodes don't show.
    pub on_strand: bool,
    /// The impulse that it gave in the step.
    pub spent: f64,
    pub impulse: f64,
    /// The impulse that a wave passed through it.
    pub blow: f64,
    /// `J M⁻¹ Jᵀ`.
    inv_mass: f64,
    /// The least impulse of a row that pushes.
    low: f64,
    /// The speed that a wave has it aim at in the round at hand; `None` until the wave has reached it.
    aim: Option<f64>,
    /// The last sweep's change of impulse, and the conjugate direction.
    change: f64,
    direction: f64,
}

impl Row {
    /// A row that aims at rest.
    pub fn new(terms: [(usize, Twist); 3], law: Law) -> Self {
        Self {
            terms,
            law,
            target: 0.0,
            restitution: 0.0,
            approach: 0.0,
            on_strand: false,
            spent: 0.0,
            impulse: 0.0,
            blow: 0.0,
            inv_mass: 0.0,
            low: 0.0,
            aim: None,
            change: 0.0,
            direction: 0.0,
        }
    }

    pub fn speed(&self, nodes: &[Node], velocity: impl Fn(&Node) -> Twist) -> f64 {
        self.terms.iter().map(|&(node, jacobian)| jacobian.dot(velocity(&nodes[node]))).sum()
    }

    fn push(&mut self, impulse: f64, nodes: &mut [Node]) {
        self.impulse += impulse;
        for &(node, Twist { linear, angular }) in &self.terms {
            let node = &mut nodes[node];
            node.now.linear += linear * (impulse * node.inv_mass);
            node.now.angular += angular * (impulse * node.inv_inertia);
        }
    }

    /// The work that a belt or a kinematic body does for each unit of its impulse.
    fn drive(&self, nodes: &[Node]) -> f64 {
        let belt = if matches!(self.law, Law::Friction(..)) { self.target } else { 0.0 };
        belt - self.speed(nodes, |node| if node.inv_mass == 0.0 { node.stopped } else { Twist::default() })
    }
}

#[derive(Default)]
pub(super) struct Problem {
    pub nodes: Vec<Node>,
    pub rows: Vec<Row>,
    /// The most work that motors can have done in the step.
    pub motor_work: f64,
    /// Whether its bodies have constraints that were left out, through which they may have gained or lost energy.
    pub is_open: bool,
    /// The rows of the solve at hand.
    active: Vec<usize>,
}

impl Problem {
    /// Leaves the velocities after the rebound in the nodes' `now`, and its impulses in the rows.
    pub fn rebound(&mut self) {
        for row in &mut self.rows {
            let inv_mass = |&(node, Twist { linear, angular }): &(usize, Twist)| {
                linear.length_squared() * self.nodes[node].inv_mass + angular * angular * self.nodes[node].inv_inertia
            };
            row.inv_mass = row.terms.iter().map(inv_mass).sum();
        }
        let fastest = self.rows.iter().map(|row| row.approach).fold(0.0, Real::at_least);
        let passes_on = self.rows.iter().any(|row| row.approach == 0.0 && row.restitution > 0.0);
        if passes_on && !self.rows.iter().any(|row| row.on_strand && row.approach > 0.0) {
            self.propagate(fastest);
        }
        self.nodes.iter_mut().for_each(|node| node.now = node.stopped);
        self.rows.iter_mut().for_each(|row| row.aim = Some(row.target));
        self.solve(TOLERANCE * fastest);
        self.limit_energy();
    }

    /// Replays the impact without friction from the velocities before it, and makes the outcome the rows' targets.
    ///
    /// Solved all at once, a row of balls would leave together and throw the striker back. So a bouncy contact between
    /// movable things joins in only when it closes, as in Smith and others, "Reflections on Simultaneous Impact" (2012).
    /// From then on it obeys Moreau's law, `u⁺ ≥ −e·u⁻`, in each round, so that a light ball under a heavy one passes the
    /// blow back at once, where it would otherwise rattle.
    fn propagate(&mut self, fastest: f64) {
        self.nodes.iter_mut().for_each(|node| node.now = node.start);
        for round in 0..ROUNDS {
            let mut is_alive = round == 0;
            for row in self.rows.iter_mut().filter(|row| !matches!(row.law, Law::Friction(..))) {
                let speed = row.speed(&self.nodes, |node| node.now);
                let bounces = row.restitution > 0.0 && speed.abs() > FAINT * fastest;
                let waits =
                    row.restitution > 0.0 && row.terms[..2].iter().all(|&(node, _)| self.nodes[node].inv_mass > 0.0);
                is_alive |= bounces && speed < 0.0;
                if round == 0 && row.approach > 0.0 {
                    row.aim = Some(row.target);
                } else if row.aim.is_some() || !waits || bounces && speed < 0.0 {
                    row.aim = Some(if bounces { -row.restitution.at_most(1.0) * speed } else { 0.0 });
                }
            }
            if !is_alive {
                break;
            }
            self.solve(TOLERANCE * fastest);
            self.rows.iter_mut().for_each(|row| row.blow += row.impulse);
        }
        for row in self.rows.iter_mut().filter(|row| matches!(row.law, Law::Push) && !row.on_strand) {
            if row.restitution > 0.0 {
                row.target = row.speed(&self.nodes, |node| node.now).at_least(0.0);
            }
            // The dead impact may have pushed harder here than the wave does.
            row.low = -row.spent;
        }
    }

    /// Solves the rows that have an aim, by projected Gauss–Seidel with conjugate directions (Silcowitz-Hansen, Niebe and
    /// Erleben, 2010). Without those, a light body between heavy ones would take about as many sweeps as their ratio.
    fn solve(&mut self, tolerance: f64) {
        self.rows.iter_mut().for_each(|row| (row.impulse, row.direction) = (0.0, 0.0));
        self.active.clear();
        self.active
            .extend((0..self.rows.len()).filter(|&row| self.rows[row].aim.is_some() && self.rows[row].inv_mass > 0.0));
        let mut last_residual = f64::INFINITY;
        for _ in 0..(WORK / self.active.len().max(1)).clamp(SWEEPS[0], SWEEPS[1]) {
            let (residual, worst) = self.sweep();
            if worst <= tolerance {
                return;
            }
            let ratio = residual / std::mem::replace(&mut last_residual, residual);
            for &row in &self.active {
                let row = &mut self.rows[row];
                if ratio > 1.0 {
                    row.direction = 0.0;
                } else {
                    row.push(ratio * row.direction, &mut self.nodes);
                    row.direction = ratio * row.direction + row.change;
                }
            }
        }
        self.sweep();
    }

    /// Returns the squared size of its changes, and the greatest change of a speed.
    fn sweep(&mut self) -> (f64, f64) {
        let (mut residual, mut worst) = (0.0, 0.0);
        for &index in &self.active {
            let [low, high] = match &self.rows[index].law {
                Law::Lock => [f64::MIN, f64::MAX],
                Law::Push => [self.rows[index].low, f64::MAX],
                Law::Friction(coefficient, loads) => {
                    let load: f64 = self.rows[loads.clone()].iter().map(|row| row.impulse).sum();
                    [-coefficient * load.at_least(0.0), coefficient * load.at_least(0.0)]
                }
            };
            let row = &mut self.rows[index];
            let error = row.aim.unwrap_or(0.0) - row.speed(&self.nodes, |node| node.now);
            row.change = (row.impulse + error / row.inv_mass).between(low, high) - row.impulse;
            row.push(row.change, &mut self.nodes);
            residual += row.change * row.change * row.inv_mass;
            worst = (row.change.abs() * row.inv_mass).at_least(worst);
        }
        (residual, worst)
    }

    /// Scales the rebound down until it gives back no more than the step took, and what drives it supplies.
    ///
    /// With a fraction `x` of it, the energy in excess is `a·x² + b·x − budget`.
    fn limit_energy(&mut self) {
        let nodes = &self.nodes;
        let energy = |fraction: f64| nodes.iter().map(|node| node.energy(node.partly(fraction))).sum::<f64>();
        let before =
            |node: &Node| node.energy(node.start) + if node.inv_mass > 0.0 { node.fall / node.inv_mass } else { 0.0 };
        let [stopped, ahead, behind] = [0.0, 1.0, -1.0].map(energy);
        let (a, mut b) = (0.5 * (ahead + behind) - stopped, 0.5 * (ahead - behind));
        let (mut taken, mut granted) = (nodes.iter().map(before).sum::<f64>() - stopped + self.motor_work, 0.0);
        for row in &self.rows {
            let drive = row.drive(nodes);
            b -= row.impulse * drive;
            taken += row.spent * if matches!(row.law, Law::Push) { drive } else { drive.abs() };
            if row.on_strand && row.approach > 0.0 {
                granted += 0.5 * row.impulse * (row.speed(nodes, |node| node.stopped) + row.target).at_least(0.0);
            } else if row.restitution > 1.0 {
                granted += 0.5 * (row.restitution - 1.0) * row.approach * (row.spent + row.impulse);
            }
        }
        // The balance of an open cluster may hide the impact, whose own rows took `λ·(u⁻ + u⁺)/2` each.
        let struck = self.rows.iter().filter(|row| self.is_open && row.approach > 0.0 && !row.on_strand);
        let least =
            struck.map(|row| 0.5 * row.spent * (row.approach - row.speed(nodes, |node| node.stopped))).sum::<f64>();
        let budget = taken.at_least(least).at_least(0.0) + granted;
        if a + b <= budget {
            return;
        }
        let root = ((b * b + 4.0 * a * budget).sqrt() - b) / (2.0 * a);
        let fraction = if root.is_finite() { root.between(0.0, 1.0) } else { 0.0 };
        for node in &mut self.nodes {
            node.now = if fraction > 0.0 { node.partly(fraction) } else { node.stopped };
        }
        self.rows.iter_mut().for_each(|row| row.impulse = if fraction > 0.0 { row.impulse * fraction } else { 0.0 });
    }
}
