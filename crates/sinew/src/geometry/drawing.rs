//! What a renderer needs to draw a rope or a soft body: curves and triangles.

use crate::math::Vec2;

/// A quadratic Bézier curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// Where it starts.
    pub start: Vec2,
    /// Where its tangents at the two ends meet.
    pub control: Vec2,
    /// Where it ends.
    pub end: Vec2,
}

impl Curve {
    /// Its point at `t`, from 0 at the start to 1 at the end.
    pub fn point_at(self, t: f32) -> Vec2 {
        self.start.lerp(self.control, t).lerp(self.control.lerp(self.end, t), t)
    }

    pub(crate) fn direction_at(self, t: f32) -> Option<Vec2> {
        (self.control - self.start).lerp(self.end - self.control, t).normalized()
    }

    /// The two curves that lead from `start` to `end` and turn smoothly into those of the links before and after, which
    /// have their far ends at `before` and `after`. Without such a neighbour that end is a corner.
    pub(crate) fn over_link(before: Option<Vec2>, [start, end]: [Vec2; 2], after: Option<Vec2>) -> [Self; 2] {
        let (edge, reach) = (end - start, 0.25 * start.distance(end));
        let first = start + tangent(before.map_or(edge, |before| start - before), edge) * reach;
        let second = end - tangent(edge, after.map_or(edge, |after| after - end)) * reach;
        let middle = first.lerp(second, 0.5);
        [Self { start, control: first, end: middle }, Self { start: middle, control: second, end }]
    }
}

/// The direction halfway between those of two edges. Where they double back, it is across them.
fn tangent(arriving: Vec2, leaving: Vec2) -> Vec2 {
    let [arriving, leaving] = [arriving, leaving].map(|edge| edge.normalized().unwrap_or_default());
    (arriving + leaving).normalized().unwrap_or(arriving.perp())
}

/// A corner of a [`Mesh`]'s triangles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is in the world.
    pub position: Vec2,
    /// Its texture coordinates.
    pub uv: Vec2,
    /// Its opacity, from 0 to 1. Multiply the colour's by it.
    pub alpha: f32,
}

/// Triangles to draw, from [`RopePiece::strip`](crate::RopePiece::strip) or
/// [`SoftPiece::mesh`](crate::SoftPiece::mesh). Don't cull a rope's: one may turn over in a sharp bend.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Each triangle, as three places in `vertices`.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Empties it and keeps its memory, for [`RopePiece::append_strip`](crate::RopePiece::append_strip) and
    /// [`SoftPiece::append_mesh`](crate::SoftPiece::append_mesh) to fill again.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.triangles.clear();
    }
}
