//! Fluids: sensors that lift and slow what is in them.
//!
//! Lift is the weight of the displaced fluid, and acts at the centroid of what is under. Drag acts on each bit of that
//! area, in proportion to its speed through the fluid. Both are plain forces that hold for one step.

mod immersion;
mod pass;

pub(crate) use pass::Buoyancy;

use crate::error::{Result, check};
use crate::math::Vec2;

/// What fills a shape, for [`ColliderDef::fluid`](crate::ColliderDef::fluid).
///
/// Rigid bodies and ropes float by their area, and soft bodies by all that their skin encloses. The fluid itself keeps
/// its shape, and feels nothing.
///
/// ```
/// use sinew::{BodyDef, ColliderDef, Fluid, Shape, World};
///
/// let mut world = World::new();
/// let water = ColliderDef::new(Shape::rectangle(20.0, 10.0)).fluid(Fluid::new(1.0, 4.0));
/// world.add_body(BodyDef::fixed().at([0.0, -5.0]).with(water))?;
/// let raft = world.add_body(BodyDef::dynamic().with(ColliderDef::new(Shape::rectangle(4.0, 1.0)).density(0.25)))?;
/// (0..300).for_each(|_| world.step());
/// assert!((world.body(raft)?.bounds().min.y + 0.25).abs() < 0.01);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub struct Fluid {
    /// Mass for each square unit of area. What is less dense floats.
    pub density: f32,
    /// How fast the speed dies away, per second, of a body that is as dense as the fluid and wholly under.
    pub drag: f32,
    /// The velocity of its current, in its body's frame.
    pub flow: Vec2,
}

impl Fluid {
    /// A fluid without a current.
    pub const fn new(density: f32, drag: f32) -> Self {
        Self { density, drag, flow: Vec2::ZERO }
    }

    /// The same with a current, as in a river or a wind.
    #[must_use]
    pub fn flow(self, flow: impl Into<Vec2>) -> Self {
        Self { flow: flow.into(), ..self }
    }

    pub(crate) fn checked(self) -> Result<Self> {
        check::not_negative("density", self.density)?;
        check::not_negative("drag", self.drag)?;
        check::point("flow", self.flow)?;
        Ok(self)
    }
}
