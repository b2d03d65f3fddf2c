//! The plan of a step: the graph of islands, and the layout that puts each body and constraint into a group, a
//! partition and a slot.
//!
//! It is made anew when the graph or an island's method changes, but for the joints' part if only contacts have. It
//! depends on the store alone: not on an earlier plan, the number of threads or the width of the registers. So a world
//! that is restored from a snapshot goes on exactly.

mod dealing;
mod graph;
mod review;
mod strips;

use dealing::{Dealing, Location};
pub(super) use graph::Graph;
use graph::Island;
use strips::Strips;

use super::group::Group;
use super::method::Method;
use crate::dynamics::{SUBSTEPS, Store, UnionFind};
use crate::math::Vec2;
use crate::workers::Workers;

/// Small islands are gathered until they cost this much: enough to fill registers, and little for the cache.
const GROUP_COST: usize = 1024;
/// The most that a partition of a large island costs. Smaller ones would have a longer boundary.
const PARTITION_COST: usize = 4096;

/// Groups that keep their buffers though the plan has no use for them, as their number wavers.
const SPARE_GROUPS: usize = 2;

/// The groups of the islands that are pending.
#[derive(Default)]
pub(super) struct Layout {
    /// Only the first `group_count` are in use. The rest keep their buffers.
    groups: Vec<Group>,
    group_count: usize,
    dealing: Dealing,
    /// By awake index.
    clumps: UnionFind,
    /// Of each body of the island that is being divided: the site of its clump, and its own cost.
    sites: Vec<(Vec2, u32)>,
    cost: usize,
}

impl Layout {
    pub fn groups(&mut self) -> &mut [Group] {
        &mut self.groups[..self.group_count]
    }

    /// Roughly the work of all groups, in contacts at the standard number of substeps.
    pub fn cost(&self) -> usize {
        self.cost
    }

    pub fn rebuild(&mut self, graph: &Graph, store: &Store, workers: &Workers) {
        self.dealing.reset(store.graph.awake().len());
        self.form_groups(graph, store);
        self.groups.truncate(self.group_count + SPARE_GROUPS);
        self.dealing.deal(&graph.constraints, &mut self.groups[..self.group_count], store, workers);
    }

    fn form_groups(&mut self, graph: &Graph, store: &Store) {
        let pending = || graph.islands.iter().zip(0..).filter(|(island, _)| island.is_pending);
        self.group_count = 0;
        self.cost = pending().map(|(island, _)| island.cost * island.method.substeps() / SUBSTEPS).sum();
        // Large islands come first, so that they keep their groups, and the buffers in those, from plan to plan.
        let is_large = |island: &Island| island.cost > PARTITION_COST && !island.method.is_direct;
        if pending().any(|(island, _)| is_large(island)) {
            graph.find_clumps(store, &mut self.clumps);
        }
        for (_, index) in pending().filter(|(island, _)| is_large(island)) {
            self.split_island(index, graph, store);
        }
        // For each number of substeps: the group that takes small islands, and its cost so far.
        let mut open = [(0, GROUP_COST); Method::RUNGS];
        for (island, index) in pending().filter(|(island, _)| !is_large(island)) {
            let (group, cost) = &mut open[usize::from(island.method.rung)];
            if *cost >= GROUP_COST {
                (*group, *cost) = (self.add_group(1, island.method), 0);
            }
            *cost += island.cost;
            self.groups[*group].islands.push(index);
            for member in island.members.clone() {
                self.add_body(graph, member, *group, 0, island.method);
            }
        }
    }

    fn add_group(&mut self, partitions: usize, method: Method) -> usize {
        if self.group_count == self.groups.len() {
            self.groups.push(Group::default());
        }
        self.groups[self.group_count].reset(partitions, method);
        self.groups[self.group_count].first_pile = self.dealing.add_piles(partitions);
        self.group_count += 1;
        self.group_count - 1
    }

    fn split_island(&mut self, index: u32, graph: &Graph, store: &Store) {
        let island = &graph.islands[index as usize];
        // An even number of partitions keeps two threads equally busy.
        let partitions = island.cost.div_ceil(PARTITION_COST).next_multiple_of(2);
        let group = self.add_group(partitions, island.method);
        self.groups[group].islands.push(index);
        let site = |&at: &u32| (store.graph.sites[self.clumps.root(at) as usize], graph.cost_of(at));
        self.sites.clear();
        self.sites.extend(graph.members[island.members.clone()].iter().map(site));
        let strips = Strips::new(self.sites.iter().copied(), partitions);
        for (place, member) in island.members.clone().enumerate() {
            self.add_body(graph, member, group, strips.strip(self.sites[place].0), island.method);
        }
    }

    #[inline(always)]
    fn add_body(&mut self, graph: &Graph, member: usize, group: usize, partition: usize, method: Method) {
        let (group, awake_index) = (&mut self.groups[group], graph.members[member]);
        let (pile, partition) = (group.first_pile + partition as u32, &mut group.partitions_mut()[partition]);
        let (bodies, is_direct) = (&mut partition.bodies.ids, method.is_direct);
        if graph.is_strand(awake_index) {
            partition.direct.strands.push((bodies.len() as u32, !is_direct));
        }
        self.dealing.locations[awake_index as usize] = Location { pile, slot: bodies.len() as u32, is_direct };
        bodies.push(graph.bodies[member]);
    }
}
