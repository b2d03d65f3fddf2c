//! Finding what touches what: the broad phase, manifolds and the time of impact.

mod broad_phase;
mod impact;
mod manifold;
mod motion;
mod probe;
mod quads;
mod seams;
mod spline;
#[cfg(test)]
mod tests;

pub(crate) use broad_phase::{BroadPhase, ClosingSearch, Mobility, PAIR_TASKS};
pub(crate) use impact::{Sweep, first_touch, impact, overrun};
pub(crate) use manifold::{Manifold, collide, collide_within};
pub(crate) use motion::{Bulk, Motion, PASSING_DEPTH};
pub(crate) use probe::{ChainSegment, FLIPPED, PlacedConvex, Probe, Sides};
pub(crate) use seams::Seams;
