//! How a crawler looks: its angle and its feet. Neither changes how it moves.
//!
//! A foot is planted at a fixed arc length of the track while the body passes over it, and then swings one pace further
//! on. So where the feet are follows from the body's arc length alone, and they need no state.

use std::f32::consts::TAU;

use super::hold::Hold;
use super::terrain::Terrain;
use super::{CrawlerData, State};
use crate::dynamics::Store;
use crate::math::{Pose, Real, Vec2, vec2};

/// Radians a second at which it may turn beyond what its walk and its ground explain, as after a landing.
const CATCH_UP: f32 = 12.0;
/// Radians a second at which it rights itself in the air: half a turn before it could fall asleep.
const RIGHTING: f32 = 7.0;
/// No track turns the angle faster than this many radians for each radius walked.
const SHARPEST: f32 = 2.0;

/// In radii: how far ahead and behind the outermost feet stand at rest.
const SPREAD: f64 = 1.75;
/// In radii: from one foothold of a leg to its next.
const PACE: f64 = 1.5;
/// The fraction of a pace for which a foot is in the air. Under a half, so that most feet are always down.
const SWING: f64 = 0.375;
/// In radii: how high a foot is lifted.
const LIFT: f32 = 0.35;
/// Seconds in which the feet come down when it stops.
const SETTLE_TIME: f32 = 0.1;
/// The fraction of their spread to which the feet are drawn in while it is loose.
const TUCK: f32 = 0.7;
/// In radii: how far to the side of its rope a rider's feet feel for another.
const STRADDLE: f64 = 1.2;

/// Where one of a crawler's feet is, from [`Crawler::footholds`](crate::Crawler::footholds).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Foothold {
    /// In the world. That of a planted foot lies on the surface, and stays there while the body moves on.
    pub point: Vec2,
    /// The unit direction away from the surface there.
    pub normal: Vec2,
    /// Whether it is on the ground, rather than swinging forward or dangling.
    pub planted: bool,
}

/// The angle at which a crawler's +y points along `normal`.
pub(super) fn angle_of(normal: Vec2) -> f32 {
    libm::atan2f(-normal.x, normal.y)
}

fn wrapped(angle: f32) -> f32 {
    if angle.abs() <= 0.5 * TAU { angle } else { angle - TAU.copysign(angle) }
}

impl CrawlerData {
    /// The angle that it should be drawn at; `None` if any will do.
    pub(super) fn wanted_angle(&self, store: &Store) -> Option<f32> {
        let up = match self.state {
            State::Attached(_) => self.track.smooth_forward(self.arc_length, self.disc.radius.into()).perp().single(),
            State::Riding(_) => {
                self.riding(store)?.heading(store, self.disc.radius.into(), self.disc.radius.into()).perp().single()
            }
            State::Loose(flight) if flight.grace > 0 => return None,
            // On a thread it hangs head down.
            State::Loose(_) => match self.lifeline() {
                Some(silk) => silk.direction.perp() * -self.control.facing,
                None => (-store.gravity_on(self.disc.body)).normalized()?,
            },
        };
        // Adding zero turns the −0 of a level floor into 0.
        Some(angle_of(up) + 0.0)
    }

    pub(super) fn update_looks(&mut self, store: &Store) {
        let (step, walked) = (store.settings.step(), SHARPEST * self.stride.abs() as f32 / self.disc.radius);
        let most = match &self.state {
            State::Attached(attachment) => walked + store.bodies[attachment.spot.key.body].turn.abs() + CATCH_UP * step,
            State::Riding(_) => walked + CATCH_UP * step,
            State::Loose(_) => RIGHTING * step,
        };
        if let Some(wanted) = self.wanted_angle(store) {
            let missing = wrapped(wanted - self.angle);
            self.turn = missing.between(-most, most);
            self.angle = if self.turn == missing { wanted } else { wrapped(self.angle + self.turn) };
        }
        let change = if self.control.speed == 0.0 { -step } else { step } / SETTLE_TIME;
        self.foot_lift = (self.foot_lift + change).between(0.0, 1.0);
    }

