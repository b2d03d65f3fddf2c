//! The layout of a plan: its groups as the kernels take them, with a list of constraints for each kernel.
//!
//! Each list is in the order of the store, however it came about. So a layout that has been mended is the same as one
//! that is made anew, as after a restore.
//!
//! Each partition and each boundary has a *pile* of new constraints. Tasks sort a range of those each into piles of their
//! own. Then each partition takes up its piles in the order of the tasks.

use super::loose::Constraint;
use super::{Place, Plan, Role, Roster};
use crate::dynamics::{BodyIndex, GraphChanges, MaterialClass, NONE, SUBSTEPS, Store};
use crate::index::Idx;
use crate::solver::bodies::SolverBodies;
use crate::solver::group::Group;
use crate::solver::iterative::Edge;
use crate::solver::partition::Partition;
use crate::workers::{Workers, task_buffers};

/// The fewest constraints in a task.
const CONSTRAINTS_PER_TASK: usize = 2048;
/// Vacant groups that keep their buffers, as the number in use wavers.
const SPARE_GROUPS: usize = 2;

/// By pile: indices of constraints.
type Piles = Vec<Vec<u32>>;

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

    /// Notes that the partition of a body may have lost a contact.
    pub(super) fn outdate(&mut self, place: Place) {
        self.groups[place.group as usize].partitions_mut()[usize::from(place.partition)].is_outdated = true;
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
        let partition = &mut group.partitions_mut()[0];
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
            for (pile, (partition, bodies)) in
                (first + 1..).zip(group.partitions_mut().iter_mut().zip(&roster.partitions))
            {
                partition.is_outdated |= mending.has_pile(pile) || bodies.len() > partition.bodies.dynamic_count;
            }
            let is_outdated = mending.has_pile(first) || group.partitions().iter().any(|it| it.is_outdated);
            group.is_pending |= is_outdated && !roster.is_vacant();
            group.boundary.is_outdated = is_outdated && group.is_divided();
        }
        let partitions =
            (self.groups.iter_mut().zip(&plan.rosters).zip(first_piles)).flat_map(|((group, roster), &first)| {
                group.partitions_mut().iter_mut().zip(&roster.partitions).zip(first + 1..)
            });
        workers.for_each(partitions.filter(|((it, _), _)| it.is_outdated), |((partition, bodies), pile)| {
            mending.mend_partition(partition, bodies, pile);
        });
        let groups = self.groups.iter_mut().zip(&plan.rosters).zip(first_piles);
        workers.for_each(groups.filter(|((it, _), _)| it.boundary.is_outdated), |((group, roster), &pile)| {
            mending.mend_boundary(group, roster, pile);
        });
        self.is_complete = true;
    }

    /// Gives each roster a group with as many partitions, and numbers their piles. Returns how many there are.
    fn fit_groups(&mut self, plan: &Plan) -> usize {
        let (mut pile_count, mut vacant) = (0, 0);
        self.groups.resize_with(plan.rosters.len(), Group::default);
        self.first_piles.clear();
        for (group, roster) in self.groups.iter_mut().zip(&plan.rosters) {
            vacant += usize::from(roster.is_vacant());
            if !roster.is_vacant() {
                group.fit(roster.partitions.len());
            } else if vacant > SPARE_GROUPS {
                group.fit(0);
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

/// What the tasks that mend lists share.
struct Mending<'a> {
    plan: &'a Plan,
    changes: &'a GraphChanges,
    added: &'a [Constraint],
    tasks: &'a [Piles],
    store: &'a Store,
}

impl Mending<'_> {
    fn has_pile(&self, pile: usize) -> bool {
        self.tasks.iter().any(|piles| !piles[pile].is_empty())
    }

    /// `members` are its dynamic bodies.
    fn mend_partition(&self, partition: &mut Partition, members: &[BodyIndex], pile: usize) {
        let old = &partition.bodies.ids[..partition.bodies.dynamic_count];
        let known = old.iter().zip(members).take_while(|(old, new)| old == new).count();
        partition.bodies.start_over(known);
        partition.bodies.ids.extend(&members[known..]);
        partition.bodies.end_dynamic();
        partition.direct.strands.clear();
        if self.store.has_strands() {
            let strands = (0..).zip(members).filter(|(_, body)| self.store.bodies[**body].as_strand().is_some());
            let is_iterated = |body| self.plan.place(body).is_some_and(|place| !place.is_direct);
            partition.direct.strands.extend(strands.map(|(slot, &body)| (slot, is_iterated(body))));
        }
        self.mend_lists(partition, known as u32, pile, &mut |bodies, body| match self.plan.role(body) {
            Role::Placed(place) => place.slot,
            role => bodies.slot_for_immovable(if role == Role::Kinematic { body } else { BodyIndex::NONE }),
        });
    }

    /// The boundary has a copy of just those bodies that its constraints hold, so all its slots are given out anew.
    fn mend_boundary(&self, group: &mut Group, roster: &Roster, pile: usize) {
        let Group { boundary, border, locations, copies, .. } = group;
        copies.resize_with(roster.partitions.len(), Vec::new);
        for (copies, members) in copies.iter_mut().zip(&roster.partitions) {
            copies.clear();
            copies.resize(members.len(), NONE);
        }
        locations.clear();
        boundary.bodies.start_over(0);
        // The contacts of strands are listed like a partition's, but solved by the border.
        std::mem::swap(&mut boundary.direct.contacts, &mut border.contacts);
        self.mend_lists(boundary, 0, pile, &mut |bodies, body| {
            let Place { partition, slot, .. } = self.plan.place(body).expect("only dynamic bodies are parted");
            let copy = &mut copies[usize::from(partition)][slot as usize];
            if *copy == NONE {
                *copy = locations.len() as u32;
                locations.push([partition.into(), slot]);
                bodies.ids.push(body);
            }
            *copy
        });
        std::mem::swap(&mut boundary.direct.contacts, &mut border.contacts);
        boundary.bodies.end_dynamic();
        let has_border = !border.contacts.is_empty();
        group.partitions_mut().iter_mut().for_each(|partition| partition.direct.has_border = has_border);
    }

    /// The slots below `known` still hold. `slot_of` gives any other body its own.
    #[inline(always)]
    fn mend_lists(
        &self,
        partition: &mut Partition,
        known: u32,
        pile: usize,
        slot_of: &mut impl FnMut(&mut SolverBodies, BodyIndex) -> u32,
    ) {
        let (mut kept, (lists, bodies)) = ([0; Partition::LISTS], partition.lists());
        for ((edges, are_joints), kept) in lists.into_iter().zip(&mut kept) {
            let changed = if are_joints { &self.changes.joints } else { &self.changes.contacts };
            *kept = drop_changed(edges, |item| changed.contains(item as usize));
            for edge in edges.iter_mut().filter(|edge| edge.slots[0].max(edge.slots[1]) >= known) {
                for slot in edge.slots.iter_mut().filter(|slot| **slot >= known) {
                    *slot = slot_of(bodies, bodies.former[(*slot - known) as usize]);
                }
            }
        }
        let contacts = &mut partition.contacts;
        if contacts.class != MaterialClass::Plain {
            let class = |edge: &Edge| self.store.contacts.edges[edge.item as usize].kind.class();
            contacts.class = contacts.batches.edges.iter().map(class).fold(MaterialClass::Plain, Ord::max);
        }
        for piles in self.tasks {
            for &Constraint { bodies: [a, b], item, kind } in piles[pile].iter().map(|&it| &self.added[it as usize]) {
                let edge = Edge { slots: [slot_of(&mut partition.bodies, a), slot_of(&mut partition.bodies, b)], item };
                let is_direct = self.plan.place(b).or_else(|| self.plan.place(a)).is_some_and(|place| place.is_direct);
                partition.add_edge(if is_direct { kind.direct() } else { kind }, edge);
            }
        }
        partition.lists().0.into_iter().zip(kept).for_each(|((edges, _), kept)| merge(edges, kept));
        partition.note_mended();
    }
}

/// Returns how many are left.
#[inline(always)]
fn drop_changed(edges: &mut Vec<Edge>, has_changed: impl Fn(u32) -> bool) -> usize {
    let (mut count, all) = (0, &mut edges[..]);
    for index in 0..all.len() {
        // Which have changed can't be foreseen, so each is copied, and those are overwritten.
        let edge = all[index];
        all[count] = edge;
        count += usize::from(!has_changed(edge.item));
    }
    edges.truncate(count);
    count
}

/// Puts edges in the order of their items, of which the first `kept` are in that order, and so are the rest.
fn merge(edges: &mut Vec<Edge>, mut kept: usize) {
    let length = edges.len();
    if kept == 0 {
        return;
    }
    edges.extend_from_within(kept..);
    for before in (0..length - kept).rev() {
        let edge = edges[length + before];
        let place = edges[..kept].partition_point(|other| other.item < edge.item);
        edges.copy_within(place..kept, place + before + 1);
        (edges[place + before], kept) = (edge, place);
    }
    edges.truncate(length);
}
