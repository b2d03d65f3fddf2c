//! The world's calls for joints.

use super::World;
use crate::dynamics::{BodyIndex, GROUND, Joint, JointDef, JointId, JointMut, Thing, Tie};
use crate::error::{Error, Result};
use crate::math::Vec2;

impl World {
    /// Adds a joint between two things, or between a thing and the world.
    #[doc(alias = "create_joint")]
    pub fn add_joint(&mut self, def: JointDef) -> Result<JointId> {
        let points = def.checked_points(&self.state.store)?.unwrap_or([Vec2::ZERO; 2]);
        let bodies = [self.tied_body(def.ties[0], points[0])?, self.tied_body(def.ties[1], points[1])?];
        let joint = self.state.store.insert_joint(def.data(&self.state.store, bodies)?);
        Ok(JointId(self.state.store.joints.key(joint)))
    }

    /// The body that a tie holds; of a thing in several pieces, the one that is nearest to `point`.
    pub(crate) fn tied_body(&self, tie: Tie, point: Vec2) -> Result<BodyIndex> {
        match tie {
            Tie::World => Ok(GROUND),
            Tie::Thing(Thing::Body(id)) => self.state.store.find_body(id),
            Tie::Thing(Thing::Crawler(id)) => self.crawler_body(id),
            Tie::Thing(Thing::Rope(id)) => self.state.ropes.nearest_piece(&self.state.store, id, point),
            Tie::Thing(Thing::Soft(id)) => self.state.softs.nearest_piece(&self.state.store, id, point),
            Tie::Thing(Thing::Joint(_) | Thing::Compound(_)) => {
                Err(Error::invalid("tie", "a joint or a compound", "a body, rope, soft body or crawler"))
            }
        }
    }

    /// A joint, to read.
    pub fn joint(&self, id: JointId) -> Result<Joint<'_>> {
        Ok(Joint { index: self.state.store.find_joint(id)?, store: &self.state.store })
    }

    /// A joint, to change.
    pub fn joint_mut(&mut self, id: JointId) -> Result<JointMut<'_>> {
        Ok(JointMut { index: self.state.store.find_joint(id)?, store: &mut self.state.store })
    }

    /// All joints, ropes' ties among them.
    pub fn joints(&self) -> impl Iterator<Item = Joint<'_>> {
        self.state
            .store
            .joints
            .indices()
            .filter_map(|index| self.joint(JointId(self.state.store.joints.key(index))).ok())
    }
}
