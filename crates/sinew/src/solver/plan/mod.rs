//! The plan of a step: the graph of islands, and the layout that puts each body and constraint into a group, a
//! partition and a slot.
//!
//! It is made anew when the graph or an island's method changes, and depends on the store alone: not on an earlier
//! plan, the number of threads or the width of the registers. So a world that is restored from a snapshot goes on
//! exactly.

mod graph;
mod review;
mod strips;

pub(super) use graph::Graph;
use graph::{Constraint, End, Island};
use strips::Strips;

use super::group::Group;
use super::iterative::Edge;
use super::method::Method;
use super::partition::Partition;
use crate::dynamics::{EdgeKind, NONE, SUBSTEPS, Store};

/// Small islands are gathered until they cost this much: enough to fill registers, and little for the cache.
const GROUP_COST: usize = 1024;
/// The most that a partition of a large island costs. Smaller ones would have a longer boundary.
const PARTITION_COST: usize = 4096;

/// Groups that keep their buffers though the plan has no use for them, as their number wavers.
const SPARE_GROUPS: usize = 2;

/// Where a dynamic body is solved.
#[derive(Clone, Copy, Default)]
struct Location {
    group: u32,
    partition: u32,
    slot: u32,
    /// Its slot in the group's boundary, or `NONE`.
    boundary_slot: u32,
}

/// The groups of the islands that are pending.
#[derive(Default)]
pub(super) struct Layout {
    /// Only the first `group_count` are in use. The rest keep their buffers.
    groups: Vec<Group>,
    group_count: usize,
    /// By awake index.
    locations: Vec<Location>,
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

    pub fn rebuild(&mut self, graph: &Graph, store: &Store) {
        self.locations.resize(store.graph.awake().len(), Location::default());
        self.form_groups(graph, store);
        self.groups.truncate(self.group_count + SPARE_GROUPS);
        for group in self.groups() {
            group.partitions_mut().iter_mut().for_each(|partition| partition.bodies.end_dynamic());
        }
        for constraint in &graph.constraints {
            let island = graph.island_of(constraint);
            if island.is_pending {
                self.assign(*constraint, island.method);
            }
        }
        self.groups().iter_mut().for_each(|group| group.boundary.bodies.end_dynamic());
    }

    fn form_groups(&mut self, graph: &Graph, store: &Store) {
        let pending = || graph.islands.iter().zip(0..).filter(|(island, _)| island.is_pending);
        self.group_count = 0;
        self.cost = pending().map(|(island, _)| island.cost * island.method.substeps() / SUBSTEPS).sum();
        // Large islands come first, so that they keep their groups, and the buffers in those, from plan to plan.
        let is_large = |island: &Island| island.cost > PARTITION_COST && !island.has_direct_work();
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
                if island.size.particles > 0 && store.bodies[graph.bodies[member]].strand.is_some() {
                    let partition = &mut self.groups[*group].partitions_mut()[0];
                    partition.direct.strands.push((partition.bodies.ids.len() as u32, !island.method.is_direct));
                }
                self.add_body(graph, member, *group, 0);
            }
        }
    }

    fn add_group(&mut self, partitions: usize, method: Method) -> usize {
        if self.group_count == self.groups.len() {
            self.groups.push(Group::default());
        }
        self.groups[self.group_count].reset(partitions, method);
        self.group_count += 1;
        self.group_count - 1
    }

    fn split_island(&mut self, index: u32, graph: &Graph, store: &Store) {
        let island = &graph.islands[index as usize];
        // An even number of partitions keeps two threads equally busy.
        let partitions = island.cost.div_ceil(PARTITION_COST).next_multiple_of(2);
        let group = self.add_group(partitions, island.method);
        self.groups[group].islands.push(index);
        let site = |member: usize| store.bodies[graph.bodies[member]].partition_centre;
        let sites = island.members.clone().map(|member| (site(member), graph.costs[graph.members[member] as usize]));
        let strips = Strips::new(sites, partitions);
        for member in island.members.clone() {
            self.add_body(graph, member, group, strips.strip(site(member)));
        }
    }

    #[inline(always)]
    fn add_body(&mut self, graph: &Graph, member: usize, group: usize, partition: usize) {
        let bodies = &mut self.groups[group].partitions_mut()[partition].bodies.ids;
        let location = Location {
            group: group as u32,
            partition: partition as u32,
            slot: bodies.len() as u32,
            boundary_slot: NONE,
        };
        self.locations[graph.members[member] as usize] = location;
        bodies.push(graph.bodies[member]);
    }

    #[inline(always)]
    fn assign(&mut self, constraint: Constraint, method: Method) {
        let location = |end: End| end.awake_index().map(|awake_index| self.locations[awake_index]);
        let (a, b) = (location(constraint.ends[0]), location(constraint.ends[1]));
        let Some(location) = b.or(a) else { return };
        let group = &mut self.groups[location.group as usize];
        if a.is_some_and(|a| a.partition != location.partition) {
            let slots = constraint.ends.map(|end| Self::copy_to_boundary(group, &mut self.locations, end));
            return add_edge(&mut group.boundary, constraint, slots, method);
        }
        let partition = &mut group.partitions_mut()[location.partition as usize];
        let mut slot = |location: Option<Location>, end: End| {
            location.map_or_else(|| partition.bodies.slot_for_immovable(end.kinematic_body()), |location| location.slot)
        };
        let slots = [slot(a, constraint.ends[0]), slot(b, constraint.ends[1])];
        add_edge(partition, constraint, slots, method);
    }

    fn copy_to_boundary(group: &mut Group, locations: &mut [Location], end: End) -> u32 {
        let location = &mut locations[end.awake_index().expect("only dynamic bodies are in different parts")];
        if location.boundary_slot == NONE {
            location.boundary_slot = group.locations.len() as u32;
            group.locations.push([location.partition, location.slot]);
            let body = group.partitions()[location.partition as usize].bodies.ids[location.slot as usize];
            group.boundary.bodies.ids.push(body);
        }
        location.boundary_slot
    }
}

#[inline(always)]
fn add_edge(partition: &mut Partition, constraint: Constraint, slots: [u32; 2], method: Method) {
    let edges = match constraint.kind {
        EdgeKind::ParticleContacts => &mut partition.direct.contacts,
        EdgeKind::ExactJoint => &mut partition.direct.joints,
        EdgeKind::Contact(_) if method.is_direct => &mut partition.direct.contacts,
        EdgeKind::Pivot | EdgeKind::DrivenPivot | EdgeKind::Frame | EdgeKind::Joint if method.is_direct => {
            &mut partition.direct.joints
        }
        EdgeKind::Contact(class) => {
            partition.contacts.class = partition.contacts.class.max(class);
            &mut partition.contacts.batches.edges
        }
        EdgeKind::Pivot => &mut partition.pivots[0].batches.edges,
        EdgeKind::DrivenPivot => &mut partition.pivots[1].batches.edges,
        EdgeKind::Frame => &mut partition.frames.batches.edges,
        EdgeKind::Idle => return,
        EdgeKind::Joint => &mut partition.joints.edges,
    };
    edges.push(Edge { slots, item: constraint.item });
}
