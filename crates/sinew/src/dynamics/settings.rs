//! A world's settings, and the tolerances that follow from them.

use crate::error::{Result, check};
use crate::math::{Real, Vec2, vec2};

/// Solver passes in a step. Four small steps converge far better than four iterations of a large one.
pub(crate) const SUBSTEPS: usize = 4;

/// In seconds. Past this, adding a short step to a time in `f32` would change nothing.
const MAX_SLEEP_TIME: f32 = 1000.0;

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct WorldDef {
    gravity: Option<Vec2>,
    rate: f32,
    sleep: bool,
    units_per_metre: f32,
    bounce_threshold: Option<f32>,
    hit_threshold: Option<f32>,
    sleep_speed: Option<f32>,
    sleep_time: Option<f32>,
}

impl Default for WorldDef {
    fn default() -> Self {
        Self {
            gravity: None,
            rate: 60.0,
            sleep: true,
            units_per_metre: 1.0,
            bounce_threshold: None,
            hit_threshold: None,
            sleep_speed: None,
            sleep_time: None,
        }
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

    /// The speed below which an impact does not bounce, so that bouncing ends. By default 1 m/s. A game of pool wants
    /// far less.
    #[doc(alias = "restitution_threshold")]
    pub fn bounce_threshold(self, speed: f32) -> Self {
        Self { bounce_threshold: Some(speed), ..self }
    }

    /// The speed below which an impact gives no [`Hit`](crate::Event::Hit). By default 1 m/s.
    #[doc(alias = "hit_event_threshold")]
    pub fn hit_threshold(self, speed: f32) -> Self {
        Self { hit_threshold: Some(speed), ..self }
    }

    /// A thing is at rest while all of it is slower than this. By default 5 cm/s.
    #[doc(alias = "sleep_threshold")]
    pub fn sleep_speed(self, speed: f32) -> Self {
        Self { sleep_speed: Some(speed), ..self }
    }

    /// The seconds, up to 1,000, for which things must be at rest to fall asleep. By default 0.5. It takes at least two
    /// steps.
    #[doc(alias = "time_to_sleep")]
    pub fn sleep_time(self, seconds: f32) -> Self {
        Self { sleep_time: Some(seconds), ..self }
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        let usual = Settings::new(self.units_per_metre);
        Settings {
            gravity: self.gravity.unwrap_or(usual.gravity),
            rate: self.rate,
            sleep: self.sleep,
            metre: usual.metre,
            bounce_threshold: self.bounce_threshold.unwrap_or(usual.bounce_threshold),
            hit_threshold: self.hit_threshold.unwrap_or(usual.hit_threshold),
            sleep_speed: self.sleep_speed.unwrap_or(usual.sleep_speed),
            sleep_time: self.sleep_time.unwrap_or(usual.sleep_time),
        }
        .checked()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    pub gravity: Vec2,
    pub rate: f32,
    pub sleep: bool,
    /// The length of a metre in the game's units.
    pub metre: f32,
    pub bounce_threshold: f32,
    pub hit_threshold: f32,
    pub sleep_speed: f32,
    pub sleep_time: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(1.0)
    }
}

impl Settings {
    fn new(metre: f32) -> Self {
        Self {
            gravity: vec2(0.0, -9.81) * metre,
            rate: 60.0,
            sleep: true,
            metre,
            bounce_threshold: metre,
            hit_threshold: metre,
            sleep_speed: 0.05 * metre,
            sleep_time: 0.5,
        }
    }

    pub fn checked(self) -> Result<Self> {
        check::within("units_per_metre", self.metre, 1e-3, 1e4)?;
        check::point("gravity", self.gravity)?;
        check::within("rate", self.rate, 10.0, 1e4)?;
        check::not_negative("bounce_threshold", self.bounce_threshold)?;
        check::not_negative("hit_threshold", self.hit_threshold)?;
        check::not_negative("sleep_speed", self.sleep_speed)?;
        check::within("sleep_time", self.sleep_time, 0.0, MAX_SLEEP_TIME)?;
        Ok(self)
    }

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

    /// The `rest_time` at which a body may sleep. It is more than a step, so that what resets that in each step never does.
    #[inline]
    pub fn time_to_sleep(&self) -> f32 {
        self.sleep_time.at_least(1.5 * self.step())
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
