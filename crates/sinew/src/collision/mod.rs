//! Finding what touches what: the broad phase, manifolds and the time of impact.

mod broad_phase;
mod impact;
mod manifold;
mod probe;
mod quads;
mod seams;
#[cfg(test)]
mod tests;

pub(crate) use broad_phase::{BroadPhase, Mobility, PAIR_TASKS};
pub(crate) use impact::{Sweep, impact};
pub(crate) use manifold::{Manifold, collide};
pub(crate) use probe::{ChainSegment, PlacedConvex, Probe, Sides};
pub(crate) use seams::Seams;
