//! Mends the lists of bodies and constraints of one partition.
//!
//! Each list of constraints is in the order of the store, however it came about. So a layout that has been mended is the
//! same as one that is made anew, as after a restore.

use super::loose::Constraint;
use super::{Place, Plan, Role, Roster};
use crate::dynamics::{BodyIndex, GraphChanges, MaterialClass, NONE, Store};
use crate::solver::bodies::SolverBodies;
use crate::solver::boundary::Boundary;
use crate::solver::group::Group;
use crate::solver::iterative::Edge;
use crate::solver::partition::Partition;

/// By pile: indices of constraints.
pub(super) type Piles = Vec<Vec<u32>>;

/// What the tasks share.
pub(super) struct Mending<'a> {
    pub plan: &'a Plan,
    pub changes: &'a GraphChanges,
    pub added: &'a [Constraint],
    pub tasks: &'a [Piles],
    pub store: &'a Store,
}

impl Mending<'_> {
    pub fn has_pile(&self, pile: usize) -> bool {
        self.tasks.iter().any(|piles| !piles[pile].is_empty())
    }

    /// `members` are its dynamic bodies.
    pub fn mend_partition(&self, partition: &mut Partition, members: &[BodyIndex], pile: usize) {
        let bodies = &mut partition.bodies;
        let unmoved = bodies.ids.iter().zip(members).take_while(|(old, new)| old == new).count();
        if unmoved < members.len().max(bodies.dynamic_count) {
            bodies.sorted.clear();
        }
        bodies.start_over();
        for (slot, (body, new_slot)) in bodies.former.iter_mut().enumerate().take(bodies.dynamic_count) {
            *new_slot =
                if slot < unmoved { slot as u32 } else { self.plan.place(*body).map_or(NONE, |place| place.slot) };
        }
        bodies.ids.extend(members);
        bodies.end_dynamic();
        partition.direct.strands.clear();
        if self.store.has_strands() {
            let strands = (0..).zip(members).filter(|(_, body)| self.store.bodies[**body].as_strand().is_some());
            let is_iterated = |body| self.plan.place(body).is_some_and(|place| !place.is_direct);
            partition.direct.strands.extend(strands.map(|(slot, &body)| (slot, is_iterated(body))));
        }
        self.mend_lists(partition, pile, |bodies, body, role| match role {
            Role::Placed(place) => place.slot,
            Role::Kinematic => bodies.slot_for_kinematic(body),
            _ => bodies.slot_at_rest(),
        });
    }

    /// The boundary has a copy of just those bodies that its constraints hold, so all its slots are given out anew.
    pub fn mend_boundary(&self, group: &mut Group, roster: &Roster, pile: usize) {
        let Some(Boundary { partition: boundary, border, locations, copies }) = group.boundary.as_deref_mut() else {
            return;
        };
        copies.resize_with(roster.partitions.len(), Vec::new);
        for (copies, members) in copies.iter_mut().zip(&roster.partitions) {
            copies.clear();
            copies.resize(members.len(), NONE);
        }
        locations.clear();
        boundary.bodies.start_over();
        // The contacts of strands are listed like a partition's, but solved by the border.
        std::mem::swap(&mut boundary.direct.contacts, &mut border.contacts);
        self.mend_lists(boundary, pile, |bodies, body, role| {
            let Role::Placed(Place { partition, slot, .. }) = role else {
                unreachable!("only dynamic bodies are parted")
            };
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
        group.partitions.iter_mut().for_each(|partition| partition.direct.has_border = has_border);
    }

    /// `slot_of` is asked for the bodies of new constraints, and for the `former` ones that have no new slot yet.
    #[inline(always)]
    fn mend_lists(
        &self,
        partition: &mut Partition,
        pile: usize,
        mut slot_of: impl FnMut(&mut SolverBodies, BodyIndex, Role) -> u32,
    ) {
        let (mut kept, (lists, bodies)) = ([0; Partition::LISTS], partition.lists());
        let mut former = std::mem::take(&mut bodies.former);
        for ((edges, are_joints), kept) in lists.into_iter().zip(&mut kept) {
            let changed = if are_joints { &self.changes.joints } else { &self.changes.contacts };
            *kept = drop_changed(edges, |item| changed.contains(item as usize));
            for edge in edges {
                for slot in &mut edge.slots {
                    let (body, new_slot) = &mut former[*slot as usize];
                    if *new_slot == NONE {
                        *new_slot = slot_of(bodies, *body, self.plan.role(*body));
                    }
                    *slot = *new_slot;
                }
            }
        }
        bodies.former = former;
        let contacts = &mut partition.contacts;
        if contacts.class != MaterialClass::Plain {
            let class = |edge: &Edge| self.store.contacts.edges[edge.item as usize].kind.class();
            contacts.class = contacts.batches.edges.iter().map(class).fold(MaterialClass::Plain, Ord::max);
        }
        for piles in self.tasks {
            for &Constraint { bodies: [a, b], item, kind } in piles[pile].iter().map(|&it| &self.added[it as usize]) {
                let roles = [self.plan.role(a), self.plan.role(b)];
                let slots = [slot_of(&mut partition.bodies, a, roles[0]), slot_of(&mut partition.bodies, b, roles[1])];
                let is_direct = matches!(roles, [_, Role::Placed(place)] | [Role::Placed(place), _] if place.is_direct);
                partition.add_edge(if is_direct { kind.direct() } else { kind }, Edge { slots, item });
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
