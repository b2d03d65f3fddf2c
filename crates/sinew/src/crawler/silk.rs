//! A crawler's side of the thread on which it hangs. The thread is an ordinary rope, which the world winds for it.

use super::control::Command;
use super::flight::Release;
use super::terrain::Terrain;
use super::{CrawlerData, State};
use crate::dynamics::{BodyIndex, RopeId, Store};
use crate::math::{Real, Vec2};

/// The acceleration, in m/s², at which reeling starts and stops. It is less than gravity, so that the thread stays
/// taut.
const REEL_RAMP: f32 = 6.0;
/// The acceleration, in m/s², with which a stick pumps a swing.
const PUMP: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Silk {
    pub rope: RopeId,
    /// How fast it is being paid out.
    pub speed: f32,
    /// The unit direction in which it leaves the crawler.
    pub direction: Vec2,
    /// Whether the crawler has done with it, so that it is to be removed.
    pub is_spent: bool,
}

impl CrawlerData {
    /// The body that it stands on, the point under it, and the normal there.
    pub fn foot(&self, store: &Store) -> Option<(BodyIndex, Vec2, Vec2)> {
        let State::Attached(attachment) = self.state else { return None };
        let spot = attachment.footing(&Terrain::new(store, &self.disc))?;
        Some((spot.key.body, (spot.centre - spot.normal * f64::from(self.disc.radius)).single(), spot.normal.single()))
    }

    /// Lets go of its ground, to hang on a rope that is tied to it.
    pub fn hang(&mut self, store: &mut Store, rope: RopeId, direction: Vec2) {
        self.release(store, Release::Deliberate);
        self.silk = Some(Silk { rope, speed: 0.0, direction, is_spent: false });
    }

    /// The thread on which it hangs.
    pub fn thread(&self) -> Option<&Silk> {
        self.silk.as_ref().filter(|silk| !silk.is_spent)
    }

    pub fn drop_thread(&mut self) {
        self.silk.iter_mut().for_each(|silk| silk.is_spent = true);
    }

    /// Works the thread, which leaves it in this direction, for one step. Returns how fast to pay it out.
    pub fn work_thread(&mut self, store: &mut Store, direction: Option<Vec2>) -> f32 {
        let (Some(silk), settings) = (&mut self.silk, store.settings) else { return 0.0 };
        let most = REEL_RAMP * settings.metre * settings.step();
        silk.speed = self.reel.between(silk.speed - most, silk.speed + most);
        silk.direction = direction.unwrap_or(silk.direction);
        if let Command::Steer { velocity, .. } = self.control.command
            && let Some(stick) = velocity.normalized()
        {
            let (across, body) = (silk.direction.perp(), &mut store.bodies[self.disc.body]);
            body.force += across * (across.dot(stick) * PUMP * settings.metre * body.mass);
            store.wake(self.disc.body);
        }
        silk.speed
    }

    /// Whether it is letting itself down past a surface with this normal, rather than onto it.
    pub(super) fn is_abseiling(&self, store: &Store, normal: Vec2) -> bool {
        /// Steeper ground than 60°, whose cosine this is, is passed by.
        const FLOOR: f32 = 0.5;
        let gravity = store.gravity_on(self.disc.body);
        self.thread().is_some() && self.reel > 0.0 && -gravity.dot(normal) < FLOOR * gravity.length()
    }
}
