//! One convex piece or link, grown by a crawler's radius. The centre moves on the rim of such a shape.

use super::stretch::Stretch;
use crate::dynamics::{BodyIndex, PieceIndex};
use crate::geometry::{Feature, MAX_VERTICES};
use crate::math::{DVec2, Real};

/// Names a surface. Of two that are equally good the lesser key is taken, so the order of a search never matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SurfaceKey {
    pub body: BodyIndex,
    pub piece: PieceIndex,
    /// 0 on a rigid body.
    pub link: u32,
}

/// A point on the rim of a surface, where a crawler's centre can be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub key: SurfaceKey,
    pub feature: Feature,
    pub centre: DVec2,
    /// Points away from the surface.
    pub normal: DVec2,
}

/// All points within `radius` of a point, a segment or an anticlockwise polygon, in the world.
///
/// It is in `f64`, with normals of its own, so that pieces that share a vertex agree on it to the last bit.
pub(super) struct Surface {
    pub key: SurfaceKey,
    pub radius: f64,
    count: usize,
    vertices: [DVec2; MAX_VERTICES],
    normals: [DVec2; MAX_VERTICES],
}

/// The direction of positive walking where the surface has this normal.
#[inline]
pub(super) fn forward(normal: DVec2) -> DVec2 {
    -normal.perp()
}

impl Surface {
    pub fn new(key: SurfaceKey, core: impl Iterator<Item = DVec2>, radius: f64) -> Self {
        let (mut vertices, mut normals, mut count) = ([DVec2::ZERO; MAX_VERTICES], [DVec2::Y; MAX_VERTICES], 0);
        for vertex in core {
            if count == 0 || vertex != vertices[count - 1] {
                vertices[count] = vertex;
                count += 1;
            }
        }
        for face in 0..count {
            normals[face] = if count == 2 && face == 1 {
                -normals[0]
            } else {
                (vertices[face] - vertices[(face + 1) % count]).perp().normalized().unwrap_or(DVec2::Y)
            };
        }
        Self { key, radius, count, vertices, normals }
    }

    fn after(&self, index: usize) -> usize {
        if index + 1 == self.count { 0 } else { index + 1 }
    }

    fn before(&self, index: usize) -> usize {
        if index == 0 { self.count - 1 } else { index - 1 }
    }

    fn spot(&self, feature: Feature, on_core: DVec2, normal: DVec2) -> Spot {
        Spot { key: self.key, feature, centre: on_core + normal * self.radius, normal }
    }

    /// The spot that is nearest to a point, and how far outside the rim the point is.
    pub fn nearest(&self, point: DVec2) -> (Spot, f64) {
        let height = |face: usize| self.normals[face].dot(point - self.vertices[face]);
        let face = (1..self.count).fold(0, |best, face| if height(face) > height(best) { face } else { best });
        let (normal, height) = (self.normals[face], height(face));
        let round = |vertex: usize| {
            let offset = point - self.vertices[vertex];
            let spot = self.spot(Feature::Vertex(vertex), self.vertices[vertex], offset.normalized().unwrap_or(normal));
            (spot, offset.length() - self.radius)
        };
        if height > 0.0 || self.count <= 2 {
            if self.count == 1 || normal.cross(point - self.vertices[face]) < 0.0 {
                return round(face);
            }
            if normal.cross(point - self.vertices[self.after(face)]) > 0.0 {
                return round(self.after(face));
            }
        }
        (self.spot(Feature::Face(face), point - normal * height, normal), height - self.radius)
    }

    /// The way from a spot to the end of its face or corner, and the spot at which the next begins. `way` is ±1.
    pub fn onward(&self, from: &Spot, way: f64) -> (Stretch, Spot) {
        match from.feature {
            Feature::Face(face) => {
                let vertex = if way > 0.0 { face } else { self.after(face) };
                let end = self.spot(Feature::Vertex(vertex), self.vertices[vertex], from.normal);
                let length = (way * forward(from.normal).dot(end.centre - from.centre)).at_least(0.0);
                (Stretch::line(from, length), end)
            }
            Feature::Vertex(vertex) => {
                let face = if way > 0.0 { self.before(vertex) } else { vertex };
                let (feature, normal) = if self.count == 1 {
                    (from.feature, -from.normal)
                } else {
                    (Feature::Face(face), self.normals[face])
                };
                let mut arc = Stretch::arc(from, self.vertices[vertex], self.radius);
                arc.length = arc.distance_to_face(normal, way);
                (arc, self.spot(feature, self.vertices[vertex], normal))
            }
        }
    }

    /// How far along a stretch it is first within `radius` of the core. The stretch must start outside of that.
    pub fn entry(&self, stretch: &Stretch, way: f64, radius: f64) -> Option<f64> {
        let mut first = f64::INFINITY;
        for (index, &vertex) in self.vertices[..self.count].iter().enumerate() {
            first = stretch.enters_circle(way, vertex, radius).map_or(first, |distance| distance.at_most(first));
            if self.count > 1 {
                let (normal, end) = (self.normals[index], self.vertices[self.after(index)]);
                let on_face = |point: DVec2| normal.cross(point - vertex) >= 0.0 && normal.cross(point - end) <= 0.0;
                let entry = stretch.enters_half_plane(way, vertex + normal * radius, normal, on_face);
                first = entry.map_or(first, |distance| distance.at_most(first));
            }
        }
        (first <= stretch.length).then_some(first)
    }
}
