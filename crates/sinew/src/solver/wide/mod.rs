//! The wide path: contacts and ordinary joints, iterated many to a vector register.
//!
//! It is the *soft step* of Erin Catto's Box2D v3. Each substep applies forces, *solves* every constraint once as a
//! stiff spring, moves the bodies, and *relaxes*: solves again without the springs' push, so that undoing an error adds
//! no energy.

mod batch;
mod contacts;
mod drive;
mod joints;
mod lanes;
mod motion;
mod pivots;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use batch::{Edge, Palette, Pass, Rank};
pub(super) use contacts::{ContactResult, WideContacts};
pub(super) use joints::{JointResult, RowJoints};
pub use lanes::Simd;
pub(super) use lanes::{Arithmetic, Kernel, Lanes, Quad, with_instructions};
pub(super) use pivots::WidePivots;
