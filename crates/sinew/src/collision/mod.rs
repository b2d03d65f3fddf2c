//! Finding what touches what: the broad phase, manifolds and the time of impact.

mod broad_phase;

pub(crate) use broad_phase::{BroadPhase, Mobility};
