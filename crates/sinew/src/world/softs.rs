//! The world's calls for soft bodies.

use super::World;
use crate::dynamics::SoftId;
use crate::error::Result;
use crate::soft::{Soft, SoftDef, SoftMut};

impl World {
    /// Adds a soft body.
    pub fn add_soft(&mut self, def: SoftDef) -> Result<SoftId> {
        self.state.store.check_capacity(1, 1)?;
        self.state.softs.add(&mut self.state.store, &def)
    }

    /// A soft body, to read.
    pub fn soft(&self, id: SoftId) -> Result<Soft<'_>> {
        Ok(Soft { data: &self.state.softs.arena[self.state.softs.find(id)?], store: &self.state.store, id })
    }

    /// A soft body, to change.
    pub fn soft_mut(&mut self, id: SoftId) -> Result<SoftMut<'_>> {
        Ok(SoftMut { index: self.state.softs.find(id)?, store: &mut self.state.store, softs: &mut self.state.softs })
    }

    /// All soft bodies.
    pub fn softs(&self) -> impl Iterator<Item = Soft<'_>> {
        self.state.softs.arena.indices().filter_map(|index| self.soft(SoftId(self.state.softs.arena.key(index))).ok())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Outline, SoftDef, World, polygon};

    /// No public call can do this to a skin, since it collides with itself.
    #[test]
    fn turned_inside_out_it_rights_itself() {
        for outline in [Outline::circle(0.5), Outline::rectangle(2.0, 1.0), Outline::regular(5, 1.2)] {
            let mut world = World::new();
            let id = world.add_soft(SoftDef::new(outline).angle(0.3).gravity_scale(0.0)).unwrap();
            let body = world.state.softs.arena[id.index()].cells[0].body;
            world.state.store.reshape_strand(body, |skin| skin.particles.iter_mut().for_each(|p| p.position.y *= -1.0));
            assert!(world.soft(id).unwrap().area() < 0.0);
            (0..240).for_each(|_| world.step());
            let soft = world.soft(id).unwrap();
            assert!(soft.area() > 0.97 * soft.rest_area(), "{} of {}", soft.area(), soft.rest_area());
            assert!(soft.pieces().all(|piece| polygon::is_simple(&piece.points().collect::<Vec<_>>())));
        }
    }
}
