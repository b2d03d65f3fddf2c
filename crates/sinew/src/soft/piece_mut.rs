//! Changing one piece of a soft body.

use super::push::Pieces;
use super::{SoftData, SoftMut};
use crate::dynamics::SoftId;
use crate::error::Result;
use crate::math::Vec2;

/// One piece of a soft body that is open to change, from [`SoftMut::piece_mut`]. Changes wake it, and leave the other
/// pieces alone.
///
/// ```
/// use sinew::{Outline, SoftDef, World};
///
/// let mut world = World::new();
/// let loaf = world.add_soft(SoftDef::new(Outline::rectangle(2.0, 1.0)))?;
/// world.cut([0.5, -1.0], [0.5, 1.0])?;
/// let index = world.soft(loaf)?.nearest_piece([0.8, 0.0])?.index();
/// let slice = world.soft_mut(loaf)?.piece_mut(index)?.detach();
/// assert_eq!((world.soft(loaf)?.area(), world.soft(slice)?.area()), (1.5, 0.5));
/// # Ok::<(), sinew::Error>(())
/// ```
pub struct SoftPieceMut<'a> {
    pub(super) soft: SoftMut<'a>,
    pub(super) index: usize,
}

impl SoftPieceMut<'_> {
    fn alone(&mut self) -> Pieces<'_> {
        let all = self.soft.all();
        Pieces { cells: &all.cells[self.index..=self.index], ..all }
    }

    /// Sets the velocity of its centre of mass. Its spin and its wobble stay.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        self.alone().set_velocity(velocity.into())
    }

    /// Sets its spin in radians a second, up to half a turn a step.
    #[doc(alias = "set_angular_velocity")]
    pub fn set_spin(&mut self, spin: f32) -> Result<()> {
        self.alone().set_spin(spin)
    }

    /// Puts its centre of mass at `centre` and turns it to `angle`, without passing through the places between.
    pub fn teleport(&mut self, centre: impl Into<Vec2>, angle: f32) -> Result<()> {
        self.alone().teleport(centre.into(), angle)
    }

    /// Pushes its centre of mass throughout the next step.
    pub fn apply_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        self.alone().apply_force(force.into(), None)
    }

    /// Pushes it at a point of the world throughout the next step.
    pub fn apply_force_at(&mut self, force: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        self.alone().apply_force(force.into(), Some(point.into()))
    }

    /// Twists it throughout the next step.
    pub fn apply_torque(&mut self, torque: f32) -> Result<()> {
        self.alone().apply_torque(torque)
    }

    /// Changes its momentum at once.
    pub fn apply_impulse(&mut self, impulse: impl Into<Vec2>) -> Result<()> {
        self.alone().apply_impulse(impulse.into(), None)
    }

    /// Strikes it at a point of the world.
    pub fn apply_impulse_at(&mut self, impulse: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        self.alone().apply_impulse(impulse.into(), Some(point.into()))
    }

    /// Changes its angular momentum at once.
    pub fn apply_angular_impulse(&mut self, impulse: f32) -> Result<()> {
        self.alone().apply_angular_impulse(impulse)
    }

    /// Has it become a drop, as in [`SoftMut::round_off`].
    pub fn round_off(&mut self) {
        let SoftMut { store, softs, index } = &mut self.soft;
        softs.arena[*index].round_off(store, self.index);
        softs.needs_upkeep = true;
    }

    /// Removes it, with the joints that hold it. Later pieces move up by one. With its last piece the soft body is gone.
    pub fn remove(self) {
        let SoftMut { store, softs, index } = self.soft;
        store.remove_body(softs.arena[index].cells.remove(self.index).body);
        if softs.arena[index].cells.is_empty() {
            softs.remove(store, SoftId(softs.arena.key(index))).expect("it is in the world");
        }
    }

    /// Makes it a soft body of its own, with its joints and with the material and the user data of the whole. Later pieces
    /// move up by one. An only piece is that already, and keeps its handle.
    pub fn detach(self) -> SoftId {
        let SoftMut { store, softs, index } = self.soft;
        let soft = &mut softs.arena[index];
        if soft.cells.len() == 1 {
            return SoftId(softs.arena.key(index));
        }
        let cell = soft.cells.remove(self.index);
        let (body, data) = (cell.body, SoftData { cells: vec![cell], ..*soft });
        let id = softs.insert(data);
        store.reinsert_body(body, |body| body.owner = id.into());
        id
    }
}
