//! The awake bodies as a graph, and its islands: the sets that constraints hold together.
//!
//! A body is known here by its *awake index*, its position in the list of awake bodies.

use std::ops::Range;

use crate::dynamics::{Activity, BodyData, BodyIndex, EdgeKind, GraphEdge, GraphEnd, NONE, Store, UnionFind};
use crate::math::Vec2;
use crate::prefetch::AHEAD;
use crate::solver::direct::may_be_iterated;
use crate::solver::method::{IslandSize, Method};
use crate::solver::strain::Reading;
use crate::workers::Workers;

/// The fewest bodies in a task that reads them.
const BODIES_PER_TASK: usize = 512;

/// What a particle counts for in the size of a group, in contacts. It is low so that a group has enough strands to fill
/// the lanes of a register.
const PARTICLE_COST: usize = 2;

/// A constraint, at least one of whose ends is dynamic.
#[derive(Clone, Copy)]
pub(crate) struct Constraint {
    pub ends: [GraphEnd; 2],
    /// The index of a joint, or the dense index of a contact.
    pub item: u32,
    pub kind: EdgeKind,
}

impl Constraint {
    #[inline(always)]
    fn new(GraphEdge { bodies: [a, b], kind }: GraphEdge, item: u32, store: &Store) -> Self {
        Self { ends: [store.graph.end(a), store.graph.end(b)], item, kind }
    }

    /// The awake index of the dynamic body that it is counted with.
    #[inline(always)]
    pub fn owner(&self) -> usize {
        self.ends[1].index().or(self.ends[0].index()).unwrap_or(0)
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

/// The work that goes with a body.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The constraints that are counted with it, and how many of those have a second dynamic body.
    constraints: u32,
    edges: u32,
}

/// What constraints make of the awake bodies.
#[derive(Default)]
struct Links {
    /// By awake index.
    tallies: Vec<Tally>,
    sets: UnionFind,
}

#[derive(Default)]
pub(crate) struct Graph {
    /// The joints come first.
    pub constraints: Vec<Constraint>,
    joint_count: usize,
    pub islands: Vec<Island>,
    /// The awake indices of the dynamic bodies, island by island.
    pub members: Vec<u32>,
    /// The same bodies by their indices in the store.
    pub bodies: Vec<BodyIndex>,
    pub kinematic: Vec<BodyIndex>,
    /// Whether an island needs another method than the one that it was built with.
    pub has_new_methods: bool,
    /// Those of the joints alone, which are kept for as long as only contacts change, and those of all constraints.
    joint_links: Links,
    links: Links,
    /// By awake index: each body's strain, and its particles.
    loads: Vec<(f32, u32)>,
    /// By awake index.
    island_of: Vec<u32>,
    /// By island.
    total_strains: Vec<f64>,
}

impl Graph {
    /// To be called before `rebuild` when more than contacts has changed.
    pub fn enter_joints(&mut self, store: &Store) {
        let awake = store.graph.awake();
        self.constraints.clear();
        self.joint_links.tallies.clear();
        self.joint_links.tallies.resize(awake.len(), Tally::default());
        self.joint_links.sets.reset(awake.len());
        if store.joints.len() > 0 {
            awake.iter().for_each(|&body| self.add_joints(store, body));
        }
        self.joint_count = self.constraints.len();
    }

    pub fn rebuild(&mut self, store: &mut Store, renews_sites: bool, workers: &Workers) {
        self.read_bodies(store, renews_sites, workers);
        self.constraints.truncate(self.joint_count);
        self.links.tallies.clone_from(&self.joint_links.tallies);
        self.links.sets.copy_from(&self.joint_links.sets);
        self.add_contacts(store);
        self.collect_islands(store);
        self.count_direct_constraints(store);
        self.choose_methods();
    }

    /// The work that goes with a body, in contacts.
    pub fn cost_of(&self, awake_index: u32) -> u32 {
        let (tally, (_, particles)) = (self.links.tallies[awake_index as usize], self.loads[awake_index as usize]);
        1 + tally.constraints + PARTICLE_COST as u32 * particles
    }

