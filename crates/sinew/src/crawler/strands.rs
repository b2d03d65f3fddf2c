//! Crawling on ropes and skins.
//!
//! A lever from the crawler's centre would flip a light link over, so the grip holds a strand on its centre line and
//! does not turn with it. The rolling and the torque that this leaves out are measured after each step, and made up
//! for.

use super::surface::Spot;
use crate::dynamics::{Anchor, Strand};
use crate::geometry::Feature;
use crate::math::{DVec2, Real, Vec2};
use crate::sort;

/// Rounds of Newton's method for a mark. It starts within a link of the answer.
const MARK_ROUNDS: usize = 4;

impl Strand {
    fn link_under(&self, spot: &Spot) -> (usize, f64) {
        let link = spot.key.link as usize;
        let [start, end] = self.ends(link);
        (link, spot.centre.fraction_along(start, end))
    }

    /// The anchor on the centre line under a spot.
    pub(super) fn anchor_under(&self, spot: &Spot) -> Anchor {
        let (link, fraction) = self.link_under(spot);
        let along = self.particles[link].along + fraction * self.particles[link].length;
        Anchor { body: spot.key.body, local: Vec2::ZERO, along, start_angle: 0.0 }
    }

    pub(super) fn velocity_under(&self, spot: &Spot) -> Vec2 {
        let (link, fraction) = self.link_under(spot);
        self.particles[link].velocity.lerp(self.particles[self.after(link)].velocity, fraction).single()
    }

    /// How far the last step rolled a crawler of this radius forward, by turning the link under it.
    pub(super) fn roll_under(&self, spot: &Spot, radius: f32) -> f32 {
        let Feature::Face(_) = spot.feature else { return 0.0 };
        let link = spot.key.link as usize;
        let [start, end] = [link, self.after(link)].map(|particle| &self.particles[particle]);
        let edge = (end.position - start.position).single();
        let before = edge - (end.travel - start.travel);
        libm::atan2f(before.cross(edge), before.dot(edge)) * (radius + self.radius as f32)
    }

    /// The point of a rope at `along`, and its derivative. Past its ends the rope counts as going straight on.
    fn point_at(&self, along: f64) -> (DVec2, DVec2) {
        let link = self.locate(along).0;
        let ([start, end], particle) = (self.ends(link), &self.particles[link]);
        let heading = (end - start) / particle.length;
        (start + heading * (along - particle.along), heading)
    }

    /// The *mark*: how far along a rope a crawler at a spot is, counted in the direction of positive walking.
    ///
    /// Its weight puts a kink in the rope, across which the nearest point would jump or stall. So the mark is the arc
    /// length `s` at which `‖p(s + w) − c‖² = ‖p(s − w) − c‖²`, for the rope `p`, the crawler's centre `c`, and `w`
    /// twice the sum of their radii. `None` on a skin, round the end of a rope, and where the rope is wound about the
    /// crawler.
    pub(super) fn mark(&self, spot: &Spot, side: f64, radius: f32) -> Option<f64> {
        let (link, fraction) = self.link_under(spot);
        let is_at_end = link == 0 && fraction == 0.0 || link + 1 == self.link_count() && fraction == 1.0;
        if self.closed || is_at_end {
            return None;
        }
        let (half, mut along) = (2.0 * (f64::from(radius) + self.radius), self.anchor_under(spot).along);
        for _ in 0..MARK_ROUNDS {
            let [(behind, back), (ahead, on)] = [-half, half].map(|offset| self.point_at(along + offset));
            let (behind, ahead) = (behind - spot.centre, ahead - spot.centre);
            let slope = 2.0 * (ahead.dot(on) - behind.dot(back));
            if slope < half {
                return None;
            }
            along -= ((ahead.length_squared() - behind.length_squared()) / slope).between(-half, half);
        }
        Some(side * along)
    }

    /// 1 if positive walking from a spot leads toward the rope's end, and −1 if toward its start.
    pub(super) fn side_of(&self, spot: &Spot) -> f64 {
        let [start, end] = self.ends(spot.key.link as usize);
        (end - start).cross(spot.normal).signum()
    }

    /// Adds angular momentum to the whole strand, about its centre of mass.
    ///
    /// The force behind it was found without it, so it could spin a light skin without bound. The strand therefore
    /// counts as having `least_inertia`, that of the crawler about its feet, which would have to turn with it.
    pub(super) fn twist(&mut self, impulse: f64, least_inertia: f64) {
        let centre = self.centre().0;
        let inertias =
            self.particles.iter().map(|particle| particle.mass * (particle.position - centre).length_squared());
        let spin = impulse / inertias.sum::<f64>().at_least(least_inertia);
        self.particles.iter_mut().for_each(|particle| particle.velocity += (particle.position - centre).perp() * spin);
    }

    /// Gives the strand the momentum `mass · velocity`. It goes to the particles nearest to `point`, as many as weigh
    /// `mass`, but none gains more than `most` times `velocity`.
    pub(super) fn shove(&mut self, point: DVec2, mass: f64, velocity: DVec2, most: f64) {
        let mut nearest = Vec::from_iter(&mut self.particles);
        sort::by(&mut nearest, |a, b| a.position.distance(point).total_cmp(&b.position.distance(point)));
        let (mut count, mut moved) = (0, 0.0);
        while count < nearest.len() && moved < mass {
            (moved, count) = (moved + nearest[count].mass, count + 1);
        }
        nearest[..count].iter_mut().for_each(|particle| particle.velocity += velocity * (mass / moved).at_most(most));
    }
}
