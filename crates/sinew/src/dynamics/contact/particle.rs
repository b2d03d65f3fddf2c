//! Particle contacts: the points at which a strand meets something. Each is a point of one side, a particle or a
//! vertex, against the surface of the other, a link or a convex piece.
//!
//! For a point `p` against a link from `x₀` to `x₁`, whose nearest point is `q = (1 − f) x₀ + f x₁`, with normal `n`:
//!
//! ```text
//! C = n·(p − q) − contact_distance ≥ 0
//! Ċ = n·(ṗ − (1 − f) ẋ₀ − f ẋ₁)
//! J = [n, −(1 − f) n, −f n]    over [ṗ, ẋ₀, ẋ₁]
//! ```
//!
//! A rigid side with arm `r` has `±[n, r × n]` in place of its particles' terms. Friction has the same row along `n⊥`.

use crate::collision::{ChainSegment, PlacedConvex, Sides};
use crate::dynamics::{BodyData, Piece, Strand};
use crate::geometry::Convex;
use crate::math::{DVec2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ParticleContact {
    /// The side of the contact that has the point.
    pub side: u8,
    /// A particle, or a vertex of a convex piece.
    pub point: u32,
    /// A link of the other side, or `NONE` for a convex piece.
    pub link: u32,
    pub sides: Sides,
    /// The distance at which the two touch.
    pub contact_distance: f32,
    /// From the surface to the point.
    pub normal: Vec2,
    /// Where it was at the start of the step.
    pub position: Vec2,
    /// `C` at the start of the step.
    pub separation: f32,
    /// The closing speed `−Ċ` at the start of the step.
    pub approach: f32,
    /// The normal and the tangential impulse in the last substep.
    pub impulse: f32,
    pub friction_impulse: f32,
    /// The impulse over the whole of the last step.
    pub total_impulse: f32,
    /// The most force with which it holds the two together in this step: a sticky skin's. Then `impulse` may be negative.
    pub pull: f32,
}

impl ParticleContact {
    /// Its normal from the contact's first body to the second.
    pub fn contact_normal(&self) -> Vec2 {
        if self.side == 1 { self.normal } else { -self.normal }
    }
}

impl Strand {
    /// The particles before a link, at its ends and after it. Those past the end of a rope repeat the last.
    #[inline(always)]
    pub fn segment_indices(&self, link: usize) -> [usize; 4] {
        let end = self.after(link);
        let before = if link == 0 && !self.closed { link } else { self.before(link) };
        [before, link, end, if end == self.link_count() && !self.closed { end } else { self.after(end) }]
    }

    /// A link with its neighbours: as it is now if `steps_ago` is 0, and before the last step if it is 1.
    #[inline(always)]
    pub(super) fn segment(&self, link: usize, steps_ago: f64) -> ChainSegment {
        let [before, start, end, after] = self.segment_indices(link);
        let at = |index: usize| self.particles[index].position - self.particles[index].travel.double() * steps_ago;
        ChainSegment { before: at(before), start: at(start), end: at(end), after: at(after) }
    }

    /// The outward direction of a skin at a particle; not a unit vector.
    #[inline(always)]
    pub(super) fn facing(&self, particle: usize) -> DVec2 {
        (self.particles[self.before(particle)].position - self.particles[self.after(particle)].position).perp()
    }
}

impl Piece {
    /// Where a piece's convex shape lies, now or before the last step.
    pub(super) fn placed<'a>(&'a self, convex: &'a Convex, body: &BodyData, now: bool) -> PlacedConvex<'a> {
        let pose = if now || !body.is_awake() { body.pose() } else { body.pose_at(0.0) };
        PlacedConvex { convex, seams: self.seams(), origin: pose.position.double(), rotation: pose.rotation }
    }
}