    pub fn is_strand(&self, awake_index: u32) -> bool {
        self.loads[awake_index as usize].1 > 0
    }

    /// Joins the bodies that no partition may part: those of a direct system, and the rigid ones that touch its strands.
    pub fn find_clumps(&self, store: &Store, clumps: &mut UnionFind) {
        clumps.reset(self.loads.len());
        for &Constraint { ends, item, kind } in &self.constraints[..self.candidates_for_direct(store)] {
            let (Some(a), Some(b)) = (ends[0].index(), ends[1].index()) else { continue };
            let may_part = || self.is_strand(a as u32) && may_be_iterated(&store.contacts.items[item as usize], store);
            if kind == EdgeKind::ExactJoint || kind == EdgeKind::ParticleContacts && !may_part() {
                clumps.join(a as u32, b as u32);
            }
        }
    }

    /// How many of the first constraints may be of those that no method iterates.
    fn candidates_for_direct(&self, store: &Store) -> usize {
        if store.has_strands() { self.constraints.len() } else { self.joint_count }
    }

    pub fn island_bodies(&self) -> impl Iterator<Item = &[BodyIndex]> {
        self.islands.iter().map(|island| &self.bodies[island.members.clone()])
    }

    /// The island of a body that this step has solved.
    pub fn island_at(&self, body: &BodyData) -> Option<usize> {
        let Activity::Awake { awake_index } = body.activity else { return None };
        self.island_of.get(awake_index as usize).filter(|_| body.is_dynamic()).map(|&island| island as usize)
    }

    fn count_direct_constraints(&mut self, store: &Store) {
        for constraint in &self.constraints[..self.candidates_for_direct(store)] {
            let is_direct = match constraint.kind {
                EdgeKind::ExactJoint => true,
                EdgeKind::ParticleContacts => !may_be_iterated(&store.contacts.items[constraint.item as usize], store),
                _ => false,
            };
            if is_direct {
                let size = &mut self.islands[self.island_of[constraint.owner()] as usize].size;
                size.constraints -= 1;
                size.exact_joints += u32::from(constraint.kind == EdgeKind::ExactJoint);
                size.direct_edges += u32::from(constraint.ends.iter().all(|end| end.index().is_some()));
            }
        }
    }

    fn choose_methods(&mut self) {
        for (island, &total) in self.islands.iter_mut().zip(&self.total_strains) {
            (island.strain, island.has_one_strain) = ((total / f64::from(island.size.bodies)) as f32, total == 0.0);
            (island.method, island.is_pending) = (Method::choose(island.strain, &island.size), true);
        }
        self.has_new_methods = false;
    }

    /// Copies out all that the plan needs of the awake bodies, so that nothing else has to look at them.
    fn read_bodies(&mut self, store: &mut Store, renews_sites: bool, workers: &Workers) {
        let (mut sites, awake) = (std::mem::take(&mut store.graph.sites), store.graph.awake());
        sites.resize(awake.len(), Vec2::ZERO);
        self.loads.resize(awake.len(), (0.0, 0));
        let size = awake.len().div_ceil(workers.task_count()).max(BODIES_PER_TASK);
        let tasks = awake.chunks(size).zip(self.loads.chunks_mut(size).zip(sites.chunks_mut(size)));
        workers.for_each(tasks, |(awake, (loads, sites))| {
            for (place, (&index, (load, site))) in awake.iter().zip(loads.iter_mut().zip(sites)).enumerate() {
                awake.get(place + 2 * AHEAD).inspect(|&&ahead| store.bodies.prefetch(ahead, BodyData::SOLVER_LINES));
                let body = &store.bodies[index];
                *load = (body.strain, body.as_strand().map_or(0, |strand| strand.particles.len() as u32));
                *site = if renews_sites { body.centre } else { *site };
            }
        });
        store.graph.sites = sites;
    }

