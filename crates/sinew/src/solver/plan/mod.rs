//! The plan of a step: which bodies and constraints go into which group, part and slot.
//!
//! It is made anew when the graph changes, and depends on the store alone: not on an earlier plan, the number of
//! threads or the width of the registers. So a world that is restored from a snapshot goes on exactly.

mod graph;
mod strips;

use graph::{Constraint, End, Graph, Island, Kind};
use strips::Strips;

use super::group::Group;
use super::iterative::Edge;
use super::partition::Partition;
use crate::dynamics::{BodyIndex, NONE, Store};

/// Small islands are gathered until they weigh this much: enough to fill registers, and little for the cache.
const GROUP_COST: usize = 1024;
/// The most that a part of a large island weighs. Smaller parts would have longer borders.
const PARTITION_COST: usize = 4096;

/// Groups that keep their buffers though the plan has no use for them, as their number wavers.
const SPARE_GROUPS: usize = 2;

/// Where a dynamic body is solved.
#[derive(Clone, Copy, Default)]
struct Location {
    group: u32,
    partition: u32,
    slot: u32,
    /// Its slot in the group's border, or `NONE`.
    boundary_slot: u32,
}

#[derive(Default)]
pub(super) struct Plan {
    graph: Graph,
    /// Only the first `group_count` are in use. The rest keep their buffers.
    groups: Vec<Group>,
    group_count: usize,
    /// By place among the awake bodies.
    locations: Vec<Location>,
    /// The dynamic bodies, island by island.
    members: Vec<BodyIndex>,
}

impl Plan {
    pub fn groups(&mut self) -> &mut [Group] {
        &mut self.groups[..self.group_count]
    }

    pub fn islands(&self) -> impl ExactSizeIterator<Item = &[BodyIndex]> {
        self.graph.islands.iter().map(|island| &self.members[island.members.clone()])
    }

    pub fn kinematic(&self) -> &[BodyIndex] {
        &self.graph.kinematic
    }

    pub fn constraint_count(&self) -> usize {
        self.graph.constraints.len()
    }

    pub fn cost(&self) -> usize {
        self.graph.islands.iter().map(|island| island.cost).sum()
    }

    pub fn rebuild(&mut self, store: &Store) {
        self.graph.rebuild(store);
        self.members.clear();
        self.members.extend(self.graph.members.iter().map(|&awake_index| store.graph.awake()[awake_index as usize]));
        self.locations.resize(store.graph.awake().len(), Location::default());
        self.form_groups(store);
        self.groups.truncate(self.group_count + SPARE_GROUPS);
        for group in self.groups() {
            group.partitions_mut().iter_mut().for_each(|partition| partition.bodies.end_dynamic());
        }
        for index in 0..self.graph.constraints.len() {
            self.assign(self.graph.constraints[index]);
        }
        self.groups().iter_mut().for_each(|group| group.boundary.bodies.end_dynamic());
    }

    fn form_groups(&mut self, store: &Store) {
        self.group_count = 0;
        // Large islands come first, so that they keep their groups, and the buffers in those, from plan to plan.
        let is_large = |island: &Island| island.cost > PARTITION_COST && !island.direct;
        for index in 0..self.graph.islands.len() {
            if is_large(&self.graph.islands[index]) {
                self.split_island(&self.graph.islands[index].clone(), store);
            }
        }
        // The group that takes small islands, and its weight so far.
        let mut open = (0, GROUP_COST);
        for index in 0..self.graph.islands.len() {
            let island = self.graph.islands[index].clone();
            if is_large(&island) {
                continue;
            }
            if open.1 >= GROUP_COST {
                open = (self.add_group(1), 0);
            }
            open.1 += island.cost;
            let first = self.groups[open.0].partitions()[0].bodies.ids.len() as u32;
            let slots = [first, first + island.members.len() as u32];
            for member in island.members {
                if let Some(strand) =
                    island.direct.then(|| store.bodies[self.members[member]].strand.as_ref()).flatten()
                {
                    let partition = &mut self.groups[open.0].partitions_mut()[0];
                    partition
                        .direct
                        .strands
                        .push((partition.bodies.ids.len() as u32, island.counts.crowding(strand.closed, slots)));
                }
                self.add_body(member, open.0, 0);
            }
        }
    }

    fn add_group(&mut self, partitions: usize) -> usize {
        if self.group_count == self.groups.len() {
            self.groups.push(Group::default());
        }
        self.groups[self.group_count].reset(partitions);
        self.group_count += 1;
        self.group_count - 1
    }

    fn split_island(&mut self, island: &Island, store: &Store) {
        // An even number of parts keeps two threads equally busy.
        let partitions = island.cost.div_ceil(PARTITION_COST).next_multiple_of(2);
        let group = self.add_group(partitions);
        let cost = |member: usize| self.graph.costs[self.graph.members[member] as usize];
        let sites =
            island.members.clone().map(|member| (store.bodies[self.members[member]].partition_centre, cost(member)));
        let strips = Strips::new(sites, partitions);
        for member in island.members.clone() {
            self.add_body(member, group, strips.strip(store.bodies[self.members[member]].partition_centre));
        }
    }

    #[inline(always)]
    fn add_body(&mut self, member: usize, group: usize, partition: usize) {
        let bodies = &mut self.groups[group].partitions_mut()[partition].bodies.ids;
        let location = Location {
            group: group as u32,
            partition: partition as u32,
            slot: bodies.len() as u32,
            boundary_slot: NONE,
        };
        self.locations[self.graph.members[member] as usize] = location;
        bodies.push(self.members[member]);
    }

    #[inline(always)]
    fn assign(&mut self, constraint: Constraint) {
        let location = |end: End| end.awake_index().map(|awake_index| self.locations[awake_index]);
        let (a, b) = (location(constraint.ends[0]), location(constraint.ends[1]));
        let Some(location) = b.or(a) else { return };
        let group = &mut self.groups[location.group as usize];
        if a.is_some_and(|a| a.partition != location.partition) {
            let slots = constraint.ends.map(|end| Self::copy_to_boundary(group, &mut self.locations, end));
            return add_edge(&mut group.boundary, constraint, slots);
        }
        let partition = &mut group.partitions_mut()[location.partition as usize];
        let mut slot = |location: Option<Location>, end: End| {
            location.map_or_else(|| partition.bodies.slot_for_immovable(end.kinematic_body()), |location| location.slot)
        };
        let slots = [slot(a, constraint.ends[0]), slot(b, constraint.ends[1])];
        add_edge(partition, constraint, slots);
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
fn add_edge(partition: &mut Partition, constraint: Constraint, slots: [u32; 2]) {
    partition.contacts.has_extras |= constraint.kind == Kind::ContactWithExtras;
    let edges = match constraint.kind {
        Kind::Contact | Kind::ContactWithExtras => &mut partition.contacts.edges,
        Kind::Pivot => &mut partition.pivots[0].edges,
        Kind::DrivenPivot => &mut partition.pivots[1].edges,
        Kind::Joint => &mut partition.joints.edges,
        Kind::DirectJoint => &mut partition.direct.joints,
        Kind::DirectContact | Kind::ParticleContacts => &mut partition.direct.contacts,
    };
    edges.push(Edge { slots, item: constraint.item });
}
