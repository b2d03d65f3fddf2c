//! A sharp corner in a bend of a rope. Its normal row acts on the rope's [spline](crate::collision::ChainSegment::probe_spline).
//!
//! The particles in the bend have next to no mass, so their forces alone give it its shape. Friction on them would change
//! that shape, and so jerk the load, and so change the friction. So half of the friction acts on each of the links that
//! lead into the bend, along that link. There it only changes the tension, as friction round a post does:
//!
//! ```text
//! Ċ = ½ d₀·(ẋ₀ − v(x₀)) + ½ d₂·(ẋ₂ − v(x₂))
//! ```
//!
//! `x₀` and `x₂` are the bend's outer particles, `d` the directions of the links beyond them, and `v` the corner's velocity.
//!
//! A rope of mean tension `T` that turns by `θ` presses on the corner with `2T·sin(θ/2)`. By the capstan equation its
//! friction is at most `2T·tanh(μθ/2)`. Coulomb's law on the one point would lock it from `μ = 1.4` at a square edge.

use super::nodes::Nodes;
use crate::dynamics::{ParticleContact, Strand};
use crate::math::{DVec2, Real, dvec2};

/// The cosine of 135°. Where a rope turns by more, its spline has a cusp, with no side to keep a corner on.
const FOLD: f64 = -0.7;
/// A bend presses on a corner with no more than its two tensions together. This many times as much is a pinch.
const PINCH: f64 = 4.0;

/// The particle of a rope round which it bends at a corner.
#[derive(Clone, Copy)]
pub(super) struct RopeCorner {
    /// Which end of the contact's link that is.
    pub end: u8,
    /// Whether the rope goes on beyond the neighbour before it, and beyond the one after.
    goes_on: [bool; 2],
}

impl RopeCorner {
    /// `None` if the vertex is no sharper than the links are long, or is at an end of the rope or at a fold, or
    /// something pinches the rope against it.
    pub fn new(contact: &ParticleContact, rope: &Strand) -> Option<Self> {
        let (link, [start, end]) = (contact.link as usize, rope.ends(contact.link as usize));
        let end = u8::from(contact.position.double().fraction_along(start, end) > 0.5);
        let (particle, last) = (link + usize::from(end), rope.link_count());
        let is_sharp = f64::from(contact.contact_distance) < rope.particles[link].length;
        let is_bend = || {
            let [before, after] = [particle - 1, particle].map(|link| rope.ends(link)[1] - rope.ends(link)[0]);
            before.dot(after) > FOLD * before.length() * after.length()
        };
        // Only tension holds the spline's third particle against its share of the load. Without it, that is flung away.
        let is_pinched = || {
            let [before, after] = [particle - 1, particle].map(|link| rope.particles[link].tension_impulse);
            f64::from(contact.impulse) > PINCH * (before.abs() + after.abs())
        };
        (is_sharp && (1..last).contains(&particle) && is_bend() && !is_pinched())
            .then_some(Self { end, goes_on: [particle > 1, particle + 1 < last] })
    }

    /// Puts values for the bend's three particles in the order of a row's nodes: the link's ends, then the third.
    pub fn by_node<T>(self, [a, b, c]: [T; 3]) -> [T; 3] {
        if self.end == 0 { [b, c, a] } else { [a, b, c] }
    }

    /// The Jacobian of friction and its coefficient, for a link whose first node is `start` and a body with this centre.
    pub fn friction(self, start: u32, centre: DVec2, tangent: DVec2, mu: f64, nodes: &Nodes) -> ([DVec2; 5], f64) {
        let (middle, at) = (start as usize + usize::from(self.end), &nodes.position);
        let links = [middle - 1 - usize::from(self.goes_on[0]), middle + usize::from(self.goes_on[1])];
        let half = 0.5 * tangent.dot(at[middle + 1] - at[middle - 1]).signum();
        let [first, last] = links.map(|link| (at[link + 1] - at[link]).normalized().unwrap_or_default() * half);
        let sine = first.distance(last).between(1e-6, 1.0);
        let torque = (at[middle - 1] - centre).cross(first) + (at[middle + 1] - centre).cross(last);
        let [a, b, c] = self.by_node([-first, DVec2::ZERO, -last]);
        ([a, b, first + last, dvec2(torque, 0.0), c], libm::tanh(mu * libm::asin(sine)) / sine)
    }
}