    fn add_contacts(&mut self, store: &Store) {
        let edges = &store.contacts.edges[..store.contacts.awake_count];
        // Which are idle can't be foreseen, so a word of bits takes the place of 64 branches.
        for (edges, first) in edges.chunks(64).zip((0..).step_by(64)) {
            let mut solved =
                edges.iter().rev().fold(0u64, |bits, edge| bits << 1 | u64::from(edge.kind != EdgeKind::Idle));
            while solved != 0 {
                let index = solved.trailing_zeros();
                self.links.add(Constraint::new(edges[index as usize], first + index, store), &mut self.constraints);
                solved &= solved - 1;
            }
        }
    }

    /// Each joint is taken once: at `b`, or at `a` if constraints don't move `b`.
    fn add_joints(&mut self, store: &Store, body: BodyIndex) {
        let mut last_partner = None;
        for end in store.graph.joint_ends(body) {
            let constraint @ Constraint { ends, .. } =
                Constraint::new(store.graph.joint_edge(end.joint()), end.joint().0, store);
            let is_idle = || ends.contains(&GraphEnd::AT_REST) && store.is_joint_idle(&store.joints[end.joint()]);
            if end.side() == usize::from(ends[1].index().is_some()) && !is_idle() {
                self.joint_links.add(constraint, &mut self.constraints);
                // A second joint between the same two bodies offers a load no other way, so it is no loop.
                if let (Some(a), Some(b)) = (ends[0].index(), ends[1].index()) {
                    self.joint_links.tallies[b].edges -= u32::from(last_partner.replace(a) == Some(a));
                }
            }
        }
    }

    fn collect_islands(&mut self, store: &Store) {
        let awake = store.graph.awake();
        self.islands.clear();
        self.total_strains.clear();
        self.kinematic.clear();
        self.island_of.resize(awake.len(), 0);
        for (awake_index, &body) in awake.iter().enumerate() {
            // A parent comes before its children, and so has its island already.
            let parent = self.links.sets.parent(awake_index as u32) as usize;
            let index = if parent != awake_index {
                self.island_of[parent]
            } else if store.graph.end(body).index().is_some() {
                self.islands.push(Island::default());
                self.total_strains.push(0.0);
                self.islands.len() as u32 - 1
            } else {
                self.kinematic.push(body);
                NONE
            };
            self.island_of[awake_index] = index;
            if let Some(Island { size, .. }) = self.islands.get_mut(index as usize) {
                let (Tally { constraints, edges }, (strain, particles)) =
                    (self.links.tallies[awake_index], self.loads[awake_index]);
                (size.bodies, size.particles) = (size.bodies + 1, size.particles + particles);
                (size.constraints, size.edges) = (size.constraints + constraints, size.edges + edges);
                self.total_strains[index as usize] += f64::from(strain);
            }
        }
        let mut count = 0;
        for Island { members, cost, size, .. } in &mut self.islands {
            *cost = (size.bodies + size.constraints) as usize + PARTICLE_COST * size.particles as usize;
            *members = count..count;
            count += size.bodies as usize;
        }
        self.members.resize(count, 0);
        self.bodies.resize(count, BodyIndex::NONE);
        for ((&index, &body), awake_index) in self.island_of.iter().zip(awake).zip(0..) {
            if let Some(Island { members, .. }) = self.islands.get_mut(index as usize) {
                (self.members[members.end], self.bodies[members.end]) = (awake_index, body);
                members.end += 1;
            }
        }
    }
}

impl Links {
    #[inline(always)]
    fn add(&mut self, constraint: Constraint, constraints: &mut Vec<Constraint>) {
        let (a, b) = (constraint.ends[0].index(), constraint.ends[1].index());
        let Some(owner) = b.or(a) else { return };
        let tally = &mut self.tallies[owner];
        tally.constraints += 1;
        constraints.push(constraint);
        if let (Some(a), Some(b)) = (a, b) {
            tally.edges += 1;
            self.sets.join(a as u32, b as u32);
        }
    }
}
