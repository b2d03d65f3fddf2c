//! The world's calls for rigid bodies and their colliders.

use super::World;
use crate::dynamics::{Body, BodyDef, BodyId, BodyMut, Collider, ColliderId, ColliderMut, Explosion};
use crate::error::Result;

impl World {
    /// Adds a rigid body with its shapes.
    #[doc(alias = "create_body")]
    pub fn add_body(&mut self, def: BodyDef) -> Result<BodyId> {
        let body = self.state.store.add_body(&def, None)?;
        Ok(BodyId(self.state.store.bodies.key(body)))
    }

    /// A rigid body, to read.
    pub fn body(&self, id: BodyId) -> Result<Body<'_>> {
        Ok(Body { index: self.state.store.find_body(id)?, store: &self.state.store })
    }

    /// A rigid body, to change.
    pub fn body_mut(&mut self, id: BodyId) -> Result<BodyMut<'_>> {
        Ok(BodyMut { index: self.state.store.find_body(id)?, store: &mut self.state.store })
    }

    /// All rigid bodies.
    pub fn bodies(&self) -> impl Iterator<Item = Body<'_>> {
        self.state.store.bodies.indices().filter_map(|index| self.body(BodyId(self.state.store.bodies.key(index))).ok())
    }

    /// Pushes bodies, ropes, soft bodies and crawlers away from a point, at once.
    pub fn explode(&mut self, explosion: Explosion) -> Result<()> {
        self.state.store.explode(&explosion)
    }

    /// One shape of a rigid body, to read.
    pub fn collider(&self, id: ColliderId) -> Result<Collider<'_>> {
        Ok(Collider { index: self.state.store.find_collider(id)?, store: &self.state.store })
    }

    /// One shape of a rigid body, to change.
    pub fn collider_mut(&mut self, id: ColliderId) -> Result<ColliderMut<'_>> {
        Ok(ColliderMut { index: self.state.store.find_collider(id)?, store: &mut self.state.store })
    }

    /// Removes one shape of a rigid body, and updates the body's mass.
    pub fn remove_collider(&mut self, id: ColliderId) -> Result<()> {
        self.state.store.remove_collider(self.state.store.find_collider(id)?);
        Ok(())
    }
}
