//! The iterative solver: contacts and ordinary joints by projected Gauss–Seidel, many to a vector register.
//!
//! It is the *soft step* of Erin Catto's Box2D v3. Each substep applies forces, *solves* every constraint once as a
//! stiff [spring](super::tuning), moves the bodies, and *relaxes*: solves again without the springs' push, so that
//! undoing an error adds no energy.

mod batch;
mod body_pair;
mod contacts;
mod drive;
mod joints;
mod lanes;
mod pivots;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use batch::{BatchRanges, Colouring, Edge, Pass};
pub(super) use contacts::{ContactResult, ContactSolver};
pub(super) use joints::{JointResult, JointSolver};
pub use lanes::Simd;
pub(super) use lanes::{Arithmetic, Kernel, Lanes, Quad, with_instructions};
pub(super) use pivots::PivotSolver;
