//! Chooses how an island is solved, from its [strain](super::strain) and the predicted cost of each method.
//!
//! An iterated constraint is a spring whose frequency `ω` is a fixed fraction of the substep rate, so its sag `F/(m·ω²)`
//! falls with the square of the number of substeps. An island whose strain is `s` at the standard number `n₀` is within
//! tolerance at `n₀·√s`. The direct solver has no sag at all, but its cost grows with the loops in the island's graph.

use std::ops::AddAssign;

use crate::dynamics::SUBSTEPS;
use crate::math::Real;

/// More would let rounding in `f32` outweigh what gravity does in a substep.
const MAX_SUBSTEPS: usize = 256;
/// The most work in a step that strain may ask for, in substeps of one contact: some tens of milliseconds.
const MAX_WORK: f32 = 4e6;
/// The work of a particle and of an exact joint in a substep, against that of an iterated contact.
const PARTICLE_WORK: f32 = 8.0;
const EXACT_JOINT_WORK: f32 = 24.0;

/// What a particle counts for in the cost of a group, in contacts. It is low so that a group has enough strands to fill
/// the lanes of a register.
const PARTICLE_COST: usize = 2;

/// The price of the direct solver in substeps, `base·(1 + (loops/loops_to_double)²)`. It is set well below the real cost,
/// since sag adds up along a chain and buckles a tower, however small it is at each link.
struct DirectPrice {
    base: f32,
    loops_to_double: f32,
}

/// For what would otherwise be iterated.
const RIGID_PRICE: DirectPrice = DirectPrice { base: 6.0, loops_to_double: 7.0 };
/// For strands and exact joints, which are factored either way. Contacts join their matrices into one that fills in.
const STRAND_PRICE: DirectPrice = DirectPrice { base: 1.0, loops_to_double: 4.0 };
/// How far the real cost may be above the price.
const DISCOUNT: f32 = 8.0;

/// How an island's contacts and ordinary joints are solved. Links and exact joints are always solved directly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Method {
    pub is_direct: bool,
    /// The rung of the ladder 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, … that gives the number of substeps.
    pub rung: u8,
}

/// What the cost of an island depends on.
#[derive(Clone, Copy, Default)]
pub(crate) struct IslandSize {
    pub bodies: u32,
    pub particles: u32,
    pub exact_joints: u32,
    /// Contacts and ordinary joints.
    pub constraints: u32,
    /// Constraints of any kind between two dynamic bodies. Joints that double each other count once.
    pub edges: u32,
    /// Those of the `edges` that are solved directly by either method.
    pub direct_edges: u32,
}

impl AddAssign for IslandSize {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.bodies += other.bodies;
        self.particles += other.particles;
        self.exact_joints += other.exact_joints;
        self.constraints += other.constraints;
        self.edges += other.edges;
        self.direct_edges += other.direct_edges;
    }
}

impl IslandSize {
    /// Roughly the work that it takes, in contacts.
    #[inline(always)]
    pub fn cost(&self) -> usize {
        (self.bodies + self.constraints + self.exact_joints) as usize + PARTICLE_COST * self.particles as usize
    }

    /// Roughly what is left when a body goes. Its loops stay as they are.
    pub fn less_one(&self) -> Self {
        let [bodies, constraints, edges] =
            [self.bodies, self.constraints, self.edges].map(|count| count.saturating_sub(1));
        Self { bodies, constraints, edges, ..*self }
    }

    /// Whether it has edges enough to be connected, and no count so great that sums could overflow.
    pub fn is_sound(&self) -> bool {
        let Self { bodies, particles, exact_joints, constraints, edges, direct_edges } = *self;
        [particles, exact_joints, constraints, edges, direct_edges].iter().all(|&count| count < 1 << 30)
            && (1..=edges + 1).contains(&bodies)
    }

    /// The independent cycles of its graph, as far as constraints that could be iterated close them.
    pub fn loops(&self) -> f32 {
        (self.edges + 1 - self.bodies).min(self.edges.saturating_sub(self.direct_edges)) as f32
    }
}

impl Method {
    pub const RUNGS: usize = 4 * (MAX_SUBSTEPS / SUBSTEPS).ilog2() as usize + 1;

    /// The cheapest method that brings this strain within tolerance.
    #[inline]
    pub fn choose(strain: f32, size: &IslandSize) -> Self {
        let direct_work = PARTICLE_WORK * size.particles as f32 + EXACT_JOINT_WORK * size.exact_joints as f32;
        if strain <= 1.0 && direct_work == 0.0 {
            return Self::default();
        }
        let iterated_work = (size.bodies + size.constraints) as f32;
        let (work, needed) = (iterated_work + direct_work, SUBSTEPS as f32 * strain.at_least(1.0).sqrt());
        let loops = size.loops();
        let price =
            |price: DirectPrice| price.base * (1.0 + (loops / price.loops_to_double) * (loops / price.loops_to_double));
        let direct_price = price(RIGID_PRICE) * iterated_work + price(STRAND_PRICE) * direct_work;
        let substep_price = if needed <= MAX_SUBSTEPS as f32 { needed * work } else { f32::INFINITY };
        if direct_price <= substep_price.at_most(MAX_WORK / DISCOUNT) {
            return Self { is_direct: true, rung: 0 };
        }
        let substeps = needed.at_most(MAX_WORK / work);
        let mut ladder = (0..Self::RUNGS as u8).map(|rung| Self { is_direct: false, rung });
        let top = Self { is_direct: false, rung: Self::RUNGS as u8 - 1 };
        ladder.find(|method| method.substeps() as f32 >= substeps).unwrap_or(top)
    }

    pub fn substeps(self) -> usize {
        (SUBSTEPS * (4 + usize::from(self.rung % 4)) / 4) << (self.rung / 4)
    }

    /// How many times as stiff as at the standard number of substeps its iterated constraints are.
    pub fn stiffening(self) -> f32 {
        let refinement = self.substeps() as f32 / SUBSTEPS as f32;
        refinement * refinement
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rigid(bodies: u32, edges: u32) -> IslandSize {
        IslandSize { bodies, constraints: edges + 1, edges, ..IslandSize::default() }
    }

    #[test]
    fn substeps_grow_with_the_root_of_the_strain_and_waste_under_a_quarter() {
        for strain in (4..4096).map(|quarters| quarters as f32 / 4.0) {
            let method = Method::choose(strain, &rigid(600, 1700));
            assert!(!method.is_direct && method.stiffening() >= strain && method.stiffening() < strain * 1.25 * 1.25);
        }
        assert_eq!(Method::choose(1e6, &rigid(2000, 6000)).substeps(), MAX_SUBSTEPS);
    }

    #[test]
    fn a_strained_tree_is_solved_directly_and_an_unstrained_one_is_not() {
        assert!(Method::choose(3.0, &rigid(100, 99)).is_direct);
        assert_eq!(Method::choose(1.0, &rigid(100, 99)), Method::default());
    }

    #[test]
    fn no_strain_asks_for_unbounded_work() {
        assert_eq!(Method::choose(f32::MAX, &rigid(300_000, 900_000)), Method::default());
    }
}
