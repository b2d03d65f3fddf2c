//! The world's calls for soft bodies.

use super::World;
use crate::dynamics::SoftId;
use crate::error::Result;
use crate::soft::{Soft, SoftDef, SoftMut};

impl World {
    /// Adds a soft body.
    pub fn add_soft(&mut self, def: SoftDef) -> Result<SoftId> {
        self.softs.add(&mut self.store, &def)
    }

    /// A soft body, to read.
    pub fn soft(&self, id: SoftId) -> Result<Soft<'_>> {
        Ok(Soft { data: &self.softs.arena[self.softs.find(id)?], store: &self.store, id })
    }

    /// A soft body, to change.
    pub fn soft_mut(&mut self, id: SoftId) -> Result<SoftMut<'_>> {
        Ok(SoftMut { index: self.softs.find(id)?, store: &mut self.store, softs: &mut self.softs })
    }

    /// All soft bodies.
    pub fn softs(&self) -> impl Iterator<Item = Soft<'_>> {
        self.softs.arena.indices().filter_map(|index| self.soft(SoftId(self.softs.arena.key(index))).ok())
    }
}
