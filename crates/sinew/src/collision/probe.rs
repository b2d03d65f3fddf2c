//! The signed distance and the normal of a point against a convex piece or a link. Every particle contact is one of
//! these *probes*.
//!
//! For a link with edge `e = end − start`, the nearest point lies at the fraction `f = clamp((p − start)·e / ‖e‖², 0,
//! 1)`. Between the ends, the normal is `±e⊥ / ‖e‖` and the distance is `n·(p − start)`. Beyond them both are taken
//! from the end.
//!
//! Thin things have no inside by which to tell that a point has crossed them. So each probe is given the normal that it
//! had before, and a normal that has flipped is turned back, which makes the distance negative.

use super::Seams;
use crate::geometry::{Convex, Feature};
use crate::math::{DVec2, Real, Rotation, Vec2};

/// Two normals whose dot product is below this are on opposite sides.
pub(crate) const FLIPPED: f64 = -0.5;
/// The fraction of its length by which a skin's link reaches on into a hollow, so that no crack opens there.
const OVERHANG: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe {
    /// From the surface toward the side on which the point belongs.
    pub normal: DVec2,
    /// Negative behind the surface.
    pub distance: f64,
    /// How far along a link the nearest point lies: 0 to 1.
    pub fraction: f64,
    /// Whether it is a constraint. If not, a neighbouring feature is nearer, or the point is behind a link that it has
    /// not crossed.
    pub is_active: bool,
}

/// A convex piece at some moment.
#[derive(Clone, Copy)]
pub(crate) struct PlacedConvex<'a> {
    pub convex: &'a Convex,
    pub seams: &'a Seams,
    pub origin: DVec2,
    pub rotation: Rotation,
}

impl PlacedConvex<'_> {
    #[inline]
    pub fn vertex(&self, index: usize) -> DVec2 {
        self.origin + (self.rotation * self.convex.vertex(index)).double()
    }

    pub fn centroid(&self) -> DVec2 {
        self.origin + (self.rotation * self.convex.centroid()).double()
    }

    #[inline]
    pub fn to_local(self, point: DVec2) -> Vec2 {
        self.rotation.inverse() * (point - self.origin).single()
    }

    /// Whether a vertex may push in this direction, or its neighbours hide that.
    #[inline]
    pub fn admits(&self, vertex: usize, direction: DVec2) -> bool {
        self.seams.is_none() || self.seams.admits(vertex, self.rotation.inverse() * direction.single())
    }

    /// `before` is the last normal, or zero. Only faces are active: corners are probed the other way round, against the
    /// links. The piece reaches `slop` on past a hidden face, or a point on a floor would slip under the wall on it.
    pub fn probe(&self, point: DVec2, before: DVec2, slop: f32) -> Probe {
        let (convex, to_local) = (self.convex, self.rotation.inverse());
        let (point, before) = (to_local * (point - self.origin).single(), to_local * before.single());
        let nearest = convex.nearest(point);
        let open_faces = || (0..convex.count()).filter(|&face| !self.seams.hides_face(face));
        let spans = |face: usize| (0.0..=convex.face_length(face)).contains(&convex.along(face, point));
        let face = match nearest.feature {
            _ if convex.count() > 1 && f64::from(nearest.normal.dot(before)) < FLIPPED => {
                let entered = open_faces().find(|&face| convex.normal(face).dot(before) > 0.95 && spans(face));
                entered.or(if let Feature::Face(face) = nearest.feature { Some(face) } else { None })
            }
            Feature::Face(face) if !self.seams.hides_face(face) => Some(face),
            Feature::Face(_) if nearest.distance < convex.radius + slop => {
                open_faces().max_by(|&a, &b| convex.height(a, point).total_cmp(&convex.height(b, point)))
            }
            Feature::Vertex(vertex) if convex.count() > 2 && !self.seams.is_none() => {
                let goes_on = |&[open, hidden]: &[usize; 2]| {
                    self.seams.hides_face(hidden) && !self.seams.hides_face(open) && convex.height(hidden, point) < slop
                };
                let before = convex.before(vertex);
                [[before, vertex], [vertex, before]].into_iter().find(goes_on).map(|[open, _]| open)
            }
            _ => None,
        };
        let (normal, distance) = match face {
            Some(face) => (convex.normal(face), convex.height(face, point) - convex.radius),
            None => (nearest.normal, nearest.distance),
        };
        Probe {
            normal: (self.rotation * normal).double(),
            distance: distance.into(),
            fraction: 0.0,
            is_active: face.is_some(),
        }
    }
}

/// How a link meets points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sides {
    /// From either side, as a rope does.
    Both,
    /// From the outside of an anticlockwise skin.
    Outer,
    /// As an endless wall, for a point that is already inside a skin and must leave this way.
    Exit,
}

/// A link with the particles before and after it, like the ghost vertices of a chain segment in Box2D. At the end of a
/// rope those repeat its own.
#[derive(Clone, Copy)]
pub(crate) struct ChainSegment {
    pub before: DVec2,
    pub start: DVec2,
    pub end: DVec2,
    pub after: DVec2,
}

impl ChainSegment {
    /// `shallow` is the depth to which a point behind a skin is pushed out however it got there.
    #[inline(always)]
    pub fn probe(&self, point: DVec2, before: DVec2, sides: Sides, shallow: f64) -> Probe {
        let (edge, offset) = (self.end - self.start, point - self.start);
        let inv_length = 1.0 / edge.length().at_least(1e-30);
        let outward = -edge.perp() * inv_length;
        let (along, height) = (offset.dot(edge) * inv_length * inv_length, offset.dot(outward));
        let fraction = along.between(0.0, 1.0);
        let on_face =
            |sign: f64, is_active| Probe { normal: outward * sign, distance: height * sign, fraction, is_active };
        let was = before.dot(outward);
        match sides {
            Sides::Exit => on_face(1.0, true),
            Sides::Both if along == fraction && edge != DVec2::ZERO => {
                on_face(if was.abs() > -FLIPPED { was.signum() } else { height.signum() }, true)
            }
            Sides::Outer if along == fraction || (along - fraction).abs() < OVERHANG && self.is_hollow_at(fraction) => {
                let in_front = height > -shallow || was > -FLIPPED;
                on_face(if in_front { 1.0 } else { -1.0 }, in_front)
            }
            _ => self.probe_end(point, fraction, outward),
        }
    }

    fn is_hollow_at(&self, fraction: f64) -> bool {
        let edge = self.end - self.start;
        if fraction == 0.0 {
            (self.start - self.before).cross(edge) < 0.0
        } else {
            edge.cross(self.after - self.end) < 0.0
        }
    }

    /// The probe beyond an end. The wedge round a particle belongs to the link that starts there, so only one link
    /// acts.
    fn probe_end(&self, point: DVec2, fraction: f64, outward: DVec2) -> Probe {
        let offset = point - if fraction == 0.0 { self.start } else { self.end };
        let is_active =
            if fraction == 0.0 { offset.dot(self.start - self.before) >= 0.0 } else { self.after == self.end };
        let distance = offset.length();
        Probe { normal: if distance > 1e-30 { offset / distance } else { outward }, distance, fraction, is_active }
    }
}
