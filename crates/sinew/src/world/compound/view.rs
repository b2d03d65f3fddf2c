//! Reading and changing a compound.

use super::Prefab;
use crate::dynamics::{Body, BodyMut, CompoundId, CompoundIndex, Thing};
use crate::error::{Result, check};
use crate::math::Vec2;
use crate::world::World;

/// A view of a compound, from [`World::compound`].
#[derive(Clone, Copy)]
pub struct Compound<'a> {
    pub(super) world: &'a World,
    pub(super) index: CompoundIndex,
}

impl<'a> Compound<'a> {
    /// Its handle.
    pub fn id(self) -> CompoundId {
        CompoundId(self.world.state.store.compounds.key(self.index))
    }

    /// What was listed in it and still exists, in that order. A copy has the same order.
    pub fn members(self) -> impl Iterator<Item = Thing> + 'a {
        let members = self.world.state.store.compounds[self.index].members.iter().copied();
        members.filter(move |&member| self.world.contains(member))
    }

    /// Its rigid bodies, with those of the compounds in it.
    pub fn bodies(self) -> impl Iterator<Item = Body<'a>> {
        let body = move |thing| if let Thing::Body(id) = thing { self.world.body(id).ok() } else { None };
        self.world.state.store.things_in(self.index).into_iter().filter_map(body)
    }

    /// The position of its first rigid body. Without one it is that of its first thing, as
    /// [`World::teleport_with_tied`] takes it.
    pub fn position(self) -> Vec2 {
        self.world.frame_of(self.id().into()).position
    }

    /// The angle that goes with its [`position`](Self::position).
    pub fn angle(self) -> f32 {
        self.world.frame_of(self.id().into()).angle as f32
    }

    /// A copy of it as it is now, for [`World::add_prefab`].
    pub fn prefab(self) -> Prefab {
        Prefab::of(self)
    }

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.world.state.store.compounds[self.index].user_data
    }
}

/// A compound that is open to change, from [`World::compound_mut`].
pub struct CompoundMut<'a> {
    pub(super) world: &'a mut World,
    pub(super) index: CompoundIndex,
}

impl CompoundMut<'_> {
    fn thing(&self) -> Thing {
        Compound { world: self.world, index: self.index }.id().into()
    }

    /// Gives it this [`position`](Compound::position) and angle, and carries along all its things, their velocities, and
    /// the points where its joints hold the world. Its crawlers let go, and take hold again.
    pub fn teleport(&mut self, position: impl Into<Vec2>, angle: f32) -> Result<()> {
        let (bodies, frame) = (self.world.bodies_in(self.index), self.world.frame_of(self.thing()));
        self.world.carry(bodies, frame, position.into(), angle)
    }

    /// Gives all its things this velocity, and no spin.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        let velocity = check::point("velocity", velocity)?;
        for index in self.world.bodies_in(self.index) {
            let store = &mut self.world.state.store;
            if store.bodies[index].strand.is_some() {
                store.set_particle_velocities(index, |_, _| velocity.double());
            } else {
                let mut body = BodyMut { store, index };
                body.set_velocity(velocity).and(body.set_spin(0.0))?;
            }
        }
        Ok(())
    }

    /// Takes all its things out of the world, or puts them back.
    pub fn set_enabled(&mut self, enabled: bool) {
        self.world.set_enabled(self.thing(), enabled).expect("it is in the world");
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.world.state.store.compounds[self.index].user_data = user_data;
    }

    /// Removes the compound alone. Its members stay in the world, each on its own.
    pub fn dissolve(self) {
        self.world.state.store.dissolve(self.index);
    }
}
