//! The world's calls for compounds.

use super::World;
use crate::dynamics::{Compound, CompoundDef, CompoundId, CompoundMut, Prefab, Thing};
use crate::error::Result;
use crate::math::Vec2;

impl World {
    /// Makes one thing of some bodies, joints and compounds.
    pub fn add_compound(&mut self, def: CompoundDef) -> Result<CompoundId> {
        let compound = self.state.store.add_compound(def)?;
        Ok(CompoundId(self.state.store.compounds.key(compound)))
    }

    /// Adds a copy of a compound, with its first body at `position`, turned by `angle`.
    pub fn add_prefab(&mut self, prefab: &Prefab, position: impl Into<Vec2>, angle: f32) -> Result<CompoundId> {
        let compound = self.state.store.add_prefab(prefab, position.into(), angle)?;
        Ok(CompoundId(self.state.store.compounds.key(compound)))
    }

    /// A compound, to read.
    pub fn compound(&self, id: CompoundId) -> Result<Compound<'_>> {
        Ok(Compound { index: self.state.store.find_compound(id)?, store: &self.state.store })
    }

    /// A compound, to change.
    pub fn compound_mut(&mut self, id: CompoundId) -> Result<CompoundMut<'_>> {
        Ok(CompoundMut { index: self.state.store.find_compound(id)?, store: &mut self.state.store })
    }

    /// All compounds.
    pub fn compounds(&self) -> impl Iterator<Item = Compound<'_>> {
        self.state.store.compounds.indices().map(|index| Compound { index, store: &self.state.store })
    }

    /// The compound that lists this thing.
    pub fn compound_of(&self, thing: impl Into<Thing>) -> Option<CompoundId> {
        let thing = thing.into();
        self.state.store.parent_of(thing).filter(|_| self.contains(thing))
    }

    pub(super) fn remove_compound(&mut self, id: CompoundId) -> Result<()> {
        let members = self.state.store.dissolve(self.state.store.find_compound(id)?);
        members.into_iter().try_for_each(|member| if self.contains(member) { self.remove(member) } else { Ok(()) })
    }
}