    /// Its frame as it is displayed.
    pub(super) fn interpolated_pose(&self, store: &Store) -> Pose {
        let position = store.bodies[self.disc.body].pose_at(store.interpolation).position;
        Pose::new(position, self.angle - self.turn * (1.0 - store.interpolation))
    }

    pub(super) fn foothold(&self, store: &Store, leg: u32) -> Foothold {
        let radius = f64::from(self.disc.radius);
        let home = radius * SPREAD * (f64::from(2 * leg + 1) - f64::from(self.legs)) / f64::from(self.legs.max(2) - 1);
        let hold = self.riding(store);
        if hold.is_none() && !matches!(self.state, State::Attached(_)) {
            let pose = self.interpolated_pose(store);
            let point = pose.to_world(vec2(TUCK * home as f32, -self.disc.radius));
            return Foothold { point, normal: pose.rotation * Vec2::Y, planted: false };
        }
        // Neighbours step in turn, with a ripple from one end to the other.
        let phase = 0.5 * f64::from(leg % 2) + 0.25 * f64::from(leg) / f64::from(self.legs);
        let arc_length = self.arc_length - self.stride * f64::from(1.0 - store.interpolation);
        let paces = arc_length / (PACE * radius) + phase + 0.5 * (1.0 - SWING);
        let (count, fraction) = (libm::floor(paces), paces - libm::floor(paces));
        let foot_at = |count: f64| {
            let arc_length = home + (count - phase) * PACE * radius;
            hold.map_or_else(|| self.foot_at(store, arc_length), |hold| self.foot_on_rope(store, hold, arc_length, leg))
        };
        if fraction < 1.0 - SWING {
            return foot_at(count);
        }
        let time = (fraction - (1.0 - SWING)) / SWING;
        let eased = time * time * (3.0 - 2.0 * time);
        let (from, to, below) = (foot_at(count), foot_at(count + 1.0), foot_at(count + eased));
        let lift = LIFT * self.disc.radius * (4.0 * time * (1.0 - time)) as f32;
        let swung = from.point.lerp(to.point, eased as f32) + from.normal.lerp(to.normal, eased as f32) * lift;
        Foothold { point: below.point.lerp(swung, self.foot_lift), planted: self.foot_lift == 0.0, ..below }
    }

    /// A rider has its legs on both sides of its rope. Each foot takes the rope that is nearest to its own place there.
    fn foot_on_rope(&self, store: &Store, hold: Hold, arc_length: f64, leg: u32) -> Foothold {
        let (radius, distance) = (f64::from(self.disc.radius), arc_length - self.arc_length);
        let own = hold.ahead(store, distance);
        let (heading, beyond) = (own.heading(store, radius, radius), distance - hold.distance_to(own));
        let side = heading.perp() * if leg.is_multiple_of(2) { 1.0 } else { -1.0 };
        let wanted = own.point(store) + heading * beyond + side * (STRADDLE * radius);
        let taken =
            Terrain::new(store, &self.disc).nearest_hold(wanted, wanted.distance(own.point(store))).unwrap_or(own);
        let normal = (wanted - taken.point(store)).normalized().unwrap_or(side);
        let point = (taken.point(store) + normal * store.strand(taken.body).radius).single();
        Foothold {
            point: point - taken.motion(store).1 * (1.0 - store.interpolation),
            normal: normal.single(),
            planted: true,
        }
    }

    /// The point of the ground under an arc length of the track, as that ground is displayed.
    fn foot_at(&self, store: &Store, arc_length: f64) -> Foothold {
        let spot = self.track.at(arc_length);
        let (point, body) = (spot.centre - spot.normal * f64::from(self.disc.radius), &store.bodies[spot.key.body]);
        let link = spot.key.link as usize;
        let travel = match &body.strand {
            Some(strand) if link < strand.link_count() => {
                let [start, end] = [link, strand.after(link)].map(|particle| &strand.particles[particle]);
                start.travel.lerp(end.travel, point.fraction_along(start.position, end.position) as f32)
            }
            _ => body.travel + (point.single() - body.centre).perp() * body.turn,
        };
        Foothold {
            point: point.single() - travel * (1.0 - store.interpolation),
            normal: spot.normal.single(),
            planted: true,
        }
    }
}
