//! Reading and changing a compound.

use super::Prefab;
use crate::dynamics::{Body, BodyMut, CompoundId, CompoundIndex, Store, Thing};
use crate::error::{Result, check};
use crate::math::Vec2;

/// A view of a compound, from [`World::compound`](crate::World::compound).
#[derive(Clone, Copy)]
pub struct Compound<'a> {
    pub(crate) store: &'a Store,
    pub(crate) index: CompoundIndex,
}

impl<'a> Compound<'a> {
    /// Its handle.
    pub fn id(self) -> CompoundId {
        CompoundId(self.store.compounds.key(self.index))
    }

    /// What was listed in it and still exists, in that order. A copy has the same order.
    pub fn members(self) -> impl Iterator<Item = Thing> + 'a {
        self.store.members_of(self.index)
    }

    /// Its bodies, with those of the compounds in it.
    pub fn bodies(self) -> impl Iterator<Item = Body<'a>> {
        self.store.bodies_in(self.index).into_iter().map(move |index| Body { store: self.store, index })
    }

    /// A copy of it as it is now, for [`World::add_prefab`](crate::World::add_prefab).
    pub fn prefab(self) -> Prefab {
        self.store.prefab(self.index)
    }

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.store.compounds[self.index].user_data
    }
}

/// A compound that is open to change, from [`World::compound_mut`](crate::World::compound_mut).
pub struct CompoundMut<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) index: CompoundIndex,
}

impl CompoundMut<'_> {
    fn each_body(&mut self, mut change: impl FnMut(BodyMut<'_>) -> Result<()>) -> Result<()> {
        self.store.bodies_in(self.index).into_iter().try_for_each(|index| change(BodyMut { store: self.store, index }))
    }

    /// Puts its first body at `position`, turned by `angle`, and carries along the others, their velocities, and the
    /// points where its joints hold the world.
    pub fn teleport(&mut self, position: impl Into<Vec2>, angle: f32) -> Result<()> {
        let store = &mut *self.store;
        let bodies = store.bodies_in(self.index);
        let shift = store.plan_move(bodies.iter().map(|&body| &store.bodies[body]), position.into(), angle)?;
        store.joints_among(&bodies).into_iter().for_each(|joint| shift.joint(&mut store.joints[joint]));
        bodies.into_iter().for_each(|body| store.teleport_body(body, |data| shift.body(data)));
        Ok(())
    }

    /// Gives all its bodies this velocity, and no spin.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        let velocity = check::point("velocity", velocity)?;
        self.each_body(|mut body| body.set_velocity(velocity).and(body.set_spin(0.0)))
    }

    /// Takes all its bodies out of the world, or puts them back.
    pub fn set_enabled(&mut self, enabled: bool) {
        for index in self.store.bodies_in(self.index) {
            BodyMut { store: self.store, index }.set_enabled(enabled);
        }
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.store.compounds[self.index].user_data = user_data;
    }

    /// Removes the compound alone. Its members stay in the world, each on its own.
    pub fn dissolve(self) {
        self.store.dissolve(self.index);
    }
}
