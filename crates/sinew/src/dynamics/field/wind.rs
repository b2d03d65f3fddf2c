//! The force of air on an outline.
//!
//! Air of density `ρ` that moves at `w` against a face of length `L` and outward normal `n` presses on it if it is
//! windward, and rubs on it either way:
//!
//! ```text
//! F = ½ρ L |w| (min(w·n, 0) n + c_f w_t)
//! ```
//!
//! So a plate at an angle of attack `α` has a lift coefficient of `sin α cos α` and a drag coefficient of `sin² α`, and a
//! disc has a drag coefficient of `π/4`. The field's `drag` scales the part of `F` along `w`, and its `lift` the rest.
//! The pressure is greater toward the edge that the air meets first, so a plate turns across the wind unless it is held
//! there. Nothing lies in the lee of anything else.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use crate::dynamics::{BodyIndex, PieceIndex, Store};
use crate::geometry::Convex;
use crate::math::{Real, Vec2};

/// `½ρ` in kg/m², for a slice of air that is a metre deep.
const HALF_DENSITY: f32 = 0.6;
/// The coefficient of skin friction `c_f`. Without it a rope that lies along the wind would feel none.
const SKIN_FRICTION: f32 = 0.01;
/// The fractions along a face at which the force is taken: Gauss's rule of two points.
const SAMPLES: [f32; 2] = [0.211_324_87, 0.788_675_1];

/// How much of its force a sample shifts to the one upwind, in a grazing wind. The centre of pressure then lies 3/16 of
/// the face ahead of its middle, as in Rayleigh's flow past a plate.
const LEAD: f32 = 0.6495;

#[derive(Clone, Copy, Default)]
pub(super) struct Air {
    pub velocity: Vec2,
    pub drag: f32,
    pub lift: f32,
}

/// The air's force on a part of an outline.
#[derive(Clone, Copy, Default)]
struct Push {
    force: Vec2,
    /// At least the force for each unit of the speed that it opposes.
    resistance: f32,
}

impl Push {
    fn add(self, other: Self) -> Self {
        Self { force: self.force + other.force, resistance: self.resistance + other.resistance }
    }
}

impl Air {
    /// `wind` is the air's velocity against the face.
    fn on_face(&self, wind: Vec2, normal: Vec2, length: f32) -> Push {
        let (Some(along), across) = (wind.normalized(), wind.dot(normal)) else { return Push::default() };
        let (scale, pressure) = (length * wind.length(), if across < 0.0 { 1.0 } else { 0.0 });
        let force = (normal * (pressure * across) + (wind - normal * across) * SKIN_FRICTION) * scale;
        Push {
            force: along * (self.drag * along.dot(force)) + along.perp() * (self.lift * along.cross(force)),
            resistance: self.drag.at_least(self.lift) * scale * (pressure + SKIN_FRICTION),
        }
    }

    fn on_disc(&self, wind: Vec2, radius: f32) -> Push {
        let resistance = self.drag * FRAC_PI_2 * radius * wind.length();
        Push { force: wind * resistance, resistance }
    }
}

impl Store {
    /// What turns a `Push` into a force for the next step, on something whose speed it damps at this rate. On a very light
    /// thing the true force would overshoot, and is cut to what brings it to the speed of the air.
    fn air_factor(&self, rate: f32) -> f32 {
        let half_density = HALF_DENSITY / (self.settings.metre * self.settings.metre);
        half_density / (half_density * rate * self.settings.step()).at_least(1.0)
    }

    /// The air that a point of a body meets, and its velocity against that point.
    fn airflow(&self, body: BodyIndex, point: Vec2, velocity: Vec2) -> Option<(Air, Vec2)> {
        let air = self.air_at(point, Some(body))?;
        Some((air, (air.velocity - velocity).double().capped(self.settings.max_speed().into()).single()))
    }

    /// Blows on these pieces of a rigid body, whose seams must be known.
    pub(super) fn blow_on_rigid(&mut self, index: BodyIndex, pieces: impl Iterator<Item = PieceIndex>) {
        let body = &self.bodies[index];
        let (mut force, mut torque, mut rate) = (Vec2::ZERO, 0.0, 0.0);
        let mut add = |point: Vec2, push: Push| {
            let arm = point - body.centre;
            (force, torque) = (force + push.force, torque + arm.cross(push.force));
            rate += push.resistance * (body.inv_mass + arm.length_squared() * body.inv_inertia);
        };
        let airflow = |point: Vec2| self.airflow(index, point, body.velocity_at(point));
        for piece in pieces.map(|piece| &self.pieces[piece]) {
            let Some(convex) = piece.convex().map(|convex| convex.transformed(body.pose())) else { continue };
            for face in (0..convex.count()).filter(|&face| convex.count() > 1 && !piece.seams().hides_face(face)) {
                let (normal, length) = (convex.normal(face), 0.5 * convex.face_length(face));
                for fraction in SAMPLES {
                    let point = convex.vertex(face).lerp(convex.vertex(face + 1), fraction) + normal * convex.radius;
                    let Some((air, wind)) = airflow(point) else { continue };
                    let to_middle = normal.perp() * (0.5 - fraction).signum();
                    let share = 1.0 + LEAD * wind.normalized().unwrap_or_default().dot(to_middle);
                    add(point, air.on_face(wind, normal, share * length));
                }
            }
            // The round corners of a piece make up one disc.
            if convex.radius > 0.0
                && let Some((air, wind)) = airflow(convex.centroid())
                && let Some(upwind) = (-wind).normalized()
                && piece.seams().admits(furthest_vertex(&convex, upwind), body.rotation.inverse() * upwind)
            {
                add(convex.centroid(), air.on_disc(wind, convex.radius));
            }
        }
        let (factor, body) = (self.air_factor(rate), &mut self.bodies[index]);
        if (force * factor).is_finite() && (torque * factor).is_finite() {
            (body.force, body.torque) = (body.force + force * factor, body.torque + torque * factor);
        }
    }

    /// Blows on both sides of a rope's links, or on the outside of a skin's. The ends of a link share its force.
    pub(super) fn blow_on_links(&mut self, index: BodyIndex, links: Range<u32>) {
        for link in links.map(|link| link as usize) {
            let strand = self.strand(index);
            let ends = [link, strand.after(link)];
            let [start, end] = ends.map(|end| &strand.particles[end]);
            let (middle, chord) = (start.position.lerp(end.position, 0.5), (start.position - end.position).single());
            let airflow = self.airflow(index, middle.single(), start.velocity.lerp(end.velocity, 0.5).single());
            let (Some((air, wind)), Some(outward)) = (airflow, chord.perp().normalized()) else { continue };
            let on = |normal: Vec2| air.on_face(wind, normal, chord.length());
            let push = if strand.closed { on(outward) } else { on(outward).add(on(-outward)) };
            // The particle at a rope's end has half the mass, but also only one link.
            let mass = start.mass.at_least(end.mass).at_most(2.0 * start.mass.at_most(end.mass));
            let half = push.force * (0.5 * self.air_factor(push.resistance / mass as f32));
            for strand in self.bodies[index].strand.iter_mut().filter(|_| half.is_finite()) {
                ends.into_iter().for_each(|end| strand.particles[end].force += half);
            }
        }
    }
}

fn furthest_vertex(convex: &Convex, direction: Vec2) -> usize {
    let reach = |vertex: usize| convex.vertex(vertex).dot(direction);
    (1..convex.count()).fold(0, |best, next| if reach(next) > reach(best) { next } else { best })
}
