//! The layout of a plan: its groups as the kernels take them, with a list of constraints for each kernel.
//!
//! Each partition and each boundary has a *pile* of new constraints. Tasks sort a range of those each into piles of their
//! own. Then each partition takes up its piles in the order of the tasks, and mends its [`lists`](super::lists).

use super::lists::{Mending, Piles};
use super::loose::Constraint;
use super::{Place, Plan, Roster};
use crate::dynamics::{BodyIndex, GraphChanges, SUBSTEPS, Store};
use crate::index::Idx;
use crate::solver::group::Group;
use crate::solver::iterative::Edge;
use crate::workers::{Workers, task_buffers};

/// The fewest constraints in a task.
const CONSTRAINTS_PER_TASK: usize = 2048;
/// Vacant groups of one partition that keep their buffers, as the number in use wavers.
const SPARE_GROUPS: usize = 2;

#[derive(Default)]
pub(crate) struct Layout {
    /// One for each roster.
    pub groups: Vec<Group>,
    /// False if the plan has been replaced.
    pub is_complete: bool,
    /// By group: the pile of its boundary. Those of its partitions follow.
    first_piles: Vec<usize>,
    tasks: Vec<Piles>,
}

impl Layout {
    /// Makes all groups pending. If it is not complete, all constraints count as changed.
    pub(super) fn start_step(&mut self, plan: &Plan, changes: &mut GraphChanges, store: &Store) {
        if !self.is_complete {
            self.groups.iter_mut().for_each(Group::clear);
            self.fit_groups(plan);
            changes.joints.extend(store.joints.indices().map(Idx::usize));
            changes.contacts.extend(0..store.contacts.awake_count);
        }
        self.groups.iter_mut().zip(&plan.rosters).for_each(|(group, roster)| group.is_pending = !roster.is_vacant());
    }

    /// Gives the groups their substeps, and returns roughly the work of those that are pending, in contacts at the standard
    /// number of substeps.
    pub fn start_round(&mut self, plan: &Plan) -> usize {
        let pending = self.groups.iter_mut().zip(&plan.rosters).filter(|(group, _)| group.is_pending);
        pending.fold(0, |cost, (group, roster)| {
            group.substeps = roster.islands[0].method.substeps();
            cost + roster.cost() * group.substeps / SUBSTEPS
        })
    }

    /// Notes that the partition of a body may have lost a constraint, or that body.
    pub(super) fn outdate(&mut self, place: Place) {
        self.groups[place.group as usize].partitions[usize::from(place.partition)].is_outdated = true;
    }

    /// Adds the constraints of a group's loose bodies to the `changes`.
    pub(super) fn release(&mut self, group: usize, roster: &Roster, changes: &mut GraphChanges) {
        let (group, GraphChanges { bodies: loose, joints, contacts, .. }) = (&mut self.groups[group], changes);
        let mut release = |edges: &[Edge], are_joints: bool, ids: Option<&[BodyIndex]>| {
            // Dynamic bodies have the lower slots.
            let is_loose = |edge: &&Edge| {
                ids.is_none_or(|ids| loose.contains(ids[edge.slots[0].min(edge.slots[1]) as usize].usize()))
            };
            let items = if are_joints { &mut *joints } else { &mut *contacts };
            items.extend(edges.iter().filter(is_loose).map(|edge| edge.item as usize));
        };
        if roster.is_vacant() {
            group.for_each_list(|edges, are_joints| release(edges, are_joints, None));
            return group.clear();
        }
        let partition = &mut group.partitions[0];
        let (lists, bodies) = partition.lists();
        lists.into_iter().for_each(|(edges, are_joints)| release(edges, are_joints, Some(&bodies.ids)));
        partition.is_outdated = true;
    }

    /// Drops the constraints that have changed from the lists, and enters the new bodies and the `added` constraints.
    pub(super) fn mend(
        &mut self,
        plan: &Plan,
        changes: &GraphChanges,
        added: &[Constraint],
        store: &Store,
        workers: &Workers,
    ) {
        let pile_count = self.fit_groups(plan);
        let size = added.len().div_ceil(workers.task_count()).max(CONSTRAINTS_PER_TASK);
        let (tasks, first_piles) = (task_buffers(&mut self.tasks, added.chunks(size).len()), &self.first_piles[..]);
        workers.for_each(added.chunks(size).zip(&mut *tasks).enumerate(), |(task, (constraints, piles))| {
            let piles = task_buffers(piles, pile_count);
            piles.iter_mut().for_each(Vec::clear);
            sort_into_piles(constraints, task * size, plan, first_piles, piles);
        });
        let mending = &Mending { plan, changes, added, tasks, store };

        for ((group, roster), &first) in self.groups.iter_mut().zip(&plan.rosters).zip(first_piles) {
            for (pile, (partition, bodies)) in (first + 1..).zip(group.partitions.iter_mut().zip(&roster.partitions)) {
                partition.is_outdated |= mending.has_pile(pile) || bodies.len() > partition.bodies.dynamic_count;
            }
            let is_outdated = mending.has_pile(first) || group.partitions.iter().any(|it| it.is_outdated);
            group.is_pending |= is_outdated && !roster.is_vacant();
            group.boundary.iter_mut().for_each(|boundary| boundary.partition.is_outdated = is_outdated);
        }
        let partitions = (self.groups.iter_mut().zip(&plan.rosters).zip(first_piles))
            .flat_map(|((group, roster), &first)| group.partitions.iter_mut().zip(&roster.partitions).zip(first + 1..));
        workers.for_each(partitions.filter(|((it, _), _)| it.is_outdated), |((partition, bodies), pile)| {
            mending.mend_partition(partition, bodies, pile);
        });
        let groups = self.groups.iter_mut().zip(&plan.rosters).zip(first_piles);
        let outdated =
            groups.filter(|((group, _), _)| group.boundary.as_ref().is_some_and(|it| it.partition.is_outdated));
        workers.for_each(outdated, |((group, roster), &pile)| mending.mend_boundary(group, roster, pile));
        self.is_complete = true;
    }

    /// Gives each roster a group with as many partitions, and numbers their piles. Returns how many there are.
    fn fit_groups(&mut self, plan: &Plan) -> usize {
        let (mut pile_count, mut spares) = (0, 0);
        self.groups.resize_with(plan.rosters.len(), Group::default);
        self.first_piles.clear();
        for (group, roster) in self.groups.iter_mut().zip(&plan.rosters) {
            if !roster.is_vacant() {
                group.fit(roster.partitions.len());
            } else if spares < SPARE_GROUPS && !group.is_divided() {
                spares += 1;
            } else if !group.partitions.is_empty() {
                *group = Group::default();
            }
            self.first_piles.push(pile_count);
            pile_count += 1 + roster.partitions.len();
        }
        pile_count
    }
}

/// The constraints start at the index `first`.
fn sort_into_piles(
    constraints: &[Constraint],
    first: usize,
    plan: &Plan,
    first_piles: &[usize],
    piles: &mut [Vec<u32>],
) {
    for (constraint, index) in constraints.iter().zip(first as u32..) {
        let (a, b) = (plan.place(constraint.bodies[0]), plan.place(constraint.bodies[1]));
        let Some(owner) = b.or(a) else { continue };
        let is_parted = a.is_some_and(|a| a.partition != owner.partition);
        piles[first_piles[owner.group as usize] + if is_parted { 0 } else { 1 + usize::from(owner.partition) }]
            .push(index);
    }
}
