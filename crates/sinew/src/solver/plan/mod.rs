//! The plan of a step: which bodies and constraints go into which group, part and slot.
//!
//! It is made anew when the graph changes, and depends on the store alone: not on an earlier plan, the number of
//! threads or the width of the registers. So a world that is restored from a snapshot goes on exactly.

mod graph;
mod strips;

use graph::{End, Graph, Island, Kind, Link};
use strips::Strips;

use super::group::Group;
use super::part::Part;
use super::wide::Edge;
use crate::dynamics::{NONE, Store};

/// Small islands are gathered until they weigh this much: enough to fill registers, and little for the cache.
const GROUP_WEIGHT: usize = 1024;
/// The most that a part of a large island weighs. Smaller parts would have longer borders.
const PART_WEIGHT: usize = 4096;

/// Groups that keep their buffers though the plan has no use for them, as their number wavers.
const SPARE_GROUPS: usize = 2;

/// Where a dynamic body is solved.
#[derive(Clone, Copy, Default)]
struct Home {
    group: u32,
    part: u32,
    slot: u32,
    /// Its slot in the group's border, or `NONE`.
    copy: u32,
}

#[derive(Default)]
pub(super) struct Plan {
    graph: Graph,
    /// Only the first `group_count` are in use. The rest keep their buffers.
    groups: Vec<Group>,
    group_count: usize,
    /// By place among the awake bodies.
    homes: Vec<Home>,
    /// The dynamic bodies, island by island.
    members: Vec<u32>,
}

impl Plan {
    pub fn groups(&mut self) -> &mut [Group] {
        &mut self.groups[..self.group_count]
    }

    pub fn islands(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.graph.islands.iter().map(|island| &self.members[island.members.clone()])
    }

    pub fn kinematic(&self) -> &[u32] {
        &self.graph.kinematic
    }

    pub fn constraint_count(&self) -> usize {
        self.graph.links.len()
    }

    pub fn weight(&self) -> usize {
        self.graph.islands.iter().map(|island| island.weight).sum()
    }

    pub fn rebuild(&mut self, store: &Store) {
        self.graph.rebuild(store);
        self.members.clear();
        self.members.extend(self.graph.members.iter().map(|&place| store.awake[place as usize]));
        self.homes.resize(store.awake.len(), Home::default());
        self.form_groups(store);
        self.groups.truncate(self.group_count + SPARE_GROUPS);
        for group in self.groups() {
            group.parts_mut().iter_mut().for_each(|part| part.slots.close());
        }
        for index in 0..self.graph.links.len() {
            self.assign(self.graph.links[index]);
        }
        self.groups().iter_mut().for_each(|group| group.border.slots.close());
    }

    fn form_groups(&mut self, store: &Store) {
        self.group_count = 0;
        // Large islands come first, so that they keep their groups, and the buffers in those, from plan to plan.
        let is_large = |island: &Island| island.weight > PART_WEIGHT && !island.exact;
        for index in 0..self.graph.islands.len() {
            if is_large(&self.graph.islands[index]) {
                self.divide(&self.graph.islands[index].clone(), store);
            }
        }
        // The group that takes small islands, and its weight so far.
        let mut open = (0, GROUP_WEIGHT);
        for index in 0..self.graph.islands.len() {
            let island = self.graph.islands[index].clone();
            if is_large(&island) {
                continue;
            }
            if open.1 >= GROUP_WEIGHT {
                open = (self.add_group(1), 0);
            }
            open.1 += island.weight;
            let first = self.groups[open.0].parts()[0].slots.bodies.len() as u32;
            let slots = [first, first + island.members.len() as u32];
            for member in island.members {
                if let Some(strand) = island.exact.then(|| store.bodies[self.members[member]].strand.as_ref()).flatten()
                {
                    let part = &mut self.groups[open.0].parts_mut()[0];
                    part.exact
                        .strands
                        .push((part.slots.bodies.len() as u32, island.census.crowding(strand.closed, slots)));
                }
                self.house(member, open.0, 0);
            }
        }
    }

    fn add_group(&mut self, parts: usize) -> usize {
        if self.group_count == self.groups.len() {
            self.groups.push(Group::default());
        }
        self.groups[self.group_count].reset(parts);
        self.group_count += 1;
        self.group_count - 1
    }

    fn divide(&mut self, island: &Island, store: &Store) {
        // An even number of parts keeps two threads equally busy.
        let parts = island.weight.div_ceil(PART_WEIGHT).next_multiple_of(2);
        let group = self.add_group(parts);
        let weight = |member: usize| self.graph.weights[self.graph.members[member] as usize];
        let sites = island.members.clone().map(|member| (store.bodies[self.members[member]].site, weight(member)));
        let strips = Strips::new(sites, parts);
        for member in island.members.clone() {
            self.house(member, group, strips.strip(store.bodies[self.members[member]].site));
        }
    }

    #[inline(always)]
    fn house(&mut self, member: usize, group: usize, part: usize) {
        let bodies = &mut self.groups[group].parts_mut()[part].slots.bodies;
        let home = Home { group: group as u32, part: part as u32, slot: bodies.len() as u32, copy: NONE };
        self.homes[self.graph.members[member] as usize] = home;
        bodies.push(self.members[member]);
    }

    #[inline(always)]
    fn assign(&mut self, link: Link) {
        let home = |end: End| end.place().map(|place| self.homes[place]);
        let (a, b) = (home(link.ends[0]), home(link.ends[1]));
        let Some(home) = b.or(a) else { return };
        let group = &mut self.groups[home.group as usize];
        if a.is_some_and(|a| a.part != home.part) {
            let slots = link.ends.map(|end| Self::copy_to_border(group, &mut self.homes, end));
            return add_edge(&mut group.border, link, slots);
        }
        let part = &mut group.parts_mut()[home.part as usize];
        let mut slot =
            |home: Option<Home>, end: End| home.map_or_else(|| part.slots.admit(end.guest()), |home| home.slot);
        let slots = [slot(a, link.ends[0]), slot(b, link.ends[1])];
        add_edge(part, link, slots);
    }

    fn copy_to_border(group: &mut Group, homes: &mut [Home], end: End) -> u32 {
        let home = &mut homes[end.place().expect("only dynamic bodies are in different parts")];
        if home.copy == NONE {
            home.copy = group.homes.len() as u32;
            group.homes.push([home.part, home.slot]);
            let body = group.parts()[home.part as usize].slots.bodies[home.slot as usize];
            group.border.slots.bodies.push(body);
        }
        home.copy
    }
}

#[inline(always)]
fn add_edge(part: &mut Part, link: Link, slots: [u32; 2]) {
    part.contacts.has_extras |= link.kind == Kind::RichContact;
    let edges = match link.kind {
        Kind::Contact | Kind::RichContact => &mut part.contacts.edges,
        Kind::Pivot => &mut part.pivots[0].edges,
        Kind::DrivenPivot => &mut part.pivots[1].edges,
        Kind::Joint => &mut part.joints.edges,
        Kind::ExactJoint => &mut part.exact.joints,
        Kind::ExactContact | Kind::Touches => &mut part.exact.contacts,
    };
    edges.push(Edge { slots, item: link.item });
}
