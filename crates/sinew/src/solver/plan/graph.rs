//! The awake bodies as a graph, and its islands: the sets that constraints hold together.
//!
//! A body is known here by its *awake index*, its position in the list of awake bodies.

use std::ops::Range;

use crate::dynamics::UnionFind;
use crate::dynamics::{Activity, BodyData, BodyIndex, EdgeKind, GraphEdge, NONE, Store};
use crate::index::Idx;
use crate::prefetch::{AHEAD, prefetch};
use crate::solver::direct::may_be_iterated;
use crate::solver::method::{IslandSize, Method};
use crate::solver::strain::Reading;

/// Marks an end that constraints don't move. The other bits are the body, if it is kinematic.
const IMMOVABLE: u32 = 1 << 31;

/// What a particle counts for in the size of a group, in contacts. It is low so that a group has enough strands to fill
/// the lanes of a register.
const PARTICLE_COST: usize = 2;

/// What one end of a constraint holds: a dynamic body by its awake index, a kinematic body, or something at rest.
#[derive(Clone, Copy)]
pub(crate) struct End(u32);

impl End {
    const AT_REST: Self = Self(NONE);

    #[inline(always)]
    pub fn awake_index(self) -> Option<usize> {
        (self.0 < IMMOVABLE).then_some(self.0 as usize)
    }

    /// The kinematic body of an end that is not dynamic, or `NONE`.
    pub fn kinematic_body(self) -> BodyIndex {
        BodyIndex(if self.0 == NONE { NONE } else { self.0 & !IMMOVABLE })
    }
}

/// A constraint, at least one of whose ends is dynamic.
#[derive(Clone, Copy)]
pub(crate) struct Constraint {
    pub ends: [End; 2],
    /// The index of a joint, or the dense index of a contact.
    pub item: u32,
    pub kind: EdgeKind,
}

impl Constraint {
    /// The awake index of the dynamic body that it is counted with.
    #[inline(always)]
    pub fn owner(&self) -> usize {
        self.ends[if self.ends[1].awake_index().is_some() { 1 } else { 0 }].0 as usize
    }
}

#[derive(Clone, Default)]
pub(crate) struct Island {
    /// Its range of the graph's `members` and `bodies`.
    pub members: Range<usize>,
    /// Roughly the work that it takes, in contacts.
    pub cost: usize,
    pub size: IslandSize,
    /// The mean of its bodies' strains, and whether they all have just that.
    pub strain: f32,
    pub has_one_strain: bool,
    /// What its last solve showed, as at the standard number of substeps.
    pub reading: Reading,
    pub method: Method,
    /// Whether the next layout is to hold it: the graph is new, or its last solve was rejected.
    pub is_pending: bool,
}

impl Island {
    /// Whether the direct solver has any work in it, which can't be divided.
    pub fn has_direct_work(&self) -> bool {
        self.method.is_direct || self.size.particles + self.size.exact_joints > 0
    }
}

#[derive(Default)]
pub(crate) struct Graph {
    pub constraints: Vec<Constraint>,
    pub islands: Vec<Island>,
    /// The awake indices of the dynamic bodies, island by island.
    pub members: Vec<u32>,
    /// The same bodies by their indices in the store.
    pub bodies: Vec<BodyIndex>,
    pub kinematic: Vec<BodyIndex>,
    /// Whether an island needs another method than the one that it was built with.
    pub has_new_methods: bool,
    /// By awake index: the work that goes with each body, which is none for a kinematic one.
    pub costs: Vec<u32>,
    /// By awake index: how many of the constraints in its cost have a second dynamic body.
    edges: Vec<u32>,
    /// By awake index: each body's strain, and its particles.
    loads: Vec<(f32, u32)>,
    /// By body. Between rebuilds all are at rest, so that sleepers cost nothing.
    ends: Vec<End>,
    sets: UnionFind,
    /// By awake index.
    island_of: Vec<u32>,
}

impl Graph {
    pub fn rebuild(&mut self, store: &Store) {
        self.constraints.clear();
        self.kinematic.clear();
        self.costs.clear();
        self.edges.clear();
        self.edges.resize(store.graph.awake().len(), 0);
        self.sets.reset(store.graph.awake().len());
        self.enter_bodies(store);
        if store.joints.len() > 0 {
            store.graph.awake().iter().for_each(|&body| self.add_joints(store, body));
        }
        let joint_count = self.constraints.len();
        self.add_contacts(&store.contacts.edges[..store.contacts.awake_count]);
        store.graph.awake().iter().for_each(|body| self.ends[body.usize()] = End::AT_REST);
        self.collect_islands();
        self.count_direct_constraints(if store.has_strands() { self.constraints.len() } else { joint_count }, store);
        self.choose_methods(store);
    }

    pub fn island_bodies(&self) -> impl Iterator<Item = &[BodyIndex]> {
        self.islands.iter().map(|island| &self.bodies[island.members.clone()])
    }

    /// The island of a body that this step has solved.
    pub fn island_at(&self, body: &BodyData) -> Option<usize> {
        let Activity::Awake { awake_index } = body.activity else { return None };
        self.island_of.get(awake_index as usize).filter(|_| body.is_dynamic()).map(|&island| island as usize)
    }

    pub fn island_of(&self, constraint: &Constraint) -> &Island {
        &self.islands[self.island_of[constraint.owner()] as usize]
    }

