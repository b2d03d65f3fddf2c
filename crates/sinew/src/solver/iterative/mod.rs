//! The iterative solver: contacts and ordinary joints by projected Gauss–Seidel, many to a vector register.
//!
//! It is the *soft step* of Erin Catto's Box2D v3. Each substep applies forces, *solves* every constraint once as a
//! stiff [spring](super::tuning), moves the bodies, and *relaxes*: solves again without the springs' push, so that
//! undoing an error adds no energy.

mod batch;
mod body_pair;
mod contacts;
mod drive;
mod frames;
mod joints;
mod layout;
mod pivots;
mod pulleys;

pub(super) use batch::{BatchRanges, Colouring, Edge, Pass, places_of};
pub(super) use contacts::{ContactResult, ContactSolver, SavedContact};
pub(super) use frames::FrameSolver;
pub(super) use joints::{JointResult, JointSolver};
pub(super) use pivots::PivotSolver;
pub(super) use pulleys::PulleySolver;
