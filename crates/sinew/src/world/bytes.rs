//! The world's calls for its hash and its bytes.

use std::sync::Arc;

use super::World;
use crate::dynamics::Constraint;
use crate::error::Result;
use crate::saved;

impl World {
    /// A hash of the simulated state. Worlds that were given the same calls have the same hash on every machine, so
    /// peers can compare it to learn that they have drifted apart.
    ///
    /// It leaves out user data, events, and the time that [`advance`](Self::advance) has left over.
    #[doc(alias = "checksum")]
    pub fn hash(&self) -> u64 {
        saved::hash(&self.state)
    }

    /// The whole state, in a format that every later release will open. Of a custom joint all is stored but its
    /// [`Constraint`].
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let ball = world.add_body(BodyDef::dynamic().with(Shape::circle(0.5)))?;
    /// let bytes = world.to_bytes();
    ///
    /// let mut loaded = World::new();
    /// loaded.restore_bytes(&bytes)?;
    /// world.step();
    /// loaded.step();
    /// assert_eq!(loaded.body(ball)?.position(), world.body(ball)?.position());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("serialize", "save"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        saved::to_bytes(&self.state)
    }

    /// Replaces its state with one from [`to_bytes`](Self::to_bytes). Handles of the saved world are valid in it, and
    /// its threads and instructions stay as they were set. It has no events until the next step.
    ///
    /// # Errors
    /// If the bytes are damaged, cut short or of a later version, or have a custom joint. The world stays as it was.
    #[doc(alias("deserialize", "load"))]
    pub fn restore_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.restore_bytes_with(bytes, |_| None)
    }

    /// Like [`restore_bytes`](Self::restore_bytes) for a world with custom joints. `constraint` is given the user data
    /// of each, and returns the constraint that it had.
    pub fn restore_bytes_with(
        &mut self,
        bytes: &[u8],
        constraint: impl FnMut(u64) -> Option<Arc<dyn Constraint>>,
    ) -> Result<()> {
        self.adopt(saved::from_bytes(bytes, constraint)?);
        Ok(())
    }
}
