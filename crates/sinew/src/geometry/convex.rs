//! The one primitive that collides: a convex core of up to eight vertices, grown by a radius.

use std::num::NonZeroU32;

use crate::math::{Aabb, Pose, Real, Vec2};

/// A power of two, so that indices wrap with a mask.
pub(crate) const MAX_VERTICES: usize = 8;
/// The rounding in a distance, as a fraction of the coordinates that it was found from.
pub(crate) const ROUNDING: f32 = 8.0 * f32::EPSILON;

/// All points within `radius` of a point, a segment or an anticlockwise convex polygon, which is called the core.
///
/// Face `i` runs from vertex `i` to the next. A segment has two faces, one for each side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub(crate) struct Convex {
    pub radius: f32,
    /// Never zero, so that an enum round a convex piece needs no tag.
    count: NonZeroU32,
    /// Spare slots repeat the first, so that a loop may run to a fixed length and the last face needs no wrapping.
    pub(super) vertices: [Vec2; MAX_VERTICES],
    pub(super) normals: [Vec2; MAX_VERTICES],
}

/// A part of a core.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feature<Index = usize> {
    Vertex(Index),
    Face(Index),
}

impl<Index> Feature<Index> {
    #[inline(always)]
    pub fn map<Other>(self, convert: impl FnOnce(Index) -> Other) -> Feature<Other> {
        match self {
            Self::Vertex(index) => Feature::Vertex(convert(index)),
            Self::Face(index) => Feature::Face(convert(index)),
        }
    }
}

/// The point of a surface that is nearest to some other point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    /// Negative inside.
    pub distance: f32,
    pub point: Vec2,
    /// Points out of the shape.
    pub normal: Vec2,
    pub feature: Feature,
}

impl Convex {
    /// From one to eight distinct vertices, anticlockwise.
    pub fn new(points: &[Vec2], radius: f32) -> Self {
        let count = points.len();
        let mut vertices = [points[0]; MAX_VERTICES];
        vertices[..count].copy_from_slice(points);
        let normal = |face: usize| {
            let edge = vertices[face].double() - vertices[(face + 1) % MAX_VERTICES].double();
            edge.perp().normalized().map_or(Vec2::Y, |normal| normal.single())
        };
        let mut normals = [normal(0); MAX_VERTICES];
        for (face, slot) in normals.iter_mut().enumerate().take(count).skip(1) {
            *slot = normal(face);
        }
        Self { radius, count: NonZeroU32::MIN.saturating_add(count as u32 - 1), vertices, normals }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count.get() as usize
    }

    #[inline(always)]
    pub fn vertices(&self) -> &[Vec2] {
        &self.vertices[..self.count()]
    }

    /// One for each vertex. That of a circle is arbitrary.
    #[inline(always)]
    pub fn normals(&self) -> &[Vec2] {
        &self.normals[..self.count()]
    }

    /// An index one past the last gives the first vertex.
    #[inline(always)]
    pub fn vertex(&self, index: usize) -> Vec2 {
        self.vertices[index % MAX_VERTICES]
    }

    #[inline(always)]
    pub fn normal(&self, face: usize) -> Vec2 {
        self.normals[face % MAX_VERTICES]
    }

    /// The vertices `2·pair` and `2·pair + 1`, as a register is loaded with them.
    #[inline(always)]
    pub fn two_vertices(&self, pair: usize) -> [f32; 4] {
        two(&self.vertices, pair)
    }

    #[inline(always)]
    pub fn two_normals(&self, pair: usize) -> [f32; 4] {
        two(&self.normals, pair)
    }

    #[inline(always)]
    pub fn after(&self, index: usize) -> usize {
        if index + 1 < self.count() { index + 1 } else { 0 }
    }

    #[inline(always)]
    pub fn before(&self, index: usize) -> usize {
        if index > 0 { index - 1 } else { self.count() - 1 }
    }

    /// How far a point lies in front of a face of the core.
    #[inline(always)]
    pub fn height(&self, face: usize, point: Vec2) -> f32 {
        self.normal(face).dot(point - self.vertex(face))
    }

    /// How far a point lies along a face, from its first vertex.
    #[inline(always)]
    pub fn along(&self, face: usize, point: Vec2) -> f32 {
        self.normal(face).cross(point - self.vertex(face))
    }

    #[inline(always)]
    pub fn face_length(&self, face: usize) -> f32 {
        self.along(face, self.vertex(face + 1))
    }

