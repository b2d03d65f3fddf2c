//! The world's calls for compounds.

mod carry;
mod prefab;
mod view;

pub use prefab::Prefab;
pub use view::{Compound, CompoundMut};

use super::World;
use crate::dynamics::{BodyIndex, CompoundDef, CompoundId, CompoundIndex, Thing};
use crate::error::Result;

impl World {
    /// Makes one thing of several, of any kinds.
    pub fn add_compound(&mut self, def: CompoundDef) -> Result<CompoundId> {
        def.members.iter().try_for_each(|&member| self.user_data(member).map(drop))?;
        let compound = self.state.store.add_compound(def)?;
        Ok(CompoundId(self.state.store.compounds.key(compound)))
    }

    /// A compound, to read.
    pub fn compound(&self, id: CompoundId) -> Result<Compound<'_>> {
        Ok(Compound { index: self.state.store.find_compound(id)?, world: self })
    }

    /// A compound, to change.
    pub fn compound_mut(&mut self, id: CompoundId) -> Result<CompoundMut<'_>> {
        Ok(CompoundMut { index: self.state.store.find_compound(id)?, world: self })
    }

    /// All compounds.
    pub fn compounds(&self) -> impl Iterator<Item = Compound<'_>> {
        self.state.store.compounds.indices().map(|index| Compound { index, world: self })
    }

    /// The compound that lists this thing.
    pub fn compound_of(&self, thing: impl Into<Thing>) -> Option<CompoundId> {
        let thing = thing.into();
        self.state.store.parent_of(thing).filter(|_| self.contains(thing))
    }

    /// The bodies of all the things in a compound.
    pub(super) fn bodies_in(&self, compound: CompoundIndex) -> Vec<BodyIndex> {
        let things = self.state.store.things_in(compound).into_iter();
        things.filter_map(|thing| self.parts_of(thing).ok()).flatten().collect()
    }

    pub(super) fn remove_compound(&mut self, id: CompoundId) -> Result<()> {
        let members = self.state.store.dissolve(self.state.store.find_compound(id)?);
        members.into_iter().try_for_each(|member| if self.contains(member) { self.remove(member) } else { Ok(()) })
    }
}
