//! The plan of a step: the islands, and the group, partition and slot in which each awake body is solved.
//!
//! It is kept from step to step, and [mended](mending) where the graph has changed.
//!
//! | What changes | A small island | A large island |
//! | --- | --- | --- |
//! | a contact with an immovable body comes or goes | is kept | is kept |
//! | one between two of its bodies does | is dissolved | is kept |
//! | it meets a small island | is dissolved | takes that into the partition that it touches |
//! | a body goes, or one of its joints comes or goes | is dissolved | gives that body up, which may come back as a small island |
//! | it meets a large island | joins that | is dissolved |
//!
//! The bodies of a dissolved island are [`loose`], like those that have just woken. They are sorted into islands, and
//! [placed](placing) anew. To prove that a large island has not come apart would cost as much as to find it. So an island
//! that has changed is kept for [`MAX_WEAR`] steps, and then dissolved.
//!
//! A [`Plan`] thus depends on the past, and is part of a world's state. Its [`layout`] follows from it and the store.

mod layout;
mod lists;
mod loose;
mod mending;
mod placing;
mod review;
mod strips;

pub(super) use mending::Planner;

use super::method::{IslandSize, Method};
use crate::dynamics::{BodyIndex, Store};
use crate::index::Idx;
use crate::reuse::clone_reusing;

/// Small islands are gathered until they cost this much: enough to fill registers, and little for the cache. An
/// island that costs more is *large*, and is a group by itself.
const GROUP_COST: usize = 1024;
/// The most that a partition of a large island costs. Smaller ones would have a longer boundary.
const PARTITION_COST: usize = 4096;
/// The steps for which an island is kept after its first change. What has left a large island cannot sleep before then.
const MAX_WEAR: u8 = 16;

/// Bodies that constraints hold together, or that they did a few steps ago if it is large.
#[derive(Clone, Copy, Default)]
pub(crate) struct Island {
    /// As it was found, and roughly what has joined and left it since.
    pub size: IslandSize,
    /// The mean of its bodies' strains, and whether they all have just that.
    pub strain: f32,
    pub has_one_strain: bool,
    pub method: Method,
    /// The steps since it first differed from what would be found anew. At [`MAX_WEAR`] it is dissolved.
    pub wear: u8,
}

impl Island {
    pub fn is_worn_out(&self) -> bool {
        self.wear >= MAX_WEAR
    }

    /// Takes on the method that its strain asks for, or wears out if that needs another group or other lists.
    fn follow_strain(&mut self) {
        let method = Method::choose(self.strain, &self.size);
        if self.is_large() && !method.is_direct {
            self.method = method;
        } else if method != self.method {
            self.wear = MAX_WEAR;
        }
    }

    pub fn is_large(&self) -> bool {
        self.size.cost() > GROUP_COST && !self.method.is_direct
    }
}

/// The members of one [group](super::group). One without islands is vacant.
#[derive(Default)]
pub(crate) struct Roster {
    /// The bodies of each, by slot. Small islands lie one after the other in a single partition.
    pub partitions: Vec<Vec<BodyIndex>>,
    pub islands: Vec<Island>,
}

clone_reusing!(Roster { partitions, islands });

impl Roster {
    pub fn is_vacant(&self) -> bool {
        self.islands.is_empty()
    }

    /// Roughly the work that it takes, in contacts at the standard number of substeps.
    fn cost(&self) -> usize {
        self.islands.iter().map(|island| island.size.cost()).sum()
    }

    /// The bodies of each island, if it has one partition.
    fn small_islands(&self) -> impl Iterator<Item = &[BodyIndex]> {
        let mut rest = self.partitions.first().map_or(&[][..], Vec::as_slice);
        self.islands.iter().map_while(move |island| rest.split_off(..island.size.bodies as usize))
    }
}

/// Where a dynamic body is solved.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place {
    pub group: u32,
    pub slot: u32,
    pub partition: u16,
    /// Among those of its group.
    pub island: u16,
    /// Whether its island's method is.
    pub is_direct: bool,
}

/// What a body is to the plan.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    AtRest,
    Kinematic,
    /// While the plan is being mended: at this index among the [`loose`] bodies.
    Loose(u32),
    Placed(Place),
}

#[derive(Default)]
pub(crate) struct Plan {
    /// By group.
    pub rosters: Vec<Roster>,
    /// The awake ones, in rising order.
    pub kinematic: Vec<BodyIndex>,
    /// By body. Those past its end are at rest.
    roles: Vec<Role>,
}

clone_reusing!(Plan { rosters, kinematic, roles });

impl Plan {
    /// Works out all but the rosters, which must be valid.
    pub fn complete(&mut self, store: &Store) {
        self.roles.resize(store.bodies.items.len(), Role::AtRest);
        self.kinematic.extend(store.bodies.indices().filter(|&body| {
            let body = &store.bodies[body];
            body.is_awake() && !body.is_dynamic()
        }));
        self.kinematic.iter().for_each(|body| self.roles[body.usize()] = Role::Kinematic);
        for (roster, group) in self.rosters.iter().zip(0..) {
            let mut islands = (roster.islands.iter().zip(0..))
                .flat_map(|(island, index)| (0..island.size.bodies).map(move |_| (index, island.method.is_direct)));
            for (bodies, partition) in roster.partitions.iter().zip(0..) {
                for ((body, slot), (island, is_direct)) in bodies.iter().zip(0..).zip(&mut islands) {
                    self.roles[body.usize()] = Role::Placed(Place { group, slot, partition, island, is_direct });
                }
            }
        }
    }

    #[inline(always)]
    pub fn role(&self, body: BodyIndex) -> Role {
        self.roles.get(body.usize()).copied().unwrap_or(Role::AtRest)
    }

    #[inline(always)]
    pub fn place(&self, body: BodyIndex) -> Option<Place> {
        if let Role::Placed(place) = self.role(body) { Some(place) } else { None }
    }

    pub fn island(&self, place: Place) -> &Island {
        &self.rosters[place.group as usize].islands[usize::from(place.island)]
    }

    fn island_mut(&mut self, place: Place) -> &mut Island {
        &mut self.rosters[place.group as usize].islands[usize::from(place.island)]
    }

    /// Visits the bodies of each island, and each kinematic body alone. Those of a divided island are put in `buffer`.
    pub fn for_each_island(&self, buffer: &mut Vec<BodyIndex>, mut visit: impl FnMut(&[BodyIndex])) {
        for roster in self.rosters.iter().filter(|roster| !roster.is_vacant()) {
            if roster.partitions.len() > 1 {
                buffer.clear();
                roster.partitions.iter().for_each(|bodies| buffer.extend(bodies));
                visit(buffer);
            } else {
                roster.small_islands().for_each(&mut visit);
            }
        }
        self.kinematic.chunks(1).for_each(visit);
    }
}
