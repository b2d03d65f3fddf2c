//! Snapshots in memory, for rollback.

use crate::{Result, Snapshot};

class! {
    /// A world's whole state at one moment, in memory.
    Snapshot(snapshot: &Snapshot) {
        Snapshot in snapshot.0.borrow() => { get steps; }
    }
}

/// That of an empty world, to be filled.
pub fn new() -> Result<Snapshot> {
    Ok(Snapshot::default())
}
