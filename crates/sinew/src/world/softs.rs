//! The world's calls for soft bodies.

use super::World;
use crate::dynamics::{JointDef, JointId, SoftId, Tie};
use crate::error::{Result, check};
use crate::geometry::Shape;
use crate::soft::{Soft, SoftDef, SoftMut};

impl World {
    /// Adds a soft body.
    pub fn add_soft(&mut self, def: SoftDef) -> Result<SoftId> {
        self.state.store.check_capacity(1, 1)?;
        self.state.softs.add(&mut self.state.store, &def)
    }

    /// Pins a region of a soft body to the world, or welds it to another thing, by a pivot at each vertex in it. The
    /// region is in the frame of the outline, and is held where it is now. Returns the pivots, which are joints like
    /// any other: they can be given a strength, or be removed.
    ///
    /// ```
    /// use sinew::{Outline, Shape, SoftDef, Solid, Tie, World};
    ///
    /// let mut world = World::new();
    /// let board = world.add_soft(SoftDef::new(Outline::rectangle(3.0, 0.3)).solid(Solid::new(1e6)))?;
    /// world.pin(board, &Shape::rectangle(0.6, 1.0).at([-1.5, 0.0]), Tie::World)?;
    /// (0..120).for_each(|_| world.step());
    /// assert!(world.soft(board)?.bounds().min.y > -0.17);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If either thing is gone, or the region makes no sense or holds no vertex.
    #[doc(alias("weld", "attach"))]
    pub fn pin(&mut self, soft: SoftId, region: &Shape, to: impl Into<Tie>) -> Result<Vec<JointId>> {
        let (to, store) = (to.into(), &self.state.store);
        check::that(to != soft.into(), "to", format_args!("the soft body itself"), "something else")?;
        let pivot = |(body, point)| JointDef::pivot(to, soft, point).data(store, [self.tied_body(to, point)?, body]);
        let pivots = self.state.softs.particles_in(store, soft, region)?.into_iter().map(pivot);
        let (pivots, store) = (pivots.collect::<Result<Vec<_>>>()?, &mut self.state.store);
        let insert = |pivot| {
            let joint = store.insert_joint(pivot);
            JointId(store.joints.key(joint))
        };
        Ok(pivots.into_iter().map(insert).collect())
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
