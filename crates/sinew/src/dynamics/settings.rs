//! A world's settings, and the tolerances that follow from them.

use crate::error::{Result, check};
use crate::math::{Vec2, vec2};

/// Solver passes in a step. Four small steps converge far better than four iterations of a large one.
pub(crate) const SUBSTEPS: usize = 4;

/// The settings of a new [`World`](crate::World).
///
/// ```
/// use sinew::{World, WorldDef};
///
/// // A game in pixels, with y down.
/// let world = World::from_def(WorldDef::new().units_per_metre(50.0).gravity([0.0, 490.5]))?;
/// assert_eq!(world.gravity().y, 490.5);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct WorldDef {
    gravity: Option<Vec2>,
    rate: f32,
    sleep: bool,
    units_per_metre: f32,
}

impl Default for WorldDef {
    fn default() -> Self {
        Self { gravity: None, rate: 60.0, sleep: true, units_per_metre: 1.0 }
    }
}

impl WorldDef {
    /// Metres, Earth's gravity toward −y, 60 steps a second, and sleep on.
    pub fn new() -> Self {
        Self::default()
    }

    /// The acceleration of free fall, in units a second squared.
    pub fn gravity(self, gravity: impl Into<Vec2>) -> Self {
        Self { gravity: Some(gravity.into()), ..self }
    }

    /// Steps a second, from 10 to 10,000.
    #[doc(alias("timestep", "hertz"))]
    pub fn rate(self, rate: f32) -> Self {
        Self { rate, ..self }
    }

    /// Whether things that have come to rest stop being simulated until they are disturbed.
    pub fn sleep(self, sleep: bool) -> Self {
        Self { sleep, ..self }
    }

    /// How many of the game's units of length make a metre, from 0.001 to 10,000. It scales every tolerance and
    /// default; the lengths that you give and read are in your units.
    #[doc(alias("units_per_meter", "pixels_per_meter", "length_unit"))]
    pub fn units_per_metre(self, units_per_metre: f32) -> Self {
        Self { units_per_metre, ..self }
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        let metre = check::within("units_per_metre", self.units_per_metre, 1e-3, 1e4)?;
        Ok(Settings {
            gravity: check::point("gravity", self.gravity.unwrap_or(Settings::default().gravity * metre))?,
            rate: check::within("rate", self.rate, 10.0, 1e4)?,
            sleep: self.sleep,
            metre,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    pub gravity: Vec2,
    pub rate: f32,
    pub sleep: bool,
    /// The length of a metre in the game's units.
    pub metre: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { gravity: vec2(0.0, -9.81), rate: 60.0, sleep: true, metre: 1.0 }
    }
}

impl Settings {
    /// Seconds in a step.
    #[inline]
    pub fn step(&self) -> f32 {
        1.0 / self.rate
    }

    /// Seconds in a substep.
    #[inline]
    pub fn substep(&self) -> f32 {
        self.step() / SUBSTEPS as f32
    }

    /// A length too small to see: 5 mm.
    #[inline]
    pub fn slop(&self) -> f32 {
        0.005 * self.metre
    }

    /// Surfaces this near get a contact before they touch, so that resting ones don't flicker.
    #[inline]
    pub fn margin(&self) -> f32 {
        4.0 * self.slop()
    }

    /// Faster than sound; nothing in a game needs more.
    #[inline]
    pub fn max_speed(&self) -> f32 {
        400.0 * self.metre
    }

    /// An eighth of a turn in a substep, beyond which joints lose track of their arms.
    #[inline]
    pub fn max_spin(&self) -> f32 {
        std::f32::consts::FRAC_PI_4 / self.substep()
    }

    /// Overlaps are undone no faster, so that things that start inside each other don't shoot apart.
    #[inline]
    pub fn max_push(&self) -> f32 {
        3.0 * self.metre
    }

    /// Slower impacts neither bounce nor count as hits, so that bouncing ends.
    #[inline]
    pub fn impact_speed(&self) -> f32 {
        self.metre
    }

    /// How far from the origin anything may be. Here `f32` has steps of a metre.
    #[inline]
    pub fn horizon(&self) -> f32 {
        1e7 * self.metre
    }

    pub fn check_position(&self, field: &'static str, position: impl Into<Vec2>) -> Result<Vec2> {
        let position = check::point(field, position)?;
        let near = position.length() <= self.horizon();
        check::that(near, field, position, "within 10,000 km of the origin").map(|()| position)
    }
}
