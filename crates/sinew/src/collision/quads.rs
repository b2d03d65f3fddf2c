//! A short cut for the commonest pair: two pieces of up to four faces, with one face in each vector lane.
//!
//! It finds what the general method in `manifold` does, but in one frame and with hardly a branch.

use fearless_simd::{Level, Simd, dispatch, f32x4, prelude::*};

use super::manifold::{MARGIN, Manifold, ManifoldPoint, PREFERENCE, id};
use crate::geometry::{Convex, clip};
use crate::math::{Pose, Real, Rotation, Vec2, vec2};

/// The contact of two pieces with 2 to 4 vertices, unless it may be one of two corners.
#[inline(always)]
pub(super) fn collide(a: &Convex, b: &Convex, b_in_a: Pose, slop: f32) -> Option<Manifold> {
    dispatch!(Level::baseline(), simd => {
        let Quad { vertices, normals } = Quad::of(simd, b);
        let placed = Quad { vertices: vertices.placed(b_in_a), normals: normals.turned(b_in_a.rotation) };
        touch([a, b], &[Quad::of(simd, a), placed], slop)
    })
}

#[inline(always)]
fn touch<S: Simd>(pieces: [&Convex; 2], quads: &[Quad<S>; 2], slop: f32) -> Option<Manifold> {
    let (radii, margin, tolerance) = (pieces[0].radius + pieces[1].radius, MARGIN * slop, PREFERENCE * slop);
    let separations = [quads[0].separations(&quads[1]), quads[1].separations(&quads[0])];
    let best = [separations[0].reduce_max(), separations[1].reduce_max()];
    let separation = best[0].at_least(best[1]);
    if separation > radii + margin {
        return Some(Manifold::clear_by(separation - (radii + margin)));
    }

    let side = usize::from(best[1] > best[0] + tolerance);
    let (own, other) = (&quads[side], &quads[1 - side]);
    let face = first_lane(separations[side], best[side]);
    let (normal, origin) = (own.normals.lane(face), own.vertices.lane(face));
    let opposition = other.normals.dot(-normal);
    let incident = first_lane(opposition, opposition.reduce_max());
    let own_ends = [face, pieces[side].after(face)];
    let other_ends = [pieces[1 - side].after(incident), incident];

    let offsets = Vectors { x: other.vertices.x - origin.x, y: other.vertices.y - origin.y };
    let measured = Vectors { x: offsets.dot(normal.perp()), y: offsets.dot(normal) };
    let length = normal.cross(own.vertices.lane(own_ends[1]) - origin);
    let ends = clip([measured.lane(other_ends[0]), measured.lane(other_ends[1])], 0.0, length)?;
    if (separation > 0.0) & (ends[0].y.at_most(ends[1].y) > separation + tolerance) {
        return None;
    }

    let point = |end: usize| {
        let separation = ends[end].y - radii;
        let position = origin + normal.perp() * ends[end].x + normal * (pieces[side].radius + 0.5 * separation);
        ManifoldPoint { position, separation, id: id(own_ends[end], other_ends[end]).rotate_left(4 * side as u32) }
    };
    Some(Manifold::pair(normal * (1.0 - 2.0 * side as f32), point(0), point(1), margin))
}

#[inline(always)]
fn first_lane<S: Simd>(lanes: f32x4<S>, value: f32) -> usize {
    lanes.simd_eq(value).to_bitmask().trailing_zeros() as usize % 4
}

struct Quad<S: Simd> {
    vertices: Vectors<S>,
    normals: Vectors<S>,
}

impl<S: Simd> Quad<S> {
    #[inline(always)]
    fn of(simd: S, piece: &Convex) -> Self {
        Self { vertices: Vectors::new(simd, |i| piece.vertex(i)), normals: Vectors::new(simd, |i| piece.normal(i)) }
    }

    /// How far in front of each face the whole of `other` lies. The sign of a zero may differ between platforms.
    #[inline(always)]
    fn separations(&self, other: &Self) -> f32x4<S> {
        let along = |vertex| self.normals.dot(other.vertices.lane(vertex));
        let lowest = along(0).min(along(1)).min(along(2).min(along(3)));
        lowest - (self.normals.x * self.vertices.x + self.normals.y * self.vertices.y)
    }
}

#[derive(Clone, Copy)]
struct Vectors<S: Simd> {
    x: f32x4<S>,
    y: f32x4<S>,
}

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    fn new(simd: S, lane: impl Fn(usize) -> Vec2) -> Self {
        let two = |first| f32x4::simd_from(simd, [lane(first).x, lane(first).y, lane(first + 1).x, lane(first + 1).y]);
        let (x, y) = two(0).deinterleave(two(2));
        Self { x, y }
    }

    #[inline(always)]
    fn lane(&self, index: usize) -> Vec2 {
        vec2(self.x[index % 4], self.y[index % 4])
    }

    #[inline(always)]
    fn dot(&self, vector: Vec2) -> f32x4<S> {
        self.x * vector.x + self.y * vector.y
    }

    #[inline(always)]
    fn turned(self, Rotation { cos, sin }: Rotation) -> Self {
        Self { x: self.x * cos - self.y * sin, y: self.x * sin + self.y * cos }
    }

    #[inline(always)]
    fn placed(self, pose: Pose) -> Self {
        let Self { x, y } = self.turned(pose.rotation);
        Self { x: x + pose.position.x, y: y + pose.position.y }
    }
}