    #[inline]
    pub fn transformed(&self, pose: Pose) -> Self {
        Self {
            vertices: self.vertices.map(|vertex| pose.to_world(vertex)),
            normals: self.normals.map(|normal| pose.rotation * normal),
            ..*self
        }
    }

    #[inline]
    pub fn bounds(&self, pose: Pose) -> Aabb {
        let turned = |slots: &[Vec2]| {
            let first = pose.rotation * slots[0];
            slots[1..].iter().fold(Aabb { min: first, max: first }, |bounds, &vertex| {
                let point = pose.rotation * vertex;
                bounds.union(Aabb { min: point, max: point })
            })
        };
        let core = match self.count() {
            1 => turned(&self.vertices[..1]),
            2..=4 => turned(&self.vertices[..4]),
            _ => turned(&self.vertices),
        };
        Aabb { min: core.min + pose.position, max: core.max + pose.position }.grown(self.radius)
    }

    /// The centroid of the core.
    pub fn centroid(&self) -> Vec2 {
        let first = self.vertices[0];
        let (mut weight, mut moment) = (0.0, Vec2::ZERO);
        for pair in self.vertices()[1..].windows(2) {
            let (p, q) = (pair[0] - first, pair[1] - first);
            weight += p.cross(q);
            moment += (p + q) * p.cross(q);
        }
        if weight > 0.0 { first + moment / (3.0 * weight) } else { first.lerp(self.vertices[1], 0.5) }
    }

    /// From the centroid to the nearest point of the surface.
    pub fn inner_radius(&self) -> f32 {
        if self.count() < 3 {
            return self.radius;
        }
        self.radius + (-self.facing(self.centroid()).1).at_least(0.0)
    }

    /// From a point to the furthest point of the surface.
    pub fn max_extent(&self, from: Vec2) -> f32 {
        self.core_extent(from) + self.radius
    }

    /// From a point to the furthest vertex.
    pub fn core_extent(&self, from: Vec2) -> f32 {
        self.vertices().iter().fold(0.0, |most: f32, &vertex| most.at_least((vertex - from).length_squared())).sqrt()
    }

    /// The face that a point is furthest in front of, and how far.
    #[inline(always)]
    pub fn facing(&self, point: Vec2) -> (usize, f32) {
        first_largest(self.count(), |face| self.height(face, point))
    }

    #[inline(always)]
    pub fn nearest(&self, point: Vec2) -> Nearest {
        if self.count() == 1 {
            return self.nearest_round(0, point, Vec2::Y);
        }
        // Outside, the nearest point of the core always belongs to this face, if only as one of its ends.
        let (face, height) = self.facing(point);
        let normal = self.normal(face);
        if height > 0.0 || self.count() == 2 {
            if self.along(face, point) < 0.0 {
                return self.nearest_round(face, point, normal);
            }
            if normal.cross(point - self.vertex(face + 1)) > 0.0 {
                return self.nearest_round(self.after(face), point, normal);
            }
        }
        let distance = height - self.radius;
        Nearest { distance, point: point - normal * distance, normal, feature: Feature::Face(face) }
    }

    /// The nearest point on the circle about one vertex. `fallback` is the normal at the vertex itself.
    #[inline(always)]
    fn nearest_round(&self, vertex: usize, point: Vec2, fallback: Vec2) -> Nearest {
        let centre = self.vertex(vertex);
        let (normal, length) = direction_and_length(point - centre, fallback);
        let feature = Feature::Vertex(vertex);
        Nearest { distance: length - self.radius, point: centre + normal * self.radius, normal, feature }
    }
}

#[inline(always)]
fn two(slots: &[Vec2; MAX_VERTICES], pair: usize) -> [f32; 4] {
    let [first, second] = slots.as_chunks().0[pair % (MAX_VERTICES / 2)];
    [first.x, first.y, second.x, second.y]
}

/// The lowest index below `count` that has the largest value, and that value.
#[inline(always)]
pub(super) fn first_largest(count: usize, value: impl Fn(usize) -> f32) -> (usize, f32) {
    let (mut index, mut largest) = (0, value(0));
    for next in 1..count {
        let value = value(next);
        index = std::hint::select_unpredictable(value > largest, next, index);
        largest = value.at_least(largest);
    }
    (index, largest)
}

/// `fallback` is the direction of a vector that is too short to have one.
#[inline(always)]
pub(crate) fn direction_and_length(vector: Vec2, fallback: Vec2) -> (Vec2, f32) {
    let squared = vector.length_squared();
    let length = squared.sqrt();
    (if squared >= f32::MIN_POSITIVE { vector / length } else { fallback }, length)
}
