//! Snapshots in memory, for rollback.

use super::World;
use crate::state::WorldState;

/// A world's whole state at one moment, in memory. The default is that of [`World::new`].
///
/// Keep one for each step that you may return to, and fill it again and again: once its buffers have grown, neither
/// direction allocates.
///
/// ```
/// use sinew::{BodyDef, Shape, Snapshot, World};
///
/// let mut world = World::new();
/// let ball = world.add_body(BodyDef::dynamic().with(Shape::circle(0.5)))?;
/// let mut snapshot = Snapshot::default();
/// world.snapshot_into(&mut snapshot);
/// world.remove(ball)?;
/// world.restore(&snapshot);
/// assert!(world.contains(ball));
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[doc(alias = "rollback")]
pub struct Snapshot(World);

impl Snapshot {
    /// How many steps the world had taken.
    pub fn steps(&self) -> u64 {
        self.0.steps()
    }
}

impl World {
    /// A new snapshot of its state.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.snapshot_into(&mut snapshot);
        snapshot
    }

    /// Puts its state into a snapshot, in place of what that held.
    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        snapshot.0.copy_state(self);
    }

    /// Goes back to a snapshot, and goes on from there with the same bits as before. Handles from then are valid, and
    /// the same calls return the same handles again. Forget those that you got after it: they will be given out anew.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.copy_state(&snapshot.0);
    }

    fn copy_state(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        self.runtime.solver.forget_layout();
    }

    /// Takes on a state that has been loaded.
    pub(super) fn adopt(&mut self, state: WorldState) {
        self.state = state;
        self.runtime.solver.forget_layout();
    }
}
