//! Deals the constraints out to the partitions that have their bodies.
//!
//! Each partition and each boundary has a *pile*. Tasks sort a range of the constraints each into piles of their own.
//! Then each partition takes up its piles in the order of the tasks, which is that of the constraints however they were
//! cut.

use super::graph::Constraint;
use crate::dynamics::{EdgeKind, GraphEnd, NONE, Store};
use crate::solver::group::Group;
use crate::solver::iterative::Edge;
use crate::solver::partition::Partition;
use crate::workers::{Workers, task_buffers};

/// The fewest constraints in a task.
const CONSTRAINTS_PER_TASK: usize = 2048;

/// Where a dynamic body is solved.
#[derive(Clone, Copy)]
pub(super) struct Location {
    /// That of its partition, or `NONE` if its island is not in this layout.
    pub pile: u32,
    pub slot: u32,
    pub is_direct: bool,
}

/// By pile: indices of constraints.
type Piles = Vec<Vec<u32>>;

#[derive(Default)]
pub(super) struct Dealing {
    /// By awake index.
    pub locations: Vec<Location>,
    /// By awake index: its slot in its group's boundary, or `NONE`.
    boundary_slots: Vec<u32>,
    /// By pile: that of its group's boundary.
    boundaries: Vec<u32>,
    tasks: Vec<Piles>,
}

impl Dealing {
    pub fn reset(&mut self, awake_count: usize) {
        self.locations.clear();
        self.locations.resize(awake_count, Location { pile: NONE, slot: 0, is_direct: false });
        self.boundary_slots.clear();
        self.boundaries.clear();
    }

    /// Adds the piles of a group, and returns the first. That of the boundary comes last.
    pub fn add_piles(&mut self, partitions: usize) -> u32 {
        let first = self.boundaries.len();
        self.boundaries.resize(first + partitions + 1, (first + partitions) as u32);
        first as u32
    }

    pub fn deal(&mut self, constraints: &[Constraint], groups: &mut [Group], store: &Store, workers: &Workers) {
        let size = constraints.len().div_ceil(workers.task_count()).max(CONSTRAINTS_PER_TASK);
        let (tasks, locations) = (task_buffers(&mut self.tasks, constraints.chunks(size).len()), &self.locations[..]);
        workers.for_each(constraints.chunks(size).zip(&mut *tasks).enumerate(), |(task, (constraints, piles))| {
            let piles = task_buffers(piles, self.boundaries.len());
            piles.iter_mut().for_each(Vec::clear);
            sort_into_piles(constraints, task * size, locations, &self.boundaries, piles);
        });
        let pile = |pile: u32| {
            tasks.iter().flat_map(move |piles| &piles[pile as usize]).map(|&index| &constraints[index as usize])
        };

        let partitions = groups.iter_mut().flat_map(|group| (group.first_pile..).zip(group.partitions_mut()));
        workers.for_each(partitions, |(index, partition)| {
            partition.bodies.end_dynamic();
            pile(index).for_each(|constraint| {
                let mut slot = |end: GraphEnd| match end.index() {
                    Some(awake_index) => locations[awake_index].slot,
                    None => partition.bodies.slot_for_immovable(end.kinematic_body()),
                };
                let edge = Edge { slots: [slot(constraint.ends[0]), slot(constraint.ends[1])], item: constraint.item };
                let is_direct = locations[constraint.owner()].is_direct;
                add_edge(partition, if is_direct { direct(constraint.kind) } else { constraint.kind }, edge);
            });
        });
        for group in groups.iter_mut().filter(|group| group.is_large()) {
            self.boundary_slots.resize(self.locations.len(), NONE);
            pile(self.boundaries[group.first_pile as usize]).for_each(|constraint| {
                let mut slot = |end: GraphEnd| {
                    let awake_index = end.index().expect("only dynamic bodies are in different partitions");
                    let (copy, Location { pile, slot, .. }) =
                        (&mut self.boundary_slots[awake_index], self.locations[awake_index]);
                    if *copy == NONE {
                        *copy = group.locations.len() as u32;
                        group.locations.push([pile - group.first_pile, slot]);
                        group.boundary.bodies.ids.push(store.graph.awake()[awake_index]);
                    }
                    *copy
                };
                let edge = Edge { slots: [slot(constraint.ends[0]), slot(constraint.ends[1])], item: constraint.item };
                match constraint.kind {
                    EdgeKind::ParticleContacts => group.border.contacts.push(edge),
                    kind => add_edge(&mut group.boundary, kind, edge),
                }
            });
            let has_border = !group.border.contacts.is_empty();
            group.partitions_mut().iter_mut().for_each(|partition| partition.direct.has_border = has_border);
            group.boundary.bodies.end_dynamic();
        }
    }
}

/// The constraints start at the index `first`.
fn sort_into_piles(
    constraints: &[Constraint],
    first: usize,
    locations: &[Location],
    boundaries: &[u32],
    piles: &mut [Vec<u32>],
) {
    for (constraint, index) in constraints.iter().zip(first as u32..) {
        let home = locations[constraint.owner()].pile;
        if home != NONE {
            let is_parted = constraint.ends[0].index().is_some_and(|other| locations[other].pile != home);
            piles[if is_parted { boundaries[home as usize] } else { home } as usize].push(index);
        }
    }
}

/// The kind that goes to the same list in a direct island as this one does.
fn direct(kind: EdgeKind) -> EdgeKind {
    match kind {
        EdgeKind::Contact(_) | EdgeKind::ParticleContacts => EdgeKind::ParticleContacts,
        _ => EdgeKind::ExactJoint,
    }
}

#[inline(always)]
fn add_edge(partition: &mut Partition, kind: EdgeKind, edge: Edge) {
    let edges = match kind {
        EdgeKind::Contact(class) => {
            partition.contacts.class = partition.contacts.class.max(class);
            &mut partition.contacts.batches.edges
        }
        EdgeKind::ParticleContacts => &mut partition.direct.contacts,
        EdgeKind::ExactJoint => &mut partition.direct.joints,
        EdgeKind::Pivot => &mut partition.pivots[0].batches.edges,
        EdgeKind::DrivenPivot => &mut partition.pivots[1].batches.edges,
        EdgeKind::Frame => &mut partition.frames.batches.edges,
        EdgeKind::Pulley => &mut partition.pulleys.batches.edges,
        EdgeKind::Joint => &mut partition.joints.edges,
        EdgeKind::Idle => return,
    };
    edges.push(edge);
}
