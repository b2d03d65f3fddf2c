//! Compounds: things that are moved, copied and removed as one. The store has their lists, and `world/compound/` does
//! what needs every kind of thing.

mod copy;
mod shift;

pub(crate) use copy::BodyCopy;
pub(crate) use shift::{Frame, Move};

use super::{BodyIndex, CompoundId, CompoundIndex, GROUND, Indexed, JointIndex, Store, Thing};
use crate::error::{Error, Result, check};
use crate::reuse::clone_reusing;
use crate::sort;

/// The most compounds within one another.
pub(crate) const MAX_NESTING: u32 = 32;

/// Describes a compound for [`World::add_compound`](crate::World::add_compound): things of any kind
/// that are already in the world.
///
/// Its frame is that of its first rigid body. Joints between its things, or from them to the world, move and are copied with
/// it; list one only to find it again among the [members](crate::Compound::members) of a copy.
///
/// ```
/// use sinew::{BodyDef, CompoundDef, JointDef, Shape, World};
///
/// let mut world = World::new();
/// let barrow = world.add_body(BodyDef::dynamic().with(Shape::rectangle(2.0, 0.5)))?;
/// let wheel = world.add_body(BodyDef::dynamic().at([1.0, 0.0]).with(Shape::circle(0.4)))?;
/// world.add_joint(JointDef::pivot(barrow, wheel, [1.0, 0.0]))?;
/// let first = world.add_compound(CompoundDef::new().with(barrow).with(wheel))?;
///
/// let prefab = world.compound(first)?.prefab();
/// world.add_prefab(&prefab, [5.0, 0.0], 0.0)?;
/// world.remove(first)?;
/// assert_eq!((world.bodies().count(), world.joints().count()), (2, 1));
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct CompoundDef {
    pub(crate) members: Vec<Thing>,
    user_data: u64,
}

impl CompoundDef {
    /// A compound without members.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a thing of any kind, which must be in no other compound.
    pub fn with(mut self, member: impl Into<Thing>) -> Self {
        self.members.push(member.into());
        self
    }

    /// A number of your own.
    pub fn user_data(self, user_data: u64) -> Self {
        Self { user_data, ..self }
    }
}

#[derive(Default)]
pub(crate) struct CompoundData {
    /// Those that have been removed since stay listed.
    pub members: Vec<Thing>,
    /// 1 if it has no compound in it.
    pub depth: u32,
    pub user_data: u64,
}

impl Indexed for CompoundData {
    type Index = CompoundIndex;
}

clone_reusing!(CompoundData { members });

impl Store {
    /// The members must exist.
    pub fn add_compound(&mut self, def: CompoundDef) -> Result<CompoundIndex> {
        let mut depth = 1;
        for &member in &def.members {
            if let Thing::Compound(id) = member {
                depth = depth.max(self.compounds[self.find_compound(id)?].depth + 1);
            }
            check::that(!self.parents.contains_key(&member), "member", member, "in no other compound")?;
        }
        let mut sorted = def.members.clone();
        sort::ascending(&mut sorted);
        if let Some(twice) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            check::that(false, "member", twice[0], "listed once")?;
        }
        check::that(depth <= MAX_NESTING, "nesting", depth, format_args!("at most {MAX_NESTING} compounds deep"))?;
        Ok(self.insert_compound(CompoundData { members: def.members, depth, user_data: def.user_data }))
    }

    pub fn insert_compound(&mut self, data: CompoundData) -> CompoundIndex {
        let id = CompoundId(self.compounds.next_key());
        self.parents.extend(data.members.iter().map(|&member| (member, id)));
        self.compounds.insert(data)
    }

    pub fn find_compound(&self, id: CompoundId) -> Result<CompoundIndex> {
        self.compounds.find(id.0).ok_or(Error::Gone { what: "compound" })
    }

    /// The compound that lists a thing, which may have been removed since.
    pub fn parent_of(&self, thing: Thing) -> Option<CompoundId> {
        self.parents.get(&thing).copied()
    }

    /// What it and the compounds in it list, in that order, but for joints and compounds. Some may be gone.
    pub fn things_in(&self, compound: CompoundIndex) -> Vec<Thing> {
        let things = |&member: &Thing| match member {
            Thing::Joint(_) => Vec::new(),
            Thing::Compound(id) => self.find_compound(id).map_or(Vec::new(), |inner| self.things_in(inner)),
            _ => vec![member],
        };
        self.compounds[compound].members.iter().flat_map(things).collect()
    }

    /// The joints that hold these bodies to each other or to the world, in the order of their indices. A crawler takes a
    /// new grip wherever it is put, so grips are left out.
    pub fn joints_among(&self, bodies: &[BodyIndex]) -> Vec<JointIndex> {
        let mut sorted = bodies.to_vec();
        sort::ascending(&mut sorted);
        let ends = bodies.iter().flat_map(|&body| self.joints_of(body));
        let inner = ends.filter(|(_, other)| *other == GROUND || sorted.binary_search(other).is_ok());
        let mut joints: Vec<JointIndex> =
            inner.map(|(joint, _)| joint).filter(|&joint| !self.joints[joint].is_grip()).collect();
        sort::ascending(&mut joints);
        joints.dedup();
        joints
    }

    /// Removes a compound and leaves its members, which it returns.
    pub fn dissolve(&mut self, compound: CompoundIndex) -> Vec<Thing> {
        let members = std::mem::take(&mut self.compounds[compound].members);
        members.iter().for_each(|member| _ = self.parents.remove(member));
        self.compounds.remove(compound);
        members
    }
}
