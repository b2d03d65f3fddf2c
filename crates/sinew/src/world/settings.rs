//! The world's calls for its settings.

use super::World;
use crate::dynamics::Settings;
use crate::error::{Result, check};
use crate::math::Vec2;

impl World {
    /// The acceleration of free fall, outside the [fields](crate::Field) that have their own.
    pub fn gravity(&self) -> Vec2 {
        self.state.store.settings.gravity
    }

    /// Sets the acceleration of free fall, and wakes everything if that changes it.
    pub fn set_gravity(&mut self, gravity: impl Into<Vec2>) -> Result<()> {
        self.state.store.set_gravity(check::point("gravity", gravity)?);
        Ok(())
    }

    /// Steps a second.
    pub fn rate(&self) -> f32 {
        self.state.store.settings.rate
    }

    /// How many of the game's units of length make a metre.
    #[doc(alias = "units_per_meter")]
    pub fn units_per_metre(&self) -> f32 {
        self.state.store.settings.metre
    }

    /// Whether things that have come to rest fall asleep.
    pub fn can_sleep(&self) -> bool {
        self.state.store.settings.sleep
    }

    /// Sets whether things that have come to rest fall asleep. Turning that off wakes everything.
    #[doc(alias = "enable_sleeping")]
    pub fn set_can_sleep(&mut self, can_sleep: bool) {
        if std::mem::replace(&mut self.state.store.settings.sleep, can_sleep) && !can_sleep {
            self.state.store.wake_all();
        }
    }

    /// The speed below which an impact does not bounce, as in [`WorldDef::bounce_threshold`](crate::WorldDef::bounce_threshold).
    pub fn bounce_threshold(&self) -> f32 {
        self.state.store.settings.bounce_threshold
    }

    /// Sets the [`bounce_threshold`](Self::bounce_threshold).
    pub fn set_bounce_threshold(&mut self, speed: f32) -> Result<()> {
        self.change_settings(|settings| settings.bounce_threshold = speed)
    }

    /// The speed below which an impact gives no event, as in [`WorldDef::hit_threshold`](crate::WorldDef::hit_threshold).
    pub fn hit_threshold(&self) -> f32 {
        self.state.store.settings.hit_threshold
    }

    /// Sets the [`hit_threshold`](Self::hit_threshold).
    pub fn set_hit_threshold(&mut self, speed: f32) -> Result<()> {
        self.change_settings(|settings| settings.hit_threshold = speed)
    }

    /// The speed below which a thing is at rest, as in [`WorldDef::sleep_speed`](crate::WorldDef::sleep_speed).
    pub fn sleep_speed(&self) -> f32 {
        self.state.store.settings.sleep_speed
    }

    /// Sets the [`sleep_speed`](Self::sleep_speed). What is asleep stays so.
    pub fn set_sleep_speed(&mut self, speed: f32) -> Result<()> {
        self.change_settings(|settings| settings.sleep_speed = speed)
    }

    /// The seconds of rest before sleep, as in [`WorldDef::sleep_time`](crate::WorldDef::sleep_time).
    pub fn sleep_time(&self) -> f32 {
        self.state.store.settings.sleep_time
    }

    /// Sets the [`sleep_time`](Self::sleep_time). What is asleep stays so.
    pub fn set_sleep_time(&mut self, seconds: f32) -> Result<()> {
        self.change_settings(|settings| settings.sleep_time = seconds)
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        let mut settings = self.state.store.settings;
        change(&mut settings);
        self.state.store.settings = settings.checked()?;
        Ok(())
    }
}
