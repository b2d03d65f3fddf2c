//! Rays against convex pieces.

use super::Convex;
use crate::math::Vec2;

/// Where something that moves first touches a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CastHit {
    /// How much of the move was made, from 0 to 1.
    pub fraction: f32,
    pub point: Vec2,
    /// Points out of what was struck.
    pub normal: Vec2,
}

impl Convex {
    /// Where the ray enters. One that starts inside strikes nothing, and a segment is struck from both sides.
    #[inline]
    pub fn ray(&self, origin: Vec2, travel: Vec2) -> Option<CastHit> {
        self.ray_within(origin, travel, 0.0)
    }

    /// The same, but a ray that runs along a polygon's face no further than `tolerance` from it counts as inside that face.
    /// So none slips through the crack that rounding leaves between two tiles.
    #[inline]
    pub fn ray_within(&self, origin: Vec2, travel: Vec2, tolerance: f32) -> Option<CastHit> {
        let (fraction, normal) = match self.count() {
            1 => enter_circle(origin - self.vertex(0), travel, self.radius),
            3.. if self.radius == 0.0 => self.enter_polygon(origin, travel, tolerance),
            _ => self.enter_rim(origin, travel),
        }?;
        Some(CastHit { fraction, point: origin + travel * fraction, normal })
    }

    /// Trims the ray by each face's half-plane.
    #[inline]
    fn enter_polygon(&self, origin: Vec2, travel: Vec2, tolerance: f32) -> Option<(f32, Vec2)> {
        let (mut enters, mut leaves, mut struck) = (-1.0, 1.0, Vec2::ZERO);
        for (&vertex, &normal) in self.vertices().iter().zip(self.normals()) {
            let (height, descent) = (normal.dot(origin - vertex), -normal.dot(travel));
            if height.abs() + descent.abs() < tolerance {
                continue;
            }
            if height > 0.0 && height > descent {
                return None;
            }
            let fraction = height / descent;
            if descent > 0.0 && fraction > enters {
                (enters, struck) = (fraction, normal);
            }
            if descent < 0.0 && fraction < leaves {
                leaves = fraction;
            }
        }
        (0.0 <= enters && enters <= leaves).then_some((enters, struck))
    }

    /// Tries each face, moved out by the radius, and then the circle about each vertex.
    fn enter_rim(&self, origin: Vec2, travel: Vec2) -> Option<(f32, Vec2)> {
        for (face, &normal) in self.normals().iter().enumerate() {
            let (height, descent) = (self.height(face, origin) - self.radius, -normal.dot(travel));
            if height > 0.0 && height > descent {
                return None;
            }
            // Segments that share a vertex agree on which side of the ray it lies, so no ray slips between them.
            let side = |vertex| travel.cross(self.vertex(vertex) + normal * self.radius - origin);
            if height >= 0.0 && descent > 0.0 && side(face) >= 0.0 && side(face + 1) <= 0.0 {
                return Some((height / descent, normal));
            }
        }
        if self.radius == 0.0 || self.nearest(origin).distance < 0.0 {
            return None;
        }
        let entries = self.vertices().iter().filter_map(|&vertex| enter_circle(origin - vertex, travel, self.radius));
        entries.reduce(|first, entry| if entry.0 < first.0 { entry } else { first })
    }
}

/// Works back from the ray's closest approach, which keeps its digits when the circle is small and far away.
#[inline]
fn enter_circle(from_centre: Vec2, travel: Vec2, radius: f32) -> Option<(f32, Vec2)> {
    let closing = -from_centre.dot(travel);
    if closing <= 0.0 || from_centre.length_squared() < radius * radius {
        return None;
    }
    let inverse = 1.0 / travel.length_squared();
    let closest = travel.perp() * (travel.cross(from_centre) * inverse);
    let half_chord_squared = radius * radius - closest.length_squared();
    if half_chord_squared < 0.0 {
        return None;
    }
    let back = (half_chord_squared * inverse).sqrt();
    let fraction = closing * inverse - back;
    if fraction <= 1.0 {
        Some((if fraction > 0.0 { fraction } else { 0.0 }, (closest - travel * back).normalized()?))
    } else {
        None
    }
}
