//! Finding what touches what: the broad phase, manifolds and the time of impact.

mod broad_phase;
mod clipping;
mod impact;
mod manifold;
mod motion;
mod probe;
mod seams;
mod spline;
#[cfg(test)]
mod tests;

pub(crate) use broad_phase::{Brisk, BroadPhase, ClosingSearch, Mobility, Share};
pub(crate) use impact::{Sweep, first_touch, impact, overrun};
pub(crate) use manifold::{Manifold, Pair, collide, collide_block, collide_within};
pub(crate) use motion::{Bulk, Motion, PASSING_DEPTH};
pub(crate) use probe::{ChainSegment, FLIPPED, PlacedConvex, Probe, Sides};
pub(crate) use seams::Seams;
