//! Gives the loose islands their places: in a large island that they touch, or in a group with room.

use super::loose::Loose;
use super::strips::Strips;
use super::{GROUP_COST, Island, PARTITION_COST, Place, Plan, Role, Roster};
use crate::dynamics::{Store, UnionFind};
use crate::index::Idx;
use crate::math::Vec2;
use crate::solver::method::Method;

/// Which groups may take in small islands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filling {
    AnyGroup,
    NewGroups,
}

/// Buffers that are kept from step to step.
#[derive(Default)]
pub(super) struct Placing {
    /// By loose island: the place of the first body with a place that it touches.
    hosts: Vec<Option<Place>>,
    conflicts: Vec<Place>,
    /// By loose body.
    clumps: UnionFind,
    /// Of each body of the island that is being divided: the centre of its clump's first body, and its own cost.
    sites: Vec<(Vec2, u32)>,
    /// Of the groups that are whole, and of those that are divided: none before this one is vacant.
    first_vacant: [usize; 2],
}

impl Placing {
    /// Finds each loose island's host, and returns a place in each island that cannot be kept.
    pub fn attach(&mut self, loose: &Loose, plan: &Plan, store: &Store) -> &[Place] {
        self.conflicts.clear();
        self.hosts.clear();
        self.hosts.resize(loose.islands.len(), None);
        for tie in loose.ties.iter().map(|&index| &loose.constraints[index as usize]) {
            let [a, b] = match tie.bodies.map(|body| plan.role(body)) {
                [Role::Placed(a), Role::Placed(b)] => [a, b],
                [Role::Loose(guest), Role::Placed(host)] | [Role::Placed(host), Role::Loose(guest)] => {
                    let island = loose.island_of(guest);
                    self.conflicts.extend((!plan.island(host).can_absorb(&loose.islands[island])).then_some(host));
                    [host, *self.hosts[island].get_or_insert(host)]
                }
                _ => continue,
            };
            if (a.group, a.island) != (b.group, b.island) || a.partition != b.partition && !tie.may_be_parted(store) {
                self.conflicts.extend([a, b]);
            }
        }
        &self.conflicts
    }

    /// To be called when [`attach`](Self::attach) has found no conflict.
    pub fn place(&mut self, loose: &Loose, plan: &mut Plan, filling: Filling, store: &Store) {
        self.first_vacant = [0; 2];
        if loose.islands.iter().any(Island::is_large) {
            loose.find_clumps(plan, store, &mut self.clumps);
            let large = (0..loose.islands.len()).filter(|&index| loose.islands[index].is_large());
            large.for_each(|index| self.place_large(index, loose, plan));
        }
        // For each number of substeps: the group that takes small islands, its cost so far, and those yet to be tried.
        let untried = 0..if filling == Filling::AnyGroup { plan.rosters.len() } else { 0 };
        let mut open: [_; Method::RUNGS] = std::array::from_fn(|_| (0, GROUP_COST, untried.clone()));
        for (index, island) in loose.islands.iter().enumerate().filter(|(_, island)| !island.is_large()) {
            let (group, partition) = if let Some(host) = self.hosts[index] {
                plan.island_mut(host).absorb(island);
                (host.group as usize, host.partition.into())
            } else {
                let (group, cost, untried) = &mut open[usize::from(island.method.rung)];
                if *cost >= GROUP_COST {
                    let has_rung =
                        |roster: &Roster| roster.islands.first().is_some_and(|it| it.method.rung == island.method.rung);
                    let alike = untried.filter(|&group| has_rung(&plan.rosters[group]));
                    let with_room =
                        alike.map(|group| (group, plan.rosters[group].cost())).find(|&(_, cost)| cost < GROUP_COST);
                    (*group, *cost) = with_room.unwrap_or_else(|| (self.add_group(1, plan), 0));
                }
                *cost += island.size.cost();
                plan.rosters[*group].islands.push(*island);
                (*group, 0)
            };
            loose.members_of(index).iter().for_each(|&member| plan.enter(loose, member, group, partition));
        }
    }

    /// The caller must give it an island. A group that was divided is kept for a divided island, which can use its buffers.
    fn add_group(&mut self, partitions: usize, plan: &mut Plan) -> usize {
        let suits = |roster: &Roster| roster.is_vacant() && (roster.partitions.len() > 1) == (partitions > 1);
        let group = &mut self.first_vacant[usize::from(partitions > 1)];
        *group += plan.rosters[*group..].iter().take_while(|roster| !suits(roster)).count();
        if *group == plan.rosters.len() {
            plan.rosters.push(Roster::default());
        }
        plan.rosters[*group].partitions.resize_with(partitions, Vec::new);
        *group
    }

    fn place_large(&mut self, index: usize, loose: &Loose, plan: &mut Plan) {
        let (island, members) = (loose.islands[index], loose.members_of(index));
        // An even number of partitions keeps two threads equally busy.
        let partitions = match island.size.cost().div_ceil(PARTITION_COST) {
            1 => 1,
            count => count.next_multiple_of(2).min(Strips::MOST).min(members.len()),
        };
        let group = self.add_group(partitions, plan);
        plan.rosters[group].islands.push(island);
        if partitions == 1 {
            return members.iter().for_each(|&member| plan.enter(loose, member, group, 0));
        }
        self.sites.clear();
        self.sites.extend(members.iter().map(|&member| {
            let cost = loose.members[member as usize].size().cost();
            (loose.members[self.clumps.root(member) as usize].centre, cost as u32)
        }));
        let strips = Strips::new(self.sites.iter().copied(), partitions);
        for (&member, &(site, _)) in members.iter().zip(&self.sites) {
            plan.enter(loose, member, group, strips.strip(site));
        }
    }
}

impl Plan {
    /// Makes a loose body the last of a partition, in its group's last island.
    #[inline(always)]
    fn enter(&mut self, loose: &Loose, member: u32, group: usize, partition: usize) {
        let (roster, body) = (&mut self.rosters[group], loose.members[member as usize].body);
        let (bodies, island) = (&mut roster.partitions[partition], roster.islands.len() - 1);
        self.roles[body.usize()] = Role::Placed(Place {
            group: group as u32,
            slot: bodies.len() as u32,
            partition: partition as u16,
            island: island as u16,
            is_direct: roster.islands[island].method.is_direct,
        });
        bodies.push(body);
    }
}

impl Island {
    /// A guest may touch only something that has left, so one that needs more effort must not be lost in the mean.
    fn can_absorb(&self, guest: &Self) -> bool {
        self.is_large() && guest.size.cost() <= GROUP_COST && guest.strain <= self.strain
    }

    /// Counts a small island as a part of this large one.
    fn absorb(&mut self, guest: &Self) {
        let total = |island: &Self| f64::from(island.strain) * f64::from(island.size.bodies);
        let strains = total(self) + total(guest);
        self.has_one_strain &= guest.has_one_strain && guest.strain == self.strain;
        self.size += guest.size;
        (self.strain, self.wear) = ((strains / f64::from(self.size.bodies)) as f32, self.wear.max(1));
        self.follow_strain();
    }
}