    /// Looks among the first `count` constraints for those that no method iterates.
    fn count_direct_constraints(&mut self, count: usize, store: &Store) {
        for constraint in &self.constraints[..count] {
            let is_direct = match constraint.kind {
                EdgeKind::ExactJoint => true,
                EdgeKind::ParticleContacts => !may_be_iterated(&store.contacts.items[constraint.item as usize], store),
                _ => false,
            };
            if is_direct {
                let size = &mut self.islands[self.island_of[constraint.owner()] as usize].size;
                size.constraints -= 1;
                size.exact_joints += u32::from(constraint.kind == EdgeKind::ExactJoint);
                size.direct_edges += u32::from(constraint.ends.iter().all(|end| end.awake_index().is_some()));
            }
        }
    }

    fn choose_methods(&mut self, store: &Store) {
        self.bodies.clear();
        self.bodies.extend(self.members.iter().map(|&awake_index| store.graph.awake()[awake_index as usize]));
        for island in &mut self.islands {
            let mut total = 0.0;
            for &member in &self.members[island.members.clone()] {
                let (strain, particles) = self.loads[member as usize];
                total += f64::from(strain);
                island.size.particles += particles;
            }
            island.cost += PARTICLE_COST * island.size.particles as usize;
            (island.strain, island.has_one_strain) = ((total / island.members.len() as f64) as f32, total == 0.0);
            (island.method, island.is_pending) = (Method::choose(island.strain, &island.size), true);
        }
        self.has_new_methods = false;
    }

    /// Copies out all that the graph needs of the awake bodies, so that nothing else has to look at them.
    fn enter_bodies(&mut self, store: &Store) {
        let awake = store.graph.awake();
        self.loads.clear();
        self.ends.resize(store.bodies.items.len(), End::AT_REST);
        for (awake_index, &index) in awake.iter().enumerate() {
            let (ahead, body) = (store.bodies.peek(awake.get(awake_index + AHEAD)), &store.bodies[index]);
            prefetch(ahead.map(|body| &body.kind));
            prefetch(ahead.map(|body| &body.strain));
            self.ends[index.usize()] = End(if body.is_dynamic() { awake_index as u32 } else { IMMOVABLE | index.0 });
            self.costs.push(body.is_dynamic().into());
            self.kinematic.extend((!body.is_dynamic()).then_some(index));
            // Only a strand has no inverse mass, so a rigid body's further cache lines are spared.
            let strand = if body.inv_mass == 0.0 { body.strand.as_ref() } else { None };
            self.loads.push((body.strain, strand.map_or(0, |strand| strand.particles.len() as u32)));
        }
    }

    #[inline(always)]
    fn constraint(&self, GraphEdge { bodies: [a, b], kind }: GraphEdge, item: u32) -> Constraint {
        Constraint { ends: [self.ends[a.usize()], self.ends[b.usize()]], item, kind }
    }

    fn add_contacts(&mut self, edges: &[GraphEdge]) {
        // Which are idle can't be foreseen, so a word of bits takes the place of 64 branches.
        for (edges, first) in edges.chunks(64).zip((0..).step_by(64)) {
            let mut solved =
                edges.iter().rev().fold(0u64, |bits, edge| bits << 1 | u64::from(edge.kind != EdgeKind::Idle));
            while solved != 0 {
                let index = solved.trailing_zeros();
                self.add(self.constraint(edges[index as usize], first + index));
                solved &= solved - 1;
            }
        }
    }

    /// Each joint is taken once: at `b`, or at `a` if constraints don't move `b`.
    fn add_joints(&mut self, store: &Store, body: BodyIndex) {
        let mut last_partner = None;
        for end in store.graph.joint_ends(body) {
            let constraint @ Constraint { ends, .. } =
                self.constraint(store.graph.joint_edge(end.joint()), end.joint().0);
            let is_idle = || ends.iter().any(|end| end.0 == NONE) && store.is_joint_idle(&store.joints[end.joint()]);
            if end.side() == usize::from(ends[1].awake_index().is_some()) && !is_idle() {
                self.add(constraint);
                // A second joint between the same two bodies offers a load no other way, so it is no loop.
                if let [Some(a), Some(b)] = ends.map(End::awake_index) {
                    self.edges[b] -= u32::from(last_partner.replace(a) == Some(a));
                }
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, constraint: Constraint) {
        let (a, b) = (constraint.ends[0].awake_index(), constraint.ends[1].awake_index());
        let Some(awake_index) = b.or(a) else { return };
        self.costs[awake_index] += 1;
        self.constraints.push(constraint);
        if let (Some(a), Some(b)) = (a, b) {
            self.edges[b] += 1;
            self.sets.join(a as u32, b as u32);
        }
    }

    fn collect_islands(&mut self) {
        self.islands.clear();
        self.island_of.resize(self.costs.len(), 0);
        let dynamic = || self.costs.iter().enumerate().filter(|&(_, &cost)| cost > 0);
        for (awake_index, &cost) in dynamic() {
            let root = self.sets.root(awake_index as u32) as usize;
            self.island_of[awake_index] =
                if root == awake_index { self.islands.len() as u32 } else { self.island_of[root] };
            if root == awake_index {
                self.islands.push(Island::default());
            }
            let island = &mut self.islands[self.island_of[awake_index] as usize];
            island.members.end += 1;
            island.cost += cost as usize;
            island.size.bodies += 1;
            island.size.constraints += cost - 1;
            island.size.edges += self.edges[awake_index];
        }
        let mut count = 0;
        for island in &mut self.islands {
            let start = count;
            count += island.members.end;
            island.members = start..start;
        }
        self.members.resize(count, 0);
        for (awake_index, _) in dynamic() {
            let island = &mut self.islands[self.island_of[awake_index] as usize];
            self.members[island.members.end] = awake_index as u32;
            island.members.end += 1;
        }
    }
}
